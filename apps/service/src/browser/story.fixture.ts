export const MODEL = {
  input: { attrs: ["team"], show: ["note"] },
  scores: { hot: { halfLife: "1h", groupBy: "team" }, usual: { halfLife: "7d" } },
  flags: { high: { all: [{ score: "hot", atLeast: 2 }, { not: { is: "snoozed" } }] } },
  desires: { call: { rise: { window: "24h" }, threshold: [0.55, 0.85], every: "30m" } },
  outcomes: {
    outage: {
      causes: { deploy: { kernel: "uniform", within: "6h" } },
      links: { schema: 0.3, cache: 0.25 },
    },
  },
};

export const MARKUP = `</script><!--<img src="x" onerror="document.title='run'"><b>${"wide".repeat(20)}</b>`;
export const SCRIPT_LINK = "javascript:document.title='run'";

/** Two deploys and then an outage, which leave `high` raised. */
export function story(entity: string, { note = "routine", feature = "schema", team = "core" } = {}) {
  const ago = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString();
  return [
    { entity, team, note, type: "deploy", time: ago(50), features: [feature], weight: 1 },
    { entity, team, note, type: "deploy", time: ago(20), features: ["cache"], weight: 1 },
    { entity, team, note, type: "outage", time: ago(1), weight: 3 },
  ];
}

export const storyInMarkup = () => story(MARKUP, { note: SCRIPT_LINK, feature: MARKUP, team: MARKUP });
