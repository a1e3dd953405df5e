import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "@ebbline/engine/shard";
import { FormatError } from "../format-error.ts";
import { INFLATION, MIB } from "../limits.ts";
import { notInEncoding } from "../text.ts";
import { ByteReader } from "./byte-reader.ts";

const CHUNK_BYTES = 256 * 1024;
const STANDARD_INPUT = "-";
/** As in the WHATWG Encoding standard, a file that states its own encoding is believed over what is said of it. */
const BYTE_ORDER_MARKS = new Map(Object.entries({ efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" }));

export interface InputFile {
  path: string;
  /** What messages call it. */
  name: string;
  /** Unset for a pipe, which can be read only once and from its start. */
  size?: number;
}

export interface OpenInput {
  reader: ByteReader;
  /** Set while `reader` gives the file's own bytes, so that a worker can read any range of them. */
  seekable?: { path: string; size: number };
  /** How much of the file on disk lies behind what `reader` has passed. */
  doneBytes(): number;
  close(): void;
}

export async function findInput(path: string): Promise<InputFile> {
  if (path === STANDARD_INPUT) return { path, name: "stdin" };
  const stats = await stat(path).catch((error) => Promise.reject(unreadable(path, error)));
  if (stats.isDirectory()) {
    throw new InputError("bad_file", `${path} is a folder. Name the files in it, as in ${path}/*.csv.`, { file: path });
  }
  return { path, name: path, size: stats.isFile() ? stats.size : undefined };
}

function unreadable(file: string, error: NodeJS.ErrnoException): InputError {
  const reason = error.code === "ENOENT" ? "there is no such file." : `it cannot be read (${error.message}).`;
  return new InputError("bad_file", `${file}: ${reason}`, { file });
}

/** Opens a file or standard input, inflating it if it is gzipped. */
export async function openInput({ path, name, size }: InputFile): Promise<OpenInput> {
  const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* stream;
    } catch (error) {
      throw unreadable(name, error as Error);
    }
  }
  const raw = new ByteReader(chunks());
  const input = { reader: raw, doneBytes: () => raw.position, close: () => void stream.destroy() };
  if (isGzip(await raw.peek(2))) return { ...input, reader: new ByteReader(inflate(raw)) };
  return { ...input, seekable: size === undefined ? undefined : { path, size } };
}

export function openBytes(bytes: Uint8Array): OpenInput {
  const reader = new ByteReader([bytes].values());
  return { reader, doneBytes: () => reader.position, close: () => {} };
}

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

async function* inflate(raw: ByteReader): AsyncGenerator<Uint8Array> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // An error on either side destroys `gunzip` with it, and so is thrown by the loop below.
  pipeline(raw.rest(), gunzip, () => {});
  let inflatedBytes = 0;
  try {
    for await (const chunk of gunzip) {
      inflatedBytes += chunk.length;
      if (inflatedBytes > Math.max(INFLATION.freeBytes, gunzip.bytesWritten * INFLATION.maxRatio)) throw bomb();
      yield chunk;
    }
  } catch (error) {
    throw error instanceof FormatError || error instanceof InputError ? error : damagedGzip(error as Error);
  }
}

function bomb(): FormatError {
  const limit = `${INFLATION.freeBytes / MIB} MiB and ${INFLATION.maxRatio} times its size`;
  return new FormatError(`it inflates past the limit of ${limit}. Unpack it first.`, undefined, "too_large");
}

export function damagedGzip({ message }: Error): FormatError {
  return new FormatError(`the gzip data is damaged or cut short (${message}).`);
}

/** The same input as UTF-8, which is all that the readers of each format take. */
export async function inUtf8(input: OpenInput, named: string | undefined): Promise<OpenInput> {
  if (named !== undefined) decoderOf(named);
  const start = (await input.reader.peek(3)).toString("hex");
  const encoding = BYTE_ORDER_MARKS.get(start) ?? BYTE_ORDER_MARKS.get(start.slice(0, 4)) ?? named;
  const decoder = encoding === undefined ? undefined : decoderOf(encoding);
  if (decoder === undefined || decoder.encoding === "utf-8") return input;
  return { ...input, reader: new ByteReader(transcode(input.reader, decoder)), seekable: undefined };
}

function decoderOf(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    const message = `"${encoding}" is not an encoding. Use a name such as utf-8, utf-16, windows-1252 or shift_jis.`;
    throw new InputError("bad_encoding", message);
  }
}

async function* transcode(reader: ByteReader, decoder: InstanceType<typeof TextDecoder>): AsyncGenerator<Uint8Array> {
  const decode = (chunk?: Uint8Array): Uint8Array => {
    try {
      return Buffer.from(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      throw notInEncoding(decoder.encoding);
    }
  };
  for await (const chunk of reader.rest()) yield decode(chunk);
  yield decode();
}
