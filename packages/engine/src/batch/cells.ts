import type { Utf8Cells } from "../table/table.ts";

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
