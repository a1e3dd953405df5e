const SHOWN_CHARACTERS = 80;

/** A cell as a message shows it: quoted, short, and with control characters escaped. */
export function quoteCell(text: string): string {
  return JSON.stringify(text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);
}
