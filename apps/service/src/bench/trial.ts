import { createHash } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@ebbline/engine/shard";
import { quantile } from "d3-array";
import pLimit from "p-limit";
import type { BenchOptions } from "../cli/bench-options.ts";
import { fileOptionsOf } from "../cli/file-options.ts";
import { requestBodies } from "../decode/request-bodies.ts";
import { openNode } from "../lifecycle/open-node.ts";
import type { LoadedModel } from "../model-file/load-model.ts";
import { feed } from "../replay/feed.ts";
import { summarize } from "../replay/summary.ts";
import { withWorkers } from "../replay/with-workers.ts";
import type { IngestRequest, Service } from "../service.ts";

/** The length of the lists that must agree, and the number of entities read. */
const SAMPLE = 1000;
/** Requests are made ahead and held in memory, so only this much of larger files is ingested. */
const MAX_INGEST_BYTES = 256 << 20;
const WRITES_IN_FLIGHT_PER_WORKER = 2;

export interface Trial {
  files: string[];
  options: BenchOptions;
  /** Scratch space. */
  directory: string;
  workers: number;
}

export interface Figures {
  replayEventsPerSecond: number;
  /** The most that the whole process held during the replay. */
  peakMemoryBytes: number;
  /** Durable, through the journal, without HTTP. */
  ingestEventsPerSecond: number;
  /** The service's entities, by its own count. */
  stateBytes: number;
  /** For one request of about a megabyte, under full load. */
  writeP50Ms: number;
  writeP99Ms: number;
  /** For one entity, from an idle service. */
  readP50Ms: number;
  readP99Ms: number;
}

export interface TrialResult {
  events: number;
  entities: number;
  /** A hash of the counts, rankings, flags and sampled entities, to the last digit. */
  answer: string;
  figures: Figures;
}

/** Replays the files, then feeds them to a service. Peak memory belongs to a process, so it must have one to itself. */
export async function runTrial(trial: Trial): Promise<TrialResult> {
  const { files, options, workers } = trial;
  const startMs = performance.now();
  const { summary, replayMs, loaded, ids, states } = await withWorkers(files, workers, async (started) => {
    const replay = await feed(started, files, options);
    const summary = await summarize(replay, { top: SAMPLE });
    const replayMs = performance.now() - startMs;
    const { entities: ids } = await replay.query("search", { k: SAMPLE });
    return {
      summary,
      replayMs,
      loaded: replay.loaded,
      ids,
      states: await replay.query("entities", { entities: ids }),
    };
  });
  const peakMemoryBytes = 1024 * process.resourceUsage().maxRSS;
  const { events, entities } = summary;
  if (events === 0)
    throw new InputError("no_events", "The rows make no event under this model, so there is nothing to measure.");

  const requests = await requestsOf(trial, loaded);
  const { accepted, ...served } = await withService(trial, loaded, async (service) => ({
    ...(await measureWrites(service, requests, workers)),
    ...(await measureReads(service, ids)),
    stateBytes: service.metrics().stateBytes,
  }));
  const answer = createHash("sha256")
    .update(JSON.stringify([summary, states, accepted]))
    .digest("hex");
  return {
    events,
    entities,
    answer,
    figures: { replayEventsPerSecond: (1000 * events) / replayMs, peakMemoryBytes, ...served },
  };
}

async function requestsOf({ files, options }: Trial, { model }: LoadedModel): Promise<IngestRequest[]> {
  const requests: IngestRequest[] = [];
  let bytes = 0;
  for await (const { rows, bodyOf, contentType, source } of requestBodies(files, model, fileOptionsOf(options))) {
    requests.push({ body: bodyOf(rows), contentType, source });
    bytes += rows.length;
    if (bytes >= MAX_INGEST_BYTES) break;
  }
  return requests;
}

async function withService<Result>(
  trial: Trial,
  { model, source }: LoadedModel,
  use: (service: Service) => Promise<Result>,
): Promise<Result> {
  const dataDirectory = await mkdtemp(join(trial.directory, "data-"));
  const service = await openNode({
    dataDirectory,
    model: { checked: model, document: source },
    workers: trial.workers,
    seed: trial.options.seed,
  });
  try {
    return await use(service);
  } finally {
    await service.close();
    await rm(dataDirectory, { recursive: true });
  }
}

type WriteFigures = Pick<Figures, "ingestEventsPerSecond" | "writeP50Ms" | "writeP99Ms"> & { accepted: number };

async function measureWrites(service: Service, requests: IngestRequest[], workers: number): Promise<WriteFigures> {
  let accepted = 0;
  const write = async (request: IngestRequest): Promise<number> => {
    const sentMs = performance.now();
    const result = await service.ingest(request);
    accepted += result.accepted + result.duplicates;
    return performance.now() - sentMs;
  };
  const limit = pLimit(WRITES_IN_FLIGHT_PER_WORKER * workers);
  const startMs = performance.now();
  const latenciesMs = await Promise.all(requests.map((request) => limit(write, request)));
  const ingestEventsPerSecond = (1000 * accepted) / (performance.now() - startMs);
  return {
    accepted,
    ingestEventsPerSecond,
    writeP50Ms: Number(quantile(latenciesMs, 0.5)),
    writeP99Ms: Number(quantile(latenciesMs, 0.99)),
  };
}

async function measureReads(service: Service, ids: string[]): Promise<Pick<Figures, "readP50Ms" | "readP99Ms">> {
  const latenciesMs: number[] = [];
  for (let read = 0; read < 2 * SAMPLE; read++) {
    const sentMs = performance.now();
    await service.query("entities", { entities: [ids[read % ids.length] ?? "unknown"] });
    // The first half warms the code up.
    if (read >= SAMPLE) latenciesMs.push(performance.now() - sentMs);
  }
  return { readP50Ms: Number(quantile(latenciesMs, 0.5)), readP99Ms: Number(quantile(latenciesMs, 0.99)) };
}
