import { InputError } from "@ebbline/engine/shard";
import { type TransferHandler, transferHandlers } from "comlink";

/** An error as plain data. Cloning an `Error` would drop its class and its own fields. */
export interface PlainError {
  name: string;
  message: string;
  stack?: string;
  code?: string;
  details?: Record<string, unknown>;
}

export function toPlainError(thrown: unknown): PlainError {
  const { name, message, stack, code, details }: PlainError =
    thrown instanceof Error ? thrown : new Error(String(thrown));
  return { name, message, stack, code, details };
}

export function fromPlainError({ name, message, stack, code, details }: PlainError): Error {
  if (name === "InputError" && code !== undefined) return new InputError(code, message, details);
  return Object.assign(new Error(message), { name, stack, code });
}

/** Makes Comlink carry errors as `PlainError`s. Both ends of a port must call it. */
export function keepErrorsAcrossThreads(): void {
  const { canHandle } = transferHandlers.get("throw") as TransferHandler<{ value: unknown }, unknown>;
  const handler: TransferHandler<{ value: unknown }, PlainError> = {
    canHandle,
    serialize: ({ value }) => [toPlainError(value), []],
    deserialize: (plain) => {
      throw fromPlainError(plain);
    },
  };
  transferHandlers.set("throw", handler);
}
