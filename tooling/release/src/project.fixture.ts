import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "@ebbline/docs/pages";
import { serve } from "@ebbline/docs/served";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import { afterAll, expect } from "vitest";
import { withPage } from "./browser.fixture.ts";

const scratch = mkdtempSync(join(tmpdir(), "ebbline-release-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = (name: string) => mkdtempSync(join(scratch, `${name}-`));

/** What pnpm tells the scripts that it runs. A user's shell has none of it. */
const SCRIPT_SETTINGS = /^(npm_(command|execpath|lifecycle_.*|package_.*|config_(verify_deps.*|_.*))|NODE_PATH)$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SCRIPT_SETTINGS.test(name)));

export const shellIn = (cwd: string, more = {}) => execa({ cwd, env: { ...env, ...more }, extendEnv: false });

/** An empty project outside the checkout, after `npm install` with these arguments. */
export async function projectWith(args: string[], manifest = {}) {
  const project = scratchFolder("project");
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", ...manifest }));
  await shellIn(project)`npm install --no-audit --no-fund ${args}`;
  return project;
}

export function expectNothingToCompile(project: string) {
  expect(globSync("node_modules/**/*.wasm", { cwd: project })).toEqual([]);
  expect(globSync("node_modules/**/build/Release/*.node", { cwd: project })).toEqual([]);
}

/** Uses each thing that the command ships with: its workers, a preset, the schema and the console. */
export async function expectWorkingCommand(project: string) {
  const $ = shellIn(project);
  const ebbline = join(project, "node_modules/.bin/ebbline");
  const incidents = join(ROOT, "examples/incidents.csv");
  const { stdout } = await $`${ebbline} run ${incidents} --model accounts --workers 2 --json`;
  expect(JSON.parse(stdout).flags.long.count).toBeGreaterThan(0);

  const written = JSON.parse((await $`${ebbline} init velocity --json`).stdout);
  await $`${ebbline} test ${written.test}`;

  const service = await serve(`'${ebbline}' serve --model ${written.model} --workers 2`, { cwd: project, env: {} });
  try {
    await expectConsoleAt(service.url);
  } finally {
    await service.stop();
  }
  expectNothingToCompile(project);
}

async function expectConsoleAt(url: string) {
  const payment = { card: "first-card", address: "203.0.113.9", merchant: "shop", amount: 40 };
  const headers = { "content-type": "application/json" };
  const reply = await fetch(`${url}/v1/events`, { method: "POST", headers, body: JSON.stringify(payment) });
  expect(await reply.json()).toMatchObject({ accepted: 3 });
  await withPage(async (page) => {
    await page.goto(url);
    await page.getByText("card:first-card").first().waitFor();
  });
}
