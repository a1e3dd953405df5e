import { FlagPage, FlagQuery, GroupPage, GroupQuery, TopPage, TopQuery } from "@ebbline/client/wire";
import { type Route, route } from "../route.ts";
import { forecastMs } from "../times.ts";

export const rankingRoutes: Route[] = [
  route({
    name: "top",
    method: "GET",
    path: "/v1/top",
    summary: "Rank entities by a score or its trend",
    query: TopQuery,
    reply: TopPage,
    handle: async ({ query: { at, ...args } }, { service }) =>
      service.query("top", { ...args, atMs: await forecastMs(at, service) }),
  }),
  route({
    name: "groups",
    method: "GET",
    path: "/v1/groups",
    summary: "List the groups that a score ranks",
    query: GroupQuery,
    reply: GroupPage,
    handle: ({ query }, { service }) => service.query("groups", query),
  }),
  route({
    name: "flag",
    method: "GET",
    path: "/v1/flags/:name",
    summary: "List the entities for which a flag is raised",
    query: FlagQuery,
    reply: FlagPage,
    handle: ({ id, query }, { service }) => service.query("flag", { ...query, name: id }),
  }),
];
