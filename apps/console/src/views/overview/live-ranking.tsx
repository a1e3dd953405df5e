import type { Outline, ScoreOutline } from "@ebbline/client";
import type { JSX } from "preact";
import { Answered } from "../../live/states.tsx";
import { useLive } from "../../live/use-live.ts";
import { listLength, More } from "../../navigation/list-length.tsx";
import { adjust, chosen, route } from "../../navigation/route.ts";
import { Card } from "../../parts/card.tsx";
import { Menu } from "../../parts/choice.tsx";
import { Ranking } from "../../parts/ranking.tsx";
import { fading, ScoreTabs } from "../../parts/score-card.tsx";

const MOST_GROUPS = 500;
/** Without a floor, every entity with a single recent event would tie for the steepest trend. */
const TREND_FLOOR_SHARE = 0.01;

export function LiveRanking({ scores }: Pick<Outline, "scores">): JSX.Element {
  const { params } = route.value;
  const current = chosen(scores, params.score);
  const score = current.name;
  const slower = scores.filter(({ ratePerMs }) => ratePerMs < current.ratePerMs);
  const over = slower.find(({ name }) => name === params.over)?.name;
  const group = current.groupBy === undefined ? undefined : params.group;
  const k = listLength("top", 12);
  const live = useLive(
    async (client, signal) => {
      const leader = over === undefined ? undefined : (await client.top({ score, group, k: 1, signal })).top[0];
      return client.top({ score, group, over, min: leader && leader.score * TREND_FLOOR_SHARE, k, signal });
    },
    [score, group, over, k],
  );
  const orders = [
    { value: "", text: "By score" },
    ...slower.map(({ name }) => ({ value: name, text: `By trend over ${name}` })),
  ];
  return (
    <Card
      title="How hot"
      about={
        over === undefined ? (
          <>
            <b>{score}</b> {fading(current)}.
          </>
        ) : (
          <>
            The pace of <b>{score}</b>, as a multiple of the pace of <b>{over}</b>.
          </>
        )
      }
      controls={<ScoreTabs scores={scores} shown={current} />}
    >
      {(slower.length > 0 || current.groupBy !== undefined) && (
        <div class="controls">
          {slower.length > 0 && (
            <Menu label="Order" options={orders} value={over ?? ""} onChange={(name) => adjust({ over: name })} />
          )}
          {current.groupBy !== undefined && <Groups score={current} group={group} />}
        </div>
      )}
      <Answered live={live}>
        {({ top, next }) => (
          <>
            <Ranking top={top} />
            {next && <More param="top" shown={k} />}
          </>
        )}
      </Answered>
    </Card>
  );
}

function Groups({ score: { name, groupBy }, group = "" }: { score: ScoreOutline; group?: string }): JSX.Element {
  const { answer } = useLive((client, signal) => client.groups({ score: name, k: MOST_GROUPS, signal }), [name], 3000);
  const onChange = (value: string): void => adjust({ group: value });
  if (answer?.next) {
    return (
      <input
        aria-label="Group"
        placeholder={`Any ${groupBy}`}
        defaultValue={group}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    );
  }
  const names = new Set(["", ...(answer?.groups.map((each) => each.group) ?? []), group]);
  const options = [...names].map((value) => ({ value, text: value || `Any ${groupBy}` }));
  return <Menu label="Group" options={options} value={group} onChange={onChange} />;
}
