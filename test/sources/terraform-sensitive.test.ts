import { expect, it } from "vitest";
import { createTempDirectory, runCommand, startTestRegistry } from "../helpers/run.mjs";
import { createMcpServer } from "../helpers/samples.mjs";
import { createMcpService, createPlan, planCreate } from "../helpers/terraform.mjs";

it("takes no name from the registry for a service whose plan hides it", async () => {
  const [server, service] = createMcpServer();
  const registry = await startTestRegistry([{ ...server, displayName: "Project Nightjar" }, service]);
  const planned = createMcpService(undefined, { display_name: "Project Nightjar" });
  const directory = createTempDirectory({
    "plan.json": createPlan([planCreate("tools", planned, { after_sensitive: { display_name: true } })]),
  });
  for (const format of ["json", "markdown"]) {
    const { output } = await runCommand(
      directory,
      ["--terraform=plan.json", `--format=${format}`, ...registry.flags],
      registry.env,
    );
    expect(output).toContain("google_agent_registry_service.tools");
    expect(output).not.toContain("Nightjar");
  }
});
