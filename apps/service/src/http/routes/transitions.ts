import { TransitionPage, TransitionQuery } from "@ebbline/client/wire";
import type { Service } from "../../service.ts";
import { type Route, route } from "../route.ts";

const PAGE_SIZE = 1000;

async function startOf({ after, last }: TransitionQuery, service: Service): Promise<string | undefined> {
  return after ?? (last === undefined ? undefined : service.latestCursor(last));
}

export const transitionRoutes: Route[] = [
  route({
    name: "transitions",
    method: "GET",
    path: "/v1/transitions",
    summary: "Read transitions in order, by pages or as Server-Sent Events",
    query: TransitionQuery,
    reply: TransitionPage,
    async handle({ query }, { service }) {
      const after = await startOf(query, service);
      const { entries, next } = await service.transitions({ after, limit: query.k ?? PAGE_SIZE });
      return { transitions: entries.map(({ transition }) => transition), next };
    },
    async stream({ query, request, reply }, { service, streams }) {
      // A browser reconnects to the URL that it began with, so the header is the newer of the two.
      const lastEventId = request.headers["last-event-id"] as string | undefined;
      await streams.start(lastEventId || (await startOf(query, service)), query.last !== undefined, reply);
    },
  }),
];
