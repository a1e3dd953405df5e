import type { Entity } from "../entities/entity.ts";
import type { FlagDefinition } from "../model/model.ts";
import { isFading, partsOf } from "./conditions.ts";
import { FlagRule } from "./flag-rule.ts";

/** Whether a flag waits for nothing, and nothing but an event can raise it. Most flags are so. */
export function onlyFades({ condition, forMs, cooldownMs }: FlagDefinition): boolean {
  return forMs === 0 && cooldownMs === 0 && partsOf(condition).every(isFading);
}

/** A flag that `onlyFades`. It is raised exactly until one known instant, so judging it is a comparison. */
export class FadingFlagRule extends FlagRule {
  override judge(entity: Entity): void {
    const untilMs = this.check.fadesMs(entity);
    if (untilMs >= entity.nowMs) {
      entity.wakeAt(untilMs);
      if (!this.isRaised(entity)) this.turn(entity, 0);
    } else if (this.isRaised(entity)) this.turn(entity, 0);
  }

  override wake(entity: Entity): void {
    if (!this.isRaised(entity)) return;
    const untilMs = this.check.fadesMs(entity);
    if (untilMs > entity.nowMs) entity.wakeAt(untilMs);
    else this.turn(entity, 1);
  }
}
