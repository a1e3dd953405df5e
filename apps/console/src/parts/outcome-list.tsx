import type { JSX } from "preact";
import { href, type Params } from "../navigation/route.ts";
import type { Question } from "./explanation.tsx";
import { Moment, textOf } from "./values.tsx";

export function paramsOf({ type, entity, time }: Question): Params {
  return { outcome: type, entity, at: time };
}

export function isAskedBy({ type, entity, time }: Question, params: Params): boolean {
  return params.outcome === type && params.entity === entity && params.at === time;
}

/** Outcomes, each a link to its explanation. `params` are those of the page, if it is the one that explains. */
export function OutcomeList({ outcomes, params = {} }: { outcomes: Question[]; params?: Params }): JSX.Element {
  return (
    <ul class="outcomes">
      {outcomes.map((outcome, at) => (
        <li key={at}>
          <a href={href("why", { ...params, ...paramsOf(outcome) })} aria-current={isAskedBy(outcome, params)}>
            <span class="entity">{outcome.entity ?? outcome.type}</span>
            <span class="quiet">
              <Moment at={outcome.time} />
            </span>
            <span class="quiet line">
              {[outcome.type, ...Object.values(outcome.fields ?? {}).map(textOf)].join(" · ")}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
