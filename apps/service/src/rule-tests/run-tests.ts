import { createEngine, type Path, type Transition } from "@ebbline/engine";
import { InputError } from "@ebbline/engine/shard";
import type { Check, World } from "./check.ts";
import { type Action, type RuleTest, readTests, type TestFile } from "./read-tests.ts";

/** A desire with no limits could fire every second for a century. */
const MOST_WAKINGS = 25_000;

export interface Failure {
  /** `file:line` of the expectation. */
  place: string;
  subject: string;
  at: string;
  /** Lines of text. None stands for an empty list. */
  expected: string[];
  actual: string[];
}

export interface TestResult {
  file: string;
  name: string;
  failures: Failure[];
}

/** Runs each test of a file on an engine of its own. Throws an `InputError` if the file or its model is at fault. */
export async function runTests(path: string): Promise<TestResult[]> {
  const testFile = await readTests(path);
  return testFile.tests.map((test) => ({
    file: path,
    name: test.name,
    failures: new TestRun(testFile, test).failures(),
  }));
}

class TestRun {
  readonly #file: TestFile["file"];
  readonly #test: RuleTest;
  readonly #world: World;
  /** The entities that are expected of and have not yet existed, each with the first check that names it. */
  readonly #unseen = new Map<string, Check>();
  #wakings = 0;

  constructor({ file, model, seed }: TestFile, test: RuleTest) {
    this.#file = file;
    this.#test = test;
    this.#world = {
      engine: createEngine(model, { seed }),
      nowMs: test.clock.startMs,
      transitions: [],
      accountedFor: 0,
    };
    for (const check of test.steps.flatMap((step) => step.checks).reverse()) {
      if (check.entity !== undefined) this.#unseen.set(check.entity, check);
    }
  }

  failures(): Failure[] {
    const failures: Failure[] = [];
    for (const { path, timesMs, actions, checks } of this.#test.steps) {
      for (const atMs of timesMs) {
        this.#advance(atMs, path);
        for (const action of actions) this.#take(action);
      }
      for (const check of checks) {
        const { holds, actual } = this.#blaming(check.path, () => check.observe(this.#world));
        if (!holds) failures.push(this.#failure(check, actual));
      }
    }
    for (const [entity, check] of this.#unseen) {
      failures.push(this.#failure(check, [`no step of this test makes the entity ${JSON.stringify(entity)}`]));
    }
    return failures;
  }

  #advance(toMs: number, path: Path): void {
    const { engine } = this.#world;
    for (let dueMs = engine.nextDueMs(); dueMs <= toMs; dueMs = engine.nextDueMs()) {
      if (++this.#wakings > MOST_WAKINGS)
        this.#refuse(path, `over ${MOST_WAKINGS} timers fall due by this step. Shorten the timeline.`);
      this.#record(engine.advance(dueMs));
    }
    this.#record(this.#blaming(path, () => engine.advance(toMs)));
    this.#world.nowMs = toMs;
  }

  #take({ path, take }: Action): void {
    const { engine, nowMs } = this.#world;
    this.#record(this.#blaming(path, () => take(engine, nowMs)));
    for (const entity of this.#unseen.keys()) if (engine.entity(entity)) this.#unseen.delete(entity);
  }

  #record(transitions: Transition[]): void {
    for (const transition of transitions) this.#world.transitions.push(transition);
  }

  #failure({ path, subject, expected }: Check, actual: string[]): Failure {
    return { place: this.#file.placeOf(path), subject, at: this.#test.clock.show(this.#world.nowMs), expected, actual };
  }

  /** What the engine refuses is a fault of the test file, at `path`. */
  #blaming<Result>(path: Path, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { row } = error.details;
      return this.#refuse(typeof row === "number" ? [...path, row - 1] : path, error.message);
    }
  }

  #refuse(path: Path, message: string): never {
    const details = { file: this.#file.name, line: this.#file.lineOf(path) };
    throw new InputError("bad_test", `${this.#file.placeOf(path)}: ${message}`, details);
  }
}
