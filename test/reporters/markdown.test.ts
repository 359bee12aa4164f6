import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { createFleetCard, getCardPath, parseFirstTable, startFleet } from "../helpers/fleet.mjs";
import { runAction, runCommand } from "../helpers/run.mjs";
import { createAgent, createLegacyCard } from "../helpers/samples.mjs";

const CODEOWNERS = "* @acme/platform\n/agents/agent-1/ @acme/billing ap@example.com\n";

const renderHtml = (markdown) => new MarkdownIt({ html: true, linkify: true }).render(markdown);
const removeCollapsed = (markdown) => markdown.replace(/<details>.*?<\/details>/gs, "");

describe("the summary", () => {
  it("opens with the targets, their status and their owners, and mentions nobody", async () => {
    const { github, registry } = await startFleet(2, { CODEOWNERS, [getCardPath(1)]: createFleetCard(1, "vat") });
    const { summary } = await runAction(github.remote, registry.inputs, {}, { useBundle: true });
    expect(parseFirstTable(summary)).toEqual([
      ["Status", "Name", "Owner", "Findings"],
      ["❌&nbsp;failed", "`Agent 1`", "`@acme/billing`, `ap@example.com`", "missing-tag"],
      ["✅&nbsp;ok", "`Agent 0`", "`@acme/platform`", ""],
    ]);
    expect(summary).not.toContain("@acme");
    const { stdout } = await runCommand(github.remote, [...registry.flags, "--format=markdown"], registry.env);
    expect(parseFirstTable(stdout)).toEqual(parseFirstTable(summary));
  });

  it("collapses the passing targets of a large repository, and has no owner column without CODEOWNERS", async () => {
    const { github, registry } = await startFleet(60, { [getCardPath(41)]: createFleetCard(41, "vat") });
    const { summary } = await runAction(github.remote, registry.inputs);
    expect(parseFirstTable(summary)).toEqual([
      ["Status", "Name", "Findings"],
      ["❌&nbsp;failed", "`Agent 41`", "missing-tag"],
    ]);
    expect([summary.match(/&nbsp;ok/g).length, removeCollapsed(summary).includes("&nbsp;ok")]).toEqual([59, false]);
  });

  it("orders the table and the sections by the number of findings, and puts legacy-version after them", async () => {
    const { github, registry } = await startFleet(3, {
      [getCardPath(0)]: createFleetCard(0, "vat"),
      [getCardPath(1)]: createFleetCard(1, "vat", "tax"),
      [getCardPath(2)]: createLegacyCard(),
    });
    registry.resources[2] = createAgent(createLegacyCard());
    const { summary } = await runAction(github.remote, registry.inputs);
    expect(removeCollapsed(summary).match(/Agent \d|legacy-version/g)).toEqual([
      "Agent 1",
      "Agent 0",
      "Agent 1",
      "Agent 0",
      "legacy-version",
    ]);
  });

  it("compares only the rows that differ", async () => {
    const { github, registry } = await startFleet(1, { [getCardPath(0)]: createFleetCard(0, "vat") });
    const { summary } = await runAction(github.remote, registry.inputs);
    expect(parseFirstTable(summary.split("###")[1]).map(([label]) => label)).toEqual(["", "Keywords"]);
  });

  it("distinguishes targets of one name by their files, and keeps a name as text", async () => {
    const card = { ...createFleetCard(0), name: "a|b <img src=x> @octocat #1" };
    const { github } = await startFleet(2, { [getCardPath(0)]: card, [getCardPath(1)]: card });
    const html = renderHtml((await runAction(github.remote)).summary).split("</table>")[0];
    expect(html).toContain(`<td><code>a|b &lt;img src=x&gt; @\u200boctocat #1</code></td>\n<td><code>${getCardPath(1)}</code>`);
  });
});

describe("the comment", () => {
  const staleFiles = {
    [getCardPath(0)]: createFleetCard(0, "old-a", "old-b"),
    [getCardPath(1)]: createFleetCard(1, "other-a", "other-b", "other-c"),
  };
  const change = { [getCardPath(0)]: createFleetCard(0, "old-a", "old-b", "vat") };

  it("leads with the change, collapses existing findings, and only counts those of untouched cards", async () => {
    const { github, registry } = await startFleet(3, staleFiles);
    await github.openPullRequest(change).run(registry.inputs, { useBundle: true });
    const [{ body }] = github.comments;
    expect(body).toContain("passed, with existing drift\n\nNew findings: 1 notice.");
    expect(parseFirstTable(body)[1]).toEqual(["Keywords", "`vat`", ""]);
    expect(removeCollapsed(body).match(/\*\*missing-tag.*/g)).toEqual([expect.stringContaining("`vat`")]);
    expect(body).toMatch(/<details><summary>2 existing findings in changed targets<\/summary>.*`old-a`.*`old-b`.*<\/details>/s);
    expect(body).toContain("3 existing findings in 1 unchanged target");
    expect(body).not.toMatch(/other-a|Agent [12]/);
  });

  it("shows the existing findings that fail the run, even of an untouched card", async () => {
    const { github, registry } = await startFleet(3, staleFiles);
    const pull = github.openPullRequest({ README: "text" });
    await pull.run({ ...registry.inputs, "fail-on": "warning" });
    expect(github.comments[0].body).toMatch(/New findings: none.*<details open><summary>.*5 existing findings fail.*`other-a`/s);
    await pull.run({ ...registry.inputs, "fail-on": "warning", "only-new": true });
    expect(github.comments[0].body).toContain("5 existing findings in 2 unchanged targets");
  });

  it("opens with a table if the change affects many targets", async () => {
    const { github, registry } = await startFleet(12);
    const cards = Array.from({ length: 8 }, (_, index) => [getCardPath(index), createFleetCard(index, "vat")]);
    await github.openPullRequest(Object.fromEntries(cards)).run(registry.inputs);
    const [{ body }] = github.comments;
    expect(parseFirstTable(body).map(([status]) => status)).toEqual(["Status", ...cards.map(() => "⏳&nbsp;pending")]);
    expect([body.match(/^### /gm).length, removeCollapsed(body).match(/^### /gm).length]).toEqual([8, 3]);
  });
});
