import bytes from "bytes";
import { type Command, InvalidArgumentError } from "commander";
import { repeated, wholeNumber } from "./arguments.ts";
import { addClusterOptions, type ClusterFlags } from "./cluster-options.ts";
import { addModelOptions, type ModelOptions } from "./model-options.ts";
import { addShardOptions, type ShardOptions } from "./replay-options.ts";

export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_PORT = 7337;

export interface ServeOptions extends ModelOptions, ShardOptions, ClusterFlags {
  data: string;
  host: string;
  port: number;
  webhook?: string[];
  maxMemory?: number;
}

const ENVIRONMENT = `
Environment:
  EBBLINE_TOKEN           the bearer token that every call must then carry
  EBBLINE_WEBHOOK_SECRET  signs webhooks: whsec_ and then base64`;

export function declareServe(program: Command): void {
  const command = program
    .command("serve")
    .description("run as a durable HTTP service; with no model, the one that the data was made with")
    .option("--data <dir>", "where the state is kept", "ebbline-data")
    .option("--host <address>", "any but this machine's own needs EBBLINE_TOKEN", DEFAULT_HOST)
    .option("--port <n>", "0 picks a free one", wholeNumber(0, 65_535), DEFAULT_PORT)
    .option("--webhook <url|file>", "post transitions here, or where this file says; may be repeated", repeated)
    .option("--max-memory <size>", "refuse writes that need more (default: 3/4 of what the process may use)", size)
    .addHelpText("after", ENVIRONMENT);
  addModelOptions(addShardOptions(addClusterOptions(command, "serve"))).action(async (options: ServeOptions) => {
    await (await import("./serve.ts")).serve(options);
  });
}

/** `bytes` reads a unit that it does not know as no unit at all, so "2G" would be 2 bytes. */
function size(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i.exec(text) ?? [];
  const parsed = amount && bytes.parse(unit ? `${amount}${unit}b` : amount);
  if (parsed && parsed >= 1024) return parsed;
  throw new InvalidArgumentError("Give a size such as 512MB or 4GB.");
}
