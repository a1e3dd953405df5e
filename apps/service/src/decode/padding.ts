// `String.prototype.trim` for valid UTF-8 that is still bytes.

/** The length of the white space character that starts at `at`, or 0. */
function spaceLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at];
  if (lead < 0x80) return lead === 0x20 || (lead >= 0x09 && lead <= 0x0d) ? 1 : 0;
  if (lead === 0xc2) return bytes[at + 1] === 0xa0 ? 2 : 0;
  if (lead < 0xe1 || (lead > 0xe3 && lead !== 0xef)) return 0;
  const code = ((lead & 0x0f) << 12) | ((bytes[at + 1] & 0x3f) << 6) | (bytes[at + 2] & 0x3f);
  return String.fromCharCode(code).trim() === "" ? 3 : 0;
}

export function isVisibleAscii(byte: number): boolean {
  return byte > 0x20 && byte < 0x7f;
}

/** Where the first character that is not white space starts, or `end`. */
export function skipPadding(bytes: Uint8Array, start: number, end: number): number {
  let at = start;
  while (at < end && !isVisibleAscii(bytes[at])) {
    const length = spaceLength(bytes, at);
    if (length === 0) break;
    at += length;
  }
  return at;
}

/** Where the last character that is not white space ends, or `start`. */
export function dropPadding(bytes: Uint8Array, start: number, end: number): number {
  let at = end;
  while (at > start && !isVisibleAscii(bytes[at - 1])) {
    let lead = at - 1;
    while ((bytes[lead] & 0xc0) === 0x80) lead--;
    if (spaceLength(bytes, lead) === 0) break;
    at = lead;
  }
  return at;
}
