import { hash } from "node:crypto";
import type { KV } from "@nats-io/kv";
import pLimit from "p-limit";
import type { DurableCursor } from "../../service.ts";
import type { CursorStore } from "../../storage/storage.ts";
import { persist } from "../broker/faults.ts";
import type { Lifetime } from "../lifetime.ts";

/** A key allows few characters, and a name may be anything. */
export const cursorKey = (name: string): string => hash("sha256", name, "hex");

export interface CursorContext {
  life: Lifetime;
  bucket: KV;
  /** Resolves once this machine is the one reader of that name, with a signal that aborts when it may not be. */
  take(name: string): Promise<AbortSignal>;
}

/**
 * Named cursors in a key-value bucket. Saves need no fence: a late one from a former reader names a place that it had
 * delivered up to, so at worst something is delivered again.
 */
export class BrokerCursors implements CursorStore {
  readonly #context: CursorContext;

  constructor(context: CursorContext) {
    this.#context = context;
  }

  /** Where a name stands, if it has ever been claimed. */
  async placeOf(name: string): Promise<string | undefined> {
    const { life, bucket } = this.#context;
    return (await persist(life, () => bucket.get(cursorKey(name))))?.string();
  }

  async claim(name: string, initial: string): Promise<DurableCursor> {
    const { life, bucket, take } = this.#context;
    const key = cursorKey(name);
    const lost = await take(key);
    const stored = await this.placeOf(name);
    const inTurn = pLimit(1);
    let place = stored ?? initial;
    let nextWrite: Promise<void> | undefined;
    const save = (cursor: string): Promise<void> => {
      place = cursor;
      nextWrite ??= inTurn(async () => {
        nextWrite = undefined;
        await bucket.put(key, place);
      });
      return nextWrite;
    };
    if (stored === undefined) await persist(life, () => save(initial));
    return { start: place, lost, save };
  }
}
