// Builds the command when npm installs this repository, as it does from a git URL. npm knows nothing of the workspace,
// so pnpm installs it first.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// Standard output belongs to npm, which may be printing JSON.
const pnpm = (args) => execSync(`npx --yes ${packageManager} ${args}`, { stdio: ["ignore", 2, 2] });

if (!basename(process.env.npm_execpath ?? "").startsWith("pnpm")) {
  pnpm("install --frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false");
  pnpm("run build:command");
}
