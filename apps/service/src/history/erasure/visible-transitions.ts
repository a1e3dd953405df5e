import { setImmediate } from "node:timers/promises";
import type { LoggedTransition, TransitionPage } from "../../service.ts";
import type { TransitionStore } from "../../storage/storage.ts";
import type { Annals } from "../annals.ts";
import type { HistoryContext } from "../context.ts";
import { fateOf } from "./fate.ts";

/** How long after an erasure its `cleared` can still be read, once a compaction has taken it out of the files. */
const FAREWELL_MS = 24 * 3_600_000;

const numberOf = ({ cursor }: LoggedTransition): number => Number(cursor);

/** The transition log as readers see it: without what has been erased, from the moment that it was. */
export class VisibleTransitions {
  readonly keep: (farewells: LoggedTransition[]) => Promise<unknown>;
  readonly #store: TransitionStore;
  readonly #annals: Annals;
  /** A webhook that is behind still has to hear of these, so they outlive the files in memory. */
  readonly #farewells = new Map<string, LoggedTransition>();

  constructor({ storage, annals, everywhere }: Pick<HistoryContext, "storage" | "annals" | "everywhere">) {
    this.#store = storage.transitions;
    this.#annals = annals;
    this.keep = everywhere("farewells", (farewells: LoggedTransition[]) => {
      for (const farewell of farewells) this.#farewells.set(farewell.cursor, farewell);
    });
  }

  page(after: string | undefined, limit: number): Promise<TransitionPage> {
    if (this.#annals.erased.size === 0 && this.#farewells.size === 0) return this.#store.page(after, limit);
    return this.#filteredPage(after, limit);
  }

  expire(nowMs: number): void {
    for (const [cursor, { transition }] of this.#farewells) {
      if (Date.parse(transition.time) + FAREWELL_MS <= nowMs) this.#farewells.delete(cursor);
    }
  }

  async #filteredPage(after: string | undefined, limit: number): Promise<TransitionPage> {
    for (let from = after; ; await setImmediate()) {
      const { entries, next } = await this.#store.page(from, limit);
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
