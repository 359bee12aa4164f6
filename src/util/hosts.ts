const LOOPBACK = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|\[::1\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/i;
const METADATA =
  /^(?:169\.254(?:\.\d+){2}|metadata(?:\.google\.internal|\.goog)?\.?|100\.100\.100\.200|\[(?:fe80:|fd00:ec2:|fd20:ce:|::ffff:a9fe:).*)$/i;

export const isLoopback = (url: URL): boolean => LOOPBACK.test(url.hostname);

/** A cloud metadata server exposes the machine's credentials, so it is never requested. */
export const isMetadataAddress = (url: URL): boolean => METADATA.test(url.hostname);

export const isUrl = (pathOrUrl: string): boolean => /^https?:\/\//i.test(pathOrUrl);

/** Hides the user info and the query, either of which may contain a credential. */
export const redactUrl = (address: string): string => address.replace(/\/\/[^/?#]*@/, "//…@").replace(/\?.*/s, "?…");
