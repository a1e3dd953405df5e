import { InputError, jsonSection, Sections } from "@ebbline/engine/shard";
import type { Layout } from "./layout.ts";
import { MAX_COLUMNS } from "./limits.ts";
import { isDelimiter } from "./options.ts";
import type { Piece } from "./piece.ts";

/** A piece of a file as `ebbline import` sends it: its bytes, with all that the rest of the file said about them. */
export const PIECE_CONTENT_TYPE = "application/vnd.ebbline.piece";

const VERSION = 1;
const CHOICE = /^(?:dateOrder=(?:dmy|mdy|ymd)|decimalMark=[.,]|digits=(?:date|epoch)|origin=workbook)$/;

type Description = Pick<Piece, "layout" | "settled" | "file" | "sheet" | "firstLine" | "rowsBefore" | "skipBadRows">;

export function packPiece(piece: Piece, bytes: Uint8Array): Uint8Array {
  const { layout, settled, file, sheet, firstLine, rowsBefore, skipBadRows } = piece;
  const description: Description = { layout, settled, file, sheet, firstLine, rowsBefore, skipBadRows };
  return Sections.pack(VERSION, [jsonSection(description), bytes]);
}

export function unpackPiece(body: Uint8Array): Piece {
  try {
    const sections = new Sections(body);
    const { layout, settled, file, sheet, firstLine, rowsBefore, skipBadRows } = sections.json<Description>(0);
    const isSound =
      sections.version === VERSION &&
      sections.count === 2 &&
      isLayout(layout) &&
      Object.entries(settled).every(([key, choice]) => CHOICE.test(`${key.split(":")[0]}=${choice}`)) &&
      Object.values(settled).every(isText) &&
      [file ?? "", sheet ?? ""].every(isText) &&
      [firstLine, rowsBefore].every(Number.isSafeInteger);
    const content = sections.view(1, Uint8Array);
    const place = { file, sheet, firstLine, rowsBefore };
    if (isSound)
      return { layout, settled, ...place, skipBadRows: skipBadRows === true, content, isLast: true, doneBytes: 0 };
  } catch {
    // Whatever is wrong with it, the answer is the same.
  }
  throw new InputError("bad_format", `This body is not ${PIECE_CONTENT_TYPE} as this version of Ebbline writes it.`);
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function isLayout(layout: Layout): boolean {
  if (layout.format !== "csv") return ["ndjson", "json", "arrow"].includes(layout.format);
  const { delimiter, newline, names } = layout;
  const hasNames = names.length > 0 && names.length <= MAX_COLUMNS && names.every(isText);
  return hasNames && isText(delimiter) && isDelimiter(delimiter) && (newline === "\n" || newline === "\r");
}
