import { DamagedDataError } from "../../storage/damage.ts";
import type { LogRecord } from "../../storage/storage.ts";
import { joinPieces, type Message, type Position } from "./message.ts";

/** A record's first pieces were read after a rewrite, and its last before. Reading it again mends that. */
export class HalfRewrittenError extends Error {}

/**
 * Turns a stream's messages into records. It depends on nothing but their order, so every machine gets the same ones,
 * whenever it reads. Four rules make a log of what many writers send and send again:
 *
 * - A message from an earlier epoch than one already seen is void. That fences a machine that has been replaced.
 * - So is one that is not the next from its writer. That drops repeats, however late, and keeps a writer's order.
 * - A record counts from its last piece. One that is cut off never happened.
 * - A record's time is never before that of the one before it.
 */
export class Fold {
  /** The latest place at which no record was half read. */
  position: Position;
  readonly #at: Position;
  readonly #unfinished = new Map<number, Uint8Array[]>();

  constructor(start: Position) {
    this.position = start;
    this.#at = structuredClone(start);
  }

  get nextMessage(): number {
    return this.#at.message;
  }

  get lastRecord(): number {
    return this.#at.record;
  }

  /** Takes the stream's next message. Returns the records that it ends, or undefined if it is void. */
  take({ head, pieces }: Message): LogRecord[] | undefined {
    const at = this.#at;
    if (head.seen.record > at.record) throw strayed(at);
    at.message++;
    if (head.epoch > at.epoch) {
      at.epoch = head.epoch;
      at.due = [];
      this.#unfinished.clear();
    }
    const counts = head.epoch === at.epoch && head.number === (at.due[head.writer] ?? 0);
    const records = counts ? this.#accept({ head, pieces }) : undefined;
    if (this.#unfinished.size === 0) this.position = { ...at, due: Array.from(at.due, (number) => number ?? 0) };
    return records;
  }

  #accept({ head: { writer, number, ends, whole }, pieces }: Message): LogRecord[] {
    const at = this.#at;
    const begun = this.#unfinished.get(writer) ?? [];
    if (whole) begun.length = 0;
    if (ends.length > 0 && begun.some(({ length }) => length === 0)) throw new HalfRewrittenError();
    at.due[writer] = number + 1;
    const records = ends.map(([atMs, span], index) => {
      at.record += span;
      at.clockMs = Math.max(at.clockMs, atMs);
      return { sequence: at.record, atMs: at.clockMs, payload: joinPieces([...begun.splice(0), pieces[index]]) };
    });
    begun.push(...pieces.slice(ends.length));
    if (begun.length > 0) this.#unfinished.set(writer, begun);
    else this.#unfinished.delete(writer);
    return records;
  }
}

/** A writer had read more records by an earlier place, so it and this reader were given different messages. */
function strayed({ message }: Position): DamagedDataError {
  const remedy = "Stop the broker that leads it, and start that one again with an empty store.";
  return new DamagedDataError(
    "A replica of the cluster's log",
    `differs from the others before message ${message}`,
    remedy,
  );
}
