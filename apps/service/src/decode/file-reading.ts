import type { Mapped, Settled } from "@ebbline/engine/shard";
import { type DecodedPiece, mappedOf, type Refusal } from "./decode-piece.ts";
import { FormatError } from "./format-error.ts";
import { MAX_COLUMNS, SHOWN_BAD_ROWS } from "./limits.ts";
import { adviseField, type NeededColumns } from "./needed-columns.ts";
import type { Cut, Piece } from "./piece.ts";

/** Runs `decodePiece` somewhere. */
export type RunPiece = (piece: Piece) => Promise<DecodedPiece>;

export interface Decoded {
  piece: Piece;
  result: DecodedPiece;
}

/** A piece as it is finally read, with no error. */
export interface Accepted extends Decoded {
  mapped: Mapped;
}

interface Held extends Decoded {
  /** Whether the piece knew its line and row numbers when it ran. */
  wasPlaced: boolean;
}

/**
 * Puts one file's pieces together. Each ran early and in parallel on three guesses: that it starts outside a quote,
 * that it writes dates and numbers as its own cells suggest, and that nobody needs its line numbers. One that guessed
 * wrong is run again, so the result is that of reading the file in one go.
 */
export class FileReading {
  readonly names = new Set<string>();
  readonly present = new Set<string>();
  readonly #common: Pick<Piece, "file" | "source" | "skipBadRows">;
  readonly #needed: NeededColumns | undefined;
  readonly #run: RunPiece;
  #settled: Settled;
  /** In order, from the first that waits for a later piece to settle one of its columns. */
  readonly #held: Held[] = [];
  #rest: Uint8Array | undefined;
  #nextLine = 1;
  #rows = 0;
  #badRows = 0;

  constructor(
    start: Pick<Piece, "file" | "source" | "skipBadRows" | "settled">,
    run: RunPiece,
    needed?: NeededColumns,
  ) {
    this.#common = start;
    this.#settled = start.settled;
    this.#run = run;
    this.#needed = needed;
  }

  /** A cut with what is known so far. */
  pieceOf(cut: Cut): Piece {
    return { ...cut, ...this.#common, settled: this.#settled };
  }

  /** Takes the pieces in order, and gives those that are now final. Throws the first error in the file. */
  async *take(early: Decoded): AsyncGenerator<Accepted> {
    const firstLine = early.piece.firstLine ?? this.#nextLine;
    const piece = { ...early.piece, firstLine, rowsBefore: this.#rows, lead: this.#rest };
    const wasPlaced = this.#rows === 0 && firstLine === (early.piece.firstLine ?? 1);
    const held: Held = { piece, result: early.result, wasPlaced };
    if (piece.lead !== undefined) await this.#runAgain(held);
    this.#advance(held);
    this.#held.push(held);
    await this.#settle(held);

    while (this.#held.length > 0 && (piece.isLast || !this.#waits(this.#held[0].result))) {
      yield await this.#accept(this.#held.splice(0, 1)[0]);
    }
    if (piece.isLast && this.#rows > 0) this.#refuseIfColumnsAreMissing();
  }

  /** An error from planning, which stopped where the last piece ended. */
  locate(error: unknown): unknown {
    return error instanceof FormatError ? error.at({ file: this.#common.file, firstLine: this.#nextLine }) : error;
  }

  #advance({ piece, result }: Held): void {
    // A quote that has stayed open past the limit is not carried any further.
    this.#rest = result.error?.code === "too_large" ? undefined : result.rest;
    this.#nextLine = (piece.firstLine ?? 1) + result.lines;
    this.#rows += result.rows;
    for (const name of result.names) if (this.names.size < MAX_COLUMNS) this.names.add(name);
    for (const field of result.present) this.present.add(field);
  }

  /** The first proof in the file settles a column. Reading a piece again may get further, and prove more. */
  async #settle(latest: Held): Promise<void> {
    for (let fresh = [latest]; fresh.length > 0; ) {
      const known = Object.keys(this.#settled).length;
      for (const { result } of fresh) this.#settled = { ...result.settled, ...this.#settled };
      const suspects = Object.keys(this.#settled).length > known ? this.#held : fresh;
      fresh = suspects.filter(({ result }) => this.#guessedWrong(result));
      await Promise.all(fresh.map((held) => this.#runAgain(held)));
    }
  }

  #guessedWrong({ settled, open }: DecodedPiece): boolean {
    const used = Object.entries({ ...open, ...settled });
    return used.some(([key, choice]) => key in this.#settled && this.#settled[key] !== choice);
  }

  #waits({ open }: DecodedPiece): boolean {
    return Object.keys(open).some((key) => !(key in this.#settled));
  }

  async #runAgain(held: Held): Promise<void> {
    held.piece = { ...held.piece, settled: this.#settled };
    held.result = await this.#run(held.piece);
    held.wasPlaced = true;
  }

  async #accept(held: Held): Promise<Accepted> {
    const early = held.result.mapped;
    const isShown = early === undefined || (early.bad.count > 0 && this.#badRows < SHOWN_BAD_ROWS);
    if (isShown && !held.wasPlaced) await this.#runAgain(held);
    const { piece, result } = held;
    if (result.error !== undefined && this.#needed !== undefined) this.#explainAbsence(result.error);
    const mapped = mappedOf(result);
    mapped.bad.errors.splice(Math.max(0, SHOWN_BAD_ROWS - this.#badRows));
    this.#badRows += mapped.bad.count;
    return { piece, result, mapped };
  }

  /** A row that lacks a field which no row so far has had points to a wrong mapping, not to a bad row. */
  #explainAbsence(error: Refusal): void {
    const { field, value } = error.details;
    if (typeof field !== "string" || value !== null || this.present.has(field)) return;
    this.#refuseIfColumnsAreMissing();
    error.message += ` ${adviseField(field, [...this.names])}`;
  }

  #refuseIfColumnsAreMissing(): void {
    try {
      this.#needed?.checkRows(this.#rows, [...this.names], (field) => this.present.has(field));
    } catch (error) {
      throw this.locate(error);
    }
  }
}
