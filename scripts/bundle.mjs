// Builds dist/, or the directory given as the argument: one CommonJS file for each entry point, and one file for each
// library and each precompiled validator, so that a run loads only those that it uses.
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, join, resolve } from "node:path";
import standalone from "ajv/dist/standalone/index.js";
import { build } from "esbuild";
import { compileValidator, DIALECT_NAMES } from "../src/formats/validators.ts";

const outputDirectory = process.argv[2] ?? "dist";

/** Libraries that every run imports. They are tree-shaken into the entry points. */
const INLINE_LIBRARIES = ["@actions/core", "fastest-levenshtein", "jsonc-parser", "jsondiffpatch"];

const options = {
  bundle: true,
  platform: "node",
  format: "cjs",
  // GitHub's runner runs the action on Node 24.
  target: "node24",
  // `import()` becomes `require()`, which does not start Node's ES module loader.
  supported: { "dynamic-import": false },
  // The main file of jsonc-parser is a UMD module whose imports esbuild cannot follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  // Module paths in the output are the same if node_modules is a symbolic link.
  preserveSymlinks: true,
  outdir: outputDirectory,
  legalComments: "none",
  logLevel: "warning",
  metafile: true,
};
const minified = { ...options, minify: true, lineLimit: 500 };

/** The default import of a CommonJS file is `module.exports`, so an ES module's default export must become that. */
const EXPOSE_DEFAULT_EXPORT = "if (module.exports.__esModule && module.exports.default) module.exports = module.exports.default;";

const vendorLibraries = new Set();
const getVendorName = (library) => library.replace(/^@|\.js$/g, "").replaceAll("/", "-");

const loadOnUse = {
  name: "load-on-use",
  setup(bundler) {
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path, importer }) => {
      if (!importer.startsWith(resolve("src")) || isBuiltin(path) || INLINE_LIBRARIES.includes(path)) return undefined;
      vendorLibraries.add(path);
      return { path: `./vendor/${getVendorName(path)}.js`, external: true };
    });
    bundler.onLoad({ filter: /src.formats.validators\.ts$/ }, () => ({
      contents: "export const getValidator = (name) => module.require(`./validators/${name}.js`);",
    }));
    // Unused parts of @actions/core that would load an HTTP client at start-up.
    bundler.onResolve({ filter: /^\.\/(oidc-utils|platform|summary|path-utils)\.js$/ }, ({ path, resolveDir }) =>
      resolveDir.includes("@actions") ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );
  },
};

/** Gives every library the one copy of undici in vendor/. */
const shareUndici = {
  name: "share-undici",
  setup(bundler) {
    bundler.onResolve({ filter: /^undici$/ }, ({ kind }) =>
      kind === "entry-point" ? undefined : { path: "./undici.js", external: true },
    );
  },
};

function buildValidator(name) {
  const contents = standalone(...compileValidator(name));
  const outfile = join(outputDirectory, "validators", `${name}.js`);
  return build({ ...minified, stdin: { contents, resolveDir: "." }, outdir: undefined, outfile });
}

function formatLicenses(inputs) {
  const directories = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  // Ajv generates the validators.
  const notices = [...directories, "node_modules/ajv", "node_modules/ajv-draft-04"].map((directory) => {
    const { name, version, license } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
    const files = readdirSync(directory).filter((file) => /licen[cs]e|^notice/i.test(file));
    const texts = files.sort().map((file) => readFileSync(join(directory, file), "utf8").replaceAll("\r\n", "\n").trim());
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${[...new Set(notices)].sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

for (const name of ["validators", "vendor"]) rmSync(join(outputDirectory, name), { recursive: true, force: true });
mkdirSync(outputDirectory, { recursive: true });
// The entry points are not minified, so that a stack trace has the source's names.
const entryBuild = await build({
  ...options,
  entryPoints: { cli: "src/cli.ts", index: "src/action.ts" },
  plugins: [loadOnUse],
});
const vendorFiles = [...vendorLibraries.add("undici")].map((library) => ({
  in: library,
  out: `vendor/${getVendorName(library)}`,
}));
const otherBuilds = await Promise.all([
  build({ ...minified, entryPoints: vendorFiles, footer: { js: EXPOSE_DEFAULT_EXPORT }, plugins: [shareUndici] }),
  ...readdirSync("src/formats/schemas").map((file) => buildValidator(basename(file, ".json"))),
  ...DIALECT_NAMES.map(buildValidator),
]);
const inputs = [entryBuild, ...otherBuilds].flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync(join(outputDirectory, "licenses.txt"), formatLicenses(inputs));
writeFileSync(join(outputDirectory, "package.json"), '{ "type": "commonjs" }\n');
chmodSync(join(outputDirectory, "cli.js"), 0o755);
