import type { Time } from "@ebbline/client";
import { EVENT_LIMITS, parseTime } from "@ebbline/engine/shard";
import type { Service } from "../service.ts";
import { badRequest } from "./checks.ts";

/** An unescaped "+" in a query string arrives as a space. */
const OFFSET_AFTER_SPACE = /(T[\d:.]+) (\d\d(?::?\d\d)?)$/;

/** A request's time, in milliseconds. One with no offset is in the model's zone, as an event's is. */
export function timeMs(time: Time, service: Service, field?: string): Promise<number>;
export function timeMs(time: Time | undefined, service: Service, field?: string): Promise<number | undefined>;
export async function timeMs(time: Time | undefined, service: Service, field = "at"): Promise<number | undefined> {
  if (time === undefined) return undefined;
  if (time === "now") return service.nowMs();
  const { timeZone, dateOrder } = (await service.readModel()).checked.inputs[0];
  const value = typeof time === "string" ? time.replace(OFFSET_AFTER_SPACE, "$1+$2") : Number(time);
  const ms = parseTime(value, { timeZone, dateOrder });
  if (ms >= EVENT_LIMITS.earliestMs && ms <= EVENT_LIMITS.latestMs) return ms;
  const fault = "is not a time. Write ISO 8601, such as 2026-01-31T09:30:00Z, or an epoch number.";
  throw badRequest("parameter", field, fault, time);
}

/** The time of a forecast. "now" is left to the shard, since a write may land between reading the clock and the entity. */
export async function forecastMs(time: Time | undefined, service: Service): Promise<number | undefined> {
  return time === "now" ? undefined : timeMs(time, service);
}
