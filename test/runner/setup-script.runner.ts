import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { SETUP_SCRIPT } from "../helpers/init.mjs";
import { createRepository, createTempDirectory, ROOT, readJson, readText, runBundle, runGit } from "../helpers/run.mjs";
import { createCard } from "../helpers/samples.mjs";
import { formatResourceBlock } from "../helpers/terraform.mjs";

const CARD_FILES = { "agent-card.json": createCard() };
const ALL_FILES = { ...CARD_FILES, "infra/main.tf": formatResourceBlock("this") };
const ALL_FLAGS = ["--project=acme", "--gemini-enterprise=projects/22/locations/eu", "--sync", "--quota-project=acme"];
const POOLS = "projects/11/locations/global/workloadIdentityPools";

async function initRepository(files, flags, repository = "acme/agents") {
  const directory = createRepository(files);
  if (repository) runGit(directory, "remote", "add", "origin", `https://github.com/${repository}`);
  const { status, stdout } = await runBundle("cli.js", directory, ["init", "--uses=./drift", ...flags]);
  expect(status).toBe(0);
  return { directory, stdout };
}

/** Returns a function that runs a repository's script. PATH has only the stubs, and all calls share one state. */
function createStubCloud(initialState = {}) {
  const formatStub = (name) => `#!/bin/sh\nexec '${process.execPath}' '${ROOT}test/helpers/stub-cloud-cli.mjs' ${name} "$@"\n`;
  const stubs = { gcloud: formatStub("gcloud"), gh: formatStub("gh"), sleep: "#!/bin/sh\n" };
  const state = {
    projects: { acme: "11", apps: "22", "example.com:acme": "33" },
    repositories: { "acme/agents": "701", "acme/tools": "702" },
    ...{ resources: {}, bindings: [], services: [], variables: {}, failingBindingCount: 0 },
    ...initialState,
  };
  const stubDirectory = createTempDirectory({ ...stubs, "state.json": state });
  for (const name of Object.keys(stubs)) chmodSync(join(stubDirectory, name), 0o755);
  return ({ directory }, variables = {}) => {
    const env = { PATH: stubDirectory, STUB_STATE: join(stubDirectory, "state.json"), ...variables };
    const { status, stdout, stderr } = spawnSync("/bin/bash", [SETUP_SCRIPT], { cwd: directory, env, encoding: "utf8" });
    return { status, stdout, stderr, state: readJson(stubDirectory, "state.json") };
  };
}

it.each([
  ["no flag or remote", CARD_FILES, [], ""],
  ["every account", ALL_FILES, ALL_FLAGS, "acme/agents"],
])("writes a script that passes ShellCheck, and workflows that pass actionlint: %s", async (_title, files, flags, repository) => {
  const { directory: cwd } = await initRepository(files, flags, repository);
  expect(spawnSync("shellcheck", [SETUP_SCRIPT], { cwd, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
  expect(spawnSync("actionlint", { cwd, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

it("has the same result on a second run, and sets every variable that the workflows read", async () => {
  const [repository, runScript] = [await initRepository(ALL_FILES, ALL_FLAGS), createStubCloud()];
  const firstRun = runScript(repository);
  expect(firstRun).toMatchObject({ status: 0, stderr: "" });
  expect(runScript(repository)).toEqual(firstRun);

  const { variables, resources, bindings } = firstRun.state;
  const workflows = ["", "-scheduled", "-sync", "-terraform"].map((suffix) =>
    readText(repository.directory, `.github/workflows/agent-registry${suffix}.yml`),
  );
  const usedNames = new Set(workflows.join("").match(/(?<=vars\.)\w+/g));
  expect(new Set(Object.keys(variables).map((key) => key.split(" ")[1]))).toEqual(usedNames);
  expect(variables["acme/agents GCP_SYNC_IDENTITY_PROVIDER"]).toBe(`${POOLS}/registry-sync/providers/repo-701`);
  expect(resources["workloadIdentityPools/registry-sync/providers/repo-701"]).toBe(
    "assertion.repository_id == '701' && assertion.ref == 'refs/heads/main' && assertion.event_name == 'push'",
  );
  const syncAccount = "registry-sync@acme.iam.gserviceaccount.com";
  expect(bindings.filter((binding) => binding.startsWith(syncAccount))).toEqual([
    `${syncAccount} roles/iam.workloadIdentityUser principalSet://iam.googleapis.com/${POOLS}/registry-sync/attribute.repository_id/701`,
  ]);
  expect(bindings.filter((binding) => binding.includes("Updater"))).toEqual([
    `acme projects/acme/roles/driftServiceUpdater serviceAccount:${syncAccount}`,
    `apps projects/apps/roles/driftAgentUpdater serviceAccount:${syncAccount}`,
  ]);
});

it("adds a second repository to a project that is set up", async () => {
  const runScript = createStubCloud();
  runScript(await initRepository(CARD_FILES, ["--project=acme"]));
  const { status, state } = runScript(await initRepository(CARD_FILES, ["--project=acme"], "acme/tools"));
  expect([status, state.resources]).toEqual([
    0,
    {
      "serviceAccounts/registry-drift@acme.iam.gserviceaccount.com": "",
      "workloadIdentityPools/registry-drift": "",
      "workloadIdentityPools/registry-drift/providers/repo-701": "assertion.repository_id == '701'",
      "workloadIdentityPools/registry-drift/providers/repo-702": "assertion.repository_id == '702'",
    },
  ]);
});

it("takes an unknown project and repository from the variables that init names", async () => {
  const [repository, runScript] = [await initRepository(CARD_FILES, [], ""), createStubCloud()];
  expect(repository.stdout).toContain(`GCP_PROJECT=PROJECT GITHUB_REPOSITORY=OWNER/NAME bash ${SETUP_SCRIPT}`);
  expect(runScript(repository)).toMatchObject({ status: 1, stderr: expect.stringContaining("GCP_PROJECT=PROJECT") });
  expect(
    runScript(repository, { GCP_PROJECT: "example.com:acme", GITHUB_REPOSITORY: "acme/tools" }).state.variables,
  ).toMatchObject({
    "acme/tools GCP_PROJECT": "example.com:acme",
    "acme/tools GCP_SERVICE_ACCOUNT": "registry-drift@acme.example.com.iam.gserviceaccount.com",
  });
});

it("keeps a variable that has another value, with a warning", async () => {
  const variables = { "acme/agents GCP_SERVICE_ACCOUNT": "deploy@acme.iam.gserviceaccount.com" };
  expect(createStubCloud({ variables })(await initRepository(CARD_FILES, ["--project=acme"]))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("gh variable set GCP_SERVICE_ACCOUNT"),
    state: { variables },
  });
});

it("retries a binding, and stops at a failure that persists or a failed listing", async () => {
  const repository = await initRepository(CARD_FILES, ["--project=acme"]);
  expect(createStubCloud({ failingBindingCount: 2 })(repository)).toMatchObject({
    status: 0,
    state: { bindings: { length: 2 } },
  });
  expect(createStubCloud({ failingBindingCount: 7 })(repository)).toMatchObject({ status: 1, stdout: "" });
  const { status, state } = createStubCloud({ deniedCommand: "gcloud iam workload-identity-pools list" })(repository);
  expect([status, state.resources]).toEqual([1, {}]);
});
