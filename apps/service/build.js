import { fileURLToPath } from "node:url";
import { consoleBuilds } from "@ebbline/console/builds";
import { build, defineConfig } from "rolldown";
import license from "rollup-plugin-license";
import manifest from "./package.json" with { type: "json" };

// The same parser as yaml's Node build, but as ES modules, which bundle smaller and start sooner than its CommonJS.
const yaml = fileURLToPath(new URL("browser/index.js", import.meta.resolve("yaml/package.json")));

/** The engine less its validator. Left to itself, the bundler cuts it into dozens of files that always load together. */
const engine = {
  name: "engine",
  test: (id) =>
    /packages.(core|scheduler|segment-index|engine).src/.test(id) &&
    !/engine.src.(engine\.ts|index|schema|model.(?!limits|nearest))/.test(id),
};

/** What `ebbline run` loads, with all that it imports. */
const replay = { name: "replay", test: /src.(replay.(feed|replay-worker)|cli.run)\.ts/ };

// Bundled because start-up counts: one file loads several times faster than the hundreds it is made of.
const bundle = (input, groups, cleanDir) =>
  defineConfig({
    input,
    platform: "node",
    resolve: { alias: { yaml }, conditionNames: ["@ebbline/source", "node", "import", "default"] },
    external: (id) => Object.keys(manifest.dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
    output: {
      dir: "dist",
      cleanDir,
      format: "esm",
      minify: { mangle: { keepNames: true } },
      codeSplitting: { groups },
    },
  });

// Apart, so that no file that a worker loads brings the command line or the model's validator with it.
const command = bundle({ cli: "src/cli/main.ts" }, [engine, replay], true);
const worker = bundle({ worker: "src/shards/worker.ts" }, [engine], false);

// One for all the builds, so that it gathers the packages of each.
const notices = license({ thirdParty: { output: "dist/third-party-notices.txt" } });

// In this order, since the first empties `dist`.
for (const options of [command, worker, ...consoleBuilds("dist/console")]) {
  await build({ ...options, plugins: [options.plugins, notices] });
}
