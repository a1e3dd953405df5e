import { existsSync } from "node:fs";
import { join } from "node:path";
import type { LearnedLink } from "@ebbline/engine";
import { runLearn } from "./learn-command.ts";

/** What the simulation behind the data is known to do. */
export const KNOWN_LINKS = ["error1>comp1", "error2>comp2", "error3>comp2", "error4>comp3", "error5>comp4"];

/** The significant links into failures, if the folder has the machines' files. */
export function learnMachines(folder: string): { known: LearnedLink[]; others: LearnedLink[] } | undefined {
  const files = ["errors.csv", "failures.csv"].map((file) => join(folder, "machines", file));
  if (!files.every((file) => existsSync(file))) return undefined;
  const intoFailures = runLearn(files, "machines.yaml", 2).edges.filter(({ outcome }) => outcome.startsWith("comp"));
  const isKnown = ({ feature, outcome }: LearnedLink): boolean => KNOWN_LINKS.includes(`${feature}>${outcome}`);
  return { known: intoFailures.filter(isKnown), others: intoFailures.filter((link) => !isKnown(link)) };
}
