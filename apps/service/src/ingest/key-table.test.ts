import { expect, test } from "vitest";
import { fingerprintOf, KeyTable } from "./key-table.ts";

const DAY_MS = 86_400_000;
const START_MS = Date.UTC(2027, 0, 1);
const countsOf = (index: number) => ({ accepted: index, skipped: index % 7, outcome: index % 3 });

function tableOf(count: number) {
  const table = new KeyTable();
  for (let index = 0; index < count; index++)
    table.add(fingerprintOf(`key ${index}`, index), START_MS, countsOf(index));
  return table;
}

test("every key keeps its own counts as the table grows, and when it is saved and restored", () => {
  const [table, restored] = [tableOf(20_000), new KeyTable()];
  for (let partition = 0; partition < KeyTable.PARTITIONS; partition++) {
    restored.restore(partition, table.save(partition, START_MS));
  }
  const indexes = Array.from({ length: 20_000 }, (_, index) => index);
  for (const each of [table, restored]) {
    const found = indexes.map((index) => each.find(fingerprintOf(`key ${index}`, index), START_MS));
    expect(JSON.stringify(found)).toBe(JSON.stringify(indexes.map(countsOf)));
    expect(each.find(fingerprintOf("another", 0), START_MS)).toBeUndefined();
    expect(each.bytes / 20_000).toBeLessThan(64);
  }
});

test("a key that comes with another request is told apart", () => {
  expect(tableOf(1).find(fingerprintOf("key 0", 99), START_MS)).toBe("reused");
});

test("a key lasts the whole 24 hours, and is then free for another request", () => {
  const table = tableOf(1);
  expect(table.find(fingerprintOf("key 0", 0), START_MS + DAY_MS)).toEqual(countsOf(0));
  const laterMs = START_MS + DAY_MS + 1_000;
  expect(table.find(fingerprintOf("key 0", 99), laterMs)).toBeUndefined();
  table.add(fingerprintOf("key 0", 99), laterMs, countsOf(5));
  expect(table.find(fingerprintOf("key 0", 99), laterMs)).toEqual(countsOf(5));
});

test("expired keys give their memory back", () => {
  const table = tableOf(5_000);
  for (let partition = 0; partition < KeyTable.PARTITIONS; partition++) table.sweep(partition, START_MS + 2 * DAY_MS);
  expect(table.bytes).toBe(0);
});
