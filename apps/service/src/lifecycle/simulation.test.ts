import { expect, test } from "vitest";
import { Simulation } from "./simulation.fixture.ts";

const { EBBLINE_SEED, EBBLINE_SEEDS = 8 } = process.env;
const seeds = EBBLINE_SEED ? [Number(EBBLINE_SEED)] : Array.from({ length: Number(EBBLINE_SEEDS) }, (_, seed) => seed);

test.each(seeds)("EBBLINE_SEED=%i: on a faulty disk, every recovery agrees with the oracle", async (seed) => {
  await new Simulation(seed).run();
});

test("a seed tells the same story every time, and the story has every kind of fault", async () => {
  const storyOf = async () => {
    const { tally, machine } = await new Simulation(1).run();
    return { ...tally, ...machine.disk.counts };
  };
  // The first run loads the worker's code, which takes a varying number of turns.
  await storyOf();
  const story = await storyOf();
  expect(await storyOf()).toEqual(story);
  expect(Object.entries(story).filter(([, count]) => count === 0)).toEqual([]);
});
