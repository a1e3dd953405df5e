import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ebbline, folderWith } from "../cli/cli.fixture.ts";

function reportIn(folder) {
  const html = readFileSync(join(folder, "out.html"), "utf8");
  return { html, data: JSON.parse(/type="application\/json">(.*?)<\/script>/s.exec(html)[1]) };
}

test("a report stays under 2 MB however much is asked for, and says what it left out", async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => `${"<é".repeat(300)}${at},${1e9 + at},${at % 7}`);
  const cwd = folderWith({ "in.csv": `entity,time,hours\n${rows.join("\n")}` });
  const args = ["run", join(cwd, "in.csv"), "--model", "accounts", "--top", "10000", "--json", "--report", "out.html"];
  const summary = JSON.parse((await ebbline(args, { cwd })).stdout);
  const { html, data } = reportIn(cwd);
  expect(Buffer.byteLength(html)).toBeLessThan(2_000_000);
  expect(html).not.toContain(cwd);

  const [{ top }] = data.rankings;
  expect(top).toEqual(summary.top.short.slice(0, top.length));
  expect(data.notes).toContain(`To stay small, this file holds ${top.length} of the 3,000 entities ranked by short.`);
  expect(data.pages[0].histories[0].curve.now.score).toBe(top[0].score);
});

test.each(["run", "why", "learn"])("%s refuses to write its report over an input", async (command) => {
  const cwd = folderWith({ "in.csv": "entity,time\na,1000\n" });
  const { code, stderr } = await ebbline([command, "in.csv", "--model", "diary", "--report", "in.csv"], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining("in.csv would be overwritten")]);
});
