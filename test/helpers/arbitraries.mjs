import * as fc from "fast-check";
import { createCard, createInterface } from "./samples.mjs";

export const SEED = Number(process.env.SEED ?? 2027);

export const assertProperty = (property, numRuns = 150) =>
  fc.assert(property, { seed: SEED, numRuns: numRuns * (process.env.EFFORT ?? 1) });

const word = fc.stringMatching(/^[a-zéñ][a-z0-9éñ-]{1,8}$/);
const createWordArbitrary = (maxLength) => fc.uniqueArray(word, { minLength: 1, maxLength });
const skill = fc.record({
  id: word,
  name: word.map((name) => `${name} skill`),
  description: word,
  tags: createWordArbitrary(4),
  examples: createWordArbitrary(2),
});

/** A valid 1.0 card. */
export const validCard = fc
  .record({
    name: word,
    skills: fc.uniqueArray(skill, { minLength: 1, maxLength: 4, selector: ({ id }) => id }),
    paths: createWordArbitrary(3),
    bindings: fc.iterator(fc.constantFrom("JSONRPC", "GRPC", "HTTP+JSON")),
  })
  .map(({ name, skills, paths, bindings }) =>
    JSON.parse(
      JSON.stringify(
        createCard({
          name,
          skills,
          supportedInterfaces: paths.map((path) => createInterface(`https://example.com/${path}`, bindings.next().value)),
        }),
      ),
    ),
  );

const KEYS =
  `name url skills tags id supportedInterfaces additionalInterfaces protocolVersion protocolBinding transport capabilities streaming
  extensions securitySchemes security securityRequirements schemes type flows oauth2SecurityScheme provider tools inputSchema annotations result
  default_input_modes Skills supported_interfaces __proto__ constructor toString _t 0 a/b ~ content card protocols interfaces agents`.split(
    /\s+/,
  );
const TEXTS = [
  "",
  " ",
  "true",
  "0.3.0",
  "1.0",
  "oauth2",
  "apiKey",
  "http",
  "jsonrpc",
  "https://example.com",
  "{X}",
  "__proto__",
  "object",
];

/** Any JSON value, biased toward the keys and strings that the rules inspect. */
export const anyJson = fc.letrec((secondRun) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false, 0, 1.5, ...TEXTS),
    fc.array(secondRun("value"), { maxLength: 3 }),
    fc.array(fc.tuple(fc.constantFrom(...KEYS), secondRun("value")), { maxLength: 4 }).map(Object.fromEntries),
  ),
})).value;

const listContainers = (value) =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(listContainers)] : [];

/** One of `bases`, with some of its values replaced, removed or added. */
export function createCorruptedArbitrary(...bases) {
  const overflowInput = fc.tuple(
    fc.nat(),
    fc.nat(),
    fc.option(fc.constantFrom(...KEYS), { freq: 2 }),
    fc.option(anyJson, { nil: undefined }),
  );
  return fc.tuple(fc.constantFrom(...bases), fc.array(overflowInput, { minLength: 1, maxLength: 4 })).map(([base, blows]) => {
    const root = structuredClone(base);
    for (const [which, member, added, value] of blows) {
      const all = listContainers(root);
      const container = all[which % all.length];
      const keys = Object.keys(container);
      const key = (Array.isArray(container) ? undefined : added) ?? keys[member % keys.length] ?? "0";
      Object.defineProperty(container, key, {
        value: structuredClone(value),
        enumerable: true,
        writable: true,
        configurable: true,
      });
    }
    return JSON.parse(JSON.stringify(root));
  });
}

const TRICKS = [
  "\n",
  "\r",
  "::error::",
  "##[error]",
  "\x1b[2J",
  "\u009b",
  "\u202e",
  "<img src=x>",
  "</details>",
  "[a](https://example.com)",
  "www.example.com",
].concat(["@octocat", "#1", "`", "```", "|", "\\", '"', "'", "$(touch hit)", "; touch hit", "%0A", "*", " ", "-", "&lt;"]);

export const hostileText = fc.array(fc.constantFrom(...TRICKS), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(""));
