import { expect, test } from "vitest";
import type { Match } from "./benchmark.ts";
import { measure } from "./measure.ts";
import { withRow } from "./page.ts";
import { assertSameAnswer } from "./same-answer.ts";
import { Workspace } from "./workspace.ts";

const workspace = new Workspace({ scale: 1, runs: 3, soakMs: 0, directory: "" });
const measureMatch = (match: Match) =>
  measure({ id: "row", job: "Job", peer: "Peer", target: 2, cold: true, prepare: () => match }, workspace);

test("the sides take turns, and their medians decide the verdict", async () => {
  const order: string[] = [];
  const side = (name: string, costs: number[]) => () => {
    order.push(name);
    return { cost: costs.pop() as number };
  };
  const cells = await measureMatch({ ours: side("ours", [10, 1, 900]), peer: side("peer", [15, 14, 16]) });
  expect(order).toEqual(["ours", "peer", "peer", "ours", "ours", "peer"]);
  expect(cells).toEqual(["`row`", "Job", "10 ms", "Peer: 15 ms", "1.5x", "2x, **missed**"]);
});

test("different answers give no figure", async () => {
  const match = { ours: () => ({ cost: 1, answer: { top: [1] } }), peer: () => ({ cost: 9, answer: { top: [1, 2] } }) };
  await expect(measureMatch(match)).rejects.toThrow("answer.top.1");
});

test("scores may differ by rounding, but counts and times may not", () => {
  expect(() => assertSameAnswer(0.1 + 0.2, 0.3)).not.toThrow();
  expect(() => assertSameAnswer(0.3000001, 0.3)).toThrow();
  expect(() => assertSameAnswer(1.7e12, 1.7e12 + 1)).toThrow();
});

test("writing a row keeps the others, in order", () => {
  let page = "Before\n<!-- bench:main -->\n<!-- /bench -->\nAfter";
  for (const row of ["`b` old", "`a` one", "`b` new"]) page = withRow(page, "main", ["a", "b"], row.split(" "));
  expect(page).toMatch(/^Before\n.*\n\| Row .*\n.*\n\| `a` \| one \|\n\| `b` \| new \|\n<!-- \/bench -->\nAfter$/);
});
