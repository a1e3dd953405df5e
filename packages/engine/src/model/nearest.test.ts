import { expect, test } from "vitest";
import { likeliest } from "./nearest.ts";

const COLUMNS = ["time", "card_token", "merchantName", "Hours Down", "amount", "zone"];

test.each([
  ["card", "card_token"],
  ["merchant", "merchantName"],
  ["hours", "Hours Down"],
  ["amonut", "amount"],
  ["zoen", "zone"],
  ["tier", undefined],
  ["address", undefined],
  ["x", undefined],
])("the likeliest column for %s is %s", (name, column) => {
  expect(likeliest(name, COLUMNS)).toBe(column);
});
