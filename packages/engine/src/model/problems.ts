import { InputError } from "../errors.ts";

/** The keys and list positions that lead to a value in a document. */
export type Path = (string | number)[];

export interface Problem {
  path: Path;
  /** What is wrong there, and what to do. */
  message: string;
}

/** `flags.long.any[1].score`, with awkward names quoted. */
function formatPath(path: Path): string {
  const steps = path.map((step) =>
    typeof step === "string" && /^[\w$*-]+$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
  );
  return steps.join("").replace(/^\./, "");
}

export function formatProblem({ path, message }: Problem): string {
  return path.length === 0 ? message : `${formatPath(path)}: ${message}`;
}

/** A model, or another document, that cannot be used. A reader of files turns each problem's path into a line. */
export class ModelError extends InputError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super("bad_model", problems.map(formatProblem).join("\n"), { problems });
    this.problems = problems;
  }
}

export function refuse(path: Path, message: string): never {
  throw new ModelError([{ path, message }]);
}
