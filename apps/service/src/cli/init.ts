import { basename } from "node:path";
import { InputError } from "@ebbline/engine/shard";
import { loadModel } from "../model-file/load-model.ts";
import { presetNames, presetSummary } from "../model-file/presets.ts";
import { writeStarterFiles } from "../model-file/starter-files.ts";
import { print, printJson } from "../present/terminal.ts";

export async function init(preset: string | undefined, folder: string, options: { json?: boolean }): Promise<void> {
  if (preset === undefined) {
    const presets = await Promise.all((await presetNames()).map(async (name) => [name, await presetSummary(name)]));
    throw new InputError(
      "bad_usage",
      ["Name a preset, as in `ebbline init PRESET`:", ...explained(presets)].join("\n"),
    );
  }
  const files = await writeStarterFiles(preset, folder);
  if (options.json) return printJson(files);

  const { model } = await loadModel(files.model);
  const withModel = `--model ${basename(files.model)}`;
  const replay = model.outcomes.length > 0 ? "why" : "run";
  const lines = [
    "Wrote",
    ...explained([
      [files.model, "the model, to edit"],
      ...files.samples.map((sample) => [sample, "sample events"]),
      [files.test, "its rule tests"],
      [files.schema, "lets your editor complete the model"],
    ]),
    "",
    folder === "." ? "Next" : `Next, in ${folder}`,
    `  ebbline ${replay} ${files.samples.map((sample) => basename(sample)).join(" ")} ${withModel}`,
    `  ebbline test ${basename(files.test)}`,
    `  ebbline serve ${withModel}`,
  ];
  print(lines.join("\n"));
}

function explained(pairs: string[][]): string[] {
  const width = Math.max(...pairs.map(([name]) => name.length));
  return pairs.map(([name, meaning]) => `  ${name.padEnd(width)}  ${meaning}`);
}
