import type { IngestRequest } from "../service.ts";

const TRAILER_BYTES = 8;

/** What a gzipped body says of its content: the CRC-32 and the length. Only inflating shows whether that is true. */
export function gzipTrailerOf({
  body,
  contentEncoding = "",
}: Pick<IngestRequest, "body" | "contentEncoding">): { checksum: number; inflatedBytes: number } | undefined {
  if (!/gzip/i.test(contentEncoding) || body.length < TRAILER_BYTES) return undefined;
  const trailer = new DataView(body.buffer, body.byteOffset + body.length - TRAILER_BYTES);
  return { checksum: trailer.getUint32(0, true), inflatedBytes: trailer.getUint32(4, true) };
}
