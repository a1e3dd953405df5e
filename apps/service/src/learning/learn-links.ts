import { randomUUID } from "node:crypto";
import { InputError, type LinksAnswer, learn } from "@ebbline/engine/shard";
import type { Service } from "../service.ts";

const underWay = new WeakMap<Service, Promise<LinksAnswer>>();

/**
 * Fits links to a service's stored events and puts them in force, durably. Reads and ingest go on meanwhile. A call
 * that comes during a fit waits for that one, so a caller who retries does not start the work again.
 */
export function learnLinks(service: Service): Promise<LinksAnswer> {
  const fitting = underWay.get(service) ?? fitAndSet(service).finally(() => underWay.delete(service));
  underWay.set(service, fitting);
  return fitting;
}

async function fitAndSet(service: Service): Promise<LinksAnswer> {
  const { checked } = await service.readModel();
  const { outcomes, notes } = await learn(checked, (args) => service.query("learnStep", args), { run: randomUUID() });
  if ((await service.readModel()).checked !== checked) {
    throw new InputError("learning_interrupted", "The model changed while links were being learned. Start again.");
  }
  if (outcomes.length > 0) await service.command({ kind: "setLinks", outcomes });
  const answer = await service.query("links", {});
  return { ...answer, notes: [...notes, ...answer.notes] };
}
