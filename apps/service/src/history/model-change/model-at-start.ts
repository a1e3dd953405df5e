import { isSame } from "@ebbline/engine/shard";
import pDefer from "p-defer";
import type { WallClock } from "../../lifecycle/clock.ts";
import type { Logger, ServedModel, Service } from "../../service.ts";

const MOST_WAIT_MS = 10_000;

/**
 * Changes a service that has just started to the model that it was given, and rejects if that is refused. A long
 * rebuild is not waited for: the stored model serves meanwhile, and goes on if the change is refused later.
 */
export async function takeOnModel(service: Service, model: ServedModel, wall: WallClock, log: Logger): Promise<void> {
  if (isSame(model, await service.readModel())) return;
  log.info({}, "The model given is not the stored one. Changing to it.");
  const change = service.setModel(model);
  const impatience = pDefer<"late">();
  const cancel = wall.after(MOST_WAIT_MS, () => impatience.resolve("late"));
  if ((await Promise.race([change, impatience.promise]).finally(cancel)) !== "late") return;
  log.info({}, "The stored model serves until the rebuild is done.");
  change.catch((err) => log.error({ err }, "The model was not changed. The stored one goes on."));
}
