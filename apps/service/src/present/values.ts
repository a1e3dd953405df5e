import { count } from "@ebbline/console/counts";
import { formatDuration } from "@ebbline/core";

export { count, counted } from "@ebbline/console/counts";

/** A score, to four significant digits or to the unit. */
export function amount(value: number): string {
  const size = Math.abs(value);
  if (size === 0) return "0";
  if (size < 1e-3 || size >= 1e12) return value.toExponential(2);
  return size >= 1000 ? count(value) : value.toPrecision(4);
}

/** An instant to the second, in UTC. */
export function moment(instant: string): string {
  return `${instant.slice(0, 10)} ${instant.slice(11, 19)}`;
}

const UNITS_MS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };

/** A duration as a model writes one, to a tenth of the largest unit of which it holds two. */
export function roughDuration(ms: number): string {
  const [unit, unitMs] = Object.entries(UNITS_MS).find(([, sizeMs]) => ms >= 2 * sizeMs) ?? ["s", UNITS_MS.s];
  return ms > 0 && ms < UNITS_MS.s ? `${Math.ceil(ms)}ms` : `${Number((ms / unitMs).toFixed(1))}${unit}`;
}

/** In its two largest units, such as `2h 5m`. */
export function lagText(lagMs: number): string {
  const unitsMs = Object.values(UNITS_MS);
  const largest = unitsMs.findIndex((unitMs) => lagMs >= unitMs);
  if (largest < 0) return `${lagMs}ms`;
  const restMs = lagMs % unitsMs[largest];
  const parts = [lagMs - restMs, restMs - (restMs % (unitsMs[largest + 1] ?? Infinity))];
  return parts
    .filter((partMs) => partMs > 0)
    .map(formatDuration)
    .join(" ");
}
