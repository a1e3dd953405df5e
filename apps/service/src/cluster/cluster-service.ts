import { setTimeout as sleep } from "node:timers/promises";
import type { ContributorArgs, ContributorPage, Curve, CurveArgs } from "@ebbline/engine/shard";
import pDefer from "p-defer";
import type { Node } from "../lifecycle/node.ts";
import type * as api from "../service.ts";
import { ServiceError } from "../service-error.ts";
import { isUnavailable, type Lifetime, unavailable } from "./lifetime.ts";
import type { Member, Use } from "./member.ts";
import type { Machine } from "./open-member-node.ts";
import { Succession } from "./succession.ts";

/** How long a call waits for every slot to have an owner. */
const MOST_WAIT_MS = 5_000;
const WAIT_STEP_MS = 25;
/** How long a node that is stopping waits for the others to take over. */
const MOST_HANDOVER_MS = 4_000;
const BETWEEN_TERMS = "The cluster is moving slots between its nodes.";

/** The service on several machines. It passes each call to the node of the present term, and bridges the gaps between. */
export class ClusterService implements api.Service {
  readonly failed: Promise<Error>;
  /** Resolves once it first takes calls. */
  readonly started: Promise<void>;
  readonly #life: Lifetime;
  readonly #machine: Machine;
  readonly #succession: Succession;
  /** The totals of earlier terms. */
  readonly #totals = new Map<keyof api.ServiceMetrics, number>();
  #closing?: Promise<void>;

  constructor(life: Lifetime, machine: Machine) {
    const started = pDefer<void>();
    this.#life = life;
    this.#machine = machine;
    this.#succession = new Succession(life, machine, (_, previous) => {
      if (previous) this.#carryTotals(previous.metrics());
      started.resolve();
    });
    // Its first term may be over as soon as it has loaded.
    this.started = life.race(started.promise).then(() => this.#outlast(undefined, () => this.#read(async () => {})));
    this.failed = life.ended.then((reason) => (this.#closing ? new Promise<never>(() => {}) : reason));
  }

  readModel(): Promise<api.ServedModel> {
    return this.#read(({ node }) => node.readModel());
  }

  nowMs(): number {
    return this.#node.nowMs();
  }

  ingest(request: api.IngestRequest): Promise<api.IngestResult> {
    const isRepeatable = request.idempotencyKey !== undefined;
    // A second attempt needs the body again.
    const givesBody = request.givesBody && !isRepeatable;
    return this.#write(({ node }) => node.ingest({ ...request, givesBody }), isRepeatable);
  }

  command(change: api.Change, idempotencyKey?: string): Promise<{ found: number }> {
    return this.#write(({ node }) => node.command(change, idempotencyKey), idempotencyKey !== undefined);
  }

  importProgress(id: string): Promise<api.ImportProgress> {
    return this.#readCaughtUp(({ node }) => node.importProgress(id));
  }

  query<Name extends api.QueryName>(name: Name, args: api.QueryArgs<Name>): Promise<api.QueryAnswer<Name>> {
    return this.#read(({ node }) => node.query(name, args));
  }

  entityAsJson(entity: string): Promise<string | null> {
    return this.#read(({ node }) => node.entityAsJson(entity));
  }

  contributors(args: ContributorArgs): Promise<ContributorPage | null> {
    return this.#read(({ keeper }) => keeper.contributors(args));
  }

  curve(args: CurveArgs): Promise<Curve | null> {
    return this.#read(({ keeper }) => keeper.curve(args));
  }

  compact(): Promise<api.Compacted> {
    return this.#attempt("write", true, (member) => member.write(({ keeper }) => keeper.compact()));
  }

  setModel(model: api.ServedModel, options?: { dryRun?: boolean }): Promise<api.ModelChange> {
    return this.#write(({ keeper }) => keeper.setModel(model, options), false);
  }

  transitions(page: { after?: string; limit: number }): Promise<api.TransitionPage> {
    const read = (): Promise<api.TransitionPage> => this.#readCaughtUp(({ node }) => node.transitions(page));
    // A node learns that another has dropped the oldest only when it looks for them.
    return page.after === undefined
      ? read().catch((error) => (isExpired(error) ? read() : Promise.reject(error)))
      : read();
  }

  latestCursor(back?: number): Promise<string> {
    return this.#readCaughtUp(({ node }) => node.latestCursor(back));
  }

  async waitForTransitions(after: string, signal: AbortSignal): Promise<void> {
    await this.#outlast(signal, () => this.#readCaughtUp(({ node }) => node.waitForTransitions(after, signal)));
  }

  async claimCursor(name: string, secret?: string): Promise<api.DurableCursor> {
    const claim = (): Promise<api.DurableCursor> => this.#readCaughtUp(({ node }) => node.claimCursor(name, secret));
    return (await this.#outlast(undefined, claim)) as api.DurableCursor;
  }

  readiness(): api.Readiness {
    const reason = this.#ended()?.message ?? this.#obstacle("write");
    return reason === undefined ? this.#node.readiness() : { ready: false, reason };
  }

  /** Of this machine alone. */
  metrics(): api.ServiceMetrics {
    const metrics = this.#node.metrics();
    for (const [name, total] of this.#totals) metrics[name] += total;
    return metrics;
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    const { leases, broker } = this.#machine;
    leases.leave();
    await Promise.race([this.#succession.done, this.#life.sleep(MOST_HANDOVER_MS).catch(() => {})]);
    this.#life.end(unavailable("The service is stopping."));
    await this.#succession.done;
    await broker.close();
  }

  get #node(): Node {
    return this.#succession.node as Node;
  }

  #ended(): ServiceError | undefined {
    if (this.#closing) return unavailable("The service is stopping.");
    const cause: Error | undefined = this.#life.signal.reason;
    return cause && unavailable(`The service has failed: ${cause.message}`, cause);
  }

  #obstacle(kind: "read" | "write"): string | undefined {
    return this.#succession.member ? this.#succession.member.obstacle(kind) : BETWEEN_TERMS;
  }

  #read<Result>(use: Use<Result>): Promise<Result> {
    return this.#attempt("read", true, (member) => member.read(use));
  }

  /** A write through another machine may have been answered before its transitions and receipts are noted here. */
  #readCaughtUp<Result>(use: Use<Result>): Promise<Result> {
    return this.#read((opened) => opened.node.caughtUp().then(() => use(opened)));
  }

  #write<Result>(use: Use<Result>, isRepeatable: boolean): Promise<Result> {
    return this.#attempt("write", isRepeatable, (member) =>
      member.write(use).catch((error) => {
        if (!isUnavailable(error)) throw error;
        const message = `${error.message} This write may have been stored. It is safe to retry with an Idempotency-Key.`;
        throw unavailable(message, error);
      }),
    );
  }

  async #attempt<Result>(
    kind: "read" | "write",
    isRepeatable: boolean,
    use: (member: Member) => Promise<Result>,
  ): Promise<Result> {
    let failure: unknown;
    for (const untilMs = performance.now() + MOST_WAIT_MS; ; await sleep(WAIT_STEP_MS)) {
      const obstacle = this.#ended()?.message ?? this.#obstacle(kind);
      try {
        if (obstacle === undefined) return await use(this.#succession.member as Member);
      } catch (error) {
        if (!isRepeatable || !isUnavailable(error)) throw error;
        failure = error;
      }
      if (this.#ended() || performance.now() >= untilMs) {
        throw failure ?? unavailable(`${obstacle} ${kind === "write" ? "Nothing was stored. " : ""}Retry shortly.`);
      }
    }
  }

  /** Keeps up a wait however many terms and outages it takes. */
  async #outlast<Result>(signal: AbortSignal | undefined, wait: () => Promise<Result>): Promise<Result | undefined> {
    while (!signal?.aborted) {
      try {
        return await wait();
      } catch (error) {
        if (!isUnavailable(error) || this.#ended()) throw error;
      }
    }
    return undefined;
  }

  #carryTotals(metrics: api.ServiceMetrics): void {
    for (const name of Object.keys(metrics) as (keyof api.ServiceMetrics)[]) {
      if (name.endsWith("Total") && name !== "transitionsTotal") {
        this.#totals.set(name, (this.#totals.get(name) ?? 0) + metrics[name]);
      }
    }
  }
}

function isExpired(error: unknown): boolean {
  return error instanceof ServiceError && error.code === "cursor_expired";
}
