import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { slug } from "github-slugger";
import { lexer, type Token, type Tokens, walkTokens } from "marked";
import { globSync } from "tinyglobby";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BIN = join(ROOT, "apps/service/bin/ebbline.js");

/** A fenced block. Its first line may add to the language, as in `csv file=events.csv` or `sh not-run="why"`. */
export interface Block {
  language: string;
  settings: Record<string, string | undefined>;
  text: string;
}

export interface Page {
  /** From the root of the repository. */
  path: string;
  blocks: Block[];
  /** The code that stands within sentences and tables. */
  spans: string[];
  links: string[];
  anchors: string[];
}

export function allPages(): Page[] {
  const patterns = ["*.md", "docs/**/*.md", "{apps,packages,tooling}/*/README.md"];
  return globSync(patterns, { cwd: ROOT }).sort().map(readPage);
}

export function readPage(path: string): Page {
  return parsePage(path, readFileSync(join(ROOT, path), "utf8"));
}

export function parsePage(path: string, markdown: string): Page {
  const page: Page = { path, blocks: [], spans: [], links: [], anchors: [] };
  walkTokens(lexer(markdown), (token: Token) => {
    if (token.type === "code") page.blocks.push(blockOf(token as Tokens.Code));
    if (token.type === "codespan") page.spans.push(token.text);
    if (token.type === "link" || token.type === "image") page.links.push(token.href);
    if (token.type === "heading") page.anchors.push(slug(token.text));
  });
  return page;
}

function blockOf({ lang = "", text }: Tokens.Code): Block {
  const [language, ...rest] = lang.split(" ");
  const pairs = rest.join(" ").matchAll(/([\w-]+)(?:="([^"]*)"|=(\S+))?/g);
  const settings = Array.from(pairs, ([, name, quoted, bare]) => [name, quoted ?? bare ?? ""]);
  return { language, settings: Object.fromEntries(settings), text };
}

/** The commands of a `sh` block, without comments. A command goes on past a backslash, or an open single quote. */
export function commandsOf({ text }: Block): string[] {
  const commands = text.replace(/(^|\s)# .*$/gm, "").match(/(?:'[^']*'|"(?:\\.|[^"])*"|\\\n|[^\n])+/g) ?? [];
  return commands.map((command) => command.trim()).filter(Boolean);
}

/** A block that says what to install. The check of the packed packages runs those. */
export function isInstall(block: Block): boolean {
  return block.language === "sh" && commandsOf(block).every((command) => command.startsWith("npm install "));
}
