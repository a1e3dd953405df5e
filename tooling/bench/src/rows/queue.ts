import { decayed, decayRate, forwardKey, withEvent } from "@ebbline/core";
import { DecayQueue } from "@ebbline/scheduler";
import { seededRandom } from "@ebbline/testkit/random";
import { MinQueue } from "heapify";
import { type Benchmark, timed } from "../harness/benchmark.ts";

const DECAY = { halfLife: "1h" };

/** Each item is pushed, some are bumped, then all are popped. An add's time is its place in the columns. */
interface Adds {
  itemCount: number;
  items: Uint32Array;
  weights: Float64Array;
}

/** What was popped, summed so that the order counts. */
class Tally {
  count = 0;
  items = 0;
  scores = 0;

  add(item: number, score: number): void {
    this.items = (Math.imul(this.items, 31) + item) | 0;
    this.scores += score * ++this.count;
  }
}

function makeAdds(itemCount: number, bumpCount: number): Adds {
  const random = seededRandom(1);
  const length = itemCount + bumpCount;
  return {
    itemCount,
    items: Uint32Array.from({ length }, (_, add) => (add < itemCount ? add : random() * itemCount)),
    weights: Float64Array.from({ length }, () => 0.1 + 10 * random()),
  };
}

function withDecayQueue({ items, weights }: Adds): Tally {
  const queue = new DecayQueue<number>(DECAY);
  for (let add = 0; add < items.length; add++) queue.add(items[add], weights[add], add);
  const tally = new Tally();
  for (let top = queue.pop(items.length); top; top = queue.pop(items.length)) tally.add(top.item, top.score);
  return tally;
}

/** heapify cannot change a priority, so a bump pushes again and the pop skips entries that are out of date. */
function withHeapify({ itemCount, items, weights }: Adds): Tally {
  const ratePerMs = decayRate(DECAY);
  // Its types name only the default array, though it takes any.
  const queue = new MinQueue(items.length, [], [], Uint32Array, Float64Array as unknown as Uint32ArrayConstructor);
  const values = new Float64Array(itemCount);
  const times = new Float64Array(itemCount);
  for (let add = 0; add < items.length; add++) {
    const item = items[add];
    values[item] =
      values[item] === 0 ? weights[add] : withEvent(values[item], times[item], weights[add], add, ratePerMs);
    times[item] = add;
    queue.push(item, -forwardKey(values[item], add, 0, ratePerMs));
  }
  const tally = new Tally();
  while (tally.count < itemCount) {
    // Weights are positive, so an item's latest entry is the first to come out.
    const item = queue.pop() as number;
    if (values[item] !== 0) tally.add(item, decayed(values[item], items.length - times[item], ratePerMs));
    values[item] = 0;
  }
  return tally;
}

function queueRow(id: string, job: string, bumpsAnItem: number, target: number): Benchmark {
  return {
    id,
    job,
    peer: "heapify",
    target,
    prepare(workspace) {
      const itemCount = workspace.sized(1e6);
      const adds = makeAdds(itemCount, itemCount * bumpsAnItem);
      return { ours: () => timed(() => withDecayQueue(adds)), peer: () => timed(() => withHeapify(adds)) };
    },
  };
}

export const queueRows = [
  queueRow("queue-plain", "`DecayQueue`: 1M pushes and pops of numbered items", 0, 1),
  queueRow("queue-bumps", "The same with 1M bumps between", 1, 2),
];
