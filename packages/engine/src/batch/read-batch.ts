import type { Value } from "../model/model.ts";
import { Sections } from "../sections/sections.ts";
import type { Utf8Cells } from "../table/table.ts";
import { wordsOf } from "../table/words.ts";
import type { Batch } from "./batch.ts";
import { cellsOfOffsets, textOfCell } from "./cells.ts";
import { valueOfCode } from "./dictionary.ts";
import { allRows, type Draft } from "./draft.ts";
import { slotOfHash } from "./hash.ts";
import { BATCH_VERSION, DEFAULT_TYPE, LABEL, NO_LABEL, SECTION, type ShownFields } from "./layout.ts";
import { type BatchSource, describedSource } from "./sources.ts";

const decoder = new TextDecoder();
const NO_BYTES = new Uint8Array();
const NO_VIEW = wordsOf(NO_BYTES);
const NO_WORDS = new Uint32Array();
const NO_NUMBERS = new Float64Array();
const NO_FEATURES: string[] = [];

/** Reads a batch in place. Its arrays are views of `bytes`; the strings and values that it returns are copies. */
export function readBatch(bytes: Uint8Array): Batch {
  return new StoredBatch(bytes);
}

/** Each event's id. Empty for a batch that has none. */
export function eventIdsOf({ idBytes, idOffsets, length }: Batch): string[] {
  if (idOffsets.length === 0) return [];
  const ids = cellsOfOffsets(idBytes, idOffsets);
  return Array.from({ length }, (_, event) => textOfCell(ids, event));
}

export class StoredBatch implements Batch {
  readonly bytes: Uint8Array;
  readonly length: number;
  readonly hashes: Int32Array;
  readonly entityOffsets: Uint32Array;
  readonly entityBytes: Uint8Array;
  readonly entityWords: DataView;
  readonly times: Float64Array;
  readonly numbers: Float64Array;
  readonly numberCount: number;
  readonly tests: Uint8Array;
  readonly testCount: number;
  readonly idOffsets: Uint32Array;
  readonly idBytes: Uint8Array;
  readonly idWords: DataView;
  readonly digests: Float64Array;

  readonly #sections: Sections;
  readonly #labels: Uint32Array;
  readonly #labelCount: number;
  #entries: Utf8Cells | undefined;
  /** By code, each parsed when first asked for. */
  #values: Value[] | undefined;
  #shownFields: ShownFields | undefined;
  #sources: BatchSource[] | undefined;

  constructor(bytes: Uint8Array) {
    const sections = new Sections(bytes);
    if (sections.version !== BATCH_VERSION) {
      throw new RangeError(`This batch has format ${sections.version}, and this Ebbline reads ${BATCH_VERSION}.`);
    }
    this.#sections = sections;
    this.bytes = sections.bytes;
    this.hashes = sections.view(SECTION.hashes, Int32Array);
    this.length = this.hashes.length;
    this.entityOffsets = sections.view(SECTION.entityOffsets, Uint32Array);
    this.entityBytes = sections.view(SECTION.entityBytes, Uint8Array);
    this.entityWords = wordsOf(this.entityBytes);
    this.times = sections.view(SECTION.times, Float64Array);
    this.numbers = sections.view(SECTION.numbers, Float64Array);
    this.numberCount = this.#widthOf(this.numbers);
    this.tests = sections.view(SECTION.tests, Uint8Array);
    this.testCount = this.#widthOf(this.tests);
    const hasIds = sections.byteLength(SECTION.idOffsets) > 0;
    this.idOffsets = hasIds ? sections.view(SECTION.idOffsets, Uint32Array) : NO_WORDS;
    this.idBytes = hasIds ? sections.view(SECTION.idBytes, Uint8Array) : NO_BYTES;
    this.idWords = hasIds ? wordsOf(this.idBytes) : NO_VIEW;
    this.digests = hasIds ? sections.view(SECTION.digests, Float64Array) : NO_NUMBERS;
    this.#labels = sections.byteLength(SECTION.labels) > 0 ? sections.view(SECTION.labels, Uint32Array) : NO_WORDS;
    this.#labelCount = this.#widthOf(this.#labels);
  }

  slotStart(slot: number): number {
    let low = 0;
    let high = this.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (slotOfHash(this.hashes[middle]) < slot) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  entity(event: number): string {
    return textOfCell(cellsOfOffsets(this.entityBytes, this.entityOffsets), event);
  }

  type(event: number): string {
    return (this.#label(event, LABEL.type) as string | undefined) ?? DEFAULT_TYPE;
  }

  features(event: number): string[] {
    return (this.#label(event, LABEL.features) as string[] | undefined) ?? NO_FEATURES;
  }

  attr(event: number, position: number): Value | undefined {
    return this.#label(event, LABEL.firstAttr + position);
  }

  shown(event: number): Record<string, Value> | undefined {
    if (!this.shownFields) return undefined;
    const [first, names] = this.shownFields;
    const entries = names.flatMap((name, index) => {
      const value = this.#label(event, first + index);
      return value === undefined ? [] : [[name, value]];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  get shownFields(): ShownFields | undefined {
    if (this.#sections.byteLength(SECTION.shownFields) > 0)
      this.#shownFields ??= this.#sections.json(SECTION.shownFields);
    return this.#shownFields;
  }

  /** The dictionary's entries, which `valueOfCode` reads. */
  get entries(): Utf8Cells {
    this.#entries ??= cellsOfOffsets(
      this.#sections.view(SECTION.valueBytes, Uint8Array),
      this.#sections.view(SECTION.valueOffsets, Uint32Array),
    );
    return this.#entries;
  }

  get sources(): BatchSource[] {
    if (this.#sources) return this.#sources;
    const bytesOf = (section: number): Uint8Array => this.#sections.view(section, Uint8Array);
    this.#sources = [];
    for (let section = SECTION.firstSource; section < this.#sections.count; section += 2) {
      this.#sources.push(describedSource(decoder.decode(bytesOf(section)), bytesOf(section + 1)));
    }
    return this.#sources;
  }

  origin(event: number): { source: BatchSource; row: number } | undefined {
    let row = this.#sourceRows()[event];
    for (const source of this.sources) {
      if (row < source.rowCount) return { source, row };
      row -= source.rowCount;
    }
    return undefined;
  }

  /** The events, to be written into a batch that has this many codes and source rows before them. Each is its own row. */
  toDraft(codesBefore: number, sourceRowsBefore: number): Draft {
    const labels = this.#labels.map((code) => (code === NO_LABEL ? NO_LABEL : codesBefore + code));
    const hasIds = this.idOffsets.length > 0;
    return {
      rows: allRows(this.length),
      entities: cellsOfOffsets(this.entityBytes, this.entityOffsets),
      hashes: this.hashes,
      times: { values: this.times, width: 1 },
      numbers: { values: this.numbers, width: this.numberCount },
      tests: { values: this.tests, width: this.testCount },
      labels: { values: labels, width: this.#labelCount },
      ids: hasIds ? cellsOfOffsets(this.idBytes, this.idOffsets) : undefined,
      digests: hasIds ? { values: this.digests, width: 1 } : undefined,
      sourceRows: this.#sourceRows().map((row) => sourceRowsBefore + row),
    };
  }

  #widthOf(column: ArrayLike<number>): number {
    return this.length === 0 ? 0 : (column.length / this.length) | 0;
  }

  #sourceRows(): Uint32Array {
    return this.#sections.count > SECTION.sourceRows ? this.#sections.view(SECTION.sourceRows, Uint32Array) : NO_WORDS;
  }

  #label(event: number, position: number): Value | undefined {
    const code = position < this.#labelCount ? this.#labels[event * this.#labelCount + position] : NO_LABEL;
    if (code === NO_LABEL) return undefined;
    this.#values ??= new Array(this.entries.starts.length + 1);
    this.#values[code] ??= valueOfCode(this.entries, code);
    return this.#values[code];
  }
}
