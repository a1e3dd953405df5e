import { afterAll, beforeAll, describe, test } from "vitest";
import { checkBlock, isProse } from "./blocks.ts";
import { allPages, isInstall } from "./pages.ts";
import { obstacleTo, Terminal } from "./terminal.ts";

for (const { path, blocks } of allPages()) {
  const examples = blocks.filter((block) => !isProse(block) && !isInstall(block));
  if (examples.length === 0) continue;

  // Of the whole page, since a block may need what an earlier one started.
  const obstacle = obstacleTo(examples.map(({ text }) => text).join());

  describe(path, () => {
    let terminal: Terminal;
    beforeAll(async () => {
      terminal = await Terminal.open();
    });
    afterAll(() => terminal.close());

    for (const [index, block] of examples.entries()) {
      test(`${index + 1}. ${block.text.split("\n")[0].slice(0, 70)}`, async ({ skip }) => {
        const reason = block.settings["not-run"] ?? obstacle;
        if (reason) skip(reason);
        await checkBlock(block, terminal);
      });
    }
  });
}
