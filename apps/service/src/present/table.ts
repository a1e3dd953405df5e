import stringWidth from "fast-string-width";
import { safeText } from "./terminal.ts";

/** A heading that ends in ">" is of a column of numbers, which is set to the right. */
export function table(headings: string[], rows: string[][]): string {
  const lines = [headings.map((heading) => heading.replace(/>$/, "")), ...rows].map((row) => row.map(safeText));
  const widths = headings.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, stringWidth(line[column])), 0),
  );
  const padded = (cell: string, column: number): string => {
    const gap = " ".repeat(widths[column] - stringWidth(cell));
    return headings[column].endsWith(">") ? gap + cell : cell + gap;
  };
  return lines.map((line) => `  ${line.map(padded).join("  ")}`.trimEnd()).join("\n");
}
