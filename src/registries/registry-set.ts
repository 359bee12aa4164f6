import type { ConnectionSettings, RegistryClient, RegistryProvider, RegistryScope } from "../model/registry.ts";
import { toCheckError } from "../util/errors.ts";
import type { Runtime } from "../util/runtime.ts";
import { formatSetting } from "../util/setting-names.ts";
import { getOrInsertComputed } from "../util/values.ts";
import { LiveRegistry, RequestCache } from "./live-registry.ts";

/** The live registries of one pass. */
export interface RegistrySet {
  /** Returns undefined if the scope's provider is skipped. */
  getRegistry(scope: RegistryScope): LiveRegistry | undefined;
  /** Set if a provider is skipped: why snapshots replace it. */
  readonly skipReason?: string;
}

export interface RegistryOpener {
  openRegistries(scopes: RegistryScope[]): Promise<RegistrySet>;
}

export interface ClientOptions extends ConnectionSettings {
  readonly isOffline: boolean;
  /** Set for a pull request that cannot have credentials: "a fork" or "Dependabot". */
  readonly untrustedOrigin?: string;
}

const formatSkipReason = (cause: string): string =>
  `${cause} the live registry was not read. Snapshots were used where available.`;

/** Creates each provider's client once, so that credentials and rate limits last through all passes of a run. */
export class RegistryClientFactory {
  private readonly options: ClientOptions;
  private readonly runtime: Runtime;
  private readonly clients = new Map<RegistryProvider, Promise<RegistryClient>>();

  constructor(options: ClientOptions, runtime: Runtime) {
    this.options = options;
    this.runtime = runtime;
  }

  /** Returns an opener whose registry sets share their responses, so that each request is sent once. */
  startPass(): RegistryOpener {
    const caches = new Map<RegistryProvider, RequestCache>();
    return { openRegistries: (scopes) => this.openRegistries(scopes, caches) };
  }

  /** Without `caches`, the registry set is a pass of its own. */
  async openRegistries(scopes: RegistryScope[], caches = new Map<RegistryProvider, RequestCache>()): Promise<RegistrySet> {
    const { isOffline, untrustedOrigin } = this.options;
    if (isOffline && scopes.length > 0)
      return { getRegistry: () => undefined, skipReason: formatSkipReason(`With ${formatSetting("offline")}`) };
    let skipReason: string | undefined;
    for (const provider of new Set(scopes.map((scope) => scope.provider))) {
      // Any other error is reported for each target that needs the client.
      const error = await this.getClient(provider).then(() => undefined, toCheckError);
      if (!error?.details.isUnauthenticated || untrustedOrigin === undefined)
        getOrInsertComputed(caches, provider, () => new RequestCache());
      else skipReason = formatSkipReason(`This pull request from ${untrustedOrigin} has no Google credentials, so`);
    }
    const registries = new Map<string, LiveRegistry>();
    const getRegistry = (scope: RegistryScope): LiveRegistry | undefined => {
      const { provider, name, locations } = scope;
      const cache = caches.get(provider);
      return (
        cache &&
        getOrInsertComputed(
          registries,
          `${provider.id} ${name} ${locations}`,
          () => new LiveRegistry(scope, this.getClient(provider), cache),
        )
      );
    };
    return { getRegistry, skipReason };
  }

  private getClient(provider: RegistryProvider): Promise<RegistryClient> {
    return getOrInsertComputed(this.clients, provider, () => provider.createClient(this.options, this.runtime));
  }
}
