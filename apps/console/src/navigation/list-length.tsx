import type { JSX } from "preact";
import { count } from "../format/numbers.ts";
import { adjust, route } from "./route.ts";

const GROWTH = 5;
const MOST_ROWS = 500;

/** How many rows the list under this parameter shows. */
export function listLength(param: string, atFirst = 10): number {
  return Math.min(MOST_ROWS, Math.max(atFirst, Math.floor(Number(route.value.params[param])) || 0));
}

/** Makes a list longer. A live list is read whole each time, since pages read apart would overlap as it moves. */
export function More({ param, shown }: { param: string; shown: number }): JSX.Element {
  if (shown >= MOST_ROWS) return <p class="more quiet">These are the first {count(shown)}.</p>;
  return (
    <button type="button" class="more plain" onClick={() => adjust({ [param]: String(shown * GROWTH) })}>
      Show more
    </button>
  );
}
