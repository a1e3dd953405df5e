import { fileURLToPath } from "node:url";

/** A file that ships with this package. This module lies one folder deep, as the bundle does, so one path serves both. */
export function packageFile(relativePath: string): string {
  return fileURLToPath(new URL(`../${relativePath}`, import.meta.url));
}
