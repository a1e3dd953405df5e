import type { Difference } from "@ebbline/engine/shard";
import type { ModelEntry } from "../../history/entries.ts";
import { Successors, type SuccessorsContext } from "../../history/model-change/successors.ts";
import type { Peers } from "./peers.ts";

type Everywhere<Name extends keyof Successors> = (
  ...args: Parameters<Successors[Name]>
) => Promise<Awaited<ReturnType<Successors[Name]>>[]>;

/** A change of model is built by every machine for its own slots. */
export class ClusterSuccessors extends Successors {
  readonly #prepare: Everywhere<"prepare">;
  readonly #preview: Everywhere<"preview">;
  readonly #differences: Everywhere<"differences">;
  readonly #drop: Everywhere<"drop">;

  constructor(context: SuccessorsContext, peers: Peers) {
    super(context);
    this.#prepare = peers.everywhere("prepare", (entry: ModelEntry, through: number) => super.prepare(entry, through));
    this.#preview = peers.everywhere("preview", (after: number) => super.preview(after));
    this.#differences = peers.everywhere("differences", (sequence: number) => super.differences(sequence));
    this.#drop = peers.everywhere("drop", () => super.drop());
  }

  override async prepare(entry: ModelEntry, through: number): Promise<number> {
    return Math.max(...(await this.#prepare(entry, through)));
  }

  override async preview(after: number): Promise<Difference[]> {
    return (await this.#preview(after)).flat();
  }

  override async differences(sequence: number): Promise<Difference[]> {
    return (await this.#differences(sequence)).flat();
  }

  override async drop(): Promise<void> {
    await this.#drop();
  }
}
