import { readdir } from "node:fs/promises";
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
