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
  // The likeliest is drawn last, so that it is on top.
  const pins = causes.map((cause, at) => ({ cause, rank: at + 1 })).reverse();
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
                  <text class="lane" x={0} y={floor - laneHeight + 32}>
                    {typeName(type)}
                  </text>
                  {pins
                    .filter(({ cause }) => kernelTypeOf(cause) === type)
                    .map(({ cause, rank }) => (
                      <g
                        key={cause.ref}
                        class={rank === 1 ? "pin first" : "pin"}
                        transform={`translate(${x(outcomeMs - Date.parse(cause.time))} ${y(cause.factors.kernel)})`}
                      >
                        <title>{`${cause.type} on ${cause.entity}`}</title>
                        <circle r={PIN_RADIUS} />
                        <text y={4} text-anchor="middle">
                          {rank}
                        </text>
                      </g>
                    ))}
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
