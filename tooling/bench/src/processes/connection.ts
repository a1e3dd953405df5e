import { once } from "node:events";
import { connect, type Socket } from "node:net";
import type { Workspace } from "../harness/workspace.ts";
import type { Body } from "../streams/formats.ts";

const CONTENT_LENGTH = /\r\ncontent-length: (\d+)/i;

/** A request as the bytes that go on the wire. */
export function wireRequest(method: string, path: string, body?: Body): Buffer {
  const about = body ? `Content-Type: ${body.type}\r\nContent-Length: ${body.bytes.length}\r\n` : "";
  const head = Buffer.from(`${method} ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n${about}\r\n`);
  return body ? Buffer.concat([head, body.bytes]) : head;
}

/**
 * A kept-alive connection that sends prepared requests, one at a time, and only checks that each reply is a success.
 * The load shares its cores with the server, and a full HTTP client costs more than the calls being measured.
 */
export class Connection {
  readonly #socket: Socket;
  #bytesLeft = 0;
  #resolve = (): void => {};
  #reject = (_: Error): void => {};

  private constructor(port: number) {
    const buffer = Buffer.alloc(65_536);
    const onread = { buffer, callback: (length: number) => this.#read(buffer, length) };
    this.#socket = connect({ host: "127.0.0.1", port, noDelay: true, onread });
    this.#socket.on("error", (error) => this.#reject(error));
    this.#socket.on("close", () => this.#reject(new Error("The server closed the connection.")));
  }

  static async open(workspace: Workspace, port: number): Promise<Connection> {
    const connection = new Connection(port);
    workspace.defer(() => connection.#socket.destroy());
    await once(connection.#socket, "connect");
    return connection;
  }

  send(request: Buffer): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
      this.#socket.write(request);
    });
  }

  #read(buffer: Buffer, length: number): boolean {
    if (this.#bytesLeft === 0) {
      // On loopback a reply's head comes in one piece.
      const text = buffer.toString("latin1", 0, length);
      const bodyBytes = text.startsWith("HTTP/1.1 204") ? "0" : CONTENT_LENGTH.exec(text)?.[1];
      if (!text.startsWith("HTTP/1.1 2") || bodyBytes === undefined) {
        this.#reject(new Error(`Unexpected reply: ${text.slice(0, 1000)}`));
        return false;
      }
      this.#bytesLeft = text.indexOf("\r\n\r\n") + 4 + Number(bodyBytes);
    }
    this.#bytesLeft -= length;
    if (this.#bytesLeft === 0) this.#resolve();
    return true;
  }
}

/** Does each job once, in order, with one in flight for each lane. */
export async function inLanes<Lane, Job>(
  lanes: Lane[],
  jobs: Job[],
  run: (lane: Lane, job: Job) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  await Promise.all(
    lanes.map(async (lane) => {
      while (next < jobs.length) await run(lane, jobs[next++]);
    }),
  );
}

/** Sends requests over some new connections. */
export function sendAll(outer: Workspace, port: number, connectionCount: number, requests: Buffer[]): Promise<void> {
  return outer.within(async (workspace) => {
    const connections = await Promise.all(
      Array.from({ length: connectionCount }, () => Connection.open(workspace, port)),
    );
    await inLanes(connections, requests, (connection, request) => connection.send(request));
  });
}
