import type { JSX } from "preact";
import { ScoreChart } from "../charts/score-chart.tsx";
import { count, counted } from "../format/numbers.ts";
import { chosen, href, route } from "../navigation/route.ts";
import { Card } from "../parts/card.tsx";
import { Contributors } from "../parts/contributors.tsx";
import { DesireCard } from "../parts/desire-card.tsx";
import { FlagStates } from "../parts/flag-states.tsx";
import { PageTitle } from "../parts/page-title.tsx";
import { Raised } from "../parts/raised.tsx";
import { Ranking } from "../parts/ranking.tsx";
import { fading, ScoreCard, ScoreTabs } from "../parts/score-card.tsx";
import { EntityLink, Fields } from "../parts/values.tsx";
import type { EntityPage, RunReport } from "./report-data.ts";

export function RunSummary({ report }: { report: RunReport }): JSX.Element {
  const { scores, rankings, flags, firings, pages } = report;
  return (
    <>
      <div class="board">
        {rankings.map(({ score, group, over, top }) => (
          <Card
            key={score}
            title={`Highest by ${over === undefined ? score : `the trend of ${score} over ${over}`}${group === undefined ? "" : ` in ${group}`}`}
            about={`Left alone, it ${fading(chosen(scores, score))}.`}
          >
            <Ranking top={top} />
          </Card>
        ))}
        {flags.map(({ name, count: raised, raises, entities }) => (
          <Card
            key={name}
            title={`Flagged ${name}`}
            about={`Raised for ${count(raised)} at the end, and ${counted(raises, "time")} in all.`}
          >
            <Raised entities={entities} />
          </Card>
        ))}
        {firings.map(({ name, count: fired }) => (
          <Card key={name} title={name}>
            <p class="lead">Fired {counted(fired, "time")}</p>
          </Card>
        ))}
      </div>
      {pages.length > 0 && (
        <Card title="A closer look" about="Each of these has a page in this file.">
          <ul class="matches">
            {pages.map(({ state: { entity } }) => (
              <li key={entity}>
                <EntityLink id={entity} />
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

export function EntityReport({ page, report }: { page: EntityPage; report: RunReport }): JSX.Element {
  const { state, histories } = page;
  const { scores, desires } = report;
  const score = chosen(scores, route.value.params.score);
  const history = histories[scores.indexOf(score)];
  return (
    <>
      <PageTitle title={state.entity} about={<Fields of={state.attrs} most={24} />}>
        <a href={href("")}>Back to the summary</a>
      </PageTitle>
      <FlagStates flags={state.flags} />
      {history && (
        <ScoreCard
          score={score}
          value={state.scores[score.name]}
          controls={<ScoreTabs scores={scores} shown={score} />}
        >
          <ScoreChart name={score.name} curve={history.curve} flags={state.flags} />
          <h3>What makes it up</h3>
          <Contributors events={history.events} />
        </ScoreCard>
      )}
      {desires.map((desire) => (
        <DesireCard key={desire.name} desire={desire} state={state.desires[desire.name]} />
      ))}
    </>
  );
}
