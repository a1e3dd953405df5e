import type { PlannedSegment, WhyPlan } from "@ebbline/client";
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { amount, count, counted } from "../format/numbers.ts";
import { Chart } from "./chart.tsx";
import { LagAxis, lagScale } from "./lag-axis.tsx";
import { AXIS_WIDTH, ValueAxis } from "./value-axis.tsx";

const FLOOR = 110;
const LEAST_SIZE = 4;

interface PlanChartProps {
  plan: WhyPlan;
  segments: PlannedSegment[];
  outcomeMs: number;
}

/** Each segment at its place in time, as high as the most that an event in it could score. */
export function PlanChart({ plan, segments, outcomeMs }: PlanChartProps): JSX.Element {
  const lagOf = (time: string): number => outcomeMs - Date.parse(time);
  const longestMs = Math.max(...segments.map(({ from }) => lagOf(from)));
  const y = scaleLinear([0, Math.max(...segments.map(({ bound }) => bound)) || 1], [FLOOR, 8]).nice(2);
  return (
    <figure>
      <Chart label={`${plan.scanned} segments scanned and ${plan.pruned} pruned`} height={FLOOR + 24}>
        {(width) => {
          const x = lagScale(longestMs, width - 12, AXIS_WIDTH + LEAST_SIZE);
          return (
            <>
              <ValueAxis y={y} right={width} ticks={2} />
              {segments
                .toSorted((a, b) => b.bound - a.bound)
                .map(({ from, to, bound, events, scanned }, at) => {
                  const height = Math.max(LEAST_SIZE, FLOOR - y(bound));
                  return (
                    <rect
                      key={at}
                      class={scanned ? "segment scanned" : "segment"}
                      x={x(lagOf(from)) - LEAST_SIZE / 2}
                      width={x(lagOf(to)) - x(lagOf(from)) + LEAST_SIZE}
                      y={FLOOR - height}
                      height={height}
                      rx={1}
                    >
                      <title>{`${counted(events, "event")}, bound ${amount(bound)}: ${scanned ? "scanned" : "pruned"}`}</title>
                    </rect>
                  );
                })}
              <LagAxis x={x} y={FLOOR} suffix="before" />
            </>
          );
        }}
      </Chart>
      <figcaption class="legend quiet">
        <span class="key scanned">scanned</span>
        <span class="key">pruned</span>
        <span>
          Height is the most that an event in the segment could score.
          {segments.length < plan.segments && ` ${count(segments.length)} are drawn.`}
        </span>
      </figcaption>
    </figure>
  );
}
