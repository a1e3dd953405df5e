import type { LearnReport } from "@ebbline/console/report";
import type { Learned } from "@ebbline/engine/shard";
import type { Replay } from "../replay/replay.ts";
import type { Allowance } from "./allowance.ts";
import { writeReport } from "./write-report.ts";

export function writeLearnReport(path: string, files: string[], replay: Replay, learned: Learned): Promise<void> {
  return writeReport(path, files, replay, (allowance) => learnReport(replay, learned, allowance));
}

async function learnReport(
  replay: Replay,
  { links, outcomes, notes }: Learned,
  allowance: Allowance,
): Promise<LearnReport> {
  const fitted: LearnReport["learned"]["outcomes"] = [];
  for (const { outcome, prior, kernels, backgroundPerMs } of outcomes) {
    // What the fit left open stays as the model has it.
    const [given] = (await replay.query("links", { outcome })).outcomes;
    const byType = new Map([...given.kernels, ...(kernels ?? [])].map((each) => [each.type, each]));
    fitted.push({ outcome, prior: prior ?? given.prior, kernels: [...byType.values()], backgroundPerMs });
  }
  const bySignificance = links.toSorted((a, b) => Number(b.significant) - Number(a.significant));
  return {
    command: "learn",
    learned: {
      notes: allowance.take(notes, "notes", { share: 0.1 }),
      outcomes: allowance.take(fitted, "outcomes", { share: 0.5 }),
      links: allowance.take(
        bySignificance.map((link) => ({ ...link, confirmed: 0, rejected: 0 })),
        "links, the significant first",
      ),
    },
  };
}
