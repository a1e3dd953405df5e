import { maxHeaderSize } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { InputError } from "@ebbline/engine/shard";
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import type { Logger, Service } from "../service.ts";
import { Bodies, heldBodyBytesFor } from "./bodies.ts";
import { serveConsole } from "./console-files.ts";
import type { Guard } from "./guard.ts";
import { handlerOf } from "./handler.ts";
import { HTTP_LIMITS } from "./limits.ts";
import type { Metrics } from "./metrics.ts";
import { openApiOf } from "./openapi.ts";
import { refuseConnection, sendProblem } from "./problems.ts";
import type { Context } from "./route.ts";
import { ROUTES } from "./routes/index.ts";
import { TransitionStreams } from "./transition-streams.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Needs no token. */
    open?: boolean;
  }
}

export interface ServerOptions {
  host: string;
  port: number;
  guard: Guard;
  metrics: Metrics;
  log: Logger;
  /** The console then says that the data is generated. */
  isDemo?: boolean;
  heartbeatMs?: number;
  maxHeldBodyBytes?: number;
}

export interface Server {
  url: string;
  /** Takes no more connections, and resolves once the requests under way are answered. */
  close(): Promise<void>;
}

/** Serves a service over HTTP. */
export async function listen(service: Service, options: ServerOptions): Promise<Server> {
  const { host, port, metrics } = options;
  const app = createApp(options);
  const streams = new TransitionStreams(service, options.heartbeatMs);
  const bodies = new Bodies(options.maxHeldBodyBytes ?? heldBodyBytesFor(service.metrics().maxMemoryBytes));
  const context: Context = { service, metrics, streams, openApi: () => openApiOf(ROUTES) };
  metrics.watch("ebbline_http_streams", "Open streams of transitions.", () => streams.size);
  for (const route of ROUTES) {
    const { method, path: url, open } = route;
    app.route({ method, url, config: { open }, handler: handlerOf(route, context, bodies) });
  }
  serveConsole(app, options.isDemo);
  const drain = drainerOf(app);
  await app.listen({ host, port }).catch((error) => {
    throw new InputError("cannot_listen", `Cannot listen: ${error.message}. Choose another --port or --host.`);
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`,
    close() {
      streams.close();
      return drain();
    },
  };
}

/** Fastify with its logger off and a single hook, since it would otherwise spend more on a read than the read does. */
function createApp({ guard, metrics, log }: ServerOptions): FastifyInstance {
  function refuse(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const problem = sendProblem(reply, error);
    metrics.countProblem(problem);
    // The route, not the URL: ids are users' data, and erasure cannot reach a log.
    const call = `${request.method} ${request.routeOptions.url}`;
    if (problem.status === 500) log.error({ call, err: error }, "A request failed.");
  }

  const app = Fastify({
    requestTimeout: HTTP_LIMITS.requestMs,
    return503OnClosing: false,
    routerOptions: { maxParamLength: maxHeaderSize },
    http: { requireHostHeader: false },
    frameworkErrors: refuse,
    clientErrorHandler: refuseConnection,
  });
  // Each route receives its own body, once the rest of the request has passed its checks.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, _body, done) => done(null));
  app.addHook("onRequest", (request, _reply, done) => {
    const refusal = guard(request.raw.headers);
    done(refusal?.code === "unauthorized" && request.routeOptions.config.open ? undefined : refusal);
  });
  app.setErrorHandler(refuse);
  app.setNotFoundHandler(({ method, url }, reply) => {
    const allowed = app.supportedMethods.filter((other) => app.findRoute({ method: other, url })).join(", ");
    if (!allowed) throw new InputError("not_found", "There is no such call. /openapi.json lists them all.");
    reply.header("allow", allowed);
    throw new InputError("method_not_allowed", `This path takes ${allowed}, not ${method}.`);
  });
  return app;
}

/**
 * Node closes only the connections that are idle at the moment of closing. It would wait for one that falls idle
 * later, and for one that a browser has opened ahead of need.
 */
function drainerOf(app: FastifyInstance): () => Promise<void> {
  const sockets = new Set<Socket>();
  app.server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  return async () => {
    const sweep = setInterval(() => {
      app.server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }, 25);
    const deadline = setTimeout(() => app.server.closeAllConnections(), HTTP_LIMITS.drainMs);
    await app.close();
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}
