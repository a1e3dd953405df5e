import { BatchMapper } from "@ebbline/engine/shard";
import { expect, test } from "vitest";
import { inImportWords } from "./advice.ts";
import { modelWith, refusal } from "./decode.fixture.ts";
import { decodeBody } from "./decode-body.ts";

const timed = (time: string) => `entity,time,hours\na,${time},1\n`;
const FAULTS: [body: string | Buffer, advice: string][] = [
  ["Account Name,time,hours\na,1,1\n", 'input.entity: "Account Name" in the model'],
  ["user,created,hours\na,2026-01-01,1\n", "input.entity: user and input.time: created"],
  ["entity,Start Day,clock,hours\na,2026-01-01,9:30,1\n", 'input.time: ["Start Day", clock] in the model'],
  ["user,day,clock,hours\na,2026-01-01,9:30,1\n", "input.entity: user and input.time: [day, clock]"],
  [timed("15:30"), "input.time: [DATE, TIME]"],
  [timed("03/04/2026"), "Set input.dateOrder to"],
  [`${timed("25/03/2026")}a,03/25/2026,1\n`, "check input.dateOrder"],
  [timed("20260304"), "Set input.dateOrder to ymd, or input.timeUnit"],
  [timed("46085.5"), "set input.timeUnit"],
  [timed("2026-03-04 10:00 EST"), "set input.timeZone"],
  ["entity;time;hours\na;1;1,500\n", "decimal-mark=comma"],
  ["a,2026-01-01,1\n", "header=absent"],
  [Buffer.from("entity,time,hours\né,1,1\n", "latin1"), "parameter charset"],
];

const refusalOf = (body: string | Buffer, type: string) =>
  decodeBody(Buffer.from(body), type, undefined, new BatchMapper(modelWith()), { nowMs: Date.UTC(2027, 0) }).then(
    () => "accepted",
    (error) => error.message,
  );

test.each(FAULTS)("a request is advised no flag, and an import only its own (%#)", async (body, advice) => {
  const message = await refusalOf(body, "text/csv");
  expect(message).toContain(advice);
  expect(message).not.toContain("--");
  expect(inImportWords(await refusal(body))).not.toMatch(/--(?!date-order|decimal-mark|no-header|encoding)/);
});

test("one JSON event is advised no flag either", async () => {
  const message = await refusalOf('{"entity":"a","time":"03/04/2026","hours":1}', "application/json");
  expect(message).toContain("Set input.dateOrder to");
});

test("an import is told to derive a missing field in the model", async () => {
  const message = inImportWords(await refusal("entity,time,Hours Down\na,1,1\n"));
  expect(message).toContain(`input.fields: { hours: 'field("Hours Down")' } in the model.`);
});
