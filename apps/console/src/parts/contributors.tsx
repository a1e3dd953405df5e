import type { Contributor } from "@ebbline/client";
import type { JSX } from "preact";
import { amount } from "../format/numbers.ts";
import { Empty } from "./card.tsx";
import { Bar, Fields, Moment } from "./values.tsx";

/** The events that make up a score. */
export function Contributors({ events }: { events: Contributor[] }): JSX.Element {
  if (events.length === 0) return <Empty>No stored event counts towards this score.</Empty>;
  const most = Math.max(...events.map(({ contribution }) => Math.abs(contribution)));
  return (
    <table class="contributors">
      <thead>
        <tr>
          <th>When</th>
          <th>Event</th>
          <th class="end wide-only">Added</th>
          <td class="wide-only" />
          <th class="end">Left now</th>
        </tr>
      </thead>
      <tbody>
        {events.map(({ time, type, weight, contribution, fields }, at) => (
          <tr key={at}>
            <td class="quiet">
              <Moment at={time} />
            </td>
            <td class="fill">
              {type} <Fields of={fields} most={3} />
            </td>
            <td class="end figure quiet wide-only">{amount(weight)}</td>
            <td class="meter wide-only">
              <Bar value={contribution} most={most} />
            </td>
            <td class="end figure">{amount(contribution)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
