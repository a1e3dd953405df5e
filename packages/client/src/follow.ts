import { createParser, type EventSourceMessage } from "eventsource-parser";
import { Deadline } from "./deadline.ts";
import { pause, withRetries } from "./retry.ts";
import type { CallOptions, Transport } from "./transport.ts";
import type { Transition, TransitionQuery } from "./wire/transitions.ts";

/** The service writes a heartbeat every 15 seconds, so a stream that is quiet for this long is dead. */
const SILENCE_MS = 45_000;
const RECONNECT_MS = 250;

export interface FollowOptions extends Omit<TransitionQuery, "k">, CallOptions {
  onStatus?(status: "connected" | "reconnecting"): void;
}

export interface Followed {
  transition: Transition;
  /** Store it once the transition is handled, and pass it as `after` to go on from there. */
  cursor: string;
}

interface Connection {
  /** The cursor that the stream starts after. It pins a start that was given relative to the moving end of the log. */
  start?: string;
  body: ReadableStream<Uint8Array>;
  deadline: Deadline;
}

/** Every transition, once and in order, over as many connections as it takes. Ends when `signal` aborts. */
export async function* follow(transport: Transport, options: FollowOptions): AsyncGenerator<Followed, void> {
  const { signal, onStatus, last } = options;
  const onRetry = (): void => onStatus?.("reconnecting");
  const forEver = { retries: Number.POSITIVE_INFINITY, signal, onRetry };
  let { after } = options;
  try {
    for (;;) {
      const connection = await withRetries(() => connect(transport, { after, last }, signal), forEver);
      after = connection.start ?? after;
      onStatus?.("connected");
      for await (const { id, data } of messagesOf(connection)) {
        if (signal?.aborted) return;
        after = id as string;
        yield { transition: JSON.parse(data), cursor: after };
      }
      if (signal?.aborted) return;
      onRetry();
      await pause(RECONNECT_MS, signal);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

async function connect(transport: Transport, query: TransitionQuery, signal?: AbortSignal): Promise<Connection> {
  const request = transport.prepare({ path: "/v1/transitions", query, headers: { accept: "text/event-stream" } });
  const deadline = new Deadline(signal);
  deadline.allow(transport.timeoutMs);
  try {
    const { headers, body } = await request(deadline.signal);
    return { start: headers.get("ebbline-cursor") ?? undefined, body: body as Connection["body"], deadline };
  } catch (error) {
    deadline.end();
    throw transport.explain(error, { signal });
  }
}

/** Reads only as fast as the caller takes. It ends, and does not throw, when the connection breaks. */
async function* messagesOf({ body, deadline }: Connection): AsyncGenerator<EventSourceMessage, void> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  try {
    for (;;) {
      deadline.allow(SILENCE_MS);
      const chunk = await reader.read().catch(() => undefined);
      if (!chunk?.value) return;
      deadline.allow(Number.POSITIVE_INFINITY);
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* messages.splice(0);
    }
  } finally {
    deadline.end();
    // Cancelling a stream that broke reports the break again.
    await reader.cancel().catch(() => {});
  }
}
