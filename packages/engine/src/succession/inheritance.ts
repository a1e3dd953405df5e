import type { Shard } from "../commands/shard.ts";
import type { Entity } from "../entities/entity.ts";
import { keyText, type Region, TIME_CELL } from "../entities/layout.ts";
import { NO_LIST } from "../entities/lists.ts";
import type { DesireRule } from "../rules/desire-rule.ts";
import type { FlagRule } from "../rules/flag-rule.ts";
import type { Logic } from "../rules/logic.ts";
import type { Score } from "../rules/scores.ts";
import { carriesAlike, findsSameEvents, isSame, scoresAlike } from "./mapping.ts";
import { isFlagUnchanged } from "./needs.ts";

/** A part of the next model, and its counterpart in the former if it has one. */
type Pair<Part> = [next: Part, former: Part | undefined];

/**
 * What an entity's row under the next model takes from its row under the former. A number is copied only if its
 * definition is the same; the rest stays as the rebuild left it. What was announced is always the former's to say.
 */
export class Inheritance {
  /** The former model's flags that the next does not have. */
  readonly endedFlags: FlagRule[];
  readonly #scores: Pair<Score>[];
  readonly #regions: [next: Region, former: Region][] = [];
  readonly #flags: [...Pair<FlagRule>, isUnchanged: boolean][];
  readonly #desires: Pair<DesireRule>[];
  readonly #isRebuilt: boolean;

  constructor(former: Shard, next: Shard, isRebuilt: boolean) {
    const [before, after] = [former.population.logic, next.population.logic];
    const namesake = <Part extends { name: string }>(parts: Part[], { name }: Part): Part | undefined =>
      parts.find((part) => part.name === name);
    this.#isRebuilt = isRebuilt;
    this.endedFlags = before.flags.filter((flag) => !namesake(after.flags, flag));
    this.#scores = after.scores.all.map((score) => [
      score,
      scoresAlike(former.model, next.model, score.name) ? namesake(before.scores.all, score) : undefined,
    ]);
    this.#flags = after.flags.map((flag) => [
      flag,
      namesake(before.flags, flag),
      isFlagUnchanged(former.model, next.model, flag.definition),
    ]);
    this.#desires = after.desires.map((desire) => [desire, namesake(before.desires, desire)]);
    if (!findsSameEvents(former.model, next.model)) return;

    const withheld = new Set(this.#withheldKeys(former, next).map(keyText));
    for (const [key, region] of after.layout.regions) {
      const formerRegion = before.layout.regions.get(key);
      if (formerRegion && !withheld.has(key)) this.#regions.push([region, formerRegion]);
    }
    if (!isRebuilt) this.#pairLevels(before, after);
  }

  /** Leaves `heir` ready to be judged. Its row is the rebuilt one, or blank. */
  pass(former: Entity, heir: Entity): void {
    const timeMs = Math.max(former.timeMs, heir.timeMs);
    for (const [score, formerScore] of this.#scores) {
      heir.set(score.cell, formerScore ? formerScore.at(former, timeMs) : score.at(heir, timeMs));
    }
    heir.set(TIME_CELL, timeMs);
    for (const [region, formerRegion] of this.#regions) copyRegion(former, formerRegion, heir, region);
    heir.slot.settings.set(heir.row, former.slot.settings.of(former.row));
    this.passAnnounced(former, heir);
  }

  /** A rebuild raises flags and fires desires that nobody heard of. With no `former`, nothing was ever announced. */
  passAnnounced(former: Entity | undefined, heir: Entity): void {
    for (const [{ latch, cell }, formerFlag, isUnchanged] of this.#flags) {
      const at = heir.at + cell;
      let heldSinceMs = latch.heldSinceMs(heir.cells, at);
      heir.cells.set(latch.blank, at);
      if (former && formerFlag) {
        heir.set(cell, former.get(formerFlag.cell));
        if (isUnchanged || !this.#isRebuilt) heldSinceMs = knownHeldSinceMs(formerFlag, former);
      }
      latch.setHeldSince(heir.cells, at, heldSinceMs);
    }
    for (const [desire, formerDesire] of this.#desires) {
      desire.clear(heir);
      if (former && formerDesire) desire.takeOver(heir, formerDesire, former);
    }
  }

  /** The regions that both models have and that are not simply copied. */
  #withheldKeys(former: Shard, next: Shard): unknown[] {
    const [before, after] = [former.population.logic, next.population.logic];
    const summed = ({ scores, conditions }: Logic): unknown => [
      scores.all.map(({ key }) => key),
      conditions.gates.map(({ score, level }) => [score.name, level.atLeast, level.clearBelow]),
    ];
    const recarried = after.measures.attrs.filter((attr) => !carriesAlike(former.model, next.model, attr));
    return [
      ...after.scores.all.map(({ key }) => key),
      ...next.model.flags.map((flag) => ({ flag })),
      ...recarried.flatMap((attr) => [{ attr }, { attrTime: attr }]),
      // These point into the ledger and the stored causes, which a rebuild has made anew.
      ...(this.#isRebuilt ? ["ledger", "kept", ...after.scores.all.map(({ name }) => ({ reset: name }))] : []),
      // It is laid out by position, and holds only what has faded.
      ...(this.#isRebuilt || !isSame(summed(before), summed(after)) ? ["base"] : []),
    ];
  }

  /** A score that had reached a level has reached it still, whatever it must now fall below. */
  #pairLevels(before: Logic, after: Logic): void {
    for (const { score, level, cell } of after.conditions.gates) {
      if (this.#regions.some(([region]) => region.kind === "cells" && region.at === cell)) continue;
      const reached = before.conditions.gates.find(
        (gate) => gate.score.name === score.name && gate.level.atLeast >= level.atLeast,
      );
      if (!reached) continue;
      this.#regions.push([
        { kind: "cells", at: cell, length: 1 },
        { kind: "cells", at: reached.cell, length: 1 },
      ]);
    }
  }
}

/** A flag with no `for` keeps no such time, but its condition has held at least since it was raised. */
function knownHeldSinceMs(flag: FlagRule, entity: Entity): number {
  if (flag.definition.forMs > 0) return flag.latch.heldSinceMs(entity.cells, entity.at + flag.cell);
  return flag.isRaised(entity) ? flag.sinceMs(entity) : Infinity;
}

function copyRegion(from: Entity, source: Region, to: Entity, { kind, at, length }: Region): void {
  if (kind === "value") {
    to.setValue(at, from.value(source.at));
  } else if (kind === "cells") {
    for (let cell = 0; cell < length; cell++) to.set(at + cell, from.get(source.at + cell));
  } else {
    const [fromLists, toLists] = [from.slot.rows.lists, to.slot.rows.lists];
    const items = from.get(source.at);
    const count = fromLists.length(items);
    toLists.release(to.get(at));
    const copy = count === 0 ? NO_LIST : toLists.extend(NO_LIST, count);
    for (let index = 0; index < count; index++) toLists.set(copy, index, fromLists.get(items, index));
    to.set(at, copy);
  }
}
