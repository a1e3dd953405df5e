import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

export const SECRET = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;

export interface Posted {
  path: string;
  headers: Record<string, string>;
  body: string;
  atMs: number;
}

type Answer = (response: ServerResponse, posted: Posted) => unknown;

/** A server that records what is posted to it, for a whole test file. It answers 200 unless `answers` has the path. */
export async function startReceiver() {
  const all: Posted[] = [];
  const answers = new Map<string, Answer>();
  const server = createServer(async (request, response) => {
    const headers = request.headers as Record<string, string>;
    const posted = { path: request.url as string, headers, body: await text(request), atMs: Date.now() };
    all.push(posted);
    (answers.get(posted.path) ?? (() => response.end()))(response, posted);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close().closeAllConnections());
  const postedTo = (path: string) => all.filter((posted) => posted.path === path);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, answers, postedTo };
}
