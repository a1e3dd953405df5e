import type { SingleBar } from "cli-progress";

/** Work that ends sooner than this shows no bar. */
const PATIENCE_MS = 400;

/** A progress bar on standard error, if that is a terminal and the work turns out to be long. */
export class Progress {
  #bar: SingleBar | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stage = "";
  #fraction = 0;

  constructor() {
    if (process.stderr.isTTY) this.#timer = setTimeout(() => void this.#show(), PATIENCE_MS).unref();
  }

  update(stage: string, fraction: number): void {
    this.#stage = stage;
    this.#fraction = Number.isFinite(fraction) ? fraction : 0;
    this.#bar?.update(this.#fraction, { stage });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#bar?.stop();
    this.#bar = undefined;
  }

  async #show(): Promise<void> {
    const { default: bars } = await import("cli-progress");
    if (!this.#timer) return;
    const options = { format: "{stage} {bar} {percentage}%", clearOnComplete: true, linewrap: true };
    this.#bar = new bars.SingleBar(options, bars.Presets.shades_grey);
    this.#bar.start(1, this.#fraction, { stage: this.#stage });
  }
}
