const ITEMS_A_STEP = 4096;

/** Visits every item, with a pause after each few thousand, since one entity may have millions of events. */
export function* inSteps<Item>(items: readonly Item[], visit: (item: Item) => void): Generator<void, void> {
  for (let index = 0; index < items.length; index++) {
    visit(items[index]);
    if (index % ITEMS_A_STEP === ITEMS_A_STEP - 1) yield;
  }
}
