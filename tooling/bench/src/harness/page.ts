import { COLUMNS } from "./measure.ts";

export function tableLine(cells: string[]): string {
  return `| ${cells.join(" | ")} |`;
}

/**
 * A page with one row of a table replaced or added. The table lies between `<!-- bench:NAME -->` and `<!-- /bench -->`,
 * and holds the rows named by `ids`, in their order.
 */
export function withRow(page: string, table: string, ids: string[], cells: string[]): string {
  const opening = `<!-- bench:${table} -->\n`;
  if (!page.includes(opening)) throw new Error(`The page has no ${opening.trim()} to write the results under.`);
  const start = page.indexOf(opening) + opening.length;
  const end = page.indexOf("<!-- /bench -->", start);
  const known = [tableLine(cells), ...page.slice(start, end).split("\n")];
  const rows = ids.flatMap((id) => known.find((line) => line.startsWith(`| \`${id}\` |`)) ?? []);
  const lines = [tableLine(COLUMNS), tableLine(COLUMNS.map(() => "---")), ...rows];
  return `${page.slice(0, start)}${lines.join("\n")}\n${page.slice(end)}`;
}
