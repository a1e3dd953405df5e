// Builds the command when npm installs this repository, as it does from a git URL. npm knows nothing of the workspace,
// so pnpm installs what the build needs.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const INSTALL = "install --filter ebbline... --frozen-lockfile --ignore-scripts --prod=false";

// Standard output belongs to npm, which may be printing JSON.
const stdio = ["ignore", 2, 2];

if (!basename(process.env.npm_execpath ?? "").startsWith("pnpm")) {
  execSync(`npx --yes ${packageManager} ${INSTALL} --config.confirmModulesPurge=false`, { stdio });
  execSync("node build.js", { cwd: "apps/service", stdio });
}
