import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseModel } from "@ebbline/engine";
import { BatchMapper, type InputError, type Mapped, type Model, readBatch } from "@ebbline/engine/shard";
import { afterAll } from "vitest";
import { decodeFiles } from "./decode-files.ts";
import { decodePiece } from "./decode-piece.ts";
import type { FileOptions } from "./options.ts";

export interface TestEvent {
  entity: string;
  timeMs: number;
  weight: number;
}

const folder = mkdtempSync(join(tmpdir(), "ebbline-decode-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function saved(content: string | Uint8Array, name = "events.csv"): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

/** One score, whose weights are the column `hours` unless `input` says otherwise. */
export function modelWith(input: object = {}): Model {
  return parseModel({ input: { weight: "hours", ...input }, scores: { score: { halfLife: "1d" } } });
}

export function sorted(events: TestEvent[]): TestEvent[] {
  return events.toSorted(
    (a, b) => a.timeMs - b.timeMs || (a.entity < b.entity ? -1 : +(a.entity > b.entity)) || a.weight - b.weight,
  );
}

export function eventsOf(parts: Mapped[]): TestEvent[] {
  const events = parts.flatMap((mapped) => {
    const batch = readBatch(mapped.batch);
    return Array.from({ length: batch.length }, (_, event) => ({
      entity: batch.entity(event),
      timeMs: batch.times[event],
      weight: batch.numbers[event * batch.numberCount],
    }));
  });
  return sorted(events);
}

export interface ReadOptions extends FileOptions {
  input?: object;
  name?: string;
}

/** Reads files as `ebbline run` does, with each piece and its result cloned as they are between threads. */
export async function readPaths(paths: string[], options: ReadOptions = {}) {
  const model = modelWith(options.input);
  const mapper = new BatchMapper(model);
  const parts: Mapped[] = [];
  const notes: string[] = [];
  let runs = 0;
  const run: Parameters<typeof decodeFiles>[3] = async (piece) => {
    runs++;
    return structuredClone(await decodePiece(structuredClone(piece), mapper));
  };
  for await (const mapped of decodeFiles(paths, model, options, run, { onNote: (note) => notes.push(note) })) {
    parts.push(mapped);
  }
  return {
    events: eventsOf(parts),
    skipped: parts.reduce((sum, { skipped }) => sum + skipped, 0),
    bad: parts.reduce((sum, { bad }) => sum + bad.count, 0),
    shown: parts.flatMap(({ bad }) => bad.errors.map(({ message }) => withoutFolder(message))),
    notes: notes.map(withoutFolder),
    pieces: parts.length,
    runs,
  };
}

export function read(content: string | Uint8Array, options: ReadOptions = {}) {
  return readPaths([saved(content, options.name)], options);
}

/** The message with which a file is refused. Fails if it is read, or if the error is not an `InputError`. */
export async function refusal(content: string | Uint8Array, options: ReadOptions = {}): Promise<string> {
  const error: InputError | undefined = await read(content, options).then(
    () => undefined,
    (thrown) => thrown,
  );
  if (error?.name !== "InputError") throw error ?? new Error("The file was read.");
  return withoutFolder(error.message);
}

function withoutFolder(message: string): string {
  return message.replaceAll(join(folder, "/"), "");
}
