import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Workspace } from "../harness/workspace.ts";

/** For the programs that are measured. None needs extra certificates, which Node would parse before it ran a line. */
export const PLAIN_ENVIRONMENT: NodeJS.ProcessEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** A server that a benchmark started. */
export interface Child {
  /** The line of its output that said it was ready. */
  readonly ready: RegExpExecArray;
  residentBytes(): number;
  /** Asks it to stop, and waits until it has. */
  stop(): Promise<void>;
}

/** Starts a server, waits for a line of its output, and has the workspace kill it if it is still running at the end. */
export async function startChild(
  workspace: Workspace,
  [command, ...args]: string[],
  readyLine: RegExp,
): Promise<Child> {
  const child = spawn(command, args, { env: PLAIN_ENVIRONMENT, stdio: ["ignore", "pipe", "pipe"] });
  await once(child, "spawn").catch((cause) => {
    throw new Error(`Could not start ${command}. Is it on the PATH?`, { cause });
  });
  workspace.defer(() => end(child, "SIGKILL"));
  let output = "";
  child.stderr.on("data", (text) => {
    output += text;
  });
  const ready = await new Promise<RegExpExecArray>((resolve, reject) => {
    child.on("close", () => reject(new Error(`${command} stopped before it was ready:\n${output}`)));
    createInterface(child.stdout).on("line", (line) => {
      output += `${line}\n`;
      const match = readyLine.exec(line);
      if (match) resolve(match);
    });
  });
  return {
    ready,
    residentBytes: () =>
      1024 * Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)], { encoding: "utf8" })),
    stop: () => end(child, "SIGTERM"),
  };
}

async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}
