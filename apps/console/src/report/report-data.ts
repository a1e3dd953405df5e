import type {
  Contributor,
  Curve,
  EntityState,
  FlagPage,
  LinksAnswer,
  Outline,
  TopPage,
  Value,
  WhyAnswer,
} from "@ebbline/client";

/** What a report shows. The command line writes it into the file as JSON. */
export type ReportData = ReportHeading & (RunReport | WhyReport | LearnReport);

interface ReportHeading {
  /** Names without their folders. */
  files: string[];
  /** Where the replay stopped. Null if there was no event to take a time from. */
  at: string | null;
  events: number;
  entities: number;
  /** What was left out to keep the file small. */
  notes: string[];
}

export interface RunReport extends Pick<Outline, "scores" | "desires"> {
  command: "run";
  rankings: { score: string; group?: string; over?: string; top: TopPage["top"] }[];
  flags: { name: string; count: number; raises: number; entities: FlagPage["entities"] }[];
  firings: { name: string; count: number }[];
  /** The entities that have a page of their own. */
  pages: EntityPage[];
}

export interface EntityPage {
  state: EntityState;
  /** In the order of the model's scores. */
  histories: { curve: Curve; events: Contributor[] }[];
}

export interface WhyReport {
  command: "why";
  explained: { question: Question; answer: WhyAnswer }[];
}

/** An outcome to explain. */
export interface Question {
  type: string;
  time: string;
  /** Unset: several entities, or everyone. */
  entity?: string;
  fields?: Record<string, Value>;
}

export interface LearnReport {
  command: "learn";
  learned: LinksAnswer;
}
