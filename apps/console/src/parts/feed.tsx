import type { Transition } from "@ebbline/client";
import type { JSX } from "preact";
import { Empty } from "./card.tsx";
import { EntityLink, gistOf, Moment } from "./values.tsx";

/** The newest on top. The log has them in order only for each entity. */
export function Feed({ transitions }: { transitions: Transition[] }): JSX.Element {
  if (transitions.length === 0) return <Empty>Nothing has raised, cleared or fired yet.</Empty>;
  return (
    <ol class="rows feed">
      {transitions
        .toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))
        .reverse()
        .map(({ id, kind, entity, name, time, fields }) => (
          <li key={id}>
            <span class={`tag ${kind}`}>{kind}</span>
            <span class="line">
              <EntityLink id={entity} /> <span class="quiet">{name}</span>{" "}
              {fields && <span class="quiet">· {gistOf(fields)}</span>}
            </span>
            <span class="quiet">
              <Moment at={time} />
            </span>
          </li>
        ))}
    </ol>
  );
}
