import fc from "fast-check";
import { expect, test } from "vitest";
import { Cycles } from "./cycles.ts";
import { draw, streamOf } from "./draws.ts";
import { QuietHours } from "./quiet-hours.ts";
import { TimeZone } from "./time-zone.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

// Each is two days before its zone's clocks change: by an hour, by half of one, at midnight, and by a whole day.
const changes = [
  ["America/New_York", "2026-03-06"],
  ["America/New_York", "2026-10-30"],
  ["Australia/Lord_Howe", "2026-04-02"],
  ["America/Santiago", "2026-04-03"],
  ["America/Santiago", "2026-09-04"],
  ["Pacific/Apia", "2011-12-28"],
  ["Asia/Kathmandu", "1985-12-29"],
].map(([name, day]) => {
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone: name, dateStyle: "short", timeStyle: "short" });
  const local = (atMs: number) => format.format(atMs).split(" ");
  return { zone: new TimeZone(name), startMs: Date.parse(day), local };
});

test("a local day ends when the date on the wall changes", () => {
  for (const { zone, startMs, local } of changes) {
    for (let atMs = startMs; atMs < startMs + 96 * HOUR_MS; atMs += 50 * MINUTE_MS) {
      const endMs = zone.endOfDayMs(atMs);
      expect(local(endMs - 1)[0]).toBe(local(atMs)[0]);
      expect(local(endMs)[0] > local(atMs)[0]).toBe(true);
    }
  }
});

const minute = fc.oneof(fc.nat(1439), fc.nat(200));
const everyMs = fc.constantFrom(20, 45, 300, 1440, 2000).map((minutes) => minutes * MINUTE_MS);

test("cycles avoid quiet hours, keep every other beat, and are the same from wherever they are sought", () => {
  fc.assert(
    fc.property(fc.constantFrom(...changes), minute, minute, everyMs, fc.nat(), (change, from, to, every, stream) => {
      fc.pre(from !== to);
      const { zone, startMs, local } = change;
      const quiet = new QuietHours({ fromMinute: from, toMinute: to }, zone);
      const isQuiet = (atMs: number) => {
        const [hours, minutes] = local(atMs)[1].split(":").map(Number);
        const now = hours * 60 + minutes;
        return from < to ? now >= from && now < to : now >= from || now < to;
      };
      const cycles = new Cycles(every);
      const list = (hours?: QuietHours) => {
        const times = [];
        const endMs = startMs + 96 * HOUR_MS;
        for (let ms = cycles.first(stream, hours, startMs); ms < endMs; ms = cycles.after(ms)) times.push(ms);
        return times;
      };
      const [beats, found] = [list(), list(quiet)];

      expect(found.filter(isQuiet)).toEqual([]);
      expect(found.filter((ms) => beats.includes(ms))).toEqual(beats.filter((ms) => !isQuiet(ms)));
      for (const movedMs of found.filter((ms) => !beats.includes(ms))) {
        expect(Array.from({ length: 61 }, (_, ago) => movedMs - ago * MINUTE_MS).some(isQuiet)).toBe(true);
      }
      const later = found.slice(1);
      expect(later.map((ms, place) => cycles.first(stream, quiet, Math.ceil((found[place] + ms) / 2)))).toEqual(later);
      expect(later.map((ms) => cycles.first(stream, quiet, ms))).toEqual(later);
    }),
  );
});

test("draws are uniform, and numbered entities get streams of their own", () => {
  const encoder = new TextEncoder();
  const streams = Array.from({ length: 200_000 }, (_, entity) => streamOf(0, encoder.encode(`user-${entity}`)));
  expect(new Set(streams).size).toBe(streams.length);

  const pairs = new Array(100).fill(0);
  for (const stream of streams) {
    pairs[Math.floor(draw(stream, 1.8e12) * 10) * 10 + Math.floor(draw(stream, 1.8e12 + 1.8e6) * 10)]++;
  }
  const chiSquared = pairs.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  expect(chiSquared).toBeLessThan(149); // The 99.9th percentile for 99 degrees of freedom.
});
