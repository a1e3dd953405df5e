import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Transition } from "@ebbline/client";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { SECRET, startReceiver } from "../../delivery/receiver.fixture.ts";
import { deploy, PATIENTLY, scratchDirectory } from "./deployment.fixture.ts";

const receiver = await startReceiver();
receiver.answers.set("/hung", () => {});
receiver.answers.set("/moved", (response) => response.writeHead(307, { location: "/elsewhere" }).end());

const file = join(await scratchDirectory(), "webhooks.json");
await writeFile(
  file,
  JSON.stringify([
    { url: `${receiver.url}/hung` },
    { url: `${receiver.url}/moved` },
    { url: `${receiver.url.replace("//", "//me:p%40ss@")}/filtered`, names: ["huge"], kinds: ["cleared"] },
    { url: `${receiver.url}/slack`, format: "slack" },
  ]),
);
const { client, restart } = await deploy({
  model: {
    scores: { hot: { halfLife: "1d" } },
    flags: { high: { score: "hot", atLeast: 1 }, huge: { score: "hot", atLeast: 100 } },
  },
  args: ["--webhook", `${receiver.url}/all`, "--webhook", file],
  env: { EBBLINE_WEBHOOK_SECRET: SECRET },
});

const verified = (path: string) =>
  receiver.postedTo(path).map(({ body, headers }) => new Webhook(SECRET).verify(body, headers) as Transition);
const about = (entity: string) => verified("/all").filter((transition) => transition.entity === entity);

test("each transition is posted signed and in order, while other receivers hang or redirect", async () => {
  await client.send(Array.from({ length: 20 }, (_, n) => ({ entity: `é${n}`, weight: 2 })));
  await expect.poll(() => verified("/all"), PATIENTLY).toEqual((await client.transitions()).transitions);
  expect(receiver.postedTo("/all").map(({ headers }) => headers["webhook-id"])).toEqual(
    verified("/all").map(({ id }) => id),
  );
  await expect.poll(() => receiver.postedTo("/moved").length, PATIENTLY).toBeGreaterThan(1);
  expect(new Set(verified("/moved").map(({ id }) => id)).size).toBe(1);
  expect(receiver.postedTo("/elsewhere")).toEqual([]);
});

test("a receiver gets only the names and kinds that it asks for, with the credentials of its URL", async () => {
  await client.send({ entity: "whale", weight: 200 });
  await client.reset("whale");
  await expect.poll(() => verified("/filtered"), PATIENTLY).toMatchObject([{ name: "huge", kind: "cleared" }]);
  expect(receiver.postedTo("/filtered")[0].headers.authorization).toBe(`Basic ${btoa("me:p@ss")}`);
});

test("Slack gets a message in which an id is only text", async () => {
  await client.send({ entity: "<!channel>", weight: 2 });
  await expect.poll(() => receiver.postedTo("/slack").at(-1)?.body, PATIENTLY).toContain("&lt;!channel&gt;");
});

test("what silent events raise is logged and not posted, and its later clear is posted", async () => {
  await client.send({ entity: "quiet", weight: 2 }, { silent: true });
  expect((await client.transitions({ last: 1 })).transitions).toMatchObject([{ entity: "quiet", kind: "raised" }]);
  await client.reset("quiet");
  await expect.poll(() => about("quiet"), PATIENTLY).toMatchObject([{ kind: "cleared" }]);
});

test("500, 500, 200 with a crash between: one id on every attempt, and the clear only after it", async () => {
  let refusals = 0;
  let restarted = false;
  receiver.answers.set("/all", (response, { body }) => {
    const refuse = JSON.parse(body).entity === "retried" && (refusals++ < 2 || !restarted);
    response.writeHead(refuse ? 500 : 200).end();
  });
  await client.send({ entity: "retried", weight: 2 });
  await client.reset("retried");
  await expect.poll(() => refusals, PATIENTLY).toBeGreaterThanOrEqual(2);
  const [first, second] = receiver.postedTo("/all").slice(-2);
  expect(second.atMs - first.atMs).toBeLessThan(5000);
  await restart("SIGKILL");
  restarted = true;
  await expect.poll(() => about("retried").at(-1)?.kind, PATIENTLY).toBe("cleared");
  const attempts = about("retried").slice(0, -1);
  expect(attempts.length).toBeGreaterThanOrEqual(3);
  for (const attempt of attempts) expect(attempt).toEqual({ ...attempts[0], kind: "raised" });
});

test("a clean stop repeats nothing, and erasing a flagged entity posts its one clear", async () => {
  const before = receiver.postedTo("/all").length;
  await restart("SIGTERM");
  await client.erase("é0");
  await expect.poll(() => verified("/all").slice(before), PATIENTLY).toMatchObject([{ entity: "é0", kind: "cleared" }]);
});
