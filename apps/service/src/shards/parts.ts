/** What a worker can host. Each part is loaded on its first call, so that no command pays for another's code. */
export const parts = {
  largeBody: async () => new (await import("../ingest/large-body.ts")).LargeBodyHost(),
  history: async () => new (await import("../history/history-worker.ts")).HistoryWorker(),
  live: async () => new (await import("./live-host.ts")).LiveHost(),
  model: async () => new (await import("../model-file/model-reader.ts")).ModelReader(),
  replay: async () => new (await import("../replay/replay-worker.ts")).ReplayWorker(),
} satisfies Record<string, () => Promise<object>>;

export type PartName = keyof typeof parts;
export type Part<Name extends PartName> = Awaited<ReturnType<(typeof parts)[Name]>>;
