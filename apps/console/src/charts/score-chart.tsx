import type { Curve as CurveAnswer, EntityState } from "@ebbline/client";
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { amount } from "../format/numbers.ts";
import { dateAndTime, halfLifeMs } from "../format/times.ts";
import { IsLive } from "../parts/values.tsx";
import { Chart, Curve, Marker, type Pixel, TimeAxis } from "./chart.tsx";
import { type Sample, ScoreCourse } from "./score-course.ts";
import { AXIS_WIDTH, ValueAxis } from "./value-axis.tsx";

const TOP = 24;
const FLOOR = 210;
const LINE_HEIGHT = 15;
/** More events than this are a texture, which the line shows already. */
const MOST_DOTS = 120;
const PAST_THE_LAST_MARK = 1.15;
const LAST_DATE_MS = 8.64e15;

interface ScoreChartProps {
  name: string;
  curve: CurveAnswer;
  flags: EntityState["flags"];
}

interface NamedLevel {
  level: number;
  text: string;
  isLower?: boolean;
}

/** A score's past with its events, its flags' thresholds, and its forecast down to when they clear. */
export function ScoreChart({ name, curve, flags }: ScoreChartProps): JSX.Element {
  const [pointerX, setPointerX] = useState<number>();
  const isLive = useContext(IsLive);
  const { ratePerMs, points, now, thresholds } = curve;
  const [value, atMs] = [now.score, Date.parse(now.time)];
  const steps = points.map(({ time, ...point }) => ({ ...point, timeMs: Date.parse(time) }));
  const course = new ScoreCourse([...steps, { timeMs: atMs, score: value }], ratePerMs);
  const fromMs = Math.min(steps[0]?.timeMs ?? atMs, atMs);
  const levels = thresholds.flatMap(levelsOf);
  const clearings = clearingsOf(curve, flags);
  const aheadMs = Math.max(
    (atMs - fromMs) / 5,
    halfLifeMs(ratePerMs) / 2,
    ...clearings.map(({ timeMs }) => (timeMs - atMs) * PAST_THE_LAST_MARK),
    ...thresholds.map(({ until }) => (until ? (Date.parse(until) - atMs) * PAST_THE_LAST_MARK : 0)),
  );
  const toMs = Math.min(LAST_DATE_MS, atMs + Math.max(1000, aheadMs));
  return (
    <figure>
      <Chart label={`${name} over time. It is ${amount(value)}.`} height={FLOOR + 24} onPoint={setPointerX}>
        {(width) => {
          const x = scaleLinear([fromMs, toMs], [AXIS_WIDTH, width]);
          const everyMs = Math.max(1, (3 * (toMs - fromMs)) / width);
          const history = course.samples(fromMs, atMs, everyMs);
          const heights = [0, ...history.map(([, height]) => height), ...levels.map(({ level }) => level)];
          const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
          const y = scaleLinear([lowest, highest > lowest ? highest : 1], [FLOOR, TOP]).nice(4);
          const pixelsOf = (samples: Sample[]): Pixel[] => samples.map(([timeMs, height]) => [x(timeMs), y(height)]);
          const dots = steps.filter(({ events }) => events > 0);
          const pointedMs = pointerX === undefined || pointerX < AXIS_WIDTH ? undefined : x.invert(pointerX);
          return (
            <>
              <ValueAxis y={y} right={width} />
              <Curve pixels={pixelsOf(history)} floor={y(0)} />
              <Curve pixels={pixelsOf(course.samples(atMs, toMs, everyMs))} floor={y(0)} kind="forecast" />
              {dots.length <= Math.min(MOST_DOTS, width / 6) &&
                dots.map((dot, at) => <circle key={at} class="event" cx={x(dot.timeMs)} cy={y(dot.score)} r={2.5} />)}
              {levels.map(({ level, isLower }, at) => (
                <line
                  key={at}
                  class={isLower ? "level lower" : "level"}
                  x1={AXIS_WIDTH}
                  x2={width}
                  y1={y(level)}
                  y2={y(level)}
                />
              ))}
              {pointedMs === undefined ? (
                <Marker x={x(atMs)} top={TOP} bottom={FLOOR} text={isLive ? "now" : "end"} />
              ) : (
                <Marker
                  x={x(pointedMs)}
                  top={TOP}
                  bottom={FLOOR}
                  text={`${amount(course.at(pointedMs))} · ${dateAndTime(pointedMs)}`}
                  kind="pointer"
                  anchor={x(pointedMs) > width / 2 ? "end" : "start"}
                />
              )}
              {clearings.map(({ flag, timeMs }, at) => (
                <Marker
                  key={flag}
                  x={x(timeMs)}
                  top={TOP + (at + 1.5) * LINE_HEIGHT}
                  bottom={FLOOR}
                  text={`${flag} clears`}
                  kind="alarm"
                  anchor={x(timeMs) > width - 110 ? "end" : "start"}
                />
              ))}
              <circle class="present" cx={x(pointedMs ?? atMs)} cy={y(course.at(pointedMs ?? atMs))} r={4} />
              <TimeAxis x={x} fromMs={fromMs} toMs={toMs} y={FLOOR} />
            </>
          );
        }}
      </Chart>
      <Legend levels={levels} />
    </figure>
  );
}

/** When each raised flag that reads this score will clear. Another of its conditions may hold it up past the crossing. */
function clearingsOf(
  { thresholds, now }: CurveAnswer,
  flags: EntityState["flags"],
): { flag: string; timeMs: number }[] {
  return [...new Set(thresholds.map(({ flag }) => flag))]
    .map((flag) => ({ flag, timeMs: Date.parse(flags[flag]?.until ?? "") }))
    .filter(({ timeMs }) => timeMs >= Date.parse(now.time));
}

function levelsOf({ flag, atLeast, clearBelow }: CurveAnswer["thresholds"][number]): NamedLevel[] {
  const upper = { level: atLeast, text: `threshold of ${flag}: ${atLeast}` };
  if (clearBelow === undefined) return [upper];
  return [upper, { level: clearBelow, text: `clears below ${clearBelow}`, isLower: true }];
}

function Legend({ levels }: { levels: NamedLevel[] }): JSX.Element {
  return (
    <figcaption class="legend quiet">
      <span class="key forecast">if nothing more happens</span>
      {levels.map(({ text, isLower }, at) => (
        <span key={at} class={isLower ? "key threshold lower" : "key threshold"}>
          {text}
        </span>
      ))}
    </figcaption>
  );
}
