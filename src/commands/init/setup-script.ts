// Renders the script that lets the repository's workflows authenticate to Google Cloud.
import type { AccessRequirements, IamRole, RegistryScope } from "../../model/registry.ts";
import { DEFAULT_PROVIDER } from "../../registries/providers.ts";
import { quoteShellWord } from "../../util/format.ts";

export const SETUP_SCRIPT = ".github/agent-registry-setup.sh";

export const ACCOUNTS = {
  check: { id: "registry-drift", variable: "GCP_SERVICE_ACCOUNT" },
  plan: { id: "registry-plan", variable: "GCP_PLAN_SERVICE_ACCOUNT" },
  sync: { id: "registry-sync", variable: "GCP_SYNC_SERVICE_ACCOUNT" },
};

export interface SetupOptions {
  /** OWNER/NAME. If undefined, the script reads `GITHUB_REPOSITORY`. */
  repository?: string;
  /** The registries that each account uses. An empty list stands for the Agent Registry of `GCP_PROJECT`. */
  scopes: { check?: RegistryScope[]; plan?: RegistryScope[] };
  /** Set if `sync` runs, on a push to this branch. */
  syncBranch?: string;
  quotaProject?: string;
}

const FUNCTIONS = `# Succeeds if the listing "gcloud $2..." has the resource id $1. Exits the script if the gcloud command fails.
is_listed() {
  local names
  names=$(gcloud "\${@:2}" --format='value(name)') || exit
  [[ $names$'\\n' == *"/$1"$'\\n'* ]]
}

# IAM is eventually consistent: a binding can fail for a minute after its account or role is created.
add_binding() {
  local attempt
  for attempt in 1 2 3 4 5 6 7; do
    if gcloud "$@" --condition=None --format=none; then return; fi
    if ((attempt < 7)); then sleep 15; fi
  done
  return 1
}

# Creates this repository's provider in the pool $1, with $2 appended to its condition. Sets pool and provider.
create_provider() {
  local flags=(--project="$project" --location=global)
  pool="projects/$project_number/locations/global/workloadIdentityPools/$1"
  provider="$pool/providers/repo-$repository_id"
  is_listed "$1" iam workload-identity-pools list "\${flags[@]}" ||
    gcloud iam workload-identity-pools create "$1" "\${flags[@]}"
  flags+=(--workload-identity-pool="$1")
  is_listed "repo-$repository_id" iam workload-identity-pools providers list "\${flags[@]}" ||
    gcloud iam workload-identity-pools providers create-oidc "repo-$repository_id" "\${flags[@]}" \\
      --issuer-uri=https://token.actions.githubusercontent.com \\
      --attribute-mapping=google.subject=assertion.repository_id,attribute.repository_id=assertion.repository_id \\
      --attribute-condition="assertion.repository_id == '$repository_id'\${2-}"
}

# Creates the service account $1, which this repository can impersonate through pool. Sets account.
create_account() {
  account="$1@$account_domain.iam.gserviceaccount.com"
  is_listed "$account" iam service-accounts list --project="$project" ||
    gcloud iam service-accounts create "$1" --project="$project"
  add_binding iam service-accounts add-iam-policy-binding "$account" --project="$project" --role=roles/iam.workloadIdentityUser \\
    --member="principalSet://iam.googleapis.com/$pool/attribute.repository_id/$repository_id"
}

# Grants account the role $2 in the project $1. With the permissions $3, it is a custom role, and is created first.
grant_role() {
  local role=$2 role_project
  role_project=$(gcloud projects describe "$1" --format='value(projectId)')
  if (($# > 2)); then
    is_listed "$2" iam roles list --project="$role_project" ||
      gcloud iam roles create "$2" --project="$role_project" --permissions="$3"
    role="projects/$role_project/roles/$2"
  fi
  add_binding projects add-iam-policy-binding "$role_project" --member="serviceAccount:$account" --role="$role"
}

# Sets the repository variable $1 to $2, unless it has a value. Other workflows may depend on that value.
set_variable() {
  local value
  value=$(gh variable list --repo="$repository" --json=name,value --jq=".[] | select(.name == \\"$1\\") | .value")
  if [[ -z $value ]]; then
    gh variable set "$1" --repo="$repository" --body="$2"
  elif [[ $value != "$2" ]]; then
    echo "warning: $1 has another value, which was kept. To replace it: gh variable set $1 --repo=$repository --body=$2" >&2
  fi
}
`;

/** `project` is a shell word. */
type ProjectAccess = AccessRequirements & { project: string };

function listProjectAccess(scopes: RegistryScope[]): ProjectAccess[] {
  if (scopes.length === 0) return [{ ...DEFAULT_PROVIDER.getAccessRequirements(), project: '"$GCP_PROJECT"' }];
  return scopes.map((scope) => ({ ...scope.provider.getAccessRequirements(scope), project: quoteShellWord(scope.project) }));
}

const formatGrant = (project: string, { id, permissions }: IamRole): string =>
  `grant_role ${project} ${id}${permissions ? ` ${permissions.join(",")}` : ""}`;

function formatAccount(name: keyof typeof ACCOUNTS, scopes: RegistryScope[] | undefined, quotaProject?: string): string[] {
  if (!scopes) return [];
  const grants = listProjectAccess(scopes).flatMap(({ project, readRoles, writeRoles }) =>
    [...readRoles, ...(name === "sync" ? writeRoles : [])].map((role) => formatGrant(project, role)),
  );
  if (quotaProject) grants.push(formatGrant(quoteShellWord(quotaProject), { id: "roles/serviceusage.serviceUsageConsumer" }));
  const { id, variable } = ACCOUNTS[name];
  return ["", `create_account ${id}`, ...new Set(grants), `set_variable ${variable} "$account"`];
}

/** Returns the environment variables that the script requires, with a placeholder for each value. */
export const listRequiredVariables = ({ repository, scopes }: SetupOptions): string[] => [
  ...(Object.values(scopes).some((list) => list?.length === 0) ? ["GCP_PROJECT=PROJECT"] : []),
  ...(repository === undefined ? ["GITHUB_REPOSITORY=OWNER/NAME"] : []),
];

export function renderSetupScript(options: SetupOptions): string {
  const { repository, scopes, syncBranch, quotaProject } = options;
  const access = Object.values(scopes).flatMap((list) => (list ? listProjectAccess(list) : []));
  // The accounts are in the first project, and an API must also be enabled in the project of its caller.
  const hostProject = access[0]?.project;
  const services = access.flatMap(({ project, service }) =>
    [hostProject, project].map((consumer) => `gcloud services enable ${service} --project=${consumer}`),
  );
  const steps = [
    "gcloud services enable iam.googleapis.com iamcredentials.googleapis.com sts.googleapis.com cloudresourcemanager.googleapis.com \\",
    '  --project="$project"',
    ...new Set(services),
    ...(scopes.check?.length === 0 ? ['set_variable GCP_PROJECT "$GCP_PROJECT"'] : []),
    "",
    "create_provider registry-drift",
    'set_variable GCP_WORKLOAD_IDENTITY_PROVIDER "$provider"',
    ...formatAccount("check", scopes.check, quotaProject),
    ...formatAccount("plan", scopes.plan, quotaProject),
  ];
  if (syncBranch !== undefined)
    steps.push(
      "",
      "# The sync service account has its own identity pool, which rejects the OIDC token of a pull request.",
      `create_provider registry-sync " && assertion.ref == 'refs/heads/${syncBranch}' && assertion.event_name == 'push'"`,
      'set_variable GCP_SYNC_IDENTITY_PROVIDER "$provider"',
      ...formatAccount("sync", scopes.check, quotaProject),
    );
  const requirements = listRequiredVariables(options).map(
    (pair) => `: "\${${pair.split("=")[0]}:?Run this script with ${pair}}"\n`,
  );
  return `#!/usr/bin/env bash
# Lets this repository's workflows authenticate to Google Cloud, through Workload Identity Federation.
# Run it with gcloud and gh logged in as an administrator. It only adds what is missing, so it can be run again.
set -euo pipefail

${requirements.join("")}repository=${repository === undefined ? "$GITHUB_REPOSITORY" : quoteShellWord(repository)}
repository_id=$(gh api "repos/$repository" --jq=.id)
project=$(gcloud projects describe ${hostProject} --format='value(projectId)')
project_number=$(gcloud projects describe "$project" --format='value(projectNumber)')
account_domain=$project
if [[ $project == *:* ]]; then account_domain="\${project#*:}.\${project%%:*}"; fi

${FUNCTIONS}
${steps.join("\n")}

echo "Set up $repository in the project $project. IAM changes can take several minutes to apply."
`;
}
