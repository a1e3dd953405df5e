import { appendFile, mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ebbline } from "../../cli/cli.fixture.ts";
import { startCommand } from "../../cli/serve-process.fixture.ts";
import { SECRET, startReceiver } from "../../delivery/receiver.fixture.ts";
import { deploy, PATIENTLY } from "./deployment.fixture.ts";

const receiver = await startReceiver();
const { url, client, restart, directory } = await deploy({
  model: {
    input: [{ source: "priced*", weight: "price * 2" }, { source: "plain*" }, { source: "stdin" }],
    scores: { total: { halfLife: "36500d" } },
    flags: { seen: { all: [{ within: "36500d", where: 'type == "alarm"' }] } },
  },
  args: ["--webhook", `${receiver.url}/hook`],
  env: { EBBLINE_WEBHOOK_SECRET: SECRET },
});

const time = Date.now();
const HEADER = "entity,time,weight,padding\n";
/** About 1,000 rows fill a part. */
const rowsOf = (entity: string, count: number) => `${entity},${time},1,${"x".repeat(1000)}\n`.repeat(count);
const totalOf = async (entity: string) => Math.round((await client.entity(entity))?.scores.total ?? 0);

async function fileOf(name: string, text: string) {
  await writeFile(join(directory, name), text);
  return join(directory, name);
}

async function run(args: string[], input?: string) {
  const { code, stdout, stderr } = await ebbline(["import", ...args, "--url", url, "--json"], { input });
  return { code, stderr, ...JSON.parse(stdout || "{}") };
}

test("a file is imported once, even if it has moved, and again only under a name", async () => {
  const file = await fileOf("plain-once.csv", HEADER + rowsOf("once", 3));
  expect(await run([file, file])).toMatchObject({ code: 0, accepted: 3, earlier: 3 });
  await mkdir(join(directory, "moved"));
  const moved = join(directory, "moved", "plain-once.csv");
  await rename(file, moved);
  expect(await run([moved])).toMatchObject({ code: 0, accepted: 0, earlier: 3 });
  expect(await run([moved, "--as", "second"])).toMatchObject({ accepted: 3, earlier: 0 });
  expect(await totalOf("once")).toBe(6);
});

test("after a bad row is mended, the import goes on and doubles nothing", async () => {
  const around = (row: string) => `${HEADER}${rowsOf("mended", 2500)}${row}\n${rowsOf("mended", 499)}`;
  const file = await fileOf("plain-mended.csv", around(`mended,${time},lots,`));
  expect(await run([file])).toMatchObject({ code: 2, stderr: expect.stringContaining("plain-mended.csv:2502") });
  const stored = await totalOf("mended");
  expect(stored).toBeGreaterThan(1000);
  await writeFile(file, around(`mended,${time},1,`));
  expect(await run([file])).toMatchObject({ code: 0, accepted: 3000 - stored, earlier: stored });
  expect(await totalOf("mended")).toBe(3000);
});

test("of a file that has grown only the new rows are sent, and one that has changed is refused", async () => {
  const line = (weight: number) => JSON.stringify({ entity: "grown", time, weight });
  const file = await fileOf("plain-grown.ndjson", line(1));
  await run([file]);
  await appendFile(file, `\n${line(2)}\n${line(4)}\n`);
  expect(await run([file])).toMatchObject({ accepted: 2, earlier: 1 });
  await writeFile(file, `${[1, 3, 4, 8].map(line).join("\n")}\n`);
  expect(await run([file])).toMatchObject({ code: 2, stderr: expect.stringContaining("--as") });
  expect(await totalOf("grown")).toBe(7);
});

test("a JSON list that has grown is continued too", async () => {
  const listOf = (...weights: number[]) =>
    `${JSON.stringify(weights.map((weight) => ({ entity: "listed", time, weight })))}\n`;
  await run([await fileOf("plain-list.json", listOf(1, 2))]);
  expect(await run([await fileOf("plain-list.json", listOf(1, 2, 4))])).toMatchObject({ accepted: 1, earlier: 2 });
  expect(await totalOf("listed")).toBe(7);
});

test("--skip-bad-rows leaves out a row with no time, as run does, and never hides one from the future", async () => {
  const file = await fileOf("plain-timeless.csv", `entity,time\ntimeless,\ntimeless,${time}\n`);
  expect(await run([file, "--skip-bad-rows"])).toMatchObject({ accepted: 1, bad: 1 });
  expect(await totalOf("timeless")).toBe(1);
  await appendFile(file, "timeless,2999-01-01\n");
  expect(await run([file, "--skip-bad-rows"])).toMatchObject({ code: 2, stderr: expect.stringContaining("2999") });
});

test("when both the import and the service are killed midway, a second run completes it exactly", async () => {
  const text = HEADER + rowsOf("killed", 8000);
  const first = startCommand(["import", "-", "--url", url]);
  first.child.stdin.on("error", () => {}).write(text.slice(0, 5_000_000));
  await expect.poll(() => totalOf("killed"), PATIENTLY).toBeGreaterThan(0);
  first.child.kill("SIGKILL");
  await restart("SIGKILL");
  const { accepted, earlier } = await run(["-"], text);
  expect([accepted > 0, earlier > 0, accepted + earlier, await totalOf("killed")]).toEqual([true, true, 8000, 8000]);
});

test("a field that the model reads and the file lacks stops the import before anything is stored", async () => {
  const file = await fileOf("priced.csv", HEADER + rowsOf("unpriced", 3));
  expect(await run([file])).toMatchObject({ code: 2, stderr: expect.stringContaining('"price"') });
  expect(await client.entity("unpriced")).toBeNull();
});

test("what --silent raises is logged but not posted", async () => {
  await run([await fileOf("plain-quiet.csv", `entity,time,type\nquiet,${time},alarm\n`), "--silent"]);
  await client.send({ entity: "loud", type: "alarm" }, { source: "plain" });
  expect((await client.transitions()).transitions).toMatchObject([{ entity: "quiet" }, { entity: "loud" }]);
  const posted = () => receiver.postedTo("/hook").map(({ body }) => JSON.parse(body).entity);
  await expect.poll(posted, PATIENTLY).toEqual(["loud"]);
});
