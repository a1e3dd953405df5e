import { Compacted, ContributorPage, ContributorQuery, Curve, CurveQuery, Found } from "@ebbline/client/wire";
import { InputError } from "@ebbline/engine/shard";
import { type Route, route } from "../route.ts";
import { timeMs } from "../times.ts";
import { unknownEntity } from "./entities.ts";

export const historyRoutes: Route[] = [
  route({
    name: "contributors",
    method: "GET",
    path: "/v1/entities/:id/events",
    summary: "List the events that make up a score, the largest first",
    query: ContributorQuery,
    reply: ContributorPage,
    async handle({ id, query }, { service }) {
      const page = await service.contributors({ entity: id, ...query });
      if (!page) throw unknownEntity(id);
      return page;
    },
  }),
  route({
    name: "curve",
    method: "GET",
    path: "/v1/entities/:id/curve",
    summary: "Read a score over time",
    query: CurveQuery,
    reply: Curve,
    async handle({ id, query: { score, from, to, k } }, { service }) {
      const [fromMs, toMs] = [await timeMs(from, service, "from"), await timeMs(to, service, "to")];
      const curve = await service.curve({ entity: id, score, fromMs, toMs, k });
      if (!curve) throw unknownEntity(id);
      return curve;
    },
  }),
  route({
    name: "retract",
    method: "DELETE",
    path: "/v1/events/:id",
    summary: "Take back the events with an id, for every entity",
    keyed: true,
    reply: Found,
    async handle({ id, idempotencyKey }, { service }) {
      const result = await service.command({ kind: "retract", id }, idempotencyKey);
      if (result.found > 0) return result;
      const message = `No event has the id ${JSON.stringify(id)}. It never came, was retracted, or has faded.`;
      throw new InputError("unknown_event", message, { id });
    },
  }),
  route({
    name: "compact",
    method: "POST",
    path: "/v1/compact",
    summary: "Take what has been erased out of every file now",
    reply: Compacted,
    handle: (_call, { service }) => service.compact(),
  }),
];
