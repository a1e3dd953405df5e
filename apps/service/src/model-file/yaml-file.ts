import { readFile } from "node:fs/promises";
import { formatProblem, ModelError, type Path } from "@ebbline/engine";
import { InputError } from "@ebbline/engine/shard";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";

const MAX_CHARACTERS = 8 * 2 ** 20;
/** The library looks for each alias's anchor among all of them. */
const MAX_ALIASES = 1000;
const QUOTE_IT = "Put the whole value in single quotes";

/** YAML's own words for these say nothing of the usual cause, which is an expression that was left unquoted. */
const SYNTAX_HINTS: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put a value that holds ": " in single quotes',
  MISSING_CHAR:
    "Close each bracket and quote, and inside { } put an expression that holds [ ] or a colon in single quotes",
  UNEXPECTED_TOKEN: "If this is an expression, put it whole in single quotes",
  BLOCK_IN_FLOW: "If this is an expression, put it whole in single quotes",
  MULTIPLE_DOCS: "Remove the ---",
};

/** A YAML or JSON document that knows the line of each of its values, so that an error can name it. */
export class YamlFile {
  readonly name: string;
  readonly text: string;
  readonly document: Document;
  readonly #code: string;
  readonly #lines = new LineCounter();

  /** `code` is that of the errors it throws. */
  constructor(text: string, name: string, code: string) {
    this.name = name;
    this.text = text;
    this.#code = code;
    if (text.length > MAX_CHARACTERS)
      throw this.#error(0, `It has over ${MAX_CHARACTERS} characters. Is it the right file?`);
    this.document = parseDocument(text, {
      lineCounter: this.#lines,
      prettyErrors: false,
      // Whatever version the file declares: in YAML 1.1, 22:00 is a number and `no` is false.
      schema: "core",
      merge: true,
      stringKeys: true,
      // The library's own check compares every key with every other, and a learned model has many links.
      uniqueKeys: false,
    });
    const [error] = this.document.errors;
    if (error) {
      // The parser takes this key for an alias, and only trips on a later line.
      const bareStar = /(?<=[\s{,])\*:/.exec(text.slice(0, error.pos[1] + 1));
      if (bareStar) throw this.#error(bareStar.index, 'YAML reads a bare * as an alias. Write "*".');
      const what = error.code === "MULTIPLE_DOCS" ? "A second document begins here" : error.message;
      throw this.#error(error.pos[0], `${what}. ${SYNTAX_HINTS[error.code] ?? "Correct the YAML here"}.`);
    }
    this.#disarmTraps();
  }

  /** Undefined if there is no such file. */
  static async read(path: string, code: string): Promise<YamlFile | undefined> {
    const text = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT" || error.code === "EISDIR") return undefined;
      throw new InputError(code, `${path}: cannot be read (${error.message}).`, { file: path });
    });
    return text === undefined ? undefined : new YamlFile(text, path, code);
  }

  /** Hands the document to `check`, and gives each problem that it finds its file and line. */
  parse<Result>(check: (value: unknown) => Result): Result {
    try {
      return check(this.#value());
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      const problems = error.problems.map((problem) => ({ ...problem, line: this.lineOf(problem.path) }));
      problems.sort((a, b) => a.line - b.line);
      const lines = problems.map((problem) => `${this.name}:${problem.line}: ${formatProblem(problem)}`);
      throw new InputError(this.#code, lines.join("\n"), { file: this.name, line: problems[0].line, problems });
    }
  }

  /** The line of the value at `path`, or of its nearest parent if it is missing. */
  lineOf(path: Path): number {
    let node: unknown = this.document.contents;
    let offset = offsetOf(node) ?? 0;
    for (const step of path) {
      if (isAlias(node)) node = node.resolve(this.document);
      const pair = isMap(node) ? node.items.find(({ key }) => String(key) === String(step)) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      offset = offsetOf(pair?.key ?? node) ?? offset;
    }
    return this.#lineAt(offset);
  }

  /** `file:line`, to begin a message with. */
  placeOf(path: Path): string {
    return `${this.name}:${this.lineOf(path)}`;
  }

  #value(): unknown {
    try {
      return this.document.toJS({ maxAliasCount: MAX_ALIASES }) ?? {};
    } catch (error) {
      throw this.#error(0, `${(error as Error).message}. Check its aliases (*name) and merges (<<).`);
    }
  }

  /** Deals with valid YAML that would not mean what its writer meant. */
  #disarmTraps(): void {
    const anchors = new Set<string>();
    let aliases = 0;
    visit(this.document, {
      Alias: (_, alias) => {
        if (++aliases > MAX_ALIASES)
          throw this.#error(offsetOf(alias), `There are over ${MAX_ALIASES} aliases. Write some out.`);
        if (!anchors.has(alias.source))
          throw this.#error(offsetOf(alias), `YAML reads a leading * as an alias. ${QUOTE_IT}.`);
      },
      Value: (_, node) => {
        if (node.anchor) anchors.add(node.anchor);
        // `is: ! allowed` would lose its negation.
        if (node.tag) throw this.#error(offsetOf(node), `YAML reads a leading ! as a tag. ${QUOTE_IT}.`);
        if (isScalar(node) && isDigitsOfAnId(node.source, node.value)) node.value = node.source;
        if (isMap(node))
          this.#checkKeys(
            node.items.map(({ key }) => key as Node),
            node.flow === true,
          );
      },
    });
  }

  #checkKeys(keys: Node[], inBraces: boolean): void {
    const seen = new Set<string>();
    for (const key of keys) {
      const name = String(key);
      if (seen.has(name)) throw this.#error(offsetOf(key), `${JSON.stringify(name)} is given twice. Keep one.`);
      if (inBraces && isScalar(key) && key.type === "PLAIN" && /^[^(]*\)/.test(name)) {
        throw this.#error(offsetOf(key), `Inside { }, a comma ends the expression before it. ${QUOTE_IT}.`);
      }
      seen.add(name);
    }
  }

  #lineAt(offset: number): number {
    return Math.max(1, this.#lines.linePos(offset).line);
  }

  #error(offset: number | undefined, message: string): InputError {
    const line = this.#lineAt(offset ?? 0);
    return new InputError(this.#code, `${this.name}:${line}: ${message}`, { file: this.name, line });
  }
}

function offsetOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

/** `007` and a 19-digit id would each become another id as a number. */
function isDigitsOfAnId(source: string | undefined, value: unknown): boolean {
  return (
    typeof value === "number" &&
    /^\d+$/.test(source ?? "") &&
    (String(value) !== source || !Number.isSafeInteger(value))
  );
}
