import type { FittedLink, FittedOutcome, Learned } from "@ebbline/engine/shard";
import { table } from "./table.ts";
import { safeText } from "./terminal.ts";
import { count, counted, roughDuration } from "./values.ts";

const RUNNERS_UP = 3;
const HEADINGS = ["feature", "strength>", "95% interval", "exposures>", "typical lag>", "verdict"];

/** Each outcome's significant links and a few runners-up, or with `all` every link; then the notes. */
export function learnedText({ outcomes, notes }: Learned, all: boolean): string {
  return [...outcomes.map((fitted) => outcomeText(fitted, all)), notes.map(safeText).join("\n")].join("\n\n");
}

function outcomeText({ outcome, links, backgroundPerMs }: FittedOutcome, all: boolean): string {
  const significant = links.filter((link) => link.significant).length;
  const shown = all ? links : links.slice(0, significant + RUNNERS_UP);
  const background = backgroundPerMs ? `; with no cause it comes every ${roughDuration(1 / backgroundPerMs)}` : "";
  const lines = [
    `${safeText(outcome)}: ${counted(significant, "significant link")} of ${count(links.length)}${background}`,
    table(HEADINGS, shown.map(rowOf)),
  ];
  if (shown.length < links.length) lines.push(`  and ${count(links.length - shown.length)} weaker; --all lists them`);
  return lines.join("\n");
}

function rowOf(link: FittedLink): string[] {
  const { feature, strength, interval, exposures, lagMs, significant } = link;
  // The last digits of a tiny strength mean something only if the link is real.
  const shown = significant ? fraction(strength) : strength.toFixed(2);
  const lag = lagMs === undefined ? "-" : roughDuration(lagMs);
  return [feature, shown, interval.map(fraction).join(" to "), count(exposures), lag, verdictOf(link)];
}

function verdictOf({ significant, via, confoundedWith, onlyWith }: FittedLink): string {
  if (!significant) return "not enough evidence";
  if (via !== undefined) return `significant, by way of ${via}`;
  if (confoundedWith) return `significant, but cannot be told from ${confoundedWith.join(", ")}`;
  return onlyWith === undefined ? "significant" : `significant, together with ${onlyWith}`;
}

function fraction(value: number): string {
  return value > 0 && value < 0.005 ? value.toPrecision(1) : value.toFixed(2);
}
