import { expect, it } from "vitest";
import { loadOwnerLookup } from "../../src/config/code-owners.ts";
import { Workspace } from "../../src/util/workspace.ts";
import { createTempDirectory } from "../helpers/run.mjs";

async function findOwners(files, file) {
  const root = createTempDirectory(files);
  return (await loadOwnerLookup(new Workspace(root)))(file.includes(":") ? file : `${root}/${file}`);
}

it.each([
  ["*", ".well-known/card.json", true],
  ["*.json", "a/b/card.json", true],
  ["*.json", "a/card.yaml", false],
  ["card.????", "a/card.yaml", true],
  ["agents/", "src/agents/a/card.json", true],
  ["card.json/", "card.json", false],
  ["/agents", "agents/a/card.json", true],
  ["/agents", "src/agents/card.json", false],
  ["src/agents", "x/src/agents/card.json", false],
  ["agents/*", "agents/card.json", true],
  ["agents/*", "agents/a/card.json", false],
  ["agents/**", "agents/a/card.json", true],
  ["**/billing", "a/b/billing/c/card.json", true],
  ["a/**/card.json", "a/card.json", true],
  ["app/[id]/(a)/{b}", "app/[id]/(a)/{b}/card.json", true],
  ["[ab].json", "a.json", false],
  ["Agents/", "agents/card.json", false],
  ["my\\ agents/", "my agents/card.json", true],
  ["*", "https://agents.example.com/a2a", false],
  [`${"*a".repeat(40)}b`, "a".repeat(200), false],
])("matches %s against %s: %s", async (pattern, file, isMatch) => {
  expect(await findOwners({ CODEOWNERS: `${pattern} @acme/team` }, file)).toEqual(isMatch ? ["@acme/team"] : []);
});

it("uses the last matching line, even one without owners, and skips comments", async () => {
  const CODEOWNERS = "# * @nobody\r\n* @all\r\na/ @one two@example.com # @three\r\nb/\r\n";
  expect(await Promise.all(["a/x", "b/x", "c/x"].map((file) => findOwners({ CODEOWNERS }, file)))).toEqual([
    ["@one", "two@example.com"],
    [],
    ["@all"],
  ]);
});

it("reads the first of GitHub's three locations, and tolerates an unreadable file", async () => {
  const files = { CODEOWNERS: "* @root", "docs/CODEOWNERS": "* @docs" };
  expect(await findOwners({ ...files, ".github/CODEOWNERS": "* @github" }, "x")).toEqual(["@github"]);
  expect(await findOwners(files, "x")).toEqual(["@root"]);
  expect(await findOwners({ "docs/CODEOWNERS": "* @docs", "CODEOWNERS/file": "" }, "x")).toEqual(["@docs"]);
});
