import { InputError, isSame, jsonSection } from "@ebbline/engine/shard";
import { Annals } from "../../history/annals.ts";
import { type NodeOptions, settleSettings } from "../../lifecycle/open-node.ts";
import type { ServedModel } from "../../service.ts";
import type { Settings } from "../../storage/data-directory.ts";
import type { Broker } from "../broker/broker.ts";
import { MissingMessageError } from "../broker/faults.ts";
import type { Lifetime } from "../lifetime.ts";
import { BrokerSnapshots } from "./broker-snapshots.ts";
import { Vault } from "./vault.ts";

const FORMAT = 1;
const SETTINGS = "settings";

/** The cluster's settings, which the first machine to come gives it. Throws if this one asks for others. */
export async function agreeOnSettings(
  life: Lifetime,
  broker: Broker,
  wanted: Pick<NodeOptions, "model" | "seed">,
): Promise<Settings> {
  const vault = new Vault(life, broker);
  const place = `The cluster "${broker.name}"`;
  const settle = (stored?: Settings): Settings => settleSettings(stored, wanted, place, "another --cluster-name");
  // In this order, since a node writes to the journal only after the settings.
  const { messages } = await broker.journal.state(life);
  const stored = await readSettings(vault, broker.name);
  if (stored) {
    checkModel(await modelInForce(vault, stored), wanted.model, place);
    return settle(stored);
  }
  if (messages > 0) {
    throw new InputError(
      "move_unfinished",
      `${place} holds part of a move. Let "ebbline move" finish, or run it again.`,
    );
  }
  await writeSettings(vault, settle());
  return agreeOnSettings(life, broker, wanted);
}

/** The settings hold the model that the journal began with. Every change is followed by a snapshot. */
async function modelInForce(vault: Vault, { model }: Settings): Promise<ServedModel> {
  for (let attempt = 1; ; attempt++) {
    try {
      const snapshot = await new BrokerSnapshots(vault, "").latest();
      return (snapshot && (await Annals.savedIn(snapshot))?.epoch.model) ?? model;
    } catch (error) {
      // A newer snapshot may have replaced it meanwhile.
      if (!(error instanceof MissingMessageError) || attempt === 3) throw error;
    }
  }
}

/** One machine alone would take on the model given. Here a restart with an old file would undo a change for all. */
function checkModel(inForce: ServedModel, given: ServedModel | undefined, place: string): void {
  if (!given || isSame(given.checked, inForce.checked)) return;
  const message = `${place} runs a different model. Leave out --model to join it, and change its model with PUT /v1/model.`;
  throw new InputError("model_changed", message);
}

export async function readSettings(vault: Vault, cluster: string): Promise<Settings | undefined> {
  const stored = await vault.json<Settings & { format: number }>(SETTINGS);
  if (!stored) return undefined;
  if (stored.format === FORMAT) return { model: stored.model, seed: stored.seed };
  const message = `The cluster "${cluster}" is of format ${stored.format}, and this version of Ebbline reads format ${FORMAT}. Run the version that made it.`;
  throw new InputError("unknown_format", message);
}

/** The first to be written stand, so read them back. */
export function writeSettings(vault: Vault, settings: Settings): Promise<void> {
  return vault.seal(SETTINGS, jsonSection({ format: FORMAT, ...settings }));
}
