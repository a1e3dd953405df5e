import { InputError, type Model, parseTime } from "@ebbline/engine/shard";

/** The time that `--at` gives, written as the files write theirs. */
export function timeOption(text: string, model: Model): number {
  if (text === "now") return Date.now();
  const { timeZone, dateOrder, timeUnit } = model.inputs[0];
  const timeMs = parseTime(text, { timeZone, dateOrder, timeUnit });
  if (Number.isFinite(timeMs)) return timeMs;
  throw new InputError(
    "bad_usage",
    `--at is ${JSON.stringify(text)}. Give now, or a time such as 2027-01-05T09:30:00Z.`,
  );
}
