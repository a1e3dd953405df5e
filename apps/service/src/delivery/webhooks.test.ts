import type { ServerResponse } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveInProcess } from "../http/server.fixture.ts";
import type { Service } from "../service.ts";
import { ServiceError } from "../service-error.ts";
import { signerFor } from "./post.ts";
import { SECRET, startReceiver } from "./receiver.fixture.ts";
import { loadReceivers } from "./receivers.ts";
import { type WebhookOptions, Webhooks } from "./webhooks.ts";

const PATIENTLY = { timeout: 30_000 };
const receiver = await startReceiver();
const entitiesAt = (path: string) => receiver.postedTo(path).map(({ body }) => JSON.parse(body).entity);

async function setUp(path: string, options: Partial<WebhookOptions> = {}, meddle?: (service: Service) => void) {
  const { service, client, log, logged, metrics } = await serveInProcess();
  const receivers = await loadReceivers([receiver.url + path]);
  const raise = (entity: string) => client.send({ entity, weight: 2 });
  await raise("earlier");
  meddle?.(service);
  const { registry } = metrics;
  const signer = signerFor(receivers, SECRET);
  const webhooks = new Webhooks(service, { receivers, signer, log, registry, retryMs: 10, ...options });
  onTestFinished(() => webhooks.close());
  return { service, client, logged, registry, raise };
}

test("a new webhook starts from now", async () => {
  await (await setUp("/new")).raise("later");
  await expect.poll(() => entitiesAt("/new"), PATIENTLY).toEqual(["later"]);
});

test("a receiver that never answers is timed out, and its URL stays out of the log and the metrics", async () => {
  const path = "/T0/s3cret?key=s3cret";
  receiver.answers.set(path, () => {});
  const { raise, logged, registry } = await setUp(path, { timeoutMs: 50 });
  await raise("a");
  await expect.poll(() => logged[1], PATIENTLY).toMatchObject({ webhook: 1, attempt: 2, reason: "no answer in time" });
  const told = JSON.stringify(logged) + (await registry.metrics());
  expect(told).toMatch(/ebbline_webhook_posts_total\{webhook="1",result="failed"\} [1-9]/);
  expect(told).not.toMatch(/s3cret|127\.0\.0\.1/);
});

test("a receiver's Retry-After is honoured", async () => {
  receiver.answers.set("/busy", (response) => response.writeHead(429, { "retry-after": "1" }).end());
  await (await setUp("/busy")).raise("a");
  await expect.poll(() => entitiesAt("/busy").length, PATIENTLY).toBeGreaterThan(1);
  const [first, second] = receiver.postedTo("/busy");
  expect(second.atMs - first.atMs).toBeGreaterThanOrEqual(1000);
});

test("when its place has expired, a webhook says so and goes on from the oldest", async () => {
  const { service, raise, logged } = await setUp("/expired");
  await raise("a");
  await expect.poll(() => entitiesAt("/expired"), PATIENTLY).toEqual(["a"]);
  vi.spyOn(service, "transitions").mockRejectedValueOnce(new ServiceError("cursor_expired", "Gone."));
  await raise("b");
  await expect.poll(() => entitiesAt("/expired"), PATIENTLY).toEqual(["a", "earlier", "a", "b"]);
  expect(logged).toMatchObject([{ webhook: 1, message: expect.stringContaining("expired") }]);
});

test("a page that comes after its cursor was lost moves nothing, and is read again under the next claim", async () => {
  const tenure = new AbortController();
  const { raise } = await setUp("/lost", {}, (service) => {
    const [claim, read] = [service.claimCursor.bind(service), service.transitions.bind(service)];
    vi.spyOn(service, "claimCursor").mockImplementationOnce(async (name) => ({
      ...(await claim(name)),
      lost: tenure.signal,
    }));
    vi.spyOn(service, "transitions").mockImplementation(async (page) => {
      const { entries, next } = await read(page);
      if (entries.length === 0 || tenure.signal.aborted) return { entries, next };
      tenure.abort();
      return { entries: [], next };
    });
  });
  await raise("a");
  await expect.poll(() => entitiesAt("/lost"), { timeout: 5_000 }).toEqual(["a"]);
});

test("what is erased while a slow receiver works through a page is not posted", async () => {
  const held: ServerResponse[] = [];
  receiver.answers.set("/slow", (response) => held.push(response));
  const { client } = await setUp("/slow");
  await client.send(["a", "b"].map((entity) => ({ entity, weight: 2 })));
  await expect.poll(() => held.length, PATIENTLY).toBe(1);
  const [posted] = entitiesAt("/slow");
  const erased = posted === "a" ? "b" : "a";
  await client.erase(erased);
  receiver.answers.delete("/slow");
  held[0].end();
  const heard = () => receiver.postedTo("/slow").map(({ body }) => JSON.parse(body));
  await expect.poll(() => heard().at(-1).kind, PATIENTLY).toBe("cleared");
  expect(heard().map(({ entity, kind }) => `${entity} ${kind}`)).toEqual([`${posted} raised`, `${erased} cleared`]);
});
