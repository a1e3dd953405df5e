import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@ebbline/docs/pages";
import { expect, onTestFinished, test } from "vitest";
import { manifestIn, PUBLISHED } from "./packages.ts";
import { expectWorkingCommand, projectWith, scratchFolder, shellIn } from "./project.fixture.ts";
import { startRegistry } from "./registry.fixture.ts";

const SUMMARY = "A score that is exactly at its threshold now counts as reaching it.";
const AUTHOR = ["-c", "user.name=Rehearsal", "-c", "user.email=rehearsal@example.invalid"];

/** Of the last commit: what is not committed plays no part. */
async function cloneRepository() {
  const clone = scratchFolder("clone");
  await shellIn(clone)`git clone --quiet ${ROOT} .`;
  await shellIn(clone)`git checkout --quiet -B main`;
  return clone;
}

test("npm installs a working command from the repository's git URL", async () => {
  await expectWorkingCommand(await projectWith([`git+file://${await cloneRepository()}`]));
});

test("a release bumps a library and its dependants, tells their users why, and installs from a registry", async () => {
  const registry = await startRegistry();
  onTestFinished(registry.stop);
  const clone = await cloneRepository();
  await shellIn(clone)`pnpm install --frozen-lockfile`;
  const $ = shellIn(clone, registry.env);
  const versions = () => new Map(PUBLISHED.map(({ name, folder }) => [name, manifestIn(join(clone, folder)).version]));
  const changelogOf = (folder: string) => readFileSync(join(clone, folder, "CHANGELOG.md"), "utf8");
  const release = async () => {
    await $`pnpm release:version`;
    await $`git add --all`;
    await $`git ${AUTHOR} commit --allow-empty --message Release`;
    for (const tool of ["npm", "pnpm"]) expect((await $`${tool} config get registry`).stdout).toBe(registry.url);
    await $`pnpm release:publish --no-git-tag`;
  };

  await release();
  const before = versions();
  writeFileSync(join(clone, ".changeset/rehearsal.md"), `---\n"@ebbline/scheduler": patch\n---\n\n${SUMMARY}\n`);
  await release();
  const after = versions();

  const bumped = [...after.keys()].filter((name) => after.get(name) !== before.get(name));
  expect(bumped.sort()).toEqual(["@ebbline/engine", "@ebbline/scheduler", "ebbline"]);
  expect(changelogOf("packages/scheduler")).toContain(SUMMARY);
  expect(changelogOf("apps/service")).toContain(SUMMARY);
  expect(changelogOf("packages/engine")).toContain(`@ebbline/scheduler@${after.get("@ebbline/scheduler")}`);

  const project = await projectWith(["--registry", registry.url, "--cache", scratchFolder("cache"), ...after.keys()]);
  for (const [name, version] of after) expect(manifestIn(join(project, "node_modules", name)).version).toBe(version);
  expect((await shellIn(project)`node_modules/.bin/ebbline --version`).stdout).toBe(after.get("ebbline"));
  await expectWorkingCommand(project);
});
