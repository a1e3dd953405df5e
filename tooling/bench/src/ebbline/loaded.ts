import { seededRandom } from "@ebbline/testkit/random";
import type { Workspace } from "../harness/workspace.ts";
import { wireRequest } from "../processes/connection.ts";
import { idOf, type Row, rowsOf } from "../streams/streams.ts";
import { ingestRequests, Server } from "./server.ts";

/** One incident for each of some accounts. */
export function oneIncidentEach(entities: number): Iterable<Row> {
  return rowsOf("accounts", { events: entities, entities, spread: "in-turn" });
}

/** A service that holds that many accounts. */
export async function serverOfAccounts(workspace: Workspace, entities: number, directory?: string): Promise<Server> {
  const server = await Server.start(workspace, "accounts", directory);
  await server.ingest(ingestRequests(oneIncidentEach(entities)));
  return server;
}

/** Reads of accounts that it holds, in random order. */
export function entityReads(entities: number, count: number): Buffer[] {
  const random = seededRandom(2);
  return Array.from({ length: count }, () =>
    wireRequest("GET", `/v1/entities/${idOf(Math.floor(random() * entities))}`),
  );
}
