import type { Client } from "@ebbline/client";
import { useEffect, useState } from "preact/hooks";
import { poll } from "./poll.ts";
import { client, isPassing, isPaused, revision } from "./session.ts";

export interface Live<Answer> {
  /** The latest answer. It stays while the service is away, and goes if the service refuses. */
  answer?: Answer;
  /** The answer is to the question before, and stands in until this one has its own. */
  isStale?: boolean;
  error?: Error;
}

/** Keeps the answer to a question fresh. `about` lists the values that the question depends on. */
export function useLive<Answer>(
  ask: (client: Client, signal: AbortSignal) => Promise<Answer>,
  about: unknown[],
  everyMs = 1000,
): Live<Answer> {
  const [live, setLive] = useState<Live<Answer> & { subject?: string }>({});
  const subject = JSON.stringify(about);
  useEffect(
    () =>
      poll({
        ask: (signal) => ask(client.value, signal),
        everyMs,
        isHeld: () => isPaused.value || document.hidden,
        isPassing,
        onAnswer: (answer) => setLive({ answer, subject }),
        onError: (error) =>
          setLive((last) => {
            const answer = isPassing(error) && last.subject === subject ? last.answer : undefined;
            return { answer, subject, error: error as Error };
          }),
      }),
    [subject, revision.value],
  );
  return { ...live, isStale: live.subject !== subject };
}
