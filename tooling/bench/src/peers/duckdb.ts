import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import type { Workspace } from "../harness/workspace.ts";

const PEERS = new URL("../../peers/", import.meta.url);

/** The little that is used of @duckdb/node-api, which is absent when types are checked. */
interface Api {
  DuckDBInstance: {
    create(
      path: string,
      options: Record<string, string>,
    ): Promise<{
      connect(): Promise<{ runAndReadAll(sql: string): Promise<{ getRowObjectsJS(): unknown[] }> }>;
      closeSync(): void;
    }>;
  };
}

export type Sql = <Result>(sql: string) => Promise<Result[]>;

/** DuckDB in this process, on 2 threads. It is large, so it is installed only when first needed. */
export async function openDuckDb(workspace: Workspace): Promise<Sql> {
  if (!existsSync(new URL("node_modules/@duckdb/node-api", PEERS))) {
    execSync("npm install --no-package-lock --no-audit --no-fund", { cwd: PEERS, stdio: ["ignore", 2, 2] });
  }
  const { DuckDBInstance }: Api = createRequire(PEERS)("@duckdb/node-api");
  const instance = await DuckDBInstance.create(":memory:", { threads: "2", preserve_insertion_order: "false" });
  workspace.defer(() => instance.closeSync());
  const connection = await instance.connect();
  return async <Result>(sql: string) => (await connection.runAndReadAll(sql)).getRowObjectsJS() as Result[];
}

/** A CSV file as a table, with nothing left to detect. */
export function readCsv(path: string, columns: Record<string, string>): string {
  const types = Object.entries(columns).map(([name, type]) => `'${name}': '${type}'`);
  return `read_csv('${path.replaceAll("'", "''")}', header = true, auto_detect = false, columns = {${types}})`;
}

/** A literal that DuckDB reads as a double, and not as a slower decimal. */
export function double(value: number): string {
  return value.toExponential();
}
