import { format } from "numfmt";

const NUMBER_FORMAT = /<(?:\w+:)?numFmt\s(?:"[^"]*"|'[^']*'|[^<>"'])*>/g;
const CELL_STYLES = /<(?:\w+:)?cellXfs\b.*?<\/(?:\w+:)?cellXfs>/s;
const STYLE = /<(?:\w+:)?xf\b[^<>]*>/g;
/** A cell up to the end of its value: its tag, perhaps a formula, and the number. */
const CELL =
  /(<(?:\w+:)?c\s[^<>]*)(?<!\/)>(\s*(?:<(?:\w+:)?f\b[^<>]*>(?:[^<>]*<\/(?:\w+:)?f>)?\s*)?<(?:\w+:)?v>)([^<>]+)/g;
const LITERAL = /"[^"]*"|\\./g;
/** A colour, a condition or a locale, and room left for alignment. */
const LAYOUT = /\[[^\]]*\]|[_*]./g;

/**
 * Gives what turns a sheet's zero-padded numbers into text cells, as they are shown and as CSV has them. They are ids
 * and postcodes, and `007` is not `7`. read-excel-file tells nothing of a cell's format.
 */
export function paddedNumbersAsText(stylesXml: string): (sheetXml: string) => string {
  const codes = paddingByStyle(stylesXml);
  if (!codes.some(Boolean)) return (xml) => xml;
  return (xml) =>
    xml.replace(CELL, (cell, tag: string, beforeValue: string, value: string) => {
      const code = codes[Number(attribute(tag, "s") ?? 0)];
      const number = Number(value);
      if (!code || (attribute(tag, "t") ?? "n") !== "n" || !Number.isSafeInteger(number) || number < 0) return cell;
      const shown = format(code, number, { nbsp: false, throws: false, invalid: value });
      return `${tag.replace(/\st=["']n["']/, "")} t="str">${beforeValue}${shown}`;
    });
}

/** Each style's format code, if it pads. Text in it stays escaped, since it goes back into XML. */
function paddingByStyle(xml: string): (string | undefined)[] {
  const padding = new Map<string | undefined, string>();
  for (const [tag] of xml.matchAll(NUMBER_FORMAT)) {
    const code = (attribute(tag, "formatCode") ?? "")
      .replace(/&(?:quot|#34);/g, '"')
      .replace(/\[&([lg])t;/g, (_, side) => (side === "l" ? "[<" : "[>"));
    if (pads(code)) padding.set(attribute(tag, "numFmtId"), code);
  }
  const styles = CELL_STYLES.exec(xml)?.[0].match(STYLE) ?? [];
  return styles.map((tag) => padding.get(attribute(tag, "numFmtId")));
}

/** Two or more forced digits, and nothing that marks a quantity: decimals, thousands, a currency, or a unit after them. */
function pads(code: string): boolean {
  const [shape] = code.replace(LITERAL, "-").replace(LAYOUT, "").split(";");
  return /^[-+() #0]*0 *$/.test(shape) && shape.split("0").length > 2 && !/\p{Sc}/u.test(code.replaceAll("[$-", "["));
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2];
}
