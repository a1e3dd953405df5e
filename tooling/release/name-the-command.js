// The command bundles every library, so a change to one changes it too. Changesets follows only run-time dependencies:
// this adds the command to each changeset that leaves it out, which also puts the change in its changelog.
import { readFile, writeFile } from "node:fs/promises";
import readChangesets from "@changesets/read";

for (const { id, releases } of await readChangesets(process.cwd())) {
  if (releases.length === 0 || releases.some(({ name }) => name === "ebbline")) continue;
  const path = `.changeset/${id}.md`;
  await writeFile(path, (await readFile(path, "utf8")).replace("---", '---\n"ebbline": patch'));
}
