import type { Transition } from "@ebbline/client";
import { amount } from "../present/values.ts";

/** Slack refuses a longer text object. */
const MAX_CHARACTERS = 3000;
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/**
 * A transition as a message for a Slack incoming webhook. Ids and fields are other people's text: escaped and marked
 * as plain, they cannot mention a channel, disguise a link or format anything.
 */
export function slackMessage({ name, kind, entity, time, scores, fields = {} }: Transition): object {
  const lines = [
    `${name} ${kind} for ${JSON.stringify(entity)} at ${time}`,
    Object.entries(scores)
      .map(([score, value]) => `${score} = ${amount(value)}`)
      .join(", "),
    ...Object.entries(fields).map(([field, value]) => `${field}: ${JSON.stringify(value)}`),
  ];
  const text = fitted(
    lines
      .filter(Boolean)
      .join("\n")
      .replace(/[&<>]/g, (character) => ESCAPES[character]),
  );
  return {
    text,
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [{ type: "section", text: { type: "plain_text", text, emoji: false } }],
  };
}

/** Cut short, if need be, outside any escape or surrogate pair. */
function fitted(text: string): string {
  if (text.length <= MAX_CHARACTERS) return text;
  return `${text.slice(0, MAX_CHARACTERS - 1).replace(/&\w*$|[\ud800-\udbff]$/, "")}…`;
}
