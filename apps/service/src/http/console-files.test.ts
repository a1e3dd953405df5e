import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { guardFor } from "./guard.ts";
import { serveInProcess } from "./server.fixture.ts";

test("the console's files need no token, allow no other origin, and are not sent twice", async () => {
  const { url } = await serveInProcess({ guard: guardFor("127.0.0.1", "a-token") });
  for (const path of ["/", "/console.js", "/console.css", "/icon.svg"]) {
    const { status, headers } = await fetch(url + path);
    expect(status).toBe(200);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'(; [a-z-]+ '(none|self|script)')+$/);
    expect((await fetch(url + path, { headers: { "if-none-match": headers.get("etag") } })).status).toBe(304);
  }
  expect((await fetch(`${url}/v1/outline`)).status).toBe(401);
});

test("the script is under 150 kB gzipped", async () => {
  const { url } = await serveInProcess();
  const script = await (await fetch(`${url}/console.js`)).text();
  expect(script).toContain("Latest transitions");
  expect(gzipSync(script).length).toBeLessThan(150_000);
});
