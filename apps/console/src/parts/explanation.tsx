import type { Cause, WhyAnswer, WhyPlan } from "@ebbline/client";
import type { ComponentChildren, JSX } from "preact";
import { CauseTimeline } from "../charts/cause-timeline.tsx";
import { PlanChart } from "../charts/plan-chart.tsx";
import { count, counted, percent } from "../format/numbers.ts";
import { exactTime } from "../format/times.ts";
import type { Question } from "../report/report-data.ts";
import { Card, Empty, Notes } from "./card.tsx";
import { Causes } from "./causes.tsx";
import { EntityLink, Fields } from "./values.tsx";

export type { Question };

interface ExplanationProps {
  question: Question;
  answer: WhyAnswer;
  actionsFor?(cause: Cause): ComponentChildren;
  /** Goes under the causes. */
  children?: ComponentChildren;
}

/** One outcome, the events behind it, and how they were found. */
export function Explanation({ question, answer, actionsFor, children }: ExplanationProps): JSX.Element {
  const { type, time, entity, fields } = question;
  const { causes, kernels = [], plan, unexplained, notes } = answer;
  const outcomeMs = Date.parse(time);
  return (
    <div class="stack">
      <Card
        title={
          <>
            {type}{" "}
            {entity !== undefined && (
              <>
                <span class="quiet">on</span> <EntityLink id={entity} />
              </>
            )}
          </>
        }
        about={
          <>
            <time dateTime={time}>{exactTime(outcomeMs)}</time> <Fields of={fields} />
          </>
        }
      >
        {causes.length === 0 ? (
          <Empty>No event that could cause this came in the time before it.</Empty>
        ) : (
          <>
            <CauseTimeline causes={causes} kernels={kernels} outcome={type} outcomeMs={outcomeMs} />
            <Causes causes={causes} outcomeMs={outcomeMs} actionsFor={actionsFor} />
          </>
        )}
        {children}
        <p class="quiet footnote">
          {unexplained !== undefined && `The share left to chance is ${percent(unexplained)}. `}
          These are associations in time, not proof.
        </p>
        <Notes notes={notes} />
      </Card>
      {plan && plan.segments > 0 && <Plan plan={plan} outcomeMs={outcomeMs} />}
    </div>
  );
}

function Plan({ plan, outcomeMs }: { plan: WhyPlan; outcomeMs: number }): JSX.Element {
  const { segments, scanned, pruned, eventsScored, detail = [] } = plan;
  const read = `It read ${count(scanned)} of ${counted(segments, "segment")} and scored ${counted(eventsScored, "event")}.`;
  const skipped = pruned > 0 ? ` Nothing in the other ${count(pruned)} could have made the list.` : "";
  return (
    <Card title="How the search went" about={read + skipped}>
      {detail.length > 0 && <PlanChart plan={plan} segments={detail} outcomeMs={outcomeMs} />}
    </Card>
  );
}
