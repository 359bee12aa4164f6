import { quoteText } from "../../util/format.ts";
import type { Source } from "../source.ts";

/** `.terraform` contains downloaded modules. */
export const isTerraformFile = (file: string): boolean => file.endsWith(".tf") && !/(^|\/)\.terraform\//.test(file);

export const terraformSource: Source = {
  declaresServices: true,
  missingFileHint: 'Write it first, with "terraform show -json tfplan".',
  loadTargets: async (target, { workspace }) => (await import("./targets.ts")).loadPlanTargets(target, workspace),
  // The next apply would revert a gcloud command.
  async createRegistrarFinder(listFiles, root) {
    const findFile = (await import("./registrar.ts")).createRegistrarFinder(listFiles(isTerraformFile), root);
    return (cardFile, serviceId) => {
      const file = findFile(cardFile, serviceId);
      return file && `apply the Terraform in ${quoteText(file)}`;
    };
  },
};
