import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bundle } from "lightningcss";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The style sheet, and the files that are served as they are. */
const assets = {
  name: "assets",
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: "asset", fileName, source });
    emit("console.css", bundle({ filename: here("src/styles/index.css"), minify: true }).code);
    for (const name of readdirSync(here("public"))) emit(name, readFileSync(here(`public/${name}`)));
  },
};

/** Rolldown configurations that write the console and the report's script into `dir`. */
export function consoleBuilds(dir) {
  const script = (name, plugins) => ({
    input: { [name]: here(`src/${name}.tsx`) },
    platform: "browser",
    tsconfig: here("tsconfig.json"),
    resolve: { conditionNames: ["@ebbline/source", "browser", "import", "default"] },
    plugins,
    output: { dir, format: "iife", minify: true },
  });
  return [script("console", [assets]), script("report", [])];
}
