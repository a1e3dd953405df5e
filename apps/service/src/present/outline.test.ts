import { parseModel } from "@ebbline/engine";
import { expect, test } from "vitest";
import { outlineOf } from "./outline.ts";

const recent = { within: "1h" };

test.each([
  [{ all: [recent, { not: { is: "off" } }] }, ["off"]],
  [{ all: [recent, { is: "!off" }] }, ["off"]],
  [{ all: [recent, { not: { any: [{ is: "a" }, { is: "b" }] } }] }, ["a", "b"]],
  [{ all: [recent, { is: "vip" }] }, []],
  [{ all: [recent, { not: { is: "tier == 1" } }] }, []],
  [{ all: [recent, { not: { all: [{ is: "a" }, { is: "b" }] } }] }, []],
  [{ any: [recent, { all: [{ within: "1d" }, { not: { is: "off" } }] }] }, []],
])("a snooze is an attribute that alone keeps a flag down: %j", (flag, attrs) => {
  const { snoozes } = outlineOf(parseModel({ flags: { alert: flag } }));
  expect(snoozes).toEqual(attrs.map((attr) => ({ attr, holdsBack: ["alert"] })));
});
