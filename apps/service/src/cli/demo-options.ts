import type { Command } from "commander";
import { wholeNumber } from "./arguments.ts";
import { DEFAULT_PORT } from "./serve-options.ts";

export interface DemoOptions {
  port: number;
  seed: number;
}

export function declareDemo(program: Command): void {
  program
    .command("demo")
    .description("serve the console on a generated live stream; nothing is kept")
    .option("--port <n>", "0 picks a free one", wholeNumber(0, 65_535), DEFAULT_PORT)
    .option("--seed <n>", "decides the stream", wholeNumber(0, 2 ** 32 - 1), 0)
    .action(async (options: DemoOptions) => {
      await (await import("./demo.ts")).demo(options);
    });
}
