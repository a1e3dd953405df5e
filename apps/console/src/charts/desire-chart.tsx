import type { DesireOutline, DesireState } from "@ebbline/client";
import { decayed } from "@ebbline/core";
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { nowMs } from "../format/now.ts";
import { fraction } from "../format/numbers.ts";
import { windowMs } from "../format/times.ts";
import { Chart, Curve, evenly, Marker, type Pixel, TimeAxis } from "./chart.tsx";
import { AXIS_WIDTH, ValueAxis } from "./value-axis.tsx";

const TOP = 22;
const FLOOR = 140;

/** A desire from now to its next firing, rising into the band from which its thresholds are drawn. */
export function DesireChart({ desire, state }: { desire: DesireOutline; state: DesireState }): JSX.Element {
  const { ratePerMs, threshold } = desire;
  const [low, high] = threshold;
  const fromMs = nowMs.value;
  const endMs = state.next ? Math.max(fromMs, Date.parse(state.next)) : fromMs + windowMs(ratePerMs);
  const toMs = fromMs + Math.max((endMs - fromMs) * 1.15, windowMs(ratePerMs) / 10);
  const valueAt = (timeMs: number): number => 1 - decayed(1 - state.value, timeMs - fromMs, ratePerMs);
  const y = scaleLinear([0, 1], [FLOOR, TOP]);
  const band = `may fire from ${fraction(low)} to ${fraction(high)}`;
  return (
    <Chart label={`${desire.name} is ${fraction(state.value)}, and ${band}`} height={FLOOR + 24}>
      {(width) => {
        const x = scaleLinear([fromMs, toMs], [AXIS_WIDTH, width]);
        const pixels = evenly(fromMs, endMs, 60).map((timeMs): Pixel => [x(timeMs), y(valueAt(timeMs))]);
        return (
          <>
            <ValueAxis y={y} right={width} ticks={2} />
            <rect
              class="band"
              x={AXIS_WIDTH}
              width={width - AXIS_WIDTH}
              y={y(high)}
              height={Math.max(1, y(low) - y(high))}
            />
            <Curve pixels={pixels} floor={FLOOR} kind="forecast" />
            <text class="level-name" x={AXIS_WIDTH + 10} y={y(high) + 14}>
              {band}
            </text>
            {state.next && <Marker x={x(endMs)} top={TOP} bottom={FLOOR} text="fires" kind="alarm" />}
            <circle class="present" cx={x(fromMs)} cy={y(state.value)} r={4} />
            <TimeAxis x={x} fromMs={fromMs} toMs={toMs} y={FLOOR} />
          </>
        );
      }}
    </Chart>
  );
}
