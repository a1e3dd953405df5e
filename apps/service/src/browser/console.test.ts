// One file, so that one browser runs at a time.
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { ebbline, folderWith } from "../cli/cli.fixture.ts";
import { accessibilityFaults, button, card, hasBrowser, openPage, serveModel, settled } from "./browser.fixture.ts";
import { MARKUP, MODEL, SCRIPT_LINK, story, storyInMarkup } from "./story.fixture.ts";

const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** The view is accessible, shows these texts as they are, and has made no element or link of them. */
async function expectSound(page, title, texts) {
  await settled(page, title);
  for (const text of texts) expect(await page.locator("main").textContent()).toContain(text);
  expect(await page.locator('img, a:not([href^="#/"])').count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
}

describe.skipIf(!hasBrowser)("the console", () => {
  test("an event appears with no reload, and so does one after a restart", async () => {
    const service = await serveModel(MODEL);
    const { page, requested } = await openPage(service.home);
    await page.getByText("Waiting for the first event").waitFor();

    await service.client.send({ entity: "first", weight: 5 });
    for (const title of ["How hot", "When to act", "Latest transitions"])
      await card(page, title).getByText("first").waitFor();

    await service.stop();
    await button(page, "Reconnecting").waitFor();
    expect(await card(page, "How hot").textContent()).toContain("first");
    await service.start();
    await service.client.send({ entity: "second", weight: 9 });
    await soon(() => card(page, "How hot").getByRole("link").allTextContents()).toEqual(["second", "first"]);
    await button(page, "Live").waitFor();
    expect(requested.filter((url) => url === service.home)).toHaveLength(1);
  });

  test("a flood of transitions costs the page a few rows, and the service no stream", async () => {
    const { home, client } = await serveModel(MODEL);
    const { page } = await openPage(home);
    await settled(page, "Overview");
    await client.send(
      Array.from({ length: 20_000 }, (_, at) => ({ entity: `e${at}`, team: `t${at % 2}`, weight: 3 + at })),
    );
    await card(page, "When to act").getByText("raised for 20,000").waitFor();
    await soon(() => card(page, "Latest transitions").getByRole("listitem").count()).toBe(6);
    expect(await page.locator("main *").count()).toBeLessThan(400);
    expect(await (await fetch(`${home}metrics`)).text()).toContain("ebbline_http_streams 0");

    await page.getByLabel("Group").selectOption("t0");
    await page.reload();
    await soon(() => card(page, "How hot").getByRole("link").first().textContent()).toBe("e19998");
  });

  test("confirming a cause changes the next answer, and pressing again takes it back", async () => {
    const { home, client } = await serveModel(MODEL);
    await client.send(story("api"));
    const { page } = await openPage(home, "#/why");
    const features = () => page.locator(".causes .chip").allTextContents();
    await soon(features).toEqual(["schema 0.30", "cache 0.25"]);

    await page.locator(".causes li", { hasText: "cache" }).getByRole("button", { name: "Confirm" }).press("Enter");
    await soon(features).toEqual(["cache 0.50", "schema 0.30"]);
    expect((await client.why({ outcome: "outage", entities: ["api"] })).causes[0].features).toEqual(["cache"]);

    await button(page, "Confirmed").click();
    await soon(features).toEqual(["schema 0.30", "cache 0.25"]);
  });

  test("an entity is found by keyboard, snoozed and reset; a model is tried and then applied", async () => {
    const { home, client } = await serveModel(MODEL);
    await client.send([...story("api"), ...story("web")]);
    const { page } = await openPage(home);
    await settled(page, "Overview");
    await page.keyboard.type("/ap");
    await soon(() => page.locator(".matches a").allTextContents()).toEqual(["api"]);
    await page.keyboard.type("i\n");
    await page.locator(".chart").getByText("high clears").waitFor();
    expect(await page.locator(".contributors tbody tr").count()).toBe(3);

    await button(page, "Snooze").click();
    await page.getByText("not raised").waitFor();
    page.once("dialog", (dialog) => dialog.accept());
    await button(page, "Reset…").click();
    await soon(() => client.entity("api")).toMatchObject({ scores: { hot: 0 }, attrs: { snoozed: true } });

    await page.getByRole("link", { name: "Model" }).click();
    const editor = page.getByRole("textbox", { name: "The model" });
    const running = await editor.inputValue();
    await editor.fill(running.replace("atLeast", "atLaest"));
    await button(page, "Dry run").click();
    await page.getByRole("alert").getByText("atLaest").waitFor();
    await editor.fill(running.replace("atLeast: 2", "atLeast: 50"));
    expect(await button(page, "Apply").isDisabled()).toBe(true);
    await button(page, "Dry run").click();
    await page.getByText("high cleared for 1 entity").waitFor();
    expect((await client.flag("high")).count).toBe(1);
    await button(page, "Apply").click();
    await page.getByText("The new model is running.").waitFor();
    expect((await client.flag("high")).count).toBe(0);
  });

  test("it asks for the token; then every view is accessible, and markup stays text", async () => {
    const token = "a-long-random-text";
    const { home, client } = await serveModel(MODEL, token);
    await client.send(storyInMarkup());
    const { page, requested } = await openPage(home);
    await page.getByLabel("Token").fill("wrong");
    await page.keyboard.press("Enter");
    await page.getByText("That is not the token").waitFor();
    await expectSound(page, "Sign in", []);
    await page.getByLabel("Token").fill(token);
    await page.keyboard.press("Enter");

    await expectSound(page, "Overview", [MARKUP, SCRIPT_LINK]);
    await card(page, "How hot").getByRole("link").click();
    await expectSound(page, MARKUP, [SCRIPT_LINK]);
    await card(page, "Latest outcomes").getByRole("link").click();
    await button(page, "Confirm").click();
    await button(page, "Confirmed").waitFor();
    await expectSound(page, "Why", [MARKUP, SCRIPT_LINK]);
    for (const [view, title, text] of [
      ["links", "Links", "cache"],
      ["entities", "Entities", MARKUP],
      ["model", "Model", "Dry run"],
    ]) {
      await page.goto(`${home}#/${view}`);
      await expectSound(page, title, [text]);
    }
    expect([...requested, page.url()].join()).not.toContain(token);
  });
});

describe.skipIf(!hasBrowser)("a report", () => {
  async function openReport(command, file, model) {
    const out = join(folderWith(), "report.html");
    expect(await ebbline([command, file, "--model", model, "--report", out])).toMatchObject({ code: 0 });
    return (await openPage(pathToFileURL(out).href)).page;
  }

  test("of run and of why opens from one file, and markup stays text", async () => {
    const folder = folderWith({ "model.json": JSON.stringify(MODEL), "events.json": JSON.stringify(storyInMarkup()) });
    const given = [join(folder, "events.json"), join(folder, "model.json")];
    const run = await openReport("run", ...given);
    await expectSound(run, "What is hot", [MARKUP, "3 events about 1 entity"]);
    await card(run, "Flagged high").getByRole("link").click();
    await expectSound(run, MARKUP, [SCRIPT_LINK, "high clears"]);
    await expectSound(await openReport("why", ...given), "The events behind", [
      MARKUP,
      SCRIPT_LINK,
      "19 minutes before",
    ]);
  });

  test("of learn shows the links and the lags", async () => {
    const sample = fileURLToPath(new URL("../../presets/samples/diary.csv", import.meta.url));
    await expectSound(await openReport("learn", sample, "diary"), "What history shows", [
      "stronger than chance",
      "most likely after",
    ]);
  });
});
