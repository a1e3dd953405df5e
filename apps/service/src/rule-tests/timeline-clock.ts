import type { Path } from "@ebbline/engine";
import { refuse, resolveDuration } from "@ebbline/engine/schema";
import { parseTime } from "@ebbline/engine/shard";
import type { Moment } from "./schema.ts";

const DEFAULT_START = "2026-01-01";

/** Reads the times of one test, each either an instant or a duration since the test's start. */
export class TimelineClock {
  readonly startMs: number;

  constructor(start: string | undefined, path: Path) {
    this.startMs = instantMs(start ?? DEFAULT_START, path);
  }

  read(moment: Moment, path: Path): number {
    const isInstant = moment !== 0 && /^\d{4}-/.test(moment);
    return isInstant ? instantMs(moment, path) : this.startMs + resolveDuration(moment, path);
  }

  /** In both forms, either of which can be pasted back into the test. */
  show(ms: number): string {
    const instant = new Date(ms).toISOString();
    return ms < this.startMs ? instant : `${spelledOut(ms - this.startMs)} (${instant})`;
  }
}

function instantMs(text: string, path: Path): number {
  const ms = parseTime(text);
  if (Number.isNaN(ms)) refuse(path, `${JSON.stringify(text)} is not an instant. Write one such as 2026-03-08T05:30Z.`);
  return ms;
}

/** `160d17h12m`, where the largest unit that divides it would give a number too long to read. */
function spelledOut(ms: number): string {
  const clock = new Date(ms);
  const parts = {
    d: Math.floor(ms / 86_400_000),
    h: clock.getUTCHours(),
    m: clock.getUTCMinutes(),
    s: clock.getUTCSeconds(),
    ms: clock.getUTCMilliseconds(),
  };
  return (
    Object.entries(parts).reduce((text, [unit, amount]) => (amount ? `${text}${amount}${unit}` : text), "") || "0s"
  );
}
