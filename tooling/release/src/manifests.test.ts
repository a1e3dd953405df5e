import { join } from "node:path";
import { ROOT } from "@ebbline/docs/pages";
import { expect, test } from "vitest";
import { manifestIn } from "./packages.ts";

test("the repository, which npm installs from a git URL, depends on what the command does", () => {
  expect(manifestIn(ROOT).dependencies).toEqual(manifestIn(join(ROOT, "apps/service")).dependencies);
});
