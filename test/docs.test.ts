import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { SETTING_DEFINITIONS } from "../src/config/settings.ts";
import { ROOT, readText, runCommand } from "./helpers/run.mjs";

const parseMarkdown = (file) => new MarkdownIt().parse(readText(ROOT, file), {});

/** Converts a heading to the anchor that GitHub generates for it. */
const formatAnchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const listAnchors = (file) =>
  parseMarkdown(file).flatMap(({ type }, index, tokens) =>
    type === "heading_open" ? formatAnchor(tokens[index + 1].content) : [],
  );

const listRelativeLinks = (file) =>
  parseMarkdown(file)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((link) => !URL.canParse(link));

function isValidLink(file, link) {
  const [path, anchor] = link.split("#");
  const linkedFile = path ? join(dirname(file), path) : file;
  return existsSync(join(ROOT, linkedFile)) && (anchor === undefined || listAnchors(linkedFile).includes(anchor));
}

it.each(globSync(["*.md", "docs/*.md"], { cwd: ROOT }))("links only to files and anchors that exist in %s", (file) => {
  expect(listRelativeLinks(file).filter((link) => !isValidLink(file, link))).toEqual([]);
});

it("documents each `defaultDescription` in the settings page and in action.yml", () => {
  const rows = readText(ROOT, "docs/settings.md").split("\n");
  const { inputs } = parse(readText(ROOT, "action.yml"));
  for (const [name, { defaultDescription }] of SETTING_DEFINITIONS) {
    if (!defaultDescription) continue;
    expect(rows.find((row) => row.startsWith(`| \`${name}\``))).toContain(`| ${defaultDescription} |`);
    expect(inputs[name].description).toContain(`Default: ${defaultDescription}.`);
  }
});

it("lists the suppressed rules in the rules page and in the output of explain", async () => {
  const expected = "This finding suppresses `version-drift`, `legacy-version`.";
  expect(readText(ROOT, "docs/rules.md")).toContain(expected);
  expect((await runCommand(ROOT, ["explain", "version-mix"])).stdout).toContain(expected);
});
