import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
  atMs: number;
}

export type Step = (response: ServerResponse, request: Seen) => void;

/** A real server that answers each request with the next step, and with the last one from then on. */
export async function scriptedServer(...steps: Step[]) {
  const seen: Seen[] = [];
  const server = createServer(async (request, response) => {
    const { method = "", url = "", headers } = request;
    const each = { method, url, headers, body: await text(request), atMs: performance.now() };
    steps[Math.min(seen.push(each), steps.length) - 1](response, each);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, seen };
}

export const json =
  (body: object = {}): Step =>
  (response) =>
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));

export const problem =
  (status: number, members: object = {}, headers: object = {}): Step =>
  (response) =>
    response
      .writeHead(status, { "content-type": "application/problem+json", ...headers })
      .end(JSON.stringify({ status, title: "No", code: "no", detail: "Refused.", ...members }));

export const hangUp: Step = (response) => response.destroy();
