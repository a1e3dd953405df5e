export interface DiskFile {
  /** Both resolve with the number of bytes moved, which may be fewer than were asked for. */
  read(into: Uint8Array, position: number): Promise<number>;
  write(parts: Uint8Array[], position: number): Promise<number>;
  size(): Promise<number>;
  truncate(size: number): Promise<void>;
  /** Until this resolves, a power cut may undo any part of any write. */
  sync(): Promise<void>;
  close(): Promise<void>;
}

export interface FileStamp {
  size: number;
  modifiedMs: number;
}

/** All that storage asks of a file system, so that a simulated one can stand in. */
export interface Disk {
  /** `create` empties a file that is there already. */
  open(path: string, mode: "read" | "update" | "create"): Promise<DiskFile>;
  /** Undefined if there is no such file. */
  stamp(path: string): Promise<FileStamp | undefined>;
  list(directory: string): Promise<string[]>;
  makeDirectory(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  /** Does nothing if there is no such file. */
  remove(path: string): Promise<void>;
  /** Until this resolves, a power cut may undo the creation, renaming or removal of the directory's files. */
  syncDirectory(path: string): Promise<void>;
  /** Resolves with a way to release the lock, or undefined if it is held. It ends with its process. */
  lock(path: string): Promise<(() => Promise<void>) | undefined>;
}
