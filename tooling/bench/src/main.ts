import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { durationMs } from "@ebbline/core";
import { COLUMNS } from "./harness/measure.ts";
import { tableLine, withRow } from "./harness/page.ts";
import type { Settings } from "./harness/workspace.ts";
import { tables } from "./tables.ts";

const PAGE = new URL("../../../docs/performance.md", import.meta.url);
const RUN_ROW = fileURLToPath(new URL("run-row.ts", import.meta.url));
const FULL_RUNS = 5;

const USAGE = `Usage: pnpm bench [TABLE | START OF A ROW'S NAME | all]... [--scale 1] [--runs 5] [--soak 20m] [--no-write]

With no names it runs the table "peers". Results at scale 1, from 5 runs or more, are written to docs/performance.md.

${Object.entries(tables)
  .map(([table, rows]) => `${table}: ${rows.map((row) => row.id).join(" ")}`)
  .join("\n\n")}`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: "string", default: "1" },
    runs: { type: "string", default: String(FULL_RUNS) },
    soak: { type: "string", default: "20m" },
    "no-write": { type: "boolean" },
    help: { type: "boolean" },
  },
});
const names = positionals.length > 0 ? positionals : ["peers"];
const chosen = Object.entries(tables).flatMap(([table, rows]) =>
  rows
    .filter(({ id }) => names.some((name) => name === "all" || name === table || id.startsWith(name)))
    .map(({ id }) => ({ table, id })),
);
const [scale, runs] = [Number(options.scale), Number(options.runs)];
if (options.help || chosen.length === 0 || !(scale > 0 && runs >= 1)) {
  console.error(USAGE);
  process.exit(options.help ? 0 : 2);
}

// Every row dates its streams from this, since they share files.
process.env.BENCH_STARTED_MS = String(Date.now());
const soakMs = durationMs(options.soak);
const settings: Settings = { scale, runs, soakMs, directory: mkdtempSync(join(tmpdir(), "ebbline-bench-")) };
process.on("exit", () => rmSync(settings.directory, { recursive: true, force: true }));

console.log(
  `${cpus().length} cores (${cpus()[0].model}), Node ${process.versions.node}, scale ${scale}, ${runs} runs\n`,
);
console.log(tableLine(COLUMNS));
for (const { table, id } of chosen) {
  const child = spawnSync(
    process.execPath,
    [...process.execArgv, "--expose-gc", RUN_ROW, id, JSON.stringify(settings)],
    {
      stdio: ["ignore", "pipe", "inherit"],
      encoding: "utf8",
    },
  );
  if (child.status !== 0) {
    console.error(`${id} failed.`);
    process.exitCode = 1;
    continue;
  }
  const cells: string[] = JSON.parse(child.stdout);
  console.log(tableLine(cells));
  if (scale === 1 && runs >= FULL_RUNS && !options["no-write"]) {
    const ids = tables[table].map((row) => row.id);
    writeFileSync(PAGE, withRow(readFileSync(PAGE, "utf8"), table, ids, cells));
  }
}
