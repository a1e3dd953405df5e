import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const hasBroker = !spawnSync("nats-server", ["--version"]).error;
export const NO_BROKER = "nats-server is not on PATH";

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** One nats-server on loopback. It keeps its port and its folder across restarts. */
export class BrokerProcess {
  readonly name: string;
  readonly url: string;
  readonly store: string;
  readonly #configFile: string;
  #child?: ChildProcess;

  constructor(name: string, port: number, folder: string) {
    this.name = name;
    this.url = `nats://127.0.0.1:${port}`;
    this.store = join(folder, name);
    this.#configFile = join(folder, `${name}.conf`);
  }

  configure(text: string) {
    return writeFile(this.#configFile, text);
  }

  start(): Promise<void> {
    const child = spawn("nats-server", ["--config", this.#configFile], { stdio: ["ignore", "ignore", "pipe"] });
    this.#child = child;
    let said = "";
    return new Promise((resolve, reject) => {
      child.stderr.setEncoding("utf8").on("data", (text) => {
        said = (said + text).slice(-4000);
        if (said.includes("Server is ready")) resolve();
      });
      child.once("close", () => reject(new Error(`nats-server ended: ${said}`)));
    });
  }

  signal(signal: NodeJS.Signals) {
    this.#child?.kill(signal);
  }

  async stop(signal: NodeJS.Signals = "SIGKILL") {
    if (this.#child?.kill(signal)) await once(this.#child, "close");
  }
}

/** Several make a cluster of brokers. `config` is added to each one's. */
export async function startBrokers(count: number, config = "") {
  const folder = await mkdtemp(join(tmpdir(), "ebbline-brokers-"));
  const ports = await freePorts(2 * count);
  const routes = ports.slice(count).map((port) => `nats://127.0.0.1:${port}`);
  const all = ports.slice(0, count).map((port, index) => new BrokerProcess(`broker${index}`, port, folder));
  const stop = async () => {
    await Promise.all(all.map((broker) => broker.stop()));
    await rm(folder, { recursive: true, force: true });
  };
  try {
    for (const [index, broker] of all.entries()) {
      const cluster = `cluster { name: test, listen: "127.0.0.1:${ports[count + index]}", routes: ${JSON.stringify(routes)} }`;
      const own = [`server_name: ${broker.name}`, `listen: "127.0.0.1:${ports[index]}"`];
      const jetstream = `jetstream { store_dir: ${JSON.stringify(broker.store)} }`;
      await broker.configure([...own, jetstream, count > 1 ? cluster : "", config].join("\n"));
      await broker.start();
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { all, urls: all.map(({ url }) => url).join(), folder, stop };
}
