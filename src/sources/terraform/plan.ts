import type { SourceDocument } from "../../formats/document.ts";
import type { Target } from "../../model/target.ts";
import type { Checkout } from "../../util/files.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import { pairServiceVersions, type ServiceSpec, type ServiceVersions } from "./changes.ts";
import { createCommittedFileResolver } from "./committed-files.ts";
import { annotateChanges } from "./conflicts.ts";
import { type Modules, readModules } from "./modules.ts";
import { listFiles } from "./repository.ts";
import { createResourceLocator } from "./resource-lines.ts";
import { listServiceResources } from "./resources.ts";
import { parseService } from "./service.ts";
import { readShowOutput } from "./show-output.ts";

const isJson = (file: string): boolean => file.endsWith(".json");

interface RepositoryIndex {
  modules: Modules;
  resolveCommittedFile: (spec: ServiceSpec) => ServiceSpec;
}

/** All plans of a run share one traversal of the repository. */
const indexesByCheckout = new WeakMap<Checkout, RepositoryIndex>();

function indexRepository({ root }: Checkout): RepositoryIndex {
  const files = listFiles(root, /\.(?:tf|tofu|json)$/);
  const terraformFiles = files.filter((path) => !isJson(path));
  return {
    modules: readModules(terraformFiles, root),
    resolveCommittedFile: createCommittedFileResolver(files.filter(isJson), root),
  };
}

/** Returns each Service in the output of `terraform show -json`, for a plan or a state. */
export function readPlan({ file }: Pick<Target, "file">, checkout: Checkout): ServiceVersions[] {
  const output = readShowOutput(file, checkout.root);
  const resources = listServiceResources(output);
  if (resources.length === 0) return [];
  const { modules, resolveCommittedFile } = getOrInsertComputed(indexesByCheckout, checkout, indexRepository);
  const locateResource = createResourceLocator(file, output, resources, modules);
  // It has no text, so that no excerpt of the plan is ever shown.
  const planDocument: SourceDocument = { file, text: "", value: undefined, locate: () => ({ start: 0, end: 0 }) };
  const changes = resources.map((resource) => {
    const { actions, before, after } = resource;
    const document = locateResource(resource) ?? planDocument;
    return {
      actions,
      before: actions?.includes("no-op") ? undefined : before && parseService(resource, before, document),
      after: after && parseService(resource, after, document),
    };
  });
  return pairServiceVersions(annotateChanges(changes)).map((versions) =>
    versions.isDeleted ? versions : { ...versions, spec: resolveCommittedFile(versions.spec) },
  );
}
