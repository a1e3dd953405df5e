import type { Failure, TestResult } from "./run-tests.ts";

const MOST_LINES = 20;
const LABEL_WIDTH = "expected  ".length;

/** One line for each test, expected above actual for each failure, and a count. */
export function reportLines(results: TestResult[]): string[] {
  const failed = results.filter(({ failures }) => failures.length > 0).length;
  return [
    ...results.flatMap(({ name, failures }) => [
      `${failures.length > 0 ? "FAIL" : "ok  "}  ${name}`,
      ...failures.flatMap(failureLines),
    ]),
    "",
    `${results.length - failed} passed, ${failed} failed`,
  ];
}

function failureLines({ place, subject, at, expected, actual }: Failure): string[] {
  return [`      ${place}: ${subject}, at ${at}`, ...labelled("expected", expected), ...labelled("actual", actual)];
}

function labelled(label: string, lines: string[]): string[] {
  const shown = lines.length === 0 ? ["none"] : lines.slice(0, MOST_LINES);
  if (lines.length > MOST_LINES) shown.push(`and ${lines.length - MOST_LINES} more`);
  return shown.map((line, index) => `        ${(index === 0 ? label : "").padEnd(LABEL_WIDTH)}${line}`);
}
