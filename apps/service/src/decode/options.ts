import type { DateOrder, DecimalMark, Settled } from "@ebbline/engine/shard";

/** What a person can say about their files, beyond the model. */
export interface FileOptions {
  /** A WHATWG label such as `windows-1252`. Unset: UTF-8. */
  encoding?: string;
  /** Unset: whichever of comma, semicolon, tab and pipe gives the model's columns. */
  delimiter?: string;
  /** False if the first row is data. Columns are then `column1`, `column2` and so on. */
  header?: boolean;
  decimalMark?: DecimalMark;
  /** Overrides the model's. */
  dateOrder?: DateOrder;
  skipBadRows?: boolean;
  /** The size of the pieces that are decoded apart. No result depends on it. */
  pieceBytes?: number;
}

/** The choices that options make for every column. */
export function settledBy({ decimalMark, dateOrder }: FileOptions): Settled {
  return { ...(decimalMark && { decimalMark }), ...(dateOrder && { dateOrder }) };
}

/** A tab or one ASCII mark, other than a quote. */
export function isDelimiter(text: string): boolean {
  return /^[^\w"\r\n\x7f-\uffff]$/.test(text) && text !== "\0";
}
