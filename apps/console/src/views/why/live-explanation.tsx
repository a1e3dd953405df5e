import type { Cause, Verdict } from "@ebbline/client";
import type { JSX } from "preact";
import { Answered, Result } from "../../live/states.tsx";
import { useAction } from "../../live/use-action.ts";
import { useLive } from "../../live/use-live.ts";
import { listLength, More } from "../../navigation/list-length.tsx";
import { Explanation, type Question } from "../../parts/explanation.tsx";

const VERDICTS: { verdict: Verdict; ask: string; given: string; effect: string }[] = [
  { verdict: "confirm", ask: "Confirm", given: "Confirmed", effect: "Confirmed. Its links have learned from that." },
  { verdict: "reject", ask: "Reject", given: "Rejected", effect: "Rejected. Its links are now weaker." },
];

export function LiveExplanation({ question }: { question: Question }): JSX.Element {
  const { type: outcome, entity, time: at } = question;
  const k = listLength("causes", 5);
  const entities = entity === undefined ? undefined : [entity];
  const live = useLive(
    (client, signal) => client.why({ outcome, entities, at, k, explain: "segments", signal }),
    [k],
    5000,
  );
  const action = useAction();

  /** A verdict is on one entity's outcome. Pressing it again takes it back. */
  function verdictsOn(cause: Cause, of: string): JSX.Element[] {
    return VERDICTS.map(({ verdict, ask, given, effect }) => {
      const isGiven = cause.verdict === verdict;
      const judge = (): Promise<void> =>
        action.run(async (client) => {
          await client.feedback({ outcome, entity: of, at, ref: cause.ref, verdict: isGiven ? "withdraw" : verdict });
          return isGiven ? "Taken back." : effect;
        });
      return (
        <button type="button" key={verdict} class={verdict} aria-pressed={isGiven} onClick={judge}>
          {isGiven ? given : ask}
        </button>
      );
    });
  }

  return (
    <Answered live={live}>
      {(answer) => (
        <Explanation
          question={question}
          answer={answer}
          actionsFor={entity === undefined ? undefined : (cause) => verdictsOn(cause, entity)}
        >
          <Result of={action} />
          {answer.causes.length === k && <More param="causes" shown={k} />}
        </Explanation>
      )}
    </Answered>
  );
}
