import fc from "fast-check";

// Every run tries the same cases, so a failure replays. Set TEST_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
