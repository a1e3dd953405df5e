import assert from "node:assert/strict";
import { mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { parseModel } from "@ebbline/engine";
import { parse } from "yaml";
import { checkModule } from "./modules.ts";
import { type Block, commandsOf, ROOT } from "./pages.ts";
import type { Terminal } from "./terminal.ts";

type Check = (block: Block, terminal: Terminal) => Promise<unknown>;

const CHECKS: Record<string, Check | undefined> = {
  console: checkTranscript,
  json: async ({ text }) => JSON.parse(text),
  sh: (block, terminal) => succeed(terminal, ...commandsOf(block)),
  ts: checkProgram,
  yaml: checkYaml,
};

/** Runs one block in its page's terminal. Rejects if the block does not do what it shows. */
export async function checkBlock(block: Block, terminal: Terminal): Promise<void> {
  const { file } = block.settings;
  if (file) await terminal.write(file, block.text);
  const check = CHECKS[block.language];
  assert(check ?? file, `Nothing runs a block of "${block.language}". CONTRIBUTING.md lists the kinds.`);
  await check?.(block, terminal);
}

/** Formulas, diagrams and sample messages are no examples, unless they hold a command. */
export function isProse({ language, settings, text }: Block): boolean {
  return ["", "text"].includes(language) && !settings.file && !/^(\$|ebbline|curl) /.test(text);
}

async function succeed(terminal: Terminal, ...commands: string[]): Promise<void> {
  for (const command of commands) {
    const { succeeded, output } = await terminal.run(command);
    assert(succeeded, `${command}\n${output}`);
  }
}

async function checkTranscript({ text, settings }: Block, terminal: Terminal): Promise<void> {
  assert(text.startsWith("$ "), 'A console block starts with "$ " and a command.');
  for (const exchange of text.split(/^\$ /m).slice(1)) {
    const [command] = /^(?:\\\n|.)*/.exec(exchange) ?? [""];
    const shown = exchange.slice(command.length + 1).trimEnd();
    const { succeeded, output } = await terminal.run(command);
    assert.equal(succeeded, !("fails" in settings), `${command}\n${output}`);
    if (!fits(output.trimEnd(), shown)) assert.equal(output, shown);
  }
}

/** In what a page shows, `…` stands for anything, and alone on a line for any number of lines. */
function fits(output: string, shown: string): boolean {
  const literal = `${shown}\n`.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${literal.replace(/^…\n/gm, "(?:.*\n)*?").replaceAll("…", ".*")}$`).test(`${output}\n`);
}

async function checkYaml({ text, settings }: Block, terminal: Terminal): Promise<void> {
  const file = settings.file ?? "example.yaml";
  await terminal.write(file, text);
  if ("tests" in settings) return succeed(terminal, `ebbline test ${file}`);
  if ("webhooks" in settings) return succeed(terminal, `ebbline serve --model accounts --webhook ${file}`);
  parseModel(parse(text));
}

async function checkProgram({ text }: Block, { folder }: Terminal): Promise<void> {
  const isNew = await mkdir(join(folder, "node_modules"), { recursive: true });
  if (isNew) await symlink(join(ROOT, "packages"), join(folder, "node_modules/@ebbline"));
  await checkModule(text, folder);
}
