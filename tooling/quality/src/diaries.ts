import { createEngine, type Engine } from "@ebbline/engine";
import { type DiaryOptions, type DiaryRow, seededDiary } from "@ebbline/testkit/diary";

/** For each diary: the true causes found, the other links called significant, and the lags of those found. */
export interface DiaryResult {
  found: number;
  falseLinks: number;
  lagsMs: number[];
}

/** An engine that holds these rows, under a first guess that names no food and has the wrong lag. */
export function diaryEngine(rows: DiaryRow[]): Engine {
  const engine = createEngine({
    outcomes: { bloating: { causes: { meal: { kernel: "lognormal", peak: "2h", spread: 0.75, within: "24h" } } } },
    storage: { keep: "3650d" },
  });
  addRows(engine, rows);
  return engine;
}

export function addRows(engine: Engine, rows: DiaryRow[]): void {
  engine.add(rows, rows[rows.length - 1].time);
}

export function learnDiary(options: DiaryOptions): DiaryResult {
  const { rows, causes } = seededDiary(options);
  const significant = diaryEngine(rows)
    .learn()
    .links.filter((link) => link.significant);
  const found = significant.filter(({ feature }) => causes.includes(feature));
  return {
    found: found.length,
    falseLinks: significant.length - found.length,
    lagsMs: found.flatMap(({ lagMs }) => lagMs ?? []),
  };
}
