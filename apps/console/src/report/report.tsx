import type { JSX } from "preact";
import { counted } from "../format/numbers.ts";
import { exactTime } from "../format/times.ts";
import { Main } from "../navigation/main.tsx";
import { route } from "../navigation/route.ts";
import { Card, Empty, Notes } from "../parts/card.tsx";
import { Explanation } from "../parts/explanation.tsx";
import { Learned } from "../parts/learned.tsx";
import { isAskedBy, OutcomeList, paramsOf } from "../parts/outcome-list.tsx";
import { Brand, PageTitle } from "../parts/page-title.tsx";
import { HasPage, IsLive } from "../parts/values.tsx";
import type { ReportData, WhyReport } from "./report-data.ts";
import { EntityReport, RunSummary } from "./run-report.tsx";

const TITLES = {
  run: "What is hot, and what is flagged",
  why: "The events behind each outcome",
  learn: "What history shows",
};
const MOST_FILES = 3;

export function Report({ data }: { data: ReportData }): JSX.Element {
  const { files, at, events, entities, notes } = data;
  const pages = new Map(data.command === "run" ? data.pages.map((page) => [page.state.entity, page]) : []);
  const page = pages.get(route.value.params.id ?? "");
  const source = files.length > MOST_FILES ? counted(files.length, "file") : files.join(", ");
  const end = at === null ? "" : `, up to ${exactTime(Date.parse(at))}`;
  return (
    <IsLive.Provider value={false}>
      <HasPage.Provider value={(id) => pages.has(id)}>
        <header class="top">
          <Brand />
          <p class="quiet line">A report on {source}</p>
        </header>
        <Main>
          {page && data.command === "run" ? (
            <EntityReport page={page} report={data} />
          ) : (
            <>
              <PageTitle
                title={TITLES[data.command]}
                about={`${counted(events, "event")} about ${counted(entities, "entity", "entities")}${end}.`}
              />
              {data.command === "run" && <RunSummary report={data} />}
              {data.command === "why" && <Explained explained={data.explained} />}
              {data.command === "learn" && <Learned {...data.learned} />}
              <Notes notes={notes} />
            </>
          )}
        </Main>
      </HasPage.Provider>
    </IsLive.Provider>
  );
}

function Explained({ explained }: Pick<WhyReport, "explained">): JSX.Element {
  const shown = explained.find(({ question }) => isAskedBy(question, route.value.params)) ?? explained[0];
  if (!shown)
    return (
      <section class="card">
        <Empty>The files hold no outcome to explain.</Empty>
      </section>
    );
  if (explained.length === 1) return <Explanation {...shown} />;
  return (
    <div class="inquiry">
      <Card title="Outcomes">
        <OutcomeList outcomes={explained.map(({ question }) => question)} params={paramsOf(shown.question)} />
      </Card>
      <Explanation {...shown} />
    </div>
  );
}
