import type { Contributor } from "@ebbline/engine/shard";
import { allTransitions } from "../lifecycle/node.fixture.ts";
import type { Service } from "../service.ts";
import type { SimulatedDisk } from "../storage/disk/simulated-disk.fixture.ts";

/** Every page of an entity's contributors. */
export async function allContributors(service: Service, entity: string, score?: string, k = 7) {
  const events: Contributor[] = [];
  for (let after: string | undefined; ; ) {
    const page = await service.contributors({ entity, score, k, after });
    events.push(...(page?.events ?? []));
    if (!page?.next) return events;
    after = page.next;
  }
}

export const sumOf = (events: Contributor[]) => events.reduce((sum, { contribution }) => sum + contribution, 0);

/** The log, as "entity kind name". */
export async function announced(service: Service, after?: string) {
  return (await allTransitions(service, after)).map(
    ({ transition: { entity, kind, name } }) => `${entity} ${kind} ${name}`,
  );
}

export async function stateOf(service: Service, entity: string) {
  return (await service.query("entities", { entities: [entity] }))[0];
}

/** The paths of the files whose bytes hold some text. */
export function filesWith(disk: SimulatedDisk, text: string) {
  return disk.files().flatMap(([path, bytes]) => (Buffer.from(bytes).includes(text) ? [path] : []));
}
