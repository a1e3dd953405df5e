import { deserialize, serialize } from "node:v8";
import { joinPieces } from "../log/message.ts";

/** How long a large value waits for its next piece to be asked for. */
const KEEP_MS = 30_000;

/**
 * Values between machines, cloned as they are between threads. One that is larger than a message stays with its
 * sender, and the receiver fetches it a piece at a time, so that no burst outruns what the broker will buffer.
 */
export class Parcels {
  readonly #pieceBytes: number;
  readonly #held = new Map<number, { bytes: Uint8Array; expiry: NodeJS.Timeout }>();
  #count = 0;

  constructor(pieceBytes: number) {
    this.#pieceBytes = pieceBytes;
  }

  /** Copies a value as it is now. Returns what to send, afresh for each try, since pieces can be fetched only once. */
  pack(value: unknown): () => Uint8Array {
    const bytes = serialize({ value });
    return () => this.#offer(bytes);
  }

  #offer(bytes: Uint8Array): Uint8Array {
    if (bytes.length <= this.#pieceBytes) return bytes;
    const id = this.#count++;
    this.#held.set(id, { bytes, expiry: setTimeout(() => this.#held.delete(id), KEEP_MS).unref() });
    return serialize({ id, length: bytes.length });
  }

  /** Empty if the value is no longer held. */
  piece(id: number, offset: number): Uint8Array {
    const held = this.#held.get(id);
    if (!held) return new Uint8Array(0);
    held.expiry.refresh();
    if (offset + this.#pieceBytes >= held.bytes.length) {
      clearTimeout(held.expiry);
      this.#held.delete(id);
    }
    return held.bytes.subarray(offset, offset + this.#pieceBytes);
  }

  /** Undefined if its sender no longer holds it. */
  static async unpack<Value>(
    packed: Uint8Array,
    fetch: (id: number, offset: number) => Promise<Uint8Array>,
  ): Promise<{ value: Value } | undefined> {
    const parcel: { value: Value } | { id: number; length: number } = deserialize(packed);
    if ("value" in parcel) return parcel;
    const pieces: Uint8Array[] = [];
    for (let offset = 0; offset < parcel.length; offset += pieces[pieces.length - 1].length) {
      pieces.push(await fetch(parcel.id, offset));
      if (pieces[pieces.length - 1].length === 0) return undefined;
    }
    return deserialize(joinPieces(pieces));
  }
}
