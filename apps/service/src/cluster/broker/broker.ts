import { InputError } from "@ebbline/engine/shard";
import { DiscardPolicy, jetstream, jetstreamManager, type StreamConfig } from "@nats-io/jetstream";
import { type KV, Kvm } from "@nats-io/kv";
import type { NatsConnection } from "@nats-io/transport-node";
import pRetry from "p-retry";
import type { BrokerAddress } from "./address.ts";
import { connectTo } from "./connect.ts";
import { isPassing, isStreamMissing } from "./faults.ts";
import { type Api, echoOf, Stream } from "./stream.ts";

const CALL_TIMEOUT_MS = 3_000;
/** Long enough for brokers that were started with the nodes to elect a leader. */
const SET_UP_MS = 30_000;
/** The broker's default limit, which counts headers too. Larger messages would hold up the small ones behind them. */
const MOST_MESSAGE_BYTES = 1 << 20;
const LEAST_MESSAGE_BYTES = 64 << 10;
const FRAMING_BYTES = 24 << 10;
/** Each renewal is kept for longer than it counts, so that a newcomer learns of every lease that may be live. */
const RENEWALS = { history: 64, ttl: 10_000 };

/** A cluster's connection, streams and buckets. */
export class Broker {
  readonly connection: NatsConnection;
  readonly journal: Stream;
  readonly transitions: Stream;
  /** The settings, and the snapshots. */
  readonly vault: Stream;
  /** The stream beneath `leases`, which gives its writes in order. */
  readonly renewals: Stream;
  leases!: KV;
  cursors!: KV;
  /** The most data that one message carries, apart from its framing. */
  readonly pieceBytes: number;
  replicas = 1;
  isConnected = true;
  readonly name: string;
  readonly #api: Api;

  private constructor(api: Api, name: string) {
    this.#api = api;
    this.connection = api.connection;
    this.name = name;
    this.journal = new Stream(api, `${name}-journal`, `${name}.journal`);
    this.transitions = new Stream(api, `${name}-transitions`, `${name}.transitions`);
    this.vault = new Stream(api, `${name}-vault`, `${name}.vault`);
    this.renewals = new Stream(api, `KV_${name}-leases`, `$KV.${name}-leases`);
    this.pieceBytes = Math.min(api.connection.info?.max_payload ?? 0, MOST_MESSAGE_BYTES) - FRAMING_BYTES;
    void this.#watch();
  }

  /** Connects, and makes whichever streams and buckets are missing. */
  static async open(address: BrokerAddress, name: string): Promise<Broker> {
    if (!/^[a-z\d][\w-]{0,31}$/i.test(name)) {
      throw new InputError("bad_cluster", "--cluster-name takes up to 32 letters, digits, dashes and underscores.");
    }
    const connection = await connectTo(address);
    try {
      checkServer(connection);
      const options = { timeout: CALL_TIMEOUT_MS };
      const manager = await jetstreamManager(connection, { ...options, checkAPI: false });
      const broker = new Broker({ connection, manager, client: jetstream(connection, options) }, name);
      await pRetry(() => broker.#setUp(), {
        retries: Infinity,
        maxRetryTime: SET_UP_MS,
        minTimeout: 100,
        maxTimeout: 1_000,
        shouldRetry: ({ error }) => isPassing(error),
      }).catch((cause: Error) => {
        const message = `JetStream did not set up the streams of "${name}": ${cause.message}. A cluster of brokers needs three of them running, and the account needs JetStream.`;
        throw new Error(message, { cause });
      });
      return broker;
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  async #setUp(): Promise<void> {
    // Never fewer because a broker happens to be down: that would quietly weaken what a 200 means, for good.
    const replicas = this.connection.info?.cluster ? 3 : 1;
    const kvm = new Kvm(this.#api.client);
    const log = ({ subject }: Stream): Partial<StreamConfig> => ({
      subjects: [subject],
      republish: { src: subject, dest: echoOf(subject) },
    });
    this.replicas = await this.#ensure(this.journal, replicas, log(this.journal));
    await this.#ensure(this.transitions, replicas, log(this.transitions));
    await this.#ensure(this.vault, replicas, { subjects: [`${this.vault.subject}.>`] });
    this.leases = await kvm.create(`${this.name}-leases`, { replicas, ...RENEWALS });
    // Read from the leader, since a replica that lags would have a webhook repeat itself.
    this.cursors = await kvm.create(`${this.name}-cursors`, { replicas, allow_direct: false });
  }

  /** Resolves with the number of replicas that the stream has. */
  async #ensure({ name }: Stream, replicas: number, config: Partial<StreamConfig>): Promise<number> {
    const { streams } = this.#api.manager;
    const info = await streams.info(name).catch((error) => {
      if (!isStreamMissing(error)) throw error;
      // If someone sets a limit, it refuses new messages and drops no old ones.
      return streams.add({ name, num_replicas: replicas, discard: DiscardPolicy.New, ...config });
    });
    return info.config.num_replicas;
  }

  async #watch(): Promise<void> {
    for await (const { type } of this.connection.status()) {
      if (type === "disconnect" || type === "reconnect") this.isConnected = type === "reconnect";
    }
  }
}

function checkServer({ info }: NatsConnection): void {
  const refuse = (message: string): never => {
    throw new InputError("bad_cluster", message);
  };
  const [major, minor] = (info?.version ?? "").split(".").map(Number);
  if (major === 2 && minor < 9) refuse(`This nats-server is ${info?.version}. Ebbline needs 2.9 or later.`);
  if (!info?.jetstream && !info?.cluster) refuse("This nats-server has no JetStream. Start it with -js.");
  if ((info?.max_payload ?? 0) < LEAST_MESSAGE_BYTES) refuse("This nats-server's max_payload must be 64KB or more.");
}
