import { entityAt, instantOf, type Run, startOf, TransitionId, wordsOf } from "@ebbline/engine/shard";
import { Phrase, type TextBuffer } from "./text-buffer.ts";

const DAY_MS = 86_400_000;
const QUOTE = 34;
const BACKSLASH = 92;

const id = new TransitionId();

const BEFORE_ID = new Phrase('{"id":"');
const BEFORE_ENTITY = new Phrase('","entity":"');
const END = new Phrase("}}\n");

/**
 * Writes the transitions of a run as lines of JSON, straight from its columns. Each is byte for byte what
 * `JSON.stringify` makes of `Transitions.at`, and a property test holds the two together.
 */
export class TransitionJson {
  readonly #run: Run;
  readonly #entities: DataView;
  readonly #afterEntity: Phrase[];
  readonly #scores: { before: Phrase; cell: number }[];
  readonly #out: TextBuffer;
  #day = Number.NaN;
  #beforeTimeOfDay = END;

  constructor(run: Run, out: TextBuffer) {
    const { labels, scores } = run.legend;
    this.#run = run;
    this.#entities = wordsOf(run.entityBytes);
    this.#afterEntity = labels.map(
      ({ kind, name }) => new Phrase(`","kind":"${kind}","name":${JSON.stringify(name)},"scores":{`),
    );
    // An object lists the names that are whole numbers first.
    const cells = Object.entries(Object.fromEntries(scores.map((name, cell) => [name, cell])));
    this.#scores = cells.map(([name, cell], at) => ({
      before: new Phrase(`${at === 0 ? "" : ","}${JSON.stringify(name)}:`),
      cell,
    }));
    this.#out = out;
  }

  write(index: number): void {
    const run = this.#run;
    const out = this.#out;
    const start = startOf(run.entityEnds, index);
    const end = run.entityEnds[index];
    const entity = isPlain(run.entityBytes, start, end) ? undefined : entityAt(run, index);
    const extra = run.legend.extras[index];

    if (entity === undefined) id.ascii(run.entityBytes, start, end);
    else id.text(entity);
    id.finish(run.legend.labels[run.labels[index]], run.times[index], extra);
    out.phrase(BEFORE_ID);
    for (let word = 0; word < 3; word++) out.hex(id.words[word]);

    this.#writeTime(index);
    out.phrase(BEFORE_ENTITY);
    if (entity === undefined) out.copy(this.#entities, start, end);
    else out.text(JSON.stringify(entity).slice(1, -1));
    out.phrase(this.#afterEntity[run.labels[index]]);
    this.#writeScores(index);

    const details = extra && JSON.stringify({ ...extra, repeat: undefined });
    if (details === undefined || details === "{}") out.phrase(END);
    else out.text(`},${details.slice(1)}\n`);
  }

  #writeTime(index: number): void {
    const out = this.#out;
    const timeMs = this.#run.times[index];
    const day = Math.floor(timeMs / DAY_MS);
    if (day !== this.#day) {
      this.#day = day;
      this.#beforeTimeOfDay = new Phrase(`","time":"${instantOf(timeMs).split("T")[0]}T`);
    }
    const ms = (timeMs - day * DAY_MS) | 0;
    out.phrase(this.#beforeTimeOfDay);
    out.digits((ms / 3_600_000) | 0, 2, ":");
    out.digits(((ms / 60_000) | 0) % 60, 2, ":");
    out.digits(((ms / 1000) | 0) % 60, 2, ".");
    out.digits(ms % 1000, 3, "Z");
  }

  #writeScores(index: number): void {
    for (const { before, cell } of this.#scores) {
      const score = this.#run.scores[index * this.#scores.length + cell];
      this.#out.phrase(before);
      if (Number.isFinite(score)) this.#out.number(score);
      else this.#out.text("null");
    }
  }
}

/** Whether these bytes are ASCII that JSON takes as it is. */
function isPlain(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte < 0x20 || byte >= 0x80 || byte === QUOTE || byte === BACKSLASH) return false;
  }
  return true;
}
