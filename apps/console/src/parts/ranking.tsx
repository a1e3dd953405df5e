import type { TopPage } from "@ebbline/client";
import type { JSX } from "preact";
import { amount } from "../format/numbers.ts";
import { Empty } from "./card.tsx";
import { Bar, EntityLink } from "./values.tsx";

export function Ranking({ top }: Pick<TopPage, "top">): JSX.Element {
  if (top.length === 0) return <Empty>Nothing has a score above 0 here.</Empty>;
  const most = top[0].trend ?? top[0].score;
  return (
    <ol class="rows ranking">
      {top.map(({ entity, score, trend }, at) => (
        <li key={entity}>
          <span class="quiet figure">{at + 1}</span>
          <EntityLink id={entity} />
          <Bar value={trend ?? score} most={most} />
          <span class="figure" title={`Score ${score}`}>
            {trend === undefined ? amount(score) : `${amount(trend)}×`}
          </span>
        </li>
      ))}
    </ol>
  );
}
