# Generated from the source by `npm run docs`.
name: Agent Registry Drift
description: Detects drift between A2A agent cards or MCP tool specs and their copies in Agent Registry and Gemini Enterprise.
branding:
  icon: search
  color: blue
inputs:
  command:
    description: "The command to run. One of `check`, `catalog`, `sync`. Default: `check`."
  card:
    description: "Agent cards and tool specs: files, directories, globs, a running agent's URL, or `-` for standard input (CLI: `PATH`). One item per line. Default: discovered by name or content."
  mcp:
    description: "URLs of MCP servers to check. One item per line. Default: none."
  mcp-command:
    description: "A shell command that starts an MCP server on standard I/O. Default: none."
  terraform:
    description: "Plans or states in the format of `terraform show -json`. One item per line. Default: none."
  exclude:
    description: "Globs of paths that every command skips. One item per line. Default: only `node_modules`, `.git` and `.venv`."
  snapshot:
    description: "Snapshot files or globs. One item per line. Default: `registry-snapshot.json` next to the card."
  project:
    description: "The Google Cloud project whose live registry is read. Default: none."
  location:
    description: "The locations to read. If unset, all locations of `project` are read. One item per line. Default: none."
  gemini-enterprise:
    description: "The resource name of the Gemini Enterprise agent, app or location to read. Default: none."
  entry:
    description: "The entry's URN, resource name, service id or display name. Default: matched by name, URL and skills."
  url:
    description: "The deployed endpoint, which replaces the card's first URL. Default: none."
  variables:
    description: "`NAME=value` items that fill placeholders such as `${NAME}` in a card or a tool spec. One item per line. Default: none."
  search:
    description: "Verify that a live search for each tag returns the agent. Default: `false`."
  searches:
    description: "Registry search queries that must return each agent. One item per line. Default: none."
  served:
    description: "The URL or saved response of the deployed agent or MCP server to compare with. Default: none."
  register-with:
    description: "Text that replaces the gcloud command in findings, if a pipeline registers the entry. Default: none."
  wait:
    description: "Seconds to poll the registry while there is drift. For `sync`, the default is 120. Default: `0`."
  timeout:
    description: "Seconds, in addition to `wait`, after which every unfinished request fails with status 2. Default: `300`."
  audit:
    description: "Also report orphaned entries and broken bindings. Default: `false`."
  fail-on:
    description: "The minimum severity that fails the run. One of `error`, `warning`, `notice`, `never`. Default: `error`."
  base:
    description: "The git revision to compare the change with. Default: the base of the pull request or merge group."
  pending:
    description: "Whether drift may pass while a change is unmerged. `auto` allows it with a base and `project`. One of `auto`, `allow`, `fail`. Default: `auto`."
  only-new:
    description: "Do not fail on findings that the base already has. Default: `false`."
  max-bytes:
    description: "The registry's size limit for a card or tool spec. Default: `10240`."
  probe-hosts:
    description: "`catalog`: globs of the hosts whose served cards and tools are compared with their entries. One item per line. Default: none."
  since:
    description: "`catalog`: an earlier `output` file to report changes against. Default: none."
  output:
    description: "`catalog`: write all entries to this file in the snapshot format (CLI: `--output`). Default: none."
  dry-run:
    description: "`sync`: report the operations, and write nothing (CLI: `sync --dry-run`). Default: `false`."
  create:
    description: "`sync`: create the Service named by `entry` if no entry matches (CLI: `sync --create`). Default: `false`."
  offline:
    description: "Make no network requests: compare with snapshots, and skip URLs. Default: `false`."
  config:
    description: "The config file. Default: `.github/agent-registry-drift.yml`."
  access-token:
    description: "A Google access token (CLI: only `GOOGLE_OAUTH_ACCESS_TOKEN`). Default: that variable, then the credentials file."
  bearer-token:
    description: "The token for a private agent or MCP server (CLI: only `AGENT_BEARER_TOKEN`). Default: that variable."
  api-endpoint:
    description: "The origin of Google's APIs: https, or http on loopback. Default: `https://agentregistry.googleapis.com`."
  quota-project:
    description: "The project to send as `x-goog-user-project`, which user credentials may require. Default: none."
  report-file:
    description: "Also write the JSON report to this file. Default: a temporary file (CLI: none)."
  sarif-file:
    description: "Also write SARIF 2.1.0 to this file. Default: none."
  html-file:
    description: "Also write the HTML page to this file. Default: none."
  github-token:
    description: "The token that reads the base and writes the comment, suggestions and issue. Default: `github.token`."
    default: ${{ github.token }}
  comment:
    description: "Keep one comment on the pull request up to date. Default: `true`."
  suggest:
    description: "Post the automatic fixes as review suggestions. Default: `false`."
  issue:
    description: "Keep one issue open while there is drift or the check fails, outside pull requests. Default: `false`."
  issue-labels:
    description: "Labels for the issue. One item per line. Default: none."
  key:
    description: "An identifier that separates the comments and issues of matrix jobs. Default: none."
outputs:
  result:
    description: "`pass`, `fail`, or `error` if something could not be checked"
  drift:
    description: "`true`, `false`, or `unknown` if no drift was found but the comparison was incomplete"
  errors:
    description: The number of errors
  warnings:
    description: The number of warnings
  report-file:
    description: The path of the JSON report
runs:
  using: node24
  main: dist/index.js
