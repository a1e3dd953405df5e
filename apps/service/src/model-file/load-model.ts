import { isAbsolute, join } from "node:path";
import { type Model, ModelError, type ModelInput, parseModel } from "@ebbline/engine";
import { refuse } from "@ebbline/engine/schema";
import { didYouMean, InputError } from "@ebbline/engine/shard";
import { Document } from "yaml";
import { applyOverrides, checkOverridesFit, flagAt, type ModelOverrides, overriddenKeys } from "./overrides.ts";
import { presetNames, presetPath } from "./presets.ts";
import { YamlFile } from "./yaml-file.ts";

export interface LoadedModel {
  model: Model;
  /** The model as written, with any overrides in it. */
  source: ModelInput;
  /** The same as YAML or JSON, comments included. */
  text: string;
}

/**
 * Reads a model from a file, or else from the preset of that name. With neither, `halfLife` or `window` defines one
 * score. Throws an `InputError` that names the line or the flag at fault.
 */
export async function loadModel(
  fileOrPreset: string | undefined,
  overrides: ModelOverrides = {},
): Promise<LoadedModel> {
  const { halfLife, window } = overrides;
  const hasDecay = halfLife !== undefined || window !== undefined;
  if (fileOrPreset === undefined) {
    if (!hasDecay) {
      const choices = `--half-life 1h for a single score, or --model with a file or a preset (${(await presetNames()).join(", ")})`;
      throw new InputError("bad_usage", `No model is given. Add ${choices}.`);
    }
    if (halfLife !== undefined && window !== undefined) {
      throw new InputError("bad_usage", "--half-life and --window say the same thing in two ways. Keep one.");
    }
    const source = { scores: { score: halfLife === undefined ? { window } : { halfLife } } };
    return withOverrides(new Document(source), source, overrides);
  }
  if (hasDecay) {
    throw new InputError(
      "bad_usage",
      "--half-life and --window stand in for a model. With --model, set them in its scores.",
    );
  }
  const file = await findModel(fileOrPreset);
  const loaded = modelOf(file);
  if (overriddenKeys(overrides).length === 0) return loaded;
  checkOverridesFit(loaded.model, overrides);
  return withOverrides(file.document, loaded.source, overrides);
}

/** Reads YAML or JSON. Errors call it `name`. */
export function modelFromText(text: string, name = "model"): LoadedModel {
  return modelOf(new YamlFile(text, name, "bad_model"));
}

/** Reads a model that another file names, so that a path is relative to that file's `folder`. */
export async function loadModelIn(folder: string, fileOrPreset: string): Promise<LoadedModel> {
  return modelOf(await findModel(fileOrPreset, isAbsolute(fileOrPreset) ? fileOrPreset : join(folder, fileOrPreset)));
}

async function findModel(fileOrPreset: string, path = fileOrPreset): Promise<YamlFile> {
  const own = await YamlFile.read(path, "bad_model");
  if (own) return own;
  const presets = await presetNames();
  const preset = presets.includes(fileOrPreset) && (await YamlFile.read(presetPath(fileOrPreset), "bad_model"));
  if (preset) return preset;
  const hint = /[./\\]/.test(fileOrPreset) ? "" : didYouMean(fileOrPreset, presets);
  throw new InputError(
    "bad_model",
    `${path}: there is no such file or preset.${hint} The presets are ${presets.join(", ")}.`,
  );
}

function modelOf(file: YamlFile): LoadedModel {
  return file.parse((source) => {
    if (Object(source) !== source) refuse([], "This is not a model, which is YAML or JSON with keys such as scores.");
    if ("tests" in Object(source))
      refuse(["tests"], "belongs in a rule test, not in a model. `ebbline test` runs those.");
    const model = parseModel(source);
    if (model.scores.length + model.flags.length + model.desires.length + model.outcomes.length === 0) {
      refuse([], "The model defines nothing. Add scores, flags, desires or outcomes.");
    }
    return { model, source: source as ModelInput, text: file.text };
  });
}

/** What the flags leave alone is known to be valid, so any problem here is a flag's. */
function withOverrides(document: Document, written: ModelInput, overrides: ModelOverrides): LoadedModel {
  if (overriddenKeys(overrides).length > 0) applyOverrides(document, written, overrides);
  const source: ModelInput = document.toJS({ maxAliasCount: -1 });
  try {
    return { model: parseModel(source), source, text: document.toString({ lineWidth: 0 }) };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    const [{ path, message }] = error.problems;
    throw new InputError("bad_usage", `${flagAt(path)}: ${message}`);
  }
}
