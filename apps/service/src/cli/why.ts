import { pipeline } from "node:stream/promises";
import { askWhy, didYouMean, InputError } from "@ebbline/engine/shard";
import { causesText } from "../present/causes.ts";
import { Progress } from "../present/progress.ts";
import { note, print, printJson, safeText } from "../present/terminal.ts";
import { type Explanation, explanations } from "../replay/explanations.ts";
import { feed } from "../replay/feed.ts";
import { checkOutputs } from "../replay/outputs.ts";
import type { Replay } from "../replay/replay.ts";
import type { ReplayWorkers } from "../replay/with-workers.ts";
import type { WhyOptions } from "./why-options.ts";

export async function why(workers: ReplayWorkers, files: string[], options: WhyOptions): Promise<void> {
  if (options.model === undefined) {
    throw new InputError(
      "bad_usage",
      "`why` needs a model with `outcomes`. Give --model a file, or the preset diary or changes.",
    );
  }
  await checkOutputs([options.report], [...files, options.model]);
  const replay = await feed(workers, files, options);
  if (replay.model.outcomes.length === 0) {
    throw new InputError(
      "bad_model",
      `${options.model} has no \`outcomes\`, so nothing can be explained. The presets diary and changes show how to write them.`,
    );
  }
  for (const text of await replay.query("linkNotes", { outcome: options.outcome })) note(text);
  await noteUnknownEntities(replay, options.entity ?? []);
  // First, since a reader that has had enough of the long output below ends the process.
  if (options.report !== undefined) {
    const moment = options.at === undefined ? undefined : (options.outcome ?? onlyOutcome(replay));
    await (await import("../report/why-report.ts")).writeWhyReport(options.report, files, replay, options, moment);
  }
  await (options.at === undefined ? explainAll(replay, options) : explainOne(replay, options));
}

async function explainOne(replay: Replay, options: WhyOptions): Promise<void> {
  const { entity: entities, top: k, feature, context, explain } = options;
  const outcome = options.outcome ?? onlyOutcome(replay);
  const answer = await askWhy((name, args) => replay.query(name, args), {
    outcome,
    entities,
    k,
    feature,
    context,
    explain,
  });
  if (options.json) printJson(answer);
  else print(causesText({ type: outcome, time: new Date(replay.atMs).toISOString(), entities }, answer));
}

/** The answer may be far larger than the files, so it is written a page at a time. */
async function explainAll(replay: Replay, options: WhyOptions): Promise<void> {
  const { outcome, entity: entities, top: k, feature, context, explain } = options;
  const { types } = await replay.query("outcomeTypes", {});
  const total = types.reduce(
    (sum, { type, count }) => sum + (outcome === undefined || type === outcome ? count : 0),
    0,
  );
  // A bar would be drawn over results that go to the same terminal.
  const progress = process.stdout.isTTY ? undefined : new Progress();
  const [opening, separator, closing] = options.json ? ['{"outcomes":[', ",\n", "]}\n"] : ["", "\n\n", "\n"];
  const textOf = (each: Explanation): string =>
    options.json ? safeText(JSON.stringify(each)) : causesText({ ...each, entities: [each.entity] }, each);
  let done = 0;
  async function* chunks(): AsyncGenerator<string> {
    yield opening;
    for await (const page of explanations(replay, { outcome, entities }, { k, feature, context, explain })) {
      yield (done > 0 ? separator : "") + page.map(textOf).join(separator);
      done += page.length;
      progress?.update("Explaining", done / total);
    }
    if (options.json || done > 0) yield closing;
  }
  await pipeline(chunks, process.stdout, { end: false }).finally(() => progress?.stop());
  if (done > 0) return;
  const wanted = outcome ?? replay.model.outcomes.map(({ name }) => name).join(" or ");
  note(
    `The files hold no event of type ${wanted}${entities ? " for these entities" : ""}. To ask about a moment, give --at.`,
  );
}

function onlyOutcome({ model }: Replay): string {
  const names = model.outcomes.map(({ name }) => name);
  if (names.length === 1 && names[0] !== "*") return names[0];
  const choices = names.includes("*") ? "the type of event to explain" : `one of ${names.join(", ")}`;
  throw new InputError("bad_usage", `Say which outcome happened then: give --outcome ${choices}.`);
}

/** Not an error: under a wider scope, an entity with no events of its own still has causes. */
async function noteUnknownEntities(replay: Replay, ids: string[]): Promise<void> {
  const states = await replay.query("entities", { entities: ids });
  for (const id of ids.filter((_, at) => !states[at])) {
    const { entities } = await replay.query("search", { text: id.slice(0, 3), k: 1000 });
    note(`The entity ${JSON.stringify(id)} has no causes or outcomes by then.${didYouMean(id, entities)}`);
  }
}
