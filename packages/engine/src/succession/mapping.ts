import { Measures } from "../batch/measures.ts";
import type { Model } from "../model/model.ts";

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whether two models make the same batch of the same rows, so that one can read what the other stored. */
export function mapsAlike(a: Model, b: Model): boolean {
  const mappingOf = (model: Model): unknown => [
    model.inputs.map((input) => ({ ...input, drop: undefined })),
    new Measures(model),
    model.outcomes.length > 0,
  ];
  return isSame(mappingOf(a), mappingOf(b));
}

/** Whether two models find the same events in the same rows: whose they are, when, how heavy, and which repeat. */
export function findsSameEvents(a: Model, b: Model): boolean {
  const labels = { features: undefined, attrs: undefined, show: undefined, drop: undefined };
  const meaningOf = ({ inputs }: Model): unknown => inputs.map((input) => ({ ...input, ...labels }));
  return isSame(meaningOf(a), meaningOf(b));
}

/** Whether the same events give an attribute its value under both. */
export function carriesAlike(a: Model, b: Model, attr: string): boolean {
  const carriersOf = ({ inputs }: Model): boolean[] => inputs.map(({ attrs }) => attrs.includes(attr));
  return findsSameEvents(a, b) && isSame(carriersOf(a), carriersOf(b));
}

/** Whether a score's stored number means the same under both. */
export function scoresAlike(a: Model, b: Model, name: string): boolean {
  const meaningOf = ({ scores }: Model): unknown =>
    scores.filter((score) => score.name === name).map(({ ratePerMs, weight, where }) => [ratePerMs, weight, where]);
  return findsSameEvents(a, b) && isSame(meaningOf(a), meaningOf(b));
}
