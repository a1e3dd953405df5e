import { defineConfig } from "vitest/config";
import { hasBroker, NO_BROKER } from "./tooling/testkit/src/brokers.ts";

// Tests import sibling packages from source. Only what runs in a worker or another process needs a build.
const conditions = ["@ebbline/source", "node"];

// These run twice: on one node, and on a cluster.
const BEHAVIOUR = "apps/service/src/http/behaviour/*.test.ts";
if (!hasBroker) console.warn(`${NO_BROKER}, so the tests of the cluster are skipped.`);

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    projects: [
      { extends: true, test: { name: "ebbline", include: ["{packages,apps,tooling}/**/*.test.{ts,tsx}"] } },
      {
        extends: true,
        test: { name: "cluster", include: hasBroker ? [BEHAVIOUR] : [], env: { TEST_DEPLOYMENT: "cluster" } },
      },
    ],
    setupFiles: ["tooling/config/seed-properties.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
