import { OutcomePage, OutcomeQuery, OutcomeTypes, WhyAnswer, WhyRequest } from "@ebbline/client/wire";
import { askWhy } from "@ebbline/engine/shard";
import { type Route, route } from "../route.ts";
import { timeMs } from "../times.ts";

export const whyRoutes: Route[] = [
  route({
    name: "why",
    method: "POST",
    path: "/v1/why",
    summary: "Rank the earlier events behind an outcome",
    body: WhyRequest,
    reply: WhyAnswer,
    handle: async ({ body: { at, ...args } }, { service }) =>
      askWhy(service.query.bind(service), { ...args, atMs: (await timeMs(at, service)) ?? service.nowMs() }),
  }),
  route({
    name: "outcomes",
    method: "GET",
    path: "/v1/outcomes",
    summary: "List stored outcomes, the newest first",
    query: OutcomeQuery,
    reply: OutcomePage,
    handle: ({ query: { entity, ...args } }, { service }) =>
      service.query("outcomes", { ...args, entities: entity === undefined ? undefined : [entity] }),
  }),
  route({
    name: "outcomeTypes",
    method: "GET",
    path: "/v1/outcomes/types",
    summary: "List the types of outcome",
    reply: OutcomeTypes,
    handle: (_call, { service }) => service.query("outcomeTypes", {}),
  }),
];
