import fc from "fast-check";
import { expect, test } from "vitest";
import { Fold } from "./fold.ts";
import type { Message, Position } from "./message.ts";

const START: Position = { message: 1, record: 0, clockMs: 0, epoch: "", due: [] };

/** Each piece is one byte. `times` are those of the records that end. */
function message(epoch: string, writer: number, number: number, bytes: number[], times: number[]): Message {
  const head = { epoch, writer, number, seen: START, ends: times.map((atMs): [number, number] => [atMs, 1]) };
  return { head, pieces: bytes.map((byte) => Uint8Array.of(byte)) };
}

function recordsOf(messages: Message[], fold = new Fold(START)) {
  return messages
    .flatMap((each) => fold.take(each) ?? [])
    .map(({ sequence, atMs, payload }) => ({ sequence, atMs, bytes: [...payload] }));
}

test("a later epoch voids what an earlier one sends after it, and the record that it had half sent", () => {
  const messages = [
    message("a", 0, 0, [1, 2], [10]),
    message("b", 1, 0, [], []),
    message("a", 0, 1, [3], [11]),
    message("b", 0, 0, [4], [12]),
  ];
  expect(recordsOf(messages).map(({ bytes }) => bytes)).toEqual([[1], [4]]);
});

test("a writer whose clock is behind does not turn time back", () => {
  const messages = [message("a", 0, 0, [1], [500]), message("a", 1, 0, [2, 3], [200, 501])];
  expect(recordsOf(messages).map(({ atMs }) => atMs)).toEqual([500, 500, 501]);
});

test("a log that lacks what a later writer had read is refused", () => {
  const later = message("a", 1, 0, [], []);
  later.head.seen = { ...START, message: 2, record: 1 };
  expect(recordsOf([message("a", 0, 0, [1], [1]), later])).toHaveLength(1);
  expect(() => recordsOf([message("a", 0, 1, [1], [1]), later])).toThrow("differs from the others");
});

test("however messages are lost, repeated and mixed, each record counts once, whole and in its writer's order", () => {
  // Every third message ends a record of three pieces.
  const nth = (writer: number, number: number) =>
    message("a", writer, number, [100 * writer + number], number % 3 === 2 ? [number] : []);
  const sent = fc.array(fc.tuple(fc.nat(1), fc.nat(8)), { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(sent, fc.nat(), (chaos, cut) => {
      const resent = [0, 1].flatMap((writer) => Array.from({ length: 9 }, (_, number) => nth(writer, number)));
      const messages = [...chaos.map(([writer, number]) => nth(writer, number)), ...resent];
      const records = recordsOf(messages);
      expect(records.map(({ sequence }) => sequence)).toEqual([1, 2, 3, 4, 5, 6]);
      for (const first of [0, 100]) {
        const own = records.filter(({ bytes }) => bytes[0] - first >= 0 && bytes[0] - first < 9);
        expect(own.map(({ bytes }) => bytes)).toEqual([0, 3, 6].map((n) => [0, 1, 2].map((at) => first + n + at)));
      }

      const early = new Fold(START);
      recordsOf(messages.slice(0, cut % messages.length), early);
      const position: Position = JSON.parse(JSON.stringify(early.position));
      expect(recordsOf(messages.slice(position.message - 1), new Fold(position))).toEqual(
        records.slice(position.record),
      );
    }),
  );
});
