import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { poll } from "./poll.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function polling({ tookMs = 0, fails = false, ...rest }) {
  const ask = vi.fn(() => new Promise((resolve, reject) => setTimeout(fails ? reject : resolve, tookMs)));
  const onAnswer = vi.fn();
  const stop = poll({
    ask,
    everyMs: 1000,
    isHeld: () => false,
    isPassing: () => true,
    onAnswer,
    onError() {},
    ...rest,
  });
  return { ask, onAnswer, stop };
}

test("a costly question keeps the service busy for about a twentieth of the time", async () => {
  const { ask } = polling({ tookMs: 500 });
  await vi.advanceTimersByTimeAsync(600_000);
  expect((ask.mock.calls.length * 500) / 600_000).toBeCloseTo(1 / 20, 2);
});

test("a held question is asked once, and again when it is let go", async () => {
  let isHeld = true;
  const { ask } = polling({ isHeld: () => isHeld });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(ask).toHaveBeenCalledTimes(1);
  isHeld = false;
  await vi.advanceTimersByTimeAsync(1000);
  expect(ask.mock.calls.length).toBeGreaterThan(1);
});

test("a failure that may pass is tried again sooner than a refusal", async () => {
  const away = polling({ fails: true, everyMs: 60_000 });
  const refused = polling({ fails: true, everyMs: 60_000, isPassing: () => false });
  await vi.advanceTimersByTimeAsync(4500);
  expect([away.ask.mock.calls.length, refused.ask.mock.calls.length]).toEqual([5, 1]);
});

test("an answer that comes after stopping is dropped", async () => {
  const { ask, onAnswer, stop } = polling({ tookMs: 100 });
  stop();
  await vi.advanceTimersByTimeAsync(10_000);
  expect([ask.mock.calls.length, onAnswer.mock.calls.length]).toEqual([1, 0]);
});
