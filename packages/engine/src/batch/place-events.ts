import { scratch } from "../table/scratch.ts";
import { copyUtf8, wordsOf } from "../table/words.ts";
import { copyBytes } from "./cells.ts";
import type { Draft } from "./draft.ts";
import { SLOT_COUNT, slotOfHash } from "./hash.ts";

/** Drafts of one table arrive row by row, and within a row in their own order. Other drafts arrive one after another. */
export type Arrival = "byRow" | "byDraft";

/** The columns of a batch that say who each event is about. */
export interface SubjectColumns {
  hashes: Int32Array;
  entityOffsets: Uint32Array;
  entityBytes: Uint8Array;
}

/** By slot: first how many events and bytes of ids it has, and then where its next go. */
const nextPlaces = new Int32Array(SLOT_COUNT);
const nextOffsets = new Int32Array(SLOT_COUNT);

// A counting sort by slot, which keeps the order of arrival: `countEvents`, and straight after it `placeEvents`.

/** Returns the length of all the entities' ids. */
export function countEvents(drafts: Draft[]): number {
  nextPlaces.fill(0);
  nextOffsets.fill(0);
  return drafts.reduce((total, { hashes, entities }) => total + countSlots(hashes, entities.starts, entities.ends), 0);
}

/** Writes each event's subject to its place in the batch, and returns the places, by draft and event. */
export function placeEvents(drafts: Draft[], arrival: Arrival, columns: SubjectColumns): Uint32Array[] {
  const { hashes, entityOffsets, entityBytes } = columns;
  const places = drafts.map(({ rows }) => scratch(Uint32Array, rows.length));
  if (drafts.length === 1 && hashes.length === 1) {
    placeOnlyEvent(drafts[0], columns);
    return places;
  }

  startSlots();
  const entityWords = wordsOf(entityBytes);
  const words = drafts.map(({ entities }) => wordsOf(entities.bytes));
  const place = (index: number, from: number, to: number): void => {
    const { hashes: own, entities } = drafts[index];
    placeRun(
      own,
      words[index],
      entities.starts,
      entities.ends,
      from,
      to,
      places[index],
      hashes,
      entityOffsets,
      entityWords,
    );
  };
  if (arrival === "byRow" && drafts.length > 1) takeTurns(drafts, place);
  else for (let index = 0; index < drafts.length; index++) place(index, 0, places[index].length);
  return places;
}

function countSlots(hashes: Int32Array, starts: Uint32Array, ends: Uint32Array): number {
  let byteLength = 0;
  for (let event = 0; event < hashes.length; event++) {
    const slot = slotOfHash(hashes[event]);
    const length = (ends[event] - starts[event]) | 0;
    nextPlaces[slot]++;
    nextOffsets[slot] += length;
    byteLength += length;
  }
  return byteLength;
}

function startSlots(): void {
  for (let slot = 0, place = 0, offset = 0; slot < SLOT_COUNT; slot++) {
    place += nextPlaces[slot];
    offset += nextOffsets[slot];
    nextPlaces[slot] = place - nextPlaces[slot];
    nextOffsets[slot] = offset - nextOffsets[slot];
  }
}

/** One event needs no sort, and making views of its few bytes would cost more than the rest. */
function placeOnlyEvent({ hashes, entities }: Draft, columns: SubjectColumns): void {
  columns.hashes[0] = hashes[0];
  columns.entityOffsets[1] = columns.entityBytes.length;
  copyBytes(entities.bytes, entities.starts[0], entities.ends[0], columns.entityBytes, 0);
}

function placeRun(
  hashes: Int32Array,
  words: DataView,
  starts: Uint32Array,
  ends: Uint32Array,
  from: number,
  to: number,
  places: Uint32Array,
  placedHashes: Int32Array,
  placedOffsets: Uint32Array,
  placedWords: DataView,
): void {
  for (let event = from | 0, last = to | 0; event < last; event++) {
    const hash = hashes[event];
    const start = starts[event] | 0;
    const end = ends[event] | 0;
    const slot = slotOfHash(hash);
    const place = nextPlaces[slot]++;
    const offset = nextOffsets[slot];
    const nextOffset = offset + end - start;
    nextOffsets[slot] = nextOffset;
    places[event] = place;
    placedHashes[place] = hash;
    placedOffsets[place + 1] = nextOffset;
    copyUtf8(words, start, end, placedWords, offset);
  }
}

/** Calls `place` with each draft's events of each row. */
function takeTurns(drafts: Draft[], place: (index: number, from: number, to: number) => void): void {
  const lastRow = Math.max(...drafts.map(({ rows }) => rows.at(-1) ?? 0));
  const nextEvents = new Int32Array(drafts.length);
  for (let row = 0; row <= lastRow; row++) {
    for (let index = 0; index < drafts.length; index++) {
      const { rows } = drafts[index];
      const from = nextEvents[index];
      let to = from;
      while (to < rows.length && rows[to] === row) to++;
      if (to > from) place(index, from, to);
      nextEvents[index] = to;
    }
  }
}
