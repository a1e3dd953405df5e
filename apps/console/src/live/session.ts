import { Client, ProblemError } from "@ebbline/client";
import { computed, signal } from "@preact/signals";
import { nowMs } from "../format/now.ts";

const TOKEN_KEY = "ebbline-token";

/** Kept for this tab alone, and sent only in a header. */
export const token = signal(sessionStorage.getItem(TOKEN_KEY) ?? undefined);

export function setToken(value: string | undefined): void {
  if (value === undefined) sessionStorage.removeItem(TOKEN_KEY);
  else sessionStorage.setItem(TOKEN_KEY, value);
  token.value = value;
  refresh();
}

/** It does not retry: the page does, and says so meanwhile. */
export function clientWith(bearer: string | undefined): Client {
  return new Client({ url: new URL(".", location.href), token: bearer, retries: 0 });
}

export const client = computed(() => clientWith(token.value));

export function needsToken(error: unknown): boolean {
  return error instanceof ProblemError && error.code === "unauthorized";
}

export const isPaused = signal(false);

/** Counts the changes made from this page. Every question is asked again after each. */
export const revision = signal(0);

export function refresh(): void {
  revision.value++;
}

let aheadMs = 0;

/** The reader's clock may be wrong, and a forecast is only as good as its "now". */
export function setClock(serviceMs: number): void {
  aheadMs = serviceMs - Date.now();
  nowMs.value = serviceMs;
}

export function serviceNowMs(): number {
  return Date.now() + aheadMs;
}

export function startClock(): void {
  setInterval(() => {
    if (!isPaused.value && !document.hidden) nowMs.value = serviceNowMs();
  }, 1000);
}

/** The service is away or busy, as opposed to refusing the question. */
export function isPassing(error: unknown): boolean {
  return !(error instanceof ProblemError) || [429, 502, 503, 504].includes(error.status);
}
