import { appendFile, cp, mkdtemp, readdir, readFile, rm, stat, truncate, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { allTransitions, HOURLY, ManualClock, request, scoreOf, served } from "../lifecycle/node.fixture.ts";
import { openNode } from "../lifecycle/open-node.ts";
import { inlinePool } from "../shards/pool.ts";
import { readCheckedJson, writeCheckedJson } from "./disk/checked-json.ts";
import { systemDisk } from "./disk/system-disk.ts";
import { HEADER_BYTES } from "./log/frame.ts";

const BATCHES = 12;
let [root, data] = ["", ""];
const warnings: string[] = [];

function start(dataDirectory = data, tuning = {}, wall = new ManualClock()) {
  const log = { info() {}, error() {}, warn: (_: object, message: string) => void warnings.push(message) };
  const surroundings = { wall, startPool: inlinePool, tuning: { segmentBytes: 2_000, ...tuning } };
  return openNode({ dataDirectory, model: served(HOURLY), workers: 1, log }, surroundings);
}

/** The files as a kill would leave them: a snapshot of the first half of the batches, and a journal of them all. */
beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), "ebbline-corruption-"));
  data = join(root, "data");
  for (const half of [0, 1]) {
    const node = await start(join(root, "live"));
    await node.claimCursor("hook");
    for (let batch = 0; batch < BATCHES / 2; batch++)
      await node.ingest(request([{ entity: "a" }, { entity: `${half}-${batch}` }]));
    await node.close();
    if (half === 0) await cp(join(root, "live"), join(root, "killed"), { recursive: true });
  }
  await cp(join(root, "live", "journal"), join(root, "killed", "journal"), { recursive: true });
});

beforeEach(async () => {
  warnings.length = 0;
  await rm(data, { recursive: true, force: true });
  await cp(join(root, "killed"), data, { recursive: true, preserveTimestamps: true });
});

afterAll(() => rm(root, { recursive: true }));

async function segments(log: string) {
  const names = (await readdir(join(data, log))).filter((name) => name.endsWith(".log"));
  return names.sort().map((name) => join(data, log, name));
}

const newest = async (log: string) => (await segments(log)).at(-1) as string;
const cut = async (path: string, bytes: number) => truncate(path, (await stat(path)).size - bytes);

/** A negative offset counts from the end. */
async function flipBit(path: string, offset: number) {
  const bytes = await readFile(path);
  bytes[(offset + bytes.length) % bytes.length] ^= 1;
  await writeFile(path, bytes);
}

async function expectBatches(count: number) {
  for (let life = 0; life < 2; life++) {
    const node = await start();
    expect([await scoreOf(node, "a"), (await allTransitions(node)).length]).toEqual([count, count + 1]);
    await node.close();
  }
}

async function expectRefusal(path: string) {
  // Twice, since a refused start must neither keep the lock nor tidy the evidence away.
  for (let attempt = 0; attempt < 2; attempt++) {
    await expect(start()).rejects.toMatchObject({ name: "DamagedDataError", message: expect.stringContaining(path) });
  }
}

describe("what a crash can leave is mended", () => {
  test("nothing torn", async () => {
    await expectBatches(BATCHES);
    expect(warnings).toEqual([]);
  });

  test("a last record that is cut short", async () => {
    await cut(await newest("journal"), HEADER_BYTES + 10);
    await expectBatches(BATCHES - 1);
    expect(warnings).toEqual([expect.stringContaining("cut short")]);
  });

  test("a last record with a lost page, and nothing after it", async () => {
    await cut(await newest("journal"), HEADER_BYTES);
    await flipBit(await newest("journal"), -20);
    await expectBatches(BATCHES - 1);
  });

  test.each([
    ["half a header", Buffer.alloc(13, 7)],
    ["zeros", Buffer.alloc(4096)],
    ["garbage", Buffer.alloc(999, "junk")],
  ])("%s after the last record", async (_, bytes) => {
    await appendFile(await newest("journal"), bytes);
    await expectBatches(BATCHES);
  });

  test("a torn tail of the transition log", async () => {
    await appendFile(await newest("transitions"), Buffer.alloc(50, 7));
    await expectBatches(BATCHES);
  });

  test("half a snapshot that was never committed", async () => {
    await writeFile(join(data, "snapshot.draft"), "half");
    await expectBatches(BATCHES);
    expect(await readdir(data)).not.toContain("snapshot.draft");
  });

  test.each(["snapshot", "snapshot and transitions", "journal/segments.json"])(
    "deleting %s, as the manual advises",
    async (names) => {
      for (const name of names.split(" and ")) await rm(join(data, name), { recursive: true });
      await expectBatches(BATCHES);
    },
  );
});

describe("any other damage stops the start and names the file", () => {
  test.each([
    ["payload", 100],
    ["length", 9],
    ["sequence", 22],
  ])("a flipped bit in the %s of a sealed segment's record", async (_, offset) => {
    const [oldest] = await segments("journal");
    await flipBit(oldest, offset);
    await expectRefusal(oldest);
  });

  test.each([
    ["first", 100],
    ["last acknowledged", -HEADER_BYTES - 20],
  ])("a flipped bit in the newest segment's %s record", async (_, offset) => {
    await flipBit(await newest("journal"), offset);
    await expectRefusal(await newest("journal"));
  });

  test.each([
    ["within a record", 100],
    ["to nothing", 0],
  ])("a sealed segment cut %s", async (_, size) => {
    const [, second] = await segments("journal");
    await truncate(second, size);
    await expectRefusal(second);
  });

  test.each([
    ["oldest", 0],
    ["middle", 1],
    ["newest", -1],
  ])("a missing %s segment", async (_, index) => {
    const path = (await segments("journal")).at(index) as string;
    await rm(path);
    await expectRefusal(path);
  });

  test("one segment's bytes under another's name", async () => {
    const [first, second] = await segments("journal");
    await cp(first, second);
    await expectRefusal(second);
  });

  test("a journal that ends before the snapshot", async () => {
    await cp(join(root, "live", "snapshot"), join(data, "snapshot"));
    await truncate(await newest("journal"), 0);
    await expectRefusal(join(data, "journal"));
  });

  test.each([
    ["a slot", 5_000],
    ["the index", -100],
    ["the trailer", -6],
  ])("a flipped bit in %s of the snapshot", async (_, offset) => {
    await flipBit(join(data, "snapshot"), offset);
    await expectRefusal(join(data, "snapshot"));
  });

  test.each([0, 1_000])("a snapshot cut to %i bytes", async (size) => {
    await truncate(join(data, "snapshot"), size);
    await expectRefusal(join(data, "snapshot"));
  });

  test("a missing snapshot, once the journal's start has expired", async () => {
    for (const path of [(await segments("journal"))[0], join(data, "journal/segments.json"), join(data, "snapshot")])
      await rm(path);
    await expectRefusal(join(data, "snapshot"));
  });

  test("a flipped bit in the transition log", async () => {
    const [oldest] = await segments("transitions");
    await flipBit(oldest, 100);
    await expectRefusal(oldest);
  });

  test.each(["ebbline.json", "cursors.json", "journal/segments.json"])("a flipped bit in %s", async (name) => {
    await flipBit(join(data, name), 12);
    await expectRefusal(join(data, name));
  });

  test.each(["ebbline.json", "journal", "transitions"])("a missing %s", async (name) => {
    await rm(join(data, name), { recursive: true });
    await expectRefusal(join(data, name));
  });
});

describe("decay that changes neither a sealed segment's size nor its time", () => {
  async function decay(log: string) {
    const [oldest] = await segments(log);
    await utimes(oldest, 1, 1);
    await (await start()).close();
    await flipBit(oldest, 100);
    await utimes(oldest, 1, 1);
    return oldest;
  }

  test("stops the start", async () => {
    await expectRefusal(await decay("journal"));
  });

  test("in a log too long to read at the start, stops the service soon after, and every later start", async () => {
    const path = await decay("journal");
    const wall = new ManualClock();
    const node = await start(data, { checkBytes: 0 }, wall);
    wall.advance(1_000);
    expect((await node.failed).message).toContain(path);
    await node.close();
    await expect(start(data, { checkBytes: 0 })).rejects.toThrow(path);
  });
});

test("a directory of a later format is refused", async () => {
  const path = join(data, "ebbline.json");
  await writeCheckedJson(systemDisk, path, { ...(await readCheckedJson<object>(systemDisk, path)), format: 2 });
  await expect(start()).rejects.toThrow(/is of format 2, and this version of Ebbline reads format 1/);
});

test("a directory in use is refused until it is closed", async () => {
  const node = await start();
  await expect(start()).rejects.toMatchObject({ code: "data_in_use" });
  await node.close();
  await expectBatches(BATCHES);
});

test("a file is no data directory", async () => {
  await expect(start(join(data, "snapshot"))).rejects.toMatchObject({ code: "bad_data_directory" });
});
