import type { Model } from "@ebbline/engine/shard";
import { transfer } from "comlink";
import { movable } from "../shards/large-bytes.ts";
import { BodyDecoder, type BodyJob, type DecodedBody } from "./body-decoder.ts";

/** Decodes one body on a worker that holds no shard. */
export class LargeBodyHost {
  async decode(job: BodyJob, model: Model): Promise<DecodedBody> {
    const decoded = await new BodyDecoder(model).decode(job);
    return transfer(decoded, movable([decoded.payload]));
  }
}
