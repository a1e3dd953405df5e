import { defineConfig } from "vitest/config";

// Tests import sibling packages from source. Only what runs in a worker or another process needs a build.
const conditions = ["@ebbline/source", "node"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,apps,tooling}/**/*.test.{ts,tsx}"],
    setupFiles: ["tooling/config/seed-properties.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
