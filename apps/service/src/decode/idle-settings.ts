import {
  type BatchMapper,
  type Condition,
  fieldsOf,
  type InputMapping,
  likeliest,
  type Model,
  matchName,
  parseExpression,
  quoteCell,
} from "@ebbline/engine/shard";

/**
 * Notes on what a model says to no effect on some files, where that looks like a slip. None is an error: these fields
 * are optional, and an attribute may be set over HTTP.
 */
export function idleSettings(model: Model, mapper: BatchMapper, files: string[], columns: string[]): string[] {
  if (columns.length === 0) return [];
  const unread = columns.filter((column) => matchName(column, mapper.fields) === undefined);
  const untaken = files.filter((file) => mapper.entityFields(file).length === 0);
  const notes = [
    ...untaken.map((file) => `${file}: no input.source matches this name, so its rows make no events.`),
    ...model.inputs.flatMap((input) => absentFields(input, columns, unread)),
    ...unsetAttributes(model, columns),
  ];
  return [...new Set(notes)];
}

function absentFields(input: InputMapping, columns: string[], unread: string[]): string[] {
  const known = [...columns, ...input.fields.map(({ name }) => name), "type", "kind", "weight", "features"];
  const isAbsent = (field: string): boolean =>
    !/^column\d+$/i.test(field) && [field, field.split(".")[0]].every((name) => matchName(name, known) === undefined);
  return (["features", "attrs", "show", "drop"] as const).flatMap((key) =>
    (input[key] ?? []).filter(isAbsent).flatMap((field) => {
      const meant = likeliest(field, unread);
      const note = `input.${key} lists ${quoteCell(field)}, which no row has.`;
      if (meant !== undefined) return [`${note} Did you mean ${quoteCell(meant)}?`];
      return key === "features" ? [note] : [];
    }),
  );
}

function unsetAttributes(model: Model, columns: string[]): string[] {
  const kept = model.inputs.flatMap(({ attrs }) => attrs);
  const derived = model.inputs.flatMap(({ fields }) => fields.map(({ name }) => name));
  return attributesRead(model)
    .filter((name) => !kept.includes(name))
    .flatMap((name) => {
      const note = `The model reads the attribute ${quoteCell(name)}, which nothing sets.`;
      if (matchName(name, [...columns, ...derived]))
        return [`${note} To take it from the rows, add it to input.attrs.`];
      const isScore = model.scores.some((score) => score.name === name);
      return isScore ? [`${note} To test the score, write { score: ${name}, atLeast: N }.`] : [];
    });
}

function attributesRead({ scores, flags, desires, outcomes }: Model): string[] {
  return [
    ...scores.flatMap(({ groupBy }) => groupBy ?? []),
    ...flags.flatMap(({ condition }) => attributesOf(condition)),
    ...desires.flatMap((desire) => (desire.while ? attributesOf(desire.while) : [])),
    ...desires.flatMap(({ timeZone }) => timeZone.attr ?? []),
    ...outcomes.flatMap(({ scope }) => (typeof scope === "object" ? scope.related : [])),
  ];
}

function attributesOf(condition: Condition): string[] {
  if (condition.kind === "is") return fieldsOf(parseExpression(condition.expression));
  return "of" in condition ? [condition.of].flat().flatMap(attributesOf) : [];
}
