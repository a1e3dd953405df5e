import { Client, ProblemError } from "@ebbline/client";
import { InputError } from "@ebbline/engine/shard";
import { type ImportTotals, importFiles } from "../import/import-files.ts";
import { Progress } from "../present/progress.ts";
import { note, print, printJson } from "../present/terminal.ts";
import { counted } from "../present/values.ts";
import { fileOptionsOf } from "./file-options.ts";
import type { ImportOptions } from "./import-options.ts";

/** With the client's back-off, about two minutes: enough to outlast a restart of the service. */
const RETRIES = 30;

export async function runImport(files: string[], options: ImportOptions): Promise<void> {
  const { url, silent, as: name } = options;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url) || new URL(url).password) {
    throw new InputError(
      "bad_usage",
      "--url must be a URL such as http://127.0.0.1:7337. A token goes in EBBLINE_TOKEN.",
    );
  }
  const connection = { url, token: process.env.EBBLINE_TOKEN };
  const client = new Client({
    ...connection,
    retries: RETRIES,
    onRetry: ({ message }) => note(`Retrying. ${message}`),
  });
  const progress = new Progress();
  const onProgress = (doneBytes: number, totalBytes: number): void =>
    progress.update("Importing", doneBytes / totalBytes);
  try {
    // A wrong URL should fail now, not after two minutes.
    const model = await new Client({ ...connection, retries: 3 }).model();
    const settings = { name, silent, files: fileOptionsOf(options), onProgress, onNote: note };
    const totals = await importFiles(client, files, model, settings);
    progress.stop();
    if (options.json) printJson(totals);
    else print(sentenceOf(totals));
  } catch (error) {
    throw error instanceof ProblemError && error.status < 429 ? new InputError(error.code, error.message) : error;
  } finally {
    progress.stop();
  }
}

function sentenceOf({ accepted, skipped, duplicates, bad, earlier }: ImportTotals): string {
  const asides = [
    skipped > 0 && `${counted(skipped, "row")} made no event.`,
    bad > 0 && `Left out ${counted(bad, "bad row")}.`,
    duplicates > 0 && `${counted(duplicates, "event")} repeated an id.`,
    earlier > 0 && `${counted(earlier, "event")} had been imported before; --as NAME would send them again.`,
  ];
  return [`Imported ${counted(accepted, "event")}.`, ...asides.filter(Boolean)].join(" ");
}
