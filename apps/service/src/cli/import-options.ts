import { type Command, Option } from "commander";
import type { FileOptions } from "../decode/options.ts";
import { addFileOptions } from "./file-options.ts";
import { DEFAULT_HOST, DEFAULT_PORT } from "./serve-options.ts";

export interface ImportOptions extends FileOptions {
  url: string;
  silent?: boolean;
  as?: string;
  json?: boolean;
}

export function declareImport(program: Command): void {
  const url = new Option("--url <url>", "the service; its token, if it has one, goes in EBBLINE_TOKEN");
  const command = program
    .command("import")
    .description("send files of events to a running service; run it again to go on where it stopped")
    .argument("<files...>", "CSV, NDJSON, JSON or Excel files, gzipped or not; - is standard input")
    .addOption(url.env("EBBLINE_URL").default(`http://${DEFAULT_HOST}:${DEFAULT_PORT}`))
    .option("--silent", "keep what the import raises from webhooks")
    .option("--as <name>", "count the files as new, though files like them were imported before")
    .option("--json", "print JSON in place of a sentence")
    .addOption(new Option("--date-order <order>", "how to read 03/04/2026").choices(["dmy", "mdy", "ymd"]));
  addFileOptions(command).action(async (files: string[], options: ImportOptions) => {
    await (await import("./import.ts")).runImport(files, options);
  });
}
