import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import type { LearnReport, ReportData, RunReport, WhyReport } from "@ebbline/console/report";
import { instantOf } from "@ebbline/engine/shard";
import { packageFile } from "../package-file.ts";
import { note } from "../present/terminal.ts";
import type { Replay } from "../replay/replay.ts";
import { Allowance, jsonInMarkup } from "./allowance.ts";

/** Writes one page that needs no other file and no network: the console's components, with their data. */
export async function writeReport(
  path: string,
  files: string[],
  { hasTime, atMs, totals }: Replay,
  contentOf: (allowance: Allowance) => Promise<RunReport | WhyReport | LearnReport>,
): Promise<void> {
  const allowance = new Allowance();
  const content = await contentOf(allowance);
  const data: ReportData = {
    ...content,
    // A report is made to be passed on, and a folder's name is nobody else's business.
    files: files.map((file) => (file === "-" ? "standard input" : basename(file))),
    at: hasTime ? instantOf(atMs) : null,
    events: totals.events,
    entities: totals.entities,
    notes: allowance.notes,
  };
  await writeFile(path, await pageOf(data));
  note(`Wrote ${path}.`);
}

async function pageOf(data: ReportData): Promise<string> {
  const built = (name: string): Promise<string> => readFile(packageFile(`dist/console/${name}`), "utf8");
  const [script, style] = await Promise.all([built("report.js"), built("console.css")]);
  const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ebbline report</title>
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript, but no network.</noscript>
<script id="report" type="application/json">${jsonInMarkup(data)}</script>
<script>${script}</script>
</body>
</html>
`;
}
