import { defineConfig } from "rolldown";

// Bundled because start-up counts: one file loads several times faster than the hundreds it is made of.
export default defineConfig({
  input: { cli: "src/cli/main.ts", worker: "src/shards/worker.ts" },
  platform: "node",
  resolve: { conditionNames: ["@ebbline/source", "node", "import", "default"] },
  external: [/^fastify/, /^@fastify\//, /^@nats-io\//, "fs-native-extensions", "piscina", "prom-client"],
  output: { dir: "dist", cleanDir: true, format: "esm" },
});
