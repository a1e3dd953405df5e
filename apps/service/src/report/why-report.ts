import type { Question, WhyReport } from "@ebbline/console/report";
import { askWhyEach, instantOf } from "@ebbline/engine/shard";
import type { WhyOptions } from "../cli/why-options.ts";
import type { Replay } from "../replay/replay.ts";
import type { Allowance } from "./allowance.ts";
import { writeReport } from "./write-report.ts";

const MOST_OUTCOMES = 100;
const MOST_CAUSES = 100;

/** The latest outcomes in the files, or with `moment` an outcome of that type at the replay's end. */
export function writeWhyReport(
  path: string,
  files: string[],
  replay: Replay,
  options: WhyOptions,
  moment?: string,
): Promise<void> {
  return writeReport(path, files, replay, (allowance) => whyReport(replay, options, allowance, moment));
}

async function whyReport(
  replay: Replay,
  options: WhyOptions,
  allowance: Allowance,
  moment?: string,
): Promise<WhyReport> {
  const { outcome, entity: entities, top, feature, context } = options;
  const page =
    moment === undefined ? await replay.query("outcomes", { outcome, entities, k: MOST_OUTCOMES }) : undefined;
  const questions: Question[] = page?.outcomes ?? [
    { type: moment as string, time: instantOf(replay.atMs), entity: entities?.length === 1 ? entities[0] : undefined },
  ];
  const answers = await askWhyEach(
    (name, args) => replay.query(name, args),
    questions.map(({ type, entity, time }) => ({
      outcome: type,
      entities: entity === undefined ? entities : [entity],
      atMs: Date.parse(time),
      k: Math.min(top, MOST_CAUSES),
      feature,
      context,
      explain: "segments",
    })),
  );
  const explained = questions.map((question, at) => ({ question, answer: answers[at] }));
  if (page?.next)
    allowance.notes.push("The files hold earlier outcomes too. --outcome, --entity and --at choose others.");
  if (top > MOST_CAUSES) allowance.notes.push(`Each outcome lists its first ${MOST_CAUSES} causes.`);
  return { command: "why", explained: allowance.take(explained, "latest outcomes") };
}
