import type { OutcomePlan } from "./protocol.ts";

/** Where an outcome's terms and cells lie in the lists that the fit and the shards exchange. */
export class Layout {
  readonly links: number;
  readonly terms: number;
  readonly cells: number;
  /** The most bins that any cause has. */
  readonly bins: number;
  /** Each cell's bin within its kernel. */
  readonly binOfCell: number[];
  readonly #firstCells = [0];

  constructor({ features, causes, echoes }: OutcomePlan) {
    this.binOfCell = causes.flatMap(({ edgesMs }) => edgesMs.slice(1).map((_, bin) => bin));
    for (const { edgesMs } of causes) this.#firstCells.push((this.#firstCells.at(-1) ?? 0) + edgesMs.length - 1);
    this.links = features.length;
    this.terms = features.length + echoes.length;
    this.cells = this.binOfCell.length + echoes.length;
    this.bins = causes.reduce((most, { edgesMs }) => Math.max(most, edgesMs.length - 1), 0);
  }

  cell(cause: number, bin: number): number {
    return this.#firstCells[cause] + bin;
  }

  echoTerm(echo: number): number {
    return this.links + echo;
  }

  echoCell(echo: number): number {
    return this.binOfCell.length + echo;
  }

  /** The place of a feature as it comes on one type of cause. */
  source(cause: number, link: number): number {
    return cause * this.links + link;
  }

  /** The place of a bin in the lags of the link that is `position` among those profiled. */
  profile(position: number, bin: number): number {
    return position * this.bins + bin;
  }
}

/** The bin that holds a lag, which must be under the last edge. */
export function binOf(edgesMs: readonly number[], lagMs: number): number {
  let low = 0;
  let high = edgesMs.length - 2;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (edgesMs[middle] <= lagMs) low = middle;
    else high = middle - 1;
  }
  return low;
}
