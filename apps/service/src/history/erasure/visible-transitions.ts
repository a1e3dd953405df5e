import { setImmediate } from "node:timers/promises";
import type { DurableCursor, LoggedTransition, TransitionPage } from "../../service.ts";
import type { Storage } from "../../storage/storage.ts";
import type { Annals } from "../annals.ts";
import type { HistoryContext } from "../context.ts";
import { fateOf } from "./fate.ts";

/** How long after an erasure its `cleared` can still be read, once a compaction has taken it out of the files. */
const FAREWELL_MS = 24 * 3_600_000;

const numberOf = ({ cursor }: LoggedTransition): number => Number(cursor);
const untilMsOf = ({ transition }: LoggedTransition): number => Date.parse(transition.time) + FAREWELL_MS;

/** The transition log as readers see it: without what has been erased, from the moment that it was. */
export class VisibleTransitions {
  readonly #tell: (farewells: LoggedTransition[]) => Promise<unknown>;
  readonly #storage: Storage;
  readonly #annals: Annals;
  /** A webhook that is behind still has to hear of these, so they outlive the files in memory. */
  readonly #farewells: Map<string, LoggedTransition>;

  constructor({ storage, annals, everywhere }: Pick<HistoryContext, "storage" | "annals" | "everywhere">) {
    this.#storage = storage;
    this.#annals = annals;
    this.#farewells = storage.outbox.farewells;
    this.#tell = everywhere("farewells", (farewells: LoggedTransition[]) => this.#remember(farewells));
  }

  /** Call it before they leave the log. */
  async keep(farewells: LoggedTransition[]): Promise<void> {
    await Promise.all([this.#tell(farewells), this.#storage.outbox.keep(farewells, untilMsOf)]);
  }

  claim(name: string, secret?: string): Promise<DurableCursor> {
    const { cursors, transitions, outbox } = this.#storage;
    if (secret !== undefined) this.#remember(outbox.admit(name, secret));
    return cursors.claim(name, transitions.latestCursor(0));
  }

  async page(after: string | undefined, limit: number): Promise<TransitionPage> {
    await this.#storage.outbox.recalled;
    if (this.#annals.erased.size === 0 && this.#farewells.size === 0)
      return this.#storage.transitions.page(after, limit);
    return this.#filteredPage(after, limit);
  }

  async expire(nowMs: number): Promise<void> {
    for (const [cursor, farewell] of this.#farewells) if (untilMsOf(farewell) <= nowMs) this.#farewells.delete(cursor);
    await this.#storage.outbox.expire(nowMs);
  }

  #remember(farewells: LoggedTransition[]): void {
    for (const farewell of farewells) this.#farewells.set(farewell.cursor, farewell);
  }

  async #filteredPage(after: string | undefined, limit: number): Promise<TransitionPage> {
    for (let from = after; ; await setImmediate()) {
      const { entries, next } = await this.#storage.transitions.page(from, limit);
      const isInPage = (entry: LoggedTransition): boolean =>
        numberOf(entry) > Number(from ?? 0) && numberOf(entry) <= Number(next);
      const shown = [
        ...entries.filter((entry) => !this.#farewells.has(entry.cursor) && !this.#isErased(entry)),
        ...[...this.#farewells.values()].filter(isInPage),
      ].sort((a, b) => numberOf(a) - numberOf(b));
      if (shown.length > limit) return { entries: shown.slice(0, limit), next: shown[limit - 1].cursor };
      if (shown.length > 0 || entries.length === 0) return { entries: shown, next };
      from = next;
    }
  }

  #isErased({ transition, commandSequence }: LoggedTransition): boolean {
    const erasedAt = this.#annals.erased.get(transition.entity)?.sequences;
    return fateOf(erasedAt, commandSequence, () => transition.kind) === "goes";
  }
}
