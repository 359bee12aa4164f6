// Generates Terraform plans for the benchmark. As in a real plan, the values of each resource occur four times.
import { writeFileSync } from "node:fs";
import { createAgentService, createResource, TYPE } from "../test/helpers/terraform.mjs";
import { generateCards } from "./bench-inputs.mjs";

export function serializePlan(instances) {
  const state = {
    root_module: { resources: instances.map(({ identity, values }) => ({ ...identity, values, sensitive_values: {} })) },
  };
  const valueMasks = { after_unknown: {}, before_sensitive: {}, after_sensitive: {} };
  const addresses = new Set(instances.map(({ identity: { type, name } }) => `${type}.${name}`));
  return JSON.stringify({
    format_version: "1.2",
    terraform_version: "1.11.5",
    planned_values: state,
    resource_changes: instances.map(({ identity, values, before }) => ({
      ...identity,
      change: { actions: [before ? "update" : "no-op"], before: before ?? values, after: values, ...valueMasks },
    })),
    prior_state: { format_version: "1.0", values: state },
    configuration: { root_module: { resources: [...addresses].map((address) => ({ address, mode: "managed" })) } },
    errored: false,
  });
}

/** The plan updates every tenth service. */
export function createServiceInstance(card, index, resourcePath = `agents["${index}"]`) {
  const attributes = { service_id: `agent-${index}` };
  const before = index % 10 === 0 ? createAgentService({ ...card, description: "Previous description." }, attributes) : undefined;
  return { identity: createResource(resourcePath, TYPE), values: createAgentService(card, attributes), before };
}

const createFirewallInstance = (index, ruleCount) => ({
  identity: createResource(`rules[${index}]`, "google_compute_firewall"),
  values: {
    id: `projects/acme/global/firewalls/rule-${index}`,
    name: `rule-${index}`,
    disabled: false,
    description: null,
    allow: Array.from({ length: ruleCount }, (_, ruleIndex) => ({
      protocol: "tcp",
      ports: [String(1024 + ruleIndex)],
      description: `Lets the workers of pool ${index} reach the service on port ${1024 + ruleIndex}`,
    })),
  },
});

/** Writes a plan of about `megabytes` that has no findings. `resourceCount` includes `serviceCount`. */
export function writePlan(file, { serviceCount, resourceCount, megabytes }) {
  const services = generateCards(serviceCount).map((card, index) => createServiceInstance(card, index));
  const firewallCount = resourceCount - serviceCount;
  const serializeWithRules = (meanRuleCount) =>
    serializePlan([
      ...services,
      ...Array.from({ length: firewallCount }, (_, index) =>
        createFirewallInstance(index, Math.floor(meanRuleCount + index / firewallCount)),
      ),
    ]);
  const baseLength = serializeWithRules(0).length;
  const lengthPerRule = serializeWithRules(1).length - baseLength;
  writeFileSync(file, serializeWithRules(Math.max(0, (megabytes * 1e6 - baseLength) / lengthPerRule)));
}
