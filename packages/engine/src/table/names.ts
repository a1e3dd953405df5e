import type { Value } from "../model/model.ts";

export type Row = Record<string, Value>;

/** Names that fold to the same text are the same column to a person. */
export function foldName(name: string): string {
  return name.trim().toLowerCase().normalize();
}

/** What a column with no name of its own is called. */
export function nameAtPosition(position: number): string {
  return `column${position + 1}`;
}

/** The position that a name such as `column3` stands for, or -1. */
export function positionNamed(name: string): number {
  return Number(/^column([1-9]\d*)$/i.exec(name)?.[1] ?? 0) - 1;
}

/** The one of `names` that `name` means: itself, or else itself in another letter case. */
export function matchName(name: string, names: readonly string[]): string | undefined {
  if (names.includes(name)) return name;
  const folded = foldName(name);
  return names.find((candidate) => foldName(candidate) === folded);
}

/** Whether `path` is the field `parent`, or one nested in it. */
export function isWithin(path: string, parent: string): boolean {
  return `${foldName(path)}.`.startsWith(`${foldName(parent)}.`);
}

/** A key of an object or a position in a list; null if there is none. Never anything inherited. */
export function childOf(parent: Value, name: string): Value {
  if (typeof parent !== "object" || parent === null) return null;
  if (Array.isArray(parent)) return /^\d+$/.test(name) ? (parent[Number(name)] ?? null) : null;
  const key = Object.hasOwn(parent, name) ? name : matchName(name, Object.keys(parent));
  return key === undefined ? null : parent[key];
}

/** A copy of `value` without the field at `path`, in any letter case and in every item of a list. */
export function withoutField(value: Value, path: string): Value {
  if (typeof value !== "object" || value === null) return value;
  const folded = foldName(path);
  const prune = (key: string, child: Value): Value =>
    folded.startsWith(`${key}.`) ? withoutField(child, folded.slice(key.length + 1)) : child;
  if (Array.isArray(value)) {
    return value.map((item, index) => (`${index}` === folded ? null : prune(`${index}`, withoutField(item, path))));
  }
  const kept = Object.entries(value).filter(([key]) => foldName(key) !== folded);
  return Object.fromEntries(kept.map(([key, child]) => [key, prune(foldName(key), child)]));
}
