import { parseModel } from "@ebbline/engine";
import { BatchMapper } from "@ebbline/engine/shard";
import { expect, test } from "vitest";
import { read } from "./decode.fixture.ts";
import { idleSettings } from "./idle-settings.ts";

function notesOf(source: object): string[] {
  const model = parseModel({ scores: { heat: { halfLife: "1h" } }, ...source });
  return idleSettings(model, new BatchMapper(model), ["a.csv"], ["entity", "time", "Tier", "email", "user"]);
}

test.each([
  [{ input: { drop: ["emial"] } }, 'input.drop lists "emial", which no row has. Did you mean "email"?'],
  [{ input: { features: ["food"] } }, 'input.features lists "food", which no row has.'],
  [{ input: { source: "deploys*" } }, "a.csv: no input.source matches"],
  [{ scores: { heat: { halfLife: "1h", groupBy: "tier" } } }, "add it to input.attrs"],
  [{ flags: { gold: { all: [{ not: { is: 'tier == "gold"' } }] } } }, "add it to input.attrs"],
  [{ flags: { hot: { is: "heat > 5" } } }, "{ score: heat, atLeast: N }"],
])("%j does nothing, and that is said", (source, note) => {
  expect(notesOf(source)).toEqual([expect.stringContaining(note)]);
});

test("optional fields that are absent, and attributes that come over HTTP, get no note", () => {
  const input = { attrs: ["tier", "category"], features: ["features", "user.plan"], drop: ["phone"] };
  expect(notesOf({ input, flags: { gold: { is: 'tier == "gold" && !snoozed' } } })).toEqual([]);
});

test("the notes come once the files are read", async () => {
  const { notes } = await read("entity,time,hours,tier\na,1,1,gold\n", { input: { attrs: ["teir"] } });
  expect(notes).toEqual([expect.stringContaining('Did you mean "tier"?')]);
});
