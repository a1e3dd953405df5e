import type { Value } from "../model/model.ts";
import type { Utf8Cells } from "../table/table.ts";
import { CellWriter } from "./cell-writer.ts";
import { textOfCell } from "./cells.ts";
import { Digest } from "./digest.ts";
import { NO_LABEL } from "./layout.ts";

/** The first byte of an entry says how to read the rest. `untyped` is a CSV cell. */
const TAG = { json: 0, text: 1, untyped: 2 } as const;

/** The types, feature sets, attribute values and shown fields of a batch being made. Codes start at 1. */
export class Dictionary {
  #writer: CellWriter | undefined;

  get size(): number {
    return this.#writer?.length ?? 0;
  }

  add(value: Value | undefined): number {
    if (value === undefined) return NO_LABEL;
    if (typeof value === "string") return this.#end(this.#start(TAG.text).addText(value));
    return this.#end(this.#start(TAG.json).addText(JSON.stringify(value)));
  }

  /** Adds a cell as its bytes, and leaves making a value of them to whoever asks for one. */
  addCell({ bytes, starts, ends }: Utf8Cells, row: number, untyped: boolean): number {
    if (starts[row] === ends[row]) return NO_LABEL;
    return this.#end(this.#start(untyped ? TAG.untyped : TAG.text).addBytes(bytes, starts[row], ends[row]));
  }

  /** Adds the entries of another dictionary. Each one's code rises by the `size` before the call. */
  addEntries({ bytes, starts, ends }: Utf8Cells): void {
    for (let entry = 0; entry < starts.length; entry++) {
      this.#end(this.#start(bytes[starts[entry]]).addBytes(bytes, starts[entry] + 1, ends[entry]));
    }
  }

  entries(): Utf8Cells | undefined {
    return this.#writer?.cells();
  }

  /** By code: a hash of the value's text, which is the same in every batch and from every format. */
  digests(): Float64Array {
    const digests = new Float64Array(this.size + 1);
    const entries = this.entries();
    if (!entries) return digests;
    const { bytes, starts, ends } = entries;
    const digest = new Digest();
    for (let entry = 0; entry < starts.length; entry++) {
      digests[entry + 1] = digest.addBytes(bytes, starts[entry] + 1, ends[entry]).finish();
    }
    return digests;
  }

  #start(tag: number): CellWriter {
    this.#writer ??= new CellWriter();
    return this.#writer.addByte(tag);
  }

  #end(writer: CellWriter): number {
    writer.end();
    return writer.length;
  }
}

export function valueOfCode(entries: Utf8Cells, code: number): Value {
  const tag = entries.bytes[entries.starts[code - 1]];
  const text = textOfCell(entries, code - 1, 1);
  if (tag === TAG.json) return JSON.parse(text);
  return tag === TAG.untyped ? typedValue(text) : text;
}

/** Text that is a number or a boolean exactly as JSON writes it becomes one, so nothing is lost: `007` stays text. */
export function typedValue(text: string): Value {
  if (text === "true" || text === "false") return text === "true";
  const number = Number(text);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === text ? number : text;
}
