import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeEach, expect, test } from "vitest";
import { accuracyOf, learnAlarms } from "./alarms.ts";
import { learnMachines } from "./machines.ts";

const DATA = fileURLToPath(new URL("../../../../shared/data", import.meta.url));

beforeEach(({ skip }) => skip(!existsSync(DATA), "the public data is not in ../shared/data"));

test.each([
  ["alarms-18v", 0.6],
  ["alarms-24v", 0.5],
])("the edges of %s reach an F1 of %d", (name, f1) => {
  const set = join(DATA, name);
  expect(accuracyOf(set, learnAlarms(set, 2).edges).f1).toBeGreaterThanOrEqual(f1);
});

test("the five errors that come a day before a machine's failure are found, and little else", () => {
  const { known, others } = learnMachines(DATA);
  expect(known.map(({ lagMs }) => Math.round(lagMs / 3_600_000))).toEqual([24, 24, 24, 24, 24]);
  expect(others.length).toBeLessThanOrEqual(3);
});
