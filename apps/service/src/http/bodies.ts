import type { IncomingMessage } from "node:http";
import { InputError } from "@ebbline/engine/shard";
import bytes from "bytes";
import { ServiceError } from "../service-error.ts";
import { HTTP_LIMITS } from "./limits.ts";

/** A quarter of `--max-memory`, though always enough for one body of the largest size. */
export function heldBodyBytesFor(maxMemoryBytes: number): number {
  return Math.max(HTTP_LIMITS.eventBodyBytes, Math.min(HTTP_LIMITS.heldBodyBytes, maxMemoryBytes / 4));
}

/** Receives request bodies, and bounds the memory that they hold together. */
export class Bodies {
  readonly #maxHeldBytes: number;
  #heldBytes = 0;

  constructor(maxHeldBytes: number) {
    this.#maxHeldBytes = maxHeldBytes;
  }

  /**
   * Gives `use` the whole body in a buffer of its own, copied in as it comes so that no long copy holds up reads. Bytes
   * count from when they arrive until `use` ends, so a sender that promises much and stalls keeps nobody else out.
   */
  async receive<T>(request: IncomingMessage, maxBytes: number, use: (body: Uint8Array) => T): Promise<Awaited<T>> {
    const declaredBytes = Number(request.headers["content-length"] ?? 0);
    if (declaredBytes > maxBytes) throw tooLarge(maxBytes);
    let body = Buffer.allocUnsafeSlow(declaredBytes);
    let length = 0;
    try {
      await readEach(request, (chunk) => {
        const end = length + chunk.length;
        this.#admit(end, chunk.length, maxBytes);
        if (end > body.length) body = resized(body, length, Math.min(2 * end, maxBytes));
        body.set(chunk, length);
        this.#heldBytes += chunk.length;
        length = end;
      });
      return await use(body.subarray(0, length));
    } finally {
      this.#heldBytes -= length;
    }
  }

  #admit(bodyBytes: number, moreBytes: number, maxBytes: number): void {
    if (bodyBytes > maxBytes) throw tooLarge(maxBytes);
    if (bodyBytes > HTTP_LIMITS.smallBodyBytes && this.#heldBytes + moreBytes > this.#maxHeldBytes) {
      throw new ServiceError("overloaded", "Too many large bodies are arriving at once. Send this one again shortly.", {
        retryAfterMs: 1000,
      });
    }
  }
}

/**
 * If `take` throws, the rest of the body is read and dropped. Closing the socket on a sender that is still writing
 * would reset the connection, and the sender would never see why it was refused.
 */
function readEach(request: IncomingMessage, take: (chunk: Buffer) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const onData = (chunk: Buffer): void => {
      try {
        take(chunk);
      } catch (error) {
        request.removeAllListeners("data").removeAllListeners("end").off("error", onError);
        reject(error);
      }
    };
    const onError = (): void => reject(new InputError("bad_body", "The connection closed before the body ended."));
    request.on("data", onData).on("end", resolve).on("error", onError);
  });
}

function resized(body: Buffer, length: number, capacity: number): Buffer<ArrayBuffer> {
  const copy = Buffer.allocUnsafeSlow(capacity);
  body.copy(copy, 0, 0, length);
  return copy;
}

function tooLarge(maxBytes: number): InputError {
  const size = bytes(maxBytes, { unitSeparator: " " })?.replace("B", "iB");
  return new InputError("too_large", `The body is over ${size}. Send it in smaller parts.`, { limit: maxBytes });
}
