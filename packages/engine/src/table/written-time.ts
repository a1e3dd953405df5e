import { DateTime, Info, type TokenParser } from "luxon";
import type { DateOrder } from "./conventions.ts";

const LONGEST_TEXT = 120;
const MAX_CACHED_DATES = 50_000;
const ENGLISH_UTC = { locale: "en-US", zone: "utc" };

const CLOCK =
  /(?<![\d+])(\d{1,2})(?:(:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(?:([ap])\.?m\b\.?)?| ?([ap])\.?m\b\.?)(?!\d) ?(utc|gmt|z\b)? ?([+-]\d\d?(?::?\d\d)?\b)?/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
/** As Oracle and the Nordic countries write a clock after a date: `15.30`, `03.30.00.250 PM`. */
const DOTTED_CLOCK = /(?<=\d,? )(\d\d?)\.(\d\d)(?:\.(\d\d(?:[.,]\d+)?))?(?=(?: ?[ap]m)?$)/i;
/** `26-Mar-04`: the one spelled date whose year may be at either end. */
const MONTH_BETWEEN_SHORT_NUMBERS = /^(\d\d?)([ ./-]*\p{L}+[ ./-]*)(\d\d?)$/u;
/** No word is one month in one of these languages and another month in another. */
const MONTH_LANGUAGES = ["de", "fr", "es", "it", "nl", "pt", "sv", "da", "nb"];
const DATE_FORMATS = ["MMM", "MMMM"].flatMap((month) => [`d ${month} yy`, `${month} d yy`, `yyyy ${month} d`]);

let parsers: TokenParser[] | undefined;
let englishMonths: Map<string, string> | undefined;
const isoDates = new Map<string, string | undefined>();

/** `März` and `mars` are `Mar`. Any other word stays as it is. */
function inEnglish(word: string): string {
  if (englishMonths === undefined) {
    const english = Info.months("short", ENGLISH_UTC);
    const lists = MONTH_LANGUAGES.flatMap((locale) => [
      Info.months("long", { locale }),
      Info.months("short", { locale }),
    ]);
    const pairs = lists.flatMap((names) =>
      names.map((name, month) => [name.toLowerCase().replace(".", ""), english[month]] as const),
    );
    englishMonths = new Map(pairs);
  }
  return englishMonths.get(word.toLowerCase()) ?? word;
}

function wordsToIso(words: string[]): string | undefined {
  parsers ??= DATE_FORMATS.map((format) => DateTime.buildFormatParser(format, ENGLISH_UTC));
  const dates = parsers.map((parser) => DateTime.fromFormatParser(words.join(" "), parser, ENGLISH_UTC));
  return dates.find((date) => date.isValid)?.toISODate() ?? undefined;
}

/** Luxon takes tens of microseconds a date, and a file has far fewer dates than rows. */
function spelledDateToIso(text: string): string | undefined {
  if (isoDates.has(text)) return isoDates.get(text);
  if (isoDates.size >= MAX_CACHED_DATES) isoDates.clear();
  const words =
    text.replace(/(?<=\d)(?:st|nd|rd|th|er)\b| (?:of|de)(?= )|(?<=\bsep)t\b/gi, "").match(/\d+|[^\d ,./-]+/g) ?? [];
  const iso = wordsToIso(words) ?? (words.length === 3 ? wordsToIso(words.map(inEnglish)) : undefined);
  isoDates.set(text, iso);
  return iso;
}

/** `clock` is "" if there is none. */
function splitClock(text: string): { date: string; clock: string } {
  const match = CLOCK.exec(text);
  if (match === null) return { date: text, clock: "" };
  const [all, hour, minutes = ":00", halfAfterMinutes, halfAfterHour, utc, offset] = match;
  const half = halfAfterMinutes ?? halfAfterHour;
  const zone = offset?.replace(/^([+-])(\d(?::|$))/, "$10$2") ?? (utc === undefined ? "" : "Z");
  const before = text.slice(0, match.index).replace(/(?:,? at |(?<=\d)T|[ ,:_-]*)$/i, "");
  // An offset says all that a zone's name after it would: `+0100 (Central European Time)`, `+0000 UTC`.
  const after = text.slice(match.index + all.length).replace(zone === "" ? /^$/ : /\(.*\)$|\[.*\]$|^ ?[A-Z]{3,4}$/, "");
  return {
    date: `${before} ${after}`.trim(),
    clock: `${hour}${minutes}${half === undefined ? "" : `${half}m`}${zone}`,
  };
}

function tidy(text: string): string {
  return text.length > LONGEST_TEXT ? "" : text.replace(/\s\s+|[^\S ]/g, " ").trim();
}

/** Rewrites a time as `TimeScanner` reads it: `Friday, July 1st, 2011 at 5 p.m.` is `2011-07-01 5:00pm`. Else "". */
export function timeInDigits(written: string, order: DateOrder | undefined): string {
  const text = tidy(written);
  if (/^\d{4}(?:\d{4}T|-?W\d|-\d{3}(?:T|$)|-\d\d-\d\dT\d+(?:$|[Z+-]))/.test(text)) {
    const hasOffset = /T.*[Z+-]/.test(text);
    return DateTime.fromISO(text, { zone: "utc", setZone: true }).toISO({ includeOffset: hasOffset }) ?? "";
  }
  const parts = splitClock(
    text.replace(DOTTED_CLOCK, (_clock, hour, minute, second = "00") => `${hour}:${minute}:${second}`),
  );
  const dayFirst = order === "ymd" ? parts.date.replace(MONTH_BETWEEN_SHORT_NUMBERS, "$3$2$1") : parts.date;
  const date = dayFirst.replace(WEEKDAY, "");
  const digits = /[a-z]/i.test(date) ? spelledDateToIso(date) : date.replace(/\. /g, ".").replace(/\.$/, "");
  return digits === undefined ? "" : `${digits} ${parts.clock}`.trim();
}

/** The time of day in a text, as `TimeScanner` reads it, or "". A spreadsheet may have put a day before it. */
export function clockInDigits(written: string): string {
  const { date, clock } = splitClock(tidy(written));
  return /^[\d./-]*$/.test(date) ? clock : "";
}
