import { setTimeout } from "node:timers/promises";
import { maxIndex, median, quantile } from "d3-array";
import { modelFile } from "../ebbline/cli.ts";
import { Server } from "../ebbline/server.ts";
import type { Benchmark } from "../harness/benchmark.ts";
import { formatCount, formatTime } from "../harness/figures.ts";
import { Connection, wireRequest } from "../processes/connection.ts";
import { latenciesDuring } from "../processes/probe.ts";
import { csvBody, jsonBody } from "../streams/formats.ts";
import { idOf } from "../streams/streams.ts";

const BEAT_MS = 100;
const QUARTERS = 4;

/** An id raises, clears and fires within seconds, and is forgotten within a minute. */
const MODEL = {
  scores: { recent: { halfLife: "1s" } },
  flags: { busy: { score: "recent", atLeast: 1.5 } },
  desires: { nudge: { rise: { halfLife: "1s" }, threshold: [0.5, 0.9], every: "1s", maxUnanswered: 1 } },
  storage: { history: "none" },
};

const READS = [
  wireRequest("GET", "/v1/entities/regular"),
  wireRequest("GET", "/v1/top?score=recent&k=10"),
  wireRequest("POST", "/v1/entities/lookup", jsonBody({ entities: ["regular", "stranger"] })),
  wireRequest("GET", "/v1/flags/busy"),
];

export const soakRow: Benchmark = {
  id: "soak",
  job: "The slowest read under a steady load of 10k events/s with short-lived ids, through snapshots",
  limit: 50,
  once: true,
  async prepare(workspace) {
    const { soakMs } = workspace.settings;
    const server = await Server.start(workspace, await modelFile(workspace, "soak", MODEL));
    const writer = await Connection.open(workspace, server.port);
    const eventsABeat = workspace.sized(1000);
    const residentBytes: number[][] = Array.from({ length: QUARTERS }, () => []);
    let nextId = 0;
    let note = "";

    const write = (): Promise<void> => {
      const rows = Array.from({ length: eventsABeat }, (_, event) => ({
        entity: idOf(nextId++, "uuid"),
        weight: 1 + (event % 2),
      }));
      return writer.send(wireRequest("POST", "/v1/events", csvBody([...rows, { entity: "regular", weight: 1 }])));
    };
    const load = async (): Promise<void> => {
      const startMs = performance.now();
      for (let beat = 0; beat * BEAT_MS < soakMs; beat++) {
        await setTimeout(Math.max(0, startMs + beat * BEAT_MS - performance.now()));
        await write();
        if (beat % 10 !== 0) continue;
        const quarter = Math.floor((QUARTERS * beat * BEAT_MS) / soakMs);
        residentBytes[quarter].push(await server.metric("process_resident_memory_bytes"));
      }
    };
    return {
      async ours() {
        // The first `fetch` stops this process for tens of milliseconds, which would count against the server.
        await server.metric("process_resident_memory_bytes");
        await write();
        const latenciesMs = await latenciesDuring(workspace, server.port, READS, load);
        note = [
          `${formatTime(soakMs)}, ${formatCount(nextId)} ids, ${await server.metric("ebbline_snapshots_total")} snapshots`,
          `it was read ${formatCount(maxIndex(latenciesMs) + 1)} of ${formatCount(latenciesMs.length)}`,
          `p99 ${formatTime(Number(quantile(latenciesMs, 0.99)))}`,
          `resident MB by quarter ${residentBytes.map((samples) => Math.round(Number(median(samples)) / 1e6)).join(", ")}`,
        ].join("; ");
        return { cost: Number(quantile(latenciesMs, 1)) };
      },
      note: () => note,
    };
  },
};
