import { expect, test } from "vitest";
import { DAY, HOUR, T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";
import { diaryModel, meal, Shards } from "./shards.fixture.ts";

const outcome = "bloating";
const causesOf = (shards, entity) => shards.why({ outcome, atMs: T0, entities: [entity] }).causes;
const strengths = (shards, entity?) =>
  Object.fromEntries(shards.query("links", { entity }).links.map((link) => [link.feature, link.strength]));

function diary(definition = {}) {
  const shards = new Shards(diaryModel({ links: { milk: 0.5, oats: 0.5 }, ...definition }), 3);
  shards.add(meal("ann", HOUR, ["milk", "oats"]), meal("bob", 2 * HOUR, ["milk"]));
  const refs = { ann: causesOf(shards, "ann")[0].ref, bob: causesOf(shards, "bob").at(-1).ref };
  const judge = (entity, verdict, on = shards) =>
    on.feedback({ outcome, entity, atMs: T0, ref: refs[entity], verdict });
  return { shards, judge, refs };
}

test("confirming shares a hit among the features, and moves everyone's answers", () => {
  const { shards, judge } = diary();
  judge("ann", "confirm");
  const expected = (2 * 0.5 + 0.5 / 0.75) / 3;
  expect(strengths(shards)).toEqual({ milk: expected, oats: expected });
  expect(causesOf(shards, "bob")[0].score).toBeCloseTo(expected, 14);
  expect(causesOf(shards, "ann")[0].verdict).toBe("confirm");
});

test("the same verdict counts once, even after a restart", () => {
  const { shards, judge } = diary();
  judge("ann", "reject");
  const restarted = shards.restartedOn(2);
  judge("ann", "reject", restarted);
  expect(restarted.query("links", {}).links[0]).toMatchObject({ strength: 1 / 3, confirmed: 0, rejected: 1 });
});

test("a changed or withdrawn verdict takes back exactly what it gave", () => {
  const [changed, direct] = [diary(), diary()];
  for (const { judge } of [changed, direct]) judge("bob", "confirm");
  const before = changed.shards.query("links", {});
  changed.judge("ann", "confirm");
  for (const { judge } of [changed, direct]) judge("ann", "reject");
  expect(changed.shards.query("links", {})).toEqual(direct.shards.query("links", {}));
  changed.judge("ann", "withdraw");
  expect(changed.shards.query("links", {})).toEqual(before);
});

test("with `learn: entity`, each entity's feedback moves only its own links", () => {
  const { shards, judge } = diary({ learn: "entity" });
  judge("ann", "reject");
  judge("ann", "reject");
  expect([strengths(shards, "ann").milk, strengths(shards, "bob").milk, strengths(shards).milk]).toEqual([
    1 / 3,
    0.5,
    0.5,
  ]);
  const scores = [causesOf(shards, "ann")[0].score, causesOf(shards, "bob")[0].score];
  expect(scores[0]).toBeCloseTo(5 / 9, 14);
  for (const entities of [undefined, ["ann", "bob"]]) {
    expect(shards.why({ outcome, entities }).causes.map((cause) => cause.score)).toEqual(scores);
  }
});

test("an entity's own links score the events of other shards", () => {
  const { shards, refs } = diary({ learn: "entity", scope: "all" });
  shards.feedback({ outcome, entity: "cy", atMs: T0, ref: refs.bob, verdict: "confirm" });
  expect(causesOf(shards, "cy")[1].score).toBeCloseTo(2 / 3, 14);
  expect(causesOf(shards, "bob")[1].score).toBe(0.5);
});

test("fitted links replace the start, and feedback goes on moving them", () => {
  const { shards, judge } = diary();
  judge("bob", "reject");
  const fit = { interval: [0.8, 1], exposures: 40, significant: true };
  const links = [
    { feature: "milk", strength: 0.9, ...fit },
    { feature: "tea", strength: 0.9, ...fit, via: "milk" },
  ];
  const kernels = [{ type: "meal", kernel: { kernel: "exponential", halfLifeMs: 2 * HOUR, withinMs: DAY } }];
  shards.apply({ kind: "setLinks", outcomes: [{ outcome, links, kernels, backgroundPerMs: 1 / DAY }] });
  shards.add(meal("cy", HOUR, ["tea"]));
  for (const host of [shards, shards.restartedOn(1)]) {
    const [cause] = causesOf(host, "bob");
    expect([cause.factors.link, cause.factors.kernel, cause.share > 0]).toEqual([0.6, 0.5, true]);
    expect(causesOf(host, "cy")[0].factors.link).toBeCloseTo(0.05, 14);
    expect(host.query("links", {}).links).toContainEqual(
      expect.objectContaining({ feature: "milk", exposures: 40, rejected: 1 }),
    );
  }
});

test("feedback on what cannot be the cause is refused", () => {
  const { shards, judge, refs } = diary();
  const give = (changes) => () =>
    shards.feedback({ outcome, entity: "ann", atMs: T0, ref: refs.ann, verdict: "confirm", ...changes });
  for (const ref of ["nonsense", `0${refs.ann}`, `${refs.ann}x`]) expect(give({ ref })).toThrow("No stored event");
  expect(give({ atMs: T0 - 2 * HOUR })).toThrow("after the outcome");
  expect(give({ atMs: T0 + 2 * DAY })).toThrow("too long before");
  expect(give({ verdict: "maybe" })).toThrow("none of confirm");
  judge("ann", "confirm");
  shards.nowMs += 91 * DAY;
  expect(give({})).toThrow("expired");
  judge("ann", "withdraw");
  expect(strengths(shards)).toEqual({ milk: 0.5, oats: 0.5 });
});

test("feedback on another entity's event is refused, and moves no link", () => {
  const { shards, refs } = diary();
  for (const verdict of ["confirm", "reject"]) {
    const give = () => shards.feedback({ outcome, entity: "ann", atMs: T0, ref: refs.bob, verdict });
    expect(give).toThrow('belongs to "bob", which is outside the outcome\'s scope for "ann"');
  }
  expect(strengths(shards)).toEqual({ milk: 0.5, oats: 0.5 });
});

test("a related entity's event takes feedback while it is related, and the verdict can be withdrawn after", () => {
  const { shards, refs } = diary({ scope: { related: "cooks" } });
  const give = (verdict) => shards.feedback({ outcome, entity: "ann", atMs: T0, ref: refs.bob, verdict });
  const relate = (cooks) => shards.apply({ kind: "setAttrs", entity: "ann", attrs: { cooks } });
  relate(["bob"]);
  give("reject");
  expect(strengths(shards).milk).toBe(1 / 3);
  relate(["cy"]);
  expect(() => give("confirm")).toThrow("outside the outcome's scope");
  give("withdraw");
  expect(strengths(shards).milk).toBe(0.5);
});

test("an engine takes feedback on a cause that it listed", () => {
  const engine = createEngine(diaryModel());
  engine.add([meal("ann", HOUR, ["tea"]), meal("ann", 2 * HOUR, ["milk"])], T0);
  const asked = { outcome, entities: ["ann"], at: T0 };
  engine.feedback({ outcome, entity: "ann", at: T0, ref: engine.why(asked).causes[1].ref, verdict: "confirm" });
  expect(engine.why(asked).causes.map((cause) => cause.features)).toEqual([["milk"], ["tea"]]);
});
