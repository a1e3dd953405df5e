import { FeedbackRequest, LearnRequest, LinksAnswer, LinksQuery } from "@ebbline/client/wire";
import { askFeedback } from "@ebbline/engine/shard";
import { learnLinks } from "../../learning/learn-links.ts";
import { type Route, route } from "../route.ts";
import { timeMs } from "../times.ts";

export const linkRoutes: Route[] = [
  route({
    name: "links",
    method: "GET",
    path: "/v1/links",
    summary: "Read the links from features to outcomes",
    query: LinksQuery,
    reply: LinksAnswer,
    handle: ({ query }, { service }) => service.query("links", query),
  }),
  route({
    name: "feedback",
    method: "POST",
    path: "/v1/feedback",
    summary: "Confirm or reject a cause",
    body: FeedbackRequest,
    keyed: true,
    reply: LinksAnswer,
    async handle({ body: { at, ...args }, idempotencyKey }, { service }) {
      const verdict = await askFeedback(service.query.bind(service), { ...args, atMs: await timeMs(at, service) });
      await service.command(verdict, idempotencyKey);
      return service.query("links", { outcome: args.outcome, entity: args.entity });
    },
  }),
  route({
    name: "learn",
    method: "POST",
    path: "/v1/learn",
    summary: "Fit links and lags to the stored history",
    body: LearnRequest,
    reply: LinksAnswer,
    handle: (_call, { service }) => learnLinks(service),
  }),
];
