import { createInterface } from "node:readline";
import { execa } from "execa";

export interface Served {
  url: string;
  stop(): Promise<void>;
}

/** Runs an `ebbline serve` command on a free loopback port, whatever address it names, until it is stopped. */
export async function serve(command: string, { cwd, env }: { cwd?: string; env: NodeJS.ProcessEnv }): Promise<Served> {
  const child = execa("bash", ["-c", `exec ${command} --host 127.0.0.1 --port 0`], { cwd, env, reject: false });
  const stop = async (): Promise<void> => {
    child.kill();
    await child;
  };
  for await (const line of createInterface(child.stdout)) {
    const [, url] = /^listening on (\S+)/.exec(line) ?? [];
    if (url) return { url, stop };
  }
  throw new Error(`${command} did not start:\n${(await child).stderr}`);
}
