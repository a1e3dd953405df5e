import { type Bound, BoundInput } from "../../batch/mapping/bound-input.ts";
import { Measures } from "../../batch/measures.ts";
import type { Term } from "../../expressions/term.ts";
import { isWithin } from "../../table/names.ts";
import type { InputMapping, Model } from "../model.ts";
import { type Path, refuse } from "../problems.ts";

type Overlap = (field: string, dropped: string) => boolean;

/** `entity: user.id` beside `drop: [user]` keeps an id and nothing else of the user, which is plainly what is meant. */
const isSame: Overlap = (field, dropped) => isWithin(field, dropped) && isWithin(dropped, field);
/** A feature is a value's whole text, so a dropped part cannot be cut out of it as it is out of a shown object. */
const sharesAPart: Overlap = (field, dropped) => isWithin(field, dropped) || isWithin(dropped, field);

/** Refuses a model that would keep, as a part of its events, a field that it says is never stored. */
export function checkDroppedFields(model: Model, inputPath: (index: number) => Path): void {
  for (const [index, mapping] of model.inputs.entries()) {
    const drop = model.inputs.filter((other) => mayShareRows(mapping, other)).flatMap((other) => other.drop);
    if (drop.length === 0) continue;
    const input = new BoundInput(mapping, new Measures(model), model.outcomes.length > 0);
    const check = (key: string, parts: (Bound | undefined)[], overlaps: Overlap): void => {
      const fields = parts.flatMap((part) => (part ? copiedFields(part.term) : []));
      const dropped = drop.find((name) => fields.some((field) => overlaps(field, name)));
      if (dropped === undefined) return;
      const problem = `would store ${JSON.stringify(dropped)}, which is also in drop. Take it out of one.`;
      refuse([...inputPath(index), key], problem);
    };
    check("entity", [input.entity], isSame);
    check("type", [input.type], isSame);
    check("id", [input.id], isSame);
    check("features", input.features, sharesAPart);
    check("attrs", input.attrs, isWithin);
    check("show", input.shown, isWithin);
  }
}

function mayShareRows(a: InputMapping, b: InputMapping): boolean {
  return a.source === undefined || b.source === undefined || a.source === b.source;
}

/** The fields that a term can give back whole. One that it only works something out from, such as a domain, is not. */
function copiedFields(term: Term): string[] {
  switch (term.kind) {
    case "field":
      return [term.name];
    case "if":
      return term.args.slice(1).flatMap(copiedFields);
    case "??":
    case "list":
    case "join":
      return term.args.flatMap(copiedFields);
    case "call":
      return ["lower", "upper", "split"].includes(term.name) ? copiedFields(term.args[0]) : [];
    default:
      return [];
  }
}
