import type { CauseKernel } from "@ebbline/client";
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { span } from "../format/times.ts";
import { Chart, Curve } from "./chart.tsx";
import { kernelPixels, LagAxis, lagScale } from "./lag-axis.tsx";

const FLOOR = 92;

export function typeName(type: string): string {
  return type === "*" ? "any type" : type;
}

function shapeOf({ kernel }: Pick<CauseKernel, "kernel">): string {
  if (kernel.kernel === "exponential") return `at once, halving in ${span(kernel.halfLifeMs)}`;
  if (kernel.kernel === "lognormal") return `most likely after ${span(kernel.peakMs)}`;
  if (kernel.kernel === "uniform") return `any time up to ${span(kernel.withinMs)}`;
  const peak = kernel.heights.indexOf(Math.max(...kernel.heights));
  return `most likely after about ${span((kernel.edgesMs[peak] + kernel.edgesMs[peak + 1]) / 2)}`;
}

/** The lag from one type of cause to its outcome. */
export function KernelChart({ type, kernel }: CauseKernel): JSX.Element {
  const y = scaleLinear([0, 1], [FLOOR, 6]);
  return (
    <figure>
      <figcaption>
        <b>{typeName(type)}</b> <span class="quiet">{shapeOf({ kernel })}</span>
      </figcaption>
      <Chart label={`The lag of ${typeName(type)}`} height={FLOOR + 24}>
        {(width) => {
          const x = lagScale(kernel.withinMs, 6, width - 2);
          return (
            <>
              <Curve pixels={kernelPixels(kernel, x, y)} floor={FLOOR} />
              <LagAxis x={x} y={FLOOR} suffix="later" />
            </>
          );
        }}
      </Chart>
    </figure>
  );
}
