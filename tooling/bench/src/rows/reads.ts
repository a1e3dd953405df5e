import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { quantile } from "d3-array";
import { entityReads, serverOfAccounts } from "../ebbline/loaded.ts";
import { ingestRequests } from "../ebbline/server.ts";
import { type Benchmark, timed } from "../harness/benchmark.ts";
import { asRate, formatTime } from "../harness/figures.ts";
import { startChild } from "../processes/child.ts";
import { sendAll } from "../processes/connection.ts";
import { latenciesDuring } from "../processes/probe.ts";
import { idOf, rowsOf } from "../streams/streams.ts";

const CONNECTIONS = 50;
const CONSTANT_SERVER = fileURLToPath(new URL("../peers/constant-server.js", import.meta.url));

export const readRows: Benchmark[] = [
  {
    id: "read-entity",
    job: "Read one of 1M entities, 50 connections",
    peer: "Fastify returning a constant",
    target: 0.6,
    async prepare(workspace) {
      const entities = workspace.sized(1e6);
      const server = await serverOfAccounts(workspace, entities);
      const body = JSON.stringify(await server.call("GET", `/v1/entities/${idOf(0)}`));
      const peer = await startChild(workspace, [process.execPath, CONSTANT_SERVER, body], /listening on .*:(\d+)/);
      const reads = entityReads(entities, workspace.sized(6e4));
      return {
        format: asRate(reads.length, "reads"),
        ours: () => timed(() => sendAll(workspace, server.port, CONNECTIONS, reads)),
        peer: () => timed(() => sendAll(workspace, Number(peer.ready[1]), CONNECTIONS, reads)),
      };
    },
  },
  {
    id: "read-pause",
    job: "The slowest read during full ingest and a snapshot",
    limit: 50,
    cold: true,
    async prepare(workspace) {
      const entities = workspace.sized(1e6);
      const server = await serverOfAccounts(workspace, entities);
      const writes = ingestRequests(rowsOf("accounts", { events: entities, entities }));
      const reads = entityReads(entities, 5000);
      await sendAll(workspace, server.port, 1, reads);
      const idleMs = await latenciesDuring(workspace, server.port, reads, () => setTimeout(1000));
      const busyMs: number[][] = [];
      const load = async (): Promise<void> => {
        const snapshots = await server.metric("ebbline_snapshots_total");
        const writeUntilSnapshot = async (): Promise<void> => {
          do await server.ingest(writes);
          while ((await server.metric("ebbline_snapshots_total")) === snapshots);
        };
        await Promise.all([writeUntilSnapshot(), server.call("POST", "/v1/compact")]);
      };
      return {
        async ours() {
          const latenciesMs = await latenciesDuring(workspace, server.port, reads, load);
          busyMs.push(latenciesMs);
          return { cost: Number(quantile(latenciesMs, 1)) };
        },
        note: () =>
          `p99 ${formatTime(Number(quantile(busyMs.flat(), 0.99)))}; idle p99 ${formatTime(Number(quantile(idleMs, 0.99)))}`,
      };
    },
  },
];
