const LOCALE = "en";
const WHOLE = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const THREE_DIGITS = new Intl.NumberFormat(LOCALE, { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const BRIEF_DIGITS = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 2 });
const COMPACT = new Intl.NumberFormat(LOCALE, { notation: "compact", maximumSignificantDigits: 3 });
const PERCENT = new Intl.NumberFormat(LOCALE, { style: "percent" });

const isExtreme = (value: number): boolean => value !== 0 && (Math.abs(value) < 1e-5 || Math.abs(value) >= 1e12);

/** A score, to three significant digits or to the unit. */
export function amount(value: number): string {
  if (isExtreme(value)) return value.toExponential(1);
  if (Math.abs(value) < 0.01) return BRIEF_DIGITS.format(value);
  return (Math.abs(value) >= 100 ? WHOLE : THREE_DIGITS).format(value);
}

/** As short as it can be, for an axis. */
export function brief(value: number): string {
  return isExtreme(value) ? value.toExponential(1) : COMPACT.format(value);
}

/** A factor or a strength, which is mostly between 0 and 1. */
export function fraction(value: number): string {
  if (value > 0 && value < 0.005) return "<0.01";
  return value < 100 ? value.toFixed(2) : brief(value);
}

export function percent(share: number): string {
  return share > 0 && share < 0.005 ? "<1%" : PERCENT.format(share);
}

export { count, counted } from "./counts.ts";
