import type { Utf8Cells } from "../table/table.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const MOST_BYTES_PER_UNIT = 3;

/** Cells that lie end to end, as a batch stores them. */
export function cellsOfOffsets(bytes: Uint8Array, offsets: Uint32Array): Utf8Cells {
  return { bytes, starts: offsets.subarray(0, -1), ends: offsets.subarray(1) };
}

export function textOfCell({ bytes, starts, ends }: Utf8Cells, cell: number): string {
  return decoder.decode(bytes.subarray(starts[cell], ends[cell]));
}

export function cellsOfTexts(texts: readonly string[]): Utf8Cells {
  const starts = new Uint32Array(texts.length);
  const ends = new Uint32Array(texts.length);
  let bytes = new Uint8Array(texts.reduce((units, text) => units + text.length, 0));
  let end = 0;
  for (let cell = 0; cell < texts.length; cell++) {
    const text = texts[cell];
    starts[cell] = end;
    if (copyAscii(text, bytes, end)) end += text.length;
    else {
      const needed = end + MOST_BYTES_PER_UNIT * text.length;
      if (needed > bytes.length) bytes = grown(bytes, 2 * needed);
      end += encoder.encodeInto(text, bytes.subarray(end)).written;
    }
    ends[cell] = end;
  }
  return { bytes, starts, ends };
}

/** Each cell that is not empty, with `prefix` before it. */
export function prefixCells(prefix: Uint8Array, cells: Utf8Cells): Utf8Cells {
  const { bytes: from, starts, ends } = cells;
  const offsets = new Uint32Array(starts.length + 1);
  for (let cell = 0; cell < starts.length; cell++) {
    const length = ends[cell] - starts[cell];
    offsets[cell + 1] = offsets[cell] + (length > 0 ? prefix.length + length : 0);
  }
  const bytes = new Uint8Array(offsets[starts.length]);
  for (let cell = 0; cell < starts.length; cell++) {
    if (starts[cell] === ends[cell]) continue;
    copyBytes(prefix, 0, prefix.length, bytes, offsets[cell]);
    copyBytes(from, starts[cell], ends[cell], bytes, offsets[cell] + prefix.length);
  }
  return cellsOfOffsets(bytes, offsets);
}

/** For the few bytes of an id, a loop beats making a view for `set`. */
export function copyBytes(from: Uint8Array, start: number, end: number, to: Uint8Array, offset: number): void {
  for (let at = start, target = offset; at < end; at++, target++) to[target] = from[at];
}

/** Calling the encoder costs more than copying a short text. False if the text is not ASCII or does not fit. */
function copyAscii(text: string, bytes: Uint8Array, offset: number): boolean {
  if (offset + text.length > bytes.length) return false;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit > 0x7f) return false;
    bytes[offset + at] = unit;
  }
  return true;
}

function grown(bytes: Uint8Array, length: number): Uint8Array<ArrayBuffer> {
  const larger = new Uint8Array(length);
  larger.set(bytes);
  return larger;
}
