import { Outline } from "@ebbline/client/wire";
import { instantOf } from "@ebbline/engine/shard";
import { outlineOf } from "../../present/outline.ts";
import { type Route, route } from "../route.ts";

export const outlineRoutes: Route[] = [
  route({
    name: "outline",
    method: "GET",
    path: "/v1/outline",
    summary: "Read the clock, and what the model defines, in brief",
    reply: Outline,
    handle: async (_call, { service }) => ({
      entities: await service.query("count", {}),
      now: instantOf(service.nowMs()),
      ...outlineOf((await service.readModel()).checked),
    }),
  }),
];
