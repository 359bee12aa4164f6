import { findSecrets, redactSecrets } from "../../util/secrets.ts";

const JSON_ESCAPE = /\\(?:u([\da-f]{4})|(.))/gi;

/** Returns true if the JSON `source` contains a secret, including one written with escapes such as `\/`. */
export function containsSecret(source: string): boolean {
  const unescaped = source.includes("\\") ? source.replace(JSON_ESCAPE, unescapeSequence) : source;
  return findSecrets(unescaped).length > 0;
}

const unescapeSequence = (_escape: string, code: string | undefined, letter: string): string =>
  code ? String.fromCharCode(Number.parseInt(code, 16)) : "bfnrt".includes(letter) ? "\n" : letter;

/** Redacts the secrets in JSON `source`. A string whose secret is written with escapes is redacted entirely. */
export function redactSource(source: string): string {
  if (!source.includes("\\")) return redactSecrets(source);
  // The escapes are replaced first, so that the next pass sees each string as one run without quotes.
  const unescapedSource = source.replace(/\\./g, "\\\\");
  return redactSecrets(
    unescapedSource.replace(/[^"\r\n]+/g, (run, offset: number) => {
      const segment = source.slice(offset, offset + run.length);
      return run.includes("\\") && containsSecret(segment) ? "*".repeat(run.length) : segment;
    }),
  );
}
