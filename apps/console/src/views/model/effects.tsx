import type { ModelChange } from "@ebbline/client";
import type { JSX } from "preact";
import { count, counted } from "../../format/numbers.ts";
import { Empty } from "../../parts/card.tsx";
import { EntityLink } from "../../parts/values.tsx";

const KINDS = ["raised", "cleared"] as const;

/** The flags that a change of model raises and clears. */
export function Effects({ change: { flags, applied } }: { change: ModelChange }): JSX.Element {
  const effects = Object.entries(flags)
    .flatMap(([flag, affected]) => KINDS.map((kind) => ({ flag, kind, ...affected[kind] })))
    .filter((effect) => effect.count > 0);
  if (effects.length === 0)
    return <Empty>{applied ? "No flag changed." : "The model is valid, and no flag would change."}</Empty>;
  return (
    <ul class="effects">
      {effects.map(({ flag, kind, count: total, entities }) => (
        <li key={`${flag} ${kind}`}>
          <p>
            <b>{flag}</b> <span class={`tag ${kind}`}>{kind}</span> for {counted(total, "entity", "entities")}
          </p>
          <p class="chips">
            {entities.map((id) => (
              <span class="chip" key={id}>
                <EntityLink id={id} />
              </span>
            ))}
            {total > entities.length && <span class="quiet">+{count(total - entities.length)} more</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}
