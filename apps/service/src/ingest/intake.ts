import { crc32 } from "node:zlib";
import type { EntityState } from "@ebbline/engine/shard";
import type { Clock } from "../lifecycle/clock.ts";
import type { Change, IngestRequest, IngestResult } from "../service.ts";
import { checksumOf, copyOf } from "../shards/large-bytes.ts";
import type { ShardSet } from "../shards/shard-set.ts";
import type { DecodedBody } from "./body-decoder.ts";
import { encodeEntry } from "./entry.ts";
import { gzipTrailerOf } from "./gzip-trailer.ts";
import { type Fingerprint, fingerprintOf } from "./key-table.ts";
import type { MemoryLimit } from "./memory-limit.ts";
import { type Identity, NOTHING, type Receipts } from "./receipts.ts";
import type { Sequencer } from "./sequencer.ts";
import type { WriteQueue } from "./write-queue.ts";

export interface IntakeContext {
  clock: Clock;
  shards: ShardSet;
  receipts: Receipts;
  sequencer: Sequencer;
  queue: WriteQueue;
  memory: MemoryLimit;
}

/** Every check that a write must pass, in order of cost. Whatever gets through to the journal will be applied. */
export class Intake {
  eventsTotal = 0;
  commandsTotal = 0;
  readonly #context: IntakeContext;

  constructor(context: IntakeContext) {
    this.#context = context;
  }

  ingest(request: IngestRequest): Promise<IngestResult> {
    const { queue, receipts, clock, memory, sequencer } = this.#context;
    const bodyBytes = request.body.length;
    return queue.hold(bodyBytes, async (resize) => {
      const key = request.idempotencyKey === undefined ? undefined : await fingerprint(request.idempotencyKey, request);
      const identity = { key, import: request.import };
      let entities: string[] | undefined;
      const counts = await receipts.once(identity, clock.nowMs(), async () => {
        const { payload, ...decoded } = await this.#decode(request, identity);
        entities = decoded.entities;
        resize(bodyBytes + payload.length);
        if (memory.isNear(queue.bytes)) await memory.admitEvents(payload);
        const written = await sequencer.write(payload, request.silent);
        this.eventsTotal += written.accepted;
        this.commandsTotal++;
        return written;
      });
      const result = {
        accepted: counts.accepted - counts.outcome,
        skipped: counts.skipped,
        duplicates: counts.outcome,
      };
      if (!request.returnEntities) return result;
      // A repeat was not decoded, and its receipt holds only counts.
      entities ??= (await this.#decode(request, identity)).entities;
      return { ...result, entities: await this.#read(entities ?? []) };
    });
  }

  async command(command: Change, idempotencyKey?: string): Promise<{ found: number }> {
    const { queue, receipts, clock, memory, sequencer } = this.#context;
    const key =
      idempotencyKey === undefined ? undefined : fingerprintOf(idempotencyKey, crc32(JSON.stringify(command)));
    const payload = encodeEntry({ command, key });
    const { outcome } = await queue.hold(payload.length, () =>
      receipts.once({ key }, clock.nowMs(), async () => {
        await memory.admitChange(command);
        // It would change nothing, and would put an id that may have been erased back in the journal.
        if (command.kind === "reset" && (await this.#read([command.entity])).length === 0) return NOTHING;
        const written = await sequencer.write(payload);
        this.commandsTotal++;
        return written;
      }),
    );
    return { found: outcome };
  }

  async #decode(request: IngestRequest, identity: Identity): Promise<DecodedBody> {
    const { contentType, contentEncoding, source, returnEntities } = request;
    const body = request.givesBody ? request.body : await copyOf(request.body);
    const head = { ...identity, silent: request.silent || undefined };
    const nowMs = this.#context.clock.nowMs();
    return this.#context.shards.decode({ body, contentType, contentEncoding, source, returnEntities, head, nowMs });
  }

  async #read(entities: string[]): Promise<EntityState[]> {
    if (entities.length === 0) return [];
    return (await this.#context.shards.query("entities", { entities })).filter((state) => state !== null);
  }
}

/** It goes by the content, since a sender that compresses again for a retry gets other bytes: gzip holds the time. */
async function fingerprint(key: string, request: IngestRequest): Promise<Fingerprint> {
  const trailer = gzipTrailerOf(request);
  // Some writers end with an empty member, which says nothing of those before it.
  const content = trailer?.inflatedBytes ? trailer.checksum : await checksumOf(request.body);
  return fingerprintOf(key, crc32(JSON.stringify([request.source, request.silent ?? false]), content));
}
