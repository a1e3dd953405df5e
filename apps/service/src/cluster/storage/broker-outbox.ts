import { jsonSection } from "@ebbline/engine/shard";
import { type Addressee, type Letter, type OutboxMemory, SealedOutbox } from "../../storage/sealed-outbox.ts";
import { KEEPER } from "../peers/keeper.ts";
import type { Peers } from "../peers/peers.ts";
import type { BrokerCursors } from "./broker-cursors.ts";
import { Shelf } from "./shelf.ts";
import { parseJson, sortable, type Vault } from "./vault.ts";

const LETTERS = "letters";

/** All the letters as one value. None is an empty list, so that a former keeper's late write brings nothing back. */
export class StoredLetters {
  readonly #shelf: Shelf;
  readonly #epoch: string;
  #writes = 0;

  constructor(vault: Vault, epoch: string) {
    this.#shelf = new Shelf(vault, "outbox");
    this.#epoch = epoch;
  }

  async read(): Promise<Letter[]> {
    const stored = await this.#shelf.get(LETTERS);
    return stored ? parseJson(stored) : [];
  }

  async write(letters: readonly Letter[]): Promise<void> {
    await this.#shelf.put(LETTERS, `${this.#epoch}-${sortable(this.#writes++)}`, jsonSection(letters));
    await this.tidy();
  }

  tidy(): Promise<void> {
    return this.#shelf.tidy();
  }
}

export interface OutboxContext {
  peers: Peers;
  stored: StoredLetters;
  cursors: BrokerCursors;
  /** This machine's, from term to term. */
  memory: OutboxMemory;
  /** Resolves only if no later term had opened the storage when it was called. */
  fence(): Promise<void>;
}

/** The outbox in the vault. The keeper writes it, for the readers of every machine, and each reads it as a term opens. */
export class BrokerOutbox extends SealedOutbox {
  readonly recalled: Promise<void>;
  readonly #context: OutboxContext;
  readonly #everyAddressee: () => Promise<Addressee[][]>;

  private constructor(context: OutboxContext, letters: Letter[]) {
    super(letters, context.memory);
    const { peers } = context;
    this.#context = context;
    this.#everyAddressee = peers.everywhere("addressees", () => super.addressees());
    const recall = peers.everywhere("recall", () => this.farewells);
    this.recalled = recall().then((held) => {
      for (const each of held) for (const [cursor, farewell] of new Map(each)) this.farewells.set(cursor, farewell);
    });
    peers.life.run(this.recalled);
  }

  /** Call it once earlier terms are fenced. */
  static async open(context: OutboxContext): Promise<BrokerOutbox> {
    const { peers, stored } = context;
    // The last keeper may have ended between storing one version and removing the one before.
    if (peers.self === KEEPER) peers.life.run(stored.tidy());
    return new BrokerOutbox(context, await stored.read());
  }

  override async expire(nowMs: number): Promise<void> {
    if (this.#context.peers.self === KEEPER) await super.expire(nowMs);
  }

  /** While a secret is being changed, machines have different keys for one reader, and each key gets a letter. */
  protected override async addressees(): Promise<Addressee[]> {
    // While nodes are replaced one at a time, one whose version has no outbox answers with nothing.
    const all = (await this.#everyAddressee()).flatMap((each) => each ?? []);
    return [...new Map(all.map((addressee) => [JSON.stringify(addressee), addressee])).values()];
  }

  protected placeOf(reader: string): Promise<string | undefined> {
    return this.#context.cursors.placeOf(reader);
  }

  /** The transitions leave the log next, which must not happen if a later term has read the letters without these. */
  protected async store(letters: Letter[]): Promise<void> {
    await this.#context.stored.write(letters);
    await this.#context.fence();
  }
}
