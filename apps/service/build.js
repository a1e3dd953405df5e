import { fileURLToPath } from "node:url";
import { consoleBuilds } from "@ebbline/console/builds";
import { build, defineConfig } from "rolldown";
import license from "rollup-plugin-license";
import manifest from "./package.json" with { type: "json" };

// The same parser as yaml's Node build, but as ES modules, which bundle smaller and start sooner than its CommonJS.
const yaml = fileURLToPath(new URL("browser/index.js", import.meta.resolve("yaml/package.json")));

/** One file for these modules and all that they import, less what an earlier group has. */
const group = (name, test) => ({ name, test });

/**
 * Bundled because start-up counts: one file loads several times faster than the hundreds it is made of. As CommonJS,
 * because Node's loader of ES modules is itself slow to start, and starts anew in every thread.
 */
const bundle = (input, groups, cleanDir) =>
  defineConfig({
    input,
    platform: "node",
    resolve: { alias: { yaml }, conditionNames: ["@ebbline/source", "node", "import", "default"] },
    external: (id) => Object.keys(manifest.dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
    output: {
      dir: "dist",
      cleanDir,
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      comments: false,
      minify: { mangle: { keepNames: true } },
      codeSplitting: { groups },
    },
  });

// Apart, so that no file that a worker loads brings the command line or the model's validator with it.
const command = bundle(
  { cli: "src/cli/main.ts" },
  [group("start", /src.cli.program\.ts/), group("replay", /src.(replay.replay-worker|cli.run)\.ts/)],
  true,
);
const worker = bundle(
  { worker: "src/shards/worker.ts" },
  [group("shard", /src.(replay.replay-worker|shards.live-host)\.ts/)],
  false,
);

// One for all the builds, so that it gathers the packages of each.
const notices = license({ thirdParty: { output: "dist/third-party-notices.txt" } });

// In this order, since the first empties `dist`.
for (const options of [command, worker, ...consoleBuilds("dist/console")]) {
  await build({ ...options, plugins: [options.plugins, notices] });
}
