import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@ebbline/client";
import { expect, onTestFinished, test } from "vitest";
import { packageFile } from "../package-file.ts";
import { ebbline, folderWith } from "./cli.fixture.ts";
import { startServe } from "./serve-process.fixture.ts";

async function serve(data: string, args: string[], env = {}) {
  const node = await startServe(["--data", data, "--port", "0", "--workers", "1", ...args], env);
  onTestFinished(async () => void (await node.stop("SIGKILL")));
  return node;
}

test("SIGTERM under load stores exactly what was acknowledged, and the next start needs no model", async () => {
  const [data, token] = [folderWith(), "s3cret"];
  const first = await serve(data, ["--half-life", "3650d", "--max-memory", "1G"], { EBBLINE_TOKEN: token });
  const client = new Client({ url: first.url, token, retries: 0 });
  await expect(new Client({ url: first.url }).top()).rejects.toMatchObject({ status: 401 });
  let acknowledged = 0;
  async function load(): Promise<never> {
    for (;;) await client.send({ entity: "a" }).then(() => acknowledged++);
  }
  const loads = Promise.allSettled([load(), load(), load(), load()]);
  await expect.poll(() => acknowledged, { timeout: 30_000 }).toBeGreaterThan(20);
  const { code, stdout, stderr } = await first.stop("SIGTERM");
  await loads;
  expect({ code, stdout }).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^listening on http:\/\/127.0.0.1:\d+\n$/),
  });
  const log = stderr
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(log).toContainEqual({ level: "info", time: expect.any(String), signal: "SIGTERM", msg: "Stopping." });
  expect(stderr).not.toContain(token);

  const { url } = await serve(data, []);
  expect((await new Client({ url }).entity("a"))?.scores.score).toBeCloseTo(acknowledged, 2);

  const taken = await ebbline(["serve", "--data", folderWith(), "--half-life", "1h", "--port", new URL(url).port]);
  expect(taken).toMatchObject({ code: 2, stderr: expect.stringContaining("Choose another --port") });
});

test("a model keeps its comments through a restart, and new comments alone undo nothing that was learned", async () => {
  const written = readFileSync(packageFile("presets/diary.yaml"), "utf8").replace("730d", "36500d");
  const reworded = `# Reworded.\n${written}`;
  const folder = folderWith({ "first.yaml": written, "second.yaml": reworded });
  async function served(args: string[], use: (client: Client) => Promise<unknown>) {
    const node = await serve(join(folder, "data"), args);
    const client = new Client({ url: node.url });
    await use(client);
    const seen = { text: (await client.modelText()).text, links: (await client.links()).links };
    await node.stop("SIGTERM");
    return seen;
  }
  const first = await served(["--model", join(folder, "first.yaml")], async (client) => {
    await client.sendEncoded({ body: readFileSync(packageFile("presets/samples/diary.csv")), contentType: "text/csv" });
    await client.learn();
  });
  expect([first.text, first.links[0].significant]).toEqual([written, true]);
  for (const args of [["--model", join(folder, "second.yaml")], []]) {
    expect(await served(args, async () => {})).toEqual({ text: reworded, links: first.links });
  }
});

test.each([
  [["--host", "0.0.0.0"], "EBBLINE_TOKEN"],
  [["--webhook", "http://127.0.0.1:0/"], "EBBLINE_WEBHOOK_SECRET"],
  [["--max-memory", "lots"], "512MB"],
])("%j is refused before any data is made", async (args, hint) => {
  const data = join(folderWith(), "data");
  const env = { EBBLINE_TOKEN: "", EBBLINE_WEBHOOK_SECRET: "" };
  // With no model, the start would fail before it listens even if the check were missing.
  const result = await ebbline(["serve", "--data", data, "--port", "0", ...args], { env });
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(hint) });
  expect(existsSync(data)).toBe(false);
});
