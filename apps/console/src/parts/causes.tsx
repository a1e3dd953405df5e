import type { Cause } from "@ebbline/client";
import type { ComponentChildren, JSX } from "preact";
import { amount, fraction, percent } from "../format/numbers.ts";
import { exactTime, span } from "../format/times.ts";
import { Bar, EntityLink, Fields } from "./values.tsx";

const MOST_FEATURES = 8;
const FACTORS = [
  { key: "weight", name: "size", meaning: "The event's weight" },
  { key: "kernel", name: "timing", meaning: "How well the lag fits: the height of the kernel's curve" },
  { key: "link", name: "link", meaning: "How strongly its features are linked to this outcome" },
  { key: "rule", name: "rules", meaning: "The multipliers of the model's rules that match" },
] as const;

interface CausesProps {
  causes: Cause[];
  outcomeMs: number;
  actionsFor?(cause: Cause): ComponentChildren;
}

export function Causes({ causes, outcomeMs, actionsFor }: CausesProps): JSX.Element {
  return (
    <ol class="causes">
      {causes.map((cause, at) => (
        <li key={cause.ref} class={cause.verdict}>
          <span class={at === 0 ? "rank first" : "rank"}>{at + 1}</span>
          <div class="what">
            <p>
              <b>{cause.type}</b> <span class="quiet">on</span> <EntityLink id={cause.entity} />{" "}
              <time class="quiet" dateTime={cause.time} title={exactTime(Date.parse(cause.time))}>
                {leadOf(cause, outcomeMs)}
              </time>
            </p>
            <Fields of={cause.fields} most={3} />
            <Features cause={cause} />
          </div>
          <div class="weighing">
            <p>
              <Bar value={cause.score} most={causes[0].score} />
              <b class="figure">{amount(cause.score)}</b>
              {cause.share !== undefined && <span class="quiet figure share">{percent(cause.share)} share</span>}
            </p>
            <dl class="factors">
              {FACTORS.map(({ key, name, meaning }) => (
                <div key={key} title={meaning}>
                  <dt>{name}</dt>
                  <dd>{fraction(cause.factors[key])}</dd>
                </div>
              ))}
            </dl>
          </div>
          {actionsFor && <div class="verdicts">{actionsFor(cause)}</div>}
        </li>
      ))}
    </ol>
  );
}

function leadOf({ time }: Cause, outcomeMs: number): string {
  const lagMs = outcomeMs - Date.parse(time);
  return lagMs === 0 ? "at the same time" : `${span(lagMs)} before`;
}

function Features({ cause: { features, links } }: { cause: Cause }): JSX.Element {
  const all: { feature: string; strength?: number }[] =
    links?.toSorted((a, b) => b.strength - a.strength) ?? features.map((feature) => ({ feature }));
  return (
    <p class="chips">
      {all.slice(0, MOST_FEATURES).map(({ feature, strength }) => (
        <span class="chip" key={feature}>
          {feature} {strength !== undefined && <span class="quiet figure">{fraction(strength)}</span>}
        </span>
      ))}
      {all.length > MOST_FEATURES && <span class="quiet">+{all.length - MOST_FEATURES} more</span>}
    </p>
  );
}
