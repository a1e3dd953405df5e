/** Gives `work`'s results in order, with up to `most` of them under way beyond the one that is being waited for. */
export async function* ahead<Item, Result>(
  items: AsyncIterable<Item>,
  most: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = [];
  for await (const item of items) {
    const result = work(item);
    // It is awaited in its turn, unless an earlier failure ends the work first.
    result.catch(() => {});
    if (underWay.push(result) > most) yield await underWay.splice(0, 1)[0];
  }
  yield* underWay;
}
