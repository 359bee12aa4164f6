// Renders the comment, the summary and the issue with GitHub's style sheet in the Chromium on PATH. If SCREENSHOT_DIRECTORY is set,
// saves screenshots there: comment-1.png is docs/comment.png.
import { fileURLToPath } from "node:url";
import MarkdownIt from "markdown-it";
import { expect, it, onTestFinished } from "vitest";
import { createFleetCard, getCardPath, startFleet } from "../helpers/fleet.mjs";
import { addTags, createAgent, createCard, createInterface, createLegacyCard } from "../helpers/samples.mjs";
import { browser, saveScreenshot } from "./browser.ts";

const STYLE_SHEET = fileURLToPath(import.meta.resolve("github-markdown-css/github-markdown-light.css"));
const CARD_PATH = "agents/invoices/agent-card.json";
const CODEOWNERS = "* @acme/platform\n/agents/invoices/ @acme/billing\n/agents/agent-1*/ @acme/search @octocat\n";

async function renderPage(markdown) {
  const page = await browser.newPage({ viewport: { width: 900, height: 200 } });
  onTestFinished(() => page.close());
  const style = "margin: 4px; padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px; font-size: 14px";
  await page.setContent(
    `<!doctype html><main class="markdown-body" style="${style}">${new MarkdownIt({ html: true }).render(markdown)}`,
  );
  await page.addStyleTag({ path: STYLE_SHEET });
  return page;
}

/** Returns the three pages for a change that adds a tag and moves an endpoint, in a repository where every fifth agent has drifted. */
async function createPages(agentCount) {
  const indexes = Array.from({ length: agentCount - 1 }, (_, index) => index);
  const driftedCards = indexes
    .filter((index) => index % 5 === 0)
    .map((index) => [getCardPath(index), createFleetCard(index, "export")]);
  const legacyCards = indexes
    .filter((index) => index % 20 === 3)
    .map((index) => [
      getCardPath(index),
      createLegacyCard({ name: `Legacy ${index}`, url: `https://legacy.example.com/${index}` }),
    ]);
  const createBaseCard = () => addTags(createCard(), ["receipts"]);
  const files = { CODEOWNERS, [CARD_PATH]: createBaseCard(), ...Object.fromEntries([...driftedCards, ...legacyCards]) };
  const { github, registry } = await startFleet(agentCount - 1, files);
  registry.resources.push(createAgent(), ...legacyCards.map(([, card], index) => createAgent(card, { id: `legacy-${index}` })));
  const headCard = {
    ...addTags(createBaseCard(), ["vat"]),
    supportedInterfaces: [createInterface("https://invoices.example.com/a2a")],
  };
  const pull = github.openPullRequest({ [CARD_PATH]: headCard });
  await pull.run(registry.inputs, { useBundle: true });
  pull.merge();
  const { summary } = await github.runScheduled({ ...registry.inputs, issue: true }, { useBundle: true });
  return { comment: github.comments[0].body, summary, issue: `# ${github.issues[0].title}\n\n${github.issues[0].body}` };
}

it.each([1, 60])("shows the first table without scrolling, for %i agents", async (agentCount) => {
  for (const [name, markdown] of Object.entries(await createPages(agentCount))) {
    const page = await renderPage(markdown);
    await saveScreenshot(page, `${name}-${agentCount}`, { fullPage: true });
    const overflows = await page
      .locator("table")
      .evaluateAll((tables) => tables.map((table) => table.scrollWidth - table.clientWidth));
    expect(Math.max(...overflows)).toBe(0);
    expect((await page.locator("table").first().boundingBox()).y).toBeLessThan(300);
    expect(await page.locator("main").innerText()).not.toMatch(/\| --- \||<\/?details|&nbsp;|\*\*/);
  }
});
