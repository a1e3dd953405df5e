/** An object with a value for each item, under its name. Several times faster than `Object.fromEntries`. */
export function byName<Item extends string | { readonly name: string }, Value>(
  items: readonly Item[],
  valueFor: (item: Item, index: number) => Value,
): Record<string, Value> {
  const record: Record<string, Value> = {};
  items.forEach((item, index) => {
    const name = typeof item === "string" ? item : item.name;
    const value = valueFor(item, index);
    // Assigning to this one name would set the prototype.
    if (name === "__proto__") Object.defineProperty(record, name, { value, enumerable: true });
    else record[name] = value;
  });
  return record;
}
