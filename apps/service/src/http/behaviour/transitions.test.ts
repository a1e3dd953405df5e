import { setTimeout as sleep } from "node:timers/promises";
import type { Transition } from "@ebbline/client";
import { expect, test } from "vitest";
import { deploy, PATIENTLY } from "./deployment.fixture.ts";

const { url, client, call, restart } = await deploy({
  model: {
    scores: { quick: { halfLife: "1s", where: 'type == "quick"' }, slow: { halfLife: "1d", where: 'type != "quick"' } },
    flags: { spike: { score: "quick", atLeast: 1 }, high: { score: "slow", atLeast: 1 } },
    desires: { nudge: { rise: { halfLife: "1s" }, threshold: [0.1, 0.2], every: "1s", while: { is: "chatty" } } },
  },
});

const now = async () => (await client.transitions({ last: 0 })).next;
const since = async (after: string) => (await client.transitions({ after })).transitions;
const kindsSince = async (after: string) => (await since(after)).map(({ kind }) => kind);
const raise = (...entities: string[]) => client.send(entities.map((entity) => ({ entity, weight: 2 })));

test("pages start at the oldest, hold each transition once, and end empty", async () => {
  const entities = Array.from({ length: 10 }, (_, n) => `paged${n}`);
  await raise(...entities);
  let page = await client.transitions({ k: 3 });
  const read: Transition[] = [];
  for (; page.transitions.length > 0; page = await client.transitions({ k: 3, after: page.next })) {
    expect(page.transitions.length).toBeLessThanOrEqual(3);
    read.push(...page.transitions);
  }
  expect(read.map(({ entity }) => entity).sort()).toEqual(entities);
  expect((await client.transitions({ last: 2 })).transitions).toEqual(read.slice(-2));
  await raise("later");
  expect(await since(page.next)).toMatchObject([{ entity: "later", kind: "raised", name: "high" }]);
});

test("a stream resumes at Last-Event-ID, which outranks its URL", async () => {
  const after = await now();
  await raise("line\nbreak");
  await raise("second");
  const { value: first } = await client.follow({ after, signal: AbortSignal.timeout(PATIENTLY.timeout) }).next();
  expect(first?.transition.entity).toBe("line\nbreak");
  const headers = { accept: "text/event-stream", "last-event-id": first?.cursor as string };
  const response = await fetch(`${url}/v1/transitions?after=${after}`, { headers });
  let text = "";
  for await (const chunk of (response.body as ReadableStream).pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (/data: .*\n\n/.test(text)) break;
  }
  expect(JSON.parse(/^data: (.*)$/m.exec(text)?.[1] as string).entity).toBe("second");
});

test("a stream from now opens with its cursor, and then brings only what is new", async () => {
  const response = await fetch(`${url}/v1/transitions?last=0`, { headers: { accept: "text/event-stream" } });
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toContain(`id: ${await now()}\n\n`);
  await reader.cancel();
  const signal = AbortSignal.timeout(PATIENTLY.timeout);
  const following = client.follow({ last: 0, signal, onStatus: () => void raise("fresh") });
  expect((await following.next()).value?.transition.entity).toBe("fresh");
  await following.return();
});

test("a cursor that was never handed out is refused, on a stream too", async () => {
  for (const accept of ["application/json", "text/event-stream"]) {
    const reply = await call("/v1/transitions?after=nonsense", { headers: { accept } });
    expect(reply).toMatchObject({ status: 400, body: { code: "bad_cursor" } });
  }
});

test("a follower sees each transition once across a stop and a crash, and a clear keeps its due instant", async () => {
  const after = await now();
  const stop = new AbortController();
  const followed: Transition[] = [];
  const following = (async () => {
    for await (const { transition } of client.follow({ after, signal: stop.signal })) followed.push(transition);
  })();
  await raise("before");
  await restart("SIGTERM");
  const time = Date.now();
  await client.send({ entity: "due", type: "quick", weight: 2, time });
  await restart("SIGKILL");
  await raise("after");
  await expect.poll(() => followed.length, PATIENTLY).toBe(4);
  stop.abort();
  await following;
  expect(followed).toEqual(await since(after));
  expect(followed.filter(({ entity }) => entity === "due")).toMatchObject([
    { kind: "raised", time: new Date(time).toISOString() },
    { kind: "cleared", time: new Date(time + 1000).toISOString() },
  ]);
});

test("deleting a flagged entity brings one clear, and no timer fires later", async () => {
  const time = Date.now();
  await client.send({ entity: "erased", type: "quick", weight: 8, time });
  const after = await now();
  await client.erase("erased");
  expect(await client.flag("spike")).toMatchObject({ count: 0, entities: [] });
  expect((await client.top({ score: "quick" })).top.map(({ entity }) => entity)).not.toContain("erased");
  expect(await since(after)).toMatchObject([{ entity: "erased", kind: "cleared", name: "spike" }]);
  await sleep(time + 3200 - Date.now());
  expect(await kindsSince(after)).toEqual(["cleared"]);
});

test("a desire fires with no request to prompt it, and says what it met", async () => {
  const after = await now();
  await client.setAttrs("friend", { attrs: { chatty: true } });
  await client.send({ entity: "friend", weight: 0 });
  const { value } = await client.follow({ after, signal: AbortSignal.timeout(PATIENTLY.timeout) }).next();
  expect(value?.transition).toMatchObject({ entity: "friend", kind: "fired", name: "nudge" });
  expect(value?.transition.value).toBeGreaterThanOrEqual(value?.transition.threshold as number);
});
