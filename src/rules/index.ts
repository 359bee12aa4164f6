import { ambiguousEntry } from "./ambiguous-entry.ts";
import { breakingChange } from "./breaking-change.ts";
import { brokenBinding } from "./broken-binding.ts";
import { cardSchema } from "./card-schema.ts";
import { catalogChange } from "./catalog-change.ts";
import { deadEndpoint } from "./dead-endpoint.ts";
import { defaultPort } from "./default-port.ts";
import { duplicateEntry } from "./duplicate-entry.ts";
import { duplicateKey } from "./duplicate-key.ts";
import { duplicateSkill } from "./duplicate-skill.ts";
import { duplicateUrl } from "./duplicate-url.ts";
import { emptyIndex } from "./empty-index.ts";
import { generatedSkill } from "./generated-skill.ts";
import { hiddenText } from "./hidden-text.ts";
import { inactiveAgent } from "./inactive-agent.ts";
import { inactiveSkill } from "./inactive-skill.ts";
import { incompatibleClient } from "./incompatible-client.ts";
import { indistinctTags } from "./indistinct-tags.ts";
import { invalidJson } from "./invalid-json.ts";
import { invalidService } from "./invalid-service.ts";
import { invalidUrl } from "./invalid-url.ts";
import { legacyVersion } from "./legacy-version.ts";
import { metadataDrift } from "./metadata-drift.ts";
import { missingEndpoint } from "./missing-endpoint.ts";
import { missingSkill } from "./missing-skill.ts";
import { missingTag } from "./missing-tag.ts";
import { missingTool } from "./missing-tool.ts";
import { noSkills } from "./no-skills.ts";
import { noSpec } from "./no-spec.ts";
import { notCompared } from "./not-compared.ts";
import { notRegistered } from "./not-registered.ts";
import { notSearchable } from "./not-searchable.ts";
import { notSynced } from "./not-synced.ts";
import { orphanEntry } from "./orphan-entry.ts";
import { schemaChange } from "./schema-change.ts";
import { secret } from "./secret.ts";
import { servedDrift } from "./served-drift.ts";
import type { Rule } from "./shared/rule.ts";
import { sharedUrl } from "./shared-url.ts";
import { skillSchema } from "./skill-schema.ts";
import { staleEndpoint } from "./stale-endpoint.ts";
import { staleSignature } from "./stale-signature.ts";
import { staleSkill } from "./stale-skill.ts";
import { staleSnapshot } from "./stale-snapshot.ts";
import { staleTag } from "./stale-tag.ts";
import { staleTool } from "./stale-tool.ts";
import { tooLarge } from "./too-large.ts";
import { toolAsSkill } from "./tool-as-skill.ts";
import { toolDrift } from "./tool-drift.ts";
import { toolPortability } from "./tool-portability.ts";
import { toolspecSchema } from "./toolspec-schema.ts";
import { undeclaredSecurity } from "./undeclared-security.ts";
import { unknownBinding } from "./unknown-binding.ts";
import { unknownField } from "./unknown-field.ts";
import { unreachableUrl } from "./unreachable-url.ts";
import { unsupportedVersion } from "./unsupported-version.ts";
import { untaggedSkill } from "./untagged-skill.ts";
import { unusedIgnore } from "./unused-ignore.ts";
import { unusedSecurity } from "./unused-security.ts";
import { versionDrift } from "./version-drift.ts";
import { versionMix } from "./version-mix.ts";
import { weakenedCheck } from "./weakened-check.ts";
import { wrongKind } from "./wrong-kind.ts";

/** In documentation order. Of two findings with equal severity, the earlier rule's is annotated first. */
export const RULES: Rule[] = [
  invalidJson,
  duplicateKey,
  wrongKind,
  tooLarge,
  secret,
  cardSchema,
  versionMix,
  unsupportedVersion,
  legacyVersion,
  unknownField,
  toolAsSkill,
  noSkills,
  untaggedSkill,
  duplicateSkill,
  generatedSkill,
  duplicateUrl,
  invalidUrl,
  unreachableUrl,
  defaultPort,
  unknownBinding,
  undeclaredSecurity,
  unusedSecurity,
  incompatibleClient,
  hiddenText,
  toolspecSchema,
  toolPortability,
  skillSchema,
  invalidService,
  notRegistered,
  noSpec,
  emptyIndex,
  versionDrift,
  missingSkill,
  staleSkill,
  missingTag,
  staleTag,
  staleEndpoint,
  missingEndpoint,
  metadataDrift,
  missingTool,
  staleTool,
  toolDrift,
  inactiveSkill,
  inactiveAgent,
  notSearchable,
  servedDrift,
  deadEndpoint,
  notSynced,
  notCompared,
  ambiguousEntry,
  duplicateEntry,
  sharedUrl,
  indistinctTags,
  staleSnapshot,
  orphanEntry,
  brokenBinding,
  unusedIgnore,
  breakingChange,
  schemaChange,
  staleSignature,
  weakenedCheck,
  catalogChange,
];

export const RULES_BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));
