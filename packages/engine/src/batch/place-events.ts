import { scratch } from "../table/scratch.ts";
import type { Draft } from "./draft.ts";
import { SLOT_COUNT, slotOfHash } from "./hash.ts";

/** Drafts of one table arrive row by row, and within a row in their own order. Other drafts arrive one after another. */
export type Arrival = "byRow" | "byDraft";

const nextPlaces = new Int32Array(SLOT_COUNT);

/** Where each event of each draft goes in the batch: a counting sort by slot, which keeps the order of arrival. */
export function placeEvents(drafts: Draft[], arrival: Arrival): Uint32Array[] {
  const places = drafts.map(({ rows }) => scratch(Uint32Array, rows.length));
  if (places.length === 1 && places[0].length <= 1) return places;

  nextPlaces.fill(0);
  for (const { hashes } of drafts) countSlots(hashes);
  for (let slot = 0, start = 0; slot < SLOT_COUNT; slot++) {
    const count = nextPlaces[slot];
    nextPlaces[slot] = start;
    start += count;
  }
  if (arrival === "byRow" && drafts.length > 1) placeByRow(drafts, places);
  else for (const [index, { hashes }] of drafts.entries()) placeInOrder(hashes, places[index]);
  return places;
}

function countSlots(hashes: Int32Array): void {
  for (let event = 0; event < hashes.length; event++) nextPlaces[slotOfHash(hashes[event])]++;
}

function placeInOrder(hashes: Int32Array, places: Uint32Array): void {
  for (let event = 0; event < hashes.length; event++) places[event] = nextPlaces[slotOfHash(hashes[event])]++;
}

function placeByRow(drafts: Draft[], places: Uint32Array[]): void {
  const lastRow = Math.max(...drafts.map(({ rows }) => rows.at(-1) ?? 0));
  const nextEvents = new Uint32Array(drafts.length);
  for (let row = 0; row <= lastRow; row++) {
    for (let index = 0; index < drafts.length; index++) {
      const { rows, hashes } = drafts[index];
      let event = nextEvents[index];
      for (; event < rows.length && rows[event] === row; event++) {
        places[index][event] = nextPlaces[slotOfHash(hashes[event])]++;
      }
      nextEvents[index] = event;
    }
  }
}
