import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Client } from "@ebbline/client";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { folderWith } from "../cli/cli.fixture.ts";
import { startServe } from "../cli/serve-process.fixture.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM || onPath.find(existsSync);

export const hasBrowser = executablePath !== undefined;
if (!hasBrowser)
  process.stderr.write("No chromium is on PATH or in CHROMIUM, so the console's browser tests are skipped.\n");

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A new tab. Its test fails if it throws, breaks the content policy, or asks for anything outside `home`. */
export async function openPage(home: string, fragment = "") {
  browser ??= chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const page = await (await browser).newPage({ locale: "en-GB", timezoneId: "UTC" });
  const faults: string[] = [];
  const requested: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on(
    "console",
    (message) => /Content Security|Trusted|attribute/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => requested.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
    expect(requested.filter((url) => !url.startsWith(home))).toEqual([]);
  });
  await page.goto(home + fragment);
  return { page, requested };
}

/** A real `ebbline serve`, which can be stopped and started again at the same address. */
export async function serveModel(model: object, token?: string) {
  const folder = folderWith({ "model.json": JSON.stringify(model) });
  const args = ["--data", join(folder, "data"), "--model", join(folder, "model.json"), "--workers", "1"];
  const start = (port: string) => startServe([...args, "--port", port], { EBBLINE_TOKEN: token });
  let running = await start("0");
  const { url } = running;
  onTestFinished(async () => void (await running.stop()));
  return {
    home: `${url}/`,
    client: new Client({ url, token }),
    stop: () => running.stop(),
    async start() {
      running = await start(new URL(url).port);
    },
  };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first();
export const card = (page: Page, title: string) =>
  page.locator(".card", { has: page.locator("h2", { hasText: title }) });

/** Waits until the view with this title has all its answers. */
export async function settled(page: Page, title: string) {
  await page.getByRole("heading", { level: 1, name: title }).waitFor();
  await page.waitForFunction(() => !document.querySelector(".loading, .chart svg:empty"));
}

/** What axe finds serious when light and wide, what it finds of contrast when dark, and any overflow on a phone. */
export async function accessibilityFaults(page: Page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const audit = async (options: object) => {
    const { violations } = await page.evaluate(
      (given) => window.axe.run({ preload: false, resultTypes: ["violations"], ...given }),
      options,
    );
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  };
  const faults = await audit({});
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 700 });
  faults.push(...(await audit({ runOnly: ["color-contrast", "scrollable-region-focusable"] })));
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push("wider than a phone");
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 1280, height: 720 });
  return faults;
}
