import { beforeAll, expect, test } from "vitest";
import { Machine } from "./node.fixture.ts";
import { Simulation } from "./simulation.fixture.ts";

const { EBBLINE_SEED, EBBLINE_SEEDS = 8 } = process.env;
const seeds = EBBLINE_SEED ? [Number(EBBLINE_SEED)] : Array.from({ length: Number(EBBLINE_SEEDS) }, (_, seed) => seed);

const stories = new Map<number, Promise<Record<string, number>>>();

async function tell(seed: number): Promise<Record<string, number>> {
  const { tally, machine } = await new Simulation(seed).run();
  return { ...tally, ...machine.disk.counts };
}

function storyOf(seed: number) {
  const story = stories.get(seed) ?? tell(seed);
  stories.set(seed, story);
  return story;
}

// Loading a worker's code takes a varying number of turns, so it is done before any story begins.
beforeAll(async () => (await new Machine().start()).close());

test.each(seeds)("EBBLINE_SEED=%i: on a faulty disk, every recovery agrees with the oracle", async (seed) => {
  await storyOf(seed);
});

test("a seed tells the same story every time", async () => {
  const story = await storyOf(seeds[0]);
  expect(await tell(seeds[0])).toEqual(story);
});

test.skipIf(EBBLINE_SEED)("between them, the stories have every kind of fault", async () => {
  const all = await Promise.all(seeds.map(storyOf));
  expect(Object.keys(all[0]).filter((kind) => all.every((story) => story[kind] === 0))).toEqual([]);
});
