import type { Value } from "@ebbline/client";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { nowMs } from "../format/now.ts";
import { dateAndTime, exactTime, relative } from "../format/times.ts";
import { href } from "../navigation/route.ts";

const MOST_FIELDS = 6;

/** Which entities have a page. In a report only some do. */
export const HasPage = createContext<(entity: string) => boolean>(() => true);

export function EntityLink({ id }: { id: string }): JSX.Element {
  const hasPage = useContext(HasPage);
  return hasPage(id) ? (
    <a class="entity" href={href("entity", { id })} title={id}>
      {id}
    </a>
  ) : (
    <span class="entity" title={id}>
      {id}
    </span>
  );
}

/** Whether "3 days ago" means anything. In a report, which is read at any later time, it does not. */
export const IsLive = createContext(true);

export function Moment({ at }: { at: string }): JSX.Element {
  const timeMs = Date.parse(at);
  return (
    <time dateTime={at} title={exactTime(timeMs)}>
      {useContext(IsLive) ? relative(timeMs, nowMs.value) : dateAndTime(timeMs)}
    </time>
  );
}

function textOf(value: Value): string {
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value.join(", ");
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The first field that has a value, for a place with no room for more. */
export function gistOf(fields: Record<string, Value> = {}): string {
  return (
    Object.values(fields)
      .filter((value) => value !== null)
      .map(textOf)
      .find(Boolean) ?? ""
  );
}

/** A row's fields or an entity's attributes. Always text: a value that looks like a link is not made one. */
export function Fields({ of = {}, most = MOST_FIELDS }: { of?: Record<string, Value>; most?: number }): JSX.Element {
  const given = Object.entries(of).filter(([, value]) => value !== null && textOf(value) !== "");
  const rest = given.slice(most);
  return (
    <span class="fields">
      {given.slice(0, most).map(([name, value]) => (
        <span key={name} title={textOf(value)}>
          <span class="quiet">{name}:</span> {textOf(value)}
        </span>
      ))}
      {rest.length > 0 && (
        <span class="quiet" title={rest.map(([name, value]) => `${name}: ${textOf(value)}`).join("\n")}>
          +{rest.length} more
        </span>
      )}
    </span>
  );
}

/** A length to compare at a glance. The figure itself stands beside it. */
export function Bar({ value, most }: { value: number; most: number }): JSX.Element {
  return (
    <span class={value < 0 ? "bar negative" : "bar"}>
      <i style={{ width: `${most > 0 ? Math.min(100, (100 * Math.abs(value)) / most) : 0}%` }} />
    </span>
  );
}
