import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Transition } from "@ebbline/client";
import { parseModel } from "@ebbline/engine";
import { expect, test } from "vitest";
import { scratchDirectory } from "../http/behaviour/deployment.fixture.ts";
import { signerFor } from "./post.ts";
import { checkNames, loadReceivers, wants } from "./receivers.ts";

const file = join(await scratchDirectory(), "hooks.yaml");
const load = (text: string) => writeFile(file, text).then(() => loadReceivers([file]));

test("entries with one URL make one receiver, whose cursor outlives a change of filters", async () => {
  const both = await load("- { url: https://a.example, names: [x] }\n- { url: https://a.example/, kinds: [fired] }");
  expect(both).toHaveLength(1);
  const wanted = (name: string, kind: string) => wants(both[0], { name, kind } as Transition);
  expect([wanted("x", "raised"), wanted("y", "fired"), wanted("y", "raised")]).toEqual([true, true, false]);
  expect((await loadReceivers(["https://a.example"]))[0].key).toBe(both[0].key);
});

test.each([
  ["- url: https://a.example/s3cret\n  name: [x]", /hooks.yaml:2: .*"name"/],
  ["- url: https://a.example\n- url: htps://a.example/s3cret", /hooks.yaml:2: .*https:/],
  ["- { url: https://a.example, kinds: [raise] }", /hooks.yaml:1: .*"raised"/],
  ["url: https://a.example/s3cret", /hooks.yaml:1: .*a list of/],
])("a bad file is refused with its line and without its URL (%#)", async (text, message) => {
  const error = await load(text).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain("s3cret");
});

test("a value that is neither a URL nor a file is refused without being repeated", async () => {
  await expect(loadReceivers(["a.example/s3cret"])).rejects.toThrow(/^--webhook number 1 is neither [^3]*$/);
});

test("a name that the model lacks is refused", async () => {
  const receivers = await load("- { url: https://a.example, names: [recnet] }");
  const model = parseModel({ flags: { recent: { within: "1h" } } });
  expect(() => checkNames(receivers, model)).toThrow('Did you mean "recent"?');
});

test("only Slack receivers may go without a secret", async () => {
  expect(signerFor(await load("- { url: https://a.example, format: slack }"), undefined)).toBeUndefined();
  const receivers = await loadReceivers(["https://a.example"]);
  for (const secret of [undefined, "whsec_", "not base64!"]) {
    expect(() => signerFor(receivers, secret)).toThrow("EBBLINE_WEBHOOK_SECRET");
  }
});
