import type { ModelInput } from "@ebbline/engine";
import { modelFile } from "../ebbline/cli.ts";
import type { Workspace } from "../harness/workspace.ts";
import { idOf, type Row, rowsOf, type StreamShape } from "../streams/streams.ts";

/** A model with some of everything, over the rows of the `hot` preset. No other benchmark uses it. */
export const POSTS_MODEL = {
  input: { attrs: ["category"], features: ["category"] },
  scores: { hot: { halfLife: "6h", groupBy: "category" }, usual: { halfLife: "7d" } },
  flags: { seen: { all: [{ within: "30d", count: 2 }, { not: { is: "hidden" } }] } },
  desires: { revisit: { rise: { window: "30d" }, threshold: [0.5, 0.9], every: "1h" } },
  outcomes: { share: { causes: { like: { kernel: "exponential", halfLife: "1d", within: "9d" } } } },
} satisfies ModelInput;

/** The same, with event ids. */
export const CORRECTABLE_MODEL = { ...POSTS_MODEL, input: { ...POSTS_MODEL.input, id: "id" } } satisfies ModelInput;

export function postsModelFile(workspace: Workspace): Promise<string> {
  return modelFile(workspace, "posts", POSTS_MODEL);
}

export function postsShape(events: number): StreamShape {
  return { events, entities: entitiesOf(events), spread: "in-turn", ids: "uuid", times: "shuffled" };
}

export function* postRows(events: number): Generator<Row> {
  let count = 0;
  for (const row of rowsOf("hot", postsShape(events))) yield { ...row, id: `event-${count++}` };
}

/** The id of the n-th post of a stream, round and round. */
export function postOf(events: number, n: number): string {
  return idOf(n % entitiesOf(events), "uuid");
}

function entitiesOf(events: number): number {
  return Math.ceil(events / 4);
}
