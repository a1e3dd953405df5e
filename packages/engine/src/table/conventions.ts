import { foldName } from "./names.ts";

/** The ways of writing that one cell may not reveal. `digits` is whether 20260304 is a date or an epoch time. */
interface Choices {
  dateOrder: "dmy" | "mdy" | "ymd";
  decimalMark: "." | ",";
  digits: "date" | "epoch";
  /** Given for a workbook, where a time that is a plain number may be a date that lost its format. */
  origin: "workbook";
  timeUnit: "s" | "ms" | "us" | "ns";
}

export type DateOrder = Choices["dateOrder"];
export type DecimalMark = Choices["decimalMark"];
export type TimeUnit = Choices["timeUnit"];

/** Choices by `aspect:column`, or by `aspect` alone for every column. Plain JSON. */
export type Settled = Record<string, string>;

/** What a column's cells say: a choice that one of them proves, or that some are ambiguous, or nothing. */
export type Evidence<Choice> = { proof: Choice } | { guess: Choice | null } | undefined;

/** A cell that was needed and that has two readings. Skipping it as a bad row would hide the cause. */
export interface Question {
  row: number;
  field: string;
  value: string;
  problem: string;
}

/**
 * How a table's columns write dates and numbers. The first cell that can be read only one way settles its column.
 * A table may be one piece of a file, so this also records what it had to leave open, for other pieces to settle.
 */
export class Conventions {
  readonly settled: Settled;
  /** Columns with ambiguous cells and no proof, and the reading that was used for now, if any. */
  readonly open: Record<string, string | null> = {};
  /** Whether `1.234` has a decimal point when nothing says otherwise. Not so in a file with semicolons. */
  readonly assumesPoint: boolean;
  question: Question | undefined = undefined;

  constructor(settled: Settled = {}, assumesPoint = true) {
    this.settled = { ...settled };
    this.assumesPoint = assumesPoint;
  }

  /** The choice that was made for every column, if any. */
  given<Aspect extends keyof Choices>(aspect: Aspect): Choices[Aspect] | undefined {
    return this.settled[aspect] as Choices[Aspect] | undefined;
  }

  /** The column's choice, or undefined if it is open. `examine` runs only if the choice is not known yet. */
  settle<Aspect extends keyof Choices>(
    aspect: Aspect,
    column: string,
    examine: () => Evidence<Choices[Aspect]>,
  ): Choices[Aspect] | undefined {
    const key = `${aspect}:${foldName(column)}`;
    const known = this.given(aspect) ?? (this.settled[key] as Choices[Aspect] | undefined);
    if (known !== undefined) return known;
    const evidence = examine();
    if (evidence === undefined) return undefined;
    if ("guess" in evidence) {
      this.open[key] = evidence.guess;
      return evidence.guess ?? undefined;
    }
    this.settled[key] = evidence.proof;
    return evidence.proof;
  }

  /** Notes the earliest question, and returns its problem. */
  ask(question: Question): string {
    if (this.question === undefined || question.row < this.question.row) this.question = question;
    return question.problem;
  }
}
