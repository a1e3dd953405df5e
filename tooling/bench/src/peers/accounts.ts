import { decayRate } from "@ebbline/core";

// The `accounts` preset, as its peers compute it.
export const SHORT_RATE = decayRate({ window: "30d" });
export const LONG_RATE = decayRate({ window: "365d" });
export const MAJOR_HOURS = 3;
