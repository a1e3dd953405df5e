import { seededRandom } from "@ebbline/testkit/random";
import { expect, test, vi } from "vitest";
import { Desire } from "./desire.ts";
import { Desires } from "./desires.ts";
import type { DesireOptions } from "./options.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const START_MS = Date.UTC(2026, 5, 1);

const companion: DesireOptions = { rise: { window: "24h" }, threshold: [0.55, 0.85], every: "30m", cooldown: "60m" };
const eager: DesireOptions = { rise: { halfLife: "1m" }, threshold: [0.5, 0.5], every: "10m", maxUnanswered: "none" };
const nights = { quiet: { from: "22:00", to: "06:00" }, timeZone: "America/New_York" };

function started(options: DesireOptions, count: number, atMs = START_MS) {
  const desires = new Desires<string>(options);
  for (let entity = 0; entity < count; entity++) desires.add(`user-${entity}`, atMs);
  return desires;
}

test("waits match a cycle-by-cycle simulation in distribution", () => {
  const count = 10_000;
  const firings = started({ ...companion, maxUnanswered: 1 }, count).advance(START_MS + 9 * DAY_MS);
  const random = seededRandom(7);
  const naiveWaits = Array.from({ length: count }, () => {
    let waitMs = (random() * HOUR_MS) / 2;
    while (1 - 0.1 ** (waitMs / DAY_MS) < 0.55 + 0.3 * random()) waitMs += HOUR_MS / 2;
    return waitMs;
  }).sort((a, b) => a - b);

  expect(firings).toHaveLength(count);
  let [naive, distance] = [0, 0];
  for (const [place, { timeMs }] of firings.entries()) {
    while (naiveWaits[naive] <= timeMs - START_MS) naive++;
    distance = Math.max(distance, Math.abs(naive - place - 1) / count);
  }
  expect(distance).toBeLessThan(1.95 * Math.sqrt(2 / count)); // Kolmogorov-Smirnov, at the 0.1% level.
});

test("firings depend on the seed, and not on reads, steps of the clock or a restart", () => {
  const options = { ...companion, ...nights };
  const endMs = START_MS + 5 * DAY_MS;
  const expected = started(options, 20).advance(endMs);
  expect(started({ ...options, seed: 1 }, 20).advance(endMs)).not.toEqual(expected);

  let desires = started(options, 20);
  const firings = [];
  for (let nowMs = START_MS; nowMs < endMs; nowMs += HOUR_MS / 4) {
    const toMs = nowMs + HOUR_MS / 4;
    desires.get("user-3");
    desires = new Desires(options, JSON.parse(JSON.stringify(desires.snapshot())));
    if (!expected.some(({ timeMs }) => timeMs >= nowMs && timeMs < toMs)) desires.resume(toMs);
    firings.push(...desires.advance(toMs));
  }
  expect(firings).toEqual(expected);
});

test("a firing comes when it was foretold, and names the bumps since the last reset", () => {
  const desires = new Desires<string>(companion);
  desires.add("ada", START_MS, { bump: 0.2, reason: "forgotten" });
  desires.add("ada", START_MS + 1, { reset: true, bump: 0.3, reason: "interview" });
  const { value, nextMs } = desires.get("ada") ?? expect.unreachable();
  expect(value).toBe(0.3);
  expect(desires.advance(nextMs)).toEqual([]);

  const [first, second] = desires.advance(nextMs + DAY_MS);
  expect(first).toMatchObject({ timeMs: nextMs, bumps: [{ timeMs: START_MS + 1, weight: 0.3, reason: "interview" }] });
  expect(first.value).toBeCloseTo(1 - 0.7 * 0.1 ** ((nextMs - START_MS - 1) / DAY_MS), 12);
  expect(first.value).toBeGreaterThanOrEqual(first.threshold);
  expect(second.bumps).toEqual([]);
});

test("bumps keep the value within 0 and 1, and only the latest are kept", () => {
  const desires = new Desires(companion);
  desires.add("ada", START_MS, { bump: -5 });
  expect(desires.get("ada")?.value).toBe(0);
  for (let bump = 1; bump <= 100; bump++) desires.add("ada", START_MS, { bump });
  const [{ value, bumps }] = desires.advance(START_MS + HOUR_MS);
  expect([value, bumps.length, bumps[15].weight]).toEqual([1, 16, 100]);
});

test("someone who never answers gets three firings, one more after any event, and three after a reset", () => {
  const desires = started(companion, 1);
  expect(desires.add("user-0", START_MS + 100 * DAY_MS)).toHaveLength(3);
  expect(desires.add("user-0", START_MS + 200 * DAY_MS, { reset: true })).toHaveLength(1);
  expect(desires.advance(START_MS + 300 * DAY_MS)).toHaveLength(3);
  expect(desires.nextDueMs()).toBe(Infinity);
});

test.each([
  ["2026-03-08T05:30Z", "2026-03-08T10:00Z"],
  ["2026-11-01T10:30Z", "2026-11-01T11:00Z"],
])("due at %s in New York's night, it fires in the hour from %s", (due, morning) => {
  const desires = started({ ...eager, ...nights, every: "30m", maxUnanswered: 1 }, 200, Date.parse(due));
  const waits = desires.advance(Date.parse(due) + DAY_MS).map(({ timeMs }) => timeMs - Date.parse(morning));
  expect(waits).toHaveLength(200);
  expect(waits.filter((waitMs) => waitMs < 0 || waitMs >= HOUR_MS)).toEqual([]);
});

test.each(["2026-03-05", "2026-10-29"])("cooldown and the local day's cap hold in the week from %s", (day) => {
  const desires = new Desires({ ...eager, ...nights, cooldown: "3h", maxPerDay: 4 });
  const zones = { ny: "America/New_York", tokyo: "Asia/Tokyo", lost: "Mars/Olympus" };
  for (const [entity, timeZone] of Object.entries(zones)) desires.add(entity, Date.parse(day), { timeZone });
  const firings = desires.advance(Date.parse(day) + 7 * DAY_MS);

  for (const [entity, timeZone] of Object.entries({ ...zones, lost: zones.ny })) {
    const times = firings.filter((firing) => firing.entity === entity).map(({ timeMs }) => timeMs);
    const local = times.map((ms) => new Date(ms).toLocaleString("sv-SE", { timeZone }).split(" "));
    const dates = [...new Set(local.map(([date]) => date))];
    const perDay = dates.map((date) => local.filter(([other]) => other === date).length);
    expect(perDay.slice(1, 7)).toEqual([4, 4, 4, 4, 4, 4]);
    expect(local.filter(([, time]) => time < "06" || time >= "22")).toEqual([]);
    expect(times.filter((ms, place) => ms - times[place - 1] < 3 * HOUR_MS)).toEqual([]);
  }
});

test("with one cycle a day, those whose cycle is at night still fire", () => {
  const desires = started({ ...companion, ...nights, every: "24h", maxUnanswered: 1 }, 1000);
  expect(desires.advance(START_MS + 3 * DAY_MS)).toHaveLength(1000);
});

test.each([12 * HOUR_MS, 30 * DAY_MS])("after %d ms down, whoever missed a firing gets one at once", (downMs) => {
  const upMs = START_MS + downMs;
  const missed = new Set(
    started(companion, 200)
      .advance(upMs)
      .map(({ entity }) => entity),
  );
  const desires = started(companion, 200);
  desires.resume(upMs);
  const firings = desires.advance(upMs + 8 * HOUR_MS).filter(({ entity }) => missed.has(entity));
  expect(missed.size).toBeGreaterThan(50);
  expect(firings).toHaveLength(missed.size);
  expect(firings.filter(({ timeMs }) => timeMs < upMs || timeMs >= upMs + HOUR_MS / 2)).toEqual([]);
});

test("an event over an hour late is ignored, and a less late one fires nothing in the past", () => {
  const desires = new Desires(eager);
  desires.advance(START_MS);
  desires.add("old", START_MS - HOUR_MS - 1);
  desires.add("recent", START_MS - HOUR_MS);
  expect(desires.get("old")).toBeUndefined();
  expect(desires.advance(START_MS + HOUR_MS / 6).map(({ timeMs }) => timeMs >= START_MS)).toEqual([true]);
});

test("a removed entity never fires, and leaves nothing to the next", () => {
  const desires = new Desires(eager);
  desires.add("gone", START_MS, { bump: 1 });
  desires.remove("gone");
  desires.add("new", START_MS);
  expect(desires.advance(START_MS + HOUR_MS / 5)[0]).toMatchObject({ entity: "new", bumps: [] });
});

test("a firing costs at most two wakes, however long the wait", () => {
  const wake = vi.spyOn(Desire.prototype, "wake");
  const firings = started({ ...companion, rise: { window: "300d" } }, 100).advance(START_MS + 9000 * DAY_MS);
  expect(firings).toHaveLength(300);
  expect(wake.mock.calls.length).toBeLessThanOrEqual(600);
  wake.mockRestore();
});

test("a firing beyond the search, or beyond the calendar, is simply not in sight", () => {
  for (const window of ["36500d", 1e300]) {
    const desires = started({ ...companion, ...nights, rise: { window }, every: "1ms" }, 1);
    expect(desires.get("user-0")?.nextMs).toBe(Infinity);
  }
});

test.each<[Partial<DesireOptions>, RegExp]>([
  [{ threshold: [0.5, 1] }, /threshold/],
  [{ threshold: [0.6, 0.5] }, /threshold/],
  [{ every: 0 }, /every/],
  [{ maxPerDay: 0 }, /maxPerDay/],
  [{ timeZone: "Mars/Olympus" }, /Mars/],
  [{ quiet: { from: "10pm", to: "06:00" } }, /10pm/],
  [{ quiet: { from: "06:00", to: "6:00" } }, /whole day/],
])("%j is refused", (change, message) => {
  expect(() => new Desires({ ...companion, ...change })).toThrow(message);
});
