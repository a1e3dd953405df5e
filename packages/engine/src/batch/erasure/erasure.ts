import type { FittedOutcome } from "../../attribution/commands.ts";
import { fieldsOf } from "../../expressions/term.ts";
import type { InputMapping, Model, Value } from "../../model/model.ts";
import { foldName } from "../../table/names.ts";
import type { Table } from "../../table/table.ts";
import { textOfCell } from "../cells.ts";
import type { Subjects } from "../draft.ts";
import { hashOfEntity } from "../hash.ts";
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

export interface ErasureOptions {
  /** Those of earlier models, which may have read entities from other fields. */
  formerInputs?: InputMapping[];
  /** By entity, so that several erasures agree. Unset: new ones. */
  tokens?: ReadonlyMap<string, string>;
}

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
  /** Whether stored events may be other than those that their rows make now. */
  readonly spansModels: boolean;
  readonly #entityKeys: Set<string>;
  readonly #entities: Set<string>;
  readonly #hashes = new Set<number>();
  readonly #inputs: BoundInput[];

  constructor(entities: Iterable<string>, model: Model, options: ErasureOptions = {}) {
    const { formerInputs = [] } = options;
    const inputs = [...model.inputs, ...formerInputs];
    this.spansModels = formerInputs.length > 0;
    this.#entities = new Set(entities);
    const measures = new Measures({ ...model, inputs });
    // A row that `where` leaves out is still about its entity, and another model could take it in.
    this.#inputs = inputs.map((mapping) => new BoundInput({ ...mapping, where: undefined }, measures, false));
    this.entityFields = this.#inputs.flatMap(({ entity }) => fieldsOf(entity.term));
    this.#entityKeys = new Set(this.entityFields.map(foldName));
    this.keptFields = this.#inputs
      .flatMap(({ time, type, id }) => [...time, type, ...(id ? [id] : [])])
      .flatMap(({ term }) => fieldsOf(term));

    const tokens: [string, string][] = [];
    for (const entity of this.#entities) {
      this.#hashes.add(hashOfEntity(entity));
      const id = this.#idOf(entity);
      if (id !== "") tokens.push([id, options.tokens?.get(entity) ?? newErasedToken()]);
    }
    const words = tokens.filter(([id]) => !SMALL_NUMBER.test(id));
    this.inIds = new Mentions(tokens);
    this.inOwnRows = new Mentions(words);
    this.anywhere = new Mentions(words.filter(([id]) => DISTINCTIVE.test(id)));
  }

  has(entity: string): boolean {
    return this.#entities.has(entity);
  }

  /** Leaves an entity alone from now on: what comes after its erasure is a new entity's. */
  spare(entity: string): void {
    if (!this.#entities.delete(entity)) return;
    for (const mentions of [this.inIds, this.inOwnRows, this.anywhere]) mentions.drop(this.#idOf(entity));
  }

  /** A value that is kept apart from its row, without the erased ids. Fields within it are judged by their own names. */
  inField<Shape>(name: string | undefined, value: Shape): Shape {
    if (name !== undefined && this.#entityKeys.has(foldName(name))) {
      return this.inOwnRows.replaceIn(value as Value) as Shape;
    }
    if (Array.isArray(value)) return value.map((item) => this.inField(undefined, item)) as Shape;
    if (value === undefined) return value;
    if (typeof value !== "object" || value === null) return this.anywhere.replaceIn(value as Value) as Shape;
    const entries = Object.entries(value).map(([key, item]) => [this.anywhere.replaceIn(key), this.inField(key, item)]);
    return Object.fromEntries(entries);
  }

  /** The same for a feature, which is `field:value` or a bare value. */
  inFeature(feature: string): string {
    const colon = feature.indexOf(":");
    if (colon < 0) return this.inField(undefined, feature);
    return `${feature.slice(0, colon)}:${this.inField(feature.slice(0, colon), feature.slice(colon + 1))}`;
  }

  inCause<Cause extends { features: string[] }>(cause: Cause): Cause {
    return { ...cause, features: cause.features.map((feature) => this.inFeature(feature)) };
  }

  inFitted(outcomes: FittedOutcome[]): FittedOutcome[] {
    return outcomes.map((outcome) => ({
      ...outcome,
      links: outcome.links.map((link) => this.inField(undefined, { ...link, feature: this.inFeature(link.feature) })),
    }));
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

  /** As rows spell it: without its kind. */
  #idOf(entity: string): string {
    const prefix = this.#inputs.find((input) => input.prefix && entity.startsWith(input.prefix))?.prefix ?? "";
    return entity.slice(prefix.length);
  }
}
