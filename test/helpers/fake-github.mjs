// A loopback fake of the GitHub calls that the action makes, backed by a git repository. It enforces GitHub's documented limits.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { commitFiles, createRepository, createTempDirectory, runAction, runGit } from "./run.mjs";
import { startServer } from "./server.mjs";

export const BOT = { login: "github-actions[bot]", type: "Bot" };
export const GITHUB_TOKEN = "test-github-token-0815";
const STATUSES = { A: "added", M: "modified", D: "removed", R: "renamed" };

const createErrorResponse = (status, message, headers) => ({ status, headers, body: { message } });

const toLabelObjects = (names = []) => names.map((name) => ({ name }));

function listChangedFiles(remote, range) {
  const patches = runGit(remote, "diff", "--find-renames", range).split(/^diff --git /m);
  return runGit(remote, "diff", "--name-status", "--find-renames", range)
    .split("\n")
    .filter(Boolean)
    .map((line, index) => {
      const [status, ...paths] = line.split("\t");
      const patch = patches[index + 1].match(/^@@[\s\S]*/m)?.[0];
      return { status: STATUSES[status[0]], filename: paths.at(-1), previous_filename: paths[1] && paths[0], patch };
    });
}

function createPage({ url }, items) {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
  const number = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", number + 1);
  return {
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    body: items.slice((number - 1) * size, number * size),
  };
}

function isInOneHunk({ path, line, start_line: start, side }, files) {
  const hunks = [...(files.find(({ filename }) => filename === path)?.patch ?? "").matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))?/gm)];
  const isWithinLimit = ([, from, length = 1]) => (start ?? line) >= Number(from) && line < Number(from) + Number(length);
  return side === "RIGHT" && !(start >= line) && hunks.some(isWithinLimit);
}

/** Serves the API for the git repository in the directory `remote`. It runs outside vitest too, for the benchmark. */
export async function startGitHubServer(remote, serverOptions = {}) {
  const github = {
    remote,
    comments: [],
    issues: [],
    reviewComments: [],
    pulls: [],
    readOnly: false,
    user: BOT,
    fault: undefined,
  };
  let ids = 0;
  const addItem = (list, item) => ({ status: 201, body: list[list.push({ id: ++ids, user: github.user, ...item }) - 1] });
  const listFiles = (number) => listChangedFiles(remote, `main...${github.pulls[number - 1].branch}`);
  const routes = {
    "GET contents/(.+)": ({ url, headers }, path) => {
      try {
        const content = Buffer.from(runGit(remote, "show", `${url.searchParams.get("ref")}:${decodeURIComponent(path)}`));
        if (headers.accept.includes("raw")) return { body: content };
        return {
          body: { type: "file", size: content.length, content: content.length > 2 ** 20 ? "" : content.toString("base64") },
        };
      } catch {
        return createErrorResponse(404, "Not Found");
      }
    },
    "GET commits": () => ({ body: [{ sha: runGit(remote, "rev-parse", "main").trim() }] }),
    "GET compare/(.+)": (_, encoded) => {
      const range = decodeURIComponent(encoded);
      const sha = runGit(remote, "merge-base", ...range.split("...")).trim();
      return { body: { merge_base_commit: { sha }, files: listChangedFiles(remote, range).slice(0, 300) } };
    },
    "GET git/trees/(.+)": ({ url }, ref) => {
      const flags = url.searchParams.has("recursive") ? ["-r", "-t"] : [];
      const listing = runGit(remote, "ls-tree", "-z", ...flags, decodeURIComponent(ref));
      const tree = [...listing.matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)/g)].map(([, mode, type, sha, path]) => ({
        path,
        mode,
        type,
        sha,
      }));
      return { body: { tree, truncated: false } };
    },
    "GET pulls/(\\d+)/files": (request, number) => createPage(request, listFiles(number).slice(0, 3000)),
    "GET pulls/(\\d+)/comments": (request) => createPage(request, github.reviewComments),
    "POST pulls/(\\d+)/reviews": ({ body }, number) => {
      const isValid = body.event === "COMMENT" && body.body && body.commit_id === github.pulls[number - 1].head;
      if (!isValid || !body.comments.every((comment) => isInOneHunk(comment, listFiles(number))))
        return createErrorResponse(422, "Line could not be resolved");
      for (const comment of body.comments) addItem(github.reviewComments, comment);
      return { body: {} };
    },
    "GET issues/(\\d+)/comments": (request, number) =>
      createPage(
        request,
        github.comments.filter((comment) => comment.number === number),
      ),
    "POST issues/(\\d+)/comments": ({ body }, number) => addItem(github.comments, { number, ...body }),
    "PATCH issues/comments/(\\d+)": ({ body }, id) => ({
      body: Object.assign(
        github.comments.find((comment) => comment.id === Number(id)),
        body,
      ),
    }),
    "GET issues": (request) => {
      const { state = "open", creator } = Object.fromEntries(request.url.searchParams);
      return createPage(
        request,
        github.issues
          .filter((issue) => [issue.state, "all"].includes(state) && (creator ?? issue.user.login) === issue.user.login)
          .reverse(),
      );
    },
    "POST issues": ({ body }) =>
      addItem(github.issues, { number: 1000 + ids, state: "open", ...body, labels: toLabelObjects(body.labels) }),
    "PATCH issues/(\\d+)": ({ body }, number) => ({
      body: Object.assign(
        github.issues.find((issue) => issue.number === Number(number)),
        body,
        body.labels && { labels: toLabelObjects(body.labels) },
      ),
    }),
  };

  const server = await startServer(async (request) => {
    const { method, path, headers, body } = request;
    const injected = await github.fault?.(request);
    // null means that the fault handler has already responded on the socket.
    if (injected || injected === null) return injected;
    if (headers.authorization !== `token ${GITHUB_TOKEN}`) return createErrorResponse(401, "Bad credentials");
    if (path === "/api/graphql") return { body: { data: { viewer: { login: github.user.login } } } };
    if (path === "/api/v3/user")
      return github.user.type === "Bot"
        ? createErrorResponse(403, "Resource not accessible by integration")
        : { body: github.user };
    if (method !== "GET" && github.readOnly) return createErrorResponse(403, "Resource not accessible by integration");
    if (body?.body?.length > 65_536) return createErrorResponse(422, "Body is too long (maximum is 65536 characters)");
    for (const [route, handle] of Object.entries(routes)) {
      const matches = new RegExp(`^${route.replace(" ", " /api/v3/repos/acme/agents/")}$`).exec(`${method} ${path}`);
      if (matches) return handle(request, matches[1]);
    }
    return createErrorResponse(404, "Not Found");
  }, serverOptions);
  return Object.assign(github, { apiUrl: `${server.origin}/api/v3`, requests: server.requests, close: server.close });
}

export async function startFakeGitHub(files) {
  const remote = createRepository(files);
  const github = await startGitHubServer(remote);
  onTestFinished(github.close);
  let runCount = 0;

  /** Checks out one commit with depth 1, as actions/checkout does, and runs the action on it. */
  async function runOn(name, sha, payload, inputs, { path = ".", env, prepare, useBundle } = {}) {
    const workspace = createTempDirectory();
    runGit(remote, "branch", "--force", "checkout", sha);
    runGit(workspace, "clone", "--depth=1", "--branch=checkout", pathToFileURL(remote).href, path);
    prepare?.(join(workspace, path));
    return runAction(
      workspace,
      { "github-token": GITHUB_TOKEN, ...inputs },
      {
        GITHUB_EVENT_NAME: name,
        GITHUB_EVENT_PATH: join(createTempDirectory({ "event.json": payload }), "event.json"),
        GITHUB_API_URL: github.apiUrl,
        GITHUB_SERVER_URL: "https://github.example.com",
        GITHUB_REPOSITORY: "acme/agents",
        GITHUB_WORKFLOW: "Agent Registry",
        GITHUB_JOB: "drift",
        GITHUB_RUN_ID: String(++runCount),
        GITHUB_SHA: sha,
        ...env,
      },
      { useBundle },
    );
  }

  const resolveSha = (revision) => runGit(remote, "rev-parse", revision).trim();

  function commitOnBranch(branch, workDirectory) {
    runGit(remote, "checkout", ...branch);
    const sha = workDirectory();
    runGit(remote, "checkout", "main");
    return sha;
  }

  function openPullRequest(changes, from = "acme/agents") {
    const number = github.pulls.length + 1;
    const branch = `pull-${number}`;
    const base = { sha: resolveSha("main"), repo: { full_name: "acme/agents" } };
    const mergeCommit = () =>
      commitOnBranch(["--detach", "main"], () => runGit(remote, "merge", "--no-ff", "--no-edit", branch) && resolveSha("HEAD"));
    const pull = {
      branch,
      base,
      push: (extraValues) => Object.assign(pull, { head: commitOnBranch([branch], () => commitFiles(remote, extraValues)) }),
      run: (inputs, options) =>
        runOn(
          options?.event ?? "pull_request",
          options?.at ?? (options?.atHead ? pull.head : mergeCommit()),
          {
            pull_request: {
              number,
              base,
              labels: options?.labels,
              merged: options?.merged,
              head: { sha: pull.head, repo: { full_name: from } },
            },
          },
          inputs,
          options,
        ),
      runInQueue(inputs) {
        const head = mergeCommit();
        return runOn("merge_group", head, { merge_group: { base_sha: resolveSha("main"), head_sha: head } }, inputs);
      },
      merge: () => runGit(remote, "merge", "--no-ff", "--no-edit", branch),
    };
    runGit(remote, "branch", branch, "main");
    github.pulls.push(pull);
    return pull.push(changes);
  }

  return Object.assign(github, {
    openPullRequest,
    writes: () => github.requests.filter(({ method, path }) => method !== "GET" && path !== "/api/graphql"),
    runByHand: (pull, inputs) =>
      runOn("workflow_dispatch", pull.head, { repository: { default_branch: "main" } }, inputs, {
        env: { GITHUB_REF: `refs/heads/${pull.branch}` },
      }),
    runOnRef: (event, ref, sha, inputs, env) =>
      runOn(event, sha, { repository: { default_branch: "main" } }, inputs, { env: { GITHUB_REF: ref, ...env } }),
    runScheduled: (inputs, options) => runOn("schedule", resolveSha("main"), {}, inputs, options),
  });
}
