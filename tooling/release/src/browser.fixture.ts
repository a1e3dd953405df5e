import { format } from "node:util";
import { execa } from "execa";
import { chromium, type Page } from "playwright-core";
import { build } from "rolldown";

export async function withPage<Result>(use: (page: Page) => Promise<Result>) {
  const executablePath = process.env.CHROMIUM ?? (await execa`which chromium`).stdout;
  const browser = await chromium.launch({ executablePath });
  try {
    return await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}

/** A module and all that it imports, minified, as a web page's bundler would make it. */
export async function bundleForBrowser(input: string) {
  const { output } = await build({
    input,
    platform: "browser",
    write: false,
    output: { minify: true },
    onwarn(warning) {
      if (warning.code === "UNRESOLVED_IMPORT") throw new Error(warning.message);
    },
  });
  return output[0].code;
}

/** What a module logs in a browser, laid out as Node would. */
export async function outputInBrowser(input: string) {
  const code = await bundleForBrowser(input);
  const calls = await withPage((page) =>
    page.evaluate<unknown[][]>(`(async () => {
      const calls = [];
      console.log = (...values) => calls.push(values);
      await import(URL.createObjectURL(new Blob([${JSON.stringify(code)}], { type: "text/javascript" })));
      return calls;
    })()`),
  );
  return calls.map((values) => format(...values)).join("\n");
}
