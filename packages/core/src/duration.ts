/** Milliseconds, or text such as `500ms`, `30s`, `15m`, `2h`, `30d`, `2w` or `1h30m`. */
export type Duration = number | string;

const UNIT_MS: Record<string, number> = { w: 604_800_000, d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
const PART = /(\d+(?:\.\d+)?) ?(ms|[smhdw]) ?/gy;

/** The length of a duration. Text is rounded to a whole millisecond. */
export function durationMs(duration: Duration): number {
  if (typeof duration === "number" && duration >= 0 && Number.isFinite(duration)) return duration;
  const text = String(duration).trim();
  let totalMs = 0;
  let read = 0;
  for (const [part, amount, unit] of text.matchAll(PART)) {
    totalMs += Number(amount) * UNIT_MS[unit];
    read += part.length;
  }
  if (read === 0 || read < text.length || !Number.isFinite(totalMs)) {
    throw new RangeError(`"${text}" is not a duration. Write one such as 500ms, 30s, 15m, 2h, 30d or 2w.`);
  }
  return Math.round(totalMs);
}

/** Whole milliseconds as text that `durationMs` reads back, in the largest unit up to days that divides them. */
export function formatDuration(ms: number): string {
  const unit = ["d", "h", "m", "s"].find((name) => ms % UNIT_MS[name] === 0) ?? "ms";
  return `${ms / UNIT_MS[unit]}${unit}`;
}
