import type { Outline } from "@ebbline/client";
import type { Condition, Model } from "@ebbline/engine/shard";

const NAME = /^\s*(!?)\s*(?!(?:true|false|null)\s*$)([A-Za-z_]\w*)\s*$/;

/** What a page needs to know of a model. */
export function outlineOf({ scores, flags, desires, outcomes }: Model): Omit<Outline, "now" | "entities"> {
  const heldBack = new Map<string, string[]>();
  const gated = [...flags, ...desires.map((desire) => ({ name: desire.name, condition: desire.while }))];
  for (const { name, condition } of gated) {
    for (const attr of new Set(condition && vetoes(condition)))
      heldBack.set(attr, [...(heldBack.get(attr) ?? []), name]);
  }
  return {
    scores: scores.map(({ name, ratePerMs, groupBy }) => ({ name, ratePerMs, groupBy })),
    flags: flags.map(({ name }) => ({ name })),
    desires: desires.map(({ name, ratePerMs, threshold }) => ({ name, ratePerMs, threshold })),
    outcomes: outcomes.map(({ name, learn }) => ({ name, learn })),
    snoozes: Array.from(heldBack, ([attr, holdsBack]) => ({ attr, holdsBack })),
  };
}

/** The attributes of which any one, by being true, makes the condition fail whatever else holds. */
function vetoes(condition: Condition, isNegated = false): string[] {
  if (condition.kind === "not") return vetoes(condition.of, !isNegated);
  if (condition.kind === "is") {
    const [, bang, attr] = NAME.exec(condition.expression) ?? [];
    return attr !== undefined && (bang === "!") !== isNegated ? [attr] : [];
  }
  if (!("of" in condition)) return [];
  const parts = condition.of.map((part) => vetoes(part, isNegated));
  const needsAll = (condition.kind === "all") !== isNegated;
  return parts.flat().filter((attr) => needsAll || parts.every((part) => part.includes(attr)));
}
