import { BoundInput } from "../../batch/mapping/bound-input.ts";
import { Measures } from "../../batch/measures.ts";
import { MODEL_LIMITS } from "../limits.ts";
import type { FieldOrValue, InputMapping, Model } from "../model.ts";
import { type Path, refuse } from "../problems.ts";
import type { InputSource } from "../schema/input.ts";
import { eachNamed, nameList, optionalExpression, optionalName, resolveExpression, resolveTimeZone } from "./values.ts";

export function resolveInput(source: InputSource, path: Path): InputMapping {
  const weight = optionalExpression(source.weight, [...path, "weight"]);
  return {
    entity: fieldOrValue(source.entity, "entity"),
    time: { fields: nameList(source.time ?? "time"), named: source.time !== undefined },
    type: fieldOrValue(source.type, "type"),
    // A default that is written out means what it does when left out: a row need not have the field.
    weight: weight?.trim() === "weight" ? undefined : weight,
    features: source.features === undefined ? undefined : nameList(source.features),
    timeZone: resolveTimeZone(source.timeZone, [...path, "timeZone"]),
    dateOrder: source.dateOrder,
    timeUnit: source.timeUnit,
    source: source.source,
    where: optionalExpression(source.where, [...path, "where"]),
    fields: eachNamed(source.fields, [...path, "fields"], MODEL_LIMITS.listed, (name, expression, at) => ({
      name,
      expression: resolveExpression(expression, at),
    })),
    kind: source.kind,
    id: optionalName(source.id),
    attrs: nameList(source.attrs),
    show: nameList(source.show),
    drop: nameList(source.drop),
  };
}

/** Derived fields that use one another can grow past any limit on one expression. Only writing them out tells. */
export function checkDerivedFields(model: Model, inputPath: (index: number) => Path): void {
  for (const [index, mapping] of model.inputs.entries()) {
    if (mapping.fields.length < 2) continue;
    try {
      new BoundInput(mapping, new Measures(model), model.outcomes.length > 0);
    } catch (error) {
      const message =
        error instanceof RangeError ? "use one another too deeply. Merge some." : (error as Error).message;
      refuse([...inputPath(index), "fields"], message);
    }
  }
}

function fieldOrValue(source: InputSource["entity"], defaultField: string): FieldOrValue {
  if (typeof source === "object") return { value: String(source.value) };
  const field = String(source ?? defaultField);
  return { field, named: field !== defaultField };
}
