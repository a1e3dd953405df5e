import { BaseTable, type Column, type ColumnContext, type Origin } from "@ebbline/engine/shard";

export interface Columns {
  length: number;
  names: readonly string[];
  untyped: boolean;
  read(position: number, name: string, context: ColumnContext): Column;
}

/** A table whose rows all have the same columns, each read only if it is asked for. */
export class ColumnTable extends BaseTable {
  readonly names: readonly string[];
  readonly #columns: Columns;

  constructor(columns: Columns, origin: Origin) {
    super(columns.length, columns.untyped, origin);
    this.names = columns.names;
    this.#columns = columns;
  }

  protected readColumn(name: string): Column {
    return this.#columns.read(this.names.indexOf(name), name, this);
  }
}
