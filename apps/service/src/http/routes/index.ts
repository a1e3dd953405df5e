import type { Route } from "../route.ts";
import { entityRoutes } from "./entities.ts";
import { eventRoutes } from "./events.ts";
import { historyRoutes } from "./history.ts";
import { linkRoutes } from "./links.ts";
import { modelRoutes } from "./model.ts";
import { operationRoutes } from "./operations.ts";
import { outlineRoutes } from "./outline.ts";
import { rankingRoutes } from "./rankings.ts";
import { transitionRoutes } from "./transitions.ts";
import { whyRoutes } from "./why.ts";

export const ROUTES: readonly Route[] = [
  ...eventRoutes,
  ...entityRoutes,
  ...historyRoutes,
  ...rankingRoutes,
  ...transitionRoutes,
  ...whyRoutes,
  ...linkRoutes,
  ...outlineRoutes,
  ...modelRoutes,
  ...operationRoutes,
];
