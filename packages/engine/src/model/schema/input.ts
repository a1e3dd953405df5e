import * as z from "zod/mini";
import { defined, described, expression, list, name, named, names, optional, text } from "./values.ts";

const fieldOrValue = z.union(
  [name, z.strictObject({ value: described(name, "The same for every row.") })],
  "a field's name, or { value: ... }",
);

const inputKeys = {
  entity: optional(
    fieldOrValue,
    "The field that says whom the event is about, or `{ value: me }`. A list in that field makes one event for each item. Default: `entity`.",
  ),
  time: optional(
    z.union([name, list(name, 2).check(z.minLength(1))], "a field's name, or [date, time]"),
    "The field that holds the time, or `[date, time]` for two. Over HTTP a row without it happens now. Default: `time`.",
  ),
  type: optional(
    fieldOrValue,
    "The field that holds the event's type, or `{ value: deploy }`. Expressions see it as `type`. Default: the field `type`, and without it `event`.",
  ),
  weight: optional(expression, "The event's weight. Default: the field `weight`, and without it 1."),
  features: optional(
    names,
    "Fields that describe a possible cause. `food` = milk gives the feature `food:milk`; the field `features` gives bare values. Default: `features`.",
  ),
  timeZone: optional(text, "The IANA zone of times written without one. Default: `UTC`."),
  dateOrder: optional(
    z.enum(["dmy", "mdy", "ymd"]),
    "How to read a date such as 03/04/2026, if the data leaves it open.",
  ),
  timeUnit: optional(z.enum(["s", "ms", "us", "ns"]), "The unit of numeric times. Default: judged by their size."),
  source: optional(text, "Take only rows from files so named, or sent with `?source=`. `*` matches any text."),
  where: optional(expression, "Take only rows for which this is true."),
  fields: optional(named(expression), "Derived fields, by name. They are used like any other field."),
  kind: optional(
    text,
    "A prefix that keeps sorts of entity apart: `card` makes ids like `card:7`. Expressions see it as `kind`.",
  ),
  id: optional(
    name,
    "The field that identifies an event. A repeat counts once, and a repeat that differs replaces it.",
  ),
  attrs: optional(names, "Fields whose latest value stays with the entity as an attribute."),
  show: optional(names, "Fields returned with causes, and with the transitions that the event brought."),
  drop: optional(names, "Fields that are never stored."),
};

export const inputSchema = defined("input", z.strictObject(inputKeys));

export type InputSource = z.input<typeof inputSchema>;
