import { unescape as percentDecode } from "node:querystring";
import { retryAfterMs, type Transition } from "@ebbline/client";
import { InputError } from "@ebbline/engine/shard";
import { Webhook } from "standardwebhooks";
import type { Receiver } from "./receivers.ts";
import { slackMessage } from "./slack.ts";

const MAKE_A_SECRET = 'Make one with: echo "whsec_$(openssl rand -base64 32)"';

/** A post that was not accepted. The message holds nothing of the URL or of the reply, so it is safe to log. */
export class PostError extends Error {
  override readonly name = "PostError";
  readonly retryAfterMs?: number;

  constructor(message: string, waitMs?: number) {
    super(message);
    this.retryAfterMs = waitMs;
  }
}

/** What signs the posts. Only a list of Slack receivers, which check no signature, can do without. */
export function signerFor(receivers: readonly Receiver[], secret: string | undefined): Webhook | undefined {
  if (receivers.every(({ format }) => format === "slack")) return undefined;
  if (!secret) throw new InputError("bad_webhook", `Webhooks are signed: set EBBLINE_WEBHOOK_SECRET. ${MAKE_A_SECRET}`);
  try {
    return new Webhook(secret);
  } catch {
    throw new InputError("bad_webhook", `EBBLINE_WEBHOOK_SECRET is not whsec_ and then base64. ${MAKE_A_SECRET}`);
  }
}

/** One attempt. Only a 2xx counts: to follow a redirect would hand signed data to an address that nobody chose. */
export async function post(
  receiver: Receiver,
  transition: Transition,
  signer: Webhook | undefined,
  signal: AbortSignal,
): Promise<void> {
  const body = JSON.stringify(receiver.format === "slack" ? slackMessage(transition) : transition);
  const headers = new Headers({ "content-type": "application/json", "user-agent": "ebbline" });
  if (signer) {
    const now = new Date();
    headers.set("webhook-id", transition.id);
    headers.set("webhook-timestamp", String(Math.floor(now.getTime() / 1000)));
    headers.set("webhook-signature", signer.sign(transition.id, now, body));
  }
  const url = new URL(receiver.url);
  if (url.username || url.password) {
    // fetch refuses a URL that holds credentials.
    const credentials = Buffer.from(percentDecode(`${url.username}:${url.password}`));
    headers.set("authorization", `Basic ${credentials.toString("base64")}`);
    url.username = url.password = "";
  }
  const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal }).catch((error) => {
    throw new PostError(signal.aborted ? "no answer in time" : `no connection (${error.cause?.code ?? "refused"})`);
  });
  // The status is the whole answer, and a body could be endless.
  await response.body?.cancel().catch(() => {});
  if (!response.ok) throw new PostError(`HTTP ${response.status}`, retryAfterMs(response.headers.get("retry-after")));
}
