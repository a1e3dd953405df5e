/** A segment's events, nearly in falling order of a key. A scan can stop at the first ceiling that is too low. */
export interface RankedEvents {
  events: Int32Array;
  /** The largest key from each position on. It is exact, however rough the order. */
  ceilings: Float64Array;
}

/**
 * Ranks in O(n) by one counting sort. The bits of a positive float rise with it, about as its logarithm does, so bins
 * of equal width in bits suit keys of any spread. Events whose key is not positive are left out.
 */
export function rankEvents(events: Int32Array, keyOf: (event: number) => number): RankedEvents {
  const keys = new Float64Array(events.length);
  for (let at = 0; at < events.length; at++) keys[at] = keyOf(events[at]);
  const bins = new Int32Array(new Float32Array(keys).buffer);
  let highest = 0;
  let lowest = 0x7fffffff;
  for (let at = 0; at < keys.length; at++) {
    if (!(keys[at] > 0)) continue;
    highest = Math.max(highest, bins[at]);
    lowest = Math.min(lowest, bins[at]);
  }

  const binsPerStep = keys.length / (highest - lowest + 1);
  const starts = new Int32Array(keys.length + 1);
  for (let at = 0; at < keys.length; at++) {
    if (!(keys[at] > 0)) continue;
    bins[at] = (highest - bins[at]) * binsPerStep;
    starts[bins[at] + 1]++;
  }
  for (let bin = 1; bin < starts.length; bin++) starts[bin] += starts[bin - 1];

  const count = starts[keys.length];
  const ranked = { events: new Int32Array(count), ceilings: new Float64Array(count) };
  for (let at = 0; at < keys.length; at++) {
    if (!(keys[at] > 0)) continue;
    const position = starts[bins[at]]++;
    ranked.events[position] = events[at];
    ranked.ceilings[position] = keys[at];
  }
  for (let at = count - 2; at >= 0; at--) ranked.ceilings[at] = Math.max(ranked.ceilings[at], ranked.ceilings[at + 1]);
  return ranked;
}
