import { describe, expect, test } from "vitest";
import type { InputError } from "../errors.ts";
import { type Row, type Table, tableOfRows } from "../table/index.ts";
import { readBatch } from "./read-batch.ts";
import { mapTable, TextTable } from "./tables.fixture.ts";

const time = "2026-01-01T00:00:00Z";
const nowMs = Date.parse(time);
const byHours = { scores: { heat: { halfLife: "1h", weight: "1 + hours / 3" } } };
const withCauses = { outcomes: { pain: { causes: { "*": { kernel: "uniform", within: "1h" } } } } };
/** Enough good rows that the columns are evaluated whole. */
const padding = Array.from({ length: 6 }, () => ({ entity: "ok", time, hours: 3 }));

function errorOf(run: () => unknown): InputError {
  try {
    run();
  } catch (error) {
    return error as InputError;
  }
  throw new Error("Nothing was refused.");
}

describe.each<[string, (rows: Row[]) => Table]>([
  ["typed rows", tableOfRows],
  ["text rows", (rows) => new TextTable(rows)],
])("%s", (_name, tableOf) => {
  test("ids are kept exactly, and stay distinct", () => {
    const ids = ["__proto__", "a/b", "007", "7", "é", "e\u0301", "1234567890123456789", "\ufeffa", "😀"];
    const { list } = mapTable(tableOf(ids.map((entity) => ({ entity, time }))));
    expect(list.map(({ entity }) => entity)).toEqual(ids.toSorted());
  });

  test.each([Number.NaN, Infinity, 1e200, "heavy"])("a weight of %s in the last row is refused there", (weight) => {
    const error = errorOf(() => mapTable(tableOf([...padding, { entity: "a", time, weight }])));
    expect(error).toMatchObject({ code: "bad_event", details: { field: "weight" } });
    expect(error.message).toMatch(/^(row 7|a.csv:8): "weight" is /);
  });

  test("the first bad row is the one reported, whichever column is checked first", () => {
    const rows = [{ entity: "a", time, hours: "n/a" }, { entity: "a", time: "soon", hours: 1 }, ...padding];
    expect(errorOf(() => mapTable(tableOf(rows), {}, byHours)).details).toMatchObject({ field: "hours", value: "n/a" });
  });

  test("a value is only an error where it is needed", () => {
    const rows: Row[] = [
      { entity: "", time: "never", hours: "n/a", size: "n/a" },
      { entity: "a", time: "never", hours: "n/a", size: 0 },
      { entity: "b", time, hours: "n/a", size: 9 },
      ...padding.map((row) => ({ ...row, size: 1 })),
    ];
    const scores = {
      a: { halfLife: "1h", weight: "size > 5 ? 2 : hours" },
      b: { halfLife: "1h", weight: "hours", where: "size < 5" },
    };
    const { list, skipped } = mapTable(tableOf(rows), { where: "size > 0" }, { scores });
    expect([skipped, list[0].numbers, list[1].numbers]).toEqual([2, [2, 0], [3, 3]]);
  });

  test("a weight's missing field is an error that lists the fields", () => {
    const error = errorOf(() => mapTable(tableOf([{ entity: "a", time, hrs: 1 }]), {}, byHours));
    expect(error.message).toContain(
      '"hours" is missing, and the weight `1 + hours / 3` needs it. The fields are "entity", "time", "hrs".',
    );
  });

  test("a condition's missing field is null, and is reported unless it was guarded or never reached", () => {
    const where = "stauts != 'test' && (spam ?? 0) < 1 && bot == null && (hours > 0 || size > 1)";
    expect(mapTable(tableOf(padding), { where })).toMatchObject({ events: 6, lacked: ["stauts"] });
    expect(mapTable(tableOf(padding), { entity: "who" })).toMatchObject({ skipped: 6, lacked: ["who"] });
    expect(mapTable(tableOf(padding), { type: "what", attrs: ["tier"] }).lacked).toEqual(["what"]);
  });

  test("a bad row makes no event under any mapping, when it is skipped", () => {
    const input = [{ kind: "user" }, { entity: "shop", weight: "hours" }];
    const rows = [...Array.from({ length: 7 }, () => ({ entity: "a", shop: "s", time, hours: "?" })), ...padding];
    const { events, skipped, bad } = mapTable(tableOf(rows), input, {}, { skipBadRows: true });
    expect([events, skipped, bad.count, bad.errors.length]).toEqual([6, 0, 7, 5]);
  });

  test("a row with no time happens now, or is refused where there is no now", () => {
    const rows = [{ entity: "a" }, ...padding];
    expect(mapTable(tableOf(rows), {}, {}, { nowMs: nowMs + 5 })).toMatchObject({ events: 7, latestMs: nowMs + 5 });
    expect(() => mapTable(tableOf(rows))).toThrow('"time" is blank');
  });

  test("a row up to 5 minutes ahead is taken, and one further ahead is refused", () => {
    expect(mapTable(tableOf(padding), {}, {}, { nowMs: nowMs - 300_000 }).events).toBe(6);
    expect(() => mapTable(tableOf(padding), {}, {}, { nowMs: nowMs - 300_001 })).toThrow("over 5 minutes after now");
    expect(() => mapTable(tableOf([{ entity: "a", time: 1e12 }]), { timeUnit: "s" })).toThrow("years 0000 to 9999");
  });

  test("an id may have 1,024 bytes and no more", () => {
    expect(mapTable(tableOf([{ entity: "é".repeat(512), time }])).events).toBe(1);
    expect(() => mapTable(tableOf([{ entity: "é".repeat(512), time }]), { kind: "k" })).toThrow("1026 bytes");
    expect(() => mapTable(tableOf([{ entity: "a", time, n: "x".repeat(1025) }]), { id: "n" })).toThrow("1025 bytes");
  });

  test("derived fields stand in for any field, in any order, and may restate their column", () => {
    const fields = {
      weight: "hours * amount",
      hours: "hoursBetween(start, end)",
      amount: "amount / 100",
      who: "split(to, ';')",
      at: "end ?? start",
    };
    const row = { to: "a; b;a", start: time, end: "2026-01-01T03:00:00Z", amount: 200 };
    const { list } = mapTable(tableOf([row]), { entity: "who", time: "at", fields });
    expect(list).toMatchObject(["a", "b"].map((entity) => ({ entity, timeMs: nowMs + 10_800_000, numbers: [6] })));
  });

  test("a date and a time of day are read together, in the mapping's zone", () => {
    const input = { time: ["day", "clock"], timeZone: "Asia/Tokyo" };
    expect(mapTable(tableOf([{ entity: "a", day: "2026-01-01", clock: "09:00" }]), input).latestMs).toBe(nowMs);
  });

  test("a derived time takes its day-month order from the other rows, and asks if they leave it open", () => {
    const input = { time: "at", fields: { at: "day + ' ' + clock" } };
    const rows = ["03/04/2026", "13/04/2026"].map((day) => ({ entity: "a", day, clock: "10:00" }));
    expect(mapTable(tableOf(rows), input).list[0].timeMs).toBe(Date.parse("2026-04-03T10:00:00Z"));
    expect(() => mapTable(tableOf([rows[0]]), input)).toThrow("3 April 2026 or March 4, 2026");
  });

  test("expressions see the mapping's type, kind and weight", () => {
    const input = [{ kind: "card", type: { value: "pay" }, weight: "hours * 2" }, { entity: { value: "me" } }];
    const scores = { heat: { halfLife: "1h", weight: "weight + 1", where: "type == 'pay' && kind == 'card'" } };
    const { list, lacked } = mapTable(tableOf([padding[0]]), input, { scores });
    expect(list).toMatchObject([
      { entity: "card:ok", type: "pay", numbers: [7] },
      { entity: "me", type: "event", numbers: [0] },
    ]);
    expect(lacked).toEqual([]);
  });

  test("attributes and shown fields have the types that JSON would give them", () => {
    const row = { entity: "a", time, tier: 3, zip: "00501", vip: true, ["__proto__"]: "p", note: "" };
    const [{ attrs, shown }] = mapTable(tableOf([row]), {
      attrs: ["tier"],
      show: ["zip", "vip", "__proto__", "note"],
    }).list;
    expect([attrs, JSON.stringify(shown)]).toEqual([[3], '{"zip":"00501","vip":true,"__proto__":"p"}']);
  });

  test("a repeat has the same digest whenever it is sent, and a correction has another", () => {
    const digestOf = (row: Row, atMs = nowMs) =>
      mapTable(tableOf([{ entity: "a", n: 1, ...row }]), { id: "n", show: ["title"] }, {}, { nowMs: atMs }).list[0]
        .digest;
    expect(digestOf({ unread: 1 }, nowMs + 9)).toBe(digestOf({}));
    expect(
      new Set([{}, { time }, { weight: 2 }, { type: "x" }, { title: "x" }].map((row) => digestOf(row as Row))).size,
    ).toBe(5);
  });

  test("dropped fields are in no byte of the batch", () => {
    const flags = { many: { within: "1h", distinct: "email", count: 2 } };
    const table = tableOf([{ entity: "a", time, email: "ann@example.org", note: "kept" }]);
    const text = new TextDecoder().decode(mapTable(table, { drop: ["email"] }, { flags }, { keepSource: true }).batch);
    expect([text.includes("ann@"), text.includes("kept")]).toEqual([false, true]);
  });
});

test("a program's derived times are milliseconds, like its others", () => {
  const input = { time: "at", fields: { at: "seconds * 1000" } };
  expect(mapTable(tableOfRows([{ entity: "a", seconds: 5 }]), input).latestMs).toBe(5000);
});

test("a dropped field does not come back inside a shown one", () => {
  const table = tableOfRows([{ entity: "a", time, user: { name: "Ann", Email: "ann@example.org" } }]);
  expect(mapTable(table, { show: ["user"], drop: ["user.email"] }).list[0].shown).toEqual({ user: { name: "Ann" } });
});

test("rows that would multiply past a gibibyte are refused", () => {
  const row = { entity: Array.from({ length: 1100 }, (_, id) => id), time, n: "x".repeat(1024) };
  expect(errorOf(() => mapTable(tableOfRows(Array(1000).fill(row)), { id: "n" })).code).toBe("too_large");
});

test("a list of entities makes one event for each distinct item", () => {
  const { list, skipped } = mapTable(
    tableOfRows([
      { entity: ["a", 7, "a", null, ""], time },
      { entity: [], time },
    ]),
  );
  expect([list.map(({ entity }) => entity), skipped]).toEqual([["7", "a"], 1]);
});

test.each([[{ id: 1 }], [[["a"]]], ["\ud83d"]])("%j is not an id", (entity) => {
  expect(errorOf(() => mapTable(tableOfRows([{ entity, time }]))).details).toMatchObject({ row: 1, field: "entity" });
});

test("features are named for their field, once each, up to 256", () => {
  const featuresOf = (row: object) =>
    mapTable(tableOfRows([{ entity: "a", time, ...row }]), { features: ["features", "food"] }, withCauses).list[0]
      .features;
  expect(featuresOf({ features: ["x", "food:milk", "x"], food: ["milk", 2] })).toEqual(["x", "food:milk", "food:2"]);
  expect(featuresOf({ food: [...Array(256).keys()] })).toHaveLength(256);
  expect(() => featuresOf({ food: [...Array(257).keys()] })).toThrow("257 features");
});

test.each([
  ["deploys*", "logs/deploys-1.csv", 1],
  ["*a*a.csv", "a.csv", 0],
  ["a.b", "axb", 0],
  ["deploys*", "alerts.csv", 0],
  ["deploys*", undefined, 0],
])("source %s takes %s: %i", (glob, source, events) => {
  expect(mapTable(tableOfRows([padding[0]]), { source: glob }, {}, { source })).toMatchObject({
    events,
    skipped: 1 - events,
  });
});

test("a batch of one event is small, and can be made in shared memory", () => {
  const { batch } = mapTable(tableOfRows([padding[0]]), {}, {}, { memory: SharedArrayBuffer });
  expect(batch.length).toBeLessThanOrEqual(128);
  expect(readBatch(batch).times.buffer).toBeInstanceOf(SharedArrayBuffer);
});

test("entities are listed once each, by row and then by mapping", () => {
  const table = tableOfRows([
    { a: "z", b: "y" },
    { a: "x", b: "z" },
  ]);
  const { entities } = mapTable(table, [{ entity: "a" }, { entity: "b" }], {}, { nowMs, listEntities: true });
  expect(entities).toEqual(["z", "y", "x"]);
});
