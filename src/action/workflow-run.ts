import { setSecret } from "@actions/core";

import { applyDefaults, type PartialSettings, type Settings } from "../config/settings.ts";
import type { WorkflowEvent } from "../config/workflow-event.ts";
import { formatLogLine } from "../reporters/text.ts";
import { CheckError, formatErrorStack, toCheckError } from "../util/errors.ts";
import type { Runtime } from "../util/runtime.ts";
import { redactSecrets } from "../util/secrets.ts";
import { computeDigest } from "../util/values.ts";
import type { Workspace } from "../util/workspace.ts";
import type { GitHubClient } from "./github-client.ts";

export const maskInLog = (token: string): void => setSecret(token);

/** The prefix shared by all markers of one kind. */
export const getMarkerPrefix = (kind: string): string => `<!-- agent-registry-drift ${kind} `;

/** One run of the action. The GitHub API client is loaded on first use. */
export class WorkflowRun {
  /** Only the inputs: writes to GitHub never depend on the config file. */
  readonly inputs: Settings;
  readonly event: WorkflowEvent;
  readonly workspace: Workspace;
  readonly runtime: Runtime;
  /** Set when the report is published. */
  getOwners?: (file: string) => string[];
  private client?: Promise<GitHubClient>;

  constructor(overrides: PartialSettings, event: WorkflowEvent, workspace: Workspace, runtime: Runtime) {
    this.inputs = applyDefaults(overrides);
    this.event = event;
    this.workspace = workspace;
    this.runtime = runtime;
  }

  logNote(message: string): void {
    this.runtime.stdout.write(formatLogLine("note", redactSecrets(message)));
  }

  get repositoryUrl(): string | undefined {
    const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
    return GITHUB_REPOSITORY && `${GITHUB_SERVER_URL || "https://github.com"}/${GITHUB_REPOSITORY}`;
  }

  /** Returns the marker that identifies the comment or issue of this workflow, job and key. */
  getMarker(kind: string): string {
    const { GITHUB_WORKFLOW, GITHUB_JOB } = process.env;
    return `${getMarkerPrefix(kind)}${computeDigest(GITHUB_WORKFLOW, GITHUB_JOB, this.inputs.key)} -->`;
  }

  getClient(): Promise<GitHubClient> {
    const token = this.inputs["github-token"];
    if (token === undefined) return Promise.reject(new CheckError('"github-token" is empty.'));
    this.client ??= import("./github-client.ts").then(({ GitHubClient }) => new GitHubClient(token, this.event, this.runtime));
    return this.client;
  }

  /** Logs a failure to publish as one line. It does not change the result. */
  async tryOperation<T>(description: string, permission: string, runOperation: () => Promise<T>): Promise<T | undefined> {
    try {
      return await runOperation();
    } catch (error) {
      this.runtime.logDebug?.(formatErrorStack(error));
      const { message, details } = toCheckError(error);
      const isRefused = (details.status === 403 || details.status === 404) && !details.isTransient;
      this.logNote(
        `Could not ${description}: ${message}${isRefused ? ` The token needs "${permission}", which a fork's pull request never has.` : ""}`,
      );
      return undefined;
    }
  }
}
