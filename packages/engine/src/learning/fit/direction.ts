import type { OutcomePlan } from "../protocol.ts";
import type { Allowed } from "./lag-histogram.ts";
import type { Selection } from "./select.ts";

const SWEEPS = 300;
/** A faint pull towards level 0, which gives the levels one solution. */
const ANCHOR = 1e-3;
const LEVEL_TOLERANCE = 1e-6;

/**
 * Which of two types that may each cause the other is upstream. Two events of one instant would explain each other
 * perfectly, so until `settle` they count for nothing, and only lags give evidence.
 */
export class Direction {
  readonly #causesOf: Map<string, Set<string>>;
  /** For each type, the types that it was found to precede, and to follow. */
  readonly #effects = new Map<string, Set<string>>();
  readonly #sources = new Map<string, Set<string>>();
  #levels?: Map<string, number>;

  constructor(plans: OutcomePlan[]) {
    this.#causesOf = new Map(plans.map(({ outcome, causes }) => [outcome, new Set(causes.map(({ type }) => type))]));
  }

  /** Whether any two types may each cause the other. */
  get isOpen(): boolean {
    return [...this.#causesOf].some(([outcome, causes]) => [...causes].some((cause) => this.#isMutual(cause, outcome)));
  }

  /** With `chains`, links run only downstream. Without, loops are allowed, and direction decides only the ties. */
  allowed(cause: string, outcome: string, chains: boolean): Allowed {
    if (cause === outcome) return "earlier";
    if (!this.#isMutual(cause, outcome)) return "all";
    if (!this.#levels) return "earlier";
    const drop = (this.#levels.get(cause) ?? 0) - (this.#levels.get(outcome) ?? 0);
    if (Math.abs(drop) < LEVEL_TOLERANCE) return "earlier";
    if (chains) return drop > 0 ? "all" : "none";
    return drop > 0 && this.#effects.get(cause)?.has(outcome) ? "all" : "earlier";
  }

  /**
   * Places the types so that each link found comes as near as it can to falling one level, in least squares. A pair
   * that points both ways, or neither, is then decided by how each of the two stands to all the others.
   */
  settle(selections: Selection[]): void {
    for (const { regression, significant } of selections) {
      const { outcome } = regression.plan;
      for (const { cause } of [...significant].flatMap((link) => regression.histogramsOf(link))) {
        if (cause.type === outcome) continue;
        this.#effects.set(cause.type, (this.#effects.get(cause.type) ?? new Set<string>()).add(outcome));
        this.#sources.set(outcome, (this.#sources.get(outcome) ?? new Set<string>()).add(cause.type));
      }
    }
    const levels = new Map([...this.#effects.keys(), ...this.#sources.keys()].map((type) => [type, 0]));
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const type of levels.keys()) {
        let pull = 0;
        let links = ANCHOR;
        for (const [neighbours, step] of [[this.#effects, 1] as const, [this.#sources, -1] as const]) {
          for (const other of neighbours.get(type) ?? []) {
            pull += (levels.get(other) ?? 0) + step;
            links++;
          }
        }
        levels.set(type, pull / links);
      }
    }
    this.#levels = levels;
  }

  #isMutual(cause: string, outcome: string): boolean {
    return cause !== outcome && this.#causesOf.get(cause)?.has(outcome) === true;
  }
}
