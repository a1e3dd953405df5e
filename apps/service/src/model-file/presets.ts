import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { packageFile } from "../package-file.ts";

/** A preset is only a model file in this package's `presets` folder. */
export async function presetNames(): Promise<string[]> {
  const files = await readdir(packageFile("presets"));
  return files
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => basename(file, ".yaml"))
    .sort();
}

export function presetPath(name: string): string {
  return packageFile(`presets/${name}.yaml`);
}

/** The first line of the comment that opens it. */
export async function presetSummary(name: string): Promise<string> {
  return /^# (.*)/.exec(await readFile(presetPath(name), "utf8"))?.[1] ?? "";
}
