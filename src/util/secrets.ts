interface SecretFormat {
  name: string;
  /** Group 1 is the secret. Every repetition is bounded or cannot backtrack, so that a scan takes linear time. */
  pattern: RegExp;
  /** For a value with no fixed format, distinguishes a real secret from an example. */
  isSecretValue?: (value: string) => boolean;
}

const PLACEHOLDER =
  /^(?:\$?[{<[(]|\$[a-z_]+$|\*+$|%[a-z_]+%$|(?:(?:my|some|test|dummy|sample)[-_]?)?(?:pass(?:word|wd)?|pwd|secret|token)$|change[-_]?me$)/i;
const EXAMPLE_WORD = /\.\.\.|your|example|placeholder|redacted/i;
const isRandomRun = (run: string): boolean => /\d/.test(run) && !EXAMPLE_WORD.test(run);

/** A word such as "example" marks a value as an example only if no other part of it resembles a key. */
function isNonPlaceholder(value: string): boolean {
  if (PLACEHOLDER.test(value) || /^[A-Z]+(_[A-Z]+)+$/.test(value)) return false;
  return !EXAMPLE_WORD.test(value) || !!value.match(/[a-z\d]{12,}/gi)?.some(isRandomRun);
}

// A `token` parameter is as often a currency or a contract address as a credential.
const isRandomToken = (value: string): boolean =>
  isNonPlaceholder(value) && !/^0x[\da-f]{40}$/i.test(value) && (/\d/.test(value) || value.length >= 16);

/** Also matches after an escape such as `\n`, because quoted text is scanned too. */
const anchorAtWordStart = ({ source }: RegExp): RegExp =>
  new RegExp(String.raw`(?:\b|(?<=\\[bfnrt]|\\u[\da-f]{4}))${source}`, "dg");

/** True for lower-case words and short numbers joined by hyphens, such as a page's name. */
const isSlug = (value: string): boolean => /^[a-z]{1,15}(?:[-_](?:[a-z]{1,15}|v?\d{1,4}))+$/.test(value);

/** Values of a `password` or `secret` parameter that select a page. */
const PAGE_WORD = /^(?:forgot(?:ten)?|reset|changed?|updated?|recover|required|expired|invalid|incorrect|enabled|disabled)$/i;

const FORMATS: SecretFormat[] = [
  { name: "a private key", pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:[\w+/=\s:,]|\\[nr/]|-(?!-)){16,})/dg },
  { name: "a Google API key", pattern: anchorAtWordStart(/(AIza[\w-]{35,})/) },
  { name: "a Google access token", pattern: anchorAtWordStart(/(ya29\.[\w.-]{20,})/) },
  { name: "a Google OAuth client secret", pattern: anchorAtWordStart(/(GOCSPX-[\w-]{20,})/) },
  { name: "a GitHub token", pattern: anchorAtWordStart(/(gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{40,})/) },
  {
    name: "an AWS access key",
    pattern: anchorAtWordStart(/(A[KS]IA[A-Z\d]{16})\b/),
    isSecretValue: (value) => !value.endsWith("EXAMPLE"),
  },
  { name: "a Slack token", pattern: anchorAtWordStart(/(xox[abprs]-\d[\w-]{15,})/) },
  { name: "a Slack webhook", pattern: /hooks\.slack\.com\/services\/(T\w{6,20}\/B\w{6,20}\/\w{20,})/dg },
  { name: "a Stripe key", pattern: anchorAtWordStart(/([sr]k_live_[A-Za-z\d]{20,})/) },
  {
    name: "an API key",
    pattern: anchorAtWordStart(/(?<!-)(sk-[\w-]{32,})/),
    isSecretValue: (value) => /[A-Za-z\d]{20}/.test(value),
  },
  { name: "a signed token (JWT)", pattern: anchorAtWordStart(/(?<!-)(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,})/) },
  // With an unescaped slash the URL is invalid, but the password is still real. A number after the colon is a port.
  {
    name: "a password in a URL",
    pattern: /:\/\/[^\s/?#:"\\@[]{1,256}:(?!\d+[/?#])([^\s"\\@]{1,512})@/dg,
    isSecretValue: isNonPlaceholder,
  },
  { name: "a password in a URL", pattern: /:\/\/[^\s/?#:"\\]{0,256}:([^\s/?#"\\]{1,512})@/dg, isSecretValue: isNonPlaceholder },
  {
    name: "a token in a URL",
    pattern: /:\/\/([\w-]{20,512})@/dg,
    isSecretValue: (value) => isNonPlaceholder(value) && /\d/.test(value),
  },
  {
    name: "a token in a URL",
    pattern:
      /[?&](?:(?:access|auth|api|id|refresh)[_-]?token|(?:x-)?api[_-]?key|(?:client[_-]?)?secret|password)=([^\s&#"'\\]{6,})/dgi,
    isSecretValue: (value) => isNonPlaceholder(value) && !PAGE_WORD.test(value),
  },
  { name: "a token in a URL", pattern: /[?&]token=([^\s&#"'\\]{8,})/dgi, isSecretValue: isRandomToken },
  {
    name: "a token in a URL",
    pattern: /[?&](?:key|auth|code|sig|(?:x-amz-|x-goog-)?signature)=([^\s&#"'\\]{16,})/dgi,
    isSecretValue: (value) => isRandomToken(value) && /\d/.test(value) && !isSlug(value),
  },
];

/**
 * Matches a fragment of every format above, so text that it does not match has no secret. Each fragment is anchored on its
 * rarest character, which is twice as fast as a list of words.
 */
const SECRET_PREFILTER =
  /[-@=_9AGJPTx](?:(?<=sk-|@|[?&][\w-]{3,20}=|gh[pousr]_|github_|k_live_|ya29|eyJ|services\/T|xox)|Iza|[KS]IA|RIVATE K|OCSPX)/;

const credentials: string[] = [];

/** Registers one of this run's own credentials for redaction, whatever its format. */
export function addCredential(value: string): void {
  if (value.length >= 6 && !credentials.includes(value)) credentials.push(value);
}

/** The list is process-wide, so a process that makes several independent runs must clear it between them. */
export function clearCredentials(): void {
  credentials.length = 0;
}

export interface Secret {
  name: string;
  start: number;
  end: number;
}

export const findSecrets = (text: string): Secret[] => (SECRET_PREFILTER.test(text) ? matchFormats(text) : []);

function matchFormats(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const { name, pattern, isSecretValue } of FORMATS) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [start, end] = match.indices?.[1] ?? [0, 0];
      const value = text.slice(start, end);
      if (!/x{12}/i.test(value) && (isSecretValue?.(value) ?? true)) secrets.push({ name, start, end });
    }
  }
  return secrets.sort((a, b) => a.start - b.start);
}

function redactRanges(text: string, secrets: Secret[]): string {
  let redacted = "";
  for (const { start, end } of secrets) {
    redacted += text.slice(redacted.length, start);
    redacted += text.slice(redacted.length, end).replace(/[^\r\n]/g, "*");
  }
  return redacted + text.slice(redacted.length);
}

/** Replaces every secret with asterisks. Length and line breaks are preserved, so positions stay valid. */
export function redactSecrets(text: string): string {
  let redacted = SECRET_PREFILTER.test(text) ? redactRanges(text, matchFormats(text)) : text;
  for (let index = 0; index < credentials.length; index++) {
    const credential = credentials[index] as string;
    if (redacted.includes(credential)) redacted = redacted.replaceAll(credential, "*".repeat(credential.length));
  }
  return redacted;
}
