import { parseModel } from "@ebbline/engine";
import { BatchMapper, Erasure, eraseFromBatch, readBatch, remapBatch } from "@ebbline/engine/shard";
import { tableFromArrays, tableToIPC, utf8 } from "@uwdata/flechette";
import { expect, test } from "vitest";
import { decodeBody } from "./decode-body.ts";
import { tableOfSource } from "./read-rows.ts";

const columns = { entity: ["user-1111", "user-2222"], referrer: ["user-3333", "user-1111"], size: [2, 3] };
const rows = [0, 1].map((row) =>
  Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, cells[row]])),
);
const arrow = tableFromArrays(columns, { types: { entity: utf8(), referrer: utf8() } });
const bodies = {
  "text/csv": [Object.keys(columns), ...rows.map(Object.values)].join("\n"),
  "application/json": JSON.stringify(rows),
  "application/x-ndjson": rows.map((row) => JSON.stringify(row)).join("\n"),
  "application/vnd.apache.arrow.stream": tableToIPC(arrow, { format: "stream" }) as Uint8Array,
};
const modelWith = (weight: string) => parseModel({ scores: { heat: { halfLife: "1h", weight } } });

test.each(Object.entries(bodies))(
  "rows stored from %s lose an erased id, and still map under a new model",
  async (type, body) => {
    const model = modelWith("1");
    const sent = await decodeBody(Buffer.from(body), type, undefined, new BatchMapper(model), {
      nowMs: 7,
      keepSource: true,
    });
    const erased = await eraseFromBatch(sent.batch, new Erasure(["user-1111"], model), tableOfSource);
    expect(Buffer.from(sent.batch).includes("user-1111")).toBe(true);
    expect(Buffer.from(erased).includes("user-1111")).toBe(false);

    const rebuilt = readBatch(await remapBatch(erased, new BatchMapper(modelWith("size")), tableOfSource));
    expect([rebuilt.entity(0), ...rebuilt.times, ...rebuilt.numbers]).toEqual(["user-2222", 7, 3]);
  },
);
