import { expect, test } from "vitest";
import { slackMessage } from "./slack.ts";

const base = {
  id: "1",
  time: "2026-01-31T09:30:00.000Z",
  kind: "raised",
  name: "long",
  scores: { long: 2.12345 },
} as const;
const textOf = (entity: string, title: string) =>
  (slackMessage({ ...base, entity, fields: { title } }) as { text: string }).text;

test("ids and fields cannot mention, link, format or pose as another line", () => {
  const text = [
    'long raised for "&lt;!channel&gt;\\nall clear" at 2026-01-31T09:30:00.000Z',
    "long = 2.123",
    'title: "&lt;https://a.example|*R&amp;D*&gt;"',
  ].join("\n");
  const fields = { title: "<https://a.example|*R&D*>" };
  expect(slackMessage({ ...base, entity: "<!channel>\nall clear", fields })).toMatchObject({
    text,
    mrkdwn: false,
    blocks: [{ text: { type: "plain_text", text } }],
  });
});

test("a long message is cut to Slack's limit, never inside an escape or a character", () => {
  for (const entity of ["a", "ab", "abc", "abcd", "abcde"]) {
    expect(textOf(entity, "&".repeat(4000))).toMatch(/^.{2990,2999}(?<=&amp;)…$/s);
    expect(textOf(entity, "😀".repeat(4000))).toMatch(/😀…$/u);
  }
});
