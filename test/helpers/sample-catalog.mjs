// A catalog of 60 entries in three locations, with one problem of each common kind.
import { createDistinctAgent, createDistinctCard } from "./catalog.mjs";
import { createBinding, createEndpoint, createMcpServer, createNoSpecAgent, createSkill } from "./samples.mjs";

const LOCATIONS = ["global", "us-central1", "europe-west1"];
const TEAMS = ["finance", "legal", "people", "sales", "shipping", "support", "travel"];
const TASKS = ["approvals", "audit", "forecast", "intake", "reports", "search", "triage"];

/** If `isEarlier` is true, returns the catalog as it was before three changes. */
export function createSampleCatalog(isEarlier = false) {
  const healthyAgents = TEAMS.flatMap((team) => TASKS.map((task) => [team, task])).map(([team, task], index) =>
    createDistinctAgent(`${team}-${task}`, {
      tags: [team, task],
      location: LOCATIONS[index % 3],
      owner: index % 4 === 1 && `run:services:${team}-${task}`,
    }),
  );
  const billing = createDistinctAgent("billing", {
    tags: ["invoice", "refund"],
    url: `https://${isEarlier ? "old" : "agents"}.example.com/billing`,
  });
  const resources = [
    ...healthyAgents,
    billing,
    createDistinctAgent("billing", { id: "billing-v1", tags: ["legacy"], url: "https://v1.example.com/billing" }),
    createDistinctAgent("refunds", { tags: ["refund"] }),
    createDistinctAgent("collections", { tags: ["overdue", "invoices"] }),
    createDistinctAgent(isEarlier ? "payroll" : "onboarding", { location: "us-central1", url: "http://localhost:8080/a2a" }),
    ...["expenses", "procurement", "wiki"].map((id) => createNoSpecAgent(createDistinctCard(id), { id })),
    ...createMcpServer(),
    createEndpoint("https://api.example.com/rates", { id: "rates" }),
    createSkill({ name: "month-end", description: "Closes the month." }),
    createBinding("billing-to-audit", billing.agentId, healthyAgents[1].agentId),
  ];
  return resources.map((resource, index) => ({ ...resource, updateTime: new Date(Date.UTC(2026, 9, 1 + index)).toISOString() }));
}
