import { BatchMapper, InputError, type Model } from "@ebbline/engine/shard";
import pLimit from "p-limit";
import { decodeBody } from "../decode/decode-body.ts";
import type { IngestRequest } from "../service.ts";
import { type EntryHead, encodeEntry, entryAround, marginFor } from "./entry.ts";

const EVENTS = { kind: "events" } as const;
const MOST_RETURNED_ENTITIES = 10_000;
/** A plain body up to this size is decoded at once. Others take turns, since each may grow to many times its size. */
const SMALL_BODY_BYTES = 256 << 10;
/** Up to here, copying the batch into its entry costs less than working out the room to leave before it. */
const COPIED_BODY_BYTES = 4 << 10;

export interface BodyJob
  extends Pick<IngestRequest, "body" | "contentType" | "contentEncoding" | "source" | "returnEntities"> {
  head: Pick<EntryHead, "key" | "import" | "silent">;
  nowMs: number;
}

export interface DecodedBody {
  /** The journal entry. */
  payload: Uint8Array;
  /** If they were asked for: the entities that it touches, in the order of its rows. */
  entities?: string[];
}

/** Turns a request into its one journal entry, in a worker. */
export class BodyDecoder {
  readonly #mapper: BatchMapper;
  readonly #keepsRows: boolean;
  readonly #inTurn = pLimit(1);

  constructor(model: Model) {
    this.#mapper = new BatchMapper(model);
    this.#keepsRows = model.storage.historyMs !== 0;
  }

  decode(job: BodyJob): Promise<DecodedBody> {
    const isSmall = job.body.length <= SMALL_BODY_BYTES && !job.contentEncoding;
    return isSmall ? this.#decode(job) : this.#inTurn(() => this.#decode(job));
  }

  async #decode(job: BodyJob): Promise<DecodedBody> {
    const isCopied = job.body.length <= COPIED_BODY_BYTES;
    const options = {
      marginBytes: isCopied ? 0 : marginFor({ command: EVENTS, ...job.head }),
      source: job.source,
      nowMs: job.nowMs,
      keepSource: this.#keepsRows,
      listEntities: job.returnEntities,
    };
    const mapped = await decodeBody(job.body, job.contentType, job.contentEncoding, this.#mapper, options);
    const { batch, events: accepted, skipped, entities } = mapped;
    if (entities && entities.length > MOST_RETURNED_ENTITIES) {
      const message = `return=entities gives at most 10,000 entities, and this batch has ${entities.length}. Send smaller batches.`;
      throw new InputError("too_many_entities", message, { limit: MOST_RETURNED_ENTITIES });
    }
    const head = { command: EVENTS, ...job.head, accepted, skipped };
    return { payload: isCopied ? encodeEntry(head, batch) : entryAround(head, batch), entities };
  }
}
