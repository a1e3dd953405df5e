import type { Company } from "../protocol.ts";
import { type Asking, round } from "./rounds.ts";
import type { Selection } from "./select.ts";
import { FALSE_DISCOVERY_RATE, FEWEST_SUCCESSES } from "./settings.ts";
import { pValue } from "./significance.ts";

interface Trials {
  exposures: number;
  expected: number;
  successes: number;
}

/** A feature that the regression dropped, but that cannot be cleared because of the significant link it comes with. */
export interface Companion {
  link: number;
  of: number;
  /** A twin comes with the other so often that either may be the cause. A partner is needed for the other to act. */
  role: "twin" | "partner";
  /** The share of the other's successes that it was there for. */
  share: number;
}

/**
 * A sum of rates gives all credit to one of two features that come together. This round finds the other, and also
 * takes `significant` from the links that rest on too few exposures.
 */
export function* findCompanions(selections: Selection[]): Asking<Companion[][]> {
  const outcomes = selections.map(({ regression, significant }) => ({
    rates: regression.rates,
    links: [...significant],
  }));
  const replies = yield* round("accompany", { outcomes });
  return selections.map((selection, at) => companionsOf(selection, addCompany(replies.flatMap((reply) => reply[at]))));
}

function companionsOf({ regression, significant }: Selection, company: Map<number, Map<number, Trials>>): Companion[] {
  const { features, outcome } = regression.plan;
  const { exposures } = regression;
  const found = new Map<number, Companion>();
  const links = [...significant];
  for (const of of links) {
    const byOther = company.get(of);
    const all = byOther?.get(of);
    if (!byOther || !all || Math.round(all.successes) < FEWEST_SUCCESSES) {
      significant.delete(of);
      continue;
    }
    if (features[of] === outcome) continue;
    for (const [link, together] of [...byOther].sort(([one], [other]) => one - other)) {
      if (significant.has(link) || found.has(link) || features[link] === outcome || exposures[link] === 0) continue;
      const share = together.successes / all.successes;
      if (areTwins(all, together, regression.events(link))) found.set(link, { link, of, role: "twin", share });
      else if (isPartner(all, together, byOther.size * links.length))
        found.set(link, { link, of, role: "partner", share });
    }
  }
  return [...found.values()];
}

/** The times that they came apart would not have brought enough outcomes to tell which of them acts. */
function areTwins(all: Trials, together: Trials, others: number): boolean {
  const apart = Math.abs(all.exposures - together.exposures) + Math.abs(others - together.exposures);
  return apart < together.exposures && (apart * all.successes) / all.exposures < FEWEST_SUCCESSES;
}

/**
 * Most of the link's successes come in this company, and it acts at least twice as often in it as out of it, by a
 * G-test with Bonferroni's correction.
 */
function isPartner(all: Trials, together: Trials, tests: number): boolean {
  const alone = { expected: all.expected - together.expected, successes: all.successes - together.successes };
  const needs = together.successes > alone.successes && Math.round(together.successes) >= FEWEST_SUCCESSES;
  const doubles = together.successes * alone.expected > 2 * alone.successes * together.expected;
  const statistic = 2 * (logLikelihood(together) + logLikelihood(alone) - logLikelihood(all));
  return needs && doubles && pValue(statistic) <= FALSE_DISCOVERY_RATE / tests;
}

function logLikelihood({ expected, successes }: Omit<Trials, "exposures">): number {
  return successes > 0 ? successes * Math.log(successes / expected) : 0;
}

function addCompany(company: Company[]): Map<number, Map<number, Trials>> {
  const totals = new Map<number, Map<number, Trials>>();
  for (const [link, other, exposures, expected, successes] of company) {
    const byOther = totals.get(link) ?? new Map<number, Trials>();
    const total = byOther.get(other) ?? { exposures: 0, expected: 0, successes: 0 };
    total.exposures += exposures;
    total.expected += expected;
    total.successes += successes;
    totals.set(link, byOther.set(other, total));
  }
  return totals;
}
