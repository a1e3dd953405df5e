import { jsonSection, Sections } from "@ebbline/engine/shard";

const VERSION = 1;

/** A place in a log at which no record is half read, with all that a reader needs to go on from there. */
export interface Position {
  /** The next message to read. */
  message: number;
  /** The sequence and the time of the last record before it. */
  record: number;
  clockMs: number;
  epoch: string;
  /** The number that is due next from each of the epoch's writers. */
  due: number[];
}

export interface Head {
  epoch: string;
  /** The writer's place among the term's members. */
  writer: number;
  /** Counts a writer's messages in an epoch, from 0. */
  number: number;
  /** Where its writer had read to. This makes the stream its own index: any message tells of a place shortly before it. */
  seen: Position;
  /** For each record that ends in this message: its writer's time, and by how much it advances the sequence. */
  ends: [atMs: number, span: number][];
  /** Set by a rewrite: the first piece is all of its record, whatever came before. */
  whole?: true;
}

/** The first piece may continue a record from the writer's last message. A piece past `ends` goes on in its next. */
export interface Message {
  head: Head;
  pieces: Uint8Array[];
}

export function encodeMessage({ head, pieces }: Message): Uint8Array {
  return Sections.pack(VERSION, [jsonSection(head), ...pieces]);
}

export function decodeMessage(bytes: Uint8Array): Message {
  const sections = new Sections(bytes);
  if (sections.version !== VERSION) {
    throw new RangeError(`The cluster's log is in format ${sections.version}. Run the version that wrote it.`);
  }
  const pieces = Array.from({ length: sections.count - 1 }, (_, piece) => sections.view(piece + 1, Uint8Array));
  return { head: sections.json(0), pieces };
}

/** In memory of its own, which starts at a multiple of 8. */
export function joinPieces(pieces: Uint8Array[]): Uint8Array {
  if (pieces.length === 1) return pieces[0];
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
