import type { Workspace } from "../harness/workspace.ts";
import { type Child, startChild } from "../processes/child.ts";
import { sendAll, wireRequest } from "../processes/connection.ts";
import { arrowBody, type Body, encoded } from "../streams/formats.ts";
import type { Row } from "../streams/streams.ts";
import { EBBLINE } from "./cli.ts";

export const EVENTS_A_REQUEST = 10_000;
export const INGEST_CONNECTIONS = 4;

/** Rows as requests that are ready to send. */
export function ingestRequests(
  rows: Iterable<Row>,
  encode: (rows: Row[]) => Body = arrowBody,
  size = EVENTS_A_REQUEST,
): Buffer[] {
  return [...encoded(rows, size, (chunk) => wireRequest("POST", "/v1/events", encode(chunk)))];
}

/** `ebbline serve` on 2 workers, with default durability. */
export class Server {
  readonly child: Child;
  readonly port: number;
  readonly #workspace: Workspace;

  private constructor(workspace: Workspace, child: Child) {
    this.#workspace = workspace;
    this.child = child;
    this.port = Number(child.ready[1]);
  }

  static start(workspace: Workspace, model: string, directory = workspace.emptyDirectory()): Promise<Server> {
    return Server.serve(workspace, ["--model", model, "--data", directory, "--workers", "2"]);
  }

  static async serve(workspace: Workspace, args: string[]): Promise<Server> {
    const command = [process.execPath, EBBLINE, "serve", "--port", "0", ...args];
    return new Server(workspace, await startChild(workspace, command, /listening on http:.*:(\d+)/));
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  ingest(requests: Buffer[]): Promise<void> {
    return sendAll(this.#workspace, this.port, INGEST_CONNECTIONS, requests);
  }

  async call<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
    const text = await this.#text(method, path, body);
    return text && JSON.parse(text);
  }

  async metric(name: string): Promise<number> {
    const line = (await this.#text("GET", "/metrics")).split("\n").find((text) => text.startsWith(`${name} `));
    if (!line) throw new Error(`/metrics has no ${name}.`);
    return Number(line.slice(name.length));
  }

  async #text(method: string, path: string, body?: unknown): Promise<string> {
    const content =
      body === undefined ? {} : { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(this.url + path, { method, ...content });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return response.text();
  }
}
