import type { FlagPage } from "@ebbline/client";
import type { JSX } from "preact";
import { Empty } from "./card.tsx";
import { EntityLink, Moment } from "./values.tsx";

/** The entities for which a flag is up. */
export function Raised({ entities }: Pick<FlagPage, "entities">): JSX.Element {
  if (entities.length === 0) return <Empty>All clear: this flag is not raised for anyone.</Empty>;
  return (
    <table class="raised">
      <thead>
        <tr>
          <th>Entity</th>
          <th class="end wide-only">Raised</th>
          <th class="end">Clears</th>
        </tr>
      </thead>
      <tbody>
        {entities.map(({ entity, since, until }) => (
          <tr key={entity}>
            <td class="fill">
              <EntityLink id={entity} />
            </td>
            <td class="end quiet wide-only">
              <Moment at={since} />
            </td>
            <td class="end">{until ? <Moment at={until} /> : "not by itself"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
