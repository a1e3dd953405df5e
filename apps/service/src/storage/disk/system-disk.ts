import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import type { Disk, DiskFile, FileStamp } from "./disk.ts";

const FLAGS = { read: "r", update: "r+", create: "w+" };
// Events are often personal data.
const OWNER_ONLY = { file: 0o600, directory: 0o700 };

/** The operating system's files. */
export const systemDisk: Disk = {
  async open(path, mode): Promise<DiskFile> {
    const handle = await open(path, FLAGS[mode], OWNER_ONLY.file);
    return {
      read: async (into, position) => (await handle.read(into, 0, into.length, position)).bytesRead,
      write: async (parts, position) => (await handle.writev(parts, position)).bytesWritten,
      size: async () => (await handle.stat()).size,
      truncate: (size) => handle.truncate(size),
      sync: () => handle.datasync(),
      close: () => handle.close(),
    };
  },

  async stamp(path): Promise<FileStamp | undefined> {
    try {
      const { size, mtimeMs } = await stat(path);
      return { size, modifiedMs: mtimeMs };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw error;
    }
  },

  list: (directory) => readdir(directory),
  rename,
  remove: (path) => rm(path, { force: true }),

  async makeDirectory(path): Promise<void> {
    const outermost = await mkdir(resolve(path), { recursive: true, mode: OWNER_ONLY.directory });
    for (let made = resolve(path); outermost && made.length >= outermost.length; made = dirname(made)) {
      await this.syncDirectory(dirname(made));
    }
  },

  async syncDirectory(path): Promise<void> {
    // Windows cannot sync a directory that is open for reading.
    if (process.platform === "win32") return;
    const handle = await open(path, "r");
    await handle.sync().finally(() => handle.close());
  },

  async lock(path): Promise<(() => Promise<void>) | undefined> {
    const { tryLock }: { tryLock(fd: number): boolean } = createRequire(import.meta.url)("fs-native-extensions");
    const handle = await open(path, "a+", OWNER_ONLY.file);
    if (tryLock(handle.fd)) return () => handle.close();
    await handle.close();
    return undefined;
  },
};
