import { describePlace, InputError } from "@ebbline/engine/shard";
import { MAX_ROW_BYTES, MIB } from "./limits.ts";

/** A fault in the shape of the input rather than in one row's value. `line` counts from 0 at the start of a piece. */
export class FormatError extends Error {
  readonly line: number | undefined;
  readonly code: "bad_format" | "too_large";

  constructor(message: string, line?: number, code: FormatError["code"] = "bad_format") {
    super(message);
    this.line = line;
    this.code = code;
  }

  /** The error to show, once it is known where the piece is. */
  at(where: { file?: string; sheet?: string; firstLine?: number }): InputError {
    const { file, sheet, firstLine = 1 } = where;
    const line = this.line === undefined ? undefined : firstLine + this.line;
    const place = { file, sheet, line };
    const prefix = file === undefined && line === undefined ? "the body" : describePlace(place);
    return new InputError(this.code, `${prefix}: ${this.message}`, JSON.parse(JSON.stringify(place)));
  }
}

export function rowTooLong(line?: number): FormatError {
  const message = `a row is longer than the limit of ${MAX_ROW_BYTES / MIB} MiB. Look for a quote or bracket that is never closed.`;
  return new FormatError(message, line, "too_large");
}
