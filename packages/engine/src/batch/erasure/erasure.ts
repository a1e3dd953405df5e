import { fieldsOf } from "../../expressions/term.ts";
import type { Model } from "../../model/model.ts";
import type { Table } from "../../table/table.ts";
import { textOfCell } from "../cells.ts";
import type { Subjects } from "../draft.ts";
import { hashBytes } from "../hash.ts";
import { BadRows } from "../mapping/bad-rows.ts";
import { BoundInput } from "../mapping/bound-input.ts";
import { hashEntities, mapSubjects } from "../mapping/map-subjects.ts";
import { RowReader } from "../mapping/row-reader.ts";
import { Measures } from "../measures.ts";
import { Mentions } from "./mentions.ts";
import { newErasedToken } from "./token.ts";

/** In any field but an id's, this is far likelier to be an amount than the entity. */
const SMALL_NUMBER = /^-?\d{1,8}(\.\d+)?$/;
/** Text that nobody writes by chance, unlike `gold` or `admin`. */
const DISTINCTIVE = /^(?=.{6})(?=.*[\d@_-])|^.{16}/su;

export type HashedSubjects = Subjects & { hashes: Int32Array };

/**
 * The entities to erase, and the one token that stands for each in every row. Use one `Erasure` for all of the batches
 * that hold them.
 */
export class Erasure {
  /** For the fields that entities are read from. */
  readonly inIds: Mentions;
  /** For the other fields of a row that is about an erased entity. */
  readonly inOwnRows: Mentions;
  /** For everything else, where only an id that cannot be a coincidence is replaced. */
  readonly anywhere: Mentions;
  /** The columns that entities are read from, and those that say when an event was, what it was and which it is. */
  readonly entityFields: string[];
  readonly keptFields: string[];
  readonly #entities: Set<string>;
  readonly #hashes = new Set<number>();
  readonly #inputs: BoundInput[];

  constructor(entities: Iterable<string>, model: Model) {
    this.#entities = new Set(entities);
    const measures = new Measures(model);
    // A row that `where` leaves out is still about its entity, and another model could take it in.
    this.#inputs = model.inputs.map((mapping) => new BoundInput({ ...mapping, where: undefined }, measures, false));
    this.entityFields = this.#inputs.flatMap(({ entity }) => fieldsOf(entity.term));
    this.keptFields = this.#inputs
      .flatMap(({ time, type, id }) => [...time, type, ...(id ? [id] : [])])
      .flatMap(({ term }) => fieldsOf(term));

    const tokens: [string, string][] = [];
    for (const entity of this.#entities) {
      const bytes = new TextEncoder().encode(entity);
      this.#hashes.add(hashBytes(bytes, 0, bytes.length));
      const prefix = this.#inputs.find((input) => input.prefix && entity.startsWith(input.prefix))?.prefix ?? "";
      if (entity !== prefix) tokens.push([entity.slice(prefix.length), newErasedToken()]);
    }
    const words = tokens.filter(([id]) => !SMALL_NUMBER.test(id));
    this.inIds = new Mentions(tokens);
    this.inOwnRows = new Mentions(words);
    this.anywhere = new Mentions(words.filter(([id]) => DISTINCTIVE.test(id)));
  }

  has(entity: string): boolean {
    return this.#entities.has(entity);
  }

  covers({ hashes, entities }: HashedSubjects, event: number): boolean {
    return this.#hashes.has(hashes[event]) && this.has(textOfCell(entities, event));
  }

  /** The entities that a table's rows are about, whether or not they make events. */
  subjectsOf(table: Table, source: string | undefined): HashedSubjects[] {
    const accepting = this.#inputs.filter((input) => input.accepts(source));
    return (accepting.length > 0 ? accepting : this.#inputs).map((input) => {
      const reader = new RowReader(table, input.mapping, new BadRows(table, true), new Set());
      const subjects = mapSubjects(input, reader);
      return { ...subjects, hashes: hashEntities(subjects, input.entity, reader) };
    });
  }
}
