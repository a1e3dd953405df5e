import type { ComponentChildren, JSX } from "preact";
import { isPassing } from "./session.ts";
import type { Action } from "./use-action.ts";
import type { Live } from "./use-live.ts";

interface AnsweredProps<Answer> {
  live: Live<Answer>;
  /** What to say meanwhile, of a question that can take long. */
  waiting?: string;
  children(answer: Answer): ComponentChildren;
}

/** The answer once there is one; until then a placeholder, or the reason that there is none. */
export function Answered<Answer>({
  live: { answer, isStale, error },
  waiting,
  children,
}: AnsweredProps<Answer>): JSX.Element {
  if (answer !== undefined)
    return (
      <div class="answer" aria-busy={isStale}>
        {children(answer)}
      </div>
    );
  if (error && !isPassing(error)) return <Failure error={error} />;
  return (
    <div class="loading" role="status">
      <span class={error || waiting ? "quiet" : "unseen"}>
        {error ? `${error.message} Trying again…` : (waiting ?? "Loading…")}
      </span>
      <i />
      <i />
      <i />
    </div>
  );
}

function Failure({ error }: { error: Error }): JSX.Element {
  return (
    <p class="failure" role="alert">
      {error.message}
    </p>
  );
}

/** How an action went. */
export function Result({ of: { error, done } }: { of: Action }): JSX.Element {
  return (
    <div class="result" role="status">
      {error ? <Failure error={error} /> : done && <p class="done">{done}</p>}
    </div>
  );
}
