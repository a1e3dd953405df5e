import { expect, test } from "vitest";
import { epochAt, LEASE_MS, Roster, type Term } from "./roster.ts";

const termOf = (timeMs: number, ...members: string[]): Term => ({ epoch: epochAt(timeMs, members[0]), members });
const lease = (node: string, latest: Term, serves = latest) => ({
  node,
  latest,
  serves: serves.epoch,
  isLeaving: false,
});
const [both, alone] = [termOf(35, "a", "b"), termOf(36, "a")];

test("a new term is not settled until a silent member's lease has surely run out", () => {
  const roster = new Roster();
  roster.note(lease("b", both), 0);
  let timeMs = 0;
  for (; !roster.isSettled; timeMs += 100) roster.note(lease("a", alone), timeMs);
  expect(timeMs).toBeGreaterThan(LEASE_MS);
  expect(roster.term).toEqual(alone);
});

test("a member that is leaving holds up the new term only until it stops answering", () => {
  const roster = new Roster();
  roster.note(lease("a", alone), 0);
  roster.note({ ...lease("b", alone, both), isLeaving: true }, 1);
  expect(roster.isSettled).toBe(false);
  roster.note({ node: "b", latest: alone, isLeaving: true }, 2);
  expect(roster.isSettled).toBe(true);
});

test("an outage of the broker, or a leap of its clock, expires nobody", () => {
  const roster = new Roster();
  roster.note(lease("b", both), 0);
  roster.note(lease("a", both), 3_600_000);
  expect(roster).toMatchObject({ candidates: ["a", "b"], isSettled: true });
});

test("a machine that wakes late cannot bring back its term", () => {
  const roster = new Roster();
  roster.note(lease("a", alone), 0);
  roster.note(lease("b", both), 1);
  expect(roster.term).toEqual(alone);
});
