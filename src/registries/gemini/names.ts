/** All apps of a location, one app, or one agent in it. Each part is URL-safe, and the host depends only on `location`. */
export interface GeminiName {
  project: string;
  location: string;
  /** The resource name of the assistant that lists the app's agents. Undefined for all apps. */
  assistant?: string;
  /** Set if the name denotes one agent. */
  agent?: string;
}

export const GEMINI_SERVICE = "discoveryengine.googleapis.com";

const NAME =
  /^(projects\/([a-z\d][a-z\d.:-]*)\/locations\/(global|[a-z]{2}|[a-z]+-[a-z]+\d+)(\/collections\/[\w-]+\/engines\/[\w-]+)?)(?:\/assistants\/([\w-]+)(\/agents\/[\w-]+)?)?$/;

export function parseGeminiName(name: string): GeminiName | undefined {
  const [, app, project, location, appPath, assistant = "default_assistant", agent] = NAME.exec(name) ?? [];
  if (!project || !location) return undefined;
  if (!appPath) return name === app ? { project, location } : undefined;
  return { project, location, assistant: `${app}/assistants/${assistant}`, agent: agent && name };
}

export const getGeminiOrigin = (location: string): string =>
  `https://${location === "global" ? "" : `${location}-`}discoveryengine.googleapis.com`;
