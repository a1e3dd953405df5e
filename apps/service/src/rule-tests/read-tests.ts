import { dirname } from "node:path";
import {
  type Engine,
  type Model,
  ModelError,
  type ModelInput,
  type Path,
  parseModel,
  type Transition,
  type Value,
} from "@ebbline/engine";
import { checkShape, refuse, resolveDuration } from "@ebbline/engine/schema";
import { InputError } from "@ebbline/engine/shard";
import { loadModelIn } from "../model-file/load-model.ts";
import { YamlFile } from "../model-file/yaml-file.ts";
import { type Check, definedName, type Setting } from "./check.ts";
import { entityChecks } from "./entity-checks.ts";
import { listChecks } from "./list-checks.ts";
import { type StepSource, type TestFileSource, type TestSource, testFileSchema } from "./schema.ts";
import { TimelineClock } from "./timeline-clock.ts";

const DEFAULT_TOLERANCE = 0.001;

export interface TestFile {
  file: YamlFile;
  model: ModelInput;
  seed?: number;
  tests: RuleTest[];
}

export interface RuleTest {
  name: string;
  path: Path;
  clock: TimelineClock;
  steps: Step[];
}

/** Its actions are taken at each of `timesMs`, and its checks made after the last. */
export interface Step {
  path: Path;
  timesMs: number[];
  actions: Action[];
  checks: Check[];
}

export interface Action {
  path: Path;
  take(engine: Engine, nowMs: number): Transition[];
}

/** Reads a file of rule tests and its model. Whatever can be known to be wrong without running it is refused here. */
export async function readTests(path: string): Promise<TestFile> {
  const file = await YamlFile.read(path, "bad_test");
  if (!file)
    throw new InputError("bad_test", `${path}: there is no such file. \`ebbline init PRESET\` writes an example.`);
  const source = file.parse(checkTestFile);
  const written = source.model;
  const loaded =
    typeof written === "string"
      ? await loadModelIn(dirname(path), written)
      : { source: written as ModelInput, model: file.parse(() => parseInlineModel(written)) };
  const tolerance = source.tolerance ?? DEFAULT_TOLERANCE;
  const tests = file.parse(() =>
    source.tests.map((test, index) => readTest(test, ["tests", index], loaded.model, tolerance)),
  );
  return { file, model: loaded.source, seed: source.seed, tests };
}

function checkTestFile(document: unknown): TestFileSource {
  const keys = Object.keys(Object(document));
  if (!keys.includes("tests") && !keys.includes("model")) {
    refuse([], "This is not a rule test, which has the keys model and tests. `ebbline init PRESET` writes an example.");
  }
  checkShape(testFileSchema, document);
  return document;
}

function parseInlineModel(source: unknown): Model {
  try {
    return parseModel(source);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    throw new ModelError(error.problems.map(({ path, message }) => ({ path: ["model", ...path], message })));
  }
}

function readTest(source: TestSource, path: Path, model: Model, tolerance: number): RuleTest {
  const clock = new TimelineClock(source.start, [...path, "start"]);
  let lastMs = -Infinity;
  const steps = source.timeline.map((stepSource, index) => {
    const step = readStep(stepSource, [...path, "timeline", index], { model, clock, tolerance });
    if (step.timesMs[0] < lastMs) {
      refuse(
        [...step.path, "at"],
        `is before the step above, at ${clock.show(lastMs)}. For a late event, give its row a time.`,
      );
    }
    lastMs = step.timesMs[step.timesMs.length - 1];
    return step;
  });
  if (steps.every((step) => step.checks.length === 0))
    refuse(path, "expects nothing, so it cannot fail. Give a step an expect.");
  return { name: source.name, path, clock, steps };
}

function readStep(source: StepSource, path: Path, setting: Setting): Step {
  const { repeat, expect = {} } = source;
  const firstMs = setting.clock.read(source.at, [...path, "at"]);
  const everyMs = resolveDuration(repeat?.every ?? 0, [...path, "repeat", "every"]);
  const expectPath = [...path, "expect"];
  return {
    path,
    timesMs: Array.from({ length: repeat?.times ?? 1 }, (_, turn) => firstMs + turn * everyMs),
    actions: readActions(source, path, setting.model),
    checks: [...entityChecks(expect, expectPath, setting), ...listChecks(expect, expectPath, setting)],
  };
}

function readActions({ set, events, source, retract, reset }: StepSource, path: Path, model: Model): Action[] {
  const actions: Action[] = [];
  const add = (key: string, take: Action["take"]): number => actions.push({ path: [...path, key], take });
  if (set) {
    const forMs = set.for === undefined ? undefined : resolveDuration(set.for, [...path, "set", "for"], 1);
    add("set", (engine, nowMs) =>
      engine.setAttrs(String(set.entity), set.attrs as Record<string, Value>, nowMs, { for: forMs }),
    );
  }
  if (events) add("events", (engine, nowMs) => engine.add(events, nowMs, { source, timeUnit: "bySize" }));
  if (retract !== undefined) add("retract", (engine, nowMs) => engine.retract(String(retract), nowMs));
  if (reset) {
    const resettable = [...model.scores, ...model.desires];
    const name =
      reset.name === undefined
        ? undefined
        : definedName(reset.name, "score or desire", resettable, [...path, "reset", "name"]);
    add("reset", (engine, nowMs) => engine.reset(String(reset.entity), nowMs, name));
  }
  return actions;
}
