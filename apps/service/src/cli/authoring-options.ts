import type { Command } from "commander";

/** The commands for writing a model: `init` starts one, and `test` checks it. */
export function declareAuthoring(program: Command): void {
  program
    .command("init")
    .description("write a commented model to edit, with a sample file and a rule test")
    .argument("[preset]", "the preset to start from; leave it out to list them")
    .argument("[folder]", "where to write", ".")
    .option("--json", "print the paths as JSON")
    .action(async (preset: string | undefined, folder: string, options: { json?: boolean }) => {
      await (await import("./init.ts")).init(preset, folder, options);
    });

  program
    .command("test")
    .description("check a model against timelines of events and expected results")
    .argument("<files...>", "rule tests, in YAML or JSON")
    .option("--json", "print the results as JSON")
    .action(async (files: string[], options: { json?: boolean }) => {
      await (await import("./test-rules.ts")).testRules(files, options);
    });
}
