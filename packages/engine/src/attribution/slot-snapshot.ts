import type { EventColumns } from "@ebbline/segment-index";
import { jsonSection, Sections } from "../sections/sections.ts";

const VERSION = 1;

/** One slot's stored events, by the shard's entity numbers. A payload is the `show` fields as JSON. */
export interface History {
  causes: EventColumns<string>;
  /** These carry no features. An event that is also a cause is in both. */
  outcomes: EventColumns<string>;
}

export interface SlotState extends History {
  /** Every entity that has had an event, and how many. */
  entities: Int32Array;
  arrivals: Uint32Array;
}

export function encodeSlot({ entities, arrivals, causes, outcomes }: SlotState): Uint8Array {
  if (entities.length === 0) return new Uint8Array(0);
  return Sections.pack(VERSION, [entities, arrivals, encodeColumns(causes), encodeColumns(outcomes)]);
}

/** Undefined for a slot that held nothing. */
export function decodeSlot(bytes: Uint8Array): SlotState | undefined {
  if (bytes.length === 0) return undefined;
  const sections = new Sections(bytes);
  if (sections.version !== VERSION) throw new RangeError("These stored causes are from another version of Ebbline.");
  return {
    entities: sections.view(0, Int32Array),
    arrivals: sections.view(1, Uint32Array),
    causes: decodeColumns(sections.view(2, Uint8Array)),
    outcomes: decodeColumns(sections.view(3, Uint8Array)),
  };
}

function encodeColumns(columns: EventColumns<string>): Uint8Array {
  const { entities, times, weights, arrivals, types, featureOffsets, features, ...text } = columns;
  return Sections.pack(VERSION, [
    entities,
    times,
    weights,
    arrivals,
    types,
    featureOffsets,
    features,
    jsonSection(text),
  ]);
}

function decodeColumns(bytes: Uint8Array): EventColumns<string> {
  const sections = new Sections(bytes);
  return {
    entities: sections.view(0, Int32Array),
    times: sections.view(1, Float64Array),
    weights: sections.view(2, Float64Array),
    arrivals: sections.view(3, Uint32Array),
    types: sections.view(4, Int32Array),
    featureOffsets: sections.view(5, Uint32Array),
    features: sections.view(6, Int32Array),
    ...sections.json<Pick<EventColumns<string>, "typeNames" | "featureNames" | "payloads">>(7),
  };
}
