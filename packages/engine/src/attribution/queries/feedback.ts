import { NONE } from "@ebbline/segment-index";
import { InputError } from "../../errors.ts";
import { instantOf } from "../../queries/instant.ts";
import type { FeedbackArgs } from "../answers.ts";
import type { Attribution } from "../attribution.ts";
import type { FeedbackCommand } from "../commands.ts";
import { type EventKey, parseRef } from "../ref.ts";
import type { AttributionQuery } from "./attribution-query.ts";

const VERDICTS = ["confirm", "reject", "withdraw"];

export interface ScopedFeedbackArgs extends FeedbackArgs {
  /** Whose events can be causes, or null for everyone's, as `causeScopes` found. */
  among: readonly string[] | null;
}

/** Refuses what is wrong with a verdict whatever is stored. */
export function checkFeedback({ entity, atMs, verdict }: FeedbackArgs): void {
  if (!VERDICTS.includes(verdict)) refuse(`The verdict ${JSON.stringify(verdict)} is none of ${VERDICTS.join(", ")}.`);
  if (typeof entity !== "string" || entity === "" || !Number.isFinite(atMs)) {
    refuse("Feedback needs the entity and the time of the outcome.");
  }
}

/** Looks up and checks a verdict's cause, which makes a command that any shard can apply. It changes nothing. */
export const feedbackCommand: AttributionQuery<ScopedFeedbackArgs, string[] | null, FeedbackCommand> = {
  entities: ({ ref }) => [keyOf(ref).entity],
  partial({ attribution }, args, nowMs) {
    const { outcome, entity, atMs, ref, verdict } = args;
    // Taking a verdict back needs nothing of the cause, so it works after that has expired or left the scope.
    if (verdict === "withdraw" && attribution.links.verdict(outcome, entity, atMs, ref)) return [];
    return featuresOfCause(attribution, args, nowMs);
  },
  merge(partials, { outcome, entity, atMs, ref, verdict }) {
    const features = partials.find((found) => found !== null);
    if (!features) throw unknownCause(ref);
    const cause = { ref, entity: keyOf(ref).entity, features };
    return { kind: "feedback", outcome, entity, outcomeMs: atMs, cause, verdict };
  },
};

function featuresOfCause(attribution: Attribution, args: ScopedFeedbackArgs, nowMs: number): string[] | null {
  const { causes } = attribution;
  const key = keyOf(args.ref);
  const [member] = attribution.membersOf([key.entity]);
  const event = member === undefined ? NONE : causes.find(member, key.timeMs, key.arrival);
  if (event === NONE || key.timeMs < attribution.horizonMs(nowMs)) return null;

  if (args.among?.includes(key.entity) === false) {
    const [owner, subject] = [key.entity, args.entity].map((id) => JSON.stringify(id));
    refuse(
      `That event belongs to ${owner}, which is outside the outcome's scope for ${subject}. Give the outcome's own entity.`,
    );
  }
  const type = causes.store.type(event);
  const lagMs = args.atMs - key.timeMs;
  const kernel = attribution.links.of(args.outcome).start.kernelOf(type);
  if (!kernel) refuse(`Events of type ${JSON.stringify(type)} are not causes of ${JSON.stringify(args.outcome)}.`);
  if (lagMs < 0 || lagMs > kernel.withinMs) {
    const when = lagMs < 0 ? "after the outcome" : "too long before the outcome to be its cause";
    refuse(`That event, at ${instantOf(key.timeMs)}, came ${when}. Give the outcome's own time.`);
  }
  if (lagMs === 0 && type === args.outcome && key.entity === args.entity) refuse("An outcome is never its own cause.");
  return causes.store.features(event);
}

function keyOf(ref: string): EventKey {
  const key = parseRef(ref);
  if (key) return key;
  throw unknownCause(ref);
}

function unknownCause(ref: string): InputError {
  const message = "No stored event has that ref: it may have expired or been removed. Take one from a recent answer.";
  return new InputError("unknown_cause", message, { ref });
}

function refuse(message: string): never {
  throw new InputError("bad_feedback", message);
}
