import { scratch } from "../table/scratch.ts";
import type { Utf8Cells } from "../table/table.ts";
import { copyUtf8, wordsOf } from "../table/words.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Cells that lie end to end, as a batch stores them. */
export function cellsOfOffsets(bytes: Uint8Array, offsets: Uint32Array): Utf8Cells {
  return { bytes, starts: offsets.subarray(0, -1), ends: offsets.subarray(1) };
}

export function textOfCell({ bytes, starts, ends }: Utf8Cells, cell: number, skip = 0): string {
  return decoder.decode(bytes.subarray(starts[cell] + skip, ends[cell]));
}

/** For the few bytes of an id, a loop beats making a view for `set`. */
export function copyBytes(from: Uint8Array, start: number, end: number, to: Uint8Array, offset: number): void {
  for (let at = start, target = offset; at < end; at++, target++) to[target] = from[at];
}

export function prefixed(prefix: string, { bytes, starts, ends }: Utf8Cells): Utf8Cells {
  const head = encoder.encode(prefix);
  const offsets = scratch(Uint32Array, starts.length + 1);
  const joined = scratch(Uint8Array, layOut(head.length, starts, ends, offsets));
  join(wordsOf(head), wordsOf(bytes), starts, ends, wordsOf(joined), offsets);
  return cellsOfOffsets(joined, offsets);
}

/** Returns the length of all the cells. */
function layOut(headLength: number, starts: Uint32Array, ends: Uint32Array, offsets: Uint32Array): number {
  let end = 0;
  for (let cell = 0; cell < starts.length; cell++) {
    end += headLength + ends[cell] - starts[cell];
    offsets[cell + 1] = end;
  }
  return end;
}

function join(
  head: DataView,
  source: DataView,
  starts: Uint32Array,
  ends: Uint32Array,
  target: DataView,
  offsets: Uint32Array,
): void {
  const headLength = head.byteLength | 0;
  for (let cell = 0; cell < starts.length; cell++) {
    const offset = offsets[cell] | 0;
    copyUtf8(head, 0, headLength, target, offset);
    copyUtf8(source, starts[cell] | 0, ends[cell] | 0, target, offset + headLength);
  }
}
