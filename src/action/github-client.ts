import PQueue from "p-queue";
import type { WorkflowEvent } from "../config/workflow-event.ts";
import { CheckError, getErrorStatus } from "../util/errors.ts";
import type { Clock, Runtime } from "../util/runtime.ts";
import { asObject, asString } from "../util/values.ts";
import { connectToGitHub, type Octokit } from "./octokit.ts";

export interface ChangedFile {
  filename: string;
  status: string;
  previous_filename?: string;
  patch?: string;
}

interface AuthoredItem {
  user?: { login: string; type?: string } | null;
  body?: string | null;
}

interface IssueComment extends AuthoredItem {
  id: number;
}

/** GitHub allows 100 concurrent requests, which other jobs may share. */
const READ_CONCURRENCY = 32;
/** The older a listing is, the more likely it lacks a comment that a concurrent run has created. */
const MAX_COMMENT_LISTING_AGE_MS = 5000;
const MAX_PAGES = 1000;

/** JSON from a proxy or a login page must not be read as an empty result. */
const createUnexpectedResponseError = (description: string): CheckError =>
  new CheckError(`GitHub's response is not ${description}. Check the proxy configuration.`);

/** A paginated method of `octokit.rest`. */
type Listing<Query, Item> = (query?: Query) => Promise<{ data: Item[] }>;

/** The GitHub API client for this repository, with pagination, retries and caching. */
export class GitHubClient {
  readonly octokit: Octokit;
  readonly repo: { owner: string; repo: string };
  private readonly event: WorkflowEvent;
  private readonly clock: Clock;
  private commentListing?: { marker: string; startTime: number; comments: Promise<IssueComment[]> };
  private login?: Promise<string>;
  private files?: Promise<ChangedFile[]>;

  constructor(token: string, event: WorkflowEvent, runtime: Runtime) {
    const [owner = "", repo = ""] = (process.env.GITHUB_REPOSITORY ?? "").split("/");
    this.octokit = connectToGitHub(token, runtime);
    this.repo = { owner, repo };
    this.event = event;
    this.clock = runtime.clock;
  }

  /** Returns the items of all pages, or throws. */
  async listAll<Query, Item>(listing: Listing<Query, Item>, query: Omit<Query, "owner" | "repo">): Promise<Item[]> {
    const links = new Set<string | undefined>();
    const request = { ...this.repo, ...query, per_page: 100 };
    return this.octokit.paginate(listing as Octokit["request"], request as never, ({ data, headers }): Item[] => {
      if (!Array.isArray(data)) throw createUnexpectedResponseError("a list");
      if (links.has(headers.link) || links.add(headers.link).size > MAX_PAGES)
        throw createUnexpectedResponseError("a finite list");
      return data;
    });
  }

  listPullRequestFiles(): Promise<ChangedFile[]> {
    this.files ??= this.listAll(this.octokit.rest.pulls.listFiles, { pull_number: this.event.pullRequest?.number ?? 0 });
    return this.files;
  }

  /** Returns the pull request's comments by the token's account that start with `marker`. Reuses a recent listing. */
  listOwnComments(marker: string): Promise<IssueComment[]> {
    const startTime = this.clock.now();
    if (this.commentListing?.marker !== marker || startTime - this.commentListing.startTime > MAX_COMMENT_LISTING_AGE_MS) {
      const listing = this.listAll(this.octokit.rest.issues.listComments, { issue_number: this.event.pullRequest?.number ?? 0 });
      this.commentListing = { marker, startTime, comments: listing.then((items) => this.filterOwnItems(items, marker)) };
    }
    return this.commentListing.comments;
  }

  /** Returns the object id of each path at `ref`. GitHub truncates the listing at 100,000 entries or 7 MB. */
  async listObjectIds(ref: string): Promise<Map<string, string>> {
    const { data } = await this.octokit.rest.git.getTree({ ...this.repo, tree_sha: ref, recursive: "true" });
    if (!Array.isArray(data.tree)) throw createUnexpectedResponseError("a tree");
    return new Map(data.tree.map(({ path, sha }) => [path, sha]));
  }

  /** The first page has the complete file list, so one commit per page is enough. */
  async compareCommits(
    base: string,
    head: string | undefined,
  ): Promise<{ files?: ChangedFile[]; merge_base_commit: { sha: string } }> {
    const request = { ...this.repo, basehead: `${base}...${head}`, per_page: 1 };
    const { data } = await this.octokit.rest.repos.compareCommitsWithBasehead(request);
    if (!data.merge_base_commit) throw createUnexpectedResponseError("a comparison");
    return data;
  }

  /** Returns a file's bytes at a commit, or undefined if it does not exist there. */
  async readFile(path: string, ref: string): Promise<Buffer | undefined> {
    try {
      const { data } = await this.octokit.rest.repos.getContent({ ...this.repo, path, ref });
      if (!Array.isArray(data) && !data.type) throw createUnexpectedResponseError("a file");
      const file = asObject(data);
      if (file.content || !file.size)
        return asString(file.content) === undefined ? undefined : Buffer.from(String(file.content), "base64");
      // The API omits the content of a file over 1 MB.
      const rawResponse = await this.octokit.rest.repos.getContent({
        ...this.repo,
        path,
        ref,
        mediaType: { format: "raw" },
        request: { parseSuccessResponseBody: false },
      });
      return Buffer.from(await new Response(rawResponse.data as unknown as ReadableStream).arrayBuffer());
    } catch (error) {
      if (getErrorStatus(error) === 404) return undefined;
      throw error;
    }
  }

  /** Returns those of the files that exist at the commit. */
  async readFiles(paths: string[], ref: string): Promise<Map<string, Buffer>> {
    const queue = new PQueue({ concurrency: READ_CONCURRENCY });
    const readBlob = (path: string) => async (): Promise<[string, Buffer][]> => {
      const bytes = await this.readFile(path, ref);
      return bytes ? [[path, bytes]] : [];
    };
    // Skips the remaining requests after one fails.
    return new Map((await queue.addAll(paths.map(readBlob)).finally(() => queue.clear())).flat());
  }

  /** Anyone can post a marker, so only comments and issues by the token's account are accepted. */
  async filterOwnItems<T extends AuthoredItem>(items: T[], marker: string): Promise<T[]> {
    const markedItems = items.filter(({ body }) => body?.startsWith(marker));
    const login = markedItems.length > 0 ? await this.getLogin() : undefined;
    return markedItems.filter(({ user }) => user?.login === login);
  }

  /** `GET /user` works only with a user token. The login of an app token, such as the workflow's, comes from GraphQL. */
  getLogin(): Promise<string> {
    const ignoreDenied = (error: unknown): undefined => {
      // A wrong login would miss the existing comment and create a duplicate.
      if (error instanceof CheckError && error.details.isTransient) throw error;
    };
    const requestLogin = async (): Promise<string> => {
      const userRequest = this.octokit.rest.users.getAuthenticated();
      const viewerRequest = this.octokit.graphql<{ viewer?: { login?: string } }>("{ viewer { login } }");
      await Promise.allSettled([userRequest, viewerRequest]);
      const userResponse = await userRequest.catch(ignoreDenied);
      if (userResponse && !userResponse.data.login) throw createUnexpectedResponseError("an account");
      if (userResponse) return userResponse.data.login;
      const app = await viewerRequest.catch(ignoreDenied);
      return `${(app?.viewer?.login ?? "github-actions").replace(/\[bot\]$/, "")}[bot]`;
    };
    this.login ??= requestLogin().catch((error) => {
      this.login = undefined;
      throw error;
    });
    return this.login;
  }
}
