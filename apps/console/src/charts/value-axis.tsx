import type { ScaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { brief } from "../format/numbers.ts";

/** The room that its figures take. */
export const AXIS_WIDTH = 40;

export function ValueAxis({
  y,
  right,
  ticks = 4,
}: {
  y: ScaleLinear<number, number>;
  right: number;
  ticks?: number;
}): JSX.Element {
  return (
    <g class="axis">
      {y.ticks(ticks).map((tick) => (
        <g key={tick}>
          <line x1={AXIS_WIDTH} x2={right} y1={y(tick)} y2={y(tick)} />
          <text x={AXIS_WIDTH - 8} y={y(tick) + 4} text-anchor="end">
            {brief(tick)}
          </text>
        </g>
      ))}
    </g>
  );
}
