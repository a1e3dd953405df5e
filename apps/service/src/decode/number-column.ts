import { BaseColumn, type ColumnContext, type Value } from "@ebbline/engine/shard";

/** A column that its source holds as numbers. */
export class NumberColumn extends BaseColumn {
  readonly #numbers: Float64Array;
  readonly #exact: (row: number) => Value;

  /** `exact` gives the cells that `numbers` cannot: the nulls, and the integers too long for a double. */
  constructor(name: string, context: ColumnContext, numbers: Float64Array, exact: (row: number) => Value = () => null) {
    super(name, context);
    this.#numbers = numbers;
    this.#exact = exact;
  }

  value(row: number): Value {
    const number = this.#numbers[row];
    return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : this.#exact(row);
  }

  override numbers(): Float64Array {
    return this.#numbers;
  }
}
