import type { Value } from "../model/model.ts";
import { type ColumnContext, toJson } from "./base-column.ts";
import type { Conventions, Settled } from "./conventions.ts";
import { childOf, matchName, positionNamed, type Row, withoutField } from "./names.ts";
import type { Column, Place, SourceRows, Table } from "./table.ts";
import { toValue, ValueColumn } from "./value-column.ts";

/** What a table is told about where its rows came from. */
export interface Origin {
  readonly conventions: Conventions;
  place(row: number): Place;
  /** The bytes that the rows were read from, and how. Without them, the rows are stored as `Records`. */
  readonly encoded?: { layout: object; bytes: Uint8Array };
}

/** The layout of rows that are stored one JSON object a line. `names` keeps the columns' positions. */
export interface RecordsLayout {
  format: "records";
  untyped: boolean;
  names?: readonly string[];
}

/** What `SourceRows.format` is the JSON of. */
export interface StoredFormat<Layout> {
  layout: Layout;
  settled: Settled;
  assumesPoint: boolean;
}

/** A table, given only its names and the column with each. It finds columns, and stores the rows. */
export abstract class BaseTable implements Table, ColumnContext {
  readonly length: number;
  readonly untyped: boolean;
  readonly conventions: Conventions;
  readonly #origin: Origin;
  readonly #columns = new Map<string, Column | undefined>();

  constructor(length: number, untyped: boolean, origin: Origin) {
    this.length = length;
    this.untyped = untyped;
    this.conventions = origin.conventions;
    this.#origin = origin;
  }

  abstract get names(): readonly string[];

  /** Called once for each of `names` that is needed. */
  protected abstract readColumn(name: string): Column;

  column(name: string): Column | undefined {
    let column = this.#columns.get(name);
    if (column === undefined && !this.#columns.has(name)) {
      column = this.#find(name);
      this.#columns.set(name, column);
    }
    return column;
  }

  derive(name: string, values: readonly Value[]): Column {
    return new ValueColumn(name, this, values.map(toValue));
  }

  record(row: number): Row {
    return Object.fromEntries(this.names.map((name) => [name, this.column(name)?.value(row) ?? null]));
  }

  place(row: number): Place {
    return this.#origin.place(row);
  }

  source(drop: readonly string[]): SourceRows {
    const { encoded } = this.#origin;
    if (encoded !== undefined && drop.length === 0) return this.#stored(encoded.layout, encoded.bytes);
    // Raw bytes may hold a dropped field even if no row does, in a line that was skipped as unreadable.
    const paths = drop.flatMap((name) => [name, this.#atPosition(name) ?? name]);
    return this.rewritten((record) => paths.reduce<Value>(withoutField, record) as Row);
  }

  rewritten(rewrite: (record: Row, row: number) => Row | null): SourceRows {
    const lines = Array.from({ length: this.length }, (_, row) => toJson(rewrite(this.record(row), row) ?? {}));
    const layout: RecordsLayout = { format: "records", untyped: this.untyped };
    if (this.untyped) layout.names = this.names;
    return this.#stored(layout, new TextEncoder().encode(lines.join("\n")));
  }

  #stored(layout: object, bytes: Uint8Array): SourceRows {
    const { settled, assumesPoint } = this.conventions;
    return { format: JSON.stringify({ layout, settled, assumesPoint } satisfies StoredFormat<object>), bytes };
  }

  #find(name: string): Column | undefined {
    const match = matchName(name, this.names) ?? this.#atPosition(name);
    if (match === undefined) return this.#nested(name);
    return match === name ? this.readColumn(name) : this.column(match);
  }

  /** Only a source that is all text has its columns in an order that means something. */
  #atPosition(name: string): string | undefined {
    return this.untyped ? this.names[positionNamed(name)] : undefined;
  }

  #nested(path: string): Column | undefined {
    const dot = path.lastIndexOf(".");
    const parent = dot > 0 ? this.column(path.slice(0, dot)) : undefined;
    if (parent === undefined) return undefined;
    const key = path.slice(dot + 1);
    const values = Array.from({ length: this.length }, (_, row) => toValue(childOf(parent.value(row), key)));
    return values.some((value) => value !== null) ? new ValueColumn(path, this, values) : undefined;
  }
}
