import { rowTooLong } from "../format-error.ts";
import type { Layout } from "../layout.ts";
import { MAX_ROW_BYTES } from "../limits.ts";
import { type Cut, newlineOf } from "../piece.ts";
import type { ByteReader } from "./byte-reader.ts";
import type { OpenInput } from "./open-input.ts";

/** The whole lines within about `length` bytes, and at least one. They stay unread. */
export async function peekLines(
  reader: ByteReader,
  length: number,
  newline: string,
): Promise<{ bytes: Buffer; isLast: boolean }> {
  for (let size = length; ; size = Math.min(size * 4, MAX_ROW_BYTES)) {
    const { bytes, isLast } = await reader.window(size);
    const end = isLast ? bytes.length : bytes.lastIndexOf(newline) + 1;
    if (isLast || end > 0) return { bytes: bytes.subarray(0, end), isLast };
    if (size >= MAX_ROW_BYTES) throw rowTooLong(0);
  }
}

/** Cuts what is left of an input at line breaks. Whether one is inside a quote shows only when the piece is read. */
export async function* cutLines(
  { reader, seekable, doneBytes }: OpenInput,
  layout: Layout,
  firstLine: number | undefined,
  pieceBytes: number,
): AsyncGenerator<Cut> {
  if (seekable !== undefined && seekable.size - reader.position > pieceBytes) {
    const file = { path: seekable.path, dataStart: reader.position, dataEnd: seekable.size };
    for (let start = file.dataStart; start < file.dataEnd; start += pieceBytes, firstLine = undefined) {
      const end = Math.min(start + pieceBytes, file.dataEnd);
      yield { layout, content: { ...file, start, end }, firstLine, isLast: end === file.dataEnd, doneBytes: end };
    }
    return;
  }
  for (; ; firstLine = undefined) {
    const { bytes, isLast } = await peekLines(reader, pieceBytes, newlineOf(layout));
    reader.skip(bytes.length);
    // A part is copied, because cloning a view would clone all the memory behind it.
    const content = bytes.length === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
    yield { layout, content, firstLine, isLast, doneBytes: doneBytes() };
    if (isLast) return;
  }
}
