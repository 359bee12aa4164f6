// The benchmark's request counts: the action on a checkout of depth 1, against fakes of GitHub and Google with a fixed latency.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GITHUB_TOKEN, startGitHubServer } from "../test/helpers/fake-github.mjs";
import { startRegistry } from "../test/helpers/fake-registry.mjs";
import { commitFiles, runGit, writeFiles } from "../test/helpers/run.mjs";
import { addTag, createAgents, createInitialCommit, generateCards, writeRepository } from "./bench-inputs.mjs";
import { ACTION_SCRIPT, createActionEnvironment, createTempDirectory, runProcess } from "./bench-process.mjs";

const ONE_CARD = { cardCount: 1, editedCount: 1 };

/** A row with `scheduleInputs` is a scheduled run. Any other is a pull request that adds a tag to `editedCount` cards. */
export const REQUEST_ROWS = new Map([
  ["round trips, a pull request that edits one card", ONE_CARD],
  ["round trips, a pull request that edits one card and has a comment to update", { ...ONE_CARD, hasComment: true }],
  ["round trips, a pull request that edits one card, on the merge commit", { ...ONE_CARD, isMergeCheckout: true }],
  ["round trips, a pull request that edits 30 of 100 cards", { cardCount: 100, editedCount: 30 }],
  [
    "round trips, a scheduled run of 100 agents with search (403 tags) and issue",
    { cardCount: 100, editedCount: 1, tagCount: 403, scheduleInputs: { search: "true", issue: "true" }, expectedStatus: 1 },
  ],
  [
    "round trips, a pull request of over 3,000 files that edits one of 1,200 cards",
    { cardCount: 1200, editedCount: 1, otherFileCount: 3100, hasSnapshots: true, expectedStatus: 1 },
  ],
]);

/** Replaces the tags of `cards`, so that there are `tagCount` distinct ones. */
function replaceTags(cards, tagCount) {
  let tagIndex = 0;
  const replaceSkillTags = (skill) => ({ ...skill, tags: skill.tags.map(() => `topic${tagIndex++ % tagCount}x`) });
  return cards.map((card) => ({ ...card, skills: card.skills.map(replaceSkillTags) }));
}

/** Returns the length of the longest sequence of requests in which each arrived after the response to the previous one. */
function countRoundTrips(requests) {
  let [count, lastResponseTime] = [0, 0];
  for (const { at, respondedAt } of requests.toSorted((a, b) => a.respondedAt - b.respondedAt))
    if (at >= lastResponseTime) [count, lastResponseTime] = [count + 1, respondedAt];
  return count;
}

/** Creates a repository with the branches "main" and "change", and clones the commit that the run checks out. */
function createCheckout(cards, { editedCount, otherFileCount = 0, hasSnapshots = false, isMergeCheckout }) {
  const [remote, workspace] = [createTempDirectory(), createTempDirectory()];
  const baseSha = createInitialCommit(writeRepository(remote, cards, { hasSnapshots }));
  runGit(remote, "checkout", "-b", "change");
  writeRepository(remote, cards.slice(0, editedCount), { editCard: addTag, hasSnapshots });
  const otherFiles = Array.from({ length: otherFileCount }, (_, index) => [`generated/${index}.txt`, `${index}\n`]);
  const headSha = commitFiles(remote, Object.fromEntries(otherFiles));
  if (isMergeCheckout) {
    runGit(remote, "checkout", "-b", "merge", "main");
    runGit(remote, "merge", "--no-ff", "--no-edit", "change");
  }
  runGit(workspace, "clone", "--depth=1", pathToFileURL(remote).href, ".");
  return { remote, workspace, baseSha, headSha };
}

/** Runs the action for `row`. Throws unless it writes one comment or issue. */
export async function countRequests(name, row, latencyMs) {
  const { cardCount, tagCount, scheduleInputs, hasSnapshots, hasComment, expectedStatus } = row;
  const cards = tagCount ? replaceTags(generateCards(cardCount), tagCount) : generateCards(cardCount);
  const { remote, workspace, baseSha, headSha } = createCheckout(cards, row);
  const github = await startGitHubServer(remote, { latencyMs });
  const registry = await startRegistry(createAgents(cards), { latencyMs });
  github.pulls.push({ branch: "change", head: headSha });
  const event = { pull_request: { number: 1, base: { sha: baseSha }, head: { sha: headSha } } };
  const liveInputs = hasSnapshots ? {} : { "api-endpoint": registry.origin, project: "acme", location: "global" };
  const env = {
    ...createActionEnvironment({ "github-token": GITHUB_TOKEN, ...liveInputs, ...scheduleInputs }),
    GITHUB_EVENT_NAME: scheduleInputs ? "schedule" : "pull_request",
    GITHUB_EVENT_PATH: join(writeFiles(createTempDirectory(), { "event.json": event }), "event.json"),
    GITHUB_API_URL: github.apiUrl,
    GITHUB_REPOSITORY: "acme/agents",
  };
  const runAction = () => runProcess(name, { getDirectory: () => workspace, args: [ACTION_SCRIPT], env, expectedStatus });
  try {
    if (hasComment) {
      await runAction();
      github.comments[0].body += "\nObsolete text";
      github.requests.length = registry.requests.length = 0;
    }
    await runAction();
  } finally {
    github.close();
    registry.close();
  }
  const writeCount = github.requests.filter(({ method, path }) => method !== "GET" && !path.endsWith("/graphql")).length;
  if (writeCount !== 1) throw new Error(`"${name}" sent ${writeCount} writes to GitHub, expected 1.`);
  return {
    roundTripCount: countRoundTrips([...github.requests, ...registry.requests]),
    gitHubCount: github.requests.length,
    googleCount: registry.requests.length,
  };
}
