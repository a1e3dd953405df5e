import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decayed } from "@ebbline/core";
import { Valkey } from "iovalkey";
import type { Workspace } from "../harness/workspace.ts";
import { type Child, startChild } from "../processes/child.ts";
import { inLanes } from "../processes/connection.ts";
import { encoded } from "../streams/formats.ts";
import { END_MS, type Row } from "../streams/streams.ts";
import { LONG_RATE, MAJOR_HOURS, SHORT_RATE } from "./accounts.ts";

export const EVENTS_A_CALL = 1000;

/** Every write is synced before its reply. Rewriting the log would only slow it. */
export const DURABLE = ["--appendonly", "yes", "--appendfsync", "always", "--auto-aof-rewrite-percentage", "0"];

/** Incidents as the arguments of accounts.lua: a time, hours, and an id after its length. */
export function packedCalls(rows: Iterable<Row>): Buffer[] {
  const pack = (chunk: Row[]): Buffer => {
    const bytes = Buffer.alloc(chunk.length * 64);
    let at = 0;
    for (const { entity, time, hours } of chunk) {
      at = bytes.writeDoubleLE(Number(hours), bytes.writeDoubleLE(Number(time), at));
      bytes[at] = bytes.write(String(entity), at + 1);
      at += 1 + bytes[at];
    }
    return bytes.subarray(0, at);
  };
  return [...encoded(rows, EVENTS_A_CALL, pack)];
}

/** One `valkey-server` from the PATH, on a socket in its own directory, keeping account scores. */
export class ValkeyAccounts {
  readonly child: Child;
  readonly client: Valkey;

  private constructor(child: Child, client: Valkey) {
    this.child = child;
    this.client = client;
  }

  static async start(
    workspace: Workspace,
    options: string[],
    directory = workspace.emptyDirectory(),
  ): Promise<ValkeyAccounts> {
    const path = join(directory, "socket");
    const command = [
      "valkey-server",
      "--port",
      "0",
      "--unixsocket",
      path,
      "--dir",
      directory,
      "--save",
      "",
      ...options,
    ];
    const child = await startChild(workspace, command, /ready to accept connections/i);
    const client = new Valkey({ path, retryStrategy: () => null });
    workspace.defer(() => client.disconnect());
    await client.call("FUNCTION", "LOAD", "REPLACE", readFileSync(new URL("accounts.lua", import.meta.url), "utf8"));
    return new ValkeyAccounts(child, client);
  }

  /** Calls are pipelined, so that several share one sync. `ranked` is how many to keep in order, or 0 for all. */
  ingest(calls: Buffer[], inFlight: number, ranked: number): Promise<void> {
    return inLanes(new Array(inFlight).fill(this.client), calls, (client: Valkey, packed) =>
      client.call("FCALL", "ingest", 2, "state", "ranking", packed, SHORT_RATE, LONG_RATE, END_MS, MAJOR_HOURS, ranked),
    );
  }

  /** The highest short scores at a time. */
  async top(k: number, atMs: number): Promise<{ entity: string; score: number }[]> {
    const flat = await this.client.zrevrange("ranking", 0, k - 1, "WITHSCORES");
    return Array.from({ length: flat.length / 2 }, (_, place) => ({
      entity: flat[2 * place],
      score: decayed(Number(flat[2 * place + 1]), atMs - END_MS, SHORT_RATE),
    }));
  }

  async usedBytes(): Promise<number> {
    return Number(/used_memory:(\d+)/.exec(await this.client.info("memory"))?.[1]);
  }
}
