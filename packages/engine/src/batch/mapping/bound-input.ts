import { InputError } from "../../errors.ts";
import { memberTerm, parseExpression } from "../../expressions/parse.ts";
import type { Term } from "../../expressions/term.ts";
import type { Expression, FieldOrValue, InputMapping } from "../../model/model.ts";
import { matchName } from "../../table/names.ts";
import { DEFAULT_TYPE } from "../layout.ts";
import type { Measures } from "../measures.ts";

/** Derived fields are written out wherever they are used, so ones that use each other twice over could explode. */
const MAX_TERMS = 100_000;
/** Each key of a path into a derived field makes its term one deeper. */
const MAX_KEYS = 200;

/** A term that reads only a table's own columns, and the words that stand for it in an error. */
export interface Bound {
  term: Term;
  name: string;
}

export type BoundNumber = { kind: "weight" | "hash"; value: Bound; where?: Bound };

/** One mapping of the model's `input` and the model's measures, with every name in them traced back to columns. */
export class BoundInput {
  readonly mapping: InputMapping;
  readonly where: Bound | undefined;
  readonly entity: Bound;
  /** What `kind` puts before an id. */
  readonly prefix: string;
  readonly time: Bound[];
  /** The date, a space and the time of day, if there are both. */
  readonly wholeTime: Term;
  readonly type: Bound;
  readonly id: Bound | undefined;
  readonly features: Bound[];
  /** These four are at their positions in `Measures`. */
  readonly shown: (Bound | undefined)[];
  readonly attrs: (Bound | undefined)[];
  readonly numbers: BoundNumber[];
  readonly tests: Bound[];
  readonly #sourceGlob: string[] | undefined;
  readonly #definitions = new Map<string, Term>();
  readonly #derivedNames: string[];
  #termCount = 0;

  constructor(mapping: InputMapping, measures: Measures, wantsFeatures: boolean) {
    this.mapping = mapping;
    this.#sourceGlob = mapping.source?.split("*");
    this.prefix = mapping.kind === undefined ? "" : `${mapping.kind}:`;
    this.#derivedNames = mapping.fields.map(({ name }) => name);
    this.#define(mapping);

    this.where = this.#optional(mapping.where);
    this.entity = this.#bind(termOf(mapping.entity), "field" in mapping.entity ? mapping.entity.field : "entity");
    this.time = mapping.time.fields.map((name) => this.#field(name));
    this.wholeTime = this.time.map(({ term }) => term).reduce(withSpace);
    this.type = this.#field("type");
    this.id = mapping.id === undefined ? undefined : this.#field(mapping.id);
    this.features = wantsFeatures ? (mapping.features ?? ["features"]).map((name) => this.#field(name)) : [];
    this.shown = measures.shown.map((name) => (mapping.show.includes(name) ? this.#field(name) : undefined));
    this.attrs = measures.attrs.map((name) => (mapping.attrs.includes(name) ? this.#field(name) : undefined));
    this.tests = measures.tests.map((test) => this.#bind(parseExpression(test), test));
    this.numbers = measures.numbers.map((measure) => ({
      kind: measure.kind,
      value:
        measure.kind === "hash"
          ? this.#field(measure.field)
          : (this.#optional(measure.weight) ?? { ...this.#field("weight"), name: mapping.weight ?? "weight" }),
      where: this.#optional(measure.where),
    }));
  }

  /** Whether rows from a file or a sender of this name are for this mapping. A file's folders need not be matched. */
  accepts(source: string | undefined): boolean {
    const glob = this.#sourceGlob;
    if (!glob || source === undefined) return !glob;
    return [source, source.split(/[/\\]/).at(-1) ?? ""].some((name) => matches(glob, name));
  }

  /** False for a derived field. */
  isColumn(name: string): boolean {
    return matchName(name, this.#derivedNames) === undefined;
  }

  /** Every term that mapping a table may evaluate. */
  terms(): Term[] {
    const measured = this.numbers.flatMap(({ value, where }) => [value, where]);
    const labels = [this.type, ...this.features, ...this.shown, ...this.attrs];
    const all = [this.where, this.entity, ...this.time, this.id, ...labels, ...this.tests, ...measured];
    return all.flatMap((bound) => (bound ? [bound.term] : []));
  }

  #define({ type, kind, weight, fields }: InputMapping): void {
    const definitions = this.#definitions;
    for (const { name, expression } of fields) definitions.set(name, parseExpression(expression));
    // A derived field of the same name is what the default reads.
    const own = (term: Term, name: string): Term => substitute(term, name, definitions.get(name));
    definitions.set("type", own(orElse(termOf(type), DEFAULT_TYPE), "type"));
    definitions.set(
      "weight",
      own(weight === undefined ? orElse(field("weight"), 1) : parseExpression(weight), "weight"),
    );
    definitions.set("kind", kind === undefined ? own(orElse(field("kind"), null), "kind") : termOf({ value: kind }));
  }

  #optional(expression: Expression | undefined): Bound | undefined {
    return expression === undefined ? undefined : this.#bind(parseExpression(expression), expression);
  }

  #field(name: string): Bound {
    return this.#bind(field(name), name);
  }

  #bind(term: Term, name: string): Bound {
    this.#termCount = 0;
    return { term: this.#expand(term, []), name };
  }

  /** A derived field hides a column in any letter case. A name met again inside its own definition is the column: `amount: amount / 100`. */
  #expand(term: Term, within: string[]): Term {
    if (++this.#termCount > MAX_TERMS) {
      throw new InputError("bad_model", `The derived field "${within[0]}" has over ${MAX_TERMS} parts. Simplify it.`);
    }
    if (term.kind !== "field") return mapArgs(term, (arg) => this.#expand(arg, within));
    const isOpen = (name: string | undefined): name is string =>
      name !== undefined && this.#definitions.has(name) && !within.includes(name);
    const definitionOf = (name: string): Term => this.#expand(this.#definitions.get(name) as Term, [...within, name]);
    const name = isOpen(term.name) ? term.name : matchName(term.name, this.#derivedNames);
    if (name !== undefined) return isOpen(name) ? definitionOf(name) : term;

    const [root, ...keys] = term.name.split(".");
    const outer = matchName(root, this.#derivedNames);
    if (!isOpen(outer) || keys.length > MAX_KEYS) return term;
    const inside = keys.reduce((parent, value) => memberTerm(parent, { kind: "literal", value }), definitionOf(outer));
    // With `user: user.id`, `user.plan` is still the row's.
    return { kind: "??", args: [inside, orElse(term, null)] };
  }
}

function field(name: string): Term {
  return { kind: "field", name };
}

function termOf(source: FieldOrValue): Term {
  return "field" in source ? field(source.field) : { kind: "literal", value: source.value, untyped: true };
}

export function orElse(term: Term, value: string | number | null): Term {
  return { kind: "??", args: [term, { kind: "literal", value }] };
}

function withSpace(left: Term, right: Term): Term {
  return { kind: "join", args: [{ kind: "join", args: [left, { kind: "literal", value: " " }] }, right] };
}

function mapArgs(term: Term, change: (arg: Term) => Term): Term {
  return "args" in term ? ({ ...term, args: term.args.map(change) } as Term) : term;
}

function substitute(term: Term, name: string, replacement: Term | undefined): Term {
  if (term.kind === "field") return term.name === name ? (replacement ?? term) : term;
  return mapArgs(term, (arg) => substitute(arg, name, replacement));
}

/** `glob` is a pattern cut at each `*`. Taking each part as early as it fits never needs to go back. */
function matches(glob: string[], name: string): boolean {
  if (glob.length === 1) return name === glob[0];
  if (!name.startsWith(glob[0])) return false;
  let end = glob[0].length;
  for (const part of glob.slice(1, -1)) {
    const start = name.indexOf(part, end);
    if (start < 0) return false;
    end = start + part.length;
  }
  return name.slice(end).endsWith(glob[glob.length - 1]);
}
