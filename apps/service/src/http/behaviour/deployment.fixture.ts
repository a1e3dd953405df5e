import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@ebbline/client";
import { startBrokers } from "@ebbline/testkit/brokers";
import { afterAll } from "vitest";
import { type Env, startServe } from "../../cli/serve-process.fixture.ts";
import { documentedFetch } from "./documented-fetch.fixture.ts";

/** All that a test in this folder knows of the service, so that the same tests fit one node and a cluster. */
export interface Deployment {
  /** Stays the same across restarts. */
  url: string;
  /** Stops every node with that signal and starts it again. */
  restart(signal?: "SIGTERM" | "SIGKILL"): Promise<void>;
  stop(): Promise<unknown>;
}

export interface Settings {
  model: object;
  /** More arguments of `serve`. */
  args?: string[];
  env?: Env;
}

async function startOneNode(directory: string, args: string[], env?: Env): Promise<Deployment> {
  const start = (port: string, workers: string) =>
    startServe([...args, "--data", join(directory, "data"), "--port", port, "--workers", workers], env);
  let node = await start("0", "2");
  const { url } = node;
  return {
    url,
    async restart(signal) {
      await node.stop(signal);
      node = await start(new URL(url).port, "1");
    },
    stop: () => node.stop("SIGKILL"),
  };
}

/** Calls go to one node of three, and after a restart to one of two. */
async function startCluster(_directory: string, args: string[], env?: Env): Promise<Deployment> {
  const brokers = await startBrokers(1);
  const start = (ports: string[]) =>
    Promise.all(
      ports.map((port) => startServe([...args, "--cluster", brokers.urls, "--port", port, "--workers", "1"], env)),
    );
  let nodes = await start(["0", "0", "0"]);
  const stopNodes = (signal?: NodeJS.Signals) => Promise.all(nodes.map((node) => node.stop(signal)));
  const { url } = nodes[0];
  return {
    url,
    async restart(signal) {
      await stopNodes(signal);
      nodes = await start([new URL(url).port, "0"]);
    },
    stop: () => stopNodes("SIGKILL").then(brokers.stop),
  };
}

/** A directory that lasts until the end of the test file. */
export async function scratchDirectory(): Promise<string> {
  const directory = await mkdtemp(join(tmpdir(), "ebbline-http-"));
  afterAll(() => rm(directory, { recursive: true, force: true }));
  return directory;
}

/** Starts a service for a whole test file. Every reply through `client` or `call` is held to its OpenAPI document. */
export async function deploy({ model, args = [], env }: Settings) {
  const directory = await scratchDirectory();
  const modelFile = join(directory, "model.json");
  await writeFile(modelFile, JSON.stringify(model));
  const start = process.env.TEST_DEPLOYMENT === "cluster" ? startCluster : startOneNode;
  const { url, restart, stop } = await start(directory, ["--model", modelFile, ...args], env);
  afterAll(stop);
  const documented = await documentedFetch(url);

  /** One try, for what the client would not send or would hide. */
  async function call(path: string, init?: RequestInit) {
    const response = await documented.fetch(url + path, init);
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  const client = new Client({ url, fetch: documented.fetch });
  return { url, restart, client, call, directory, modelFile, ...documented };
}

export const post = (body: RequestInit["body"], contentType = "application/json", headers = {}): RequestInit => ({
  method: "POST",
  body,
  headers: { "content-type": contentType, ...headers },
});

/** For `expect.poll`, on a busy machine. */
export const PATIENTLY = { timeout: 30_000 };
