// Generates action.yml, docs/rules.md, docs/settings.md, docs/config.schema.json and the manual's workflow blocks from src/.
import { readFileSync, writeFileSync } from "node:fs";
import { stringify } from "yaml";
import { formatExplanation } from "../src/commands/explain.ts";
import { renderPullRequestWorkflow, renderScheduledWorkflow, renderTerraformWorkflow } from "../src/commands/init/workflows.ts";
import { RULE_LEVEL, TARGET_KEYS } from "../src/config/config-file-types.ts";
import { SETTING_DEFINITIONS } from "../src/config/settings.ts";
import { RULES } from "../src/rules/index.ts";

const GENERATED_NOTICE = "Generated from the source by `npm run docs`.";

const OUTPUT_DESCRIPTIONS = {
  result: "`pass`, `fail`, or `error` if something could not be checked",
  drift: "`true`, `false`, or `unknown` if no drift was found but the comparison was incomplete",
  errors: "The number of errors",
  warnings: "The number of warnings",
  "report-file": "The path of the JSON report",
};

const formatDefault = ({ default: value, defaultDescription }) =>
  defaultDescription ?? (value === undefined ? "none" : `\`${value}\``);
const formatDescription = ({ description, type }) =>
  description + (type.choices ? `. One of ${type.choices.map((name) => `\`${name}\``).join(", ")}` : "");
const formatTable = (header, rows) =>
  [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function renderActionFile() {
  // Only `github-token` has a `default`, because the runner passes a default as an input, which overrides the config file.
  const createInput = ([name, definition]) => [
    name,
    {
      description: `${formatDescription(definition)}.${definition.type.shape === "list" ? " One item per line." : ""} Default: ${formatDefault(definition)}.`,
      ...(name === "github-token" && { default: "${{ github.token }}" }),
    },
  ];
  const action = {
    name: "Agent Registry Drift",
    description:
      "Detects drift between A2A agent cards or MCP tool specs and their copies in Agent Registry and Gemini Enterprise.",
    branding: { icon: "search", color: "blue" },
    inputs: Object.fromEntries(SETTING_DEFINITIONS.filter(([, { only }]) => only !== "cli").map(createInput)),
    outputs: Object.fromEntries(Object.entries(OUTPUT_DESCRIPTIONS).map(([name, description]) => [name, { description }])),
    runs: { using: "node24", main: "dist/index.js" },
  };
  return `# ${GENERATED_NOTICE}\n${stringify(action, { lineWidth: 0 })}`;
}

function renderRulesPage() {
  const groupTitles = {
    file: "The file",
    card: "The card and the tool spec",
    drift: "Drift",
    "set-up": "The set-up",
    change: "The change",
  };
  const overviewRows = RULES.map(({ id, severity, summary, fix }) => [
    `[\`${id}\`](#${id})`,
    severity,
    summary,
    fix ? "yes" : "",
  ]);
  const formatRuleSection = (rule) => `### ${rule.id}\n\n${formatExplanation(rule)}\n`;
  const groupSections = Object.entries(groupTitles).map(
    ([group, title]) =>
      `## ${title}\n\n${RULES.filter((rule) => rule.group === group)
        .map(formatRuleSection)
        .join("\n")}`,
  );
  return `<!-- ${GENERATED_NOTICE} -->
# Rules

Each finding names its rule. To read about a rule in the terminal, run \`agent-registry-drift explain missing-tag\`. To change a
severity or ignore a finding, use [the config file](config.md).

A finding points to the value to change, or to the parent of a missing value. A violation that repeats in a list is reported once. If a
file is partly invalid, its valid parts are still compared.

${formatTable(["Rule", "Default", "Summary", "`fix`"], overviewRows)}

${groupSections.join("\n")}`;
}

function renderSettingsPage() {
  const formatSources = (name, { scope, only }) =>
    [
      only !== "cli" && "input",
      (only !== "action" || name === "card") && "flag",
      scope !== "run" && "config",
      scope === "target" && "target",
    ]
      .filter(Boolean)
      .join(", ");
  const rows = SETTING_DEFINITIONS.map(([name, definition]) => [
    `\`${name}\`${definition.type.shape === "list" ? " (list)" : ""}`,
    formatDescription(definition),
    formatDefault(definition),
    formatSources(name, definition),
  ]);
  return `<!-- ${GENERATED_NOTICE} -->
# Settings

A setting has the same name as an action input, a CLI flag and a key of [the config file](config.md). For example, the input
\`fail-on: warning\` is the flag \`--fail-on warning\`. Write a list as one item per line in the action, and repeat the flag in the CLI.
Write a boolean flag as \`--search\` or \`--search=false\`. An empty value is treated as unset.

A value on a target overrides an input or a flag, which overrides the top level of the config file. The exceptions are \`entry\`, \`url\`
and \`served\`, which describe one target. The run exits with status 2 if one of them applies to several targets or only to a Terraform
plan, or if an input or a flag conflicts with the target's value.

${formatTable(["Setting", "Description", "Default", "Set as"], rows)}

The config file rejects any setting that is not marked "config", so that a pull request cannot redirect a token or a write by editing
that file.

## Outputs of the action

${formatTable(
  ["Output", "Value"],
  Object.entries(OUTPUT_DESCRIPTIONS).map(([name, description]) => [`\`${name}\``, description]),
)}
`;
}

function createConfigSchema() {
  const stringSchema = { type: "string" };
  const listSchemas = [stringSchema, { type: "array", items: stringSchema }];
  const schemasByShape = {
    text: stringSchema,
    boolean: { type: "boolean" },
    number: { type: "integer", minimum: 0 },
    list: { anyOf: listSchemas },
  };
  const schemasByName = {
    project: { type: ["string", "integer"] },
    variables: { anyOf: [...listSchemas, { type: "object", additionalProperties: { type: ["string", "number"] } }] },
  };
  const createSettingSchemas = (...scopes) =>
    Object.fromEntries(
      SETTING_DEFINITIONS.filter(([, { scope }]) => scopes.includes(scope)).map(([name, { description, type }]) => [
        name,
        { description, ...(schemasByName[name] ?? (type.choices ? { enum: type.choices } : schemasByShape[type.shape])) },
      ]),
    );
  const createObjectSchema = (properties, keywords) => ({ type: "object", additionalProperties: false, properties, ...keywords });
  const rules = { $ref: "#/definitions/rules" };
  const targetSchema = createObjectSchema(
    { ...Object.fromEntries(TARGET_KEYS.map((kind) => [kind, stringSchema])), ...createSettingSchemas("target"), rules },
    { oneOf: TARGET_KEYS.map((kind) => ({ required: [kind] })) },
  );
  const ignoreSchema = createObjectSchema(
    { rule: { enum: RULES.map(({ id }) => id) }, file: stringSchema, subject: stringSchema, reason: stringSchema },
    { required: ["rule", "reason"] },
  );
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    $comment: GENERATED_NOTICE,
    title: "agent-registry-drift config file",
    ...createObjectSchema({
      $schema: stringSchema,
      ...createSettingSchemas("config", "target"),
      rules,
      ignore: { type: "array", items: ignoreSchema },
      targets: { type: "array", minItems: 1, items: targetSchema },
    }),
    definitions: {
      rules: createObjectSchema(
        Object.fromEntries(RULES.map(({ id, summary }) => [id, { description: summary, enum: RULE_LEVEL.choices }])),
      ),
    },
  };
}

/** Replaces each generated YAML block in `pagePath` with the item of `workflows` that has the same first line. */
function replaceWorkflowBlocks(pagePath, ...workflows) {
  let text = readFileSync(pagePath, "utf8");
  for (const workflow of workflows) {
    const opening = `<!-- ${GENERATED_NOTICE} -->\n\`\`\`yaml\n`;
    const start = text.indexOf(`${opening}${workflow.split("\n")[0]}\n`);
    if (start < 0) throw new Error(`${pagePath} has no generated block that starts with "${workflow.split("\n")[0]}".`);
    const bodyStart = start + opening.length;
    text = text.slice(0, bodyStart) + workflow + text.slice(text.indexOf("```", bodyStart));
  }
  writeFileSync(pagePath, text);
}

replaceWorkflowBlocks("docs/workflows.md", renderPullRequestWorkflow(), renderScheduledWorkflow());
replaceWorkflowBlocks("docs/terraform.md", renderTerraformWorkflow(["infra"]));
writeFileSync("action.yml", renderActionFile());
writeFileSync("docs/rules.md", renderRulesPage());
writeFileSync("docs/settings.md", renderSettingsPage());
writeFileSync("docs/config.schema.json", `${JSON.stringify(createConfigSchema(), null, 2)}\n`);
