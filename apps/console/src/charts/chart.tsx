import { scaleTime } from "d3-scale";
import { area, line } from "d3-shape";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DAY_MS, MINUTE_MS } from "../format/times.ts";

export type Scale = (value: number) => number;
export type Pixel = [x: number, y: number];

interface ChartProps {
  /** What the picture says, for those who cannot see it. */
  label: string;
  height: number;
  /** Told where the pointer is across the chart, and when it leaves. */
  onPoint?(x: number | undefined): void;
  children(width: number): ComponentChildren;
}

/** A drawing as wide as its place, in real pixels, so that text keeps its size on a phone. */
export function Chart({ label, height, onPoint, children }: ChartProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(frame.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="chart" ref={frame}>
      <svg
        role="img"
        aria-label={label}
        width="100%"
        height={height}
        onPointerMove={(event) => onPoint?.(event.clientX - event.currentTarget.getBoundingClientRect().left)}
        onPointerLeave={() => onPoint?.(undefined)}
      >
        {width > 0 && children(width)}
      </svg>
    </div>
  );
}

/** A line with a wash under it, down to `floor`. */
export function Curve({ pixels, floor, kind = "" }: { pixels: Pixel[]; floor: number; kind?: string }): JSX.Element {
  return (
    <g class={`curve ${kind}`}>
      <path
        class="wash"
        d={
          area()
            .y0(floor)
            .y1(([, y]) => y)
            .digits(1)(pixels) ?? ""
        }
      />
      <path class="stroke" d={line().digits(1)(pixels) ?? ""} />
    </g>
  );
}

/** `steps + 1` values, evenly spaced, with both ends. */
export function evenly(from: number, to: number, steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps);
}

const TICK_FORMATS = [
  { underMs: MINUTE_MS, format: { timeStyle: "medium" } },
  { underMs: DAY_MS / 2, format: { timeStyle: "short" } },
  { underMs: DAY_MS * 0.9, format: { weekday: "short", hour: "numeric" } },
  { underMs: 27 * DAY_MS, format: { month: "short", day: "numeric" } },
  { underMs: Number.POSITIVE_INFINITY, format: { month: "short", year: "numeric" } },
] as const;
const TICK_ROOM = 120;

export function TimeAxis({ x, fromMs, toMs, y }: { x: Scale; fromMs: number; toMs: number; y: number }): JSX.Element {
  const ticks = scaleTime([fromMs, toMs], [0, 1]).ticks(Math.max(2, (x(toMs) - x(fromMs)) / TICK_ROOM));
  const stepMs = ticks.length > 1 ? +ticks[1] - +ticks[0] : toMs - fromMs;
  const { format } = TICK_FORMATS.find(({ underMs }) => stepMs < underMs) ?? TICK_FORMATS[0];
  return (
    <g class="axis">
      {ticks
        .filter((tick) => x(+tick) < x(toMs) - 20)
        .map((tick) => (
          <text key={+tick} x={x(+tick)} y={y + 18} text-anchor="middle">
            {tick.toLocaleString(undefined, format)}
          </text>
        ))}
    </g>
  );
}

interface MarkerProps {
  x: number;
  top: number;
  bottom: number;
  text: string;
  kind?: string;
  anchor?: "start" | "middle" | "end";
}

/** A named instant. */
export function Marker({ x, top, bottom, text, kind = "", anchor = "middle" }: MarkerProps): JSX.Element {
  return (
    <g class={`marker ${kind}`}>
      <line x1={x} x2={x} y1={top} y2={bottom} />
      <text x={x} y={top - 6} text-anchor={anchor}>
        {text}
      </text>
    </g>
  );
}
