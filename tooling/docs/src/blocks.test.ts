import { expect, onTestFinished, test } from "vitest";
import { checkBlock } from "./blocks.ts";
import { parsePage } from "./pages.ts";
import { obstacleTo, Terminal } from "./terminal.ts";

test.for([
  ["output that differs", "console", "$ echo one\ntwo", /two/],
  ["a line that is left out with no ellipsis", "console", "$ seq 2\n1", /equal/],
  ["a command that fails", "sh", "ebbline run missing.csv --model hot", /missing\.csv/],
  ["a call that is refused", "sh", "ebbline serve --model hot\ncurl localhost:7337/v1/entities/nobody", /404/],
  ["a call with no service", "sh", "curl localhost:7337/healthz", /starts a service/],
  ["a model with a mistake", "yaml", "scores: { hot: { halfLive: 1h } }", /halfLive/],
  ["a wrong type", "ts", 'const n: number = "one";', /TS2322/],
  ["a wrong result", "ts", "console.log(1 + 1); // 3", /equal/],
  ["a language that nothing runs", "python", "print(1)", /Nothing runs/],
] as const)("an example fails on %s", async ([, language, text, message], { skip }) => {
  skip(obstacleTo(text) !== undefined, obstacleTo(text));
  const terminal = await Terminal.open();
  onTestFinished(() => terminal.close());
  const [block] = parsePage("page.md", `~~~${language}\n${text}\n~~~`).blocks;
  await expect(checkBlock(block, terminal)).rejects.toThrow(message);
});
