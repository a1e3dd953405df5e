export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const T0 = Date.parse("2027-01-01T00:00:00Z");

export const healthModel = {
  scores: { short: { window: "30d", weight: "1 + hours / 3" }, long: { window: "365d", weight: "1 + hours / 3" } },
  flags: {
    short: { any: [{ within: "30d" }, { score: "short", atLeast: 1 }] },
    long: {
      any: [
        { within: "365d", where: "hours >= 3" },
        { score: "long", atLeast: 2 },
      ],
    },
  },
};

/** One score `s`, and a flag `f` on it. */
export const levelModel = (halfLife, flag) => ({ scores: { s: { halfLife } }, flags: { f: { score: "s", ...flag } } });

/** Transitions as `[kind, name, milliseconds after T0]`. */
export const brief = (transitions) => transitions.map(({ kind, name, time }) => [kind, name, Date.parse(time) - T0]);
