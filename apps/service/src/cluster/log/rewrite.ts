import type { Edit, LogRecord } from "../../storage/storage.ts";
import type { Archive } from "./archive.ts";
import { Fold } from "./fold.ts";
import type { Message } from "./message.ts";

const NOTHING = new Uint8Array(0);

type Numbered = [sequence: number, message: Message];

/** A message that ends records, and those that began the first of them. */
interface Ending {
  numbered: Numbered;
  begun: Numbered[];
  records: LogRecord[];
}

/**
 * Puts a log's records through an edit, up to a message. Heads never change, so the log folds as before. What never
 * became a record may hold the same data, so it is emptied: repeats, fenced messages, and pieces that were cut off.
 */
export async function rewrite(archive: Archive, lastMessage: number, edit: Edit): Promise<void> {
  const fold = new Fold(archive.base);
  const unfinished = new Map<number, Numbered[]>();
  let { epoch } = archive.base;
  for await (const messages of archive.messages(fold.nextMessage, lastMessage)) {
    const endings: Ending[] = [];
    const waste: Numbered[] = [];
    for (const message of messages) {
      const numbered: Numbered = [fold.nextMessage, message];
      const { head, pieces } = message;
      if (head.epoch > epoch) {
        epoch = head.epoch;
        waste.push(...[...unfinished.values()].flat());
        unfinished.clear();
      }
      const records = fold.take(message);
      const begun = unfinished.get(head.writer) ?? [];
      if (!records) waste.push(numbered);
      else if (records.length > 0) endings.push({ numbered, begun: begun.splice(0), records });
      else if (pieces.length > 0) unfinished.set(head.writer, [...begun, numbered]);
    }

    const payloads = endings.length > 0 ? await edit(endings.flatMap(({ records }) => records)) : [];
    for (const { numbered, begun, records } of endings) {
      const [sequence, { head }] = numbered;
      const pieces = payloads.splice(0, records.length);
      const hasChanged = pieces.some((piece, index) => piece !== records[index].payload);
      // The last message takes the whole record, which changes it in one step. Only then are the others emptied.
      if (hasChanged) await archive.replace(sequence, { head: { ...head, whole: true }, pieces });
      if (hasChanged || head.whole) waste.push(...begun);
    }
    for (const [sequence, { head, pieces }] of waste) {
      if (pieces.some(({ length }) => length > 0))
        await archive.replace(sequence, { head, pieces: pieces.map(() => NOTHING) });
    }
  }
  await archive.tidy();
}
