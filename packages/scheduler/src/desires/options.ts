import { type Decay, type Duration, decayRate, durationMs } from "@ebbline/core";
import type { DesireSettings } from "./desire.ts";
import type { QuietMinutes } from "./quiet-hours.ts";

export interface DesireOptions {
  /** How fast the gap to 1 closes. */
  rise: Decay;
  /** Each cycle draws a threshold from this range: 0 <= low <= high < 1. */
  threshold: readonly [low: number, high: number];
  /** The time between cycles. */
  every: Duration;
  /** How long after a firing it cannot fire again. */
  cooldown?: Duration;
  /** Local times such as "22:00" between which nothing fires. */
  quiet?: { from: string; to: string };
  /** The IANA zone of entities that have none of their own. Default: UTC. */
  timeZone?: string;
  /** The most firings in an entity's local day. */
  maxPerDay?: number;
  /** After this many firings with no reset, it sleeps until the entity's next event. Default: 3. */
  maxUnanswered?: number | "none";
  /** The same name, seed and events give the same firings. */
  name?: string;
  seed?: number;
}

const TIME_OF_DAY = /^([01]?\d|2[0-3]):([0-5]\d)$/;

/** Checks options and fills in their defaults. */
export function settingsOf(options: DesireOptions): DesireSettings {
  const { rise, threshold, every, cooldown = 0, quiet, timeZone = "UTC", maxPerDay, maxUnanswered = 3 } = options;
  const [low, high] = threshold;
  if (!(low >= 0 && low <= high && high < 1)) {
    throw new RangeError(`The threshold [${threshold}] needs 0 <= low <= high < 1, since the value only nears 1.`);
  }
  return {
    name: options.name ?? "",
    ratePerMs: decayRate(rise),
    threshold: [low, high],
    everyMs: count("every, in milliseconds,", Math.round(durationMs(every))),
    cooldownMs: Math.round(durationMs(cooldown)),
    quiet: quiet && quietMinutes(quiet.from, quiet.to),
    timeZone: { default: new Intl.DateTimeFormat("en-US", { timeZone }).resolvedOptions().timeZone },
    maxPerDay: maxPerDay === undefined ? undefined : count("maxPerDay", maxPerDay),
    maxUnanswered: maxUnanswered === "none" ? undefined : count("maxUnanswered", maxUnanswered),
  };
}

function count(name: string, value: number): number {
  if (Number.isInteger(value) && value >= 1) return value;
  throw new RangeError(`${name} must be a whole number of 1 or more, not ${value}.`);
}

/** Reads quiet hours written as times of day. */
export function quietMinutes(from: string, to: string): QuietMinutes {
  const [fromMinute, toMinute] = [from, to].map((text) => {
    const match = TIME_OF_DAY.exec(text === "24:00" ? "00:00" : text);
    if (!match) throw new RangeError(`"${text}" is not a time of day. Write one such as 06:00 or 22:30.`);
    return Number(match[1]) * 60 + Number(match[2]);
  });
  if (fromMinute === toMinute)
    throw new RangeError(`Quiet hours from ${from} to ${to} cover the whole day. Make the two differ.`);
  return { fromMinute, toMinute };
}
