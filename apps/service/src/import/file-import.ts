import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { Client } from "@ebbline/client";
import { InputError } from "@ebbline/engine/shard";
import type { RequestBody } from "../decode/request-bodies.ts";

const [CR, LF, CLOSE_OBJECT] = Buffer.from("\r\n}");

const endsLine = (byte: number): boolean => byte === LF || byte === CR;

/** Rows to send, and what the service is to store with them. */
export interface Part {
  rows: Uint8Array;
  part: number;
  note: string;
}

/**
 * Which rows of one file the service lacks. With each part it stores a note: how many bytes of rows have been sent, and
 * their digest. A later run reads past that many, and sends the rest only if the digest still matches. So nothing
 * depends on a local file, on the clock, or on where the pieces are cut.
 */
export class FileImport {
  readonly id: string;
  readonly #path: string;
  readonly #hash = createHash("sha256");
  readonly #storedNote: string | undefined;
  readonly #storedBytes: number;
  #readBytes = 0;
  #nextPart: number;

  private constructor(id: string, path: string, nextPart: number, storedNote: string | undefined) {
    this.id = id;
    this.#path = path;
    this.#nextPart = nextPart;
    this.#storedNote = storedNote;
    this.#storedBytes = Number.parseInt(storedNote ?? "0", 10);
  }

  /** A file is known by its name and first row, which stay the same when it is moved, mended or added to. */
  static async open(client: Client, first: RequestBody, name = ""): Promise<FileImport> {
    const path = first.source ?? "";
    const hash = createHash("sha256").update(JSON.stringify([name, basename(path)]));
    const id = hash.update(firstRowOf(first)).digest("base64url");
    const { nextPart, note } = await client.importProgress(id);
    return new FileImport(id, path, nextPart, note);
  }

  /** Takes the file's next piece, and returns what is new in it. */
  partOf({ rows, format }: RequestBody): Part | undefined {
    const oldBytes = Math.min(Math.max(0, this.#storedBytes - this.#readBytes), rows.length);
    if (oldBytes > 0) {
      this.#read(rows.subarray(0, oldBytes));
      if (this.#readBytes === this.#storedBytes && this.#note() !== this.#storedNote) throw this.#changed();
    }
    if (oldBytes === rows.length) return undefined;
    const isBetweenRows =
      format === "json" || (format !== "arrow" && [rows[oldBytes - 1], rows[oldBytes]].some(endsLine));
    if (oldBytes > 0 && !isBetweenRows) throw this.#changed();
    this.#read(rows.subarray(oldBytes));
    return { rows: rows.subarray(oldBytes), part: this.#nextPart++, note: this.#note() };
  }

  /** Call it at the end of the file. */
  end(): void {
    if (this.#readBytes < this.#storedBytes) throw this.#changed();
  }

  #read(bytes: Uint8Array): void {
    this.#hash.update(bytes);
    this.#readBytes += bytes.length;
  }

  #note(): string {
    return `${this.#readBytes}:${this.#hash.copy().digest("base64url")}`;
  }

  #changed(): InputError {
    const fault = "a file with this name and first row was imported before, and its rows differ from these";
    const advice = "Nothing of it was sent. If all its rows are new, add --as with a name of your choice.";
    return new InputError("file_changed", `${this.#path}: ${fault}. ${advice}`, { file: this.#path });
  }
}

/** A JSON row is taken to end at its first closing brace, since a list may be all on one line or spread over many. */
function firstRowOf({ rows, format }: RequestBody): Uint8Array {
  const isJson = format === "json" || format === "ndjson";
  const start = rows.findIndex((byte) => !endsLine(byte));
  const end = rows.findIndex((byte, at) => at > start && (isJson ? byte === CLOSE_OBJECT : endsLine(byte)));
  return end < 0 ? rows : rows.subarray(0, end);
}
