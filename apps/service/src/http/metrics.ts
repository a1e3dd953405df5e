import type { Problem } from "@ebbline/client";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Service, ServiceMetrics } from "../service.ts";

/** A name that ends in `_total` is a counter. */
const SERVICE_METRICS: Record<keyof ServiceMetrics, [name: string, help: string]> = {
  entities: ["entities", "Entities that are remembered."],
  stateBytes: ["state_bytes", "Memory that the state takes."],
  maxMemoryBytes: ["max_memory_bytes", "The state's size at which writes that need more are refused."],
  queuedBytes: ["queued_bytes", "Writes that are admitted and not yet applied."],
  journalBytes: ["journal_bytes", "The journal's size."],
  workers: ["workers", "Worker threads."],
  eventsTotal: ["events_total", "Events accepted."],
  commandsTotal: ["commands_total", "Commands written to the journal."],
  erasuresTotal: ["erasures_total", "Erasures applied."],
  transitionsTotal: ["transitions_total", "Transitions published."],
  journalSyncsTotal: ["journal_syncs_total", "Syncs of the journal."],
  snapshotsTotal: ["snapshots_total", "Snapshots written."],
  workerRestartsTotal: ["worker_restarts_total", "Workers that died and were replaced."],
};

const SECONDS_BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10];

/** What `/metrics` reports. Labels come from small fixed sets, never from a request. */
export class Metrics {
  readonly registry = new Registry();
  readonly #seconds = new Histogram({
    name: "ebbline_http_request_duration_seconds",
    help: "Time to answer, by call.",
    labelNames: ["call"],
    buckets: SECONDS_BUCKETS,
    registers: [this.registry],
  });
  readonly #problems = new Counter({
    name: "ebbline_http_problems_total",
    help: "Error replies.",
    labelNames: ["status", "code"],
    registers: [this.registry],
  });

  constructor(service: Service) {
    for (const [key, [name, help]] of Object.entries(SERVICE_METRICS)) {
      this.watch(`ebbline_${name}`, help, () => service.metrics()[key as keyof ServiceMetrics]);
    }
    this.watch("ebbline_ready", "1 while the service takes writes.", () => Number(service.readiness().ready));
    this.watch("process_resident_memory_bytes", "Memory of the whole process.", () => process.memoryUsage.rss());
    this.watch("process_cpu_seconds_total", "CPU time of all threads.", () => {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1e6;
    });
  }

  /** Adds a figure that is read only when it is scraped. */
  watch(name: string, help: string, read: () => number): void {
    const Kind = name.endsWith("_total") ? Counter : Gauge;
    const collect = (): void => {
      metric.reset();
      metric.inc(read());
    };
    const metric: { reset(): void; inc(value: number): void } = new Kind({
      name,
      help,
      collect,
      registers: [this.registry],
    });
  }

  /** Returns the function that records how long one such call took. */
  timerOf(call: string): (elapsedMs: number) => void {
    const seconds = this.#seconds.labels({ call });
    return (elapsedMs) => seconds.observe(elapsedMs / 1000);
  }

  countProblem({ status, code }: Problem): void {
    this.#problems.inc({ status, code });
  }
}
