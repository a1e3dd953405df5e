import type { Outline } from "@ebbline/client";
import type { JSX } from "preact";
import { counted } from "../../format/numbers.ts";
import { Answered } from "../../live/states.tsx";
import { useLive } from "../../live/use-live.ts";
import { listLength, More } from "../../navigation/list-length.tsx";
import { adjust, chosen, href, route } from "../../navigation/route.ts";
import { Card, Empty } from "../../parts/card.tsx";
import { byName, Choice } from "../../parts/choice.tsx";
import { Feed } from "../../parts/feed.tsx";
import { OutcomeList } from "../../parts/outcome-list.tsx";
import { PageTitle } from "../../parts/page-title.tsx";
import { Raised } from "../../parts/raised.tsx";
import { Matches } from "../search.tsx";
import { LiveRanking } from "./live-ranking.tsx";

export function Overview({ outline }: { outline: Outline }): JSX.Element {
  const { entities, scores, flags, desires, outcomes } = outline;
  return (
    <>
      <PageTitle title="Overview" about={<a href={href("entities")}>{counted(entities, "entity", "entities")}</a>} />
      {entities === 0 && <FirstEvent />}
      <div class="board">
        {scores.length > 0 ? (
          <LiveRanking scores={scores} />
        ) : (
          <Card title="Entities">
            <Matches atFirst={24} />
          </Card>
        )}
        {flags.length + desires.length > 0 && (
          <div class="stack">
            {flags.length > 0 && <LiveFlags flags={flags} />}
            <LiveFeed />
          </div>
        )}
      </div>
      {outcomes.length > 0 && <LatestOutcomes />}
    </>
  );
}

function FirstEvent(): JSX.Element {
  const url = new URL("v1/events", location.href);
  return (
    <Card
      title="Waiting for the first event"
      about="Send one with the fields that your model reads, and it shows here."
    >
      <pre>{`curl ${url} -H 'content-type: application/json' -d '{"entity": "first"}'`}</pre>
    </Card>
  );
}

function LiveFlags({ flags }: Pick<Outline, "flags">): JSX.Element {
  const { name } = chosen(flags, route.value.params.flag);
  const k = listLength("raised", 5);
  const live = useLive((client, signal) => client.flag(name, { k, signal }), [name, k]);
  const onChange = (flag: string): void => adjust({ flag, raised: undefined });
  return (
    <Card
      title="When to act"
      about={
        live.answer && !live.isStale ? (
          <>
            <b>{name}</b> is raised for {counted(live.answer.count, "entity", "entities")}.
          </>
        ) : (
          "Raised flags."
        )
      }
      controls={<Choice label="Flag" options={byName(flags)} value={name} onChange={onChange} />}
    >
      <Answered live={live}>
        {({ entities, next }) => (
          <>
            <Raised entities={entities} />
            {next && <More param="raised" shown={k} />}
          </>
        )}
      </Answered>
    </Card>
  );
}

/** It reads only the end of the log. The stream would bring every transition, which can be far more than a page can show. */
function LiveFeed(): JSX.Element {
  const k = listLength("feed", 6);
  const live = useLive((client, signal) => client.transitions({ last: k, k, signal }), [k]);
  return (
    <Card title="Latest transitions">
      <Answered live={live}>
        {({ transitions }) => (
          <>
            <Feed transitions={transitions} />
            {transitions.length === k && <More param="feed" shown={k} />}
          </>
        )}
      </Answered>
    </Card>
  );
}

function LatestOutcomes(): JSX.Element {
  const live = useLive((client, signal) => client.outcomes({ k: 4, signal }), [], 2000);
  return (
    <Card title="Why" about="The latest outcomes. Open one to see the events behind it.">
      <Answered live={live}>
        {({ outcomes }) =>
          outcomes.length > 0 ? (
            <div class="across">
              <OutcomeList outcomes={outcomes} />
            </div>
          ) : (
            <Empty>No outcome has happened yet.</Empty>
          )
        }
      </Answered>
    </Card>
  );
}
