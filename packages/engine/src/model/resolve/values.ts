import { decayRate, durationMs, formatDuration } from "@ebbline/core";
import { parseExpression } from "../../expressions/parse.ts";
import { MODEL_LIMITS } from "../limits.ts";
import type { Expression } from "../model.ts";
import { didYouMean } from "../nearest.ts";
import { type Path, refuse } from "../problems.ts";
import type { DecaySource } from "../schema/rules.ts";

type Name = string | number;

/** Resolves each entry of a mapping of names, in order. */
export function eachNamed<Source, Resolved>(
  mapping: Record<string, Source> | undefined,
  path: Path,
  most: number,
  resolve: (name: string, source: Source, path: Path) => Resolved,
): Resolved[] {
  const entries = Object.entries(mapping ?? {});
  if (entries.length > most) refuse(path, `has ${entries.length} entries. The most is ${most}.`);
  return entries.map(([name, source]) => {
    if (name === "" || name.length > MODEL_LIMITS.nameLength) {
      refuse(path, `a name must have 1 to ${MODEL_LIMITS.nameLength} characters.`);
    }
    return resolve(name, source, [...path, name]);
  });
}

export function optionalName(name: Name | undefined): string | undefined {
  return name === undefined ? undefined : String(name);
}

export function nameList(names: Name | Name[] = []): string[] {
  return [...new Set([names].flat().map(String))];
}

/** Turns a library's complaint about one value into a problem at that value's place. */
export function readAt<Result>(path: Path, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    return refuse(path, (error as Error).message);
  }
}

export function resolveDuration(duration: string | 0, path: Path, leastMs = 0): number {
  const ms = readAt(path, () => durationMs(duration));
  if (ms < leastMs) refuse(path, `must be at least ${formatDuration(leastMs)}. It is ${duration}.`);
  if (ms > MODEL_LIMITS.durationMs) {
    refuse(path, `must be at most ${formatDuration(MODEL_LIMITS.durationMs)}. It is ${duration}.`);
  }
  return ms;
}

export function resolveRate({ window, halfLife }: DecaySource, path: Path): number {
  if (window !== undefined && halfLife !== undefined) refuse(path, "has both a window and a halfLife. Keep one.");
  if (window !== undefined) return decayRate({ window: resolveDuration(window, [...path, "window"], 1) });
  if (halfLife !== undefined) return decayRate({ halfLife: resolveDuration(halfLife, [...path, "halfLife"], 1) });
  return refuse(path, "needs a window or a halfLife, such as halfLife: 1h.");
}

export function resolveExpression(source: Name | boolean, path: Path): Expression {
  if (typeof source === "number" && Math.abs(source) > MODEL_LIMITS.magnitude) {
    refuse(path, `must be at most ${MODEL_LIMITS.magnitude} in size. It is ${source}.`);
  }
  readAt(path, () => parseExpression(String(source)));
  return String(source);
}

export function optionalExpression(source: Name | boolean | undefined, path: Path): Expression | undefined {
  return source === undefined ? undefined : resolveExpression(source, path);
}

export function resolveTimeZone(zone: string | undefined, path: Path): string {
  // The first use of Intl loads its tables, which a model with no zone should not wait for.
  if (zone === undefined || zone === "UTC") return "UTC";
  try {
    new Intl.DateTimeFormat("en", { timeZone: zone });
    return zone;
  } catch {
    const zones = ["UTC", ...Intl.supportedValuesOf("timeZone")];
    const city = `/${zone.replaceAll(" ", "_")}`.toLowerCase();
    const sameCity = zones.filter((known) => known.toLowerCase().endsWith(city));
    const hint = didYouMean(zone, sameCity.length > 0 ? sameCity : zones);
    return refuse(path, `${JSON.stringify(zone)} is not an IANA time zone.${hint}`);
  }
}
