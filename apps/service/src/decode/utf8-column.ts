import { BaseColumn, type ColumnContext, type Utf8Cells, type Value } from "@ebbline/engine/shard";
import { asBuffer } from "./text.ts";

/** A column whose cells stay where they are in the source's bytes. A string is made only for a cell that is asked for. */
export class Utf8Column extends BaseColumn {
  readonly #cells: Utf8Cells;
  readonly #buffer: Buffer;

  constructor(name: string, context: ColumnContext, cells: Utf8Cells) {
    super(name, context);
    this.#cells = cells;
    this.#buffer = asBuffer(cells.bytes);
  }

  value(row: number): Value {
    return this.isBlank(row) ? null : this.text(row);
  }

  override isBlank(row: number): boolean {
    return this.#cells.starts[row] === this.#cells.ends[row];
  }

  override text(row: number): string {
    const { starts, ends } = this.#cells;
    return this.#buffer.toString("utf8", starts[row], ends[row]);
  }

  override utf8(): Utf8Cells {
    return this.#cells;
  }
}
