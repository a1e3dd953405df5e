import type { ScoreOutline } from "@ebbline/client";
import type { ComponentChildren, JSX } from "preact";
import { amount } from "../format/numbers.ts";
import { halfLifeMs, span } from "../format/times.ts";
import { adjust } from "../navigation/route.ts";
import { Card } from "./card.tsx";
import { byName, Choice } from "./choice.tsx";

interface ScoreCardProps {
  score: ScoreOutline;
  value: number;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function fading({ ratePerMs }: ScoreOutline): string {
  return `halves in ${span(halfLifeMs(ratePerMs))}`;
}

export function ScoreCard({ score, value, controls, children }: ScoreCardProps): JSX.Element {
  return (
    <Card
      title={
        <>
          {score.name} <span class="reading">{amount(value)}</span>
        </>
      }
      about={`Left alone, it ${fading(score)}.`}
      controls={controls}
    >
      {children}
    </Card>
  );
}

export function ScoreTabs({ scores, shown }: { scores: ScoreOutline[]; shown: ScoreOutline }): JSX.Element {
  return <Choice label="Score" options={byName(scores)} value={shown.name} onChange={(score) => adjust({ score })} />;
}
