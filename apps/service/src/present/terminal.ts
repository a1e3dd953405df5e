/** What a terminal would obey rather than show: control characters, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Users' text, on one line and fit for a terminal. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, escaped);
}

/** The same, with its line breaks kept. */
export function safeLines(text: string): string {
  return text.replace(UNSAFE, (character) => (character === "\n" ? character : escaped(character)));
}

/** A result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${safeLines(text)}\n`);
}

/** The escapes that make text safe are also JSON's own, so the value reads back unchanged. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, process.stdout.isTTY ? 2 : undefined));
}

/** Anything that is not the result, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${safeLines(text)}\n`);
}
