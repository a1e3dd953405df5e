import { spawn } from "node:child_process";
import { once } from "node:events";
import { BIN } from "./cli.fixture.ts";

export type Env = Record<string, string | undefined>;

/** Starts the built command line, with none of the caller's own Ebbline settings. */
export function startCommand(args: string[], env: Env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("EBBLINE_"));
  const child = spawn(process.execPath, [BIN, ...args], { env: { ...Object.fromEntries(inherited), ...env } });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const ended = once(child, "close").then(([code]) => ({ code: code as number | null, ...output }));
  return { child, output, ended };
}

/** Resolves once `ebbline serve` says that it is listening. */
export async function startServe(args: string[], env?: Env) {
  const { child, output, ended } = startCommand(["serve", ...args], env);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const said = /^listening on (\S+)\n/.exec(output.stdout);
      if (said) resolve(said[1]);
    });
    ended.then(({ code, stderr }) => reject(new Error(`serve ended with ${code}: ${stderr}`)));
  });
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  return { url, child, output, stop };
}
