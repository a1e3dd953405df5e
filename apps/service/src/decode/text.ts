import { isUtf8 } from "node:buffer";
import { FormatError } from "./format-error.ts";

export const LINE_FEED = 0x0a;

const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function notInEncoding(encoding: string, line?: number): FormatError {
  const advice = "Name its encoding with --encoding, such as windows-1252 or utf-16, or save it as UTF-8.";
  return new FormatError(`this text is not valid ${encoding}. ${advice}`, line);
}

export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw notInEncoding("UTF-8", firstInvalidLine(bytes));
  }
}

function firstInvalidLine(bytes: Uint8Array): number {
  for (let line = 0, start = 0; ; line++) {
    const end = bytes.indexOf(LINE_FEED, start);
    if (end < 0 || !isUtf8(bytes.subarray(start, end))) return line;
    start = end + 1;
  }
}

/** The same memory, with Node's fast searches. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function countOf(character: string, text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf(character, start); at >= 0 && at < end; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** Where the line after the first `lines` starts. */
export function offsetOfLine(bytes: Uint8Array, newline: string, lines: number): number {
  let offset = 0;
  for (let line = 0; line < lines && offset < bytes.length; line++) {
    offset = bytes.indexOf(newline.charCodeAt(0), offset) + 1 || bytes.length;
  }
  return offset;
}
