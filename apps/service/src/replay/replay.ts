import {
  type Model,
  type QueryAnswer,
  type QueryArgs,
  type QueryName,
  queryNamed,
  type Transition,
  type TransitionCount,
} from "@ebbline/engine/shard";
import type { LoadedModel } from "../model-file/load-model.ts";
import type { Remote } from "../shards/pool.ts";
import type { Listing, ReplayWorker } from "./replay-worker.ts";

/** `skipped` and `bad` count rows, and the others what was applied. */
export type Totals = Record<"events" | "entities" | "duplicates" | "skipped" | "bad", number>;

/** Files that have been replayed onto workers, ready for questions. */
export class Replay {
  readonly loaded: LoadedModel;
  readonly model: Model;
  /** Every event of the files, in their order, those after `atMs` included. */
  readonly batches: Uint8Array[];
  readonly atMs: number;
  /** False if neither an event nor `--at` gave a time. */
  readonly hasTime: boolean;
  readonly totals: Totals;
  readonly #counts: TransitionCount[];
  readonly #workers: Remote<ReplayWorker>[];

  constructor(
    workers: Remote<ReplayWorker>[],
    counts: TransitionCount[],
    facts: Pick<Replay, "loaded" | "batches" | "atMs" | "hasTime" | "totals">,
  ) {
    this.#workers = workers;
    this.#counts = counts;
    this.loaded = facts.loaded;
    this.model = facts.loaded.model;
    this.batches = facts.batches;
    this.atMs = facts.atMs;
    this.hasTime = facts.hasTime;
    this.totals = facts.totals;
  }

  /** Asks every worker at once, as of `atMs`. */
  async query<Name extends QueryName>(name: Name, args: QueryArgs<Name>): Promise<QueryAnswer<Name>> {
    const partials = await Promise.all(this.#workers.map((worker) => worker.partial(name, args)));
    return queryNamed(name).merge(partials, args);
  }

  countOf(name: string, kind: Transition["kind"]): number {
    const matching = this.#counts.filter((each) => each.name === name && each.kind === kind);
    return matching.reduce((total, { count }) => total + count, 0);
  }

  /** The text of a file that lists every entity or transition. The workers format it. */
  async *lines(listing: Listing): AsyncGenerator<string | Uint8Array> {
    if (listing === "entities") yield `${(await import("../present/entity-csv.ts")).entityCsvHeader(this.model)}\n`;
    await Promise.all(this.#workers.map((worker) => worker.beginListing(listing)));
    const { mergePages } = await import("./merge-pages.ts");
    yield* mergePages(this.#workers.map((worker) => worker.nextPage));
  }
}
