import manifest from "./package.json" with { type: "json" };

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ["nats-server", "openssl", "promtool"],
  // The root has these only for an install from a git URL.
  workspaces: { ".": { ignoreDependencies: Object.keys(manifest.dependencies) } },
};
