import type { Cause, CauseKernel } from "@ebbline/client";
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { Chart, Curve, Marker } from "./chart.tsx";
import { typeName } from "./kernel-chart.tsx";
import { kernelPixels, LagAxis, lagScale } from "./lag-axis.tsx";

const TOP = 22;
const PIN_RADIUS = 10;

interface TimelineProps {
  causes: Cause[];
  kernels: CauseKernel[];
  outcome: string;
  outcomeMs: number;
}

/** A lane for each kernel that has a cause, with the causes on its curve. Time runs right, to the outcome. */
export function CauseTimeline({ causes, kernels, outcome, outcomeMs }: TimelineProps): JSX.Element {
  const kernelTypeOf = ({ type }: Cause): string => (kernels.some((each) => each.type === type) ? type : "*");
  const lanes = kernels.filter(({ type }) => causes.some((cause) => kernelTypeOf(cause) === type));
  const laneHeight = lanes.length > 1 ? 68 : 120;
  const bottom = TOP + lanes.length * laneHeight;
  const longestMs = Math.max(0, ...lanes.map(({ kernel }) => kernel.withinMs));
  const ranked = causes.map((cause, at) => ({ cause, rank: at + 1 }));
  return (
    <Chart label="The causes listed below, each on the curve of how well its lag fits" height={bottom + 26}>
      {(width) => {
        const x = lagScale(longestMs, width - PIN_RADIUS - 2, 0);
        return (
          <>
            <Marker x={x(0)} top={TOP} bottom={bottom} text={outcome} kind="alarm" anchor="end" />
            {lanes.map(({ type, kernel }, lane) => {
              const floor = TOP + (lane + 1) * laneHeight;
              const y = scaleLinear([0, 1], [floor, floor - laneHeight + 2 * PIN_RADIUS]);
              return (
                <g key={type}>
                  <line class="rule" x1={0} x2={x(0)} y1={floor} y2={floor} />
                  <Curve pixels={kernelPixels(kernel, x, y)} floor={floor} />
                  <text class="lane" x={6} y={floor - laneHeight + 36}>
                    {typeName(type)}
                  </text>
                  <Pins
                    pins={ranked
                      .filter(({ cause }) => kernelTypeOf(cause) === type)
                      .map(({ cause, rank }) => ({
                        rank,
                        x: x(outcomeMs - Date.parse(cause.time)),
                        y: y(cause.factors.kernel),
                      }))}
                  />
                </g>
              );
            })}
            <LagAxis x={x} y={bottom + 4} suffix="before" />
          </>
        );
      }}
    </Chart>
  );
}

interface Pin {
  rank: number;
  x: number;
  y: number;
}

/** Pins in order of rank. One that a likelier pin would cover is counted above that one. */
function Pins({ pins }: { pins: Pin[] }): JSX.Element {
  const piles: Pin[][] = [];
  for (const pin of pins) {
    const pile = piles.find(([top]) => Math.hypot(top.x - pin.x, top.y - pin.y) < 1.7 * PIN_RADIUS);
    if (pile) pile.push(pin);
    else piles.push([pin]);
  }
  return (
    <g>
      {piles.toReversed().map((pile) => {
        const [{ rank, x, y }, ...covered] = pile;
        return (
          <g key={rank} transform={`translate(${x} ${y})`}>
            <title>{pile.map((pin) => pin.rank).join(", ")}</title>
            <g class={rank === 1 ? "pin first" : "pin"}>
              <circle r={PIN_RADIUS} />
              <text y={4} text-anchor="middle">
                {rank}
              </text>
            </g>
            {covered.length > 0 && (
              <text class="lane" y={-PIN_RADIUS - 4} text-anchor="middle">
                +{covered.length}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
