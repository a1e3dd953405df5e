import { closeSync, openSync, readSync } from "node:fs";
import { type Settled, scratch } from "@ebbline/engine/shard";
import { FormatError, rowTooLong } from "./format-error.ts";
import type { Layout } from "./layout.ts";
import { MAX_ROW_BYTES } from "./limits.ts";
import { asBuffer, countOf } from "./text.ts";

/** Read past a range's end in the same call, to find the end of its last line. */
const OVERRUN_BYTES = 4096;

/** The lines of a file that start from `start` up to `end`. The worker reads them itself. */
export interface FileRange {
  path: string;
  start: number;
  end: number;
  /** Where the file's rows start, and its size when it was opened. */
  dataStart: number;
  dataEnd: number;
}

/** Some whole lines of an input, as they are planned. */
export interface Cut {
  layout: Layout;
  content: Uint8Array | FileRange;
  sheet?: string;
  /** Unset until the pieces before it have been read. */
  firstLine?: number;
  /** Whether it ends its file. */
  isLast: boolean;
  /** How much of the file on disk is read once this is. */
  doneBytes: number;
}

/** A unit of decoding that any worker can take. It is small or holds its own bytes, and may be run again: clone it. */
export interface Piece extends Cut {
  file?: string;
  /** What `input.source` is matched against. */
  source?: string;
  /** How many rows come before it. */
  rowsBefore?: number;
  /** The start of a row that the piece before left unfinished, inside a quote. */
  lead?: Uint8Array;
  settled: Settled;
  skipBadRows?: boolean;
}

export function newlineOf(layout: Layout): string {
  return layout.format === "csv" ? layout.newline : "\n";
}

export function bytesOf({ content, lead, layout }: Piece): Uint8Array {
  const own = content instanceof Uint8Array ? content : readLines(content, newlineOf(layout));
  return lead === undefined ? own : Buffer.concat([lead, own]);
}

function readLines({ path, start, end, dataStart, dataEnd }: FileRange, newline: string): Uint8Array {
  // A line starts at `start` only if the byte before it is a newline.
  const offset = start === dataStart ? start : start - 1;
  for (let overrun = OVERRUN_BYTES; ; overrun *= 16) {
    const bytes = readAt(path, offset, Math.min(end + overrun, dataEnd) - offset);
    const from = start === dataStart ? 0 : bytes.indexOf(newline) + 1 || bytes.length;
    if (offset + from >= end) return new Uint8Array(0);
    const to = bytes.indexOf(newline, end - 1 - offset) + 1;
    if (to > 0) return bytes.subarray(from, to);
    if (bytes.length < end + overrun - offset) return bytes.subarray(from);
    if (overrun >= MAX_ROW_BYTES) throw rowTooLong(countOf(newline, bytes.toString("latin1", from)));
  }
}

function readAt(path: string, position: number, length: number): Buffer {
  const bytes = asBuffer(scratch(Uint8Array, length));
  const descriptor = openSync(path, "r");
  try {
    for (let filled = 0; filled < length; ) {
      const count = readSync(descriptor, bytes, filled, length - filled, position + filled);
      if (count === 0) throw new FormatError("the file became shorter while it was being read.");
      filled += count;
    }
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}
