import { InputError } from "../errors.ts";
import { didYouMean } from "../model/nearest.ts";

/** The score, flag or the like that has this name, or the model's first if none is named. */
export function named<Item extends { name: string }>(kind: string, items: readonly Item[], name?: string): Item {
  const found = name === undefined ? items[0] : items.find((item) => item.name === name);
  if (found) return found;
  const what = name === undefined ? kind : `${kind} ${JSON.stringify(name)}`;
  const hint = didYouMean(
    name ?? "",
    items.map((item) => item.name),
  );
  throw new InputError(`unknown_${kind}`, `The model has no ${what}.${hint}`, { [kind]: name });
}
