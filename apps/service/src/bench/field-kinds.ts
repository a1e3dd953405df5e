import { fieldsOf, Measures, type Model, parseExpression, type Term } from "@ebbline/engine/shard";

/** What a field must hold for a model to make sense of it. A list is of the texts that the model looks for. */
export type FieldKind = "entity" | "id" | "time" | "date" | "timeOfDay" | "label" | "number" | string[];

/** Every field that a model reads from a row. A later, firmer finding about one replaces an earlier guess. */
export function fieldKinds(model: Model): Map<string, FieldKind> {
  const kinds = new Map<string, FieldKind>();
  const { numbers, tests } = new Measures(model);
  const expressions = [
    ...tests,
    ...numbers.flatMap((number) => [number.where, number.kind === "weight" ? number.weight : undefined]),
    ...model.inputs.flatMap(({ where, weight, fields }) => [
      where,
      weight,
      ...fields.map(({ expression }) => expression),
    ]),
  ];
  const terms = expressions.filter((text) => text !== undefined).flatMap((text) => termsIn(parseExpression(text)));

  for (const input of model.inputs)
    for (const name of [...input.attrs, ...input.show, ...(input.features ?? [])]) kinds.set(name, "label");
  for (const term of terms) if (term.kind === "field") kinds.set(term.name, "number");
  for (const number of numbers) if (number.kind === "hash") kinds.set(number.field, "entity");
  for (const term of terms) {
    if (term.kind === "literal" || term.kind === "field") continue;
    const names = fieldsOf(term);
    if (term.kind === "call" && term.name === "hoursBetween") for (const name of names) kinds.set(name, "time");
    if (term.kind === "==" || term.kind === "in") for (const name of names) addChoices(kinds, name, textsIn(term));
  }

  // Expressions call the event's type `type`, whichever field holds it.
  addChoices(
    kinds,
    "type",
    model.outcomes.flatMap(({ name, causes }) => [name, ...causes.map(({ type }) => type)]),
  );
  const types = kinds.get("type");
  for (const made of ["type", "kind"]) kinds.delete(made);
  for (const { entity, time, type, id, features, fields } of model.inputs) {
    if ("field" in type && (types || type.named)) kinds.set(type.field, Array.isArray(types) ? types : "label");
    if (!features && model.outcomes.length > 0) kinds.set("features", "label");
    if (id !== undefined) kinds.set(id, "id");
    if ("field" in entity) kinds.set(entity.field, "entity");
    if (time.fields.length === 1) kinds.set(time.fields[0], "time");
    else kinds.set(time.fields[0], "date").set(time.fields[1], "timeOfDay");
    for (const { name } of fields) kinds.delete(name);
  }
  return kinds;
}

function termsIn(term: Term): Term[] {
  return "args" in term ? [term, ...term.args.flatMap(termsIn)] : [term];
}

function textsIn(term: Term): string[] {
  return termsIn(term).flatMap((part) => (part.kind === "literal" && typeof part.value === "string" ? part.value : []));
}

function addChoices(kinds: Map<string, FieldKind>, name: string, texts: string[]): void {
  const known = kinds.get(name);
  if (texts.length > 0) kinds.set(name, [...new Set([...(Array.isArray(known) ? known : ["other"]), ...texts])]);
}
