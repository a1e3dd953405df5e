import assert from "node:assert/strict";
import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { BIN, ROOT } from "./pages.ts";
import { serve } from "./served.ts";

/** What an example says it prints: the comment after each `console.log`, or on the lines below it. */
export function promisedOutput(source: string): string {
  const comments = source.matchAll(/console\.log\(.*\);(?: \/\/ (.*)|((?:\n *\/\/ .*)+))/g);
  return Array.from(comments, ([, beside, below]) => beside ?? below.trim().replace(/^ *\/\/ /gm, "")).join("\n");
}

/** Compiles an example as a strict user would, inside a project that has its imports. Returns the compiled file. */
export async function compile(source: string, project: string): Promise<string> {
  const folder = await mkdtemp(join(project, "example-"));
  const types = source.includes("process.") || source.includes('"node:') ? ["node"] : [];
  const typeRoots = [join(ROOT, "node_modules/@types")];
  const compilerOptions = { strict: true, target: "es2023", module: "nodenext", types, typeRoots };
  await writeFile(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  await writeFile(join(folder, "example.mts"), source);
  await execa("tsc", ["--project", folder], { preferLocal: true, localDir: ROOT });
  return join(folder, "example.mjs");
}

/** Compiles and runs an example, and holds it to its comments. One that names an `ebbline serve` gets it at `EBBLINE_URL`. */
export async function checkModule(source: string, project: string): Promise<void> {
  const file = await compile(source, project);
  const [, options] = /`ebbline serve ([^`]+)`/.exec(source) ?? [];
  assert(options ?? !source.includes("EBBLINE_URL"), "Say in a comment which `ebbline serve` the example needs.");
  const env = { EBBLINE_TOKEN: undefined, NO_COLOR: "1", FORCE_COLOR: undefined };
  const service = options ? await serve(`node '${BIN}' serve ${options} --data '${file}.data'`, { env }) : undefined;
  try {
    const { stdout } = await execa("node", [file], { env: { ...env, EBBLINE_URL: service?.url } });
    assert.equal(stdout, promisedOutput(source));
  } finally {
    await service?.stop();
  }
}
