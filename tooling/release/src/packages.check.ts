import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { checkModule, compile, promisedOutput } from "@ebbline/docs/modules";
import { commandsOf, isInstall, ROOT, readPage } from "@ebbline/docs/pages";
import { beforeAll, describe, expect, test } from "vitest";
import { bundleForBrowser, outputInBrowser } from "./browser.fixture.ts";
import { PUBLISHED } from "./packages.ts";
import {
  expectNothingToCompile,
  expectWorkingCommand,
  projectWith,
  scratchFolder,
  shellIn,
} from "./project.fixture.ts";

const EVERY_PACKAGE = ["LICENSE", "README.md", "package.json"];
const LIBRARY_FILE = /^dist\/(?!.*\.(test|fixture)\.).*\.(js|d\.ts)$/;
const COMMAND_FILE =
  /^(bin\/(ebbline\.js|package\.json)|dist\/.*\.(c?js|html|css|svg|txt)|model\.schema\.json|presets\/.*\.(yaml|csv))$/;

const $ = shellIn(ROOT);
const folder = scratchFolder("tarballs");
const tarballOf = (name: string) => join(folder, `${name.replace("/", "-")}.tgz`);

beforeAll(async () => {
  for (const { name, folder } of PUBLISHED) await $`pnpm -C ${folder} pack --out ${tarballOf(name)}`;
});

/** Follows the README's line of `npm install`, with tarballs in place of the registry's copies. */
function installAsItsReadmeSays(packageFolder: string) {
  const [command] = readPage(`${packageFolder}/README.md`).blocks.filter(isInstall).flatMap(commandsOf);
  const names = command.split(" ").filter((word) => PUBLISHED.some(({ name }) => name === word));
  const specs = (list: string[]) => Object.fromEntries(list.map((name) => [name, `file:${tarballOf(name)}`]));
  return projectWith([], { dependencies: specs(names), overrides: specs(PUBLISHED.map(({ name }) => name)) });
}

describe.each(PUBLISHED)("$name", ({ name, folder }) => {
  const isCommand = name === "ebbline";
  let project: string;
  beforeAll(async () => {
    project = await installAsItsReadmeSays(folder);
  });

  test("holds its build, README and licence, and nothing else", async () => {
    const files = (await $`tar -tzf ${tarballOf(name)}`).stdout.replace(/^package\//gm, "").split("\n");
    const others = files.filter((file) => !(isCommand ? COMMAND_FILE : LIBRARY_FILE).test(file));
    expect(others.sort()).toEqual(EVERY_PACKAGE);
  });

  test("passes publint", () => $`pnpm -C tooling/release exec publint run ${tarballOf(name)} --strict`);

  if (isCommand) {
    test("runs on two workers, and serves the console", () => expectWorkingCommand(project));

    test("carries the notices of what it bundles", () => {
      const notices = readFileSync(join(project, "node_modules/ebbline/dist/third-party-notices.txt"), "utf8");
      for (const bundled of ["comlink", "luxon", "preact", "yaml", "zod"])
        expect(notices).toContain(`Name: ${bundled}\n`);
    });
    return;
  }

  const examples = readPage(`${folder}/README.md`).blocks.filter(({ language }) => language === "ts");

  test("has types that resolve", () => $`pnpm -C tooling/release exec attw ${tarballOf(name)} --profile esm-only`);

  test("installs alone, and its README's examples compile and run", async () => {
    expectNothingToCompile(project);
    expect(examples).not.toEqual([]);
    for (const { text } of examples) await checkModule(text, project);
  });

  const [{ text: first }] = examples;
  if (!first.includes("EBBLINE_URL")) {
    test("runs in a browser", async () => {
      expect(await outputInBrowser(await compile(first, project))).toBe(promisedOutput(first));
    });
  }

  test("bundles with none of Node's modules", async ({ annotate }) => {
    const entry = join(project, "everything.js");
    writeFileSync(entry, `export * from "${name}";`);
    const code = await bundleForBrowser(entry);
    expect(code).not.toMatch(/["`]node:/);
    await annotate(`${(gzipSync(code).length / 1000).toFixed(1)} kB with its dependencies, minified and gzipped`);
  });
});
