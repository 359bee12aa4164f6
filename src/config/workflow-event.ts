import { readFileSync } from "node:fs";
import { getPointerValue } from "../formats/json/pointer.ts";
import { CheckError, getErrorMessage } from "../util/errors.ts";
import { asArray, asObject, asString } from "../util/values.ts";

/** The GitHub event that started this run. Outside a workflow it is empty. */
export interface WorkflowEvent {
  name: string;
  pullRequest?: { number: number; headSha: string; isMerged: boolean };
  /** The labels of the pull request. */
  labels?: string[];
  /** The base and head commits of a pull request or a merge group. */
  baseSha?: string;
  headSha?: string;
  /** Set if GitHub withholds secrets from the run: "a fork" or "Dependabot". */
  untrustedOrigin?: string;
  /** If true, the run is for an unmerged change or a manually selected tag, not for the default branch. */
  isUnmerged?: boolean;
  /** The running workflow's path from the repository root. Set for a pull request or a merge group. */
  workflowFile?: string;
}

function readPayload(file: string | undefined): unknown {
  try {
    return file ? JSON.parse(readFileSync(file, "utf8")) : {};
  } catch (error) {
    throw new CheckError(`The workflow's event cannot be read: ${getErrorMessage(error)}`, { file });
  }
}

function isOffDefaultBranch(name: string, { GITHUB_REF: ref = "", GITHUB_EVENT_PATH }: NodeJS.ProcessEnv): boolean {
  // A pushed tag is compared with the default branch later. A tag that is selected manually, deployed or released can be old.
  if (ref.startsWith("refs/tags/")) return name !== "push";
  // A deployment of a commit SHA has no ref.
  if (!ref.startsWith("refs/heads/")) return name.startsWith("deployment");
  const defaultBranch = asString(getPointerValue(readPayload(GITHUB_EVENT_PATH), "/repository/default_branch"));
  return defaultBranch !== undefined && ref !== `refs/heads/${defaultBranch}`;
}

export function readWorkflowEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  const name = env.GITHUB_EVENT_NAME ?? "";
  if (name === "" || name === "schedule") return { name };
  if (!/^(pull_request|merge_group)/.test(name)) return { name, isUnmerged: isOffDefaultBranch(name, env) };
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const workflowFile = /^[^/]+\/[^/]+\/(.+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  const getNonEmptyString = (pointer: string): string | undefined => asString(getPointerValue(payload, pointer));
  if (name === "merge_group")
    return {
      name,
      isUnmerged: true,
      workflowFile,
      baseSha: getNonEmptyString("/merge_group/base_sha"),
      headSha: getNonEmptyString("/merge_group/head_sha"),
    };
  const number = getPointerValue(payload, "/pull_request/number") ?? getPointerValue(payload, "/number");
  const headSha = getNonEmptyString("/pull_request/head/sha");
  const source = getNonEmptyString("/pull_request/head/repo/full_name");
  const home = getNonEmptyString("/pull_request/base/repo/full_name") ?? env.GITHUB_REPOSITORY;
  // The head repository is null if the fork was deleted.
  const isFork = source === undefined ? getPointerValue(payload, "/pull_request/head/repo") === null : source !== home;
  const isDependabot = [env.GITHUB_ACTOR, getNonEmptyString("/pull_request/user/login")].includes("dependabot[bot]");
  return {
    name,
    isUnmerged: true,
    labels: asArray(getPointerValue(payload, "/pull_request/labels")).flatMap((label) => asString(asObject(label).name) ?? []),
    workflowFile,
    pullRequest:
      typeof number === "number" && headSha
        ? { number, headSha, isMerged: getPointerValue(payload, "/pull_request/merged") === true }
        : undefined,
    baseSha: getNonEmptyString("/pull_request/base/sha"),
    headSha,
    untrustedOrigin: isFork ? "a fork" : isDependabot ? "Dependabot" : undefined,
  };
}
