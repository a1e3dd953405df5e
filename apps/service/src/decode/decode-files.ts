import { BatchMapper, InputError, type Mapped, type Model, quoteCell } from "@ebbline/engine/shard";
import { type Accepted, FileReading, type RunPiece } from "./file-reading.ts";
import { idleSettings } from "./idle-settings.ts";
import { decodeInOrder, type PlannedFile } from "./in-order.ts";
import { adviseField, listColumns, NeededColumns } from "./needed-columns.ts";
import { type FileOptions, settledBy } from "./options.ts";
import type { Cut } from "./piece.ts";
import { cutInput, type Plan } from "./plan/cut-input.ts";
import { findInput, type InputFile, openInput } from "./plan/open-input.ts";

const JSON_FILE = /\.(?:json|ndjson|jsonl)(?:\.gz)?$/i;

export interface DecodeHooks {
  /** How many pieces may be running or waiting their turn. About twice the workers keeps them all busy. */
  ahead?: number;
  /** `totalBytes` is 0 if an input is a pipe. */
  onProgress?(doneBytes: number, totalBytes: number): void;
  /** Something that is no error, such as a sheet that was left out. */
  onNote?(message: string): void;
}

/**
 * The batches of some files, or of standard input for `-`, in order. This thread only plans: `run` decodes each piece,
 * on any worker. Throws the `InputError` that comes first in the files.
 */
export async function* decodeFiles(
  paths: readonly string[],
  model: Model,
  options: FileOptions,
  run: RunPiece,
  hooks: DecodeHooks = {},
): AsyncGenerator<Mapped> {
  for await (const { mapped } of acceptedPieces(paths, model, options, run, hooks)) yield mapped;
}

/** `decodeFiles`, with the piece that each batch came from. */
export async function* acceptedPieces(
  paths: readonly string[],
  model: Model,
  options: FileOptions,
  run: RunPiece,
  { ahead = 4, onProgress, onNote }: DecodeHooks,
): AsyncGenerator<Accepted & { reading: FileReading }> {
  const inputs: InputFile[] = [];
  for (const path of paths) inputs.push(await findInput(path));
  const mapper = new BatchMapper(model);
  const startBytes = new Map<FileReading, number>();
  let totalBytes = 0;
  const files = inputs.map((input): PlannedFile => {
    const start = { file: input.name, source: input.name, skipBadRows: options.skipBadRows };
    const needed = new NeededColumns(mapper, start.source);
    const reading = new FileReading({ ...start, settled: settledBy(options) }, run, needed);
    const note = (message: string): void => onNote?.(`${input.name}: ${message}`);
    startBytes.set(reading, totalBytes);
    totalBytes += input.size ?? 0;
    const format = JSON_FILE.test(input.path) ? "json" : undefined;
    return { reading, cuts: cutFile(input, { needed, options, format, note }) };
  });
  if (inputs.some(({ size }) => size === undefined)) totalBytes = 0;

  const lacked = new Set<string>();
  for await (const accepted of decodeInOrder(files, run, ahead)) {
    for (const field of accepted.mapped.lacked) lacked.add(field);
    onProgress?.((startBytes.get(accepted.reading) ?? 0) + accepted.piece.doneBytes, totalBytes);
    yield accepted;
  }
  const readings = [...startBytes.keys()];
  refuseUnknownFields(lacked, readings, inputs);
  const names = inputs.map(({ name }) => name);
  for (const note of idleSettings(model, mapper, names, columnsOf(readings))) onNote?.(note);
}

async function* cutFile(file: InputFile, plan: Plan): AsyncGenerator<Cut> {
  const input = await openInput(file);
  try {
    yield* cutInput(input, plan);
  } finally {
    input.close();
  }
}

/** A field that some rows lack is null in them. One that no row of any file has is a mistake in the model. */
function refuseUnknownFields(lacked: Set<string>, readings: FileReading[], inputs: InputFile[]): void {
  const field = [...lacked].find((name) => !readings.some(({ present }) => present.has(name)));
  if (field === undefined) return;
  const names = columnsOf(readings);
  const where = inputs.length === 1 ? inputs[0].name : `these ${inputs.length} files`;
  const message = `The model reads ${quoteCell(field)}, which no row of ${where} has. ${listColumns(names)}`;
  throw new InputError("unknown_field", `${message} ${adviseField(field, names)}`, { field });
}

function columnsOf(readings: FileReading[]): string[] {
  return [...new Set(readings.flatMap((reading) => [...reading.names]))];
}
