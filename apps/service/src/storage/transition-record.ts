import { InputError, isSame, jsonSection, Sections, Transitions } from "@ebbline/engine/shard";
import type { LoggedTransition } from "../service.ts";
import type { Brought, LogRecord } from "./storage.ts";

const VERSION = 1;

interface Head {
  sequence: number;
  silent: boolean;
  count: number;
  /** Once some have been erased: where among the `count` those that are left stood. */
  offsets?: number[];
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
    const { offsets } = this.#head;
    const passed = Math.max(after + 1 - this.first, 0);
    const from = offsets ? offsets.findLastIndex((offset) => offset < passed) + 1 : passed;
    const length = Math.min(limit, this.#transitions.length - from);
    return Array.from({ length }, (_, index) => this.#entry(from + index));
  }

  /**
   * The payload with only the transitions that `keep` accepts, which keep their numbers, and with what they carry put
   * through `edit`. Null if that changes nothing.
   */
  rewritten(
    keep: (entity: string, entry: () => LoggedTransition) => boolean,
    edit: <Carried>(carried: Carried) => Carried,
  ): Uint8Array | null {
    const transitions = this.#transitions;
    const isKept = Array.from({ length: transitions.length }, (_, at) =>
      keep(transitions.entity(at), () => this.#entry(at)),
    );
    const isWhole = !isKept.includes(false);
    if (isWhole && transitions.extras().every((extra) => isSame(edit(extra), extra))) return null;
    const offsets = isWhole ? this.#head.offsets : isKept.flatMap((kept, at) => (kept ? [this.#offsetOf(at)] : []));
    const kept = transitions.filter((at) => isKept[at], edit);
    return Sections.pack(VERSION, [jsonSection({ ...this.#head, offsets }), kept]);
  }

  #offsetOf(position: number): number {
    return this.#head.offsets?.[position] ?? position;
  }

  #entry(position: number): LoggedTransition {
    return {
      transition: this.#transitions.at(position),
      cursor: String(this.first + this.#offsetOf(position)),
      silent: this.#head.silent,
      commandSequence: this.#head.sequence,
    };
  }
}
