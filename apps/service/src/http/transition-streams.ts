import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { FastifyReply } from "fastify";
import type { LoggedTransition, Service, TransitionPage } from "../service.ts";
import { ServiceError } from "../service-error.ts";
import { HTTP_LIMITS } from "./limits.ts";

export const EVENT_STREAM_TYPE = "text/event-stream";
const PAGE_SIZE = 256;

const frameOf = ({ cursor, transition }: LoggedTransition): string =>
  `id: ${cursor}\ndata: ${JSON.stringify(transition)}\n\n`;

/**
 * Transitions as Server-Sent Events. Each stream is a reader of the durable log that takes its next page only once the
 * socket has taken the last, so a slow reader falls behind on disk and holds one page of memory.
 */
export class TransitionStreams {
  readonly #service: Service;
  readonly #heartbeatMs: number;
  readonly #open = new Set<AbortController>();
  #closed = false;

  constructor(service: Service, heartbeatMs = 15_000) {
    this.#service = service;
    this.#heartbeatMs = heartbeatMs;
  }

  get size(): number {
    return this.#open.size;
  }

  /** Resolves once the stream has begun. Until then, a bad cursor can still get an ordinary error reply. */
  async start(after: string | undefined, isRelative: boolean, reply: FastifyReply): Promise<void> {
    const first = await this.#service.transitions({ after, limit: PAGE_SIZE });
    if (this.#closed) throw new ServiceError("unavailable", "The service is stopping.", { retryAfterMs: 1000 });
    if (this.size >= HTTP_LIMITS.streams) {
      throw new ServiceError("overloaded", `${this.size} streams are open already. Close one, or read by pages.`);
    }
    reply.hijack().raw.writeHead(200, {
      "content-type": EVENT_STREAM_TYPE,
      "cache-control": "no-store, no-transform",
      connection: "close",
      // Without it, nginx holds events back until its buffer is full.
      "x-accel-buffering": "no",
      ...(after !== undefined && { "ebbline-cursor": after }),
    });
    // The end of the log moves, so a browser that reconnects before its first event needs an id to come back to.
    if (isRelative) reply.raw.write(`id: ${after}\n\n`);
    if (!reply.raw.destroyed) void this.#run(first, reply.raw);
  }

  /** Ends every stream. Readers go on from their last id, here after a restart or on another node. */
  close(): void {
    this.#closed = true;
    for (const stream of this.#open) stream.abort();
  }

  async #run(first: TransitionPage, response: ServerResponse): Promise<void> {
    const stream = new AbortController();
    const { signal } = stream;
    const beat = (): unknown => response.writableNeedDrain || response.write(":\n\n");
    const heartbeat = setInterval(beat, this.#heartbeatMs);
    this.#open.add(stream);
    response.once("close", () => stream.abort());
    beat();
    try {
      for (let page = first; !signal.aborted; ) {
        if (page.entries.length === 0) await this.#service.waitForTransitions(page.next, signal);
        else if (!response.write(page.entries.map(frameOf).join(""))) await once(response, "drain", { signal });
        // A fast reader that is far behind would otherwise never leave a turn for requests.
        await nextTurn();
        page = await this.#service.transitions({ after: page.next, limit: PAGE_SIZE });
      }
    } catch {
      // The status has been sent. The reader comes back with its last id, and is told the reason then.
    } finally {
      clearInterval(heartbeat);
      this.#open.delete(stream);
      if (response.writableNeedDrain) response.destroy();
      else response.end();
    }
  }
}
