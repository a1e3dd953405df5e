import type { EntityState, ScoreOutline } from "@ebbline/client";
import type { JSX } from "preact";
import { ScoreChart } from "../../charts/score-chart.tsx";
import { nowMs } from "../../format/now.ts";
import { amount } from "../../format/numbers.ts";
import { span, windowMs } from "../../format/times.ts";
import { serviceNowMs } from "../../live/session.ts";
import { Answered } from "../../live/states.tsx";
import { useLive } from "../../live/use-live.ts";
import { listLength, More } from "../../navigation/list-length.tsx";
import { adjust, chosen, route } from "../../navigation/route.ts";
import { Menu } from "../../parts/choice.tsx";
import { Contributors } from "../../parts/contributors.tsx";
import { ScoreCard, ScoreTabs } from "../../parts/score-card.tsx";
import { Moment } from "../../parts/values.tsx";

const CURVE_POINTS = 400;
/** These two questions read history, which costs more than state. */
const HISTORY_EVERY_MS = 3000;
/** A long history is read seldom, and the page then says how old its curve is. */
const OLD_MS = 20_000;
/** How far back a curve goes, in windows: the times in which the score falls to a tenth. */
const REACHES = [
  { name: "2", windows: 2 },
  { name: "10", windows: 10 },
  { name: "all", windows: Number.POSITIVE_INFINITY },
];

export function LiveScore({ scores, state }: { scores: ScoreOutline[]; state: EntityState }): JSX.Element {
  const { params } = route.value;
  const score = chosen(scores, params.score);
  const reach = chosen(REACHES, params.reach);
  const oneWindowMs = windowMs(score.ratePerMs);
  const options = REACHES.map(({ name, windows }) => ({
    value: name,
    text: Number.isFinite(windows) ? `Last ${span(windows * oneWindowMs)}` : "All history",
  }));
  return (
    <ScoreCard
      score={score}
      value={state.scores[score.name]}
      controls={
        <>
          <ScoreTabs scores={scores} shown={score} />
          <Menu label="Reach" options={options} value={reach.name} onChange={(name) => adjust({ reach: name })} />
        </>
      }
    >
      <History key={score.name} score={score.name} state={state} backMs={reach.windows * oneWindowMs} />
    </ScoreCard>
  );
}

function History({ score, state, backMs }: { score: string; state: EntityState; backMs: number }): JSX.Element {
  const { entity, flags } = state;
  const k = listLength("events", 5);
  const curve = useLive(
    (client, signal) => {
      const fromMs = serviceNowMs() - backMs;
      return client.curve(entity, { score, from: fromMs > 0 ? new Date(fromMs) : undefined, k: CURVE_POINTS, signal });
    },
    [backMs],
    HISTORY_EVERY_MS,
  );
  const parts = useLive((client, signal) => client.contributors(entity, { score, k, signal }), [k], HISTORY_EVERY_MS);
  return (
    <>
      <Answered live={curve} waiting="Reading its history…">
        {(answer) => (
          <>
            <ScoreChart name={score} curve={answer} flags={flags} />
            {nowMs.value - Date.parse(answer.now.time) > OLD_MS && (
              <p class="footnote">
                This curve was read <Moment at={answer.now.time} />.
              </p>
            )}
          </>
        )}
      </Answered>
      <h3>What makes it up</h3>
      <Answered live={parts}>
        {({ events, unlisted, next }) => (
          <>
            <Contributors events={events} />
            {unlisted !== 0 && (
              <p class="quiet">Of the score, {amount(unlisted)} comes from events that are no longer kept.</p>
            )}
            {next && <More param="events" shown={k} />}
          </>
        )}
      </Answered>
    </>
  );
}
