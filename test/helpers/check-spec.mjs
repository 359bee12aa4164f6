// Runs the pure stages on one document and its snapshot, without file access: fast enough for tables and property tests.
import { applyDefaults } from "../../src/config/settings.ts";
import { evaluateTargets } from "../../src/engine/evaluate.ts";
import { matchTargets } from "../../src/engine/match/match-targets.ts";
import { findSharedUrls } from "../../src/engine/probes/shared-urls.ts";
import { collectFindings } from "../../src/engine/report/collect-findings.ts";
import { createTargetContexts } from "../../src/engine/target-contexts.ts";
import { parseSpec } from "../../src/formats/spec.ts";
import { SnapshotStore } from "../../src/registries/snapshot/store.ts";
import { RULES } from "../../src/rules/index.ts";
import { createLoadedTarget } from "../../src/sources/source.ts";
import { serializeFile } from "./run.mjs";

const FILE = "agent-card.json";
const RULE_IDS = RULES.map(({ id }) => id);

/** `claimed` lists the names of other cards in the repository. */
export async function checkSpec(spec, snapshot, { claimed = [], ...overrides } = {}) {
  const options = { scopes: [], locations: [], variables: new Map(), rules: new Map(), searches: [], ...overrides };
  const loadTarget = (file, value) =>
    createLoadedTarget({ kind: "card", file, options }, parseSpec(file, Buffer.from(serializeFile(value)), options));
  const head = [loadTarget(FILE, spec), ...claimed.map((name) => loadTarget(`other/${FILE}`, { name, skills: [] }))];
  const store = new SnapshotStore(() => (snapshot === undefined ? undefined : Buffer.from(serializeFile(snapshot))));
  const listings = { live: new Map(), snapshots: await store.loadFiles([["registry-snapshot.json"]]) };
  const runConfig = { settings: applyDefaults(), workspace: { toRootRelative: String } };
  const matches = matchTargets({ head, unselected: [] }, listings, runConfig.workspace);
  const probes = {
    servers: new Map(),
    registrars: new Map(),
    sharedUrlErrors: new Map(),
    sharedUrls: findSharedUrls(matches.head, () => false),
  };
  const targets = createTargetContexts(runConfig, matches, probes);
  const [error] = targets.flatMap(({ errors }) => errors);
  if (error) throw error;
  return collectFindings(runConfig, evaluateTargets(targets), { hasErrors: false })
    .findings.filter(({ file }) => !file.startsWith("other/"))
    .map(({ getFingerprint, ...finding }) => ({ ...finding, fingerprint: getFingerprint() }))
    .sort((a, b) => RULE_IDS.indexOf(a.rule) - RULE_IDS.indexOf(b.rule));
}

/** Formats each finding as "rule severity marked-text", omitting the two notices that most inputs have. */
export const formatFindings = (findings) =>
  findings
    .filter(({ rule }) => rule !== "not-compared" && rule !== "legacy-version")
    .map(({ rule, severity, excerpt }) => `${rule} ${severity} ${excerpt[1]}`);
