import { NONE, roomIn, withRoom } from "./rows.ts";

/**
 * For each owner, its segments in order of bucket. These are treaps (Seidel and Aragon, 1996) that share three
 * columns, so an owner costs one cell, and a bucket is added in O(log n) whatever order events come in.
 */
export class BucketTrees {
  #roots = new Int32Array(0);
  #buckets = new Float64Array(0);
  #earlier = new Int32Array(0);
  #later = new Int32Array(0);
  #room = 0;

  bucketOf(segment: number): number {
    return this.#buckets[segment];
  }

  /** The owner's segment at `bucket`, or else the nearest one in a direction: 1 for later, -1 for earlier. */
  nearest(owner: number, bucket: number, direction: 1 | -1): number {
    let found = NONE;
    let node = this.#root(owner);
    while (node !== NONE) {
      const here = this.#buckets[node];
      if (here === bucket) return node;
      if (here > bucket === direction > 0) found = node;
      node = here > bucket ? this.#earlier[node] : this.#later[node];
    }
    return found;
  }

  /** Appends the owner's segments from one bucket to another, both included, in order. */
  collect(owner: number, from: number, to: number, into: number[]): void {
    this.#collect(this.#root(owner), from, to, into);
  }

  insert(owner: number, bucket: number, segment: number): void {
    if (owner >= this.#roots.length) this.#roots = withRoom(this.#roots, owner, NONE);
    if (segment >= this.#room) {
      this.#buckets = withRoom(this.#buckets, segment);
      this.#earlier = withRoom(this.#earlier, segment);
      this.#later = withRoom(this.#later, segment);
      this.#room = roomIn(this.#buckets, this.#earlier, this.#later);
    }
    this.#buckets[segment] = bucket;
    this.#earlier[segment] = NONE;
    this.#later[segment] = NONE;
    this.#roots[owner] = this.#inserted(this.#roots[owner], segment);
  }

  remove(owner: number, segment: number): void {
    this.#roots[owner] = this.#without(this.#roots[owner], segment);
  }

  #root(owner: number): number {
    return owner < this.#roots.length ? this.#roots[owner] : NONE;
  }

  #collect(root: number, from: number, to: number, into: number[]): void {
    let node = root;
    while (node !== NONE) {
      const here = this.#buckets[node];
      if (here > from && this.#earlier[node] !== NONE) this.#collect(this.#earlier[node], from, to, into);
      if (here > to) return;
      if (here >= from) into.push(node);
      node = this.#later[node];
    }
  }

  #inserted(root: number, segment: number): number {
    if (root === NONE) return segment;
    const goesEarlier = this.#buckets[segment] < this.#buckets[root];
    const near = goesEarlier ? this.#earlier : this.#later;
    const far = goesEarlier ? this.#later : this.#earlier;
    const child = this.#inserted(near[root], segment);
    if (priority(child) <= priority(root)) {
      near[root] = child;
      return root;
    }
    near[root] = far[child];
    far[child] = root;
    return child;
  }

  #without(root: number, segment: number): number {
    if (root === segment) return this.#joined(this.#earlier[root], this.#later[root]);
    const side = this.#buckets[segment] < this.#buckets[root] ? this.#earlier : this.#later;
    side[root] = this.#without(side[root], segment);
    return root;
  }

  #joined(earlier: number, later: number): number {
    if (earlier === NONE) return later;
    if (later === NONE) return earlier;
    if (priority(earlier) > priority(later)) {
      this.#later[earlier] = this.#joined(this.#later[earlier], later);
      return earlier;
    }
    this.#earlier[later] = this.#joined(earlier, this.#earlier[later]);
    return later;
  }
}

/** Scrambling a segment's number serves as its random priority, and takes no column. */
function priority(segment: number): number {
  const mixed = Math.imul(segment ^ (segment >>> 16), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
}
