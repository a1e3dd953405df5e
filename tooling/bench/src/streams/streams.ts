import { seededRandom } from "@ebbline/testkit/random";

export const DAY_MS = 86_400_000;
/** Streams end at the last midnight, so that a service takes all of their events. */
export const END_MS = Math.floor(Number(process.env.BENCH_STARTED_MS ?? Date.now()) / DAY_MS) * DAY_MS;

export type Row = Record<string, string | number | string[]>;

export interface StreamShape {
  events: number;
  entities: number;
  /** How events fall on entities. "zipf" is Zipf(1); "one-hot" gives one entity nine in ten. Default: "uniform". */
  spread?: "uniform" | "zipf" | "one-hot" | "in-turn";
  /** Default: like acct-123456. */
  ids?: "uuid" | "non-ascii";
  /** Default: epoch milliseconds, in order. */
  times?: "shuffled" | "iso";
  /** Columns that no model reads. */
  extraColumns?: number;
}

/** The rows that a preset reads, and the time that they span. */
interface Domain {
  spanMs: number;
  fill(row: Row, random: () => number, entity: number, entities: number): void;
}

const ZONES = [
  "America/New_York",
  "America/Los_Angeles",
  "Europe/London",
  "Europe/Berlin",
  "Asia/Kolkata",
  "Asia/Tokyo",
];
const INTERACTIONS = ["view", "view", "view", "view", "view", "view", "like", "like", "comment", "share", "downvote"];

const DOMAINS = {
  accounts: {
    spanMs: 365 * DAY_MS,
    fill(row, random) {
      row.hours = Math.ceil(-150 * Math.log(1 - random())) / 100;
    },
  },
  velocity: {
    spanMs: DAY_MS,
    fill(row, random, entity, entities) {
      const address = random() < 0.01 ? entity % 100 : entity;
      row.card = row.entity;
      row.address = `10.${address >> 16}.${(address >> 8) & 255}.${address & 255}`;
      row.merchant = `shop-${zipf(random, Math.ceil(entities / 100))}`;
      row.amount = Math.ceil(-6000 * Math.log(1 - random())) / 100;
      row.status = random() < 0.05 ? "declined" : "ok";
    },
  },
  hot: {
    spanMs: 7 * DAY_MS,
    fill(row, random, entity) {
      row.type = INTERACTIONS[Math.floor(random() * INTERACTIONS.length)];
      row.category = `category-${entity % 50}`;
    },
  },
  companion: {
    spanMs: 7 * DAY_MS,
    fill(row, random, entity) {
      const opensLoop = random() < 0.1;
      row.type = opensLoop ? "openLoop" : "message";
      row.zone = ZONES[entity % ZONES.length];
      row.topic = opensLoop ? `topic-${zipf(random, 1000)}` : "";
    },
  },
} satisfies Record<string, Domain>;

export type Preset = keyof typeof DOMAINS;

/** Seeded rows for a preset. No two have the same time, as long as there is a millisecond for each. */
export function* rowsOf(preset: Preset, shape: StreamShape): Generator<Row> {
  const { events, entities, extraColumns = 0 } = shape;
  const { spanMs, fill }: Domain = DOMAINS[preset];
  const random = seededRandom(1);
  const stepMs = spanMs / events;
  for (let event = 0; event < events; event++) {
    const entity = pickEntity(shape, event, random);
    const place = shape.times === "shuffled" ? (event * LARGE_PRIME) % events : event;
    const timeMs = END_MS - spanMs + Math.floor(place * stepMs) + Math.floor(random() * Math.floor(stepMs));
    const row: Row = {
      entity: idOf(entity, shape.ids),
      time: shape.times === "iso" ? new Date(timeMs).toISOString() : timeMs,
    };
    fill(row, random, entity, entities);
    for (let column = 0; column < extraColumns; column++) row[`extra${column}`] = `value ${Math.floor(random() * 1e6)}`;
    yield row;
  }
}

/** Multiplying by it, modulo any smaller count, visits every place once. */
const LARGE_PRIME = 86_028_121;

function pickEntity({ spread, entities }: StreamShape, event: number, random: () => number): number {
  if (spread === "zipf") return zipf(random, entities);
  if (spread === "in-turn") return event % entities;
  return spread === "one-hot" && random() < 0.9 ? 0 : Math.floor(random() * entities);
}

/** A rank from 0 whose chance is about 1 / (rank + 1). */
function zipf(random: () => number, count: number): number {
  return Math.floor((count + 1) ** random()) - 1;
}

export function idOf(entity: number, ids?: StreamShape["ids"]): string {
  if (ids === undefined) return `acct-${entity}`;
  if (ids === "non-ascii") return `顧客-Ünï-${entity}`;
  const random = seededRandom(Math.imul(entity, 0x2c1b3c6d));
  const hex = (digits: number): string =>
    Math.floor((1 + random()) * 16 ** digits)
      .toString(16)
      .slice(1);
  return `${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(6)}${hex(6)}`;
}
