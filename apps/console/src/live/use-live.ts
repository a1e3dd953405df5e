import type { Client } from "@ebbline/client";
import { useEffect, useState } from "preact/hooks";
import { poll } from "./poll.ts";
import { client, isPassing, isPaused, revision } from "./session.ts";

export interface Live<Answer> {
  /** The latest answer. It stays while the service is away, and goes if the service refuses. */
  answer?: Answer;
  error?: Error;
}

/** Keeps the answer to a question fresh. `about` lists the values that the question depends on. */
export function useLive<Answer>(
  ask: (client: Client, signal: AbortSignal) => Promise<Answer>,
  about: unknown[],
  everyMs = 1000,
): Live<Answer> {
  const [live, setLive] = useState<Live<Answer>>({});
  useEffect(
    () =>
      poll({
        ask: (signal) => ask(client.value, signal),
        everyMs,
        isHeld: () => isPaused.value || document.hidden,
        isPassing,
        onAnswer: (answer) => setLive({ answer }),
        onError: (error) =>
          setLive(({ answer }) => ({ answer: isPassing(error) ? answer : undefined, error: error as Error })),
      }),
    [...about, revision.value],
  );
  return live;
}
