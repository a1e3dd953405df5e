const threeDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

export function formatTime(ms: number): string {
  if (ms >= 1000) return `${threeDigits.format(ms / 1000)} s`;
  if (ms >= 1) return `${threeDigits.format(ms)} ms`;
  return ms >= 0.001 ? `${threeDigits.format(ms * 1e3)} µs` : `${threeDigits.format(ms * 1e6)} ns`;
}

export function formatCount(count: number): string {
  return compact.format(count);
}

/** Shows a figure with its unit. */
export function inUnits(unit: string): (figure: number) => string {
  return (figure) => `${threeDigits.format(figure)}${unit}`;
}

/** Shows the time that `count` things took as a rate. */
export function asRate(count: number, things: string): (ms: number) => string {
  return (ms) => `${formatCount((1000 * count) / ms)} ${things}/s`;
}
