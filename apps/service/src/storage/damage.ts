/** Stored data is not what was written. Going on could give wrong answers, so nothing does. */
export class DamagedDataError extends Error {
  override readonly name = "DamagedDataError";
  readonly code = "damaged_data";
  readonly path: string;

  constructor(path: string, fault: string, remedy = "Restore the data directory from a backup.") {
    super(`${path} ${fault}. ${remedy}`);
    this.path = path;
  }
}
