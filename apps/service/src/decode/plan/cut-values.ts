import { FormatError, rowTooLong } from "../format-error.ts";
import { endOfValue, endsList, skipSeparators, startsList } from "../json/value-scanner.ts";
import { MAX_ROW_BYTES } from "../limits.ts";
import type { Cut } from "../piece.ts";
import type { OpenInput } from "./open-input.ts";

const [SPACE, COMMA] = Buffer.from(" ,");

/**
 * Cuts JSON between the items of its lists, or between the objects that follow one another in it. A list's brackets
 * are overwritten rather than cut out, so that each line keeps its number.
 */
export async function* cutValues({ reader, doneBytes }: OpenInput, pieceBytes: number): AsyncGenerator<Cut> {
  let inList = false;
  for (let size = pieceBytes; ; ) {
    const window = await reader.window(size);
    const bytes = new Uint8Array(window.bytes);
    let at = skipSeparators(bytes, 0);
    while (at < bytes.length) {
      if (inList ? endsList(bytes, at) : startsList(bytes, at)) {
        bytes[at] = inList ? COMMA : SPACE;
        inList = !inList;
      } else {
        const end = endOfValue(bytes, at);
        if (end < 0) break;
        at = end;
      }
      at = skipSeparators(bytes, at);
    }

    if (at === 0 && !window.isLast) {
      if (size >= MAX_ROW_BYTES) throw rowTooLong(0);
      size = Math.min(size * 4, MAX_ROW_BYTES);
      continue;
    }
    const content = window.isLast ? bytes : bytes.subarray(0, at);
    reader.skip(content.length);
    yield { layout: { format: "json" }, content, isLast: window.isLast && !inList, doneBytes: doneBytes() };
    if (window.isLast && inList) throw new FormatError("the JSON list is never closed. It may have been cut short.");
    if (window.isLast) return;
    size = pieceBytes;
  }
}
