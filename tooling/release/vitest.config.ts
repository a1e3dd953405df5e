import { defineConfig } from "vitest/config";

// These install from the registry, so they are no part of `npm test`.
export default defineConfig({
  test: { include: ["src/*.check.ts"], reporters: "verbose", testTimeout: 600_000, hookTimeout: 600_000 },
});
