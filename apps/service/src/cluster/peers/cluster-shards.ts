import { hash } from "node:crypto";
import { queryNamed, type SlotRange } from "@ebbline/engine/shard";
import type { Annals, Epoch } from "../../history/annals.ts";
import type { GroupResult, Question } from "../../shards/live-host.ts";
import type { ShardContext } from "../../shards/live-shard.ts";
import { ShardSet } from "../../shards/shard-set.ts";
import type { SharedGroup } from "../../shards/shared-group.ts";
import { TurnBatch } from "../../shards/turn-batch.ts";
import { unavailable } from "../lifetime.ts";
import { BrokerDraft, type StoredPart } from "../storage/broker-snapshots.ts";
import type { Vault } from "../storage/vault.ts";
import type { Peers, Remote } from "./peers.ts";
import type { Results } from "./results.ts";

export interface ClusterContext {
  peers: Peers;
  results: Results;
  vault: Vault;
  annals: Annals;
  /** Throws unless this machine may answer for its slots. */
  checkLease(): void;
  /** Resolves once this machine has finished a command. */
  caughtUp(sequence: number): Promise<void>;
  sentSequence(): number;
}

interface Copied {
  parts: StoredPart[];
  through: number;
}

const stamps = new WeakMap<Epoch, string>();

function stampOf(epoch: Epoch): string {
  if (!stamps.has(epoch)) stamps.set(epoch, hash("sha256", JSON.stringify(epoch.model.checked), "base64"));
  return stamps.get(epoch) as string;
}

/** This machine's shards, standing for all the cluster's. */
export class ClusterShards extends ShardSet {
  readonly #cluster: ClusterContext;
  readonly #partials: Remote<(question: Question, model: string) => Promise<unknown[]>>;
  readonly #copy: Remote<(folder: string, stepBytes: number, from: number) => Promise<Copied>>;
  /** By member. */
  readonly #entities: TurnBatch<string, string | null>[];

  constructor(context: ShardContext, ranges: SlotRange[], sequence: number, cluster: ClusterContext) {
    super(context, ranges, sequence);
    const { peers, checkLease } = cluster;
    this.#cluster = cluster;
    this.#partials = peers.define("partials", async (question: Question, model: string) => {
      checkLease();
      this.#checkModel(model);
      const partials = await super.partials(question);
      this.#checkModel(model);
      return partials;
    });
    this.#copy = peers.define("copy", this.#copyOwn.bind(this));
    const entities = peers.define("entities", (ids: string[]) => {
      checkLease();
      return Promise.all(ids.map((id) => super.entityAsJson(id)));
    });
    this.#entities = peers.all.map((member) => new TurnBatch((ids) => entities(member, ids)));
  }

  override async apply(group: SharedGroup): Promise<Pick<GroupResult, "applied">[]> {
    const own = (await super.apply(group)).flatMap(({ applied }) => applied);
    const everyone = await this.#cluster.results.exchange(group.firstSequence + group.ends.length - 1, own);
    return everyone.map((applied) => ({ applied }));
  }

  /** If any member cannot answer, neither can this. */
  override async partials(question: Question): Promise<unknown[]> {
    const { peers } = this.#cluster;
    const owners = new Set(
      queryNamed(question.name)
        .entities?.(question.args)
        ?.map((id) => peers.ownerOf(id)),
    );
    const members = peers.all.filter((member) => owners.size === 0 || owners.has(member));
    const model = stampOf(this.#cluster.annals.epoch);
    return (await Promise.all(members.map((member) => this.#partials(member, question, model)))).flat();
  }

  override entityAsJson(entity: string): Promise<string | null> {
    const { peers } = this.#cluster;
    const owner = peers.ownerOf(entity);
    return owner === peers.self ? super.entityAsJson(entity) : this.#entities[owner].add(entity);
  }

  /** Each member stores its own slots, so the state never passes through the one that takes the snapshot. */
  override async copySlots(draft: BrokerDraft, stepBytes: number, from: number): Promise<number> {
    const { all } = this.#cluster.peers;
    const copies = await Promise.all(all.map((member) => this.#copy(member, draft.folder, stepBytes, from)));
    draft.parts.push(...copies.flatMap(({ parts }) => parts));
    return Math.max(...copies.map(({ through }) => through));
  }

  /** Machines switch to a new model moments apart, and no answer may mix the two. */
  #checkModel(stamp: string): void {
    if (stampOf(this.#cluster.annals.epoch) !== stamp) throw unavailable("The model is changing.");
  }

  async #copyOwn(folder: string, stepBytes: number, from: number): Promise<Copied> {
    const { vault, caughtUp, sentSequence } = this.#cluster;
    const draft = new BrokerDraft(vault, folder);
    await caughtUp(from);
    await super.copySlots(draft, stepBytes, from);
    return { parts: draft.parts, through: sentSequence() };
  }
}
