import { InputError } from "@ebbline/engine/shard";

// Errors about files advise the flags of `ebbline run`. These reword them for those who have no such flag.

type Rewording = [advice: RegExp, instead: string];

const MODEL_FLAGS: Rewording[] = [
  [/--time-field (\S+|"[^"]*") --time-field (\S+|"[^"]*")(?= \(input\.[\w .]+ in a model)/, "--time-field [$1, $2]"],
  [/as in --(?:entity|time)-field (\S+|"[^"]*"|\[.*\]) \((input\.\w+) in a model\)/, "as in $2: $1 in the model"],
  [
    /as in --entity-field (.+) --time-field (.+) \(input\.entity and input\.time in a model\)/,
    "as in input.entity: $1 and input.time: $2 in the model",
  ],
  [/--time-field DATE --time-field TIME \((.*?)\)/, "$1"],
  [/--time-(?:unit|zone) \((input\.\w+)\)/, "$1"],
  [/as in --field '(\w+)=(.*)'\.$/, "as in input.fields: { $1: '$2' } in the model."],
];

const FILE_FLAGS: Rewording[] = [
  [/--date-order \((input\.dateOrder)\)/, "$1"],
  [/ with --encoding,/, " in the Content-Type parameter charset,"],
  [/ add --no-header,/, " add the Content-Type parameter header=absent,"],
  [/ Set --decimal-mark to point or comma/, " Set the Content-Type parameter decimal-mark=point or decimal-mark=comma"],
];

function reworded(message: string, rewordings: Rewording[]): string {
  return rewordings.reduce((text, [advice, instead]) => text.replace(advice, instead), message);
}

function withMessage(error: unknown, reword: (message: string) => string): unknown {
  return error instanceof InputError ? new InputError(error.code, reword(error.message), error.details) : error;
}

/** `ebbline import` has the flags for files, and the service's model. */
export function inImportWords(message: string): string {
  return reworded(message, MODEL_FLAGS);
}

export function inImportTerms(error: unknown): unknown {
  return withMessage(error, inImportWords);
}

/** A request has the parameters of its Content-Type, and the service's model. */
export function inRequestTerms(error: unknown): unknown {
  return withMessage(error, (message) => reworded(message, [...MODEL_FLAGS, ...FILE_FLAGS]));
}
