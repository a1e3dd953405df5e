import type { DesireOutline, DesireState } from "@ebbline/client";
import type { JSX } from "preact";
import { DesireChart } from "../charts/desire-chart.tsx";
import { count, fraction } from "../format/numbers.ts";
import { Card } from "./card.tsx";
import { Moment } from "./values.tsx";

export function DesireCard({ desire, state }: { desire: DesireOutline; state: DesireState }): JSX.Element {
  const { value, next, unanswered } = state;
  return (
    <Card
      title={
        <>
          {desire.name} <span class="reading">{fraction(value)}</span>
        </>
      }
      about={
        <>
          {next ? (
            <>
              Fires <Moment at={next} /> if nothing more happens.
            </>
          ) : (
            "No firing is in sight."
          )}
          {unanswered > 0 && ` Unanswered so far: ${count(unanswered)}.`}
        </>
      }
    >
      <DesireChart desire={desire} state={state} />
    </Card>
  );
}
