/** Lines of output, each with the key that it is ordered by. */
export interface Page {
  keys: string[];
  lines: string[];
}

interface Source {
  fetch: () => Promise<Page | undefined>;
  coming: Promise<Page | undefined>;
  page: Page | undefined;
  at: number;
}

/** Merges ordered sources into chunks of text. Each has a page in the making while the one before is written. */
export async function* mergePages(fetchers: Source["fetch"][]): AsyncGenerator<string> {
  const sources = fetchers.map((fetch): Source => ({ fetch, coming: ahead(fetch), page: undefined, at: 0 }));
  for (const source of sources) await turn(source);
  for (let chunk = ""; ; ) {
    let first: Source | undefined;
    for (const source of sources) {
      if (source.page && !(first?.page && first.page.keys[first.at] <= source.page.keys[source.at])) first = source;
    }
    if (!first?.page) return;
    chunk += `${first.page.lines[first.at++]}\n`;
    if (first.at < first.page.lines.length) continue;
    yield chunk;
    chunk = "";
    await turn(first);
  }
}

async function turn(source: Source): Promise<void> {
  source.page = await source.coming;
  source.at = 0;
  if (source.page) source.coming = ahead(source.fetch);
}

/** A failure is met when the page is awaited, and until then must not count as unhandled. */
function ahead(fetch: Source["fetch"]): Promise<Page | undefined> {
  const coming = fetch();
  coming.catch(() => {});
  return coming;
}
