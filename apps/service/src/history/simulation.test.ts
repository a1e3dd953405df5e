import { expect, test } from "vitest";
import { Story } from "./simulation.fixture.ts";

const { EBBLINE_SEED, EBBLINE_SEEDS = 4 } = process.env;
const seeds = EBBLINE_SEED ? [Number(EBBLINE_SEED)] : Array.from({ length: Number(EBBLINE_SEEDS) }, (_, seed) => seed);

test.each(seeds)(
  "EBBLINE_SEED=%i: every answer is that of an oracle fed only the surviving events",
  async (seed) => {
    const { tally } = await new Story(seed).run();
    if (seed === 0) expect(Object.entries(tally).filter(([, count]) => count === 0)).toEqual([]);
  },
  120_000,
);
