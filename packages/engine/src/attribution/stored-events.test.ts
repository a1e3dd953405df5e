import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, T0 } from "../engine.fixture.ts";
import { diaryModel, meal, Shards } from "./shards.fixture.ts";

const outcome = "bloating";
const listed = (shards, args = {}) => shards.why({ outcome, atMs: T0, ...args }).causes;

test("a corrected event replaces its cause, and a retracted one leaves, across a restart", () => {
  const before = new Shards(diaryModel({}, { input: { id: "id" } }));
  before.add(meal("ann", HOUR, ["milk"], { id: "1" }), meal("ann", HOUR, ["tea"], { id: "2" }));
  const shards = before.restartedOn(3).add(meal("ann", HOUR, ["soy"], { id: "1" }));
  expect(listed(shards).map((cause) => cause.features)).toEqual([["tea"], ["soy"]]);
  shards.apply({ kind: "retract", id: "2" });
  expect(listed(shards).map((cause) => cause.features)).toEqual([["soy"]]);
});

test("an event added after a restart gets a ref of its own", () => {
  const shards = new Shards(diaryModel())
    .add(meal("ann", HOUR, []))
    .restartedOn(1)
    .add(meal("ann", HOUR, []));
  expect(new Set(listed(shards).map((cause) => cause.ref)).size).toBe(2);
});

test("an erased entity leaves no id, feature, field or verdict in later snapshots", () => {
  const shards = new Shards(diaryModel({ scope: "all" }, { input: { show: ["note"] } }));
  shards.add(meal("secret-id", HOUR, ["secret-food"], { note: "secret-note" }), meal("bob", 2 * HOUR, ["tea"]));
  const [own, other] = listed(shards);
  shards.feedback({ outcome, entity: "bob", atMs: T0, ref: own.ref, verdict: "confirm" });
  shards.feedback({ outcome, entity: "secret-id", atMs: T0, ref: other.ref, verdict: "reject" });
  const secrets = () =>
    new Set(
      Buffer.concat(shards.snapshots())
        .toString("latin1")
        .match(/secret-(id|food|note)/g),
    );
  expect(secrets().size).toBe(3);
  shards.apply({ kind: "delete", entity: "secret-id" });
  expect(secrets().size).toBe(0);
  expect(listed(shards)).toEqual([other]);
});

test("what is past `keep` is gone from every answer before it is freed, and then its memory is", () => {
  const shards = new Shards(diaryModel({ links: { milk: 0.5 } }, { storage: { keep: "2d" } }));
  shards.add(meal("ann", HOUR, ["milk"]), { entity: "ann", type: outcome, time: T0 - HOUR });
  const answers = () => [
    listed(shards),
    shards.query("outcomes", {}),
    shards.query("outcomeTypes", {}),
    shards.query("links", {}),
  ];
  shards.nowMs = T0 + 2 * DAY - HOUR;
  expect(answers()).toMatchObject([[{}], { outcomes: [{}] }, { types: [{ count: 1 }] }, { notes: [] }]);
  shards.nowMs++;
  const unfreed = answers();
  expect(unfreed).toMatchObject([[], { outcomes: [] }, { types: [{ count: 0 }] }, { notes: [expect.any(String)] }]);
  shards.apply({ kind: "tick" });
  expect(answers()).toEqual(unfreed);
  shards.nowMs += DAY;
  shards.apply({ kind: "tick" });
  expect(shards.shards.map((shard) => shard.attribution.bytesUsed())).toEqual([0, 0]);
});

test.each([false, true])("outcomes page without gaps or repeats (oldest first: %s)", (oldestFirst) => {
  const shards = new Shards({ input: { show: ["n"] }, outcomes: { "*": diaryModel().outcomes.bloating } }, 3);
  const rows = Array.from({ length: 90 }, (_, n) => ({
    n,
    entity: `e${n % 4}`,
    type: n % 3 ? "pain" : "rash",
    time: T0 - (n % 7) * 6 * MINUTE,
  }));
  shards.add(...rows);
  const everyPage = (args) => {
    const seen = [];
    for (let after: string | null | undefined; after !== null; ) {
      const page = shards.query("outcomes", { ...args, oldestFirst, k: 4, after });
      seen.push(...page.outcomes.map(({ fields }) => fields.n));
      after = page.next;
    }
    return seen;
  };
  const ordered = rows.toSorted(
    (a, b) => (oldestFirst ? 1 : -1) * (a.time - b.time) || a.entity.localeCompare(b.entity),
  );
  expect(everyPage({})).toEqual(ordered.map(({ n }) => n));
  expect(everyPage({ outcome: "rash", entities: ["e1", "e3"] })).toEqual(
    ordered.map(({ n }) => n).filter((n) => n % 6 === 3),
  );
  expect(shards.query("outcomeTypes", {}).types).toEqual([
    { type: "pain", count: 60 },
    { type: "rash", count: 30 },
  ]);
});
