import { type Command, Option } from "commander";
import type { ModelOverrides } from "../model-file/overrides.ts";
import { repeated } from "./arguments.ts";

export interface ModelOptions extends ModelOverrides {
  model?: string;
}

/** Declares the flags that choose a model and adjust it. Read them with `loadModel(options.model, options)`. */
export function addModelOptions(command: Command): Command {
  const options = [
    new Option("-m, --model <file|preset>", "a YAML or JSON model, or the name of a preset"),
    new Option("--half-life <duration>", "with no model: one score, which halves in this time"),
    new Option("--window <duration>", "with no model: one score, of which a tenth remains after this time"),
    new Option("--entity-field <name>", "the field that says whom an event is about"),
    new Option("--time-field <name>", "the field that holds the time; give it twice for a date and a time").argParser(
      repeated,
    ),
    new Option("--type-field <name>", "the field that holds the event's type"),
    new Option("--weight <expression>", "each event's weight"),
    new Option("--field <name=expression>", "derive a field; may be repeated").argParser(repeated),
    new Option("--time-zone <zone>", "the IANA zone of times written without one"),
    new Option("--date-order <order>", "how to read 03/04/2026").choices(["dmy", "mdy", "ymd"]),
    new Option("--time-unit <unit>", "the unit of numeric times").choices(["s", "ms", "us", "ns"]),
  ];
  for (const option of options) command.addOption(option.helpGroup("Model:"));
  return command;
}
