import { request } from "node:http";
import { json } from "node:stream/consumers";
import { Client } from "@ebbline/client";
import { describe, expect, test } from "vitest";
import { guardFor } from "./guard.ts";
import { ROUTES } from "./routes/index.ts";
import { serveInProcess } from "./server.fixture.ts";

/** `fetch` will not send a Host of the caller's choosing. The connection still goes to the test's own server. */
function ask(url: string, headers: Record<string, string>, method = "GET") {
  return new Promise<[number?, string?]>((resolve, reject) => {
    request(url, { headers, method }, async (response) => {
      resolve([response.statusCode, ((await json(response)) as { code?: string }).code]);
    })
      .on("error", reject)
      .end();
  });
}

test("any address but this machine's own needs a token", () => {
  for (const host of ["0.0.0.0", "::", "", "192.0.2.1", "localhost.example"]) {
    for (const token of [undefined, ""]) expect(() => guardFor(host, token)).toThrow("EBBLINE_TOKEN");
    expect(guardFor(host, "s3cret")({ authorization: "Bearer s3cret" })).toBeUndefined();
  }
});

test("a token that no header could carry is refused at the start", () => {
  expect(() => guardFor("127.0.0.1", "s3cret\n")).toThrow("line ends");
});

describe("with no token", () => {
  test("a foreign Host is refused, and a local one on any port is not", async () => {
    const { url } = await serveInProcess();
    for (const host of ["site.example", "127.0.0.1.example", "localhost.example:80"]) {
      expect(await ask(`${url}/v1/top`, { host })).toEqual([403, "foreign_host"]);
    }
    for (const host of ["localhost:9000", "[::1]:1", "LOCALHOST"]) {
      expect(await ask(`${url}/v1/top`, { host })).toEqual([200, undefined]);
    }
  });

  test("a page from anywhere else cannot write, and the service's own can", async () => {
    const { url } = await serveInProcess();
    for (const origin of ["https://site.example", "null", "http://127.0.0.1:1"]) {
      expect(await ask(`${url}/v1/entities/a`, { origin }, "DELETE")).toEqual([403, "foreign_origin"]);
    }
    expect(await ask(`${url}/v1/entities/a`, { origin: url }, "DELETE")).toEqual([200, undefined]);
  });
});

describe("with a token", () => {
  const guard = guardFor("127.0.0.1", "s3cret");

  test("every call but the health checks needs it", async () => {
    const { url } = await serveInProcess({ guard });
    const unguarded = [];
    for (const { method, path } of ROUTES) {
      const [status] = await ask(url + path, {}, method);
      if (status !== 401) unguarded.push(path);
    }
    expect(unguarded).toEqual(["/healthz", "/readyz"]);
  });

  test("only the whole token passes, under any Host", async () => {
    const { url } = await serveInProcess({ guard });
    for (const authorization of ["Bearer s3cre", "Bearer s3cret1", "Bearer s3creT", "Bearer ", "s3cret"]) {
      expect(await ask(`${url}/v1/top`, { authorization })).toEqual([401, "unauthorized"]);
    }
    expect(await ask(`${url}/v1/top`, { authorization: "bearer s3cret", host: "site.example" })).toEqual([
      200,
      undefined,
    ]);
    expect(await new Client({ url, token: "s3cret" }).top()).toEqual({ top: [], next: null });
  });
});
