import type { ModelInput } from "@ebbline/engine";

/** All three questions, about the services of a web shop. It holds no links: they are learned from the history. */
export const DEMO_MODEL: ModelInput = {
  input: { attrs: ["team", "dependsOn"], show: ["title"] },
  scores: {
    errors: { halfLife: "10m", where: 'type == "errors"', groupBy: "team" },
    usual: { halfLife: "6h", where: 'type == "errors"', groupBy: "team" },
  },
  flags: {
    degraded: { all: [{ score: "errors", atLeast: 200, clearBelow: 150 }, { not: { is: "snoozed" } }] },
    fragile: { within: "3d", where: 'type == "incident"', count: 3 },
  },
  desires: {
    checkUp: {
      rise: { window: "2d" },
      bumps: [{ where: 'type == "incident"', weight: 0.3 }],
      threshold: [0.55, 0.85],
      every: "10m",
      resetOn: 'type == "review"',
      while: { not: { is: "snoozed" } },
    },
  },
  outcomes: {
    incident: {
      causes: {
        deploy: { kernel: "lognormal", peak: "20m", spread: 1, within: "6h" },
        config: { kernel: "exponential", halfLife: "15m", within: "6h" },
        migration: { kernel: "lognormal", peak: "1h", spread: 1, within: "6h" },
      },
      scope: { related: "dependsOn" },
    },
  },
};
