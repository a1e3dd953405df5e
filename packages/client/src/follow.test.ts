import { expect, test } from "vitest";
import { Client } from "./index.ts";
import { hangUp, problem, type Step, scriptedServer } from "./scripted-server.fixture.ts";

const frame = (n: number) => `id: c${n}\ndata: {"id":"t${n}"}\n\n`;

const stream =
  (text: string, start?: string): Step =>
  (response) => {
    response.writeHead(200, { "content-type": "text/event-stream", ...(start && { "ebbline-cursor": start }) });
    response.end(text);
  };

test("it goes on from the last whole transition, however the connection broke", async () => {
  const { url, seen } = await scriptedServer(
    stream(":\n\n", "c0"),
    stream(`${frame(1)}id: c2\ndata: {"id`),
    hangUp,
    problem(503),
    stream(frame(2) + frame(3)),
  );
  const statuses: string[] = [];
  const ids: string[] = [];
  for await (const { transition } of new Client({ url }).follow({ last: 0, onStatus: (it) => statuses.push(it) })) {
    if (ids.push(transition.id) === 3) break;
  }
  expect(ids).toEqual(["t1", "t2", "t3"]);
  const cursors = seen.map((request) => new URL(request.url, url).searchParams.get("after"));
  expect(cursors).toEqual([null, "c0", "c1", "c1", "c1"]);
  expect(statuses.slice(0, 3)).toEqual(["connected", "reconnecting", "connected"]);
});

test("an expired cursor is thrown, never skipped", async () => {
  const { url } = await scriptedServer(problem(410, { code: "cursor_expired" }));
  await expect(new Client({ url }).follow({ after: "old" }).next()).rejects.toMatchObject({ code: "cursor_expired" });
});

test.each(["abort", "return"])("%s ends the loop and closes the connection", async (how) => {
  let closed = false;
  const { url } = await scriptedServer((response) => {
    response.writeHead(200).write(frame(1));
    response.on("close", () => (closed = true));
  });
  const stop = new AbortController();
  const following = new Client({ url }).follow({ signal: stop.signal });
  await following.next();
  const last = how === "abort" ? following.next() : following.return();
  if (how === "abort") stop.abort();
  expect((await last).done).toBe(true);
  await expect.poll(() => closed).toBe(true);
});
