import type { Value } from "../../model/model.ts";
import { Conventions } from "../../table/conventions.ts";
import { foldName, type Row } from "../../table/names.ts";
import { ObjectTable } from "../../table/object-table.ts";
import type { Table } from "../../table/table.ts";
import { textOfCell } from "../cells.ts";
import type { BatchSource, Erased } from "../sources.ts";
import type { Erasure } from "./erasure.ts";
import type { Mentions } from "./mentions.ts";
import { digestOfEntity } from "./subjects.ts";

/** What the stored events say of a source's rows. */
export interface RowUse {
  madeErased: Set<number>;
  /** By row: how many of its events stay. */
  keptCounts: Uint32Array;
}

/** A source without the erased entities, or the same object if it says nothing of them. */
export function eraseFromSource(source: BatchSource, table: Table, erasure: Erasure, use: RowUse): BatchSource {
  const ownRows = new Set(use.madeErased);
  for (const subjects of erasure.subjectsOf(table, source.reading.source)) {
    for (const [event, row] of subjects.rows.entries()) if (erasure.covers(subjects, event)) ownRows.add(row);
  }
  const isMentioned = mentionsAny(source, table, erasure.anywhere);
  if (ownRows.size === 0 && !isMentioned) return source;

  const { rows = [], subjects = [] } = source.reading.erased ?? {};
  const erased: Erased = { rows: [...rows], subjects: [...subjects] };
  const rewriter = new RowRewriter(table, erasure, source.reading.source);
  const rewritten = table.rewritten((record, row) => {
    if (!ownRows.has(row)) return isMentioned ? rewriter.rewrite(record, false) : record;
    const isSettled = use.madeErased.has(row) && (use.keptCounts[row] > 0 || !erasure.spansModels);
    const isShared = isSettled ? use.keptCounts[row] > 0 : rewriter.othersIn(record).length > 0;
    if (!isShared) {
      erased.rows.push(row);
      return null;
    }
    const kept = rewriter.rewrite(record, true);
    for (const entity of rewriter.entitiesIn(kept)) {
      if (erasure.has(entity)) erased.subjects.push([row, digestOfEntity(entity)]);
    }
    return kept;
  });
  return { ...source, ...rewritten, reading: { ...source.reading, erased } };
}

/** The bytes hold lines that never became rows, and the cells show what a format escapes or packs end to end. */
function mentionsAny({ bytes }: BatchSource, table: Table, mentions: Mentions): boolean {
  if (mentions.isEmpty) return false;
  // The letter of a JSON escape, as in `\nid`, would join the word that follows it.
  const isIn = (text: string): boolean => mentions.areIn(text.includes("\\") ? text.replace(/\\[nrt]/g, " ") : text);
  if (isIn(new TextDecoder().decode(bytes))) return true;
  return table.names.some((name) => {
    const column = table.column(name);
    for (let row = 0; column && row < table.length; row++) if (isIn(column.text(row))) return true;
    return false;
  });
}

class RowRewriter {
  readonly #erasure: Erasure;
  readonly #source: string | undefined;
  readonly #names: readonly string[];
  readonly #entityKeys: Set<string>;
  readonly #keptKeys: Set<string>;

  constructor(table: Table, erasure: Erasure, source: string | undefined) {
    this.#erasure = erasure;
    this.#source = source;
    this.#names = table.names;
    const keysOf = (fields: string[]): string[] => fields.map((field) => foldName(table.column(field)?.name ?? field));
    this.#entityKeys = new Set(keysOf(erasure.entityFields).flatMap((key) => [key, key.split(".")[0]]));
    this.#keptKeys = new Set(keysOf(erasure.keptFields));
  }

  rewrite(record: Row, isOwn: boolean): Row {
    const { inIds, inOwnRows, anywhere } = this.#erasure;
    const mentions = isOwn ? inOwnRows : anywhere;
    let result = record;
    for (const [key, value] of Object.entries(record)) {
      let replaced = value;
      if (this.#entityKeys.has(foldName(key))) {
        replaced = (isOwn ? inIds : anywhere).replaceIn(value, (next) => this.#keepsOthers(result, key, next));
      } else if (!this.#keptKeys.has(foldName(key))) replaced = mentions.replaceIn(value);
      if (replaced !== value) result = { ...result, [key]: replaced };
    }
    return result;
  }

  entitiesIn(record: Row): string[] {
    const origin = { conventions: new Conventions(), place: () => ({}) };
    const table = new ObjectTable([record], origin, { untyped: true, names: this.#names });
    return this.#erasure
      .subjectsOf(table, this.#source)
      .flatMap(({ rows, entities }) => Array.from(rows, (_row, event) => textOfCell(entities, event)));
  }

  othersIn(record: Row): string[] {
    return this.entitiesIn(record).filter((entity) => !this.#erasure.has(entity));
  }

  /** The same text may be another entity's id, or part of it: merchant 7 beside card 7. */
  #keepsOthers(record: Row, key: string, value: Value): boolean {
    const remaining = new Set(this.entitiesIn({ ...record, [key]: value }));
    return this.othersIn(record).every((entity) => remaining.has(entity));
  }
}
