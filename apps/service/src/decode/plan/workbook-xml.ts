import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { FormatError } from "../format-error.ts";
import { MAX_SHEET_CELLS, MAX_WHOLE_FILE_BYTES, MIB } from "../limits.ts";
import { paddedNumbersAsText } from "./padded-numbers.ts";

const FILLED_CELL = /<(?:\w+:)?c\b[^<>]*?\br=["']([A-Z]+)\d+["'][^<>]*?(?<!\/)>/g;
const ROW_NUMBER = /\br=["'][A-Z]*(\d+)["']/g;

/** What read-excel-file would misread without a word, and the same thing in a form that it reads. */
const MENDS: [misread: RegExp, instead: string][] = [
  // It knows only "1", and would put every date four years early.
  [/(<(?:\w+:)?workbookPr\s[^<>]*\bdate1904=)["']true["']/g, '$1"1"'],
  // It takes an error such as #DIV/0! for a blank, and an ISO date to be in this machine's zone. Both are read as text.
  [/(<(?:\w+:)?c\s[^<>]*\bt=)["'][de]["']/g, '$1"str"'],
  // A formula that a program wrote, and that no spreadsheet has worked out yet, would be a blank too.
  [
    /<c\s(?![^<>]*\bt=["']str)[^<>]*\b(r=["']\w+["'])[^<>]*><f\b[^<>]*>(?:[^<>]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g,
    '<c $1 t="str"><v>(a formula with no saved result)</v></c>',
  ],
];

type Parts = Record<string, string>;

/** A workbook that is within the limits, in a form that the library reads rightly. */
export function checkedWorkbook(bytes: Uint8Array): ArrayBuffer {
  const parts = partsOf(bytes);
  refuseTooManyCells(parts);
  const withPadding = paddedNumbersAsText(
    stylesIn(parts)
      .map((name) => parts[name])
      .join(""),
  );
  let isMended = false;
  for (const [name, xml] of Object.entries(parts)) {
    parts[name] = MENDS.reduce((text, [misread, instead]) => text.replace(misread, instead), withPadding(xml));
    isMended ||= parts[name] !== xml;
  }
  return isMended ? zipOf(parts) : new Uint8Array(bytes).buffer;
}

/** The same workbook with no cell formatted as a date, so that the library gives the days as they are stored. */
export function withoutNumberFormats(file: ArrayBuffer): ArrayBuffer {
  const parts = partsOf(new Uint8Array(file));
  for (const name of stylesIn(parts)) {
    parts[name] = parts[name].replace(/(<(?:\w+:)?xf\s[^<>]*\bnumFmtId=)["']\d+["']/g, '$1"0"');
  }
  return zipOf(parts);
}

function stylesIn(parts: Parts): string[] {
  return Object.keys(parts).filter((path) => /styles[^/]*\.xml$/i.test(path));
}

function partsOf(bytes: Uint8Array): Parts {
  let inflatedBytes = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      inflatedBytes += originalSize;
      if (inflatedBytes > MAX_WHOLE_FILE_BYTES) throw tooLarge(`${MAX_WHOLE_FILE_BYTES / MIB} MiB once inflated`);
      return /\.(?:xml|rels)$/.test(name);
    },
  });
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, strFromU8(file)]));
}

function zipOf(parts: Parts): ArrayBuffer {
  const files = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]));
  return zipSync(files, { level: 0 }).buffer as ArrayBuffer;
}

/** The library holds every sheet as a full rectangle, so one far cell in a tiny file can ask for gigabytes. */
function refuseTooManyCells(parts: Parts): void {
  let cells = 0;
  for (const xml of Object.values(parts)) {
    let height = 0;
    let width = 1;
    for (const [, row] of xml.matchAll(ROW_NUMBER)) height = Math.max(height, Number(row));
    for (const [, letters] of xml.matchAll(FILLED_CELL)) width = Math.max(width, columnNumber(letters));
    cells += width * height;
  }
  if (cells > MAX_SHEET_CELLS) throw tooLarge(`${MAX_SHEET_CELLS.toLocaleString("en")} cells`);
}

function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) number = number * 26 + Number.parseInt(letter, 36) - 9;
  return number;
}

function tooLarge(what: string): FormatError {
  return new FormatError(`the workbook has over ${what}, which is the limit. Save it as CSV.`, undefined, "too_large");
}
