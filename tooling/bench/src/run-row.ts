// Measures one row. Each has a process to itself, so that none inherits another's heap or compiled code.
import { measure } from "./harness/measure.ts";
import { Workspace } from "./harness/workspace.ts";
import { tables } from "./tables.ts";

const [id, settings] = process.argv.slice(2);
const benchmark = Object.values(tables)
  .flat()
  .find((row) => row.id === id);
if (!benchmark) throw new Error(`No row is named ${id}.`);
console.log(JSON.stringify(await measure(benchmark, new Workspace(JSON.parse(settings)))));
