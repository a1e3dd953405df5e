import type { ServedModel } from "../service.ts";
import { modelFromText } from "./load-model.ts";

/** Reads a model from a request's body, on whichever thread it is made. */
export class ModelReader {
  read(bytes: Uint8Array): ServedModel {
    const { model, source, text } = modelFromText(new TextDecoder().decode(bytes));
    return { checked: model, document: source, text };
  }
}
