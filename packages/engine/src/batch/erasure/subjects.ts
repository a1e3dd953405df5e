import { textOfCell } from "../cells.ts";
import { Digest } from "../digest.ts";
import { type Draft, keepEvents } from "../draft.ts";
import type { Erased } from "../sources.ts";

export function digestOfEntity(entity: string): number {
  return new Digest().addText(entity).finish();
}

export function withoutSubjects(draft: Draft, subjects: Erased["subjects"]): Draft {
  if (subjects.length === 0) return draft;
  const rows = new Set(subjects.map(([row]) => row));
  const keys = new Set(subjects.map(String));
  return keepEvents(draft, (event) => {
    const row = draft.rows[event];
    return !rows.has(row) || !keys.has(String([row, digestOfEntity(textOfCell(draft.entities, event))]));
  });
}
