import { InputError } from "../errors.ts";
import { Sections } from "../sections/sections.ts";

export const SNAPSHOT_VERSION = 1;

export function openSnapshot(bytes: Uint8Array): Sections {
  const sections = new Sections(bytes);
  if (sections.version === SNAPSHOT_VERSION) return sections;
  throw new InputError(
    "newer_format",
    `This snapshot is in format ${sections.version}, and this release reads format ${SNAPSHOT_VERSION}. Upgrade Ebbline to open it.`,
  );
}
