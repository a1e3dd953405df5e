import { once } from "node:events";
import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { parseEnv } from "node:util";
import { execa, execaSync } from "execa";
import { BIN, ROOT } from "./pages.ts";
import { type Served, serve } from "./served.ts";

const SAMPLE_FOLDERS = ["examples", "apps/service/presets"];
const SERVICE_ADDRESS = /(?:http:\/\/)?(?:localhost|127\.0\.0\.1):7337/g;
const RECEIVER_ADDRESS = /https:\/\/[\w.-]+\.example\b|http:\/\/(?:localhost|127\.0\.0\.1):(?!7337)\d+/g;
const CURL_TIMED_OUT = 28;

const ABSENT = ["curl", "openssl"].filter((name) => execaSync("which", [name], { reject: false }).failed);

/** Why this machine cannot run these commands, if it cannot. */
export function obstacleTo(commands: string): string | undefined {
  const needed = ABSENT.find((name) => commands.includes(`${name} `));
  return needed && `${needed} is not on PATH`;
}

export interface Outcome {
  succeeded: boolean;
  /** Standard output, or standard error after a failure. */
  output: string;
}

/**
 * A reader's terminal: a scratch folder with the repository's samples, and `ebbline` on the path. The addresses in
 * its commands are turned to servers of its own, so an example reaches nothing else.
 */
export class Terminal {
  readonly folder: string;
  readonly #env: Record<string, string | undefined>;
  readonly #receiver = createServer((_, response) => response.end());
  #service?: Served;

  private constructor(folder: string) {
    this.folder = folder;
    const own = Object.keys(process.env).filter((name) => name.startsWith("EBBLINE_"));
    const PATH = join(folder, ".bin") + delimiter + process.env.PATH;
    this.#env = { ...Object.fromEntries(own.map((name) => [name, undefined])), PATH, NO_COLOR: "1", no_proxy: "*" };
  }

  static async open(): Promise<Terminal> {
    const terminal = new Terminal(await mkdtemp(join(tmpdir(), "ebbline-docs-")));
    const { folder } = terminal;
    for (const samples of SAMPLE_FOLDERS) await cp(join(ROOT, samples), join(folder, samples), { recursive: true });
    await mkdir(join(folder, ".bin"));
    await symlink(BIN, join(folder, ".bin/ebbline"));
    await once(terminal.#receiver.listen(0, "127.0.0.1"), "listening");
    return terminal;
  }

  async write(name: string, text: string): Promise<void> {
    await writeFile(join(this.folder, name), `${this.#withOwnReceiver(text)}\n`);
  }

  /** `ebbline serve` stays in the background, in place of any before it. `export` holds for later commands. */
  async run(written: string): Promise<Outcome> {
    const command = this.#confined(written);
    if (command.startsWith("ebbline serve")) return this.#serve(command.replace(/\s*&$/, ""));
    if (command.startsWith("export ")) return this.#export(command);
    const isStream = /^curl .*-N\b/s.test(command);
    const curl = `curl() { command curl --silent --show-error --fail-with-body ${isStream ? "--max-time 2" : ""} "$@"; }`;
    const { exitCode, stdout, stderr } = await this.#bash(`${curl}\n${command}`);
    const succeeded = exitCode === 0 || (isStream && exitCode === CURL_TIMED_OUT);
    return { succeeded, output: succeeded ? stdout : [stdout, stderr].join("\n").trim() };
  }

  async close(): Promise<void> {
    await this.#service?.stop();
    this.#receiver.close();
    await rm(this.folder, { recursive: true, force: true });
  }

  async #serve(command: string): Promise<Outcome> {
    await this.#service?.stop();
    const [, named] = /--data (\S+)/.exec(command) ?? [];
    const data = named ? join(this.folder, basename(named)) : await mkdtemp(join(this.folder, "data-"));
    this.#service = await serve(`${command} --data '${data}'`, { cwd: this.folder, env: this.#env });
    this.#env.EBBLINE_URL = this.#service.url;
    return { succeeded: true, output: "listening on http://127.0.0.1:7337" };
  }

  async #export(command: string): Promise<Outcome> {
    const [name] = Object.keys(parseEnv(command));
    const { exitCode, stdout, stderr } = await this.#bash(`${command} && printenv ${name}`);
    this.#env[name] = stdout;
    return { succeeded: exitCode === 0 && stdout !== "", output: stderr };
  }

  #bash(script: string): Promise<{ exitCode?: number; stdout: string; stderr: string }> {
    const options = { cwd: this.folder, env: this.#env, stdin: "ignore", reject: false } as const;
    return execa("bash", ["-o", "pipefail", "-c", script], options);
  }

  #confined(command: string): string {
    const rest = command.replace(SERVICE_ADDRESS, "").replace(RECEIVER_ADDRESS, "");
    const isCall = /\b(curl|ebbline import) /.test(command);
    const namesService = command.search(SERVICE_ADDRESS) >= 0;
    if (/\w:\/\/|localhost:\d/.test(rest) || (/\bcurl /.test(command) && !namesService)) {
      throw new Error(`${command}\nUse localhost:7337 for the service, and https://NAME.example for a receiver.`);
    }
    if (isCall && !this.#service) throw new Error(`${command}\nNo earlier block on this page starts a service.`);
    return this.#withOwnReceiver(command).replace(SERVICE_ADDRESS, this.#service?.url ?? "");
  }

  #withOwnReceiver(text: string): string {
    return text.replace(RECEIVER_ADDRESS, `http://127.0.0.1:${(this.#receiver.address() as AddressInfo).port}`);
  }
}
