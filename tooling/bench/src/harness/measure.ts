import { median } from "d3-array";
import type { Benchmark, Match, Sample, Side } from "./benchmark.ts";
import { formatTime, inUnits } from "./figures.ts";
import { assertSameAnswer } from "./same-answer.ts";
import type { Workspace } from "./workspace.ts";

export const COLUMNS = ["Row", "Job", "Ebbline", "Against", "Ratio", "Target"];

/** Runs a benchmark's sides in turns, and gives their medians as the cells under `COLUMNS`. */
export function measure(benchmark: Benchmark, outer: Workspace): Promise<string[]> {
  return outer.within(async (workspace) => {
    const match = await benchmark.prepare(workspace);
    if (!benchmark.once && !benchmark.cold) await round(match, true);
    const rounds: Round[] = [];
    const runs = benchmark.once ? 1 : workspace.settings.runs;
    for (let run = 0; run < runs; run++) rounds.push(await round(match, run % 2 === 0));

    const { format = formatTime } = match;
    const ours = Number(median(rounds, (costs) => costs.ours));
    const peer = match.peer && Number(median(rounds, (costs) => costs.peer));
    const times = inUnits("x");
    const { target, limit } = benchmark;
    return [
      `\`${benchmark.id}\``,
      benchmark.job,
      match.note ? `${format(ours)} (${match.note()})` : format(ours),
      peer === undefined ? "" : `${benchmark.peer}: ${format(peer)}`,
      peer === undefined ? "" : times(peer / ours),
      [
        target === undefined ? [] : verdict(times(target), peer !== undefined && peer / ours >= target),
        limit === undefined ? [] : verdict(`at most ${format(limit)}`, ours <= limit),
      ]
        .flat()
        .join("; "),
    ];
  });
}

interface Round {
  ours: number;
  peer: number;
}

/** The sides take turns to go first, so that neither always inherits the other's caches and dirty pages. */
async function round(match: Match, oursFirst: boolean): Promise<Round> {
  if (!match.peer) return { ours: (await sample(match.ours)).cost, peer: Number.NaN };
  const first = await sample(oursFirst ? match.ours : match.peer);
  const second = await sample(oursFirst ? match.peer : match.ours);
  const [ours, peer] = oursFirst ? [first, second] : [second, first];
  assertSameAnswer(ours.answer, peer.answer);
  return { ours: ours.cost, peer: peer.cost };
}

async function sample(side: Side): Promise<Sample> {
  globalThis.gc?.();
  return side();
}

function verdict(target: string, met: boolean): string {
  return `${target}, ${met ? "met" : "**missed**"}`;
}
