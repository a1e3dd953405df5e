import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { allPages, type Page, ROOT, readPage } from "./pages.ts";

const pages = allPages();
const ownLinks = ({ links }: Page) => links.filter((link) => !/^\w+:/.test(link));

function targetOf(page: Page, link: string) {
  const [file, anchor] = decodeURI(link).split("#");
  return { path: file ? join(dirname(page.path), file) : page.path, anchor };
}

test.each(pages)("the links of $path lead to files and headings that exist", (page) => {
  const broken = ownLinks(page).filter((link) => {
    const { path, anchor } = targetOf(page, link);
    return !existsSync(join(ROOT, path)) || (anchor && !readPage(path).anchors.includes(anchor));
  });
  expect(broken).toEqual([]);
});
