import type { ModelInput } from "@ebbline/engine";
import { DAY, HOUR, MINUTE, START_MS } from "../lifecycle/node.fixture.ts";
import type { Subject } from "./subjects.fixture.ts";

/** Uses every kind of state that is stored. */
export const MODEL = {
  input: { id: "id", attrs: ["tier"], features: ["food"], show: ["note"] },
  scores: { heat: { halfLife: "1h", groupBy: "tier" } },
  flags: {
    hot: { score: "heat", atLeast: 4, clearBelow: 1 },
    busy: { within: "1d", where: 'type == "meal"', count: 4 },
    varied: { within: "1d", where: 'type == "meal"', distinct: "food", count: 3 },
    snoozed: { is: "snooze" },
  },
  desires: {
    reachOut: {
      rise: { window: "12h" },
      bumps: [{ where: 'type == "bloating"', weight: 0.1 }],
      threshold: [0.6, 0.65],
      every: "30m",
      maxUnanswered: 1,
    },
  },
  outcomes: {
    bloating: { causes: { meal: { kernel: "lognormal", peak: "2h", within: "24h" } }, links: { "food:milk": 0.6 } },
  },
} satisfies ModelInput;

export const SEED = 7;
export const ENTITIES = ["ann", "bob", "zoë", "gone"];
export const OUTCOME = { outcome: "bloating", entity: "ann", atMs: START_MS + 2 * HOUR };
export const SAVED_AT_MS = START_MS + 3 * HOUR;

const meal = (entity: string, id: string, food: string, weight = 1) => ({
  entity,
  type: "meal",
  id,
  food,
  weight,
});

/** What a data directory holds in its snapshot. */
export async function beginning(subject: Subject) {
  await subject.add([{ ...meal("ann", "a1", "milk", 8), tier: "gold", note: "latte" }, meal("bob", "b1", "beans", 2)]);
  await subject.moveTo(START_MS + HOUR);
  await subject.add([meal("ann", "a2", "oats"), meal("zoë", "z1", "tea", 5), meal("gone", "g1", "tea", 6)]);
  await subject.moveTo(OUTCOME.atMs);
  await subject.add([{ entity: "ann", type: "bloating", id: "a3", weight: 0 }]);
  await subject.confirmBestCause();
  await subject.setAttrs("bob", { snooze: true }, DAY);
}

/** What it holds only in its journal. */
export async function middle(subject: Subject) {
  await subject.moveTo(SAVED_AT_MS - 30 * MINUTE);
  await subject.add([meal("bob", "b2", "rice", 16)]);
  await subject.retract("b2");
  await subject.delete("gone");
  await subject.moveTo(SAVED_AT_MS);
  await subject.add([meal("ann", "a4", "oats")]);
}

/** What happens after it is opened again. Each step leans on state that no answer shows. */
export async function sequel(subject: Subject) {
  await subject.add([meal("ann", "a2", "oats")]);
  await subject.moveTo(SAVED_AT_MS + MINUTE);
  await subject.add([meal("ann", "a5", "milk")]);
  await subject.moveTo(SAVED_AT_MS + 2 * MINUTE);
  await subject.add([meal("ann", "a6", "pear")]);
  await subject.retract("z1");
  await subject.confirmBestCause();
  await subject.compact?.();
  // In short steps while the desire is due, since a service takes a leap for downtime.
  for (let minutes = 3; minutes <= 150; minutes++) await subject.moveTo(SAVED_AT_MS + minutes * MINUTE);
  await subject.moveTo(SAVED_AT_MS + 30 * HOUR);
}
