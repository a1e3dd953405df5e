/** Something that the caller can put right. The message says where, what, and what to do. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** Stable, for programs: `bad_event`, `bad_model`, `unknown_score`. */
  readonly code: string;
  /** Where it is, such as `row`, `field` and `value`. Plain JSON. */
  readonly details: Record<string, unknown>;

  constructor(code: string, message: string, details: Record<string, unknown> = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}
