import { lstat, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { didYouMean, InputError } from "@ebbline/engine/shard";
import { packageFile } from "../package-file.ts";
import { presetNames, presetPath } from "./presets.ts";

const SCHEMA_FILE = "ebbline.schema.json";

/** The paths that were written. */
export interface StarterFiles {
  model: string;
  samples: string[];
  test: string;
  schema: string;
}

/** Copies a preset, its samples, its rule test and the JSON Schema into `folder`. Writes nothing if one is in the way. */
export async function writeStarterFiles(preset: string, folder: string): Promise<StarterFiles> {
  const presets = await presetNames();
  if (!presets.includes(preset)) {
    throw new InputError(
      "bad_usage",
      `There is no preset "${preset}".${didYouMean(preset, presets)} The presets are ${presets.join(", ")}.`,
    );
  }
  const samples = (await readdir(packageFile("presets/samples"))).filter((file) => file.split(/[.-]/)[0] === preset);
  const paths: StarterFiles = {
    model: join(folder, `${preset}.yaml`),
    samples: samples.map((sample) => join(folder, sample)),
    test: join(folder, `${preset}.test.yaml`),
    schema: join(folder, SCHEMA_FILE),
  };
  const test = await readFile(packageFile(`presets/tests/${preset}.test.yaml`), "utf8");
  const contents = new Map<string, string>([
    [paths.model, `# yaml-language-server: $schema=./${SCHEMA_FILE}\n\n${await readFile(presetPath(preset), "utf8")}`],
    [paths.test, test.replace(/^model: .*$/m, `model: ${preset}.yaml`)],
  ]);
  for (const sample of samples)
    contents.set(join(folder, sample), await readFile(packageFile(`presets/samples/${sample}`), "utf8"));
  for (const path of contents.keys()) {
    if (await exists(path)) {
      throw new InputError(
        "bad_usage",
        `${path} is already there, so nothing was written. Move it, or name another folder: ebbline init ${preset} FOLDER.`,
      );
    }
  }
  // The models of one folder share a schema.
  if (!(await exists(paths.schema)))
    contents.set(paths.schema, await readFile(packageFile("model.schema.json"), "utf8"));
  try {
    await mkdir(folder, { recursive: true });
    for (const [path, text] of contents) await writeFile(path, text, { flag: "wx" });
  } catch (error) {
    throw new InputError(
      "bad_usage",
      `${folder}: cannot be written to (${(error as Error).message}). Name another folder.`,
    );
  }
  return paths;
}

function exists(path: string): Promise<boolean> {
  return lstat(path).then(
    () => true,
    () => false,
  );
}
