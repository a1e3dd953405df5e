import type { Path } from "@ebbline/engine";
import { type Check, definedName, isWithin, type Setting, showAmount, type World } from "./check.ts";
import type { Amount, ExpectSource } from "./schema.ts";

/** The expectations that are written by entity and then by name. A forgotten entity reads as zeros and no flags. */
export function entityChecks(source: ExpectSource, path: Path, { model, clock, tolerance }: Setting): Check[] {
  const cells = <Value>(
    key: string,
    noun: string,
    definitions: { name: string }[],
    table: Record<string, Record<string, Value>> = {},
  ): Cell<Value>[] =>
    Object.entries(table).flatMap(([entity, row]) =>
      Object.entries(row).map(([written, value]) => {
        const at = [...path, key, entity, written];
        const name = definedName(written, noun, definitions, at);
        return {
          path: at,
          subject: `${key === "firings" ? "firings of" : noun} ${name} of ${entity}`,
          entity,
          name,
          value,
        };
      }),
    );

  return [
    ...cells("scores", "score", model.scores, source.scores).map((cell) =>
      amountCheck(cell, tolerance, ({ engine }) => engine.entity(cell.entity)?.scores[cell.name] ?? 0),
    ),
    ...cells("desires", "desire", model.desires, source.desires).map((cell) =>
      amountCheck(cell, tolerance, ({ engine }) => engine.entity(cell.entity)?.desires[cell.name]?.value ?? 0),
    ),
    ...cells("firings", "desire", model.desires, source.firings).map((cell) =>
      amountCheck(cell, 0, (world) => countFirings(world, cell)),
    ),
    ...cells("flags", "flag", model.flags, source.flags).map(
      (cell): Check => ({
        ...cell,
        expected: [String(cell.value)],
        observe({ engine }) {
          const { raised = false, since, conditions = [] } = engine.entity(cell.entity)?.flags[cell.name] ?? {};
          const state = since ? `true, since ${clock.show(Date.parse(since))}` : String(raised);
          const reasons = conditions.map(
            ({ condition, holds }) => `${holds ? "holds" : "does not hold"}: ${condition}`,
          );
          return { holds: raised === cell.value, actual: [state, ...reasons] };
        },
      }),
    ),
    ...(source.absent ?? []).map(
      (entity, index): Check => ({
        path: [...path, "absent", index],
        subject: `entity ${entity}`,
        expected: ["absent"],
        observe: ({ engine }) => ({ holds: !engine.entity(String(entity)), actual: ["present"] }),
      }),
    ),
  ];
}

interface Cell<Value> {
  path: Path;
  subject: string;
  entity: string;
  name: string;
  value: Value;
}

function amountCheck(cell: Cell<Amount>, tolerance: number, read: (world: World) => number): Check {
  return {
    ...cell,
    expected: [showAmount(cell.value)],
    observe(world) {
      const actual = read(world);
      return { holds: isWithin(actual, cell.value, tolerance), actual: [String(actual)] };
    },
  };
}

function countFirings({ transitions }: World, { entity, name }: Cell<Amount>): number {
  return transitions.filter((made) => made.kind === "fired" && made.entity === entity && made.name === name).length;
}
