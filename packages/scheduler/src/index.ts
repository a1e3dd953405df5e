export { DecayQueue, type Scored } from "./decay-queue.ts";
