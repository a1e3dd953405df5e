import type { JSX } from "preact";
import { href, type Params } from "../navigation/route.ts";
import type { Question } from "./explanation.tsx";
import { gistOf, Moment } from "./values.tsx";

export function paramsOf({ type, entity, time }: Question): Params {
  return { outcome: type, entity, at: time };
}

export function isAskedBy({ type, entity, time }: Question, params: Params): boolean {
  return params.outcome === type && params.entity === entity && params.at === time;
}

interface OutcomeListProps {
  outcomes: Question[];
  /** Those of the page, if it is the one that explains. */
  params?: Params;
  /** They are all of one entity, which need not be named again. */
  isOwn?: boolean;
}

/** Outcomes, each a link to its explanation. */
export function OutcomeList({ outcomes, params = {}, isOwn }: OutcomeListProps): JSX.Element {
  return (
    <ul class="outcomes">
      {outcomes.map((outcome, at) => (
        <li key={at}>
          <a href={href("why", { ...params, ...paramsOf(outcome) })} aria-current={isAskedBy(outcome, params)}>
            <span class="entity">{(!isOwn && outcome.entity) || outcome.type}</span>
            <span class="quiet">
              <Moment at={outcome.time} />
            </span>
            <span class="quiet line">
              {[!isOwn && outcome.type, gistOf(outcome.fields)].filter(Boolean).join(" · ")}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
