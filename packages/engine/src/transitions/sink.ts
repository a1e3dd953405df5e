import type { Transition } from "../answers.ts";
import type { Entity } from "../entities/entity.ts";

/** What is announced. A rule makes each of its labels once. */
export type Label = Readonly<Pick<Transition, "name" | "kind">>;

/** What lay behind a desire's firing. A sink that only counts never asks for it. */
export type Firing = Pick<Transition, "value" | "threshold" | "bumps">;

export interface TransitionSink {
  /** A transition at `entity.nowMs`. `mayRepeat` says that one just like it may already carry the same instant. */
  announce(entity: Entity, label: Label, mayRepeat: boolean, firing?: () => Firing): void;
}

/** For looking ahead or back, where nothing really happens. */
export const SILENT: TransitionSink = { announce() {} };
