export type { EventColumns } from "./event-columns.ts";
