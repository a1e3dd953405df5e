import { prometheusContentType } from "prom-client";
import { z } from "zod";
import { ServiceError } from "../../service-error.ts";
import { type Route, route } from "../route.ts";

const Healthy = z.object({ status: z.literal("ok") });
const HEALTHY = { status: "ok" } as const;

export const operationRoutes: Route[] = [
  route({
    name: "health",
    method: "GET",
    path: "/healthz",
    summary: "Check that the process answers",
    open: true,
    reply: Healthy,
    handle: () => HEALTHY,
  }),
  route({
    name: "readiness",
    method: "GET",
    path: "/readyz",
    summary: "Check that the service takes calls: 503 with the reason if not",
    open: true,
    reply: Healthy,
    handle(_call, { service }) {
      const readiness = service.readiness();
      if (!readiness.ready) throw new ServiceError("unavailable", readiness.reason, { retryAfterMs: 1000 });
      return HEALTHY;
    },
  }),
  route({
    name: "metrics",
    method: "GET",
    path: "/metrics",
    summary: "Read Prometheus metrics",
    reply: z.string(),
    replyType: prometheusContentType,
    handle: (_call, { metrics }) => metrics.registry.metrics(),
  }),
  route({
    name: "openApi",
    method: "GET",
    path: "/openapi.json",
    summary: "Read the OpenAPI 3.1 document",
    reply: z.looseObject({}),
    handle: (_call, context) => ({ ...context.openApi() }),
  }),
];
