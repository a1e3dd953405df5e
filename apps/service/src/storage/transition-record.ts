import { InputError, jsonSection, Sections, Transitions } from "@ebbline/engine/shard";
import type { LoggedTransition } from "../service.ts";
import type { Brought, LogRecord } from "./storage.ts";

const VERSION = 1;

interface Head {
  sequence: number;
  silent: boolean;
  count: number;
}

/** Transitions are numbered from 1 for as long as the log exists. A cursor is the number of the last one seen. */
export function parseCursor(cursor: string, newest: number): number {
  if (/^\d{1,15}$/.test(cursor) && Number(cursor) <= newest) return Number(cursor);
  const message = `${JSON.stringify(cursor.slice(0, 40))} is not a cursor that this service gave. Pass the "next" of a page, or none to start at the oldest.`;
  throw new InputError("bad_cursor", message, { field: "after" });
}

/** One command's transitions, as the shards wrote them. The record's sequence is the number of its last transition. */
export class TransitionRecord {
  readonly first: number;
  readonly last: number;
  readonly #head: Head;
  readonly #transitions: Transitions;

  constructor({ sequence, payload }: LogRecord) {
    const sections = new Sections(payload);
    const parts = Array.from({ length: sections.count - 1 }, (_, part) => sections.view(part + 1, Uint8Array));
    this.#head = sections.json(0);
    this.#transitions = new Transitions(parts);
    this.first = sequence - this.#head.count + 1;
    this.last = sequence;
  }

  /** The record that follows transition number `after`. */
  static encode({ sequence, atMs, silent, parts }: Brought, after: number): LogRecord {
    const head: Head = { sequence, silent, count: new Transitions(parts).length };
    return { sequence: after + head.count, atMs, payload: Sections.pack(VERSION, [jsonSection(head), ...parts]) };
  }

  /** The sequence, in the journal, of the command that brought them. */
  get commandSequence(): number {
    return this.#head.sequence;
  }

  /** At most `limit` of those whose numbers are above `after`. */
  entries(after: number, limit: number): LoggedTransition[] {
    const from = Math.max(after + 1, this.first);
    return Array.from({ length: Math.min(limit, this.last + 1 - from) }, (_, index) => ({
      transition: this.#transitions.at(from - this.first + index),
      cursor: String(from + index),
      silent: this.#head.silent,
    }));
  }
}
