import type { Path, Transition, Value } from "@ebbline/engine";
import { type Check, definedName, isWithin, type Setting, showAmount } from "./check.ts";
import type { ExpectSource, ExplanationSource, RankingSource, TransitionSource } from "./schema.ts";

/** How many to fetch when none is expected, so that the failure shows what there is. */
const SAMPLE = 10;

/** The expectations whose answer is a list. */
export function listChecks(source: ExpectSource, path: Path, setting: Setting): Check[] {
  return [
    ...(source.transitions ? [transitionsCheck(source.transitions, [...path, "transitions"], setting)] : []),
    ...(source.top ?? []).map((ranking, index) => rankingCheck(ranking, [...path, "top", index], setting)),
    ...(source.why ?? []).map((explanation, index) => causesCheck(explanation, [...path, "why", index], setting)),
  ];
}

function transitionsCheck(sources: TransitionSource[], path: Path, { model, clock }: Setting): Check {
  const wanted = sources.map(({ entity, kind, name, at }, index) => {
    const namePath = [...path, index, "name"];
    if (kind === "fired") definedName(name, "desire", model.desires, namePath);
    else definedName(name, "flag", model.flags, namePath);
    const timesMs = [at ?? []].flat().map((moment) => clock.read(moment, [...path, index, "at"]));
    const what = describe({ entity: String(entity), kind, name: String(name) });
    return { what, timesMs, fromMs: timesMs[0] ?? -Infinity, toMs: timesMs.at(-1) ?? Infinity };
  });
  // Giving each the earliest transition that fits, soonest deadline first, finds a pairing whenever there is one.
  const byDeadline = wanted.toSorted((a, b) => a.toMs - b.toMs);
  return {
    path,
    subject: "transitions",
    expected: wanted.map(
      ({ what, timesMs }) =>
        `${what}${timesMs.length ? " at " : ""}${timesMs.map((ms) => clock.show(ms)).join(" to ")}`,
    ),
    observe(world) {
      const made = world.transitions
        .slice(world.accountedFor)
        .map((transition) => ({ what: describe(transition), atMs: Date.parse(transition.time) }))
        .sort((a, b) => a.atMs - b.atMs);
      world.accountedFor = world.transitions.length;
      const actual = made.map(({ what, atMs }) => `${what} at ${clock.show(atMs)}`);
      const claim = ({ what, fromMs, toMs }: (typeof wanted)[number]): boolean => {
        const found = made.findIndex((one) => one.what === what && fromMs <= one.atMs && one.atMs <= toMs);
        return found >= 0 && made.splice(found, 1).length > 0;
      };
      return { holds: made.length === wanted.length && byDeadline.every(claim), actual };
    },
  };
}

function describe({ entity, kind, name }: Pick<Transition, "entity" | "kind" | "name">): string {
  return `${entity} ${kind} ${name}`;
}

function rankingCheck(source: RankingSource, path: Path, { model }: Setting): Check {
  const score = definedName(source.score, "score", model.scores, [...path, "score"]);
  const over =
    source.over === undefined ? undefined : definedName(source.over, "score", model.scores, [...path, "over"]);
  const group = source.group?.toString();
  const expected = source.entities.map(String);
  return {
    path,
    subject: `top of ${score}${over ? ` over ${over}` : ""}${group ? ` in ${group}` : ""}`,
    expected,
    observe({ engine }) {
      const { top } = engine.top(score, { k: expected.length || SAMPLE, group, over, min: source.min });
      return {
        holds: top.length === expected.length && top.every(({ entity }, rank) => entity === expected[rank]),
        actual: top.map((ranked) => `${ranked.entity} (${ranked.trend ?? ranked.score})`),
      };
    },
  };
}

function causesCheck(source: ExplanationSource, path: Path, { model, clock, tolerance }: Setting): Check {
  const outcome = String(source.outcome);
  if (!model.outcomes.some(({ name }) => name === "*"))
    definedName(outcome, "outcome", model.outcomes, [...path, "outcome"]);
  const entities = source.entity === undefined ? undefined : [String(source.entity)];
  const wanted = source.causes.map((cause, index) => ({
    entity: cause.entity?.toString(),
    type: cause.type?.toString(),
    features: cause.feature === undefined ? [] : [String(cause.feature)],
    atMs: cause.at === undefined ? undefined : clock.read(cause.at, [...path, "causes", index, "at"]),
    score: cause.score,
  }));
  const show = ({ entity, type, features, atMs, score }: (typeof wanted)[number]): string =>
    [
      type ?? "an event",
      entity && `of ${entity}`,
      features.length > 0 && `with ${features.join(", ")}`,
      atMs !== undefined && `at ${clock.show(atMs)}`,
      score !== undefined && `scoring ${showAmount(score)}`,
    ]
      .filter(Boolean)
      .join(" ");
  return {
    path,
    subject: `causes of ${outcome}${entities ? ` for ${entities[0]}` : ""}`,
    expected: wanted.map(show),
    observe({ engine, nowMs }) {
      const context = source.context as Record<string, Value> | undefined;
      const answer = engine.why({ outcome, at: nowMs, entities, context, k: wanted.length || SAMPLE });
      const causes = answer.causes.map((cause) => ({ ...cause, atMs: Date.parse(cause.time) }));
      const fits = (cause: (typeof causes)[number], rank: number): boolean => {
        const {
          entity = cause.entity,
          type = cause.type,
          atMs = cause.atMs,
          score = cause.score,
          features,
        } = wanted[rank];
        const isSameEvent = entity === cause.entity && type === cause.type && atMs === cause.atMs;
        return (
          isSameEvent &&
          features.every((feature) => cause.features.includes(feature)) &&
          isWithin(cause.score, score, tolerance)
        );
      };
      return { holds: causes.length === wanted.length && causes.every(fits), actual: causes.map(show) };
    },
  };
}
