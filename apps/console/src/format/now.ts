import { signal } from "@preact/signals";

/** What the page calls now: the service's clock in the console, and the end of the replay in a report. */
export const nowMs = signal(Date.now());
