import { createHash } from "node:crypto";
import { Transition } from "@ebbline/client/wire";
import { didYouMean, InputError, type Model } from "@ebbline/engine/shard";
import { z } from "zod";
import { YamlFile } from "../model-file/yaml-file.ts";

const CODE = "bad_webhook";
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;

const Entry = z.strictObject({
  url: z.string().refine(isHttpUrl, "expected an http:// or https:// URL"),
  names: z.array(z.string()).min(1).optional(),
  kinds: z.array(Transition.shape.kind).min(1).optional(),
  format: z.enum(["standard", "slack"]).default("standard"),
});
type Entry = z.infer<typeof Entry>;

/** Where transitions are posted. Its URL is often its only password, so everything else calls it by `number`. */
export interface Receiver {
  /** Its place among those given, from 1. */
  number: number;
  /** Names its cursor. It stays the same when the filters change. */
  key: string;
  url: URL;
  format: Entry["format"];
  /** It gets a transition that passes any of these. */
  filters: Pick<Entry, "names" | "kinds">[];
}

/** Reads the values of `--webhook`, each a URL or a file. Entries with one URL and format make one receiver. */
export async function loadReceivers(urlsOrFiles: readonly string[]): Promise<Receiver[]> {
  const receivers = new Map<string, Receiver>();
  for (const { url: text, format, ...filter } of (await Promise.all(urlsOrFiles.map(entriesOf))).flat()) {
    const url = new URL(text);
    const key = `webhook-${createHash("sha256").update(`${format} ${url}`).digest("hex").slice(0, 32)}`;
    const receiver = receivers.get(key) ?? { number: receivers.size + 1, key, url, format, filters: [] };
    receiver.filters.push(filter);
    receivers.set(key, receiver);
  }
  return [...receivers.values()];
}

export function wants({ filters }: Receiver, { name, kind }: Transition): boolean {
  return filters.some(({ names, kinds }) => (names?.includes(name) ?? true) && (kinds?.includes(kind) ?? true));
}

/** A misspelt name would mean alerts that never come, with nothing to show for it. */
export function checkNames(receivers: readonly Receiver[], { flags, desires }: Model): void {
  const known = [...flags, ...desires].map(({ name }) => name);
  for (const { number, filters } of receivers) {
    const stray = filters.flatMap(({ names = [] }) => names).find((name) => !known.includes(name));
    if (stray === undefined) continue;
    const fault = `Webhook ${number} asks for ${JSON.stringify(stray)}, which is no flag or desire of the model.`;
    throw new InputError(CODE, fault + didYouMean(stray, known));
  }
}

async function entriesOf(urlOrFile: string, index: number): Promise<Entry[]> {
  if (isHttpUrl(urlOrFile)) return [{ url: urlOrFile, format: "standard" }];
  const file = HAS_SCHEME.test(urlOrFile) ? undefined : await YamlFile.read(urlOrFile, CODE);
  // The value is not repeated here, since it may be a mistyped URL with a secret in it.
  if (!file) throw new InputError(CODE, `--webhook number ${index + 1} is neither an http(s) URL nor a file.`);
  const { data, error } = file.parse((document) => z.array(Entry).safeParse(document));
  if (data) return data;
  const [issue] = error.issues;
  const path = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  const where = `${file.name}:${file.lineOf(path as (string | number)[])}`;
  throw new InputError(CODE, `${where}: ${issue.message}. The file is a list of { url, names, kinds, format }.`);
}

function isHttpUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}
