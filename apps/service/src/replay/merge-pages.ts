import { compareStamps, type Stamps, startOf, wordsOf } from "@ebbline/engine/shard";
import { TextBuffer } from "../present/text-buffer.ts";

/** How many pages a source is asked for beyond the one being read. None before that one is looked at again. */
export const PAGES_AHEAD = 3;

/** One or more lines of output, each with the time and entity that it is ordered by. */
export interface Page extends Stamps {
  readonly text: Uint8Array;
  readonly lineEnds: Uint32Array;
}

type Fetch = () => Promise<Page | undefined>;

/** Merges ordered sources into chunks of text. A chunk is good until the next is asked for. */
export async function* mergePages(fetchers: Fetch[]): AsyncGenerator<Uint8Array> {
  const all = fetchers.map((fetch) => new Source(fetch));
  const sources: Source[] = [];
  for (const source of all) if (await source.turnPage()) sources.push(source);
  const out = new TextBuffer();
  while (sources.length > 0) {
    const spent = mergeToPageEnd(sources, out);
    yield out.take();
    if (!(await spent.turnPage())) sources.splice(sources.indexOf(spent), 1);
  }
}

/** Moves lines until a source reaches the end of its page, and gives that source. */
function mergeToPageEnd(sources: Source[], out: TextBuffer): Source {
  for (;;) {
    let first = sources[0];
    for (let at = 1; at < sources.length; at++) if (sources[at].isBefore(first)) first = sources[at];
    if (!first.moveLine(out)) return first;
  }
}

class Source {
  readonly #fetch: Fetch;
  readonly #coming: Promise<Page | undefined>[];
  #page!: Page;
  #text!: DataView;
  #line = 0;

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
    this.#coming = Array.from({ length: PAGES_AHEAD }, () => ahead(fetch));
  }

  /** False if there are no more. */
  async turnPage(): Promise<boolean> {
    this.#coming.push(ahead(this.#fetch));
    const page = await this.#coming.shift();
    if (!page) return false;
    this.#page = page;
    this.#text = wordsOf(page.text);
    this.#line = 0;
    return true;
  }

  isBefore(other: Source): boolean {
    return compareStamps(this.#page, this.#line, other.#page, other.#line) < 0;
  }

  /** False if that was the last of its page. */
  moveLine(out: TextBuffer): boolean {
    const { lineEnds } = this.#page;
    const line = this.#line++;
    out.copy(this.#text, startOf(lineEnds, line), lineEnds[line]);
    return this.#line < lineEnds.length;
  }
}

/** A failure is met when the page is awaited, and until then must not count as unhandled. */
function ahead(fetch: Fetch): Promise<Page | undefined> {
  const coming = fetch();
  coming.catch(() => {});
  return coming;
}
