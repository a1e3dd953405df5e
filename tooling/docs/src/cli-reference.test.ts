import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { allPages, BIN, commandsOf, ROOT } from "./pages.ts";

const PAGE = join(ROOT, "docs/cli.md");
const MARK = "<!-- The rest is the output of --help. `pnpm vitest run tooling/docs --update` rewrites it. -->";

async function help(...command: string[]) {
  return (await execa("node", [BIN, ...command, "--help"])).stdout;
}

const overview = await help();
const names = Array.from(overview.split("Commands:")[1].matchAll(/^ {2}(?!help)(\w+)/gm), ([, name]) => name);
const helps = new Map(await Promise.all(names.map(async (name) => [name, await help(name)] as const)));

test("the manual's page of commands is what --help prints (vitest --update rewrites it)", async () => {
  const section = (title: string, text: string) => `## ${title}\n\n\`\`\`text\n${text}\n\`\`\`\n`;
  const [introduction] = (await readFile(PAGE, "utf8")).split(MARK);
  const sections = [section("Commands", overview), ...Array.from(helps, ([name, text]) => section(name, text))];
  await expect([`${introduction}${MARK}\n`, ...sections].join("\n")).toMatchFileSnapshot(PAGE);
});

test.each(allPages())("the commands and options that $path mentions exist", ({ spans, blocks }) => {
  const mentions = [...spans, ...blocks.filter(({ language }) => language === "sh").flatMap(commandsOf)];
  const unknown = mentions.filter((mention) => {
    const [, name] = /^ebbline ([a-z]+)/.exec(mention) ?? [];
    if (!name && !mention.startsWith("--")) return false;
    const text = name ? helps.get(name) : [overview, ...helps.values()].join();
    const offered: string[] = text?.match(/--[\w-]+/g) ?? [];
    return !text || (mention.match(/--[\w-]+/g) ?? []).some((option) => !offered.includes(option));
  });
  expect(unknown).toEqual([]);
});
