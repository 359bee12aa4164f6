// Opens the catalog's page in the Chromium on PATH. If SCREENSHOT_DIRECTORY is set, saves screenshots there.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { createDistinctAgent, startCatalog } from "../helpers/catalog.mjs";
import { runBundle } from "../helpers/run.mjs";
import { createSampleCatalog } from "../helpers/sample-catalog.mjs";
import { createBinding } from "../helpers/samples.mjs";
import { browser, saveScreenshot } from "./browser.ts";

/** Opens the page for `resources`. `events` collects its requests, errors and console messages. */
async function openPage(resources, options = {}, earlierResources = resources) {
  const registry = await startCatalog(earlierResources);
  const { directory, flags, env } = registry;
  await runBundle("cli.js", directory, ["catalog", ...flags, "--output=catalog.json"], env);
  registry.resources = resources;
  await runBundle("cli.js", directory, ["catalog", ...flags, "--since=catalog.json", "--html-file=page.html"], env);
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 }, ...options });
  onTestFinished(() => page.close());
  const events = [];
  page.on("request", (request) => request.isNavigationRequest() || events.push(request.url()));
  page.on("pageerror", (error) => events.push(error.message));
  page.on("console", (message) => events.push(message.text()));
  await page.goto(pathToFileURL(join(directory, "page.html")).href);
  return { page, events };
}

const listVisibleNames = (page) => page.locator("tbody:not([hidden]) th").allTextContents();

it.each([
  ["light", 1280, "rgb(255, 255, 255)"],
  ["dark", 1280, "rgb(13, 17, 23)"],
  ["light", 360, "rgb(255, 255, 255)"],
  ["dark", 360, "rgb(13, 17, 23)"],
])("starts with what needs attention, in %s at %i pixels", async (colorScheme, width, background) => {
  const { page, events } = await openPage(
    createSampleCatalog(),
    { colorScheme, viewport: { width, height: 1000 } },
    createSampleCatalog(true),
  );
  expect(await page.locator("h2").allTextContents()).toEqual(["Needs attention", "Changes", "Entries"]);
  expect((await listVisibleNames(page))[0]).toBe("onboarding");
  const takeScreenshot = (name) => saveScreenshot(page, `${name}-${colorScheme}-${width}`);
  await takeScreenshot("top");
  await page.getByRole("link", { name: "billing" }).last().click();
  await takeScreenshot("entry");
  const getLayout = () => [document.documentElement.scrollWidth <= innerWidth, getComputedStyle(document.body).backgroundColor];
  expect([await page.evaluate(getLayout), events]).toEqual([[true, background], []]);
});

it("filters, sorts and expands by keyboard", async () => {
  const { page } = await openPage(createSampleCatalog());
  await page.getByRole("link").last().focus();
  await page.keyboard.press("Tab");
  await page.keyboard.type("no-spec");
  expect([await listVisibleNames(page), await page.locator("output").textContent()]).toEqual([
    ["expenses", "procurement", "wiki"],
    "3 of 60 shown",
  ]);
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  expect(await page.locator("[aria-sort=descending]").textContent()).toBe("Name");
  expect(await listVisibleNames(page)).toEqual(["wiki", "procurement", "expenses"]);
  for (const key of [...Array(7).fill("Tab"), "Enter"]) await page.keyboard.press(key);
  expect(await page.getByText('"wiki" is registered as NO_SPEC').isVisible()).toBe(true);
  await page.getByRole("link", { name: "onboarding" }).press("Enter");
  expect(await page.getByText("is a loopback address").isVisible()).toBe(true);
  await page.getByLabel("Status").selectOption("error");
  expect(await listVisibleNames(page)).toEqual(["onboarding"]);
});

it("is readable without JavaScript", async () => {
  const { page } = await openPage(createSampleCatalog(), { javaScriptEnabled: false });
  expect([(await listVisibleNames(page)).length, await page.locator("form").isVisible()]).toEqual([60, false]);
  await page
    .locator("tbody", { has: page.getByRole("rowheader", { name: "finance-audit" }) })
    .locator("summary")
    .click();
  expect(await page.locator("details[open]").textContent()).toContain("billing-to-audit: billing → finance-audit");
});

it("shows the registry's text as text", async () => {
  const text = `"></td></script><b id=injected>'&amp;`;
  const agent = createDistinctAgent(text, { id: "markup", url: `https://agents.example.com/${text}` });
  const { page, events } = await openPage([agent, createBinding("link", agent.agentId, text)], {}, []);
  expect([await listVisibleNames(page), await page.locator("#injected, a:not([href^='#'])").count(), events]).toEqual([
    [text],
    0,
    [],
  ]);
});

it("filters and sorts 1,000 entries", async () => {
  const { page } = await openPage(Array.from({ length: 1000 }, (_, index) => createDistinctAgent(`agent-${index}`)));
  await page.getByRole("button", { name: "Name" }).dblclick();
  await page.getByLabel("Filter").fill("agent-99");
  expect((await listVisibleNames(page)).slice(-3)).toEqual(["agent-991", "agent-990", "agent-99"]);
});
