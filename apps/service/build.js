import { fileURLToPath } from "node:url";
import { consoleBuilds } from "@ebbline/console/builds";
import { build, defineConfig } from "rolldown";
import license from "rollup-plugin-license";
import manifest from "./package.json" with { type: "json" };

// The same parser as yaml's Node build, but as ES modules, which bundle smaller and start sooner than its CommonJS.
const yaml = fileURLToPath(new URL("browser/index.js", import.meta.resolve("yaml/package.json")));

/** The engine less its validator. Left to itself, the bundler cuts it into dozens of files that always load together. */
const isInEveryThread = (id) =>
  /packages.(core|scheduler|segment-index|engine).src/.test(id) &&
  !/engine.src.(engine\.ts|index|schema|model.(?!limits|nearest))/.test(id);

// Bundled because start-up counts: one file loads several times faster than the hundreds it is made of.
const service = defineConfig({
  input: { cli: "src/cli/main.ts", worker: "src/shards/worker.ts" },
  platform: "node",
  resolve: { alias: { yaml }, conditionNames: ["@ebbline/source", "node", "import", "default"] },
  external: (id) => Object.keys(manifest.dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
  output: {
    dir: "dist",
    cleanDir: true,
    format: "esm",
    minify: { mangle: { keepNames: true } },
    codeSplitting: { groups: [{ name: "engine", test: isInEveryThread }] },
  },
});

// One for all the builds, so that it gathers the packages of each.
const notices = license({ thirdParty: { output: "dist/third-party-notices.txt" } });

// In this order, since the first empties `dist`.
for (const options of [service, ...consoleBuilds("dist/console")]) {
  await build({ ...options, plugins: [options.plugins, notices] });
}
