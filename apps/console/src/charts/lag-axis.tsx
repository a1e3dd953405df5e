import { createKernel, type KernelDefinition } from "@ebbline/core";
import { type ScalePower, scaleSqrt } from "d3-scale";
import type { JSX } from "preact";
import { DAY_MS, HOUR_MS, MINUTE_MS, shortSpan } from "../format/times.ts";
import { evenly, type Pixel, type Scale } from "./chart.tsx";

type LagScale = ScalePower<number, number>;

const ROUND_LAGS_MS = [
  ...[10, 100, 1000, 5000, 15_000],
  ...[1, 5, 15, 30].map((minutes) => minutes * MINUTE_MS),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR_MS),
  ...[1, 2, 4, 7, 14, 30, 90, 180, 365].map((days) => days * DAY_MS),
];
const TICK_ROOM = 44;

/** By square root: most causes lie in the first few percent of the window, and would be a smudge on an even scale. */
export function lagScale(longestMs: number, xOfZero: number, xOfLongest: number): LagScale {
  return scaleSqrt([0, Math.max(1, longestMs)], [xOfZero, xOfLongest]).clamp(true);
}

export function kernelPixels(definition: KernelDefinition, x: LagScale, y: Scale): Pixel[] {
  const kernel = createKernel(definition);
  const [from, to] = [x(0), x(kernel.withinMs)];
  const places = evenly(from, to, Math.max(1, Math.round(Math.abs(to - from))));
  const lagsMs = places.map((place) => Math.min(kernel.withinMs, x.invert(place)));
  return [...places.map((place, at): Pixel => [place, y(kernel.at(lagsMs[at]))]), [to, y(0)]];
}

export function LagAxis({ x, y, suffix }: { x: LagScale; y: number; suffix: string }): JSX.Element {
  const longestMs = x.domain()[1];
  const ticksMs = [0];
  for (const lagMs of ROUND_LAGS_MS) {
    const hasRoom = Math.abs(x(lagMs) - x(ticksMs[ticksMs.length - 1])) >= TICK_ROOM;
    if (hasRoom && Math.abs(x(longestMs) - x(lagMs)) >= 2 * TICK_ROOM) ticksMs.push(lagMs);
  }
  return (
    <g class="axis">
      {ticksMs.map((lagMs) => (
        <text key={lagMs} x={x(lagMs)} y={y + 18} text-anchor="middle">
          {shortSpan(lagMs)}
        </text>
      ))}
      <text x={x(longestMs)} y={y + 18} text-anchor={x(longestMs) < x(0) ? "start" : "end"}>
        {shortSpan(longestMs)} {suffix}
      </text>
    </g>
  );
}
