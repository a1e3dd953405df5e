import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

export interface Settings {
  /** Multiplies every size. The targets are for 1. */
  scale: number;
  runs: number;
  soakMs: number;
  /** Scratch space, shared by the benchmarks of one command. */
  directory: string;
}

/** What a benchmark works in: its sizes, its scratch files, and the things to stop afterwards. */
export class Workspace {
  readonly settings: Settings;
  readonly #cleanUps: (() => unknown)[] = [];

  constructor(settings: Settings) {
    this.settings = settings;
  }

  /** A full-size count at the chosen scale. */
  sized(count: number): number {
    return Math.max(1, Math.round(count * this.settings.scale));
  }

  /** The path of a file that is written only if no earlier benchmark has written one of that name. */
  async file(name: string, write: (path: string) => unknown): Promise<string> {
    const path = join(this.settings.directory, name);
    if (!existsSync(path)) {
      await write(`${path}.partial`);
      renameSync(`${path}.partial`, path);
    }
    return path;
  }

  emptyDirectory(): string {
    const path = mkdtempSync(join(this.settings.directory, "data-"));
    this.defer(() => rmSync(path, { recursive: true, force: true }));
    return path;
  }

  defer(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp);
  }

  /** Does some work in a workspace of its own, which is cleaned up as soon as the work ends. */
  async within<Result>(work: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    const inner = new Workspace(this.settings);
    try {
      return await work(inner);
    } finally {
      for (const cleanUp of inner.#cleanUps.reverse()) await cleanUp();
    }
  }
}
