import { entityIds, pagesInTimeOrder, queries, type Shard, type Stamps, Transitions } from "@ebbline/engine/shard";
import { writeEntityCsv } from "../present/entity-csv.ts";
import { TextBuffer } from "../present/text-buffer.ts";
import { TransitionJson } from "../present/transition-json.ts";
import { PAGES_AHEAD, type Page } from "./merge-pages.ts";

const PAGE_LINES = 4096;

/** A shard's entities as CSV, in order of id. */
export function* entityPages(shard: Shard): Generator<Page> {
  const ids = entityIds(shard).sort();
  const buffers = buffersInTurn();
  for (let from = 0; from < ids.length; from += PAGE_LINES) {
    const page = ids.slice(from, from + PAGE_LINES);
    const out = buffers.next().value;
    yield pageOf(stampsOf(page), out, (line) => {
      // One at a time, so that no state lives long enough for the collector to copy it.
      const [found] = queries.entities.partial(shard, { entities: [page[line]] }, shard.clockMs);
      if (found) writeEntityCsv(out, shard.model, found[1]);
    });
  }
}

/** A shard's transitions as JSON, in order of time and then of entity. */
export function* transitionPages(bytes: Uint8Array | undefined): Generator<Page> {
  if (!bytes) return;
  // A replay is one command, so it makes one run.
  const [whole] = new Transitions(bytes).runs;
  const buffers = buffersInTurn();
  for (const run of pagesInTimeOrder(whole, PAGE_LINES)) {
    const out = buffers.next().value;
    const json = new TransitionJson(run, out);
    yield pageOf(run, out, (line) => json.write(line));
  }
}

function pageOf({ times, entityEnds, entityBytes }: Stamps, out: TextBuffer, write: (line: number) => void): Page {
  const lineEnds = new Uint32Array(times.length);
  for (let line = 0; line < lineEnds.length; line++) {
    write(line);
    lineEnds[line] = out.length;
  }
  return { times, entityEnds, entityBytes, lineEnds, text: out.take() };
}

/** Fresh memory costs a page fault for every twenty lines, so a buffer is used again once its page has been merged. */
function* buffersInTurn(): Generator<TextBuffer, never> {
  const buffers = Array.from({ length: PAGES_AHEAD + 1 }, () => new TextBuffer());
  for (;;) yield* buffers;
}

function stampsOf(ids: string[]): Stamps {
  const text = new TextBuffer();
  const entityEnds = Uint32Array.from(ids, (id) => {
    text.text(id);
    return text.length;
  });
  return { times: new Float64Array(ids.length), entityEnds, entityBytes: text.take() };
}
