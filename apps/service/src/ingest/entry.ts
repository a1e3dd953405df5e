import { type Command, jsonSection, Sections } from "@ebbline/engine/shard";
import type { HistoryEntry } from "../history/entries.ts";
import type { Change, IngestRequest } from "../service.ts";
import type { LogRecord } from "../storage/storage.ts";

const VERSION = 1;
/** A change of model has a version to itself, so that it is known without reading its head. */
const MODEL_VERSION = 2;
/** A batch holds under a billion events, and a body under a billion rows. */
const LONGEST_COUNTS = ',"accepted":999999999,"skipped":999999999';
const SPACE = 0x20;

/** What the journal says of a command, apart from its time and its batch. */
export interface EntryHead {
  command: Change | { kind: "events" | "tick" | "resume" } | HistoryEntry;
  /** The request's `Fingerprint`, if it had an idempotency key. */
  key?: string;
  import?: IngestRequest["import"];
  silent?: boolean;
  accepted?: number;
  skipped?: number;
}

/** A journal record's payload. */
export function encodeEntry(head: EntryHead, batch?: Uint8Array): Uint8Array {
  return Sections.pack(
    head.command.kind === "model" ? MODEL_VERSION : VERSION,
    batch ? [jsonSection(head), batch] : [jsonSection(head)],
  );
}

/** The `marginBytes` for a batch whose entry will have this head, whatever its counts turn out to be. */
export function marginFor(head: EntryHead): number {
  return Sections.startAfter([Buffer.byteLength(JSON.stringify(head)) + LONGEST_COUNTS.length]);
}

/** `encodeEntry` with no copy, for a batch that was made with `marginFor` its head. Spaces fill what the head leaves. */
export function entryAround(head: EntryHead, batch: Uint8Array): Uint8Array {
  const headBytes = batch.byteOffset - Sections.startAfter([0]);
  const sections = Sections.over(new Uint8Array(batch.buffer), VERSION, [headBytes, batch.length]);
  sections.view(0, Uint8Array).fill(SPACE).set(jsonSection(head));
  return sections.bytes;
}

export function changesModel({ payload }: LogRecord): boolean {
  return payload[0] === MODEL_VERSION;
}

export function headOf(payload: Uint8Array): EntryHead {
  return new Sections(payload).json(0);
}

/** A view of an `events` entry's batch. */
export function batchOf(payload: Uint8Array): Uint8Array {
  return new Sections(payload).view(1, Uint8Array);
}

/** The command's batch, if it has one, is a view of the record. */
export function commandOf({ payload, atMs }: LogRecord): Command | (HistoryEntry & { atMs: number }) {
  const sections = new Sections(payload);
  const { command } = sections.json<EntryHead>(0);
  if (command.kind === "events") return { kind: "events", atMs, batch: sections.view(1, Uint8Array) };
  return { ...command, atMs } as Command;
}
