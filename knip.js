import manifest from "./package.json" with { type: "json" };

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ["nats-server", "openssl", "promtool"],
  // One constant may be defined as another, as a size is by its unit.
  exclude: ["duplicates"],
  workspaces: {
    // The root has these only for an install from a git URL.
    ".": { ignoreDependencies: Object.keys(manifest.dependencies) },
    // `#worker` is a built file, which a fresh clone does not have yet.
    "apps/service": { entry: ["src/cli/main.ts", "src/shards/worker.ts"], ignoreUnresolved: ["#worker"] },
    "apps/console": { entry: ["src/{console,report}.tsx"] },
  },
};
