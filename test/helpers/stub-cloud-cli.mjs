// A stub of the `gcloud` and `gh` commands in the set-up script. Its state is the JSON file in STUB_STATE.
// As in the real commands, creating an existing resource fails, and so does a binding to a missing one.
import { readFileSync, writeFileSync } from "node:fs";

const [program, ...args] = process.argv.slice(2);
const state = JSON.parse(readFileSync(process.env.STUB_STATE, "utf8"));
const words = args.filter((arg) => !arg.startsWith("--"));
const flags = Object.fromEntries(args.flatMap((arg) => (arg.startsWith("--") ? [/^--([^=]+)=(.*)$/s.exec(arg).slice(1)] : [])));

function addItem(list, item) {
  if (!list.includes(item)) list.push(item);
}

function assertExists(name) {
  if (!(name in state.resources)) throw new Error(`NOT_FOUND: ${name}`);
}

const getAccountName = (email) => `serviceAccounts/${email}`;

function runCollectionCommand(collection, verb, id) {
  const parent = {
    "service-accounts": "serviceAccounts",
    roles: `projects/${flags.project}/roles`,
    "workload-identity-pools": "workloadIdentityPools",
    "workload-identity-pools providers": `workloadIdentityPools/${flags["workload-identity-pool"]}/providers`,
  }[collection];
  if (verb === "list") return Object.keys(state.resources).filter((name) => name.slice(0, name.lastIndexOf("/")) === parent);
  if (collection.endsWith("providers")) assertExists(parent.replace(/\/providers$/, ""));
  const domain = flags.project.split(":").reverse().join(".");
  const name = collection === "service-accounts" ? getAccountName(`${id}@${domain}.iam.gserviceaccount.com`) : `${parent}/${id}`;
  if (name in state.resources) throw new Error(`ALREADY_EXISTS: ${name}`);
  state.resources[name] = flags["attribute-condition"] ?? flags.permissions ?? "";
}

function addBinding(resource) {
  if (state.failingBindingCount-- > 0) throw new Error("INVALID_ARGUMENT: the service account does not exist yet");
  assertExists(getAccountName(resource.includes("@") ? resource : flags.member.replace("serviceAccount:", "")));
  if (flags.role.startsWith("projects/")) assertExists(flags.role);
  addItem(state.bindings, `${resource} ${flags.role} ${flags.member}`);
}

function describeProject(idOrNumber) {
  const project = Object.entries(state.projects).find((pair) => pair.includes(idOrNumber));
  if (!project) throw new Error(`NOT_FOUND: ${idOrNumber}`);
  return [project[flags.format === "value(projectId)" ? 0 : 1]];
}

const COMMANDS = [
  [/^gcloud projects describe (\S+)$/, describeProject],
  [
    /^gcloud services enable (.+)$/,
    (names) => names.split(" ").forEach((name) => void addItem(state.services, `${flags.project} ${name}`)),
  ],
  [/^gcloud (?:projects|iam service-accounts) add-iam-policy-binding (\S+)$/, addBinding],
  [/^gcloud iam (.+) (list|create|create-oidc)(?: (\S+))?$/, runCollectionCommand],
  [/^gh api repos\/(\S+)$/, (repository) => [state.repositories[repository]]],
  [/^gh variable list$/, () => [state.variables[`${flags.repo} ${/"(\w+)"/.exec(flags.jq)[1]}`] ?? []].flat()],
  [/^gh variable set (\w+)$/, (name) => void Object.assign(state.variables, { [`${flags.repo} ${name}`]: flags.body })],
];

try {
  const command = [program, ...words].join(" ");
  const [pattern, runCommand] = COMMANDS.find(([candidate]) => candidate.test(command)) ?? [];
  if (!pattern || command === state.deniedCommand) throw new Error(`Rejected: ${command}`);
  for (const line of runCommand(...pattern.exec(command).slice(1)) ?? []) console.log(line);
} finally {
  state.failingBindingCount = Math.max(0, state.failingBindingCount);
  writeFileSync(process.env.STUB_STATE, JSON.stringify(state));
}
