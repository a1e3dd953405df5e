import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "@ebbline/docs/pages";
import { globSync } from "tinyglobby";

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  dependencies?: Record<string, string>;
}

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** Every package that a release publishes, with its folder from the root of the repository. */
export const PUBLISHED = globSync("{apps,packages}/*/package.json", { cwd: ROOT })
  .sort()
  .map((path) => ({ ...manifestIn(join(ROOT, dirname(path))), folder: dirname(path) }))
  .filter((manifest) => !manifest.private);
