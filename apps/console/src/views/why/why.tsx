import type { Outline } from "@ebbline/client";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { count } from "../../format/numbers.ts";
import { Answered } from "../../live/states.tsx";
import { useLive } from "../../live/use-live.ts";
import { listLength, More } from "../../navigation/list-length.tsx";
import { adjust, href, route } from "../../navigation/route.ts";
import { Card, Empty } from "../../parts/card.tsx";
import { Menu } from "../../parts/choice.tsx";
import { isAskedBy, OutcomeList, paramsOf } from "../../parts/outcome-list.tsx";
import { PageTitle } from "../../parts/page-title.tsx";
import { AskForm } from "./ask-form.tsx";
import { LiveExplanation } from "./live-explanation.tsx";

export function WhyView({ outline }: { outline: Outline }): JSX.Element {
  return (
    <>
      <PageTitle title="Why" about="The earlier events most likely behind an outcome." />
      {outline.outcomes.length > 0 ? <Inquiry outline={outline} /> : <NoOutcomes />}
    </>
  );
}

export function NoOutcomes(): JSX.Element {
  return (
    <Card title="This model explains nothing yet">
      <p>
        Add <code>outcomes</code> to <a href={href("model")}>the model</a>, to say which events can cause which:
      </p>
      <pre>
        {"outcomes:\n  incident:\n    causes:\n      deploy: { kernel: lognormal, peak: 10m, spread: 1.2, within: 6h }"}
      </pre>
    </Card>
  );
}

function Inquiry({ outline }: { outline: Outline }): JSX.Element {
  const { params } = route.value;
  const { outcome, entity, at, only } = params;
  const k = listLength("outcomes", 8);
  const list = useLive((client, signal) => client.outcomes({ outcome: only, k, signal }), [only, k], 2000);
  const types = useLive((client, signal) => client.outcomeTypes({ signal }), [], 10_000).answer?.types ?? [];
  const listed = list.answer?.outcomes ?? [];
  const isAsked = outcome !== undefined && at !== undefined && !Number.isNaN(Date.parse(at));
  // The newest goes into the URL, so that the page stays with it when a newer one comes.
  useEffect(() => {
    if (!isAsked && listed.length > 0) adjust(paramsOf(listed[0]));
  }, [isAsked, listed]);
  const options = [
    { value: "", text: "All types" },
    ...types.map((each) => ({ value: each.type, text: `${each.type} (${count(each.count)})` })),
  ];
  const names = new Set([...types.map(({ type }) => type), ...outline.outcomes.map(({ name }) => name)]);
  names.delete("*");
  return (
    <div class="inquiry">
      <div class="stack">
        <Card
          title="Outcomes"
          controls={
            types.length > 1 && (
              <Menu label="Type" options={options} value={only ?? ""} onChange={(type) => adjust({ only: type })} />
            )
          }
        >
          <Answered live={list}>
            {({ outcomes, next }) => (
              <>
                {outcomes.length > 0 ? (
                  <OutcomeList outcomes={outcomes} params={params} />
                ) : (
                  <Empty>None so far.</Empty>
                )}
                {next && <More param="outcomes" shown={k} />}
              </>
            )}
          </Answered>
        </Card>
        {names.size > 0 && <AskForm types={[...names]} />}
      </div>
      {isAsked ? (
        <LiveExplanation
          key={href("why", { outcome, entity, at })}
          question={{ type: outcome, entity, time: at, fields: listed.find((each) => isAskedBy(each, params))?.fields }}
        />
      ) : (
        list.answer && (
          <section class="card">
            <Empty>When an outcome happens, its likely causes show here.</Empty>
          </section>
        )
      )}
    </div>
  );
}
