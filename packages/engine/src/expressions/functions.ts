import type { Value } from "../model/model.ts";
import { isBlank, itemsOf, memberOf, textOf } from "./values.ts";

/** Functions of values that are not blank. `hoursBetween` is given its times in milliseconds. */
export const FUNCTIONS = {
  lower: (text: Value): Value => textOf(text).toLowerCase(),
  upper: (text: Value): Value => textOf(text).toUpperCase(),
  split: (text: Value, separator: Value): Value =>
    itemsOf(text)
      .flatMap((item) => textOf(item).split(textOf(separator)))
      .map((item) => item.trim())
      .filter((item) => !isBlank(item)),
  contains: (text: Value, part: Value): Value => textOf(text).includes(textOf(part)),
  startsWith: (text: Value, part: Value): Value => textOf(text).startsWith(textOf(part)),
  endsWith: (text: Value, part: Value): Value => textOf(text).endsWith(textOf(part)),
  length: (value: Value): Value => (Array.isArray(value) ? value : [...textOf(value)]).length,
  at: (container: Value, key: Value): Value => memberOf(container, textOf(key)) ?? null,
  hoursBetween: (fromMs: Value, toMs: Value): Value => hoursBetween(Number(fromMs), Number(toMs)),
};

export type FunctionName = keyof typeof FUNCTIONS;

export function hoursBetween(fromMs: number, toMs: number): number {
  return (toMs - fromMs) / 3_600_000;
}
