import { EVENT_LIMITS } from "../batch/limits.ts";
import { InputError } from "../errors.ts";
import type { Model } from "../model/model.ts";
import { named } from "../queries/named.ts";
import type { Change } from "./command.ts";

const encoder = new TextEncoder();

/** Applying never refuses, so whoever gives a change checks it here first. */
export function checkChange(model: Model, change: Change): void {
  if (change.kind === "setAttrs") {
    const bytes = encoder.encode(change.entity).length;
    if (bytes === 0 || bytes > EVENT_LIMITS.idBytes) {
      throw new InputError(
        "bad_entity",
        `An entity's id takes 1 to ${EVENT_LIMITS.idBytes} bytes, and this has ${bytes}.`,
      );
    }
  } else if (change.kind === "reset" && change.name !== undefined) {
    named("score", [...model.scores, ...model.desires], change.name);
  } else if (change.kind === "retract" && model.inputs.every((input) => input.id === undefined)) {
    throw new InputError("no_event_ids", "Events have no ids in this model. Set input.id to be able to retract them.");
  }
}
