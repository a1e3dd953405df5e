import type { Value } from "../model/model.ts";
import { Digest } from "./digest.ts";
import { NO_LABEL } from "./layout.ts";

/** The distinct types, feature sets, attribute values and shown fields of a batch being made. Codes start at 1. */
export class Dictionary {
  /** The JSON of each value, at its code less one. */
  readonly texts: string[] = [];
  #codes: Map<string, number> | undefined;
  readonly #digests: number[] = [0];

  codeOf(value: Value | undefined): number {
    return value === undefined ? NO_LABEL : this.codeOfJson(JSON.stringify(value));
  }

  codeOfJson(json: string): number {
    this.#codes ??= new Map();
    let code = this.#codes.get(json);
    if (code === undefined) {
      code = this.texts.push(json);
      this.#codes.set(json, code);
    }
    return code;
  }

  /** A hash of a code's value, which is the same in every batch. */
  digestOf(code: number): number {
    const digests = this.#digests;
    while (digests.length <= code) digests.push(new Digest().addText(this.texts[digests.length - 1]).finish());
    return digests[code];
  }
}
