"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/model/diagnostic.ts
var SEVERITIES;
var init_diagnostic = __esm({
  "src/model/diagnostic.ts"() {
    "use strict";
    SEVERITIES = ["error", "warning", "notice"];
  }
});

// src/util/secrets.ts
function isNonPlaceholder(value) {
  if (PLACEHOLDER.test(value) || /^[A-Z]+(_[A-Z]+)+$/.test(value)) return false;
  return !EXAMPLE_WORD.test(value) || !!value.match(/[a-z\d]{12,}/gi)?.some(isRandomRun);
}
function addCredential(value) {
  if (value.length >= 6 && !credentials.includes(value)) credentials.push(value);
}
function matchFormats(text2) {
  const secrets = [];
  for (const { name, pattern, isSecretValue } of FORMATS) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text2); match; match = pattern.exec(text2)) {
      const [start, end] = match.indices?.[1] ?? [0, 0];
      const value = text2.slice(start, end);
      if (!/x{12}/i.test(value) && (isSecretValue?.(value) ?? true)) secrets.push({ name, start, end });
    }
  }
  return secrets.sort((a, b) => a.start - b.start);
}
function redactRanges(text2, secrets) {
  let redacted = "";
  for (const { start, end } of secrets) {
    redacted += text2.slice(redacted.length, start);
    redacted += text2.slice(redacted.length, end).replace(/[^\r\n]/g, "*");
  }
  return redacted + text2.slice(redacted.length);
}
function redactSecrets(text2) {
  let redacted = SECRET_PREFILTER.test(text2) ? redactRanges(text2, matchFormats(text2)) : text2;
  for (let index = 0; index < credentials.length; index++) {
    const credential = credentials[index];
    if (redacted.includes(credential)) redacted = redacted.replaceAll(credential, "*".repeat(credential.length));
  }
  return redacted;
}
var PLACEHOLDER, EXAMPLE_WORD, isRandomRun, isRandomToken, anchorAtWordStart, isSlug, PAGE_WORD, FORMATS, SECRET_PREFILTER, credentials, findSecrets;
var init_secrets = __esm({
  "src/util/secrets.ts"() {
    "use strict";
    PLACEHOLDER = /^(?:\$?[{<[(]|\$[a-z_]+$|\*+$|%[a-z_]+%$|(?:(?:my|some|test|dummy|sample)[-_]?)?(?:pass(?:word|wd)?|pwd|secret|token)$|change[-_]?me$)/i;
    EXAMPLE_WORD = /\.\.\.|your|example|placeholder|redacted/i;
    isRandomRun = (run) => /\d/.test(run) && !EXAMPLE_WORD.test(run);
    isRandomToken = (value) => isNonPlaceholder(value) && !/^0x[\da-f]{40}$/i.test(value) && (/\d/.test(value) || value.length >= 16);
    anchorAtWordStart = ({ source }) => new RegExp(String.raw`(?:\b|(?<=\\[bfnrt]|\\u[\da-f]{4}))${source}`, "dg");
    isSlug = (value) => /^[a-z]{1,15}(?:[-_](?:[a-z]{1,15}|v?\d{1,4}))+$/.test(value);
    PAGE_WORD = /^(?:forgot(?:ten)?|reset|changed?|updated?|recover|required|expired|invalid|incorrect|enabled|disabled)$/i;
    FORMATS = [
      { name: "a private key", pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:[\w+/=\s:,]|\\[nr/]|-(?!-)){16,})/dg },
      { name: "a Google API key", pattern: anchorAtWordStart(/(AIza[\w-]{35,})/) },
      { name: "a Google access token", pattern: anchorAtWordStart(/(ya29\.[\w.-]{20,})/) },
      { name: "a Google OAuth client secret", pattern: anchorAtWordStart(/(GOCSPX-[\w-]{20,})/) },
      { name: "a GitHub token", pattern: anchorAtWordStart(/(gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{40,})/) },
      {
        name: "an AWS access key",
        pattern: anchorAtWordStart(/(A[KS]IA[A-Z\d]{16})\b/),
        isSecretValue: (value) => !value.endsWith("EXAMPLE")
      },
      { name: "a Slack token", pattern: anchorAtWordStart(/(xox[abprs]-\d[\w-]{15,})/) },
      { name: "a Slack webhook", pattern: /hooks\.slack\.com\/services\/(T\w{6,20}\/B\w{6,20}\/\w{20,})/dg },
      { name: "a Stripe key", pattern: anchorAtWordStart(/([sr]k_live_[A-Za-z\d]{20,})/) },
      {
        name: "an API key",
        pattern: anchorAtWordStart(/(?<!-)(sk-[\w-]{32,})/),
        isSecretValue: (value) => /[A-Za-z\d]{20}/.test(value)
      },
      { name: "a signed token (JWT)", pattern: anchorAtWordStart(/(?<!-)(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,})/) },
      // With an unescaped slash the URL is invalid, but the password is still real. A number after the colon is a port.
      {
        name: "a password in a URL",
        pattern: /:\/\/[^\s/?#:"\\@[]{1,256}:(?!\d+[/?#])([^\s"\\@]{1,512})@/dg,
        isSecretValue: isNonPlaceholder
      },
      { name: "a password in a URL", pattern: /:\/\/[^\s/?#:"\\]{0,256}:([^\s/?#"\\]{1,512})@/dg, isSecretValue: isNonPlaceholder },
      {
        name: "a token in a URL",
        pattern: /:\/\/([\w-]{20,512})@/dg,
        isSecretValue: (value) => isNonPlaceholder(value) && /\d/.test(value)
      },
      {
        name: "a token in a URL",
        pattern: /[?&](?:(?:access|auth|api|id|refresh)[_-]?token|(?:x-)?api[_-]?key|(?:client[_-]?)?secret|password)=([^\s&#"'\\]{6,})/dgi,
        isSecretValue: (value) => isNonPlaceholder(value) && !PAGE_WORD.test(value)
      },
      { name: "a token in a URL", pattern: /[?&]token=([^\s&#"'\\]{8,})/dgi, isSecretValue: isRandomToken },
      {
        name: "a token in a URL",
        pattern: /[?&](?:key|auth|code|sig|(?:x-amz-|x-goog-)?signature)=([^\s&#"'\\]{16,})/dgi,
        isSecretValue: (value) => isRandomToken(value) && /\d/.test(value) && !isSlug(value)
      }
    ];
    SECRET_PREFILTER = /[-@=_9AGJPTx](?:(?<=sk-|@|[?&][\w-]{3,20}=|gh[pousr]_|github_|k_live_|ya29|eyJ|services\/T|xox)|Iza|[KS]IA|RIVATE K|OCSPX)/;
    credentials = [];
    findSecrets = (text2) => SECRET_PREFILTER.test(text2) ? matchFormats(text2) : [];
  }
});

// src/util/values.ts
function computeDigest(...parts) {
  crypto ??= process.getBuiltinModule("node:crypto");
  return crypto.hash("sha256", JSON.stringify(parts)).slice(0, 20);
}
function setOwnValue(object, key, value) {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
function isSameJson(a, b) {
  if (a === b) return true;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (a[index] !== b[index] && !isSameJson(a[index], b[index])) return false;
    return true;
  }
  if (!isObject(a) || !isObject(b)) return false;
  let keys = 0;
  for (const key in a) {
    if (!Object.hasOwn(b, key) || a[key] !== b[key] && !isSameJson(a[key], b[key])) return false;
    keys++;
  }
  return keys === Object.keys(b).length;
}
function replaceKey(object, oldKey, key, value = object[oldKey]) {
  for (const [name, member] of Object.entries(object)) {
    delete object[name];
    if (name === oldKey) setOwnValue(object, key, value);
    else setOwnValue(object, name, member);
  }
}
function dedupeByKey(items, getKey2) {
  if (items.length < 2) return items;
  const seenKeys = /* @__PURE__ */ new Set();
  return items.filter((item) => seenKeys.size < seenKeys.add(getKey2(item)).size);
}
function getOrInsertComputed(cache, key, computeValue) {
  let value = cache.get(key);
  if (value === void 0) {
    value = computeValue(key);
    cache.set(key, value);
  }
  return value;
}
function memoizeByString(computeValue) {
  const results2 = /* @__PURE__ */ new Map();
  const computeAndStore = (text2) => {
    const result = computeValue(text2);
    if (results2.size < MAX_MEMOIZED_COUNT) results2.set(text2, result);
    return result;
  };
  return (text2) => results2.get(text2) ?? computeAndStore(text2);
}
function memoizeOnce(computeValue) {
  let result;
  return () => {
    result ??= [computeValue()];
    return result[0];
  };
}
var crypto, isObject, isString, isNonBlank, isDefined, asString, asArray, asObject, getJsonType, getOwnValue, MAX_LINEAR_SEARCH_LENGTH, MAX_MEMOIZED_COUNT, compareCodeUnits;
var init_values = __esm({
  "src/util/values.ts"() {
    "use strict";
    isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    isString = (value) => typeof value === "string";
    isNonBlank = (value) => typeof value === "string" && value.trim() !== "";
    isDefined = (value) => value !== void 0;
    asString = (value) => typeof value === "string" ? value : void 0;
    asArray = (value) => Array.isArray(value) ? value : [];
    asObject = (value) => isObject(value) ? value : {};
    getJsonType = (value) => value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
    getOwnValue = (object, key) => Object.hasOwn(object, key) ? object[key] : void 0;
    MAX_LINEAR_SEARCH_LENGTH = 32;
    MAX_MEMOIZED_COUNT = 5e4;
    compareCodeUnits = (a, b) => a < b ? -1 : a > b ? 1 : 0;
  }
});

// src/engine/report/build-report.ts
function isFailing({ severity, status }, settings) {
  const threshold = settings["fail-on"];
  if (threshold === "never" || settings["only-new"] && status === "existing") return false;
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}
function buildReport({
  targets,
  findings,
  notes,
  errors,
  unlistedCounts,
  ignoredCount,
  hasFailed,
  operations,
  isBaselineUnavailable,
  hasMissedTargets
}) {
  const counts = { error: 0, warning: 0, notice: 0, ...unlistedCounts, ignored: ignoredCount };
  for (const { severity } of findings) counts[severity]++;
  const reportErrors = dedupeByKey(errors, ({ message, details }) => `${details.file} ${details.line} ${message}`).map(
    ({ message, details }) => ({
      file: details.file === void 0 ? null : redactSecrets(details.file),
      line: details.line ?? null,
      message: redactSecrets(message)
    })
  );
  const hasDrift = targets.some(({ drift }) => drift === "true");
  const isFullyCompared = !hasMissedTargets && errors.length === 0 && targets.length > 0 && targets.every(({ drift }) => drift === "false");
  return {
    result: errors.length > 0 ? "error" : hasFailed ? "fail" : "pass",
    drift: hasDrift ? "true" : isFullyCompared ? "false" : "unknown",
    counts,
    targets,
    findings,
    errors: reportErrors,
    notes: [...new Set(notes)].map(redactSecrets),
    operations,
    isBaselineUnavailable,
    hasMissedTargets
  };
}
var buildErrorReport, addReportError;
var init_build_report = __esm({
  "src/engine/report/build-report.ts"() {
    "use strict";
    init_diagnostic();
    init_secrets();
    init_values();
    buildErrorReport = (...errors) => buildReport({ targets: [], findings: [], notes: [], errors, ignoredCount: 0, hasFailed: false });
    addReportError = (report, error) => ({
      ...report,
      result: "error",
      errors: [...report.errors, ...buildErrorReport(error).errors]
    });
  }
});

// src/formats/json/numbers.ts
function parseJsonValue(text2) {
  if (!LONG_NUMBER.test(text2)) return JSON.parse(text2);
  return JSON.parse(text2, function(key, value, { source = "" }) {
    if (typeof value === "number" && LONG_NUMBER.test(source))
      getOrInsertComputed(numberSources, this, () => /* @__PURE__ */ new Map()).set(key, source);
    return value;
  });
}
function getExactMember(container, key) {
  const value = container[key];
  const source = numberSources.get(container)?.get(key);
  return source !== void 0 && Number(source) === value ? JSON.rawJSON(source) : value;
}
function copyNumberSources(original, copy) {
  if (typeof original !== "object" || typeof copy !== "object" || !original || !copy) return copy;
  const sources = numberSources.get(original);
  if (sources) numberSources.set(copy, sources);
  const members = Object.values(copy);
  Object.values(original).forEach((member, index) => void copyNumberSources(member, members[index]));
  return copy;
}
function restoreRawNumbers(value, raw) {
  if (Array.isArray(value)) return value.map((item, index) => restoreRawNumbers(item, asArray(raw)[index]));
  if (isObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, member]) => [key, restoreRawNumbers(member, getOwnValue(asObject(raw), key))])
    );
  const source = asString(asObject(raw).rawJSON);
  return source !== void 0 && Number(source) === value ? JSON.rawJSON(source) : value;
}
var LONG_NUMBER, numberSources, recordNumberSources, parseWithRawNumbers;
var init_numbers = __esm({
  "src/formats/json/numbers.ts"() {
    "use strict";
    init_values();
    LONG_NUMBER = /\d{16}/;
    numberSources = /* @__PURE__ */ new WeakMap();
    recordNumberSources = (value, text2) => LONG_NUMBER.test(text2) ? parseJsonValue(JSON.stringify(restoreRawNumbers(value, parseWithRawNumbers(text2)))) : value;
    parseWithRawNumbers = (text2) => JSON.parse(
      text2,
      (_key, value, { source = "" }) => typeof value === "number" && source !== String(value) ? { rawJSON: source } : value
    );
  }
});

// src/util/format.ts
function truncateText(text2, limit) {
  if (text2.length <= limit) return text2;
  const redacted = redactSecrets(text2.slice(0, limit + 4096));
  return `${redacted.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function quoteText(text2, limit = 200) {
  const formatted = redactSecrets(truncateText(text2, limit));
  return /^[\w ./:-]*$/.test(formatted) ? `"${formatted}"` : JSON.stringify(formatted).replace(INVISIBLE, toUnicodeEscape);
}
function formatValue(value, limit = 80) {
  if (value === void 0) return "absent";
  if (typeof value === "string") return quoteText(value, limit);
  return truncateText(
    JSON.stringify(value, (_key, member) => typeof member === "string" ? redactSecrets(member) : member),
    limit
  );
}
function formatList(items, formatItem, limit = 8) {
  if (items.length === 1) return formatItem(items[0]);
  const formatted = items.slice(0, limit).map((item) => formatItem(item));
  if (items.length > limit) formatted.push(`${items.length - limit} more`);
  return formatted.length > 1 ? `${formatted.slice(0, -1).join(", ")} and ${formatted.at(-1)}` : formatted.join("");
}
var toUnicodeEscape, INVISIBLE, joinFirstItems, quoteList, formatCount, capitalizeText, quoteShellWord, quoteShellPath, formatScope;
var init_format = __esm({
  "src/util/format.ts"() {
    "use strict";
    init_secrets();
    toUnicodeEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    INVISIBLE = /[\u00a0\u00ad\u200b\u2060\ufeff]/g;
    joinFirstItems = (items, limit) => (items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items).join(", ");
    quoteList = (items, limit) => formatList(items, quoteText, limit);
    formatCount = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;
    capitalizeText = (text2) => text2.charAt(0).toUpperCase() + text2.slice(1);
    quoteShellWord = (text2) => /^[\w@%+=:,./-]+$/.test(text2) ? text2 : `'${text2.replaceAll("'", "'\\''")}'`;
    quoteShellPath = (file) => quoteShellWord(file.startsWith("-") ? `./${file}` : file);
    formatScope = (project = "", location = "") => location ? `${project}/${location}` : project;
  }
});

// src/reporters/escape.ts
function createFence(text2, minimum) {
  const longest = (text2.match(/`+/g) ?? []).reduce((maxLength, run) => Math.max(maxLength, run.length), 0);
  return "`".repeat(Math.max(minimum, longest + 1));
}
function formatCodeSpan(text2) {
  if (SAFE_TEXT.test(text2)) return `\`${text2}\``;
  const content = escapeCodeText(text2) || " ";
  const fence = createFence(content, 1);
  const padding = /^[` ]|[` ]$/.test(content) && content.trim() ? " " : "";
  return fence + padding + content + padding + fence;
}
function unquoteText(quoted) {
  if (!quoted.includes("\\") && quoted.indexOf('"', 1) === quoted.length - 1) return quoted.slice(1, -1);
  try {
    return quoted.includes("\\u") ? quoted : JSON.parse(quoted);
  } catch {
    return quoted;
  }
}
function formatCodeFence(content, language) {
  const fence = createFence(content, 3);
  return `${fence}${language}
${content}
${fence}`;
}
var UNPRINTABLE, breakWorkflowCommands, escapeControlCharacters, formatJson, escapeCommandData, escapeCommandProperty, ZERO_WIDTH_SPACE, SAFE_TEXT, escapeCodeText, escapeTitle, ENTITIES, words, formatMessageMarkdown, escapeTableCell, formatTable, encodeUrlPath;
var init_escape = __esm({
  "src/reporters/escape.ts"() {
    "use strict";
    init_format();
    init_values();
    UNPRINTABLE = /[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]|##\[/g;
    breakWorkflowCommands = (found) => found === "##[" ? `##${toUnicodeEscape("[")}` : toUnicodeEscape(found);
    escapeControlCharacters = (text2) => text2.replace(UNPRINTABLE, (found) => found === "	" ? "  " : breakWorkflowCommands(found));
    formatJson = (value) => `${JSON.stringify(value, null, 2)}
`.replace(
      /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|##\[/g,
      breakWorkflowCommands
    );
    escapeCommandData = (text2) => text2.split("\n").map(escapeControlCharacters).join("\n").replaceAll("%", "%25").replaceAll("\n", "%0A");
    escapeCommandProperty = (text2) => escapeCommandData(text2).replaceAll(":", "%3A").replaceAll(",", "%2C");
    ZERO_WIDTH_SPACE = "\u200B";
    SAFE_TEXT = /^\w[\w ./:-]*\w$/;
    escapeCodeText = (text2) => escapeControlCharacters(text2).replace(/(?<![\w/])@(?=\w)/g, `@${ZERO_WIDTH_SPACE}`);
    escapeTitle = (text2, limit) => truncateText(escapeControlCharacters(text2).replace(/[@#]/g, `$&${ZERO_WIDTH_SPACE}`), limit);
    ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
    words = memoizeByString(
      (text2) => escapeControlCharacters(text2).replace(/[@#]|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`).replace(/[\\`*_[\]~$]/g, "\\$&").replace(/[&<>]/g, (character) => ENTITIES[character] ?? "")
    );
    formatMessageMarkdown = (message) => message.split(/((?:"(?:[^"\\]|\\.){0,2000}")+)/).map((part, index) => index % 2 === 0 ? words(part) : formatCodeSpan(unquoteText(part))).join("");
    escapeTableCell = (markdown) => markdown.replaceAll("\\|", `\\${ZERO_WIDTH_SPACE}|`).replaceAll("|", "\\|");
    formatTable = ([header = [], ...body]) => body.length === 0 ? "" : [header, header.map(() => "---"), ...body].map((cells) => `| ${cells.map(escapeTableCell).join(" | ")} |`).join("\n");
    encodeUrlPath = (path) => path.split("/").map((part) => encodeURIComponent(part).replace(/[()'!*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)).join("/");
  }
});

// src/util/errors.ts
function toCheckError(error, file) {
  if (error instanceof CheckError) return error;
  const cause = error instanceof Error && "syscall" in error ? "System call failed" : "Unexpected error";
  return new CheckError(`${cause}: ${getErrorMessage(error)}`, { file, cause: error });
}
function toRegistryError(error, file) {
  const { message, details } = toCheckError(error, file);
  return new CheckError(message, { ...details, cause: error, isOutage: details.isTransient && !details.isAbsence });
}
function formatErrorStack(error) {
  if (!(error instanceof Error)) return String(error);
  return `${error.stack}${error.cause === void 0 ? "" : `
Caused by: ${formatErrorStack(error.cause)}`}`;
}
var CheckError, getErrorMessage, getErrorStatus;
var init_errors = __esm({
  "src/util/errors.ts"() {
    "use strict";
    CheckError = class extends Error {
      details;
      constructor(message, details = {}) {
        super(message, details.cause === void 0 ? void 0 : { cause: details.cause });
        this.details = details;
      }
    };
    getErrorMessage = (error) => error instanceof Error ? error.message : String(error);
    getErrorStatus = (error) => error instanceof CheckError ? error.details.status : void 0;
  }
});

// src/util/hosts.ts
var LOOPBACK, METADATA, isLoopback, isMetadataAddress, isUrl, redactUrl;
var init_hosts = __esm({
  "src/util/hosts.ts"() {
    "use strict";
    LOOPBACK = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|\[::1\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/i;
    METADATA = /^(?:169\.254(?:\.\d+){2}|metadata(?:\.google\.internal|\.goog)?\.?|100\.100\.100\.200|\[(?:fe80:|fd00:ec2:|fd20:ce:|::ffff:a9fe:).*)$/i;
    isLoopback = (url) => LOOPBACK.test(url.hostname);
    isMetadataAddress = (url) => METADATA.test(url.hostname);
    isUrl = (pathOrUrl) => /^https?:\/\//i.test(pathOrUrl);
    redactUrl = (address) => address.replace(/\/\/[^/?#]*@/, "//\u2026@").replace(/\?.*/s, "?\u2026");
  }
});

// src/util/setting-names.ts
var import_node_async_hooks, formatterStorage, formatSetting;
var init_setting_names = __esm({
  "src/util/setting-names.ts"() {
    "use strict";
    import_node_async_hooks = require("node:async_hooks");
    formatterStorage = new import_node_async_hooks.AsyncLocalStorage();
    formatSetting = (name) => formatterStorage.getStore()?.(name) ?? `"${name}"`;
  }
});

// src/compare/names.ts
function parseResourceName(name = "") {
  const [, project, location, collection, id] = RESOURCE_NAME.exec(name) ?? [];
  return project && location && collection && id ? { project, location, collection, id } : void 0;
}
function getUrnScope(urn = "") {
  const [, publisher, project, location] = URN_SCOPE.exec(urn) ?? [];
  return { project: project ?? publisher, location };
}
function getPlatform(entry) {
  const { urn } = entry;
  if (urn === void 0 || entry.kind === "skill" || getServiceId(entry) !== void 0) return void 0;
  return PLATFORMS.find(({ pattern }) => pattern.test(urn))?.name ?? "its platform";
}
function getLocalName(name) {
  const parsed = parseResourceName(name);
  return parsed && `${parsed.location}/${parsed.collection}/${parsed.id}`;
}
var RESOURCE_NAME, URN_SCOPE, getScope, mayBeSameProject, isGoogleUrn, getServiceId, PLATFORMS, getRegistration, getEntryLabel, SERVICE_ID, LOCATION;
var init_names = __esm({
  "src/compare/names.ts"() {
    "use strict";
    RESOURCE_NAME = /(?:^|\/)projects\/([^/]+)\/locations\/([^/]+)\/([A-Za-z]+)\/([^/]+)$/;
    URN_SCOPE = /^urn:\w+:(?:projects-(\d+)|[^:]+):(?:projects:([^:]+):)?(?:.*?:)??locations:([^:]+)/;
    getScope = ({ resourceName, urn }) => resourceName && parseResourceName(resourceName) || (urn ? getUrnScope(urn) : {});
    mayBeSameProject = (a, b) => a === b || /^\d+$/.test(a) !== /^\d+$/.test(b);
    isGoogleUrn = (urn = "") => /^urn:\w+:(?:[\w.-]*googleapis\.com|google(?:-[\w-]+)?):/.test(urn);
    getServiceId = ({ urn = "" }) => /:agentregistry:services:([^:]+)$/.exec(urn)?.[1];
    PLATFORMS = [
      { id: "agent-runtime", name: "Agent Runtime", pattern: /:aiplatform:reasoningEngines:/ },
      { id: "cloud-run", name: "Cloud Run", pattern: /:run:\w+:/ },
      { id: "gke", name: "GKE", pattern: /:container:clusters:/ }
    ];
    getRegistration = (entry) => getServiceId(entry) === void 0 ? PLATFORMS.find(({ pattern }) => pattern.test(entry.urn ?? ""))?.id ?? "other" : "manual";
    getEntryLabel = (entry) => entry.urn ?? entry.resourceName ?? entry.name ?? "";
    SERVICE_ID = /^[a-z][a-z\d-]{2,61}[a-z\d]$/;
    LOCATION = /^[a-z\d-]+$/;
  }
});

// src/registries/gemini/names.ts
function parseGeminiName(name) {
  const [, app, project, location, appPath, assistant = "default_assistant", agent] = NAME.exec(name) ?? [];
  if (!project || !location) return void 0;
  if (!appPath) return name === app ? { project, location } : void 0;
  return { project, location, assistant: `${app}/assistants/${assistant}`, agent: agent && name };
}
var GEMINI_SERVICE, NAME, getGeminiOrigin;
var init_names2 = __esm({
  "src/registries/gemini/names.ts"() {
    "use strict";
    GEMINI_SERVICE = "discoveryengine.googleapis.com";
    NAME = /^(projects\/([a-z\d][a-z\d.:-]*)\/locations\/(global|[a-z]{2}|[a-z]+-[a-z]+\d+)(\/collections\/[\w-]+\/engines\/[\w-]+)?)(?:\/assistants\/([\w-]+)(\/agents\/[\w-]+)?)?$/;
    getGeminiOrigin = (location) => `https://${location === "global" ? "" : `${location}-`}discoveryengine.googleapis.com`;
  }
});

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports2) {
    "use strict";
    exports2.__esModule = true;
    exports2.distance = exports2.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance3 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports2.distance = distance3;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance3(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports2.closest = closest2;
  }
});

// src/util/spelling.ts
function findSpellingVariant(word, known) {
  const normalized = normalizeWord(word);
  return known.find((candidate) => normalizeWord(candidate) === normalized);
}
function isTypo(typed, candidateWord) {
  if (Math.abs(typed.length - candidateWord.length) > 2 || candidateWord.length < 3) return false;
  const edits = (0, import_fastest_levenshtein.distance)(typed, candidateWord);
  const isTransposition = edits === 2 && [...typed].sort().join("") === [...candidateWord].sort().join("");
  return isTransposition || edits <= (candidateWord.length >= 10 ? 2 : 1);
}
function findTypoCorrection(word, known) {
  const normalized = normalizeWord(word);
  return known.find((candidate) => isTypo(normalized, normalizeWord(candidate)));
}
function formatSuggestion(word, known) {
  return `Did you mean ${quoteText(findSpellingVariant(word, known) ?? findTypoCorrection(word, known) ?? (0, import_fastest_levenshtein.closest)(word.slice(0, 100), known))}?`;
}
var import_fastest_levenshtein, normalizeWord;
var init_spelling = __esm({
  "src/util/spelling.ts"() {
    "use strict";
    import_fastest_levenshtein = __toESM(require_mod(), 1);
    init_format();
    normalizeWord = (word) => word.normalize("NFKC").toLowerCase().replace(/[_\-\s]/g, "");
  }
});

// src/config/value-types.ts
function createIdentifierType(value, pattern, example) {
  if (!pattern.test(value)) throw new Error(`is ${quoteText(value)}, but must look like ${example}.`);
  return value;
}
var parseLastValue, text, labels, paths, urls, boolean, createIntegerType, createChoiceType, projectId, geminiName, locations, variables, origin, token, hostGlobs, queries;
var init_value_types = __esm({
  "src/config/value-types.ts"() {
    "use strict";
    init_names();
    init_names2();
    init_format();
    init_hosts();
    init_spelling();
    parseLastValue = (items) => items.at(-1) ?? "";
    text = { shape: "text", parse: parseLastValue };
    labels = {
      shape: "list",
      parse: (items) => items.flatMap((item) => item.split(/\s*,\s*/)).filter(Boolean)
    };
    paths = {
      shape: "list",
      parse(items) {
        const negated = items.find((item) => item.startsWith("!"));
        if (negated !== void 0)
          throw new Error(`has ${quoteText(negated)}. To skip files, list them in "exclude", without the "!".`);
        return items;
      }
    };
    urls = {
      shape: "list",
      parse(items) {
        if (!items.every(isUrl)) throw new Error("takes URLs, from https:// or, on loopback, http://.");
        return items;
      }
    };
    boolean = {
      shape: "boolean",
      parse(items) {
        if (!/^(true|false)$/i.test(parseLastValue(items)))
          throw new Error(`must be true or false, and not ${quoteText(parseLastValue(items))}.`);
        return parseLastValue(items).toLowerCase() === "true";
      }
    };
    createIntegerType = (minimum) => ({
      shape: "number",
      parse(items) {
        if (/^\d{1,9}$/.test(parseLastValue(items)) && Number(parseLastValue(items)) >= minimum) return Number(parseLastValue(items));
        throw new Error(`must be a whole number, ${minimum} or more, and not ${quoteText(parseLastValue(items))}.`);
      }
    });
    createChoiceType = (...choices) => ({
      shape: "text",
      choices,
      parse(items) {
        const choice = choices.find((candidate) => candidate === parseLastValue(items).toLowerCase());
        if (choice === void 0)
          throw new Error(
            `is ${quoteText(parseLastValue(items))}, but takes only ${quoteList(choices)}. ${formatSuggestion(parseLastValue(items), choices)}`
          );
        return choice;
      }
    });
    projectId = {
      shape: "text",
      parse: (items) => createIdentifierType(parseLastValue(items), /^[a-z\d][a-z\d.:-]*$/, "my-project, or be a project number")
    };
    geminiName = {
      shape: "text",
      parse(items) {
        const name = parseLastValue(items).replace(/\/$/, "");
        if (parseGeminiName(name)) return name;
        throw new Error(
          `is ${quoteText(name)}, but must look like projects/PROJECT/locations/LOCATION/collections/default_collection/engines/APP, with a location such as global, eu or asia-northeast1. For one agent, add /assistants/default_assistant/agents/ID. For all apps, end it after the location.`
        );
      }
    };
    locations = {
      shape: "list",
      parse(items) {
        const names = items.flatMap((item) => item.split(/[,\s]+/)).filter(Boolean);
        return [...new Set(names.map((name) => createIdentifierType(name, LOCATION, "global or us-central1")))];
      }
    };
    variables = {
      shape: "list",
      parse(items) {
        const pairs = items.map((item) => {
          const [, name, value = ""] = /^([\w.-]+)\s*=\s*(.*)$/s.exec(item) ?? [];
          if (name === void 0) throw new Error(`takes NAME=value, and not ${quoteText(item)}.`);
          return [name, value];
        });
        return new Map(pairs.filter(([, value]) => value !== ""));
      }
    };
    origin = {
      shape: "text",
      parse(items) {
        const url = URL.parse(parseLastValue(items));
        const isSafe = url?.protocol === "https:" || url?.protocol === "http:" && isLoopback(url);
        if (!url || !isSafe || url.href !== `${url.origin}/`) {
          throw new Error("must be an origin with no path: https, or http on loopback, since the access token is sent to it.");
        }
        return url.origin;
      }
    };
    token = {
      shape: "text",
      parse(items) {
        if (!/^[!-~]+$/.test(parseLastValue(items)))
          throw new Error("contains whitespace or other characters that are invalid in a token. Pass only the token.");
        return parseLastValue(items);
      }
    };
    hostGlobs = {
      shape: "list",
      parse(items) {
        const globs = labels.parse(items).map((glob) => glob.toLowerCase());
        const invalidGlob = globs.find((glob) => !/^([a-z\d*-]+\.)*[a-z\d-]+$/.test(glob));
        if (invalidGlob === void 0) return globs;
        throw new Error(
          `has ${quoteText(invalidGlob)}, but takes host names such as *.example.com, with no scheme, port or path, and no "*" in the last label.`
        );
      }
    };
    queries = { shape: "list", parse: (items) => items };
  }
});

// src/config/settings.ts
function setSetting(overrides, name, written, describeSource) {
  const { type } = SETTINGS[name];
  const items = written.flatMap((item) => type.shape === "list" ? item.split(/[\r\n]/) : item).map((item) => item.trim()).filter(Boolean);
  if (items.length === 0) return;
  try {
    Object.assign(overrides, { [name]: type.parse(items) });
  } catch (error) {
    const subject = describeSource ? `The setting "${name}"` : `The value of ${formatSetting(name)}`;
    throw new CheckError(`${subject} ${getErrorMessage(error)}`, describeSource?.());
  }
}
function applyDefaults(...layers) {
  return Object.assign(
    Object.fromEntries(SETTING_DEFINITIONS.map(([name, definition]) => [name, definition.default])),
    ...layers
  );
}
var DEFAULT_CONFIG, STANDARD_INPUT, DEFAULT_SNAPSHOT, SETTINGS, SETTING_DEFINITIONS, PATH_LISTS, isPath;
var init_settings = __esm({
  "src/config/settings.ts"() {
    "use strict";
    init_errors();
    init_hosts();
    init_setting_names();
    init_value_types();
    DEFAULT_CONFIG = ".github/agent-registry-drift.yml";
    STANDARD_INPUT = "-";
    DEFAULT_SNAPSHOT = "registry-snapshot.json";
    SETTINGS = {
      command: {
        type: createChoiceType("check", "catalog", "sync"),
        scope: "run",
        only: "action",
        default: "check",
        description: "The command to run"
      },
      card: {
        type: paths,
        scope: "config",
        only: "action",
        description: "Agent cards and tool specs: files, directories, globs, a running agent's URL, or `-` for standard input (CLI: `PATH`)",
        defaultDescription: "discovered by name or content"
      },
      mcp: { type: urls, scope: "config", description: "URLs of MCP servers to check" },
      "mcp-command": {
        type: text,
        scope: "run",
        description: "A shell command that starts an MCP server on standard I/O"
      },
      terraform: { type: paths, scope: "config", description: "Plans or states in the format of `terraform show -json`" },
      exclude: {
        type: paths,
        scope: "config",
        description: "Globs of paths that every command skips",
        defaultDescription: "only `node_modules`, `.git` and `.venv`"
      },
      snapshot: {
        type: paths,
        scope: "target",
        description: "Snapshot files or globs",
        defaultDescription: `\`${DEFAULT_SNAPSHOT}\` next to the card`
      },
      project: { type: projectId, scope: "target", description: "The Google Cloud project whose live registry is read" },
      location: {
        type: locations,
        scope: "target",
        description: "The locations to read. If unset, all locations of `project` are read"
      },
      "gemini-enterprise": {
        type: geminiName,
        scope: "target",
        description: "The resource name of the Gemini Enterprise agent, app or location to read"
      },
      entry: {
        type: text,
        scope: "target",
        description: "The entry's URN, resource name, service id or display name",
        defaultDescription: "matched by name, URL and skills"
      },
      url: { type: text, scope: "target", description: "The deployed endpoint, which replaces the card's first URL" },
      variables: {
        type: variables,
        scope: "target",
        description: "`NAME=value` items that fill placeholders such as `${NAME}` in a card or a tool spec"
      },
      search: {
        type: boolean,
        scope: "config",
        default: false,
        description: "Verify that a live search for each tag returns the agent"
      },
      searches: { type: queries, scope: "target", description: "Registry search queries that must return each agent" },
      served: {
        type: text,
        scope: "target",
        description: "The URL or saved response of the deployed agent or MCP server to compare with"
      },
      "register-with": {
        type: text,
        scope: "target",
        description: "Text that replaces the gcloud command in findings, if a pipeline registers the entry"
      },
      wait: {
        type: createIntegerType(0),
        scope: "config",
        default: 0,
        description: "Seconds to poll the registry while there is drift. For `sync`, the default is 120"
      },
      timeout: {
        type: createIntegerType(1),
        scope: "config",
        default: 300,
        description: "Seconds, in addition to `wait`, after which every unfinished request fails with status 2"
      },
      audit: { type: boolean, scope: "config", default: false, description: "Also report orphaned entries and broken bindings" },
      "fail-on": {
        type: createChoiceType("error", "warning", "notice", "never"),
        scope: "config",
        default: "error",
        description: "The minimum severity that fails the run"
      },
      base: {
        type: text,
        scope: "config",
        description: "The git revision to compare the change with",
        defaultDescription: "the base of the pull request or merge group"
      },
      pending: {
        type: createChoiceType("auto", "allow", "fail"),
        scope: "config",
        default: "auto",
        description: "Whether drift may pass while a change is unmerged. `auto` allows it with a base and `project`"
      },
      "only-new": {
        type: boolean,
        scope: "config",
        default: false,
        description: "Do not fail on findings that the base already has"
      },
      "max-bytes": {
        type: createIntegerType(1),
        scope: "config",
        default: 10240,
        description: "The registry's size limit for a card or tool spec"
      },
      "probe-hosts": {
        type: hostGlobs,
        scope: "run",
        description: "`catalog`: globs of the hosts whose served cards and tools are compared with their entries"
      },
      since: {
        type: text,
        scope: "run",
        description: "`catalog`: an earlier `output` file to report changes against"
      },
      output: {
        type: text,
        scope: "run",
        only: "action",
        description: "`catalog`: write all entries to this file in the snapshot format (CLI: `--output`)"
      },
      "dry-run": {
        type: boolean,
        scope: "run",
        only: "action",
        default: false,
        description: "`sync`: report the operations, and write nothing (CLI: `sync --dry-run`)"
      },
      create: {
        type: boolean,
        scope: "run",
        only: "action",
        default: false,
        description: "`sync`: create the Service named by `entry` if no entry matches (CLI: `sync --create`)"
      },
      offline: {
        type: boolean,
        scope: "run",
        default: false,
        description: "Make no network requests: compare with snapshots, and skip URLs"
      },
      debug: {
        type: boolean,
        scope: "run",
        only: "cli",
        default: false,
        description: "Log each request and each error's stack to standard error, as the runner's debug mode does"
      },
      config: {
        type: text,
        scope: "run",
        description: "The config file",
        defaultDescription: `\`${DEFAULT_CONFIG}\``
      },
      "access-token": {
        type: token,
        scope: "run",
        only: "action",
        description: "A Google access token (CLI: only `GOOGLE_OAUTH_ACCESS_TOKEN`)",
        defaultDescription: "that variable, then the credentials file"
      },
      "bearer-token": {
        type: token,
        scope: "run",
        only: "action",
        description: "The token for a private agent or MCP server (CLI: only `AGENT_BEARER_TOKEN`)",
        defaultDescription: "that variable"
      },
      "api-endpoint": {
        type: origin,
        scope: "run",
        description: "The origin of Google's APIs: https, or http on loopback",
        defaultDescription: "`https://agentregistry.googleapis.com`"
      },
      "quota-project": {
        type: projectId,
        scope: "run",
        description: "The project to send as `x-goog-user-project`, which user credentials may require"
      },
      format: {
        type: createChoiceType("text", "json", "markdown", "sarif", "github", "html"),
        scope: "run",
        only: "cli",
        default: "text",
        description: "The output format"
      },
      "report-file": {
        type: text,
        scope: "run",
        description: "Also write the JSON report to this file",
        defaultDescription: "a temporary file (CLI: none)"
      },
      "sarif-file": { type: text, scope: "run", description: "Also write SARIF 2.1.0 to this file" },
      "html-file": { type: text, scope: "run", description: "Also write the HTML page to this file" },
      "github-token": {
        type: token,
        scope: "run",
        only: "action",
        description: "The token that reads the base and writes the comment, suggestions and issue",
        defaultDescription: "`github.token`"
      },
      comment: {
        type: boolean,
        scope: "run",
        only: "action",
        default: true,
        description: "Keep one comment on the pull request up to date"
      },
      suggest: {
        type: boolean,
        scope: "run",
        only: "action",
        default: false,
        description: "Post the automatic fixes as review suggestions"
      },
      issue: {
        type: boolean,
        scope: "run",
        only: "action",
        default: false,
        description: "Keep one issue open while there is drift or the check fails, outside pull requests"
      },
      "issue-labels": { type: labels, scope: "run", only: "action", description: "Labels for the issue" },
      key: {
        type: text,
        scope: "run",
        only: "action",
        description: "An identifier that separates the comments and issues of matrix jobs"
      }
    };
    SETTING_DEFINITIONS = Object.entries(SETTINGS);
    PATH_LISTS = SETTING_DEFINITIONS.filter(([, { type }]) => type === paths).map(([name]) => name);
    isPath = (named) => named !== STANDARD_INPUT && !isUrl(named);
  }
});

// src/formats/json/pointer.ts
function splitPointer(pointer) {
  const keys = pointer === "" ? [] : pointer.slice(1).split("/");
  return pointer.includes("~") ? keys.map(unescapeKey) : keys;
}
function isWithinPointers(pointer, roots) {
  for (let currentPointer = pointer; currentPointer !== ""; currentPointer = getParentPointer(currentPointer))
    if (roots.has(currentPointer)) return true;
  return false;
}
function formatFieldPath(root, pointer) {
  let name = "";
  let value = root;
  for (const key of splitPointer(pointer)) {
    const inList = Array.isArray(value);
    value = getMember(value, key);
    if (!inList) name += name ? `.${key}` : key;
    else name += `[${isObject(value) && [value.id, value.name, value.url, value.uri].find(isNonBlank) || ""}]`;
  }
  return name;
}
function walkJson(value, visitMember, pointer = "") {
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    const currentPointer = appendPointer(pointer, key);
    visitMember(member, currentPointer, key);
    walkJson(member, visitMember, currentPointer);
  }
}
var escapeKey, appendPointer, unescapeKey, getParentPointer, getLastKey, getPointerPattern, getMember, getPointerValue, setPointerValue, deletePointerKey;
var init_pointer = __esm({
  "src/formats/json/pointer.ts"() {
    "use strict";
    init_values();
    escapeKey = (key) => /[~/]/.test(key) ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key;
    appendPointer = (pointer, key) => `${pointer}/${escapeKey(String(key))}`;
    unescapeKey = (key) => key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key;
    getParentPointer = (pointer) => pointer.slice(0, Math.max(0, pointer.lastIndexOf("/")));
    getLastKey = (pointer) => unescapeKey(pointer.slice(pointer.lastIndexOf("/") + 1));
    getPointerPattern = (pointer) => pointer.replace(/\/\d+(?=\/|$)/g, "/*");
    getMember = (value, key) => Array.isArray(value) ? value[Number(key)] : getOwnValue(asObject(value), key);
    getPointerValue = (root, pointer) => splitPointer(pointer).reduce(getMember, root);
    setPointerValue = (draft, pointer, value) => setOwnValue(getPointerValue(draft, getParentPointer(pointer)), getLastKey(pointer), value);
    deletePointerKey = (draft, pointer) => delete asObject(getPointerValue(draft, getParentPointer(pointer)))[getLastKey(pointer)];
  }
});

// src/rules/shared/format.ts
function formatEntry(entry) {
  const label = getEntryLabel(entry);
  const url = entry.interfaces?.[0]?.url;
  const detail = label === entry.name ? url : label;
  if (!entry.name) return label || url ? quoteText(label || (url ?? "")) : "an entry with no name";
  return quoteText(entry.name) + (detail ? ` (${quoteText(detail)})` : "");
}
function formatFields(root, pointers) {
  const groups = [...Map.groupBy(pointers, getPointerPattern)];
  return formatList(
    groups,
    ([shape, group]) => quoteText(group.length > 1 ? splitPointer(shape).join(".").replaceAll(".*", "[]") : formatFieldPath(root, group[0])),
    12
  );
}
function sortByDocumentOrder(items, root) {
  const orders = /* @__PURE__ */ new Map();
  const getKeyIndex = (pointer) => {
    let value = root;
    return splitPointer(pointer).map((key) => {
      const members = Array.isArray(value) ? value : asObject(value);
      const order = getOrInsertComputed(orders, value, () => new Map(Object.keys(members).map((name, index) => [name, index])));
      value = members[key];
      return order.get(key) ?? order.size;
    });
  };
  const comparePointers = (a, b) => a.map((index, depth) => index - (b[depth] ?? -1)).find(Boolean) ?? -1;
  return items.map((item) => ({ item, rank: getKeyIndex(item.pointer) })).sort((a, b) => comparePointers(a.rank, b.rank)).map(({ item }) => item);
}
var NOUNS, getKindNoun, PLURALS, getKindPlural, formatInterface, getTargetPointer, sortPointers;
var init_format2 = __esm({
  "src/rules/shared/format.ts"() {
    "use strict";
    init_names();
    init_pointer();
    init_format();
    init_values();
    NOUNS = { agent: "card", "mcp-server": "tool spec", skill: "skill", endpoint: "endpoint" };
    getKindNoun = ({ kind }) => NOUNS[kind];
    PLURALS = {
      agent: "agents",
      "mcp-server": "MCP servers",
      skill: "skills",
      endpoint: "endpoints"
    };
    getKindPlural = ({ kind }) => PLURALS[kind];
    formatInterface = ({ url, binding }) => quoteText(url) + (binding ? ` over ${quoteText(binding)}` : "");
    getTargetPointer = ({ file: { root, toolSpec } }) => root ?? toolSpec?.pointer ?? "/name";
    sortPointers = (pointers, root) => sortByDocumentOrder(
      pointers.map((pointer) => ({ pointer })),
      root
    ).map(({ pointer }) => pointer);
  }
});

// src/rules/ambiguous-entry.ts
var ambiguousEntry;
var init_ambiguous_entry = __esm({
  "src/rules/ambiguous-entry.ts"() {
    "use strict";
    init_format();
    init_setting_names();
    init_format2();
    ambiguousEntry = {
      id: "ambiguous-entry",
      group: "set-up",
      input: "lookup",
      severity: "error",
      summary: "The matching entry is ambiguous",
      explanation: "Several entries in one location match equally well, or a differing entry shares only its name, its URL or its tool names with the target. Nothing is compared until `entry` selects one.",
      messages: {
        several: "{count} entries match equally, so none was compared: {entries}.",
        otherOwner: 'This file differs from {entry}, which is the entry of "{owner}". It was not compared.',
        unconfirmed: "Possible match by {evidence} only: {entry} differs from this {kind} and may belong to another. It was not compared.",
        invalidCard: "Possible match by {evidence} only: {entry} stores a card that {defect}, and may belong to another. It was not compared."
      },
      check(lookup, context) {
        if (lookup.outcome !== "ambiguous") return;
        const { candidates, owner, registry, expected } = lookup;
        const [entry] = candidates;
        const isSingle = candidates.length === 1;
        const singleId = owner !== void 0 ? "otherOwner" : entry.cardDefect === void 0 ? "unconfirmed" : "invalidCard";
        const ruleInput = expected.kind === "agent" ? "name or URL" : "tool names";
        return [
          {
            pointer: getTargetPointer(context),
            subject: "entry",
            severity: context.file.isFoundByContent && isSingle ? "warning" : void 0,
            messageId: isSingle ? singleId : "several",
            data: {
              count: candidates.length,
              entries: formatList(candidates, formatEntry),
              entry: formatEntry(entry),
              owner,
              evidence: ruleInput,
              defect: entry.cardDefect
            },
            help: owner === void 0 ? registry.provider.describeDisambiguation(isSingle) : `If it is not meant to be registered, name it in ${formatSetting("exclude")}`
          }
        ];
      }
    };
  }
});

// src/formats/urls.ts
function analyzeAddress(text2) {
  if (text2.search(PLACEHOLDER2) >= 0) return { key: text2, defect: "placeholder" };
  const schemeless = HOST_AND_PORT.test(text2);
  const url = URL.parse(schemeless ? `https://${text2}` : text2);
  if (!url || url.host === "" && /^\d/.test(url.pathname)) return { key: text2, defect: "invalid" };
  const { hostname } = url;
  const isWildcard = hostname === "0.0.0.0" || hostname === "[::]";
  return {
    key: redactSecrets(url.href),
    url,
    schemeless,
    defect: isWildcard ? "wildcard" : isLoopback(url) ? "loopback" : void 0
  };
}
function isRuntimeUrl(text2) {
  const { url } = parseAddress(text2);
  return !!url && /(^|-)aiplatform\.(mtls\.)?googleapis\.com$/.test(url.hostname) && url.pathname.includes("/reasoningEngines/");
}
var PLACEHOLDER2, HOST_AND_PORT, findUrlPlaceholders, parseAddress, isSameUrl, stripTrailingSlash;
var init_urls = __esm({
  "src/formats/urls.ts"() {
    "use strict";
    init_hosts();
    init_secrets();
    init_values();
    PLACEHOLDER2 = /\$?\{\{?[^{}]*\}\}?|<[^<>]+>|\$[A-Z][A-Z\d_]+|__[A-Z][A-Z\d_]{0,60}__|\bYOUR[_-][A-Z][A-Z\d_-]*/g;
    HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:.]+\]):\d+$/i;
    findUrlPlaceholders = (text2) => text2.match(PLACEHOLDER2) ?? [];
    parseAddress = memoizeByString(analyzeAddress);
    isSameUrl = (a, b) => isString(a) && isString(b) && parseAddress(a).key === parseAddress(b).key;
    stripTrailingSlash = (key) => key.replace(/\/(?=$|[?#])/, "");
  }
});

// src/formats/a2a/versions.ts
function normalizeA2aVersion(text2) {
  if (text2 === "1.0" || text2 === "0.3") return text2;
  if (text2 === "0.3.0") return "0.3";
  const [, major, minor = "0"] = /^v?(\d+)(?:\.(\d+))?(?:[.-][\w.-]*)?$/i.exec(text2.trim()) ?? [];
  return major === void 0 ? void 0 : major === "1" ? "1.0" : `${major}.${minor}`;
}
function getOtherVersionSchemes(card, version) {
  return Object.entries(asObject(card.securitySchemes)).filter(([, scheme]) => isObject(scheme) && (version === "1.0" ? "type" in scheme : getModernSchemeKey(scheme))).map(([name]) => name);
}
var isA2aVersion, LEGACY_INTERFACE_KEYS, OTHER_VERSION_KEYS, getOtherVersionKeys, SCHEME_KEYS, getModernSchemeKey, losesLegacyClients, ADK_VERSION_WARNING;
var init_versions = __esm({
  "src/formats/a2a/versions.ts"() {
    "use strict";
    init_values();
    init_pointer();
    isA2aVersion = (text2) => /^[01]\./.test(normalizeA2aVersion(text2) ?? "");
    LEGACY_INTERFACE_KEYS = ["url", "preferredTransport", "protocolVersion", "additionalInterfaces"];
    OTHER_VERSION_KEYS = {
      "1.0": {
        "": [...LEGACY_INTERFACE_KEYS, "supportsAuthenticatedExtendedCard", "security"],
        "/capabilities": ["stateTransitionHistory"],
        "/skills/*": ["security"],
        "/supportedInterfaces/*": ["transport"]
      },
      "0.3": {
        "": ["securityRequirements"],
        "/capabilities": ["extendedAgentCard"],
        "/skills/*": ["securityRequirements"],
        "/additionalInterfaces/*": ["protocolBinding", "protocolVersion", "tenant"]
      }
    };
    getOtherVersionKeys = (version, parent) => OTHER_VERSION_KEYS[version][getPointerPattern(parent)] ?? [];
    SCHEME_KEYS = {
      apiKey: "apiKeySecurityScheme",
      http: "httpAuthSecurityScheme",
      oauth2: "oauth2SecurityScheme",
      openIdConnect: "openIdConnectSecurityScheme",
      mutualTLS: "mtlsSecurityScheme"
    };
    getModernSchemeKey = (scheme) => Object.values(SCHEME_KEYS).find((key) => key in scheme);
    losesLegacyClients = (previous, current) => "url" in previous && !("supportedInterfaces" in previous) && "supportedInterfaces" in current && !("url" in current);
    ADK_VERSION_WARNING = "Clients on the A2A 0.3 SDK, such as ADK 2.7, cannot read a 1.0 card.";
  }
});

// src/formats/a2a/interfaces.ts
function getCoreBinding(binding) {
  if (binding === "JSONRPC") return binding;
  const name = binding?.toUpperCase().replace("_", "+");
  return name !== void 0 && CORE_BINDINGS.includes(name) ? name : void 0;
}
function getUrlDefect({ url, binding }) {
  const { defect, schemeless } = parseAddress(url);
  return schemeless && isOverHttp(binding) ? "invalid" : defect;
}
function parseInterfaceList(list, pointer, bindingKeys, protocolVersion) {
  return asArray(list).map((value, index) => {
    const item = asObject(value);
    const bindingKey = bindingKeys.find((key) => key in item) ?? bindingKeys[0];
    return {
      url: asString(item.url) ?? "",
      binding: asString(item[bindingKey]),
      protocolVersion: asString(item.protocolVersion) ?? protocolVersion,
      pointer: `${pointer}/${index}/url`,
      bindingPointer: `${pointer}/${index}/${bindingKey}`
    };
  });
}
function parseLegacyInterfaces(card) {
  const protocolVersion = asString(card.protocolVersion);
  const binding = asString(card.preferredTransport ?? "JSONRPC");
  const primaryInterface = {
    url: asString(card.url) ?? "",
    binding,
    protocolVersion,
    pointer: "/url",
    bindingPointer: "/preferredTransport"
  };
  return [
    primaryInterface,
    ...parseInterfaceList(card.additionalInterfaces, "/additionalInterfaces", ["transport", "protocolBinding"], protocolVersion)
  ];
}
function dedupeLegacyInterfaces(interfaces, isModernCard) {
  const isRemovable = (item) => (!isModernCard || isLegacyInterface(item)) && getUrlDefect(item) !== "invalid";
  const usedUrls = new Set(interfaces.filter((item) => !isRemovable(item)).map(({ url }) => parseAddress(url).key));
  return interfaces.filter((item) => !isRemovable(item) || usedUrls.size < usedUrls.add(parseAddress(item.url).key).size);
}
var CORE_BINDINGS, isOverHttp, parseModernInterfaces, isLegacyInterface;
var init_interfaces = __esm({
  "src/formats/a2a/interfaces.ts"() {
    "use strict";
    init_values();
    init_urls();
    init_versions();
    CORE_BINDINGS = ["JSONRPC", "GRPC", "HTTP+JSON"];
    isOverHttp = (binding) => (getCoreBinding(binding) ?? "GRPC") !== "GRPC";
    parseModernInterfaces = (card) => parseInterfaceList(card.supportedInterfaces, "/supportedInterfaces", ["protocolBinding", "transport"]);
    isLegacyInterface = ({ protocolVersion = "" }) => normalizeA2aVersion(protocolVersion) === "0.3";
  }
});

// src/formats/variables.ts
function substituteVariables(text2, variables2, isUrl2, encodeValue = (value) => value) {
  return text2.replace(REFERENCE, (reference, double, single, angled, dollar, underscored, runContext, offset) => {
    if (runContext && !isUrl2 && !ENDS_INSIDE_URL.test(text2.slice(Math.max(0, offset - MAX_URL_LENGTH), offset))) return reference;
    const name = double ?? single ?? angled ?? dollar ?? underscored ?? runContext;
    const value = variables2.get(name) ?? (runContext && variables2.get(name.slice("YOUR_".length)));
    return value === void 0 ? reference : encodeValue(value);
  });
}
function fillJson(value, variables2, key = "") {
  if (isString(value)) return substituteVariables(value, variables2, isUrlKey(key));
  if (Array.isArray(value)) return value.map((item) => fillJson(item, variables2));
  if (!isObject(value)) return value;
  const members = Object.entries(value).map(([name, member]) => [
    isKeyword(name) ? name : substituteVariables(name, variables2, false),
    fillJson(member, variables2, name)
  ]);
  return Object.fromEntries(members);
}
function fillTemplate(text2, variables2) {
  let key = "";
  return text2.replace(TEMPLATE_PART, (part, content, end) => {
    if (content === void 0) return substituteVariables(part, variables2, false, joinLines);
    const isKey = end.endsWith(":");
    const isUrl2 = !isKey && isUrlKey(key);
    key = isKey ? content : "";
    return isKey && isKeyword(content) ? part : `"${substituteVariables(content, variables2, isUrl2, escapeJsonString)}${end}`;
  });
}
function findPlaceholders(text2, pointer, key) {
  if (!isUrlKey(key)) return text2.match(UNAMBIGUOUS_PLACEHOLDER) ?? [];
  const placeholders = findUrlPlaceholders(text2);
  return DEFINED_URL.test(pointer) ? placeholders : placeholders.filter((item) => !TEMPLATE_PARAMETER.test(item));
}
function findUnfilledPlaceholders(root) {
  const placeholders = [];
  walkJson(root, (value, pointer, key) => {
    const texts = [
      ...key.match(UNAMBIGUOUS_PLACEHOLDER) ?? [],
      ...isString(value) ? findPlaceholders(value, pointer, key) : []
    ];
    for (const text2 of new Set(texts)) placeholders.push({ pointer, text: text2 });
  });
  return placeholders;
}
var REFERENCE, ENDS_INSIDE_URL, MAX_URL_LENGTH, isUrlKey, fillUrl, isKeyword, TEMPLATE_PART, escapeJsonString, joinLines, UNAMBIGUOUS_PLACEHOLDER, DEFINED_URL, TEMPLATE_PARAMETER;
var init_variables = __esm({
  "src/formats/variables.ts"() {
    "use strict";
    init_values();
    init_pointer();
    init_urls();
    REFERENCE = /\$?\{\{ *([\w.-]+) *\}\}|\$?\{([\w.-]+)\}|<([\w.-]+)>|\$(\w+)|__([A-Za-z\d]+(?:_[A-Za-z\d]+)*)__|\b(YOUR_\w+)/g;
    ENDS_INSIDE_URL = /:\/\/\S*$/;
    MAX_URL_LENGTH = 500;
    isUrlKey = (key) => /ur[li]$/i.test(key);
    fillUrl = (url, variables2) => substituteVariables(url, variables2, true);
    isKeyword = (key) => /^\$[a-z]\w*$/.test(key);
    TEMPLATE_PART = /"([^"\\\r\n]*(?:\\.[^"\\\r\n]*)*)("\s*:|"?)|[^"]+/g;
    escapeJsonString = (value) => JSON.stringify(value).slice(1, -1);
    joinLines = (value) => value.replace(/[\r\n]+/g, " ");
    UNAMBIGUOUS_PLACEHOLDER = /\$\{\{? *[A-Za-z_][^{}]{0,100}\}\}?/g;
    DEFINED_URL = /^\/(\w+|provider\/url|\w+Interfaces\/\d+\/url|securitySchemes\/.*|capabilities\/extensions\/\d+\/uri)$/;
    TEMPLATE_PARAMETER = /^\{[^A-Z{][^{}]*\}$/;
  }
});

// src/formats/a2a/deployment.ts
function relocateUrl(url, from, to) {
  const { defect } = parseAddress(from);
  if (defect !== "invalid" && isSameUrl(url, from)) return to;
  const isLocal = defect === "loopback" || defect === "wildcard";
  const origin2 = getOrigin(to);
  const isRelocated = isLocal && stripOrigin(from) === stripOrigin(to) && isSameUrl(getOrigin(url), getOrigin(from));
  return isRelocated && origin2 ? url.replace(ORIGIN, () => origin2) : url;
}
function replaceFirstUrl(card, to) {
  const firstInterface = "supportedInterfaces" in card ? asArray(card.supportedInterfaces)[0] : card;
  if (!isObject(firstInterface)) return;
  const from = asString(firstInterface.url) ?? "";
  for (const { url, pointer = "" } of [...parseModernInterfaces(card), ...parseLegacyInterfaces(card)]) {
    if (url !== "") asObject(getPointerValue(card, getParentPointer(pointer))).url = relocateUrl(url, from, to);
  }
  firstInterface.url = to;
}
function applyDeployment(card, { url, variables: variables2 = /* @__PURE__ */ new Map() }) {
  const deployed = copyNumberSources(card, fillJson(card, variables2));
  if (url !== void 0) replaceFirstUrl(deployed, fillUrl(url, variables2));
  return deployed;
}
var ORIGIN, getOrigin, stripOrigin;
var init_deployment = __esm({
  "src/formats/a2a/deployment.ts"() {
    "use strict";
    init_values();
    init_numbers();
    init_pointer();
    init_urls();
    init_variables();
    init_interfaces();
    ORIGIN = /^[a-z][a-z\d+.-]*:\/\/[^/?#]*/i;
    getOrigin = (url) => ORIGIN.exec(url)?.[0];
    stripOrigin = (url) => url.replace(ORIGIN, "").replace(/\/(?=$|\?)/, "");
  }
});

// src/util/limits.ts
function readNamedDocument(name, read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof CountError ? new CountError(name) : error;
  }
}
function assertValueCount(root, name = {}) {
  const values = [root];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    for (const member of Object.values(value)) if (values.push(member) > MAX_SPEC_VALUES) throw new CountError(name);
  }
}
function countKeys(value, file, depth = 1) {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_DEPTH) throw createDepthError(file);
  let keys = 0;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      if (typeof value[index] === "object") keys += countKeys(value[index], file, depth + 1);
    }
    return keys;
  }
  for (const key in value) {
    const member = value[key];
    keys += typeof member === "object" ? 1 + countKeys(member, file, depth + 1) : 1;
  }
  return keys;
}
var MIB, MAX_SPEC_BYTES, MAX_CATALOG_BYTES, MAX_DEPTH, MAX_SPEC_VALUES, MAX_SPEC_TOKENS, MAX_CATALOG_ITEMS, CountError, createSizeError, createDepthError;
var init_limits = __esm({
  "src/util/limits.ts"() {
    "use strict";
    init_errors();
    MIB = 1024 * 1024;
    MAX_SPEC_BYTES = 5 * MIB;
    MAX_CATALOG_BYTES = 64 * MIB;
    MAX_DEPTH = 200;
    MAX_SPEC_VALUES = 1e5;
    MAX_SPEC_TOKENS = 1e5;
    MAX_CATALOG_ITEMS = 5e6;
    CountError = class extends CheckError {
      constructor({ file, subject = "The document" }, limit = MAX_SPEC_VALUES, unit = "values") {
        super(`${subject} exceeds the limit of ${limit.toLocaleString("en-US")} ${unit}, so it was not read.`, { file });
      }
    };
    createSizeError = (subject, limit, file) => new CheckError(`${subject} exceeds the limit of ${limit / MIB} MiB, so it was not read.`, { file });
    createDepthError = (file) => new CheckError(`The nesting exceeds the limit of ${MAX_DEPTH} levels, so it was not read.`, { file });
  }
});

// src/formats/validators.ts
var getValidator;
var init_validators = __esm({
  "src/formats/validators.ts"() {
    "use strict";
    getValidator = (name) => module.require(`./validators/${name}.js`);
  }
});

// src/formats/schema-violations.ts
function describeTypeError(type, data) {
  const expected = TYPE_NAMES[type] ?? type;
  if (data === null) return ["null", "is null", "Give it a value or, if it is optional, leave it out"];
  if (type === "boolean" && typeof data === "string" && /^(true|false)$/i.test(data)) {
    return [
      "quoted-boolean",
      `is the string ${quoteText(data)}, but must be ${expected}`,
      `Write ${data.toLowerCase()}, without quotes`
    ];
  }
  const actual = typeof data === "object" ? TYPE_NAMES[getJsonType(data)] : `the ${typeof data} ${formatValue(data)}`;
  return ["type", `is ${actual}, but must be ${expected}`, `Make it ${expected}`];
}
function describeError({ keyword, params, data, parentSchema }) {
  switch (keyword) {
    case "required":
      return ["missing", "is missing", `Add ${quoteText(params.missingProperty)}`, params.missingProperty];
    case "additionalProperties":
      return ["unknown", "is not a known field", "Remove it", params.additionalProperty];
    case "type":
      return describeTypeError([params.type].flat()[0], data);
    case "pattern":
      return ["empty", "is blank", "Set a value"];
    case "minItems":
      return ["empty", "is empty", "List at least one"];
    case "enum":
    case "const": {
      const alternatives = formatAlternatives(params.allowedValues ?? [params.allowedValue]);
      return ["value", `is ${formatValue(data)}, but must be ${alternatives}`, `Write ${alternatives}`];
    }
    case "minProperties":
    case "maxProperties":
      return [
        "choice",
        `must contain exactly one of ${formatAlternatives(Object.keys(parentSchema?.properties))}`,
        "Give each its own scheme"
      ];
    case "discriminator": {
      const alternatives = formatAlternatives(
        parentSchema?.oneOf.map((option) => getSchemaProperties(option)[params.tag]?.const)
      );
      const actual = params.tagValue === void 0 ? "missing" : formatValue(params.tagValue);
      return ["value", `is ${actual}, but must be ${alternatives}`, `Write ${alternatives}`, params.tag];
    }
    default:
      return void 0;
  }
}
function validateSchema(schemaName, value, prefix = "") {
  assertValueCount(value);
  const validate = getValidator(schemaName);
  if (validate(value)) return [];
  return (validate.errors ?? []).flatMap((error) => {
    if (error.keyword === "if") return [];
    const [kind, problem, hint, key] = describeError(error) ?? ["value", error.message ?? "is not valid", "Correct it"];
    const instancePointer = prefix + error.instancePath;
    return {
      kind,
      problem,
      hint,
      pointer: key === void 0 ? instancePointer : appendPointer(instancePointer, key),
      data: error.data,
      schema: error.parentSchema ?? {}
    };
  });
}
var TYPE_NAMES, formatAlternatives, getSchemaProperties;
var init_schema_violations = __esm({
  "src/formats/schema-violations.ts"() {
    "use strict";
    init_format();
    init_limits();
    init_values();
    init_pointer();
    init_validators();
    TYPE_NAMES = {
      string: "a string",
      boolean: "true or false",
      number: "a number",
      integer: "an integer",
      array: "a list",
      object: "an object"
    };
    formatAlternatives = (values) => formatList(values, formatValue).replace(/ and (?=\S+$)/, " or ");
    getSchemaProperties = (schema) => asObject(schema.properties);
  }
});

// src/formats/a2a/validate.ts
function hasMisspelledInterfaces(card) {
  return Object.keys(card).some((key) => key.length > 16 && Array.isArray(card[key]) && !!findTypoCorrection(key, MODERN_KEY));
}
function matchesSchema(value, schema) {
  if (schema.type !== void 0 && schema.type !== getJsonType(value)) return false;
  const [keys, known] = [Object.keys(asObject(value)), Object.keys(getSchemaProperties(schema))];
  return keys.length === 0 || known.length === 0 || keys.some((key) => findSpellingVariant(key, known));
}
function findIntendedKey({ pointer, data, schema }) {
  const written = getLastKey(pointer);
  const object = asObject(data);
  const properties = getSchemaProperties(schema);
  const absentKeys = Object.keys(properties).filter((key) => !(key in object));
  const compatibleKeys = absentKeys.filter((key) => matchesSchema(object[written], properties[key] ?? {}));
  return findSpellingVariant(written, absentKeys) ?? findTypoCorrection(written, compatibleKeys);
}
function correctKeys(validation, violations) {
  const schemes = new Set(
    getOtherVersionSchemes(validation.value, validation.version).map((name) => appendPointer("/securitySchemes", name))
  );
  const previousCount = validation.misspelledKeys.length;
  for (const violation of violations) {
    if (violation.kind !== "unknown" || isWithinPointers(violation.pointer, schemes) || isOtherVersionField(violation.pointer, validation.version))
      continue;
    const key = findIntendedKey(violation);
    if (key === void 0) continue;
    if (validation.misspelledKeys.length === 0)
      validation.value = copyNumberSources(validation.value, structuredClone(validation.value));
    const parent = getParentPointer(violation.pointer);
    const object = asObject(getPointerValue(validation.value, parent));
    if (key in object) continue;
    const written = getLastKey(violation.pointer);
    replaceKey(object, written, key);
    validation.misspelledKeys.push({
      pointer: appendPointer(parent, key),
      written,
      required: asArray(violation.schema.required).includes(key)
    });
  }
  if (validation.misspelledKeys.length > previousCount)
    return correctKeys(validation, validateSchema(`card-${validation.version}`, validation.value));
  validation.otherVersionFields = [...schemes];
  return violations.filter((violation) => !isWithinPointers(violation.pointer, schemes));
}
function isDerivedViolation({ kind, pointer, data, schema }) {
  const object = asObject(data);
  if (kind === "choice")
    return Object.keys(object).length > 0 && Object.keys(getSchemaProperties(schema)).filter((key) => key in object).length < 2;
  return kind === "missing" && /\/(protocolBinding|transport)$/.test(pointer) && ("transport" in object || "protocolBinding" in object);
}
function validateCard(card, version = detectVersion(card)) {
  const validation = {
    version,
    value: card,
    misspelledKeys: [],
    otherVersionFields: [],
    toolContracts: [],
    unknownFields: [],
    violations: []
  };
  const initialViolations = validateSchema(`card-${version}`, card);
  if (initialViolations.length === 0) return validation;
  if (version === "0.3" && hasMisspelledInterfaces(card)) return validateCard(card, "1.0");
  const violations = correctKeys(validation, initialViolations);
  const ignoredPointers = new Set(validation.misspelledKeys.filter((key) => !key.required).map((key) => key.pointer));
  for (const violation of violations) {
    const { pointer } = violation;
    if (violation.kind !== "unknown") {
      if (!isDerivedViolation(violation) && !isWithinPointers(pointer, ignoredPointers)) validation.violations.push(violation);
    } else if (isOtherVersionField(pointer, version)) validation.otherVersionFields.push(pointer);
    else if (getPointerPattern(getParentPointer(pointer)) === "/skills/*" && findSpellingVariant(getLastKey(pointer), CONTRACT_KEYS))
      validation.toolContracts.push(pointer);
    else validation.unknownFields.push(pointer);
  }
  return validation;
}
function createSourcePointerMapper({ misspelledKeys }) {
  const written = new Map(misspelledKeys.map((key) => [key.pointer, key.written]));
  const toSourcePointer = (pointer) => pointer === "" ? "" : appendPointer(toSourcePointer(getParentPointer(pointer)), written.get(pointer) ?? getLastKey(pointer));
  return toSourcePointer;
}
var CONTRACT_KEYS, MODERN_KEY, isOtherVersionField, detectVersion;
var init_validate = __esm({
  "src/formats/a2a/validate.ts"() {
    "use strict";
    init_spelling();
    init_values();
    init_numbers();
    init_pointer();
    init_schema_violations();
    init_versions();
    CONTRACT_KEYS = ["inputSchema", "outputSchema"];
    MODERN_KEY = ["supportedInterfaces"];
    isOtherVersionField = (pointer, version) => !!findSpellingVariant(getLastKey(pointer), getOtherVersionKeys(version, getParentPointer(pointer)));
    detectVersion = (card) => "supportedInterfaces" in card ? "1.0" : "0.3";
  }
});

// src/formats/a2a/card.ts
function readSkill(value, index) {
  const skill = asObject(value);
  const tags = asArray(skill.tags).filter(isNonBlank);
  return {
    id: isNonBlank(skill.id) ? skill.id : "",
    name: asString(skill.name),
    description: asString(skill.description),
    tags: tags.length > 0 ? tags : void 0,
    examples: asArray(skill.examples).filter(isString),
    index
  };
}
function parseCard(source, deployment = {}) {
  let validation = validateCard(source);
  let hasSubstitutions = false;
  if (deployment.url !== void 0 || deployment.variables?.size) {
    const deployed = applyDeployment(validation.value, deployment);
    hasSubstitutions = !isSameJson(deployed, validation.value);
    if (hasSubstitutions) validation = { ...validateCard(deployed), misspelledKeys: validation.misspelledKeys };
  }
  const { version, value, misspelledKeys, otherVersionFields, toolContracts, unknownFields, violations } = validation;
  return {
    version,
    value,
    misspelledKeys,
    otherVersionFields,
    toolContracts,
    unknownFields,
    violations,
    declaredVersion: version === "0.3" ? normalizeA2aVersion(asString(value.protocolVersion) ?? "") : void 0,
    skills: asArray(value.skills).map(readSkill),
    interfaces: version === "1.0" ? parseModernInterfaces(value) : parseLegacyInterfaces(value),
    hasSubstitutions
  };
}
function getTagPointer(card, skill, tag) {
  const tags = asArray(asObject(asArray(card.value.skills)[skill.index ?? 0]).tags);
  const index = tags.length > MAX_LINEAR_SEARCH_LENGTH ? getOrInsertComputed(tagIndexes, tags, indexFirstUses).get(tag) : tags.indexOf(tag);
  return `/skills/${skill.index}/tags/${index}`;
}
var isMixed, getInterfacesPointer, tagIndexes, indexFirstUses;
var init_card = __esm({
  "src/formats/a2a/card.ts"() {
    "use strict";
    init_values();
    init_deployment();
    init_interfaces();
    init_validate();
    init_versions();
    isMixed = (card) => card.otherVersionFields.length > 0 || card.declaredVersion === "1.0";
    getInterfacesPointer = ({ version, value }) => version === "1.0" ? "/supportedInterfaces" : "additionalInterfaces" in value ? "/additionalInterfaces" : "/url";
    tagIndexes = /* @__PURE__ */ new WeakMap();
    indexFirstUses = (tags) => new Map(tags.map((tag, index) => [tag, index]).reverse());
  }
});

// src/formats/mcp/tool-spec.ts
function parseTool(value, pointer) {
  const tool = asObject(value);
  return {
    name: isNonBlank(tool.name) ? tool.name : "",
    description: asString(tool.description ?? ""),
    annotations: asObject(tool.annotations),
    _meta: isObject(tool._meta) ? tool._meta : void 0,
    definition: tool,
    pointer
  };
}
function unwrapTools(value) {
  if (!isObject(value)) return ["array", "", value];
  return "tools" in value ? ["tools", "/tools", value.tools] : ["json-rpc", "/result/tools", asObject(value.result).tools];
}
function parseToolSpec(value) {
  const [wrapper, pointer, list] = unwrapTools(value);
  const tools = Array.isArray(list) ? list.map((tool, index) => parseTool(tool, `${pointer}/${index}`)) : void 0;
  const violations = validateSchema("tools", list, pointer);
  return { wrapper, pointer, tools, violations, value: wrapper === "tools" ? asObject(value) : { tools: list } };
}
var init_tool_spec = __esm({
  "src/formats/mcp/tool-spec.ts"() {
    "use strict";
    init_values();
    init_schema_violations();
  }
});

// src/compare/equality.ts
function createAbsencePredicate(items, getKey2) {
  const itemSet = items.length > MAX_LINEAR_SEARCH_LENGTH ? new Set(items) : void 0;
  let keys;
  return (item) => {
    if (itemSet ? itemSet.has(item) : items.includes(item)) return false;
    keys ??= new Set(items.map(getKey2)).add("");
    return !keys.has(getKey2(item));
  };
}
function indexByText(items, getKey2) {
  const itemsByKey = /* @__PURE__ */ new Map();
  items.forEach((item) => {
    const key = normalizeText(getKey2(item));
    if (key !== "" && !itemsByKey.has(key)) itemsByKey.set(key, item);
  });
  return itemsByKey;
}
var NOT_ASCII, normalizeText, normalizeTag, getUrlKey, getIndexedBindingKey, getDeclaredBindingKey, isSameSet;
var init_equality = __esm({
  "src/compare/equality.ts"() {
    "use strict";
    init_interfaces();
    init_urls();
    init_secrets();
    init_values();
    NOT_ASCII = /[\u0080-\uffff]/;
    normalizeText = memoizeByString((text2) => redactSecrets(NOT_ASCII.test(text2) ? text2.normalize("NFC") : text2));
    normalizeTag = memoizeByString((tag) => {
      const maskedTag = redactSecrets(tag);
      if (!NOT_ASCII.test(maskedTag)) return maskedTag.trim().toLowerCase();
      return maskedTag.normalize("NFKC").trim().toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
    });
    getUrlKey = ({ url }) => parseAddress(url).key;
    getIndexedBindingKey = ({ binding }) => getCoreBinding(binding);
    getDeclaredBindingKey = ({ binding }) => getCoreBinding(binding) ?? (binding ? normalizeText(binding) : void 0);
    isSameSet = (a, b, getKey2) => !a.some(createAbsencePredicate(b, getKey2)) && !b.some(createAbsencePredicate(a, getKey2));
  }
});

// src/compare/entry.ts
function createCardEntry(card) {
  const { value, skills, interfaces } = card;
  const hasVersion = !isMixed(card) && (card.version === "1.0" || card.declaredVersion === "0.3");
  return {
    kind: "agent",
    origin: "document",
    name: asString(value.name),
    description: asString(value.description),
    agentVersion: asString(value.version),
    cardVersion: hasVersion ? card.version : void 0,
    protocolVersions: interfaces.map(getProtocolVersion).filter(isDefined),
    skills: skills.length > 0 ? skills : void 0,
    keywords: skills.length > 0 ? getKeywords(skills) : void 0,
    interfaces: interfaces.length > 0 ? interfaces : void 0,
    card
  };
}
function createCardCopyEntry(card) {
  const entry = createCardEntry(card);
  const { skills = [], keywords = [], interfaces = [] } = entry;
  return { ...entry, skills, keywords, interfaces };
}
function getAllInterfaces({ interfaces = [], card }) {
  if (!card || card.interfaces === interfaces) return interfaces;
  return [...interfaces, ...card.interfaces.filter(({ url }) => url !== "")];
}
function createExpectedEntry(spec) {
  const origin2 = "document";
  switch (spec.kind) {
    case "card":
      return createCardEntry(spec.card);
    case "tool-spec": {
      const { toolSpec, url } = spec;
      const interfaces = url === void 0 ? void 0 : [{ url, pointer: toolSpec.pointer }];
      return { kind: "mcp-server", origin: origin2, tools: toolSpec.tools, toolSpec: toolSpec.value, interfaces };
    }
    case "skill": {
      const frontMatter = asObject(spec.frontMatter);
      return { kind: "skill", origin: origin2, name: asString(frontMatter.name), frontMatter };
    }
    case "endpoint":
      return { kind: "endpoint", origin: origin2, interfaces: [{ url: spec.url, pointer: spec.root }] };
    default:
      return void 0;
  }
}
function createEmptyEntry(kind) {
  const origin2 = "document";
  if (kind === "agent") return { kind, origin: origin2, skills: [], keywords: [] };
  if (kind === "skill") return { kind, origin: origin2, frontMatter: {} };
  return kind === "mcp-server" ? { kind, origin: origin2, tools: [] } : { kind, origin: origin2 };
}
var getKeywords, getProtocolVersion, indexToolsByName, getEntryNames, getPublicInterfaces;
var init_entry = __esm({
  "src/compare/entry.ts"() {
    "use strict";
    init_card();
    init_interfaces();
    init_versions();
    init_tool_spec();
    init_values();
    init_equality();
    getKeywords = (skills) => skills.flatMap(({ tags = [] }) => tags);
    getProtocolVersion = ({ protocolVersion = "" }) => normalizeA2aVersion(protocolVersion);
    indexToolsByName = (toolSpec) => indexByText(
      asArray(toolSpec?.tools).map((tool) => parseTool(tool)),
      (tool) => tool.name
    );
    getEntryNames = ({ name, card }) => [name, asString(card?.value.name)].filter(isDefined);
    getPublicInterfaces = (entry) => getAllInterfaces(entry).filter((item) => !getUrlDefect(item));
  }
});

// src/compare/diff/interfaces.ts
function pairInterfaces(actual, expected) {
  const pairs = /* @__PURE__ */ new Map();
  const unpaired = new Set(expected);
  for (const keyOf of PAIRING_KEYS) {
    const candidates = Map.groupBy([...unpaired].reverse(), keyOf);
    for (const item of actual) {
      const counterpart = pairs.has(item) ? void 0 : candidates.get(keyOf(item))?.pop();
      if (!counterpart) continue;
      pairs.set(item, counterpart);
      unpaired.delete(counterpart);
    }
  }
  return pairs;
}
function getStaleCause(actual, replacement, bindingKey) {
  if (getUrlDefect(actual)) return "unusable";
  if (!replacement) return "url";
  if (getUrlKey(actual) === getUrlKey(replacement)) return "binding";
  const isMatched = createInterfaceMatcher([{ ...actual, url: getSlashlessKey(actual) }], bindingKey);
  return isMatched({ ...replacement, url: getSlashlessKey(replacement) }) ? "slash" : "url";
}
function createInterfaceMatcher(items, bindingKey) {
  const bindingsByUrl = /* @__PURE__ */ new Map();
  for (const item of items) getOrInsertComputed(bindingsByUrl, getUrlKey(item), () => /* @__PURE__ */ new Set()).add(bindingKey(item));
  return (item) => {
    const bindings = bindingsByUrl.get(getUrlKey(item));
    const binding = bindingKey(item);
    return !!bindings && (binding === void 0 || bindings.has(binding) || bindings.has(void 0));
  };
}
function findUnmatched(items, others, bindingKey) {
  const candidates = items.filter((item, index) => getUrlDefect(item) || !isWrittenAs(item, others[index]));
  if (candidates.length === 0) return candidates;
  const isMatched = createInterfaceMatcher(others, bindingKey);
  const unmatchedItems = candidates.filter((item) => getUrlDefect(item) || !isMatched(item));
  return dedupeByKey(unmatchedItems, (item) => `${bindingKey(item)} ${getUrlKey(item)}`);
}
function diffList(expected, actual, bindingKey, isDerived = false) {
  const unmatchedActual = findUnmatched(actual, expected, bindingKey);
  const unmatchedExpected = findUnmatched(expected, actual, bindingKey);
  if (unmatchedActual.length + unmatchedExpected.length === 0) return NO_DIFFERENCE;
  const pairs = pairInterfaces(unmatchedActual, unmatchedExpected);
  const replacements = new Set(pairs.values());
  const stale = unmatchedActual.map(
    (item) => ({
      actual: item,
      replacement: pairs.get(item),
      cause: getStaleCause(item, pairs.get(item), bindingKey)
    })
  ).filter(({ cause, replacement }) => cause === "unusable" ? !isDerived : !replacement || !getUrlDefect(replacement));
  const filledIn = new Set([...pairs].filter(([item]) => isDerived && getUrlDefect(item)).map(([, replacement]) => replacement));
  const firstByUrl = new Set(dedupeByKey(expected, getUrlKey));
  const missing = unmatchedExpected.filter(
    (item) => !getUrlDefect(item) && firstByUrl.has(item) && (!replacements.has(item) || filledIn.has(item))
  );
  return { stale, missing };
}
function diffAgent(expected, indexed, card, actual) {
  const indexDiff = diffList(expected, indexed, getIndexedBindingKey, actual.origin === "document");
  const storedInterfaces = actual.card?.interfaces.filter(({ url }) => url !== "") ?? [];
  const cardDiff = storedInterfaces.length > 0 ? diffList(card?.interfaces ?? expected, storedInterfaces, getDeclaredBindingKey, actual.origin === "document") : indexDiff;
  if (indexDiff === NO_DIFFERENCE && cardDiff === NO_DIFFERENCE) return NO_DIFFERENCE;
  const missingInCard = new Set(cardDiff.missing.map(getUrlKey));
  const isCustom = createInterfaceMatcher(actual.customInterfaces ?? [], getIndexedBindingKey);
  const isMissing = (item) => missingInCard.has(getUrlKey(item)) || indexed.length === 0 && getIndexedBindingKey(item) !== void 0;
  const mayBeAssigned = getServiceId(actual) === void 0 && !expected.some(({ url }) => isRuntimeUrl(url));
  return {
    stale: dedupeByKey([...indexDiff.stale, ...cardDiff.stale], (item) => getUrlKey(item.actual)).map(
      (item) => mayBeAssigned && isRuntimeUrl(item.actual.url) ? { ...item, cause: "assigned" } : item
    ),
    missing: indexDiff.missing.filter((item) => isMissing(item) && !isCustom(item))
  };
}
function diffInterfaces({ kind, interfaces, card }, actual) {
  if (!actual.interfaces) return NO_DIFFERENCE;
  if (kind === "agent") return interfaces ? diffAgent(interfaces, actual.interfaces, card, actual) : NO_DIFFERENCE;
  const hasNoUrl = !interfaces && actual.interfaces.length === 0 && actual.urn !== void 0 && !actual.noSpec;
  const { stale, missing } = diffList(
    interfaces ?? [],
    hasNoUrl ? [{ url: "" }] : actual.interfaces,
    getIndexedBindingKey,
    actual.origin === "document"
  );
  return {
    stale: stale.filter(({ replacement, cause }) => replacement || cause === "unusable"),
    missing: actual.origin === "document" ? [] : missing
  };
}
var NO_DIFFERENCE, getSlashlessKey, PAIRING_KEYS, isWrittenAs;
var init_interfaces2 = __esm({
  "src/compare/diff/interfaces.ts"() {
    "use strict";
    init_interfaces();
    init_urls();
    init_values();
    init_equality();
    init_names();
    NO_DIFFERENCE = { stale: [], missing: [] };
    getSlashlessKey = (item) => stripTrailingSlash(getUrlKey(item));
    PAIRING_KEYS = [
      getUrlKey,
      getSlashlessKey,
      (item) => getCoreBinding(item.binding) ?? "",
      () => ""
    ];
    isWrittenAs = (item, other) => item.url === other?.url && item.binding === other.binding;
  }
});

// src/compare/diff/skills.ts
function subtractSkills(items, other) {
  let isMissing;
  const absentSkills = items.filter(({ id }, index) => {
    if (id === other[index]?.id) return false;
    isMissing ??= createAbsencePredicate(other.map(getId), normalizeText);
    return isMissing(id);
  });
  return dedupeByKey(absentSkills, getIdKey);
}
function filterStaleKeywords(keywords, { card, skills = [] }, actual) {
  if (card && (card.violations.some(({ pointer }) => /\/tags\/\d+$/.test(pointer)) || !skills.every(hasTags))) return [];
  if (actual.some(hasTags)) return keywords;
  return keywords.filter(
    createAbsencePredicate(
      skills.flatMap(({ id, name = "" }) => [id, name]),
      normalizeTag
    )
  );
}
function pairSkillsById(expected = [], actual = []) {
  const actualSkills = indexByText(actual, getId);
  const pairs = [];
  indexByText(expected, getId).forEach((skill, id) => {
    const counterpart = actualSkills.get(id);
    if (counterpart) pairs.push({ skill, counterpart });
  });
  return pairs;
}
function addTagsBySkill(result, expected, actual, isUnindexed, isUnexpected) {
  const reportedTags = /* @__PURE__ */ new Set();
  pairSkillsById(expected, actual).forEach(({ skill, counterpart }) => {
    if (!skill.tags || counterpart.tags && isSameJson(skill.tags, counterpart.tags)) return;
    skill.tags.filter(counterpart.tags ? createAbsencePredicate(counterpart.tags, normalizeTag) : isUnindexed).forEach((tag) => {
      if (reportedTags.size < reportedTags.add(normalizeTag(tag)).size)
        result.missingTags.push({ skill, tag, isKeyword: !isUnindexed(tag) });
    });
    if (!counterpart.tags) return;
    for (const tag of filterAbsentTags(counterpart.tags, createAbsencePredicate(skill.tags, normalizeTag)))
      if (!isUnexpected(tag)) result.movedTags.push({ skill, tag });
  });
}
function diffSkills(expected, actual) {
  const { skills, keywords = [] } = expected;
  const { skills: actualSkills, keywords: actualKeywords = [] } = actual;
  if (!skills || !actualSkills) return NO_DIFFERENCE2;
  const isUnindexed = createAbsencePredicate(actualKeywords, normalizeTag);
  const isUnexpected = createAbsencePredicate(keywords, normalizeTag);
  const staleSkills = subtractSkills(actualSkills, skills);
  const staleKeywords = filterAbsentTags(actualKeywords, isUnexpected);
  const result = {
    missing: subtractSkills(skills, actualSkills),
    // A skill with an unreadable id could be the one that appears stale.
    stale: staleSkills.length === 0 || indexByText(skills, getId).size === skills.length ? staleSkills : [],
    missingTags: [],
    movedTags: [],
    missingKeywords: filterAbsentTags(keywords, isUnindexed),
    staleKeywords: staleKeywords.length === 0 ? staleKeywords : filterStaleKeywords(staleKeywords, expected, actualSkills)
  };
  if (result.missingKeywords.length > 0 || actualSkills.some(hasTags))
    addTagsBySkill(result, skills, actualSkills, isUnindexed, isUnexpected);
  return areSkillsInSync(result) ? NO_DIFFERENCE2 : result;
}
var NO_DIFFERENCE2, getId, getIdKey, hasTags, filterAbsentTags, areSkillsInSync;
var init_skills = __esm({
  "src/compare/diff/skills.ts"() {
    "use strict";
    init_values();
    init_equality();
    NO_DIFFERENCE2 = {
      missing: [],
      stale: [],
      missingTags: [],
      movedTags: [],
      missingKeywords: [],
      staleKeywords: []
    };
    getId = (skill) => skill.id;
    getIdKey = (skill) => normalizeText(skill.id);
    hasTags = (skill) => skill.tags !== void 0;
    filterAbsentTags = (items, isMissing) => dedupeByKey(items.filter(isMissing), normalizeTag);
    areSkillsInSync = ({ missing, stale, missingTags, movedTags, missingKeywords, staleKeywords }) => missing.length + stale.length + missingTags.length + movedTags.length + missingKeywords.length + staleKeywords.length === 0;
  }
});

// node_modules/jsondiffpatch/lib/clone.js
function cloneRegExp(re) {
  var _a;
  const regexMatch = /^\/(.*)\/([gimyu]*)$/.exec(re.toString());
  if (!regexMatch) {
    throw new Error("Invalid RegExp");
  }
  return new RegExp((_a = regexMatch[1]) !== null && _a !== void 0 ? _a : "", regexMatch[2]);
}
function clone(arg) {
  if (typeof arg !== "object") {
    return arg;
  }
  if (arg === null) {
    return null;
  }
  if (Array.isArray(arg)) {
    return arg.map(clone);
  }
  if (arg instanceof Date) {
    return new Date(arg.getTime());
  }
  if (arg instanceof RegExp) {
    return cloneRegExp(arg);
  }
  const cloned = {};
  for (const name in arg) {
    if (Object.prototype.hasOwnProperty.call(arg, name)) {
      const value = clone(arg[name]);
      if (name === "__proto__") {
        Object.defineProperty(cloned, name, {
          value,
          enumerable: true,
          configurable: true,
          writable: true
        });
      } else {
        cloned[name] = value;
      }
    }
  }
  return cloned;
}
var init_clone = __esm({
  "node_modules/jsondiffpatch/lib/clone.js"() {
  }
});

// node_modules/jsondiffpatch/lib/assertions/arrays.js
function assertNonEmptyArray(arr, message) {
  if (arr.length === 0) {
    throw new Error(message || "Expected a non-empty array");
  }
}
var lastNonEmpty;
var init_arrays = __esm({
  "node_modules/jsondiffpatch/lib/assertions/arrays.js"() {
    lastNonEmpty = (arr) => arr[arr.length - 1];
  }
});

// node_modules/jsondiffpatch/lib/contexts/context.js
var Context;
var init_context = __esm({
  "node_modules/jsondiffpatch/lib/contexts/context.js"() {
    init_arrays();
    Context = class {
      setResult(result) {
        this.result = result;
        this.hasResult = true;
        return this;
      }
      exit() {
        this.exiting = true;
        return this;
      }
      push(child, name) {
        child.parent = this;
        if (typeof name !== "undefined") {
          child.childName = name;
        }
        child.root = this.root || this;
        child.options = child.options || this.options;
        if (!this.children) {
          this.children = [child];
          this.nextAfterChildren = this.next || null;
          this.next = child;
        } else {
          assertNonEmptyArray(this.children);
          lastNonEmpty(this.children).next = child;
          this.children.push(child);
        }
        child.next = this;
        return this;
      }
    };
  }
});

// node_modules/jsondiffpatch/lib/contexts/diff.js
var DiffContext, diff_default;
var init_diff = __esm({
  "node_modules/jsondiffpatch/lib/contexts/diff.js"() {
    init_clone();
    init_context();
    DiffContext = class extends Context {
      constructor(left, right) {
        super();
        this.left = left;
        this.right = right;
        this.pipe = "diff";
      }
      prepareDeltaResult(result) {
        var _a, _b, _c, _d;
        if (typeof result === "object") {
          if (((_a = this.options) === null || _a === void 0 ? void 0 : _a.omitRemovedValues) && Array.isArray(result) && result.length > 1 && (result.length === 2 || // modified
          result[2] === 0 || // deleted
          result[2] === 3)) {
            result[0] = 0;
          }
          if ((_b = this.options) === null || _b === void 0 ? void 0 : _b.cloneDiffValues) {
            const clone2 = typeof ((_c = this.options) === null || _c === void 0 ? void 0 : _c.cloneDiffValues) === "function" ? (_d = this.options) === null || _d === void 0 ? void 0 : _d.cloneDiffValues : clone;
            if (typeof result[0] === "object") {
              result[0] = clone2(result[0]);
            }
            if (typeof result[1] === "object") {
              result[1] = clone2(result[1]);
            }
          }
        }
        return result;
      }
      setResult(result) {
        this.prepareDeltaResult(result);
        return super.setResult(result);
      }
    };
    diff_default = DiffContext;
  }
});

// node_modules/jsondiffpatch/lib/contexts/patch.js
var PatchContext, patch_default;
var init_patch = __esm({
  "node_modules/jsondiffpatch/lib/contexts/patch.js"() {
    init_context();
    PatchContext = class extends Context {
      constructor(left, delta) {
        super();
        this.left = left;
        this.delta = delta;
        this.pipe = "patch";
      }
    };
    patch_default = PatchContext;
  }
});

// node_modules/jsondiffpatch/lib/contexts/reverse.js
var ReverseContext, reverse_default;
var init_reverse = __esm({
  "node_modules/jsondiffpatch/lib/contexts/reverse.js"() {
    init_context();
    ReverseContext = class extends Context {
      constructor(delta) {
        super();
        this.delta = delta;
        this.pipe = "reverse";
      }
    };
    reverse_default = ReverseContext;
  }
});

// node_modules/jsondiffpatch/lib/pipe.js
var Pipe, pipe_default;
var init_pipe = __esm({
  "node_modules/jsondiffpatch/lib/pipe.js"() {
    Pipe = class {
      constructor(name) {
        this.name = name;
        this.filters = [];
      }
      process(input) {
        if (!this.processor) {
          throw new Error("add this pipe to a processor before using it");
        }
        const debug = this.debug;
        const length = this.filters.length;
        const context = input;
        for (let index = 0; index < length; index++) {
          const filter = this.filters[index];
          if (!filter)
            continue;
          if (debug) {
            this.log(`filter: ${filter.filterName}`);
          }
          filter(context);
          if (typeof context === "object" && context.exiting) {
            context.exiting = false;
            break;
          }
        }
        if (!context.next && this.resultCheck) {
          this.resultCheck(context);
        }
      }
      log(msg) {
        console.log(`[jsondiffpatch] ${this.name} pipe, ${msg}`);
      }
      append(...args) {
        this.filters.push(...args);
        return this;
      }
      prepend(...args) {
        this.filters.unshift(...args);
        return this;
      }
      indexOf(filterName) {
        if (!filterName) {
          throw new Error("a filter name is required");
        }
        for (let index = 0; index < this.filters.length; index++) {
          const filter = this.filters[index];
          if ((filter === null || filter === void 0 ? void 0 : filter.filterName) === filterName) {
            return index;
          }
        }
        throw new Error(`filter not found: ${filterName}`);
      }
      list() {
        return this.filters.map((f) => f.filterName);
      }
      after(filterName, ...params) {
        const index = this.indexOf(filterName);
        this.filters.splice(index + 1, 0, ...params);
        return this;
      }
      before(filterName, ...params) {
        const index = this.indexOf(filterName);
        this.filters.splice(index, 0, ...params);
        return this;
      }
      replace(filterName, ...params) {
        const index = this.indexOf(filterName);
        this.filters.splice(index, 1, ...params);
        return this;
      }
      remove(filterName) {
        const index = this.indexOf(filterName);
        this.filters.splice(index, 1);
        return this;
      }
      clear() {
        this.filters.length = 0;
        return this;
      }
      shouldHaveResult(should) {
        if (should === false) {
          this.resultCheck = null;
          return this;
        }
        if (this.resultCheck) {
          return this;
        }
        this.resultCheck = (context) => {
          if (!context.hasResult) {
            console.log(context);
            const error = new Error(`${this.name} failed`);
            error.noResult = true;
            throw error;
          }
        };
        return this;
      }
    };
    pipe_default = Pipe;
  }
});

// node_modules/jsondiffpatch/lib/processor.js
var Processor, processor_default;
var init_processor = __esm({
  "node_modules/jsondiffpatch/lib/processor.js"() {
    Processor = class {
      constructor(options) {
        this.selfOptions = options || {};
        this.pipes = {};
      }
      options(options) {
        if (options) {
          this.selfOptions = options;
        }
        return this.selfOptions;
      }
      pipe(name, pipeArg) {
        let pipe = pipeArg;
        if (typeof name === "string") {
          if (typeof pipe === "undefined") {
            return this.pipes[name];
          }
          this.pipes[name] = pipe;
        }
        if (name && name.name) {
          pipe = name;
          if (pipe.processor === this) {
            return pipe;
          }
          this.pipes[pipe.name] = pipe;
        }
        if (!pipe) {
          throw new Error(`pipe is not defined: ${name}`);
        }
        pipe.processor = this;
        return pipe;
      }
      // eslint-disable-next-line @typescript-eslint/no-explicit-any
      process(input, pipe) {
        let context = input;
        context.options = this.options();
        let nextPipe = pipe || input.pipe || "default";
        let lastPipe = void 0;
        while (nextPipe) {
          if (typeof context.nextAfterChildren !== "undefined") {
            context.next = context.nextAfterChildren;
            context.nextAfterChildren = null;
          }
          if (typeof nextPipe === "string") {
            nextPipe = this.pipe(nextPipe);
          }
          nextPipe.process(context);
          lastPipe = nextPipe;
          nextPipe = null;
          if (context) {
            if (context.next) {
              context = context.next;
              nextPipe = context.pipe || lastPipe;
            }
          }
        }
        return context.hasResult ? context.result : void 0;
      }
    };
    processor_default = Processor;
  }
});

// node_modules/jsondiffpatch/lib/filters/lcs.js
var defaultMatch, lengthMatrix, backtrack, get, lcs_default;
var init_lcs = __esm({
  "node_modules/jsondiffpatch/lib/filters/lcs.js"() {
    defaultMatch = (array1, array2, index1, index2) => array1[index1] === array2[index2];
    lengthMatrix = (array1, array2, match, context) => {
      var _a, _b, _c;
      const len1 = array1.length;
      const len2 = array2.length;
      let x;
      let y;
      const matrix = new Array(len1 + 1);
      for (x = 0; x < len1 + 1; x++) {
        const matrixNewRow = new Array(len2 + 1);
        for (y = 0; y < len2 + 1; y++) {
          matrixNewRow[y] = 0;
        }
        matrix[x] = matrixNewRow;
      }
      matrix.match = match;
      for (x = 1; x < len1 + 1; x++) {
        const matrixRowX = matrix[x];
        if (matrixRowX === void 0) {
          throw new Error("LCS matrix row is undefined");
        }
        const matrixRowBeforeX = matrix[x - 1];
        if (matrixRowBeforeX === void 0) {
          throw new Error("LCS matrix row is undefined");
        }
        for (y = 1; y < len2 + 1; y++) {
          if (match(array1, array2, x - 1, y - 1, context)) {
            matrixRowX[y] = ((_a = matrixRowBeforeX[y - 1]) !== null && _a !== void 0 ? _a : 0) + 1;
          } else {
            matrixRowX[y] = Math.max((_b = matrixRowBeforeX[y]) !== null && _b !== void 0 ? _b : 0, (_c = matrixRowX[y - 1]) !== null && _c !== void 0 ? _c : 0);
          }
        }
      }
      return matrix;
    };
    backtrack = (matrix, array1, array2, context) => {
      let index1 = array1.length;
      let index2 = array2.length;
      const subsequence = {
        sequence: [],
        indices1: [],
        indices2: []
      };
      while (index1 !== 0 && index2 !== 0) {
        if (matrix.match === void 0) {
          throw new Error("LCS matrix match function is undefined");
        }
        const sameLetter = matrix.match(array1, array2, index1 - 1, index2 - 1, context);
        if (sameLetter) {
          subsequence.sequence.unshift(array1[index1 - 1]);
          subsequence.indices1.unshift(index1 - 1);
          subsequence.indices2.unshift(index2 - 1);
          --index1;
          --index2;
        } else {
          const matrixRowIndex1 = matrix[index1];
          if (matrixRowIndex1 === void 0) {
            throw new Error("LCS matrix row is undefined");
          }
          const valueAtMatrixAbove = matrixRowIndex1[index2 - 1];
          if (valueAtMatrixAbove === void 0) {
            throw new Error("LCS matrix value is undefined");
          }
          const matrixRowBeforeIndex1 = matrix[index1 - 1];
          if (matrixRowBeforeIndex1 === void 0) {
            throw new Error("LCS matrix row is undefined");
          }
          const valueAtMatrixLeft = matrixRowBeforeIndex1[index2];
          if (valueAtMatrixLeft === void 0) {
            throw new Error("LCS matrix value is undefined");
          }
          if (valueAtMatrixAbove > valueAtMatrixLeft) {
            --index2;
          } else {
            --index1;
          }
        }
      }
      return subsequence;
    };
    get = (array1, array2, match, context) => {
      const innerContext = context || {};
      const matrix = lengthMatrix(array1, array2, match || defaultMatch, innerContext);
      return backtrack(matrix, array1, array2, innerContext);
    };
    lcs_default = {
      get
    };
  }
});

// node_modules/jsondiffpatch/lib/filters/arrays.js
function arraysHaveMatchByRef(array1, array2, len1, len2) {
  for (let index1 = 0; index1 < len1; index1++) {
    const val1 = array1[index1];
    for (let index2 = 0; index2 < len2; index2++) {
      const val2 = array2[index2];
      if (index1 !== index2 && val1 === val2) {
        return true;
      }
    }
  }
  return false;
}
function matchItems(array1, array2, index1, index2, context) {
  const value1 = array1[index1];
  const value2 = array2[index2];
  if (value1 === value2) {
    return true;
  }
  if (typeof value1 !== "object" || typeof value2 !== "object") {
    return false;
  }
  const objectHash = context.objectHash;
  if (!objectHash) {
    return context.matchByPosition && index1 === index2;
  }
  context.hashCache1 = context.hashCache1 || [];
  let hash1 = context.hashCache1[index1];
  if (typeof hash1 === "undefined") {
    context.hashCache1[index1] = hash1 = objectHash(value1, index1);
  }
  if (typeof hash1 === "undefined") {
    return false;
  }
  context.hashCache2 = context.hashCache2 || [];
  let hash2 = context.hashCache2[index2];
  if (typeof hash2 === "undefined") {
    context.hashCache2[index2] = hash2 = objectHash(value2, index2);
  }
  if (typeof hash2 === "undefined") {
    return false;
  }
  return hash1 === hash2;
}
var ARRAY_MOVE, diffFilter, compare, patchFilter, collectChildrenPatchFilter, reverseFilter, reverseArrayDeltaIndex, collectChildrenReverseFilter;
var init_arrays2 = __esm({
  "node_modules/jsondiffpatch/lib/filters/arrays.js"() {
    init_diff();
    init_patch();
    init_reverse();
    init_lcs();
    ARRAY_MOVE = 3;
    diffFilter = function arraysDiffFilter(context) {
      var _a, _b, _c, _d, _e;
      if (!context.leftIsArray) {
        return;
      }
      const matchContext = {
        objectHash: (_a = context.options) === null || _a === void 0 ? void 0 : _a.objectHash,
        matchByPosition: (_b = context.options) === null || _b === void 0 ? void 0 : _b.matchByPosition
      };
      let commonHead = 0;
      let commonTail = 0;
      let index;
      let index1;
      let index2;
      const array1 = context.left;
      const array2 = context.right;
      const len1 = array1.length;
      const len2 = array2.length;
      let child;
      if (len1 > 0 && len2 > 0 && !matchContext.objectHash && typeof matchContext.matchByPosition !== "boolean") {
        matchContext.matchByPosition = !arraysHaveMatchByRef(array1, array2, len1, len2);
      }
      while (commonHead < len1 && commonHead < len2 && matchItems(array1, array2, commonHead, commonHead, matchContext)) {
        index = commonHead;
        child = new diff_default(array1[index], array2[index]);
        context.push(child, index);
        commonHead++;
      }
      while (commonTail + commonHead < len1 && commonTail + commonHead < len2 && matchItems(array1, array2, len1 - 1 - commonTail, len2 - 1 - commonTail, matchContext)) {
        index1 = len1 - 1 - commonTail;
        index2 = len2 - 1 - commonTail;
        child = new diff_default(array1[index1], array2[index2]);
        context.push(child, index2);
        commonTail++;
      }
      let result;
      if (commonHead + commonTail === len1) {
        if (len1 === len2) {
          context.setResult(void 0).exit();
          return;
        }
        result = result || {
          _t: "a"
        };
        for (index = commonHead; index < len2 - commonTail; index++) {
          result[index] = [array2[index]];
          context.prepareDeltaResult(result[index]);
        }
        context.setResult(result).exit();
        return;
      }
      if (commonHead + commonTail === len2) {
        result = result || {
          _t: "a"
        };
        for (index = commonHead; index < len1 - commonTail; index++) {
          const key = `_${index}`;
          result[key] = [array1[index], 0, 0];
          context.prepareDeltaResult(result[key]);
        }
        context.setResult(result).exit();
        return;
      }
      matchContext.hashCache1 = void 0;
      matchContext.hashCache2 = void 0;
      const trimmed1 = array1.slice(commonHead, len1 - commonTail);
      const trimmed2 = array2.slice(commonHead, len2 - commonTail);
      const seq = lcs_default.get(trimmed1, trimmed2, matchItems, matchContext);
      const removedItems = [];
      result = result || {
        _t: "a"
      };
      for (index = commonHead; index < len1 - commonTail; index++) {
        if (seq.indices1.indexOf(index - commonHead) < 0) {
          const key = `_${index}`;
          result[key] = [array1[index], 0, 0];
          context.prepareDeltaResult(result[key]);
          removedItems.push(index);
        }
      }
      let detectMove = true;
      if (((_c = context.options) === null || _c === void 0 ? void 0 : _c.arrays) && context.options.arrays.detectMove === false) {
        detectMove = false;
      }
      let includeValueOnMove = false;
      if ((_e = (_d = context.options) === null || _d === void 0 ? void 0 : _d.arrays) === null || _e === void 0 ? void 0 : _e.includeValueOnMove) {
        includeValueOnMove = true;
      }
      const removedItemsLength = removedItems.length;
      for (index = commonHead; index < len2 - commonTail; index++) {
        const indexOnArray2 = seq.indices2.indexOf(index - commonHead);
        if (indexOnArray2 < 0) {
          let isMove = false;
          if (detectMove && removedItemsLength > 0) {
            for (let removeItemIndex1 = 0; removeItemIndex1 < removedItemsLength; removeItemIndex1++) {
              index1 = removedItems[removeItemIndex1];
              const resultItem = index1 === void 0 ? void 0 : result[`_${index1}`];
              if (index1 !== void 0 && resultItem && matchItems(trimmed1, trimmed2, index1 - commonHead, index - commonHead, matchContext)) {
                resultItem.splice(1, 2, index, ARRAY_MOVE);
                resultItem.splice(1, 2, index, ARRAY_MOVE);
                if (!includeValueOnMove) {
                  resultItem[0] = "";
                }
                index2 = index;
                child = new diff_default(array1[index1], array2[index2]);
                context.push(child, index2);
                removedItems.splice(removeItemIndex1, 1);
                isMove = true;
                break;
              }
            }
          }
          if (!isMove) {
            result[index] = [array2[index]];
            context.prepareDeltaResult(result[index]);
          }
        } else {
          if (seq.indices1[indexOnArray2] === void 0) {
            throw new Error(`Invalid indexOnArray2: ${indexOnArray2}, seq.indices1: ${seq.indices1}`);
          }
          index1 = seq.indices1[indexOnArray2] + commonHead;
          if (seq.indices2[indexOnArray2] === void 0) {
            throw new Error(`Invalid indexOnArray2: ${indexOnArray2}, seq.indices2: ${seq.indices2}`);
          }
          index2 = seq.indices2[indexOnArray2] + commonHead;
          child = new diff_default(array1[index1], array2[index2]);
          context.push(child, index2);
        }
      }
      context.setResult(result).exit();
    };
    diffFilter.filterName = "arrays";
    compare = {
      numerically(a, b) {
        return a - b;
      },
      numericallyBy(name) {
        return (a, b) => a[name] - b[name];
      }
    };
    patchFilter = function nestedPatchFilter(context) {
      var _a;
      if (!context.nested) {
        return;
      }
      const nestedDelta = context.delta;
      if (nestedDelta._t !== "a") {
        return;
      }
      let index;
      let index1;
      const delta = nestedDelta;
      const array = context.left;
      let toRemove = [];
      let toInsert = [];
      const toModify = [];
      for (index in delta) {
        if (index !== "_t") {
          if (index[0] === "_") {
            const removedOrMovedIndex = index;
            if (delta[removedOrMovedIndex] !== void 0 && (delta[removedOrMovedIndex][2] === 0 || delta[removedOrMovedIndex][2] === ARRAY_MOVE)) {
              toRemove.push(Number.parseInt(index.slice(1), 10));
            } else {
              throw new Error(`only removal or move can be applied at original array indices, invalid diff type: ${(_a = delta[removedOrMovedIndex]) === null || _a === void 0 ? void 0 : _a[2]}`);
            }
          } else {
            const numberIndex = index;
            if (delta[numberIndex].length === 1) {
              toInsert.push({
                index: Number.parseInt(numberIndex, 10),
                value: delta[numberIndex][0]
              });
            } else {
              toModify.push({
                index: Number.parseInt(numberIndex, 10),
                delta: delta[numberIndex]
              });
            }
          }
        }
      }
      toRemove = toRemove.sort(compare.numerically);
      for (index = toRemove.length - 1; index >= 0; index--) {
        index1 = toRemove[index];
        if (index1 === void 0)
          continue;
        const indexDiff = delta[`_${index1}`];
        const removedValue = array.splice(index1, 1)[0];
        if ((indexDiff === null || indexDiff === void 0 ? void 0 : indexDiff[2]) === ARRAY_MOVE) {
          toInsert.push({
            index: indexDiff[1],
            value: removedValue
          });
        }
      }
      toInsert = toInsert.sort(compare.numericallyBy("index"));
      const toInsertLength = toInsert.length;
      for (index = 0; index < toInsertLength; index++) {
        const insertion = toInsert[index];
        if (insertion === void 0)
          continue;
        array.splice(insertion.index, 0, insertion.value);
      }
      const toModifyLength = toModify.length;
      if (toModifyLength > 0) {
        for (index = 0; index < toModifyLength; index++) {
          const modification = toModify[index];
          if (modification === void 0)
            continue;
          const child = new patch_default(array[modification.index], modification.delta);
          context.push(child, modification.index);
        }
      }
      if (!context.children) {
        context.setResult(array).exit();
        return;
      }
      context.exit();
    };
    patchFilter.filterName = "arrays";
    collectChildrenPatchFilter = function collectChildrenPatchFilter2(context) {
      if (!context || !context.children) {
        return;
      }
      const deltaWithChildren = context.delta;
      if (deltaWithChildren._t !== "a") {
        return;
      }
      const array = context.left;
      const length = context.children.length;
      for (let index = 0; index < length; index++) {
        const child = context.children[index];
        if (child === void 0)
          continue;
        const arrayIndex = child.childName;
        array[arrayIndex] = child.result;
      }
      context.setResult(array).exit();
    };
    collectChildrenPatchFilter.filterName = "arraysCollectChildren";
    reverseFilter = function arraysReverseFilter(context) {
      if (!context.nested) {
        const nonNestedDelta = context.delta;
        if (nonNestedDelta[2] === ARRAY_MOVE) {
          const arrayMoveDelta = nonNestedDelta;
          context.newName = `_${arrayMoveDelta[1]}`;
          context.setResult([
            arrayMoveDelta[0],
            Number.parseInt(context.childName.substring(1), 10),
            ARRAY_MOVE
          ]).exit();
        }
        return;
      }
      const nestedDelta = context.delta;
      if (nestedDelta._t !== "a") {
        return;
      }
      const arrayDelta = nestedDelta;
      for (const name in arrayDelta) {
        if (name === "_t") {
          continue;
        }
        const child = new reverse_default(arrayDelta[name]);
        context.push(child, name);
      }
      context.exit();
    };
    reverseFilter.filterName = "arrays";
    reverseArrayDeltaIndex = (delta, index, itemDelta) => {
      if (typeof index === "string" && index[0] === "_") {
        return Number.parseInt(index.substring(1), 10);
      }
      if (Array.isArray(itemDelta) && itemDelta[2] === 0) {
        return `_${index}`;
      }
      let reverseIndex = +index;
      for (const deltaIndex in delta) {
        const deltaItem = delta[deltaIndex];
        if (Array.isArray(deltaItem)) {
          if (deltaItem[2] === ARRAY_MOVE) {
            const moveFromIndex = Number.parseInt(deltaIndex.substring(1), 10);
            const moveToIndex = deltaItem[1];
            if (moveToIndex === +index) {
              return moveFromIndex;
            }
            if (moveFromIndex <= reverseIndex && moveToIndex > reverseIndex) {
              reverseIndex++;
            } else if (moveFromIndex >= reverseIndex && moveToIndex < reverseIndex) {
              reverseIndex--;
            }
          } else if (deltaItem[2] === 0) {
            const deleteIndex = Number.parseInt(deltaIndex.substring(1), 10);
            if (deleteIndex <= reverseIndex) {
              reverseIndex++;
            }
          } else if (deltaItem.length === 1 && Number.parseInt(deltaIndex, 10) <= reverseIndex) {
            reverseIndex--;
          }
        }
      }
      return reverseIndex;
    };
    collectChildrenReverseFilter = (context) => {
      if (!context || !context.children) {
        return;
      }
      const deltaWithChildren = context.delta;
      if (deltaWithChildren._t !== "a") {
        return;
      }
      const arrayDelta = deltaWithChildren;
      const length = context.children.length;
      const delta = {
        _t: "a"
      };
      for (let index = 0; index < length; index++) {
        const child = context.children[index];
        if (child === void 0)
          continue;
        let name = child.newName;
        if (typeof name === "undefined") {
          if (child.childName === void 0) {
            throw new Error("child.childName is undefined");
          }
          name = reverseArrayDeltaIndex(arrayDelta, child.childName, child.result);
        }
        if (delta[name] !== child.result) {
          delta[name] = child.result;
        }
      }
      context.setResult(delta).exit();
    };
    collectChildrenReverseFilter.filterName = "arraysCollectChildren";
  }
});

// node_modules/jsondiffpatch/lib/filters/dates.js
var diffFilter2;
var init_dates = __esm({
  "node_modules/jsondiffpatch/lib/filters/dates.js"() {
    diffFilter2 = function datesDiffFilter(context) {
      if (context.left instanceof Date) {
        if (context.right instanceof Date) {
          if (context.left.getTime() !== context.right.getTime()) {
            context.setResult([context.left, context.right]);
          } else {
            context.setResult(void 0);
          }
        } else {
          context.setResult([context.left, context.right]);
        }
        context.exit();
      } else if (context.right instanceof Date) {
        context.setResult([context.left, context.right]).exit();
      }
    };
    diffFilter2.filterName = "dates";
  }
});

// node_modules/jsondiffpatch/lib/filters/nested.js
var UNSAFE_KEYS, collectChildrenDiffFilter, objectsDiffFilter, patchFilter2, collectChildrenPatchFilter3, reverseFilter2, collectChildrenReverseFilter2;
var init_nested = __esm({
  "node_modules/jsondiffpatch/lib/filters/nested.js"() {
    init_diff();
    init_patch();
    init_reverse();
    UNSAFE_KEYS = /* @__PURE__ */ new Set(["__proto__"]);
    collectChildrenDiffFilter = (context) => {
      if (!context || !context.children) {
        return;
      }
      const length = context.children.length;
      let result = context.result;
      for (let index = 0; index < length; index++) {
        const child = context.children[index];
        if (child === void 0)
          continue;
        if (typeof child.result === "undefined") {
          continue;
        }
        result = result || {};
        if (child.childName === void 0) {
          throw new Error("diff child.childName is undefined");
        }
        result[child.childName] = child.result;
      }
      if (result && context.leftIsArray) {
        result._t = "a";
      }
      context.setResult(result).exit();
    };
    collectChildrenDiffFilter.filterName = "collectChildren";
    objectsDiffFilter = (context) => {
      var _a;
      if (context.leftIsArray || context.leftType !== "object") {
        return;
      }
      const left = context.left;
      const right = context.right;
      const propertyFilter = (_a = context.options) === null || _a === void 0 ? void 0 : _a.propertyFilter;
      for (const name in left) {
        if (!Object.prototype.hasOwnProperty.call(left, name)) {
          continue;
        }
        if (propertyFilter && !propertyFilter(name, context)) {
          continue;
        }
        const child = new diff_default(left[name], right[name]);
        context.push(child, name);
      }
      for (const name in right) {
        if (!Object.prototype.hasOwnProperty.call(right, name)) {
          continue;
        }
        if (propertyFilter && !propertyFilter(name, context)) {
          continue;
        }
        if (typeof left[name] === "undefined") {
          const child = new diff_default(void 0, right[name]);
          context.push(child, name);
        }
      }
      if (!context.children || context.children.length === 0) {
        context.setResult(void 0).exit();
        return;
      }
      context.exit();
    };
    objectsDiffFilter.filterName = "objects";
    patchFilter2 = function nestedPatchFilter2(context) {
      if (!context.nested) {
        return;
      }
      const nestedDelta = context.delta;
      if (nestedDelta._t) {
        return;
      }
      const objectDelta = nestedDelta;
      let childrenPushed = false;
      for (const name in objectDelta) {
        if (UNSAFE_KEYS.has(name))
          continue;
        if (!Object.prototype.hasOwnProperty.call(objectDelta, name))
          continue;
        const left = context.left;
        const leftValue = left !== null && typeof left === "object" && Object.prototype.hasOwnProperty.call(left, name) ? left[name] : void 0;
        const child = new patch_default(leftValue, objectDelta[name]);
        context.push(child, name);
        childrenPushed = true;
      }
      if (!childrenPushed) {
        context.setResult(context.left).exit();
        return;
      }
      context.exit();
    };
    patchFilter2.filterName = "objects";
    collectChildrenPatchFilter3 = function collectChildrenPatchFilter4(context) {
      if (!context || !context.children) {
        return;
      }
      const deltaWithChildren = context.delta;
      if (deltaWithChildren._t) {
        return;
      }
      if (context.left === null || typeof context.left !== "object") {
        context.setResult(context.left).exit();
        return;
      }
      const object = context.left;
      const length = context.children.length;
      for (let index = 0; index < length; index++) {
        const child = context.children[index];
        if (child === void 0)
          continue;
        const property = child.childName;
        if (UNSAFE_KEYS.has(property))
          continue;
        if (Object.prototype.hasOwnProperty.call(context.left, property) && child.result === void 0) {
          delete object[property];
        } else if (object[property] !== child.result) {
          object[property] = child.result;
        }
      }
      context.setResult(object).exit();
    };
    collectChildrenPatchFilter3.filterName = "collectChildren";
    reverseFilter2 = function nestedReverseFilter(context) {
      if (!context.nested) {
        return;
      }
      const nestedDelta = context.delta;
      if (nestedDelta._t) {
        return;
      }
      const objectDelta = context.delta;
      let childrenPushed = false;
      for (const name in objectDelta) {
        if (UNSAFE_KEYS.has(name))
          continue;
        if (!Object.prototype.hasOwnProperty.call(objectDelta, name))
          continue;
        const child = new reverse_default(objectDelta[name]);
        context.push(child, name);
        childrenPushed = true;
      }
      if (!childrenPushed) {
        context.setResult({}).exit();
        return;
      }
      context.exit();
    };
    reverseFilter2.filterName = "objects";
    collectChildrenReverseFilter2 = (context) => {
      if (!context || !context.children) {
        return;
      }
      const deltaWithChildren = context.delta;
      if (deltaWithChildren._t) {
        return;
      }
      const length = context.children.length;
      const delta = {};
      for (let index = 0; index < length; index++) {
        const child = context.children[index];
        if (child === void 0)
          continue;
        const property = child.childName;
        if (UNSAFE_KEYS.has(property))
          continue;
        if (delta[property] !== child.result) {
          delta[property] = child.result;
        }
      }
      context.setResult(delta).exit();
    };
    collectChildrenReverseFilter2.filterName = "collectChildren";
  }
});

// node_modules/jsondiffpatch/lib/filters/texts.js
function getDiffMatchPatch(options, required) {
  var _a;
  if (!cachedDiffPatch) {
    let instance;
    if ((_a = options === null || options === void 0 ? void 0 : options.textDiff) === null || _a === void 0 ? void 0 : _a.diffMatchPatch) {
      instance = new options.textDiff.diffMatchPatch();
    } else {
      if (!required) {
        return null;
      }
      const error = new Error("The diff-match-patch library was not provided. Pass the library in through the options or use the `jsondiffpatch/with-text-diffs` entry-point.");
      error.diff_match_patch_not_found = true;
      throw error;
    }
    cachedDiffPatch = {
      diff: (txt1, txt2) => instance.patch_toText(instance.patch_make(txt1, txt2)),
      patch: (txt1, patch) => {
        const results2 = instance.patch_apply(instance.patch_fromText(patch), txt1);
        for (const resultOk of results2[1]) {
          if (!resultOk) {
            const error = new Error("text patch failed");
            error.textPatchFailed = true;
            throw error;
          }
        }
        return results2[0];
      }
    };
  }
  return cachedDiffPatch;
}
var TEXT_DIFF, DEFAULT_MIN_LENGTH, cachedDiffPatch, diffFilter3, patchFilter3, textDeltaReverse, reverseFilter3;
var init_texts = __esm({
  "node_modules/jsondiffpatch/lib/filters/texts.js"() {
    TEXT_DIFF = 2;
    DEFAULT_MIN_LENGTH = 60;
    cachedDiffPatch = null;
    diffFilter3 = function textsDiffFilter(context) {
      var _a, _b;
      if (context.leftType !== "string") {
        return;
      }
      const left = context.left;
      const right = context.right;
      const minLength = ((_b = (_a = context.options) === null || _a === void 0 ? void 0 : _a.textDiff) === null || _b === void 0 ? void 0 : _b.minLength) || DEFAULT_MIN_LENGTH;
      if (left.length < minLength || right.length < minLength) {
        context.setResult([left, right]).exit();
        return;
      }
      const diffMatchPatch = getDiffMatchPatch(context.options);
      if (!diffMatchPatch) {
        context.setResult([left, right]).exit();
        return;
      }
      const diff2 = diffMatchPatch.diff;
      context.setResult([diff2(left, right), 0, TEXT_DIFF]).exit();
    };
    diffFilter3.filterName = "texts";
    patchFilter3 = function textsPatchFilter(context) {
      if (context.nested) {
        return;
      }
      const nonNestedDelta = context.delta;
      if (nonNestedDelta[2] !== TEXT_DIFF) {
        return;
      }
      const textDiffDelta = nonNestedDelta;
      const patch = getDiffMatchPatch(context.options, true).patch;
      context.setResult(patch(context.left, textDiffDelta[0])).exit();
    };
    patchFilter3.filterName = "texts";
    textDeltaReverse = (delta) => {
      var _a, _b, _c;
      const headerRegex = /^@@ +-(\d+),(\d+) +\+(\d+),(\d+) +@@$/;
      const lines = delta.split("\n");
      for (let i = 0; i < lines.length; i++) {
        const line = lines[i];
        if (line === void 0)
          continue;
        const lineStart = line.slice(0, 1);
        if (lineStart === "@") {
          const header = headerRegex.exec(line);
          if (header !== null) {
            const lineHeader = i;
            lines[lineHeader] = `@@ -${header[3]},${header[4]} +${header[1]},${header[2]} @@`;
          }
        } else if (lineStart === "+") {
          lines[i] = `-${(_a = lines[i]) === null || _a === void 0 ? void 0 : _a.slice(1)}`;
          if (((_b = lines[i - 1]) === null || _b === void 0 ? void 0 : _b.slice(0, 1)) === "+") {
            const lineTmp = lines[i];
            lines[i] = lines[i - 1];
            lines[i - 1] = lineTmp;
          }
        } else if (lineStart === "-") {
          lines[i] = `+${(_c = lines[i]) === null || _c === void 0 ? void 0 : _c.slice(1)}`;
        }
      }
      return lines.join("\n");
    };
    reverseFilter3 = function textsReverseFilter(context) {
      if (context.nested) {
        return;
      }
      const nonNestedDelta = context.delta;
      if (nonNestedDelta[2] !== TEXT_DIFF) {
        return;
      }
      const textDiffDelta = nonNestedDelta;
      context.setResult([textDeltaReverse(textDiffDelta[0]), 0, TEXT_DIFF]).exit();
    };
    reverseFilter3.filterName = "texts";
  }
});

// node_modules/jsondiffpatch/lib/filters/trivial.js
var diffFilter4, patchFilter4, reverseFilter4;
var init_trivial = __esm({
  "node_modules/jsondiffpatch/lib/filters/trivial.js"() {
    diffFilter4 = function trivialMatchesDiffFilter(context) {
      if (context.left === context.right) {
        context.setResult(void 0).exit();
        return;
      }
      if (typeof context.left === "undefined") {
        if (typeof context.right === "function") {
          throw new Error("functions are not supported");
        }
        context.setResult([context.right]).exit();
        return;
      }
      if (typeof context.right === "undefined") {
        context.setResult([context.left, 0, 0]).exit();
        return;
      }
      if (typeof context.left === "function" || typeof context.right === "function") {
        throw new Error("functions are not supported");
      }
      context.leftType = context.left === null ? "null" : typeof context.left;
      context.rightType = context.right === null ? "null" : typeof context.right;
      if (context.leftType !== context.rightType) {
        context.setResult([context.left, context.right]).exit();
        return;
      }
      if (context.leftType === "boolean" || context.leftType === "number") {
        context.setResult([context.left, context.right]).exit();
        return;
      }
      if (context.leftType === "object") {
        context.leftIsArray = Array.isArray(context.left);
      }
      if (context.rightType === "object") {
        context.rightIsArray = Array.isArray(context.right);
      }
      if (context.leftIsArray !== context.rightIsArray) {
        context.setResult([context.left, context.right]).exit();
        return;
      }
      if (context.left instanceof RegExp) {
        if (context.right instanceof RegExp) {
          context.setResult([context.left.toString(), context.right.toString()]).exit();
        } else {
          context.setResult([context.left, context.right]).exit();
        }
      }
    };
    diffFilter4.filterName = "trivial";
    patchFilter4 = function trivialMatchesPatchFilter(context) {
      if (typeof context.delta === "undefined") {
        context.setResult(context.left).exit();
        return;
      }
      context.nested = !Array.isArray(context.delta);
      if (context.nested) {
        return;
      }
      const nonNestedDelta = context.delta;
      if (nonNestedDelta.length === 1) {
        context.setResult(nonNestedDelta[0]).exit();
        return;
      }
      if (nonNestedDelta.length === 2) {
        if (context.left instanceof RegExp) {
          const regexArgs = /^\/(.*)\/([gimyu]+)$/.exec(nonNestedDelta[1]);
          if (regexArgs === null || regexArgs === void 0 ? void 0 : regexArgs[1]) {
            context.setResult(new RegExp(regexArgs[1], regexArgs[2])).exit();
            return;
          }
        }
        context.setResult(nonNestedDelta[1]).exit();
        return;
      }
      if (nonNestedDelta.length === 3 && nonNestedDelta[2] === 0) {
        context.setResult(void 0).exit();
      }
    };
    patchFilter4.filterName = "trivial";
    reverseFilter4 = function trivialReferseFilter(context) {
      if (typeof context.delta === "undefined") {
        context.setResult(context.delta).exit();
        return;
      }
      context.nested = !Array.isArray(context.delta);
      if (context.nested) {
        return;
      }
      const nonNestedDelta = context.delta;
      if (nonNestedDelta.length === 1) {
        context.setResult([nonNestedDelta[0], 0, 0]).exit();
        return;
      }
      if (nonNestedDelta.length === 2) {
        context.setResult([nonNestedDelta[1], nonNestedDelta[0]]).exit();
        return;
      }
      if (nonNestedDelta.length === 3 && nonNestedDelta[2] === 0) {
        context.setResult([nonNestedDelta[0]]).exit();
      }
    };
    reverseFilter4.filterName = "trivial";
  }
});

// node_modules/jsondiffpatch/lib/diffpatcher.js
var DiffPatcher, diffpatcher_default;
var init_diffpatcher = __esm({
  "node_modules/jsondiffpatch/lib/diffpatcher.js"() {
    init_clone();
    init_diff();
    init_patch();
    init_reverse();
    init_pipe();
    init_processor();
    init_arrays2();
    init_dates();
    init_nested();
    init_texts();
    init_trivial();
    DiffPatcher = class {
      constructor(options) {
        this.processor = new processor_default(options);
        this.processor.pipe(new pipe_default("diff").append(collectChildrenDiffFilter, diffFilter4, diffFilter2, diffFilter3, objectsDiffFilter, diffFilter).shouldHaveResult());
        this.processor.pipe(new pipe_default("patch").append(collectChildrenPatchFilter3, collectChildrenPatchFilter, patchFilter4, patchFilter3, patchFilter2, patchFilter).shouldHaveResult());
        this.processor.pipe(new pipe_default("reverse").append(collectChildrenReverseFilter2, collectChildrenReverseFilter, reverseFilter4, reverseFilter3, reverseFilter2, reverseFilter).shouldHaveResult());
      }
      options(options) {
        return this.processor.options(options);
      }
      diff(left, right) {
        return this.processor.process(new diff_default(left, right));
      }
      patch(left, delta) {
        return this.processor.process(new patch_default(left, delta));
      }
      reverse(delta) {
        return this.processor.process(new reverse_default(delta));
      }
      unpatch(right, delta) {
        return this.patch(right, this.reverse(delta));
      }
      clone(value) {
        return clone(value);
      }
    };
    diffpatcher_default = DiffPatcher;
  }
});

// node_modules/jsondiffpatch/lib/index.js
function diff(left, right) {
  if (!defaultInstance) {
    defaultInstance = new diffpatcher_default();
  }
  return defaultInstance.diff(left, right);
}
var defaultInstance;
var init_lib = __esm({
  "node_modules/jsondiffpatch/lib/index.js"() {
    init_diffpatcher();
  }
});

// src/compare/diff/values.ts
function toCanonicalForm(value, isDroppable3, key = "", parentKey = "", isInList = false) {
  if (isString(value)) return normalizeText(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => toCanonicalForm(item, isDroppable3, key, "", true));
    if ((UNORDERED.has(key) || parentKey === "security") && items.every(isString)) items.sort(compareCodeUnits);
    return isInList || items.length === 0 ? items : `\0${JSON.stringify(items)}`;
  }
  if (!isObject(value)) return value;
  const result = /* @__PURE__ */ Object.create(null);
  for (const name of Object.keys(value).sort()) {
    const member = toCanonicalForm(value[name], isDroppable3, name, key, isInList);
    if (member === void 0 || isEmpty(member) && isDroppable3(name, key)) continue;
    result[name === "__proto__" ? PROTO_SUBSTITUTE : redactSecrets(name)] = member;
  }
  return result;
}
function listChangedPointers(delta, pointer) {
  if (!isObject(delta)) return delta ? [pointer] : [];
  return Object.entries(delta).flatMap(
    ([key, inner]) => listChangedPointers(inner, appendPointer(pointer, key === PROTO_SUBSTITUTE ? "__proto__" : key))
  );
}
function diffValues(expected, actual, root, isDroppable3) {
  if (isSameJson(expected, actual)) return [];
  return listChangedPointers(diff(toCanonicalForm(actual, isDroppable3), toCanonicalForm(expected, isDroppable3)), "").map(
    (pointer) => ({
      pointer: root + pointer,
      expected: getPointerValue(expected, pointer),
      actual: getPointerValue(actual, pointer)
    })
  );
}
function omitKeys(value, keys) {
  const object = asObject(value);
  const remainingFields = /* @__PURE__ */ Object.create(null);
  for (const key of Object.keys(object)) if (!keys.includes(key)) remainingFields[key] = object[key];
  return remainingFields;
}
var UNORDERED, isEmpty, PROTO_SUBSTITUTE;
var init_values2 = __esm({
  "src/compare/diff/values.ts"() {
    "use strict";
    init_lib();
    init_pointer();
    init_secrets();
    init_values();
    init_equality();
    UNORDERED = /* @__PURE__ */ new Set([
      "defaultInputModes",
      "defaultOutputModes",
      "inputModes",
      "outputModes",
      "examples",
      "required",
      "enum",
      "list"
    ]);
    isEmpty = (value) => value === void 0 || value === null || value === "" || value === false || typeof value === "object" && Object.keys(value).length === 0;
    PROTO_SUBSTITUTE = "\0__proto__";
  }
});

// src/compare/diff/metadata.ts
function diffIndexedFields(expected, actual) {
  const differences = [];
  const compareText = (pointer, a, b) => {
    if (a !== void 0 && b !== void 0 && a !== b && normalizeText(a) !== normalizeText(b))
      differences.push({ pointer, expected: a, actual: b });
  };
  if (!isString(actual.card?.value.name)) compareText("/name", expected.name, actual.name);
  compareText("/description", expected.description, actual.description);
  compareText("/version", expected.agentVersion, actual.agentVersion);
  if (!actual.skills?.some((skill) => skill.name !== void 0)) return differences;
  for (const { skill, counterpart } of pairSkillsById(expected.skills, actual.skills)) {
    const skillPointer = `/skills/${skill.index ?? skill.id}`;
    compareText(`${skillPointer}/name`, skill.name, counterpart.name);
    compareText(`${skillPointer}/description`, skill.description, counterpart.description);
    if (skill.examples && counterpart.examples)
      differences.push(
        ...diffValues({ examples: skill.examples }, { examples: counterpart.examples }, skillPointer, isDroppable)
      );
  }
  return differences;
}
function diffInterfaceFields(expected, actual) {
  const getInterfaceFields = (card, pointer = "") => {
    const item = omitKeys(getPointerValue(card.value, getParentPointer(pointer)), ["url", "protocolBinding", "transport"]);
    return isString(item.protocolVersion) ? { ...item, protocolVersion: normalizeA2aVersion(item.protocolVersion) ?? item.protocolVersion } : item;
  };
  const actualInterfaces = indexByText(actual.interfaces, getUrlKey);
  return [...indexByText(expected.interfaces, getUrlKey)].flatMap(([key, { pointer = "" }]) => {
    const counterpart = actualInterfaces.get(key);
    if (!counterpart?.pointer || pointer === "/url" || counterpart.pointer === "/url") return [];
    return diffValues(
      getInterfaceFields(expected, pointer),
      getInterfaceFields(actual, counterpart.pointer),
      getParentPointer(pointer),
      isDroppable
    );
  });
}
function diffPreferredInterface({ interfaces: expected }, { interfaces: actual }) {
  const [expectedValue, actualValue] = [expected[0], actual[0]];
  if (expected.length < 2 || !expectedValue?.pointer || !actualValue?.pointer || getUrlDefect(expectedValue) || createInterfaceMatcher([expectedValue], getDeclaredBindingKey)(actualValue))
    return [];
  if (!createInterfaceMatcher(actual, getDeclaredBindingKey)(expectedValue) || !createInterfaceMatcher(expected, getDeclaredBindingKey)(actualValue))
    return [];
  return getUrlKey(expectedValue) === getUrlKey(actualValue) ? [{ pointer: expectedValue.bindingPointer ?? "", expected: expectedValue.binding, actual: actualValue.binding }] : [{ pointer: expectedValue.pointer, expected: expectedValue.url, actual: actualValue.url }];
}
function diffStoredSkills(expected, actual, pairs) {
  const [expectedValue, actualValue] = [expected.skills.map(({ id }) => id), actual.skills.map(({ id }) => id)];
  const differences = [];
  if (expectedValue.length > 0 && !expectedValue.includes("") && !isSameSet(expectedValue, actualValue, normalizeText))
    differences.push({ pointer: "/skills", expected: expectedValue, actual: actualValue });
  for (const { skill, counterpart } of pairs) {
    const { tags, index } = skill;
    if (tags && !isSameSet(tags, counterpart.tags ?? [], normalizeTag))
      differences.push({ pointer: `/skills/${index}/tags`, expected: tags, actual: counterpart.tags });
  }
  return differences;
}
function diffCardFields(expected, actual, pairs) {
  const getSkillFields = (card, skill) => omitKeys(asArray(card.value.skills)[skill.index ?? 0], ["id", "tags"]);
  return [
    ...diffValues(omitKeys(expected.value, COMPARED_ELSEWHERE), omitKeys(actual.value, COMPARED_ELSEWHERE), "", isDroppable),
    ...pairs.flatMap(
      ({ skill, counterpart }) => diffValues(getSkillFields(expected, skill), getSkillFields(actual, counterpart), `/skills/${skill.index}`, isDroppable)
    )
  ];
}
function diffStoredCard(expected, actual, comparesSkills) {
  const pairs = pairSkillsById(expected.skills, actual.skills).filter(({ counterpart }) => counterpart.index !== void 0);
  const isCopy = isSameJson(expected.value, actual.value);
  const differences = [
    ...isCopy ? [] : diffCardFields(expected, actual, pairs),
    ...comparesSkills ? diffStoredSkills(expected, actual, pairs) : [],
    ...diffPreferredInterface(expected, actual)
  ];
  if (expected.version !== actual.version || isMixed(expected))
    return differences.filter(({ pointer }) => !VERSION_BOUND.test(pointer));
  if (expected.declaredVersion === "0.3" && (actual.declaredVersion ?? "0.3") !== "0.3") {
    differences.push({
      pointer: "/protocolVersion",
      expected: expected.value.protocolVersion,
      actual: actual.value.protocolVersion
    });
  }
  return isCopy ? differences : [...differences, ...diffInterfaceFields(expected, actual)];
}
function isUnfilledLink(differences, { interfaces = [] }) {
  if (!isLink(differences)) return false;
  const { defect, url } = parseAddress(differences.expected);
  if (defect === "placeholder") return true;
  return !!defect && !!url && interfaces.some((item) => parseAddress(item.url).url?.host === url.host);
}
function omitInvalidFields(differences, card) {
  const rejectedFields = card.version === "1.0" ? [...card.unknownFields, ...card.toolContracts] : [];
  const invalidPointers = /* @__PURE__ */ new Set([
    ...card.violations.map((violation) => violation.pointer),
    ...card.otherVersionFields,
    ...rejectedFields
  ]);
  const ancestors = /* @__PURE__ */ new Set();
  for (const pointer of invalidPointers)
    for (let currentPointer = pointer; currentPointer !== ""; currentPointer = getParentPointer(currentPointer))
      ancestors.add(currentPointer);
  return differences.filter(({ pointer }) => !ancestors.has(pointer) && !isWithinPointers(pointer, invalidPointers));
}
function diffFrontMatter(expected, actual) {
  const pickComparedFields = (side) => Object.fromEntries(FRONT_MATTER_FIELDS.map((key) => [key, asString(side[key])?.trim() ?? side[key]]));
  return diffValues(pickComparedFields(expected), pickComparedFields(actual), "", () => true);
}
function diffMetadata(expected, actual, isIndexInSync) {
  if (expected.frontMatter && actual.frontMatter) return diffFrontMatter(expected.frontMatter, actual.frontMatter);
  const indexedDifferences = diffIndexedFields(expected, actual);
  const differences = expected.card && actual.card ? diffStoredCard(expected.card, actual.card, isIndexInSync && actual.card.skills !== actual.skills).concat(
    indexedDifferences
  ) : indexedDifferences;
  if (differences.length === 0 || !expected.card) return differences;
  const distinctDifferences = dedupeByKey(differences, ({ pointer }) => pointer).filter((difference) => !isSameLink(difference));
  return omitInvalidFields(distinctDifferences, expected.card);
}
var NAMED_MEMBERS, isDroppable, COMPARED_ELSEWHERE, VERSION_BOUND, isLink, isSameLink, FRONT_MATTER_FIELDS;
var init_metadata = __esm({
  "src/compare/diff/metadata.ts"() {
    "use strict";
    init_card();
    init_interfaces();
    init_versions();
    init_pointer();
    init_urls();
    init_values();
    init_equality();
    init_interfaces2();
    init_skills();
    init_values2();
    NAMED_MEMBERS = /* @__PURE__ */ new Set(["securitySchemes", "security", "schemes", "scopes", "flows"]);
    isDroppable = (key, parentKey) => !NAMED_MEMBERS.has(parentKey) && key !== "mtlsSecurityScheme";
    COMPARED_ELSEWHERE = [
      "signatures",
      "skills",
      "supportedInterfaces",
      "url",
      "preferredTransport",
      "additionalInterfaces",
      "protocolVersion"
    ];
    VERSION_BOUND = /^\/(skills\/\d+\/)?(security|capabilities\/(stateTransitionHistory|extendedAgentCard)|supportsAuthenticated)/;
    isLink = (differences) => /url$/i.test(getLastKey(differences.pointer)) && isString(differences.expected) && isString(differences.actual);
    isSameLink = (differences) => isLink(differences) && isSameUrl(differences.expected, differences.actual);
    FRONT_MATTER_FIELDS = ["name", "description", "license", "compatibility", "metadata"];
  }
});

// src/compare/diff/tools.ts
function diffHints(expected, actual, actualIsExact) {
  return Object.entries(HINT_DEFAULTS).flatMap(([hint, defaultValue]) => {
    const [expectedValue, actualValue] = [expected[hint], actual[hint]];
    if (expectedValue !== void 0 && typeof expectedValue !== "boolean") return [];
    const differs = actualValue === void 0 && !actualIsExact ? expectedValue === true : (expectedValue ?? defaultValue) !== (actualValue ?? defaultValue);
    return differs ? [{ pointer: `/annotations/${hint}`, expected: expectedValue, actual: actualValue }] : [];
  });
}
function diffIndexedFields2(tool, actual) {
  const pickComparedFields = (source) => ({
    description: tool.description !== void 0 && actual.description !== void 0 ? source.description : void 0,
    annotations: { title: actual.annotations && tool.annotations?.title ? source.annotations?.title : void 0 },
    _meta: tool._meta && actual._meta && source._meta
  });
  const hints = tool.annotations && actual.annotations ? diffHints(tool.annotations, actual.annotations, !!actual.definition) : [];
  return [...diffValues(pickComparedFields(tool), pickComparedFields(actual), "", isDroppable2), ...hints];
}
function diffDefinitions({ definition, description }, actual) {
  if (!definition?.inputSchema || description === void 0 || !actual.definition) return [];
  const pickComparedFields = (source) => ({
    ...omitKeys(source, ["name"]),
    annotations: omitKeys(source.annotations, Object.keys(HINT_DEFAULTS))
  });
  const hints = diffHints(asObject(definition.annotations), asObject(actual.definition.annotations), true);
  return [...diffValues(pickComparedFields(definition), pickComparedFields(actual.definition), "", isDroppable2), ...hints];
}
function diffTools(expected, actual) {
  if (!expected.tools || !actual.tools) return NO_DIFFERENCE3;
  const result = { missing: [], stale: [], changed: [] };
  const expectedTools = indexByText(expected.tools, (tool) => tool.name);
  const actualTools = indexByText(actual.tools, (tool) => tool.name);
  for (const [name, tool] of expectedTools) {
    const counterpart = actualTools.get(name);
    const differences = counterpart ? diffTool(tool, counterpart) : [];
    if (!counterpart) result.missing.push(tool);
    else if (differences.length > 0) result.changed.push({ tool, actual: counterpart, differences });
  }
  if (expectedTools.size === expected.tools.length)
    result.stale = [...actualTools].filter(([name]) => !expectedTools.has(name)).map(([, tool]) => tool);
  return result;
}
var HINT_DEFAULTS, EMPTY_IN_SCHEMAS, isDroppable2, diffTool, NO_DIFFERENCE3;
var init_tools = __esm({
  "src/compare/diff/tools.ts"() {
    "use strict";
    init_values();
    init_equality();
    init_values2();
    HINT_DEFAULTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };
    EMPTY_IN_SCHEMAS = ["required", "properties", "description", "title"];
    isDroppable2 = (key, parentKey) => parentKey === "" || parentKey === "annotations" || parentKey !== "properties" && EMPTY_IN_SCHEMAS.includes(key);
    diffTool = (tool, actual) => dedupeByKey([...diffDefinitions(tool, actual), ...diffIndexedFields2(tool, actual)], ({ pointer }) => pointer);
    NO_DIFFERENCE3 = { missing: [], stale: [], changed: [] };
  }
});

// src/compare/diff/diff.ts
function findOtherVersion(expected, actual) {
  if (expected.cardVersion === void 0) return void 0;
  if (actual.cardVersion !== void 0) return actual.cardVersion === expected.cardVersion ? void 0 : actual.cardVersion;
  const expectedVersions = expected.protocolVersions ?? [];
  const actualVersions = actual.protocolVersions ?? [];
  if (expectedVersions.length === 0 || actualVersions.length === 0 || actualVersions.some((version) => expectedVersions.includes(version)))
    return void 0;
  return actualVersions.join(", ");
}
function diffEntries(expected, actual) {
  const skills = diffSkills(expected, actual);
  const metadata = [];
  const uncomparedParts = (expected.interfaces ?? []).filter(getUrlDefect).map(({ url }) => ({ code: "url", value: url }));
  for (const difference of actual.noSpec || expected.noSpec ? [] : diffMetadata(expected, actual, areSkillsInSync(skills))) {
    if (isUnfilledLink(difference, expected)) uncomparedParts.push({ code: "link", value: String(difference.expected) });
    else metadata.push(difference);
  }
  if (expected.noSpec && !actual.noSpec && expected.kind !== "endpoint")
    metadata.push({ pointer: "/type", expected: "NO_SPEC", actual: "a spec" });
  if (actual.noService && expected.tools?.length) uncomparedParts.push({ code: "tool-schemas" });
  if (expected.card && !actual.card && actual.protocolVersions && actual.origin !== "document")
    uncomparedParts.push({ code: "stored-card" });
  if (expected.kind === "mcp-server" && !expected.interfaces && actual.origin === "registry")
    for (const { url } of getPublicInterfaces(actual)) uncomparedParts.push({ code: "registered-url", value: url });
  const interfaces = diffInterfaces(expected, actual);
  if (interfaces.stale.some(({ cause }) => cause === "assigned")) uncomparedParts.push({ code: "assigned-url" });
  return {
    otherVersion: findOtherVersion(expected, actual),
    skills,
    interfaces,
    tools: diffTools(expected, actual),
    metadata,
    uncomparedParts: dedupeByKey(uncomparedParts, ({ code, value }) => `${code} ${value}`)
  };
}
function isInSync({ otherVersion, skills, interfaces, tools, metadata }) {
  return otherVersion === void 0 && areSkillsInSync(skills) && interfaces.stale.every(({ cause }) => cause === "assigned") && interfaces.missing.length + tools.missing.length + tools.stale.length + tools.changed.length + metadata.length === 0;
}
var init_diff2 = __esm({
  "src/compare/diff/diff.ts"() {
    "use strict";
    init_interfaces();
    init_values();
    init_entry();
    init_interfaces2();
    init_metadata();
    init_skills();
    init_tools();
  }
});

// src/registries/cli-commands.ts
function formatSnapshotCommand(file, { snapshot, entry, source }, sourceFlags) {
  const settings = Object.entries({ snapshot, entry }).filter(([, value]) => value !== void 0);
  const flags = [...sourceFlags, ...settings.map(([name, value]) => `--${name}=${value}`)];
  return `agent-registry-drift snapshot ${flags.map(quoteShellWord).join(" ")} ${source ?? quoteShellPath(file)}`;
}
function formatRenderCommand({ file, spec: { card, json }, settings }, ...flags) {
  const { url, variables: variables2 = [] } = settings.deployment ?? {};
  const text2 = JSON.stringify(card?.value ?? json?.value ?? "");
  const usedVariables = [...variables2].filter(
    ([, value]) => text2.includes(JSON.stringify(value).slice(1, -1)) || json?.text.includes(value)
  );
  const [first] = card?.interfaces ?? [];
  const deployed = first && getUrlDefect(first) ? "URL" : url === void 0 ? void 0 : first?.url;
  const words2 = [
    ...flags,
    ...settings.runFlags ?? [],
    ...deployed === void 0 ? [] : [`--url=${deployed}`],
    ...usedVariables.map(([name, value]) => `--variables=${name}=${value}`),
    `--output=${RENDERED_FILE}`
  ];
  return `agent-registry-drift render ${settings.source ?? quoteShellPath(file)} ${words2.map(quoteShellWord).join(" ")}`;
}
var RENDERED_FILE;
var init_cli_commands = __esm({
  "src/registries/cli-commands.ts"() {
    "use strict";
    init_interfaces();
    init_format();
    RENDERED_FILE = "rendered.json";
  }
});

// src/registries/agent-registry/commands.ts
function formatServiceCommand(verb, id, entry, defaultScope) {
  const entryScope = entry ? getScope(entry) : {};
  const project = quoteShellWord(entryScope.project ?? defaultScope.project ?? "PROJECT");
  const location = quoteShellWord(entryScope.location ?? defaultScope.location ?? "LOCATION");
  const name = id === void 0 || id.startsWith("-") ? "SERVICE_ID" : quoteShellWord(id);
  return `gcloud agent-registry services ${verb} ${name} --project=${project} --location=${location}`;
}
function formatInterfaceFlags({ expected, actual, diff: diff2 }) {
  const replacements = new Map(diff2?.interfaces.stale.map((stale) => [stale.actual, stale.replacement?.url]));
  const updatedInterfaces = actual?.interfaces?.map((item) => ({ ...item, url: replacements.get(item) ?? item.url })) ?? [];
  const formatFlag = (item) => {
    const url = getUrlDefect(item) || item.url.includes(",") ? "URL" : item.url;
    const binding = (getCoreBinding(item.binding) ?? "JSONRPC").toLowerCase().replace("+", "-");
    return quoteShellWord(`--interfaces=url=${url},protocolBinding=${binding}`);
  };
  return (updatedInterfaces.length > 0 ? updatedInterfaces : expected.interfaces ?? [{ url: "" }]).map(formatFlag).join(" ");
}
function suggestServiceId({ expected, file, spec, settings: { entry = "" } }) {
  if (SERVICE_ID.test(entry)) return entry;
  const name = expected.name ?? (spec.hasNoFile ? "" : (0, import_node_path.basename)((0, import_node_path.dirname)(file)));
  const words2 = redactSecrets(name).toLowerCase().replace(/^[^a-z]+/, "").slice(0, 63).match(/[a-z\d]+/g);
  const id = words2?.join("-");
  return id === void 0 || SERVICE_ID.test(id) ? id : `${id}-${expected.kind}`;
}
function createCommand(request2, scope) {
  const { expected, nearest = [] } = request2;
  const id = suggestServiceId(request2);
  const start = formatServiceCommand(
    "create",
    nearest.some((other) => getServiceId(other) === id) ? void 0 : id,
    void 0,
    scope
  );
  return `${start} ${formatSpecFlags(request2)}${expected.kind === "mcp-server" ? ` ${formatInterfaceFlags(request2)}` : ""}`;
}
function createCommandRemediation(request2, scope) {
  const { action, actual, expected } = request2;
  const formatUpdateCommand = (flags) => `${formatServiceCommand("update", actual && getServiceId(actual), actual, scope)} ${flags}`;
  if (action === "update-url" && expected.kind !== "agent")
    return { command: formatUpdateCommand(formatInterfaceFlags(request2)) };
  const updateFlags = action === "change-type" ? formatTypeChangeFlags(request2) : formatContentFlag(request2);
  const steps = [
    needsRendering(request2) && formatRenderCommand(request2),
    actual ? formatUpdateCommand(updateFlags) : createCommand(request2, scope)
  ];
  return { command: steps.filter(Boolean).join(" && "), isUpload: true };
}
var import_node_path, MULTI_REGIONS, getSpecFlag, needsRendering, formatContentFlag, formatSpecFlags, formatTypeChangeFlags, formatDeleteCommand;
var init_commands = __esm({
  "src/registries/agent-registry/commands.ts"() {
    "use strict";
    import_node_path = require("node:path");
    init_names();
    init_interfaces();
    init_variables();
    init_format();
    init_secrets();
    init_cli_commands();
    MULTI_REGIONS = ["us", "eu"];
    getSpecFlag = (kind) => kind === "mcp-server" ? "--mcp-server-spec" : "--agent-spec";
    needsRendering = ({ file, spec: { card, json, isRendered, hasNoFile } }) => !file.endsWith(".json") || !!isRendered || !!hasNoFile || !!card?.interfaces.some(getUrlDefect) || !!json?.text.includes("${") && findUnfilledPlaceholders(json.value).length > 0;
    formatContentFlag = (request2) => `${getSpecFlag(request2.expected.kind)}-content=${needsRendering(request2) ? RENDERED_FILE : quoteShellPath(request2.file)}`;
    formatSpecFlags = (request2) => `${getSpecFlag(request2.expected.kind)}-type=${request2.expected.kind === "mcp-server" ? "tool-spec" : "a2a-agent-card"} ${formatContentFlag(request2)}`;
    formatTypeChangeFlags = (request2) => `${formatSpecFlags(request2)} ${request2.expected.kind === "mcp-server" ? formatInterfaceFlags(request2) : "--clear-interfaces"}`;
    formatDeleteCommand = (entry, scope) => formatServiceCommand("delete", getServiceId(entry), entry, scope);
  }
});

// src/registries/agent-registry/remediation.ts
function createRegistrationRemediation(request2, scope, followUp = "") {
  const { step, actual, expected, settings } = request2;
  const platform2 = actual && getPlatform(actual);
  if (platform2 && request2.action === "change-type") {
    const role = expected.kind === "agent" ? "as an A2A agent that serves this card" : "as an MCP server whose tools it can list";
    return {
      help: `Deploy the workload on ${platform2} ${role}${followUp}. If it cannot be, register it manually and set ${formatSetting("entry")} to its id`
    };
  }
  const help6 = `${step}${followUp}${actual && request2.action === "change-type" ? describeRecreation(actual) : ""}`;
  if (settings.registerWith !== void 0) return { help: `${help6}: ${stripFinalPeriod(settings.registerWith)}` };
  if (platform2) return { help: `Since ${platform2} registered this entry automatically, redeploy the workload${followUp}` };
  const hasCommand = expected.kind === "agent" || expected.kind === "mcp-server" || expected.kind === "endpoint" && actual;
  const { command, isUpload } = hasCommand ? createCommandRemediation(request2, scope) : {};
  return { help: help6, command, isUpload };
}
function createRemovalRemediation(entries, condition, { registerWith }, scope = {}) {
  const platform2 = entries.map(getPlatform).find(Boolean);
  if (registerWith !== void 0) return { help: `${condition}, unregister it: ${stripFinalPeriod(registerWith)}` };
  if (platform2) return { help: `${condition}, delete its workload on ${platform2}, which registered it` };
  return { help: `${condition}, unregister it`, command: entries.map((entry) => formatDeleteCommand(entry, scope)).join(" && ") };
}
var stripFinalPeriod, describeDisambiguation, describeRecreation;
var init_remediation = __esm({
  "src/registries/agent-registry/remediation.ts"() {
    "use strict";
    init_names();
    init_setting_names();
    init_commands();
    stripFinalPeriod = (text2) => text2.replace(/\.$/, "");
    describeDisambiguation = (mayBeNone) => mayBeNone ? `If it belongs to this target, set ${formatSetting("entry")} to its URN or service id. If not, register this target under a new id, and set ${formatSetting("entry")} to that id` : `Set ${formatSetting("entry")} to the URN, resource name or service id of the correct entry`;
    describeRecreation = (entry) => MULTI_REGIONS.includes(getScope(entry).location ?? "") ? "" : ". Only if the registry rejects the new type, delete the Service and create it again, which may break its bindings and IAP policies. To update it";
  }
});

// src/registries/agent-registry/write-refusal.ts
function getUpdatedInterfaces({ expected, actual, diff: diff2 }) {
  if (!actual?.interfaces?.length) return expected.interfaces ?? [];
  const replacementUrls = new Map(diff2?.interfaces.stale.map((stale) => [stale.actual, stale.replacement?.url]));
  return [
    ...actual.interfaces.map((registered) => ({ ...registered, url: replacementUrls.get(registered) ?? registered.url })),
    ...diff2?.interfaces.missing ?? []
  ];
}
function getCreationRefusal({ locations: locations2, entry = "" }) {
  if (locations2.length !== 1 || MULTI_REGIONS.includes(locations2[0] ?? "")) {
    return {
      reason: `${formatSetting("create")} needs exactly one ${formatSetting("location")}, other than "us" and "eu".`,
      help: `Set ${formatSetting("location")} to "global" or to one region`
    };
  }
  if (SERVICE_ID.test(entry)) return void 0;
  return {
    reason: `${formatSetting("create")} needs a service id as ${formatSetting("entry")}, which is ${entry ? quoteText(entry) : "unset"}.`,
    help: `Set ${formatSetting("entry")} to 4 to 63 lower-case letters, digits and hyphens, starting with a letter`
  };
}
function getWriteRefusal(candidate) {
  const { expected, actual } = candidate;
  const platform2 = actual && getPlatform(actual);
  if (platform2) return { reason: `The entry was registered automatically by ${platform2}.`, help: "Redeploy the workload" };
  if (actual && !/^[\w-]+$/.test(getServiceId(actual) ?? ""))
    return { reason: "The entry's URN names no Service.", help: "Update the entry with the tool that registered it" };
  if (actual?.noSpec) return SPEC_TYPE_REFUSAL;
  const interfaces = expected.kind === "mcp-server" ? getUpdatedInterfaces(candidate) : void 0;
  if (interfaces?.length === 0 || interfaces?.some(getUrlDefect))
    return {
      reason: "The MCP server would have no reachable URL.",
      help: `Set ${formatSetting("url")} to the deployed endpoint`
    };
  return actual ? void 0 : getCreationRefusal(candidate);
}
var SPEC_TYPE_REFUSAL;
var init_write_refusal = __esm({
  "src/registries/agent-registry/write-refusal.ts"() {
    "use strict";
    init_names();
    init_interfaces();
    init_format();
    init_setting_names();
    init_commands();
    SPEC_TYPE_REFUSAL = {
      reason: "The Service has another spec type, which the API documents as immutable.",
      help: "Change the spec type with gcloud"
    };
  }
});

// src/util/retry.ts
function runWithRetries(runAttempt, getRetryDelayMs, { maxAttempts, timeoutMs, firstDelayMs, maxDelayMs, waitForQuota }, clock) {
  const runTimedAttempt = async (attemptNumber) => {
    await waitForQuota?.();
    const signal = clock.createTimeoutSignal(timeoutMs);
    try {
      signal.throwIfAborted();
      return await runAttempt(signal, attemptNumber);
    } catch (error) {
      throw signal.reason instanceof CheckError ? signal.reason : error;
    }
  };
  return (0, import_p_retry.default)(runTimedAttempt, {
    retries: maxAttempts - 1,
    // Disables p-retry's delay: `shouldRetry` applies the backoff with `clock.sleep`.
    minTimeout: 0,
    async shouldRetry({ error, attemptNumber }) {
      const delayMs = getRetryDelayMs(error, attemptNumber);
      if (delayMs === void 0 || delayMs > maxDelayMs) return false;
      await clock.sleep(Math.max(0, delayMs) + firstDelayMs * 2 ** (attemptNumber - 2) * (1 + Math.random()));
      return true;
    }
  });
}
var import_p_retry, isRetryable;
var init_retry = __esm({
  "src/util/retry.ts"() {
    "use strict";
    import_p_retry = __toESM(require("./vendor/p-retry.js"), 1);
    init_errors();
    isRetryable = (status) => status === 429 || status >= 500;
  }
});

// src/registries/google/api.ts
function getErrorHint(api, call, status, { reason, metadata }) {
  const { project, location, invalidHint } = call;
  if (status === 400 && invalidHint) return invalidHint;
  if (status === 404 && call.notFoundHint) return call.notFoundHint;
  if (status === 401) return "The access token is expired or invalid. Authenticate immediately before this step.";
  if (reason === "SERVICE_DISABLED") {
    return `The API is not enabled. Run: gcloud services enable ${api.service} --project=${project} (with a user's own credentials, also set ${formatSetting("quota-project")}).`;
  }
  if (reason === "USER_PROJECT_DENIED") {
    return `The caller may not use the quota project, which is ${formatSetting("quota-project")}, else GOOGLE_CLOUD_QUOTA_PROJECT, else the credentials file's. Correct it, or unset it.`;
  }
  if (reason === "ACCESS_TOKEN_SCOPE_INSUFFICIENT") return "The access token needs the cloud-platform scope.";
  if (status === 429 || reason === "RATE_LIMIT_EXCEEDED")
    return "The request quota is exhausted. Run again in a minute, or raise the quota.";
  if (status === 404 || status === 400 || reason === "CONSUMER_INVALID") {
    return `Check that the project ${quoteText(project)} exists, and that ${quoteText(location)} is a location of ${api.name}.`;
  }
  if (status === 403) {
    const permission = asString(asObject(metadata).permission) ?? call.permission;
    const permissionText = permission ? `The caller lacks the permission ${quoteText(permission)}. ` : "";
    return `${permissionText}Grant ${call.role ?? api.role} on the project ${quoteText(project)} to the caller, and check the project's id.`;
  }
  if (status >= 500) return `${api.name} is unavailable. Run again later.`;
  return status >= 300 && status < 400 ? `A redirect is not followed. Check ${formatSetting("api-endpoint")}.` : formatEndpointHint();
}
function createApiError(api, call, status, body) {
  const error = asObject(body?.error);
  const detail = asObject(asArray(error.details).find((item) => asString(asObject(item).reason)));
  const apiMessage = [asString(error.status), asString(error.message)].filter(Boolean).join(": ");
  const message = `${describeFailedCall(call)}: HTTP ${status}${apiMessage ? ` ${quoteText(apiMessage, 300)}` : ""}. ${getErrorHint(api, call, status, detail)}`;
  return new CheckError(message, {
    status,
    apiError: error,
    isTransient: isRetryable(status) || detail.reason === "RATE_LIMIT_EXCEEDED"
  });
}
var describeFailedCall, formatEndpointHint;
var init_api = __esm({
  "src/registries/google/api.ts"() {
    "use strict";
    init_errors();
    init_format();
    init_retry();
    init_setting_names();
    init_values();
    describeFailedCall = ({ action, project, location }) => `Could not ${action} in ${formatScope(project, location)}`;
    formatEndpointHint = () => `Check ${formatSetting("api-endpoint")} and any proxy.`;
  }
});

// src/util/circuit-breaker.ts
var CircuitBreaker, guardCall;
var init_circuit_breaker = __esm({
  "src/util/circuit-breaker.ts"() {
    "use strict";
    init_errors();
    CircuitBreaker = class {
      timedOutHosts = /* @__PURE__ */ new Set();
      responseCounts = /* @__PURE__ */ new Map();
      /** `host` also starts the error message. A timeout does not count if the host responded to another call in the meantime. */
      async runCall(host, sendCall) {
        if (this.timedOutHosts.has(host))
          throw new CheckError(`${host} was not called again, because an earlier request timed out.`, { isTransient: true });
        const responseCount = this.responseCounts.get(host);
        try {
          const result = await sendCall();
          this.responseCounts.set(host, (this.responseCounts.get(host) ?? 0) + 1);
          return result;
        } catch (error) {
          if (error instanceof CheckError && error.details.isTimeout && this.responseCounts.get(host) === responseCount)
            this.timedOutHosts.add(host);
          throw error;
        }
      }
      resetHosts() {
        this.timedOutHosts.clear();
      }
    };
    guardCall = (circuitBreaker, host, sendCall) => circuitBreaker ? circuitBreaker.runCall(host, sendCall) : sendCall();
  }
});

// src/util/transport.ts
function readProxyUrl(env, name) {
  const address = readVariable(env, name);
  if (address === "") return address;
  const url = URL.parse(address.includes("://") ? address : `http://${address}`);
  if (!url || !/^https?:$/.test(url.protocol)) throw new CheckError("HTTPS_PROXY or HTTP_PROXY is not an http or https URL.");
  return url.href;
}
function convertProxyError(error, url) {
  const status = Number(/^Proxy response \((\d+)\)/.exec(getErrorMessage(error))?.[1]);
  if (!status || isRetryable(status)) return error;
  const message = `Cannot connect to ${url.origin}: the proxy returned HTTP ${status}. Check the proxy variables and the proxy's credentials.`;
  return new CheckError(message, { cause: error });
}
async function openRequest(url, options, { env, clock, logDebug }) {
  const { method, body, signal, isDirect } = options;
  const startTime = clock.now();
  const logOutcome = (outcome) => logDebug?.(`${method} ${redactUrl(url.href)} ${outcome} ${clock.now() - startTime} ms`);
  const routes = getOrInsertComputed(dispatchers, env, () => /* @__PURE__ */ new Map());
  const route = isDirect ? "direct" : url.protocol;
  const dispatcher = getOrInsertComputed(routes, route, () => isDirect ? new import_undici.Agent() : createProxyDispatcher(env, url));
  const pending = (0, import_undici.request)(url, { method, headers: { ...DEFAULT_HEADERS, ...options.headers }, body, signal, dispatcher });
  const aborted = (0, import_node_events.once)(signal, "abort").then(() => Promise.reject(signal.reason));
  const response = await Promise.race([pending, aborted]).catch((error) => {
    logOutcome(`failed (${getErrorMessage(error)})`);
    if (signal.aborted) routes.delete(route);
    throw convertProxyError(error, url);
  });
  logOutcome(response.statusCode);
  const headers = new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)]));
  if (!/gzip|deflate/i.test(headers.get("content-encoding") ?? ""))
    return { status: response.statusCode, headers, body: response.body };
  const unzip = (0, import_node_zlib.createUnzip)({ finishFlush: response.statusCode < 300 ? import_node_zlib.constants.Z_FINISH : import_node_zlib.constants.Z_SYNC_FLUSH });
  return { status: response.statusCode, headers, body: (0, import_node_stream.pipeline)(response.body, unzip, () => {
  }) };
}
var import_node_events, import_node_stream, import_node_zlib, import_undici, DEFAULT_HEADERS, readVariable, createProxyDispatcher, dispatchers;
var init_transport = __esm({
  "src/util/transport.ts"() {
    "use strict";
    import_node_events = require("node:events");
    import_node_stream = require("node:stream");
    import_node_zlib = require("node:zlib");
    import_undici = require("./vendor/undici.js");
    init_errors();
    init_hosts();
    init_retry();
    init_values();
    DEFAULT_HEADERS = { accept: "application/json", "accept-encoding": "gzip", "user-agent": "agent-registry-drift (gzip)" };
    readVariable = (env, name) => (env[name] || env[name.toUpperCase()] || "").trim();
    createProxyDispatcher = (env, url) => new import_undici.EnvHttpProxyAgent({
      httpProxy: url.protocol === "https:" && readProxyUrl(env, "https_proxy") || readProxyUrl(env, "http_proxy"),
      httpsProxy: "",
      // As in the runner, `*.name` also covers `name` itself.
      noProxy: readVariable(env, "no_proxy").replaceAll("*.", "."),
      proxyTunnel: true
    });
    dispatchers = /* @__PURE__ */ new WeakMap();
  }
});

// src/util/http.ts
async function sendAttempt(request2, signal, runtime) {
  const { url, serverName, headers, body, maxBytes, isDirect } = request2;
  const response = await openRequest(
    url,
    { method: request2.method ?? (body === void 0 ? "GET" : "POST"), headers, body, signal, isDirect },
    runtime
  );
  const chunks = [];
  let byteCount = 0;
  for await (const chunk of response.body) {
    byteCount += chunk.length;
    if (byteCount > maxBytes) throw createSizeError(`${serverName} sent a response that`, maxBytes);
    chunks.push(chunk);
  }
  signal.throwIfAborted();
  return { status: response.status, headers: response.headers, bytes: Buffer.concat(chunks) };
}
function parseRetryAfterMs({ headers }, clock) {
  const value = headers.get("retry-after") ?? "";
  return (/^\d+$/.test(value) ? Number(value) * 1e3 : Date.parse(value) - clock.now()) || 0;
}
async function sendRequest(request2, runtime, policy = DEFAULT_RETRY_POLICY) {
  let timeoutCount = 0;
  const runAttempt = async (signal, attemptNumber) => {
    const response = await sendAttempt(request2, signal, runtime).catch((error) => {
      if (error instanceof CheckError) throw error;
      if (signal.aborted) timeoutCount++;
      const reason = signal.aborted ? `timed out after ${policy.timeoutMs / 1e3} s` : getErrorMessage(error) || "no connection";
      const message = `${request2.serverName} could not be reached at ${request2.url.origin} in ${formatCount(attemptNumber, "attempt")}: ${reason}.`;
      throw new CheckError(`${message} Check the network and the proxy variables.`, {
        isTransient: true,
        isTimeout: signal.aborted,
        cause: error
      });
    });
    if (isRetryable(response.status)) throw new RetryableStatusError(response);
    return response;
  };
  const getRetryDelayMs = (error) => {
    if (error instanceof RetryableStatusError) return parseRetryAfterMs(error.response, runtime.clock);
    return error instanceof CheckError && error.details.isTransient && timeoutCount < MAX_TIMEOUT_COUNT ? 0 : void 0;
  };
  return guardCall(
    runtime.circuitBreaker,
    request2.url.origin,
    () => runWithRetries(runAttempt, getRetryDelayMs, policy, runtime.clock).catch(
      (error) => error instanceof RetryableStatusError ? error.response : Promise.reject(error)
    )
  );
}
var DEFAULT_RETRY_POLICY, MAX_TIMEOUT_COUNT, RetryableStatusError;
var init_http = __esm({
  "src/util/http.ts"() {
    "use strict";
    init_circuit_breaker();
    init_errors();
    init_format();
    init_limits();
    init_retry();
    init_transport();
    DEFAULT_RETRY_POLICY = { maxAttempts: 5, timeoutMs: 2e4, firstDelayMs: 250, maxDelayMs: 6e4 };
    MAX_TIMEOUT_COUNT = 2;
    RetryableStatusError = class extends Error {
      response;
      constructor(response) {
        super(`HTTP ${response.status}`);
        this.response = response;
      }
    };
  }
});

// src/util/quota.ts
var import_p_queue, createQuotaQueue;
var init_quota = __esm({
  "src/util/quota.ts"() {
    "use strict";
    import_p_queue = __toESM(require("./vendor/p-queue.js"), 1);
    createQuotaQueue = (perMinute) => new import_p_queue.default({ intervalCap: perMinute, interval: 6e4, strict: true });
  }
});

// src/registries/google/client.ts
function parseObject(bytes) {
  try {
    const value = parseJsonValue(bytes.toString());
    return isObject(value) ? value : void 0;
  } catch {
    return void 0;
  }
}
var import_p_queue2, MAX_CONCURRENT_REQUESTS, MAX_CONCURRENT_SEARCHES, PAGE_SIZE, MAX_PAGES, isPage, GoogleClient;
var init_client = __esm({
  "src/registries/google/client.ts"() {
    "use strict";
    import_p_queue2 = __toESM(require("./vendor/p-queue.js"), 1);
    init_numbers();
    init_errors();
    init_format();
    init_http();
    init_limits();
    init_quota();
    init_values();
    init_api();
    MAX_CONCURRENT_REQUESTS = 8;
    MAX_CONCURRENT_SEARCHES = 128;
    PAGE_SIZE = 100;
    MAX_PAGES = 1e3;
    isPage = (body, field) => Object.keys(body).length === 0 || [field, "nextPageToken", "unreachable"].some((key) => key in body);
    GoogleClient = class {
      api;
      connection;
      /** By project and location. A call is one task of `calls` or `searches`, and each of its attempts is one task of `quota`. */
      queues = /* @__PURE__ */ new Map();
      constructor(api, connection) {
        this.api = api;
        this.connection = connection;
      }
      /** Returns the response body. Throws unless it is a JSON object with no error. */
      sendCall(call, query = {}) {
        const { calls, searches, quota } = getOrInsertComputed(this.queues, `${call.project}/${call.location}`, () => ({
          calls: new import_p_queue2.default({ concurrency: MAX_CONCURRENT_REQUESTS }),
          searches: new import_p_queue2.default({ concurrency: MAX_CONCURRENT_SEARCHES }),
          quota: createQuotaQueue(this.api.requestsPerMinute)
        }));
        const signal = AbortSignal.any([call.signal, this.connection.runtime.deadline].filter(isDefined));
        const waitForQuota = () => quota.add(() => {
        }, { signal });
        const priority = call.writeMethod ? 1 : 0;
        const queue = call.isSearch ? searches : calls;
        return queue.add(() => this.sendUnqueued(call, query, { ...DEFAULT_RETRY_POLICY, waitForQuota }), { signal, priority });
      }
      /**
       * Returns the items in `field` of every page. Throws on a partial listing, in which registered entries would appear missing.
       */
      async listAllPages(call, field) {
        const createIncompleteError = (cause) => new CheckError(`${describeFailedCall(call)} completely: ${cause}. Run again later.`, { isTransient: true });
        const pages = [];
        const tokens = /* @__PURE__ */ new Set();
        for (let pageToken; ; ) {
          const body = await (call.payload ? this.sendCall({ ...call, payload: { ...call.payload, pageSize: PAGE_SIZE, pageToken } }) : this.sendCall(call, { pageSize: String(PAGE_SIZE), ...pageToken && { pageToken } }));
          const items = body[field] ?? [];
          const nextPageToken = body.nextPageToken ?? "";
          if (!isPage(body, field) || !Array.isArray(items) || typeof nextPageToken !== "string") {
            const fields = quoteList(Object.keys(body));
            throw new CheckError(
              `${describeFailedCall(call)}: the response, with ${fields}, is not a page of results. ${formatEndpointHint()}`
            );
          }
          const unreachable = asArray(body.unreachable).map((name) => asString(name) ?? "");
          if (unreachable.length > 0) throw createIncompleteError(`${quoteList(unreachable)} was unreachable`);
          pages.push(items);
          if (nextPageToken === "") return pages.flat();
          if (tokens.has(nextPageToken)) throw createIncompleteError(`${this.api.name} repeated a page token`);
          if (tokens.add(nextPageToken).size === MAX_PAGES) throw createIncompleteError(`there are over ${MAX_PAGES} pages`);
          pageToken = nextPageToken;
        }
      }
      async sendUnqueued(call, query, retryPolicy) {
        const { path, payload } = call;
        const access = await this.connection.token();
        const quotaProject = this.connection.quotaProject ?? access.quotaProject;
        const { status, bytes } = await sendRequest(
          {
            url: Object.assign(new URL(this.connection.origin + path), { search: String(new URLSearchParams(query)) }),
            serverName: this.api.name,
            method: call.writeMethod,
            headers: {
              authorization: `Bearer ${access.token}`,
              ...quotaProject && { "x-goog-user-project": quotaProject },
              ...payload && { "content-type": "application/json" }
            },
            body: payload && JSON.stringify(payload),
            maxBytes: MAX_CATALOG_BYTES
          },
          this.connection.runtime,
          retryPolicy
        );
        const body = parseObject(bytes);
        countKeys(body, `${this.api.name}'s answer`);
        if (status !== 200 || body?.error && body.done !== true) throw createApiError(this.api, call, status, body);
        if (!body) throw new CheckError(`${describeFailedCall(call)}: the response is not a JSON object. ${formatEndpointHint()}`);
        return body;
      }
    };
  }
});

// src/util/deadline.ts
function raceWithSignal(promise, signal) {
  return new Promise((resolve7, reject) => {
    const listener = signal && (0, import_node_events2.addAbortListener)(signal, () => reject(signal.reason));
    promise.then(resolve7, reject).finally(() => listener?.[Symbol.dispose]());
  });
}
function startDeadline(runtime, seconds) {
  const { clock } = runtime;
  const controller = new AbortController();
  const deadline = controller.signal;
  const message = `The run timed out after ${seconds} s. If the servers are only slow, raise ${formatSetting("timeout")}.`;
  (0, import_node_events2.addAbortListener)(
    clock.createTimeoutSignal(Math.min(seconds * 1e3, MAX_TIMER_MS)),
    () => controller.abort(new CheckError(message, { isTransient: true }))
  );
  return {
    ...runtime,
    deadline,
    circuitBreaker: new CircuitBreaker(),
    clock: {
      now: () => clock.now(),
      sleep: (durationMs) => raceWithSignal(clock.sleep(durationMs), deadline),
      createTimeoutSignal: (durationMs) => AbortSignal.any([deadline, clock.createTimeoutSignal(durationMs)])
    }
  };
}
var import_node_events2, MAX_TIMER_MS;
var init_deadline = __esm({
  "src/util/deadline.ts"() {
    "use strict";
    import_node_events2 = require("node:events");
    init_circuit_breaker();
    init_errors();
    init_setting_names();
    MAX_TIMER_MS = 2 ** 31 - 1;
  }
});

// src/registries/google/token-exchange.ts
var import_google_auth_library, GOOGLE_TOKEN_URL, TokenExchange;
var init_token_exchange = __esm({
  "src/registries/google/token-exchange.ts"() {
    "use strict";
    import_google_auth_library = require("./vendor/google-auth-library.js");
    init_errors();
    init_http();
    init_limits();
    init_retry();
    init_values();
    GOOGLE_TOKEN_URL = "https://oauth2.googleapis.com/token";
    TokenExchange = class extends import_google_auth_library.GoogleAuth {
      /** The last request's error, if it is transient. The library wraps errors and loses their details. */
      outage;
      runtime;
      constructor(runtime) {
        super({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
        this.runtime = runtime;
      }
      /** Unlike `getClient`, this queries no metadata server. Unlike a direct call of `fromJSON`, it prints no deprecation warning. */
      loadClient(file) {
        return this._getApplicationCredentialsFromFilePath(file, {}, false);
      }
      /** The library calls this for the file, and again for impersonation's source credentials. */
      fromJSON(credentials2) {
        const client = super.fromJSON(credentials2);
        Object.assign(asObject(asObject(client).stsCredential), { transporter: client.transporter });
        client.transporter.defaults.noProxy = [/./];
        client.transporter.interceptors.request.add({
          resolved: async (request2) => ({
            ...request2,
            // Google's other clients send a key or a refresh token to the file's `token_uri`, which this library ignores.
            url: request2.url.href === GOOGLE_TOKEN_URL ? new URL(asString(credentials2.token_uri) ?? GOOGLE_TOKEN_URL) : request2.url,
            retry: false,
            retryConfig: void 0,
            fetchImplementation: (url, init) => this.fetchWithRetries(new URL(String(url)), init)
          })
        });
        return client;
      }
      async fetchWithRetries(url, init = {}) {
        this.outage = void 0;
        const { status, headers, bytes } = await sendRequest(
          {
            url,
            serverName: "The token service",
            headers: Object.fromEntries(new Headers(init.headers)),
            body: init.method === "POST" ? String(init.body ?? "") : void 0,
            maxBytes: MAX_SPEC_BYTES
          },
          this.runtime
        ).catch((error) => {
          if (error instanceof CheckError && error.details.isTransient) this.outage = error;
          throw error;
        });
        if (isRetryable(status)) {
          this.outage = new CheckError(`The token service at ${url.origin} returned HTTP ${status}. Run again later.`, { status });
        }
        return new Response(bytes, { status, headers: [...headers] });
      }
    };
  }
});

// src/registries/google/credentials-file.ts
var credentials_file_exports = {};
__export(credentials_file_exports, {
  createFileTokenSource: () => createFileTokenSource
});
function readCredentials(file) {
  try {
    return asObject(JSON.parse((0, import_node_fs.readFileSync)(file, "utf8")));
  } catch (error) {
    const cause = error instanceof SyntaxError ? "it is not JSON" : getErrorMessage(error);
    throw new CheckError(`The Google credentials file ${quoteText(file)} cannot be read: ${cause}. ${LOGIN_HINT}`);
  }
}
function createFileTokenSource(file, runtime) {
  const credentials2 = readCredentials(file);
  let usesCertificate = false;
  walkJson(credentials2, (value, _pointer, key) => {
    usesCertificate ||= key === "certificate";
    if (!isString(value)) return;
    if (/secret|refresh_token|private_key|authorization/i.test(key)) addCredential(value.replace(/^Bearer /i, ""));
    const url = /ur[li]$/.test(key) && URL.parse(value);
    if (url && isMetadataAddress(url)) {
      throw new CheckError(
        `The Google credentials file ${quoteText(file)} uses a metadata server, which is not supported. Set ${formatSetting("access-token")}.`
      );
    }
  });
  const exchange = new TokenExchange(runtime);
  let client;
  const requestToken = async () => {
    const signal = usesCertificate ? runtime.clock.createTimeoutSignal(CERTIFICATE_TIMEOUT_MS) : runtime.deadline;
    try {
      client ??= await exchange.loadClient(file);
      const { token: token2 } = await raceWithSignal(client.getAccessToken(), signal);
      if (!token2) throw new Error("the response had no token");
      return { token: token2, quotaProject: asString(credentials2.quota_project_id) };
    } catch (error) {
      runtime.deadline?.throwIfAborted();
      const isTimeout = signal?.aborted;
      const outage = isTimeout ? new CheckError(`The token exchange timed out after ${CERTIFICATE_TIMEOUT_MS / 1e3} s.`) : exchange.outage;
      const cause = outage ? `. ${outage.message}` : `: ${quoteText(getErrorMessage(error), 300)}. ${LOGIN_HINT}`;
      throw new CheckError(`The Google credentials file ${quoteText(file)} did not yield an access token${cause}`, {
        isTransient: !!outage,
        isTimeout,
        cause: error
      });
    }
  };
  let pendingRequest;
  return () => {
    pendingRequest ??= guardCall(runtime.circuitBreaker, "The token service", requestToken).finally(() => {
      pendingRequest = void 0;
    });
    return pendingRequest;
  };
}
var import_node_fs, LOGIN_HINT, CERTIFICATE_TIMEOUT_MS;
var init_credentials_file = __esm({
  "src/registries/google/credentials-file.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    init_pointer();
    init_circuit_breaker();
    init_deadline();
    init_errors();
    init_format();
    init_hosts();
    init_secrets();
    init_setting_names();
    init_values();
    init_token_exchange();
    LOGIN_HINT = "Authenticate again, with google-github-actions/auth or gcloud auth application-default login.";
    CERTIFICATE_TIMEOUT_MS = 4e4;
  }
});

// src/registries/google/credentials.ts
function findCredentialsFile(env) {
  if (env.GOOGLE_APPLICATION_CREDENTIALS) return env.GOOGLE_APPLICATION_CREDENTIALS;
  const directory = env.CLOUDSDK_CONFIG || (0, import_node_path2.join)(env.APPDATA || (0, import_node_path2.join)(env.HOME || (0, import_node_os.homedir)(), ".config"), "gcloud");
  const file = (0, import_node_path2.join)(directory, "application_default_credentials.json");
  return (0, import_node_fs2.existsSync)(file) ? file : void 0;
}
function createTokenSource(accessToken, runtime) {
  const { env, onToken } = runtime;
  const file = findCredentialsFile(env);
  if (accessToken === void 0 && file === void 0) {
    throw new CheckError(
      `No Google credentials were found, so the registry cannot be read. In a workflow, run google-github-actions/auth first. Elsewhere, run gcloud auth application-default login. Or set ${formatSetting("access-token")}.`,
      { isUnauthenticated: true }
    );
  }
  const quotaProject = env.GOOGLE_CLOUD_QUOTA_PROJECT?.trim() || void 0;
  let fileTokenSource;
  let lastToken = accessToken;
  return async () => {
    if (accessToken !== void 0) return { token: accessToken, quotaProject };
    fileTokenSource ??= Promise.resolve().then(() => (init_credentials_file(), credentials_file_exports)).then(
      ({ createFileTokenSource: createFileTokenSource2 }) => createFileTokenSource2(file ?? "", runtime)
    );
    const access = await (await fileTokenSource)();
    const { token: token2 } = access;
    if (token2 !== lastToken) {
      lastToken = token2;
      addCredential(token2);
      onToken?.(token2);
    }
    return { token: token2, quotaProject: quotaProject ?? access.quotaProject };
  };
}
var import_node_fs2, import_node_os, import_node_path2, tokenSources, getTokenSource;
var init_credentials = __esm({
  "src/registries/google/credentials.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_node_os = require("node:os");
    import_node_path2 = require("node:path");
    init_errors();
    init_secrets();
    init_setting_names();
    init_values();
    tokenSources = /* @__PURE__ */ new WeakMap();
    getTokenSource = (connection, runtime) => getOrInsertComputed(tokenSources, connection, () => createTokenSource(connection.accessToken, runtime));
  }
});

// src/registries/google/named-resource.ts
var readNamedResource;
var init_named_resource = __esm({
  "src/registries/google/named-resource.ts"() {
    "use strict";
    init_format();
    init_limits();
    init_values();
    readNamedResource = (resource, read) => readNamedDocument({ subject: `The resource ${quoteText(asString(asObject(resource).name) ?? "", 400)}` }, read);
  }
});

// src/registries/agent-registry/resources.ts
function parseIdentity(kind, resource, urnField) {
  const urn = asString(resource[urnField]);
  const name = asString(resource.displayName) ?? "";
  return {
    kind,
    origin: "registry",
    urn,
    resourceName: asString(resource.name),
    name,
    isGoogleOwned: isGoogleUrn(urn),
    updateTime: asString(resource.updateTime)
  };
}
function readAgent(resource) {
  const protocols = asObjectArray(resource.protocols);
  const a2a = protocols.filter(({ type }) => type !== "CUSTOM");
  const custom = protocols.filter(({ type }) => type === "CUSTOM").flatMap(({ interfaces }) => readInterfaces(interfaces));
  const content = asObject(resource.card).content;
  const card = isObject(content) && Object.keys(content).length > 0 ? parseCard(content) : void 0;
  const readTextField = (value) => asString(value) ?? (card ? void 0 : "");
  const skills = asObjectArray(resource.skills).map(
    (skill) => ({
      id: asString(skill.id) ?? "",
      name: readTextField(skill.name),
      description: readTextField(skill.description),
      tags: asArray(skill.tags),
      examples: skill.examples || !card ? asArray(skill.examples) : void 0
    })
  );
  const entry = Object.assign(parseIdentity("agent", resource, "agentId"), { skills, keywords: getKeywords(skills) });
  if (!card && skills.length === 0 && !a2a.some(({ type }) => type === "A2A_AGENT")) {
    const interfaces = protocols.flatMap((protocol) => readInterfaces(protocol.interfaces)).filter((item) => !isRuntimeMethod(item));
    return Object.assign(entry, { noSpec: true, interfaces: interfaces.length > 0 ? interfaces : void 0 });
  }
  return Object.assign(entry, {
    description: readTextField(resource.description),
    agentVersion: readTextField(resource.version),
    cardVersion: card?.version,
    protocolVersions: [
      ...new Set(a2a.map(({ protocolVersion }) => normalizeA2aVersion(asString(protocolVersion) ?? "")).filter(isDefined))
    ],
    interfaces: a2a.flatMap(({ interfaces }) => readInterfaces(interfaces)),
    customInterfaces: custom.filter((item) => !isRuntimeMethod(item)),
    card
  });
}
function readMcpServer(resource, spec = {}) {
  const toolSpec = isObject(spec.content) ? spec.content : void 0;
  const storedTools = indexToolsByName(toolSpec);
  const tools = asObjectArray(resource.tools).map((value) => {
    const indexed = { ...parseTool(value), definition: void 0 };
    const counterpart = storedTools.get(normalizeText(indexed.name));
    if (!counterpart) return indexed;
    const annotations = { ...counterpart.annotations, ...indexed.annotations };
    return { ...counterpart, description: indexed.description || counterpart.description, annotations };
  });
  const noSpec2 = tools.length === 0 && spec.type !== "TOOL_SPEC";
  return {
    ...parseIdentity("mcp-server", resource, "mcpServerId"),
    interfaces: readInterfaces(resource.interfaces),
    tools,
    toolSpec,
    noSpec: noSpec2,
    noService: !noSpec2 && !toolSpec
  };
}
function createMcpServerReader(services) {
  const byResource = Map.groupBy(services, (service) => getLocalName(asString(service.registryResource)) ?? "");
  const byName = Map.groupBy(services, (service) => getLocalName(asString(service.name)) ?? "");
  return (server) => {
    const entry = parseIdentity("mcp-server", server, "mcpServerId");
    const { project = "", location } = getScope(entry);
    const service = [
      ...byResource.get(getLocalName(entry.resourceName) ?? "none") ?? [],
      ...byName.get(`${location}/services/${getServiceId(entry)}`) ?? []
    ].find(({ name }) => mayBeSameProject(parseResourceName(asString(name))?.project ?? project, project));
    return readMcpServer(server, asObject(service?.mcpServerSpec));
  };
}
function readSkill2(resource) {
  const entry = parseIdentity("skill", resource, "skillId");
  return {
    ...entry,
    isGoogleOwned: entry.isGoogleOwned || /\/publishers\/google\b/.test(asString(resource.publisher) ?? ""),
    state: (asString(resource.state) ?? "UNSPECIFIED").replace(/^STATE_/, ""),
    frontMatter: asObject(resource.frontmatter)
  };
}
var validateResource, asObjectArray, readInterfaces, isRuntimeMethod, isService, readEndpoint, RESOURCES;
var init_resources = __esm({
  "src/registries/agent-registry/resources.ts"() {
    "use strict";
    init_entry();
    init_equality();
    init_names();
    init_card();
    init_versions();
    init_tool_spec();
    init_schema_violations();
    init_values();
    validateResource = (resource) => validateSchema("resource", resource).find((violation) => violation.kind !== "null" || /^$|\/\d+$/.test(violation.pointer));
    asObjectArray = (list) => asArray(list).map(asObject);
    readInterfaces = (list) => asObjectArray(list).map((item) => ({ url: asString(item.url) ?? "", binding: asString(item.protocolBinding) }));
    isRuntimeMethod = ({ url }) => /:(query|streamQuery)\b/.test(url);
    isService = (value) => parseResourceName(asString(value.name))?.collection === "services";
    readEndpoint = (resource) => ({
      ...parseIdentity("endpoint", resource, "endpointId"),
      interfaces: readInterfaces(resource.interfaces)
    });
    RESOURCES = {
      agent: { collection: "agents", parseResource: readAgent },
      "mcp-server": { collection: "mcpServers", parseResource: readMcpServer },
      skill: { collection: "skills", parseResource: readSkill2 },
      endpoint: { collection: "endpoints", parseResource: readEndpoint }
    };
  }
});

// src/model/write.ts
var isRefusal, CONCURRENT_WRITE_REFUSAL;
var init_write = __esm({
  "src/model/write.ts"() {
    "use strict";
    isRefusal = (value) => "reason" in value;
    CONCURRENT_WRITE_REFUSAL = {
      reason: "The registered document is no longer the one that was compared, so another writer may have changed it.",
      help: 'Find out which job or user changed it, then run "sync" again'
    };
  }
});

// src/registries/google/rejection.ts
function parseRejection(status) {
  const message = asString(status.message) ?? `error code ${Number(status.code)}`;
  const [violation] = asArray(status.details).flatMap((detail) => asArray(asObject(detail).fieldViolations).map(asObject));
  const field = [asString(violation?.field) ?? "", message].flatMap((text2) => FIELD_IN_MESSAGE.exec(text2.slice(0, 2e3))?.slice(1) ?? []).find(Boolean);
  const description = asString(violation?.description);
  return { message: description && !message.includes(description) ? `${message} ${description}` : message, field };
}
function convertRejection(error) {
  const { status = 0, apiError } = error instanceof CheckError ? error.details : {};
  if (apiError && [400, 409].includes(status)) return { rejection: parseRejection(apiError) };
  throw error;
}
var FIELD_IN_MESSAGE;
var init_rejection = __esm({
  "src/registries/google/rejection.ts"() {
    "use strict";
    init_errors();
    init_values();
    FIELD_IN_MESSAGE = /\bcontent\.([\w.[\]]*[\w\]])|\bfield:? ["'`]([\w.[\]]+)["'`]|\b(\w+\[\d+\](?:[\w.[\]]*[\w\]])?)/;
  }
});

// src/registries/agent-registry/write.ts
var write_exports = {};
__export(write_exports, {
  prepareServiceWrite: () => prepareServiceWrite
});
function getServiceInterfaces(service) {
  const { agentSpec, interfaces } = service;
  const { content } = asObject(agentSpec);
  return isObject(content) ? readNamedResource(service, () => parseCard(content)).interfaces : asArray(interfaces).map((value) => ({ url: asString(asObject(value).url) ?? "" }));
}
function isUnchangedService(service, content, actual) {
  const derivedName = getLocalName(asString(service.registryResource));
  if (derivedName !== void 0 && derivedName !== getLocalName(actual.resourceName)) return false;
  if (actual.kind === "mcp-server") {
    const interfaces = getServiceInterfaces(service);
    const hasSameUrls = interfaces.length === 0 || isSameSet(interfaces, actual.interfaces ?? [], getUrlKey);
    return hasSameUrls && isSameJson(content, actual.toolSpec);
  }
  if (actual.card) return diffValues(content, actual.card.value, "", () => true).length === 0;
  const diff2 = diffEntries(createCardEntry(readNamedResource(service, () => parseCard(content))), actual);
  const staleInterfaces = diff2.interfaces.stale.filter((candidate) => candidate.actual.url !== candidate.replacement?.url);
  return isInSync({ ...diff2, interfaces: { ...diff2.interfaces, stale: staleInterfaces } });
}
function prepareServiceWrite(google, request2) {
  const { actual, locations: locations2, entry } = request2;
  const location = (actual ? getScope(actual).location : locations2[0]) ?? "";
  if (!LOCATION.test(location)) throw new CheckError(`The entry has the invalid location ${quoteText(location)}.`);
  const writer = new ServiceWriter(google, request2, location, (actual ? getServiceId(actual) : entry) ?? "");
  return actual ? writer.prepareUpdate(actual) : writer.prepareCreation();
}
var import_node_crypto, EDITOR_ROLE, OPERATION_NAME, getSpecFormat, serializeInterfaces, ServiceWriter;
var init_write2 = __esm({
  "src/registries/agent-registry/write.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
    init_diff2();
    init_values2();
    init_entry();
    init_equality();
    init_names();
    init_card();
    init_interfaces();
    init_write();
    init_errors();
    init_format();
    init_setting_names();
    init_values();
    init_api();
    init_named_resource();
    init_rejection();
    init_write_refusal();
    EDITOR_ROLE = "roles/agentregistry.editor";
    OPERATION_NAME = /^projects\/[a-z\d][\w.:-]*\/locations\/[a-z\d-]+\/operations\/\w[\w.-]*$/;
    getSpecFormat = ({ kind }) => kind === "agent" ? { field: "agentSpec", type: "A2A_AGENT_CARD" } : { field: "mcpServerSpec", type: "TOOL_SPEC" };
    serializeInterfaces = (interfaces) => interfaces.map(({ url, binding }) => ({ url, protocolBinding: (getCoreBinding(binding) ?? "JSONRPC").replace("+", "_") }));
    ServiceWriter = class {
      google;
      request;
      location;
      serviceId;
      collection;
      resource;
      constructor(google, request2, location, serviceId) {
        this.google = google;
        this.request = request2;
        this.location = location;
        this.serviceId = serviceId;
        this.collection = `projects/${request2.project}/locations/${location}/services`;
        this.resource = `${this.collection}/${serviceId}`;
      }
      async prepareUpdate(actual) {
        const { resource, request: request2 } = this;
        const call = this.createCall(resource, `read the Service ${quoteText(this.serviceId)}`);
        const service = await this.google.sendCall(call).catch((error) => getErrorStatus(error) === 404 ? void 0 : Promise.reject(error));
        if (!service) return CONCURRENT_WRITE_REFUSAL;
        if (!asString(service.name))
          throw new CheckError(`${describeFailedCall(call)}: the response is not a Service. ${formatEndpointHint()}`);
        const { field, type } = getSpecFormat(actual);
        const spec = asObject(service[field]);
        if (spec.type !== type) return SPEC_TYPE_REFUSAL;
        const previous = asObject(spec.content);
        const content = asObject(JSON.parse(request2.text));
        const interfaces = getUpdatedInterfaces(request2);
        const previousUrls = actual.interfaces?.map(({ url }) => url) ?? [];
        const nextUrls = interfaces.map(({ url }) => url);
        const hasNewUrls = actual.kind === "mcp-server" && !isSameJson(previousUrls, nextUrls);
        const hasNewContent = !isSameJson(previous, content);
        if (!hasNewContent && (!hasNewUrls || isSameSet(getServiceInterfaces(service), interfaces, getUrlKey)))
          return { resource, previous };
        if (!isUnchangedService(service, previous, actual)) return CONCURRENT_WRITE_REFUSAL;
        const updateMask = [hasNewContent && `${field}.content`, hasNewUrls && "interfaces"].filter(Boolean).join(",");
        const payload = {
          ...hasNewContent && { [field]: { content } },
          ...hasNewUrls && { interfaces: serializeInterfaces(interfaces) }
        };
        const patchCall = {
          ...this.createCall(resource, `update the Service ${quoteText(this.serviceId)}`),
          writeMethod: "PATCH",
          permission: "agentregistry.services.update",
          role: EDITOR_ROLE,
          payload
        };
        return {
          resource,
          previous,
          urlChange: hasNewUrls ? { previous: previousUrls, next: nextUrls } : void 0,
          writeEntry: () => this.startOperation(patchCall, { updateMask })
        };
      }
      async prepareCreation() {
        const { resource, collection, serviceId } = this;
        const { expected, text: text2 } = this.request;
        const interfaces = expected.interfaces ?? [];
        const urlKeys = new Set(interfaces.map(getUrlKey));
        const services = await this.google.listAllPages(this.createCall(collection, "list the services"), "services");
        for (const service of services.map(asObject)) {
          const id = parseResourceName(asString(service.name))?.id ?? "";
          if (id === serviceId) {
            return {
              reason: `The Service ${quoteText(id)} exists, but is not listed as an entry of this kind.`,
              help: `If it was created moments ago, run "sync" again. Otherwise choose another id as ${formatSetting("entry")}`
            };
          }
          const sharedInterface = getServiceInterfaces(service).find((candidate) => urlKeys.has(getUrlKey(candidate)));
          if (sharedInterface) {
            return {
              reason: `The Service ${quoteText(id)} already has the URL ${quoteText(sharedInterface.url)}.`,
              help: `To update that Service, set ${formatSetting("entry")} to ${quoteText(id)}`
            };
          }
        }
        const { field, type } = getSpecFormat(expected);
        const isServer = expected.kind === "mcp-server";
        const postCall = {
          ...this.createCall(collection, `create the Service ${quoteText(serviceId)}`),
          writeMethod: "POST",
          permission: "agentregistry.services.create",
          role: EDITOR_ROLE,
          payload: { [field]: { type, content: JSON.parse(text2) }, ...isServer && { interfaces: serializeInterfaces(interfaces) } }
        };
        return {
          resource,
          urlChange: isServer ? { previous: [], next: interfaces.map(({ url }) => url) } : void 0,
          writeEntry: () => this.startOperation(postCall, { serviceId })
        };
      }
      createCall(name, action) {
        return { project: this.request.project, location: this.location, path: `/v1/${name}`, action };
      }
      /** Every attempt of the request has the same `requestId`, so the API ignores a retry of a write that it has received. */
      startOperation(call, query) {
        return this.google.sendCall(call, { ...query, requestId: (0, import_node_crypto.randomUUID)() }).then((operation) => this.parseOperation(operation, call), convertRejection);
      }
      parseOperation({ name, done, error }, call) {
        const operationName = asString(name) ?? "";
        if (!OPERATION_NAME.test(operationName))
          throw new CheckError(`${describeFailedCall(call)}: the response is not an operation. ${formatEndpointHint()}`);
        if (done === true) return { operationName, rejection: isObject(error) ? parseRejection(error) : void 0 };
        const pollCall = {
          ...this.createCall(operationName, `read the operation of the Service ${quoteText(this.serviceId)}`),
          permission: "agentregistry.operations.get",
          role: EDITOR_ROLE
        };
        return { operationName, refreshState: async () => this.parseOperation(await this.google.sendCall(pollCall), pollCall) };
      }
    };
  }
});

// src/registries/agent-registry/client.ts
var client_exports = {};
__export(client_exports, {
  AgentRegistryClient: () => AgentRegistryClient
});
var AGENT_REGISTRY_API, createCall, AgentRegistryClient;
var init_client2 = __esm({
  "src/registries/agent-registry/client.ts"() {
    "use strict";
    init_names();
    init_errors();
    init_format();
    init_values();
    init_api();
    init_client();
    init_credentials();
    init_named_resource();
    init_resources();
    AGENT_REGISTRY_API = {
      name: "Agent Registry",
      service: "agentregistry.googleapis.com",
      role: "roles/agentregistry.viewer",
      // The quota is 1,200. The remainder is left for other callers.
      requestsPerMinute: 1e3
    };
    createCall = ({ project }, location, path, action) => ({
      project,
      location,
      path: `/v1/projects/${project}/locations/${location}/${path}`,
      action
    });
    AgentRegistryClient = class {
      google;
      constructor(connection, runtime) {
        const { endpoint: origin2 = "https://agentregistry.googleapis.com", quotaProject } = connection;
        this.google = new GoogleClient(AGENT_REGISTRY_API, {
          origin: origin2,
          quotaProject,
          runtime,
          token: getTokenSource(connection, runtime)
        });
      }
      async listEntries(scope, location, kind) {
        const { collection, parseResource: parseDefault } = RESOURCES[kind];
        const [resources, services] = await Promise.all([
          this.listResources(scope, location, collection),
          kind === "mcp-server" ? this.listResources(scope, location, "services") : []
        ]);
        const parseResource = kind === "mcp-server" ? createMcpServerReader(services.map(asObject)) : parseDefault;
        return resources.map((resource) => {
          const violation = readNamedResource(resource, () => validateResource(resource));
          if (!violation) return parseResource(asObject(resource));
          throw new CheckError(
            `Could not read the ${collection} in ${scope.project}/${location}: in one of them ${quoteText(violation.pointer)} ${violation.problem}.`
          );
        });
      }
      async listLocations({ project }) {
        const hint = `Check that the project ${quoteText(project)} exists.`;
        const path = `/v1/projects/${project}/locations`;
        const call = { project, location: "", path, action: "list the locations", invalidHint: hint, notFoundHint: hint };
        const ids = (await this.google.listAllPages(call, "locations")).map((item) => asString(asObject(item).locationId) ?? "");
        if (ids.length > 0 && ids.every((id) => LOCATION.test(id))) return [...new Set(ids)].sort();
        throw new CheckError(`${describeFailedCall(call)}: the list is empty or has an invalid "locationId".`);
      }
      async listBindings(scope, location) {
        return (await this.listResources(scope, location, "bindings")).map(asObject).map((binding) => ({
          name: asString(binding.name) ?? "",
          source: asString(asObject(binding.source).identifier),
          target: asString(asObject(binding.target).identifier)
        }));
      }
      async searchEntries(scope, location, query, signal) {
        const call = {
          ...createCall(scope, location, "agents:search", `search for ${quoteText(query)}`),
          payload: { searchString: query },
          isSearch: true,
          // The listing that precedes every search has validated the project and the location.
          invalidHint: "Check the query's syntax.",
          signal
        };
        return (await this.google.listAllPages(call, "agents")).map((agent) => parseIdentity("agent", asObject(agent), "agentId"));
      }
      async prepareWrite(request2) {
        return (await Promise.resolve().then(() => (init_write2(), write_exports))).prepareServiceWrite(this.google, request2);
      }
      listResources(scope, location, collection) {
        return this.google.listAllPages(createCall(scope, location, collection, `list the ${collection}`), collection);
      }
    };
  }
});

// src/registries/agent-registry/provider.ts
function formatTagQuery(tag) {
  const word = /^[ -~]*$/.test(tag) ? normalizeTag(tag) : tag.trim();
  const isPlain = /^[a-z\d]+$/.test(word) && !["and", "or", "not"].includes(word);
  return `skills.tags:${isPlain ? word : `"${word.replace(/["\\]/g, "\\$&").replace(new RegExp("\\p{Cc}", "gu"), " ")}"`}`;
}
var SKILL_LOCATIONS, getCreationScope, agentRegistryProvider;
var init_provider = __esm({
  "src/registries/agent-registry/provider.ts"() {
    "use strict";
    init_equality();
    init_errors();
    init_format();
    init_setting_names();
    init_values();
    init_commands();
    init_remediation();
    init_write_refusal();
    SKILL_LOCATIONS = ["global", "us", "eu"];
    getCreationScope = (scope) => ({
      project: scope?.project,
      location: scope?.locations.find((name) => !MULTI_REGIONS.includes(name))
    });
    agentRegistryProvider = {
      id: "agent-registry",
      displayName: "Agent Registry",
      noun: "the registry",
      reportType: "registry",
      entryKinds: ["agent", "mcp-server", "skill", "endpoint"],
      hasSearchIndex: true,
      acceptsEntrySetting: true,
      requiresMediaTypes: false,
      parseScopes: ({ project, location }) => isString(project) ? [{ provider: agentRegistryProvider, name: project, project, locations: asArray(location).filter(isString) }] : [],
      createClient: async (connection, runtime) => new (await Promise.resolve().then(() => (init_client2(), client_exports))).AgentRegistryClient(connection, runtime),
      isUnsupportedListing: ({ locations: locations2 }, location, kind, error) => kind === "skill" && [400, 404].includes(getErrorStatus(error) ?? 0) && !SKILL_LOCATIONS.includes(location) && (locations2.length === 0 || locations2.some((other) => SKILL_LOCATIONS.includes(other))),
      formatTagQuery,
      getWriteRefusal,
      getAccessRequirements: () => ({
        service: "agentregistry.googleapis.com",
        readRoles: [{ id: "roles/agentregistry.viewer" }],
        writeRoles: [{ id: "driftServiceUpdater", permissions: ["agentregistry.services.update", "agentregistry.operations.get"] }]
      }),
      describeScope: ({ project, locations: locations2 }) => locations2.length > 0 ? `project ${quoteText(project)}, location ${quoteList(locations2)}` : `any location of project ${quoteText(project)}`,
      explainAbsence: ({ locations: locations2 }, { expected: { tools, interfaces } }) => `If it is registered, set ${tools && !interfaces ? `${formatSetting("url")} or ` : ""}${formatSetting("entry")}${locations2.length > 0 ? `, or add its region to ${formatSetting("location")}` : ""}.`,
      describeDisambiguation,
      createRemediation: (request2, scope) => createRegistrationRemediation(request2, getCreationScope(scope)),
      createRemoval: (entries, condition, settings, scope) => createRemovalRemediation(entries, condition, settings, getCreationScope(scope))
    };
  }
});

// src/formats/a2a/security.ts
function toModernScheme(scheme) {
  if (getModernSchemeKey(scheme))
    return Object.fromEntries(Object.entries(scheme).filter(([key2]) => !LEGACY_SCHEME_FIELDS.includes(key2)));
  const { type, ...fields } = scheme;
  const key = getOwnValue(SCHEME_KEYS, asString(type) ?? "");
  if (key === void 0) return void 0;
  if (type === "apiKey") replaceKey(fields, "in", "location");
  return { [key]: fields };
}
function toModernRequirements(security) {
  const isRequirement = (item) => isObject(item) && Object.values(item).every(Array.isArray);
  if (!Array.isArray(security) || !security.every(isRequirement)) return void 0;
  return security.map((item) => ({ schemes: Object.fromEntries(Object.entries(item).map(([name, list]) => [name, { list }])) }));
}
function getRequiredSchemes(card) {
  if (!hasRequirements(card) && !asArray(card.skills).some(hasRequirements)) return [];
  return getSecuredObjects(card).flatMap((part, index) => {
    const isModern = "securityRequirements" in part;
    const requirements = isModern ? asArray(part.securityRequirements) : toModernRequirements(part.security) ?? [];
    return requirements.flatMap((requirement, requirementIndex) => {
      const relativePointer = isModern ? `securityRequirements/${requirementIndex}/schemes` : `security/${requirementIndex}`;
      const names = Object.keys(asObject(asObject(requirement).schemes));
      return names.map((name) => ({ name, pointer: appendPointer(`${getSecuredPointer(index)}/${relativePointer}`, name) }));
    });
  });
}
var LEGACY_SCHEME_FIELDS, getSecuredObjects, getSecuredPointer, hasRequirements;
var init_security = __esm({
  "src/formats/a2a/security.ts"() {
    "use strict";
    init_values();
    init_pointer();
    init_versions();
    LEGACY_SCHEME_FIELDS = [
      "type",
      "description",
      "in",
      "name",
      "scheme",
      "bearerFormat",
      "flows",
      "oauth2MetadataUrl",
      "openIdConnectUrl"
    ];
    getSecuredObjects = (card) => [card, ...asArray(card.skills).map(asObject)];
    getSecuredPointer = (index) => index === 0 ? "" : `/skills/${index - 1}`;
    hasRequirements = (part) => isObject(part) && ("securityRequirements" in part || "security" in part);
  }
});

// src/formats/a2a/render/conversion.ts
function resolveOriginalPointer(pointer, { origins }, card) {
  let ancestor = pointer;
  while (ancestor !== "" && !origins.has(ancestor)) ancestor = getParentPointer(ancestor);
  const origin2 = (origins.get(ancestor) ?? "") + pointer.slice(ancestor.length);
  return getPointerValue(card, origin2) === void 0 && getPointerValue(card, pointer) !== void 0 ? pointer : origin2;
}
function convertFlows(flows, name, { ambiguities, notes }) {
  if ("deviceCode" in flows)
    ambiguities.push(`the security scheme ${quoteText(name)} has the device code flow, which 0.3 does not have`);
  const flow = asObject(flows.authorizationCode);
  if (flow.pkceRequired) notes.push(`Dropped "pkceRequired" from the security scheme ${quoteText(name)}: 0.3 does not have it.`);
  delete flow.pkceRequired;
}
function convertScheme(schemes, name, conversion) {
  const scheme = asObject(schemes[name]);
  const [kind, ...others] = Object.entries(SCHEME_KEYS).filter(([, key2]) => key2 in scheme);
  if (!kind || others.length > 0) {
    conversion.ambiguities.push(`the security scheme ${quoteText(name)} is not of one known type`);
    return;
  }
  const [type, key] = kind;
  const fields = asObject(scheme[key]);
  const pointer = appendPointer("/securitySchemes", name);
  replaceKey(fields, "location", "in");
  convertFlows(asObject(fields.flows), name, conversion);
  setOwnValue(schemes, name, { type, ...fields });
  conversion.origins.set(pointer, `${pointer}/${key}`).set(`${pointer}/type`, `${pointer}/${key}`).set(`${pointer}/in`, `${pointer}/${key}/location`);
}
function convertRequirements(part, parentPointer, { origins, ambiguities }) {
  origins.set(`${parentPointer}/security`, `${parentPointer}/securityRequirements`);
  const requirements = part.securityRequirements ?? [];
  if (!Array.isArray(requirements) || !requirements.every(isModernRequirement)) {
    ambiguities.push('"securityRequirements" is not a list of schemes with their scopes');
    return;
  }
  const security = asArray(requirements).map((item, index) => {
    const [pointer, origin2] = [`${parentPointer}/security/${index}`, `${parentPointer}/securityRequirements/${index}/schemes`];
    origins.set(pointer, origin2);
    const requirement = toLegacyRequirement(item);
    for (const name of Object.keys(requirement)) origins.set(appendPointer(pointer, name), `${appendPointer(origin2, name)}/list`);
    return requirement;
  });
  replaceKey(part, "securityRequirements", "security", security);
}
function convertSecurityToLegacy(card, conversion) {
  const schemes = asObject(card.securitySchemes);
  for (const name of Object.keys(schemes)) convertScheme(schemes, name, conversion);
  for (const [index, part] of getSecuredObjects(card).entries()) {
    convertRequirements(part, getSecuredPointer(index), conversion);
  }
}
function convertProtoSecurity(legacyCard) {
  const card = structuredClone(legacyCard);
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) {
    if (!isObject(scheme) || "type" in scheme) continue;
    for (const flow of Object.values(asObject(asObject(scheme.oauth2SecurityScheme).flows)))
      if (isObject(flow)) flow.scopes ??= {};
    convertScheme(schemes, name, { origins: /* @__PURE__ */ new Map(), ambiguities: [], notes: [] });
  }
  for (const part of getSecuredObjects(card))
    if (Array.isArray(part.security) && part.security.every(isModernRequirement))
      part.security = part.security.map(toLegacyRequirement);
  return card;
}
var isModernRequirement, toLegacyRequirement;
var init_conversion = __esm({
  "src/formats/a2a/render/conversion.ts"() {
    "use strict";
    init_format();
    init_values();
    init_pointer();
    init_security();
    init_versions();
    isModernRequirement = (item) => isObject(item) && Object.entries(item).every(([key, schemes]) => key === "schemes" && isObject(schemes));
    toLegacyRequirement = (item) => Object.fromEntries(
      Object.entries(asObject(asObject(item).schemes)).map(([name, value]) => [name, isObject(value) ? value.list ?? [] : value])
    );
  }
});

// src/formats/a2a/render/dual-card.ts
function unwrapOneOfs(value) {
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(
      ([key, member]) => isObject(member) && isString(member.$case) ? [member.$case, unwrapOneOfs(member.value)] : [key, unwrapOneOfs(member)]
    )
  );
}
function unwrapSchemes(card) {
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) setOwnValue(schemes, name, unwrapOneOfs(scheme));
}
function convertRequirements2(securedObject) {
  const requirements = toModernRequirements(securedObject.security ?? []);
  if (!requirements) return;
  if (requirements.length > 0 && asArray(securedObject.securityRequirements).length === 0) {
    delete securedObject.securityRequirements;
    replaceKey(securedObject, "security", "securityRequirements", requirements);
  }
  delete securedObject.security;
}
function stripLegacyFields(dualCard) {
  const card = structuredClone(dualCard);
  unwrapSchemes(card);
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) setOwnValue(schemes, name, toModernScheme(asObject(scheme)) ?? scheme);
  getSecuredObjects(card).forEach(convertRequirements2);
  const capabilities = asObject(card.capabilities);
  if (card.supportsAuthenticatedExtendedCard) capabilities.extendedAgentCard ??= card.supportsAuthenticatedExtendedCard;
  delete card.supportsAuthenticatedExtendedCard;
  delete capabilities.stateTransitionHistory;
  for (const key of LEGACY_INTERFACE_KEYS) delete card[key];
  return card;
}
function dropDuplicateInterfaces(card) {
  const isModern = "supportedInterfaces" in card;
  const interfaces = isModern ? parseModernInterfaces(card) : parseLegacyInterfaces(card);
  const uniqueInterfaces = new Set(dedupeLegacyInterfaces(interfaces, isModern));
  if (uniqueInterfaces.size === interfaces.length) return card;
  const [key, listedInterfaces] = isModern ? ["supportedInterfaces", interfaces] : ["additionalInterfaces", interfaces.slice(1)];
  const items = listedInterfaces.flatMap((item, index) => uniqueInterfaces.has(item) ? [asArray(card[key])[index]] : []);
  const dedupedCard = { ...card, [key]: items };
  if (items.length === 0) delete dedupedCard[key];
  return dedupedCard;
}
function renderForAgentRegistry(card) {
  const rendered = dropDuplicateInterfaces("supportedInterfaces" in card ? stripLegacyFields(card) : convertProtoSecurity(card));
  return isSameJson(rendered, card) ? card : rendered;
}
var init_dual_card = __esm({
  "src/formats/a2a/render/dual-card.ts"() {
    "use strict";
    init_values();
    init_interfaces();
    init_security();
    init_versions();
    init_conversion();
  }
});

// src/formats/a2a/migrate.ts
function convertTopLevelInterfaces(card) {
  if (card.additionalInterfaces != null && !Array.isArray(card.additionalInterfaces))
    throw new AmbiguousMigrationError('"additionalInterfaces" is not an array');
  const converted = parseLegacyInterfaces(card).map(({ url, binding, protocolVersion }, index) => {
    const { transport: _, ...rest } = asObject(asArray(card.additionalInterfaces)[index - 1]);
    return { url, protocolBinding: binding, protocolVersion, ...rest };
  });
  return card.url == null && "supportedInterfaces" in card ? converted.slice(1) : converted;
}
function dropLegacyDuplicates(modernInterfaces, notes) {
  const parsedInterfaces = parseModernInterfaces({ supportedInterfaces: modernInterfaces });
  const uniqueInterfaces = new Set(dedupeLegacyInterfaces(parsedInterfaces, true));
  const isKept = parsedInterfaces.map((view) => uniqueInterfaces.has(view));
  for (const item of modernInterfaces.filter((_item, index) => !isKept[index])) notes.push(describeDroppedInterface(item));
  return modernInterfaces.filter((_item, index) => isKept[index]);
}
function migrateInterfaces(card, notes) {
  if (!Array.isArray(card.supportedInterfaces ?? [])) throw new AmbiguousMigrationError('"supportedInterfaces" is not an array');
  const modernInterfaces = asArray(card.supportedInterfaces).map(asObject);
  const topLevel = convertTopLevelInterfaces(card);
  for (const item of modernInterfaces) {
    if ("transport" in item && !("protocolBinding" in item)) replaceKey(item, "transport", "protocolBinding");
    item.protocolBinding ??= topLevel.find((legacyInterface) => isSameUrl(legacyInterface.url, item.url))?.protocolBinding;
    item.protocolVersion ??= card.protocolVersion;
  }
  const interfaces = dropLegacyDuplicates(modernInterfaces, notes);
  for (const legacyInterface of topLevel) {
    const counterpart = interfaces.find(
      (item) => isSameUrl(item.url, legacyInterface.url) && (modernInterfaces.includes(item) || isSameJson(item, legacyInterface))
    );
    if (!counterpart) interfaces.push(legacyInterface);
    else if (![counterpart, ...modernInterfaces].some((item) => isSameJson({ tenant: "", ...item }, { tenant: "", ...legacyInterface })))
      notes.push(describeDroppedInterface(legacyInterface));
  }
  if (interfaces.length === 0 || !interfaces.every((item) => isNonBlank(item.url)))
    throw new AmbiguousMigrationError("an interface has no URL");
  if (!interfaces.every((item) => isNonBlank(item.protocolVersion) && isA2aVersion(item.protocolVersion))) {
    throw new AmbiguousMigrationError("it does not declare the protocol version of its server");
  }
  if (!interfaces.every((item) => isNonBlank(item.protocolBinding)))
    throw new AmbiguousMigrationError("an interface has no binding");
  if ("supportedInterfaces" in card) card.supportedInterfaces = interfaces;
  else replaceKey(card, "url", "supportedInterfaces", interfaces);
  for (const key of LEGACY_INTERFACE_KEYS) {
    const isKept = key === "additionalInterfaces" || interfaces.some((item) => Object.values(item).includes(card[key]));
    if (key in card && !isKept) notes.push(`Dropped ${quoteText(key)}: ${formatValue(card[key])}, which the interfaces replace.`);
    delete card[key];
  }
}
function ensureCapabilities(card) {
  card.capabilities ??= {};
  if (!isObject(card.capabilities)) throw new AmbiguousMigrationError('"capabilities" is not an object');
  return card.capabilities;
}
function copyLegacyField(target, key, value, oldKey) {
  if (target[key] != null && !isSameJson(target[key], value))
    throw new AmbiguousMigrationError(`${quoteText(oldKey)} and ${quoteText(key)} disagree`);
  target[key] = value;
}
function migrateCapabilities(card, notes) {
  const supportsExtendedCard = card.supportsAuthenticatedExtendedCard;
  if (supportsExtendedCard != null)
    copyLegacyField(ensureCapabilities(card), "extendedAgentCard", supportsExtendedCard, "supportsAuthenticatedExtendedCard");
  delete card.supportsAuthenticatedExtendedCard;
  const capabilities = asObject(card.capabilities);
  if (!("stateTransitionHistory" in capabilities)) return;
  notes.push(
    `Dropped "capabilities.stateTransitionHistory": ${formatValue(capabilities.stateTransitionHistory)}, which 1.0 does not have.`
  );
  delete capabilities.stateTransitionHistory;
}
function splitFlows(card, schemes, name, notes) {
  const oauth = asObject(asObject(schemes[name]).oauth2SecurityScheme);
  const flows = asObject(oauth.flows);
  for (const [flow, value] of Object.entries(flows).slice(1)) {
    const schemeName = `${name}_${flow}`;
    if (Object.hasOwn(schemes, schemeName))
      throw new AmbiguousMigrationError(`the scheme name ${quoteText(schemeName)} is taken`);
    schemes[schemeName] = { oauth2SecurityScheme: { ...oauth, flows: { [flow]: value } } };
    delete flows[flow];
    for (const part of getSecuredObjects(card)) {
      const requirements = asArray(part.securityRequirements);
      for (const requirement of requirements.filter((item) => getOwnValue(asObject(asObject(item).schemes), name))) {
        const alternative = asObject(structuredClone(requirement));
        replaceKey(asObject(alternative.schemes), name, schemeName);
        requirements.push(alternative);
      }
    }
    notes.push(`The flow ${quoteText(flow)} of ${quoteText(name)} is now the scheme ${quoteText(schemeName)}.`);
  }
}
function migrateSecurity(card, notes) {
  for (const part of getSecuredObjects(card).filter((item) => "security" in item)) {
    if (part.security === null && delete part.security) continue;
    const requirements = toModernRequirements(part.security);
    if (!requirements) throw new AmbiguousMigrationError('"security" is not a list of schemes with their scopes');
    if ("securityRequirements" in part) copyLegacyField(part, "securityRequirements", requirements, "security");
    else replaceKey(part, "security", "securityRequirements", requirements);
    delete part.security;
  }
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) {
    const modern = toModernScheme(asObject(scheme));
    if (!modern) throw new AmbiguousMigrationError(`the security scheme ${quoteText(name)} has no known type`);
    const removedKeys = getModernSchemeKey(asObject(scheme)) ? Object.keys(asObject(scheme)).filter((key) => !Object.hasOwn(modern, key)) : [];
    if (removedKeys.length > 0) notes.push(`Dropped the 0.3 copy of the scheme ${quoteText(name)}: ${quoteList(removedKeys)}.`);
    setOwnValue(schemes, name, modern);
    splitFlows(card, schemes, name, notes);
  }
}
function moveCustomFields(card, notes) {
  const { value, unknownFields, toolContracts, otherVersionFields } = validateCard(card);
  const params = {};
  for (const pointer of [...unknownFields, ...toolContracts, ...otherVersionFields]) {
    const name = formatFieldPath(value, pointer);
    setOwnValue(params, Object.hasOwn(params, name) ? pointer : name, getPointerValue(value, pointer));
    delete asObject(getPointerValue(value, getParentPointer(pointer)))[getLastKey(pointer)];
  }
  if (Object.keys(params).length === 0) return value;
  const capabilities = ensureCapabilities(value);
  if (!Array.isArray(capabilities.extensions ?? []))
    throw new AmbiguousMigrationError('"capabilities.extensions" is not an array');
  capabilities.extensions = [...asArray(capabilities.extensions), { uri: CUSTOM_FIELDS_URI, params }];
  notes.push(`Moved ${quoteList(Object.keys(params), 50)} into "capabilities.extensions".`);
  return value;
}
function normalizeLegacyKeys(card) {
  const { otherVersionFields, version } = validateCard(card);
  for (const pointer of otherVersionFields) {
    const parent = asObject(getPointerValue(card, getParentPointer(pointer)));
    const key = findSpellingVariant(getLastKey(pointer), getOtherVersionKeys(version, getParentPointer(pointer)));
    if (key !== void 0 && !(key in parent)) replaceKey(parent, getLastKey(pointer), key);
  }
}
function migrateCard(original) {
  const card = structuredClone(original);
  const notes = [];
  unwrapSchemes(card);
  normalizeLegacyKeys(card);
  migrateInterfaces(card, notes);
  migrateCapabilities(card, notes);
  migrateSecurity(card, notes);
  return { value: moveCustomFields(card, notes), notes };
}
var AmbiguousMigrationError, CUSTOM_FIELDS_URI, describeDroppedInterface;
var init_migrate = __esm({
  "src/formats/a2a/migrate.ts"() {
    "use strict";
    init_format();
    init_spelling();
    init_values();
    init_pointer();
    init_urls();
    init_interfaces();
    init_dual_card();
    init_security();
    init_validate();
    init_versions();
    AmbiguousMigrationError = class extends Error {
    };
    CUSTOM_FIELDS_URI = "urn:agent-card:custom-fields";
    describeDroppedInterface = (item) => `Dropped the 0.3 interface ${formatValue(item, 300)}: its URL is already listed.`;
  }
});

// src/formats/a2a/modes.ts
function getModeLists(card) {
  const listOwnModes = (owner, pointer, keys) => keys.filter((key) => Array.isArray(owner[key])).map((key) => ({ owner, key, pointer: `${pointer}/${key}` }));
  return [
    ...listOwnModes(card, "", ["defaultInputModes", "defaultOutputModes"]),
    ...asArray(card.skills).flatMap(
      (skill, index) => listOwnModes(asObject(skill), `/skills/${index}`, ["inputModes", "outputModes"])
    )
  ];
}
var isMediaType;
var init_modes = __esm({
  "src/formats/a2a/modes.ts"() {
    "use strict";
    init_values();
    isMediaType = (mode) => /^[\w*.+-]+\/[\w*.+-]+\s*(;|$)/.test(mode);
  }
});

// src/formats/a2a/render/gemini-enterprise.ts
function recordOrigins([first, ...rest], { origins }) {
  origins.set("/url", first?.pointer ?? "/supportedInterfaces");
  origins.set("/preferredTransport", first?.bindingPointer ?? "/supportedInterfaces");
  rest.forEach(({ pointer = "", bindingPointer = "" }, index) => {
    origins.set(`/additionalInterfaces/${index}`, getParentPointer(pointer));
    origins.set(`/additionalInterfaces/${index}/transport`, bindingPointer);
  });
}
function convertInterfaces(card, conversion) {
  const { origins, ambiguities, notes } = conversion;
  const interfaces = parseModernInterfaces(card);
  const legacy = interfaces.filter(isLegacyInterface);
  const selectedInterfaces = dedupeLegacyInterfaces(legacy.length > 0 ? legacy : interfaces, false);
  const [first, ...rest] = selectedInterfaces;
  if (!first) ambiguities.push("it has no interface");
  else if (legacy.length === 0) notes.push(NO_LEGACY_INTERFACE);
  for (const { url, binding, pointer = "" } of selectedInterfaces) {
    const { tenant } = asObject(getPointerValue(card, getParentPointer(pointer)));
    if (!isNonBlank(url) || !isNonBlank(binding)) ambiguities.push("an interface has no URL or no binding");
    if (isNonBlank(tenant)) ambiguities.push(`the interface ${quoteText(url)} needs a tenant, which 0.3 does not have`);
  }
  recordOrigins(selectedInterfaces, conversion);
  origins.set("/protocolVersion", first ? `${getParentPointer(first.pointer ?? "")}/protocolVersion` : "/supportedInterfaces");
  origins.set("/additionalInterfaces", "/supportedInterfaces");
  const fields = {
    protocolVersion: legacy[0]?.protocolVersion ?? "0.3.0",
    url: first?.url ?? "",
    preferredTransport: first?.binding,
    additionalInterfaces: rest.length > 0 ? rest.map(({ url, binding = "" }) => ({ url, transport: binding })) : void 0
  };
  return Object.entries(fields).filter(([, value]) => value !== void 0);
}
function convertModernCard(original, conversion) {
  const card = stripLegacyFields(original);
  convertSecurityToLegacy(card, conversion);
  const capabilities = asObject(card.capabilities);
  if ("extendedAgentCard" in capabilities) card.supportsAuthenticatedExtendedCard = capabilities.extendedAgentCard;
  delete capabilities.extendedAgentCard;
  conversion.origins.set("/supportsAuthenticatedExtendedCard", "/capabilities/extendedAgentCard");
  const fields = convertInterfaces(card, conversion);
  return Object.fromEntries(Object.entries(card).flatMap((entry) => entry[0] === "supportedInterfaces" ? fields : [entry]));
}
function convertLegacyCard(original, conversion) {
  if (!isNonBlank(original.protocolVersion))
    conversion.ambiguities.push("it does not declare the protocol version of its server");
  recordOrigins(dedupeLegacyInterfaces(parseLegacyInterfaces(original), false), conversion);
  return structuredClone(renderForAgentRegistry(original));
}
function convertModes(card, { origins, ambiguities }) {
  for (const { owner, key, pointer } of getModeLists(card)) {
    const modes = asArray(owner[key]);
    const hasPlainText = modes.includes("text/plain");
    const retainedModes = [...modes.entries()].filter(([, mode]) => mode !== "text" || !hasPlainText);
    owner[key] = retainedModes.map(([from, mode], index) => {
      if (from !== index) origins.set(`${pointer}/${index}`, `${pointer}/${from}`);
      if (mode === "text") return "text/plain";
      if (isString(mode) && !isMediaType(mode)) ambiguities.push(`the mode ${quoteText(mode)} is not a media type`);
      return mode;
    });
  }
}
function convertToGeminiCard(card) {
  const conversion = { origins: /* @__PURE__ */ new Map(), ambiguities: [], notes: [] };
  const value = "supportedInterfaces" in card ? convertModernCard(card, conversion) : convertLegacyCard(card, conversion);
  convertModes(value, conversion);
  const { ambiguities, notes } = conversion;
  return { value, ambiguities, notes, getOriginalPointer: (pointer) => resolveOriginalPointer(pointer, conversion, card) };
}
function renderForGeminiEnterprise(card) {
  const { value, ambiguities } = convertToGeminiCard(card);
  if (ambiguities.length > 0) throw new AmbiguousMigrationError(ambiguities[0]);
  return value;
}
var NO_LEGACY_INTERFACE;
var init_gemini_enterprise = __esm({
  "src/formats/a2a/render/gemini-enterprise.ts"() {
    "use strict";
    init_format();
    init_values();
    init_pointer();
    init_interfaces();
    init_migrate();
    init_modes();
    init_conversion();
    init_dual_card();
    NO_LEGACY_INTERFACE = "No interface declares A2A 0.3, which Gemini Enterprise uses. Enable the 0.3 compatibility layer of the server's SDK.";
  }
});

// src/formats/document.ts
function detectUtf16Encoding(contents) {
  if (contents[0] === 255 && contents[1] === 254) return "utf-16le";
  return contents[0] === 254 && contents[1] === 255 ? "utf-16be" : void 0;
}
function decodeUtf8(contents) {
  const hint = "Save the file as UTF-8";
  const decoded = contents.toString();
  const text2 = decoded[0] === "\uFEFF" ? decoded.slice(1) : decoded;
  if (detectUtf16Encoding(contents) || text2[0] === "\0" || text2[1] === "\0") {
    return { cause: "it is saved as UTF-16", hint, text: "", span: { start: 0, end: 0 } };
  }
  if (typeof contents === "string" || (0, import_node_buffer.isUtf8)(contents)) return text2;
  const start = text2.indexOf("\uFFFD");
  return { cause: "it has bytes that are not UTF-8", hint, text: text2, span: { start, end: start + 1 } };
}
function convertParseError({ cause, hint, text: text2, span }, documentName, file) {
  return new CheckError(`${documentName} cannot be read: ${cause}. ${hint}.`, { file, line: getLineNumber(text2, span.start) });
}
function decodeText(contents, documentName, file) {
  const encoding = detectUtf16Encoding(contents);
  const text2 = encoding ? new TextDecoder(encoding).decode(contents) : decodeUtf8(contents);
  if (typeof text2 !== "string") throw convertParseError(text2, documentName, file);
  return text2;
}
function decodeLossily(contents) {
  const encoding = detectUtf16Encoding(contents) ?? (contents[0] === 0 ? "utf-16be" : contents[1] === 0 ? "utf-16le" : "utf-8");
  return getOrInsertComputed(decoders, encoding, () => new TextDecoder(encoding)).decode(contents);
}
var import_node_buffer, isParseError, getLineNumber, getSourceLocation, decoders, hasYamlExtension, startsLikeJson, isYamlFile;
var init_document = __esm({
  "src/formats/document.ts"() {
    "use strict";
    import_node_buffer = require("node:buffer");
    init_errors();
    init_values();
    isParseError = (result) => "cause" in result;
    getLineNumber = (text2, offset) => text2.slice(0, offset).split(/\r\n?|\n/).length;
    getSourceLocation = (document, pointer, onKey) => ({
      file: document.file,
      line: getLineNumber(document.text, document.locate(pointer, onKey).start)
    });
    decoders = /* @__PURE__ */ new Map();
    hasYamlExtension = (file) => /\.ya?ml$/.test(file);
    startsLikeJson = (text2) => /^\s*(?:[{[<`]|\/[/*])/.test(text2);
    isYamlFile = (file, contents) => hasYamlExtension(file) && !/^\s*[{[]/.test(contents.toString());
  }
});

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token2 = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text2.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token2 = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text2.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text2.length && text2.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text2.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text2.length && (text2.charCodeAt(pos) === 69 || text2.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text2.length && text2.charCodeAt(pos) === 43 || text2.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text2.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text2.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text2.charCodeAt(pos);
      if (ch === 34) {
        result += text2.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text2.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text2.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text2.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token2 = 17;
    }
    let code = text2.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text2.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token2 = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text2.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token2 = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token2 = 1;
      case 125:
        pos++;
        return token2 = 2;
      case 91:
        pos++;
        return token2 = 3;
      case 93:
        pos++;
        return token2 = 4;
      case 58:
        pos++;
        return token2 = 6;
      case 44:
        pos++;
        return token2 = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token2 = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text2.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text2.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text2.substring(start, pos);
          return token2 = 12;
        }
        if (text2.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text2.charCodeAt(pos);
            if (ch === 42 && text2.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text2.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text2.substring(start, pos);
          return token2 = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token2 = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text2.charCodeAt(pos))) {
          return token2 = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token2 = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text2.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text2.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token2 = 8;
            case "false":
              return token2 = 9;
            case "null":
              return token2 = 7;
          }
          return token2 = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token2 = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token2,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
var init_scanner = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/scanner.js"() {
    "use strict";
    (function(CharacterCodes2) {
      CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
      CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
      CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
      CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
      CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
      CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
      CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
      CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
      CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
      CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
      CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
      CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
      CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
      CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
      CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
      CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
      CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
      CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
      CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
      CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
      CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
      CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
      CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
      CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
      CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
      CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
      CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
      CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
      CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
      CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
      CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
      CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
      CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
      CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
      CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
      CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
      CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
      CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
      CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
      CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
      CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
      CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
      CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
      CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
      CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
      CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
      CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
      CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
      CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
      CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
      CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
      CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
      CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
      CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
      CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
      CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
      CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
      CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
      CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
      CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
      CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
      CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
      CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
      CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
      CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
      CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
      CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
      CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
      CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
      CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
      CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
      CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
      CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
      CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
      CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
      CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
      CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
      CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
      CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
      CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
    })(CharacterCodes || (CharacterCodes = {}));
  }
});

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces, maxCachedValues, cachedBreakLinesWithSpaces;
var init_string_intern = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/string-intern.js"() {
    cachedSpaces = new Array(20).fill(0).map((_, index) => {
      return " ".repeat(index);
    });
    maxCachedValues = 200;
    cachedBreakLinesWithSpaces = {
      " ": {
        "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\n" + " ".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r" + " ".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r\n" + " ".repeat(index);
        })
      },
      "	": {
        "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\n" + "	".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r" + "	".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r\n" + "	".repeat(index);
        })
      }
    };
  }
});

// node_modules/jsonc-parser/lib/esm/impl/format.js
var init_format3 = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/format.js"() {
    "use strict";
    init_scanner();
    init_string_intern();
  }
});

// node_modules/jsonc-parser/lib/esm/impl/parser.js
function parse(text2, errors = [], options = ParseOptions.DEFAULT) {
  let currentProperty = null;
  let currentParent = [];
  const previousParents = [];
  function onValue(value) {
    if (Array.isArray(currentParent)) {
      currentParent.push(value);
    } else if (currentProperty !== null) {
      currentParent[currentProperty] = value;
    }
  }
  const visitor = {
    onObjectBegin: () => {
      const object = {};
      onValue(object);
      previousParents.push(currentParent);
      currentParent = object;
      currentProperty = null;
    },
    onObjectProperty: (name) => {
      currentProperty = name;
    },
    onObjectEnd: () => {
      currentParent = previousParents.pop();
    },
    onArrayBegin: () => {
      const array = [];
      onValue(array);
      previousParents.push(currentParent);
      currentParent = array;
      currentProperty = null;
    },
    onArrayEnd: () => {
      currentParent = previousParents.pop();
    },
    onLiteralValue: onValue,
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text2, visitor, options);
  return currentParent[0];
}
function parseTree(text2, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep6, offset, length) => {
      if (currentParent.type === "property") {
        if (sep6 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep6 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text2, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function visit(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text2, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token2 = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token2) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token2;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token2 = _scanner.getToken();
      while (token2 !== 17) {
        if (skipUntilAfter.indexOf(token2) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token2) !== -1) {
          break;
        }
        token2 = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject2() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject2();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}
var ParseOptions;
var init_parser = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/parser.js"() {
    "use strict";
    init_scanner();
    (function(ParseOptions2) {
      ParseOptions2.DEFAULT = {
        allowTrailingComma: false
      };
    })(ParseOptions || (ParseOptions = {}));
  }
});

// node_modules/jsonc-parser/lib/esm/impl/edit.js
var init_edit = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/edit.js"() {
    "use strict";
    init_format3();
    init_parser();
  }
});

// node_modules/jsonc-parser/lib/esm/main.js
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}
var ScanError, SyntaxKind, parse2, parseTree2, findNodeAtLocation2, visit2, ParseErrorCode;
var init_main = __esm({
  "node_modules/jsonc-parser/lib/esm/main.js"() {
    "use strict";
    init_format3();
    init_edit();
    init_scanner();
    init_parser();
    (function(ScanError2) {
      ScanError2[ScanError2["None"] = 0] = "None";
      ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
      ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
      ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
      ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
      ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
      ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
    })(ScanError || (ScanError = {}));
    (function(SyntaxKind2) {
      SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
      SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
      SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
      SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
      SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
      SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
      SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
      SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
      SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
      SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
      SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
      SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
      SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
      SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
      SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
      SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
      SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
    })(SyntaxKind || (SyntaxKind = {}));
    parse2 = parse;
    parseTree2 = parseTree;
    findNodeAtLocation2 = findNodeAtLocation;
    visit2 = visit;
    (function(ParseErrorCode2) {
      ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
      ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
      ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
      ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
      ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
      ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
      ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
      ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
      ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
      ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
      ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
    })(ParseErrorCode || (ParseErrorCode = {}));
  }
});

// src/formats/json/parse-error.ts
function findFirstError(file, text2) {
  let violation = { code: "", span: { start: 0, end: 1 } };
  let depth = 0;
  const stopSignal = /* @__PURE__ */ Symbol();
  const enterContainer = () => {
    if (++depth > MAX_DEPTH) throw createDepthError(file);
  };
  const leaveContainer = () => void depth--;
  const onError = (code, start, length) => {
    violation = { code: printParseErrorCode(code), span: { start, end: start + length } };
    throw stopSignal;
  };
  try {
    visit2(
      text2,
      {
        onObjectBegin: enterContainer,
        onArrayBegin: enterContainer,
        onObjectEnd: leaveContainer,
        onArrayEnd: leaveContainer,
        onError
      },
      { disallowComments: true }
    );
  } catch (thrown) {
    if (thrown !== stopSignal) throw thrown;
  }
  return violation;
}
function diagnoseJsonError(file, text2) {
  if (text2.trim() === "")
    return { cause: "the file is empty", hint: "Write its content again", text: text2, span: { start: 0, end: 0 } };
  if (text2.startsWith("#!") || /\.(ba|z)?sh$/.test(file))
    return { cause: "it is a script", hint: SCRIPT_HINT, text: text2, span: { start: 0, end: text2.search(/$/m) } };
  const { code, span } = findFirstError(file, text2);
  const textAfter = text2.slice(span.start, span.start + 100);
  const textBefore = text2.slice(0, span.start).trimEnd();
  const lastCharacterSpan = { start: textBefore.length - 1, end: textBefore.length };
  if (textAfter === "")
    return {
      cause: "it ends before every bracket is closed",
      hint: "Check whether it was truncated",
      text: text2,
      span: lastCharacterSpan
    };
  if (/^[\]}]/.test(textAfter) && textBefore.endsWith(","))
    return { cause: "it has a trailing comma", hint: "Remove the comma", text: text2, span: lastCharacterSpan };
  if (code === "InvalidSymbol" && text2[span.start - 1] === '"' && /^\w/.test(textAfter)) {
    return { cause: "a quote inside a string ends it early", hint: 'Write that quote as \\"', text: text2, span: lastCharacterSpan };
  }
  const [cause, hint] = listPatternExplanations().find(([pattern]) => pattern.test(textAfter))?.slice(1) ?? EXPLANATIONS_BY_CODE[code] ?? ["it has unexpected text here", "Correct the syntax"];
  return { cause: String(cause), hint: String(hint), text: text2, span };
}
var PLACEHOLDER3, listPatternExplanations, EXPLANATIONS_BY_CODE, SCRIPT_HINT;
var init_parse_error = __esm({
  "src/formats/json/parse-error.ts"() {
    "use strict";
    init_main();
    init_limits();
    init_setting_names();
    PLACEHOLDER3 = /^(\$\{|\{\{|\{ *[\w.-]+ *\}|\$[A-Z]|__[A-Z]|<(?!HTML>)[A-Z_\d]+>)/;
    listPatternExplanations = () => [
      [/^```/, "it is wrapped in a Markdown code fence", "Remove the ``` lines"],
      [/^(\/[/*]|#)/, "it has a comment", "Remove it: JSON has no comments"],
      [/^(<{7}|={7}|>{7})/, "it has a merge conflict marker", "Resolve the conflict"],
      [
        PLACEHOLDER3,
        "it has a template placeholder outside a string",
        `Set its value in ${formatSetting("variables")}, or put it in quotes`
      ],
      [/^</, "it is HTML or XML", "Save the JSON itself, not a page about it"],
      [/^'/, "it has single quotes", "Use double quotes"],
      [/^[\u2018-\u201f]/, "it has curly quotes", "Use straight double quotes"],
      [/^(True|False|None|NaN|undefined)\b/, "it has an invalid literal", "Write true, false or null"],
      [/^[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/, "it has an invisible character or a no-break space", "Use plain spaces"],
      [/^[\w-]+\s*:/, "it has a key without quotes", "Put the key in double quotes"]
    ];
    EXPLANATIONS_BY_CODE = {
      CommaExpected: ["a comma is missing before this", "Add the comma"],
      ColonExpected: ["a colon is missing after a key", "Add the colon"],
      UnexpectedEndOfString: ["a string is not closed on its line", "Close it, and write a line break as \\n"],
      InvalidCharacter: ["a string contains a raw tab or control character", "Escape it, as \\t"],
      InvalidEscapeCharacter: ["a string has an invalid escape sequence", "Write a backslash as \\\\"],
      InvalidUnicode: ["a \\u escape lacks its four hex digits", "Complete it, or write the backslash as \\\\"],
      EndOfFileExpected: ["more text follows the end of the JSON value", "Keep one value in the file"]
    };
    SCRIPT_HINT = 'Check the card that it builds: write the card to a file, or pipe it to "agent-registry-drift check -"';
  }
});

// src/formats/json/document.ts
function hasTooManyValues(text2, maxValues = MAX_SPEC_VALUES) {
  let valueCount = 0;
  return text2.length > maxValues && text2.matchAll(STRING_OR_VALUE_START).some(([token2]) => token2[0] !== '"' && ++valueCount > maxValues);
}
function parseJson(file, text2, maxValues = MAX_SPEC_VALUES) {
  if (hasTooManyValues(text2, maxValues)) throw new CountError({ file }, maxValues);
  let value;
  try {
    value = parseJsonValue(text2);
  } catch {
    return diagnoseJsonError(file, text2);
  }
  return new JsonDocument(file, text2, value);
}
var KEY_END, STRING_OR_VALUE_START, getSpan, splitProperty, JsonDocument;
var init_document2 = __esm({
  "src/formats/json/document.ts"() {
    "use strict";
    init_main();
    init_limits();
    init_values();
    init_numbers();
    init_parse_error();
    init_pointer();
    KEY_END = /"\s*:/g;
    STRING_OR_VALUE_START = /"[^"\\]*(?:\\.[^"\\]*)*"?|[,[{]/g;
    getSpan = ({ offset, length }) => ({ start: offset, end: offset + length });
    splitProperty = ({ children }) => children;
    JsonDocument = class {
      file;
      text;
      value;
      keyCount;
      tree;
      /** By object node, its property nodes by key. As in `JSON.parse`, the last of two equal keys wins. */
      properties;
      constructor(file, text2, value) {
        this.file = file;
        this.text = text2;
        this.value = value;
        this.keyCount = countKeys(value, file);
      }
      getTree() {
        this.tree ??= parseTree2(this.text);
        return this.tree;
      }
      locate(pointer, onKey = false) {
        let node = this.getTree();
        for (const key of splitPointer(pointer)) {
          const member = node.type === "array" ? node.children?.[Number(key)] : this.findPropertyValue(node, key);
          if (!member) break;
          node = member;
        }
        if (!node.parent) return { start: node.offset, end: node.offset + 1 };
        const marksKey = node.parent.type === "property" && (onKey || node.children !== void 0);
        return getSpan(marksKey ? splitProperty(node.parent)[0] : node);
      }
      releaseTree() {
        this.tree = void 0;
        this.properties = void 0;
      }
      /** Returns a pointer to each key that occurs twice in one object. */
      findDuplicateKeys() {
        if ((this.text.match(KEY_END)?.length ?? 0) === this.keyCount) return [];
        const duplicates = /* @__PURE__ */ new Set();
        const visitNode = ({ type, children = [] }, pointer) => {
          const keys = /* @__PURE__ */ new Set();
          children.forEach((child, index) => {
            const [key, value] = type === "array" ? [String(index), child] : [splitProperty(child)[0].value, splitProperty(child)[1]];
            if (keys.has(key)) duplicates.add(appendPointer(pointer, key));
            keys.add(key);
            if (value.children) visitNode(value, appendPointer(pointer, key));
          });
        };
        visitNode(this.getTree(), "");
        return [...duplicates];
      }
      findPropertyValue(object, key) {
        const { children = [] } = object;
        if (children.length <= MAX_LINEAR_SEARCH_LENGTH)
          return children.findLast((property) => splitProperty(property)[0].value === key)?.children?.[1];
        this.properties ??= /* @__PURE__ */ new Map();
        const indexProperties = () => new Map(children.map(splitProperty).map(([name, value]) => [name.value, value]));
        return getOrInsertComputed(this.properties, object, indexProperties).get(key);
      }
    };
  }
});

// src/formats/kind.ts
function isPluginManifest(value) {
  if ("supportedInterfaces" in value || "protocolVersion" in value) return false;
  const skillsArePaths = [value.skills].flat().some((skill) => isString(skill) && /^\.\/|\/$/.test(skill));
  return skillsArePaths || "name_for_model" in value || "name_for_human" in value || /plugin/i.test(asString(value.$schema) ?? "");
}
function detectKind(value) {
  if (Array.isArray(value)) {
    if (value.some(isSnapshot)) return "snapshot";
    const isTool = (item) => isObject(item) && ("inputSchema" in item || "input_schema" in item);
    return value.some(isTool) ? "tool-spec" : "list";
  }
  if (!isObject(value)) return "scalar";
  if ("supportedInterfaces" in value) return "card";
  if (isErc8004Registration(value)) return "erc-8004";
  if (isSnapshot(value) || Array.isArray(value.agents) && !("skills" in value))
    return "protocolVersion" in value ? "card" : "snapshot";
  if ("format_version" in value && "terraform_version" in value) return "plan";
  if (isPluginManifest(value)) return "plugin";
  if ("skills" in value || /^[01]\./.test(asString(value.protocolVersion) ?? "")) return "card";
  if ("tools" in value || "tools" in asObject(value.result)) return "tool-spec";
  if (Object.keys(value).some((key) => findSpellingVariant(key, CARD_KEYS))) return "card";
  if (isObject(value.agentCard)) return "envelope";
  return "object";
}
function isUnambiguousSpec(value) {
  if (!isObject(value)) return false;
  const { name, skills, tools, url, capabilities, protocolVersion, supportedInterfaces } = value;
  const kind = detectKind(value);
  if (kind === "tool-spec") {
    const isTool = (tool) => isObject(tool) && isString(tool.name) && isObject(tool.inputSchema);
    return asArray(tools).some(isTool) && Object.keys(value).every((key) => TOOL_SPEC_KEYS.includes(key));
  }
  if (kind !== "card" || !isString(name) || !Array.isArray(skills) || !skills.every(isObject)) return false;
  const signals = [
    isString(url),
    isObject(capabilities),
    Array.isArray(value.defaultInputModes ?? value.default_input_modes),
    isString(protocolVersion) && isA2aVersion(protocolVersion)
  ];
  return Array.isArray(supportedInterfaces) || signals.filter(Boolean).length >= 2;
}
var OTHER_KINDS, CARD_KEYS, isSnapshotItem, isApiResource, isErc8004Registration, isSnapshot, TOOL_SPEC_KEYS;
var init_kind = __esm({
  "src/formats/kind.ts"() {
    "use strict";
    init_spelling();
    init_values();
    init_versions();
    OTHER_KINDS = {
      snapshot: "a registry snapshot",
      list: "a list",
      scalar: "a single value",
      plan: 'a Terraform plan or state, which belongs in "terraform"',
      plugin: "a plugin manifest",
      "erc-8004": "an ERC-8004 agent registration",
      envelope: 'an envelope with a card inside, under "agentCard"',
      object: 'an object with none of "skills", "supportedInterfaces", "protocolVersion" and "tools"'
    };
    CARD_KEYS = ["skills", "supportedInterfaces", "protocolVersion"];
    isSnapshotItem = (value) => "specType" in value || "skillsIndexed" in value || "searchKeywords" in value || value.registry === "google-cloud-agent-registry";
    isApiResource = (value) => /^projects\/[^/]+\/locations\/[^/]+\/(agents|mcpServers)\/[^/]+$/.test(asString(value.name) ?? "") || /^urn:(agent|mcp):/.test(asString(value.agentId ?? value.mcpServerId) ?? "") && !("capabilities" in value);
    isErc8004Registration = (value) => /\b(eip|erc)-8004\b/i.test(asString(value.type) ?? "") && !("protocolVersion" in value || "url" in value && "skills" in value);
    isSnapshot = (value) => isObject(value) && (isSnapshotItem(value) || isApiResource(value));
    TOOL_SPEC_KEYS = ["tools", "server", "$schema", "_meta", "nextCursor", "resultType", "ttlMs", "cacheScope"];
  }
});

// src/formats/spec.ts
function createParsedSpec(json, file, byteLength, deployment) {
  if (isParseError(json))
    return {
      kind: "syntax-error",
      parseError: json,
      document: { file, text: json.text, value: void 0, locate: () => json.span }
    };
  const kind = detectKind(json.value);
  if (kind === "card") {
    const card = readNamedDocument({ file }, () => parseCard(asObject(json.value), deployment));
    return { kind, document: json, json, byteLength, card, isRendered: card.hasSubstitutions };
  }
  if (kind !== "tool-spec") return { kind: "other", document: json, json, wrongKind: kind };
  const url = deployment.url && resolveDeployedUrl(deployment.url, deployment);
  const toolSpec = readNamedDocument({ file }, () => parseToolSpec(json.value));
  return { kind, document: json, json, byteLength, toolSpec, url, isRendered: toolSpec.wrapper !== "tools" };
}
function parseFilledTemplate(file, text2, deployment) {
  const remainingDeployment = { url: deployment.url && resolveDeployedUrl(deployment.url, deployment) };
  const spec = createParsedSpec(parseJson(file, text2), file, Buffer.byteLength(text2), remainingDeployment);
  if (spec.kind === "tool-spec") return { ...spec, isRendered: true };
  if (spec.kind !== "card") return spec;
  const { card, json } = spec;
  return {
    ...spec,
    card: { ...card, hasSubstitutions: true },
    isRendered: true,
    template: { json, deployment: remainingDeployment }
  };
}
function parseSpec(file, contents, deployment) {
  const text2 = decodeUtf8(contents);
  const json = typeof text2 === "string" ? parseJson(file, text2) : text2;
  const spec = createParsedSpec(json, file, Buffer.byteLength(contents), deployment);
  if (spec.card || typeof text2 !== "string" || !deployment.variables?.size) return spec;
  const filledText = fillTemplate(text2, deployment.variables);
  return filledText === text2 ? spec : parseFilledTemplate(file, filledText, deployment);
}
function describeKindMismatch({ parseError, wrongKind: wrongKind2, card }, expected) {
  if (parseError) return `is not valid ${parseError.format ?? "JSON"}: ${parseError.cause}`;
  return `is ${wrongKind2 ? OTHER_KINDS[wrongKind2] : card ? "an agent card" : "a tool spec"}, and not ${expected === "agent card" ? "an" : "a"} ${expected}`;
}
var resolveDeployedUrl;
var init_spec = __esm({
  "src/formats/spec.ts"() {
    "use strict";
    init_limits();
    init_values();
    init_card();
    init_document();
    init_document2();
    init_kind();
    init_tool_spec();
    init_variables();
    resolveDeployedUrl = (url, { variables: variables2 }) => variables2 ? fillUrl(url, variables2) : url;
  }
});

// src/registries/gemini/agents.ts
function readStoredCard(text2) {
  const spec = parseSpec("the app's copy", text2, {});
  const { card, json } = spec;
  if (!card || !json) return { noSpec: true, cardDefect: describeKindMismatch(spec, "agent card") };
  const converted = recordNumberSources(convertToGeminiCard(card.value).value, json.text);
  return createCardCopyEntry(parseCard(asObject(converted)));
}
function createAppAgentEntry(agent) {
  const cardText = asString(asObject(agent.a2aAgentDefinition).jsonAgentCard);
  const state = asString(agent.state) ?? "";
  const reason = asString(agent[getOwnValue(INACTIVE_STATES, state) ?? ""]);
  const isInactive = state === "PRIVATE" ? !!reason : Object.hasOwn(INACTIVE_STATES, state);
  const importedFrom = asString(asObject(agent.importedAgent).agent);
  return {
    kind: "agent",
    ...cardText === void 0 ? { hasNoCard: true } : readNamedResource(agent, () => readStoredCard(cardText)),
    importedFrom,
    origin: "registry",
    urn: asString(agent.name),
    updateTime: asString(agent.updateTime),
    name: asString(agent.displayName) ?? "",
    inactive: isInactive ? { state, reason } : void 0
  };
}
function getRank({ hasNoCard, importedFrom, inactive }) {
  if (hasNoCard && importedFrom === void 0) return 0;
  return inactive ? 1 : hasNoCard ? 2 : 3;
}
function omitRetiredDuplicates(entries) {
  const bestRanks = /* @__PURE__ */ new Map();
  for (const entry of entries)
    for (const name of getEntryNames(entry)) bestRanks.set(name, Math.max(bestRanks.get(name) ?? 0, getRank(entry)));
  return entries.filter((entry) => getEntryNames(entry).every((name) => bestRanks.get(name) === getRank(entry)));
}
var INACTIVE_STATES;
var init_agents = __esm({
  "src/registries/gemini/agents.ts"() {
    "use strict";
    init_entry();
    init_card();
    init_gemini_enterprise();
    init_numbers();
    init_spec();
    init_values();
    init_named_resource();
    INACTIVE_STATES = {
      DISABLED: void 0,
      PRIVATE: "rejectionReason",
      SUSPENDED: "suspensionReason",
      DEPLOYMENT_FAILED: "deploymentFailureReason",
      CREATION_FAILED: "creationFailureReason"
    };
  }
});

// src/registries/gemini/diff.ts
function createAppCardEntry(value) {
  const entry = createCardEntry(parseCard(value));
  const items = value.skills;
  if (!Array.isArray(items)) return entry;
  const hasEmptyTags = ({ index = 0 }) => isSameJson(asObject(items[index]).tags, []);
  const skills = (entry.skills ?? []).map((skill) => hasEmptyTags(skill) ? { ...skill, tags: [] } : skill);
  return { ...entry, skills, keywords: entry.keywords ?? [] };
}
function diffWithApp({ template }, expected, actual) {
  const { card, interfaces = [] } = expected;
  if (!card || !actual.card) return diffEntries(expected, { kind: "agent", origin: "registry" });
  const { value, getOriginalPointer } = convertToGeminiCard(
    template ? applyDeployment(asObject(template.json.value), template.deployment) : card.value
  );
  const diff2 = diffEntries(createAppCardEntry(value), { ...actual, name: asString(actual.card.value.name) });
  const toSourceInterface = (item) => interfaces.find((other) => getUrlKey(other) === getUrlKey(item)) ?? {
    ...item,
    pointer: getOriginalPointer(item.pointer ?? "")
  };
  const isListed = createInterfaceMatcher(interfaces, getDeclaredBindingKey);
  const isSupportedVersion = !!expected.protocolVersions?.includes(actual.card.declaredVersion ?? "");
  return {
    ...diff2,
    otherVersion: void 0,
    interfaces: {
      stale: diff2.interfaces.stale.filter((item) => item.replacement || item.cause === "unusable" || !isListed(item.actual)).map((item) => ({ ...item, replacement: item.replacement && toSourceInterface(item.replacement) })),
      missing: diff2.interfaces.missing.map(toSourceInterface)
    },
    metadata: diff2.metadata.filter(({ pointer }) => pointer !== "/protocolVersion" || !isSupportedVersion).map((item) => ({ ...item, pointer: getOriginalPointer(item.pointer) }))
  };
}
var init_diff3 = __esm({
  "src/registries/gemini/diff.ts"() {
    "use strict";
    init_diff2();
    init_interfaces2();
    init_entry();
    init_equality();
    init_card();
    init_deployment();
    init_gemini_enterprise();
    init_values();
  }
});

// src/registries/gemini/write.ts
var write_exports2 = {};
__export(write_exports2, {
  prepareAgentWrite: () => prepareAgentWrite
});
async function prepareAgentWrite(client, { actual, text: text2 }) {
  const { project = "", location = "", agent: resource } = parseGeminiName(actual?.urn ?? "") ?? {};
  if (!actual || !resource) throw new CheckError(`The agent has the invalid resource name ${quoteText(actual?.urn ?? "")}.`);
  const call = {
    project,
    location,
    path: `/v1alpha/${resource}`,
    action: "read the app's agent",
    permission: "discoveryengine.agents.get"
  };
  const agent = await client.sendCall(call).catch((error) => getErrorStatus(error) === 404 ? void 0 : Promise.reject(error));
  if (!agent) return CONCURRENT_WRITE_REFUSAL;
  if (!asString(agent.name))
    throw new CheckError(`${describeFailedCall(call)}: the response is not an agent. ${formatEndpointHint()}`);
  const storedText = asString(asObject(agent.a2aAgentDefinition).jsonAgentCard);
  const previous = parseSpec(resource, storedText ?? "", {}).card?.value ?? storedText;
  if (isSameJson(previous, JSON.parse(text2))) return { resource, previous };
  if (storedText === void 0 || !isSameJson(createAppAgentEntry(agent).card?.value, actual.card?.value))
    return CONCURRENT_WRITE_REFUSAL;
  const patchCall = {
    ...call,
    writeMethod: "PATCH",
    action: "update the app's agent",
    permission: "discoveryengine.agents.update",
    role: "a role with discoveryengine.agents.update",
    payload: { a2aAgentDefinition: { jsonAgentCard: text2 } }
  };
  const writeEntry = () => client.sendCall(patchCall, { updateMask: "a2aAgentDefinition.jsonAgentCard" }).then(() => ({}), convertRejection);
  return { resource, previous, writeEntry };
}
var init_write3 = __esm({
  "src/registries/gemini/write.ts"() {
    "use strict";
    init_spec();
    init_write();
    init_errors();
    init_format();
    init_values();
    init_api();
    init_rejection();
    init_agents();
    init_names2();
  }
});

// src/registries/gemini/client.ts
var client_exports2 = {};
__export(client_exports2, {
  createGeminiClient: () => createGeminiClient
});
async function readAgents(client, { project, location, assistant, agent }) {
  const createCall2 = (path, action, verb) => ({
    project,
    location,
    path: `/v1alpha/${path}`,
    action,
    permission: `discoveryengine.agents.${verb}`,
    notFoundHint: `Check the name in ${formatSetting("gemini-enterprise")}.`
  });
  if (assistant === void 0) {
    const collection = `projects/${project}/locations/${location}/collections/default_collection/engines`;
    const call2 = { ...createCall2(collection, "list the apps", "list"), permission: "discoveryengine.engines.list" };
    const listings = (await client.listAllPages(call2, "engines")).map(async (engine) => {
      const app = parseGeminiName(`${collection}/${asString(asObject(engine).name)?.split("/").at(-1) ?? ""}`);
      if (!app) throw new CheckError(`${describeFailedCall(call2)}: an app has an invalid "name". ${formatEndpointHint()}`);
      return readAgents(client, app).catch((error) => getErrorStatus(error) === 404 ? [] : Promise.reject(error));
    });
    return (await Promise.all(listings)).flat();
  }
  if (agent === void 0) {
    const agents = await client.listAllPages(createCall2(`${assistant}/agents`, "list the app's agents", "list"), "agents");
    return agents.map(asObject).map(createAppAgentEntry);
  }
  const call = createCall2(agent, "read the app's agent", "get");
  const resource = await client.sendCall(call).catch((error) => getErrorStatus(error) === 404 ? void 0 : Promise.reject(error));
  if (resource && !isString(resource.name))
    throw new CheckError(`${describeFailedCall(call)}: the response is not an agent. ${formatEndpointHint()}`);
  return resource ? [createAppAgentEntry({ ...resource, name: agent })] : [];
}
function createGeminiClient(connection, runtime) {
  const { endpoint, quotaProject } = connection;
  const token2 = getTokenSource(connection, runtime);
  const getClient = memoizeByString(
    (location) => new GoogleClient(DISCOVERY_ENGINE, { origin: endpoint ?? getGeminiOrigin(location), quotaProject, token: token2, runtime })
  );
  return {
    listEntries: ({ name }, location) => readAgents(getClient(location), parseGeminiName(name)),
    prepareWrite: async (request2) => (await Promise.resolve().then(() => (init_write3(), write_exports2))).prepareAgentWrite(getClient(request2.locations[0] ?? ""), request2)
  };
}
var DISCOVERY_ENGINE;
var init_client3 = __esm({
  "src/registries/gemini/client.ts"() {
    "use strict";
    init_errors();
    init_setting_names();
    init_values();
    init_api();
    init_client();
    init_credentials();
    init_agents();
    init_names2();
    DISCOVERY_ENGINE = {
      name: "Gemini Enterprise",
      service: GEMINI_SERVICE,
      role: "a role with discoveryengine.agents.list and discoveryengine.agents.get, and discoveryengine.agents.manage to list other users' agents,",
      // The quota is not known. A run sends one request for each app or agent.
      requestsPerMinute: 240
    };
  }
});

// src/registries/gemini/provider.ts
function formatPatchCommand(agent, { project, location }) {
  const body = `jq -Rs '{a2aAgentDefinition: {jsonAgentCard: .}}' ${RENDERED_FILE}`;
  const headers = `-H "Authorization: Bearer $(gcloud auth print-access-token)" -H 'Content-Type: application/json' -H 'X-Goog-User-Project: ${project}'`;
  const url = `${getGeminiOrigin(location)}/v1alpha/${agent}?updateMask=a2aAgentDefinition.jsonAgentCard`;
  return `${body} | curl --fail-with-body -X PATCH ${headers} --data-binary @- ${quoteShellWord(url)}`;
}
function createRemediation(request2) {
  if (request2.spec.declaration) {
    const step = request2.actual ? "Update the app's agent in place" : "Add it to the app as an A2A agent";
    return {
      help: `${step}, with what "agent-registry-drift render --for=gemini-enterprise" prints for this card. Terraform does not manage it`
    };
  }
  const render = formatRenderCommand(request2, "--for=gemini-enterprise");
  if (!request2.actual) {
    const help7 = `Add it to the app as an A2A agent, with the card that this writes to ${RENDERED_FILE}`;
    return { help: help7, command: render, isUpload: true };
  }
  const help6 = "Update the app's agent in place, because adding it again creates a duplicate";
  const name = parseGeminiName(request2.actual.urn ?? "");
  return { help: help6, command: name?.agent ? `${render} && ${formatPatchCommand(name.agent, name)}` : render, isUpload: true };
}
function explainAbsence({ entry }, { expected, nearest, mayBeAbsent }) {
  if (entry !== void 0) return `If it was added again, it has a new id: put that in ${formatSetting("gemini-enterprise")}.`;
  if (mayBeAbsent) return void 0;
  const nearestText = nearest.length > 0 ? ` Nearest: ${quoteList(nearest.map(({ name }) => name ?? ""))}.` : "";
  throw new CheckError(
    `Gemini Enterprise lists no agent that matches ${quoteText(expected.name ?? "")}, but may hide agents that other users created.${nearestText} Grant the caller discoveryengine.agents.manage, or give the agent's resource name as ${formatSetting("gemini-enterprise")}.`,
    { isTransient: true, isAbsence: true }
  );
}
function getWriteRefusal2({ actual }) {
  if (!actual) return { reason: '"sync" never creates an agent there.', help: "Add it to the app as an A2A agent" };
  if (actual.importedFrom !== void 0)
    return { reason: "The agent is imported from Agent Registry.", help: "Update that entry, and import it again if necessary" };
  if (actual.hasNoCard)
    return {
      reason: "The agent is defined without an A2A card.",
      help: `Name an A2A agent in ${formatSetting("gemini-enterprise")}`
    };
  return void 0;
}
function isInScope({ name, project }, { urn = "" }) {
  const stripProject = (resourceName) => `${resourceName.replace(/^projects\/[^/]+/, "")}/`;
  return mayBeSameProject(parseGeminiName(urn)?.project ?? project, project) && stripProject(urn).startsWith(stripProject(name));
}
function getAccessRequirements(scope) {
  const { assistant, agent } = parseGeminiName(scope?.name ?? "") ?? {};
  return {
    service: GEMINI_SERVICE,
    readRoles: [
      createRole("driftAgentReader", "agents.get", "agents.list"),
      ...agent ? [] : [createRole("driftAllAgentsLister", "agents.manage")],
      ...assistant ? [] : [createRole("driftAppLister", "engines.list")]
    ],
    writeRoles: [createRole("driftAgentUpdater", "agents.update")]
  };
}
var createRemoval, createRole, geminiProvider;
var init_provider2 = __esm({
  "src/registries/gemini/provider.ts"() {
    "use strict";
    init_names();
    init_errors();
    init_format();
    init_setting_names();
    init_values();
    init_cli_commands();
    init_agents();
    init_diff3();
    init_names2();
    createRemoval = (entries, condition) => ({
      help: `${condition}, delete ${quoteList(entries.map(getEntryLabel))} in the Gemini Enterprise app`
    });
    createRole = (id, ...permissions) => ({
      id,
      permissions: permissions.map((permission) => `discoveryengine.${permission}`)
    });
    geminiProvider = {
      id: "gemini-enterprise",
      displayName: "Gemini Enterprise",
      noun: "the app",
      reportType: "gemini-enterprise",
      entryKinds: ["agent"],
      hasSearchIndex: false,
      acceptsEntrySetting: false,
      requiresMediaTypes: true,
      callsAgents: true,
      parseScopes(settings) {
        const name = asString(settings["gemini-enterprise"]) ?? "";
        const parsed = parseGeminiName(name);
        if (!parsed) return [];
        const { project, location, assistant, agent } = parsed;
        return [{ provider: geminiProvider, name, project, locations: [location], entry: agent, parentName: agent && assistant }];
      },
      createClient: async (connection, runtime) => (await Promise.resolve().then(() => (init_client3(), client_exports2))).createGeminiClient(connection, runtime),
      diffEntries: diffWithApp,
      filterCandidates: omitRetiredDuplicates,
      isInScope,
      describeScope: ({ name }) => quoteText(name, 400),
      explainAbsence,
      getWriteRefusal: getWriteRefusal2,
      getAccessRequirements,
      describeDisambiguation: () => `Give the resource name of the right agent as ${formatSetting("gemini-enterprise")}, and delete any duplicate`,
      createRemediation,
      createRemoval
    };
  }
});

// src/registries/providers.ts
function intersectScope(scope, others) {
  const otherScope = others.find(({ provider, name }) => provider === scope.provider && name === scope.name);
  const locations2 = otherScope && intersectLocations(scope.locations, otherScope.locations);
  return locations2 && { ...scope, locations: locations2 };
}
function intersectLocations(a, b) {
  if (a.length === 0 || b.length === 0) return [...a, ...b];
  const locations2 = a.filter((location) => b.includes(location));
  return locations2.length > 0 ? locations2 : void 0;
}
var DEFAULT_PROVIDER, providers, parseScopes, getEntryProvider;
var init_providers = __esm({
  "src/registries/providers.ts"() {
    "use strict";
    init_provider();
    init_provider2();
    DEFAULT_PROVIDER = agentRegistryProvider;
    providers = /* @__PURE__ */ new Set([DEFAULT_PROVIDER, geminiProvider]);
    parseScopes = (settings) => [...providers].flatMap((provider) => provider.parseScopes(settings));
    getEntryProvider = ({ providerId }) => providers.values().find(({ id }) => id === providerId) ?? DEFAULT_PROVIDER;
  }
});

// src/rules/shared/lost-access.ts
function listRetainedSkills(card, baselineCard) {
  const getWrittenValue = ({ value }, index = 0) => asObject(asArray(value.skills)[index]);
  const baselineSkills = indexByText(baselineCard.skills, ({ id }) => id);
  return card.skills.flatMap(({ id, index }) => {
    const counterpart = baselineSkills.get(normalizeText(id));
    return counterpart ? {
      pointer: `/skills/${index}`,
      head: getWrittenValue(card, index),
      baseline: getWrittenValue(baselineCard, counterpart.index),
      skillId: id
    } : [];
  });
}
function findRequiredAuthKey(part) {
  const hasScheme = (item) => {
    const requirement = asObject(item);
    return Object.keys(isObject(requirement.schemes) ? requirement.schemes : requirement).length > 0;
  };
  return ["securityRequirements", "security"].find((key) => asArray(part[key]).length > 0 && asArray(part[key]).every(hasScheme));
}
function findNewAuthRequirements(cardPart, skills) {
  if (findRequiredAuthKey(cardPart.baseline)) return [];
  const anonymousSkills = skills.filter(({ baseline }) => !findRequiredAuthKey(baseline));
  if (skills.length > 0 && anonymousSkills.length === 0) return [];
  return (findRequiredAuthKey(cardPart.head) ? [cardPart] : anonymousSkills.filter(({ head }) => findRequiredAuthKey(head))).map(
    (part) => ({
      pointer: `${part.pointer}/${findRequiredAuthKey(part.head)}`,
      subject: getSubject("sign-in", part),
      messageId: "authentication",
      data: { scope: describeScope(part) }
    })
  );
}
function findLostCapabilities({ head, baseline }) {
  const isLost = (key) => asObject(baseline.capabilities)[key] === true && isObject(head.capabilities) && (head.capabilities[key] ?? false) === false;
  return Object.entries(CAPABILITIES).filter(([key]) => isLost(key)).map(([key, words2]) => ({
    pointer: `/capabilities/${key}`,
    subject: key,
    messageId: "capability",
    data: { capability: words2 }
  }));
}
function normalizeMode(mode) {
  const type = mode.replace(/;.*/s, "").trim().toLowerCase();
  return type === "text" ? "text/plain" : type;
}
function findMissingModes(baseline, head) {
  if (asArray(head).length === 0 || !asArray(head).every(isString)) return [];
  const headModes = new Set(asArray(head).filter(isString).map(normalizeMode));
  const isKept = (key) => headModes.has(key) || headModes.has(key.replace(/\/.*/s, "/*")) || headModes.has("*/*");
  return [...new Set(asArray(baseline).filter(isString))].filter((mode) => !isKept(normalizeMode(mode)));
}
function findLostModes(cardPart, skills) {
  return MODES.flatMap(({ cardKey, skillKey }) => {
    const createLoss = (part, key, values) => {
      if (values.length === 0) return [];
      const data = { noun: values.length > 1 ? "modes" : "mode", values, scope: describeScope(part) };
      return [{ pointer: `${part.pointer}/${key}`, subject: getSubject(key, part), values, messageId: skillKey, data }];
    };
    const lostModes = findMissingModes(cardPart.baseline[cardKey], cardPart.head[cardKey]);
    const reportedModes = new Set(lostModes.map(normalizeMode));
    const getModes = (skill, card) => asArray(skill[skillKey]).length > 0 ? skill[skillKey] : card[cardKey];
    return createLoss(cardPart, cardKey, lostModes).concat(
      skills.flatMap((skill) => {
        const lostSkillModes = findMissingModes(getModes(skill.baseline, cardPart.baseline), getModes(skill.head, cardPart.head));
        return createLoss(
          skill,
          skillKey,
          lostSkillModes.filter((mode) => !reportedModes.has(normalizeMode(mode)))
        );
      })
    );
  });
}
function findLostAccess(card, baselineCard) {
  const cardPart = { pointer: "", head: card.value, baseline: baselineCard.value };
  const skills = listRetainedSkills(card, baselineCard);
  return [...findNewAuthRequirements(cardPart, skills), ...findLostCapabilities(cardPart), ...findLostModes(cardPart, skills)];
}
var getSubject, describeScope, CAPABILITIES, MODES;
var init_lost_access = __esm({
  "src/rules/shared/lost-access.ts"() {
    "use strict";
    init_equality();
    init_format();
    init_values();
    getSubject = (description, { skillId }) => skillId === void 0 ? description : `${skillId} ${description}`;
    describeScope = ({ skillId }) => skillId === void 0 ? "" : ` for the skill ${quoteText(skillId)}`;
    CAPABILITIES = { streaming: "streaming", pushNotifications: "push notifications" };
    MODES = [
      { cardKey: "defaultInputModes", skillKey: "inputModes" },
      { cardKey: "defaultOutputModes", skillKey: "outputModes" }
    ];
  }
});

// src/rules/shared/remediation.ts
function canSync({ file, settings }, { registry: { provider, scope }, expected, actual, diff: diff2 }) {
  if (!scope || !provider.getWriteRefusal || settings.isSync || file.isFoundByContent || file.declaration) return false;
  if (!(file.card ?? file.toolSpec) || expected.interfaces?.some(getUrlDefect)) return false;
  if (provider.acceptsEntrySetting && settings.registerWith !== void 0) return false;
  return !provider.getWriteRefusal({ project: scope.project, locations: scope.locations, expected, actual, diff: diff2 });
}
function createRegisterRemediation(lookup, ruleContext, action, step) {
  const { registry, expected } = lookup;
  const { file, settings, match, owner } = ruleContext;
  if (owner !== void 0) {
    return {
      help: `${owner === file.path ? "Another target of this file matches" : `${quoteText(file.path)} and ${quoteText(owner)} both match`} this entry, so updating it from one would overwrite the other. Make them equal, or give each its own distinct name or "entry"`
    };
  }
  const remediation = registry.createRemediation({
    action,
    step,
    file: file.path,
    spec: file,
    expected,
    actual: match?.actual,
    diff: match?.diff,
    nearest: lookup.outcome === "absent" ? lookup.nearest : void 0,
    settings
  });
  return settings.source === "-" && remediation.command ? { ...remediation, help: `${remediation.help}, with the card piped in again` } : remediation;
}
function suggestUpdate(match, ruleContext, action = "update") {
  const { actual, expected } = match;
  if (actual.noSpec && !expected.noSpec && actual.cardDefect === void 0)
    return createRegisterRemediation(
      match,
      ruleContext,
      "change-type",
      `Update the entry in place from the ${getKindNoun(expected)}`
    );
  const step = match.expected.kind === "skill" ? "Publish it as the skill's default revision" : `Register the ${getKindNoun(match.expected)} again`;
  return getOrInsertComputed(remediationCaches[action], ruleContext, () => {
    const remediation = createRegisterRemediation(match, ruleContext, action, step);
    if (!remediation.command || !canSync(ruleContext, match)) return remediation;
    const manualHelp = remediation.help.replace(/^./, (letter) => letter.toLowerCase());
    return { ...remediation, help: `Run "agent-registry-drift sync", or ${manualHelp}` };
  });
}
function suggestRemoval(registered, { settings }, when) {
  if (!registered) return DEFAULT_PROVIDER.createRemoval([{ kind: "agent", origin: "registry" }], when, settings);
  const helps = registered.filter(({ entries }) => entries.length > 0).map(({ registry, entries }) => registry.provider.createRemoval(entries, when, settings, registry.scope));
  helps.sort((a, b) => Number(!!a.command) - Number(!!b.command));
  return { help: helps.map(({ help: help6 }) => help6).join(". "), command: helps.at(-1)?.command };
}
var suggestRegistration, remediationCaches;
var init_remediation2 = __esm({
  "src/rules/shared/remediation.ts"() {
    "use strict";
    init_interfaces();
    init_providers();
    init_format();
    init_values();
    init_format2();
    suggestRegistration = (lookup, ruleContext) => createRegisterRemediation(lookup, ruleContext, "create", `Register the ${getKindNoun(lookup.expected)}`);
    remediationCaches = {
      update: /* @__PURE__ */ new WeakMap(),
      "update-url": /* @__PURE__ */ new WeakMap()
    };
  }
});

// src/formats/mcp/subschemas.ts
function listSubschemas(root) {
  const subschemas = [];
  const visitSchema = (schema, pointer, parentResourcePointer, keyword) => {
    if (!isObject(schema)) return;
    const resourcePointer = isString(schema.$id) && /^[^#]/.test(schema.$id) ? pointer : parentResourcePointer;
    subschemas.push({ schema, pointer, resourcePointer, keyword });
    for (const [key, value] of Object.entries(schema)) {
      if (MAP_KEYWORDS.has(key) || SCHEMA_KEYWORDS.has(key) && Array.isArray(value)) {
        for (const [name, member] of Object.entries(Array.isArray(value) ? value : asObject(value)))
          visitSchema(member, appendPointer(`${pointer}/${key}`, name), resourcePointer, key);
      } else if (SCHEMA_KEYWORDS.has(key)) visitSchema(value, `${pointer}/${key}`, resourcePointer, key);
    }
  };
  visitSchema(root, "", "", "");
  return subschemas;
}
function createReferenceResolver(root, subschemas = listSubschemas(root)) {
  const resourcePointers = new Map(subschemas.map(({ pointer, resourcePointer }) => [pointer, resourcePointer]));
  const anchorPointers = /* @__PURE__ */ new Map();
  for (const { schema, pointer, resourcePointer } of subschemas) {
    const legacyAnchors = [schema.$id, schema.id].filter(isLocalReference).map((id) => id.slice(1));
    for (const anchor of [schema.$anchor, schema.$dynamicAnchor, ...legacyAnchors].filter(isString))
      anchorPointers.set(`${resourcePointer}#${anchor}`, pointer);
  }
  return (reference, pointer) => {
    if (!isLocalReference(reference)) return void 0;
    const resourcePointer = resourcePointers.get(pointer) ?? "";
    const fragment = decodeFragment(reference.slice(1));
    if (!/^(\/|$)/.test(fragment)) return anchorPointers.get(`${resourcePointer}#${fragment}`);
    const targetPointer = resourcePointer + (fragment === "/" ? "" : fragment);
    const target = getPointerValue(root, targetPointer);
    return isObject(target) || typeof target === "boolean" ? targetPointer : void 0;
  };
}
function decodeFragment(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
var MAP_KEYWORDS, SCHEMA_KEYWORDS, isLocalReference;
var init_subschemas = __esm({
  "src/formats/mcp/subschemas.ts"() {
    "use strict";
    init_values();
    init_pointer();
    MAP_KEYWORDS = /* @__PURE__ */ new Set(["properties", "patternProperties", "$defs", "definitions", "dependentSchemas", "dependencies"]);
    SCHEMA_KEYWORDS = /* @__PURE__ */ new Set([
      ...["allOf", "anyOf", "oneOf", "not", "if", "then", "else"],
      ...["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"],
      ...["additionalProperties", "unevaluatedProperties", "propertyNames"]
    ]);
    isLocalReference = (reference) => isString(reference) && reference.startsWith("#");
  }
});

// src/compare/compatibility/variants.ts
function mergeConjunctions(outer, inner) {
  const hasConflict = (first, second) => !!first?.entries().some(([key, { value }]) => second?.has(key) && !isSameJson(value, second.get(key)?.value));
  const excludesProperties = (first, second) => first.keywords.has("additionalProperties") && !!second.properties?.keys().some((name) => !first.properties?.has(name));
  if (hasConflict(outer.keywords, inner.keywords) || hasConflict(outer.properties, inner.properties)) return void 0;
  if (excludesProperties(outer, inner) || excludesProperties(inner, outer)) return void 0;
  return {
    ...inner,
    keywords: new Map([...outer.keywords, ...inner.keywords]),
    properties: (outer.properties ?? inner.properties) && new Map([...outer.properties ?? [], ...inner.properties ?? []]),
    required: new Map([...outer.required, ...inner.required])
  };
}
function applyCombinator(union, keyword, node, depth) {
  const { document } = node;
  const value = asObject(node.value)[keyword];
  const targetPointer = document.resolveReference(value, node.pointer);
  if (keyword === "$ref" && targetPointer === void 0) return void 0;
  const members = targetPointer === void 0 ? getChildren(getChild(node, keyword, value)).map(([, member]) => member) : [document.getNode(targetPointer)];
  const memberUnions = members.map((member) => expandCombinators(member, depth + 1));
  let result = union;
  for (const operand of keyword === "allOf" ? memberUnions : [memberUnions.flat()]) {
    document.countSteps(result.length * operand.length);
    const merged = result.flatMap((outer) => operand.map((inner) => mergeConjunctions(outer, inner)));
    if (merged.includes(void 0)) return void 0;
    result = merged;
  }
  return result;
}
function expandCombinators(node, depth) {
  const { document, pointer, value } = node;
  document.countSteps(1, depth);
  if (value === false) return [];
  const children = new Map(isObject(value) ? getChildren(node) : []);
  const conjunction = { document, pointer, keywords: /* @__PURE__ */ new Map(), required: /* @__PURE__ */ new Map() };
  for (const [keyword, child] of children) {
    if (keyword === "properties") conjunction.properties = new Map(getChildren(child));
    else if (keyword === "required") {
      for (const [, item] of getChildren(child)) if (isString(item.value)) conjunction.required.set(item.value, item);
    } else if (keyword === "items" && Array.isArray(child.value)) conjunction.keywords.set("prefixItems", child);
    else if (!ANNOTATION.test(keyword) && !COMBINATORS.includes(keyword)) conjunction.keywords.set(keyword, child);
  }
  let union = [conjunction];
  for (const keyword of COMBINATORS) {
    const child = children.get(keyword);
    if (!child) continue;
    union = applyCombinator(union, keyword, node, depth) ?? union.map((member) => ({ ...member, keywords: new Map(member.keywords).set(keyword, child) }));
  }
  return union;
}
function splitByType(conjunction) {
  const getValue = (keyword) => conjunction.keywords.get(keyword)?.value;
  const declaredTypes = [getValue("type") ?? JSON_TYPES, getValue("nullable") === true ? "null" : []].flat();
  const types = JSON_TYPES.filter((type) => declaredTypes.includes(type));
  const listedValues = conjunction.keywords.has("const") ? [getValue("const")] : getValue("enum");
  if (!Array.isArray(listedValues)) {
    return types.filter((type) => type !== "integer" || !types.includes("number")).map((type) => ({ ...conjunction, type, values: FINITE_TYPES[type] && new Set(FINITE_TYPES[type]) }));
  }
  return [...Map.groupBy(asArray(listedValues), getValueType)].filter(([valueType]) => types.some((type) => includesType(type, valueType))).map(([type, values]) => ({
    ...conjunction,
    type,
    values: typeof values[0] === "object" && values[0] ? void 0 : new Set(values)
  }));
}
var ComplexityError, MAX_STEPS, SchemaDocument, JSON_TYPES, COMBINATORS, ANNOTATION, getChild, getChildren, getValueType, includesType, FINITE_TYPES, getVariants;
var init_variants = __esm({
  "src/compare/compatibility/variants.ts"() {
    "use strict";
    init_pointer();
    init_subschemas();
    init_limits();
    init_values();
    ComplexityError = class extends Error {
    };
    MAX_STEPS = 2e5;
    SchemaDocument = class {
      root;
      resolveReference;
      stepCount = 0;
      constructor(root) {
        this.root = root;
        this.resolveReference = createReferenceResolver(root);
      }
      getNode(pointer) {
        return { document: this, pointer, value: getPointerValue(this.root, pointer) };
      }
      /** Throws `ComplexityError` if the steps so far, or the recursion `depth`, exceed their limit. */
      countSteps(count, depth = 0) {
        this.stepCount += count;
        if (this.stepCount > MAX_STEPS || depth > MAX_DEPTH) throw new ComplexityError();
      }
    };
    JSON_TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];
    COMBINATORS = ["$ref", "allOf", "anyOf", "oneOf"];
    ANNOTATION = /^(title|description|default|examples?|deprecated|definitions|discriminator|x-.*|\$(?!(dynamic|recursive)Ref).*)$/;
    getChild = ({ document, pointer }, key, value) => ({
      document,
      pointer: appendPointer(pointer, key),
      value
    });
    getChildren = (node) => Object.entries(Array.isArray(node.value) ? node.value : asObject(node.value)).map(([key, value]) => [
      key,
      getChild(node, key, value)
    ]);
    getValueType = (value) => Number.isInteger(value) ? "integer" : getJsonType(value);
    includesType = (outer, inner) => outer === inner || outer === "number" && inner === "integer";
    FINITE_TYPES = { null: [null], boolean: [true, false] };
    getVariants = (node) => expandCombinators(node, 0).flatMap(splitByType);
  }
});

// src/compare/compatibility/constraints.ts
function getLimit({ keywords }, [keyword, sign, exclusiveKeyword], type) {
  const [inclusiveValue, exclusiveValue] = [keywords.get(keyword)?.value, keywords.get(exclusiveKeyword ?? "")?.value];
  const defaultValue = sign === 1 && !exclusiveKeyword ? 0 : -Infinity;
  let limit = {
    keyword,
    value: typeof inclusiveValue === "number" ? inclusiveValue * sign : defaultValue,
    isExclusive: exclusiveValue === true
  };
  if (exclusiveKeyword && typeof exclusiveValue === "number" && exclusiveValue * sign >= limit.value)
    limit = { keyword: exclusiveKeyword, value: exclusiveValue * sign, isExclusive: true };
  if (type !== "integer") return limit;
  return { ...limit, value: limit.isExclusive ? Math.floor(limit.value) + 1 : Math.ceil(limit.value), isExclusive: false };
}
function findViolatedBound(variant, value) {
  const size = isString(value) ? [...value].length : Number(value);
  return BOUNDS[variant.type]?.map((bound) => ({ limit: getLimit(variant, bound, variant.type), signedSize: size * bound[1] })).find(({ limit, signedSize }) => isStricter(limit, { value: signedSize, isExclusive: false }))?.limit.keyword;
}
function getReferenceClosure({ document, pointer, value }) {
  const values = /* @__PURE__ */ new Map([[pointer, value]]);
  for (const [rootPointer, root] of values) {
    const addReference = (member, memberPointer, key) => {
      document.countSteps(1);
      const targetPointer = key === "$ref" ? document.resolveReference(member, getParentPointer(memberPointer)) : void 0;
      if (targetPointer !== void 0) values.set(targetPointer, document.getNode(targetPointer).value);
    };
    if (rootPointer === pointer && pointer.endsWith("/$ref")) addReference(root, pointer, "$ref");
    walkJson(root, addReference, rootPointer);
  }
  return [...values.values()];
}
function isSameKeyword(keyword, ...variants) {
  const [first, second] = variants.map(({ keywords }) => keywords.get(keyword));
  return first && second ? isSameJson(getReferenceClosure(first), getReferenceClosure(second)) : first === second;
}
var NUMBER_BOUNDS, createSizeBounds, BOUNDS, isStricter, findStricterBounds, countIntegers, OPAQUE_KEYWORDS, UNTYPED_OPAQUE_KEYWORDS, STRUCTURAL_KEYWORDS, findOpaqueConstraints, findStructuralDifferences, hasUncertainType;
var init_constraints = __esm({
  "src/compare/compatibility/constraints.ts"() {
    "use strict";
    init_pointer();
    init_values();
    init_variants();
    NUMBER_BOUNDS = [
      ["minimum", 1, "exclusiveMinimum"],
      ["maximum", -1, "exclusiveMaximum"]
    ];
    createSizeBounds = (suffix) => [
      [`min${suffix}`, 1],
      [`max${suffix}`, -1]
    ];
    BOUNDS = {
      integer: NUMBER_BOUNDS,
      number: NUMBER_BOUNDS,
      string: createSizeBounds("Length"),
      array: createSizeBounds("Items"),
      object: createSizeBounds("Properties")
    };
    isStricter = (limit, other) => limit.value > other.value || limit.value === other.value && limit.isExclusive && !other.isExclusive;
    findStricterBounds = (source, target) => (BOUNDS[source.type] ?? []).flatMap((bound) => {
      const limit = getLimit(target, bound, source.type);
      return isStricter(limit, getLimit(source, bound, source.type)) ? limit.keyword : [];
    });
    countIntegers = (variant) => NUMBER_BOUNDS.reduce((count, bound) => count - getLimit(variant, bound, "integer").value, 1);
    OPAQUE_KEYWORDS = {
      integer: ["multipleOf", "format"],
      number: ["multipleOf", "format"],
      string: ["pattern", "format"],
      array: ["enum", "const", "contains", "minContains", "maxContains", "unevaluatedItems"],
      object: ["enum", "const", "propertyNames", "dependencies", "dependentRequired", "dependentSchemas", "unevaluatedProperties"]
    };
    UNTYPED_OPAQUE_KEYWORDS = ["not", "if", "then", "else", "$dynamicRef", "$recursiveRef"];
    STRUCTURAL_KEYWORDS = {
      array: ["prefixItems", "additionalItems"],
      object: ["patternProperties"]
    };
    findOpaqueConstraints = (variant, other) => [...OPAQUE_KEYWORDS[variant.type] ?? [], ...UNTYPED_OPAQUE_KEYWORDS].filter(
      (keyword) => variant.keywords.has(keyword) && !isSameKeyword(keyword, variant, other)
    );
    findStructuralDifferences = (source, target) => [...COMBINATORS, ...STRUCTURAL_KEYWORDS[source.type] ?? []].filter((keyword) => !isSameKeyword(keyword, source, target));
    hasUncertainType = ({ keywords }) => [...COMBINATORS, ...UNTYPED_OPAQUE_KEYWORDS].some((keyword) => keywords.has(keyword));
  }
});

// src/compare/compatibility/schema-changes.ts
function getConstant(node) {
  const schema = asObject(node?.value);
  return Array.isArray(schema.enum) && schema.enum.length === 1 ? schema.enum[0] : schema.const;
}
function findDiscriminator(source, target) {
  return source.required.keys().find((name) => {
    const [sourceValue, targetValue] = [source, target].map(({ properties }) => getConstant(properties?.get(name)));
    return sourceValue !== void 0 && targetValue !== void 0 && !isSameJson(sourceValue, targetValue);
  });
}
function summarizeTypes(variants) {
  const types = [...new Set(variants.map(({ type }) => type))];
  if (JSON_TYPES.every((type) => types.some((outer) => includesType(outer, type)))) return void 0;
  return types.length === 1 ? types[0] : types;
}
function findSchemaChanges(previous, current, role) {
  if (isSameJson(previous, current)) return [];
  const comparator = new SchemaComparator(role);
  const [source, target] = comparator.orientPair(new SchemaDocument(previous), new SchemaDocument(current));
  try {
    return comparator.compareNodes(source.getNode(""), target.getNode(""));
  } catch (error) {
    if (!(error instanceof ComplexityError)) throw error;
    return [{ isBreaking: false, path: [], keyword: "", previous, current, pointer: "" }];
  }
}
var markUndecided, prependPath, getKeywordNode, isConstraining, summarizeValues, SchemaComparator;
var init_schema_changes = __esm({
  "src/compare/compatibility/schema-changes.ts"() {
    "use strict";
    init_pointer();
    init_values();
    init_constraints();
    init_variants();
    markUndecided = (changes) => changes.map((change) => ({ ...change, isBreaking: false }));
    prependPath = (segment, changes) => changes.map((change) => ({ ...change, path: [segment, ...change.path] }));
    getKeywordNode = ({ document, pointer, keywords }, keyword) => keywords.get(keyword) ?? { document, pointer, value: void 0 };
    isConstraining = ({ value }) => Object.keys(asObject(value)).length > 0;
    summarizeValues = (variants) => variants.every(({ values }) => values) ? variants.flatMap(({ values = [] }) => [...values]) : void 0;
    SchemaComparator = class {
      role;
      results = /* @__PURE__ */ new Map();
      depth = 0;
      constructor(role) {
        this.role = role;
      }
      /** Converts a (source, target) pair to (previous, current), or the reverse. */
      orientPair(first, second) {
        return this.role === "input" ? [first, second] : [second, first];
      }
      compareNodes(source, target) {
        if (target.value === void 0) return [];
        const key = JSON.stringify([source.pointer, source.value === void 0, target.pointer]);
        const cached = this.results.get(key);
        if (cached) return cached;
        this.results.set(key, []);
        source.document.countSteps(1, ++this.depth);
        const [sources, targets] = [getVariants(source), getVariants(target)];
        const pointer = this.orientPair(source, target)[1].pointer;
        const allChanges = sources.flatMap((variant) => this.compareWithUnion(variant, sources, targets, pointer));
        this.depth--;
        allChanges.sort((a, b) => Number(b.isBreaking) - Number(a.isBreaking) || a.path.length - b.path.length);
        const changes = dedupeByKey(
          allChanges,
          (change) => `${change.pointer} ${change.keyword} ${change.keyword === "required" && change.path.at(-1)}`
        );
        this.results.set(key, changes);
        return changes;
      }
      createChange(keyword, sourceValue, targetValue, pointer) {
        const [previous, current] = this.orientPair(sourceValue, targetValue);
        return { isBreaking: true, path: [], keyword, previous, current, pointer };
      }
      createKeywordChange(keyword, source, target) {
        const [sourceNode, targetNode] = [getKeywordNode(source, keyword), getKeywordNode(target, keyword)];
        return this.createChange(keyword, sourceNode.value, targetNode.value, this.orientPair(sourceNode, targetNode)[1].pointer);
      }
      /** `sources` is the union that contains `source`. `pointer` is that of the current union. */
      compareWithUnion(source, sources, targets, pointer) {
        source.document.countSteps(sources.length + targets.length);
        const createUnionChange = (keyword, summarizeUnion) => {
          const [variant, ...others] = this.orientPair(sources, targets)[1];
          const isOneSchema = variant && others.every((other) => other.pointer === variant.pointer);
          const keywordPointer = isOneSchema ? getKeywordNode(variant, keyword).pointer : pointer;
          return this.createChange(keyword, summarizeUnion(sources), summarizeUnion(targets), keywordPointer);
        };
        const overlapping = targets.filter(({ type }) => includesType(type, source.type) || includesType(source.type, type));
        const candidates = overlapping.filter(({ type }) => includesType(type, source.type));
        const unenumerated = candidates.filter(({ values }) => !values);
        const [first] = candidates;
        if (!first) {
          const isUncertain = hasUncertainType(source) || overlapping.length > 0 && source.keywords.has("multipleOf");
          return [{ ...createUnionChange("type", summarizeTypes), isBreaking: !isUncertain }];
        }
        if (source.values) return this.compareValues(source, candidates, () => createUnionChange("enum", summarizeValues));
        if (unenumerated.length === 0) {
          const valueCount = candidates.reduce((count, { values }) => count + (values?.size ?? 0), 0);
          const mayBeEnumerable = source.type === "integer" && countIntegers(source) <= valueCount;
          const isBreaking = !mayBeEnumerable && !hasUncertainType(source) && findOpaqueConstraints(source, first).length === 0;
          return [{ ...createUnionChange("enum", summarizeValues), isBreaking }];
        }
        const matching = unenumerated.filter((target) => findDiscriminator(source, target) === void 0);
        if (matching.length === 0) {
          const name = findDiscriminator(source, first);
          const listConstants = (variants) => variants.flatMap(({ properties }) => getConstant(properties?.get(name)) ?? []);
          return prependPath(name, [createUnionChange("enum", listConstants)]);
        }
        const [closest2 = []] = matching.map((target) => this.compareVariants(source, target)).sort((a, b) => a.length - b.length);
        return matching.length > 1 || overlapping.length > unenumerated.length ? markUndecided(closest2) : closest2;
      }
      /** Compares a `source` that enumerates its values. */
      compareValues(source, targets, createEnumChange) {
        const values = [...source.values ?? []].filter((value) => !findViolatedBound(source, value));
        source.document.countSteps(values.length * targets.length);
        const changes = [];
        const rejectedValues = [];
        for (const value of values) {
          const [closest2] = targets.filter((target) => target.values?.has(value) ?? true).map((target) => this.compareVariants(source, target, [findViolatedBound(target, value) ?? []].flat())).sort((a, b) => a.length - b.length);
          if (closest2) changes.push(...closest2);
          else rejectedValues.push(value);
        }
        return rejectedValues.length > 0 ? [...changes, { ...createEnumChange(), rejectedValues }] : changes;
      }
      compareVariants(source, target, stricterBounds = findStricterBounds(source, target)) {
        const createChanges = (keywords) => keywords.map((keyword) => this.createKeywordChange(keyword, source, target));
        const structuralDifferences = findStructuralDifferences(source, target);
        if (structuralDifferences.length > 0) return markUndecided(createChanges(structuralDifferences));
        const changes = [
          ...createChanges(stricterBounds),
          ...source.type === "array" ? this.compareArrays(source, target) : [],
          ...source.type === "object" ? this.compareObjects(source, target) : []
        ];
        const isUncertain = changes.length > 0 && findOpaqueConstraints(source, target).length > 0;
        return [
          ...isUncertain ? markUndecided(changes) : changes,
          ...markUndecided(createChanges(findOpaqueConstraints(target, source)))
        ];
      }
      compareArrays(source, target) {
        const isUnique = (variant) => getKeywordNode(variant, "uniqueItems").value === true;
        return [
          ...isUnique(target) && !isUnique(source) ? [this.createKeywordChange("uniqueItems", source, target)] : [],
          ...prependPath("[]", this.compareNodes(getKeywordNode(source, "items"), getKeywordNode(target, "items")))
        ];
      }
      /** Callers send and read only declared properties, so adding an optional one is compatible, and removing one is not. */
      compareObjects(source, target) {
        const [previous, current] = this.orientPair(source, target);
        const names = new Set([previous.properties, current.properties, target.required].flatMap((map) => [...map?.keys() ?? []]));
        source.document.countSteps(names.size);
        const changes = [...names].flatMap((name) => prependPath(name, this.compareProperty(name, source, target)));
        const sourceRest = getKeywordNode(source, "additionalProperties");
        const targetRest = getKeywordNode(target, "additionalProperties");
        if (targetRest.value !== false) return [...changes, ...prependPath("*", this.compareNodes(sourceRest, targetRest))];
        const isNewlyClosed = this.role === "input" && sourceRest.value !== false;
        return isNewlyClosed ? [...changes, this.createKeywordChange("additionalProperties", source, target)] : changes;
      }
      compareProperty(name, source, target) {
        const [previous, current] = this.orientPair(source, target);
        const getPropertyNode = (variant) => {
          const additionalProperties = getKeywordNode(variant, "additionalProperties");
          return variant.properties?.get(name) ?? (isConstraining(additionalProperties) ? additionalProperties : void 0);
        };
        const previousSchema = previous.properties?.get(name)?.value;
        if (previousSchema && !getPropertyNode(current)) {
          const isFreeForm = !current.properties && current.pointer !== "" && getKeywordNode(current, "additionalProperties").value !== false;
          if (this.role === "output" || !isFreeForm) {
            const pointer2 = appendPointer(`${current.pointer}/properties`, name);
            const isBreaking = !current.keywords.has("patternProperties") && !hasUncertainType(current);
            return [{ isBreaking, path: [], keyword: "properties", previous: previousSchema, current: void 0, pointer: pointer2 }];
          }
        }
        const [sourceNode, targetNode] = [getPropertyNode(source), getPropertyNode(target)];
        const changes = sourceNode && targetNode ? this.compareNodes(sourceNode, targetNode) : [];
        if (!target.required.has(name) || source.required.has(name)) return changes;
        const { pointer } = current.required.get(name) ?? current.properties?.get(name) ?? current;
        return [...changes, this.createChange("required", false, true, pointer)];
      }
    };
  }
});

// src/formats/mcp/tool-schemas.ts
function getDialect({ $schema }) {
  const uri = asString($schema);
  return uri === void 0 ? "2020-12" : DIALECTS.get(/^https?:\/\/json-schema\.org\/(.+)\/schema#?$/.exec(uri)?.[1]);
}
function validateAgainstMetaSchema(schema, pointer) {
  const dialect = getDialect(schema);
  const validate = dialect && getValidator(dialect);
  if (!validate || validate(schema)) return [];
  const [error] = (validate.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
  if (!error) return [];
  const { data, keyword, instancePath, message } = error;
  const [kind, problem, hint] = DESCRIBED_KEYWORDS.includes(keyword) && describeError(error) || [
    "value",
    `is ${formatValue(data)}, but ${message}`,
    "Correct it"
  ];
  const isRequiredFlag = instancePath.endsWith("/required") && typeof data === "boolean";
  const dialectHint = "$schema" in schema ? "" : `. A schema without "$schema" is read as JSON Schema ${dialect}`;
  const fullHint = isRequiredFlag ? 'Remove it, and list required properties in the "required" of their object' : hint + dialectHint;
  return [{ kind, problem, hint: fullHint, pointer: pointer + instancePath, data, schema: {} }];
}
function findDanglingReferences(root, rootPointer) {
  const subschemas = listSubschemas(root);
  const resolveReference = createReferenceResolver(root, subschemas);
  return subschemas.filter(({ schema: { $ref }, pointer }) => isLocalReference($ref) && resolveReference($ref, pointer) === void 0).map(({ schema: { $ref }, pointer }) => ({
    kind: "reference",
    pointer: `${rootPointer}${pointer}/$ref`,
    problem: `is ${formatValue($ref)}, which does not resolve`,
    hint: "Define it in this schema: a reference cannot reach another tool, or this tool's other schema",
    data: $ref,
    schema: {}
  }));
}
var DIALECTS, DESCRIBED_KEYWORDS, validateToolSchemas;
var init_tool_schemas = __esm({
  "src/formats/mcp/tool-schemas.ts"() {
    "use strict";
    init_format();
    init_values();
    init_schema_violations();
    init_validators();
    init_subschemas();
    DIALECTS = /* @__PURE__ */ new Map([
      ["draft-04", "draft-04"],
      ["draft-06", "draft-07"],
      ["draft-07", "draft-07"],
      ["draft/2019-09", "2019-09"],
      ["draft/2020-12", "2020-12"]
    ]);
    DESCRIBED_KEYWORDS = ["type", "enum", "minItems"];
    validateToolSchemas = ({ definition, pointer }) => ["inputSchema", "outputSchema"].flatMap((key) => {
      const schema = asObject(definition)[key];
      if (!isObject(schema)) return [];
      return [...validateAgainstMetaSchema(schema, `${pointer}/${key}`), ...findDanglingReferences(schema, `${pointer}/${key}`)];
    });
  }
});

// src/rules/shared/tool-changes.ts
function findToolSchemaChanges(tool, baseline) {
  if (validateToolSchemas(tool).length > 0) return [];
  return ["input", "output"].flatMap((role) => {
    const [previous, current] = [baseline, tool].map(({ definition }) => definition?.[`${role}Schema`]);
    if (!isObject(previous) || !isObject(current)) return [];
    return findSchemaChanges(previous, current, role).map((change) => ({
      ...change,
      role,
      pointer: `${tool.pointer}/${role}Schema${change.pointer}`
    }));
  });
}
function describeSchemaChange(tool, change) {
  const { role, keyword, pointer, rejectedValues } = change;
  const path = change.path.join(".").replaceAll(".[]", "[]");
  const field = path ? `the ${role === "input" ? "parameter" : "output field"} ${quoteText(path)}` : `the ${role}`;
  const difference = rejectedValues && `${role === "input" ? "Removed" : "Added"}: ${formatList(rejectedValues, formatValue)}.`;
  return {
    pointer,
    subject: [tool.name, role, path, keyword].filter(Boolean).join(" "),
    data: { tool: tool.name, field, keyword, previous: formatValue(change.previous), current: formatValue(change.current) },
    addendum: difference
  };
}
var init_tool_changes = __esm({
  "src/rules/shared/tool-changes.ts"() {
    "use strict";
    init_schema_changes();
    init_tool_schemas();
    init_format();
    init_values();
  }
});

// src/rules/breaking-change.ts
function findCardLosses(expected, baseline) {
  const { card } = expected;
  const { skills, interfaces } = diffEntries(expected, baseline);
  const lostKeywords = new Set(skills.staleKeywords.map(normalizeTag));
  const results2 = skills.stale.map(({ id, tags = [] }) => {
    const lostTags = tags.filter((tag) => lostKeywords.has(normalizeTag(tag)));
    return {
      pointer: "/skills",
      subject: id,
      messageId: lostTags.length > 0 ? "skillAndTags" : "skill",
      data: { lostTags },
      help
    };
  });
  const reportedKeywords = new Set(skills.stale.flatMap(({ tags = [] }) => tags.map(normalizeTag)));
  const values = skills.staleKeywords.filter((keyword) => !reportedKeywords.has(normalizeTag(keyword)));
  const data = { noun: values.length > 1 ? "keywords" : "keyword", values };
  if (values[0] !== void 0)
    results2.push({ pointer: "/skills", subject: values[0], values, messageId: "keywords", data, help });
  for (const { actual, replacement, cause } of interfaces.stale) {
    if (cause === "binding" && !getCoreBinding(actual.binding) && !URL.canParse(actual.binding ?? "")) continue;
    const pointer = replacement?.pointer ?? (card ? getInterfacesPointer(card) : "");
    results2.push({ pointer, subject: actual.url, messageId: "interface", data: { interface: formatInterface(actual) }, help });
  }
  if (!card || !baseline.card) return results2;
  if (losesLegacyClients(baseline.card.value, card.value))
    results2.push({ pointer: "/supportedInterfaces", onKey: true, subject: "version", messageId: "version", help });
  return results2.concat(findLostAccess(card, baseline.card).map((loss) => ({ ...loss, help })));
}
function findSchemaLosses(tool, baseline) {
  const changes = findToolSchemaChanges(tool, baseline).filter(({ isBreaking }) => isBreaking);
  const isNewParameter = ({ role, keyword, path }) => role === "input" && keyword === "required" && path.length === 1;
  const results2 = changes.filter((change) => !isNewParameter(change)).map((change) => {
    const messageId = change.keyword === "properties" ? "property" : change.role;
    return { ...describeSchemaChange(tool, change), messageId, help };
  });
  const newParameters = changes.filter(isNewParameter);
  if (newParameters[0]) {
    const data = { parameters: newParameters.flatMap(({ path }) => path) };
    results2.push({ pointer: newParameters[0].pointer, subject: tool.name, messageId: "requiredParameter", data, help });
  }
  if (baseline.definition?.outputSchema && !tool.definition?.outputSchema) {
    const subject = `${tool.name} output`;
    results2.push({ pointer: `${tool.pointer}/name`, subject, messageId: "outputSchema", data: { tool: tool.name }, help });
  }
  return results2;
}
function findHintLosses({ name, pointer, annotations = {} }, { annotations: previous = {} }) {
  const createResult = (hint) => [
    { pointer: `${pointer}/annotations/${hint}`, subject: `${name} ${hint}`, messageId: hint, data: { tool: name }, help }
  ];
  if ((annotations.readOnlyHint ?? false) !== false) return [];
  if (previous.readOnlyHint === true) return createResult("readOnlyHint");
  return previous.destructiveHint === false && (annotations.destructiveHint ?? true) === true ? createResult("destructiveHint") : [];
}
function findToolLosses(expected, baseline, listPointer) {
  const { stale, changed } = diffEntries(expected, baseline).tools;
  return [
    ...stale.map(({ name }) => ({ pointer: listPointer, subject: name, messageId: "tool", help })),
    ...changed.flatMap(({ tool, actual }) => [...findSchemaLosses(tool, actual), ...findHintLosses(tool, actual)])
  ];
}
function describeDeletion({ movedTo, remainingEntries }, baseline, context) {
  const position = {
    pointer: "",
    subject: baseline?.name ?? context.file.path,
    data: { movedTo, kind: baseline && getKindNoun(baseline) }
  };
  if (context.file.declaration) {
    const otherCopies = remainingEntries?.filter(
      ({ registry, entries }) => registry.provider !== DEFAULT_PROVIDER && entries.length > 0
    );
    const removal = otherCopies?.length ? `. ${suggestRemoval(otherCopies, context, "After merging").help}` : "";
    const messageId = baseline?.name ? "namedService" : "service";
    return [{ ...position, messageId, help: `If this is intended, notify its callers before it is applied${removal}` }];
  }
  if (!baseline) return [];
  if (movedTo !== void 0)
    return [
      {
        ...position,
        messageId: "moved",
        help: `Name its new path in ${formatSetting("card")} or, if it is retired, unregister it`
      }
    ];
  if (remainingEntries?.every(({ entries }) => entries.length === 0))
    return [{ ...position, messageId: "deleted", help: "No entry belongs to it exclusively, so there is nothing to unregister" }];
  return [{ ...position, messageId: "deletedWithEntry", ...suggestRemoval(remainingEntries, context, "After merging") }];
}
var help, breakingChange;
var init_breaking_change = __esm({
  "src/rules/breaking-change.ts"() {
    "use strict";
    init_diff2();
    init_equality();
    init_card();
    init_interfaces();
    init_versions();
    init_providers();
    init_setting_names();
    init_format2();
    init_lost_access();
    init_remediation2();
    init_tool_changes();
    help = "If this is intended, notify its callers before it is registered";
    breakingChange = {
      id: "breaking-change",
      group: "change",
      input: "change",
      severity: "warning",
      summary: "The change breaks existing callers",
      explanation: "The change removes a card, a skill, a keyword, an interface, an input or output mode, or a tool. Disabling streaming or push notifications, requiring authentication and moving from the 0.3 shape to 1.0 are breaking too. For a tool, the rule also reports an incompatible schema change, and becoming writable or destructive. The pull request label `breaking-change-approved` lowers these findings to notices.",
      approvalLabel: "breaking-change-approved",
      messages: {
        skill: 'This change removes the skill "{subject}". Orchestrators that rely on it lose it.',
        skillAndTags: 'This change removes the skill "{subject}". Orchestrators that rely on it lose it, and a search for "{lostTags}" no longer finds this agent.',
        keywords: 'This change removes the {noun} "{values}". Those searches no longer find this agent.',
        interface: "This change removes the interface {interface}. Callers that still use it will fail.",
        authentication: "This change requires authentication{scope}. Callers that send no credentials will be rejected.",
        capability: "This change disables {capability}. Callers that rely on that will fail.",
        inputModes: 'This change removes the input {noun} "{values}"{scope}. Callers that send that will be rejected.',
        outputModes: 'This change removes the output {noun} "{values}"{scope}. Callers that request that will not get it.',
        tool: 'This change removes the tool "{subject}". Agents that call it will fail.',
        requiredParameter: 'This change makes "{parameters}" required for the tool "{subject}". Calls that omit it will fail.',
        input: 'This change sets "{keyword}" of {field} of the tool "{tool}" from {previous} to {current}. Calls that were valid will fail.',
        output: 'This change sets "{keyword}" of {field} of the tool "{tool}" from {previous} to {current}. Callers may get results that they cannot read.',
        property: 'This change removes {field} of the tool "{tool}", which was {previous}. Callers that use it will break.',
        outputSchema: 'This change removes the output schema of the tool "{tool}". Callers that read structured results will break.',
        readOnlyHint: 'The tool "{tool}" is no longer read-only with this change. Clients may block it, or ask for confirmation.',
        destructiveHint: 'The tool "{tool}" becomes destructive with this change. Clients may block it, or ask for confirmation.',
        version: `This change moves the card from A2A 0.3 to 1.0. ${ADK_VERSION_WARNING}`,
        service: "This change destroys the service, so callers no longer find it.",
        namedService: 'This change destroys the service of "{subject}", so callers no longer find it.',
        moved: 'This change moves the {kind} of "{subject}" to "{movedTo}", where nothing checks it.',
        deleted: 'This change deletes the {kind} of "{subject}".',
        deletedWithEntry: 'This change deletes the {kind} of "{subject}". While its entry remains, callers are still sent to it.'
      },
      check({ baseline, deletion }, context) {
        if (deletion) return describeDeletion(deletion, baseline, context);
        const { expected } = context.file;
        if (!expected || !baseline) return;
        return expected.kind === "agent" ? findCardLosses(expected, baseline) : findToolLosses(expected, baseline, getTargetPointer(context));
      }
    };
  }
});

// src/rules/broken-binding.ts
var brokenBinding;
var init_broken_binding = __esm({
  "src/rules/broken-binding.ts"() {
    "use strict";
    init_names();
    init_format2();
    brokenBinding = {
      id: "broken-binding",
      group: "set-up",
      input: "brokenBindings",
      severity: "warning",
      summary: "A binding refers to an unregistered entry",
      explanation: "With `audit`, a binding from or to a target refers to a URN that is no longer registered. Bindings into a project or location that was not listed are skipped.",
      messages: {
        default: 'The binding "{subject}" connects this entry with "{missingUrn}", which is not registered, so calls through it fail.'
      },
      check: (brokenBindings, context) => brokenBindings.map(({ binding, missingUrn }) => ({
        pointer: getTargetPointer(context),
        subject: parseResourceName(binding.name)?.id ?? binding.name,
        data: { missingUrn },
        help: "Register the missing entry again, or delete the binding"
      }))
    };
  }
});

// src/rules/shared/grouping.ts
function mergeResults(results2 = [], getKey2 = () => "") {
  if (results2.length < 2) return results2;
  return [...Map.groupBy(results2, getKey2).values()].map((group) => {
    const [first] = group;
    if (group.length === 1) return first;
    const values = group.map(({ subject }) => subject);
    const otherValues = [...new Set(values)].slice(1);
    const repeats = otherValues.length > 0 ? `The same applies to ${quoteList(otherValues)}.` : `This occurs ${group.length} times.`;
    return { ...appendSentence(first, repeats), values, details: group.flatMap(({ details = [] }) => details) };
  });
}
function createSchemaResults(violations, root, data = {}) {
  const results2 = violations.map(({ kind, pointer, problem, hint }) => ({
    kind,
    pointer,
    subject: formatFieldPath(root, pointer),
    messageId: "violation",
    data: { ...data, problem },
    help: hint
  }));
  const byField = mergeResults(results2, ({ kind, pointer }) => `${kind} ${getPointerPattern(pointer)}`);
  if (byField.length <= MAX_FINDINGS) return byField;
  const byKind = mergeResults(results2, ({ kind }) => kind);
  if (byKind.length <= MAX_FINDINGS) return byKind;
  const [last, ...rest] = byKind.splice(MAX_FINDINGS - 1);
  const values = [last, ...rest].flatMap((result) => result.values ?? result.subject);
  return [
    ...byKind,
    { ...appendSentence(last, `There are other violations in ${quoteList(rest.map(({ subject }) => subject))}.`), values }
  ];
}
function findDuplicates(items, getKey2) {
  const firstItems = indexByText(items, getKey2);
  return items.filter((item) => getKey2(item) !== "" && firstItems.get(normalizeText(getKey2(item))) !== item);
}
var appendSentence, MAX_FINDINGS;
var init_grouping = __esm({
  "src/rules/shared/grouping.ts"() {
    "use strict";
    init_equality();
    init_pointer();
    init_format();
    appendSentence = (result, sentence) => ({
      ...result,
      addendum: result.addendum ? `${result.addendum} ${sentence}` : sentence
    });
    MAX_FINDINGS = 5;
  }
});

// src/rules/card-schema.ts
function checkModes({ value }) {
  const help6 = 'Write a media type, such as "text/plain" or "application/json"';
  return mergeResults(
    getModeLists(value).flatMap(
      ({ owner, key, pointer }) => asArray(owner[key]).flatMap(
        (mode, index) => isString(mode) && !isMediaType(mode) ? [{ pointer: `${pointer}/${index}`, subject: mode, severity: "warning", messageId: "mode", help: help6 }] : []
      )
    )
  );
}
function findOptionalNulls({ violations, value }) {
  const isField = (parent) => !Array.isArray(getPointerValue(value, parent)) && !/\/(scopes|security\/\d+|schemes)$/.test(parent);
  const nulls = new Set(
    violations.flatMap(({ kind, pointer }) => kind === "null" && isField(getParentPointer(pointer)) ? pointer : [])
  );
  const draftCopy = structuredClone(value);
  for (const pointer of nulls) deletePointerKey(draftCopy, pointer);
  for (const { pointer } of validateCard(draftCopy).violations) nulls.delete(pointer);
  nulls.delete("/supportedInterfaces");
  return nulls;
}
var REPORTED_WHEN_ABSENT, getUnreportedViolations, cardSchema;
var init_card_schema = __esm({
  "src/rules/card-schema.ts"() {
    "use strict";
    init_modes();
    init_validate();
    init_pointer();
    init_format();
    init_values();
    init_grouping();
    REPORTED_WHEN_ABSENT = /^\/(skills|skills\/\d+\/tags|protocolVersion)$/;
    getUnreportedViolations = (card) => card.violations.filter(({ kind, pointer }) => {
      const isAbsent = kind === "missing" || kind === "null" || kind === "empty";
      return !isAbsent || !(REPORTED_WHEN_ABSENT.test(pointer) || pointer === "/url" && card.declaredVersion === "1.0");
    });
    cardSchema = {
      id: "card-schema",
      group: "card",
      input: "file",
      severity: "error",
      summary: "The card violates the schema of its A2A version",
      explanation: "A card with `supportedInterfaces` is validated as A2A 1.0, and any other card as 0.3. A skill's `id`, `name` and `description` must not be blank. With `gemini-enterprise`, a mode that is not a media type, such as `text`, is a warning.",
      messages: {
        violation: '"{subject}" {problem}, so this is not a valid A2A {version} card.',
        mode: 'The mode "{subject}" is not a media type, so Gemini Enterprise reportedly rejects the card.'
      },
      check({ card, needsMediaTypes }) {
        if (!card) return;
        const results2 = createSchemaResults(getUnreportedViolations(card), card.value, { version: card.version });
        return needsMediaTypes ? [...results2, ...checkModes(card)] : results2;
      },
      fix(draft, card) {
        const optionalNulls = findOptionalNulls(card);
        return getUnreportedViolations(card).flatMap(({ kind, pointer, data }) => {
          const name = quoteText(formatFieldPath(card.value, pointer));
          if (kind === "quoted-boolean") {
            setPointerValue(draft, pointer, String(data).toLowerCase() === "true");
            return `Converted ${name} from a string to a boolean.`;
          }
          if (!optionalNulls.has(pointer)) return [];
          deletePointerKey(draft, pointer);
          return `Removed ${name}, which was null.`;
        });
      }
    };
  }
});

// src/rules/shared/describe-diff.ts
function formatDiff(found, formatItemName2) {
  const lines = found.slice(0, MAX_DIFF_FIELDS).flatMap((difference) => [
    ...difference.actual === void 0 ? [] : [`- ${formatItemName2(difference)}: ${formatValue(difference.actual, 300)}`],
    ...difference.expected === void 0 ? [] : [`+ ${formatItemName2(difference)}: ${formatValue(difference.expected, 300)}`]
  ]);
  if (found.length > MAX_DIFF_FIELDS) lines.push(`  and ${found.length - MAX_DIFF_FIELDS} more`);
  return lines.map((line) => line.replace(/[\r\n]/g, " ")).join("\n");
}
function describeDiff({ otherVersion, skills, interfaces, tools, metadata }, expected) {
  const formatItemNames = (words2, names) => names.length > 0 ? [`${words2} ${quoteList(names)}`] : [];
  const formatFieldDiff = ({ pointer }) => expected.card ? formatFieldPath(expected.card.value, pointer) : splitPointer(pointer).join(".");
  const tagsMoved = [...skills.missingTags.filter(({ isKeyword: isKeyword2 }) => isKeyword2), ...skills.movedTags].map(({ tag }) => tag);
  return [
    ...otherVersion ? [`is A2A ${otherVersion}`] : [],
    ...formatItemNames(
      "lacks the skill",
      skills.missing.map(({ id }) => id)
    ),
    ...formatItemNames(
      "still has the skill",
      skills.stale.map(({ id }) => id)
    ),
    ...formatItemNames("lacks the tag", skills.missingKeywords),
    ...formatItemNames("still has the tag", skills.staleKeywords),
    ...formatItemNames("has other skills under the tag", tagsMoved),
    ...interfaces.stale.length > 0 ? [`sends callers to ${formatList(interfaces.stale, ({ actual }) => formatInterface(actual))}`] : [],
    ...formatItemNames(
      "lacks the interface",
      interfaces.missing.map(({ url }) => url)
    ),
    ...formatItemNames(
      "lacks the tool",
      tools.missing.map(({ name }) => name)
    ),
    ...formatItemNames(
      "still has the tool",
      tools.stale.map(({ name }) => name)
    ),
    ...formatItemNames(
      "has another version of the tool",
      tools.changed.map(({ tool }) => tool.name)
    ),
    ...formatItemNames("differs in", metadata.map(formatFieldDiff))
  ];
}
var MAX_DIFF_FIELDS;
var init_describe_diff = __esm({
  "src/rules/shared/describe-diff.ts"() {
    "use strict";
    init_pointer();
    init_format();
    init_format2();
    MAX_DIFF_FIELDS = 20;
  }
});

// src/rules/catalog-change.ts
var catalogChange;
var init_catalog_change = __esm({
  "src/rules/catalog-change.ts"() {
    "use strict";
    init_pointer();
    init_format();
    init_describe_diff();
    init_format2();
    catalogChange = {
      id: "catalog-change",
      group: "change",
      input: "catalogChange",
      severity: "notice",
      summary: "An entry was added, removed or changed",
      explanation: "With `catalog --since`, each entry that differs from the earlier listing is reported. The finding is a warning if the entry was removed, or if its URL, its security, or a tool's description or schema changed.",
      canExceedSeverity: true,
      messages: {
        added: "{entry} was added.",
        removed: "{entry} was removed.",
        changed: "{entry} changed in: {parts}."
      },
      check({ type, entry, differences }, context) {
        const isSensitive = type === "removed" || differences.some((difference) => difference.isSensitive);
        const parts = formatList([...new Set(differences.map(({ part }) => part))], String);
        return [
          {
            pointer: getTargetPointer(context),
            subject: type,
            messageId: type,
            severity: isSensitive ? "warning" : "notice",
            data: { entry: formatEntry(entry), parts },
            diff: formatDiff(differences, ({ pointer }) => splitPointer(pointer).join(".")) || void 0,
            help: isSensitive ? "Confirm with its owner that this is intended, since it affects callers" : "If this is unexpected, ask its owner"
          }
        ];
      }
    };
  }
});

// src/rules/dead-endpoint.ts
var deadEndpoint;
var init_dead_endpoint = __esm({
  "src/rules/dead-endpoint.ts"() {
    "use strict";
    init_format2();
    deadEndpoint = {
      id: "dead-endpoint",
      group: "drift",
      input: "deadEndpoint",
      severity: "warning",
      summary: "A registered URL has no agent or MCP server",
      explanation: "With `catalog --probe-hosts`, the entry's host does not resolve, refuses the connection, or serves no card or MCP server at the URL.",
      messages: {
        unresolved: '{entry} is registered at "{subject}", whose host does not resolve, so calls to it fail.',
        refused: '{entry} is registered at "{subject}", which refuses the connection, so calls to it fail.',
        absent: '{entry} is registered at "{subject}", which serves no {kind}, so calls to it may fail.'
      },
      check({ url, cause }, context) {
        const { expected } = context.file;
        const pointer = expected?.interfaces?.find((item) => item.url === url)?.pointer ?? getTargetPointer(context);
        const data = { entry: context.match && formatEntry(context.match.actual) };
        return [
          { pointer, subject: url, messageId: cause, data, help: "Ask its owner to register the current URL, or to unregister it" }
        ];
      }
    };
  }
});

// src/rules/default-port.ts
var DEFAULT_PORT, hasDefaultPort, defaultPort;
var init_default_port = __esm({
  "src/rules/default-port.ts"() {
    "use strict";
    init_interfaces();
    init_grouping();
    DEFAULT_PORT = /^(?:https:\/\/[^/?#]*:443|http:\/\/[^/?#]*:80)(?=[/?#]|$)/i;
    hasDefaultPort = (item) => DEFAULT_PORT.test(item.url) && getCoreBinding(item.binding) !== "GRPC" && !getUrlDefect(item);
    defaultPort = {
      id: "default-port",
      group: "card",
      input: "file",
      severity: "notice",
      summary: "A URL includes its default port",
      explanation: "The registry stores a URL unchanged, and Agent Gateway reportedly denies calls to a host that was registered with `:443`. A gRPC address may include its port.",
      isRegistryLimit: true,
      messages: {
        default: '"{subject}" includes its default port. Agent Gateway reportedly denies calls to a host that is registered that way.'
      },
      check: ({ card }) => mergeResults(
        card?.interfaces.filter(hasDefaultPort).map(({ url, pointer = "" }) => ({ pointer, subject: url, help: "Omit the port" }))
      )
    };
  }
});

// src/rules/duplicate-entry.ts
var formatEntryUrl, duplicateEntry;
var init_duplicate_entry = __esm({
  "src/rules/duplicate-entry.ts"() {
    "use strict";
    init_entry();
    init_names();
    init_format();
    init_format2();
    formatEntryUrl = (entry) => `${quoteText(getEntryLabel(entry))} at ${quoteText(entry.interfaces?.[0]?.url ?? "")}`;
    duplicateEntry = {
      id: "duplicate-entry",
      group: "set-up",
      input: "match",
      severity: "warning",
      summary: "Another entry has the same name",
      explanation: "Another entry in the same location has this name and a different URL, often from an earlier deployment. A lookup by name can return either entry.",
      messages: { default: 'The name "{name}" is also registered as {entries}, so callers may pick the wrong entry.' },
      check({ sameNameEntries }, context) {
        const [first] = sameNameEntries;
        if (!first) return;
        const data = { name: getEntryNames(first).at(-1), entries: formatList(sameNameEntries, formatEntryUrl) };
        const help6 = "If that entry is obsolete, unregister it. If it is another agent, rename one of the two";
        return [
          {
            pointer: getTargetPointer(context),
            subject: getEntryLabel(first),
            values: sameNameEntries.map(getEntryLabel),
            data,
            help: help6
          }
        ];
      }
    };
  }
});

// src/rules/duplicate-key.ts
var MAX_FINDINGS2, duplicateKey;
var init_duplicate_key = __esm({
  "src/rules/duplicate-key.ts"() {
    "use strict";
    init_pointer();
    init_grouping();
    MAX_FINDINGS2 = 3;
    duplicateKey = {
      id: "duplicate-key",
      group: "file",
      input: "file",
      severity: "error",
      summary: "An object has a duplicate key",
      explanation: "JSON parsers differ in which duplicate they keep, and some reject the file. The other rules read the last value.",
      messages: { default: 'The key "{subject}" is duplicated, so one of its values is lost.' },
      check({ json, wrongKind: wrongKind2 }) {
        if (!json || wrongKind2) return;
        const results2 = json.findDuplicateKeys().map((pointer) => ({ pointer, onKey: true, subject: formatFieldPath(json.value, pointer), help: "Keep one of them" }));
        return mergeResults(results2, ({ pointer }) => results2.length > MAX_FINDINGS2 ? "" : getPointerPattern(pointer));
      }
    };
  }
});

// src/rules/duplicate-skill.ts
var duplicateSkill;
var init_duplicate_skill = __esm({
  "src/rules/duplicate-skill.ts"() {
    "use strict";
    init_grouping();
    duplicateSkill = {
      id: "duplicate-skill",
      group: "card",
      input: "file",
      severity: "error",
      summary: "Two skills share an id",
      explanation: "Callers and the registry identify skills by id, so one of the two cannot be addressed.",
      messages: { default: 'An earlier skill already has the id "{subject}", so callers cannot distinguish the two.' },
      check: ({ card }) => mergeResults(
        findDuplicates(card?.skills ?? [], ({ id }) => id).map(({ id, index }) => ({
          pointer: `/skills/${index}/id`,
          subject: id,
          help: "Give each skill its own id"
        }))
      )
    };
  }
});

// src/rules/duplicate-url.ts
function findRepeatedUrls({ interfaces }) {
  const groups = Map.groupBy(
    interfaces.filter((item) => getUrlDefect(item) !== "invalid"),
    getUrlKey
  );
  return [...groups.values()].flatMap(([first, ...rest]) => rest.map((item) => [item, first]));
}
var help2, duplicateUrl;
var init_duplicate_url = __esm({
  "src/rules/duplicate-url.ts"() {
    "use strict";
    init_equality();
    init_interfaces();
    init_pointer();
    init_format();
    init_values();
    init_grouping();
    help2 = "List each URL once. Another binding or protocol version needs a path of its own";
    duplicateUrl = {
      id: "duplicate-url",
      group: "card",
      input: "file",
      severity: "error",
      catalogLevel: "off",
      summary: "Two interfaces share a URL",
      explanation: "A2A allows one URL for several bindings, but the registry reportedly rejects it, even if `additionalInterfaces` only repeats a 0.3 card's `url`.",
      isRegistryLimit: true,
      messages: {
        default: 'An earlier interface already has the URL "{subject}". A2A allows that, but the registry reportedly rejects the card.'
      },
      check: ({ card }) => mergeResults(card && findRepeatedUrls(card).map(([{ url, pointer = "" }]) => ({ pointer, subject: url, help: help2 }))),
      fix(draft, card) {
        const getDraftItem = ({ pointer = "" }) => getPointerValue(draft, getParentPointer(pointer));
        const redundant = findRepeatedUrls(card).flatMap(
          ([item, first]) => item.binding === first.binding && Object.keys(asObject(getDraftItem(item))).length === 2 ? item : []
        );
        if (card.version !== "0.3" || redundant.length === 0) return [];
        const removedItems = new Set(redundant.map(getDraftItem));
        const remainingItems = asArray(draft.additionalInterfaces).filter((item) => !removedItems.has(item));
        if (remainingItems.length > 0) draft.additionalInterfaces = remainingItems;
        else delete draft.additionalInterfaces;
        return redundant.map(({ url }) => `Removed the duplicate of ${quoteText(url)} from "additionalInterfaces".`);
      }
    };
  }
});

// src/rules/empty-index.ts
var emptyIndex;
var init_empty_index = __esm({
  "src/rules/empty-index.ts"() {
    "use strict";
    init_format();
    init_remediation2();
    emptyIndex = {
      id: "empty-index",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "The registry indexed no skills",
      explanation: "The card has skills, but the entry lists none. Usually the registry parsed the card as the other A2A version.",
      suppresses: ["missing-skill", "stale-skill", "missing-tag", "stale-tag", "not-searchable"],
      messages: {
        default: "The card has {skills} and {registry} indexed none, so no search finds this agent. The likely cause is a version mismatch: {cause}."
      },
      check(match, context) {
        const { expected, actual, diff: diff2 } = match;
        if (!expected.skills?.length || actual.skills?.length !== 0) return;
        const cause = diff2.otherVersion ? `it stores this A2A ${expected.cardVersion} card as ${diff2.otherVersion}` : "a card that was read as the other A2A version";
        const data = { skills: formatCount(expected.skills.length, "skill"), cause };
        return [{ pointer: "/skills", subject: "skills", data, ...suggestUpdate(match, context) }];
      }
    };
  }
});

// src/rules/generated-skill.ts
var isGenerated, help3, generatedSkill;
var init_generated_skill = __esm({
  "src/rules/generated-skill.ts"() {
    "use strict";
    init_grouping();
    isGenerated = ({ name = "", tags }) => (name === "model" || name.endsWith(": model")) && !!tags?.every((tag) => tag === "llm" || tag.startsWith("sub_agent:"));
    help3 = "Give the agent an explicit card, with skills and tags that describe what it does";
    generatedSkill = {
      id: "generated-skill",
      group: "card",
      input: "file",
      severity: "notice",
      summary: "A skill was generated by a framework",
      explanation: "Without an explicit card, ADK generates a skill named `model` whose only tag is `llm`. That tag does not help a search, and the skill's description often exposes the agent's system prompt.",
      messages: {
        default: 'Skill "{subject}" appears to be generated by ADK: "llm" is not a useful search tag, and its description may be the system prompt.'
      },
      check: ({ card }) => mergeResults(
        card?.skills.filter(isGenerated).map(({ id, index }) => ({ pointer: `/skills/${index}/name`, subject: id, help: help3 }))
      )
    };
  }
});

// src/formats/hidden-characters.ts
function findHiddenCharacters(text2) {
  if (!mayHideText(text2)) return void 0;
  const textWithoutFlags = text2.replace(REGIONAL_FLAG, " ");
  const patterns = [
    ["tag character", TAG],
    ["direction override", RIGHT_TO_LEFT.test(textWithoutFlags) ? OVERRIDE : OVERRIDE_OR_REVERSAL],
    ["zero-width character", ZERO_WIDTH_RUN]
  ];
  return patterns.map(([kind, pattern]) => ({ kind, characters: textWithoutFlags.match(pattern)?.join("") ?? "" })).find(({ characters }) => characters !== "");
}
var REGIONAL_FLAG, TAG, OVERRIDE, OVERRIDE_OR_REVERSAL, RIGHT_TO_LEFT, ZERO_WIDTH_RUN, HIDDEN_CANDIDATE, mayHideText, stripInvisibleCharacters;
var init_hidden_characters = __esm({
  "src/formats/hidden-characters.ts"() {
    "use strict";
    REGIONAL_FLAG = /\u{1f3f4}[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}/gu;
    TAG = /[\u{e0000}-\u{e007f}]/gu;
    OVERRIDE = /[\u202d\u202e]/g;
    OVERRIDE_OR_REVERSAL = /[\u202b\u202d\u202e\u2067]/g;
    RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
    ZERO_WIDTH_RUN = /(?:[\u180e\u200b-\u200f\u2060-\u2064\u3164\ufeff]|[\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}]){3,}/gu;
    HIDDEN_CANDIDATE = /[\u180e\u200b-\u200f\u202b-\u202e\u2060-\u2067\u3164\udb40\ufeff]|[\ufe00-\ufe0f]|\\u(?:180|20[026]|316|db4|fe)/i;
    mayHideText = (source) => (source.includes("\\u") || Buffer.byteLength(source) > source.length) && HIDDEN_CANDIDATE.test(source);
    stripInvisibleCharacters = (text2) => text2.replace(new RegExp("\\p{Default_Ignorable_Code_Point}", "gu"), "");
  }
});

// src/rules/hidden-text.ts
var hiddenText;
var init_hidden_text = __esm({
  "src/rules/hidden-text.ts"() {
    "use strict";
    init_hidden_characters();
    init_pointer();
    init_format();
    init_values();
    init_grouping();
    hiddenText = {
      id: "hidden-text",
      group: "card",
      input: "file",
      severity: "warning",
      summary: "Text that a model reads and a reviewer cannot see",
      explanation: "Orchestrators pass cards and tools to a model, so invisible text can inject instructions that a reviewer misses. This rule detects Unicode tag characters, direction overrides, and three or more consecutive zero-width characters, except those that emoji or a writing system need.",
      messages: {
        default: '"{subject}" has {characters}, such as U+{codePoint}, so a model reads different text than a reviewer sees.'
      },
      check({ json, card, toolSpec }) {
        if (!json || !(card ?? toolSpec) || !(card?.hasSubstitutions || mayHideText(json.text))) return;
        const root = card?.value ?? json.value;
        const results2 = [];
        walkJson(root, (value, pointer, key) => {
          const { kind, characters = "" } = findHiddenCharacters(key) ?? findHiddenCharacters(asString(value) ?? "") ?? {};
          if (!kind) return;
          const subject = stripInvisibleCharacters(formatFieldPath(root, pointer));
          const data = {
            characters: formatCount([...characters].length, kind),
            codePoint: characters.codePointAt(0)?.toString(16).toUpperCase()
          };
          results2.push({
            kind,
            pointer,
            onKey: true,
            subject,
            details: [characters],
            data,
            help: "Retype the text, and check its origin"
          });
        });
        return mergeResults(results2, ({ kind }) => kind);
      }
    };
  }
});

// src/rules/inactive-agent.ts
var inactiveAgent;
var init_inactive_agent = __esm({
  "src/rules/inactive-agent.ts"() {
    "use strict";
    init_format();
    init_format2();
    inactiveAgent = {
      id: "inactive-agent",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "The agent is inactive in Gemini Enterprise",
      explanation: "The agent in the app is disabled or suspended, could not be created or deployed, or was rejected in review. The finding quotes the app's reason.",
      isNeverPending: true,
      messages: {
        default: 'The agent {entry} is "{subject}", so it cannot be used.',
        withReason: 'The agent {entry} is "{subject}", so it cannot be used. The app reports {reason}.',
        rejected: "The agent {entry} was rejected, so it stays private. The app reports {reason}."
      },
      check({ actual }, { file }) {
        if (!actual.inactive) return;
        const { state, reason } = actual.inactive;
        const data = { entry: formatEntry(actual), reason: reason && quoteText(reason, 500) };
        if (state === "PRIVATE")
          return [
            { pointer: "/name", subject: state, messageId: "rejected", data, help: "Fix the cause, and request a review again" }
          ];
        const help6 = `${state.endsWith("FAILED") ? "Fix the cause and deploy it again" : "Enable it in the app"}${file.isRegistered ? ", or delete it" : ', or unset "gemini-enterprise" for this target'}`;
        return [{ pointer: "/name", subject: state, messageId: reason ? "withReason" : "default", data, help: help6 }];
      }
    };
  }
});

// src/rules/inactive-skill.ts
var inactiveSkill;
var init_inactive_skill = __esm({
  "src/rules/inactive-skill.ts"() {
    "use strict";
    init_format2();
    inactiveSkill = {
      id: "inactive-skill",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "A standalone skill is not active",
      explanation: "The skill is registered, but it is a draft, disabled or deprecated.",
      messages: { default: 'The skill {entry} is "{subject}" and not active, so agents do not get it.' },
      check({ actual }, { file }) {
        if (actual.state === void 0 || actual.state === "ACTIVE") return;
        const help6 = `Set its target state to active in the registry, or ${file.isRegistered ? "delete it" : "remove this target"}`;
        return [{ pointer: "/name", subject: actual.state, data: { entry: formatEntry(actual) }, help: help6 }];
      }
    };
  }
});

// src/rules/incompatible-client.ts
function checkName({ value: { name } }) {
  if (!isNonBlank(name)) return [];
  const identifier = name.match(/[A-Za-z\d]+/g)?.join("_");
  if (identifier !== void 0 && identifier !== "user") return [];
  const help6 = identifier ? "Choose another name" : "Add an ASCII letter or digit to the name";
  return [{ pointer: "/name", subject: "name", messageId: identifier ? "reservedName" : "name", data: { name }, help: help6 }];
}
function checkOverriddenUrl({ version, interfaces }) {
  const [preferred] = interfaces;
  if (version !== "0.3" || !preferred?.url || !isOverHttp(preferred.binding)) return [];
  const lastInterface = interfaces.findLast(({ binding }) => binding?.toUpperCase() === preferred.binding?.toUpperCase());
  if (!lastInterface?.url || getUrlKey(lastInterface) === getUrlKey(preferred)) return [];
  const help6 = 'Give each binding one URL, and put the preferred one in "url"';
  return [
    {
      pointer: lastInterface.pointer ?? "",
      subject: lastInterface.url,
      messageId: "overriddenUrl",
      data: { url: preferred.url },
      help: help6
    }
  ];
}
function checkBindings(card, callerName) {
  const { interfaces, version, value } = card;
  if (!interfaces[0] || !interfaces.every(({ binding = "" }) => getCoreBinding(binding) || URL.canParse(binding))) return [];
  const position = { pointer: interfaces[0].bindingPointer ?? "", subject: "binding" };
  if (interfaces.every(({ binding }) => getCoreBinding(binding) === "GRPC"))
    return [{ ...position, messageId: "grpc", help: "Serve JSON-RPC too, and list that interface" }];
  const hasLegacyJsonRpc = version === "1.0" && "url" in value || interfaces.some((item) => getCoreBinding(item.binding) === "JSONRPC" && (version === "0.3" || isLegacyInterface(item)));
  if (callerName === void 0 || hasLegacyJsonRpc) return [];
  const help6 = "Serve A2A 0.3 over JSON-RPC, for example with the SDK's compatibility layer, and list that interface";
  return [{ ...position, pointer: getInterfacesPointer(card), messageId: "legacyJsonRpc", data: { callerName }, help: help6 }];
}
function checkRuntimeSecurity({ interfaces, value }, callerName) {
  const runtimeInterface = interfaces.find(({ url }) => isRuntimeUrl(url));
  if (callerName === void 0 || !runtimeInterface || Object.keys(asObject(value.securitySchemes)).length > 0) return [];
  const help6 = 'Declare Google OAuth 2.0 in "securitySchemes", and require it';
  return [{ pointer: runtimeInterface.pointer ?? "", subject: "security", messageId: "security", data: { callerName }, help: help6 }];
}
var incompatibleClient;
var init_incompatible_client = __esm({
  "src/rules/incompatible-client.ts"() {
    "use strict";
    init_equality();
    init_card();
    init_interfaces();
    init_urls();
    init_values();
    incompatibleClient = {
      id: "incompatible-client",
      group: "card",
      input: "file",
      severity: "warning",
      summary: "A valid card that a client cannot use",
      explanation: "ADK throws an error if the card has only gRPC, or if its name is `user` or has no ASCII letter or digit. If two 0.3 interfaces share a binding, ADK calls the last one instead of `url`. With `gemini-enterprise`, the card also needs an A2A 0.3 JSON-RPC interface and, on Agent Runtime, a security scheme.",
      messages: {
        name: 'ADK keeps only the ASCII letters and digits of a name, so it throws on "{name}".',
        reservedName: 'ADK reads the name "{name}" as "user", which is reserved, so it throws.',
        grpc: "Every interface is gRPC, so ADK finds no compatible transport.",
        overriddenUrl: '"{subject}" has the same binding as "url", so ADK calls it and never "{url}".',
        legacyJsonRpc: "No interface has A2A 0.3 over JSON-RPC, so {callerName} cannot call this agent.",
        security: "Agent Runtime requires credentials, and the card declares no security scheme, so {callerName} may send none."
      },
      check: ({ card, callerName }) => card && [
        ...checkName(card),
        ...checkOverriddenUrl(card),
        ...checkBindings(card, callerName),
        ...checkRuntimeSecurity(card, callerName)
      ]
    };
  }
});

// src/rules/indistinct-tags.ts
var indistinctTags;
var init_indistinct_tags = __esm({
  "src/rules/indistinct-tags.ts"() {
    "use strict";
    init_names();
    init_format();
    init_format2();
    indistinctTags = {
      id: "indistinct-tags",
      group: "set-up",
      input: "indistinctGroup",
      severity: "notice",
      summary: "Another agent has every tag of this one",
      explanation: "An agent with a different name in the same location has all of this agent's tags, so no search by tags returns only this agent. The rule runs in `catalog` and in a live `check`. It is skipped if the run includes a Terraform plan, which may mark an id or a name as sensitive.",
      messages: { default: "{superset} has every tag of {members}, so no search by tags selects {pronoun} alone." },
      check: ({ superset, members }) => [
        {
          pointer: "/skills",
          subject: getEntryLabel(superset),
          data: {
            superset: formatEntry(superset),
            members: formatList(members, formatEntry, 5),
            pronoun: members.length > 1 ? "one of them" : "it"
          },
          help: "Add a tag that distinguishes each agent"
        }
      ]
    };
  }
});

// src/rules/invalid-json.ts
var invalidJson;
var init_invalid_json = __esm({
  "src/rules/invalid-json.ts"() {
    "use strict";
    invalidJson = {
      id: "invalid-json",
      group: "file",
      input: "file",
      severity: "error",
      summary: "The file is not valid JSON",
      explanation: "The registry requires strict JSON in UTF-8. The finding names the cause, such as a comment, a trailing comma or UTF-16. A byte order mark is ignored. A `.yaml` or `.yml` file must be one valid YAML document.",
      messages: { default: "The file is not valid {format}: {cause}. Nothing else in it was checked." },
      check: ({ parseError }) => parseError && [
        {
          pointer: "",
          subject: "syntax",
          data: { format: parseError.format ?? "JSON", cause: parseError.cause },
          help: parseError.hint
        }
      ]
    };
  }
});

// src/rules/invalid-service.ts
function* validateWrite({ card }, service) {
  const { action, kind, location = "", hasUnusedContent, interfaces } = service;
  if (action === "create" && MULTI_REGIONS.includes(location))
    yield {
      subject: "location",
      messageId: "location",
      data: { location },
      help: 'Use "global" or a region, such as "us-central1"'
    };
  if (hasUnusedContent)
    yield { subject: "content", messageId: "unusedContent", help: 'Remove "content", or set the type that matches it' };
  if (kind === "mcp-server" && !card && interfaces?.length === 0)
    yield { subject: "interfaces", messageId: "noInterface", help: "Add an interface with the server's URL" };
}
function* validateService(file, service) {
  const { card, toolSpec } = file;
  const { id, kind, noSpec: noSpec2, action, conflict, interfaces = [] } = service;
  if (conflict) yield { ...CONFLICT_RESULTS[conflict.code], messageId: conflict.code, data: { ...conflict, id } };
  if (action) yield* validateWrite(file, service);
  if (id !== void 0 && !SERVICE_ID.test(id)) {
    const help6 = "Use 4 to 63 lower-case letters, digits and hyphens, starting with a letter and not ending in a hyphen";
    yield { subject: "service_id", messageId: "id", data: { id }, help: help6 };
  }
  for (const [subject, field, maxLength] of MAX_LENGTHS) {
    const { length } = [...service[field] ?? ""];
    if (length > maxLength) yield { subject, messageId: "length", data: { length, maxLength }, help: "Shorten it" };
  }
  if (kind === "agent" && !noSpec2 && interfaces.length > 0)
    yield { subject: "interfaces", messageId: "interfaces", help: "Remove them: the card has the URLs" };
  if (card && kind !== "agent" || toolSpec && kind !== "mcp-server") {
    const [content, block] = card ? ["an agent card", "agent_spec"] : ["a tool spec", "mcp_server_spec"];
    yield { subject: "content", messageId: "content", data: { content }, help: `Put it in "${block}"` };
  }
  const unsupported = kind === "mcp-server" && interfaces.find(({ binding }) => (getCoreBinding(binding) ?? "JSONRPC") !== "JSONRPC");
  if (!unsupported) return;
  const data = { interface: formatInterface(unsupported) };
  yield { subject: "protocol_binding", severity: "warning", messageId: "binding", data, help: 'Write "JSONRPC"' };
}
var MAX_LENGTHS, REPLACE_HINT, CONFLICT_RESULTS, invalidService;
var init_invalid_service = __esm({
  "src/rules/invalid-service.ts"() {
    "use strict";
    init_names();
    init_interfaces();
    init_commands();
    init_format2();
    MAX_LENGTHS = [
      ["display_name", "displayName", 63],
      ["description", "description", 2048]
    ];
    REPLACE_HINT = "Plan again with -replace for this resource, or add replace_triggered_by to its lifecycle";
    CONFLICT_RESULTS = {
      renamed: { subject: "rename", help: REPLACE_HINT },
      "type-changed": { subject: "type", severity: "warning", help: REPLACE_HINT },
      "deletion-prevented": {
        subject: "deletion_policy",
        help: 'Set "deletion_policy" to "DELETE" and apply that first, or keep the service'
      },
      "duplicate-id": { subject: "duplicate", help: 'Give each resource its own "service_id"' },
      "retained-id": { subject: "duplicate", help: 'Import the existing Service, or use another "service_id"' }
    };
    invalidService = {
      id: "invalid-service",
      group: "card",
      input: "file",
      severity: "error",
      summary: "A Terraform service violates the registry's limits",
      explanation: "A `google_agent_registry_service` is invalid if it has `interfaces` together with a card, content of the wrong kind, `NO_SPEC` with content, or an MCP server without an interface. Its `service_id` must be unique and have 4 to 63 lower-case letters, digits and hyphens. The display name is limited to 63 characters and the description to 2,048. A plan must not create a service in `us` or `eu`, change `service_id` or `location` in place (use `-replace`), or conflict with `deletion_policy`. A spec type that changes in place and an MCP interface that is not JSON-RPC are warnings.",
      messages: {
        id: '"{id}" is not a valid service id, so the apply will fail.',
        length: '"{subject}" has {length} characters, and may have {maxLength}, so the apply will fail.',
        interfaces: 'The service has both "interfaces" and a card, so the apply will fail.',
        content: "The content is {content}, in the block of another kind, so the apply will fail.",
        location: 'A Service cannot be created in "{location}", so the apply will fail.',
        unusedContent: 'The spec is NO_SPEC and has "content", so the apply will fail.',
        noInterface: 'The MCP server has no "interfaces", which the registry reportedly rejects.',
        renamed: '"{attribute}" changes from "{previousValue}" in place. The apply will not create the new Service, and will leave the old one registered outside the state.',
        "type-changed": "The spec type changes in place, but the API describes it as immutable, so the apply may fail.",
        "deletion-prevented": 'The plan destroys a service whose "deletion_policy" is PREVENT, so the apply will fail.',
        "duplicate-id": '"{otherAddress}" also has the service id "{id}" in this project and location, so the two resources conflict.',
        "retained-id": 'The Service "{id}" stays registered when "{otherAddress}" is removed from the state, so creating it will fail.',
        binding: "The interface {interface} is not JSON-RPC, the only binding that MCP clients support."
      },
      check: (file) => file.declaration && Array.from(validateService(file, file.declaration), (result) => ({ pointer: "", ...result }))
    };
  }
});

// src/rules/invalid-url.ts
var invalidUrl;
var init_invalid_url = __esm({
  "src/rules/invalid-url.ts"() {
    "use strict";
    init_interfaces();
    init_pointer();
    init_setting_names();
    init_values();
    init_grouping();
    invalidUrl = {
      id: "invalid-url",
      group: "card",
      input: "file",
      severity: "error",
      summary: "An interface URL is invalid",
      explanation: "The URL is empty, relative or unparsable, and contains no placeholder. Only a gRPC address may be written as `host:port`.",
      messages: {
        default: '"{subject}" is not an absolute URL, so it cannot be called.',
        empty: "The URL is empty, so it cannot be called."
      },
      check({ card, expected, isRegistered }) {
        const invalidInterfaces = expected?.interfaces?.filter(
          (item) => getUrlDefect(item) === "invalid" && (!card || isString(getPointerValue(card.value, item.pointer ?? "")))
        );
        const help6 = `Write the whole URL, from https://. If the deployment fills it in, give the real one in ${formatSetting("url")}`;
        const addendum = isRegistered ? void 0 : "It was not compared with the registry.";
        return mergeResults(
          invalidInterfaces?.map(({ url, pointer = "" }) => ({
            pointer,
            subject: url,
            messageId: url.trim() ? "default" : "empty",
            addendum,
            help: help6
          }))
        );
      }
    };
  }
});

// src/rules/legacy-version.ts
var legacyVersion;
var init_legacy_version = __esm({
  "src/rules/legacy-version.ts"() {
    "use strict";
    init_format();
    legacyVersion = {
      id: "legacy-version",
      group: "card",
      input: "file",
      severity: "notice",
      summary: "An A2A 0.3 card",
      explanation: "Agent Registry accepts 0.3 and 1.0 cards, and Gemini Enterprise uses 0.3. Converting a card to 1.0 does not upgrade its server, and 0.3 clients cannot read the result.",
      messages: { default: "This is an A2A 0.3 card. The current version is 1.0, and Agent Registry accepts both." },
      summarizeNotices: (files) => `${quoteList(files, 2)} ${files.length === 1 ? "uses" : "use"} A2A 0.3. No change is needed: Agent Registry accepts 0.3 and 1.0.`,
      check({ card }) {
        if (card?.declaredVersion !== "0.3") return;
        return [
          {
            pointer: "/protocolVersion",
            subject: "protocolVersion",
            help: "Nothing needs to change while its server implements 0.3"
          }
        ];
      }
    };
  }
});

// src/rules/metadata-drift.ts
var metadataDrift;
var init_metadata_drift = __esm({
  "src/rules/metadata-drift.ts"() {
    "use strict";
    init_pointer();
    init_format();
    init_describe_diff();
    init_format2();
    init_remediation2();
    metadataDrift = {
      id: "metadata-drift",
      group: "drift",
      input: "match",
      severity: "warning",
      summary: "The registry's copy differs",
      explanation: "A value that no other drift rule covers differs, such as the name, the description, the agent's version, a skill's text, a standalone skill's front matter, the preferred interface, or any other field of the stored card. One finding at the first difference shows the whole diff.",
      messages: { default: '"{subject}" is {expected} here, but {actual} in {registry}, which is what orchestrators read.' },
      check(match, context) {
        const root = context.file.card?.value ?? context.file.document?.value;
        const differences = sortByDocumentOrder(match.diff.metadata, root);
        const [first] = differences;
        if (!first) return;
        const getFieldPath2 = ({ pointer }) => formatFieldPath(root, pointer);
        const values = differences.map(getFieldPath2);
        return [
          {
            pointer: first.pointer,
            subject: getFieldPath2(first),
            values,
            details: differences.map(({ expected }, index) => `${values[index]} ${JSON.stringify(expected)}`),
            data: { expected: formatValue(first.expected), actual: formatValue(first.actual) },
            addendum: values.length > 1 ? `It also differs in ${quoteList(values.slice(1))}.` : void 0,
            diff: formatDiff(differences, getFieldPath2),
            ...suggestUpdate(match, context)
          }
        ];
      }
    };
  }
});

// src/rules/missing-endpoint.ts
var missingEndpoint;
var init_missing_endpoint = __esm({
  "src/rules/missing-endpoint.ts"() {
    "use strict";
    init_format2();
    init_remediation2();
    missingEndpoint = {
      id: "missing-endpoint",
      group: "drift",
      input: "match",
      severity: "warning",
      summary: "An interface is not in the registry",
      explanation: "The card lists an interface that the registry lacks. A changed URL is `stale-endpoint` instead. An interface that only the stored card has counts as registered, unless the entry lists no interfaces. The finding is an error for the first interface, which clients prefer.",
      canExceedSeverity: true,
      messages: {
        default: "{registry} lacks the interface {interface}, so callers that discover this entry cannot use it.",
        preferred: "{registry} lacks the preferred interface {interface}, so callers that discover this entry cannot use it."
      },
      check: (match, context) => match.diff.interfaces.missing.map((item) => ({
        pointer: item.pointer ?? "",
        subject: item.url,
        data: { interface: formatInterface(item) },
        ...item === match.expected.interfaces?.[0] && { severity: "error", messageId: "preferred" },
        ...suggestUpdate(match, context, "update-url")
      }))
    };
  }
});

// src/rules/missing-skill.ts
var missingSkill;
var init_missing_skill = __esm({
  "src/rules/missing-skill.ts"() {
    "use strict";
    init_remediation2();
    missingSkill = {
      id: "missing-skill",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "A skill is not indexed",
      explanation: "The card has a skill id that the entry lacks. The skill's tags are not reported separately.",
      messages: {
        notIndexed: 'Skill "{subject}" is not indexed, so orchestrators do not know that this agent has it.',
        notStored: 'Skill "{subject}" is not in the card that {registry} stores, so orchestrators do not know that this agent has it.'
      },
      check(match, context) {
        const messageId = match.registry.provider.hasSearchIndex ? "notIndexed" : "notStored";
        return match.diff.skills.missing.map(({ id, index }) => ({
          pointer: `/skills/${index}/id`,
          subject: id,
          messageId,
          ...suggestUpdate(match, context)
        }));
      }
    };
  }
});

// src/rules/missing-tag.ts
var missingTag;
var init_missing_tag = __esm({
  "src/rules/missing-tag.ts"() {
    "use strict";
    init_equality();
    init_card();
    init_remediation2();
    missingTag = {
      id: "missing-tag",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "A tag is not indexed",
      explanation: "A tag of an indexed skill is not among the entry's search keywords or, if the entry has tags per skill, among that skill's tags. Each distinct tag is reported once, at its first use.",
      normalizeSubject: normalizeTag,
      messages: {
        notIndexed: 'Tag "{subject}" of skill "{skill}" is not indexed, so a search for it will not find this agent.',
        notStored: 'Tag "{subject}" of skill "{skill}" is not in the card that {registry} stores.',
        otherSkill: 'Tag "{subject}" of skill "{skill}" is indexed only for another skill, so a search for it offers the wrong one.'
      },
      check(match, context) {
        const { hasSearchIndex } = match.registry.provider;
        return match.diff.skills.missingTags.map(({ skill, tag, isKeyword: isKeyword2 }) => ({
          pointer: getTagPointer(context.file.card, skill, tag),
          subject: tag,
          messageId: isKeyword2 ? "otherSkill" : hasSearchIndex ? "notIndexed" : "notStored",
          data: { skill: skill.id },
          caveat: hasSearchIndex && match.actual.origin === "registry" ? "The index can lag a registration that was just made." : void 0,
          ...suggestUpdate(match, context)
        }));
      }
    };
  }
});

// src/rules/missing-tool.ts
var missingTool;
var init_missing_tool = __esm({
  "src/rules/missing-tool.ts"() {
    "use strict";
    init_remediation2();
    missingTool = {
      id: "missing-tool",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "A tool is not indexed",
      explanation: "The tool spec has a tool name that the entry lacks.",
      messages: { default: 'Tool "{subject}" is not indexed, so agents do not know that this server has it.' },
      check: (match, context) => match.diff.tools.missing.map(({ name, pointer }) => ({
        pointer: `${pointer}/name`,
        subject: name,
        ...suggestUpdate(match, context)
      }))
    };
  }
});

// src/rules/no-skills.ts
var noSkills;
var init_no_skills = __esm({
  "src/rules/no-skills.ts"() {
    "use strict";
    noSkills = {
      id: "no-skills",
      group: "card",
      input: "file",
      severity: "error",
      summary: "The card has no skills",
      explanation: "The registry indexes skills and their tags, and it reportedly rejects a card that has no skills. No other skill or tag finding is reported.",
      messages: {
        default: "The card has no skills, so nothing can be indexed and the registry reportedly rejects it.",
        registered: "The card has no skills, so no search by skill or tag finds this agent."
      },
      check({ card, isRegistered, skipsRegistryLimits }) {
        if (skipsRegistryLimits && card?.value.skills) return;
        if (!card || card.skills.length > 0 || !Array.isArray(card.value.skills ?? [])) return;
        return [
          {
            pointer: "/skills",
            subject: "skills",
            messageId: isRegistered ? "registered" : "default",
            help: 'List at least one in "skills", with an id, a name, a description and tags'
          }
        ];
      }
    };
  }
});

// src/rules/no-spec.ts
var noSpec;
var init_no_spec = __esm({
  "src/rules/no-spec.ts"() {
    "use strict";
    init_names();
    init_format2();
    init_remediation2();
    noSpec = {
      id: "no-spec",
      group: "drift",
      input: "match",
      severity: "error",
      catalogLevel: "warning",
      summary: "Registered without a spec",
      explanation: "A `NO_SPEC` entry has a URL, but no skills, tags or tools to search. For a manual entry, try an update in place first. The API documents the type as immutable, so you may have to recreate the entry, which may break its bindings and IAP policies. For an automatic entry, redeploy the workload so that it serves its card or tools. The rule also reports a Gemini Enterprise agent whose stored text is not a card.",
      suppresses: [
        "empty-index",
        "missing-skill",
        "stale-skill",
        "missing-tag",
        "stale-tag",
        "not-searchable",
        "missing-tool",
        "stale-tool",
        "tool-drift"
      ],
      isNeverPending: true,
      messages: {
        invalidCard: "The card that {registry} stores for {entry} {defect}, so it cannot call the agent.",
        automatic: '{platform} registered "{name}" without {content}, so no {searchable} of it can be found.',
        manual: '"{name}" is registered as NO_SPEC, without its {kind}, so no {searchable} of it can be found.'
      },
      check(match, context) {
        const { actual, expected } = match;
        if (!actual.noSpec || expected.noSpec) return;
        if (actual.cardDefect !== void 0) {
          const data2 = { entry: formatEntry(actual), defect: actual.cardDefect };
          return [{ pointer: "/name", subject: "card", messageId: "invalidCard", data: data2, ...suggestUpdate(match, context) }];
        }
        const platform2 = getPlatform(actual);
        const [content, searchable] = expected.kind === "agent" ? ["a card", "skill or tag"] : ["any tools", "tool"];
        const data = { platform: platform2, name: actual.name || getEntryLabel(actual), content, searchable };
        const pointer = context.file.toolSpec?.pointer ?? "/skills";
        return [
          { pointer, subject: "NO_SPEC", messageId: platform2 ? "automatic" : "manual", data, ...suggestUpdate(match, context) }
        ];
      }
    };
  }
});

// src/rules/not-compared.ts
function explainMatch({ actual, diff: diff2 }, change) {
  if (actual.hasNoCard && actual.importedFrom !== void 0) {
    const help6 = `Set ${formatSetting("project")} to compare that entry, and unset "gemini-enterprise" for this target`;
    return {
      subject: "definition",
      messageId: "imported",
      data: { entry: formatEntry(actual), source: actual.importedFrom },
      help: help6
    };
  }
  if (actual.hasNoCard) {
    const help6 = `Name an A2A agent in ${formatSetting("gemini-enterprise")}, or unset it`;
    return { subject: "definition", messageId: "noCard", data: { entry: formatEntry(actual) }, help: help6 };
  }
  if (actual.origin === "document") {
    const help6 = `${formatLiveRegistryHint()}, or refresh the snapshot with "agent-registry-drift snapshot --project"`;
    return { messageId: change?.wasCompared ? "replacedSnapshot" : "derivedSnapshot", help: help6, forcesComment: change?.wasCompared };
  }
  const parts = diff2.uncomparedParts.flatMap(({ code, value = "" }) => {
    const part = PARTS[code];
    return part ? { description: part.describe(value), help: part.getHelp() } : [];
  });
  if (parts.length === 0) return void 0;
  return {
    subject: "part",
    messageId: "parts",
    data: { parts: formatList(parts, ({ description }) => description) },
    help: [...new Set(parts.map(({ help: help6 }) => help6))].join(". "),
    forcesComment: diff2.uncomparedParts.some(({ code }) => code === "changed-field") || void 0
  };
}
function suggestComparison({ card, toolSpec, isInRepository, declaration }) {
  if (declaration && declaration.id === void 0)
    return "Its service id is sensitive or not known yet, and only that identifies its entry";
  if (declaration)
    return `Set ${formatSetting("project")} to ${declaration.project ? quoteText(declaration.project) : "its project"} to read the live registry`;
  if (!card && !toolSpec) return formatLiveRegistryHint();
  if (!isInRepository) return `${formatLiveRegistryHint()}, or name a ${formatSetting("snapshot")}`;
  return `${formatLiveRegistryHint()}, or commit a registry-snapshot.json beside it. To set up the live check, run "agent-registry-drift init --project=PROJECT"`;
}
function findReason({ file, match, probeFailure, skippedLookup, change }) {
  const { expected, unknown } = file;
  if (file.isRegistered) {
    const help6 = `To compare a private server, run "check" with ${formatSetting("served")} and ${formatSetting("bearer-token")}`;
    return probeFailure && { subject: "served", messageId: "probe", data: { ...probeFailure }, help: help6 };
  }
  if (unknown) {
    const { reason, help: help6 } = UNKNOWN_REASONS[unknown.reason];
    return {
      subject: "content",
      messageId: "unknown",
      data: { field: unknown.field === "url" ? "URL" : "content", reason },
      help: help6
    };
  }
  if (match) return explainMatch(match, change);
  if (!expected || !skippedLookup) return void 0;
  const { lostSnapshot, otherSnapshot, isOffline } = skippedLookup;
  const data = { lostSnapshot, otherSnapshot, kinds: getKindPlural(expected) };
  if (lostSnapshot !== void 0)
    return {
      subject: "snapshot",
      severity: "error",
      messageId: "lostSnapshot",
      data,
      help: `${formatLiveRegistryHint()}, or restore the snapshot`
    };
  const offlineHelp = file.card || file.toolSpec ? 'Without the live registry, only a snapshot can be compared: write one with "agent-registry-drift snapshot"' : `Skills and endpoints are compared only with the live registry. Run the check without ${formatSetting("offline")}`;
  return {
    messageId: otherSnapshot === void 0 ? "default" : "otherSnapshot",
    data,
    help: isOffline ? offlineHelp : suggestComparison(file)
  };
}
var formatLiveRegistryHint, UNKNOWN_REASONS, PARTS, notCompared;
var init_not_compared = __esm({
  "src/rules/not-compared.ts"() {
    "use strict";
    init_format();
    init_setting_names();
    init_format2();
    formatLiveRegistryHint = () => `Set ${formatSetting("project")} to read the live registry`;
    UNKNOWN_REASONS = {
      sensitive: {
        reason: "marked sensitive",
        help: "Registered content is visible to every caller, so wrap the value in nonsensitive()"
      },
      computed: { reason: "known only after apply", help: "Check the state after the apply" }
    };
    PARTS = {
      link: {
        describe: (value) => `the link ${quoteText(value)}`,
        getHelp: () => `Give the deployment's values in ${formatSetting("variables")}`
      },
      "registered-url": {
        describe: (value) => `the registered URL ${quoteText(value)}`,
        getHelp: () => `Give the server's URL in ${formatSetting("url")}`
      },
      "tool-schemas": {
        describe: () => "the tools' schemas",
        getHelp: () => 'Only the Service of a manual entry has the schemas. For a dump, add the output of "gcloud agent-registry services list"'
      },
      "stored-card": {
        describe: () => "capabilities, security and modes, which the entry does not store",
        getHelp: () => `To compare these with the running agent, set ${formatSetting("served")}`
      },
      "changed-field": {
        describe: (value) => `the changed field ${quoteText(value)}`,
        getHelp: () => 'The snapshot does not record the whole document. Register this change, and run "agent-registry-drift snapshot --project"'
      }
    };
    notCompared = {
      id: "not-compared",
      group: "set-up",
      input: "file",
      severity: "notice",
      summary: "Not compared with the registry",
      explanation: "Only the file itself was checked, because there is no `project` and no snapshot, or the snapshot was made with `--from-card`. The rule also reports any part that could not be compared, such as the URL of a tool spec without `url`. The finding is an error if the change deletes the base's snapshot.",
      canExceedSeverity: true,
      messages: {
        default: "The {kind} was not compared with the registry, so drift would go undetected.",
        otherSnapshot: 'The {kind} was not compared with the registry: "{otherSnapshot}" has no {kinds}, so drift would go undetected.',
        lostSnapshot: 'This change removes "{lostSnapshot}", so the {kind} is no longer compared with anything.',
        derivedSnapshot: "The snapshot was made from the card, so it records the expected entry and not the actual one.",
        replacedSnapshot: "This change replaces the registry's snapshot with one made from the card, which records the expected entry and not the actual one.",
        imported: '{entry} is imported from the Agent Registry entry "{source}", and has no copy of the card to compare.',
        noCard: "{entry} is defined without an A2A card, as an ADK agent is, so there is no copy to compare.",
        probe: 'The entry was not compared with its server at "{url}". {reason}',
        unknown: "The {field} is {reason}, so it was not checked, and drift would go undetected.",
        parts: "Everything was compared except {parts}, so drift there would go undetected."
      },
      check(file, context) {
        const reason = findReason(context);
        return reason && [{ pointer: file.root ?? "", subject: "registry", ...reason }];
      }
    };
  }
});

// src/rules/not-registered.ts
var notRegistered;
var init_not_registered = __esm({
  "src/rules/not-registered.ts"() {
    "use strict";
    init_names();
    init_format();
    init_setting_names();
    init_format2();
    init_remediation2();
    notRegistered = {
      id: "not-registered",
      group: "drift",
      input: "lookup",
      severity: "error",
      summary: "No registry entry matches",
      explanation: "No entry has the card's name or one of its public URLs. The finding lists the most similar entries. Set `entry` to select one.",
      messages: {
        default: "No entry matches {target} in {source}, so it cannot be discovered.",
        elsewhere: "No entry matches {target} in {source}, but another location has {entries}."
      },
      check(lookup, context) {
        if (lookup.outcome !== "absent") return;
        const { nearest, registry, expected, caveat, entriesElsewhere = [] } = lookup;
        const name = (registry.provider.acceptsEntrySetting ? context.settings.entry : void 0) ?? (expected.name || expected.interfaces?.[0]?.url);
        const emptyNote = registry.scope?.entry ? void 0 : `It lists no ${getKindPlural(expected)}.`;
        const result = {
          pointer: getTargetPointer(context),
          subject: name ?? "tools",
          severity: context.file.isFoundByContent ? "warning" : void 0,
          data: {
            target: name === void 0 ? `this ${getKindNoun(expected)}` : quoteText(name),
            source: registry.describeSource(),
            entries: formatList(entriesElsewhere, formatEntry)
          }
        };
        if (entriesElsewhere.length > 0) {
          const locations2 = quoteList([...new Set(entriesElsewhere.map((entry) => getScope(entry).location ?? ""))]);
          return [
            {
              ...result,
              messageId: "elsewhere",
              help: `Add ${locations2} to ${formatSetting("location")}, or unset ${formatSetting("location")} to read every location`
            }
          ];
        }
        return [
          {
            ...result,
            addendum: nearest.length > 0 ? `Nearest: ${formatList(nearest, formatEntry)}.` : emptyNote,
            caveat,
            ...suggestRegistration(lookup, context)
          }
        ];
      }
    };
  }
});

// src/rules/shared/search-causes.ts
function describeTagsLocation({ document, card }) {
  if (!document || !card?.skills[0]) return "a skill's tags";
  const { line } = getSourceLocation(document, `/skills/${card.skills[0].index}/tags`);
  return `a skill's tags, such as those on line ${line} of ${quoteText(document.file)}`;
}
function explainSearchMiss(query, actual, spec = { kind: "none" }) {
  if (!actual) return [{ code: "not-registered", message: "It is not registered in the locations that were searched." }];
  if (actual.noSpec)
    return [{ code: "no-spec", message: "It is registered as NO_SPEC, so none of its skills or tags is indexed." }];
  if (OPERATOR.test(query))
    return [
      { code: "unexplained", message: "The query has operators, which are not analyzed. The index may also lag a registration." }
    ];
  const [indexedWords, cardWords] = [
    listSearchableWords(actual),
    spec.card ? listSearchableWords(createCardEntry(spec.card)) : []
  ];
  const absentWords = [...new Set(splitWords(query))].filter((word) => !containsWord(indexedWords, word));
  if (absentWords.length === 0)
    return [{ code: "unexplained", message: "The entry has every word of the query. The index may lag a registration." }];
  const staleWords = absentWords.filter((word) => containsWord(cardWords, word));
  const missingWords = absentWords.filter((word) => !staleWords.includes(word));
  const causes = [];
  if (staleWords.length > 0) {
    const message = `The card has ${quoteList(staleWords)}, and the entry does not. Register the card again.`;
    causes.push({ code: "stale-index", message });
  }
  if (missingWords.length > 0) {
    const formatWord = (word) => {
      const nearWord = findNearWord(word, [...indexedWords, ...cardWords]);
      return nearWord === void 0 ? quoteText(word) : `${quoteText(word)} (it has ${quoteText(nearWord)})`;
    };
    const message = `It lacks ${formatList(missingWords, formatWord)}. Add ${missingWords.length > 1 ? "them" : "it"} to ${describeTagsLocation(spec)}, and register the card again.`;
    causes.push({ code: "missing-word", message });
  }
  return causes;
}
var OPERATOR, UNSPACED_SCRIPT, MIN_STEM_LENGTH, MAX_SUFFIX_LENGTH, splitWords, listSkillTexts, listSearchableWords, containsWord, isInflection, findNearWord;
var init_search_causes = __esm({
  "src/rules/shared/search-causes.ts"() {
    "use strict";
    init_entry();
    init_equality();
    init_document();
    init_format();
    init_spelling();
    OPERATOR = /\b(AND|OR|NOT)\b|[:=()"*]/;
    UNSPACED_SCRIPT = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]/;
    MIN_STEM_LENGTH = 4;
    MAX_SUFFIX_LENGTH = 3;
    splitWords = (text2) => normalizeTag(text2).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    listSkillTexts = ({ id, name, description, tags = [], examples = [] }) => [
      ...tags,
      id,
      name,
      description,
      ...examples
    ];
    listSearchableWords = ({ name, description, keywords = [], skills = [] }) => [
      ...new Set([...keywords, name, description, ...skills.flatMap(listSkillTexts)].flatMap((text2) => splitWords(text2 ?? "")))
    ];
    containsWord = (words2, word) => UNSPACED_SCRIPT.test(word) ? words2.some((candidate) => candidate.includes(word)) : words2.includes(word);
    isInflection = (word, stem) => stem.length >= MIN_STEM_LENGTH && word.length - stem.length <= MAX_SUFFIX_LENGTH && word.startsWith(stem);
    findNearWord = (word, words2) => words2.find((candidate) => isInflection(word, candidate) || isInflection(candidate, word)) ?? findTypoCorrection(word, words2);
  }
});

// src/rules/not-searchable.ts
var notSearchable;
var init_not_searchable = __esm({
  "src/rules/not-searchable.ts"() {
    "use strict";
    init_card();
    init_setting_names();
    init_search_causes();
    notSearchable = {
      id: "not-searchable",
      group: "drift",
      input: "searches",
      severity: "warning",
      summary: "Registered, but a search does not find the agent",
      explanation: "With `search`, the live search must return the agent for each indexed tag. A miss is only a warning, because Google does not document how search tokenizes text or how long indexing takes. A miss for a query in `searches` is an error.",
      canExceedSeverity: true,
      messages: { default: 'The agent is registered, but the search "{query}" does not return it.' },
      check: (searches, { file, match }) => searches.filter(({ found }) => !found).map(({ query, probe }) => ({
        pointer: probe && file.card ? getTagPointer(file.card, probe.skill, probe.tag) : "/skills",
        subject: probe?.tag ?? query,
        severity: probe ? "warning" : "error",
        data: { query },
        addendum: probe ? void 0 : explainSearchMiss(query, match?.actual, file).map(({ message }) => message).join(" "),
        help: `The search can lag a registration: after a deploy, set ${formatSetting("wait")}. If this persists, ${probe ? "try a simpler word as the tag" : "add the query's words to a skill's tags or description"}`
      }))
    };
  }
});

// src/rules/shared/context.ts
var getContextProvider;
var init_context2 = __esm({
  "src/rules/shared/context.ts"() {
    "use strict";
    init_providers();
    getContextProvider = ({ lookup, failedScope }) => lookup?.registry.provider ?? failedScope?.provider ?? DEFAULT_PROVIDER;
  }
});

// src/rules/not-synced.ts
var notSynced;
var init_not_synced = __esm({
  "src/rules/not-synced.ts"() {
    "use strict";
    init_context2();
    notSynced = {
      id: "not-synced",
      group: "set-up",
      input: "failedWrite",
      severity: "error",
      summary: "The entry was not updated by sync",
      explanation: "`sync` refused to write the entry, Google rejected the write, or the entry still had drift afterwards. This finding fails the run regardless of `rules`, `ignore` and `fail-on`.",
      messages: { refused: "Not written to {provider}. {reason}", failed: "{reason}" },
      check({ reason, help: help6, pointer, resource, isRefused }, ruleContext) {
        const { id, displayName: provider } = getContextProvider(ruleContext);
        return [{ pointer, subject: resource ?? id, messageId: isRefused ? "refused" : "failed", data: { provider, reason }, help: help6 }];
      }
    };
  }
});

// src/rules/orphan-entry.ts
var help4, orphanEntry;
var init_orphan_entry = __esm({
  "src/rules/orphan-entry.ts"() {
    "use strict";
    init_names();
    init_format2();
    help4 = 'Add a target for it. If another repository owns it, add an "ignore" item, and if it is retired, have its owner unregister it';
    orphanEntry = {
      id: "orphan-entry",
      group: "set-up",
      input: "orphans",
      severity: "warning",
      summary: "A registry entry matches no target",
      explanation: "With `audit`, a manual entry matches no target in this repository. Only the kinds of entry that the repository has targets for are audited. The entry may belong to another team, so the finding has no delete command. The rule is skipped if a target is unreadable or only some targets were selected.",
      messages: { default: "{entry} is registered, but no target in this repository claims it, so nothing keeps it up to date." },
      check: (orphans, { file }) => orphans.map((entry) => ({
        pointer: file.root ?? "",
        subject: getEntryLabel(entry),
        data: { entry: formatEntry(entry) },
        help: help4
      }))
    };
  }
});

// src/rules/schema-change.ts
var schemaChange;
var init_schema_change = __esm({
  "src/rules/schema-change.ts"() {
    "use strict";
    init_tools();
    init_tool_changes();
    schemaChange = {
      id: "schema-change",
      group: "change",
      input: "change",
      severity: "notice",
      summary: "A tool's schema changed, with unknown effect",
      explanation: "A tool's schema changed in a way whose compatibility cannot be determined, such as a `pattern`, a `format`, a condition, a tuple, a remote `$ref` or a union whose members overlap.",
      messages: {
        default: 'This change sets "{keyword}" of {field} of the tool "{tool}" from {previous} to {current}. Compatibility is unknown.',
        complex: 'This change modifies {field} of the tool "{tool}", whose schema is too complex to compare. Compatibility is unknown.'
      },
      check({ baseline }, { file: { expected } }) {
        if (!expected || !baseline) return;
        return diffTools(expected, baseline).changed.flatMap(
          ({ tool, actual }) => findToolSchemaChanges(tool, actual).filter(({ isBreaking }) => !isBreaking).map((change) => ({
            ...describeSchemaChange(tool, change),
            messageId: change.keyword ? "default" : "complex",
            help: "Check that existing callers still work"
          }))
        );
      }
    };
  }
});

// src/formats/json/redact.ts
function containsSecret(source) {
  const unescaped = source.includes("\\") ? source.replace(JSON_ESCAPE, unescapeSequence) : source;
  return findSecrets(unescaped).length > 0;
}
function redactSource(source) {
  if (!source.includes("\\")) return redactSecrets(source);
  const unescapedSource = source.replace(/\\./g, "\\\\");
  return redactSecrets(
    unescapedSource.replace(/[^"\r\n]+/g, (run, offset) => {
      const segment = source.slice(offset, offset + run.length);
      return run.includes("\\") && containsSecret(segment) ? "*".repeat(run.length) : segment;
    })
  );
}
var JSON_ESCAPE, unescapeSequence;
var init_redact = __esm({
  "src/formats/json/redact.ts"() {
    "use strict";
    init_secrets();
    JSON_ESCAPE = /\\(?:u([\da-f]{4})|(.))/gi;
    unescapeSequence = (_escape, code, letter) => code ? String.fromCharCode(Number.parseInt(code, 16)) : "bfnrt".includes(letter) ? "\n" : letter;
  }
});

// src/rules/secret.ts
var secret;
var init_secret = __esm({
  "src/rules/secret.ts"() {
    "use strict";
    init_pointer();
    init_redact();
    init_secrets();
    init_values();
    init_grouping();
    secret = {
      id: "secret",
      group: "file",
      input: "file",
      severity: "error",
      summary: "A credential in a public document",
      explanation: "Every caller can read a card or a tool spec. This rule detects known key formats, private keys, and passwords or tokens in a URL, but not examples such as `YOUR_API_KEY`. The value is redacted in all output, even if the rule is off.",
      messages: { default: '"{subject}" contains {format}, which anyone who can read this document can use.' },
      check({ json, card, toolSpec, isInRepository }) {
        if (!json || !(card ?? toolSpec) || !(card?.hasSubstitutions || containsSecret(json.text))) return;
        const root = card?.value ?? json.value;
        const help6 = isInRepository ? "Revoke it, since it stays in the git history, and remove it from the file" : "Revoke it, and remove it from the document's source";
        const results2 = [];
        walkJson(root, (value, pointer, key) => {
          for (const text2 of isString(value) ? [key, value] : [key]) {
            const secrets = findSecrets(text2);
            if (!secrets[0]) continue;
            const details = secrets.map(({ start, end }) => text2.slice(start, end));
            results2.push({
              pointer,
              onKey: text2 === key,
              subject: formatFieldPath(root, pointer),
              details,
              data: { format: secrets[0].name },
              help: help6
            });
          }
        });
        return mergeResults(results2, ({ pointer, data }) => `${data?.format} ${getPointerPattern(pointer)}`);
      }
    };
  }
});

// src/rules/served-drift.ts
function findFirstPointer({ skills, interfaces, metadata, otherVersion }, card) {
  const pointers = [
    ...skills.missing.map(({ index }) => `/skills/${index}/id`),
    ...skills.missingTags.map(({ skill, tag }) => getTagPointer(card, skill, tag)),
    ...interfaces.stale.map(({ replacement }) => replacement?.pointer ?? getInterfacesPointer(card)),
    ...interfaces.missing.map(({ pointer = "" }) => pointer),
    ...metadata.map(({ pointer }) => pointer)
  ];
  return sortPointers(pointers, card.value)[0] ?? (otherVersion ? getInterfacesPointer(card) : "/skills");
}
function diffServedCard(card, served) {
  const expected = createCardEntry(parseCard(renderForAgentRegistry(card.value)));
  const diff2 = diffEntries(expected, served);
  return {
    pointer: findFirstPointer(diff2, card),
    values: describeDiff(diff2, expected),
    messageId: "card",
    diff: formatDiff(diff2.metadata, ({ pointer }) => formatFieldPath(card.value, pointer)) || void 0,
    help: "Deploy this card or, if the server is right, commit its change"
  };
}
function diffServedTools({ tools, value, pointer: listPointer }, served) {
  const expected = { kind: "mcp-server", origin: "document", tools, toolSpec: value };
  const diff2 = diffEntries(expected, served);
  const { missing, changed } = diff2.tools;
  const fields = changed.flatMap(
    ({ tool, differences }) => differences.map((item) => ({ ...item, pointer: tool.pointer + item.pointer }))
  );
  return {
    pointer: missing[0] ? `${missing[0].pointer}/name` : fields[0]?.pointer ?? listPointer,
    values: describeDiff(diff2, expected),
    messageId: "tools",
    diff: formatDiff(fields, ({ pointer }) => formatFieldPath(value, `/tools${pointer.slice(listPointer.length)}`)) || void 0,
    help: "Deploy these tools or, if the server is right, commit its change"
  };
}
var servedDrift;
var init_served_drift = __esm({
  "src/rules/served-drift.ts"() {
    "use strict";
    init_diff2();
    init_entry();
    init_card();
    init_dual_card();
    init_pointer();
    init_describe_diff();
    init_format2();
    init_remediation2();
    servedDrift = {
      id: "served-drift",
      group: "drift",
      input: "served",
      severity: "error",
      summary: "What is deployed differs from what is committed",
      explanation: "With `served`, the deployed agent's card or the MCP server's tools differ from the local file. Signatures and the 0.3 fields that SDKs add are ignored. With `catalog --probe-hosts`, the deployment is compared with the registered entry.",
      messages: {
        registered: '{entry} differs from what is served at "{from}": the entry {differences}.',
        card: 'The card served at "{from}" differs from this one: it {differences}.',
        tools: 'The tools served at "{from}" differ from these: the list {differences}.'
      },
      check({ entry, from, registeredDiff }, context) {
        const {
          file: { card, toolSpec },
          match
        } = context;
        if (registeredDiff && match) {
          const values = describeDiff(registeredDiff, entry);
          const data = { entry: formatEntry(match.actual), from, differences: values.join("; it ") };
          const diff2 = formatDiff(registeredDiff.metadata, ({ pointer }) => formatFieldPath(entry.card?.value, pointer)) || void 0;
          const result = { pointer: getTargetPointer(context), subject: "served", messageId: "registered", values, data, diff: diff2 };
          return values.length > 0 ? [{ ...result, ...suggestUpdate(match, context) }] : [];
        }
        const drift = card ? diffServedCard(card, entry) : toolSpec && diffServedTools(toolSpec, entry);
        return drift?.values.length ? [{ ...drift, subject: "served", data: { from, differences: drift.values.join("; it ") } }] : [];
      }
    };
  }
});

// src/rules/shared-url.ts
var sharedUrl;
var init_shared_url = __esm({
  "src/rules/shared-url.ts"() {
    "use strict";
    init_equality();
    init_grouping();
    sharedUrl = {
      id: "shared-url",
      group: "set-up",
      input: "sharedUrls",
      severity: "warning",
      summary: "Two agents have one URL",
      explanation: "Two cards with different names list the same public URL in one project and location. The registry reportedly rejects a Service whose URL is already in use. In a Terraform plan the finding is an error, and with `project` it also covers Services outside the plan.",
      canExceedSeverity: true,
      isRegistryLimit: true,
      messages: {
        default: '"{owner}" has the URL "{subject}" too, and the registry reportedly rejects the second of the two.',
        registered: '"{owner}" has the URL "{subject}" too, so calls to one of the two agents may reach the other.'
      },
      check(ownersByUrl, { file: { expected, isRegistered, declaration } }) {
        const results2 = expected?.interfaces?.flatMap((item) => {
          const data = { owner: ownersByUrl.get(getUrlKey(item)) };
          const severity = declaration ? "error" : "warning";
          return data.owner === void 0 ? [] : [
            {
              pointer: item.pointer ?? "",
              subject: item.url,
              messageId: isRegistered ? "registered" : "default",
              severity,
              data,
              help: "Give each a URL of its own"
            }
          ];
        });
        return mergeResults(results2, ({ data }) => data?.owner);
      }
    };
  }
});

// src/rules/skill-schema.ts
var MAX_LENGTHS2, skillSchema;
var init_skill_schema = __esm({
  "src/rules/skill-schema.ts"() {
    "use strict";
    init_values();
    MAX_LENGTHS2 = { name: 64, description: 1024 };
    skillSchema = {
      id: "skill-schema",
      group: "card",
      input: "file",
      severity: "warning",
      summary: "A SKILL.md violates the Agent Skills format",
      explanation: "The front matter needs a `description` of at most 1,024 characters, and a `name` of at most 64.",
      messages: {
        missing: 'The skill has no "description", so agents cannot tell when to load it.',
        length: '"{subject}" has {length} characters, and Agent Skills clients may reject more than {limit}.'
      },
      check({ kind, frontMatter }) {
        if (kind !== "skill") return;
        return Object.entries(MAX_LENGTHS2).flatMap(([key, limit]) => {
          const value = asObject(frontMatter)[key];
          const position = { pointer: `/${key}`, subject: key };
          if (!isNonBlank(value)) return [{ ...position, messageId: "missing", help: "Describe what it does, and when to use it" }];
          const { length } = [...value];
          return length > limit ? [{ ...position, messageId: "length", data: { length, limit }, help: "Shorten it" }] : [];
        });
      }
    };
  }
});

// src/rules/stale-endpoint.ts
function selectMessageId({ actual, replacement, cause }) {
  if (actual.url === "") return "noUrl";
  return replacement || cause === "unusable" || cause === "assigned" ? cause : "unlisted";
}
var staleEndpoint;
var init_stale_endpoint = __esm({
  "src/rules/stale-endpoint.ts"() {
    "use strict";
    init_equality();
    init_card();
    init_interfaces();
    init_setting_names();
    init_format2();
    init_remediation2();
    staleEndpoint = {
      id: "stale-endpoint",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "The registry sends callers to an old endpoint",
      explanation: "The entry or its stored card has a URL or a binding that the local card does not list. An empty, loopback, wildcard, invalid or placeholder URL in the registry is always an error. The finding is a warning if only a trailing slash differs, and a notice if Agent Runtime assigned the URL and the card lists no Agent Runtime URL.",
      messages: {
        noUrl: "{registry} has no URL to send callers to, so none of them can reach it.",
        unusable: '{registry} sends callers to "{subject}", which none of them can reach.',
        unlisted: '{registry} sends callers to "{subject}", which the {kind} does not list.',
        assigned: '{registry} sends callers to "{subject}", which Agent Runtime assigned and the card does not list.',
        binding: '{registry} sends callers to "{subject}" over "{actualBinding}", but {expectation} "{binding}", so their calls fail.',
        slash: '{registry} sends callers to "{subject}", but {expectation} "{url}". Some servers redirect or reject a call over a trailing slash.',
        url: '{registry} sends callers to "{subject}", but {expectation} "{url}", so they call the wrong address.'
      },
      check: (match, context) => match.diff.interfaces.stale.map((stale) => {
        const { actual, replacement, cause } = stale;
        const { card } = context.file;
        const expectation = match.expected.kind === "agent" ? "the card says" : "it should be";
        const result = {
          pointer: replacement?.pointer ?? (card ? getInterfacesPointer(card) : getTargetPointer(context)),
          onKey: !replacement,
          subject: actual.url,
          details: replacement && [`${getUrlKey(actual)} ${getUrlKey(replacement)} ${getCoreBinding(replacement.binding)}`],
          messageId: selectMessageId(stale),
          data: { expectation, url: replacement?.url, binding: replacement?.binding, actualBinding: actual.binding }
        };
        if (cause === "assigned")
          return { ...result, severity: "notice", help: `To compare it too, give it in ${formatSetting("url")}` };
        return { ...result, severity: cause === "slash" ? "warning" : "error", ...suggestUpdate(match, context, "update-url") };
      })
    };
  }
});

// src/rules/stale-signature.ts
var getSignatures, BASE64URL, staleSignature;
var init_stale_signature = __esm({
  "src/rules/stale-signature.ts"() {
    "use strict";
    init_values();
    getSignatures = ({ value }) => asArray(value.signatures).map((item) => asString(asObject(item).signature) ?? "");
    BASE64URL = /^(?!__)[\w-]+=*$/;
    staleSignature = {
      id: "stale-signature",
      group: "change",
      input: "change",
      severity: "warning",
      summary: "The card changed and its signature did not",
      explanation: "A signature covers the whole card, so any edit invalidates it. The rule compares the card with the base and does not verify signatures.",
      messages: { default: "This change edits the card and keeps its signature, so clients that verify it will reject the card." },
      check({ baseline }, { file: { card } }) {
        if (!card?.value.signatures || !baseline?.card) return;
        const previousSignatures = new Set(getSignatures(baseline.card));
        const index = getSignatures(card).findIndex((signature) => BASE64URL.test(signature) && previousSignatures.has(signature));
        if (index < 0 || isSameJson({ ...card.value, signatures: [] }, { ...baseline.card.value, signatures: [] })) return;
        return [
          { pointer: `/signatures/${index}/signature`, subject: "signatures", help: "Sign the card again, or remove the signature" }
        ];
      }
    };
  }
});

// src/rules/stale-skill.ts
var staleSkill;
var init_stale_skill = __esm({
  "src/rules/stale-skill.ts"() {
    "use strict";
    init_remediation2();
    staleSkill = {
      id: "stale-skill",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "An indexed skill is no longer in the card",
      explanation: "The entry still lists a skill that was removed or renamed in the card.",
      suppresses: ["stale-tag"],
      messages: {
        default: '{registry} still lists the skill "{subject}", which the card does not have, so orchestrators send work that this agent no longer does.'
      },
      check: (match, context) => match.diff.skills.stale.map(({ id }) => ({ pointer: "/skills", subject: id, ...suggestUpdate(match, context) }))
    };
  }
});

// src/rules/stale-snapshot.ts
function describeDifferences(live, stored) {
  if (!live) return stored ? ["has an entry that is not registered"] : [];
  if (!stored) return ["lacks the entry"];
  if (!live.noSpec !== !stored.noSpec) return [stored.noSpec ? "says NO_SPEC" : "has a spec, but the entry is NO_SPEC"];
  const interfaces = stored.card ? live.interfaces : live.interfaces && getAllInterfaces(live);
  return describeDiff(diffEntries({ ...live, interfaces }, { ...stored, origin: "document" }), live);
}
var staleSnapshot;
var init_stale_snapshot = __esm({
  "src/rules/stale-snapshot.ts"() {
    "use strict";
    init_diff2();
    init_entry();
    init_cli_commands();
    init_describe_diff();
    staleSnapshot = {
      id: "stale-snapshot",
      group: "set-up",
      input: "snapshot",
      severity: "warning",
      summary: "The snapshot differs from the live registry",
      explanation: "With both `project` and a snapshot, the live registry is authoritative, but runs without credentials still use the snapshot. The finding is a notice if the registry agrees with the card, as it does after a deployment.",
      messages: { default: 'The snapshot "{subject}" differs from the live registry: it {differences}.' },
      check(record, { lookup, match, file, settings }) {
        if (lookup?.outcome !== "matched" && lookup?.outcome !== "absent") return;
        if (record.entry?.origin === "document" && describeDifferences(lookup.expected, record.entry).length === 0) return;
        const values = describeDifferences(match?.actual, record.entry);
        if (values.length === 0) return;
        const { project, locations: locations2 = [] } = lookup.registry.scope ?? {};
        const command = formatSnapshotCommand(file.path, settings, [
          `--project=${project}`,
          ...locations2.map((name) => `--location=${name}`)
        ]);
        const refresh = record.isDump ? { help: "Save it again" } : { help: "Refresh it", command };
        return [
          {
            document: record.document,
            pointer: record.document ? record.pointer : "",
            subject: record.file,
            values,
            severity: match && isInSync(match.diff) ? "notice" : "warning",
            data: { differences: values.join("; it ") },
            ...match ? refresh : { help: "Register the entry, or remove it from the snapshot" }
          }
        ];
      }
    };
  }
});

// src/rules/stale-tag.ts
var staleTag;
var init_stale_tag = __esm({
  "src/rules/stale-tag.ts"() {
    "use strict";
    init_equality();
    init_format();
    init_remediation2();
    staleTag = {
      id: "stale-tag",
      group: "drift",
      input: "match",
      severity: "warning",
      summary: "An indexed tag is no longer in the card",
      explanation: "The entry has a keyword that is not a tag of the card, or a tag on a skill that no longer has it.",
      normalizeSubject: normalizeTag,
      messages: {
        keywords: '{registry} still has the {noun} "{values}", which the card does not, so the wrong searches find this agent.',
        tags: "{registry} still has the {noun} {tags}, which the card does not, so a search offers the wrong skill."
      },
      check(match, context) {
        const { staleKeywords, movedTags, missingTags } = match.diff.skills;
        const results2 = [];
        const values = staleKeywords.toSorted();
        const data = { noun: values.length > 1 ? "keywords" : "keyword", values };
        if (values[0] !== void 0) results2.push({ pointer: "/skills", subject: values[0], values, messageId: "keywords", data });
        const reportedTags = new Set(missingTags.map(({ tag }) => normalizeTag(tag)));
        const removedTags = movedTags.filter(({ tag }) => !reportedTags.has(normalizeTag(tag)));
        if (removedTags[0]) {
          const tags = formatList(removedTags, ({ skill, tag }) => `${quoteText(tag)} for the skill ${quoteText(skill.id)}`);
          results2.push({
            pointer: `/skills/${removedTags[0].skill.index}/tags`,
            subject: removedTags[0].tag,
            values: removedTags.map(({ tag }) => tag),
            details: removedTags.map(({ skill, tag }) => `${skill.id} ${normalizeTag(tag)}`),
            messageId: "tags",
            data: { noun: removedTags.length > 1 ? "tags" : "tag", tags }
          });
        }
        return results2.map((result) => ({ ...result, ...suggestUpdate(match, context) }));
      }
    };
  }
});

// src/rules/stale-tool.ts
var staleTool;
var init_stale_tool = __esm({
  "src/rules/stale-tool.ts"() {
    "use strict";
    init_format2();
    init_remediation2();
    staleTool = {
      id: "stale-tool",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "An indexed tool is no longer in the tool spec",
      explanation: "The entry still lists a tool that was removed or renamed in the tool spec.",
      messages: { default: 'The registry still lists the tool "{subject}", which the tool spec does not have, so calls to it fail.' },
      check: (match, context) => match.diff.tools.stale.map(({ name }) => ({
        pointer: getTargetPointer(context),
        subject: name,
        ...suggestUpdate(match, context)
      }))
    };
  }
});

// src/rules/too-large.ts
var MAX_ITEM_COUNT, getCompactSize, findLargestFields, tooLarge;
var init_too_large = __esm({
  "src/rules/too-large.ts"() {
    "use strict";
    init_pointer();
    init_format();
    init_setting_names();
    MAX_ITEM_COUNT = 100;
    getCompactSize = (value) => Buffer.byteLength(JSON.stringify(value));
    findLargestFields = (root, parent) => Object.entries(getPointerValue(root, parent)).map(([key, member]) => ({ pointer: appendPointer(parent, key), bytes: getCompactSize(member) })).sort((a, b) => b.bytes - a.bytes).slice(0, 3);
    tooLarge = {
      id: "too-large",
      group: "file",
      input: "file",
      severity: "error",
      catalogLevel: "off",
      summary: "The spec exceeds the registry's size limit",
      explanation: "The registry rejects a spec that has more than 100 skills or tools, or exceeds `max-bytes` as compact UTF-8 JSON. The rejection reportedly can arrive after the deployment has succeeded. The finding is a warning if only whitespace exceeds the limit.",
      hasDistinctSubjects: true,
      isRegistryLimit: true,
      messages: {
        count: "There are {count} {items}, and the registry rejects more than {maxCount}.",
        size: "As compact JSON this is {size} bytes, and the registry rejects more than {maxBytes}. Largest fields: {fields}.",
        both: "There are {count} {items}, and the registry rejects more than {maxCount}. As compact JSON this is {size} bytes, and the registry rejects more than {maxBytes}. Largest fields: {fields}.",
        whitespace: "The file is {byteLength} bytes, over the registry's {maxBytes}, but {size} without whitespace. An unmodified upload may be rejected."
      },
      check({ json, card, toolSpec, byteLength = 0, maxBytes }) {
        if (!json || !(card ?? toolSpec)) return;
        const count = (card?.skills ?? toolSpec?.tools ?? []).length;
        const items = card ? "skills" : "tools";
        const value = card?.value ?? json.value;
        const size = byteLength > maxBytes || card?.hasSubstitutions ? getCompactSize(value) : byteLength;
        const data = { count, items, maxCount: MAX_ITEM_COUNT, size, maxBytes, byteLength };
        if (size > maxBytes) {
          const largestFields = findLargestFields(value, toolSpec?.tools?.length ? toolSpec.pointer : "");
          const fields = formatList(
            largestFields,
            ({ pointer, bytes }) => `${quoteText(formatFieldPath(value, pointer))} (${bytes} bytes)`
          );
          const help7 = `Shorten them, or move detail to a linked page. If your registry accepts more, set ${formatSetting("max-bytes")}`;
          const messageId = count > MAX_ITEM_COUNT ? "both" : "size";
          return [
            { pointer: largestFields[0]?.pointer ?? "", onKey: true, subject: "size", messageId, data: { ...data, fields }, help: help7 }
          ];
        }
        if (count > MAX_ITEM_COUNT) {
          const help7 = `Merge some ${items}, or split them over several services`;
          return [{ pointer: toolSpec?.pointer ?? "/skills", subject: items, messageId: "count", data, help: help7 }];
        }
        const help6 = "Upload it as compact JSON, or shorten it";
        return byteLength > maxBytes ? [{ pointer: "", subject: "whitespace", severity: "warning", messageId: "whitespace", data, help: help6 }] : [];
      }
    };
  }
});

// src/rules/tool-as-skill.ts
var toolAsSkill;
var init_tool_as_skill = __esm({
  "src/rules/tool-as-skill.ts"() {
    "use strict";
    init_pointer();
    init_grouping();
    toolAsSkill = {
      id: "tool-as-skill",
      group: "card",
      input: "file",
      severity: "warning",
      catalogLevel: "off",
      summary: "A skill declares an MCP tool schema",
      explanation: "`inputSchema` and `outputSchema` are fields of an MCP tool, not of an A2A skill. The finding is an error in a 1.0 card, which the registry reportedly rejects.",
      canExceedSeverity: true,
      messages: {
        modern: '"{subject}" has the MCP tool field "{key}", which is invalid in a skill, so the registry reportedly rejects the card.',
        legacy: '"{subject}" has the MCP tool field "{key}", which A2A clients ignore.'
      },
      check: ({ card, skipsRegistryLimits }) => mergeResults(
        card?.toolContracts.map((pointer) => ({
          pointer,
          onKey: true,
          subject: formatFieldPath(card.value, getParentPointer(pointer)),
          data: { key: getLastKey(pointer) },
          ...card.version === "1.0" && !skipsRegistryLimits ? { severity: "error", messageId: "modern" } : { messageId: "legacy" },
          help: 'Describe the input in "description" and "examples", or register the tools as an MCP server, from a toolspec.json'
        }))
      )
    };
  }
});

// src/rules/tool-drift.ts
var getFieldPath, toolDrift;
var init_tool_drift = __esm({
  "src/rules/tool-drift.ts"() {
    "use strict";
    init_pointer();
    init_describe_diff();
    init_format2();
    init_remediation2();
    getFieldPath = ({ pointer }) => splitPointer(pointer).join(".");
    toolDrift = {
      id: "tool-drift",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "The registry's copy of a tool differs",
      explanation: "A tool's description or hints differ. If the Service's tool spec is available, all other fields are compared too, including the schemas. Without it, a hint that is false equals an absent hint, because the API omits false values.",
      messages: {
        default: `The registry's copy of the tool "{subject}" differs in "{fields}", so agents select and call it by an outdated definition.`
      },
      check: (match, context) => match.diff.tools.changed.map(({ tool, differences }) => {
        const sortedDifferences = sortByDocumentOrder(differences, tool.definition);
        return {
          pointer: `${tool.pointer}${sortedDifferences[0]?.pointer}`,
          subject: tool.name,
          details: sortedDifferences.map(({ pointer, expected }) => `${tool.name} ${pointer} ${JSON.stringify(expected)}`),
          data: { fields: sortedDifferences.map(getFieldPath) },
          diff: formatDiff(sortedDifferences, getFieldPath),
          ...suggestUpdate(match, context)
        };
      })
    };
  }
});

// src/rules/tool-portability.ts
function findGeminiDefects({ schema, pointer, keyword }) {
  const defects = [];
  const emptyIndex2 = asArray(schema.enum).indexOf("");
  if (emptyIndex2 >= 0) defects.push(["emptyValue", `${pointer}/enum/${emptyIndex2}`]);
  if (PARTIAL_KEYWORDS.includes(keyword) || ["$ref", "allOf", "anyOf", "oneOf"].some((key) => key in schema)) return defects;
  if (pointer !== "" && [schema.type].flat().includes("array") && !("items" in schema))
    defects.push(["items", `${pointer}/type`]);
  if (keyword === "anyOf" || keyword === "oneOf" || !isObject(schema.properties ?? {})) return defects;
  for (const [index, name] of asArray(schema.required).entries()) {
    if (isString(name) && !Object.hasOwn(asObject(schema.properties), name))
      defects.push(["required", `${pointer}/required/${index}`, name]);
  }
  return defects;
}
function findDefects({ name, definition = {} }) {
  const { inputSchema, outputSchema } = definition;
  const defects = listSubschemas(inputSchema).flatMap(findGeminiDefects).map(([messageId, pointer, value]) => [messageId, `/inputSchema${pointer}`, value]);
  if (name !== "" && !PORTABLE_NAME.test(name)) defects.push(["name", "/name"]);
  if (isObject(outputSchema) && outputSchema.type !== "object")
    defects.push(["output", "/outputSchema/type", formatValue(outputSchema.type)]);
  for (const key of ["inputSchema", "outputSchema"]) {
    for (const [property, schema] of Object.entries(asObject(asObject(definition[key]).properties)))
      if (typeof schema === "boolean") defects.push(["booleanProperty", appendPointer(`/${key}/properties`, property), property]);
  }
  return defects;
}
var HELP, PORTABLE_NAME, PARTIAL_KEYWORDS, toolPortability;
var init_tool_portability = __esm({
  "src/rules/tool-portability.ts"() {
    "use strict";
    init_pointer();
    init_subschemas();
    init_format();
    init_values();
    init_grouping();
    HELP = {
      name: 'Use at most 64 ASCII letters, digits, "_", ".", ":" and "-", starting with a letter or "_"',
      items: 'Give the schema of its elements in "items"',
      required: 'Declare it in "properties", or remove it from "required"',
      emptyValue: "Remove the empty string, and make the parameter optional",
      output: 'Return an object, and declare it with "type": "object"',
      booleanProperty: "Write {} for any value"
    };
    PORTABLE_NAME = /^[A-Za-z_][\w.:-]{0,63}$/;
    PARTIAL_KEYWORDS = ["allOf", "not", "if", "then", "else", "dependentSchemas", "dependencies"];
    toolPortability = {
      id: "tool-portability",
      group: "card",
      input: "file",
      severity: "warning",
      summary: "A valid tool that a client rejects",
      explanation: "Gemini is reported to reject a request whose tools have an array without `items`, a `required` name that is not a property, an empty string in an `enum`, or a name outside `^[A-Za-z_][\\w.:-]{0,63}$`. Version 1 of the MCP TypeScript SDK rejects a server's whole list for an `outputSchema` whose `type` is not `object`, or a top-level property whose schema is a boolean.",
      messages: {
        name: 'Gemini is reported to reject the tool name "{subject}".',
        items: 'The tool "{subject}" has an array without "items", which Gemini is reported to reject.',
        required: 'The tool "{subject}" requires "{value}", which is not one of its properties. Gemini is reported to reject that.',
        emptyValue: 'The tool "{subject}" has an empty string in an "enum", which Gemini is reported to reject.',
        output: `The output type of the tool "{subject}" is {value}, so version 1 of the MCP TypeScript SDK rejects all of the server's tools.`,
        booleanProperty: `The schema of "{value}" in the tool "{subject}" is a boolean, so version 1 of the MCP TypeScript SDK rejects all of the server's tools.`
      },
      check({ toolSpec }) {
        const results2 = toolSpec?.tools?.flatMap(
          (tool) => findDefects(tool).map(([messageId, pointer, value]) => ({
            pointer: tool.pointer + pointer,
            subject: tool.name,
            details: [`${tool.name} ${messageId} ${pointer.replace(/\/\d+$/, "")} ${value}`],
            messageId,
            data: { value },
            help: HELP[messageId]
          }))
        );
        return mergeResults(results2, ({ messageId }) => messageId);
      }
    };
  }
});

// src/rules/toolspec-schema.ts
var toolspecSchema;
var init_toolspec_schema = __esm({
  "src/rules/toolspec-schema.ts"() {
    "use strict";
    init_tool_schemas();
    init_values();
    init_grouping();
    toolspecSchema = {
      id: "toolspec-schema",
      group: "card",
      input: "file",
      severity: "error",
      summary: "The tool spec violates the MCP schema",
      explanation: 'Each tool must be a valid MCP `Tool` with a unique name and an `inputSchema` of type `object`. Its schemas must be valid in their `$schema` dialect (draft-04 to 2020-12, the default), and each local `$ref` must resolve. The registry accepts only `{"tools": [...]}`, so a bare array or a JSON-RPC response is reported, but still compared.',
      messages: {
        violation: '"{subject}" {problem}, so this is not a valid MCP tool spec.',
        duplicate: 'An earlier tool already has the name "{subject}", so callers cannot distinguish the two.',
        array: "The file is a bare list of tools, which the registry does not accept.",
        "json-rpc": "The file is a whole JSON-RPC reply, which the registry does not accept."
      },
      check({ toolSpec, json }) {
        if (!toolSpec) return;
        const { wrapper, pointer, violations, tools = [] } = toolSpec;
        const duplicates = findDuplicates(tools, ({ name }) => name).map((tool) => ({
          pointer: `${tool.pointer}/name`,
          subject: tool.name,
          messageId: "duplicate",
          help: "Give each tool its own name"
        }));
        const allViolations = dedupeByKey([...violations, ...tools.flatMap(validateToolSchemas)], (violation) => violation.pointer);
        const results2 = [...createSchemaResults(allViolations, json?.value), ...mergeResults(duplicates)];
        if (wrapper === "tools") return results2;
        return [
          { pointer, subject: "wrapper", messageId: wrapper, help: 'Make it an object with the list under "tools"' },
          ...results2
        ];
      }
    };
  }
});

// src/rules/undeclared-security.ts
var undeclaredSecurity;
var init_undeclared_security = __esm({
  "src/rules/undeclared-security.ts"() {
    "use strict";
    init_security();
    init_format();
    init_values();
    init_grouping();
    undeclaredSecurity = {
      id: "undeclared-security",
      group: "card",
      input: "file",
      severity: "warning",
      summary: "A security requirement names no declared scheme",
      explanation: "Each scheme that the card or a skill requires must be defined in `securitySchemes` under exactly that name.",
      messages: {
        default: 'The scheme "{subject}" is required, but "securitySchemes" lacks it, so callers cannot tell how to authenticate.'
      },
      check({ card }) {
        const schemes = card?.value.securitySchemes ?? {};
        if (!card || !isObject(schemes)) return;
        const undeclared = getRequiredSchemes(card.value).filter(({ name }) => !Object.hasOwn(schemes, name));
        const names = Object.keys(schemes);
        const help6 = `Declare it there${names.length > 0 ? `, or require what is declared: ${quoteList(names)}` : ""}`;
        return mergeResults(undeclared.map(({ name, pointer }) => ({ pointer, onKey: true, subject: name, help: help6 })));
      }
    };
  }
});

// src/rules/unknown-binding.ts
var SPELLINGS, findCorrection, isUnknown, unknownBinding;
var init_unknown_binding = __esm({
  "src/rules/unknown-binding.ts"() {
    "use strict";
    init_interfaces();
    init_pointer();
    init_format();
    init_grouping();
    SPELLINGS = /* @__PURE__ */ new Map([
      ["JSONRPC", "JSONRPC"],
      ["JSONRPC2", "JSONRPC"],
      ["JSONRPC20", "JSONRPC"],
      ["GRPC", "GRPC"],
      ["HTTPJSON", "HTTP+JSON"],
      ["REST", "HTTP+JSON"]
    ]);
    findCorrection = (binding) => SPELLINGS.get(binding.toUpperCase().replace(/[\s_+./-]/g, ""));
    isUnknown = ({ binding }) => binding !== void 0 && !CORE_BINDINGS.includes(binding) && !URL.canParse(binding);
    unknownBinding = {
      id: "unknown-binding",
      group: "card",
      input: "file",
      severity: "warning",
      summary: "A protocol binding is unknown to clients",
      explanation: "Clients compare bindings exactly. The core bindings are `JSONRPC`, `GRPC` and `HTTP+JSON`, and a custom binding should be a URI. `fix` corrects other spellings of the core bindings, including `REST`.",
      messages: { default: '"{subject}" is not an A2A binding, so clients skip this interface.' },
      check({ card }) {
        const results2 = card?.interfaces.filter(isUnknown).map(({ binding = "", bindingPointer = "" }) => {
          const correction = findCorrection(binding);
          const help6 = correction ? `Write "${correction}"` : 'Write "JSONRPC", "GRPC" or "HTTP+JSON", or the URI of a custom binding';
          return { pointer: bindingPointer, subject: binding, help: help6 };
        });
        return mergeResults(results2, ({ subject }) => findCorrection(subject));
      },
      fix: (draft, card) => card.interfaces.filter(isUnknown).flatMap(({ binding = "", bindingPointer = "" }) => {
        const correction = findCorrection(binding);
        if (!correction) return [];
        setPointerValue(draft, bindingPointer, correction);
        return `Changed the binding ${quoteText(binding)} to "${correction}".`;
      })
    };
  }
});

// src/rules/unknown-field.ts
function checkMisspellings({ misspelledKeys, value }, isStrict, canBeFixed) {
  const results2 = misspelledKeys.map(
    ({ pointer, written, required }) => ({
      pointer,
      onKey: true,
      subject: formatFieldPath(value, appendPointer(getParentPointer(pointer), written)),
      data: { written, key: getLastKey(pointer) },
      ...isStrict || required ? { messageId: "refusedSpelling" } : { severity: "notice", messageId: "ignoredSpelling" },
      help: canBeFixed ? 'Correct the spelling, or run "agent-registry-drift fix"' : "Correct the spelling"
    })
  );
  const byField = mergeResults(results2, ({ pointer }) => getPointerPattern(pointer));
  return byField.length > MAX_FINDINGS3 ? mergeResults(results2, ({ messageId }) => messageId) : byField;
}
function checkCardFields({ unknownFields, value, version }, isStrict) {
  const pointers = sortPointers(unknownFields, value);
  const [pointer] = pointers;
  if (pointer === void 0) return [];
  return [
    {
      pointer,
      onKey: true,
      subject: formatFieldPath(value, pointer),
      values: pointers.map((item) => formatFieldPath(value, item)),
      ...isStrict ? { messageId: "modern" } : { severity: "notice", messageId: version === "1.0" ? "ignored" : "legacy" },
      data: { fields: formatFields(value, pointers) },
      help: 'Move custom data into "capabilities.extensions", or remove it'
    }
  ];
}
function checkToolSpecFields(toolSpec) {
  const values = Object.keys(toolSpec).filter((key) => key !== "tools" && key !== "server");
  const [subject] = values;
  if (subject === void 0) return [];
  const help6 = `Move custom data into a tool's "_meta", or remove it`;
  return [
    {
      pointer: appendPointer("", subject),
      onKey: true,
      subject,
      values,
      severity: "notice",
      messageId: "toolSpec",
      data: { values },
      help: help6
    }
  ];
}
var MAX_FINDINGS3, unknownField;
var init_unknown_field = __esm({
  "src/rules/unknown-field.ts"() {
    "use strict";
    init_pointer();
    init_format();
    init_values();
    init_format2();
    init_grouping();
    MAX_FINDINGS3 = 4;
    unknownField = {
      id: "unknown-field",
      group: "card",
      input: "file",
      severity: "error",
      catalogLevel: "off",
      summary: "A field that a card or tool spec does not define",
      explanation: "The registry reportedly rejects a 1.0 card with an unknown field. In a 0.3 card the finding is a notice, unless the key is a misspelled required field. The other rules read a misspelled or snake_case key as the correct key. In a tool spec, a top-level key other than `tools` and `server` is a notice.",
      fixesKeys: true,
      messages: {
        refusedSpelling: '"{written}" is a misspelling of "{key}", so the registry reportedly rejects the card.',
        ignoredSpelling: '"{written}" is a misspelling of "{key}", so readers ignore it.',
        modern: "A2A 1.0 does not define {fields}. The registry reportedly rejects a 1.0 card with an unknown field.",
        ignored: "A2A 1.0 does not define {fields}, so readers ignore that data.",
        legacy: "A2A 0.3 does not define {fields}. A 0.3 card may have more fields, but a 1.0 card may not.",
        toolSpec: 'A tool spec does not define "{values}". How the registry treats keys other than "tools" and "server" is not known.'
      },
      check({ card, toolSpec, isInRepository, skipsRegistryLimits, document, json }) {
        if (toolSpec?.wrapper === "tools") return checkToolSpecFields(toolSpec.value);
        const isStrict = card?.version === "1.0" && !skipsRegistryLimits;
        return card && [...checkMisspellings(card, isStrict, isInRepository && document === json), ...checkCardFields(card, isStrict)];
      },
      // Outer keys come first in the list, so each pointer resolves by the time it is used.
      fix: (draft, card) => card.misspelledKeys.map(({ pointer, written }) => {
        replaceKey(asObject(getPointerValue(draft, getParentPointer(pointer))), written, getLastKey(pointer));
        return `Renamed ${quoteText(written)} to ${quoteText(getLastKey(pointer))}.`;
      })
    };
  }
});

// src/rules/unreachable-url.ts
function selectMessageId2(item, isAgent) {
  const defect = getUrlDefect(item);
  const { url } = parseAddress(item.url);
  if (defect || !url) return defect === "invalid" ? void 0 : defect;
  const { hostname, pathname, protocol } = url;
  if (TUNNEL_HOST.test(hostname)) return "tunnel";
  if (CARD_PATH.test(pathname)) return "cardPath";
  if (isAgent && MCP_PATH.test(pathname) && !URL.canParse(item.binding ?? "")) return "mcpPath";
  if (ENGINE_PATH.test(pathname) && isRuntimeUrl(item.url)) return "enginePath";
  if (OPERATION_PATH.test(pathname)) return "operationPath";
  if (!/^(http|ws)s?:$/.test(protocol) && isOverHttp(item.binding)) return "scheme";
  return protocol === "http:" ? "plainHttp" : void 0;
}
var formatPublicUrlHelp, HELP_FORMATTERS, TUNNEL_HOST, CARD_PATH, ENGINE_PATH, MCP_PATH, OPERATION_PATH, unreachableUrl;
var init_unreachable_url = __esm({
  "src/rules/unreachable-url.ts"() {
    "use strict";
    init_interfaces();
    init_urls();
    init_setting_names();
    init_grouping();
    formatPublicUrlHelp = () => `Write the public URL or, if the deployment fills it in, give that in ${formatSetting("url")}`;
    HELP_FORMATTERS = {
      loopback: formatPublicUrlHelp,
      wildcard: formatPublicUrlHelp,
      tunnel: formatPublicUrlHelp,
      placeholder: () => `Set its value in ${formatSetting("variables")}, or the whole URL in ${formatSetting("url")}`,
      cardPath: () => "Write the URL of the A2A endpoint",
      mcpPath: () => "Write the URL of the A2A endpoint, or register the MCP server from a tool spec",
      enginePath: () => `End the URL with the engine's id and "/a2a"`,
      operationPath: () => "Write the base URL of the endpoint",
      scheme: () => "Start it with https://",
      plainHttp: () => "Use https"
    };
    TUNNEL_HOST = /\.(ngrok(-free)?\.(app|dev|io)|trycloudflare\.com|loca\.lt|serveo\.net|localhost\.run|lhr\.life|devtunnels\.ms|pinggy\.link)$/;
    CARD_PATH = /\/((agent[-_]card|\.well-known\/agent)\.json|v1\/card\/?)$/;
    ENGINE_PATH = /\/reasoningEngines\/[^/:]+(:query|:streamQuery|\/)?$/;
    MCP_PATH = /\/(mcp|sse)\/?$/;
    OPERATION_PATH = /\/(message[:/](send|stream)|tasks\/(send|sendSubscribe|get|cancel))\/?$/;
    unreachableUrl = {
      id: "unreachable-url",
      group: "card",
      input: "file",
      severity: "warning",
      summary: "Callers cannot reach an interface URL",
      explanation: "The URL is a loopback or wildcard address, a development tunnel or an unfilled placeholder, or it uses plain http or a scheme that its binding does not support. The rule also reports the card's own URL (including `/v1/card`), an MCP path (`/mcp` or `/sse`), the path of one operation, and Agent Runtime's engine, `:query` and `:streamQuery` URLs. Reserved example domains pass. Set the deployed URL with `url` or `variables`. In a Terraform plan and in `catalog`, a loopback or placeholder URL is an error.",
      canExceedSeverity: true,
      messages: {
        loopback: '"{subject}" is a loopback address, which no other machine can reach.',
        wildcard: '"{subject}" is a wildcard address, which a server listens on and a client cannot call.',
        placeholder: '"{subject}" has an unfilled placeholder.',
        tunnel: '"{subject}" is a development tunnel, which ends with its session.',
        cardPath: '"{subject}" is the URL of a card, and not of the endpoint that accepts calls.',
        mcpPath: '"{subject}" has the path of an MCP endpoint, which A2A clients cannot call.',
        enginePath: `"{subject}" is Agent Runtime's own API, which does not implement A2A.`,
        operationPath: `"{subject}" is one operation's path, which clients add themselves.`,
        scheme: '"{subject}" has a scheme that its binding cannot use.',
        plainHttp: '"{subject}" is plain http, so calls and their credentials are not encrypted.'
      },
      check({ card, expected, isRegistered, declaration }) {
        const otherInterfaces = expected?.kind === "mcp-server" || declaration ? expected?.interfaces?.filter(getUrlDefect) : void 0;
        const results2 = (isRegistered ? expected?.interfaces : card?.interfaces ?? otherInterfaces)?.flatMap(
          (item) => {
            const messageId = selectMessageId2(item, expected?.kind === "agent");
            if (!messageId) return [];
            const result = { pointer: item.pointer ?? "", subject: item.url, messageId, help: HELP_FORMATTERS[messageId]() };
            if (!getUrlDefect(item)) return [result];
            if (isRegistered) return [{ ...result, severity: "error", help: "Ask its owner to register the public URL" }];
            if (!declaration) return [{ ...result, addendum: "It was not compared with the registry." }];
            return [
              {
                ...result,
                severity: "error",
                addendum: "It will be registered as it is.",
                help: "Give it the deployed URL in the Terraform"
              }
            ];
          }
        );
        return mergeResults(results2, ({ messageId }) => messageId);
      }
    };
  }
});

// src/rules/unsupported-version.ts
function checkInterfaceVersions({ interfaces }) {
  const help6 = `Write the A2A version that the server implements there, "1.0" or "0.3", and not MCP's or the agent's own`;
  return mergeResults(
    interfaces.flatMap(
      ({ protocolVersion: subject, pointer = "" }) => subject === void 0 || isA2aVersion(subject) ? [] : [
        {
          pointer: `${getParentPointer(pointer)}/protocolVersion`,
          subject,
          severity: "warning",
          messageId: "interface",
          help: help6
        }
      ]
    )
  );
}
var unsupportedVersion;
var init_unsupported_version = __esm({
  "src/rules/unsupported-version.ts"() {
    "use strict";
    init_versions();
    init_pointer();
    init_values();
    init_grouping();
    unsupportedVersion = {
      id: "unsupported-version",
      group: "card",
      input: "file",
      severity: "error",
      catalogLevel: "off",
      summary: "The registry does not support the card's A2A version",
      explanation: "The registry reportedly rejects a card without `supportedInterfaces` unless its `protocolVersion` is 0.3.x. The finding is a warning if an interface of a 1.0 card has a `protocolVersion` that is not an A2A version, such as an MCP date.",
      suppresses: ["version-drift"],
      messages: {
        interface: '"{subject}" is not a version of A2A, so clients that select an interface by its version skip this one.',
        unsupported: '"protocolVersion" is "{version}". The registry reportedly rejects a card that is neither A2A 0.3 nor 1.0.',
        missing: 'The card has neither "supportedInterfaces" nor a "protocolVersion". The registry reportedly rejects a card that is neither A2A 0.3 nor 1.0.'
      },
      check({ card, skipsRegistryLimits }, { match }) {
        if (card?.version === "1.0") return match?.diff.otherVersion === void 0 ? checkInterfaceVersions(card) : void 0;
        if (!card || card.declaredVersion === "0.3" || card.declaredVersion === "1.0") return;
        const version = card.value.protocolVersion ?? void 0;
        if (version !== void 0 && !isString(version)) return;
        if (version !== void 0 && skipsRegistryLimits) return;
        const messageId = version === void 0 ? "missing" : "unsupported";
        const help6 = 'If the server implements 0.3, write "protocolVersion": "0.3.0". If it implements 1.0, list its URL in "supportedInterfaces"';
        return [{ pointer: "/protocolVersion", subject: "protocolVersion", messageId, data: { version }, help: help6 }];
      }
    };
  }
});

// src/rules/untagged-skill.ts
var untaggedSkill;
var init_untagged_skill = __esm({
  "src/rules/untagged-skill.ts"() {
    "use strict";
    init_values();
    init_grouping();
    untaggedSkill = {
      id: "untagged-skill",
      group: "card",
      input: "file",
      severity: "error",
      summary: "A skill has no tags",
      explanation: "Orchestrators search by tags. The registry reportedly rejects a card in which a skill's `tags` is missing or empty, and a blank tag matches no search.",
      suppresses: ["stale-tag"],
      messages: {
        default: 'Skill "{subject}" has no tags, so no keyword finds it and the registry reportedly rejects the card.',
        registered: 'Skill "{subject}" has no tags, so no keyword finds it.'
      },
      check({ card, isRegistered, skipsRegistryLimits }) {
        const untagged = card?.skills.filter(({ tags, index = 0 }) => {
          const skill = asArray(card.value.skills)[index];
          if (skipsRegistryLimits && asObject(skill).tags) return false;
          return !tags && isObject(skill) && Array.isArray(skill.tags ?? []) && asArray(skill.tags).every(isString);
        });
        const help6 = 'Set "tags" to the keywords that an orchestrator would search for';
        return mergeResults(
          untagged?.map(({ id, name = "", index }) => ({
            pointer: `/skills/${index}/tags`,
            subject: id || name,
            messageId: isRegistered ? "registered" : "default",
            help: help6
          }))
        );
      }
    };
  }
});

// src/rules/unused-ignore.ts
var unusedIgnore;
var init_unused_ignore = __esm({
  "src/rules/unused-ignore.ts"() {
    "use strict";
    unusedIgnore = {
      id: "unused-ignore",
      group: "set-up",
      input: "unusedIgnores",
      severity: "notice",
      summary: "An ignore item matched nothing",
      explanation: "An `ignore` item in the config file matched no finding, and could hide a future one. The item is checked only if its rule ran on its files.",
      messages: { default: 'The ignore item for "{subject}" matched no finding, and would hide a later one unnoticed.' },
      check: (items) => items.map(({ item, document, pointer }) => ({ document, pointer, subject: item, help: "Remove it" }))
    };
  }
});

// src/rules/unused-security.ts
var unusedSecurity;
var init_unused_security = __esm({
  "src/rules/unused-security.ts"() {
    "use strict";
    init_card();
    init_security();
    init_values();
    unusedSecurity = {
      id: "unused-security",
      group: "card",
      input: "file",
      severity: "notice",
      summary: "No requirement names a declared security scheme",
      explanation: "Clients send credentials only for a scheme that the card or a skill requires, so defining it in `securitySchemes` has no effect by itself. A card that offers an extended card is exempt.",
      messages: {
        default: 'The card declares "{schemes}", but has no security requirement, so clients that follow it send no credentials.'
      },
      check({ card }) {
        const schemes = Object.keys(asObject(card?.value.securitySchemes));
        if (!card || schemes.length === 0) return;
        const { value, version, violations } = card;
        if (isMixed(card) || violations.some(({ pointer }) => pointer.startsWith("/securitySchemes"))) return;
        if (value.supportsAuthenticatedExtendedCard || asObject(value.capabilities).extendedAgentCard) return;
        const requirements = getSecuredObjects(value).flatMap(({ security, securityRequirements }) => [
          security,
          securityRequirements
        ]);
        if (!requirements.every((list) => isSameJson(list ?? [], []))) return;
        const help6 = `If the server needs credentials, require a scheme in "${version === "1.0" ? "securityRequirements" : "security"}"`;
        return [{ pointer: "/securitySchemes", onKey: true, subject: "securitySchemes", data: { schemes }, help: help6 }];
      }
    };
  }
});

// src/rules/version-drift.ts
var versionDrift;
var init_version_drift = __esm({
  "src/rules/version-drift.ts"() {
    "use strict";
    init_remediation2();
    versionDrift = {
      id: "version-drift",
      group: "drift",
      input: "match",
      severity: "error",
      summary: "Registered as another A2A version",
      explanation: "The registry stores a 0.3 card and the local card is 1.0, or the reverse. An entry without a stored card only needs to share a protocol version with the card's interfaces.",
      messages: {
        default: "The card is A2A {version}, but {registry} stores it as {subject}, so callers may choose the wrong protocol."
      },
      check(match, context) {
        const { otherVersion } = match.diff;
        const { card } = context.file;
        if (!card || otherVersion === void 0) return;
        const pointer = card.version === "1.0" ? "/supportedInterfaces" : "/protocolVersion";
        return [{ pointer, subject: otherVersion, data: { version: card.version }, ...suggestUpdate(match, context) }];
      }
    };
  }
});

// src/rules/version-mix.ts
var help5, versionMix;
var init_version_mix = __esm({
  "src/rules/version-mix.ts"() {
    "use strict";
    init_card();
    init_pointer();
    init_format();
    init_format2();
    help5 = "Keep one version's fields, which for Gemini Enterprise are 0.3's";
    versionMix = {
      id: "version-mix",
      group: "card",
      input: "file",
      severity: "error",
      catalogLevel: "off",
      summary: "A2A 0.3 and 1.0 mixed in one card",
      explanation: "The registry reportedly rejects a card that has fields of both versions, or the 0.3 shape with a 1.x `protocolVersion`. SDKs serve such cards for old clients, so do not commit a served card. A 1.0 card may list a 0.3 interface. `fix --migrate` converts the card to 1.0, which Gemini Enterprise reportedly rejects, so register the output of `render --for gemini-enterprise` there.",
      suppresses: ["version-drift", "legacy-version"],
      isFixedByMigration: true,
      isRegistryLimit: true,
      messages: {
        declared: '"protocolVersion" claims {declared}, but the card has the 0.3 shape, with no "supportedInterfaces". The registry reportedly rejects a mixed card and keeps the previous one.',
        fields: "This A2A {version} card also has {noun} of {otherVersion}: {fields}. The registry reportedly rejects a mixed card and keeps the previous one."
      },
      check({ card, path, isInRepository, document, json }) {
        if (!card || !isMixed(card)) return;
        const { value, version } = card;
        const canBeFixed = isInRepository && document === json;
        const pointers = sortPointers(card.otherVersionFields, value);
        const fieldPaths = pointers.map((pointer) => formatFieldPath(value, pointer));
        const declaresModern = card.declaredVersion === "1.0";
        const [otherVersion, noun] = [version === "1.0" ? "0.3" : "1.0", pointers.length > 1 ? "fields" : "a field"];
        return [
          {
            pointer: "url" in value ? "/url" : declaresModern ? "/protocolVersion" : pointers[0] ?? "",
            onKey: true,
            subject: "version",
            values: declaresModern ? ["protocolVersion", ...fieldPaths] : fieldPaths,
            messageId: declaresModern ? "declared" : "fields",
            data: {
              declared: formatValue(value.protocolVersion),
              version,
              otherVersion,
              noun,
              fields: formatFields(value, pointers)
            },
            help: canBeFixed ? `${help5}. For a pure 1.0 card` : help5,
            command: canBeFixed ? `agent-registry-drift fix --migrate ${quoteShellPath(path)}` : void 0
          }
        ];
      }
    };
  }
});

// src/rules/weakened-check.ts
var weakenedCheck;
var init_weakened_check = __esm({
  "src/rules/weakened-check.ts"() {
    "use strict";
    weakenedCheck = {
      id: "weakened-check",
      group: "change",
      input: "weakenings",
      severity: "warning",
      summary: "The change checks less than its base did",
      explanation: "The change edits or deletes the config file so that it removes a target, a project, a location or a probe, lowers a rule, ignores a finding, selects another `entry`, overrides a changed URL with `url`, or fails the run on fewer findings. Only the base's config file sets this rule's level and whether it fails the run, and `ignore` does not hide it. An edit of the running workflow file is always a notice.",
      messages: {
        default: "This change weakens the check itself: it {weakenings}.",
        workflow: "This change edits the workflow that runs this check, whose inputs are not compared with the base's."
      },
      check(values, { isWorkflowEdit }) {
        if (isWorkflowEdit)
          return [
            { pointer: "", subject: "workflow", messageId: "workflow", help: "Review that it checks no less", forcesComment: true }
          ];
        const help6 = "If this is intended, explain why in the pull request. If not, restore the config file";
        return [{ pointer: "", subject: "config", values, data: { weakenings: values.join("; it ") }, help: help6, forcesComment: true }];
      }
    };
  }
});

// src/rules/wrong-kind.ts
var wrongKind;
var init_wrong_kind = __esm({
  "src/rules/wrong-kind.ts"() {
    "use strict";
    init_kind();
    init_setting_names();
    wrongKind = {
      id: "wrong-kind",
      group: "file",
      input: "file",
      severity: "error",
      summary: "Neither an agent card nor a tool spec",
      explanation: "The file is a snapshot, a plugin manifest or an ERC-8004 registration, or it has none of `skills`, `supportedInterfaces`, `protocolVersion` and `tools`. No other rule reports on it.",
      messages: {
        default: "This is neither an A2A agent card nor an MCP tool spec, so it cannot be registered: it is {description}."
      },
      check({ wrongKind: wrongKind2 }) {
        const help6 = `If it is meant as a card, give it "supportedInterfaces" and "skills". If not, name the real card with ${formatSetting("card")}, or exclude this file with ${formatSetting("exclude")}`;
        return wrongKind2 && [{ pointer: "", subject: "kind", data: { description: OTHER_KINDS[wrongKind2] }, help: help6 }];
      }
    };
  }
});

// src/rules/index.ts
var RULES, RULES_BY_ID;
var init_rules = __esm({
  "src/rules/index.ts"() {
    "use strict";
    init_ambiguous_entry();
    init_breaking_change();
    init_broken_binding();
    init_card_schema();
    init_catalog_change();
    init_dead_endpoint();
    init_default_port();
    init_duplicate_entry();
    init_duplicate_key();
    init_duplicate_skill();
    init_duplicate_url();
    init_empty_index();
    init_generated_skill();
    init_hidden_text();
    init_inactive_agent();
    init_inactive_skill();
    init_incompatible_client();
    init_indistinct_tags();
    init_invalid_json();
    init_invalid_service();
    init_invalid_url();
    init_legacy_version();
    init_metadata_drift();
    init_missing_endpoint();
    init_missing_skill();
    init_missing_tag();
    init_missing_tool();
    init_no_skills();
    init_no_spec();
    init_not_compared();
    init_not_registered();
    init_not_searchable();
    init_not_synced();
    init_orphan_entry();
    init_schema_change();
    init_secret();
    init_served_drift();
    init_shared_url();
    init_skill_schema();
    init_stale_endpoint();
    init_stale_signature();
    init_stale_skill();
    init_stale_snapshot();
    init_stale_tag();
    init_stale_tool();
    init_too_large();
    init_tool_as_skill();
    init_tool_drift();
    init_tool_portability();
    init_toolspec_schema();
    init_undeclared_security();
    init_unknown_binding();
    init_unknown_field();
    init_unreachable_url();
    init_unsupported_version();
    init_untagged_skill();
    init_unused_ignore();
    init_unused_security();
    init_version_drift();
    init_version_mix();
    init_weakened_check();
    init_wrong_kind();
    RULES = [
      invalidJson,
      duplicateKey,
      wrongKind,
      tooLarge,
      secret,
      cardSchema,
      versionMix,
      unsupportedVersion,
      legacyVersion,
      unknownField,
      toolAsSkill,
      noSkills,
      untaggedSkill,
      duplicateSkill,
      generatedSkill,
      duplicateUrl,
      invalidUrl,
      unreachableUrl,
      defaultPort,
      unknownBinding,
      undeclaredSecurity,
      unusedSecurity,
      incompatibleClient,
      hiddenText,
      toolspecSchema,
      toolPortability,
      skillSchema,
      invalidService,
      notRegistered,
      noSpec,
      emptyIndex,
      versionDrift,
      missingSkill,
      staleSkill,
      missingTag,
      staleTag,
      staleEndpoint,
      missingEndpoint,
      metadataDrift,
      missingTool,
      staleTool,
      toolDrift,
      inactiveSkill,
      inactiveAgent,
      notSearchable,
      servedDrift,
      deadEndpoint,
      notSynced,
      notCompared,
      ambiguousEntry,
      duplicateEntry,
      sharedUrl,
      indistinctTags,
      staleSnapshot,
      orphanEntry,
      brokenBinding,
      unusedIgnore,
      breakingChange,
      schemaChange,
      staleSignature,
      weakenedCheck,
      catalogChange
    ];
    RULES_BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));
  }
});

// src/reporters/summary.ts
function formatCounts({ counts, errors }) {
  const countTexts = SEVERITIES.filter((severity) => counts[severity] > 0).map(
    (severity) => formatCount(counts[severity], severity)
  );
  if (errors.length > 0) countTexts.unshift(`${formatCount(errors.length, "problem")} with the check itself`);
  return (countTexts.join(", ") || "no findings") + (counts.ignored > 0 ? `, ${counts.ignored} ignored` : "");
}
function describeComparison({
  comparedWith: source,
  snapshots = [],
  comparedFields,
  fromCard,
  project,
  location,
  deleted,
  providerName,
  listing
}) {
  if (listing)
    return `${deleted ? "removed from" : "registered in"} ${providerName}${location ? `, ${quoteText(`${project}/${location}`)}` : ""}`;
  if (deleted) return "deleted by this change";
  if (source === null) return `not compared with ${providerName}`;
  if (source !== "snapshot") return `compared with ${providerName}, ${quoteText(formatScope(project, location))}`;
  if (comparedFields) return `compared with ${quoteList(snapshots, 3)}, in ${formatList(comparedFields, String)} only`;
  return `compared with ${quoteList(snapshots, 3)}${fromCard ? ", which was made from the card" : ""}`;
}
function mergeNotices(findings) {
  const notices = findings.filter((finding) => !needsAttention(finding));
  const replacements = /* @__PURE__ */ new Map();
  for (const [first, ...rest] of Map.groupBy(notices, getMergeKey).values()) {
    const files = [...new Set(rest.map(({ file }) => file))].filter((file) => file !== first.file);
    const summary = isSummarized(first) && RULES_BY_ID.get(first.rule)?.summarizeNotices?.([first.file, ...files].map(formatSourceName));
    if (!summary && files.length < MAX_FILES) continue;
    const message = summary || `${first.message} The same applies to ${formatCount(files.length, "more file")}: ${quoteList(files, 5)}.`;
    replacements.set(first, { ...first, message });
    for (const finding of rest) replacements.set(finding, void 0);
  }
  return findings.map((finding) => replacements.has(finding) ? replacements.get(finding) : finding).filter(isDefined);
}
var RULE_RANKS, compareByImportance, VERDICTS, formatSourceName, formatErrorLocation, getHelpText, needsAttention, isSummarized, MAX_FILES, getMergeKey, results, mergeRepeatedNotices, describeOperation;
var init_summary = __esm({
  "src/reporters/summary.ts"() {
    "use strict";
    init_settings();
    init_diagnostic();
    init_rules();
    init_format();
    init_values();
    RULE_RANKS = new Map(RULES.map(({ id }, index) => [id, index]));
    compareByImportance = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || Number(a.status === "existing") - Number(b.status === "existing") || Number(b.status === "pending") - Number(a.status === "pending") || (RULE_RANKS.get(a.rule) ?? 0) - (RULE_RANKS.get(b.rule) ?? 0);
    VERDICTS = { pass: "Passed", fail: "Failed", error: "Could not check" };
    formatSourceName = (file) => file === STANDARD_INPUT ? "standard input" : file;
    formatErrorLocation = ({ file, line }) => file === null ? void 0 : line ? `${file}:${line}` : file;
    getHelpText = ({ help: help6, command }) => command ? help6.slice(0, -command.length - 1) : help6;
    needsAttention = ({ severity, status, forcesComment }) => severity !== "notice" || status === "pending" || !!forcesComment;
    isSummarized = (finding) => !needsAttention(finding) && !finding.isFailing && !!RULES_BY_ID.get(finding.rule)?.summarizeNotices;
    MAX_FILES = 3;
    getMergeKey = (finding) => finding.rule + (isSummarized(finding) ? "" : finding.message);
    results = /* @__PURE__ */ new WeakMap();
    mergeRepeatedNotices = (findings) => getOrInsertComputed(results, findings, mergeNotices);
    describeOperation = ({ status, action, resource, file }) => `${status}: ${action} ${resource === null ? "" : `${quoteText(resource, 400)} for `}${quoteText(file)}`;
  }
});

// src/reporters/catalog.ts
function createCatalogRows({ targets, findings }) {
  const findingsByTarget = Map.groupBy(findings.toSorted(compareByImportance), ({ target }) => target);
  return targets.map((target, index) => {
    const targetFindings = findingsByTarget.get(index) ?? [];
    return { index, target, status: targetFindings[0]?.severity ?? "ok", findings: targetFindings };
  }).sort((a, b) => ROW_STATUSES.indexOf(a.status) - ROW_STATUSES.indexOf(b.status));
}
function getRowCells({ status, target: { kind, name, file, location = "", deleted, listing } }) {
  const { registration = "", protocolVersion = "", items, urls: urls2 = [], updateTime = "" } = listing ?? {};
  const itemCount = String(items?.length ?? "");
  return [
    deleted ? "removed" : status,
    kind,
    name ?? file,
    location,
    registration,
    protocolVersion,
    itemCount,
    urls2[0] ?? "",
    updateTime.slice(0, 10)
  ];
}
function formatCatalogTotals({ targets, catalog }) {
  const entryCount = formatCount(targets.filter(({ deleted }) => !deleted).length, "entry", "entries");
  const googleOwned = catalog?.googleOwnedCount ? `, and ${catalog.googleOwnedCount} of Google's own that ${catalog.googleOwnedCount === 1 ? "is" : "are"} not listed` : "";
  return `${entryCount}${googleOwned}.`;
}
function formatMarkdownTable(report) {
  const formatCell = (text2, column) => text2 && UNTRUSTED_COLUMNS.has(CATALOG_COLUMNS[column] ?? "") ? formatCodeSpan(text2) : text2;
  const rows = createCatalogRows(report);
  const cells = rows.slice(0, MAX_MARKDOWN_ROWS).map((row) => getRowCells(row).map(formatCell));
  const table = formatTable([CATALOG_COLUMNS, ...cells]);
  const omittedCount = rows.length - cells.length;
  return omittedCount > 0 ? `${table}

_The HTML and JSON reports have ${formatCount(omittedCount, "more row")}._` : table;
}
function formatBindingGraph({ bindings }) {
  const edges = bindings.slice(0, MAX_GRAPH_EDGES);
  const nodes = new Map(edges.flatMap(({ source, target }) => [source, target]).map(({ urn, name }) => [urn, name]));
  const urns = [...nodes.keys()];
  const lines = [
    ...[...nodes.values()].map((name, index) => `  n${index}[${formatMermaidLabel(name)}]`),
    ...edges.map(
      ({ id, source, target }) => `  n${urns.indexOf(source.urn)} -->|${formatMermaidLabel(id)}| n${urns.indexOf(target.urn)}`
    )
  ];
  const omissionNote = bindings.length > edges.length ? `

_The graph has ${edges.length} of ${bindings.length} bindings._` : "";
  return `### Bindings

${formatCodeFence(["flowchart LR", ...lines].join("\n"), "mermaid")}${omissionNote}`;
}
var ROW_STATUSES, CATALOG_COLUMNS, MAX_MARKDOWN_ROWS, UNTRUSTED_COLUMNS, MAX_GRAPH_EDGES, formatMermaidLabel, listSelectors;
var init_catalog = __esm({
  "src/reporters/catalog.ts"() {
    "use strict";
    init_diagnostic();
    init_format();
    init_escape();
    init_summary();
    ROW_STATUSES = [...SEVERITIES, "ok"];
    CATALOG_COLUMNS = ["Status", "Kind", "Name", "Location", "Registration", "A2A", "Skills or tools", "URL", "Updated"];
    MAX_MARKDOWN_ROWS = 200;
    UNTRUSTED_COLUMNS = /* @__PURE__ */ new Set(["Name", "Location", "A2A", "URL", "Updated"]);
    MAX_GRAPH_EDGES = 50;
    formatMermaidLabel = (text2) => `"${truncateText(text2, 40).replace(/[^A-Za-z\d .-]/gu, (character) => `#${character.codePointAt(0)};`) || " "}"`;
    listSelectors = ({ targets }) => targets.flatMap(
      ({ name, listing, deleted }) => listing?.selector && !deleted ? `${quoteText(name ?? "")} is ${quoteText(listing.selector, 400)}` : []
    );
  }
});

// src/model/report.ts
var EXIT_STATUS, wasComparedWithRegistry, wasComparedLive;
var init_report = __esm({
  "src/model/report.ts"() {
    "use strict";
    EXIT_STATUS = { pass: 0, fail: 1, error: 2 };
    wasComparedWithRegistry = (target) => target.comparedWith !== null && !target.fromCard;
    wasComparedLive = ({ comparedWith }) => comparedWith !== null && comparedWith !== "snapshot";
  }
});

// src/reporters/targets.ts
function getTargetStatus(target, topFinding, hasFailed) {
  if (hasFailed) return "failed";
  if (target.hasErrors) return "not checked";
  if (topFinding) return topFinding.severity === "notice" && topFinding.status === "pending" ? "pending" : topFinding.severity;
  return target.deleted ? "deleted" : wasComparedWithRegistry(target) ? "ok" : "not compared";
}
function formatRuleCounts(findings) {
  const counts = [...Map.groupBy(findings, ({ rule }) => rule)].map(
    ([rule, { length }]) => length > 1 ? `${rule} (${length})` : rule
  );
  return joinFirstItems(counts, MAX_RULES);
}
function listRegistryLabels(targets) {
  const targetsBySource = Map.groupBy(targets, ({ file, address }) => address ?? file);
  const hasSeveralProviders = targets.some(({ providerId }) => providerId !== targets[0]?.providerId);
  const labels2 = targets.map(({ file, address, comparedWith, snapshots, providerName, project, location }) => {
    if (comparedWith !== "snapshot") return `${hasSeveralProviders ? providerName : ""} ${formatScope(project, location)}`.trim();
    return targetsBySource.get(address ?? file)?.length === 1 ? "snapshot" : snapshots?.join(", ") ?? "";
  });
  return new Set(labels2.filter(Boolean)).size > 1 ? labels2 : [];
}
function createTargetRows({ targets, findings }) {
  const importantFindings = findings.filter((finding) => finding.isFailing || needsAttention(finding)).sort(compareByImportance);
  const findingsByTarget = Map.groupBy(importantFindings, ({ target }) => target);
  const registryLabels = listRegistryLabels(targets);
  return targets.map((target, index) => {
    const targetFindings = findingsByTarget.get(index) ?? [];
    const status = getTargetStatus(
      target,
      targetFindings[0],
      targetFindings.some(({ isFailing: isFailing2 }) => isFailing2)
    );
    const source = target.address ?? formatSourceName(target.file);
    return {
      target,
      status,
      needsAttention: TARGET_STATUSES.indexOf(status) < ATTENTION_STATUSES.length,
      findingCount: targetFindings.length,
      name: target.name ?? "",
      source,
      registry: registryLabels[index] ?? "",
      rules: formatRuleCounts(targetFindings)
    };
  }).sort((a, b) => TARGET_STATUSES.indexOf(a.status) - TARGET_STATUSES.indexOf(b.status) || b.findingCount - a.findingCount);
}
function removeEmptyColumns(table) {
  const hasText = table[0]?.map((_header, column) => table.some((cells, row) => row > 0 && cells[column])) ?? [];
  return table.map((cells) => cells.filter((_cell, column) => hasText[column]));
}
var ATTENTION_STATUSES, TARGET_STATUSES, MAX_RULES;
var init_targets = __esm({
  "src/reporters/targets.ts"() {
    "use strict";
    init_report();
    init_format();
    init_summary();
    ATTENTION_STATUSES = ["failed", "not checked", "error", "warning", "pending", "notice"];
    TARGET_STATUSES = [...ATTENTION_STATUSES, "not compared", "deleted", "ok"];
    MAX_RULES = 3;
  }
});

// src/reporters/text.ts
function renderFinding(finding, applyStyle) {
  const { severity, status, rule, message, file, line, column, excerpt, diff: diff2, help: help6, isWholeFile } = finding;
  const margin = " ".repeat(String(line).length);
  const gutter = applyStyle("frame", `${margin} |`);
  const source = escapeControlCharacters(excerpt.join(""));
  const underline = " ".repeat(getDisplayWidth(escapeControlCharacters(excerpt[0]))) + applyStyle(severity, "^".repeat(Math.max(1, getDisplayWidth(escapeControlCharacters(excerpt[1])))));
  let text2 = `${applyStyle(severity, `${severity}[${rule}]`)}${status === "new" ? "" : ` (${status})`}: ${applyStyle("bold", escapeControlCharacters(message))}
`;
  if (isSummarized(finding)) return `${text2}
`;
  text2 += `${applyStyle("frame", `${margin}-->`)} ${escapeControlCharacters(file)}${isWholeFile ? "" : `:${line}:${column}`}
`;
  if (source !== "" && !isWholeFile) text2 += `${applyStyle("frame", `${line} |`)} ${source}
${gutter} ${underline}
`;
  for (const row of diff2?.split("\n") ?? []) text2 += `${gutter} ${escapeControlCharacters(row)}
`;
  return `${text2}${applyStyle("frame", `${margin} =`)} help: ${escapeControlCharacters(help6)}

`;
}
function describeComparisonGroup(target) {
  if (target.comparedWith !== "snapshot" || target.deleted) return describeComparison(target);
  return `compared with snapshots${target.fromCard ? ", which were made from the cards" : target.comparedFields ? ", in some fields only" : ""}`;
}
function renderComparisons(targets) {
  if (targets.length <= MAX_LISTED_TARGETS) return targets.map(renderTarget);
  return [...Map.groupBy(targets, describeComparisonGroup)].map(
    ([description, [first, ...rest]]) => rest.length === 0 ? renderTarget(first) : `- ${formatCount(rest.length + 1, "target")}: ${escapeControlCharacters(description)}
`
  );
}
function renderTable(table, styles, maxCellLength, applyStyle) {
  if (styles.length === 0) return [];
  const rows = table.map((cells) => cells.map((cell) => escapeControlCharacters(truncateText(cell || "-", maxCellLength))));
  const widths = (rows[0] ?? []).map(
    (_header, column) => rows.reduce((width, cells) => Math.max(width, getDisplayWidth(cells[column] ?? "")), 0)
  );
  const lines = rows.map((cells, index) => {
    const [status = "", ...otherCells] = cells.map(
      (cell, column) => cell + " ".repeat((widths[column] ?? 0) - getDisplayWidth(cell))
    );
    return `${[applyStyle(styles[index - 1] ?? "bold", status), ...otherCells].join("  ").trimEnd()}
`;
  });
  return [...lines, "\n"];
}
function renderAttentionTable(report, applyStyle) {
  const rows = createTargetRows(report).filter(({ needsAttention: needsAttention2 }) => needsAttention2);
  const table = removeEmptyColumns([
    ["Status", "Name", "Source", "Registry", "Findings"],
    ...rows.map(({ status, name, source, registry, rules }) => [status, name, source, registry, rules])
  ]);
  const styles = rows.map(({ status }) => status);
  return rows.length === 0 ? [] : ["\n", ...renderTable(table, styles, MAX_TARGET_CELL_LENGTH, applyStyle)];
}
function renderCatalogTable(report, applyStyle) {
  const rows = createCatalogRows(report);
  const styles = rows.map(({ status }) => status);
  return [
    ...renderTable([CATALOG_COLUMNS, ...rows.map(getRowCells)], styles, MAX_CATALOG_CELL_LENGTH, applyStyle),
    ...listSelectors(report).map((text2) => `- ${escapeControlCharacters(text2)}
`),
    `${formatCatalogTotals(report)}
`
  ];
}
function renderText(report, useColor = false) {
  const applyStyle = createStyler(useColor);
  const hasToleratedErrors = report.result === "pass" && report.counts.error > 0;
  return [
    ...mergeRepeatedNotices(report.findings).map((finding) => renderFinding(finding, applyStyle)),
    ...(report.operations ?? []).map(renderOperation),
    ...report.catalog ? renderCatalogTable(report, applyStyle) : renderComparisons(report.targets),
    ...report.notes.map((note) => `note: ${escapeControlCharacters(note)}
`),
    ...report.catalog || report.targets.length === 1 ? [] : renderAttentionTable(report, applyStyle),
    `${applyStyle(report.result, VERDICTS[report.result])}${hasToleratedErrors ? ", because the settings allow these errors" : ""}: ${formatCounts(report)}.
`
  ].join("");
}
function renderErrors(errors) {
  return errors.map((error) => `error: ${escapeControlCharacters([formatErrorLocation(error), error.message].filter(Boolean).join(": "))}
`).join("");
}
var import_node_util, STYLES, createStyler, WIDE_CHARACTER, getDisplayWidth, renderOperation, renderTarget, MAX_LISTED_TARGETS, MAX_CATALOG_CELL_LENGTH, MAX_TARGET_CELL_LENGTH, formatLogLine;
var init_text = __esm({
  "src/reporters/text.ts"() {
    "use strict";
    import_node_util = require("node:util");
    init_format();
    init_catalog();
    init_escape();
    init_summary();
    init_targets();
    STYLES = {
      error: ["bold", "red"],
      warning: ["bold", "yellow"],
      notice: ["bold", "cyan"],
      pass: ["bold", "green"],
      fail: ["bold", "red"],
      failed: ["bold", "red"],
      "not checked": ["bold", "red"],
      pending: ["bold", "cyan"],
      "not compared": "dim",
      deleted: "dim",
      ok: "green",
      frame: "blue",
      bold: "bold"
    };
    createStyler = (useColor) => (style, text2) => useColor ? (0, import_node_util.styleText)(STYLES[style], text2, { validateStream: false }) : text2;
    WIDE_CHARACTER = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;
    getDisplayWidth = (text2) => text2.length + (text2.match(WIDE_CHARACTER)?.length ?? 0) - (text2.match(/[\u0300-\u036f]/g)?.length ?? 0);
    renderOperation = (operation) => [describeOperation(operation), ...operation.diff?.split("\n").map((line) => `  | ${line}`) ?? []].map((line) => `${escapeControlCharacters(line)}
`).join("");
    renderTarget = (target) => `- ${escapeControlCharacters(`${formatSourceName(target.file)}${target.address ? `, ${target.address}` : ""}${target.name === null ? "" : ` (${quoteText(target.name)})`}: ${describeComparison(target)}`)}
`;
    MAX_LISTED_TARGETS = 3;
    MAX_CATALOG_CELL_LENGTH = 60;
    MAX_TARGET_CELL_LENGTH = 100;
    formatLogLine = (label, text2) => `${label}: ${escapeControlCharacters(text2)}
`;
  }
});

// src/commands/output.ts
function printErrors(errors, runtime) {
  for (const error of errors) runtime.logDebug?.(formatErrorStack(error));
  runtime.stderr.write(renderErrors(buildErrorReport(...errors).errors));
}
function reportStartupError(error, runtime, otherErrors = []) {
  runtime.logDebug?.(formatErrorStack(error));
  return buildErrorReport(toCheckError(error), ...otherErrors);
}
function enableDebugLog(runtime, isRequested = false) {
  if (!isRequested && runtime.env.RUNNER_DEBUG !== "1") return runtime;
  const logDebug = (message) => {
    for (const line of redactSecrets(message).split("\n")) runtime.stderr.write(formatLogLine("debug", line));
  };
  return { ...runtime, logDebug };
}
function shouldUseColor({ env, stdout }) {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : env.TERM !== "dumb" && "isTTY" in stdout && stdout.isTTY === true;
}
function redactJsonValue(value) {
  if (Array.isArray(value)) return value.map((_item, index) => redactJsonValue(getExactMember(value, String(index))));
  if (JSON.isRawJSON(value)) return value;
  if (!isObject(value)) return isString(value) ? redactSecrets(value) : value;
  const maskedObject = {};
  for (const key in value) setOwnValue(maskedObject, redactSecrets(key), redactJsonValue(getExactMember(value, key)));
  return maskedObject;
}
var formatRedactedJson;
var init_output = __esm({
  "src/commands/output.ts"() {
    "use strict";
    init_build_report();
    init_numbers();
    init_escape();
    init_text();
    init_errors();
    init_secrets();
    init_values();
    formatRedactedJson = (value) => formatJson(redactJsonValue(value));
  }
});

// src/reporters/annotations.ts
function formatWorkflowCommand(level, properties, message) {
  const definedProperties = Object.entries(properties).filter(([, value]) => value !== void 0 && value !== null);
  const list = definedProperties.map(([name, value]) => `${name}=${escapeCommandProperty(String(value))}`).join(",");
  return `::${level} ${list}::${escapeCommandData(truncateText(message, MAX_MESSAGE_LENGTH))}
`;
}
function createAnnotation(finding, locate) {
  const { file, line, endLine, column, endColumn } = locate(finding);
  const title = `${finding.rule}: ${RULES_BY_ID.get(finding.rule)?.summary}${finding.status === "new" ? "" : ` (${finding.status})`}`;
  const columns = line === endLine && !finding.isWholeFile ? { col: column, endColumn } : {};
  const source = finding.inRepository ? [] : [finding.isWholeFile ? `Source: ${file}` : `${file}: ${finding.excerpt.join("").trim()}`];
  const message = [finding.message, ...source, !isSummarized(finding) && finding.help, finding.diff].filter(Boolean).join("\n");
  return formatWorkflowCommand(
    finding.severity,
    finding.inRepository ? { title, file, line, endLine, ...columns } : { title },
    message
  );
}
function selectAnnotatedFindings({ findings, errors }) {
  const remainingCounts = { error: MAX_PER_LEVEL - errors.length, warning: MAX_PER_LEVEL, notice: MAX_PER_LEVEL };
  return mergeRepeatedNotices(findings).toSorted(compareByImportance).filter(({ severity }) => remainingCounts[severity]-- > 0);
}
function renderAnnotations(report, getRepositoryPath, locate) {
  const createErrorAnnotation = ({ file, line, message }) => formatWorkflowCommand("error", { title: "Could not check", file: file && getRepositoryPath(file), line }, message);
  const annotatedFindings = selectAnnotatedFindings(report);
  const errors = report.errors.slice(0, MAX_PER_LEVEL);
  const omittedCount = mergeRepeatedNotices(report.findings).length + report.errors.length - annotatedFindings.length - errors.length;
  return [
    ...errors.map(createErrorAnnotation),
    ...annotatedFindings.map(
      (finding) => createAnnotation(finding, locate ?? (() => ({ ...finding, file: getRepositoryPath(finding.file) })))
    ),
    omittedCount > 0 ? `${formatCount(omittedCount, "more finding")} did not fit into GitHub's annotations.
` : ""
  ].join("");
}
var MAX_PER_LEVEL, MAX_MESSAGE_LENGTH;
var init_annotations = __esm({
  "src/reporters/annotations.ts"() {
    "use strict";
    init_rules();
    init_format();
    init_escape();
    init_summary();
    MAX_PER_LEVEL = 10;
    MAX_MESSAGE_LENGTH = 4e3;
  }
});

// src/reporters/html/assets.ts
var STYLESHEET, SCRIPT;
var init_assets = __esm({
  "src/reporters/html/assets.ts"() {
    "use strict";
    STYLESHEET = `
:root {
  color-scheme: light dark;
  --text: light-dark(#1f2328, #e6edf3); --muted: light-dark(#59636e, #9ea7b3); --page: light-dark(#fff, #0d1117);
  --panel: light-dark(#f6f8fa, #161b22); --border: light-dark(#d1d9e0, #363d47); --link: light-dark(#0860ca, #58a6ff);
  --error: light-dark(#c21c2c, #ff7b72); --warning: light-dark(#875a00, #e3b341); --notice: var(--link); --ok: light-dark(#1a7335, #56d364);
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { max-width: 84rem; margin: auto; padding: 1.5rem 1rem 3rem; font: 15px/1.45 system-ui, sans-serif; color: var(--text); background: var(--page); overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 2rem 0 .6rem; font-size: 1.15rem; }
h3 { margin: .8rem 0 .2rem; font-size: .9rem; }
p { margin: .3rem 0; }
a { color: var(--link); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
ul { margin: 0; padding: 0; list-style: none; }
pre { margin: .3rem 0; padding: .5rem; white-space: pre-wrap; font-size: .85em; background: var(--panel); border-radius: 6px; }
.muted { color: var(--muted); }
.error { --status: var(--error); } .warning { --status: var(--warning); } .notice { --status: var(--notice); } .ok { --status: var(--ok); }
.badge { padding: 0 .5em; font-size: .8rem; font-weight: 600; white-space: nowrap; color: var(--status); border: 1px solid; border-radius: 1em; }
.tag { padding: 0 .4em; font-size: .85em; background: var(--panel); border: 1px solid var(--border); border-radius: 4px; }
.totals { display: grid; grid-template-columns: repeat(4, 1fr); gap: .75rem; margin-top: 1rem; }
.totals li { padding: .6rem .9rem; background: var(--panel); border-left: 4px solid var(--status); border-radius: 6px; }
.totals strong { display: block; font-size: 1.6rem; line-height: 1.2; }
.list > li { padding: .45rem 0; border-top: 1px solid var(--border); }
form { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; margin-bottom: .6rem; }
input, select { padding: .35rem .5rem; font: inherit; color: inherit; background: var(--page); border: 1px solid var(--muted); border-radius: 6px; }
table, thead, tbody { display: block; font-size: .9rem; }
tr { display: grid; grid-template-columns: 8fr 9fr 16fr 10fr 10fr 5fr 7fr 27fr 9fr; }
th, td { min-width: 0; padding: .4rem .5rem 0; text-align: left; }
thead th { padding-bottom: .4rem; background: var(--panel); overflow-wrap: normal; }
thead button { padding: 0; font: inherit; text-align: left; color: inherit; background: none; border: 0; cursor: pointer; }
[aria-sort=ascending] button::after { content: " \u25B2"; } [aria-sort=descending] button::after { content: " \u25BC"; }
/* Entries outside the viewport are not laid out, which keeps sorting and filtering fast. */
tbody { border-top: 1px solid var(--border); content-visibility: auto; contain-intrinsic-size: auto 4rem; }
tbody:target { background: var(--panel); }
td[colspan] { grid-column: 1 / -1; padding: .1rem .5rem .45rem; }
summary { width: fit-content; color: var(--muted); cursor: pointer; }
details li { margin: .25rem 0; }
@media (max-width: 62rem) {
  .totals { grid-template-columns: 1fr 1fr; }
  tr { display: flex; flex-wrap: wrap; }
  thead tr { background: var(--panel); }
  tbody th { flex: 1 0 65%; order: -1; font-size: 1rem; }
  tbody td:first-child { order: -1; }
  td:empty { display: none; }
  td[data-label]::before { content: attr(data-label) " "; color: var(--muted); }
  td[colspan] { width: 100%; }
}
`;
    SCRIPT = `
const form = document.querySelector("form");
const table = document.querySelector("table");
const entries = [...table.tBodies].map((element) => ({ element, text: element.textContent.toLowerCase() }));
function filterEntries() {
  const words = form.elements.query.value.toLowerCase().split(" ");
  const status = form.elements.status.value;
  for (const { element, text } of entries)
    element.hidden = !words.every((word) => text.includes(word)) || (status !== "" && element.dataset.status !== status);
  form.elements.count.value = entries.filter(({ element }) => !element.hidden).length + " of " + entries.length + " shown";
}
function sortEntries(header) {
  const direction = header.ariaSort === "ascending" ? -1 : 1;
  for (const cell of header.parentElement.cells) cell.ariaSort = null;
  header.ariaSort = direction > 0 ? "ascending" : "descending";
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const getKey = (element) => (header.cellIndex === 0 ? element.dataset.rank : element.rows[0].cells[header.cellIndex].textContent);
  const keyed = entries.map(({ element }) => [getKey(element), element]).sort(([a], [b]) => direction * compare(a, b));
  table.append(...keyed.map(([, element]) => element));
}
for (const header of table.tHead.rows[0].cells) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: header.textContent });
  button.addEventListener("click", () => sortEntries(header));
  header.replaceChildren(button);
}
form.addEventListener("input", filterEntries);
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", ({ target }) => {
  const entry = target.hash && document.getElementById(target.hash.slice(1));
  if (!entry) return;
  form.reset();
  filterEntries();
  entry.querySelector("details")?.setAttribute("open", "");
});
form.hidden = false;
filterEntries();
`;
  }
});

// src/reporters/html/page.ts
function serializeContent(content) {
  if (Array.isArray(content)) return content.map(serializeContent).join("");
  if (typeof content === "object") return content.markup;
  if (content === void 0 || content === false) return "";
  return escapeControlCharacters(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function renderRuleSummaries(report, findings) {
  return [...Map.groupBy(findings, ({ rule, severity }) => `${rule} ${severity}`).values()].map((group) => {
    const [{ rule, severity }] = group;
    const indexes = [...new Set(group.flatMap(({ target }) => target ?? []))];
    const links = indexes.slice(0, MAX_LINKS_PER_RULE).map((index, position) => [position > 0 && ", ", renderEntryLink(report, index)]);
    const omissionNote = indexes.length > links.length && ` and ${indexes.length - links.length} more`;
    return html`${renderBadge(severity)} <strong>${RULES_BY_ID.get(rule)?.summary}</strong> <span class="muted">${rule}</span><br>${links}${omissionNote}`;
  });
}
function renderRow(row, bindings = []) {
  const { index, status, findings, target } = row;
  const { items = [], urls: urls2 = [] } = target.listing ?? {};
  const itemNoun = target.kind === "agent" ? "skill" : "tool";
  const cells = getRowCells(row).map((text2, column) => {
    if (column === 0) return html`<td>${renderBadge(status, text2)}</td> `;
    return CATALOG_COLUMNS[column] === "Name" ? html`<th scope="row">${text2}</th> ` : html`<td data-label="${CATALOG_COLUMNS[column]}">${text2}</td> `;
  });
  const counts = [
    ...new Set(findings.map(({ rule }) => rule)),
    items.length > 0 && formatCount(items.length, itemNoun),
    bindings.length > 0 && formatCount(bindings.length, "binding")
  ];
  const details = [
    renderSubsection("Findings", findings.map(renderFinding2)),
    renderSubsection(target.kind === "agent" ? "Skills" : "Tools", items.map(renderItem)),
    renderSubsection(
      "Bindings",
      bindings.map((binding) => `${binding.id}: ${binding.source.name} \u2192 ${binding.target.name}`)
    ),
    renderSubsection("Identifier and URLs", [target.file, ...urls2])
  ];
  return html`<tbody id="entry-${index}" data-status="${status}" data-rank="${ROW_STATUSES.indexOf(status)}"><tr>${cells}</tr>
<tr><td colspan="${cells.length}"><details><summary>${counts.filter(Boolean).join(" \xB7 ") || "Details"}</summary>${details}</details></td></tr></tbody>\n`;
}
function renderHtml(report) {
  const rows = createCatalogRows(report);
  const bindingsByUrn = /* @__PURE__ */ new Map();
  for (const binding of report.catalog?.bindings ?? [])
    for (const urn of /* @__PURE__ */ new Set([binding.source.urn, binding.target.urn]))
      getOrInsertComputed(bindingsByUrn, urn, () => []).push(binding);
  const findings = report.findings.toSorted(compareByImportance);
  const isChange = ({ rule }) => RULES_BY_ID.get(rule)?.input === "catalogChange";
  const targetFindings = findings.filter((finding) => finding.target !== void 0 && !isChange(finding));
  const countRows = (status) => rows.filter((row) => row.status === status && !row.target.deleted).length;
  const errors = report.errors.map((error) => html`${renderBadge("error")} ${formatErrorLocation(error)} ${error.message}`);
  const changes = findings.filter(isChange).map(
    ({ severity, subject, target = 0, diff: diff2 }) => html`${renderBadge(severity, subject)} ${renderEntryLink(report, target)}${renderDiff(diff2)}`
  );
  const title = report.catalog ? "Agent catalog" : "Agent Registry drift";
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<title>${title}</title>
<style>${{ markup: STYLESHEET }}</style>
</head>
<body><main>
<h1>${title}</h1>
<p class="muted">${report.catalog && `${formatCatalogTotals(report)} Read from ${report.catalog.source}. `}${VERDICTS[report.result]}: ${formatCounts(report)}.</p>
${report.notes.map((note) => html`<p class="muted">Note: ${note}</p>`)}
${renderSection("This report is incomplete", errors)}
<ul class="totals">${ROW_STATUSES.map((status) => html`<li class="${status}"><strong>${countRows(status)}</strong> ${STATUS_LABELS[status]}</li>`)}</ul>
${renderSection("Needs attention", [...renderRuleSummaries(report, targetFindings), ...findings.filter(({ target }) => target === void 0).map(renderFinding2)])}
${renderSection("Changes", changes)}
<section><h2>Entries</h2>
<form hidden role="search">
<label>Filter <input type="search" name="query" placeholder="Name, tag, URL or rule"></label>
<label>Status <select name="status"><option value="">all</option>${ROW_STATUSES.map((status) => html`<option>${status}</option>`)}</select></label>
<output name="count" class="muted"></output>
</form>
<table><thead><tr>${CATALOG_COLUMNS.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
${rows.map((row) => renderRow(row, bindingsByUrn.get(row.target.entry)))}</table></section>
</main>
<script>${{ markup: SCRIPT }}</script>
</body>
</html>
`.markup;
}
var html, CONTENT_SECURITY_POLICY, STATUS_LABELS, MAX_LINKS_PER_RULE, renderBadge, renderSection, renderSubsection, renderDiff, renderFinding2, renderEntryLink, renderItem;
var init_page = __esm({
  "src/reporters/html/page.ts"() {
    "use strict";
    init_rules();
    init_format();
    init_values();
    init_catalog();
    init_escape();
    init_summary();
    init_assets();
    html = (strings, ...values) => ({
      markup: String.raw({ raw: strings }, ...values.map(serializeContent))
    });
    CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
    STATUS_LABELS = { error: "with errors", warning: "with warnings", notice: "with notices only", ok: "with no findings" };
    MAX_LINKS_PER_RULE = 12;
    renderBadge = (status, label = status) => html`<span class="badge ${status}">${label}</span>`;
    renderSection = (title, items) => items.length > 0 && html`<section><h2>${title}</h2><ul class="list">${items.map((item) => html`<li>${item}</li>`)}</ul></section>\n`;
    renderSubsection = (title, items) => items.length > 0 && html`<h3>${title}</h3><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
    renderDiff = (diff2) => diff2 && html`<pre>${diff2.split("\n").map((line) => html`${line}\n`)}</pre>`;
    renderFinding2 = ({ severity, rule, message, diff: diff2, help: help6 }) => html`${renderBadge(severity, `${severity}: ${rule}`)} ${message}${renderDiff(diff2)} <span class="muted">${help6}</span>`;
    renderEntryLink = ({ targets }, index) => html`<a href="#entry-${index}">${targets[index]?.name ?? targets[index]?.file}</a>`;
    renderItem = ({ name, description, tags = [] }) => html`<strong>${name}</strong> ${description} ${tags.map((tag) => html`<span class="tag">${tag}</span> `)}`;
  }
});

// src/reporters/json.ts
var serializeTarget, serializeFinding, toJsonReport;
var init_json = __esm({
  "src/reporters/json.ts"() {
    "use strict";
    serializeTarget = (target) => ({
      file: target.file,
      kind: target.kind,
      name: target.name,
      comparedWith: target.comparedWith,
      snapshots: target.snapshots,
      comparedFields: target.comparedFields,
      fromCard: target.fromCard,
      project: target.project,
      location: target.location,
      entry: target.entry,
      deleted: target.deleted,
      gained: target.gained,
      lost: target.lost,
      address: target.address,
      drift: target.drift,
      registration: target.listing?.registration,
      urls: target.listing?.urls,
      tags: target.listing?.tags,
      updateTime: target.listing && (target.listing.updateTime ?? null)
    });
    serializeFinding = (finding) => ({
      rule: finding.rule,
      severity: finding.severity,
      status: finding.status,
      subject: finding.subject,
      message: finding.message,
      help: finding.help,
      command: finding.command,
      diff: finding.diff,
      file: finding.file,
      pointer: finding.pointer,
      line: finding.line,
      column: finding.column,
      endLine: finding.endLine,
      endColumn: finding.endColumn,
      excerpt: finding.excerpt,
      target: finding.target,
      fingerprint: finding.getFingerprint()
    });
    toJsonReport = ({ result, drift, counts, targets, findings, errors, notes, operations }) => ({
      version: 1,
      result,
      drift,
      counts,
      targets: targets.map(serializeTarget),
      findings: findings.map(serializeFinding),
      errors,
      notes,
      operations
    });
  }
});

// src/reporters/markdown/headline.ts
function formatTitle({ result, findings, catalog }, hasOpenItems = false) {
  const driftFindings = findings.filter(({ isDrift, severity }) => isDrift && severity !== "notice");
  const hasDrift = driftFindings.length > 0;
  const driftText = driftFindings.every(({ status }) => status === "existing") ? "existing drift" : "drift";
  const caveat = result === "pass" && (hasDrift || hasOpenItems) ? `, with ${hasDrift ? driftText : "unresolved items"}` : "";
  return `## ${caveat ? "\u26A0\uFE0F" : ICONS[result]} ${catalog ? "Agent catalog" : "Agent Registry drift"}: ${VERDICTS[result].toLowerCase()}${caveat}`;
}
function formatTotals(report, countsText = capitalizeText(formatCounts(report)), findings = report.findings) {
  const { result, targets } = report;
  const hasToleratedErrors = result === "pass" && findings.some(({ severity }) => severity === "error");
  const comparedCount = targets.filter(wasComparedWithRegistry).length;
  const pendingCount = findings.filter(({ status, severity }) => status === "pending" && severity === "notice").length;
  return [
    `${countsText}${hasToleratedErrors ? ", which the settings allow" : ""}. `,
    report.catalog ? formatCatalogTotals(report) : `${comparedCount} of ${formatCount(targets.length, "target")} compared.`,
    pendingCount > 0 ? ` **After merging, register this change** to resolve the ${pendingCount === 1 ? "finding" : "findings"} marked \u23F3.` : ""
  ].join("");
}
var ICONS;
var init_headline = __esm({
  "src/reporters/markdown/headline.ts"() {
    "use strict";
    init_report();
    init_format();
    init_catalog();
    init_summary();
    ICONS = { pass: "\u2705", fail: "\u274C", error: "\u{1F6AB}" };
  }
});

// src/reporters/markdown/parts.ts
function formatValues(all, differing = /* @__PURE__ */ new Set()) {
  const ordered = all.length > MAX_VALUES ? all.toSorted((a, b) => Number(differing.has(b)) - Number(differing.has(a))) : all;
  const cells = ordered.map((value) => differing.has(value) ? `**\u2260** ${formatCodeSpan(value)}` : formatCodeSpan(value));
  return joinFirstItems(cells, MAX_VALUES);
}
function formatComparisonTable(rows, { providerName }) {
  const body = rows.map(({ label, expected, actual, differing }) => {
    const differingValues = new Set(differing);
    return [label, formatValues(expected, differingValues) || "none", formatValues(actual, differingValues) || "none"];
  });
  return formatTable([["", "Committed", providerName], ...body]);
}
function formatTargetTable(rows, { getOwners, getSince }) {
  const sourcesByName = Map.groupBy(
    dedupeByKey(rows, ({ source }) => source),
    ({ name }) => name
  );
  const hasAmbiguousNames = sourcesByName.values().some(({ length }) => length > 1);
  const body = rows.map(({ target, status, name, source, registry, rules }) => {
    const owners = target.listing ? [] : getOwners?.(target.file) ?? [];
    return [
      `${STATUS_ICONS[status]} ${status}`.replaceAll(" ", "&nbsp;"),
      formatCodeCell(name || source),
      formatCodeCell(hasAmbiguousNames ? source : ""),
      formatCodeCell(registry),
      joinFirstItems(owners.map(formatCodeCell), MAX_OWNERS),
      // A non-breaking hyphen keeps the date on one line.
      formatMessageMarkdown(getSince?.(target) ?? "").replaceAll("-", "\u2011"),
      rules
    ];
  });
  return formatTable(removeEmptyColumns([["Status", "Name", "Source", "Registry", "Owner", "Since", "Findings"], ...body]));
}
function formatChangeTable({ gained, lost }) {
  if (!gained || !lost) return "";
  const body = DISCOVERY_LABELS.filter(([key]) => gained[key].length + lost[key].length > 0).map(([key, label]) => [
    label,
    formatValues(gained[key]),
    formatValues(lost[key])
  ]);
  return formatTable([["Discovery", "Gained", "Lost"], ...body]);
}
function formatFindingItem(finding, target, link, withHelp) {
  const { rule, severity, status, message, file, diff: diff2, command, isWholeFile } = finding;
  const { line, url } = link(finding);
  const ownFileText = isWholeFile ? "" : `line ${line}`;
  const locationText = file === target?.file ? ownFileText : formatCodeSpan(isWholeFile ? file : `${file}:${line}`);
  const mark = status === "pending" && severity === "notice" ? "\u23F3" : SEVERITY_ICONS[severity];
  const heading = `- ${mark} **${rule}**${status === "new" ? "" : ` (${status})`}${locationText && `, ${url ? `[${locationText}](${url})` : locationText}`}: ${formatMessageMarkdown(message)}`;
  const help6 = withHelp ? [formatMessageMarkdown(getHelpText(finding)), ...command ? [formatCodeFence(escapeControlCharacters(command), "sh")] : []] : [];
  return [heading, ...[...diff2 ? [formatIndentedCodeBlock(diff2, "diff")] : [], ...help6].map(indentLines)].join("\n\n");
}
function formatOperationItem(operation) {
  const heading = `- ${formatMessageMarkdown(capitalizeText(describeOperation(operation)))}`;
  return operation.diff ? `${heading}

${indentLines(formatIndentedCodeBlock(operation.diff, "diff"))}` : heading;
}
var SEVERITY_ICONS, MAX_VALUES, indentLines, formatIndentedCodeBlock, formatTargetName, formatTargetHeading, STATUS_ICONS, MAX_CELL_LENGTH, MAX_OWNERS, formatCodeCell, DISCOVERY_LABELS;
var init_parts = __esm({
  "src/reporters/markdown/parts.ts"() {
    "use strict";
    init_format();
    init_values();
    init_escape();
    init_summary();
    init_targets();
    SEVERITY_ICONS = { error: "\u274C", warning: "\u26A0\uFE0F", notice: "\u2139\uFE0F" };
    MAX_VALUES = 12;
    indentLines = (block) => block.replace(/^/gm, "  ");
    formatIndentedCodeBlock = (content, language) => formatCodeFence(content.split("\n").map(escapeCodeText).join("\n"), language);
    formatTargetName = ({ name, file, address }) => [name, address, file].flatMap((part) => part == null ? [] : formatCodeSpan(part)).join(" in ");
    formatTargetHeading = (target, marker) => `### ${formatTargetName(target)}${marker}

${formatMessageMarkdown(capitalizeText(describeComparison(target)))}.`;
    STATUS_ICONS = {
      ...SEVERITY_ICONS,
      failed: "\u274C",
      "not checked": "\u{1F6AB}",
      pending: "\u23F3",
      "not compared": "\u2796",
      deleted: "\u2796",
      ok: "\u2705"
    };
    MAX_CELL_LENGTH = 80;
    MAX_OWNERS = 3;
    formatCodeCell = (text2) => text2 && formatCodeSpan(truncateText(text2, MAX_CELL_LENGTH));
    DISCOVERY_LABELS = [
      ["keywords", "Keywords"],
      ["skills", "Skills"],
      ["tools", "Tools"],
      ["endpoints", "Endpoints"]
    ];
  }
});

// src/reporters/markdown/page.ts
function createSections({ targets }, findings) {
  const sortedFindings = findings.filter((finding) => !isSummarized(finding)).sort(compareByImportance);
  const findingsByTarget = Map.groupBy(sortedFindings, ({ target }) => targets[target ?? -1]);
  return [void 0, ...createTargetRows({ targets, findings }).map(({ target }) => target)].map((target) => ({
    target,
    findings: findingsByTarget.get(target) ?? []
  }));
}
function partitionSections(report, findings) {
  const sections = createSections(report, findings).filter((section) => section.findings.length > 0 || section.target?.gained);
  const { important = [], informational = [] } = Object.groupBy(
    sections,
    (section) => report.targets.length === 1 || section.target?.gained || section.findings.some((item) => item.isFailing || needsAttention(item)) ? "important" : "informational"
  );
  return { important, informational };
}
var SUMMARY_LIMIT, BODY_LIMIT, MAX_OPEN_SECTIONS, MAX_COMPARISON_TABLES, MAX_FINDINGS_BEFORE_HELP, LIMIT_BYTES_PER_ROW, FOOTER_RESERVE_BYTES, groupIntoSections, MarkdownPage;
var init_page2 = __esm({
  "src/reporters/markdown/page.ts"() {
    "use strict";
    init_format();
    init_escape();
    init_summary();
    init_targets();
    init_parts();
    SUMMARY_LIMIT = 1e6;
    BODY_LIMIT = 65e3;
    MAX_OPEN_SECTIONS = 3;
    MAX_COMPARISON_TABLES = 20;
    MAX_FINDINGS_BEFORE_HELP = 10;
    LIMIT_BYTES_PER_ROW = 650;
    FOOTER_RESERVE_BYTES = 300;
    groupIntoSections = (report, findings) => createSections(report, findings).filter((section) => section.findings.length > 0);
    MarkdownPage = class {
      text = "";
      isFull = false;
      remainingBytes;
      remainingComparisonTables;
      omittedFindingCount = 0;
      omittedSectionCount = 0;
      maxRows;
      options;
      constructor(options) {
        const { limit = Number.POSITIVE_INFINITY, footer = "", omitsTables } = options;
        this.options = options;
        this.remainingBytes = limit - FOOTER_RESERVE_BYTES - Buffer.byteLength(footer);
        this.remainingComparisonTables = omitsTables ? 0 : MAX_COMPARISON_TABLES;
        this.maxRows = Math.floor(this.remainingBytes / LIMIT_BYTES_PER_ROW);
      }
      addBlock(block) {
        this.remainingBytes -= Buffer.byteLength(block) + 2;
        this.isFull ||= this.remainingBytes < 0;
        if (!this.isFull) this.text += `${block}

`;
        return !this.isFull;
      }
      /** Puts the blocks that `addContent` adds into a `<details>` element. `label` is trusted. */
      addDetails(label, addContent, isOpen = false) {
        const isStarted = this.addBlock(`<details${isOpen ? " open" : ""}><summary>${label}</summary>`);
        addContent();
        if (isStarted && !this.addBlock("</details>")) this.text += "</details>\n\n";
      }
      addErrors({ errors }) {
        for (const error of errors) {
          const locationText = formatErrorLocation(error);
          if (!this.addBlock(`- \u{1F6AB} ${locationText ? `${formatCodeSpan(locationText)}: ` : ""}${formatMessageMarkdown(error.message)}`))
            this.omittedFindingCount++;
        }
      }
      addNotes({ notes }) {
        for (const note of notes) this.addBlock(`> Note: ${formatMessageMarkdown(note)}`);
      }
      /** Adds one line for each summarized rule among `findings`. */
      addSummarizedFindings(findings) {
        for (const { rule, message } of mergeRepeatedNotices(findings.filter(isSummarized)))
          this.addBlock(`\u2139\uFE0F **${rule}**: ${formatMessageMarkdown(message)}`);
      }
      addTargetTable(rows) {
        if (rows.length === 0 || this.isFull) return;
        this.addBlock(formatTargetTable(rows.slice(0, this.maxRows), this.options));
        if (rows.length > this.maxRows) this.addBlock(`_The table has ${this.maxRows} of ${rows.length} targets._`);
      }
      addOperations({ operations = [] }) {
        if (operations.length > 0) this.addBlock("### Operations");
        for (const operation of operations) this.addBlock(formatOperationItem(operation));
      }
      addSections(sections) {
        for (const section of sections) this.addSection(section);
      }
      /** Adds the first sections, and collapses the others unless there is only one. */
      addImportantSections(sections) {
        const collapsedSections = sections.length > MAX_OPEN_SECTIONS + 1 ? sections.slice(MAX_OPEN_SECTIONS) : [];
        this.addSections(sections.slice(0, sections.length - collapsedSections.length));
        if (collapsedSections.length > 0)
          this.addDetails(`Details of ${collapsedSections.length} more targets`, () => this.addSections(collapsedSections));
      }
      addInformationalSections(sections) {
        if (sections.length > 0)
          this.addDetails(`Notices of ${formatCount(sections.length, "target")}`, () => this.addSections(sections));
      }
      addSection({ target, findings }) {
        const { link = ({ line }) => ({ line }) } = this.options;
        if (this.isFull || !this.addBlock(this.formatSectionHeader(target, findings))) this.omittedSectionCount++;
        for (const group of Map.groupBy(findings, ({ command, help: help6 }) => command ?? help6).values()) {
          const findingWithHelp = group[Math.min(group.length, MAX_FINDINGS_BEFORE_HELP) - 1];
          for (const finding of group)
            if (this.isFull || !this.addBlock(formatFindingItem(finding, target, link, finding === findingWithHelp)))
              this.omittedFindingCount++;
        }
      }
      formatSectionHeader(target, findings) {
        const marker = this.options.getSectionMarker?.(target) ?? "";
        if (!target) return `### Configuration${marker}`;
        const hasDrift = findings.some(({ isDrift }) => isDrift);
        const rows = hasDrift && this.remainingComparisonTables-- > 0 ? target.getComparison?.() ?? [] : [];
        return [formatTargetHeading(target, marker), formatChangeTable(target), formatComparisonTable(rows, target)].filter(Boolean).join("\n\n");
      }
      toString() {
        const truncationNote = `_Truncated: ${formatCount(this.omittedFindingCount, "more finding")} and ${formatCount(this.omittedSectionCount, "target")}. The log and the JSON report have them all._

`;
        return `${`${this.text}${this.isFull ? truncationNote : ""}${this.options.footer ?? ""}`.trimEnd()}
`;
      }
    };
  }
});

// src/reporters/markdown/report.ts
function addCatalog(page, report) {
  if (report.targets.length > 0) page.addBlock(formatMarkdownTable(report));
  const selectors = listSelectors(report).map((text2) => `- ${formatMessageMarkdown(text2)}`);
  if (selectors.length > 0) page.addBlock(selectors.join("\n"));
  if (report.catalog?.bindings.length) page.addBlock(formatBindingGraph(report.catalog));
}
function renderMarkdown(report, options = {}) {
  const page = new MarkdownPage(options);
  const { openingRows = [], otherRows = [] } = Object.groupBy(
    createTargetRows(report),
    ({ needsAttention: needsAttention2 }) => needsAttention2 || report.targets.length <= MAX_TARGETS_IN_ONE_TABLE ? "openingRows" : "otherRows"
  );
  page.addBlock(formatTitle(report, options.hasOpenItems));
  page.addBlock(formatTotals(report));
  page.addErrors(report);
  if (report.catalog && !options.omitsTables) addCatalog(page, report);
  else page.addTargetTable(openingRows);
  page.addNotes(report);
  const { important, informational } = partitionSections(report, report.findings);
  page.addImportantSections(important);
  page.addOperations(report);
  page.addSummarizedFindings(report.findings);
  page.addInformationalSections(informational);
  if (otherRows.length > 0 && !report.catalog)
    page.addDetails(
      `${formatCount(otherRows.length, "target")} with no errors or warnings`,
      () => page.addTargetTable(otherRows)
    );
  return page.toString();
}
var MAX_TARGETS_IN_ONE_TABLE;
var init_report2 = __esm({
  "src/reporters/markdown/report.ts"() {
    "use strict";
    init_format();
    init_catalog();
    init_escape();
    init_targets();
    init_headline();
    init_page2();
    MAX_TARGETS_IN_ONE_TABLE = 10;
  }
});

// package.json
var package_default;
var init_package = __esm({
  "package.json"() {
    package_default = {
      name: "agent-registry-drift",
      version: "0.3.0",
      description: "Detects drift between A2A agent cards or MCP tool specs and their copies in Google Cloud Agent Registry and Gemini Enterprise.",
      license: "MIT",
      type: "module",
      bin: {
        "agent-registry-drift": "dist/cli.js"
      },
      files: [
        "dist",
        "action.yml",
        "docs/config.schema.json"
      ],
      engines: {
        node: ">=26"
      },
      scripts: {
        bundle: "node scripts/bundle.mjs",
        docs: "node scripts/generate-docs.mjs",
        lint: "biome ci .",
        typecheck: "tsc",
        knip: "knip",
        test: "vitest run",
        coverage: "vitest run --coverage",
        bench: "node scripts/bench.mjs"
      },
      devDependencies: {
        "@a2a-js/sdk": "1.3.0",
        "@actions/core": "3.0.1",
        "@actions/github": "9.1.1",
        "@biomejs/biome": "2.6.13",
        "@microsoft/jest-sarif": "1.0.0-beta.0",
        "@modelcontextprotocol/client": "2.6.0",
        "@modelcontextprotocol/sdk": "1.32.3",
        "@types/node": "26.6.13",
        "@types/picomatch": "4.0.3",
        "@types/proper-lockfile": "4.1.4",
        "@types/write-file-atomic": "4.0.3",
        "@vitest/coverage-v8": "5.1.2",
        ajv: "8.21.0",
        "ajv-cli": "5.0.0",
        "ajv-draft-04": "1.0.0",
        diff: "10.0.1",
        esbuild: "0.28.2",
        express: "5.3.0",
        "fast-check": "5.0.1",
        "fastest-levenshtein": "1.0.16",
        "github-markdown-css": "5.9.0",
        "google-auth-library": "11.4.1",
        "jsonc-parser": "3.3.1",
        jsondiffpatch: "0.7.7",
        knip: "6.63.0",
        "markdown-it": "15.3.0",
        "p-queue": "10.0.0",
        "p-retry": "9.0.0",
        picomatch: "4.0.7",
        "playwright-core": "1.66.1",
        "proper-lockfile": "4.1.2",
        typescript: "7.1.2",
        undici: "8.14.1",
        vitest: "5.1.2",
        "write-file-atomic": "8.0.0",
        yaml: "2.9.1",
        zod: "4.7.4"
      }
    };
  }
});

// src/util/version.ts
var VERSION;
var init_version = __esm({
  "src/util/version.ts"() {
    "use strict";
    init_package();
    VERSION = package_default.version;
  }
});

// src/reporters/sarif.ts
function getPhysicalLocation(finding, getArtifactUri) {
  const { file, line, inRepository } = finding;
  if (inRepository) return { path: getArtifactUri(file), range: finding, prefix: "" };
  const url = URL.parse(file);
  const name = formatSourceName(file);
  const path = url ? url.hostname + url.pathname.replace(/\/$/, "") : name.replaceAll(" ", "-");
  return { path, range: FIRST_LINE, prefix: `In ${name}, line ${line}: ` };
}
function toSarifResult(finding, getArtifactUri) {
  const { path, range, prefix } = getPhysicalLocation(finding, getArtifactUri);
  const region = { startLine: range.line, startColumn: range.column, endLine: range.endLine, endColumn: range.endColumn };
  return {
    ruleId: finding.rule,
    level: LEVELS[finding.severity],
    message: { text: escapeMessage(`${prefix}${finding.message} ${finding.help}`) },
    locations: [{ physicalLocation: { artifactLocation: { uri: encodeUrlPath(path) }, region } }],
    // upload-sarif computes `primaryLocationLineHash`, and warns about any other value.
    partialFingerprints: { "agentRegistryDrift/v1": finding.getFingerprint() }
  };
}
function renderSarif(report, getArtifactUri) {
  const { findings, errors } = report;
  const includedFindings = findings.length > MAX_RESULTS ? findings.toSorted(compareByImportance).slice(0, MAX_RESULTS) : findings;
  const notifications = [
    ...errors.map((error) => ({ level: "error", text: [formatErrorLocation(error), error.message].filter(Boolean).join(": ") })),
    ...includedFindings === findings ? [] : [{ level: "warning", text: `${findings.length - includedFindings.length} findings were omitted.` }]
  ].map(({ level, text: text2 }) => ({ level, message: { text: escapeMessage(text2) } }));
  return formatJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "agent-registry-drift", version: VERSION, rules: RULES.map(toSarifRule) } },
        invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications: notifications }],
        columnKind: "utf16CodeUnits",
        results: includedFindings.map((finding) => toSarifResult(finding, getArtifactUri))
      }
    ]
  });
}
var LEVELS, MAX_RESULTS, escapeMessage, toSarifRule, FIRST_LINE;
var init_sarif = __esm({
  "src/reporters/sarif.ts"() {
    "use strict";
    init_rules();
    init_version();
    init_escape();
    init_summary();
    LEVELS = { error: "error", warning: "warning", notice: "note" };
    MAX_RESULTS = 25e3;
    escapeMessage = (text2) => text2.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
    toSarifRule = ({ id, summary, explanation, severity }) => ({
      id,
      shortDescription: { text: summary },
      fullDescription: { text: explanation },
      help: { text: explanation, markdown: explanation },
      defaultConfiguration: { level: LEVELS[severity] }
    });
    FIRST_LINE = { line: 1, column: 1, endLine: 1, endColumn: 1 };
  }
});

// src/reporters/index.ts
var REPORTERS;
var init_reporters = __esm({
  "src/reporters/index.ts"() {
    "use strict";
    init_annotations();
    init_escape();
    init_page();
    init_json();
    init_report2();
    init_sarif();
    init_text();
    REPORTERS = {
      text: (report, { useColor }) => renderText(report, useColor),
      json: (report) => formatJson(toJsonReport(report)),
      html: (report) => renderHtml(report),
      markdown: (report, { getOwners }) => renderMarkdown(report, { getOwners }),
      sarif: (report, { workspace }) => renderSarif(report, (file) => workspace.toRootRelative(file)),
      github: (report, { workspace }) => renderAnnotations(report, (file) => workspace.toRootRelative(file)) + renderText(report)
    };
  }
});

// src/util/files.ts
function isInside(directory, path) {
  const relativePath = (0, import_node_path3.relative)(directory, path);
  return relativePath !== ".." && !relativePath.startsWith(`..${import_node_path3.sep}`) && !(0, import_node_path3.isAbsolute)(relativePath);
}
function assertInsideRoot(file, root) {
  if (isInside(root, file) && !isInside((0, import_node_fs3.realpathSync)(root), (0, import_node_fs3.realpathSync)(file))) {
    throw new CheckError("The path leads out of the repository through a symbolic link, so it was not read.", { file });
  }
}
function readFileIfPresent(file, maxBytes, { root }) {
  try {
    let stats = (0, import_node_fs3.lstatSync)(file, { throwIfNoEntry: false });
    if (!stats) return void 0;
    if (stats.isSymbolicLink()) {
      assertInsideRoot(file, root);
      stats = (0, import_node_fs3.statSync)(file);
    }
    if (!stats.isFile()) throw new CheckError("This is not a regular file.", { file });
    if (stats.size > maxBytes) throw createSizeError("The file", maxBytes, file);
    return (0, import_node_fs3.readFileSync)(file);
  } catch (error) {
    throw error instanceof CheckError ? error : new CheckError(`The file cannot be read: ${getErrorMessage(error)}`, { file, cause: error });
  }
}
function readFileData(file, limit, checkout) {
  const contents = checkout.prefetchedFiles?.get(file) ?? readFileIfPresent(file, limit, checkout);
  checkout.prefetchedFiles?.delete(file);
  if (contents === void 0) throw new CheckError("The file does not exist.", { file });
  return contents;
}
function walkDirectory(prefix, visitor) {
  let entries = [];
  try {
    entries = (0, import_node_fs3.readdirSync)(prefix || ".", READDIR_OPTIONS);
  } catch (error) {
    if (!visitor.isLenient && error.code !== "ENOENT") throw error;
  }
  entries.forEach((entry) => {
    const path = prefix + entry.name;
    if (!entry.isDirectory()) visitor.visit(entry, path);
    else if (!visitor.shouldSkipDirectory(entry.name, path)) walkDirectory(`${path}/`, visitor);
  });
}
var import_node_fs3, import_node_path3, READDIR_OPTIONS;
var init_files = __esm({
  "src/util/files.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    import_node_path3 = require("node:path");
    init_errors();
    init_limits();
    READDIR_OPTIONS = { withFileTypes: true };
  }
});

// src/util/path-index.ts
function listAncestors(path) {
  const ancestors = [""];
  for (let end = path.indexOf("/", 1); end > 0; end = path.indexOf("/", end + 1)) ancestors.push(path.slice(0, end));
  return path === "" ? ancestors : [...ancestors, path];
}
function createPathIndex(items, getBasePath) {
  const entriesByBasePath = Map.groupBy(items.entries(), ([, item]) => normalizeBasePath(getBasePath(item)));
  return (path) => listAncestors(path).flatMap((ancestor) => entriesByBasePath.get(ancestor) ?? []).sort(([a], [b]) => a - b).map(([, item]) => item);
}
function groupByAncestor(items, getPath) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items)
    for (const ancestor of listAncestors(getPath(item))) getOrInsertComputed(groups, ancestor, () => []).push(item);
  return (basePath) => groups.get(normalizeBasePath(basePath)) ?? [];
}
var normalizeBasePath;
var init_path_index = __esm({
  "src/util/path-index.ts"() {
    "use strict";
    init_values();
    normalizeBasePath = (basePath) => basePath.replace(/^\.$|\/$/, "");
  }
});

// src/config/globs.ts
async function compileGlob(glob) {
  const { default: picomatch } = await Promise.resolve().then(() => __toESM(require("./vendor/picomatch-posix.js"), 1));
  const isMatch = picomatch(glob, { dot: true });
  if (!glob.includes("(") && (glob.match(BRANCH)?.length ?? 0) <= MAX_SAFE_BRANCH_COUNT) return (path) => isMatch(path);
  const context = (0, import_node_vm.createContext)({ isMatch });
  let timeoutError;
  return (path) => {
    if (timeoutError) throw timeoutError;
    context.path = path;
    try {
      return (0, import_node_vm.runInContext)("isMatch(path)", context, { timeout: MATCH_TIMEOUT_MS });
    } catch (cause) {
      const message = `The glob ${quoteText(glob)} took over ${MATCH_TIMEOUT_MS / 1e3} s to match ${quoteText(path)}. Use fewer wildcards.`;
      timeoutError = new CheckError(message, { cause });
      throw timeoutError;
    }
  };
}
async function getGlobBasePath(glob) {
  const { default: picomatch } = await Promise.resolve().then(() => __toESM(require("./vendor/picomatch-posix.js"), 1));
  return /^!|[\\"|]/.test(glob) ? "" : picomatch.scan(glob).base;
}
var import_node_vm, MATCH_TIMEOUT_MS, MAX_SAFE_BRANCH_COUNT, BRANCH;
var init_globs = __esm({
  "src/config/globs.ts"() {
    "use strict";
    import_node_vm = require("node:vm");
    init_errors();
    init_format();
    MATCH_TIMEOUT_MS = 1e3;
    MAX_SAFE_BRANCH_COUNT = 3;
    BRANCH = /\*\*|\{|\*(?=[^/*]*\*)/g;
  }
});

// src/config/find-files.ts
function combineMatchers(matchers) {
  const findMatchers = createPathIndex(matchers, ({ basePath }) => basePath);
  return (file) => findMatchers(file).some(({ covers }) => covers(file));
}
async function createGlobPredicate(globs) {
  if (globs.length === 0) return MATCH_NO_PATH;
  const compileMatcher = async (glob) => ({
    basePath: await getGlobBasePath(glob),
    covers: await compileGlob(glob)
  });
  return combineMatchers(
    await Promise.all(globs.flatMap((glob) => glob === "." ? "**" : [glob, `${glob}/**`]).map(compileMatcher))
  );
}
function createDirectoryPredicate(directory, isIncluded) {
  const prefix = toPathPrefix(directory);
  return (file) => {
    const segments = file.slice(prefix.length).split("/");
    return file.startsWith(prefix) && !segments.some((part) => SKIPPED_DIRECTORIES.has(part) || part === "..") && isIncluded(file);
  };
}
function listFiles(directory, isExcluded, workspace) {
  if (!(0, import_node_fs4.statSync)(directory || ".", { throwIfNoEntry: false })?.isDirectory()) return [];
  assertInsideRoot(directory || ".", workspace.root);
  const files = [];
  walkDirectory(toPathPrefix(directory), {
    shouldSkipDirectory: (name, path) => SKIPPED_DIRECTORIES.has(name) || isExcluded(path),
    visit(entry, path) {
      if (entry.isFile() || entry.isSymbolicLink()) files.push(path);
    }
  });
  return files;
}
function listMatchingFiles(directory, isIncluded, isExcluded, workspace) {
  const listings = getOrInsertComputed(workspace.listings, isExcluded, () => /* @__PURE__ */ new Map());
  return getOrInsertComputed(listings, directory, () => listFiles(directory, isExcluded, workspace)).filter(isIncluded).sort();
}
async function selectFiles(pattern, hasDefaultName, isExcluded, workspace) {
  const stats = (0, import_node_fs4.statSync)(pattern, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) {
    assertInsideRoot(pattern, workspace.root);
    return { files: [pattern], basePath: pattern, covers: (file) => file === pattern, isFile: true };
  }
  if (stats || !isGlob(pattern)) {
    const inDirectory = createDirectoryPredicate(pattern, hasDefaultName);
    const files = listMatchingFiles(pattern, hasDefaultName, isExcluded, workspace);
    return { files, basePath: pattern, covers: (file) => file === pattern || inDirectory(file), directory: pattern };
  }
  const { default: picomatch } = await Promise.resolve().then(() => __toESM(require("./vendor/picomatch-posix.js"), 1));
  const matchesPattern2 = await compileGlob(pattern);
  const isBelow = await compileGlob(`${pattern}/**`);
  const isPlausible = (file) => !isSnapshotFile(file) && (!pattern.endsWith("*") || file.endsWith(".json"));
  const isIncluded = (file) => hasDefaultName(file) && isBelow(file) || matchesPattern2(file) && (hasDefaultName(file) || isPlausible(file));
  const { base } = picomatch.scan(pattern);
  return {
    files: listMatchingFiles(base, isIncluded, isExcluded, workspace),
    basePath: base,
    covers: createDirectoryPredicate(base, isIncluded),
    isInGlob: (file) => matchesPattern2(file) || isBelow(file)
  };
}
var import_node_fs4, MATCH_NO_PATH, CARD_NAMES, SKIPPED_DIRECTORIES, SPEC_NAMES, getDirectoryPrefix, SPEC_FILE, hasSpecName, isSpecFile, SNAPSHOT_ENDING, isSnapshotFile, isGlob, toPathPrefix;
var init_find_files = __esm({
  "src/config/find-files.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    init_files();
    init_path_index();
    init_values();
    init_globs();
    init_settings();
    MATCH_NO_PATH = () => false;
    CARD_NAMES = ["agent-card.json", "agent_card.json"];
    SKIPPED_DIRECTORIES = /* @__PURE__ */ new Set(["node_modules", ".git", ".venv"]);
    SPEC_NAMES = [...CARD_NAMES, "toolspec.json", ".well-known/agent.json"];
    getDirectoryPrefix = (file) => file.slice(0, file.lastIndexOf("/") + 1);
    SPEC_FILE = /(?:^|\/)(?:agent[-_]card|toolspec|\.well-known\/agent)\.json$/;
    hasSpecName = (file) => SPEC_FILE.test(file);
    isSpecFile = (file) => hasSpecName(file) && !(file.endsWith("/agent.json") && CARD_NAMES.some((name) => (0, import_node_fs4.existsSync)(getDirectoryPrefix(file) + name)));
    SNAPSHOT_ENDING = `/${DEFAULT_SNAPSHOT}`;
    isSnapshotFile = (file) => file === DEFAULT_SNAPSHOT || file.endsWith(SNAPSHOT_ENDING);
    isGlob = (pattern) => /[*?[{(]/.test(pattern);
    toPathPrefix = (directory) => directory === "." || directory === "" ? "" : `${directory}/`;
  }
});

// src/sources/source.ts
var createLoadedTarget;
var init_source = __esm({
  "src/sources/source.ts"() {
    "use strict";
    init_entry();
    createLoadedTarget = (target, spec) => ({
      target,
      spec,
      expected: createExpectedEntry(spec)
    });
  }
});

// src/formats/yaml.ts
var yaml_exports = {};
__export(yaml_exports, {
  parseYaml: () => parseYaml,
  readYamlStream: () => readYamlStream
});
function locateNode(root, pointer, onKey) {
  let node = root;
  let keyNode;
  for (const key of splitPointer(pointer)) {
    const pair = (0, import_yaml.isMap)(node) ? node.items.find((item) => (0, import_yaml.isScalar)(item.key) && String(item.key.value) === key) : void 0;
    const childNode = (0, import_yaml.isSeq)(node) ? node.items[Number(key)] : pair?.value;
    if (!pair && !childNode) break;
    [node, keyNode] = [childNode, pair?.key];
  }
  const markedNode = keyNode && (onKey || !(0, import_yaml.isScalar)(node) || node.source === "") ? keyNode : node;
  const [start, end] = (0, import_yaml.isNode)(markedNode) && markedNode.range || [0, 0];
  return { start, end: (0, import_yaml.isScalar)(markedNode) ? end : start + 1 };
}
function describeYamlError({ message, pos: [start] }, text2) {
  if (text2.trimStart().startsWith("```")) return "it is wrapped in a Markdown code fence";
  return /^.*\u00a0/.test(text2.slice(start, start + 200)) ? "this line has a no-break space, where YAML needs a plain one" : message;
}
function findDuplicateKey(parsed) {
  let duplicateKey2;
  (0, import_yaml.visit)(parsed, {
    Map(_key, { items }) {
      const seenKeys = /* @__PURE__ */ new Set();
      duplicateKey2 ??= items.map(({ key }) => key).filter(import_yaml.isScalar).find(({ value }) => seenKeys.size === seenKeys.add(value).size);
    }
  });
  return duplicateKey2;
}
function measureAliasExpansion(node, anchorLengths) {
  if ((0, import_yaml.isAlias)(node)) return anchorLengths.get(node.source) ?? 0;
  const children = (0, import_yaml.isPair)(node) ? [node.key, node.value] : (0, import_yaml.isCollection)(node) ? node.items : [];
  const length = children.reduce((sum, child) => sum + measureAliasExpansion(child, anchorLengths), 0);
  if ((0, import_yaml.isNode)(node) && node.anchor && node.range) anchorLengths.set(node.anchor, length + node.range[1] - node.range[0]);
  return length;
}
function* parseWithinLimits(file, text2, maxTokens) {
  const parser = new import_yaml.Parser();
  let tokenCount = 0;
  for (const token2 of new import_yaml.Lexer().lex(text2)) {
    if (++tokenCount > maxTokens) throw new CountError({ file }, maxTokens, "YAML tokens");
    yield* parser.next(token2);
    if (parser.stack.length > MAX_DEPTH + 2) throw createDepthError(file);
  }
  yield* parser.end();
}
function readYamlStream(file, text2, options) {
  const { allText, end, intAsBigInt = false, maxTokens = MAX_SPEC_TOKENS } = options;
  const createParseError = (cause, start) => ({
    cause,
    hint: "Correct the syntax",
    text: text2,
    span: { start, end: start + 1 }
  });
  const composer = new import_yaml.Composer({
    logLevel: "error",
    schema: allText ? "failsafe" : "core",
    merge: true,
    intAsBigInt,
    // The library's duplicate key check takes quadratic time.
    uniqueKeys: false
  });
  const documents = [];
  for (const parsed of composer.compose(parseWithinLimits(file, text2.slice(0, end).replace(/\r(?!\n)/g, "\n"), maxTokens))) {
    const [error] = parsed.errors;
    if (error) return createParseError(describeYamlError(error, text2), error.pos[0]);
    const duplicateKey2 = findDuplicateKey(parsed);
    if (duplicateKey2)
      return createParseError(
        `it has the duplicate key ${formatValue(String(duplicateKey2.value))}`,
        duplicateKey2.range?.[0] ?? 0
      );
    if (measureAliasExpansion(parsed.contents, /* @__PURE__ */ new Map()) > MAX_SPEC_BYTES)
      throw new CheckError(`The document was not read: its aliases expand it by more than ${MAX_SPEC_BYTES / 2 ** 20} MiB.`, {
        file
      });
    let value;
    try {
      value = parsed.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    } catch (thrown) {
      return createParseError(getErrorMessage(thrown), parsed.range[0]);
    }
    countKeys(value, file);
    if (value !== null && value !== "")
      documents.push({ file, text: text2, value, locate: (pointer, onKey = false) => locateNode(parsed.contents, pointer, onKey) });
  }
  return documents;
}
function parseYaml(file, text2, documentName, options = {}) {
  const result = readYamlStream(file, text2, options);
  if (!isParseError(result)) return result;
  throw new CheckError(`${documentName} is not valid YAML: ${result.cause}.`, {
    file,
    line: getLineNumber(text2, result.span.start)
  });
}
var import_yaml, MAX_ALIAS_COUNT;
var init_yaml = __esm({
  "src/formats/yaml.ts"() {
    "use strict";
    import_yaml = require("./vendor/yaml.js");
    init_errors();
    init_format();
    init_limits();
    init_document();
    init_pointer();
    MAX_ALIAS_COUNT = 1e4;
  }
});

// src/formats/yaml-spec.ts
var yaml_spec_exports = {};
__export(yaml_spec_exports, {
  parseYamlSpec: () => parseYamlSpec
});
function readSingleDocument(file, contents) {
  const text2 = decodeUtf8(contents);
  if (typeof text2 !== "string") return text2;
  const documents = readYamlStream(file, text2, { intAsBigInt: true });
  if (isParseError(documents)) return documents;
  const [first, second] = documents;
  if (second) return { cause: "it has several documents", hint: "Keep one document in the file", text: text2, span: second.locate("") };
  return first ?? { cause: "the file is empty", hint: "Restore its content", text: text2, span: { start: 0, end: 0 } };
}
function parseYamlSpec(file, contents, deployment) {
  const document = readSingleDocument(file, contents);
  if (isParseError(document)) return createParsedSpec({ ...document, format: "YAML" }, file, 0, deployment);
  const serializeValue2 = (indent) => JSON.stringify(document.value, (_key, value) => typeof value === "bigint" ? JSON.rawJSON(String(value)) : value, indent);
  const spec = parseSpec(file, serializeValue2(2), deployment);
  if (spec.kind !== "card" && spec.kind !== "tool-spec") return { ...spec, document };
  return { ...spec, document, byteLength: Buffer.byteLength(serializeValue2(0)), isRendered: true };
}
var init_yaml_spec = __esm({
  "src/formats/yaml-spec.ts"() {
    "use strict";
    init_document();
    init_spec();
    init_yaml();
  }
});

// src/formats/skill.ts
var skill_exports = {};
__export(skill_exports, {
  parseFrontMatter: () => parseFrontMatter
});
function parseFrontMatter(file, text2) {
  const end = /^---[ \t]*[\r\n]/.test(text2) ? text2.search(/[\r\n]---[ \t]*(?:[\r\n]|$)/) : -1;
  const [document] = end < 0 ? [] : parseYaml(file, text2, "The front matter", { allText: true, end: end + 1 });
  if (!document || !isNonBlank(asObject(document.value).name)) {
    throw new CheckError('A SKILL.md starts with YAML front matter between two --- lines, and that has a "name".', {
      file,
      line: 1
    });
  }
  return document;
}
var init_skill = __esm({
  "src/formats/skill.ts"() {
    "use strict";
    init_errors();
    init_values();
    init_yaml();
  }
});

// src/sources/file.ts
var endpointSource, createFileSource, specFileSource, skillFileSource;
var init_file = __esm({
  "src/sources/file.ts"() {
    "use strict";
    init_document();
    init_spec();
    init_urls();
    init_errors();
    init_files();
    init_format();
    init_limits();
    init_setting_names();
    init_source();
    endpointSource = {
      loadTargets(target) {
        const { pathOrUrl, document, pointer } = target.configTarget;
        const url = resolveDeployedUrl(target.options.url ?? pathOrUrl, target.options);
        if (parseAddress(url).url) return [createLoadedTarget(target, { kind: "endpoint", document, root: pointer, url })];
        throw new CheckError(
          `The endpoint ${quoteText(url)} is not an absolute URL, or has a placeholder that ${formatSetting("variables")} does not fill.`,
          getSourceLocation(document, pointer)
        );
      }
    };
    createFileSource = (parseFile) => ({
      parseFile,
      loadTargets: async (target, { workspace }) => [
        createLoadedTarget(target, await parseFile(target, readFileData(target.file, MAX_SPEC_BYTES, workspace)))
      ]
    });
    specFileSource = createFileSource(
      async ({ file, options }, data) => isYamlFile(file, data) ? (await Promise.resolve().then(() => (init_yaml_spec(), yaml_spec_exports))).parseYamlSpec(file, data, options) : parseSpec(file, data, options)
    );
    skillFileSource = createFileSource(async ({ file }, data) => {
      const { parseFrontMatter: parseFrontMatter2 } = await Promise.resolve().then(() => (init_skill(), skill_exports));
      const document = parseFrontMatter2(file, decodeText(data, "The skill", file));
      return { kind: "skill", document, frontMatter: document.value };
    });
  }
});

// src/sources/terraform/changes.ts
function mayBeSameService({ declaration: previous }, { declaration }) {
  const fields = ["kind", "id", "project", "location"];
  return fields.every(
    (field) => previous[field] === void 0 || declaration[field] === void 0 || previous[field] === declaration[field]
  );
}
function pairServiceVersions(changes) {
  const deletions = changes.flatMap(
    (change) => change.before && change.actions?.includes("delete") && !isRetained(change) && !isSameService(change) ? [change.before] : []
  );
  const takeReplacedService = (after) => {
    const { id } = after.declaration;
    const index = deletions.findIndex(
      (previous) => id !== void 0 && previous.declaration.id === id && !previous.declaration.conflict && mayBeSameService(previous, after)
    );
    return index < 0 ? void 0 : deletions.splice(index, 1)[0];
  };
  const remainingServices = changes.flatMap((change) => {
    const { actions, before, after: spec } = change;
    if (!spec || actions?.length === 1 && actions[0] === "forget") return [];
    if (!actions) return [{ spec }];
    if (actions.includes("no-op")) return [{ spec, baseline: "same" }];
    return [{ spec, baseline: isSameService(change) ? before : takeReplacedService(spec) ?? "added" }];
  });
  return [...remainingServices, ...deletions.map((spec) => ({ spec, isDeleted: true }))];
}
var isSameService, isRetained;
var init_changes = __esm({
  "src/sources/terraform/changes.ts"() {
    "use strict";
    isSameService = ({ before, after }) => !!before && !!after && mayBeSameService(before, after);
    isRetained = ({ actions = [], before }) => actions.includes("forget") || actions.includes("delete") && before?.declaration.deletionPolicy === "ABANDON";
  }
});

// src/sources/terraform/repository.ts
function listFiles2(root, pattern) {
  const files = [];
  walkDirectory(`${root}/`, {
    isLenient: true,
    shouldSkipDirectory: (name) => SKIPPED_DIRECTORY.test(name),
    visit: (entry, path) => void (entry.isFile() && pattern.test(path) && files.push(toReportPath(path)))
  });
  return files.sort();
}
function tryReadText(file, limit, root) {
  try {
    return decodeText(readFileData(file, limit, { root }), "The file", file);
  } catch (error) {
    if (error instanceof CheckError) return void 0;
    throw error;
  }
}
var import_node_path4, SKIPPED_DIRECTORY, toReportPath;
var init_repository = __esm({
  "src/sources/terraform/repository.ts"() {
    "use strict";
    import_node_path4 = require("node:path");
    init_document();
    init_errors();
    init_files();
    SKIPPED_DIRECTORY = /^(?:node_modules|\.git|\.venv|\.terraform|\.terragrunt-cache)$/;
    toReportPath = (path) => (0, import_node_path4.relative)(".", path).replaceAll(import_node_path4.sep, "/");
  }
});

// src/sources/terraform/committed-files.ts
function readCandidate(file, root) {
  const text2 = tryReadText(file, MAX_FILE_BYTES, root);
  if (text2 === void 0 || !SPEC_KEY.test(text2)) return [];
  try {
    return [{ file, text: text2, value: JSON.parse(text2) }];
  } catch {
    return [];
  }
}
function getBucketKey(value) {
  const { name, tools } = asObject(value);
  return asString(name ?? asObject(asArray(tools)[0]).name) ?? "";
}
function createCommittedFileResolver(jsonFiles, root) {
  let byName;
  return (spec) => {
    if (!spec.json) return spec;
    const { json } = spec;
    byName ??= Map.groupBy(
      jsonFiles.flatMap((file) => readCandidate(file, root)),
      ({ value }) => getBucketKey(value)
    );
    const getPathDistance = ({ file }) => (0, import_node_path5.relative)(json.file, file).split(/[\\/]/).length;
    const equal = (byName.get(getBucketKey(json.value)) ?? []).filter(({ value }) => isSameJson(json.value, value));
    const [nearest] = equal.sort((a, b) => getPathDistance(a) - getPathDistance(b));
    if (!nearest) return spec;
    const document = new JsonDocument(nearest.file, nearest.text, json.value);
    return { ...spec, document, json: document };
  };
}
var import_node_path5, MAX_FILE_BYTES, SPEC_KEY;
var init_committed_files = __esm({
  "src/sources/terraform/committed-files.ts"() {
    "use strict";
    import_node_path5 = require("node:path");
    init_document2();
    init_values();
    init_repository();
    MAX_FILE_BYTES = 256 * 1024;
    SPEC_KEY = /"(?:skills|supportedInterfaces|protocolVersion|tools|inputSchema)"/;
  }
});

// src/sources/terraform/conflicts.ts
function findUpdateConflict(change) {
  const [before, after] = [change.before?.declaration, change.after?.declaration];
  if (!before || !after || getAction(change) !== "update") return void 0;
  for (const [attribute, field] of NAME_ATTRIBUTES) {
    const previousValue = before[field];
    if (previousValue && after[field] && previousValue !== after[field]) return { code: "renamed", attribute, previousValue };
  }
  if (!before.specType || !after.specType) return void 0;
  return before.kind !== after.kind || before.specType !== after.specType ? { code: "type-changed" } : void 0;
}
function getServiceKey(spec) {
  const { project, location, id } = spec?.declaration ?? {};
  return project && location && id && `${project}/${location}/${id}`;
}
function findNameConflicts(changes) {
  const retainedServices = new Map(changes.filter(isRetained).map(({ before }) => [getServiceKey(before), before]));
  const owners = /* @__PURE__ */ new Map();
  const conflicts = /* @__PURE__ */ new Map();
  const isCreated = (change) => getAction(change) === "create";
  for (const change of changes.toSorted((a, b) => Number(isCreated(a)) - Number(isCreated(b)))) {
    const { after } = change;
    const key = getServiceKey(after);
    if (!after || !key || isRetained(change) && !isCreated(change)) continue;
    const owner = getOrInsertComputed(owners, key, () => after);
    const retainedService = isCreated(change) && retainedServices.get(key);
    if (owner !== after) conflicts.set(change, { code: "duplicate-id", otherAddress: owner.declaration.address });
    else if (retainedService) conflicts.set(change, { code: "retained-id", otherAddress: retainedService.declaration.address });
  }
  return conflicts;
}
function annotateChanges(changes) {
  const nameConflicts = findNameConflicts(changes);
  return changes.map((change) => {
    const { actions, before, after } = change;
    const isPrevented = actions?.includes("delete") && before?.declaration.deletionPolicy === "PREVENT";
    const deletionConflict = isPrevented ? { code: "deletion-prevented" } : void 0;
    const isKept = isSameService(change);
    const conflict = (isKept ? deletionConflict : void 0) ?? findUpdateConflict(change) ?? nameConflicts.get(change);
    return {
      actions,
      before: before && !isKept ? extendDeclaration(before, { conflict: deletionConflict }) : before,
      after: after && extendDeclaration(after, { action: getAction(change), conflict })
    };
  });
}
var NAME_ATTRIBUTES, getAction, extendDeclaration;
var init_conflicts = __esm({
  "src/sources/terraform/conflicts.ts"() {
    "use strict";
    init_values();
    init_changes();
    NAME_ATTRIBUTES = [
      ["service_id", "id"],
      ["location", "location"]
    ];
    getAction = ({ actions }) => ["create", "update"].find((action) => actions?.includes(action));
    extendDeclaration = (spec, fields) => ({
      ...spec,
      declaration: { ...spec.declaration, ...fields }
    });
  }
});

// src/sources/terraform/modules.ts
function addFile(module2, file, text2) {
  const code = blankComments(text2);
  module2.code += `${code}
`;
  for (const header of code.matchAll(BLOCK_HEADER)) {
    const [, , type, name = ""] = header;
    const [start, end] = header.indices?.[1] ?? [0, 0];
    module2.declared.add(`${type ?? "module"}.${name}`);
    if (type === SERVICE_TYPE && !/(?:^|[/_])override\.\w+$/.test(file)) {
      module2.services.set(name, { file, text: text2, value: void 0, locate: () => ({ start, end }) });
    }
    const source = type ? void 0 : SOURCE.exec(code.slice(end))?.[1];
    if (source && /^\.\.?(?:\/|$)/.test(source)) module2.calls.set(name, (0, import_node_path6.resolve)(module2.directory, source));
  }
}
function readModules(tfFiles, root) {
  const modules = /* @__PURE__ */ new Map();
  const createModule = (directory) => ({
    directory,
    code: "",
    declared: /* @__PURE__ */ new Set(),
    services: /* @__PURE__ */ new Map(),
    calls: /* @__PURE__ */ new Map()
  });
  for (const file of tfFiles) {
    const text2 = tryReadText(file, MAX_SPEC_BYTES, root);
    if (text2 !== void 0) addFile(getOrInsertComputed(modules, (0, import_node_path6.dirname)((0, import_node_path6.resolve)(file)), createModule), file, text2);
  }
  return modules;
}
function getModuleWithCallers(module2, modules) {
  const reachableModules = /* @__PURE__ */ new Set([module2]);
  for (const { directory } of reachableModules) {
    for (const caller of modules.values()) if ([...caller.calls.values()].includes(directory)) reachableModules.add(caller);
  }
  return [...reachableModules];
}
function findRootModules(modules) {
  const calledDirectories = new Set([...modules.values()].flatMap(({ calls }) => [...calls.values()]));
  const ancestors = [...modules.values()].flatMap(
    (module2) => module2.services.size > 0 ? getModuleWithCallers(module2, modules) : []
  );
  return [...new Set(ancestors.map(({ directory }) => directory))].filter((directory) => !calledDirectories.has(directory)).sort();
}
var import_node_path6, SERVICE_TYPE, STRING_OR_COMMENT, BLOCK_HEADER, SOURCE, blankComments;
var init_modules = __esm({
  "src/sources/terraform/modules.ts"() {
    "use strict";
    import_node_path6 = require("node:path");
    init_limits();
    init_values();
    init_repository();
    SERVICE_TYPE = "google_agent_registry_service";
    STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|(?:#|\/\/).*|^[ \t]*\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/gm;
    BLOCK_HEADER = /^[ \t]*((?:resource[ \t]+"?([\w-]+)"?|module)[ \t]+"?([\w-]+)"?)[ \t]*\{/dgm;
    SOURCE = /(?:^|\{)[ \t]*source[ \t]*=[ \t]*"([^"\n]*)"/m;
    blankComments = (text2) => text2.replace(STRING_OR_COMMENT, (token2) => token2.startsWith('"') ? token2 : token2.replace(/[^\r\n]/g, " "));
  }
});

// src/sources/terraform/resource-lines.ts
function findResourceBlock(rootModule, { calls, name }, modules) {
  let module2 = rootModule;
  for (const call of calls) module2 = modules.get(module2?.calls.get(call) ?? "");
  return module2?.services.get(name);
}
function listConfiguredAddresses(output) {
  const { resources, module_calls: calls } = asObject(asObject(output.configuration).root_module);
  const managedResources = asArray(resources).filter((item) => asObject(item).mode === "managed");
  return [
    ...managedResources.map((item) => asString(asObject(item).address) ?? ""),
    ...Object.keys(asObject(calls)).map((name) => `module.${name}`)
  ];
}
function selectHighest(items, getScore) {
  if (items.length < 2) return items;
  const scores = items.map(getScore);
  const maxScore = Math.max(...scores);
  return items.filter((_item, index) => scores[index] === maxScore);
}
function findLikelyRootModules(planFile, output, resources, modules) {
  const configured = new Set(listConfiguredAddresses(output));
  const names = resources.flatMap(({ after }) => [after?.getChild("project").text, after?.getChild("service_id").text]).filter(isDefined);
  const countSharedBlocks = ({ declared }) => declared.intersection(configured).size;
  const planDirectory = (0, import_node_path7.dirname)((0, import_node_path7.resolve)(planFile));
  const scorers = [
    countSharedBlocks,
    (module2) => configured.size > 0 ? -module2.declared.size : 0,
    ({ directory }) => Number(directory === planDirectory),
    ({ code }) => names.filter((name) => code.includes(`"${name}"`)).length
  ];
  const candidates = [...modules.values()].filter(
    (module2) => resources.some((resource) => findResourceBlock(module2, resource, modules))
  );
  const matchingModules = candidates.filter((module2) => countSharedBlocks(module2) * 2 >= configured.size);
  return scorers.reduce((remaining, scorer) => selectHighest(remaining, scorer), matchingModules);
}
function createResourceLocator(planFile, output, resources, modules) {
  const rootModules = findLikelyRootModules(planFile, output, resources, modules);
  return (resource) => {
    const [line, ...others] = new Set(rootModules.map((module2) => findResourceBlock(module2, resource, modules)));
    return others.length === 0 ? line : void 0;
  };
}
var import_node_path7;
var init_resource_lines = __esm({
  "src/sources/terraform/resource-lines.ts"() {
    "use strict";
    import_node_path7 = require("node:path");
    init_values();
  }
});

// src/sources/terraform/attributes.ts
var getMember2, getMark, Attributes;
var init_attributes = __esm({
  "src/sources/terraform/attributes.ts"() {
    "use strict";
    init_values();
    getMember2 = (value, key) => typeof value === "object" && value !== null ? value[key] : void 0;
    getMark = (marks, key) => marks === true || getMember2(marks, key);
    Attributes = class _Attributes {
      value;
      unknown;
      sensitive;
      constructor(value, unknown, sensitive) {
        this.value = value;
        this.unknown = unknown;
        this.sensitive = sensitive;
      }
      getChild(key) {
        const sensitive = this.sensitive.map((marks) => getMark(marks, key));
        return new _Attributes(getMember2(this.value, key), getMark(this.unknown, key), sensitive);
      }
      /** The reason why the value is unavailable, if it is. */
      get hiddenReason() {
        if (this.sensitive.includes(true)) return "sensitive";
        return this.unknown === true ? "computed" : void 0;
      }
      /** Terraform writes an unset string as null or as "". */
      get text() {
        return this.hiddenReason ? void 0 : asString(this.value) || void 0;
      }
      get blocks() {
        return asArray(this.value).map((_block, index) => this.getChild(index));
      }
    };
  }
});

// src/sources/terraform/show-output.ts
function describeParseError(text2) {
  const start = text2.slice(0, SAMPLE_LENGTH).trimStart();
  if (start === "") return `The file is empty, as when the command that writes it has failed. ${SHOW_HINT}`;
  if (/^\{"@level"/m.test(start)) return LOG_FILE_MESSAGE;
  if (WRAPPER_LINE.test(start) || text2.includes("\n::debug::")) {
    return 'The wrapper of setup-terraform has added its own lines to the plan. Give that step "terraform_wrapper: false", or setup-opentofu "tofu_wrapper: false".';
  }
  const cause = start.startsWith("{") ? "it is truncated, or contains other output" : 'it is not what "show -json" prints';
  return `The plan is not JSON: ${cause}. ${SHOW_HINT}`;
}
function validateOutput(output) {
  if ("@level" in output) return LOG_FILE_MESSAGE;
  if ("lineage" in output) {
    return 'This is a state as Terraform stores it. Run "terraform show -json > state.json", and name state.json.';
  }
  const major = Number.parseInt(asString(output.format_version) ?? "", 10);
  if (major > MAX_FORMAT_VERSION) {
    return `The plan has format_version ${major}, and this release reads up to ${MAX_FORMAT_VERSION}. Update agent-registry-drift.`;
  }
  if (output.errored === true)
    return 'The plan errored, so it is incomplete. Fix the errors that "terraform plan" reported, and plan again.';
  if (major >= 0 && (isPlan(output) || isState(output))) return void 0;
  return `This is JSON, but neither a plan nor a state. ${SHOW_HINT}`;
}
function readShowOutput(file, root) {
  const contents = readFileData(file, MAX_CATALOG_BYTES, { root });
  if (contents.slice(0, 4).toString() === "PK") {
    throw new CheckError('This is a binary plan. Run "terraform show -json tfplan > plan.json" on it, and name plan.json.', {
      file
    });
  }
  const text2 = decodeText(contents, "The plan", file);
  let output;
  try {
    output = asObject(JSON.parse(text2));
  } catch {
    throw new CheckError(describeParseError(text2), { file });
  }
  const validationError = validateOutput(output);
  if (validationError) throw new CheckError(validationError, { file });
  return output;
}
var MAX_FORMAT_VERSION, SHOW_HINT, LOG_FILE_MESSAGE, SAMPLE_LENGTH, WRAPPER_LINE, isPlan, isState;
var init_show_output = __esm({
  "src/sources/terraform/show-output.ts"() {
    "use strict";
    init_document();
    init_errors();
    init_files();
    init_limits();
    init_values();
    MAX_FORMAT_VERSION = 1;
    SHOW_HINT = 'Run "terraform plan -out=tfplan", then "terraform show -json tfplan > plan.json", and name plan.json.';
    LOG_FILE_MESSAGE = `This is the log of "terraform plan -json", which has no values. ${SHOW_HINT}`;
    SAMPLE_LENGTH = 4096;
    WRAPPER_LINE = /^(?:\[command\]|::(?:debug|set-output)\b)/m;
    isPlan = (output) => "planned_values" in output || "resource_changes" in output;
    isState = (output) => "values" in output || Object.keys(output).every((key) => key.endsWith("_version"));
  }
});

// src/sources/terraform/resources.ts
function parseIdentity2(item) {
  const address = asString(item.address) ?? SERVICE_TYPE;
  const steps = address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, "").split(".");
  return {
    address: item.deposed ? `${address} (deposed)` : address,
    calls: steps.slice(0, -2).filter((_step, index) => index % 2 === 1),
    name: asString(item.name) ?? "",
    isOpenTofu: /opentofu/.test(asString(item.provider_name) ?? "")
  };
}
function parseResourceChange(item) {
  const change = asObject(item.change);
  const sensitive = [change.before_sensitive, change.after_sensitive];
  return {
    ...parseIdentity2(item),
    actions: asArray(change.actions),
    before: isObject(change.before) ? new Attributes(change.before, false, sensitive) : void 0,
    after: isObject(change.after) ? new Attributes(change.after, change.after_unknown, sensitive) : void 0
  };
}
function listStateResources(rootModule) {
  const modules = [asObject(rootModule)];
  for (const module2 of modules) for (const child of asArray(module2.child_modules)) modules.push(asObject(child));
  return modules.flatMap(({ resources }) => asArray(resources).filter(isService2)).filter((item) => !item.deposed_key).map((item) => ({ ...parseIdentity2(item), after: new Attributes(item.values, false, [item.sensitive_values]) }));
}
function listRefreshedResources(output) {
  const refreshed = listStateResources(asObject(asObject(output.prior_state).values).root_module);
  const appliedVersions = asArray(output.resource_drift).filter(isService2).map(parseResourceChange).flatMap(({ actions: _actions, before, ...identity }) => before ? { ...identity, after: before } : []);
  return dedupeByKey([...appliedVersions, ...refreshed], ({ address }) => address);
}
function listServiceResources(output) {
  if (!isPlan(output)) return listStateResources(asObject(output.values).root_module);
  if (!output.resource_changes && !output.deferred_changes) return listRefreshedResources(output);
  const deferred = asArray(output.deferred_changes).map((item) => asObject(item).resource_change);
  return [...asArray(output.resource_changes), ...deferred].filter(isService2).map(parseResourceChange);
}
var isService2;
var init_resources2 = __esm({
  "src/sources/terraform/resources.ts"() {
    "use strict";
    init_values();
    init_attributes();
    init_modules();
    init_show_output();
    isService2 = (item) => isObject(item) && item.type === SERVICE_TYPE && item.mode === "managed";
  }
});

// src/sources/terraform/service.ts
function detectServiceKind(values) {
  const getSpecBlocks = (kind) => values.getChild(SPEC_BLOCKS[kind]);
  return KINDS.find((kind) => getSpecBlocks(kind).blocks.length > 0) ?? KINDS.find((kind) => getSpecBlocks(kind).hiddenReason) ?? "endpoint";
}
function readInterface(block) {
  const binding = block.getChild("protocol_binding").text;
  return {
    url: block.getChild("url").text ?? "",
    binding: binding === "PROTOCOL_BINDING_UNSPECIFIED" ? void 0 : getCoreBinding(binding) ?? binding
  };
}
function readService({ address, isOpenTofu }, values) {
  const kind = detectServiceKind(values);
  const interfaces = values.getChild("interfaces");
  const specBlock = values.getChild(SPEC_BLOCKS[kind]).getChild(0);
  const specType = specBlock.getChild("type").text;
  const noSpec2 = kind === "endpoint" || specType === "NO_SPEC";
  return {
    address,
    kind,
    noSpec: noSpec2,
    specType,
    hasUnusedContent: noSpec2 && /[^\s{}]/.test(specBlock.getChild("content").text ?? ""),
    deletionPolicy: values.getChild("deletion_policy").text,
    id: values.getChild("service_id").text,
    project: values.getChild("project").text,
    location: values.getChild("location").text,
    displayName: values.getChild("display_name").text,
    description: values.getChild("description").text,
    interfaces: interfaces.hiddenReason ? void 0 : interfaces.blocks.map(readInterface),
    registerWith: isOpenTofu ? "tofu apply" : "terraform apply"
  };
}
function findUnknownUrl(values) {
  const interfaces = values.getChild("interfaces");
  const reason = interfaces.hiddenReason ?? interfaces.blocks.map((block) => block.getChild("url").hiddenReason).find(Boolean);
  return reason && { field: "url", reason };
}
function readPlannedSpec(text2, document) {
  const spec = parseSpec(document.file, text2, {});
  if (spec.kind !== "syntax-error") return { ...spec, document };
  return { ...spec, document, parseError: { ...spec.parseError, text: document.text, span: document.locate("") } };
}
function parseService(resource, values, document) {
  const declaration = readService(resource, values);
  const { kind, noSpec: noSpec2 } = declaration;
  const unknownUrl = noSpec2 || kind === "mcp-server" ? findUnknownUrl(values) : void 0;
  if (noSpec2) return { kind: "none", document, declaration, unknown: unknownUrl };
  const content = values.getChild(SPEC_BLOCKS[kind]).getChild(0).getChild("content");
  if (content.hiddenReason)
    return { kind: "none", document, declaration, unknown: { field: "content", reason: content.hiddenReason } };
  return { ...readPlannedSpec(content.text ?? "", document), declaration, unknown: unknownUrl };
}
var SPEC_BLOCKS, KINDS;
var init_service = __esm({
  "src/sources/terraform/service.ts"() {
    "use strict";
    init_interfaces();
    init_spec();
    SPEC_BLOCKS = { agent: "agent_spec", "mcp-server": "mcp_server_spec", endpoint: "endpoint_spec" };
    KINDS = Object.keys(SPEC_BLOCKS);
  }
});

// src/sources/terraform/plan.ts
function indexRepository({ root }) {
  const files = listFiles2(root, /\.(?:tf|tofu|json)$/);
  const terraformFiles = files.filter((path) => !isJson(path));
  return {
    modules: readModules(terraformFiles, root),
    resolveCommittedFile: createCommittedFileResolver(files.filter(isJson), root)
  };
}
function readPlan({ file }, checkout) {
  const output = readShowOutput(file, checkout.root);
  const resources = listServiceResources(output);
  if (resources.length === 0) return [];
  const { modules, resolveCommittedFile } = getOrInsertComputed(indexesByCheckout, checkout, indexRepository);
  const locateResource = createResourceLocator(file, output, resources, modules);
  const planDocument = { file, text: "", value: void 0, locate: () => ({ start: 0, end: 0 }) };
  const changes = resources.map((resource) => {
    const { actions, before, after } = resource;
    const document = locateResource(resource) ?? planDocument;
    return {
      actions,
      before: actions?.includes("no-op") ? void 0 : before && parseService(resource, before, document),
      after: after && parseService(resource, after, document)
    };
  });
  return pairServiceVersions(annotateChanges(changes)).map(
    (versions) => versions.isDeleted ? versions : { ...versions, spec: resolveCommittedFile(versions.spec) }
  );
}
var isJson, indexesByCheckout;
var init_plan = __esm({
  "src/sources/terraform/plan.ts"() {
    "use strict";
    init_values();
    init_changes();
    init_committed_files();
    init_conflicts();
    init_modules();
    init_repository();
    init_resource_lines();
    init_resources2();
    init_service();
    init_show_output();
    isJson = (file) => file.endsWith(".json");
    indexesByCheckout = /* @__PURE__ */ new WeakMap();
  }
});

// src/sources/terraform/targets.ts
var targets_exports = {};
__export(targets_exports, {
  loadPlanTargets: () => loadPlanTargets
});
function resolveServiceOptions(options, { id, project, location, registerWith }) {
  const locations2 = location === void 0 ? options.locations : [location].filter((name) => LOCATION.test(name));
  const serviceProject = project ?? options.project;
  const isInProject2 = options.project === void 0 || mayBeSameProject(serviceProject ?? "", options.project);
  const liveProject = isInProject2 && locations2.length > 0 && id !== void 0 ? options.project : void 0;
  const otherScopes = options.scopes.filter(
    ({ provider }) => provider !== agentRegistryProvider && isInProject2 && id !== void 0
  );
  return {
    ...options,
    scopes: [...agentRegistryProvider.parseScopes({ project: liveProject, location: locations2 }), ...otherScopes],
    project: liveProject,
    locations: locations2,
    // Only the id identifies a service's entry, and a sensitive id would be visible in that entry.
    snapshots: id === void 0 ? [] : options.snapshots,
    entry: id && serviceProject && location ? `projects/${serviceProject}/locations/${location}/services/${id}` : id,
    registerWith: options.registerWith ?? registerWith
  };
}
function createServiceEntry(spec) {
  const { declaration, toolSpec } = spec;
  const entry = createExpectedEntry(spec);
  if (entry?.kind === "agent") return entry;
  const declaredInterfaces = declaration.interfaces?.filter(({ url }) => url !== "").map((item) => ({ ...item, pointer: toolSpec?.pointer ?? "" }));
  const interfaces = declaredInterfaces?.length ? declaredInterfaces : void 0;
  if (declaration.noSpec)
    return { ...createEmptyEntry(declaration.kind), noSpec: true, name: declaration.displayName, interfaces };
  return entry && { ...entry, interfaces };
}
function loadPlanTargets(target, checkout) {
  const loadService = (spec) => ({
    target: {
      ...target,
      file: spec.document?.file ?? target.file,
      options: resolveServiceOptions(target.options, spec.declaration)
    },
    spec,
    expected: createServiceEntry(spec)
  });
  return readPlan(target, checkout).map(({ spec, baseline, isDeleted }) => ({
    ...loadService(spec),
    baseline: typeof baseline === "object" ? loadService(baseline) : baseline,
    isDeleted
  }));
}
var init_targets2 = __esm({
  "src/sources/terraform/targets.ts"() {
    "use strict";
    init_entry();
    init_names();
    init_provider();
    init_plan();
  }
});

// src/sources/terraform/registrar.ts
var registrar_exports = {};
__export(registrar_exports, {
  createRegistrarFinder: () => createRegistrarFinder
});
function matchesPattern(pattern, path) {
  const [first = "", ...rest] = pattern.split("*");
  const lastSegment = rest.pop();
  if (lastSegment === void 0) return path === first;
  let offset = path.startsWith(first) ? first.length : -1;
  for (const segment of rest) {
    const matchOffset = offset < 0 ? -1 : path.indexOf(segment, offset);
    offset = matchOffset < 0 ? -1 : matchOffset + segment.length;
  }
  return offset >= 0 && path.slice(offset).endsWith(lastSegment);
}
function toPathPattern(word, directory) {
  const path = word.replace(MODULE_PATH_PREFIX, "./").replace(INTERPOLATION, "*");
  if (!/\w/.test(path) || !/\/|\.json/.test(path)) return void 0;
  const isAnchored = path.includes("*") ? path.startsWith(".") : (0, import_node_fs5.existsSync)((0, import_node_path8.resolve)(directory, path));
  if (isAnchored) return toAbsolutePath(directory, path);
  const pathSuffix = path.replace(/^(?:[.*]*\/)+|\/$/g, "").replace(TEMPLATE_SUFFIX, "");
  return pathSuffix.endsWith("*") ? void 0 : `*/${pathSuffix}`;
}
function listRegistrars(modules) {
  return [...modules.values()].flatMap((module2) => {
    const [resource] = module2.services.values();
    if (!resource) return [];
    const relatedModules = getModuleWithCallers(module2, modules);
    const patterns = relatedModules.flatMap(
      ({ code, directory }) => (code.match(QUOTED_WORD) ?? []).flatMap((word) => toPathPattern(word, directory) ?? [])
    );
    const words2 = relatedModules.flatMap(({ code }) => [...code.match(QUOTED_WORD) ?? [], ...code.match(MAP_KEY) ?? []]);
    return [{ file: resource.file, patterns: [...new Set(patterns)], words: new Set(words2) }];
  });
}
function createRegistrarFinder(tfFiles, root) {
  let registrars;
  return (cardFile, serviceId) => {
    registrars ??= listRegistrars(readModules(tfFiles, root));
    const path = toAbsolutePath(cardFile);
    const directory = import_node_path8.posix.dirname(path).replace(/\/\.well-known$/, "");
    const registrar = registrars.find(({ patterns }) => patterns.some((pattern) => matchesPattern(pattern, path))) ?? registrars.find(({ words: words2 }) => serviceId !== void 0 && words2.has(serviceId)) ?? registrars.find(({ patterns }) => patterns.some((pattern) => matchesPattern(pattern, directory)));
    return registrar?.file;
  };
}
var import_node_fs5, import_node_path8, MODULE_PATH_PREFIX, INTERPOLATION, TEMPLATE_SUFFIX, QUOTED_WORD, MAP_KEY, toAbsolutePath;
var init_registrar = __esm({
  "src/sources/terraform/registrar.ts"() {
    "use strict";
    import_node_fs5 = require("node:fs");
    import_node_path8 = require("node:path");
    init_modules();
    MODULE_PATH_PREFIX = /^\$\{path\.(?:module|root|cwd)\}\//;
    INTERPOLATION = /\$\{[^{}]*\}/g;
    TEMPLATE_SUFFIX = /\.(?:tftpl|tpl|tmpl)$/;
    QUOTED_WORD = /(?<=")[^"\s]+(?=")/g;
    MAP_KEY = /(?<![\w-])[\w-]+(?=[ \t]*=[ \t]*\{)/g;
    toAbsolutePath = (...steps) => (0, import_node_path8.resolve)(...steps).replaceAll(import_node_path8.sep, "/").replace(TEMPLATE_SUFFIX, "");
  }
});

// src/sources/terraform/index.ts
var isTerraformFile, terraformSource;
var init_terraform = __esm({
  "src/sources/terraform/index.ts"() {
    "use strict";
    init_format();
    isTerraformFile = (file) => file.endsWith(".tf") && !/(^|\/)\.terraform\//.test(file);
    terraformSource = {
      declaresServices: true,
      missingFileHint: 'Write it first, with "terraform show -json tfplan".',
      loadTargets: async (target, { workspace }) => (await Promise.resolve().then(() => (init_targets2(), targets_exports))).loadPlanTargets(target, workspace),
      // The next apply would revert a gcloud command.
      async createRegistrarFinder(listFiles3, root) {
        const findFile = (await Promise.resolve().then(() => (init_registrar(), registrar_exports))).createRegistrarFinder(listFiles3(isTerraformFile), root);
        return (cardFile, serviceId) => {
          const file = findFile(cardFile, serviceId);
          return file && `apply the Terraform in ${quoteText(file)}`;
        };
      }
    };
  }
});

// src/sources/stdin.ts
var stdin_exports = {};
__export(stdin_exports, {
  readStandardInput: () => readStandardInput
});
async function readToEnd(stdin) {
  if (stdin.isTTY) throw new CheckError('The card is "-", but standard input is a terminal. Pipe the card in, or name its file.');
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of stdin) {
      size += chunk.length;
      if (size > MAX_SPEC_BYTES) throw createSizeError("Standard input", MAX_SPEC_BYTES);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof CheckError ? error : new CheckError(`Standard input cannot be read: ${getErrorMessage(error)}`);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.toString().trim() !== "") return bytes;
  throw new CheckError('The card is "-", but standard input is empty. Check that the command before the pipe prints the card.');
}
async function readStandardInput({ file, options }, runtime) {
  const input = getOrInsertComputed(inputs, runtime.getStdin(), readToEnd);
  return { ...parseSpec(file, await raceWithSignal(input, runtime.deadline), options), hasNoFile: true };
}
var inputs;
var init_stdin = __esm({
  "src/sources/stdin.ts"() {
    "use strict";
    init_spec();
    init_deadline();
    init_errors();
    init_limits();
    init_values();
    inputs = /* @__PURE__ */ new WeakMap();
  }
});

// src/formats/json/rewrite.ts
function listMembers({ type, children = [] }) {
  return children.map((child, index) => {
    const [key, value] = type === "array" ? [void 0, child] : splitProperty(child);
    const previousChild = children[index - 1];
    const previousEnd = previousChild ? getEnd(previousChild) : child.offset;
    return {
      key: key?.value ?? String(index),
      keyEnd: key && getEnd(key),
      value,
      start: child.offset,
      end: getEnd(child),
      previousEnd
    };
  });
}
function pairProperties(members, oldRawValue, newRawValue) {
  const membersByKey = /* @__PURE__ */ new Map();
  members.forEach((member) => void membersByKey.set(member.key, member));
  const oldKeys = Object.keys(oldRawValue);
  let offset = 0;
  let isInOrder = true;
  const pairs = Object.keys(newRawValue).map((key, index) => {
    const removedKey = oldKeys[index];
    const source = membersByKey.has(key) || removedKey === void 0 || Object.hasOwn(newRawValue, removedKey) ? key : removedKey;
    const oldMember = membersByKey.get(source);
    if (oldMember && oldMember.start < offset) isInOrder = false;
    offset = oldMember?.start ?? offset;
    return { key, value: newRawValue[key], old: oldMember, oldValue: oldRawValue[source], offset };
  });
  return isInOrder ? pairs : pairs.sort((a, b) => a.offset - b.offset);
}
function pairItems(members, oldRawValue, newRawValue) {
  let skippedCount = 0;
  return newRawValue.map((value, index) => {
    while (skippedCount < oldRawValue.length - newRawValue.length && !isSameJson(oldRawValue[index + skippedCount], value))
      skippedCount++;
    return { value, old: members[index + skippedCount], oldValue: oldRawValue[index + skippedCount] };
  });
}
function serializeValue(value, margin, style) {
  if (typeof value !== "object" || value === null || JSON.isRawJSON(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inline = margin === void 0 || isList && value.every((item) => typeof item !== "object" || JSON.isRawJSON(item));
  const innerIndentation = inline ? void 0 : margin + style.indent;
  const members = Object.entries(value).map(
    ([key, item]) => (isList ? "" : `${JSON.stringify(key)}: `) + serializeValue(item, innerIndentation, style)
  );
  const body = inline || members.length === 0 ? members.join(", ") : innerIndentation + members.join(`,${innerIndentation}`) + margin;
  return isList ? `[${body}]` : `{${body}}`;
}
function formatKeyPrefix(key, oldMember, text2) {
  if (key === void 0) return "";
  if (oldMember?.key === key) return text2.slice(oldMember.start, oldMember.value.offset);
  return JSON.stringify(key) + (oldMember ? text2.slice(oldMember.keyEnd, oldMember.value.offset) : ": ");
}
function rewriteNode(node, oldRawValue, newRawValue, margin, style) {
  const { text: text2 } = style;
  const [start, end] = [node.offset, getEnd(node)];
  const members = listMembers(node);
  const sameType = isObject(oldRawValue) ? isObject(newRawValue) && !JSON.isRawJSON(newRawValue) : Array.isArray(oldRawValue) && Array.isArray(newRawValue);
  const pairs = !sameType ? [] : isObject(newRawValue) ? pairProperties(members, asObject(oldRawValue), newRawValue) : pairItems(members, asArray(oldRawValue), asArray(newRawValue));
  const lastMember = members.at(-1);
  if (!lastMember || pairs.length === 0) return serializeValue(newRawValue, margin, style);
  const getPrecedingText = (member) => member ? text2.slice(member.previousEnd, member.start) : "";
  const opening = text2.slice(start + 1, members[0]?.start);
  const body = pairs.map(({ key, value, old: oldMember, oldValue }, index) => {
    const separator = index === 0 ? opening : getPrecedingText(oldMember) || getPrecedingText(members[1]) || `,${opening || " "}`;
    const keyPrefix = formatKeyPrefix(key, oldMember, text2);
    if (oldMember && isSameJson(oldValue, value))
      return separator + keyPrefix + text2.slice(oldMember.value.offset, oldMember.end);
    const indentation = /[\r\n]([ \t]*)$/.exec(separator)?.[1];
    const innerIndentation = indentation === void 0 ? void 0 : style.lineBreak + indentation;
    return separator + keyPrefix + (oldMember ? rewriteNode(oldMember.value, oldValue, value, innerIndentation, style) : serializeValue(value, innerIndentation, style));
  });
  return text2.charAt(start) + body.join("") + text2.slice(lastMember.end, end);
}
function rewriteJson(document, expected, applyEdit2) {
  const { file, text: text2, value } = document;
  if (isSameJson(value, expected)) return document;
  const rawValue = parseWithRawNumbers(text2);
  const oldRawValue = restoreRawNumbers(value, rawValue);
  const newRawValue = isSameJson(rawValue, value) ? expected : restoreRawNumbers(expected, applyEdit2(rawValue));
  const lineBreak = /\r\n?|\n/.exec(text2)?.[0] ?? "\n";
  const indent = /[\r\n]([ \t]+)"/.exec(text2)?.[1] ?? "  ";
  const root = document.getTree();
  const newText = text2.slice(0, root.offset) + rewriteNode(root, oldRawValue, newRawValue, lineBreak, { text: text2, lineBreak, indent }) + text2.slice(getEnd(root));
  const result = new JsonDocument(file, newText, parseJsonValue(newText));
  if (!isSameJson(result.value, expected)) throw new Error("the rewritten text does not parse as the expected value");
  return result;
}
var getEnd;
var init_rewrite = __esm({
  "src/formats/json/rewrite.ts"() {
    "use strict";
    init_values();
    init_document2();
    init_numbers();
    getEnd = ({ offset, length }) => offset + length;
  }
});

// src/formats/a2a/render/render-card.ts
function renderCard({ json, deployment }, convertCard) {
  const renderValue = (card) => dropInvalidatedSignatures(asObject(card), convertCard(applyDeployment(asObject(card), deployment)));
  const { value, notes } = renderValue(json.value);
  return { text: rewriteJson(json, value, (card) => renderValue(card).value).text, notes };
}
function dropInvalidatedSignatures(source, rendered) {
  if (asArray(rendered.signatures).length === 0 || isSameJson(source, rendered)) return { value: rendered, notes: [] };
  const { signatures: _, ...value } = rendered;
  return { value, notes: [SIGNATURES_NOTE] };
}
var SIGNATURES_NOTE;
var init_render_card = __esm({
  "src/formats/a2a/render/render-card.ts"() {
    "use strict";
    init_values();
    init_rewrite();
    init_deployment();
    SIGNATURES_NOTE = 'Dropped "signatures": they do not match the rendered card. Sign the result if callers verify it.';
  }
});

// src/formats/json/layout.ts
function indentJson(text2) {
  let depth = 0;
  const formatLineBreak = () => `
${"  ".repeat(Math.min(depth, MAX_INDENT_DEPTH))}`;
  const indented = compactJson(text2).replace(STRING_OR_PUNCTUATION, (token2) => {
    if (token2 === "{" || token2 === "[") depth++;
    else if (token2 === "}" || token2 === "]") {
      depth--;
      return formatLineBreak() + token2;
    } else if (token2 !== ",") return token2 === ":" ? ": " : token2;
    return token2 + formatLineBreak();
  });
  return `${indented}
`;
}
var STRING_OR_SPACE, STRING_OR_PUNCTUATION, MAX_INDENT_DEPTH, compactJson;
var init_layout = __esm({
  "src/formats/json/layout.ts"() {
    "use strict";
    STRING_OR_SPACE = /("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g;
    STRING_OR_PUNCTUATION = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\}|\[\]|[{}[\],:]/g;
    MAX_INDENT_DEPTH = 16;
    compactJson = (text2) => text2.replace(STRING_OR_SPACE, "$1");
  }
});

// src/sources/remote/server.ts
function validateRemoteUrl(address, allowsPlainHttp) {
  const unfilledPlaceholders = findUrlPlaceholders(redactUrl(address));
  if (unfilledPlaceholders.length > 0)
    return `has ${quoteList(unfilledPlaceholders)}, which ${formatSetting("variables")} does not fill`;
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return "is not an http or https URL";
  if (url.username || url.password) return `has credentials in it. Give a token as ${formatSetting("bearer-token")}`;
  if (isMetadataAddress(url)) return "is a metadata address";
  if (!allowsPlainHttp && !isConfidential(url)) return "must be https, or http on loopback (localhost, 127.0.0.1 or [::1])";
  return void 0;
}
function createRemoteServer({ url: address, token: token2 }, role, allowsPlainHttp = false) {
  const name = formatServerName(role, address);
  const urlError = validateRemoteUrl(address, allowsPlainHttp);
  if (urlError) throw new CheckError(`${name} was not requested: its URL ${urlError}.`);
  const url = new URL(address);
  if (!token2 || !isConfidential(url)) return { url, name, headers: {} };
  if (/[^!-~]/.test(token2))
    throw new CheckError(
      `${name} was not requested: "bearer-token" contains whitespace or a character that is invalid in a token. Pass only the token.`
    );
  return { url, name, headers: { authorization: `Bearer ${token2}` } };
}
function createStatusError({ name, url, headers }, status, location, defaultHint) {
  const statusText = `${name} returned HTTP ${status}.`;
  if (location !== void 0 && status >= 300 && status < 400) {
    const redirectUrl = quoteText(redactUrl(URL.parse(location, url.href)?.href ?? location));
    return new CheckError(
      `${statusText} It redirects to ${redirectUrl}, which is not followed. If that is the server, give that URL.`,
      {
        status
      }
    );
  }
  const accessHint = headers.authorization ? `It rejects ${formatSetting("bearer-token")}: check the audience and the permissions of the token.` : `If it is private, set ${formatSetting("bearer-token")}, which goes only to an https or loopback URL from an input or a flag.`;
  const hints = { 401: accessHint, 403: accessHint, 429: "Its rate limit is exceeded. Try again later." };
  const hint = hints[status] ?? (isRetryable(status) || status >= 500 ? "Check its logs, or try again later." : defaultHint);
  return new CheckError(`${statusText} ${hint}`, { status, isTransient: true });
}
function parseServedSpec(name, text2, deployment) {
  const spec = parseSpec(name, indentJson(text2), deployment);
  if (spec.kind !== "card" && spec.kind !== "tool-spec") return { ...spec, hasNoFile: true };
  return { ...spec, byteLength: Buffer.byteLength(compactJson(text2)), hasNoFile: true, isRendered: true };
}
function isRefusingConnections({ hostname, port, protocol }, timeout) {
  const host = hostname.replace(/^\[|\]$/g, "");
  const socket = (0, import_node_net.connect)({ host, port: Number(port || (protocol === "https:" ? 443 : 80)), timeout });
  return new Promise((resolve7) => {
    socket.on("connect", () => resolve7(false)).on("timeout", () => resolve7(false));
    socket.on("error", ({ code }) => resolve7(code === "ECONNREFUSED"));
  }).finally(() => socket.destroy());
}
async function waitUntilListening(url, timeoutMs, clock) {
  if (!isLoopback(url)) return;
  const deadline = clock.now() + timeoutMs;
  while (await isRefusingConnections(url, timeoutMs) && clock.now() < deadline) await clock.sleep(POLL_INTERVAL_MS);
}
var import_node_net, isConfidential, formatServerName, POLL_INTERVAL_MS;
var init_server = __esm({
  "src/sources/remote/server.ts"() {
    "use strict";
    import_node_net = require("node:net");
    init_layout();
    init_spec();
    init_urls();
    init_errors();
    init_format();
    init_hosts();
    init_retry();
    init_setting_names();
    isConfidential = (url) => url.protocol === "https:" || isLoopback(url);
    formatServerName = (role, address) => `The ${role} ${quoteText(redactUrl(address))}`;
    POLL_INTERVAL_MS = 100;
  }
});

// src/sources/remote/a2a.ts
var a2a_exports = {};
__export(a2a_exports, {
  listCardUrls: () => listCardUrls,
  readAgent: () => readAgent2,
  readServedCard: () => readServedCard
});
function listCardUrls(agentUrl) {
  const { pathname } = agentUrl;
  if (/(\.json|\/card)$/.test(pathname)) return [agentUrl];
  const suffixes = /\/a2a\/?$/.test(pathname) ? [WELL_KNOWN, REST_CARD_PATH] : [WELL_KNOWN];
  const urls2 = suffixes.map((suffix) => Object.assign(new URL(agentUrl), { pathname: pathname.replace(/\/?$/, suffix) }));
  return [...urls2, agentUrl];
}
async function fetchCard(server, version, runtime, retryPolicy) {
  const { url, name } = server;
  const headers = { ...server.headers, "a2a-version": version };
  const response = await sendRequest(
    { url, serverName: name, headers, maxBytes: MAX_SPEC_BYTES, isDirect: isLoopback(url) },
    runtime,
    retryPolicy
  );
  if (response.status !== 200) throw createStatusError(server, response.status, response.headers.get("location"), HINT);
  const spec = parseSpec(redactUrl(url.href), response.bytes, {});
  if (spec.card) return spec;
  throw new CheckError(`${name} sent a response that ${describeKindMismatch(spec, "agent card")}. ${HINT}`, {
    status: 200,
    isTransient: true
  });
}
async function findCard(agent, version, runtime, retryPolicy) {
  await waitUntilListening(agent.url, retryPolicy.listenTimeoutMs ?? retryPolicy.timeoutMs, runtime.clock);
  let firstError;
  for (const url of listCardUrls(agent.url)) {
    const server = { ...agent, url, name: formatServerName("agent", url.href) };
    try {
      return await fetchCard(server, version, runtime, retryPolicy).catch(
        (error) => (
          // An A2A server rejects a version that it does not support.
          getErrorStatus(error) === 400 && version !== "0.3" ? fetchCard(server, "0.3", runtime, retryPolicy) : Promise.reject(error)
        )
      );
    } catch (error) {
      const status = getErrorStatus(error);
      const isAbsent = status === 404 || status === 405 || url === agent.url && (status === 200 || status === 400);
      if (!isAbsent) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}
async function readServedCard(remote, committedCard, runtime, retryPolicy = DEFAULT_RETRY_POLICY) {
  const { version, value } = committedCard;
  const spec = await findCard(createRemoteServer(remote, "agent", true), version, runtime, retryPolicy);
  const { file } = spec.json;
  if (spec.card?.version !== "0.3" || !new URL(file).pathname.endsWith(REST_CARD_PATH)) return spec;
  const { stateTransitionHistory } = asObject(value.capabilities);
  const capabilities = { stateTransitionHistory, ...asObject(spec.card.value.capabilities) };
  return parseSpec(file, JSON.stringify({ iconUrl: value.iconUrl, ...spec.card.value, capabilities }), {});
}
async function readAgent2({ file, options, remote = { url: file } }, runtime, retryPolicy = DEFAULT_RETRY_POLICY) {
  const served = await findCard(createRemoteServer(remote, "agent"), "1.0", runtime, retryPolicy);
  const template = { json: served.json, deployment: options };
  const spec = parseServedSpec(file, renderCard(template, renderForAgentRegistry).text, {});
  return spec.kind === "card" ? { ...spec, template } : spec;
}
var WELL_KNOWN, REST_CARD_PATH, HINT;
var init_a2a = __esm({
  "src/sources/remote/a2a.ts"() {
    "use strict";
    init_dual_card();
    init_render_card();
    init_spec();
    init_errors();
    init_hosts();
    init_http();
    init_limits();
    init_values();
    init_server();
    WELL_KNOWN = "/.well-known/agent-card.json";
    REST_CARD_PATH = "/v1/card";
    HINT = `Check the URL. A path that ends in ".json" or "/card" is requested unchanged.`;
  }
});

// src/sources/mcp/connection.ts
var import_promises, HINT2, RESPONSE_OR_EVENT_ID, McpConnection;
var init_connection = __esm({
  "src/sources/mcp/connection.ts"() {
    "use strict";
    import_promises = require("node:timers/promises");
    init_document2();
    init_errors();
    init_hosts();
    init_limits();
    init_transport();
    init_values();
    init_server();
    HINT2 = 'Give the URL of its Streamable HTTP endpoint, which often ends in "/mcp". The legacy SSE transport is not supported.';
    RESPONSE_OR_EVENT_ID = /"(result|error)"\s*:|^id:/m;
    McpConnection = class {
      server;
      onError;
      runtime;
      closeController = new AbortController();
      size = 0;
      responses = [];
      /** `onError` receives errors inside an event stream, which the client only logs. */
      constructor(server, onError, runtime) {
        this.runtime = runtime;
        this.server = server;
        this.onError = onError;
      }
      fetch = async (_url, init = {}) => {
        const { url, name } = this.server;
        if (init.method === "GET" && !new Headers(init.headers).has("last-event-id")) return new Response(null, { status: 405 });
        const options = {
          method: init.method ?? "GET",
          headers: Object.fromEntries(new Headers(init.headers)),
          body: asString(init.body),
          signal: this.closeController.signal,
          isDirect: isLoopback(url)
        };
        const { status, headers, body } = await openRequest(url, options, this.runtime).catch((error) => {
          if (error instanceof CheckError) throw error;
          const cause = getErrorMessage(error) || "no connection";
          throw new CheckError(`${name} could not be reached: ${cause}. Check the network and the proxy variables.`, {
            isTransient: true,
            cause: error
          });
        });
        const type = headers.get("content-type") ?? "";
        const stream = this.recordBody(body, init.method === "POST" && status === 200 && type.includes("event-stream"));
        if (status >= 300 && status !== 400) throw createStatusError(this.server, status, headers.get("location"), HINT2);
        if (status === 200 && type.includes("html"))
          throw new CheckError(`${name} sent HTML, and no MCP reply. ${HINT2}`, { status, isTransient: true });
        return new Response(status === 204 || status === 205 ? null : stream, { status, headers: [...headers] });
      };
      /**
       * Aborts the open requests. Aborting a response that has arrived but is unread raises an uncatchable error, so every body is
       * read as it arrives, and gets one event loop iteration to end.
       */
      async close() {
        await (0, import_promises.setImmediate)();
        this.closeController.abort();
      }
      /** Returns the response bodies received since the last call. */
      takeResponses() {
        return this.responses.splice(0).map((chunks) => Buffer.concat(chunks).toString());
      }
      recordBody(body, requiresResponse) {
        const { name } = this.server;
        const chunks = [];
        this.responses.push(chunks);
        const copyChunks = async (stream) => {
          let countedSize = 0;
          for await (const chunk of body) {
            this.size += chunk.length;
            if (this.size > MAX_SPEC_BYTES) throw createSizeError(`${name} sent a list of tools that`, MAX_SPEC_BYTES);
            chunks.push(chunk);
            if (this.size > 2 * countedSize) {
              countedSize = this.size;
              if (hasTooManyValues(Buffer.concat(chunks).toString()))
                throw new CountError({ subject: `${name} sent a response that` });
            }
            stream.enqueue(chunk);
          }
          if (requiresResponse && !RESPONSE_OR_EVENT_ID.test(Buffer.concat(chunks).toString()))
            throw new Error("it contained no response");
          stream.close();
        };
        const toStreamError = (error) => error instanceof CheckError ? error : new CheckError(`${name} interrupted its response: ${getErrorMessage(error)}.`, { isTransient: true });
        return new ReadableStream({
          start: (stream) => void copyChunks(stream).catch((error) => {
            this.onError(toStreamError(error));
            stream.error(toStreamError(error));
          })
        });
      }
    };
  }
});

// src/sources/mcp/tool-text.ts
function splitMessages(response) {
  if (/^\s*[{[]/.test(response)) return [response];
  const events = response.replace(/\r\n?/g, "\n").split("\n\n");
  return events.map((event) => (event.match(/(?<=^|\n)data:[^\n]*/g) ?? []).map((line) => line.slice("data:".length)).join("\n"));
}
function containsTools(message, tools) {
  try {
    return isSameJson(asObject(JSON.parse(message).result).tools, tools);
  } catch {
    return false;
  }
}
function getRawTools(tools, responses, serverName) {
  assertValueCount(tools, { subject: `${serverName} sent a list of tools that` });
  const message = responses.flatMap(splitMessages).find((text2) => containsTools(text2, tools));
  if (message === void 0) return tools.map((tool) => JSON.stringify(tool));
  const list = findNodeAtLocation2(parseTree2(message), ["result", "tools"]);
  return (list?.children ?? []).map(({ offset, length }) => message.slice(offset, offset + length));
}
var init_tool_text = __esm({
  "src/sources/mcp/tool-text.ts"() {
    "use strict";
    init_main();
    init_limits();
    init_values();
  }
});

// src/sources/mcp/session.ts
async function listAllPages(client, recorder, name) {
  const pages = [];
  const pageKeys = /* @__PURE__ */ new Set();
  const cursors = /* @__PURE__ */ new Set();
  for (let params = {}; ; ) {
    const isEmptyCursor = params.cursor === "";
    const { tools, nextCursor } = await client.request({ method: "tools/list", params }, ANY_RESULT).catch((error) => {
      if (isEmptyCursor && error instanceof import_client3.ProtocolError && error.code === import_client3.ProtocolErrorCode.InvalidParams) return { tools: [] };
      throw error;
    });
    if (!Array.isArray(tools)) throw new CheckError(`${name} returned a "tools/list" result without a "tools" array.`);
    const pageKey = JSON.stringify(tools.map((tool) => asObject(tool).name));
    if (isEmptyCursor && pageKeys.has(pageKey)) return pages.flat();
    pageKeys.add(pageKey);
    pages.push(getRawTools(tools, recorder.takeResponses(), name));
    if (!isString(nextCursor)) return pages.flat();
    if (cursors.has(nextCursor) || pages.length === MAX_PAGES2) {
      const cause = cursors.has(nextCursor) ? "repeated a cursor" : `exceeded the limit of ${MAX_PAGES2} pages`;
      throw new CheckError(`${name} sent an incomplete "tools/list" result: it ${cause}. Check its "nextCursor".`);
    }
    if (nextCursor !== "") cursors.add(nextCursor);
    params = { cursor: nextCursor };
  }
}
async function connectAndListTools(transport, recorder, name, mode) {
  const client = new import_client3.Client(CLIENT, { versionNegotiation: { mode } });
  await client.connect(transport).catch((error) => {
    const isRefused = mode === "legacy" && (error instanceof import_client3.ProtocolError || error instanceof import_client3.SdkHttpError);
    throw isRefused ? new HandshakeError() : error;
  });
  return listAllPages(client, recorder, name);
}
async function runSession(server, mode, deadline, runtime) {
  let rejectSession = () => {
  };
  const sessionError = new Promise((_resolve, reject) => {
    rejectSession = reject;
  });
  deadline.throwIfAborted();
  deadline.addEventListener("abort", () => rejectSession(deadline.reason));
  const connection = new McpConnection(server, rejectSession, runtime);
  const transport = new import_client3.StreamableHTTPClientTransport(server.url, {
    fetch: connection.fetch,
    requestInit: { headers: server.headers }
  });
  try {
    return await Promise.race([sessionError, connectAndListTools(transport, connection, server.name, mode)]);
  } finally {
    await Promise.race([
      transport.terminateSession().catch(() => {
      }),
      (0, import_node_events3.once)(AbortSignal.timeout(SESSION_CLOSE_TIMEOUT_MS), "abort")
    ]);
    await transport.close();
    await connection.close();
  }
}
async function listTools(server, deadline, runtime) {
  try {
    return await runWithHandshakeFallback((mode) => runSession(server, mode, deadline, runtime));
  } catch (error) {
    if (error instanceof CheckError || deadline.aborted) throw error;
    const cause = error.name === "ZodError" ? "its response is not a JSON-RPC message" : quoteText(getErrorMessage(error), 300);
    throw new CheckError(`${server.name} did not list its tools: ${cause}.`, { status: 200, isTransient: true });
  }
}
var import_node_events3, import_client3, CLIENT, MAX_PAGES2, SESSION_CLOSE_TIMEOUT_MS, ANY_RESULT, HandshakeError, runWithHandshakeFallback;
var init_session = __esm({
  "src/sources/mcp/session.ts"() {
    "use strict";
    import_node_events3 = require("node:events");
    import_client3 = require("./vendor/modelcontextprotocol-client.js");
    init_errors();
    init_format();
    init_values();
    init_connection();
    init_tool_text();
    CLIENT = { name: "agent-registry-drift", version: "1" };
    MAX_PAGES2 = 200;
    SESSION_CLOSE_TIMEOUT_MS = 2e3;
    ANY_RESULT = {
      "~standard": { version: 1, vendor: CLIENT.name, validate: (value) => ({ value: asObject(value) }) }
    };
    HandshakeError = class extends Error {
    };
    runWithHandshakeFallback = (runAttempt) => runAttempt("legacy").catch((error) => error instanceof HandshakeError ? runAttempt("auto") : Promise.reject(error));
  }
});

// src/sources/mcp/index.ts
var mcp_exports = {};
__export(mcp_exports, {
  readServedTools: () => readServedTools,
  readServer: () => readServer
});
async function fetchToolSpec(server, runtime, retryPolicy) {
  await waitUntilListening(server.url, retryPolicy.listenTimeoutMs ?? retryPolicy.timeoutMs, runtime.clock);
  const timeoutMs = 2 * retryPolicy.timeoutMs;
  let hasTimedOut = false;
  const runAttempt = (deadline) => listTools(server, deadline, runtime).catch((error) => {
    hasTimedOut = deadline.aborted;
    throw hasTimedOut ? new CheckError(`${server.name} did not list its tools within ${timeoutMs / 1e3} s.`, { isTransient: true }) : error;
  });
  const getRetryDelayMs = (error) => {
    const { isTransient, status } = error instanceof CheckError ? error.details : {};
    return isTransient && !hasTimedOut && (status === void 0 || isRetryable(status)) ? 0 : void 0;
  };
  const tools = await runWithRetries(runAttempt, getRetryDelayMs, { ...retryPolicy, timeoutMs }, runtime.clock);
  return `{"tools":[${tools.join(",")}]}`;
}
async function readServer({ file, options, remote = { url: file } }, runtime, retryPolicy = DEFAULT_RETRY_POLICY) {
  const server = createRemoteServer(remote, "MCP server");
  const isPublic = !parseAddress(remote.url).defect && server.url.search === "";
  const url = options.url ?? (isPublic ? remote.url : void 0);
  return parseServedSpec(file, await fetchToolSpec(server, runtime, retryPolicy), { ...options, url });
}
var readServedTools;
var init_mcp = __esm({
  "src/sources/mcp/index.ts"() {
    "use strict";
    init_spec();
    init_urls();
    init_errors();
    init_hosts();
    init_http();
    init_retry();
    init_server();
    init_session();
    readServedTools = async (remote, runtime, retryPolicy = DEFAULT_RETRY_POLICY) => parseSpec(redactUrl(remote.url), await fetchToolSpec(createRemoteServer(remote, "MCP server", true), runtime, retryPolicy), {});
  }
});

// src/sources/mcp/process-transport.ts
var import_node_child_process, import_node_events4, import_node_readline, import_client4, import_stdio, SERVER_NAME, EXIT_SIGNALS, STOP_TIMEOUT_MS, MAX_LOG_LENGTH, QUOTED_LOG_LENGTH, IS_WINDOWS, ProcessTransport;
var init_process_transport = __esm({
  "src/sources/mcp/process-transport.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    import_node_events4 = require("node:events");
    import_node_readline = require("node:readline");
    import_client4 = require("./vendor/modelcontextprotocol-client.js");
    import_stdio = require("./vendor/modelcontextprotocol-client-stdio.js");
    init_document2();
    init_errors();
    init_format();
    init_limits();
    init_secrets();
    SERVER_NAME = 'The server of "mcp-command"';
    EXIT_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
    STOP_TIMEOUT_MS = 2e3;
    MAX_LOG_LENGTH = 64 * 1024;
    QUOTED_LOG_LENGTH = 500;
    IS_WINDOWS = process.platform === "win32";
    ProcessTransport = class {
      onmessage;
      onclose;
      command;
      onError;
      responses = [];
      child;
      closed;
      log = "";
      constructor(command, onError) {
        this.command = command;
        this.onError = onError;
      }
      async start() {
        const child = (0, import_node_child_process.spawn)(this.command, { shell: true, detached: !IS_WINDOWS, windowsHide: true, env: (0, import_stdio.getDefaultEnvironment)() });
        this.child = child;
        for (const signal of EXIT_SIGNALS) process.on(signal, this.handleSignal);
        process.on("exit", this.killServer);
        let byteCount = 0;
        child.stdout.on("data", (chunk) => {
          byteCount += chunk.length;
          if (byteCount <= MAX_SPEC_BYTES) return;
          child.stdout.destroy();
          this.onError(createSizeError(`${SERVER_NAME} wrote output that`, MAX_SPEC_BYTES));
        });
        (0, import_node_readline.createInterface)(child.stdout).on("line", (line) => this.receiveLine(line));
        child.stderr.setEncoding("utf8").on("data", (text2) => {
          this.log = (this.log + text2).slice(-MAX_LOG_LENGTH);
        });
        child.stdin.on("error", () => {
        });
        this.closed = (0, import_node_events4.once)(child, "close").then(
          ([status, signal]) => this.onError(this.createError(`exited with ${signal ?? `status ${status}`} before it listed its tools`)),
          (error) => this.onError(this.createError(`could not be started: ${error.code}`))
        );
      }
      async send(message) {
        this.child?.stdin.write(`${JSON.stringify(message)}
`);
      }
      async close() {
        if (!this.child) return;
        this.child.stdin.end();
        this.signalProcessGroup("SIGTERM");
        await Promise.race([this.closed, (0, import_node_events4.once)(AbortSignal.timeout(STOP_TIMEOUT_MS), "abort")]);
        this.killServer();
        this.onclose?.();
      }
      /** Returns the messages received since the last call. */
      takeResponses() {
        return this.responses.splice(0);
      }
      /** `predicate` completes a sentence about the server. The error quotes the end of its standard error. */
      createError(predicate) {
        const logTail = redactSecrets(this.log).trim().slice(-QUOTED_LOG_LENGTH);
        return new CheckError(
          `${SERVER_NAME} ${predicate}.${logTail && ` Its standard error ends with ${quoteText(logTail, QUOTED_LOG_LENGTH)}.`}`
        );
      }
      receiveLine(line) {
        if (!line.trimStart().startsWith("{")) return;
        if (hasTooManyValues(line)) {
          this.onError(new CountError({ subject: `${SERVER_NAME} sent a response that` }));
          return;
        }
        let message;
        try {
          message = (0, import_client4.deserializeMessage)(line);
        } catch {
          return;
        }
        this.responses.push(line);
        this.onmessage?.(message);
      }
      signalProcessGroup(signal) {
        const pid = this.child?.pid;
        if (pid === void 0) return;
        try {
          if (!IS_WINDOWS) process.kill(-pid, signal);
          else if (this.child?.exitCode === null) (0, import_node_child_process.spawnSync)("taskkill", ["/pid", String(pid), "/t", "/f"]);
        } catch {
        }
      }
      killServer = () => {
        this.signalProcessGroup("SIGKILL");
        this.child = void 0;
        for (const signal of EXIT_SIGNALS) process.off(signal, this.handleSignal);
        process.off("exit", this.killServer);
      };
      handleSignal = (signal) => {
        this.killServer();
        process.kill(process.pid, signal);
      };
    };
  }
});

// src/sources/mcp/command.ts
var command_exports = {};
__export(command_exports, {
  readCommandServer: () => readCommandServer
});
async function runSession2(command, mode, { clock, deadline }) {
  deadline?.throwIfAborted();
  const { promise: sessionError, reject: rejectSession } = Promise.withResolvers();
  const transport = new ProcessTransport(command, rejectSession);
  const signals = [clock.createTimeoutSignal(TIMEOUT_MS), deadline].filter(isDefined);
  const handleAbort = () => rejectSession(
    deadline?.reason ?? transport.createError(`did not list its tools on standard output within ${TIMEOUT_MS / 1e3} s`)
  );
  for (const signal of signals) signal.addEventListener("abort", handleAbort);
  try {
    return await Promise.race([sessionError, connectAndListTools(transport, transport, SERVER_NAME, mode)]);
  } finally {
    for (const signal of signals) signal.removeEventListener("abort", handleAbort);
    await transport.close();
  }
}
async function readCommandServer({ file, options, command = "" }, runtime) {
  const tools = await runWithHandshakeFallback((mode) => runSession2(command, mode, runtime)).catch((error) => {
    throw error instanceof CheckError ? error : new CheckError(`${SERVER_NAME} did not list its tools: ${quoteText(getErrorMessage(error), 300)}.`);
  });
  return parseServedSpec(file, `{"tools":[${tools.join(",")}]}`, options);
}
var TIMEOUT_MS;
var init_command = __esm({
  "src/sources/mcp/command.ts"() {
    "use strict";
    init_errors();
    init_format();
    init_values();
    init_server();
    init_process_transport();
    init_session();
    TIMEOUT_MS = 6e4;
  }
});

// src/sources/index.ts
var createSource, SOURCES, getSource;
var init_sources = __esm({
  "src/sources/index.ts"() {
    "use strict";
    init_file();
    init_source();
    init_terraform();
    createSource = (readSpec) => ({
      loadTargets: async (target, context) => [createLoadedTarget(target, await readSpec(target, context))]
    });
    SOURCES = {
      card: specFileSource,
      skill: skillFileSource,
      endpoint: endpointSource,
      stdin: createSource(async (target, { runtime }) => (await Promise.resolve().then(() => (init_stdin(), stdin_exports))).readStandardInput(target, runtime)),
      agent: createSource(async (target, { runtime }) => (await Promise.resolve().then(() => (init_a2a(), a2a_exports))).readAgent(target, runtime)),
      mcp: createSource(
        async (target, { runtime }) => target.command === void 0 ? (await Promise.resolve().then(() => (init_mcp(), mcp_exports))).readServer(target, runtime) : (await Promise.resolve().then(() => (init_command(), command_exports))).readCommandServer(target, runtime)
      ),
      terraform: terraformSource,
      // No setting selects a catalog's targets: `loadCatalogTarget` creates each from a listed entry.
      catalog: { loadTargets: () => [] }
    };
    getSource = ({ kind }) => SOURCES[kind];
  }
});

// src/util/workspace.ts
function findRepository(start, stopDirectory) {
  for (let directory = start; ; directory = (0, import_node_path9.dirname)(directory)) {
    if ((0, import_node_fs6.existsSync)((0, import_node_path9.join)(directory, ".git"))) return directory;
    if (directory === stopDirectory || directory === (0, import_node_path9.dirname)(directory)) return void 0;
  }
}
var import_node_fs6, import_node_path9, toPosixPath, Workspace;
var init_workspace = __esm({
  "src/util/workspace.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    import_node_path9 = require("node:path");
    init_files();
    toPosixPath = (path) => import_node_path9.sep === "/" ? path : path.replaceAll(import_node_path9.sep, "/");
    Workspace = class {
      root;
      /** The files below each walked directory, by exclusion predicate. */
      listings = /* @__PURE__ */ new Map();
      prefetchedFiles = /* @__PURE__ */ new Map();
      cwd = process.cwd();
      constructor(root) {
        this.root = root ?? findRepository(this.cwd) ?? this.cwd;
      }
      /** Returns the canonical form of `path` for reports. */
      normalizePath(path) {
        const absolute = (0, import_node_path9.resolve)(path);
        return toPosixPath(isInside(this.root, absolute) ? (0, import_node_path9.relative)(this.cwd, absolute) || "." : absolute);
      }
      resolveFromRoot(path) {
        return this.normalizePath((0, import_node_path9.resolve)(this.root, path));
      }
      /** Returns `file` as a traversal from each ancestor of the working directory lists it, such as "x" and "../cwd/x". */
      listPathAliases(file) {
        const aliases = [file];
        for (let prefix = "../", directory = this.cwd; directory !== this.root && isInside(this.root, directory); prefix += "../") {
          directory = (0, import_node_path9.dirname)(directory);
          aliases.push(prefix + toPosixPath((0, import_node_path9.relative)(directory, (0, import_node_path9.resolve)(file))));
        }
        return aliases;
      }
      toRootRelative(file) {
        return this.root === this.cwd || !isInside(this.root, file) ? file : toPosixPath((0, import_node_path9.relative)(this.root, file));
      }
    };
  }
});

// src/util/git.ts
var git_exports = {};
__export(git_exports, {
  runGit: () => runGit,
  splitGitOutput: () => splitGitOutput
});
function runGit(root, args, input) {
  const { status, stdout } = (0, import_node_child_process2.spawnSync)("git", args, { cwd: root, input, maxBuffer: MAX_OUTPUT_BYTES });
  return status === 0 ? stdout : void 0;
}
var import_node_child_process2, MAX_OUTPUT_BYTES, splitGitOutput;
var init_git = __esm({
  "src/util/git.ts"() {
    "use strict";
    import_node_child_process2 = require("node:child_process");
    MAX_OUTPUT_BYTES = 1024 ** 3;
    splitGitOutput = (output) => output?.toString().split("\0").slice(0, -1);
  }
});

// src/config/git-ignore.ts
async function listIgnoredPaths({ root }) {
  if (findRepository(root) === void 0) return /* @__PURE__ */ new Set();
  const { runGit: runGit2, splitGitOutput: splitGitOutput2 } = await Promise.resolve().then(() => (init_git(), git_exports));
  return new Set(splitGitOutput2(runGit2(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])));
}
async function createIgnorePredicate(directory, workspace) {
  const ignoredPaths = await getOrInsertComputed(ignoredPathsByWorkspace, workspace, listIgnoredPaths);
  const prefixLength = toPathPrefix(workspace.toRootRelative(directory)).length;
  return (file) => {
    const path = workspace.toRootRelative(file);
    return path.matchAll(/\/|$/g).some(({ index }) => index >= prefixLength && ignoredPaths.has(path.slice(0, index + 1)));
  };
}
var ignoredPathsByWorkspace;
var init_git_ignore = __esm({
  "src/config/git-ignore.ts"() {
    "use strict";
    init_values();
    init_workspace();
    init_find_files();
    ignoredPathsByWorkspace = /* @__PURE__ */ new WeakMap();
  }
});

// src/config/discovery.ts
function createYamlStub(text2) {
  if (text2.split(/^---/m).filter((part) => part.search(YAML_TOP_LEVEL_KEY) >= 0).length > 1) return void 0;
  const stubValues = {
    name: "",
    url: "",
    protocolVersion: "1.0",
    capabilities: {},
    defaultInputModes: [],
    supportedInterfaces: [],
    skills: [],
    tools: /\binputSchema["']?:/.test(text2) ? [{ name: "", inputSchema: {} }] : []
  };
  return Object.fromEntries(text2.matchAll(YAML_TOP_LEVEL_KEY).map(([, key = ""]) => [key, stubValues[key]]));
}
async function parseTolerantly(file, text2) {
  if (startsLikeJson(text2) || !YAML_SPEC_KEY.test(text2)) {
    const jsonText = hasTooManyValues(text2) ? text2.slice(0, MAX_SPEC_VALUES) : text2;
    try {
      return JSON.parse(jsonText);
    } catch {
      return parse2(jsonText);
    }
  }
  const { readYamlStream: readYamlStream2 } = await Promise.resolve().then(() => (init_yaml(), yaml_exports));
  const documents = readYamlStream2(file, text2, {});
  if (isParseError(documents)) return /\{[{%]/.test(text2) ? void 0 : createYamlStub(text2);
  return documents.length === 1 ? documents[0]?.value : void 0;
}
async function classifyFile(file, workspace) {
  try {
    const text2 = decodeLossily(readFileData(file, MAX_SPEC_BYTES, workspace));
    if (!JSON_SPEC_KEY.test(text2) && !YAML_SPEC_KEY.test(text2)) return EMPTY_DOCUMENT.test(text2.trim()) ? "empty" : "other";
    return isUnambiguousSpec(await parseTolerantly(file, text2.replace(CONFLICT_PARTS, ""))) ? "spec" : "similar";
  } catch {
    return "other";
  }
}
function isRegistrationFile(file, workspace) {
  try {
    const contents = readFileData(file, MAX_SPEC_BYTES, workspace);
    workspace.prefetchedFiles.set(file, contents);
    const text2 = decodeLossily(contents);
    return text2.includes("-8004") && !hasTooManyValues(text2) && detectKind(JSON.parse(text2)) === "erc-8004";
  } catch {
    return false;
  }
}
async function discoverSpecs(directory, isExcluded, isOther, workspace) {
  const { length } = toPathPrefix(directory);
  const isHinted = HINT3.test(workspace.toRootRelative(directory));
  const isCandidate2 = (file) => {
    const hasSpecExtension = file.endsWith(".json") || hasYamlExtension(file) && !`/${file}`.includes("/.github/");
    if (!hasSpecExtension || isSnapshotFile(file) || hasSpecName(file) || `/${file}`.endsWith(`/${RENDERED_FILE}`)) return false;
    const relativePath = file.slice(length);
    const isSkipped = isTestOrThirdPartyFile(relativePath);
    return (isHinted || HINT3.test(relativePath)) && !isSkipped && !isExcluded(file) && !isOther(file);
  };
  const isIgnored = await createIgnorePredicate(directory, workspace);
  const filesByClass = { spec: [], similar: [], empty: [], other: [] };
  for (const file of listMatchingFiles(directory, isCandidate2, isExcluded, workspace))
    if (!isIgnored(file)) filesByClass[await classifyFile(file, workspace)].push(file);
  return {
    files: filesByClass.spec,
    malformedCandidates: [...filesByClass.similar, ...filesByClass.empty, ...filesByClass.other],
    basePath: directory,
    covers: createDirectoryPredicate(directory, isCandidate2)
  };
}
async function findUnusedSnapshots(directory, isUsed, isExcluded, workspace) {
  const { length } = toPathPrefix(directory);
  const isUnused = (file) => isSnapshotFile(file) && !isUsed(file) && !TEST_PATH.test(file.slice(length)) && !isInstalledFile(file.slice(length));
  const snapshots = listMatchingFiles(directory, isUnused, isExcluded, workspace);
  if (snapshots.length === 0) return snapshots;
  const isIgnored = await createIgnorePredicate(directory, workspace);
  const excludedSpecs = listMatchingFiles(
    directory,
    (file) => /\.(?:json|ya?ml)/.test(file) && isExcluded(file),
    isExcluded,
    workspace
  );
  const excludedDirectories = new Set(excludedSpecs.map(getDirectoryPrefix));
  return snapshots.filter((file) => !isIgnored(file) && !excludedDirectories.has(getDirectoryPrefix(file)));
}
var HINT3, TEST_PATH, VENDOR_PATH, INSTALLED_PATH, JSON_SPEC_KEY, YAML_SPEC_KEY, YAML_TOP_LEVEL_KEY, EMPTY_DOCUMENT, CONFLICT_PARTS, isInstalledFile, isTestOrThirdPartyFile;
var init_discovery = __esm({
  "src/config/discovery.ts"() {
    "use strict";
    init_main();
    init_document();
    init_document2();
    init_kind();
    init_cli_commands();
    init_files();
    init_limits();
    init_find_files();
    init_git_ignore();
    HINT3 = /agent|card|a2a|tool|mcp|spec/i;
    TEST_PATH = /(?:^|\/)(?:_*(?:tests?|fixtures?|mocks?|snapshots)_*|test[-_]?(?:data|fixtures)|testing|e2e|spec\/support)\/|\.test\.(?:json|ya?ml)$/i;
    VENDOR_PATH = /(?:^|\/)(?:vendor|third[-_]party)\//i;
    INSTALLED_PATH = /(?:^|\/)(?:venv|site-packages|\.terraform)\//i;
    JSON_SPEC_KEY = /"(?:skills|supportedInterfaces|defaultInputModes|inputSchema)"/;
    YAML_SPEC_KEY = /^["']?(?:skills|tools)["']?:/m;
    YAML_TOP_LEVEL_KEY = /^["']?([\w$]+)["']?:/gm;
    EMPTY_DOCUMENT = /^(?:\{\s*\}|\[\s*\]|null)?$/;
    CONFLICT_PARTS = /^<{7}.*\r?\n|^(?:\|{7}|={7})(?:.*\r?\n){1,500}?>{7}.*/gm;
    isInstalledFile = (file) => INSTALLED_PATH.test(file);
    isTestOrThirdPartyFile = (file) => [TEST_PATH, VENDOR_PATH, INSTALLED_PATH].some((pattern) => pattern.test(file));
  }
});

// src/config/target-options.ts
function assertSingleTargetSettings(targets, inputs2) {
  for (const name of ONE_TARGET_SETTINGS) {
    const inputValue = inputs2[name];
    const overruled = inputValue && targets.find(({ configTarget }) => (configTarget?.overrides[name] ?? inputValue) !== inputValue);
    if (overruled) throw createTargetError(overruled.configTarget, describeInputConflict(formatSetting(name)));
    const [plan] = targets.every((target) => getSource(target).declaresServices) ? targets : [];
    if (plan && (inputValue ?? plan.configTarget?.overrides[name]) !== void 0)
      throw createTargetError(
        plan.configTarget,
        `"${name}" describes one card, and a plan declares it for each service. Remove it.`
      );
    const targetsWithSetting = targets.filter(({ options }) => options[name] !== void 0);
    const getDeclaringTarget = ({ configTarget }) => configTarget?.overrides[name] === void 0 ? void 0 : configTarget;
    const firstTargets = new Set(dedupeByKey(targetsWithSetting, (target) => getDeclaringTarget(target)?.pointer ?? ""));
    const secondTarget = targetsWithSetting.find((target) => !firstTargets.has(target));
    if (!secondTarget) continue;
    const files = targetsWithSetting.filter((target) => getDeclaringTarget(target) === getDeclaringTarget(secondTarget)).map(({ file }) => file);
    const message = `"${name}" describes one target, but there are ${files.length}: ${quoteList(files, 3)}.`;
    throw createTargetError(
      getDeclaringTarget(secondTarget),
      `${message} Name one with ${formatSetting("card")}, or give each its own under "targets" in the config file.`
    );
  }
}
function findVariableConflict(targets, inputVariables) {
  for (const [name, value] of inputVariables ?? []) {
    const overruled = targets.find(({ configTarget }) => (configTarget?.overrides.variables?.get(name) ?? value) !== value);
    if (overruled) return createTargetError(overruled.configTarget, describeInputConflict(`The variable ${quoteText(name)}`));
  }
  return void 0;
}
var TargetOptionResolver, createTargetError, describeInputConflict, ONE_TARGET_SETTINGS, omitSingleTargetSettings;
var init_target_options = __esm({
  "src/config/target-options.ts"() {
    "use strict";
    init_document();
    init_variables();
    init_providers();
    init_sources();
    init_errors();
    init_format();
    init_hosts();
    init_secrets();
    init_setting_names();
    init_values();
    TargetOptionResolver = class {
      settings;
      inputs;
      config;
      expandSnapshotGlob;
      snapshotLists = /* @__PURE__ */ new Map();
      constructor(settings, inputs2, config, expandSnapshotGlob) {
        this.settings = settings;
        this.inputs = inputs2;
        this.config = config;
        this.expandSnapshotGlob = expandSnapshotGlob;
      }
      /** A plan declares the project, location and name of each of its services. */
      async resolveOptions(declared, isPlan2 = declared && getSource(declared).declaresServices) {
        const { settings, config } = this;
        const targetOverrides = declared?.overrides ?? {};
        const merged = { ...settings, ...targetOverrides };
        const { project, location = [], snapshot } = merged;
        const { entry, url, served } = isPlan2 ? {} : merged;
        const variables2 = new Map(
          [config?.overrides.variables, settings.variables, targetOverrides.variables].flatMap((overrides) => [...overrides ?? []])
        );
        const isSkipped = served === void 0 || settings.offline && isUrl(served);
        return {
          snapshots: snapshot && await this.listSnapshots(snapshot),
          project,
          locations: location,
          scopes: parseScopes(merged),
          entry,
          url,
          served: isSkipped ? void 0 : await this.resolveAddress(served, variables2, [this.inputs.served]),
          registerWith: merged["register-with"],
          variables: variables2,
          rules: new Map([...config?.rules ?? [], ...declared?.rules ?? []]),
          searches: merged.searches ?? []
        };
      }
      /** Targets with the same `patterns` share one array, and therefore one index of its entries. */
      listSnapshots(patterns) {
        return getOrInsertComputed(this.snapshotLists, patterns.join("\0"), async () => [
          ...new Set((await Promise.all(patterns.map(this.expandSnapshotGlob))).flat())
        ]);
      }
      /** Only the inputs decide which hosts receive the token. A variable in the config file must not change that. */
      async resolveAddress(named, variables2, inputValues) {
        if (!isUrl(named)) return { file: named };
        const url = fillUrl(named, variables2);
        const isGiven = inputValues.includes(named) && url === fillUrl(named, this.inputs.variables ?? /* @__PURE__ */ new Map());
        return { file: redactSecrets(redactUrl(url)), remote: { url, token: isGiven ? this.settings["bearer-token"] : void 0 } };
      }
    };
    createTargetError = (declared, message) => new CheckError(message, declared && getSourceLocation(declared.document, declared.pointer));
    describeInputConflict = (description) => `${description} is given as an input or a flag, and this target sets a different value. Remove one of the two, or select another target with ${formatSetting("card")} or ${formatSetting("project")}.`;
    ONE_TARGET_SETTINGS = ["entry", "url", "served"];
    omitSingleTargetSettings = (options) => ({
      ...options,
      entry: void 0,
      url: void 0,
      served: void 0,
      scopes: options.scopes.filter(({ entry }) => entry === void 0)
    });
  }
});

// src/config/target-finder.ts
function createNoMatchError(pattern, kind) {
  const searchDescription = (0, import_node_fs7.statSync)(pattern, { throwIfNoEntry: false })?.isDirectory() && DEFAULT_NAMES[kind]?.searchDescription;
  const directoryName = pattern === "." ? "the working directory" : quoteText(pattern);
  const hint = getSource({ kind }).missingFileHint ?? `To check another path or a running agent, name it in ${formatSetting("card")}.`;
  return `No file matched: looked for ${searchDescription ? `${searchDescription} in ${directoryName} and below` : directoryName}. ${hint}`;
}
var import_node_fs7, isSkillFile, DEFAULT_NAMES, TargetFinder;
var init_target_finder = __esm({
  "src/config/target-finder.ts"() {
    "use strict";
    import_node_fs7 = require("node:fs");
    init_sources();
    init_errors();
    init_format();
    init_setting_names();
    init_discovery();
    init_find_files();
    init_git_ignore();
    init_settings();
    init_target_options();
    isSkillFile = (file) => `/${file}`.endsWith("/SKILL.md");
    DEFAULT_NAMES = {
      card: {
        hasDefaultName: isSpecFile,
        searchDescription: `${quoteList(SPEC_NAMES)}, and for other JSON or YAML files that are clearly cards,`
      },
      skill: { hasDefaultName: isSkillFile, searchDescription: '"SKILL.md"' }
    };
    TargetFinder = class {
      targets = [];
      unmatchedPatterns = [];
      covered = [];
      malformedPaths = [];
      skippedOffline = [];
      /** Files with a default name that git ignores, except those of installed packages. */
      ignoredFiles = /* @__PURE__ */ new Set();
      /** ERC-8004 registrations that discovery found under a default name. */
      registrationFiles = /* @__PURE__ */ new Set();
      discoveryRoots = [];
      searchedDirectories = [];
      /** The files that any `snapshot` setting names. */
      namedSnapshots = /* @__PURE__ */ new Set();
      hasExcludedTargets = false;
      settings;
      inputs;
      inputPaths;
      workspace;
      isExcluded;
      reader;
      constructor(settings, inputs2, config, workspace, isExcluded) {
        this.settings = settings;
        this.inputs = inputs2;
        this.inputPaths = new Set(inputs2.card);
        this.workspace = workspace;
        this.isExcluded = isExcluded;
        this.reader = new TargetOptionResolver(settings, inputs2, config, async (pattern) => {
          const { files } = await selectFiles(pattern, isSnapshotFile, isExcluded, workspace);
          for (const file of files) this.namedSnapshots.add(file);
          return files.length > 0 ? files : [pattern];
        });
      }
      /** Adds the items of `card`, `mcp` or `terraform`, or with `filter` the pattern of a `discover` item. */
      async addNamed(kind, items, filter) {
        if (items.length === 0) return;
        const { declared, isSelected = () => true } = filter ?? {};
        const options = await this.reader.resolveOptions(declared, getSource({ kind }).declaresServices);
        const snapshots = new Set(options.snapshots);
        const isOther = (file) => file === options.served?.file || snapshots.has(file);
        const selections = [];
        const discoveries = [];
        for (const item of new Set(items)) {
          if (!getSource({ kind }).declaresServices && !isPath(item)) {
            await this.addRemote(kind, item, options);
            continue;
          }
          const selection = await this.selectPatternFiles(kind, item, declared, async (directory, isCandidate2) => {
            const isSkipped = (file) => isOther(file) || isCandidate2?.(file) === false;
            const discovery = await discoverSpecs(directory, this.isExcluded, isSkipped, this.workspace);
            discoveries.push(discovery);
            if (!isCandidate2 && isSelected(directory)) this.searchedDirectories.push(directory);
            return discovery.files.length > 0;
          });
          selections.push(selection);
          if (kind === "card" && !selection.isFile) this.discoveryRoots.push({ kind, file: item, options, configTarget: declared });
        }
        const filterPaths = (paths2) => filter ? paths2.map((path) => this.workspace.normalizePath(path)).filter(isSelected) : paths2;
        const contentFiles = filterPaths(discoveries.flatMap(({ files: files2 }) => files2));
        const named = /* @__PURE__ */ new Set([
          ...filterPaths(selections.flatMap(({ files: files2 }) => files2)),
          ...contentFiles.filter((file) => this.inputPaths.has(file))
        ]);
        const files = [...named.union(new Set(contentFiles))];
        const specs = files.filter((file) => !isSnapshotFile(file) && !snapshots.has(file));
        const hasNamed = this.targets.length > 0 || specs.some((file) => named.has(file));
        const discoveredOptions = hasNamed ? omitSingleTargetSettings(options) : options;
        (specs.length > 0 ? specs : files).forEach((file) => {
          const isFoundByContent = !named.has(file);
          this.targets.push({
            kind,
            file,
            options: isFoundByContent ? discoveredOptions : options,
            isFoundByContent,
            configTarget: declared
          });
        });
        if (kind !== "card") return;
        const createPredicate = (matchers) => {
          const covers = combineMatchers(matchers);
          return filter ? (file) => isSelected(file) && this.workspace.listPathAliases(file).some(covers) : covers;
        };
        const [isNamed, isDiscovered] = [createPredicate(selections), createPredicate(discoveries)];
        const basePath = filter ? selections[0]?.basePath.replace(/^\.\..*/, "") ?? "" : "";
        const isSelectedByContent = (file) => !isNamed(file) && isDiscovered(file);
        this.covered.push(
          { basePath, covers: isNamed, options },
          { basePath, covers: isSelectedByContent, options: discoveredOptions, isByContent: true }
        );
        this.malformedPaths.push(
          ...new Set(filterPaths(discoveries.flatMap(({ malformedCandidates }) => malformedCandidates)).filter(isSelectedByContent))
        );
      }
      /** Adds the `discover` items, after all others. `allItems` includes those that the inputs filter out, which keep their files. */
      async addDiscovered(items, allItems, isChosen) {
        const { workspace, unmatchedPatterns } = this;
        const servedFiles = /* @__PURE__ */ new Set([this.settings.served, ...allItems.map(({ overrides }) => overrides.served)]);
        const selections = await Promise.all(
          allItems.filter(({ kind, pathOrUrl, isDiscovery }) => kind === "card" && !isDiscovery && isPath(pathOrUrl)).map(({ pathOrUrl }) => selectFiles(pathOrUrl, isSpecFile, MATCH_NO_PATH, workspace).catch(() => []))
        );
        const isDeclared = combineMatchers(selections.flat());
        const isSelected = (file) => {
          const aliases = workspace.listPathAliases(file);
          return aliases.some(isChosen) && !aliases.some((path) => isDeclared(path) || servedFiles.has(path) || this.isExcluded(path));
        };
        const unmatchedCount = unmatchedPatterns.length;
        for (const declared of items) {
          const count = unmatchedPatterns.length;
          await this.addNamed("card", [declared.pathOrUrl], { declared, isSelected });
          if (!isChosen(declared.pathOrUrl)) unmatchedPatterns.length = count;
        }
        if (this.targets.length + this.skippedOffline.length + unmatchedCount > 0)
          unmatchedPatterns.push(
            ...unmatchedPatterns.splice(unmatchedCount).filter(({ searchedDirectory }) => searchedDirectory === void 0)
          );
      }
      /** Adds one item of the config file's `targets`. `isChosen` returns true for the paths that the inputs select. */
      async addDeclared(declared, isChosen) {
        const { kind, pathOrUrl } = declared;
        const options = await this.reader.resolveOptions(declared);
        if (kind === "endpoint" || !isPath(pathOrUrl)) {
          if (!isChosen(pathOrUrl)) return;
          if (kind === "endpoint") this.targets.push({ kind, file: declared.document.file, options, configTarget: declared });
          else await this.addRemote(kind, pathOrUrl, options, declared);
          return;
        }
        const unmatchedCount = this.unmatchedPatterns.length;
        const { files, basePath, covers } = await this.selectPatternFiles(kind, pathOrUrl, declared);
        if (!isChosen(pathOrUrl)) this.unmatchedPatterns.length = unmatchedCount;
        if (kind === "card") this.covered.push({ basePath, covers: (file) => isChosen(file) && covers(file), options });
        for (const file of files.filter((path) => isChosen(path))) this.targets.push({ kind, file, options, configTarget: declared });
      }
      async addCommand(command) {
        this.targets.push({ kind: "mcp", file: "mcp-command", command, options: await this.reader.resolveOptions() });
      }
      async addRemote(kind, named, options, declared) {
        if (kind !== "card" && kind !== "mcp") throw createTargetError(declared, `"${kind}" takes a file, and no URL.`);
        const { file, remote } = await this.reader.resolveAddress(named, options.variables, this.inputs[kind] ?? []);
        if (remote && this.settings.offline) this.skippedOffline.push(file);
        else
          this.targets.push({
            kind: kind === "mcp" ? kind : remote ? "agent" : "stdin",
            file,
            remote,
            options,
            configTarget: declared
          });
      }
      /**
       * Records a pattern that matches nothing. `findMore` searches a directory by content, and returns true if it found a target.
       * For a glob, `isCandidate` restricts that search.
       */
      async selectPatternFiles(kind, pattern, declared, findMore) {
        const isExplicitItem = !!declared && !declared.isDiscovery;
        try {
          const {
            files: selectedFiles,
            basePath,
            covers,
            directory,
            isFile,
            isInGlob
          } = await selectFiles(
            pattern,
            DEFAULT_NAMES[kind]?.hasDefaultName ?? MATCH_NO_PATH,
            isExplicitItem ? MATCH_NO_PATH : this.isExcluded,
            this.workspace
          );
          const isSearch = directory !== void 0 || !!isInGlob && !!declared?.isDiscovery;
          const isIgnored = isSearch ? await createIgnorePredicate(basePath, this.workspace) : MATCH_NO_PATH;
          const isDiscovery = kind === "card" && isSearch && !isExplicitItem;
          const isRegistration = (file) => isDiscovery && !this.isExcluded(file) && isRegistrationFile(file, this.workspace);
          const { files = [], registrations = [] } = Object.groupBy(
            selectedFiles.filter((file) => !isIgnored(file)),
            (file) => isRegistration(file) ? "registrations" : "files"
          );
          for (const file of registrations) this.registrationFiles.add(file);
          for (const file of selectedFiles)
            if (isIgnored(file) && !isInstalledFile(file) && !this.isExcluded(file)) this.ignoredFiles.add(file);
          const isCandidate2 = isInGlob && ((file) => isInGlob(file) && !covers(file));
          const hasMore = kind === "card" && !isFile && await findMore?.(basePath, isCandidate2);
          if (isExplicitItem && files.some((file) => this.isExcluded(file))) this.hasExcludedTargets = true;
          if (files.length === 0 && !hasMore) {
            const error = createTargetError(declared, createNoMatchError(pattern, kind));
            const hasMatch = (0, import_node_fs7.existsSync)(pattern) || selectedFiles.length > 0;
            this.unmatchedPatterns.push({
              kind,
              error,
              searchedDirectory: kind === "card" && findMore && hasMatch ? basePath || "." : void 0,
              covers: (file) => covers(file) || directory !== void 0 && file.startsWith(toPathPrefix(directory))
            });
          }
          return {
            files: files.filter((file) => !this.isExcluded(file)),
            basePath,
            isFile,
            covers: (file) => covers(file) && !this.isExcluded(file)
          };
        } catch (error) {
          this.unmatchedPatterns.push({ kind, error: toCheckError(error, pattern), covers: MATCH_NO_PATH });
          return { files: [], basePath: pattern, covers: MATCH_NO_PATH };
        }
      }
    };
  }
});

// src/config/targets.ts
var getAdjacentSnapshotPath, getSnapshotFiles, selectNoTargets;
var init_targets3 = __esm({
  "src/config/targets.ts"() {
    "use strict";
    init_values();
    init_find_files();
    init_settings();
    getAdjacentSnapshotPath = memoizeByString((file) => getDirectoryPrefix(file) + DEFAULT_SNAPSHOT);
    getSnapshotFiles = ({ kind, file, options }) => kind === "skill" || kind === "endpoint" ? [] : options.snapshots ?? (kind === "card" ? [getAdjacentSnapshotPath(file)] : []);
    selectNoTargets = async () => ({
      targets: [],
      unmatchedPatterns: [],
      discoveryRoots: [],
      getOptionsForPath: () => [],
      isDiscoveredByContent: () => false,
      malformedCandidates: [],
      listUnusedSnapshots: async () => [],
      listRepositoryFiles: () => [],
      notes: [],
      isPartial: true,
      hasExcludedTargets: false,
      otherProjectTargetCount: 0
    });
  }
});

// src/config/find-targets.ts
async function addFromConfig(finder, declared, inputs2, own) {
  const isPartial2 = hasTargetSelection(inputs2);
  const isAtPath = await createGlobPredicate(inputs2.card?.filter(isPath) ?? []);
  const { discoveryItems = [], namedItems = [] } = Object.groupBy(
    declared.filter((item) => isInProject(item, inputs2)),
    ({ isDiscovery }) => isDiscovery ? "discoveryItems" : "namedItems"
  );
  for (const item of namedItems) {
    const inputPatterns = item.kind === "endpoint" ? void 0 : inputs2[item.kind === "skill" ? "card" : item.kind];
    const isFile = (item.kind === "card" || item.kind === "skill") && isPath(item.pathOrUrl);
    await finder.addDeclared(item, !isPartial2 ? () => true : isFile ? isAtPath : () => !!inputPatterns?.includes(item.pathOrUrl));
  }
  for (const kind of SELECTION_SETTINGS) {
    const isExtra = (named) => !(kind === "card" && isPath(named)) && !declared.some((item) => item.pathOrUrl === named);
    await finder.addNamed(kind, (isPartial2 ? inputs2 : own)[kind]?.filter(isExtra) ?? []);
  }
  if (discoveryItems.length > 0 && (!isPartial2 || inputs2.card?.some(isPath)))
    await finder.addDiscovered(discoveryItems, declared, isPartial2 ? isAtPath : () => true);
}
async function findTargets(settings, inputs2, config, workspace) {
  const isExcluded = await createGlobPredicate(settings.exclude ?? []);
  const finder = new TargetFinder(settings, inputs2, config, workspace, isExcluded);
  const isPartial2 = hasTargetSelection(inputs2);
  if (inputs2["mcp-command"] !== void 0) await finder.addCommand(inputs2["mcp-command"]);
  if (config?.targets) await addFromConfig(finder, config.targets, inputs2, config.overrides);
  else {
    const named = [inputs2, config?.overrides].find(hasTargetSelection) ?? { card: ["."] };
    for (const kind of SELECTION_SETTINGS) await finder.addNamed(kind, named[kind] ?? []);
  }
  const { targets, unmatchedPatterns, covered, malformedPaths, skippedOffline, hasExcludedTargets } = finder;
  if (targets.length + unmatchedPatterns.length + skippedOffline.length === 0) {
    const cause = config?.targets ? `${formatSetting("card")}, ${formatSetting("project")} and ${formatSetting("exclude")} filter out every target of the config file` : `${formatSetting("exclude")} matches every file`;
    unmatchedPatterns.push({ kind: "card", error: new CheckError(`No file matched: ${cause}.`), covers: () => true });
  }
  const otherProjectCount = config?.targets?.filter((declared) => !isInProject(declared, inputs2)).length ?? 0;
  const listUnusedSnapshots = async (checkedTargets) => {
    const coversRepository = (config?.targets ?? config?.overrides.card) && !isPartial2 && otherProjectCount === 0 && inputs2.config === void 0;
    const directories = coversRepository ? [workspace.resolveFromRoot(".")] : finder.searchedDirectories;
    const usedFiles = /* @__PURE__ */ new Set([...finder.namedSnapshots, ...checkedTargets.map(({ file }) => getAdjacentSnapshotPath(file))]);
    const lists = directories.map(
      (directory) => (
        // A directory that no target is in may be unreadable.
        findUnusedSnapshots(directory, (file) => usedFiles.has(file), isExcluded, workspace).catch(() => [])
      )
    );
    return [...new Set((await Promise.all(lists)).flat())];
  };
  const findCovered = createPathIndex(covered, ({ basePath }) => basePath);
  const targetFiles = new Set(targets.map(({ file }) => file));
  const ignoredFiles = [...finder.ignoredFiles.difference(targetFiles)];
  const registrationFiles = [...finder.registrationFiles.difference(targetFiles)];
  return {
    targets,
    unmatchedPatterns,
    discoveryRoots: finder.discoveryRoots,
    malformedCandidates: [...malformedPaths, ...registrationFiles],
    listUnusedSnapshots,
    isPartial: isPartial2,
    hasExcludedTargets,
    variableConflict: findVariableConflict(targets, inputs2.variables),
    otherProjectTargetCount: otherProjectCount,
    notes: [
      ...otherProjectCount > 0 ? [`${formatSetting("project")} excluded ${formatCount(otherProjectCount, "target")} of the config file.`] : [],
      ...ignoredFiles.length > 0 ? [`Skipped ${quoteList(ignoredFiles, 3)}, which git ignores. To check such a file, name it in ${formatSetting("card")}.`] : [],
      ...registrationFiles.length > 0 ? [`Discovery skipped ${quoteList(registrationFiles, 3)}: an ERC-8004 registration is not an A2A card.`] : [],
      ...skippedOffline.length > 0 ? [`${formatSetting("offline")} skipped ${quoteList(skippedOffline, 3)}.`] : []
    ],
    getOptionsForPath: (file) => findCovered(file).filter(({ covers }) => covers(file)).map(({ options }) => options),
    isDiscoveredByContent: (file) => findCovered(file).some(({ covers, isByContent }) => isByContent && covers(file)),
    listRepositoryFiles: (isIncluded) => listMatchingFiles(workspace.resolveFromRoot("."), isIncluded, isExcluded, workspace)
  };
}
var SELECTION_SETTINGS, hasTargetSelection, isInProject;
var init_find_targets = __esm({
  "src/config/find-targets.ts"() {
    "use strict";
    init_errors();
    init_format();
    init_path_index();
    init_setting_names();
    init_discovery();
    init_find_files();
    init_settings();
    init_target_finder();
    init_target_options();
    init_targets3();
    SELECTION_SETTINGS = ["card", "mcp", "terraform"];
    hasTargetSelection = (overrides) => overrides?.["mcp-command"] !== void 0 || SELECTION_SETTINGS.some((kind) => overrides?.[kind]);
    isInProject = ({ overrides }, { project }) => !project || (overrides.project ?? project) === project;
  }
});

// src/config/config-file-types.ts
var TARGET_KEYS, RULE_LEVEL;
var init_config_file_types = __esm({
  "src/config/config-file-types.ts"() {
    "use strict";
    init_value_types();
    TARGET_KEYS = ["card", "skill", "endpoint", "mcp", "terraform", "discover"];
    RULE_LEVEL = createChoiceType("off", "notice", "warning", "error");
  }
});

// src/config/config-file.ts
var config_file_exports = {};
__export(config_file_exports, {
  parseConfigFile: () => parseConfigFile
});
function parseConfigFile(file, contents, workspace) {
  const text2 = decodeText(contents, "The config file", file);
  const [document, second] = parseYaml(file, text2, "The config file", { allText: true });
  if (second) throw new CheckError("The config file has several YAML documents. Merge them.", getSourceLocation(second, ""));
  return new ConfigReader(document ?? { file, text: text2, value: {}, locate: () => ({ start: 0, end: 0 }) }, workspace).readSettings();
}
var import_node_fs8, import_node_path10, listKeys, ConfigReader;
var init_config_file = __esm({
  "src/config/config-file.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    import_node_path10 = require("node:path");
    init_document();
    init_pointer();
    init_yaml();
    init_rules();
    init_errors();
    init_files();
    init_format();
    init_hosts();
    init_spelling();
    init_values();
    init_config_file_types();
    init_find_files();
    init_globs();
    init_settings();
    listKeys = (...scopes) => SETTING_DEFINITIONS.filter(([, { scope }]) => scopes.includes(scope)).map(([name]) => name);
    ConfigReader = class {
      document;
      workspace;
      constructor(document, workspace) {
        this.document = document;
        this.workspace = workspace;
      }
      async readSettings() {
        const names = listKeys("config", "target");
        const rootMapping = this.readMapping(this.document.value, "", [...names, "rules", "ignore", "targets", "$schema"]);
        const targets = "targets" in rootMapping ? this.readSequence(rootMapping.targets, "/targets").map((item, index) => this.readTarget(item, `/targets/${index}`)) : void 0;
        if (targets?.length === 0)
          throw this.rejectValue("/targets", '"targets" is empty, so nothing would be checked. List one, or remove the key.');
        if (targets && rootMapping.card)
          throw this.rejectValue(
            "/card",
            '"card" and "targets" both say what to check. Move it into "targets", as a "card" or a "discover" item.'
          );
        const ignore = await Promise.all(
          this.readSequence(rootMapping.ignore, "/ignore").map((item, index) => this.readIgnoreItem(item, `/ignore/${index}`))
        );
        return {
          document: this.document,
          overrides: this.readOverrides(rootMapping, "", names),
          rules: this.readRuleLevels(rootMapping.rules, "/rules"),
          ignore,
          targets
        };
      }
      getPosition(pointer) {
        return getSourceLocation(this.document, pointer, true);
      }
      rejectValue(pointer, message) {
        return new CheckError(message, this.getPosition(pointer));
      }
      readMapping(value, pointer, known, noun = "a valid key here") {
        if (value === void 0 || value === "") return {};
        if (!isObject(value)) throw this.rejectValue(pointer, `Expected keys with values, such as "${known[0]}: ...".`);
        const unknownKey = Object.keys(value).find((key) => !known.includes(key));
        if (unknownKey === void 0) return value;
        const reason = listKeys("run").some((name) => name === unknownKey) ? "cannot be set in the config file, which a pull request can edit. Give it as an input or a flag." : `is not ${noun}. ${formatSuggestion(unknownKey, known)}`;
        throw this.rejectValue(appendPointer(pointer, unknownKey), `${quoteText(unknownKey)} ${reason}`);
      }
      readSequence(value, pointer) {
        if (value === void 0 || value === "") return [];
        if (!Array.isArray(value))
          throw this.rejectValue(pointer, `${quoteText(getLastKey(pointer))} must be a list, with "- " before each item.`);
        return value;
      }
      readStrings(value, pointer, isList) {
        const items = isList && Array.isArray(value) ? value : [value];
        if (!items.every(isString))
          throw this.rejectValue(
            pointer,
            `${quoteText(getLastKey(pointer))} must be ${isList ? "a string or a list of strings" : "a single value"}.`
          );
        return items;
      }
      readString(object, key, pointer) {
        return this.readStrings(object[key] ?? "", appendPointer(pointer, key), false)[0]?.trim() || void 0;
      }
      readPath(path, pointer) {
        if (isUrl(path)) return path;
        if (path === STANDARD_INPUT) throw this.rejectValue(pointer, "Only an input or a flag can name standard input.");
        const { root } = this.workspace;
        const leaves = this.rejectValue.bind(
          this,
          pointer,
          `The path ${quoteText(path)} is outside the repository. Paths in the config file are relative to the repository root, and must be inside it.`
        );
        if ((0, import_node_path10.isAbsolute)(path) || !isInside(root, (0, import_node_path10.resolve)(root, path)) || /[{,(|]\.\./.test(path)) throw leaves();
        const file = this.workspace.resolveFromRoot(path);
        try {
          if ((0, import_node_fs8.existsSync)(file)) assertInsideRoot(file, root);
        } catch {
          throw leaves();
        }
        return file;
      }
      readOverrides(object, pointer, names) {
        const overrides = {};
        for (const name of names.filter((key) => key in object)) {
          const itemPointer = appendPointer(pointer, name);
          const value = object[name];
          const rawValue = name === "variables" && isObject(value) ? this.readStrings(Object.values(value), itemPointer, true).map((item, index) => `${Object.keys(value)[index]}=${item}`) : value;
          setSetting(
            overrides,
            name,
            this.readStrings(rawValue, itemPointer, SETTINGS[name].type.shape === "list"),
            () => this.getPosition(itemPointer)
          );
        }
        for (const name of PATH_LISTS)
          if (overrides[name]) overrides[name] = overrides[name].map((path) => this.readPath(path, appendPointer(pointer, name)));
        if (overrides.served !== void 0) overrides.served = this.readPath(overrides.served, appendPointer(pointer, "served"));
        return overrides;
      }
      readRuleLevels(value, pointer) {
        const levels = /* @__PURE__ */ new Map();
        const rawValue = this.readMapping(value, pointer, [...RULES_BY_ID.keys()], "a rule");
        for (const id of Object.keys(rawValue)) {
          const level = this.readString(rawValue, id, pointer) ?? "";
          try {
            levels.set(id, RULE_LEVEL.parse([level]));
          } catch (error) {
            throw this.rejectValue(appendPointer(pointer, id), `The rule ${quoteText(id)} ${getErrorMessage(error)}`);
          }
        }
        return levels;
      }
      async readIgnoreItem(value, pointer) {
        const item = this.readMapping(value, pointer, ["rule", "file", "subject", "reason"]);
        const [rule, file, subject, reason] = ["rule", "file", "subject", "reason"].map((key) => this.readString(item, key, pointer));
        if (rule === void 0) throw this.rejectValue(pointer, 'An ignore item needs a "rule".');
        if (!RULES_BY_ID.has(rule))
          throw this.rejectValue(
            `${pointer}/rule`,
            `${quoteText(rule)} is not a rule. ${formatSuggestion(rule, [...RULES_BY_ID.keys()])}`
          );
        if (reason === void 0)
          throw this.rejectValue(pointer, 'An ignore item needs a "reason" that explains why the finding is accepted.');
        const glob = file === void 0 ? void 0 : this.workspace.toRootRelative(this.readPath(file, `${pointer}/file`));
        const test = glob === void 0 ? void 0 : await createGlobPredicate([glob]);
        const basePath = glob === void 0 ? "" : await getGlobBasePath(glob);
        return { rule, subject, pointer, glob, basePath, coversFile: (path) => test?.(this.workspace.toRootRelative(path)) ?? true };
      }
      readTarget(value, pointer) {
        const names = listKeys("target");
        const item = this.readMapping(value, pointer, [...TARGET_KEYS, ...names, "rules"]);
        const [kind, second] = TARGET_KEYS.filter((key) => this.readString(item, key, pointer));
        if (!kind || second) throw this.rejectValue(pointer, `A target needs exactly one of ${quoteList(TARGET_KEYS)}.`);
        const itemPointer = `${pointer}/${kind}`;
        const pathOrUrl = this.readString(item, kind, pointer) ?? "";
        if (kind === "mcp") setSetting({}, kind, [pathOrUrl], () => this.getPosition(itemPointer));
        const isDiscovery = kind === "discover";
        if (isDiscovery && isUrl(pathOrUrl))
          throw this.rejectValue(itemPointer, '"discover" takes a directory or a glob. Give a URL as "card" or "mcp".');
        return {
          kind: isDiscovery ? "card" : kind,
          isDiscovery,
          pathOrUrl: kind === "endpoint" ? pathOrUrl : this.readPath(pathOrUrl, itemPointer),
          document: this.document,
          pointer: itemPointer,
          overrides: this.readOverrides(item, pointer, names),
          rules: this.readRuleLevels(item.rules, `${pointer}/rules`)
        };
      }
    };
  }
});

// src/config/run-config.ts
function omitImplicitTerraformTargets(runConfig, given, isUsable = () => false) {
  const targets = runConfig.targets.filter((target) => !getSource(target).declaresServices || isUsable(target));
  if (given.terraform || targets.length === 0) return runConfig;
  return {
    ...runConfig,
    targets,
    unmatchedPatterns: runConfig.unmatchedPatterns.filter((pattern) => !getSource(pattern).declaresServices)
  };
}
function validateSelection(runConfig, inputs2) {
  assertSingleTargetSettings(runConfig.targets, inputs2);
  return runConfig;
}
async function resolveRunConfig(inputs2, file, contents, context) {
  const { workspace, runtime } = context;
  const configFiles = getConfigFilePaths(inputs2, workspace);
  const config = contents === void 0 ? void 0 : await (await Promise.resolve().then(() => (init_config_file(), config_file_exports))).parseConfigFile(file ?? configFiles[0] ?? "", contents, workspace);
  const settings = applyDefaults(inputs2.command === "sync" ? SYNC_DEFAULTS : {}, config?.overrides ?? {}, inputs2);
  const targets = await (settings.command === "catalog" ? selectNoTargets() : findTargets(settings, inputs2, config, workspace));
  const planEverything = () => {
    const placeholderInputs = { offline: true };
    if (inputs2.exclude) placeholderInputs.exclude = inputs2.exclude;
    if (!config?.targets && !config?.overrides.card) placeholderInputs.card = [workspace.resolveFromRoot(".")];
    return resolveRunConfig(placeholderInputs, file, contents, context);
  };
  let unselected;
  return {
    settings,
    workspace,
    runtime,
    configFile: config,
    configFiles,
    runFlags: [
      ...inputs2.config === void 0 ? [] : [`--config=${configFiles[0]}`],
      ...inputs2["max-bytes"] === void 0 ? [] : [`--max-bytes=${inputs2["max-bytes"]}`]
    ],
    ...targets,
    resolveWithConfigFile: (other) => resolveRunConfig(inputs2, file, other, context).then((runConfig) => validateSelection(runConfig, inputs2)),
    resolveAllTargets() {
      unselected ??= planEverything();
      return unselected;
    }
  };
}
async function createRunConfig(given, workspace, runtime) {
  const catalogSetting = ["probe-hosts", "since", "output"].find((name) => given[name] !== void 0);
  if (catalogSetting && given.command !== "catalog")
    throw new CheckError(`Only the command "catalog" takes ${formatSetting(catalogSetting)}.`);
  const context = { workspace, runtime };
  const inputs2 = { ...given };
  for (const [name, variable] of TOKEN_VARIABLES)
    if (inputs2[name] === void 0) setSetting(inputs2, name, [runtime.env[variable] ?? ""]);
  for (const token2 of [inputs2["access-token"], inputs2["bearer-token"], inputs2["github-token"]])
    if (token2 !== void 0) addCredential(token2);
  const normalizePath = (named) => isPath(named) ? workspace.normalizePath(named) : named;
  for (const name of PATH_LISTS) if (inputs2[name]) inputs2[name] = inputs2[name].map(normalizePath);
  if (inputs2.served !== void 0) inputs2.served = normalizePath(inputs2.served);
  const file = getConfigFilePaths(inputs2, workspace).find((path) => inputs2.config !== void 0 || (0, import_node_fs9.existsSync)(path));
  const contents = file === void 0 ? void 0 : readFileData(file, MAX_SPEC_BYTES, workspace);
  if (file !== void 0) assertInsideRoot(file, workspace.root);
  const runConfig = validateSelection(await resolveRunConfig(inputs2, file, contents, context), inputs2);
  return { ...runConfig, runtime: startDeadline(runtime, runConfig.settings.timeout + runConfig.settings.wait) };
}
var import_node_fs9, getConfigFilePaths, SYNC_DEFAULTS, TOKEN_VARIABLES, getClientOptions;
var init_run_config = __esm({
  "src/config/run-config.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    init_sources();
    init_deadline();
    init_errors();
    init_files();
    init_limits();
    init_secrets();
    init_setting_names();
    init_find_targets();
    init_settings();
    init_target_options();
    init_targets3();
    getConfigFilePaths = ({ config }, workspace) => config === void 0 ? [DEFAULT_CONFIG, DEFAULT_CONFIG.replace(/yml$/, "yaml")].map((path) => workspace.resolveFromRoot(path)) : [workspace.normalizePath(config)];
    SYNC_DEFAULTS = { wait: 120 };
    TOKEN_VARIABLES = [
      ["access-token", "GOOGLE_OAUTH_ACCESS_TOKEN"],
      ["bearer-token", "AGENT_BEARER_TOKEN"]
    ];
    getClientOptions = ({ settings }) => ({
      accessToken: settings["access-token"],
      endpoint: settings["api-endpoint"],
      quotaProject: settings["quota-project"],
      isOffline: settings.offline
    });
  }
});

// src/commands/protected-files.ts
function tryStat(path) {
  try {
    return (0, import_node_fs10.statSync)(path);
  } catch {
    return void 0;
  }
}
function detectProtectedKind(text2, path) {
  if (/\.md$/i.test(path) && text2.startsWith("---")) return "skill";
  try {
    const value = JSON.parse(text2);
    const kind = detectKind(value);
    if (kind === "card" || kind === "tool-spec") return "spec";
    const isListing = [value].flat().some((item) => Array.isArray(asObject(item).agents ?? asObject(item).mcpServers));
    return isListing || kind === "snapshot" ? "snapshot" : void 0;
  } catch {
    return SNAPSHOT_KEYS.test(text2) ? "snapshot" : SPEC_KEYS.test(text2) ? "spec" : void 0;
  }
}
function readText(path, { size }) {
  try {
    return size > MAX_CATALOG_BYTES ? "" : decodeText((0, import_node_fs10.readFileSync)(path), "The file", path);
  } catch {
    return "";
  }
}
function getProtectedKind(file, { workspace, config, targetFiles }) {
  const stats = tryStat(file);
  if (!stats?.isFile()) return void 0;
  const path = toPosixPath(import_node_fs10.realpathSync.native(file));
  const isThisFile = (other) => isSameFile(stats, tryStat(other));
  const configFiles = getConfigFilePaths({}, workspace).concat(config ?? []);
  if (configFiles.some(isThisFile)) return "config";
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (targetFiles.some((other) => other.endsWith(name) && isThisFile(other))) return "target";
  if (path.endsWith("/SKILL.md")) return "skill";
  if (isSpecFile(path)) return "spec";
  return detectProtectedKind(readText(path, stats), path) ?? (isSnapshotFile(path) ? "snapshot" : void 0);
}
var import_node_fs10, PROTECTED_KINDS, SPEC_KEYS, SNAPSHOT_KEYS, isSameFile;
var init_protected_files = __esm({
  "src/commands/protected-files.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    init_find_files();
    init_run_config();
    init_document();
    init_kind();
    init_limits();
    init_values();
    init_workspace();
    PROTECTED_KINDS = {
      snapshot: "a snapshot",
      spec: "a card or a tool spec",
      skill: "a skill",
      config: "the config file",
      target: "being checked",
      source: "the source",
      external: "outside the repository, through a symbolic link",
      special: "not a regular file"
    };
    SPEC_KEYS = /("|^ *)(supportedInterfaces|defaultInputModes|protocolVersion|inputSchema)"?\s*:/m;
    SNAPSHOT_KEYS = /(^|[\s"])(specType|agentId|mcpServerId)"?\s*:/;
    isSameFile = (stats, other) => other?.ino === stats.ino && other.dev === stats.dev;
  }
});

// src/util/write-files.ts
var write_files_exports = {};
__export(write_files_exports, {
  replaceFile: () => replaceFile,
  replaceFiles: () => replaceFiles,
  updateFile: () => updateFile,
  writeConcurrently: () => writeConcurrently
});
async function replaceFile(file, text2) {
  try {
    const stats = (0, import_node_fs11.statSync)(file, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) return (0, import_node_fs11.writeFileSync)(file, text2);
    if (stats?.size === Buffer.byteLength(text2) && (0, import_node_fs11.readFileSync)(file, "utf8") === text2) return;
    (0, import_node_fs11.mkdirSync)((0, import_node_path11.dirname)(file), { recursive: true });
    await (0, import_write_file_atomic.default)(file, text2, { fsync: false });
  } catch (error) {
    throw createWriteError(file, error);
  }
}
async function writeConcurrently(items, write) {
  const { default: PQueue4 } = await Promise.resolve().then(() => __toESM(require("./vendor/p-queue.js"), 1));
  const queue = new PQueue4({ concurrency: WRITE_CONCURRENCY });
  return Promise.allSettled(items.map((item) => queue.add(() => write(item))));
}
async function replaceFiles(texts) {
  const entries = [...texts];
  const outcomes = await writeConcurrently(entries, ([file, text2]) => replaceFile(file, text2));
  return new Map(
    entries.flatMap(([file], index) => outcomes[index]?.status === "rejected" ? [[file, outcomes[index].reason]] : [])
  );
}
async function updateFile(file, realPath, createText) {
  const replaceIfUnchanged = async (previousBytes, text2) => {
    const { lock } = await Promise.resolve().then(() => __toESM(require("./vendor/proper-lockfile.js"), 1));
    (0, import_node_fs11.mkdirSync)((0, import_node_path11.dirname)(realPath), { recursive: true });
    const unlock = await lock(realPath, { realpath: false, retries: LOCK_RETRIES });
    try {
      const isUnchanged = readRegularFile(file).equals(previousBytes);
      if (isUnchanged) await replaceFile(file, text2);
      return isUnchanged;
    } finally {
      await unlock();
    }
  };
  try {
    for (; ; ) {
      const previousBytes = readRegularFile(file);
      const text2 = await createText();
      if (text2 === void 0) return false;
      if ((0, import_node_fs11.statSync)(file, { throwIfNoEntry: false })?.isFile() === false) await replaceFile(file, text2);
      else if (!previousBytes.equals(Buffer.from(text2)) && !await replaceIfUnchanged(previousBytes, text2)) continue;
      return true;
    }
  } catch (error) {
    throw error instanceof CheckError ? error : createWriteError(file, error);
  }
}
var import_node_fs11, import_node_path11, import_write_file_atomic, createWriteError, WRITE_CONCURRENCY, LOCK_RETRIES, readRegularFile;
var init_write_files = __esm({
  "src/util/write-files.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    import_node_path11 = require("node:path");
    import_write_file_atomic = __toESM(require("./vendor/write-file-atomic.js"), 1);
    init_errors();
    createWriteError = (file, cause) => new CheckError(`The file cannot be written: ${getErrorMessage(cause)}`, { file, cause });
    WRITE_CONCURRENCY = 16;
    LOCK_RETRIES = { retries: 300, minTimeout: 5, maxTimeout: 100, randomize: true };
    readRegularFile = (file) => (0, import_node_fs11.statSync)(file, { throwIfNoEntry: false })?.isFile() ? (0, import_node_fs11.readFileSync)(file) : Buffer.alloc(0);
  }
});

// src/commands/save-report.ts
async function writeReportFile(report, file, text2, files) {
  const targetFiles = report.targets.flatMap((target) => [target.file, ...target.snapshots ?? []]);
  try {
    const kind = getProtectedKind(file, { ...files, targetFiles });
    if (kind !== void 0) throw new CheckError(`The report cannot be written: it is ${PROTECTED_KINDS[kind]}.`, { file });
    await (await Promise.resolve().then(() => (init_write_files(), write_files_exports))).replaceFile(file, text2);
    return report;
  } catch (error) {
    return addReportError(report, toCheckError(error, file));
  }
}
async function saveReport(report, overrides, workspace) {
  let savedReport = report;
  for (const [setting, format2] of REPORT_FILES) {
    const file = overrides[setting];
    if (file !== void 0)
      savedReport = await writeReportFile(savedReport, file, REPORTERS[format2](savedReport, { workspace }), {
        workspace,
        config: overrides.config
      });
  }
  return savedReport;
}
var REPORT_FILES;
var init_save_report = __esm({
  "src/commands/save-report.ts"() {
    "use strict";
    init_build_report();
    init_reporters();
    init_errors();
    init_protected_files();
    REPORT_FILES = [
      ["sarif-file", "sarif"],
      ["html-file", "html"],
      ["report-file", "json"]
    ];
  }
});

// src/config/workflow-event.ts
function readPayload(file) {
  try {
    return file ? JSON.parse((0, import_node_fs12.readFileSync)(file, "utf8")) : {};
  } catch (error) {
    throw new CheckError(`The workflow's event cannot be read: ${getErrorMessage(error)}`, { file });
  }
}
function isOffDefaultBranch(name, { GITHUB_REF: ref = "", GITHUB_EVENT_PATH }) {
  if (ref.startsWith("refs/tags/")) return name !== "push";
  if (!ref.startsWith("refs/heads/")) return name.startsWith("deployment");
  const defaultBranch = asString(getPointerValue(readPayload(GITHUB_EVENT_PATH), "/repository/default_branch"));
  return defaultBranch !== void 0 && ref !== `refs/heads/${defaultBranch}`;
}
function readWorkflowEvent(env) {
  const name = env.GITHUB_EVENT_NAME ?? "";
  if (name === "" || name === "schedule") return { name };
  if (!/^(pull_request|merge_group)/.test(name)) return { name, isUnmerged: isOffDefaultBranch(name, env) };
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const workflowFile = /^[^/]+\/[^/]+\/(.+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  const getNonEmptyString = (pointer) => asString(getPointerValue(payload, pointer));
  if (name === "merge_group")
    return {
      name,
      isUnmerged: true,
      workflowFile,
      baseSha: getNonEmptyString("/merge_group/base_sha"),
      headSha: getNonEmptyString("/merge_group/head_sha")
    };
  const number = getPointerValue(payload, "/pull_request/number") ?? getPointerValue(payload, "/number");
  const headSha = getNonEmptyString("/pull_request/head/sha");
  const source = getNonEmptyString("/pull_request/head/repo/full_name");
  const home = getNonEmptyString("/pull_request/base/repo/full_name") ?? env.GITHUB_REPOSITORY;
  const isFork = source === void 0 ? getPointerValue(payload, "/pull_request/head/repo") === null : source !== home;
  const isDependabot = [env.GITHUB_ACTOR, getNonEmptyString("/pull_request/user/login")].includes("dependabot[bot]");
  return {
    name,
    isUnmerged: true,
    labels: asArray(getPointerValue(payload, "/pull_request/labels")).flatMap((label) => asString(asObject(label).name) ?? []),
    workflowFile,
    pullRequest: typeof number === "number" && headSha ? { number, headSha, isMerged: getPointerValue(payload, "/pull_request/merged") === true } : void 0,
    baseSha: getNonEmptyString("/pull_request/base/sha"),
    headSha,
    untrustedOrigin: isFork ? "a fork" : isDependabot ? "Dependabot" : void 0
  };
}
var import_node_fs12;
var init_workflow_event = __esm({
  "src/config/workflow-event.ts"() {
    "use strict";
    import_node_fs12 = require("node:fs");
    init_pointer();
    init_errors();
    init_values();
  }
});

// src/config/registration-sites.ts
function findFileSites(file, root) {
  const lines = tryReadText(file, MAX_CODE_BYTES, root)?.split("\n") ?? [];
  return MARKERS.flatMap(({ id, registry, pattern }) => {
    const index = lines.findIndex((line) => pattern.test(line) && !COMMENT_LINE.test(line));
    return index < 0 || id === "terraform" && !file.endsWith(".tf") ? [] : { id, registry, file, line: index + 1 };
  });
}
async function findRegistrationSites(directory, { listRepositoryFiles, workspace }) {
  const prefix = toPathPrefix(workspace.toRootRelative(directory));
  const isIgnored = await createIgnorePredicate(directory, workspace);
  const files = listRepositoryFiles((file) => {
    const path = workspace.toRootRelative(file);
    return CODE_FILE.test(path) && path.startsWith(prefix) && !isTestOrThirdPartyFile(path.slice(prefix.length));
  });
  const sites = files.filter((file) => !isIgnored(file)).flatMap((file) => findFileSites(file, workspace.root));
  return dedupeByKey(sites, ({ id }) => id);
}
var MARKERS, CODE_FILE, COMMENT_LINE, MAX_CODE_BYTES;
var init_registration_sites = __esm({
  "src/config/registration-sites.ts"() {
    "use strict";
    init_modules();
    init_repository();
    init_values();
    init_discovery();
    init_find_files();
    init_git_ignore();
    MARKERS = [
      { id: "terraform", registry: "project", pattern: new RegExp(`^\\s*resource\\s+"?${SERVICE_TYPE}\\b`) },
      { id: "adk", registry: void 0, pattern: /\b(?:to_a2a|toA2a)\(/ },
      { id: "agents-cli", registry: "gemini-enterprise", pattern: /\bagents-cli\s+publish\b/ },
      { id: "agent-spec", registry: "project", pattern: /--agent-spec-content\b/ },
      { id: "mcp-server-spec", registry: "project", pattern: /--mcp-server-spec-content\b/ },
      { id: "json-agent-card", registry: "gemini-enterprise", pattern: /\bjsonAgentCard\b/ }
    ];
    CODE_FILE = /(?:\.(?:sh|bash|zsh|ps1|mk|py|[cm]?[jt]s|go|java|tf|ya?ml|toml)|(?:^|\/)[^./]+)$/;
    COMMENT_LINE = /^\s*(?:#|\/\/|\/?\*)/;
    MAX_CODE_BYTES = 512 * 1024;
  }
});

// src/config/missing-card.ts
var missing_card_exports = {};
__export(missing_card_exports, {
  explainMissingCard: () => explainMissingCard,
  formatPlanCheckCommand: () => formatPlanCheckCommand,
  formatRegistryFlags: () => formatRegistryFlags,
  listRootModules: () => listRootModules
});
function formatRegistryFlags(registries, settings) {
  const flags = [...new Set(registries)].map((name) => `--${name}=${settings[name] ?? PLACEHOLDERS[name]}`);
  return [...flags, ...settings.location && registries.includes("project") ? [`--location=${settings.location}`] : []].join(
    " "
  );
}
function formatPlanCheckCommand(rootModule, flags) {
  const directory = /^[\w.][\w ./@+-]*$/.test(rootModule) ? rootModule : "DIRECTORY";
  const terraform = directory === "." ? "terraform" : `terraform ${quoteShellWord(`-chdir=${directory}`)}`;
  const planFile = quoteShellWord(import_node_path12.posix.join(directory, "plan.json"));
  return `${terraform} plan -out=tfplan && ${terraform} show -json tfplan > ${planFile} && agent-registry-drift check --terraform=${planFile} ${flags}`.trim();
}
function describeSite({ id, file }, flags, runConfig) {
  const formatCheck = (source) => `"agent-registry-drift check ${source} ${flags}"`;
  switch (id) {
    case "terraform":
      return `Terraform registers a service here, so its card is in the plan. Run "${formatPlanCheckCommand(listRootModules(runConfig)[0] ?? import_node_path12.posix.dirname(file), flags)}". For a workflow that does so, run "agent-registry-drift init ${flags}".`;
    case "adk":
      return `ADK builds the card here, at run time. Start the agent, and run ${formatCheck("http://localhost:PORT --url=DEPLOYED_URL")}.`;
    case "agents-cli":
      return `agents-cli registers the deployed agent here. With the URL of its card, run ${formatCheck("CARD_URL")}.`;
    case "mcp-server-spec":
      return `This line registers a tool spec. With the URL of its MCP server, run ${formatCheck("--mcp=URL")}.`;
    default:
      return `This line registers a card that is built at deployment. Pipe that card to ${formatCheck("-")}.`;
  }
}
async function explainMissingCard(directory, runConfig) {
  const { settings } = runConfig;
  const sites = await findRegistrationSites(directory, runConfig);
  const configured = ["project", "gemini-enterprise"].filter((name) => settings[name]);
  const registries = [...configured, ...sites.flatMap(({ registry }) => registry ?? [])];
  const flags = formatRegistryFlags(registries.length > 0 ? registries : ["project"], settings);
  const hints = sites.map((site) => {
    const siteFlags = site.registry ? formatRegistryFlags([site.registry], settings) : flags;
    return { message: describeSite(site, siteFlags, runConfig), location: { file: site.file, line: site.line } };
  });
  if (sites.length > 0 && sites.every(({ id }) => id === "terraform")) return hints;
  const [pull, init, catalog] = ["pull", "init", "catalog"].map((command) => `"agent-registry-drift ${command} ${flags}"`);
  return hints.concat({
    message: `To keep the registered cards as files, run ${pull} and ${init}, and register those files from then on. To check the registry without files, run ${catalog}.`
  });
}
var import_node_path12, PLACEHOLDERS, listRootModules;
var init_missing_card = __esm({
  "src/config/missing-card.ts"() {
    "use strict";
    import_node_path12 = require("node:path");
    init_terraform();
    init_modules();
    init_format();
    init_registration_sites();
    PLACEHOLDERS = { project: "PROJECT", "gemini-enterprise": "projects/PROJECT/locations/LOCATION" };
    listRootModules = ({ listRepositoryFiles, workspace }) => findRootModules(readModules(listRepositoryFiles(isTerraformFile), workspace.root)).map((path) => workspace.normalizePath(path));
  }
});

// src/config/unmatched-errors.ts
async function explainUnmatchedPatterns(patterns, runConfig) {
  const errors = patterns.map(({ error }) => error);
  const index = patterns.findIndex(({ searchedDirectory }) => searchedDirectory !== void 0);
  const pattern = patterns[index];
  if (pattern?.searchedDirectory === void 0) return { errors, notes: [] };
  const { explainMissingCard: explainMissingCard2 } = await Promise.resolve().then(() => (init_missing_card(), missing_card_exports));
  const hints = await explainMissingCard2(pattern.searchedDirectory, runConfig).catch(() => []);
  const firstSite = hints[0]?.location && hints.shift();
  if (firstSite) errors[index] = new CheckError(`${pattern.error.message} ${firstSite.message}`, firstSite.location);
  return {
    errors,
    notes: hints.map(({ message, location }) => location ? `${location.file}:${location.line}: ${message}` : message)
  };
}
var init_unmatched_errors = __esm({
  "src/config/unmatched-errors.ts"() {
    "use strict";
    init_errors();
  }
});

// src/compare/entry-index.ts
function getShortIds(entry) {
  const id = parseResourceName(entry.resourceName)?.id;
  return [
    entry.urn?.slice(entry.urn.lastIndexOf(":") + 1),
    id,
    entry.kind === "skill" ? id?.replace(/^private-/, "") : void 0
  ];
}
var import_fastest_levenshtein2, INDEXES, NEIGHBOR_COUNT, sortKey, EntryIndex;
var init_entry_index = __esm({
  "src/compare/entry-index.ts"() {
    "use strict";
    import_fastest_levenshtein2 = __toESM(require_mod(), 1);
    init_urls();
    init_values();
    init_entry();
    init_equality();
    init_names();
    INDEXES = {
      urn: (entry) => [entry.urn],
      resource: (entry) => [
        getLocalName(entry.resourceName),
        getServiceId(entry) && `${getScope(entry).location}/services/${getServiceId(entry)}`
      ],
      id: getShortIds,
      name: getEntryNames,
      frontMatterName: (entry) => [asString(entry.frontMatter?.name)],
      url: (entry) => getAllInterfaces(entry).map(getUrlKey),
      slashlessUrl: (entry) => getAllInterfaces(entry).map((item) => stripTrailingSlash(getUrlKey(item))),
      part: (entry) => entry.skills?.map((skill) => skill.id) ?? entry.tools?.map((tool) => tool.name) ?? []
    };
    NEIGHBOR_COUNT = 25;
    sortKey = (entry) => (entry.name ?? "").slice(0, 64).toLowerCase();
    EntryIndex = class {
      entries;
      /** The entries that are the only one in their snapshot file. */
      standaloneEntries;
      indexes = {};
      positions;
      sorted;
      constructor(entries, standaloneEntries = []) {
        this.entries = entries;
        this.standaloneEntries = new Set(standaloneEntries);
      }
      findEntries(index, key) {
        if (index === "name" && this.entries.length === 1 && key !== "" && this.entries[0]?.name === key) return this.entries;
        this.indexes[index] ??= this.buildIndex(index);
        return this.indexes[index].get(normalizeText(key)) ?? [];
      }
      /** Returns the distinct `entries` in the order of this index. */
      sortEntries(entries) {
        if (entries.length < 2) return entries;
        this.positions ??= new Map(this.entries.map((entry, position) => [entry, position]));
        const { positions } = this;
        return [...new Set(entries)].sort((a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
      }
      /** Returns up to three entries with the most similar names, from those that sort near `name`. */
      findNearest(name) {
        this.sorted ??= this.entries.filter((entry) => !entry.isGoogleOwned).sort((a, b) => compareCodeUnits(sortKey(a), sortKey(b)));
        const expected = name.slice(0, 64).toLowerCase();
        let [low, high] = [0, this.sorted.length];
        while (high - low > 2 * NEIGHBOR_COUNT) {
          const middle = low + high >> 1;
          if (sortKey(this.sorted[middle]) < expected) low = middle;
          else high = middle;
        }
        return this.sorted.slice(Math.max(0, low - NEIGHBOR_COUNT), high + NEIGHBOR_COUNT).map((entry) => ({ entry, edits: (0, import_fastest_levenshtein2.distance)(expected, sortKey(entry)) })).sort((a, b) => a.edits - b.edits).slice(0, 3).map(({ entry }) => entry);
      }
      buildIndex(index) {
        const buckets = /* @__PURE__ */ new Map();
        for (const entry of this.entries) {
          for (const key of INDEXES[index](entry).filter(isDefined)) {
            const bucket = getOrInsertComputed(buckets, normalizeText(key), () => []);
            if (key !== "" && bucket.at(-1) !== entry) bucket.push(entry);
          }
        }
        return buckets;
      }
    };
  }
});

// src/registries/live-registry.ts
var import_node_events5, RequestCache, LiveRegistry;
var init_live_registry = __esm({
  "src/registries/live-registry.ts"() {
    "use strict";
    import_node_events5 = require("node:events");
    init_entry_index();
    init_names();
    init_errors();
    init_setting_names();
    init_values();
    RequestCache = class {
      locations = /* @__PURE__ */ new Map();
      listings = /* @__PURE__ */ new Map();
      searches = /* @__PURE__ */ new Map();
      /** By location. After one search has failed permanently, the queued ones are aborted. */
      searchControllers = /* @__PURE__ */ new Map();
    };
    LiveRegistry = class {
      provider;
      scope;
      client;
      cache;
      indexesElsewhere = /* @__PURE__ */ new Map();
      indexes = /* @__PURE__ */ new Map();
      constructor(scope, client, cache) {
        this.provider = scope.provider;
        this.scope = scope;
        this.client = client;
        this.cache = cache;
      }
      describeSource() {
        return this.provider.describeScope(this.scope);
      }
      explainAbsence(absence) {
        return this.provider.explainAbsence(this.scope, absence);
      }
      createRemediation(request2) {
        return this.provider.createRemediation(request2, this.scope);
      }
      /** Returns the scope's locations or, if it names none, all locations of its project. */
      async listLocations() {
        if (this.scope.locations.length > 0) return this.scope.locations;
        await this.client;
        return this.listProjectLocations().catch((error) => {
          const { message, details } = toCheckError(error);
          throw new CheckError(`${message} To read the registry without this call, set ${formatSetting("location")}.`, {
            ...details,
            cause: error
          });
        });
      }
      /** Lists the entries of `kind` in the project's locations outside the scope. Locations that fail are skipped. */
      listEntriesElsewhere(kind) {
        return getOrInsertComputed(this.indexesElsewhere, kind, async () => {
          const { locations: locations2 } = this.scope;
          const allLocations = locations2.length > 0 ? await this.listProjectLocations().catch(() => []) : [];
          const otherLocations = allLocations.filter((location) => !locations2.includes(location));
          const listings = await Promise.all(otherLocations.map((location) => this.listLocation(location, kind).catch(() => [])));
          return new EntryIndex(dedupeByKey(listings.flat(), getEntryLabel));
        });
      }
      /** Lists the entries of `kind` in all of the scope's locations. Rejects if any location fails. */
      listEntries(kind) {
        return getOrInsertComputed(this.indexes, kind, async () => {
          const { provider } = this;
          const scope = { ...this.scope, locations: await this.listLocations() };
          const results2 = await Promise.allSettled(scope.locations.map((location) => this.listLocation(location, kind)));
          const entries = results2.flatMap((result, index) => {
            if (result.status === "fulfilled") return result.value;
            if (provider.isUnsupportedListing?.(scope, scope.locations[index] ?? "", kind, result.reason)) return [];
            throw result.reason;
          });
          return new EntryIndex(dedupeByKey(provider.filterCandidates?.(entries) ?? entries, getEntryLabel));
        });
      }
      /** Lists the entries of every kind. A location need not offer every kind. */
      async listAllEntries() {
        const { scope, provider } = this;
        const locations2 = await this.listLocations();
        const listKind = (location, kind) => this.listLocation(location, kind).catch(
          (error) => provider.isUnsupportedListing?.({ ...scope, locations: [] }, location, kind, error) ? [] : Promise.reject(error)
        );
        const listings = locations2.flatMap((location) => provider.entryKinds.map((kind) => listKind(location, kind)));
        await Promise.allSettled(listings);
        return dedupeByKey((await Promise.all(listings)).flat(), getEntryLabel);
      }
      async listBindings() {
        const client = await this.client;
        const locations2 = await this.listLocations();
        return (await Promise.all(locations2.map((location) => client.listBindings?.(this.scope, location) ?? []))).flat();
      }
      /** Returns the agents that `query` finds in the scope's locations, with their identifying fields only. */
      async searchEntries(query) {
        return (await Promise.all((await this.listLocations()).map((location) => this.searchLocation(location, query)))).flat();
      }
      /** Returns true if `query`, sent to the location of `entry`, finds `entry`. */
      async isFoundBySearch(query, entry) {
        const { name } = this.scope;
        const locations2 = await this.listLocations();
        const location = locations2.find((candidate) => candidate === getScope(entry).location) ?? locations2[0] ?? "";
        const ids = await getOrInsertComputed(this.cache.searches, `${name} ${location} ${query}`, async () => {
          const entries = await this.searchLocation(location, query);
          return new Set(entries.flatMap(({ urn, resourceName }) => [urn, resourceName].filter(isNonBlank)));
        });
        return ids.has(getEntryLabel(entry));
      }
      async prepareWrite(request2) {
        const client = await this.client;
        if (!client.prepareWrite) throw new CheckError(`${this.provider.displayName} is read-only.`);
        return client.prepareWrite(request2);
      }
      listProjectLocations() {
        return getOrInsertComputed(
          this.cache.locations,
          this.scope.name,
          async () => (await this.client).listLocations?.(this.scope) ?? []
        );
      }
      listLocation(location, kind) {
        return getOrInsertComputed(
          this.cache.listings,
          `${this.scope.name} ${location} ${kind}`,
          async () => (await this.client).listEntries(this.scope, location, kind)
        );
      }
      async searchLocation(location, query) {
        const controller = getOrInsertComputed(
          this.cache.searchControllers,
          `${this.scope.name} ${location}`,
          () => new AbortController()
        );
        (0, import_node_events5.setMaxListeners)(0, controller.signal);
        try {
          return await (await this.client).searchEntries?.(this.scope, location, query, controller.signal) ?? [];
        } catch (error) {
          if (getErrorStatus(error) !== 400) controller.abort(error);
          throw error;
        }
      }
    };
  }
});

// src/registries/registry-set.ts
var formatSkipReason, RegistryClientFactory;
var init_registry_set = __esm({
  "src/registries/registry-set.ts"() {
    "use strict";
    init_errors();
    init_setting_names();
    init_values();
    init_live_registry();
    formatSkipReason = (cause) => `${cause} the live registry was not read. Snapshots were used where available.`;
    RegistryClientFactory = class {
      options;
      runtime;
      clients = /* @__PURE__ */ new Map();
      constructor(options, runtime) {
        this.options = options;
        this.runtime = runtime;
      }
      /** Returns an opener whose registry sets share their responses, so that each request is sent once. */
      startPass() {
        const caches = /* @__PURE__ */ new Map();
        return { openRegistries: (scopes) => this.openRegistries(scopes, caches) };
      }
      /** Without `caches`, the registry set is a pass of its own. */
      async openRegistries(scopes, caches = /* @__PURE__ */ new Map()) {
        const { isOffline, untrustedOrigin } = this.options;
        if (isOffline && scopes.length > 0)
          return { getRegistry: () => void 0, skipReason: formatSkipReason(`With ${formatSetting("offline")}`) };
        let skipReason;
        for (const provider of new Set(scopes.map((scope) => scope.provider))) {
          const error = await this.getClient(provider).then(() => void 0, toCheckError);
          if (!error?.details.isUnauthenticated || untrustedOrigin === void 0)
            getOrInsertComputed(caches, provider, () => new RequestCache());
          else skipReason = formatSkipReason(`This pull request from ${untrustedOrigin} has no Google credentials, so`);
        }
        const registries = /* @__PURE__ */ new Map();
        const getRegistry = (scope) => {
          const { provider, name, locations: locations2 } = scope;
          const cache = caches.get(provider);
          return cache && getOrInsertComputed(
            registries,
            `${provider.id} ${name} ${locations2}`,
            () => new LiveRegistry(scope, this.getClient(provider), cache)
          );
        };
        return { getRegistry, skipReason };
      }
      getClient(provider) {
        return getOrInsertComputed(this.clients, provider, () => provider.createClient(this.options, this.runtime));
      }
    };
  }
});

// src/engine/baseline/approvals.ts
function applyApprovals(evaluation, labels2 = []) {
  if (labels2.length === 0) return { evaluation, notes: [] };
  const labelNames = new Set(labels2.map((label) => label.toLowerCase()));
  const isApproved = ({ rule }) => labelNames.has(rule.approvalLabel);
  const lowerViolation = (violation) => isApproved(violation) ? { ...violation, severity: "notice", diagnostic: { ...violation.diagnostic, forcesComment: true } } : violation;
  const approvedByRule = Map.groupBy([...evaluation.values()].flat().filter(isApproved), ({ rule }) => rule);
  return {
    evaluation: new Map(evaluation.entries().map(([target, violations]) => [target, violations.map(lowerViolation)])),
    notes: [...approvedByRule].map(
      ([{ id, approvalLabel = "" }, { length }]) => `The label ${quoteText(approvalLabel)} lowered ${formatCount(length, "finding")} of ${quoteText(id)} to the level notice.`
    )
  };
}
var init_approvals = __esm({
  "src/engine/baseline/approvals.ts"() {
    "use strict";
    init_format();
  }
});

// src/rules/shared/rule.ts
function createDiagnostic(rule, { messageId = "default", data, addendum, ...result }, context) {
  const { expected } = context.file;
  const values = {
    subject: result.subject,
    kind: expected && getKindNoun(expected),
    registry: getContextProvider(context).noun,
    ...data
  };
  const message = rule.messages[messageId].replace(
    /"\{(\w+)\}"|\{(\w+)\}/g,
    (_placeholder, quotedName, name) => name ? String(values[name]) : quoteList([values[quotedName] ?? ""].flat().map(String))
  );
  return { ...result, messageId, data, message: capitalizeText(addendum ? `${message} ${addendum}` : message) };
}
function runRule(rule, context) {
  if (rule.isRegistryLimit && context.file.skipsRegistryLimits) return NO_DIAGNOSTICS;
  const input = context[rule.input];
  const results2 = input === void 0 ? void 0 : rule.check(input, context);
  return results2?.length ? results2.map((result) => createDiagnostic(rule, result, context)) : NO_DIAGNOSTICS;
}
var isFileRule, isEntryRule, formatHelpText, getDefaultSeverity, NO_DIAGNOSTICS;
var init_rule = __esm({
  "src/rules/shared/rule.ts"() {
    "use strict";
    init_format();
    init_context2();
    init_format2();
    isFileRule = ({ group }) => group === "file" || group === "card";
    isEntryRule = ({ group }) => group === "drift" || group === "set-up";
    formatHelpText = ({ caveat, help: help6, command }) => `${caveat ? `${caveat} ` : ""}${help6}${command ? `: ${command}` : "."}`;
    getDefaultSeverity = (rule, diagnostic) => diagnostic.severity ?? rule.severity;
    NO_DIAGNOSTICS = [];
  }
});

// src/engine/baseline/classify.ts
function getViolationKeys({ rule, severity, diagnostic, ruleContext: { lookup, match } }) {
  const { subject, values, details = [], forcesComment } = diagnostic;
  const registry = rule.group === "drift" ? lookup?.registry : void 0;
  const location = registry?.scope && match ? getScope(match.actual).location : "";
  const subjects = (values ?? [subject]).map((value) => rule.normalizeSubject?.(value) ?? value);
  return [...subjects, ...details].map(
    (value) => `${rule.id} ${severity} ${forcesComment} ${registry?.scope?.provider.id} ${location} ${value}`
  );
}
function classifyViolations(violations, { baseline, target }, baselineViolations, settings) {
  if (baseline === void 0) return violations;
  const atBase = new Set(baselineViolations.flatMap(getViolationKeys));
  return violations.map((item) => {
    const { rule, diagnostic, ruleContext } = item;
    const isDrift = rule.group === "drift";
    const allowPending = isPendingAllowed(settings, target.options, getContextProvider(ruleContext));
    const isOfRegistry = isDrift || isEntryRule(rule) && !!ruleContext.lookup;
    const effectiveSeverity = isOfRegistry && allowPending && item.severity === "error" ? "warning" : item.severity;
    if (baseline === "same" || getViolationKeys(item).every((key) => atBase.has(key)))
      return { ...item, status: "existing", severity: effectiveSeverity };
    if (baseline === "generated") return { ...item, severity: effectiveSeverity };
    if (!isDrift || rule.isNeverPending) return item;
    if (!allowPending) return { ...item, status: "pending" };
    const isLive = !ruleContext.lookup?.registry.files;
    return {
      ...item,
      status: "pending",
      severity: "notice",
      diagnostic: isLive ? describePendingRemediation(diagnostic) : diagnostic
    };
  });
}
function isOutageTolerable({ baseline, isUnchanged }, settings) {
  if (baseline === void 0) return false;
  if (settings["fail-on"] === "never" || baseline === "same" && settings["only-new"]) return true;
  return (isUnchanged || baseline === "generated") && settings["fail-on"] === "error" && settings.pending !== "fail";
}
function classifyFindings(head, baseline, settings) {
  return new Map(
    head.entries().map(([target, violations]) => {
      const baselineViolations = typeof target.baseline === "object" ? baseline.get(target.baseline) : void 0;
      return [target, classifyViolations(violations, target, baselineViolations ?? [], settings)];
    })
  );
}
function classifyErrors(targets, auditError, settings) {
  const result = { errors: [], outages: [] };
  const addError = (error, affected) => {
    const isTolerable = error.details.isOutage && affected.every((target) => isOutageTolerable(target, settings));
    result[isTolerable ? "outages" : "errors"].push(error);
  };
  for (const target of targets) for (const error of target.errors) addError(error, [target]);
  if (auditError) addError(auditError, targets);
  return result;
}
var describePendingRemediation, isPendingAllowed;
var init_classify = __esm({
  "src/engine/baseline/classify.ts"() {
    "use strict";
    init_names();
    init_context2();
    init_rule();
    describePendingRemediation = (diagnostic) => ({
      ...diagnostic,
      caveat: void 0,
      help: `After merging, ${diagnostic.help.replace(/^./, (first) => first.toLowerCase())}`
    });
    isPendingAllowed = ({ pending }, options, provider) => pending === "allow" || pending === "auto" && options.scopes.some((scope) => scope.provider === provider);
  }
});

// src/registries/snapshot/item.ts
function readSkills({ skillsIndexed = [], searchKeywords = [], skillDetails }, card) {
  if (!skillDetails && !card) return skillsIndexed.map((id) => ({ id }));
  const storedIndex = indexByText(card?.skills ?? [], (skill) => skill.id);
  const skills = skillsIndexed.map((id) => {
    const counterpart = storedIndex.get(normalizeText(id));
    return Object.assign(
      { id },
      counterpart,
      counterpart && { tags: counterpart.tags ?? [] },
      skillDetails && getOwnValue(skillDetails, id)
    );
  });
  return isSameSet(getKeywords(skills), searchKeywords, normalizeTag) ? skills : skills.map((skill) => ({ ...skill, tags: void 0 }));
}
function readTools({ toolsIndexed = [], toolDetails = {}, toolSpec }) {
  const storedIndex = indexToolsByName(toolSpec);
  return toolsIndexed.map((name) => ({ name, ...storedIndex.get(normalizeText(name)), ...getOwnValue(toolDetails, name) }));
}
function applyIndexToCard(card, { name, skills = [], interfaces = [] }) {
  if (isString(card.value.name) && card.value.name !== name) card.value = { ...card.value, name };
  card.skills = skills;
  if (!areSameInterfaces(card.interfaces, interfaces)) card.interfaces = interfaces;
}
function parseSnapshotItem(item) {
  const { specType, urn, protocolVersions, toolsIndexed } = item;
  const noSpec2 = specType === "NO_SPEC";
  const isServer = specType === "TOOL_SPEC" || noSpec2 && (toolsIndexed !== void 0 || !!urn?.startsWith("urn:mcp:"));
  const interfaces = item.interfaces.map(readInterface2);
  const commonFields = {
    origin: item.fromCard ? "document" : "registry",
    urn,
    resourceName: item.resourceName,
    isGoogleOwned: urn !== void 0 && isGoogleUrn(urn),
    providerId: item.provider,
    name: item.displayName,
    noSpec: noSpec2,
    interfaces: noSpec2 && interfaces.length === 0 ? void 0 : interfaces
  };
  if (item.frontMatter)
    return { kind: "skill", ...commonFields, noSpec: void 0, state: item.state, frontMatter: item.frontMatter };
  if (urn?.startsWith("urn:endpoint:")) return { kind: "endpoint", ...commonFields, noSpec: void 0 };
  if (isServer)
    return { kind: "mcp-server", ...commonFields, tools: readTools(item), toolSpec: item.toolSpec, noService: item.noService };
  const card = item.card && parseCard(item.card);
  const entry = {
    kind: "agent",
    ...commonFields,
    description: item.description ?? asString(card?.value.description),
    agentVersion: item.agentVersion ?? asString(card?.value.version),
    cardVersion: noSpec2 || protocolVersions ? void 0 : normalizeA2aVersion(String(item.cardVersion)),
    protocolVersions: protocolVersions?.map((version) => normalizeA2aVersion(version) ?? version),
    skills: readSkills(item, card),
    keywords: item.searchKeywords ?? [],
    customInterfaces: item.customInterfaces?.map(readInterface2),
    inactive: item.state === void 0 ? void 0 : { state: item.state },
    card
  };
  if (card && !item.indexDiffers) applyIndexToCard(card, entry);
  return entry;
}
var areSameInterfaces, readInterface2;
var init_item = __esm({
  "src/registries/snapshot/item.ts"() {
    "use strict";
    init_interfaces2();
    init_entry();
    init_equality();
    init_names();
    init_card();
    init_versions();
    init_values();
    areSameInterfaces = (a, b) => a.every(createInterfaceMatcher(b, getIndexedBindingKey)) && b.every(createInterfaceMatcher(a, getIndexedBindingKey));
    readInterface2 = ({ url, protocolBinding }) => ({ url, binding: protocolBinding });
  }
});

// src/registries/snapshot/parse.ts
function createSnapshotError(document, pointer, cause) {
  return new CheckError(`${DOCUMENT_NAME} ${cause}`, getSourceLocation(document, pointer, true));
}
function createViolationError(document, itemPointer, violation) {
  const pointer = itemPointer + violation.pointer;
  const hint = violation.kind === "unknown" ? formatSuggestion(getLastKey(pointer), Object.keys(getSchemaProperties(violation.schema))) : `${violation.hint}.`;
  return createSnapshotError(
    document,
    pointer,
    `is not valid: ${quoteText(formatFieldPath(document.value, pointer))} ${violation.problem}. ${hint}`
  );
}
function validateItem(document, value, pointer) {
  const violations = validateSchema("snapshot", value);
  const violation = violations.find(({ kind }) => kind === "unknown") ?? violations[0];
  if (violation) throw createViolationError(document, pointer, violation);
  const item = value;
  if (item.specType === "A2A_AGENT_CARD" && !item.protocolVersions && !isA2aVersion(String(item.cardVersion))) {
    const cause = `has "cardVersion" ${formatValue(item.cardVersion)}. Write the A2A version, "0.3" or "1.0", and not the agent's.`;
    throw createSnapshotError(document, `${pointer}/cardVersion`, cause);
  }
  return item;
}
function readResource(document, value, pointer, readServer2) {
  if (!isObject(value) || !isApiResource(value)) throw createSnapshotError(document, pointer, `lists ${describeOther(value)}.`);
  const violation = validateResource(value);
  if (violation) throw createViolationError(document, pointer, violation);
  const isServer = "mcpServerId" in value || !!asString(value.name)?.includes("/mcpServers/");
  return isServer ? readServer2(value) : RESOURCES.agent.parseResource(value);
}
function describeOther(value) {
  const { error, agentSpec, mcpServerSpec } = asObject(value);
  if (error !== void 0)
    return `a saved error, ${formatValue(error, 200)}, and no entry. Save it again after the request succeeds`;
  if (agentSpec ?? mcpServerSpec)
    return "a Service, which is what was uploaded and not what was indexed. Save the agent or MCP server, in this file";
  const kind = detectKind(value);
  const description = kind === "card" ? "an agent card" : kind === "tool-spec" ? "a tool spec" : "something";
  return `${description} that is not a snapshot entry, an Agent, an McpServer or a list of them. "agent-registry-drift snapshot" writes one`;
}
function listPageItems(snapshot, document, value, pointer) {
  const object = asObject(value);
  if (isSnapshotItem(object)) return [{ document, value, pointer }];
  snapshot.isRaw = true;
  const isEmpty2 = isObject(value) && pointer === "" && Object.keys(value).length === 0;
  const isPage2 = !("error" in object) && ("nextPageToken" in object || PAGE_KEYS.some((key) => key in object));
  if (!isEmpty2 && !isPage2) {
    if (!isApiResource(object) && !isService(object))
      throw createSnapshotError(document, pointer, `holds ${describeOther(value)}.`);
    return [{ document, value, pointer }];
  }
  snapshot.isStandalone = false;
  if (object.nextPageToken) snapshot.isIncomplete = true;
  return PAGE_KEYS.flatMap((key) => {
    const list = object[key] ?? [];
    if (!Array.isArray(list))
      throw createSnapshotError(document, `${pointer}/${key}`, `is not valid: ${quoteText(key)} must be a list.`);
    return list.map((item, index) => ({ document, value: item, pointer: `${pointer}/${key}/${index}` }));
  });
}
function readDocuments(file, documents) {
  if (documents.length === 0)
    throw new CheckError(`${DOCUMENT_NAME} is empty. An empty catalog is written as [].`, { file, line: 1 });
  const snapshot = { file, storedEntries: [], isStandalone: documents.length === 1, isIncomplete: false, isRaw: false };
  const listDocumentItems = (document) => {
    const { value } = document;
    if (!Array.isArray(value)) return listPageItems(snapshot, document, value, "");
    snapshot.isStandalone = false;
    return value.flatMap((item, index) => listPageItems(snapshot, document, item, `/${index}`));
  };
  const documentItems = documents.flatMap(listDocumentItems);
  let readServer2;
  const entries = documentItems.filter(isEntry);
  const readEntry = ({ document, value, pointer }) => {
    if (isObject(value) && isSnapshotItem(value)) {
      const item = validateItem(document, value, pointer);
      return { entry: parseSnapshotItem(item), file, document, pointer, item };
    }
    readServer2 ??= createMcpServerReader(documentItems.map((item) => asObject(item.value)).filter(isService));
    return { entry: readResource(document, value, pointer, readServer2), file, document, pointer };
  };
  snapshot.storedEntries = (entries.length > 0 ? entries : documentItems).map(
    (item) => readNamedDocument({ file, subject: item.pointer ? `The entry at ${item.pointer}` : "An entry" }, () => readEntry(item))
  );
  return snapshot;
}
async function parseAsYaml(file, text2) {
  const { parseYaml: parseYaml2 } = await Promise.resolve().then(() => (init_yaml(), yaml_exports));
  return readDocuments(file, parseYaml2(file, text2, DOCUMENT_NAME, { maxTokens: MAX_CATALOG_ITEMS }));
}
function parseSnapshot(file, contents) {
  const text2 = decodeText(contents, DOCUMENT_NAME, file);
  if (!startsLikeJson(text2)) return parseAsYaml(file, text2);
  const document = parseJson(file, text2, MAX_CATALOG_ITEMS);
  if (isParseError(document)) throw convertParseError(document, DOCUMENT_NAME, file);
  const duplicateKey2 = document.findDuplicateKeys()[0];
  if (duplicateKey2 !== void 0)
    throw createSnapshotError(document, duplicateKey2, `has the key ${quoteText(getLastKey(duplicateKey2))} twice. Keep one.`);
  return readDocuments(file, [document]);
}
var DOCUMENT_NAME, PAGE_KEYS, isEntry;
var init_parse = __esm({
  "src/registries/snapshot/parse.ts"() {
    "use strict";
    init_versions();
    init_document();
    init_document2();
    init_pointer();
    init_kind();
    init_schema_violations();
    init_errors();
    init_format();
    init_limits();
    init_spelling();
    init_values();
    init_resources();
    init_item();
    DOCUMENT_NAME = "The snapshot";
    PAGE_KEYS = ["agents", "mcpServers", "services"];
    isEntry = ({ value }) => !isObject(value) || isSnapshotItem(value) || !isService(value);
  }
});

// src/registries/snapshot/serialize.ts
function sortKeys(value) {
  if (Array.isArray(value)) return value.map((_item, index) => sortKeys(getExactMember(value, String(index))));
  if (!isObject(value) || JSON.isRawJSON(value)) return value;
  const sortedObject = {};
  for (const key of Object.keys(value).sort()) setOwnValue(sortedObject, key, sortKeys(getExactMember(value, key)));
  return sortedObject;
}
function sortDocument(value, listKey, idKey) {
  const sortedCopy = asObject(sortKeys(value));
  const list = asArray(sortedCopy[listKey]);
  list.sort((a, b) => compareCodeUnits(asString(asObject(a)[idKey]) ?? "", asString(asObject(b)[idKey]) ?? ""));
  if (listKey === "skills")
    for (const skill of list)
      asArray(asObject(skill).tags).sort((a, b) => compareCodeUnits(asString(a) ?? "", asString(b) ?? ""));
  return sortedCopy;
}
function collectDetails(items) {
  const details = items.flatMap(([id, indexed, storedDetails]) => {
    const fields = Object.entries(indexed).filter(
      ([key, value]) => value !== void 0 && !isSameJson(value, asObject(storedDetails)[key])
    );
    return fields.length > 0 ? [[id, Object.fromEntries(fields)]] : [];
  });
  return details.length > 0 ? Object.fromEntries(details) : void 0;
}
function isIndexDifferent({ name, skills = [], interfaces = [] }, card) {
  const getSkillKey = ({ id, tags = [] }) => id && JSON.stringify([normalizeText(id), sortTags(tags).map(normalizeTag)]);
  return name !== card.value.name || !isSameSet(skills, card.skills, getSkillKey) || !areSameInterfaces(interfaces, card.interfaces);
}
function serializeAgentFields(entry) {
  const { card, noSpec: noSpec2 } = entry;
  const skills = sortUniqueBy(entry.skills ?? [], (skill) => normalizeText(skill.id));
  const storedIndex = indexByText(card?.skills ?? [], getId2);
  const cardVersion = entry.cardVersion ?? card?.version;
  const protocolVersions = entry.protocolVersions?.toSorted() ?? [];
  const pickDetailFields = ({ name, description, tags, examples }) => ({
    name,
    description,
    tags: tags && sortTags(tags),
    examples: examples?.toSorted()
  });
  const omitIfStored = (text2, key) => text2 === card?.value[key] ? void 0 : text2;
  return {
    cardVersion: noSpec2 ? void 0 : cardVersion ?? protocolVersions.at(-1) ?? "unknown",
    skillsIndexed: skills.map(getId2),
    searchKeywords: sortTags(entry.keywords ?? []),
    description: omitIfStored(entry.description, "description"),
    agentVersion: omitIfStored(entry.agentVersion, "version"),
    protocolVersions: noSpec2 || cardVersion ? void 0 : protocolVersions,
    skillDetails: collectDetails(
      skills.flatMap((skill) => {
        const counterpart = storedIndex.get(normalizeText(skill.id));
        return counterpart === skill ? [] : [
          [
            skill.id,
            pickDetailFields(skill),
            counterpart && pickDetailFields({ ...counterpart, tags: counterpart.tags ?? [] })
          ]
        ];
      })
    ),
    indexDiffers: card && entry.origin !== "document" && isIndexDifferent(entry, card) || void 0,
    card: card && sortDocument(card.value, "skills", "id")
  };
}
function serializeServerFields({ tools: listed = [], toolSpec, noService }) {
  const tools = sortUniqueBy(listed, (tool) => normalizeText(tool.name));
  const storedIndex = indexToolsByName(toolSpec);
  const pickHints = (annotations) => Object.fromEntries(
    ["title", ...Object.keys(HINT_DEFAULTS)].filter((key) => typeof annotations[key] === (key === "title" ? "string" : "boolean")).map((key) => [key, annotations[key]])
  );
  const pickDetailFields = ({ description, annotations, _meta }) => ({
    description,
    annotations: annotations && pickHints(annotations),
    _meta: _meta && asObject(sortKeys(_meta))
  });
  return {
    toolsIndexed: tools.map((tool) => tool.name),
    toolDetails: collectDetails(
      tools.map((tool) => {
        const counterpart = storedIndex.get(normalizeText(tool.name));
        return [tool.name, pickDetailFields(tool), counterpart && pickDetailFields(counterpart)];
      })
    ),
    noService: noService || void 0,
    toolSpec: toolSpec && sortDocument(toolSpec, "tools", "name")
  };
}
function toSnapshotItem(entry) {
  const isServer = entry.kind === "mcp-server";
  const { cardVersion, skillsIndexed, searchKeywords, toolsIndexed, ...optional } = FIELD_SERIALIZERS[entry.kind](entry);
  return {
    registry: "google-cloud-agent-registry",
    displayName: entry.name ?? "",
    specType: entry.noSpec ? "NO_SPEC" : isServer ? "TOOL_SPEC" : "A2A_AGENT_CARD",
    cardVersion,
    skillsIndexed,
    searchKeywords,
    toolsIndexed,
    interfaces: serializeInterfaces2(entry.interfaces ?? []),
    customInterfaces: entry.customInterfaces?.length ? serializeInterfaces2(entry.customInterfaces) : void 0,
    fromCard: entry.origin === "document" || void 0,
    urn: entry.urn,
    resourceName: entry.resourceName,
    provider: getEntryProvider(entry) === DEFAULT_PROVIDER ? void 0 : entry.providerId,
    ...optional
  };
}
var getId2, sortUniqueBy, sortTags, FIELD_SERIALIZERS, serializeInterfaces2;
var init_serialize = __esm({
  "src/registries/snapshot/serialize.ts"() {
    "use strict";
    init_tools();
    init_entry();
    init_equality();
    init_interfaces();
    init_numbers();
    init_values();
    init_providers();
    init_item();
    getId2 = (skill) => skill.id;
    sortUniqueBy = (items, getKey2) => dedupeByKey(items, getKey2).sort((a, b) => compareCodeUnits(getKey2(a), getKey2(b)));
    sortTags = (tags) => sortUniqueBy(tags.filter(isNonBlank).sort(), normalizeTag);
    FIELD_SERIALIZERS = {
      agent: (entry) => ({ ...serializeAgentFields(entry), state: entry.inactive?.state }),
      "mcp-server": serializeServerFields,
      skill: ({ state, frontMatter }) => ({ specType: "NO_SPEC", state, frontMatter: asObject(sortKeys(frontMatter)) }),
      endpoint: () => ({ specType: "NO_SPEC" })
    };
    serializeInterfaces2 = (interfaces) => sortUniqueBy(interfaces, (item) => `${getUrlKey(item)} ${getCoreBinding(item.binding)}`).map(({ url, binding }) => ({
      url,
      protocolBinding: getCoreBinding(binding) ?? binding
    }));
  }
});

// src/registries/snapshot/registry.ts
function isInScope2(entry, { project, locations: locations2 }) {
  if (getEntryProvider(entry) !== DEFAULT_PROVIDER) return false;
  if (project === void 0) return true;
  const scope = getScope(entry);
  return mayBeSameProject(scope.project ?? project, project) && (scope.location === void 0 || locations2.length === 0 || locations2.includes(scope.location));
}
function dedupeEntries(entries) {
  if (entries.length < 2) return entries;
  const occurrenceCounts = /* @__PURE__ */ new Map();
  for (const { urn, name } of entries) occurrenceCounts.set(urn ?? name, (occurrenceCounts.get(urn ?? name) ?? 0) + 1);
  return dedupeByKey(
    entries,
    (entry) => occurrenceCounts.get(entry.urn ?? entry.name) === 1 ? String(entry.urn ?? entry.name) : JSON.stringify(toSnapshotItem(entry))
  );
}
var SnapshotRegistry;
var init_registry = __esm({
  "src/registries/snapshot/registry.ts"() {
    "use strict";
    init_entry_index();
    init_names();
    init_errors();
    init_format();
    init_setting_names();
    init_values();
    init_remediation();
    init_cli_commands();
    init_providers();
    init_serialize();
    SnapshotRegistry = class {
      provider = DEFAULT_PROVIDER;
      files;
      snapshots;
      settings;
      entryIndexes = {};
      /** A snapshot that is one page of a longer listing. */
      incompleteSnapshot;
      storedByEntry;
      constructor(files, snapshots, settings) {
        this.files = files;
        this.snapshots = snapshots;
        this.settings = settings;
        this.incompleteSnapshot = snapshots.find(({ isIncomplete }) => isIncomplete);
      }
      describeSource() {
        return quoteList(this.files);
      }
      getIndex(kind) {
        this.entryIndexes[kind] ??= this.buildIndex(kind);
        return this.entryIndexes[kind];
      }
      /** Returns the file and pointer of `entry`. */
      getStoredEntry(entry) {
        this.storedByEntry ??= new Map(
          this.snapshots.flatMap(({ storedEntries }) => storedEntries.map((item) => [item.entry, item]))
        );
        return this.storedByEntry.get(entry);
      }
      explainAbsence({ expected, nearest }) {
        const page = this.incompleteSnapshot;
        if (!page) return nearest.length > 0 ? `If it is one of these, set ${formatSetting("entry")}.` : void 0;
        const message = `The snapshot is one page of a longer list (it has a "nextPageToken"), and ${quoteText(expected.name ?? "the entry")} is not on it.`;
        throw new CheckError(`${message} Save the whole list, as gcloud does.`, { file: page.file });
      }
      createRemediation(request2) {
        const formatRefreshCommand = () => formatSnapshotCommand(request2.file, request2.settings, ["--from-card"]);
        if (request2.actual?.origin === "document") return { help: "Write the snapshot again", command: formatRefreshCommand() };
        if (!request2.settings.hasBase) return createRegistrationRemediation(request2, {}, ", then refresh the snapshot");
        const remediation = createRegistrationRemediation(request2, {});
        return {
          ...remediation,
          help: `Update the snapshot in this change, with ${quoteText(formatRefreshCommand(), 1e3)}. ${remediation.help}`
        };
      }
      buildIndex(kind) {
        const { snapshots, settings } = this;
        const listMatchingEntries = ({ storedEntries, isStandalone }) => storedEntries.map(({ entry }) => entry).filter(
          // A manually written NO_SPEC entry does not specify its kind.
          (entry) => (entry.kind === kind || isStandalone && !!entry.noSpec && entry.urn === void 0) && isInScope2(entry, settings)
        );
        const lists = snapshots.map(listMatchingEntries);
        return new EntryIndex(dedupeEntries(lists.flat()), lists.filter((_list, index) => snapshots[index]?.isStandalone).flat());
      }
    };
  }
});

// src/registries/snapshot/store.ts
var createDiskReader, SnapshotStore;
var init_store = __esm({
  "src/registries/snapshot/store.ts"() {
    "use strict";
    init_errors();
    init_files();
    init_limits();
    init_setting_names();
    init_values();
    init_parse();
    init_registry();
    createDiskReader = (checkout) => (file) => readFileIfPresent(file, MAX_CATALOG_BYTES, checkout);
    SnapshotStore = class {
      readFile;
      keepsText;
      snapshots = /* @__PURE__ */ new Map();
      /** By file list, then by project and locations. */
      registries = /* @__PURE__ */ new Map();
      /** The text is most of a snapshot's memory, so `keepsText` should be true only if positions are needed. */
      constructor(readFile, keepsText = true) {
        this.readFile = readFile;
        this.keepsText = keepsText;
      }
      /** `lists` has the files of each target. Targets with the same settings share one array. */
      async loadFiles(lists) {
        for (const files of new Set(lists)) {
          for (const file of files) {
            if (this.snapshots.has(file)) continue;
            try {
              const contents = this.readFile(file);
              const parsing = contents === void 0 ? void 0 : parseSnapshot(file, contents);
              const snapshot = parsing instanceof Promise ? await parsing : parsing;
              if (snapshot && !this.keepsText)
                snapshot.storedEntries = snapshot.storedEntries.map(({ entry, pointer }) => ({ entry, file, pointer }));
              this.snapshots.set(file, snapshot);
            } catch (error) {
              this.snapshots.set(file, toCheckError(error, file));
            }
          }
        }
        return this;
      }
      hasFile(file) {
        return this.snapshots.get(file) !== void 0;
      }
      /** Returns the number of distinct agents and servers in `file`, or 0 if it is unreadable. */
      countEntryNames(file) {
        const snapshot = this.snapshots.get(file);
        if (!snapshot || snapshot instanceof CheckError) return 0;
        return new Set(snapshot.storedEntries.map(({ entry }) => `${entry.kind} ${entry.name}`)).size;
      }
      isRaw(file) {
        const snapshot = this.snapshots.get(file);
        return !(snapshot instanceof CheckError) && !!snapshot?.isRaw;
      }
      /** Returns undefined if no snapshot exists and none was named. Throws if one is unreadable. */
      openRegistry(files, settings) {
        if (!files.some((file) => settings.snapshots || this.hasFile(file))) return void 0;
        const getSnapshot = (file) => {
          const snapshot = this.snapshots.get(file) ?? new CheckError(`No snapshot file matched. Correct ${formatSetting("snapshot")}, or unset it.`, { file });
          if (snapshot instanceof CheckError) throw snapshot;
          return snapshot;
        };
        const createRegistry = () => new SnapshotRegistry(files, files.map(getSnapshot), settings);
        if (!settings.snapshots) return createRegistry();
        const registriesByScope = getOrInsertComputed(this.registries, files, () => /* @__PURE__ */ new Map());
        return getOrInsertComputed(registriesByScope, `${settings.project} ${settings.locations}`, createRegistry);
      }
    };
  }
});

// src/config/ignore-index.ts
function createIgnoreItemFinder(items, workspace) {
  const groups = Map.groupBy(items, ({ rule, subject }) => getKey(rule, subject));
  const indexes = new Map(groups.entries().map(([key, group]) => [key, createPathIndex(group, ({ basePath }) => basePath)]));
  return (rule, subject, file) => (subject === void 0 ? [rule] : [rule, getKey(rule, subject)]).flatMap((key) => {
    if (file === void 0) return groups.get(key) ?? [];
    return indexes.get(key)?.(workspace.toRootRelative(file)).filter(({ coversFile }) => coversFile(file)) ?? [];
  });
}
var getKey;
var init_ignore_index = __esm({
  "src/config/ignore-index.ts"() {
    "use strict";
    init_equality();
    init_path_index();
    getKey = (rule, subject) => subject === void 0 ? rule : `${rule} ${normalizeTag(subject)}`;
  }
});

// src/engine/baseline/weakenings.ts
function findWeakenedSettings(before, now) {
  const names = Object.entries(STRICTNESS).filter(([name, order]) => order.indexOf(now[name]) < order.indexOf(before[name])).map(([name]) => name);
  if (now["max-bytes"] > before["max-bytes"]) names.push("max-bytes");
  return names.map((name) => `sets "${name}" to ${now[name]}`);
}
function findLoweredRules(before, now) {
  return [.../* @__PURE__ */ new Set([...before.keys(), ...now.keys()])].flatMap((id) => {
    const rule = RULES_BY_ID.get(id);
    const level = now.get(id) ?? rule?.severity ?? "error";
    const maxSeverity = LEVELS2.indexOf(before.get(id) ?? rule?.severity ?? "error") + Number(!before.has(id) && !!rule?.canExceedSeverity);
    return LEVELS2.indexOf(level) < maxSeverity ? `lowers ${quoteText(id)} to ${level}` : [];
  });
}
function findLostComparisons(baselineTarget, successor) {
  const [before, now] = [baselineTarget.options, successor.options];
  const headSnapshots = getOrInsertComputed(snapshotSets, getSnapshotFiles(successor), (files) => new Set(files));
  const snapshots = now.project ? [] : getSnapshotFiles(baselineTarget).filter((file) => !headSnapshots.has(file) && (before.snapshots || (0, import_node_fs13.existsSync)(file)));
  if (before.project !== void 0 && before.project !== now.project)
    return [`stops reading the project ${quoteText(before.project)}`];
  const isRestricted = before.project !== void 0 && now.locations.length > 0;
  const locations2 = isRestricted ? before.locations.filter((name) => !now.locations.includes(name)) : [];
  return [
    ...isRestricted && before.locations.length === 0 ? [`stops reading every location but ${quoteList(now.locations)}`] : [],
    ...locations2.map((name) => `stops reading the location ${quoteText(name)}`),
    ...before.scopes.filter((scope) => scope.name !== before.project && !intersectScope(scope, now.scopes)).map(({ name }) => `stops reading ${quoteText(name)}`),
    ...snapshots.length > 0 ? [`stops reading ${quoteList(snapshots, 3)}`] : [],
    ...before.served && before.served.file !== now.served?.file ? [`stops reading ${quoteText(before.served.file)}`] : [],
    ...before.searches.filter((query) => !now.searches.includes(query)).map((query) => `drops the search ${quoteText(query)}`)
  ];
}
function findHiddenUrlChange(before, now) {
  const [was, is] = [before.target.options, now.target.options];
  if (was.url === is.url && isSameJson([...was.variables], [...is.variables])) return void 0;
  if (getEffectiveUrls(before.expected) !== "" && getEffectiveUrls(now.expected) === "") return "stops comparing the URL of";
  const hasMoved = getWrittenUrls(now) !== "" && getWrittenUrls(now) !== getWrittenUrls(before);
  return hasMoved && getEffectiveUrls(before.expected) === getEffectiveUrls(now.expected) ? 'keeps the old URL, through "url", for' : void 0;
}
function findWeakenedDiscovery(before, now) {
  const getRootPath = ({ file }) => now.workspace.toRootRelative(file) || ".";
  const findSuccessors = createPathIndex(now.discoveryRoots, getRootPath);
  return before.discoveryRoots.filter(({ configTarget }) => configTarget).flatMap((root) => {
    const successors = findSuccessors(getRootPath(root));
    const subject = `new cards in ${quoteText(getRootPath(root))}`;
    if (successors.length === 0) return `stops discovering ${subject}`;
    return findFewestLosses(root, successors).map((loss) => `${loss} for ${subject}`);
  });
}
function findWeakenedTargets(before, now, versions) {
  const current = Map.groupBy(now.targets, getTargetName);
  const baselineTargetsByName = Map.groupBy(before.targets, getTargetName);
  const hiddenUrlChanges = [];
  for (const [item, version] of versions) {
    const { file } = item.target;
    const isNewPath = typeof version === "string" ? version === "added" : version.target.file !== file;
    if (isNewPath && baselineTargetsByName.get(file)?.[0]?.configTarget?.isDiscovery) baselineTargetsByName.delete(file);
    if (typeof version === "string") continue;
    const loss = findHiddenUrlChange(version, item);
    if (loss) hiddenUrlChanges.push({ name: file, loss });
    const [first, ...rest] = baselineTargetsByName.has(file) ? [] : before.getOptionsForPath(version.target.file).map((options) => ({ ...item.target, options }));
    if (first) baselineTargetsByName.set(file, [first, ...rest]);
  }
  const losses = [...baselineTargetsByName].flatMap(([name, environments]) => {
    const successors = current.get(name);
    if (!successors) return { name, loss: "stops checking" };
    const weakenings = environments.flatMap((baselineTarget) => findFewestLosses(baselineTarget, successors));
    if (weakenings.length === 0 && successors.length < environments.length) weakenings.push("drops an environment");
    return [...new Set(weakenings)].map((weakening) => ({ name, loss: `${weakening} for` }));
  });
  return [...Map.groupBy([...losses, ...hiddenUrlChanges], ({ loss }) => loss)].map(([loss, group]) => {
    const names = group.map(({ name }) => name);
    return `${loss} ${quoteList(names, 5)}`;
  });
}
function findNewIgnores(before, now) {
  const findOldItems = createIgnoreItemFinder(before.configFile?.ignore ?? [], before.workspace);
  const listFilesBelow = groupByAncestor(
    now.targets.map(({ file }) => file),
    (file) => now.workspace.toRootRelative(file)
  );
  const wasIgnored = ({ rule, subject, glob, basePath, coversFile }) => {
    const files = listFilesBelow(basePath);
    return findOldItems(rule, subject, files.find(coversFile)).some(
      (old) => (old.subject ?? subject) === subject && (old.glob === glob || files.every((file) => old.coversFile(file) || !coversFile(file)))
    );
  };
  return (now.configFile?.ignore ?? []).filter((item) => !wasIgnored(item)).map(({ rule, subject }) => `ignores ${quoteText(subject ? `${rule} ${subject}` : rule)}`);
}
var import_node_fs13, LEVELS2, STRICTNESS, snapshotSets, getTargetName, getEffectiveUrls, getWrittenUrls, findFewestLosses, findWeakenings;
var init_weakenings = __esm({
  "src/engine/baseline/weakenings.ts"() {
    "use strict";
    import_node_fs13 = require("node:fs");
    init_entry();
    init_equality();
    init_ignore_index();
    init_targets3();
    init_card();
    init_providers();
    init_rules();
    init_format();
    init_path_index();
    init_values();
    LEVELS2 = ["off", "notice", "warning", "error"];
    STRICTNESS = {
      "fail-on": ["never", "error", "warning", "notice"],
      pending: ["allow", "auto", "fail"],
      "only-new": [true, false],
      search: [false, true],
      audit: [false, true]
    };
    snapshotSets = /* @__PURE__ */ new WeakMap();
    getTargetName = ({ kind, file, configTarget }) => kind === "endpoint" ? configTarget?.pathOrUrl ?? file : file;
    getEffectiveUrls = (entry) => String(entry && getPublicInterfaces(entry).map(getUrlKey));
    getWrittenUrls = ({ spec: { json, card } }) => getEffectiveUrls(json && card && createCardEntry(parseCard(asObject(json.value))));
    findFewestLosses = (baselineTarget, successors) => successors.map((successor) => [
      ...findLostComparisons(baselineTarget, successor),
      ...findLoweredRules(baselineTarget.options.rules, successor.options.rules)
    ]).sort((a, b) => a.length - b.length)[0] ?? [];
    findWeakenings = (before, now, versions) => [
      .../* @__PURE__ */ new Set([
        ...findWeakenedTargets(before, now, versions),
        ...findWeakenedDiscovery(before, now),
        ...findNewIgnores(before, now),
        ...findWeakenedSettings(before.settings, now.settings)
      ])
    ];
  }
});

// src/engine/load-targets.ts
function createUnreadableTarget(target, error) {
  const hasNoFile = target.command !== void 0 || !isPath(target.file);
  return { target, spec: { kind: "none", hasNoFile }, error: toCheckError(error, hasNoFile ? void 0 : target.file) };
}
async function loadTargets(selection, notes = []) {
  const loadTarget = async (target) => {
    try {
      const loaded = await getSource(target).loadTargets(target, selection);
      if (loaded.length === 0) notes.push(`${quoteText(target.file)} declares no Agent Registry service, so it was not checked.`);
      return loaded;
    } catch (error) {
      return [createUnreadableTarget(target, error)];
    }
  };
  return (await Promise.all(selection.targets.map(loadTarget))).flat();
}
async function loadUnselectedTargets(runConfig, selected) {
  if (!runConfig.isPartial || !(runConfig.settings.audit || selected.some(isMatchedHeuristically))) return [];
  const selectedFiles = new Set(runConfig.targets.map(({ file }) => file));
  const { targets } = await runConfig.resolveAllTargets();
  return loadTargets({ ...runConfig, targets: targets.filter(({ file }) => !selectedFiles.has(file)) });
}
var isMatchedHeuristically;
var init_load_targets = __esm({
  "src/engine/load-targets.ts"() {
    "use strict";
    init_settings();
    init_sources();
    init_errors();
    init_format();
    isMatchedHeuristically = ({ target: { options }, expected }) => !!expected?.card && options.entry === void 0 && (options.scopes.length > 0 || options.snapshots !== void 0);
  }
});

// src/compare/match.ts
function findByResourceName(entryIndex, name) {
  const project = parseResourceName(name)?.project ?? "";
  return entryIndex.findEntries("resource", getLocalName(name) ?? "").filter((entry) => mayBeSameProject(getScope(entry).project ?? project, project));
}
function hasMostSkills(entry, { name = "", skills = [] }) {
  const ids = new Set(skills.map(({ id }) => normalizeText(id)));
  for (const prefix of [name, ...getEntryNames(entry), ""])
    for (const suffix of GENERATED_SUFFIXES) ids.delete(normalizeText(prefix + suffix));
  const actual = new Set(entry.skills?.map(({ id }) => normalizeText(id)));
  return [...ids].filter((id) => actual.has(id)).length > ids.size / 2;
}
function hasSameTools(entry, { tools = [] }) {
  const actual = indexByText(entry.tools ?? [], (tool) => tool.name);
  const counterparts = tools.map((tool) => actual.get(normalizeText(tool.name)));
  if (tools.length >= MIN_DISTINCTIVE_TOOL_COUNT && actual.size === tools.length && counterparts.every(isDefined)) return true;
  return counterparts.some(
    (counterpart, index) => counterpart && (counterpart.description === void 0 || counterpart.description !== "" && counterpart.description === tools[index]?.description)
  );
}
function isConfirmed(entry, entryIndex, expected, { entry: setting, baseline }) {
  if (setting !== void 0 || entry.origin === "document" || entryIndex.standaloneEntries.has(entry)) return true;
  const matchesEitherVersion = (hasSignal) => hasSignal(entry, expected) || !!baseline && hasSignal(entry, baseline);
  if (expected.kind === "mcp-server") return [hasPublicUrl, hasSameTools].some(matchesEitherVersion);
  if (expected.kind !== "agent") return true;
  const signalCount = [hasName, hasPublicUrl].filter(matchesEitherVersion).length;
  return signalCount === 2 || signalCount === 1 && matchesEitherVersion(hasMostSkills);
}
function splitByScope(entries) {
  const runs = [];
  const runIndexes = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run?.[0] && getScopeKey(run[0]) === getScopeKey(entry)) run.push(entry);
    else runs.push([entry]);
    runIndexes.set(entry, runs.length - 1);
  }
  return { runs, runIndexes };
}
function findByName(entryIndex, expected, hints) {
  const entries = entryIndex.findEntries("name", expected.name ?? "");
  if (entries.length < 2) return entries;
  const { runs, runIndexes } = getOrInsertComputed(runsByEntries, entries, splitByScope);
  const exactEntries = getAllInterfaces(expected).flatMap((item) => entryIndex.findEntries("url", getUrlKey(item))).filter((entry) => isCandidate(entry) && sharesUrl(entry, expected) && isConfirmed(entry, entryIndex, expected, hints));
  const exactEntriesByRun = Map.groupBy(entryIndex.sortEntries(exactEntries), (entry) => runIndexes.get(entry));
  return runs.flatMap((run, index) => exactEntriesByRun.get(index) ?? run);
}
function findAgents(entryIndex, expected, hints) {
  const { baseline, claimedNames } = hints;
  const filterConfirmed = (entries) => entries.filter((entry) => isConfirmed(entry, entryIndex, expected, hints));
  const baseName = baseline?.name !== void 0 && !claimedNames.has(normalizeText(baseline.name)) ? baseline.name : void 0;
  const current = findByName(entryIndex, expected, hints);
  const sameNameEntries = filterCandidates(
    baseName === void 0 ? current : current.concat(entryIndex.findEntries("name", baseName))
  );
  const confirmedEntries = filterConfirmed(sameNameEntries);
  if (confirmedEntries.length > 0) return confirmedEntries;
  const isUnclaimed = (entry) => !getEntryNames(entry).some((name) => claimedNames.has(normalizeText(name)));
  const sameUrlEntries = findByUrl(entryIndex, expected).filter(isUnclaimed);
  const bestEntries = [filterConfirmed(sameUrlEntries), sameNameEntries, sameUrlEntries].find((entries) => entries.length > 0);
  if (bestEntries) return bestEntries;
  const { standaloneEntries } = entryIndex;
  const skills = standaloneEntries.size > 0 ? expected.skills ?? [] : [];
  const sameSkillEntries = filterCandidates(skills.flatMap(({ id }) => entryIndex.findEntries("part", id)));
  return entryIndex.sortEntries(sameSkillEntries.filter((entry) => standaloneEntries.has(entry) && isUnclaimed(entry)));
}
function findServers(entryIndex, expected, { path = "" }) {
  const names = [...indexByText(expected.tools ?? [], (tool) => tool.name).keys()];
  const sharedToolCounts = /* @__PURE__ */ new Map();
  for (const entry of names.flatMap((name) => entryIndex.findEntries("part", name)))
    sharedToolCounts.set(entry, (sharedToolCounts.get(entry) ?? 0) + 1);
  return findFirstNonEmpty(
    () => entryIndex.findEntries("name", path).filter((entry) => entry.origin === "document"),
    () => findByUrl(entryIndex, expected),
    () => filterCandidates([...sharedToolCounts].filter(([, tools]) => tools > names.length / 2).map(([entry]) => entry)),
    () => entryIndex.standaloneEntries.size === 1 ? filterCandidates([...entryIndex.standaloneEntries]) : []
  );
}
function findEndpoints(entryIndex, expected) {
  const keys = getAllInterfaces(expected).map(getUrlKey);
  return findFirstNonEmpty(
    () => filterCandidates(keys.flatMap((key) => entryIndex.findEntries("url", key))),
    () => filterCandidates(keys.flatMap((key) => entryIndex.findEntries("slashlessUrl", stripTrailingSlash(key))))
  );
}
function findAll(entryIndex, expected, hints) {
  if (hints.entry === void 0) return MATCHERS[expected.kind](entryIndex, expected, hints);
  const sameNameEntries = findBySetting(entryIndex, hints.entry);
  const isId = /^(urn:|projects\/|[a-z\d][a-z\d-]*$)/.test(hints.entry);
  const hasNoIds = () => entryIndex.entries.every((entry) => entry.urn === void 0 && entry.resourceName === void 0);
  return sameNameEntries.length === 0 && isId && hasNoIds() ? MATCHERS[expected.kind](entryIndex, expected, hints) : sameNameEntries;
}
function getScopeKey(entry) {
  const { project, location } = getScope(entry);
  return `${project}/${location}`;
}
function sharesUrl(entry, expected) {
  const keys = new Set(getAllInterfaces(expected).map(getUrlKey));
  return getAllInterfaces(entry).some((item) => keys.has(getUrlKey(item)));
}
function matchEntries(entryIndex, expected, hints) {
  const entries = findAll(entryIndex, expected, hints);
  if (entries.length < 2) return entries.map((entry) => [entry]);
  const hasTargetName = (entry) => hasName(entry, expected) || !!hints.baseline && hasName(entry, hints.baseline);
  const names = new Set(entries.map((entry) => hasTargetName(entry) ? void 0 : normalizeText(entry.name ?? "")));
  return [...Map.groupBy(entries, names.size === 1 ? getScopeKey : () => "").values()].map((group) => {
    const [first, ...rest] = group.filter((entry) => sharesUrl(entry, expected));
    return isDefined(first) ? [first, ...rest] : group;
  });
}
function findSameNameEntries(entryIndex, entry) {
  const sameNameEntries = getEntryNames(entry).flatMap((name) => entryIndex.findEntries("name", name));
  const otherEntries = [...new Set(sameNameEntries)].filter((other) => other !== entry && isCandidate(other));
  return otherEntries.filter((other) => getScopeKey(other) === getScopeKey(entry) && !sharesUrl(other, entry));
}
var isUserOwned, isCandidate, filterCandidates, findFirstNonEmpty, findBySetting, findByUrl, hasName, GENERATED_SUFFIXES, hasPublicUrl, MIN_DISTINCTIVE_TOOL_COUNT, runsByEntries, findSkills, MATCHERS;
var init_match = __esm({
  "src/compare/match.ts"() {
    "use strict";
    init_urls();
    init_values();
    init_entry();
    init_equality();
    init_names();
    isUserOwned = (entry) => !entry.isGoogleOwned;
    isCandidate = (entry) => isUserOwned(entry) && !entry.urn?.includes(":discoveryengine:");
    filterCandidates = (entries) => [...new Set(entries)].filter(isCandidate);
    findFirstNonEmpty = (...attempts) => attempts.reduce((entries, next) => entries.length > 0 ? entries : next(), []);
    findBySetting = (entryIndex, setting) => findFirstNonEmpty(
      () => entryIndex.findEntries("urn", setting),
      () => findByResourceName(entryIndex, setting),
      () => entryIndex.findEntries("id", setting).filter(isUserOwned),
      () => entryIndex.findEntries("name", setting).filter(isUserOwned)
    );
    findByUrl = (entryIndex, expected) => filterCandidates(getPublicInterfaces(expected).flatMap((item) => entryIndex.findEntries("url", getUrlKey(item))));
    hasName = (entry, { name }) => name !== void 0 && getEntryNames(entry).some((other) => normalizeText(other) === normalizeText(name));
    GENERATED_SUFFIXES = ["", "-sub-agents", "-planner", "-code-executor"];
    hasPublicUrl = (entry, expected) => sharesUrl(entry, { kind: "agent", origin: "document", interfaces: getPublicInterfaces(expected) });
    MIN_DISTINCTIVE_TOOL_COUNT = 3;
    runsByEntries = /* @__PURE__ */ new WeakMap();
    findSkills = (entryIndex, { name = "" }) => findFirstNonEmpty(
      ...["frontMatterName", "id", "name"].map((index) => () => filterCandidates(entryIndex.findEntries(index, name)))
    );
    MATCHERS = {
      agent: findAgents,
      "mcp-server": findServers,
      skill: findSkills,
      endpoint: findEndpoints
    };
  }
});

// src/engine/match/ownership.ts
function getClaimedNames(loaded) {
  const names = memoizeOnce(
    () => new Set(
      loaded.flatMap(({ expected }) => expected?.card && expected.name !== void 0 ? normalizeText(expected.name) : [])
    )
  );
  return { has: (name) => names().has(name) };
}
function selectOwner(claims, { loaded, match }) {
  if (isInSync(match.diff)) return void 0;
  const { isFoundByContent } = loaded.target;
  const isNamed = (other) => !other.loaded.target.isFoundByContent;
  const preferredClaim = claims.find((other) => isInSync(other.match.diff)) ?? (isFoundByContent ? claims.find(isNamed) : void 0);
  if (preferredClaim) return preferredClaim;
  const exactClaims = claims.filter((other) => isExactMatch(other.match) && (isNamed(other) || isFoundByContent));
  if (!isExactMatch(match)) return exactClaims[0];
  return exactClaims.find(
    (other) => isNamed(other) && other.match !== match && !isInSync(diffEntries(match.expected, other.match.expected))
  );
}
function findOwners(targets) {
  const claims = targets.flatMap(
    ({ loaded, lookups }) => lookups.flatMap((match) => match.outcome === "matched" ? [{ loaded, match }] : [])
  );
  const owners = /* @__PURE__ */ new Map();
  for (const competingClaims of Map.groupBy(claims, ({ match }) => match.actual).values()) {
    if (competingClaims.length === 1) continue;
    for (const claim of competingClaims) {
      const owner = selectOwner(competingClaims, claim);
      if (owner) owners.set(claim.match, owner.loaded.target.file);
    }
  }
  return owners;
}
function assertNoSharedEntryScope(loaded) {
  const getEntryScope = ({ target }) => target.options.scopes.find(({ entry }) => entry !== void 0);
  const cards = loaded.filter((item) => item.expected?.card && getEntryScope(item));
  for (const group of Map.groupBy(cards, (item) => getEntryScope(item)?.name).values()) {
    if (group.every(({ expected }) => isSameJson(expected?.card?.value, group[0].expected?.card?.value))) continue;
    const names = group.map(({ target, spec }) => spec.declaration?.address ?? target.file);
    const message = `"${getEntryScope(group[0])?.provider.id}" names one agent, but there are ${group.length} cards for it: ${quoteList(names, 3)}.`;
    throw createTargetError(
      group[0].target.configTarget,
      `${message} Name the app, or give each card its agent under "targets" in the config file.`
    );
  }
}
var isExactMatch;
var init_ownership = __esm({
  "src/engine/match/ownership.ts"() {
    "use strict";
    init_diff2();
    init_equality();
    init_match();
    init_target_options();
    init_format();
    init_values();
    isExactMatch = ({ expected, actual, diff: diff2 }) => expected.kind === "mcp-server" ? diff2.tools.missing.length + diff2.tools.stale.length === 0 : sharesUrl(actual, expected);
  }
});

// src/engine/baseline/deleted.ts
function detectMoves(missing, versions) {
  const movedTargets = /* @__PURE__ */ new Map();
  if (missing.length === 0) return { deleted: [], moved: movedTargets };
  const headTargets = [...versions.keys()];
  const addedTargetsByKind = Map.groupBy(
    headTargets.filter((item) => versions.get(item) === "added"),
    ({ expected }) => expected?.kind ?? ""
  );
  const owners = new Map(headTargets.map((item) => [item.expected, item]));
  const entryIndexes = new Map(
    [...addedTargetsByKind].map(([kind, items]) => [kind, new EntryIndex(items.flatMap(({ expected }) => expected ?? []))])
  );
  const names = getClaimedNames(headTargets);
  const deleted = missing.filter((item) => {
    const { expected, target } = item;
    const entryIndex = entryIndexes.get(expected?.kind ?? "");
    const successors = expected && entryIndex ? matchEntries(entryIndex, expected, { claimedNames: /* @__PURE__ */ new Set() }).flat() : [];
    for (const successor of successors.flatMap((entry) => owners.get(entry) ?? []))
      movedTargets.set(successor, { ...item, target: { ...successor.target, file: target.file } });
    return successors.length === 0 && !(expected?.name !== void 0 && names.has(normalizeText(expected.name)));
  });
  return { deleted, moved: movedTargets };
}
var init_deleted = __esm({
  "src/engine/baseline/deleted.ts"() {
    "use strict";
    init_entry_index();
    init_equality();
    init_match();
    init_ownership();
  }
});

// src/engine/baseline/reader.ts
async function readVersion(target, contents) {
  try {
    const spec = Buffer.byteLength(contents) > MAX_SPEC_BYTES ? void 0 : await getSource(target).parseFile?.(target, contents);
    return createLoadedTarget(target, spec ?? { kind: "none" });
  } catch {
    return { target, spec: { kind: "none" } };
  }
}
function findMostSimilarOptions(candidates, options) {
  const scoreSimilarity = (other) => ["locations", "entry", "snapshots", "url"].filter((key) => String(other[key]) === String(options[key])).length + Number(String([...other.variables]) === String([...options.variables])) + Number(getScopeNames(other) === getScopeNames(options)) + (other.project === options.project ? 10 : 0);
  const [nearest] = candidates.toSorted((a, b) => scoreSimilarity(b) - scoreSimilarity(a));
  if (!nearest) return void 0;
  const locations2 = intersectLocations(nearest.locations, options.locations);
  const project = nearest.project === options.project && locations2 ? options.project : void 0;
  return {
    ...nearest,
    project,
    locations: locations2 ?? [],
    scopes: nearest.scopes.flatMap((scope) => intersectScope(scope, options.scopes) ?? [])
  };
}
var import_node_fs14, import_node_util2, getScopeNames, isSameEnvironment, BaselineReader;
var init_reader = __esm({
  "src/engine/baseline/reader.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    import_node_util2 = require("node:util");
    init_targets3();
    init_kind();
    init_providers();
    init_store();
    init_sources();
    init_source();
    init_files();
    init_limits();
    init_values();
    getScopeNames = ({ scopes }) => scopes.map(({ name }) => name).join();
    isSameEnvironment = (a, b) => (0, import_node_util2.isDeepStrictEqual)({ ...a, rules: void 0 }, { ...b, rules: void 0 });
    BaselineReader = class {
      runConfig;
      changeSet;
      contents = /* @__PURE__ */ new Map();
      changedLists = /* @__PURE__ */ new Map();
      constructor(runConfig, changeSet) {
        this.runConfig = runConfig;
        this.changeSet = changeSet;
      }
      /** For a symbolic link, git stores only the link target. */
      getTrackedPath(file) {
        const { workspace } = this.runConfig;
        const isLink2 = (0, import_node_fs14.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink();
        return workspace.toRootRelative(isLink2 ? workspace.normalizePath((0, import_node_fs14.realpathSync)(file)) : file);
      }
      getFileState(file) {
        return this.changeSet.getFileState(this.getTrackedPath(file));
      }
      getBaselinePath(file) {
        const from = this.changeSet.renames.get(this.runConfig.workspace.toRootRelative(file));
        return from === void 0 ? file : this.runConfig.workspace.resolveFromRoot(from);
      }
      getChangedSnapshots(target) {
        return getOrInsertComputed(
          this.changedLists,
          getSnapshotFiles(target),
          (files) => files.filter((file) => this.getFileState(file) === "changed")
        );
      }
      async fetchFiles(files) {
        const paths2 = new Map(files.filter((file) => !this.contents.has(file)).map((file) => [file, this.getTrackedPath(file)]));
        const fetchedFiles = await this.changeSet.readFiles([...new Set(paths2.values())]);
        for (const [file, path] of paths2) this.contents.set(file, fetchedFiles.get(path));
      }
      /** The file must have been fetched. */
      getFileData(file) {
        return this.contents.get(file);
      }
      async loadSnapshots(targets) {
        const changedFiles = [...new Set(targets.map((target) => this.getChangedSnapshots(target)))].flat();
        await this.fetchFiles(changedFiles.map((file) => this.getBaselinePath(file)));
        const fromDisk = createDiskReader(this.runConfig.workspace);
        return new SnapshotStore(
          (file) => this.getFileState(file) === "changed" ? this.getFileData(this.getBaselinePath(file)) : fromDisk(file)
        ).loadFiles(targets.map(getSnapshotFiles));
      }
      /** The configuration from the baseline's config file, if the change edits, adds or deletes that file. It must have been fetched. */
      async loadConfig() {
        const { configFiles, configFile, workspace } = this.runConfig;
        const changedFiles = configFiles.filter((file) => this.getFileState(file) === "changed");
        if (changedFiles.length === 0) return void 0;
        const readConfigFile = (file) => changedFiles.includes(file) ? this.getFileData(this.getBaselinePath(file)) : readFileIfPresent(file, MAX_SPEC_BYTES, workspace);
        const contents = configFiles.map(readConfigFile).find(isDefined);
        return configFile || contents !== void 0 ? this.runConfig.resolveWithConfigFile(contents).catch(() => void 0) : void 0;
      }
      async loadVersion(loaded, baselineConfig) {
        const { target } = loaded;
        if (loaded.error) return "same";
        const { configTarget, kind } = target;
        const isFile = !!getSource(target).parseFile;
        const state = isFile ? this.getFileState(target.file) : "same";
        if (state === "generated" || loaded.spec.hasNoFile || loaded.spec.declaration) return "generated";
        const file = this.getBaselinePath(target.file);
        const isItself = (other) => other.kind === kind && (isFile ? other.file === file : other.configTarget?.pathOrUrl === configTarget?.pathOrUrl);
        const baselineOptions = kind === "card" ? baselineConfig?.getOptionsForPath(file) : baselineConfig?.targets.filter(isItself).map(({ options: options2 }) => options2);
        const options = baselineOptions ? findMostSimilarOptions(baselineOptions, target.options) : target.options;
        if (!options) return "added";
        if (state === "same") {
          if (!baselineConfig || isSameEnvironment(options, target.options))
            return this.getChangedSnapshots(target).length > 0 ? loaded : state;
          if (!isFile) return { ...loaded, target: { ...target, options } };
        }
        const contents = state === "same" ? readFileIfPresent(file, MAX_SPEC_BYTES, this.runConfig.workspace) : this.getFileData(file);
        return contents === void 0 ? "added" : readVersion({ ...target, file, options }, contents);
      }
      /** Returns the baseline versions of the files that were cards or tool specs at the base revision. */
      async loadTargets(files, baselineConfig) {
        const targets = files.flatMap(
          (file) => baselineConfig.getOptionsForPath(file).map(
            (options) => ({ kind: "card", file, options, isFoundByContent: baselineConfig.isDiscoveredByContent(file) })
          )
        );
        await this.fetchFiles(targets.map(({ file }) => file));
        const read = await Promise.all(targets.map((target) => readVersion(target, this.getFileData(target.file) ?? "")));
        return read.filter(
          ({ target, spec, expected }) => expected && (!target.isFoundByContent || isUnambiguousSpec(spec.json?.value))
        );
      }
    };
  }
});

// src/engine/baseline/file-changes.ts
var file_changes_exports = {};
__export(file_changes_exports, {
  readFileChanges: () => readFileChanges
});
async function readFileChanges(runConfig, loaded, changeSet) {
  const { workspace } = runConfig;
  const reader = new BaselineReader(runConfig, changeSet);
  const isChanged = (file) => reader.getFileState(file) === "changed";
  const changedTargets = loaded.filter(({ target, error }) => !error && getSource(target).parseFile && isChanged(target.file));
  const changedSnapshots = new Set(changedTargets.map(({ target }) => reader.getChangedSnapshots(target)));
  const changedFiles = [
    ...runConfig.configFiles.filter(isChanged),
    ...changedTargets.map(({ target }) => target.file),
    ...[...changedSnapshots].flat()
  ];
  await reader.fetchFiles(changedFiles.map((file) => reader.getBaselinePath(file)));
  const baselineConfig = await reader.loadConfig();
  const presentFiles = new Set(loaded.flatMap(({ target }) => [target.file, reader.getBaselinePath(target.file)]));
  const movedTo = new Map(
    [...changeSet.renames].map(([to, from]) => [workspace.resolveFromRoot(from), workspace.resolveFromRoot(to)])
  );
  const removedFiles = [...changeSet.deleted.map((path) => workspace.resolveFromRoot(path)), ...movedTo.keys()].filter(
    (file) => !presentFiles.has(file)
  );
  const malformedPaths = new Set(runConfig.malformedCandidates.filter(isChanged));
  const { isDiscoveredByContent } = baselineConfig ?? runConfig;
  const discoveryCandidates = [...malformedPaths, ...removedFiles.filter(isDiscoveredByContent)];
  const candidates = [
    ...removedFiles.filter((file) => !isDiscoveredByContent(file)),
    ...discoveryCandidates.slice(0, MAX_UNNAMED_FILES)
  ];
  const unrecognizedTargets = await reader.loadTargets(candidates, baselineConfig ?? runConfig);
  const isBroken = ({ target }) => malformedPaths.has(target.file);
  const targets = unrecognizedTargets.filter(isBroken).map(({ target }) => ({ ...target, options: runConfig.getOptionsForPath(target.file)[0] ?? target.options }));
  const malformedTargets = await loadTargets({ ...runConfig, targets });
  const versions = /* @__PURE__ */ new Map();
  for (const item of loaded.concat(malformedTargets)) versions.set(item, await reader.loadVersion(item, baselineConfig));
  const { deleted, moved } = detectMoves(
    unrecognizedTargets.filter((item) => !isBroken(item)),
    versions
  );
  for (const [item, version] of moved) versions.set(item, version);
  const note = discoveryCandidates.length > MAX_UNNAMED_FILES ? `The change edits or deletes over ${MAX_UNNAMED_FILES} JSON or YAML files, so a deleted or overwritten card without a default name may have been missed.` : void 0;
  return {
    baselineConfig,
    versions,
    malformed: malformedTargets,
    deleted,
    movedTo,
    note,
    loadSnapshots: (all) => reader.loadSnapshots(all)
  };
}
var MAX_UNNAMED_FILES;
var init_file_changes = __esm({
  "src/engine/baseline/file-changes.ts"() {
    "use strict";
    init_sources();
    init_load_targets();
    init_deleted();
    init_reader();
    MAX_UNNAMED_FILES = 100;
  }
});

// src/engine/baseline/load.ts
async function findEditedFile(path, changeSet, { workspace }) {
  if (changeSet.getFileState(path) !== "changed") return void 0;
  const file = workspace.resolveFromRoot(path);
  const baselinePath = changeSet.renames.get(path) ?? path;
  const baselineBytes = (await changeSet.readFiles([baselinePath])).get(baselinePath);
  return baselineBytes && !readFileIfPresent(file, MAX_SPEC_BYTES, workspace)?.equals(baselineBytes) ? file : void 0;
}
async function loadBaseline(runConfig, loaded, changeSet, workflowFile) {
  const versionedByGit = loaded.filter(({ baseline, isDeleted }) => !baseline && !isDeleted);
  const files = changeSet && await (await Promise.resolve().then(() => (init_file_changes(), file_changes_exports))).readFileChanges(runConfig, versionedByGit, changeSet);
  const head = loaded.filter(({ isDeleted }) => !isDeleted).concat(files?.malformed ?? []);
  const versions = new Map(files?.versions);
  for (const target of head) if (target.baseline) versions.set(target, target.baseline);
  const deleted = loaded.filter(({ isDeleted }) => isDeleted).concat(files?.deleted ?? []);
  const movedTo = files?.movedTo ?? /* @__PURE__ */ new Map();
  const targets = getBaselineTargets({ versions, deleted }).map(({ target }) => target);
  const snapshots = await (files?.loadSnapshots(targets) ?? new SnapshotStore(createDiskReader(runConfig.workspace)).loadFiles(targets.map(getSnapshotFiles)));
  const removed = files ? [...files.deleted, ...files.malformed] : [];
  return {
    head,
    versions,
    deleted,
    movedTo,
    snapshots,
    removedPaths: removed.map(({ target }) => target.file).filter((file) => !movedTo.has(file)),
    configChange: files?.baselineConfig && {
      runConfig: files.baselineConfig,
      weakenings: findWeakenings(files.baselineConfig, runConfig, files.versions)
    },
    editedWorkflow: changeSet && workflowFile && await findEditedFile(workflowFile, changeSet, runConfig),
    notes: [changeSet?.note, files?.note].filter(isDefined)
  };
}
var getBaselineTargets;
var init_load = __esm({
  "src/engine/baseline/load.ts"() {
    "use strict";
    init_targets3();
    init_store();
    init_files();
    init_limits();
    init_values();
    init_weakenings();
    getBaselineTargets = ({ versions, deleted }) => [
      ...versions.values().filter((version) => typeof version === "object"),
      ...deleted
    ];
  }
});

// src/engine/evaluate.ts
function removeCommand(violation) {
  const { diagnostic } = violation;
  const help6 = `Fix the file's validation errors before registering it. ${diagnostic.help}`;
  return diagnostic.isUpload ? { ...violation, diagnostic: { ...diagnostic, command: void 0, help: help6 } } : violation;
}
function addViolations(violations, ruleContext, rules, levels) {
  const suppressedRuleIds = [];
  rules.forEach((rule) => {
    const level = levels.get(rule.id);
    if (level === "off" || suppressedRuleIds.includes(rule.id)) return;
    const diagnostics = runRule(rule, ruleContext);
    if (diagnostics.length === 0) return;
    suppressedRuleIds.push(...rule.suppresses ?? []);
    for (const diagnostic of diagnostics)
      violations.push({ rule, diagnostic, ruleContext, severity: level ?? getDefaultSeverity(rule, diagnostic), status: "new" });
  });
}
function evaluateRules(ruleContexts, levels) {
  const violations = [];
  ruleContexts.forEach((ruleContext, index) => {
    addViolations(violations, ruleContext, index === 0 ? RULES : PER_ENTRY_RULES, levels);
  });
  return violations.some(isFileError) ? violations.map(removeCommand) : violations;
}
var PER_ENTRY_RULES, isFileError, evaluateTargets;
var init_evaluate = __esm({
  "src/engine/evaluate.ts"() {
    "use strict";
    init_rules();
    init_rule();
    PER_ENTRY_RULES = RULES.filter(isEntryRule);
    isFileError = ({ rule, diagnostic }) => isFileRule(rule) && getDefaultSeverity(rule, diagnostic) === "error";
    evaluateTargets = (targets) => new Map(targets.map((target) => [target, evaluateRules(target.contexts, target.target.options.rules)]));
  }
});

// src/engine/list-entries.ts
function listTargetScopes({ target, expected }, registries) {
  const listings = target.options.scopes.flatMap((scope) => {
    const registry = registries.getRegistry(scope);
    if (!registry || !expected || !scope.provider.entryKinds.includes(expected.kind)) return [];
    return registry.listEntries(expected.kind).then(
      (index) => ({ registry, index }),
      (error) => ({ registry, error })
    );
  });
  return Promise.all(listings);
}
async function listLiveEntries(opener, targets) {
  const liveTargets = targets.filter(hasLiveScope);
  const registries = await opener.openRegistries(liveTargets.flatMap(({ target }) => target.options.scopes));
  const listings = liveTargets.map(async (target) => [target, await listTargetScopes(target, registries)]);
  return { registries, live: new Map(await Promise.all(listings)) };
}
async function listEntries(opener, workspace, head, baseline = []) {
  const targets = [...head, ...baseline];
  const store = new SnapshotStore(createDiskReader(workspace), targets.some(hasLiveScope));
  const [liveListings, snapshots] = await Promise.all([
    listLiveEntries(opener, targets),
    store.loadFiles(head.map(({ target }) => getSnapshotFiles(target)))
  ]);
  return { ...liveListings, snapshots };
}
var hasLiveScope;
var init_list_entries = __esm({
  "src/engine/list-entries.ts"() {
    "use strict";
    init_targets3();
    init_store();
    hasLiveScope = ({ target }) => target.options.scopes.length > 0;
  }
});

// src/compare/diff/partial-snapshot.ts
function listComparedFields(expected, actual) {
  if (!isPartial(actual)) return void 0;
  const isAgent = actual.kind === "agent";
  const fields = {
    displayName: isAgent,
    cardVersion: isAgent,
    skillsIndexed: isAgent,
    searchKeywords: isAgent,
    toolsIndexed: !isAgent,
    interfaces: !!expected.interfaces,
    description: actual.description !== void 0,
    agentVersion: actual.agentVersion !== void 0,
    skillDetails: actual.skills?.some(({ name }) => name !== void 0),
    toolDetails: actual.tools?.some(({ description }) => description !== void 0)
  };
  return Object.entries(fields).flatMap(([name, isCompared]) => isCompared ? name : []);
}
function findUnrecordedChanges(expected, baseline, actual) {
  const comparedFields = baseline?.kind === expected.kind && listComparedFields(expected, actual);
  if (!baseline || !comparedFields) return [];
  const { metadata, skills, tools } = diffEntries(expected, baseline);
  const movedTags = [...skills.movedTags, ...skills.missingTags.filter(({ isKeyword: isKeyword2 }) => isKeyword2)];
  const cardChanges = [
    ...metadata.map(({ pointer }) => pointer),
    ...movedTags.map(({ skill }) => `/skills/${skill.index}/tags`)
  ].map((pointer) => {
    const [key = "", , skillKey] = splitPointer(pointer);
    return { field: key === "skills" ? `skills/${skillKey}` : key, path: formatFieldPath(expected.card?.value, pointer) };
  });
  const toolChanges = tools.changed.flatMap(
    ({ tool, differences }) => differences.map(({ pointer }) => ({
      field: `tools/${splitPointer(pointer)[0]}`,
      path: [tool.name, ...splitPointer(pointer)].join(".")
    }))
  );
  return [...cardChanges, ...toolChanges].filter(({ field }) => !comparedFields.includes(getOwnValue(RECORDING_FIELDS, field) ?? "")).map(({ path }) => ({ code: "changed-field", value: path }));
}
var isPartial, RECORDING_FIELDS;
var init_partial_snapshot = __esm({
  "src/compare/diff/partial-snapshot.ts"() {
    "use strict";
    init_pointer();
    init_values();
    init_diff2();
    isPartial = ({ kind, origin: origin2, noSpec: noSpec2, card, cardVersion, toolSpec, noService }) => origin2 === "registry" && !noSpec2 && (kind === "agent" ? !card && cardVersion !== void 0 : kind === "mcp-server" && !toolSpec && !noService);
    RECORDING_FIELDS = {
      name: "displayName",
      description: "description",
      version: "agentVersion",
      "skills/name": "skillDetails",
      "skills/description": "skillDetails",
      "skills/examples": "skillDetails",
      "skills/tags": "skillDetails",
      "tools/description": "toolDetails",
      "tools/annotations": "toolDetails",
      "tools/_meta": "toolDetails"
    };
  }
});

// src/engine/match/lookup.ts
function lookUpEntries({ spec, expected, mayBeAbsent }, registry, entryIndex, configuredHints) {
  const hints = registry.provider.acceptsEntrySetting ? configuredHints : { ...configuredHints, entry: registry.scope?.entry };
  const matches = matchEntries(entryIndex, expected, hints);
  if (matches.length > 0) {
    return matches.map((candidates) => {
      const actual = candidates[0];
      if (candidates.length > 1) return { outcome: "ambiguous", registry, expected, candidates };
      const entryDiff = registry.provider.diffEntries?.(spec, expected, actual) ?? diffEntries(expected, actual);
      entryDiff.uncomparedParts = entryDiff.uncomparedParts.concat(findUnrecordedChanges(expected, hints.baseline, actual));
      const isCertain = isInSync(entryDiff) && !actual.noSpec || isConfirmed(actual, entryIndex, expected, hints);
      if (!isCertain) return { outcome: "ambiguous", registry, expected, candidates };
      return { outcome: "matched", registry, expected, actual, diff: entryDiff, entryIndex, sameNameEntries: [] };
    });
  }
  const isNameless = expected.kind === "agent" ? expected.name === void 0 : expected.kind === "mcp-server" && !expected.tools;
  if (isNameless && hints.entry === void 0) return [{ outcome: "unidentified", registry, expected }];
  const nearestEntries = entryIndex.findNearest(hints.entry ?? expected.name ?? "");
  return [
    {
      outcome: "absent",
      registry,
      expected,
      nearest: nearestEntries,
      caveat: registry.explainAbsence({ expected, nearest: nearestEntries, mayBeAbsent })
    }
  ];
}
function findSnapshotRecord(lookup, snapshot, isNamed, hints) {
  const { snapshots } = snapshot;
  const actual = asMatch(lookup)?.actual;
  const entryIndex = snapshot.getIndex(lookup.expected.kind);
  const location = actual && getScope(actual).location;
  const isInLocation = (entry2) => !actual || (getScope(entry2).location ?? location) === location;
  const entry = entryIndex.findEntries("urn", actual?.urn ?? "")[0] ?? matchEntries(entryIndex, lookup.expected, hints).flat().find(isInLocation);
  const storedEntry = entry && snapshot.getStoredEntry(entry);
  const [firstSnapshot] = snapshots;
  const isDump = isNamed && (snapshots.length > 1 || !!firstSnapshot?.isRaw);
  if (storedEntry) return { ...storedEntry, isDump };
  if (!firstSnapshot || snapshot.incompleteSnapshot) return void 0;
  return { file: firstSnapshot.file, document: firstSnapshot.storedEntries[0]?.document, pointer: "", isDump };
}
var asMatch;
var init_lookup = __esm({
  "src/engine/match/lookup.ts"() {
    "use strict";
    init_diff2();
    init_partial_snapshot();
    init_match();
    init_names();
    asMatch = (lookup) => lookup?.outcome === "matched" ? lookup : void 0;
  }
});

// src/engine/match/match-targets.ts
function createDuplicateResolver(owners) {
  const claimedEntries = new Set(owners.flatMap(({ lookups }) => lookups.map((lookup) => asMatch(lookup)?.actual)));
  const unclaimedIndexes = /* @__PURE__ */ new Map();
  const indexUnclaimed = ({ entries }) => new EntryIndex(entries.filter((entry) => !claimedEntries.has(entry)));
  const addDuplicates = (lookup) => {
    if (lookup.outcome !== "matched" || lookup.actual.kind !== "agent" || !lookup.entryIndex || lookup.entryIndex.entries.length < 2)
      return lookup;
    const unclaimedIndex = getOrInsertComputed(unclaimedIndexes, lookup.entryIndex, indexUnclaimed);
    return { ...lookup, sameNameEntries: findSameNameEntries(unclaimedIndex, lookup.actual) };
  };
  return (target) => ({ ...target, lookups: target.lookups.map(addDuplicates) });
}
function removeOtherTargetsEntries(resolved, owners) {
  if (!resolved.loaded.target.isFoundByContent) return resolved;
  const lookups = resolved.lookups.map((lookup) => {
    const owner = owners.get(lookup);
    if (owner === void 0 || lookup.outcome !== "matched") return lookup;
    return { outcome: "ambiguous", registry: lookup.registry, expected: lookup.expected, candidates: [lookup.actual], owner };
  });
  return { ...resolved, lookups };
}
function matchTargets(revisions, listings, workspace) {
  const { baseline } = revisions;
  const matcher = new TargetMatcher(revisions, listings, workspace);
  const headMatches = revisions.head.map(
    (target) => matcher.matchTarget(target, listings.snapshots, baseline?.versions.get(target))
  );
  const head = headMatches.map(createDuplicateResolver(headMatches));
  const addAllDuplicates = createDuplicateResolver([]);
  const owners = findOwners(head);
  const baselineMatches = /* @__PURE__ */ new Map();
  baseline?.versions.forEach((version, target) => {
    if (typeof version === "object")
      baselineMatches.set(target, addAllDuplicates(matcher.matchTarget(version, baseline.snapshots)));
  });
  return {
    head: head.map((target) => removeOtherTargetsEntries(target, owners)),
    baseline: baselineMatches,
    deleted: baseline?.deleted.map((target) => addAllDuplicates(matcher.matchTarget(target, baseline.snapshots))) ?? [],
    owners
  };
}
var getSnapshotUseKey, TargetMatcher;
var init_match_targets = __esm({
  "src/engine/match/match-targets.ts"() {
    "use strict";
    init_entry_index();
    init_match();
    init_targets3();
    init_errors();
    init_values();
    init_lookup();
    init_ownership();
    getSnapshotUseKey = (target, kind) => `${kind} ${getSnapshotFiles(target)[0]}`;
    TargetMatcher = class {
      workspace;
      listings;
      claimedNames;
      getSnapshotUses;
      constructor({ head, unselected }, listings, workspace) {
        this.workspace = workspace;
        this.listings = listings;
        this.claimedNames = getClaimedNames([...head, ...unselected]);
        this.getSnapshotUses = memoizeOnce(
          () => new Set(head.map(({ target, expected }) => getSnapshotUseKey(target, expected?.kind)))
        );
      }
      /** `snapshots` are those of the revision that `loaded` belongs to. */
      matchTarget(loaded, snapshots, version) {
        const { target, spec, expected } = loaded;
        const { options } = target;
        const errors = loaded.error ? [loaded.error] : [];
        let opened;
        try {
          opened = snapshots.openRegistry(getSnapshotFiles(target), options);
        } catch (error) {
          errors.push(toCheckError(error, target.file));
        }
        if (!expected) return { loaded, lookups: [], failedScopes: [], errors };
        const otherSnapshot = opened && this.isForOtherKind(opened, target, expected) ? opened.files[0] : void 0;
        const snapshot = otherSnapshot === void 0 && expected.kind !== "endpoint" ? opened : void 0;
        const hints = {
          entry: options.entry,
          baseline: typeof version === "object" ? version.expected : void 0,
          path: expected.kind === "mcp-server" ? this.workspace.toRootRelative(target.file) : void 0,
          claimedNames: this.claimedNames
        };
        const liveListings = this.listings.live.get(loaded) ?? [];
        const isMirroredLive = liveListings.some(({ registry }) => registry.provider === snapshot?.provider);
        const listings = snapshot && !isMirroredLive ? [{ registry: snapshot, index: snapshot.getIndex(expected.kind) }, ...liveListings] : liveListings;
        const query = { spec, expected, mayBeAbsent: version === "added" || !!target.isFoundByContent };
        const failedScopes = [];
        const lookups = listings.flatMap((listing) => {
          const registry = listing.registry;
          try {
            if ("error" in listing) throw listing.error;
            return lookUpEntries(query, registry, listing.index, hints);
          } catch (error) {
            failedScopes.push(registry.scope);
            errors.push(toRegistryError(error, target.file));
            return [];
          }
        });
        const findRecord = (lookup) => snapshot?.provider === lookup.registry.provider ? findSnapshotRecord(lookup, snapshot, !!options.snapshots, hints) : void 0;
        return {
          loaded,
          lookups,
          failedScopes,
          snapshotRecords: isMirroredLive ? lookups.map(findRecord) : void 0,
          otherSnapshot,
          hints,
          errors
        };
      }
      /** A snapshot of agents does not apply to a tool spec in the same directory. */
      isForOtherKind({ snapshots }, target, { kind }) {
        if (snapshots.some(({ storedEntries }) => storedEntries.some(({ entry }) => entry.kind === kind))) return false;
        return snapshots.some(
          ({ storedEntries: [first] }) => first && this.getSnapshotUses().has(getSnapshotUseKey(target, first.entry.kind))
        );
      }
    };
  }
});

// src/engine/match/other-locations.ts
function searchOtherLocations(targets) {
  const getMatchedLabels = memoizeOnce(
    () => new Set(targets.flatMap(({ lookups }) => lookups.flatMap((lookup) => asMatch(lookup)?.actual ?? [])).map(getEntryLabel))
  );
  const searchTarget = async (target) => {
    const { loaded, lookups, hints } = target;
    if (!hints || loaded.spec.declaration || lookups.every(({ outcome }) => outcome !== "absent")) return target;
    const searchLookup = async (lookup) => {
      const { registry, expected } = lookup;
      if (lookup.outcome !== "absent" || !(registry instanceof LiveRegistry)) return lookup;
      const entries = matchEntries(await registry.listEntriesElsewhere(expected.kind), expected, hints).flat();
      return { ...lookup, entriesElsewhere: entries.filter((entry) => !getMatchedLabels().has(getEntryLabel(entry))) };
    };
    return { ...target, lookups: await Promise.all(lookups.map(searchLookup)) };
  };
  return Promise.all(targets.map(searchTarget));
}
var init_other_locations = __esm({
  "src/engine/match/other-locations.ts"() {
    "use strict";
    init_match();
    init_names();
    init_live_registry();
    init_values();
    init_lookup();
  }
});

// src/engine/missed-specs.ts
async function findMissedSpecs({ malformedCandidates, workspace }, loaded, snapshots, unusedSnapshots) {
  if (malformedCandidates.length === 0) return [];
  const targetFiles = new Set(loaded.map(({ target }) => target.file));
  const filesBySnapshot = Map.groupBy(targetFiles, (file) => getAdjacentSnapshotPath(file));
  const candidates = new Set(malformedCandidates).difference(targetFiles);
  const missedFiles = [];
  for (const [snapshot, files] of Map.groupBy(candidates, (file) => getAdjacentSnapshotPath(file))) {
    if (unusedSnapshots.has(snapshot)) continue;
    const targetCount = filesBySnapshot.get(snapshot)?.length ?? 0;
    const hasSurplusEntry = targetCount > 0 && !snapshots.isRaw(snapshot) && snapshots.countEntryNames(snapshot) > targetCount;
    for (const file of files.filter((path) => hasSurplusEntry || SPEC_PATH.test(path))) {
      const fileClass = await classifyFile(file, workspace);
      if (fileClass === "empty" || fileClass === "similar" && hasSurplusEntry) missedFiles.push(file);
    }
  }
  return missedFiles;
}
var SPEC_PATH;
var init_missed_specs = __esm({
  "src/engine/missed-specs.ts"() {
    "use strict";
    init_discovery();
    init_targets3();
    SPEC_PATH = /(?:(?:agent|a2a)(?:.*[/._-])?card|tool[-_]?spec)\.(?:json|ya?ml)$/i;
  }
});

// src/engine/poll.ts
function getRetryReason({ findings, errors }) {
  if (errors.length > 0) return errors.every(({ details }) => details.isTransient) ? "A request failed" : void 0;
  const driftFindings = findings.filter(({ isDrift }) => isDrift);
  return driftFindings.length > 0 ? `${formatCount(driftFindings.length, "drift finding")} remaining` : void 0;
}
async function pollUntilFinal(readResult, getReason, { runtime: { clock, circuitBreaker }, deadline, logProgress }) {
  for (let delayMs = INITIAL_DELAY_MS; ; delayMs = Math.min(delayMs * 2, MAX_DELAY_MS)) {
    const result = await readResult();
    const reason = getReason(result);
    const remainingMs = deadline - clock.now();
    if (reason === void 0 || remainingMs <= 0) return result;
    logProgress(
      `${reason}. Retrying in ${Math.ceil(Math.min(delayMs, remainingMs) / 1e3)} s (timeout in ${Math.ceil(remainingMs / 1e3)} s).`
    );
    await clock.sleep(Math.min(delayMs, remainingMs));
    circuitBreaker?.resetHosts();
  }
}
async function pollUntilInSync(runPass2, { settings: { wait }, runtime }, logProgress) {
  const outcome = await pollUntilFinal(runPass2, getRetryReason, {
    runtime,
    deadline: runtime.clock.now() + wait * 1e3,
    logProgress
  });
  if (getRetryReason(outcome) === void 0) return outcome;
  return { ...outcome, notes: [`The ${formatSetting("wait")} timeout of ${wait} s expired.`, ...outcome.notes] };
}
var INITIAL_DELAY_MS, MAX_DELAY_MS;
var init_poll = __esm({
  "src/engine/poll.ts"() {
    "use strict";
    init_format();
    init_setting_names();
    INITIAL_DELAY_MS = 1e3;
    MAX_DELAY_MS = 15e3;
  }
});

// src/engine/probes/audit.ts
async function listAllLocations(targets, registries) {
  const listLocation2 = async (registry, location) => {
    const [indexes, bindings] = await Promise.all([
      Promise.all(BOUND_KINDS.map((kind) => registry.listEntries(kind))),
      registry.listBindings()
    ]);
    return { project: registry.scope.project, location, bindings, entries: indexes.flatMap(({ entries }) => entries) };
  };
  const locationsByRegistry = /* @__PURE__ */ new Map();
  for (const scope of new Set(targets.flatMap(({ loaded }) => loaded.target.options.scopes))) {
    const locations2 = scope.provider.hasSearchIndex ? await registries.getRegistry(scope)?.listLocations() : [];
    for (const location of locations2 ?? []) {
      const registry = registries.getRegistry({ ...scope, locations: [location] });
      if (registry) locationsByRegistry.set(registry, location);
    }
  }
  return Promise.all(locationsByRegistry.entries().map(([registry, location]) => listLocation2(registry, location)));
}
function createMissingUrnPredicate(listings) {
  const urns = new Set(listings.flatMap(({ entries }) => entries.map(({ urn }) => urn)));
  const listedScopes = /* @__PURE__ */ new Set();
  for (const [, group] of Map.groupBy(listings, ({ project }) => project)) {
    const projectEntries = group.flatMap(({ entries }) => entries).filter((entry) => getServiceId(entry) !== void 0);
    const numbers = /* @__PURE__ */ new Set([group[0].project, "google", ...projectEntries.map(({ urn }) => getUrnScope(urn).project)]);
    for (const { location, entries } of group) {
      for (const number of numbers) listedScopes.add(`${number} ${location}`);
      for (const { urn } of entries) listedScopes.add(`${getUrnScope(urn).project} ${location}`);
    }
  }
  return (urn) => {
    const { project, location } = getUrnScope(urn);
    const owner = isGoogleUrn(urn) ? "google" : project;
    return owner !== void 0 && /^urn:(agent|mcp|endpoint):/.test(urn) && !urns.has(urn) && listedScopes.has(`${owner} ${location}`);
  };
}
function findBrokenBindings(listings) {
  const isMissing = createMissingUrnPredicate(listings);
  const brokenBindings = listings.flatMap(({ bindings }) => bindings).flatMap((binding) => [
    { binding, end: binding.source, missingUrn: binding.target ?? "" },
    { binding, end: binding.target, missingUrn: binding.source ?? "" }
  ]).filter(({ missingUrn }) => isMissing(missingUrn));
  return Map.groupBy(brokenBindings, ({ end = "" }) => end);
}
function getOrphanSkipReason(runConfig, targets, isSelectionPartial) {
  if (isSelectionPartial) return "only some of the repository's targets were checked";
  const isUnreadable = ({ loaded, errors }) => loaded.target.options.project !== void 0 && (errors.length > 0 || !loaded.expected) || !!loaded.spec.declaration && loaded.spec.declaration.id === void 0;
  return runConfig.unmatchedPatterns.length > 0 || targets.some(isUnreadable) ? "a target could not be read, and may own an entry" : void 0;
}
function findReferencedEntries(lookup) {
  if (lookup.outcome === "matched") return [lookup.actual, ...lookup.sameNameEntries];
  return lookup.outcome === "ambiguous" ? lookup.candidates : [];
}
async function auditRegistry(runConfig, targets, registries, isSelectionPartial) {
  const listings = await listAllLocations(targets, registries);
  const brokenBindings = findBrokenBindings(listings);
  const reason = getOrphanSkipReason(runConfig, targets, isSelectionPartial);
  if (reason !== void 0) return { brokenBindings, note: `The check for orphaned entries was skipped: ${reason}.` };
  const claimedEntries = new Set(targets.flatMap(({ lookups }) => lookups.flatMap(findReferencedEntries)).map(({ urn }) => urn));
  const kinds = new Set(targets.map(({ loaded }) => loaded.expected?.kind));
  const isOrphan = (entry) => kinds.has(entry.kind) && getServiceId(entry) !== void 0 && !entry.isGoogleOwned && !claimedEntries.has(entry.urn);
  return { brokenBindings, orphans: listings.flatMap(({ entries }) => entries.filter(isOrphan)) };
}
var BOUND_KINDS;
var init_audit = __esm({
  "src/engine/probes/audit.ts"() {
    "use strict";
    init_names();
    BOUND_KINDS = ["agent", "mcp-server", "endpoint"];
  }
});

// src/compare/indistinct-tags.ts
function findCommonAgent(agents, bitsets, name) {
  for (let wordIndex = 0; wordIndex * 32 < agents.length; wordIndex++) {
    for (let bits = bitsets.reduce((common, bitset) => common & (bitset[wordIndex] ?? 0), -1); bits !== 0; bits &= bits - 1) {
      const agent = agents[wordIndex * 32 + 31 - Math.clz32(bits & -bits)];
      if (agent?.name !== name) return agent;
    }
  }
  return void 0;
}
function groupLocation(entries) {
  const agents = entries.map((entry) => ({ entry, name: normalizeText(entry.name ?? ""), tags: [...getTagSet(entry)] })).sort((a, b) => b.tags.length - a.tags.length || compareCodeUnits(getEntryLabel(a.entry), getEntryLabel(b.entry)));
  const indexesByTag = /* @__PURE__ */ new Map();
  for (const [index, { tags }] of agents.entries())
    for (const tag of tags) getOrInsertComputed(indexesByTag, tag, () => []).push(index);
  const bitsets = /* @__PURE__ */ new Map();
  const createBitset = (tag) => {
    const bitset = new Uint32Array(Math.ceil(agents.length / 32));
    for (const index of indexesByTag.get(tag) ?? []) bitset[index >> 5] = (bitset[index >> 5] ?? 0) | 1 << index;
    return bitset;
  };
  const groups = /* @__PURE__ */ new Map();
  for (const { entry, name, tags } of agents) {
    if (tags.length === 0 || tags.some((tag) => indexesByTag.get(tag)?.length === 1)) continue;
    const tagBitsets = tags.map((tag) => getOrInsertComputed(bitsets, tag, createBitset));
    const superset = findCommonAgent(agents, tagBitsets, name)?.entry;
    if (superset) getOrInsertComputed(groups, superset, () => ({ superset, members: [] })).members.push(entry);
  }
  return [...groups.values()];
}
function findIndistinctGroups(entries) {
  const agents = entries.filter(({ kind, isGoogleOwned }) => kind === "agent" && !isGoogleOwned);
  return [...Map.groupBy(agents, (entry) => getScope(entry).location).values()].flatMap(groupLocation);
}
function selectReportedGroups(groups, isReported) {
  const reportedGroups = /* @__PURE__ */ new Map();
  const supersets = /* @__PURE__ */ new Map();
  for (const { superset, members: allMembers } of groups.toSorted((a, b) => b.members.length - a.members.length)) {
    const members = allMembers.filter((member) => supersets.get(superset) !== member && isReported(member, superset));
    for (const member of members) supersets.set(member, superset);
    if (members[0]) reportedGroups.set(members[0], { superset, members });
  }
  return reportedGroups;
}
var getTagSet;
var init_indistinct_tags2 = __esm({
  "src/compare/indistinct-tags.ts"() {
    "use strict";
    init_values();
    init_equality();
    init_names();
    getTagSet = ({ keywords = [] }) => new Set(keywords.map(normalizeTag).filter(Boolean));
  }
});

// src/engine/probes/indistinct-tags.ts
async function findIndistinctTargets(targets) {
  if (targets.some(({ loaded }) => loaded.spec.declaration)) return /* @__PURE__ */ new Map();
  const matches = targets.flatMap(({ lookups }) => lookups.flatMap((lookup) => asMatch(lookup) ?? [])).filter(({ actual }) => actual.kind === "agent");
  const expectedEntries = new Map(matches.map(({ actual, expected }) => [actual, expected]));
  const isReported = (member, superset) => {
    const expected = expectedEntries.get(member);
    return !!expected && getTagSet(expected).isSubsetOf(getTagSet(superset));
  };
  const groups = [];
  for (const registry of new Set(matches.map((match) => match.registry)))
    if (registry instanceof LiveRegistry && registry.provider.hasSearchIndex)
      groups.push(findIndistinctGroups((await registry.listEntries("agent")).entries));
  return selectReportedGroups(groups.flat(), isReported);
}
var init_indistinct_tags3 = __esm({
  "src/engine/probes/indistinct-tags.ts"() {
    "use strict";
    init_indistinct_tags2();
    init_live_registry();
    init_lookup();
  }
});

// src/engine/probes/registered-urls.ts
async function findUrlOwners({ loaded, lookups }, registries, isUndeclared) {
  const lookup = lookups.find(({ registry: registry2 }) => registry2.scope?.provider.acceptsEntrySetting);
  const registry = lookup?.registry.scope && registries.getRegistry(lookup.registry.scope);
  const currentUrls = new Set(asMatch(lookup)?.actual.interfaces?.map(getUrlKey));
  const addedUrls = loaded.expected?.interfaces?.map(getUrlKey).filter((url) => !currentUrls.has(url)) ?? [];
  if (!registry || addedUrls.length === 0) return /* @__PURE__ */ new Map();
  const indexes = await Promise.all(SERVICE_KINDS.map((kind) => registry.listEntries(kind)));
  return new Map(
    addedUrls.flatMap((url) => {
      const owner = indexes.flatMap((index) => index.findEntries("url", url)).find(isUndeclared);
      return owner ? [[url, getEntryLabel(owner)]] : [];
    })
  );
}
async function findRegisteredUrls(targets, registries) {
  const services = targets.filter(({ loaded }) => loaded.spec.declaration);
  if (services.some(({ loaded }) => loaded.spec.declaration?.id === void 0 && loaded.baseline !== "added")) return /* @__PURE__ */ new Map();
  const declaredNames = new Set(
    services.flatMap(
      ({ loaded: { target, spec } }) => target.options.project ? target.options.locations.map((location) => `${location}/${spec.declaration?.id}`) : []
    )
  );
  const isUndeclared = (entry) => getServiceId(entry) !== void 0 && !declaredNames.has(`${getScope(entry).location}/${getServiceId(entry)}`);
  const writtenServices = services.filter(({ loaded: { spec } }) => spec.declaration?.action && !spec.declaration.conflict);
  return new Map(
    await Promise.all(
      writtenServices.map(
        async (target) => [target, await findUrlOwners(target, registries, isUndeclared).catch((error) => toRegistryError(error))]
      )
    )
  );
}
var SERVICE_KINDS;
var init_registered_urls = __esm({
  "src/engine/probes/registered-urls.ts"() {
    "use strict";
    init_equality();
    init_names();
    init_errors();
    init_lookup();
    SERVICE_KINDS = ["agent", "mcp-server", "endpoint"];
  }
});

// src/engine/probes/registrars.ts
async function findRegistrars(runConfig, { head, deleted }) {
  const registrars = /* @__PURE__ */ new Map();
  const targets = head.filter(needsRemediation).concat(deleted).filter(lacksRegistrar);
  for (const source of targets.length > 0 ? Object.values(SOURCES) : []) {
    const findRegistrar = await source.createRegistrarFinder?.(runConfig.listRepositoryFiles, runConfig.workspace.root);
    for (const target of findRegistrar ? targets : []) {
      const actual = asMatch(target.lookups[0])?.actual;
      const registrar = findRegistrar?.(target.loaded.target.file, actual && getServiceId(actual));
      if (registrar !== void 0) registrars.set(target, registrar);
    }
  }
  return registrars;
}
var needsRemediation, lacksRegistrar;
var init_registrars = __esm({
  "src/engine/probes/registrars.ts"() {
    "use strict";
    init_diff2();
    init_names();
    init_sources();
    init_lookup();
    needsRemediation = ({ lookups }) => lookups.some(
      (lookup) => lookup.outcome === "absent" || lookup.outcome === "matched" && (lookup.actual.noSpec || !isInSync(lookup.diff))
    );
    lacksRegistrar = ({ loaded: { target } }) => target.kind === "card" && target.options.registerWith === void 0;
  }
});

// src/engine/probes/servers.ts
function createTagQueries(card, { actual, registry: { provider } }) {
  const indexed = new Set(actual.keywords?.map(normalizeTag));
  const uses = card.skills.flatMap((skill) => (skill.tags ?? []).map((tag) => ({ skill, tag })));
  return dedupeByKey(uses, ({ tag }) => normalizeTag(tag)).filter(({ tag }) => indexed.has(normalizeTag(tag))).map((probe) => ({ query: provider.formatTagQuery?.(probe.tag) ?? probe.tag, probe }));
}
async function runSearches(card, match, options, probeTags, registries) {
  const scope = match?.registry.scope;
  const registry = scope?.provider.hasSearchIndex && registries.getRegistry(scope);
  if (!match || !registry) return void 0;
  const queries2 = [
    ...probeTags ? createTagQueries(card, match) : [],
    ...[...new Set(options.searches)].map((query) => ({ query }))
  ];
  return Promise.all(
    queries2.map(
      (item) => registry.isFoundBySearch(item.query, match.actual).then((found) => ({ ...item, found }), toRegistryError)
    )
  );
}
async function runQuery(remote, card, runtime) {
  if (card) return (await Promise.resolve().then(() => (init_a2a(), a2a_exports))).readServedCard(remote, card, runtime);
  return (await Promise.resolve().then(() => (init_mcp(), mcp_exports))).readServedTools(remote, runtime);
}
function createServedEntry({ card, toolSpec }) {
  if (card) return createCardCopyEntry(parseCard(renderForAgentRegistry(card.value)));
  return toolSpec?.tools && { kind: "mcp-server", origin: "document", tools: toolSpec.tools, toolSpec: toolSpec.value };
}
async function fetchServedEntry({ file, remote }, { card }, { workspace, runtime }) {
  const servedSpec = remote ? await runQuery(remote, card, runtime) : parseSpec(file, readFileData(file, MAX_SPEC_BYTES, workspace), {});
  const entry = createServedEntry(servedSpec);
  if (entry?.kind === (card ? "agent" : "mcp-server")) return { from: file, entry };
  const [description, kind] = card ? ["card", "agent card"] : ["tools", "list of tools"];
  throw new CheckError(`The served ${description} cannot be read: ${quoteText(file)} ${describeKindMismatch(servedSpec, kind)}.`);
}
async function probeServers({ loaded, lookups }, runConfig, registries) {
  const { options, file } = loaded.target;
  const { card, toolSpec } = loaded.spec;
  const inapplicableSetting = !card && loaded.target.configTarget?.overrides.searches ? "searches" : !card && !toolSpec && options.served ? "served" : void 0;
  if (inapplicableSetting || !(card ?? toolSpec)) {
    const message = `"${inapplicableSetting}" can be checked only for an agent card${inapplicableSetting === "served" ? " or a tool spec" : ""}, and this target is of another kind.`;
    return { searches: [], errors: inapplicableSetting && loaded.expected ? [new CheckError(message, { file })] : [] };
  }
  const [served, searches] = await Promise.all([
    options.served && fetchServedEntry(options.served, loaded.spec, runConfig).catch((error) => toCheckError(error, file)),
    Promise.all(
      lookups.map((lookup) => card && runSearches(card, asMatch(lookup), options, runConfig.settings.search, registries))
    )
  ]);
  return {
    served: served instanceof CheckError ? void 0 : served,
    searches: searches.map((results2) => results2?.filter((result) => !(result instanceof CheckError))),
    errors: [served, ...searches.flat()].filter((result) => result instanceof CheckError)
  };
}
var init_servers = __esm({
  "src/engine/probes/servers.ts"() {
    "use strict";
    init_entry();
    init_equality();
    init_card();
    init_dual_card();
    init_spec();
    init_errors();
    init_files();
    init_format();
    init_limits();
    init_values();
    init_lookup();
  }
});

// src/engine/probes/shared-urls.ts
function getScopeKeys({ loaded: { target, spec }, lookups }) {
  const { project, locations: locations2 } = target.options;
  const actual = asMatch(lookups[0])?.actual;
  const entryScope = spec.declaration ?? (project === void 0 && actual ? getScope(actual) : {});
  const targetLocations = entryScope.location === void 0 ? locations2 : [entryScope.location];
  return (targetLocations.length > 0 ? targetLocations : [""]).map((location) => `${entryScope.project ?? project} ${location}`);
}
function findSharedUrls(targets, isUnchanged) {
  const uses = targets.filter((item) => getAgentIdentity(item) !== void 0).flatMap(
    (item) => (item.loaded.expected?.interfaces ?? []).filter((url) => !getUrlDefect(url)).map((url) => ({ url: getUrlKey(url), item }))
  );
  const sharedUrlsByTarget = /* @__PURE__ */ new Map();
  for (const [url, group] of Map.groupBy(uses, (use) => use.url)) {
    if (group.length === 1) continue;
    const owners = /* @__PURE__ */ new Map();
    for (const item of group.map((use) => use.item).sort((a, b) => Number(isUnchanged(b.loaded)) - Number(isUnchanged(a.loaded)))) {
      for (const scope of getScopeKeys(item)) {
        const owner = getOrInsertComputed(owners, scope, () => item);
        const { target, spec } = owner.loaded;
        const isOther = !spec.declaration === !item.loaded.spec.declaration && getAgentIdentity(owner) !== getAgentIdentity(item);
        if (isOther)
          getOrInsertComputed(sharedUrlsByTarget, item, () => /* @__PURE__ */ new Map()).set(url, spec.declaration?.address ?? target.file);
      }
    }
  }
  return sharedUrlsByTarget;
}
var getAgentIdentity;
var init_shared_urls = __esm({
  "src/engine/probes/shared-urls.ts"() {
    "use strict";
    init_equality();
    init_names();
    init_interfaces();
    init_values();
    init_lookup();
    getAgentIdentity = ({ loaded: { spec, expected } }) => spec.declaration ? `${spec.declaration.address} ${spec.declaration.id}` : expected?.card && expected.name;
  }
});

// src/engine/probes/index.ts
async function probeAllServers(runConfig, targets, registries) {
  const probed = targets.filter(({ loaded }) => {
    const { served, searches } = loaded.target.options;
    return served !== void 0 || searches.length > 0 || runConfig.settings.search;
  });
  return new Map(
    await Promise.all(probed.map(async (target) => [target, await probeServers(target, runConfig, registries)]))
  );
}
async function runProbes(runConfig, revisions, matches, registries) {
  const { head, deleted } = matches;
  const targets = [...head, ...deleted];
  const isAudited = runConfig.settings.audit && !registries.skipReason && targets.some(({ loaded }) => loaded.target.options.scopes.length > 0);
  const isSelectionPartial = runConfig.isPartial ? revisions.unselected.length > 0 : runConfig.hasExcludedTargets;
  const [servers, audit, registrars, registeredUrls] = await Promise.all([
    probeAllServers(runConfig, head, registries),
    isAudited ? auditRegistry(runConfig, targets, registries, isSelectionPartial).catch((error) => toRegistryError(error)) : void 0,
    findRegistrars(runConfig, matches),
    findRegisteredUrls(targets, registries)
  ]);
  const sharedUrls = findSharedUrls(head, (target) => revisions.baseline?.versions.get(target) === "same");
  const sharedUrlErrors = /* @__PURE__ */ new Map();
  for (const [target, result] of registeredUrls) {
    if (result instanceof CheckError) sharedUrlErrors.set(target, result);
    else sharedUrls.set(target, new Map([...result, ...sharedUrls.get(target) ?? []]));
  }
  return {
    servers,
    sharedUrls,
    sharedUrlErrors,
    registrars,
    indistinctGroups: await findIndistinctTargets(head),
    ...audit instanceof CheckError ? { auditError: audit } : { audit }
  };
}
var init_probes = __esm({
  "src/engine/probes/index.ts"() {
    "use strict";
    init_errors();
    init_audit();
    init_indistinct_tags3();
    init_registered_urls();
    init_registrars();
    init_servers();
    init_shared_urls();
  }
});

// src/engine/baseline/entry-changes.ts
function keepsEntries(baselineContexts, headContexts) {
  const matches = headContexts.flatMap(({ match }) => match?.registry.provider.acceptsEntrySetting ? match : []);
  const isMatched = (entry) => matches.some(({ actual }) => getEntryLabel(actual) === getEntryLabel(entry));
  return baselineContexts.every(({ lookup }) => {
    if (!lookup?.registry.provider.acceptsEntrySetting) return true;
    if (lookup.outcome === "matched") return isMatched(lookup.actual);
    if (lookup.outcome === "ambiguous" && lookup.candidates.some(isMatched)) return true;
    return matches.length > 0 && matches.every(({ diff: diff2 }) => isInSync(diff2));
  });
}
var findEntryChanges;
var init_entry_changes = __esm({
  "src/engine/baseline/entry-changes.ts"() {
    "use strict";
    init_diff2();
    init_names();
    init_format();
    findEntryChanges = (targets) => targets.flatMap(({ target, contexts, baseline }) => {
      const { entry } = target.options;
      if (typeof baseline !== "object" || baseline.contexts[0]?.settings.entry === entry || contexts[0]?.file.declaration)
        return [];
      if (keepsEntries(baseline.contexts, contexts)) return [];
      return `${entry === void 0 ? 'removes "entry"' : `changes "entry" to ${quoteText(entry)}`} for ${quoteText(target.file)}`;
    });
  }
});

// src/engine/report/describe-target.ts
function getProtocolVersions({ cardVersion, card, protocolVersions }) {
  if (cardVersion !== void 0) return [cardVersion];
  return card ? [isMixed(card) ? "mixed" : card.declaredVersion ?? ""] : protocolVersions;
}
function buildComparisonRows({ expected, actual, diff: found }) {
  const { skills, tools, interfaces, metadata, otherVersion } = found;
  const createRow = (label, getFieldValues, differing) => ({
    label,
    expected: toDisplayList(getFieldValues(expected)).sort(),
    actual: toDisplayList(getFieldValues(actual)).sort(),
    differing: toDisplayList(differing)
  });
  const describeChanges = (pointer) => metadata.filter((item) => item.pointer === pointer).flatMap((item) => [String(item.expected), String(item.actual)]);
  const staleUrls = interfaces.stale.flatMap((item) => [item.actual.url, item.replacement?.url]);
  return [
    createRow("Name", ({ name }) => expected.name === void 0 ? [] : [name], describeChanges("/name")),
    createRow("A2A version", getProtocolVersions, otherVersion ? [otherVersion, expected.cardVersion] : []),
    createRow(
      "Skills",
      (entry) => entry.skills?.map(({ id }) => id),
      [...skills.missing, ...skills.stale].map(({ id }) => id)
    ),
    createRow("Keywords", ({ keywords = [] }) => dedupeByKey(keywords, normalizeTag), [
      ...skills.missingKeywords,
      ...skills.staleKeywords
    ]),
    createRow(
      "Tools",
      (entry) => entry.tools?.map(({ name }) => name),
      [...tools.missing, ...tools.stale].map(({ name }) => name)
    ),
    createRow("Endpoints", (entry) => getAllInterfaces(entry).map(({ url }) => url), [
      ...staleUrls,
      ...interfaces.missing.map(({ url }) => url)
    ]),
    createRow("State", ({ state }) => [state], actual.state === "ACTIVE" ? [] : [actual.state])
  ].filter(({ differing }) => differing.length > 0);
}
function inferTargetKind({ kind, file }) {
  if (kind === "skill" || kind === "endpoint") return kind;
  return kind === "mcp" || file.endsWith("toolspec.json") ? "mcp-server" : "agent";
}
function listUncomparedParts({ file, match }, errors) {
  if (!match || match.actual.origin === "document" || match.actual.hasNoCard) return void 0;
  const partIds = match.diff.uncomparedParts.map(
    ({ code, value }) => ({ code, value: value && toDisplayText(value) })
  );
  if (file.unknown) partIds.push({ code: `${file.unknown.field}-${file.unknown.reason}` });
  if (errors.length > 0) partIds.push({ code: "request" });
  return partIds;
}
function listProbes({ options }, { served, deadEndpoint: deadEndpoint2, searches, brokenBindings }) {
  const enabledProbes = [];
  if (options.url !== void 0) enabledProbes.push("url");
  if (served || deadEndpoint2) enabledProbes.push("served");
  if (searches?.some(({ probe }) => probe)) enabledProbes.push("search");
  if (searches?.some(({ probe }) => !probe)) enabledProbes.push("searches");
  if (brokenBindings) enabledProbes.push("audit");
  return enabledProbes;
}
function listExclusiveItems(entry, other) {
  if (!entry) return { keywords: [], skills: [], tools: [], endpoints: [] };
  const { skills, tools, interfaces } = diffEntries(other ?? { ...createEmptyEntry("agent"), interfaces: [] }, entry);
  return {
    keywords: toDisplayList(skills.staleKeywords),
    skills: toDisplayList(skills.stale.map(({ id }) => id)),
    tools: toDisplayList((other ? tools.stale : entry.tools)?.map(({ name }) => name)),
    endpoints: toDisplayList(interfaces.stale.map(({ actual }) => actual.url))
  };
}
function getDiscoveryChanges({ file, change }, isAdded) {
  const [head, baseline] = [change?.deletion ? void 0 : file.expected, change?.baseline];
  if (!head && !change?.deletion || !baseline && !isAdded || head === baseline) return {};
  const [gained, lost] = [listExclusiveItems(head, baseline), listExclusiveItems(baseline, head)];
  return [gained, lost].some((side) => Object.values(side).some((list) => list.length > 0)) ? { gained, lost } : {};
}
function describeListing(entry, provider) {
  const { skills, tools, keywords = [], updateTime } = entry;
  const items = skills?.map(({ id, description, tags }) => ({ name: id, description, tags })) ?? tools;
  return {
    registration: getRegistration(entry),
    selector: provider.acceptsEntrySetting ? void 0 : redactSecrets(`${provider.id}: ${getEntryLabel(entry)}`),
    urls: toDisplayList(getAllInterfaces(entry).map(({ url }) => url)),
    tags: toDisplayList(dedupeByKey(keywords, normalizeTag)),
    updateTime: updateTime && toDisplayText(updateTime),
    protocolVersion: toDisplayList(getProtocolVersions(entry)).join(", "),
    items: items?.map((item) => ({
      name: toDisplayText(item.name),
      description: item.description && toDisplayText(item.description),
      tags: "tags" in item ? toDisplayList(item.tags) : void 0
    }))
  };
}
function describeTarget({ target, baseline, errors, contexts, isUnchanged = false }, ruleContext, hasDrift) {
  const { file, lookup, match, change } = ruleContext;
  const actual = match?.actual;
  const expectedEntry = file.expected ?? change?.baseline;
  const actualName = file.declaration ? void 0 : actual?.name;
  const name = expectedEntry?.name ?? (expectedEntry?.kind === "endpoint" ? expectedEntry.interfaces?.[0]?.url : actualName);
  const scope = actual && getScope(actual);
  const provider = getContextProvider(ruleContext);
  const liveScope = target.options.scopes.find((candidate) => candidate.provider === provider);
  const { project, locations: locations2 } = liveScope ?? target.options;
  const searchDescription = provider.acceptsEntrySetting ? target.options.entry : liveScope?.name;
  const reportType = lookup?.registry.scope ? provider.reportType : "snapshot";
  const uncomparedParts = listUncomparedParts(ruleContext, errors);
  const isComplete = match ? uncomparedParts?.length === 0 : !!change?.deletion && errors.length === 0;
  const report = {
    file: target.file,
    kind: expectedEntry?.kind ?? file.declaration?.kind ?? inferTargetKind(target),
    name: name ? toDisplayText(name) : null,
    comparedWith: (match ? !actual?.hasNoCard : lookup?.outcome === "absent") ? reportType : null,
    providerId: provider.id,
    providerName: provider.displayName,
    address: file.declaration && toDisplayText(file.declaration.address),
    drift: hasDrift ? "true" : isComplete ? "false" : "unknown",
    configuredEntry: searchDescription && toDisplayText(searchDescription),
    enabledProbes: listProbes(target, ruleContext),
    uncomparedParts,
    snapshots: (lookup ?? change?.deletion?.remainingEntries?.[0])?.registry.files?.slice(0, 10),
    comparedFields: match && listComparedFields(match.expected, match.actual),
    fromCard: actual?.origin === "document" || void 0,
    project: project ?? (scope?.project && toDisplayText(scope.project)),
    location: (scope?.location && toDisplayText(scope.location)) ?? (project && (locations2.join(", ") || void 0)),
    entry: actual?.urn && toDisplayText(actual.urn),
    deleted: !!change?.deletion || ruleContext.catalogChange?.type === "removed" || void 0,
    isUnchanged,
    // If a registry failed, the errors belong to its row.
    hasErrors: errors.length > 0 && (!!ruleContext.failedScope || !contexts.some(({ failedScope }) => failedScope)),
    listing: file.isRegistered && actual ? describeListing(actual, provider) : void 0,
    // The registry's copy may contain values that the plan marks sensitive.
    getComparison: match && !file.isRegistered && file.unknown === void 0 ? () => buildComparisonRows(match) : void 0
  };
  return baseline ? Object.assign(report, getDiscoveryChanges(ruleContext, baseline === "added")) : report;
}
var toDisplayText, toDisplayList;
var init_describe_target = __esm({
  "src/engine/report/describe-target.ts"() {
    "use strict";
    init_diff2();
    init_partial_snapshot();
    init_entry();
    init_equality();
    init_names();
    init_card();
    init_context2();
    init_format();
    init_secrets();
    init_values();
    toDisplayText = (text2) => redactSecrets(truncateText(text2, 200));
    toDisplayList = (texts = []) => [
      ...new Set(texts.filter(isDefined).filter(Boolean).map(toDisplayText))
    ];
  }
});

// src/engine/report/finding-limiter.ts
var MAX_LISTED, FindingLimiter;
var init_finding_limiter = __esm({
  "src/engine/report/finding-limiter.ts"() {
    "use strict";
    init_format();
    MAX_LISTED = 1e3;
    FindingLimiter = class {
      counts = { error: 0, warning: 0, notice: 0 };
      notes = [];
      limitViolations(violations) {
        if (violations.length <= MAX_LISTED) return violations;
        const rows = [...new Set(violations.map(({ ruleContext }) => ruleContext))];
        const groups = Map.groupBy(
          violations,
          ({ rule, severity, status, ruleContext }) => `${rule.id} ${severity} ${status} ${rows.indexOf(ruleContext)}`
        );
        return [...groups.values()].flatMap((group) => {
          const { rule, severity, ruleContext } = group[0];
          const omittedCount = group.length - MAX_LISTED;
          if (omittedCount <= 0) return group;
          this.counts[severity] += omittedCount;
          this.notes.push(
            `${quoteText(ruleContext.file.path)} has ${formatCount(omittedCount, "more finding")} of ${rule.id}, counted and not listed.`
          );
          return group.slice(0, MAX_LISTED);
        });
      }
    };
  }
});

// src/engine/report/ignore.ts
var IgnoreFilter;
var init_ignore = __esm({
  "src/engine/report/ignore.ts"() {
    "use strict";
    init_ignore_index();
    init_rules();
    init_path_index();
    init_values();
    IgnoreFilter = class {
      ignoredCount = 0;
      runConfig;
      findItems;
      used = /* @__PURE__ */ new Set();
      constructor(runConfig) {
        this.runConfig = runConfig;
        this.findItems = createIgnoreItemFinder(runConfig.configFile?.ignore ?? [], runConfig.workspace);
      }
      filterViolations(violations) {
        return this.runConfig.configFile?.ignore.length ? violations.filter((item) => !this.isMatch(item)) : violations;
      }
      /** A finding with several subjects is ignored only if all of them are. */
      isMatch({ rule, diagnostic: { subject, values = [subject], document }, ruleContext }) {
        const files = document && document.file !== ruleContext.file.path ? [ruleContext.file.path, document.file] : [ruleContext.file.path];
        const isCovered = (value) => {
          const matching = files.flatMap((file) => this.findItems(rule.id, value, file));
          for (const item of matching) this.used.add(item);
          return matching.length > 0;
        };
        const isHidden = values.length > 0 && values.map(isCovered).every(Boolean) || !values.includes(subject) && isCovered(subject);
        if (isHidden) this.ignoredCount++;
        return isHidden;
      }
      /** Returns the items that matched nothing, although this run evaluated their rule and target. */
      getUnusedItems(contexts) {
        const { configFile, isPartial: isPartial2, workspace } = this.runConfig;
        const getContextIndex = memoizeOnce(() => groupByAncestor(contexts, ({ file }) => workspace.toRootRelative(file.path)));
        const wasEvaluated = ({ rule, basePath, coversFile }) => {
          const candidates = getContextIndex()(basePath);
          if (!candidates.some(({ file }) => coversFile(file.path))) return !isPartial2;
          const input = RULES_BY_ID.get(rule)?.input ?? "file";
          return (!isPartial2 || !coversFile("\0")) && candidates.some((context) => context[input] && coversFile(context.file.path));
        };
        return configFile?.ignore.filter((item) => !this.used.has(item) && wasEvaluated(item)).map(({ rule, subject, pointer }) => ({
          item: subject ? `${rule} ${subject}` : rule,
          document: configFile.document,
          pointer: `${pointer}/rule`
        }));
      }
    };
  }
});

// src/formats/positions.ts
function createExcerpt(redacted, start, end) {
  const { length } = redacted;
  const from = Math.max(0, start - CONTEXT_LENGTH);
  const markEnd = Math.min(end, length, start + 2 * CONTEXT_LENGTH);
  const to = Math.min(length, markEnd + CONTEXT_LENGTH);
  return [
    (from > 0 ? "\u2026" : "") + redacted.slice(from, start),
    redacted.slice(start, markEnd).trimEnd(),
    redacted.slice(markEnd, to).trimEnd() + (to < length - 2 ? "\u2026" : "")
  ];
}
var CONTEXT_LENGTH, BLOCK_START, LINE_BREAK, LineIndex;
var init_positions = __esm({
  "src/formats/positions.ts"() {
    "use strict";
    init_redact();
    CONTEXT_LENGTH = 60;
    BLOCK_START = "-----BEGIN ";
    LINE_BREAK = /\r\n?|\n/g;
    LineIndex = class {
      text;
      lineStarts = [0];
      redactedLines = /* @__PURE__ */ new Map();
      redactedText;
      constructor(text2) {
        this.text = text2;
        while (LINE_BREAK.test(text2)) this.lineStarts.push(LINE_BREAK.lastIndex);
      }
      /** The excerpt is redacted, and truncated if the line is long. */
      getRange({ start, end }) {
        const endLine = this.findLine(end);
        const endLineStart = this.lineStarts[endLine - 1];
        const line = start >= endLineStart ? endLine : this.findLine(start);
        const lineStart = this.lineStarts[line - 1];
        const redacted = this.redactedLines.get(line) ?? this.redactLine(lineStart, this.lineStarts[line] ?? this.text.length);
        this.redactedLines.set(line, redacted);
        const excerpt = createExcerpt(redacted, start - lineStart, end - lineStart);
        return { line, column: start - lineStart + 1, endLine, endColumn: end - endLineStart + 1, excerpt };
      }
      redactLine(start, end) {
        this.redactedText ??= this.text.includes(BLOCK_START) && redactSource(this.text);
        return this.redactedText ? this.redactedText.slice(start, end) : redactSource(this.text.slice(start, end));
      }
      findLine(offset) {
        const { lineStarts } = this;
        let [low, high] = [1, lineStarts.length];
        while (low < high) {
          const middle = low + high + 1 >> 1;
          if (lineStarts[middle - 1] <= offset) low = middle;
          else high = middle - 1;
        }
        return low;
      }
    };
  }
});

// src/engine/report/locate.ts
var compareByPosition, isSameSpan, MAX_SUBJECT_LENGTH, createPositionLookup, Locator, maskPointer;
var init_locate = __esm({
  "src/engine/report/locate.ts"() {
    "use strict";
    init_validate();
    init_pointer();
    init_positions();
    init_rule();
    init_format();
    init_secrets();
    init_values();
    compareByPosition = (a, b) => a.line - b.line || a.column - b.column;
    isSameSpan = (a, b) => a.start === b.start && a.end === b.end;
    MAX_SUBJECT_LENGTH = 1e3;
    createPositionLookup = ({ text: text2 }) => new LineIndex(text2);
    Locator = class {
      positions = /* @__PURE__ */ new Map();
      translators = /* @__PURE__ */ new WeakMap();
      createFinding({ rule, diagnostic, ruleContext, severity, status }, origin2) {
        const { file } = ruleContext;
        const { card } = file;
        const document = diagnostic.document ?? file.document;
        const pointer = card?.misspelledKeys.length && !diagnostic.document ? getOrInsertComputed(this.translators, card, createSourcePointerMapper)(diagnostic.pointer) : diagnostic.pointer;
        const span = document?.locate(pointer, diagnostic.onKey) ?? { start: 0, end: 0 };
        const positions = document ? getOrInsertComputed(this.positions, document, createPositionLookup) : new LineIndex("");
        const subject = redactSecrets(truncateText(diagnostic.subject, MAX_SUBJECT_LENGTH));
        const help6 = redactSecrets(formatHelpText(diagnostic));
        const { line, column, endLine, endColumn, excerpt } = positions.getRange(span);
        return {
          rule: rule.id,
          severity,
          status,
          isDrift: rule.group === "drift" && getDefaultSeverity(rule, diagnostic) !== "notice",
          forcesComment: diagnostic.forcesComment,
          // A document without a value, such as one with a syntax error, has one span for every pointer.
          isWholeFile: !document?.text || document.value !== void 0 && isSameSpan(span, document.locate("")),
          subject,
          message: redactSecrets(origin2.label ? `In ${origin2.label}: ${diagnostic.message}` : diagnostic.message),
          help: help6,
          // The command is the suffix of the help, and masking preserves length.
          command: diagnostic.command && help6.slice(-diagnostic.command.length),
          diff: diagnostic.diff && redactSecrets(diagnostic.diff),
          file: document?.file ?? file.path,
          inRepository: !file.hasNoFile || document !== file.document,
          pointer: maskPointer(pointer),
          line,
          column,
          endLine,
          endColumn,
          excerpt,
          target: origin2.index,
          getFingerprint: () => computeDigest(rule.id, origin2.path, origin2.project, origin2.location, rule.normalizeSubject?.(subject) ?? subject)
        };
      }
      /** Evicts the target's file from the cache. Files that targets share are kept. */
      releaseDocument(document) {
        if (document && this.positions.delete(document)) document.releaseTree?.();
      }
    };
    maskPointer = (pointer) => pointer.includes("~") ? splitPointer(pointer).map(redactSecrets).reduce((at, key) => appendPointer(at, key), "") : redactSecrets(pointer);
  }
});

// src/engine/report/origin.ts
function getEnvironmentKey({ registry }, actual) {
  const { files, scope } = registry;
  const { project, locations: locations2 } = scope ?? {};
  const entryScope = actual ? getScope(actual) : {};
  const location = entryScope.location ?? locations2?.join(", ");
  return scope || location ? quoteText(formatScope(project ?? entryScope.project, location)) : files && quoteList(files, 3);
}
var OriginResolver;
var init_origin = __esm({
  "src/engine/report/origin.ts"() {
    "use strict";
    init_names();
    init_providers();
    init_context2();
    init_rule();
    init_format();
    init_values();
    OriginResolver = class {
      workspace;
      rows = /* @__PURE__ */ new Map();
      constructor(workspace, targets) {
        this.workspace = workspace;
        for (const { target, contexts } of targets)
          getOrInsertComputed(this.rows, target.file, () => []).push(...contexts.map(getContextProvider));
      }
      isRepeated({ file }) {
        return (this.rows.get(file)?.length ?? 0) > 1;
      }
      /** `first` is the index of the target's first row in the report. */
      getOrigin({ rule, ruleContext }, { target, contexts }, first) {
        const { file, lookup, match } = ruleContext;
        const { options } = target;
        const provider = isEntryRule(rule) ? lookup?.registry.provider : void 0;
        const hasSeveralLocations = options.locations.length > 1 || options.project !== void 0 && options.locations.length === 0 || contexts.length > 1 && contexts.filter((row) => getContextProvider(row) === provider).length > 1;
        const scope = hasSeveralLocations && match && !isFileRule(rule) ? getScope(match.actual) : {};
        const isOtherProvider = provider !== void 0 && provider !== DEFAULT_PROVIDER;
        const needsLabel = file.declaration || isOtherProvider || this.isRepeated(target);
        return {
          index: first + contexts.indexOf(ruleContext),
          path: file.declaration?.address ?? this.workspace.toRootRelative(target.file),
          project: isOtherProvider ? lookup?.registry.scope?.name : options.project ?? scope.project,
          location: scope.location ?? options.locations.join(),
          label: needsLabel ? this.getEnvironmentLabel(ruleContext, target, provider) : void 0
        };
      }
      getEnvironmentLabel(ruleContext, target, provider) {
        const { file, lookup, match } = ruleContext;
        const { entry } = target.options;
        const providers2 = this.rows.get(target.file) ?? [getContextProvider(ruleContext)];
        const isOneOfSeveral = !file.declaration && providers2.filter((other) => other === provider).length > 1;
        const labelParts = [
          provider && providers2.some((other) => other !== DEFAULT_PROVIDER) && provider.displayName,
          file.declaration && quoteText(file.declaration.address),
          isOneOfSeveral && lookup && getEnvironmentKey(lookup, match?.actual),
          isOneOfSeveral && provider?.acceptsEntrySetting && entry !== void 0 && `entry ${quoteText(entry)}`
        ];
        return labelParts.filter(Boolean).join(", ");
      }
    };
  }
});

// src/engine/report/collect-findings.ts
function createRunContext({ configFile, settings }, first) {
  const { document = first?.contexts[0]?.file.document } = configFile ?? {};
  const hasNoFile = !configFile && first?.contexts[0]?.file.hasNoFile;
  const path = document?.file ?? first?.target.file ?? "";
  return {
    file: {
      kind: "none",
      path,
      document,
      root: configFile?.targets ? "/targets" : "",
      maxBytes: settings["max-bytes"],
      isInRepository: true,
      hasNoFile
    },
    settings: {}
  };
}
function collectFindings(runConfig, evaluation, { orphans, baseline, hasErrors }) {
  const targets = [...evaluation.keys()];
  const collector = new FindingCollector(runConfig, targets);
  for (const [target, violations] of evaluation) collector.addTarget(target, violations);
  if (orphans) for (const { enabledProbes } of collector.targets) enabledProbes.push("orphans");
  const runContext = createRunContext(runConfig, targets[0]);
  const auditContext = { ...runContext, orphans };
  const status = baseline && !baseline.configChange ? "existing" : "new";
  collector.addRunFindings(auditContext, status);
  if (runConfig.configFile && !hasErrors) {
    const unusedIgnores = collector.ignores.getUnusedItems([auditContext, ...targets.flatMap(({ contexts }) => contexts)]);
    collector.addRunFindings({ ...runContext, unusedIgnores }, status);
  }
  const baselineConfig = baseline?.configChange?.runConfig ?? runConfig;
  const weakenings = baseline?.configChange?.weakenings.concat(findEntryChanges(targets)) ?? [];
  if (baseline?.editedWorkflow !== void 0) {
    const file = { kind: "none", path: baseline.editedWorkflow, maxBytes: 0, isInRepository: true };
    collector.addWeakenings({ file, settings: {}, weakenings: [], isWorkflowEdit: true }, baselineConfig);
  }
  if (weakenings.length > 0) {
    const path = (runConfig.configFile ?? baselineConfig.configFile)?.document.file ?? "";
    collector.addWeakenings(
      {
        ...runContext,
        file: {
          kind: "none",
          path,
          document: runConfig.configFile?.document,
          maxBytes: runContext.file.maxBytes,
          isInRepository: true,
          hasNoFile: runContext.file.hasNoFile
        },
        weakenings
      },
      baselineConfig
    );
  }
  const { findings, ignores, overflow } = collector;
  return {
    targets: collector.targets,
    findings,
    unlistedCounts: overflow.counts,
    ignoredCount: ignores.ignoredCount,
    hasFailed: findings.some((finding) => finding.isFailing),
    notes: overflow.notes
  };
}
var FindingCollector;
var init_collect_findings = __esm({
  "src/engine/report/collect-findings.ts"() {
    "use strict";
    init_rule();
    init_entry_changes();
    init_evaluate();
    init_build_report();
    init_describe_target();
    init_finding_limiter();
    init_ignore();
    init_locate();
    init_origin();
    FindingCollector = class {
      targets = [];
      findings = [];
      ignores;
      overflow = new FindingLimiter();
      runConfig;
      origins;
      locator = new Locator();
      reportedKeys = /* @__PURE__ */ new Set();
      constructor(runConfig, targets) {
        this.origins = new OriginResolver(runConfig.workspace, targets);
        this.runConfig = runConfig;
        this.ignores = new IgnoreFilter(runConfig);
      }
      addTarget(item, violations) {
        const { targets } = this;
        const findings = this.collectTargetFindings(item, violations, targets.length);
        const isDriftOfRow = ({ isDrift, target }) => isDrift && target === targets.length;
        item.contexts.forEach((row) => void targets.push(describeTarget(item, row, findings.some(isDriftOfRow))));
      }
      collectTargetFindings(item, violations, first) {
        const { target, contexts } = item;
        const unreportedViolations = this.origins.isRepeated(target) ? violations.filter((violation) => this.isFirstOccurrence(violation)) : violations;
        const findings = this.addFinding(unreportedViolations, (violation) => this.origins.getOrigin(violation, item, first));
        if (target.kind !== "endpoint") this.locator.releaseDocument(contexts[0]?.file.document);
        return findings;
      }
      addRunFindings(ruleContext, status) {
        const { configFile, workspace } = this.runConfig;
        const violations = evaluateRules([ruleContext], configFile?.rules ?? /* @__PURE__ */ new Map()).map((item) => ({ ...item, status }));
        this.addFinding(violations, () => ({ path: configFile ? workspace.toRootRelative(ruleContext.file.path) : "" }));
      }
      /** Changes to the config file are evaluated with the baseline's levels, and `ignore` does not apply. */
      addWeakenings(ruleContext, { configFile, settings, workspace }) {
        for (const violation of evaluateRules([ruleContext], configFile?.rules ?? /* @__PURE__ */ new Map())) {
          const severity = ruleContext.isWorkflowEdit ? "notice" : violation.severity;
          const finding = this.locator.createFinding(
            { ...violation, severity },
            { path: workspace.toRootRelative(ruleContext.file.path) }
          );
          finding.isFailing = isFailing(finding, settings) || isFailing(finding, this.runConfig.settings);
          this.findings.push(finding);
        }
      }
      /** A card that is checked against several environments reports its file-level findings once. */
      isFirstOccurrence({ rule, diagnostic, ruleContext, severity }) {
        if (isEntryRule(rule) && !ruleContext.skippedLookup) return true;
        const { isInRepository, declaration } = ruleContext.file;
        const address = isInRepository && diagnostic.pointer !== "" ? void 0 : declaration?.address;
        const { pointer, subject, messageId, data, values } = diagnostic;
        const key = JSON.stringify([ruleContext.file.path, address, rule.id, severity, pointer, subject, messageId, data, values]);
        if (this.reportedKeys.has(key)) return false;
        this.reportedKeys.add(key);
        return true;
      }
      addFinding(violations, getViolationOrigin) {
        const locatedFindings = this.overflow.limitViolations(this.ignores.filterViolations(violations)).map((item) => this.locator.createFinding(item, getViolationOrigin(item)));
        locatedFindings.sort(compareByPosition);
        locatedFindings.forEach((finding) => {
          finding.isFailing = isFailing(finding, this.runConfig.settings);
          this.findings.push(finding);
        });
        return locatedFindings;
      }
    };
  }
});

// src/engine/require-comparison.ts
function getMissingComparisonError({ settings, targets }, targetContexts, errors, event) {
  const enabledSetting = ["search", "audit", "issue", "wait"].find((name) => settings[name] && !settings.offline);
  if (errors.length > 0 || event.name !== "schedule" && (enabledSetting === void 0 || targetContexts.length === 0))
    return void 0;
  const hint = `Set ${formatSetting("project")}, and check that any variable it comes from is set.`;
  const hasComparedEntries = ({ lookup, match, change }) => lookup ? match?.actual.origin !== "document" && !match?.actual.hasNoCard : !!change?.deletion?.remainingEntries;
  if (!targetContexts.some(({ contexts, errors: excused }) => excused.length > 0 || contexts.some(hasComparedEntries))) {
    return new CheckError(
      `Nothing was compared with the registry, so this ${enabledSetting ? `run with ${formatSetting(enabledSetting)}` : "scheduled run"} cannot detect drift. ${targets.some(({ options }) => options.scopes.length > 0) ? "See the findings for the cause." : hint}`
    );
  }
  if (targets.some(({ options }) => options.project !== void 0)) return void 0;
  if (enabledSetting === "search" || enabledSetting === "audit")
    return new CheckError(`${formatSetting(enabledSetting)} needs the live registry, and cannot use a snapshot. ${hint}`);
  const isPartiallyConfigured = event.name === "schedule" && targets.some(({ options }) => options.locations.length > 0);
  return isPartiallyConfigured ? new CheckError(
    `${formatSetting("location")} is set and ${formatSetting("project")} is not, so this scheduled run did not read the live registry. ${hint}`
  ) : void 0;
}
var init_require_comparison = __esm({
  "src/engine/require-comparison.ts"() {
    "use strict";
    init_errors();
    init_setting_names();
  }
});

// src/engine/rule-context.ts
function createFileContext({ target, spec, expected }, maxBytes) {
  const isInRepository = !spec.hasNoFile && (!spec.declaration || !!spec.json && spec.document === spec.json);
  return {
    ...spec,
    path: target.file,
    expected,
    maxBytes,
    isInRepository,
    needsMediaTypes: target.options.scopes.some(({ provider }) => provider.requiresMediaTypes),
    callerName: target.options.scopes.find(({ provider }) => provider.callsAgents)?.provider.displayName,
    isFoundByContent: target.isFoundByContent
  };
}
function formatSourceArgument({ kind, file, remote, command }) {
  if (kind === "stdin") return file;
  if (command !== void 0) return "--mcp-command=COMMAND";
  return remote && (kind === "mcp" ? "--mcp=" : "") + (remote.url === file ? quoteShellWord(file) : "URL");
}
function createRuleContexts(resolved, runConfig, contextInputs) {
  const { loaded, lookups, failedScopes, snapshotRecords, otherSnapshot, errors } = resolved;
  const { change, lostSnapshot, owners, getProbeResults } = contextInputs;
  const providers2 = [...loaded.target.options.scopes, ...lookups.map(({ registry }) => registry)].map(({ provider }) => provider);
  const skipsRegistryLimits = providers2.length > 0 && !providers2.includes(DEFAULT_PROVIDER) && !loaded.spec.declaration;
  const file = { ...createFileContext(loaded, runConfig.settings["max-bytes"]), skipsRegistryLimits };
  const settings = {
    ...createRemediationSettings(loaded.target, change !== void 0, contextInputs.registerWith, runConfig.runFlags),
    isSync: runConfig.settings.command === "sync" && !runConfig.settings["dry-run"]
  };
  const rows = lookups.map((lookup, index) => ({
    file,
    settings,
    change,
    lookup,
    match: asMatch(lookup),
    owner: owners?.get(lookup),
    snapshot: snapshotRecords?.[index]
  }));
  for (const failedScope of failedScopes) rows.push({ file, settings, change, failedScope });
  if (rows.length === 0) {
    const noLookup = errors.length === 0 ? {
      isOffline: loaded.target.options.scopes.length > 0,
      otherSnapshot,
      lostSnapshot: otherSnapshot ? void 0 : lostSnapshot
    } : void 0;
    rows.push({ file, settings, change, skippedLookup: noLookup });
  }
  return getProbeResults ? rows.map((row, index) => ({ ...row, ...getProbeResults(row.lookup, index) })) : rows;
}
var createRemediationSettings;
var init_rule_context = __esm({
  "src/engine/rule-context.ts"() {
    "use strict";
    init_providers();
    init_format();
    init_lookup();
    createRemediationSettings = (target, hasBase, registerWith, runFlags) => ({
      registerWith: target.options.registerWith ?? registerWith,
      entry: target.options.entry,
      snapshot: target.options.snapshots?.length === 1 ? target.options.snapshots[0] : void 0,
      deployment: target.options,
      source: formatSourceArgument(target),
      hasBase,
      runFlags
    });
  }
});

// src/engine/target-contexts.ts
function createDeletionContext({ loaded, lookups, failedScopes, errors }, matchedLabels, movedTo, registerWith) {
  const { target, expected } = loaded;
  const { declaration, document } = loaded.spec;
  const { entry } = target.options;
  const isItsOwn = (actual) => !matchedLabels.has(getEntryLabel(actual)) && (entry !== void 0 || actual.kind !== "agent" || getEntryNames(actual).includes(expected?.name ?? ""));
  const remainingEntries = [...Map.groupBy(lookups, ({ registry }) => registry.provider).values()].filter(([{ outcome }]) => outcome !== "ambiguous").map((group) => ({
    registry: group[0].registry,
    entries: group.flatMap((lookup) => asMatch(lookup)?.actual ?? []).filter(isItsOwn)
  }));
  const ruleContext = {
    file: createFileContext({ target, spec: declaration ? { kind: "none", declaration, document } : { kind: "none" } }, 0),
    settings: createRemediationSettings(target, true, registerWith),
    change: {
      baseline: expected,
      deletion: { movedTo, remainingEntries: remainingEntries.length > 0 ? remainingEntries : void 0 }
    }
  };
  return {
    target,
    baseline: "added",
    contexts: [ruleContext],
    errors: errors.filter(({ details }) => failedScopes.length > 0 && details.file === void 0 && !details.isAbsence)
  };
}
function createProbeGetter(target, { servers, audit, sharedUrls, indistinctGroups }) {
  const results2 = servers.get(target);
  if (!results2 && !audit && !sharedUrls.has(target) && !indistinctGroups?.size) return void 0;
  return (lookup, index) => ({
    served: index === 0 ? results2?.served : void 0,
    sharedUrls: index === 0 ? sharedUrls.get(target) : void 0,
    searches: results2?.searches[index],
    indistinctGroup: lookup?.outcome === "matched" ? indistinctGroups?.get(lookup.actual) : void 0,
    brokenBindings: audit && (audit.brokenBindings.get(asMatch(lookup)?.actual.urn ?? "\0") ?? [])
  });
}
function createTargetContexts(runConfig, matches, probes, baseline) {
  const head = matches.head.map((matched) => {
    const { loaded } = matched;
    const { target } = loaded;
    const version = baseline?.versions.get(loaded);
    const baselineMatch = matches.baseline.get(loaded);
    const getProbeResults = createProbeGetter(matched, probes);
    const contexts = createRuleContexts(matched, runConfig, {
      change: baselineMatch ? describeChange(baselineMatch) : version && {},
      lostSnapshot: baselineMatch && getSnapshotFiles(baselineMatch.loaded.target).find((file) => baseline?.snapshots.hasFile(file)),
      owners: matches.owners,
      getProbeResults,
      registerWith: probes.registrars.get(matched)
    });
    const previousContext = baselineMatch && {
      target,
      contexts: createRuleContexts(baselineMatch, runConfig, { change: {}, getProbeResults }),
      errors: []
    };
    return {
      target,
      contexts,
      baseline: typeof version === "object" ? previousContext : version,
      isUnchanged: version === "same" || version === loaded,
      errors: matched.errors.concat(probes.servers.get(matched)?.errors ?? [], probes.sharedUrlErrors.get(matched) ?? [])
    };
  });
  if (matches.deleted.length === 0) return head;
  const matchedEntries = matches.head.flatMap(({ lookups }) => lookups.flatMap((lookup) => asMatch(lookup)?.actual ?? []));
  const matchedLabels = new Set(matchedEntries.map(getEntryLabel));
  const deleted = matches.deleted.map(
    (matched) => createDeletionContext(
      matched,
      matchedLabels,
      baseline?.movedTo.get(matched.loaded.target.file),
      probes.registrars.get(matched)
    )
  );
  return [...head, ...deleted];
}
var describeChange;
var init_target_contexts = __esm({
  "src/engine/target-contexts.ts"() {
    "use strict";
    init_entry();
    init_names();
    init_targets3();
    init_lookup();
    init_rule_context();
    describeChange = ({ loaded, lookups }) => ({
      baseline: loaded.expected,
      wasCompared: lookups.some((lookup) => asMatch(lookup)?.actual.origin === "registry")
    });
  }
});

// src/engine/check.ts
async function tryLoadBaseline(runConfig, loadedTargets, { loadChangeSet, event }) {
  const hasOwnBaseline = loadedTargets.some(({ baseline, isDeleted }) => baseline || isDeleted);
  if (!(loadChangeSet || hasOwnBaseline) || event.name === "schedule") return {};
  try {
    return { baseline: await loadBaseline(runConfig, loadedTargets, await loadChangeSet?.(), event.workflowFile) };
  } catch (error) {
    return {
      baseline: hasOwnBaseline ? await loadBaseline(runConfig, loadedTargets, void 0) : void 0,
      error: toCheckError(error)
    };
  }
}
async function loadRevisions(runConfig, options, opener) {
  const notes = [...runConfig.notes];
  let loadedTargets = await loadTargets(runConfig, notes);
  if (runConfig.settings.wait > 0)
    loadedTargets = loadedTargets.flatMap((target) => target.isDeleted ? [] : { ...target, baseline: void 0 });
  const presentTargets = loadedTargets.filter(({ isDeleted }) => !isDeleted);
  const [{ baseline, error }] = await Promise.all([
    tryLoadBaseline(runConfig, loadedTargets, options),
    // Fills the pass's request cache while the base revision is read.
    options.loadChangeSet && listLiveEntries(opener, presentTargets)
  ]);
  if (error) notes.push(`The base could not be read, so every finding counts as new. ${error.message}`);
  const head = baseline?.head ?? presentTargets;
  assertNoSharedEntryScope(head);
  const unselected = await loadUnselectedTargets(runConfig, head);
  return { head, unselected, baseline, notes: [...notes, ...baseline?.notes ?? []], isBaselineUnavailable: !!error };
}
async function runPass(runConfig, options, opener) {
  const { settings, workspace } = runConfig;
  const revisions = await loadRevisions(runConfig, options, opener);
  const { baseline, isBaselineUnavailable } = revisions;
  const listings = await listEntries(opener, workspace, revisions.head, baseline && getBaselineTargets(baseline));
  const inScope = matchTargets(revisions, listings, workspace);
  const matches = { ...inScope, head: await searchOtherLocations(inScope.head) };
  const probes = await runProbes(runConfig, revisions, matches, listings.registries);
  const targets = createTargetContexts(runConfig, matches, probes, baseline);
  const baselineTargets = targets.flatMap((target) => typeof target.baseline === "object" ? target.baseline : []);
  const classified = classifyFindings(evaluateTargets(targets), evaluateTargets(baselineTargets), settings);
  const { evaluation, notes: approvalNotes } = applyApprovals(classified, options.event.labels);
  const { errors: targetErrors, outages } = classifyErrors(targets, probes.auditError, settings);
  const unmatched = runConfig.unmatchedPatterns.filter(({ covers }) => !baseline?.removedPaths.some((file) => covers(file)));
  const explanation = await explainUnmatchedPatterns(unmatched, runConfig);
  const errors = [...explanation.errors, ...targetErrors];
  const findings = collectFindings(runConfig, evaluation, {
    orphans: probes.audit?.orphans,
    baseline,
    hasErrors: errors.length > 0
  });
  const { skipReason } = listings.registries;
  const lacksCredentials = skipReason !== void 0 && !settings.offline;
  const comparisonError = lacksCredentials ? void 0 : getMissingComparisonError(runConfig, targets, errors, options.event);
  const unusedSnapshots = await runConfig.listUnusedSnapshots(revisions.head.map(({ target }) => target));
  const missedSpecs = await findMissedSpecs(runConfig, revisions.head, listings.snapshots, new Set(unusedSnapshots));
  const notes = [
    ...revisions.notes,
    ...explanation.notes,
    ...unusedSnapshots.map(
      (file) => `No target uses the snapshot ${quoteText(file)}, so drift from it is unknown. Name its card or tool spec in ${formatSetting("card")}, or delete the snapshot, or list it in ${formatSetting("exclude")}.`
    ),
    ...missedSpecs.map(
      (file) => `${quoteText(file)} may be an incomplete card or tool spec, and was not checked, so drift is unknown. Restore the file, delete it and any snapshot entry for it, or list it in ${formatSetting("exclude")}.`
    ),
    ...approvalNotes,
    skipReason,
    ...outages.map(({ message }) => `Drift is unknown, but no registry response could have failed this change. ${message}`),
    probes.audit?.note,
    targets.some(hasSkippedSearches) ? `The queries in ${formatSetting("searches")} were sent only for agent cards that were compared with the live registry.` : void 0,
    ...findings.notes
  ];
  return {
    ...findings,
    evaluation,
    errors: errors.concat(comparisonError ?? []),
    notes: notes.filter(isDefined),
    hasMissedTargets: unusedSnapshots.length + missedSpecs.length > 0,
    isBaselineUnavailable
  };
}
function createPassRunner(runConfig, options) {
  const { variableConflict, runtime } = runConfig;
  if (variableConflict) throw variableConflict;
  const clients = new RegistryClientFactory(
    { ...getClientOptions(runConfig), untrustedOrigin: options.event.untrustedOrigin },
    runtime
  );
  const passOptions = { ...options, loadChangeSet: options.loadChangeSet && memoizeOnce(options.loadChangeSet) };
  return () => runPass(runConfig, passOptions, clients.startPass());
}
async function runCheck(runConfig, options) {
  const { settings, targets, runtime } = runConfig;
  const runNextPass = createPassRunner(runConfig, options);
  const usesNetwork = targets.some((target) => target.remote || target.options.served || target.options.scopes.length > 0);
  const shouldPoll = settings.wait > 0 && !settings.offline && usesNetwork;
  const outcome = await (shouldPoll ? pollUntilInSync(runNextPass, runConfig, options.logProgress) : runNextPass());
  for (const error of outcome.errors) runtime.logDebug?.(formatErrorStack(error));
  return buildReport(outcome);
}
var hasSkippedSearches;
var init_check = __esm({
  "src/engine/check.ts"() {
    "use strict";
    init_run_config();
    init_unmatched_errors();
    init_registry_set();
    init_errors();
    init_format();
    init_setting_names();
    init_values();
    init_approvals();
    init_classify();
    init_load();
    init_evaluate();
    init_list_entries();
    init_load_targets();
    init_match_targets();
    init_other_locations();
    init_ownership();
    init_missed_specs();
    init_poll();
    init_probes();
    init_build_report();
    init_collect_findings();
    init_require_comparison();
    init_target_contexts();
    hasSkippedSearches = ({ target, contexts: [first] }) => target.options.searches.length > 0 && !(first?.file.card && first.lookup?.registry.scope?.provider.hasSearchIndex);
  }
});

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
var init_utils = __esm({
  "node_modules/@actions/core/lib/utils.js"() {
  }
});

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
var os, CMD_STRING, Command;
var init_command2 = __esm({
  "node_modules/@actions/core/lib/command.js"() {
    os = __toESM(require("os"), 1);
    init_utils();
    CMD_STRING = "::";
    Command = class {
      constructor(command, properties, message) {
        if (!command) {
          command = "missing.command";
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
      }
      toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
          cmdStr += " ";
          let first = true;
          for (const key in this.properties) {
            if (this.properties.hasOwnProperty(key)) {
              const val = this.properties[key];
              if (val) {
                if (first) {
                  first = false;
                } else {
                  cmdStr += ",";
                }
                cmdStr += `${key}=${escapeProperty(val)}`;
              }
            }
          }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
      }
    };
  }
});

// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto2.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}
var crypto2, fs, os2;
var init_file_command = __esm({
  "node_modules/@actions/core/lib/file-command.js"() {
    crypto2 = __toESM(require("crypto"), 1);
    fs = __toESM(require("fs"), 1);
    os2 = __toESM(require("os"), 1);
    init_utils();
  }
});

// node_modules/@actions/io/lib/io-util.js
var fs2, chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink, IS_WINDOWS2, READONLY;
var init_io_util = __esm({
  "node_modules/@actions/io/lib/io-util.js"() {
    fs2 = __toESM(require("fs"), 1);
    ({ chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises);
    IS_WINDOWS2 = process.platform === "win32";
    READONLY = fs2.constants.O_RDONLY;
  }
});

// node_modules/@actions/io/lib/io.js
var init_io = __esm({
  "node_modules/@actions/io/lib/io.js"() {
    init_io_util();
  }
});

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS3;
var init_toolrunner = __esm({
  "node_modules/@actions/exec/lib/toolrunner.js"() {
    init_io();
    init_io_util();
    IS_WINDOWS3 = process.platform === "win32";
  }
});

// node_modules/@actions/exec/lib/exec.js
var init_exec = __esm({
  "node_modules/@actions/exec/lib/exec.js"() {
    init_toolrunner();
  }
});

// node_modules/@actions/core/lib/platform.js
var import_os, platform, arch;
var init_platform = __esm({
  "node_modules/@actions/core/lib/platform.js"() {
    import_os = __toESM(require("os"));
    init_exec();
    platform = import_os.default.platform();
    arch = import_os.default.arch();
  }
});

// node_modules/@actions/core/lib/core.js
function setSecret(secret2) {
  issueCommand("add-mask", {}, secret2);
}
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
var os4, ExitCode;
var init_core = __esm({
  "node_modules/@actions/core/lib/core.js"() {
    init_command2();
    init_file_command();
    init_utils();
    os4 = __toESM(require("os"), 1);
    init_platform();
    (function(ExitCode2) {
      ExitCode2[ExitCode2["Success"] = 0] = "Success";
      ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
    })(ExitCode || (ExitCode = {}));
  }
});

// src/action/octokit.ts
function getRequestedDelay(error, canRepeat, sendAttempt2, clock) {
  const status = Number(asObject(error).status);
  const headers = asObject(asObject(asObject(error).response).headers);
  if (status >= 500 || error instanceof CheckError) return canRepeat ? 0 : void 0;
  if (status !== 403 && status !== 429) return void 0;
  if (headers["retry-after"] !== void 0) return Number(headers["retry-after"]) * 1e3;
  if (headers["x-ratelimit-remaining"] === "0") return Number(headers["x-ratelimit-reset"]) * 1e3 - clock.now();
  return status === 429 || /rate limit/i.test(getErrorMessage(error)) ? 6e4 * sendAttempt2 : void 0;
}
function connectToGitHub(token2, { env, clock, logDebug }) {
  const octokit = (0, import_github.getOctokit)(token2, { baseUrl: env.GITHUB_API_URL || "https://api.github.com" });
  const quota = createQuotaQueue(REQUESTS_PER_MINUTE);
  const retryPolicy = { ...RETRY_POLICY, waitForQuota: () => quota.add(() => {
  }) };
  octokit.hook.wrap("request", (request2, options) => {
    const isRead = options.method === "GET" || options.url.endsWith("/graphql");
    const canRepeat = isRead || options.method !== "POST";
    const sendAttempt2 = async (signal) => {
      options.request = { ...options.request, signal };
      const startTime = clock.now();
      const logOutcome = (status) => logDebug?.(
        `${options.method} ${redactUrl(octokit.request.endpoint(options).url)} ${status} ${clock.now() - startTime} ms`
      );
      const response = await Promise.resolve(request2(options)).catch((error) => {
        logOutcome(asObject(error).status);
        throw error;
      });
      logOutcome(response.status);
      const isComplete = typeof response.data === "object" && response.data !== null && !(response.data instanceof ArrayBuffer);
      if (isRead && !isComplete) throw new CheckError("GitHub's response is truncated or is not JSON.", { isTransient: true });
      return response;
    };
    return runWithRetries(
      sendAttempt2,
      (error, number) => getRequestedDelay(error, canRepeat, number, clock),
      retryPolicy,
      clock
    ).catch((error) => {
      if (error instanceof CheckError) throw error;
      const status = Number(asObject(error).status);
      const transient = getRequestedDelay(error, canRepeat, 1, clock) !== void 0;
      throw new CheckError(`GitHub returned ${status} ${quoteText(getErrorMessage(error))}.`, {
        status,
        isTransient: transient,
        cause: error
      });
    });
  });
  return octokit;
}
var import_github, RETRY_POLICY, REQUESTS_PER_MINUTE;
var init_octokit = __esm({
  "src/action/octokit.ts"() {
    "use strict";
    import_github = require("./vendor/actions-github.js");
    init_errors();
    init_format();
    init_hosts();
    init_quota();
    init_retry();
    init_values();
    RETRY_POLICY = { maxAttempts: 3, timeoutMs: 3e4, firstDelayMs: 250, maxDelayMs: 12e4 };
    REQUESTS_PER_MINUTE = 800;
  }
});

// src/action/github-client.ts
var github_client_exports = {};
__export(github_client_exports, {
  GitHubClient: () => GitHubClient
});
var import_p_queue3, READ_CONCURRENCY, MAX_COMMENT_LISTING_AGE_MS, MAX_PAGES3, createUnexpectedResponseError, GitHubClient;
var init_github_client = __esm({
  "src/action/github-client.ts"() {
    "use strict";
    import_p_queue3 = __toESM(require("./vendor/p-queue.js"), 1);
    init_errors();
    init_values();
    init_octokit();
    READ_CONCURRENCY = 32;
    MAX_COMMENT_LISTING_AGE_MS = 5e3;
    MAX_PAGES3 = 1e3;
    createUnexpectedResponseError = (description) => new CheckError(`GitHub's response is not ${description}. Check the proxy configuration.`);
    GitHubClient = class {
      octokit;
      repo;
      event;
      clock;
      commentListing;
      login;
      files;
      constructor(token2, event, runtime) {
        const [owner = "", repo = ""] = (process.env.GITHUB_REPOSITORY ?? "").split("/");
        this.octokit = connectToGitHub(token2, runtime);
        this.repo = { owner, repo };
        this.event = event;
        this.clock = runtime.clock;
      }
      /** Returns the items of all pages, or throws. */
      async listAll(listing, query) {
        const links = /* @__PURE__ */ new Set();
        const request2 = { ...this.repo, ...query, per_page: 100 };
        return this.octokit.paginate(listing, request2, ({ data, headers }) => {
          if (!Array.isArray(data)) throw createUnexpectedResponseError("a list");
          if (links.has(headers.link) || links.add(headers.link).size > MAX_PAGES3)
            throw createUnexpectedResponseError("a finite list");
          return data;
        });
      }
      listPullRequestFiles() {
        this.files ??= this.listAll(this.octokit.rest.pulls.listFiles, { pull_number: this.event.pullRequest?.number ?? 0 });
        return this.files;
      }
      /** Returns the pull request's comments by the token's account that start with `marker`. Reuses a recent listing. */
      listOwnComments(marker) {
        const startTime = this.clock.now();
        if (this.commentListing?.marker !== marker || startTime - this.commentListing.startTime > MAX_COMMENT_LISTING_AGE_MS) {
          const listing = this.listAll(this.octokit.rest.issues.listComments, { issue_number: this.event.pullRequest?.number ?? 0 });
          this.commentListing = { marker, startTime, comments: listing.then((items) => this.filterOwnItems(items, marker)) };
        }
        return this.commentListing.comments;
      }
      /** Returns the object id of each path at `ref`. GitHub truncates the listing at 100,000 entries or 7 MB. */
      async listObjectIds(ref) {
        const { data } = await this.octokit.rest.git.getTree({ ...this.repo, tree_sha: ref, recursive: "true" });
        if (!Array.isArray(data.tree)) throw createUnexpectedResponseError("a tree");
        return new Map(data.tree.map(({ path, sha }) => [path, sha]));
      }
      /** The first page has the complete file list, so one commit per page is enough. */
      async compareCommits(base, head) {
        const request2 = { ...this.repo, basehead: `${base}...${head}`, per_page: 1 };
        const { data } = await this.octokit.rest.repos.compareCommitsWithBasehead(request2);
        if (!data.merge_base_commit) throw createUnexpectedResponseError("a comparison");
        return data;
      }
      /** Returns a file's bytes at a commit, or undefined if it does not exist there. */
      async readFile(path, ref) {
        try {
          const { data } = await this.octokit.rest.repos.getContent({ ...this.repo, path, ref });
          if (!Array.isArray(data) && !data.type) throw createUnexpectedResponseError("a file");
          const file = asObject(data);
          if (file.content || !file.size)
            return asString(file.content) === void 0 ? void 0 : Buffer.from(String(file.content), "base64");
          const rawResponse = await this.octokit.rest.repos.getContent({
            ...this.repo,
            path,
            ref,
            mediaType: { format: "raw" },
            request: { parseSuccessResponseBody: false }
          });
          return Buffer.from(await new Response(rawResponse.data).arrayBuffer());
        } catch (error) {
          if (getErrorStatus(error) === 404) return void 0;
          throw error;
        }
      }
      /** Returns those of the files that exist at the commit. */
      async readFiles(paths2, ref) {
        const queue = new import_p_queue3.default({ concurrency: READ_CONCURRENCY });
        const readBlob = (path) => async () => {
          const bytes = await this.readFile(path, ref);
          return bytes ? [[path, bytes]] : [];
        };
        return new Map((await queue.addAll(paths2.map(readBlob)).finally(() => queue.clear())).flat());
      }
      /** Anyone can post a marker, so only comments and issues by the token's account are accepted. */
      async filterOwnItems(items, marker) {
        const markedItems = items.filter(({ body }) => body?.startsWith(marker));
        const login = markedItems.length > 0 ? await this.getLogin() : void 0;
        return markedItems.filter(({ user }) => user?.login === login);
      }
      /** `GET /user` works only with a user token. The login of an app token, such as the workflow's, comes from GraphQL. */
      getLogin() {
        const ignoreDenied = (error) => {
          if (error instanceof CheckError && error.details.isTransient) throw error;
        };
        const requestLogin = async () => {
          const userRequest = this.octokit.rest.users.getAuthenticated();
          const viewerRequest = this.octokit.graphql("{ viewer { login } }");
          await Promise.allSettled([userRequest, viewerRequest]);
          const userResponse = await userRequest.catch(ignoreDenied);
          if (userResponse && !userResponse.data.login) throw createUnexpectedResponseError("an account");
          if (userResponse) return userResponse.data.login;
          const app = await viewerRequest.catch(ignoreDenied);
          return `${(app?.viewer?.login ?? "github-actions").replace(/\[bot\]$/, "")}[bot]`;
        };
        this.login ??= requestLogin().catch((error) => {
          this.login = void 0;
          throw error;
        });
        return this.login;
      }
    };
  }
});

// src/action/workflow-run.ts
var maskInLog, getMarkerPrefix, WorkflowRun;
var init_workflow_run = __esm({
  "src/action/workflow-run.ts"() {
    "use strict";
    init_core();
    init_settings();
    init_text();
    init_errors();
    init_secrets();
    init_values();
    maskInLog = (token2) => setSecret(token2);
    getMarkerPrefix = (kind) => `<!-- agent-registry-drift ${kind} `;
    WorkflowRun = class {
      /** Only the inputs: writes to GitHub never depend on the config file. */
      inputs;
      event;
      workspace;
      runtime;
      /** Set when the report is published. */
      getOwners;
      client;
      constructor(overrides, event, workspace, runtime) {
        this.inputs = applyDefaults(overrides);
        this.event = event;
        this.workspace = workspace;
        this.runtime = runtime;
      }
      logNote(message) {
        this.runtime.stdout.write(formatLogLine("note", redactSecrets(message)));
      }
      get repositoryUrl() {
        const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
        return GITHUB_REPOSITORY && `${GITHUB_SERVER_URL || "https://github.com"}/${GITHUB_REPOSITORY}`;
      }
      /** Returns the marker that identifies the comment or issue of this workflow, job and key. */
      getMarker(kind) {
        const { GITHUB_WORKFLOW, GITHUB_JOB } = process.env;
        return `${getMarkerPrefix(kind)}${computeDigest(GITHUB_WORKFLOW, GITHUB_JOB, this.inputs.key)} -->`;
      }
      getClient() {
        const token2 = this.inputs["github-token"];
        if (token2 === void 0) return Promise.reject(new CheckError('"github-token" is empty.'));
        this.client ??= Promise.resolve().then(() => (init_github_client(), github_client_exports)).then(({ GitHubClient: GitHubClient2 }) => new GitHubClient2(token2, this.event, this.runtime));
        return this.client;
      }
      /** Logs a failure to publish as one line. It does not change the result. */
      async tryOperation(description, permission, runOperation) {
        try {
          return await runOperation();
        } catch (error) {
          this.runtime.logDebug?.(formatErrorStack(error));
          const { message, details } = toCheckError(error);
          const isRefused = (details.status === 403 || details.status === 404) && !details.isTransient;
          this.logNote(
            `Could not ${description}: ${message}${isRefused ? ` The token needs "${permission}", which a fork's pull request never has.` : ""}`
          );
          return void 0;
        }
      }
    };
  }
});

// src/config/code-owners.ts
function convertPatternToGlobs(pattern) {
  const prefix = pattern.slice(0, -1).includes("/") ? [] : ["**"];
  const escapedPattern = pattern.replace(/\\(.)/g, "$1").replace(/[\\()[\]{}!+@|"]/g, "\\$&");
  const glob = [...prefix, ...escapedPattern.split("/").filter(Boolean)].join("/");
  return pattern.endsWith("/*") ? [glob] : pattern.endsWith("/") ? [`${glob}/**/*`] : [glob, `${glob}/**/*`];
}
function readCodeOwners(workspace) {
  for (const path of CODEOWNERS_PATHS) {
    try {
      const contents = readFileIfPresent((0, import_node_path14.join)(workspace.root, path), MAX_CODEOWNERS_BYTES, workspace);
      if (contents) return contents.toString();
    } catch {
    }
  }
  return "";
}
async function loadOwnerLookup(workspace) {
  const rules = [];
  for (const line of readCodeOwners(workspace).split("\n")) {
    const [pattern, ...owners] = line.replace(/(^|\s)#.*/s, "").match(/(?:\\.|\S)+/g) ?? [];
    if (!pattern || pattern.length > MAX_PATTERN_LENGTH) continue;
    for (const glob of convertPatternToGlobs(pattern)) rules.push({ isMatch: await compileGlob(glob), owners });
  }
  return (file) => {
    if (!isPath(file) || !isInside(workspace.root, file)) return [];
    const path = workspace.toRootRelative(file);
    try {
      return rules.findLast(({ isMatch }) => isMatch(path))?.owners.map(redactSecrets) ?? [];
    } catch {
      return [];
    }
  };
}
var import_node_path14, CODEOWNERS_PATHS, MAX_CODEOWNERS_BYTES, MAX_PATTERN_LENGTH;
var init_code_owners = __esm({
  "src/config/code-owners.ts"() {
    "use strict";
    import_node_path14 = require("node:path");
    init_files();
    init_secrets();
    init_globs();
    init_settings();
    CODEOWNERS_PATHS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];
    MAX_CODEOWNERS_BYTES = 3 * 2 ** 20;
    MAX_PATTERN_LENGTH = 8192;
  }
});

// src/engine/baseline/git.ts
function readFilesAtCommit(root, commit, paths2) {
  const files = /* @__PURE__ */ new Map();
  const validPaths = paths2.filter((path) => !/[\r\n]|^\.\.\//.test(path));
  if (validPaths.length === 0) return files;
  const output = runGit(root, ["cat-file", "--batch"], validPaths.map((path) => `${commit}:${path}
`).join(""));
  if (!output) throw new CheckError(`git could not read the files of ${commit}.`);
  let offset = 0;
  for (const path of validPaths) {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? [];
    offset = size === void 0 ? start : start + Number(size) + 1;
    if (type === "blob") files.set(path, output.subarray(start, offset - 1));
  }
  return files;
}
function readGitChangeSet(root, revision) {
  const revisionCommit = resolveCommit(root, revision);
  if (!revisionCommit)
    throw new CheckError(`git does not have the revision ${quoteText(revision)} here. Check its name, and fetch it first.`);
  const commit = runGit(root, ["merge-base", revisionCommit, "HEAD"])?.toString().trim() ?? revisionCommit;
  const fields = splitGitOutput(runGit(root, ["diff", "--name-status", "-z", "--find-renames", "--no-ext-diff", commit, "--"]));
  const trackedPaths = splitGitOutput(runGit(root, ["ls-files", "-z"]));
  if (!fields || !trackedPaths) throw new CheckError(`git could not compare the working tree with ${quoteText(revision)}.`);
  const trackedFiles = new Set(trackedPaths);
  const changedFiles = /* @__PURE__ */ new Set();
  const renames = /* @__PURE__ */ new Map();
  const deleted = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [status = "", path = "", renamed = ""] = fields.slice(index, index + 3);
    changedFiles.add(path);
    if (status === "D") deleted.push(path);
    if (!status.startsWith("R")) continue;
    changedFiles.add(renamed);
    renames.set(renamed, path);
    index++;
  }
  return {
    renames,
    deleted,
    getFileState: (path) => changedFiles.has(path) ? "changed" : trackedFiles.has(path) ? "same" : "generated",
    readFiles: async (paths2) => readFilesAtCommit(root, commit, paths2)
  };
}
var resolveCommit;
var init_git2 = __esm({
  "src/engine/baseline/git.ts"() {
    "use strict";
    init_errors();
    init_format();
    init_git();
    resolveCommit = (root, revision) => runGit(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`])?.toString().trim();
  }
});

// src/action/head-lines.ts
var head_lines_exports = {};
__export(head_lines_exports, {
  mapHeadLines: () => mapHeadLines,
  readFilesAtHead: () => readFilesAtHead
});
async function readFilesAtHead(run, paths2) {
  const { root } = run.workspace;
  const headSha = run.event.pullRequest?.headSha ?? "";
  return resolveCommit(root, headSha) ? readFilesAtCommit(root, headSha, paths2) : (await run.getClient()).readFiles(paths2, headSha);
}
function mapLines(checkedOut, headSha) {
  const headLines = splitLines(headSha);
  const diffParts = (0, import_diff16.diffArrays)(splitLines(checkedOut), headLines, { maxEditLength: MAX_CHANGED_LINES });
  const lineMap = [];
  let nextLine = 1;
  for (const { added, removed, count } of diffParts ?? []) {
    for (let index = 0; index < count && !added; index++) {
      lineMap.push({ line: Math.min(removed ? nextLine : nextLine + index, headLines.length), isExact: !removed });
    }
    if (!removed) nextLine += count;
  }
  return diffParts && lineMap;
}
async function mapHeadLines(run, findings) {
  const paths2 = [...new Set(findings.map(({ file }) => file))].filter((path) => !/^(\.\.)?\//.test(path)).slice(0, MAX_FILES2);
  const maps = /* @__PURE__ */ new Map();
  for (const [path, bytes] of await readFilesAtHead(run, paths2)) {
    const lineMap = (0, import_node_fs16.existsSync)(path) ? mapLines((0, import_node_fs16.readFileSync)(path), bytes) : void 0;
    if (lineMap) maps.set(path, lineMap);
  }
  return maps;
}
var import_node_fs16, import_diff16, MAX_FILES2, MAX_CHANGED_LINES, splitLines;
var init_head_lines = __esm({
  "src/action/head-lines.ts"() {
    "use strict";
    import_node_fs16 = require("node:fs");
    import_diff16 = require("./vendor/diff.js");
    init_git2();
    MAX_FILES2 = 50;
    MAX_CHANGED_LINES = 2e3;
    splitLines = (bytes) => bytes.toString().split(/\r\n?|\n/);
  }
});

// src/reporters/markdown/comment.ts
function getFindingGroup({ status, isFailing: isFailing2, target }, { targets }) {
  if (status !== "existing") return "introduced";
  if (isFailing2) return "failing";
  return targets[target ?? -1]?.isUnchanged === false ? "inChangedTargets" : "inUnchangedTargets";
}
function formatIntroducedCounts({ counts, findings }) {
  const introducedCounts = { ...counts, ignored: 0 };
  for (const { status, severity } of findings) if (status === "existing") introducedCounts[severity]--;
  const hasFindings2 = Object.values(introducedCounts).some(Boolean);
  return `New findings: ${hasFindings2 ? formatCounts({ counts: introducedCounts, errors: [] }) : "none"}`;
}
function formatUnlistedNote(findings) {
  const targetCount = new Set(findings.flatMap(({ target }) => target ?? [])).size;
  const scopes = [
    targetCount > 0 && formatCount(targetCount, "unchanged target"),
    findings.some(({ target }) => target === void 0) && "the configuration"
  ];
  return `The job summary also lists ${formatCount(findings.length, "existing finding")} in ${scopes.filter(Boolean).join(" and ")}.`;
}
function renderComment(report, options) {
  if (report.isBaselineUnavailable || report.targets.length === 0) return renderMarkdown(report, options);
  const groups = Object.groupBy(report.findings, (finding) => getFindingGroup(finding, report));
  const { introduced = [], failing = [], inChangedTargets = [], inUnchangedTargets = [] } = groups;
  const page = new MarkdownPage(options);
  page.addBlock(formatTitle(report));
  page.addBlock(formatTotals(report, formatIntroducedCounts(report), introduced));
  page.addErrors(report);
  const { important, informational } = partitionSections(report, introduced);
  if (important.length > MAX_OPEN_SECTIONS) {
    const affectedTargets = new Set(important.map(({ target }) => target));
    page.addTargetTable(
      createTargetRows({ ...report, findings: introduced }).filter(({ target }) => affectedTargets.has(target))
    );
  }
  page.addNotes(report);
  page.addImportantSections(important);
  page.addOperations(report);
  const addExistingFindings = (label, findings, isOpen) => {
    const addContent = () => {
      page.addSections(groupIntoSections(report, findings));
      page.addSummarizedFindings(findings);
    };
    if (findings.length > 0) page.addDetails(label, addContent, isOpen);
  };
  const failingLabel = `\u274C ${formatCount(failing.length, "existing finding fails", "existing findings fail")} this run`;
  addExistingFindings(failingLabel, failing, !introduced.some(({ isFailing: isFailing2 }) => isFailing2));
  page.addSummarizedFindings(introduced);
  page.addInformationalSections(informational);
  addExistingFindings(`${formatCount(inChangedTargets.length, "existing finding")} in changed targets`, inChangedTargets);
  if (inUnchangedTargets.length > 0) page.addBlock(formatUnlistedNote(inUnchangedTargets));
  return page.toString();
}
var init_comment = __esm({
  "src/reporters/markdown/comment.ts"() {
    "use strict";
    init_format();
    init_summary();
    init_targets();
    init_headline();
    init_page2();
    init_report2();
  }
});

// src/action/body.ts
function renderBody(markers, run, renderPage, appendix = "") {
  const { GITHUB_RUN_ID } = process.env;
  const { repositoryUrl, inputs: inputs2 } = run;
  const source = repositoryUrl && GITHUB_RUN_ID ? `[agent-registry-drift](${repositoryUrl}/actions/runs/${GITHUB_RUN_ID})` : "agent-registry-drift";
  const footer = `${appendix}<sub>Kept up to date by ${source}${inputs2.key ? ` for ${formatCodeSpan(inputs2.key)}` : ""}.</sub>`;
  return `${markers}
${renderPage({ limit: BODY_LIMIT - markers.length, omitsTables: true, footer, getOwners: run.getOwners })}`;
}
var removeRunIds, isSameBody;
var init_body = __esm({
  "src/action/body.ts"() {
    "use strict";
    init_escape();
    init_page2();
    removeRunIds = (body) => body.replace(/\/(blob|actions\/runs)\/\w+/g, "").replaceAll("\r\n", "\n").trim();
    isSameBody = (old, body) => removeRunIds(old ?? "") === removeRunIds(body);
  }
});

// src/action/comment.ts
var comment_exports = {};
__export(comment_exports, {
  upsertComment: () => upsertComment
});
async function upsertComment(report, run, link) {
  const api = await run.getClient();
  const { issues } = api.octokit.rest;
  const marker = run.getMarker("comment");
  const thread = { ...api.repo, issue_number: run.event.pullRequest?.number ?? 0 };
  const [existingComment] = await api.listOwnComments(marker);
  if (!existingComment && isClean(report) && !report.isBaselineUnavailable) return;
  const body = renderBody(marker, run, (options) => renderComment(report, { ...options, link }));
  if (!existingComment) await issues.createComment({ ...thread, body });
  else if (!isSameBody(existingComment.body, body))
    await issues.updateComment({ ...api.repo, comment_id: existingComment.id, body });
}
var isClean;
var init_comment2 = __esm({
  "src/action/comment.ts"() {
    "use strict";
    init_comment();
    init_summary();
    init_body();
    isClean = ({ result, findings }) => result === "pass" && !findings.some((finding) => finding.status !== "existing" && needsAttention(finding));
  }
});

// src/commands/fix/fix-card.ts
function applyMigration(draft, isIncluded, maxBytes) {
  const { card } = draft.spec;
  if (!card || card.version === "1.0" && !isMixed(card) && card.unknownFields.length + card.toolContracts.length === 0)
    return draft;
  const { value, notes } = migrateCard(card.value);
  if (losesLegacyClients(card.value, value)) notes.push(ADK_VERSION_WARNING);
  const applyEdit2 = (written) => migrateCard(validateCard(asObject(written)).value).value;
  const nextDraft = draft.replaceValue(value, ["Rewrote it as a pure A2A 1.0 card.", ...notes], applyEdit2).applyFixes(isIncluded);
  const previousCounts = draft.countViolations(maxBytes);
  const regressions = [...nextDraft.countViolations(maxBytes)].filter(
    ([rule, amount]) => RULES_BY_ID.get(rule)?.isFixedByMigration || amount > (previousCounts.get(rule) ?? 0)
  );
  if (regressions.length > 0)
    throw new AmbiguousMigrationError(`as a 1.0 card it would newly violate ${quoteList(regressions.map(([rule]) => rule))}`);
  return nextDraft;
}
function getSkipReason({ card, json, parseError }) {
  if (parseError) return `it is not valid JSON: ${parseError.cause}`;
  if (json?.findDuplicateKeys().length) return "it has a duplicate key, and an edit would lose one of the values";
  return asArray(card?.value.signatures).length > 0 ? "it is signed, and any edit would break its signatures" : void 0;
}
function fixCard({ file, options }, contents, runConfig, withMigration) {
  const isIgnored = (rule) => !!runConfig.configFile?.ignore.some((item) => item.rule === rule.id && item.coversFile(file));
  const isIncluded = (rule) => options.rules.get(rule.id) !== "off" && !isIgnored(rule);
  const original = new Draft(file, contents.toString(), parseSpec(file, contents, {}), []);
  const skipReason = isYamlFile(file, contents) ? "it is YAML, and only JSON is edited" : getSkipReason(original.spec);
  if (skipReason) return { text: original.text, changes: [], skipReason: `The card cannot be edited: ${skipReason}.` };
  const draft = original.applyFixes(isIncluded);
  if (draft !== original && draft.countErrors() > 0 && original.countErrors() === 0) {
    return {
      text: original.text,
      changes: [],
      skipReason: "A misspelled key has a value that is invalid for the correct key."
    };
  }
  try {
    const { text: text2, changes } = withMigration ? applyMigration(draft, isIncluded, runConfig.settings["max-bytes"]) : draft;
    return { text: text2, changes };
  } catch (error) {
    if (!(error instanceof AmbiguousMigrationError)) throw error;
    return {
      text: original.text,
      changes: [],
      skipReason: `Migration skipped: ${error.message}.`
    };
  }
}
var FIXING_RULES, Draft;
var init_fix_card = __esm({
  "src/commands/fix/fix-card.ts"() {
    "use strict";
    init_entry();
    init_evaluate();
    init_card();
    init_migrate();
    init_validate();
    init_versions();
    init_document();
    init_rewrite();
    init_spec();
    init_rules();
    init_format();
    init_values();
    FIXING_RULES = RULES.filter((rule) => rule.fix).sort((a, b) => Number(!!b.fixesKeys) - Number(!!a.fixesKeys));
    Draft = class _Draft {
      text;
      spec;
      changes;
      file;
      constructor(file, text2, spec, changes) {
        this.file = file;
        this.text = text2;
        this.spec = spec;
        this.changes = changes;
      }
      /** Returns a draft of `value` with this draft's formatting. `edit` describes the values that moved. */
      replaceValue(value, changes, applyEdit2) {
        const { file, spec } = this;
        if (!spec.json) return this;
        const json = rewriteJson(spec.json, value, applyEdit2);
        const text2 = (this.text.startsWith("\uFEFF") ? "\uFEFF" : "") + json.text;
        return new _Draft(file, text2, createParsedSpec(json, file, Buffer.byteLength(text2), {}), this.changes.concat(changes));
      }
      /** One fix can enable another, so they repeat until none applies. */
      applyFixes(isIncluded) {
        const { card, json } = this.spec;
        if (!card || !json) return this;
        const ruleContext = this.createRuleContext(0);
        for (const rule of FIXING_RULES.filter(isIncluded)) {
          if (!rule.fixesKeys && card.misspelledKeys.length > 0) return this;
          if (!rule.check(ruleContext.file, ruleContext)?.length) continue;
          const value = structuredClone(asObject(json.value));
          const changes = rule.fix?.(value, card) ?? [];
          const applyEdit2 = (raw) => {
            rule.fix?.(asObject(raw), card);
            return raw;
          };
          if (changes.length > 0) return this.replaceValue(value, changes, applyEdit2).applyFixes(isIncluded);
        }
        return this;
      }
      createRuleContext(maxBytes) {
        const { file: path, spec } = this;
        return {
          file: Object.assign({ path, maxBytes, isInRepository: true, expected: createExpectedEntry(spec) }, spec),
          settings: {}
        };
      }
      countErrors() {
        return evaluateRules([this.createRuleContext(Number.POSITIVE_INFINITY)], /* @__PURE__ */ new Map()).filter(
          ({ severity }) => severity === "error"
        ).length;
      }
      /** Returns the number of errors and warnings for each rule. */
      countViolations(maxBytes) {
        const counts = /* @__PURE__ */ new Map();
        for (const { rule, diagnostic, severity } of evaluateRules([this.createRuleContext(maxBytes)], /* @__PURE__ */ new Map())) {
          if (severity === "notice") continue;
          const key = rule.hasDistinctSubjects ? `${rule.id} (${diagnostic.subject})` : rule.id;
          counts.set(key, (counts.get(key) ?? 0) + (diagnostic.values?.length ?? 1));
        }
        return counts;
      }
    };
  }
});

// src/action/suggest.ts
var suggest_exports = {};
__export(suggest_exports, {
  suggestFixes: () => suggestFixes
});
function createSuggestions(path, before, after, patch) {
  const [old, fixed] = [before, after].map((text2) => text2.replaceAll("\r\n", "\n"));
  const lines = old.split("\n");
  const maskedLines = redactSource(old).split("\n");
  const hunkRanges = parseHunkRanges(patch);
  const edits = (0, import_diff17.structuredPatch)(path, path, old, fixed, void 0, void 0, { context: 0, maxEditLength: 2e3 })?.hunks ?? [];
  const inDiff = edits.map(({ oldStart, oldLines, lines: changes }) => ({
    first: oldStart,
    last: oldStart + oldLines - 1,
    replacement: changes.filter((line) => line.startsWith("+")).map((line) => line.slice(1))
  })).filter(({ first, last }) => first <= last && hunkRanges.some(([start, end]) => first >= start && last <= end));
  return inDiff.slice(0, 2 * MAX_SUGGESTIONS).flatMap(({ first, last, replacement }) => {
    const replacedLines = lines.slice(first - 1, last);
    const hasSecret = replacedLines.some((line, index) => line !== maskedLines[first - 1 + index]);
    const isIndependent = isValidJson([...lines.slice(0, first - 1), ...replacement, ...lines.slice(last)]);
    if (hasSecret || !isIndependent || replacement.join("").length > MAX_SUGGESTION_LENGTH) return [];
    const counterparts = lines.slice(0, first - 1).filter((line) => line === replacedLines[0]).length;
    return [
      {
        path,
        first,
        last,
        replacement,
        marker: `${MARKER}${computeDigest(path, ...replacedLines, String(counterparts), ...replacement)} -->`
      }
    ];
  });
}
async function suggestFixes(report, run, runConfig) {
  const fixable = new Set(report.findings.filter(({ rule }) => RULES_BY_ID.get(rule)?.fix).map(({ file }) => file));
  if (fixable.size === 0 || !run.event.pullRequest) return;
  const { number: pull_number, headSha } = run.event.pullRequest;
  const api = await run.getClient();
  const patches = new Map((await api.listPullRequestFiles()).map(({ filename, patch }) => [filename, patch]));
  const targets = dedupeByKey(runConfig.targets, ({ file }) => file).filter(({ file }) => fixable.has(file) && patches.get(file)).slice(0, MAX_SUGGESTIONS);
  const headFiles = await readFilesAtHead(
    run,
    targets.map(({ file }) => file)
  );
  const suggestions = targets.flatMap((target) => {
    const bytes = headFiles.get(target.file);
    return bytes ? createSuggestions(
      target.file,
      bytes.toString(),
      fixCard(target, bytes, runConfig, false).text,
      patches.get(target.file) ?? ""
    ) : [];
  });
  if (suggestions.length === 0) return;
  const { pulls } = api.octokit.rest;
  const postedComments = await api.filterOwnItems(await api.listAll(pulls.listReviewComments, { pull_number }), MARKER);
  const comments = suggestions.filter(({ marker }) => !postedComments.some(({ body: body2 }) => body2.startsWith(marker))).slice(0, MAX_SUGGESTIONS).map(({ path, first, last, marker, replacement }) => ({
    path,
    line: last,
    side: "RIGHT",
    ...first < last && { start_line: first, start_side: "RIGHT" },
    // An empty block deletes the lines, whereas a block with one empty line would keep a blank line.
    body: `${marker}
This is what \`agent-registry-drift fix\` would write.

${replacement.length > 0 ? formatCodeFence(replacement.join("\n"), "suggestion") : "```suggestion\n```"}`
  }));
  const body = "These safe fixes to the agent card can be applied unchanged.";
  if (comments.length > 0)
    await pulls.createReview({ ...api.repo, pull_number, commit_id: headSha, event: "COMMENT", body, comments });
}
var import_diff17, MARKER, MAX_SUGGESTIONS, MAX_SUGGESTION_LENGTH, parseHunkRanges, isValidJson;
var init_suggest = __esm({
  "src/action/suggest.ts"() {
    "use strict";
    import_diff17 = require("./vendor/diff.js");
    init_fix_card();
    init_redact();
    init_escape();
    init_rules();
    init_values();
    init_head_lines();
    MARKER = "<!-- agent-registry-drift suggestion ";
    MAX_SUGGESTIONS = 30;
    MAX_SUGGESTION_LENGTH = 1e4;
    parseHunkRanges = (patch) => [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, start, length = "1"]) => [
      Number(start),
      Number(start) + Number(length) - 1
    ]);
    isValidJson = (lines) => {
      try {
        JSON.parse(lines.join("\n").replace(/^\ufeff/, ""));
        return true;
      } catch {
        return false;
      }
    };
  }
});

// src/action/issue/items.ts
function createIssueRun(report, runConfig, { inputs: inputs2, workspace, runtime }) {
  const selectingInputs = SETTING_DEFINITIONS.flatMap(([name, { scope, default: defaultValue }]) => {
    const value = inputs2[name];
    const isSelecting = (scope !== "run" || name === "config") && value !== defaultValue;
    return isSelecting ? JSON.stringify([name, value instanceof Map ? [...value] : value]) : [];
  });
  const jobId = computeDigest(runtime.env.GITHUB_WORKFLOW, runtime.env.GITHUB_JOB, ...selectingInputs.sort());
  return { report, runConfig, jobId, trackedFiles: new Set(splitGitOutput(runGit(workspace.root, ["ls-files", "-z"]))) };
}
function createComparisonItem(target) {
  const { comparedWith, providerId, project, location, snapshots } = target;
  const isLive = wasComparedLive(target) || comparedWith === null && project !== void 0;
  if (isLive) return { requiredSource: "live", providerId, project, locations: splitLocations(location) };
  return { requiredSource: "snapshot", locations: snapshots };
}
function getRequiredProbes(findings, target) {
  const probes = new Set(findings.flatMap((finding) => PROBES_BY_RULE_INPUT[getRule(finding).input] ?? []));
  const enabledProbes = [...probes].filter((probe) => !target || target.enabledProbes.includes(probe));
  return enabledProbes.length > 0 ? enabledProbes.sort() : void 0;
}
function isBlockingComparison(finding, target) {
  if (target?.comparedWith !== null || target.deleted) return false;
  return getRule(finding).input === "lookup" ? finding.severity !== "notice" : finding.severity === "error" && !!target.project;
}
function createItems({ report, jobId, trackedFiles }) {
  const listedFindings = report.findings.filter(
    (finding) => finding.isDrift && finding.severity !== "notice" || finding.isFailing || isBlockingComparison(finding, report.targets[finding.target ?? -1])
  );
  const liveItems = report.targets.map(createComparisonItem).filter(({ requiredSource }) => requiredSource === "live");
  const runItems = liveItems.length > 0 ? liveItems : [{ requiredSource: "snapshot" }];
  const items = [...Map.groupBy(listedFindings, ({ target }) => report.targets[target ?? -1])].flatMap(([target, findings]) => {
    const commonFields = { probes: getRequiredProbes(findings, target), sectionId: getSectionId(target) };
    if (!target) return runItems.map((item) => ({ ...item, ...commonFields }));
    const { file, address, entry = target.configuredEntry } = target;
    const source = findings.map(getRule).every(isFileRule) ? { requiredSource: "file" } : { ...createComparisonItem(target), entry };
    const uncomparedPartIds = findings.some(({ isDrift }) => isDrift) ? target.uncomparedParts?.map(getPartId) : void 0;
    return { ...source, ...commonFields, uncomparedPartIds, file, address, isCommitted: trackedFiles.has(file) };
  });
  return dedupeItems([...items, ...report.errors.length > 0 ? runItems : []]).map((item) => ({ ...item, jobId }));
}
var splitLocations, getPartId, getSectionId, dedupeItems, PROBES_BY_RULE_INPUT, getRule;
var init_items = __esm({
  "src/action/issue/items.ts"() {
    "use strict";
    init_settings();
    init_report();
    init_rules();
    init_rule();
    init_git();
    init_values();
    splitLocations = (location) => location?.split(", ") ?? [];
    getPartId = ({ code, value }) => computeDigest(code, value);
    getSectionId = (target) => computeDigest(target?.file, target?.address, target?.providerId, target?.project, target?.location, target?.snapshots?.join());
    dedupeItems = (items) => dedupeByKey(
      items,
      ({ sectionId, isCommitted, jobId, since, ...item }) => `${!sectionId} ${JSON.stringify(item, Object.keys(item).sort())}`
    );
    PROBES_BY_RULE_INPUT = {
      lookup: ["url"],
      match: ["url"],
      served: ["served"],
      deadEndpoint: ["served"],
      searches: ["search", "searches"],
      brokenBindings: ["audit"],
      orphans: ["orphans"]
    };
    getRule = ({ rule }) => RULES_BY_ID.get(rule);
  }
});

// src/action/issue/dates.ts
function addStartDates(newItems, previous, targets, today) {
  const listedItems = previous.items.filter(({ sectionId }) => sectionId !== void 0);
  const itemsBySource = Map.groupBy(listedItems, getSourceKey);
  const unverifiedItems = new Set(previous.unverifiedItems);
  const currentSectionIds = new Set(targets.map(getSectionId));
  const wasWidened = itemsBySource.get(void 0)?.some(({ sectionId }) => sectionId !== getSectionId(void 0));
  return newItems.map((item) => {
    if (item.file === void 0) return item;
    const candidates = itemsBySource.get(getSourceKey(item)) ?? [];
    const isReplaced = (candidate) => !unverifiedItems.has(candidate) && (candidate.sectionId === item.sectionId || !currentSectionIds.has(candidate.sectionId));
    const predecessor = candidates.find(({ sectionId, entry }) => sectionId === item.sectionId && entry === item.entry) ?? candidates.find(isReplaced);
    const isUpperBound = wasWidened || candidates.some(({ since }) => since === void 0);
    return { ...item, since: predecessor?.since ?? (isUpperBound ? `${today} or earlier` : today) };
  });
}
function createDateLookup(items) {
  const itemsBySection = Map.groupBy(items, ({ sectionId }) => sectionId);
  return (target) => itemsBySection.get(getSectionId(target))?.flatMap(({ since }) => since ?? []).sort()[0];
}
var getSourceKey;
var init_dates2 = __esm({
  "src/action/issue/dates.ts"() {
    "use strict";
    init_items();
    getSourceKey = ({ file, address }) => address ?? file;
  }
});

// src/action/issue/record.ts
function getLegacyPartId({ code, value }) {
  if (value?.trim() === "") return computeDigest("an empty URL");
  return computeDigest(truncateText(`${LEGACY_PART_PHRASES[code]}${value === void 0 ? "" : ` ${quoteText(value)}`}`, 200));
}
function parseSections(body) {
  const parts = body.replaceAll("\r\n", "\n").split(/^(?=#+ |<\/?details\b|<sub>|ℹ️ |_Left out |_Truncated)/m);
  return parts.flatMap((part) => {
    const heading = /^### .*(?:\n\n\w.*)?/.exec(part)?.[0];
    return heading ? { id: /<!-- section (\w+) -->$/m.exec(heading)?.[1] ?? computeDigest(heading), heading, text: part.trim() } : [];
  });
}
function parseLegacyItems(body) {
  const items = parseSections(body.split(/^<details>/m, 1)[0] ?? "").flatMap(({ id, heading }) => {
    const [, file, source = ""] = /`([^`]+)`\n\nCompared with (.*)/.exec(heading) ?? [];
    const [, project, location] = /^the live registry, `([^/]+)\/(.+)`/.exec(source) ?? [];
    const comparison = project ? { requiredSource: "live", providerId: DEFAULT_PROVIDER.id, project, locations: splitLocations(location) } : { requiredSource: source.startsWith("nothing") ? "file" : "snapshot" };
    return file ? [{ ...comparison, uncomparedPartIds: [], file, sectionId: id, isCommitted: true }] : [];
  });
  return [...items, { requiredSource: "snapshot" }];
}
function parseItems(body) {
  try {
    const compressed = Buffer.from(RECORD.exec(body)?.[2] ?? "", "base64url");
    const storedItems = JSON.parse((0, import_node_zlib2.inflateRawSync)(compressed, { maxOutputLength: MAX_SPEC_BYTES }).toString());
    return storedItems.map(
      (item) => Object.fromEntries(Object.entries(STORED_KEYS).map(([field, key]) => [field, item[key]]))
    );
  } catch {
    return parseLegacyItems(body);
  }
}
function encodeItems(items) {
  const storedItems = items.map(
    (item) => Object.fromEntries(Object.entries(STORED_KEYS).map(([field, key]) => [key, asObject(item)[field]]))
  );
  return (0, import_node_zlib2.deflateRawSync)(JSON.stringify(storedItems)).toString("base64url");
}
function formatRecord(items) {
  const encoded = encodeItems(items);
  if (encoded.length <= MAX_RECORD_LENGTH) return `<!-- lists ${encoded} -->`;
  const widenedItems = items.map(({ file, address, entry, since, ...item }) => ({
    ...item,
    uncomparedPartIds: item.uncomparedPartIds?.length === 0 ? [] : void 0,
    locations: item.requiredSource === "live" ? item.locations : void 0
  }));
  return `<!-- lists ${encodeItems(dedupeItems(widenedItems))} -->`;
}
function formatItemName({ file, address, project, locations: locations2, since }) {
  const names = [address, file, formatScope(project, locations2?.join(", "))].filter(isNonBlank).map(formatCodeSpan);
  return `- ${(file === void 0 ? ["Every target", ...names] : names).join(" in ")}${since ? `, since ${formatMessageMarkdown(since)}` : ""}`;
}
function formatUnverifiedItems(items, previousBody) {
  if (items.length === 0) return "";
  const sectionIds = new Set(items.map(({ sectionId }) => sectionId));
  const sections = new Map(parseSections(previousBody).flatMap(({ id, text: text2 }) => sectionIds.has(id) ? [[id, text2]] : []));
  const blocks = [
    "## Not checked in this run",
    "The issue stays open until a run has checked these. Close it manually if they no longer need checking.",
    [...new Set(items.map(formatItemName))].slice(0, MAX_NAMED_ITEMS).join("\n"),
    ...[...sections.values()].flatMap((text2) => text2.split(/\n\n(?=- )/))
  ];
  let byteCount = 0;
  const keptBlocks = blocks.filter((block) => {
    byteCount += Buffer.byteLength(block) + 2;
    return byteCount <= MAX_UNVERIFIED_BYTES;
  });
  return `${keptBlocks.join("\n\n")}

`;
}
var import_node_zlib2, MAX_RECORD_LENGTH, MAX_UNVERIFIED_BYTES, MAX_NAMED_ITEMS, RECORD, STORED_KEYS, LEGACY_PART_PHRASES, formatSectionMarker, replaceRecord;
var init_record = __esm({
  "src/action/issue/record.ts"() {
    "use strict";
    import_node_zlib2 = require("node:zlib");
    init_providers();
    init_escape();
    init_format();
    init_limits();
    init_values();
    init_items();
    MAX_RECORD_LENGTH = 15e3;
    MAX_UNVERIFIED_BYTES = 25e3;
    MAX_NAMED_ITEMS = 20;
    RECORD = /^(<!--.*?-->)(?:<!-- lists ([\w-]+) -->)?/;
    STORED_KEYS = {
      file: "file",
      requiredSource: "needs",
      address: "address",
      entry: "entry",
      probes: "readWith",
      uncomparedPartIds: "leftOut",
      providerId: "copy",
      project: "project",
      locations: "places",
      sectionId: "section",
      isCommitted: "isCommitted",
      jobId: "job",
      since: "since"
    };
    LEGACY_PART_PHRASES = {
      url: "the URL",
      link: "the link",
      "assigned-url": "the URL that Agent Runtime assigned",
      "tool-schemas": "the tools' schemas",
      "stored-card": "capabilities, security and modes, of which the entry stores nothing",
      request: "an answer",
      "content-sensitive": "The content is marked sensitive",
      "content-computed": "The content is known only after apply",
      "url-sensitive": "The URL is marked sensitive",
      "url-computed": "The URL is known only after apply"
    };
    formatSectionMarker = (target) => ` <!-- section ${getSectionId(target)} -->`;
    replaceRecord = (body, items) => body.replace(RECORD, `$1${formatRecord(items)}`);
  }
});

// src/action/issue/title.ts
function describeItems(items, { targets }) {
  const targetItems = dedupeByKey(
    items.filter(({ file }) => file !== void 0),
    ({ file, address }) => `${address ?? file}`
  );
  const [first] = targetItems;
  if (!first) return items.some(({ sectionId }) => sectionId) ? "unresolved findings" : "could not check";
  if (targetItems.length > 1)
    return formatCount(targetItems.length, targets.every(({ kind }) => kind === "agent") ? "agent" : "target");
  const target = targets.find(({ file, address }) => file === first.file && address === first.address);
  return target?.name ?? `${first.address ?? first.file}`;
}
function formatIssueTitle(items, report, key, currentTitle = TITLE_PREFIX) {
  if (!currentTitle.startsWith(TITLE_PREFIX)) return currentTitle;
  const keyText = key ? ` (${escapeTitle(key, MAX_PART_LENGTH)})` : "";
  return `${TITLE_PREFIX}: ${escapeTitle(describeItems(items, report), MAX_PART_LENGTH)}${keyText}`.trim();
}
var TITLE_PREFIX, MAX_PART_LENGTH;
var init_title = __esm({
  "src/action/issue/title.ts"() {
    "use strict";
    init_escape();
    init_format();
    init_values();
    TITLE_PREFIX = "Agent Registry drift";
    MAX_PART_LENGTH = 100;
  }
});

// src/action/issue/verify.ts
function findUnverifiedItems(items, { report, runConfig, jobId, trackedFiles }) {
  const targets = report.targets.filter(({ deleted }) => !deleted);
  const targetsByFile = Map.groupBy(targets, ({ file }) => file);
  const targetsByAddress = Map.groupBy(targets, ({ address }) => address);
  const malformedFiles = new Set(runConfig?.malformedCandidates);
  const configuredTargets = Map.groupBy(runConfig?.targets ?? [], ({ file }) => file);
  const pendingTargets = new Set(
    report.findings.flatMap(({ status, target }) => status === "pending" ? report.targets[target ?? -1] : [])
  );
  const isVerifiedBy = ({ requiredSource, uncomparedPartIds: partIds }, target) => {
    if (requiredSource === "file") return target.comparedWith !== null || report.errors.length === 0;
    const wasUncompared = (part) => (
      // A finding about this URL requires the "url" probe, which is checked separately.
      part.code === "registered-url" || [getPartId(part), getLegacyPartId(part)].some((id) => partIds?.includes(id))
    );
    if (pendingTargets.has(target) || partIds && !target.uncomparedParts?.every(wasUncompared)) return false;
    return requiredSource === "live" ? wasComparedLive(target) : wasComparedWithRegistry(target);
  };
  const getListedLocations = ({ file, project, location }) => [
    ...splitLocations(location),
    ...(configuredTargets.get(file) ?? []).flatMap(
      ({ options }) => options.project !== project ? [] : options.locations.length > 0 ? options.locations : ALL_LOCATIONS
    )
  ];
  const filterByScope = ({ requiredSource, providerId, project, locations: locations2 = [] }, candidates = []) => {
    if (requiredSource !== "live") {
      const snapshots = candidates.flatMap((target) => target.snapshots ?? []);
      return candidates.some(wasComparedLive) || locations2.every((file) => snapshots.includes(file) || !(0, import_node_fs17.existsSync)(file)) ? candidates : [];
    }
    const inScope = candidates.filter((target) => target.providerId === providerId && target.project === project);
    const listedLocations = new Set(inScope.flatMap(getListedLocations));
    return listedLocations.has(ALL_LOCATIONS) || locations2.every((location) => listedLocations.has(location)) ? inScope : [];
  };
  const getItemTargets = ({ file, address }) => address === void 0 ? targetsByFile.get(file) : targetsByAddress.get(address);
  const findVerifyingTargets = (item) => {
    const { file, entry, isCommitted } = item;
    if (file !== void 0 && malformedFiles.has(file)) return [];
    const itemTargets = getItemTargets(item);
    if (file !== void 0 && !itemTargets && report.hasMissedTargets) return [];
    const sameEntry = itemTargets?.filter(
      (target) => entry === void 0 || entry === target.entry || entry === target.configuredEntry
    );
    const inScope = filterByScope(item, sameEntry);
    if (inScope.length > 0 || report.errors.length > 0) return inScope;
    const isSameJob = item.jobId === jobId;
    if (itemTargets) return isSameJob ? itemTargets : [];
    if (!isSameJob && file !== void 0 && (!isCommitted || trackedFiles.has(file))) return [];
    const targetsInScope = filterByScope(item, targets);
    return targetsInScope.length === 0 && isSameJob ? targets : targetsInScope;
  };
  const hasRequiredProbes = (item, verifiers) => item.file !== void 0 && !getItemTargets(item) || (item.probes ?? []).every((probe) => verifiers.some(({ enabledProbes }) => enabledProbes.includes(probe)));
  return items.filter((item) => {
    const verifiers = findVerifyingTargets(item);
    return verifiers.length === 0 || !hasRequiredProbes(item, verifiers) || !verifiers.every((target) => isVerifiedBy(item, target));
  });
}
var import_node_fs17, ALL_LOCATIONS;
var init_verify = __esm({
  "src/action/issue/verify.ts"() {
    "use strict";
    import_node_fs17 = require("node:fs");
    init_report();
    init_items();
    init_record();
    ALL_LOCATIONS = "*";
  }
});

// src/action/issue/upsert.ts
var upsert_exports = {};
__export(upsert_exports, {
  upsertIssue: () => upsertIssue
});
async function isOutdatedRun(api, { runtime: { env } }) {
  if (!env.GITHUB_REF?.startsWith("refs/tags/") && Number(env.GITHUB_RUN_ATTEMPT ?? 1) === 1) return false;
  const { data } = await api.octokit.rest.repos.listCommits({ ...api.repo, per_page: 1 });
  return data[0]?.sha !== env.GITHUB_SHA;
}
async function upsertIssue(report, run, runConfig, link) {
  const api = await run.getClient();
  if (await isOutdatedRun(api, run))
    return run.logNote(`"issue" is skipped, because this run's commit is not the head of the default branch.`);
  const { issues } = api.octokit.rest;
  const { key, "issue-labels": labels2 } = run.inputs;
  const marker = run.getMarker("issue");
  const allIssues = await api.listAll(issues.listForRepo, { state: "all", creator: await api.getLogin() });
  const driftIssues = await api.filterOwnItems(
    allIssues.filter((item) => !item.pull_request),
    getMarkerPrefix("issue")
  );
  const ownIssues = driftIssues.filter(({ body: body2 }) => body2?.startsWith(marker));
  const issue2 = ownIssues.find(({ state }) => state === "open") ?? ownIssues[0];
  const updateIssue = (number, change) => issues.update({ ...api.repo, issue_number: number, ...change });
  const issueRun = createIssueRun(report, runConfig, run);
  const newItems = createItems(issueRun);
  const previousBody = issue2?.state === "open" ? issue2.body ?? "" : void 0;
  const previousItems = previousBody === void 0 ? [] : parseItems(previousBody);
  const unverifiedItems = findUnverifiedItems(previousItems, issueRun);
  const today = new Date(run.runtime.clock.now()).toISOString().slice(0, 10);
  const datedItems = addStartDates(newItems, { items: previousItems, unverifiedItems }, report.targets, today);
  const items = dedupeItems([...datedItems, ...unverifiedItems]);
  const appendix = formatUnverifiedItems(items.slice(newItems.length), previousBody ?? "");
  const pageOptions = {
    link,
    hasOpenItems: items.length > 0,
    getSectionMarker: formatSectionMarker,
    getSince: createDateLookup(items)
  };
  const body = renderBody(
    marker + formatRecord(items),
    run,
    (options) => renderMarkdown(report, { ...options, ...pageOptions }),
    appendix
  );
  const title = formatIssueTitle(items, report, key, issue2?.title);
  if (!issue2) {
    if (items.length > 0) await issues.create({ ...api.repo, title, body, labels: labels2 });
  } else if (previousBody === void 0) {
    const mergedLabels = labels2 && [
      .../* @__PURE__ */ new Set([...issue2.labels.map((label) => typeof label === "string" ? label : label.name ?? ""), ...labels2])
    ];
    if (items.length > 0)
      await updateIssue(issue2.number, { title, body, labels: mergedLabels, state: "open", state_reason: "reopened" });
  } else if (items.length === 0) {
    await updateIssue(issue2.number, { body, ...CLOSED_STATE });
  } else if (!hasFindings(newItems) && unverifiedItems.length === previousItems.length && (newItems.length === 0 || hasFindings(previousItems))) {
    run.logNote(
      `Issue ${issue2.number} stays open, because this run did not verify all of its items. Close it manually if they no longer need checking.`
    );
  } else if (!isSameBody(previousBody, body)) {
    await updateIssue(issue2.number, { title, body });
  }
  const flaggedFiles = new Set(
    report.findings.flatMap(({ severity, target }) => severity === "notice" ? [] : report.targets[target ?? -1]?.file)
  );
  const isClean2 = ({ file }) => file === void 0 ? newItems.length + flaggedFiles.size === 0 : !flaggedFiles.has(file);
  for (const other of driftIssues) {
    if (other === issue2 || other.state !== "open") continue;
    const otherItems = parseItems(other.body ?? "");
    const otherUnverified = new Set(findUnverifiedItems(otherItems, issueRun));
    const isResolved = otherUnverified.size === 0 && otherItems.every(isClean2) && otherItems.some(({ file, project }) => file ?? project);
    const isOwnItem = ({ jobId }) => newItems.length === 0 && (jobId === issueRun.jobId || ownIssues.includes(other));
    const remainingItems = isResolved ? [] : otherItems.filter((item) => otherUnverified.has(item) || !isOwnItem(item));
    if (remainingItems.length < otherItems.length)
      await updateIssue(
        other.number,
        remainingItems.length === 0 ? CLOSED_STATE : { body: replaceRecord(other.body ?? "", remainingItems) }
      );
  }
}
var CLOSED_STATE, hasFindings;
var init_upsert = __esm({
  "src/action/issue/upsert.ts"() {
    "use strict";
    init_report2();
    init_body();
    init_workflow_run();
    init_dates2();
    init_items();
    init_record();
    init_title();
    init_verify();
    CLOSED_STATE = { state: "closed", state_reason: "completed" };
    hasFindings = (items) => items.some(({ sectionId }) => sectionId !== void 0);
  }
});

// src/action/change-set.ts
var change_set_exports = {};
__export(change_set_exports, {
  createBaseLoader: () => createBaseLoader
});
function getMergedBaseCommit({ workspace, event }) {
  const header = runGit(workspace.root, ["cat-file", "commit", "HEAD"])?.toString().split("\n\n", 1)[0] ?? "";
  const [base, head] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha);
  return head !== void 0 && head === event.pullRequest?.headSha ? base : void 0;
}
async function getMergeBase(run, base) {
  const api = await run.getClient();
  const comparison = await api.compareCommits(base, run.event.headSha).catch(() => void 0);
  return comparison?.merge_base_commit.sha;
}
async function listChanges(api, { event }, base) {
  if (event.pullRequest) {
    const files2 = await api.listPullRequestFiles();
    return { files: files2, isComplete: files2.length < MAX_PULL_REQUEST_FILES };
  }
  const { files = [] } = await api.compareCommits(base, event.headSha ?? process.env.GITHUB_SHA);
  return { files, isComplete: files.length < MAX_COMPARED_FILES };
}
function readIndexObjectIds(root) {
  const records = splitGitOutput(runGit(root, ["ls-files", "-z", "--stage"]));
  return records && new Map(records.map((record) => [record.slice(record.indexOf("	") + 1), record.split(" ", 2)[1] ?? ""]));
}
async function loadChangeSetFromApi(run, revision, needsMergeBase = false) {
  const { root } = run.workspace;
  const api = await run.getClient();
  const [{ files, isComplete }, mergeBase] = await Promise.all([
    listChanges(api, run, revision),
    needsMergeBase ? getMergeBase(run, revision) : void 0
  ]);
  const base = mergeBase ?? revision;
  const indexIds = readIndexObjectIds(root);
  const baseIds = isComplete || !indexIds ? void 0 : await api.listObjectIds(base).catch(() => void 0);
  const rewritten = splitGitOutput(runGit(root, ["ls-files", "-z", "--modified"])) ?? [];
  const changedFiles = /* @__PURE__ */ new Set([
    ...rewritten,
    ...files.flatMap((file) => [file.filename, file.previous_filename ?? file.filename])
  ]);
  const addedFiles = new Set(files.filter(({ status }) => status === "added").map(({ filename }) => filename));
  return {
    renames: new Map(
      files.flatMap(
        (file) => file.status === "renamed" && file.previous_filename ? [[file.filename, file.previous_filename]] : []
      )
    ),
    deleted: files.filter(({ status }) => status === "removed").map(({ filename }) => filename),
    getFileState(path) {
      if (changedFiles.has(path)) return "changed";
      if (!indexIds) return "changed";
      if (!indexIds.has(path)) return "generated";
      return isComplete || baseIds?.get(path) === indexIds.get(path) ? "same" : "changed";
    },
    readFiles: (paths2) => api.readFiles(
      paths2.filter((path) => !addedFiles.has(path) && !/^(\.\.)?\//.test(path)),
      base
    ),
    note: isComplete ? void 0 : "The change has more files than GitHub lists, so a renamed or deleted card may have been missed."
  };
}
async function readHistory(run, base) {
  const { event, workspace } = run;
  if (resolveCommit(workspace.root, base)) return readGitChangeSet(workspace.root, base);
  if (event.baseSha === void 0) return loadChangeSetFromApi(run, base.replace(/^origin\//, ""));
  const isHeadCheckedOut = event.pullRequest && resolveCommit(workspace.root, "HEAD") === event.headSha;
  return loadChangeSetFromApi(run, base, isHeadCheckedOut);
}
function createBaseLoader(run, named) {
  const { event, workspace } = run;
  const mergedBaseSha = event.pullRequest && getMergedBaseCommit(run);
  if (event.pullRequest && !event.pullRequest.isMerged && mergedBaseSha === void 0) {
    const checkedOut = resolveCommit(workspace.root, "HEAD");
    if (checkedOut !== event.headSha && (checkedOut === event.baseSha || event.name === "pull_request_target")) {
      throw new CheckError(
        `This "${event.name}" run has not checked out the pull request, so its change cannot be seen. Run on "pull_request", and leave checkout's "ref" unset.`
      );
    }
  }
  return () => readHistory(run, mergedBaseSha ?? named);
}
var MAX_PULL_REQUEST_FILES, MAX_COMPARED_FILES;
var init_change_set = __esm({
  "src/action/change-set.ts"() {
    "use strict";
    init_git2();
    init_errors();
    init_git();
    MAX_PULL_REQUEST_FILES = 3e3;
    MAX_COMPARED_FILES = 300;
  }
});

// src/commands/sync/execute.ts
function reportTasksOnSignal(tasks, { stderr }) {
  const signals = ["SIGINT", "SIGTERM"];
  const removeHandlers = () => {
    for (const signal of signals) process.off(signal, handleSignal);
  };
  const handleSignal = (signal) => {
    removeHandlers();
    const lines = tasks.filter((task) => task.isUnfinished).map((task) => formatLogLine("interrupted", task.describeUnfinishedWrite()));
    stderr.write(lines.join(""), () => process.kill(process.pid, signal));
  };
  for (const signal of signals) process.on(signal, handleSignal);
  return removeHandlers;
}
var WriteTask;
var init_execute = __esm({
  "src/commands/sync/execute.ts"() {
    "use strict";
    init_write();
    init_text();
    init_errors();
    init_format();
    init_secrets();
    WriteTask = class {
      item;
      refusal;
      prepared;
      state;
      /** The error of the latest request, if that failed. */
      error;
      isSent = false;
      constructor(item) {
        this.item = item;
      }
      /** True if the registry may still apply the write. Only a 4xx response proves that a failed request had no effect. */
      get isUnfinished() {
        if (this.state) return !!this.state.refreshState;
        const { status = 0 } = this.error?.details ?? {};
        return this.isSent && !(status >= 400 && status < 500);
      }
      get needsPolling() {
        return !!this.state?.refreshState && (!this.error || !!this.error.details.isTransient);
      }
      /** True if the resource has the document, so the entry should read back without drift. */
      get isAccepted() {
        return !!this.state && !this.state.refreshState && !this.state.rejection;
      }
      describeUnfinishedWrite() {
        const { operationName } = this.state ?? {};
        const write = `write to ${quoteText(this.prepared?.resource ?? "", 400)}`;
        return `The ${operationName ? `operation ${quoteText(operationName, 400)}, a ${write},` : write} may still complete.`;
      }
      /** Checks the preconditions and, unless `isDryRun` is true, sends the write immediately afterwards. Never rejects. */
      async startWrite(isDryRun, { stderr }) {
        const { decision } = this.item;
        try {
          const prepared = isRefusal(decision) ? decision : await decision.registry.prepareWrite(decision.request);
          if (isRefusal(prepared)) {
            this.refusal = prepared;
            return;
          }
          this.prepared = prepared;
          if (isDryRun) return;
          this.isSent = !!prepared.writeEntry;
          this.state = await prepared.writeEntry?.() ?? {};
          const operationName = this.state?.operationName;
          if (operationName) stderr.write(formatLogLine("started", redactSecrets(`${operationName} for ${prepared.resource}`)));
        } catch (error) {
          this.error = toCheckError(error, this.item.target.file);
        }
      }
      async pollOperation() {
        try {
          this.state = await this.state?.refreshState?.();
          this.error = void 0;
        } catch (error) {
          this.error = toCheckError(error, this.item.target.file);
        }
      }
    };
  }
});

// src/sources/catalog.ts
function parseStoredDocument(file, entry) {
  const value = getStoredDocument(entry);
  const spec = value && createParsedSpec(new JsonDocument(file, JSON.stringify(value, null, 2), value), file, 0, {});
  return { ...spec ?? { kind: "none" }, hasNoFile: true, isRegistered: true };
}
function loadCatalogTarget(entry, options) {
  const file = redactSecrets(getEntryLabel(entry));
  const spec = parseStoredDocument(file, entry);
  const expected = spec.card ? createExpectedEntry(spec) : void 0;
  const interfaces = dedupeByKey([...expected?.interfaces ?? [], ...getAllInterfaces(entry)], getUrlKey);
  return {
    target: { kind: "catalog", file, options },
    spec,
    expected: { ...expected ?? entry, name: entry.name || expected?.name, interfaces, noSpec: void 0 }
  };
}
var getStoredDocument;
var init_catalog2 = __esm({
  "src/sources/catalog.ts"() {
    "use strict";
    init_entry();
    init_equality();
    init_names();
    init_document2();
    init_spec();
    init_secrets();
    init_values();
    getStoredDocument = ({ card, toolSpec }) => card?.value ?? toolSpec;
  }
});

// src/commands/render/unfilled-placeholder.ts
function isInUrl({ pointer, text: text2 }, root) {
  const key = splitPointer(pointer).at(-1) ?? "";
  const words2 = `${key} ${asString(getPointerValue(root, pointer)) ?? ""}`.split(/\s/);
  return isUrlKey(key) || words2.some((word) => word.includes("://") && word.includes(text2));
}
function isVariableName({ text: text2 }, known) {
  const name = /\w[\w.-]*/.exec(text2)?.[0] ?? "";
  return known.has(name) || /(^|\.)[A-Z_][A-Z\d_]*$/.test(name);
}
function findPlaceholderResults(root, known) {
  const placeholders = findUnfilledPlaceholders(root).filter((item) => isInUrl(item, root) || isVariableName(item, known));
  return dedupeByKey(placeholders, ({ text: text2 }) => text2).map(({ pointer, text: text2 }) => ({
    pointer,
    subject: text2,
    help: "Set the variable with --variables=NAME=VALUE"
  }));
}
var unfilledPlaceholder, getVariableNames;
var init_unfilled_placeholder = __esm({
  "src/commands/render/unfilled-placeholder.ts"() {
    "use strict";
    init_pointer();
    init_variables();
    init_values();
    unfilledPlaceholder = {
      id: "unfilled-placeholder",
      group: "card",
      input: "file",
      severity: "error",
      summary: "A placeholder has no value",
      explanation: "Only `render` reports this rule, regardless of `rules` and `ignore`, because the placeholder would be registered unchanged. Set its value with `--variables`. Outside a URL, `${name}` is a placeholder only if the name is in upper case or is defined in any `variables` of the config file.",
      messages: { default: '"{subject}" has no value, so it would be registered unchanged.' },
      check: ({ json }) => findPlaceholderResults(json?.value, /* @__PURE__ */ new Set())
    };
    getVariableNames = ({ configFile }) => new Set([configFile, ...configFile?.targets ?? []].flatMap((item) => [...item?.overrides.variables?.keys() ?? []]));
  }
});

// src/commands/render/validate.ts
function findRuntimeTokens(root) {
  const diagnostics = [];
  walkJson(root, (value, pointer, key) => {
    if (redactSecrets(key) === key && (!isString(value) || redactSecrets(value) === value)) return;
    const subject = formatFieldPath(root, pointer);
    diagnostics.push({ pointer, subject, data: { format: "a token of this run" }, help: "Remove it from the document's source" });
  });
  return diagnostics;
}
function findBlockingDiagnostics(ruleContext, runConfig) {
  const { file } = ruleContext;
  if (!file.card && !file.toolSpec) return [];
  const secrets = secret.check(file, ruleContext);
  const localUrls = (unreachableUrl.check(file, ruleContext) ?? []).filter(({ messageId }) => messageId === "loopback" || messageId === "wildcard").map((result) => ({ ...result, addendum: void 0, help: "Give the deployed URL with --url" }));
  return [
    ...asErrors(secret, secrets?.length ? secrets : findRuntimeTokens(file.json?.value), ruleContext),
    ...asErrors(unreachableUrl, localUrls, ruleContext),
    ...asErrors(unfilledPlaceholder, findPlaceholderResults(file.json?.value, getVariableNames(runConfig)), ruleContext)
  ];
}
function validateRendered(source, result, target, runConfig, destination) {
  const createRuleContext = (spec) => ({
    file: {
      ...createFileContext(createLoadedTarget(target, spec), runConfig.settings["max-bytes"]),
      skipsRegistryLimits: destination !== "agent-registry"
    },
    settings: {}
  });
  const locator = new Locator();
  const locateDiagnostics = (violations) => violations.map((item) => locator.createFinding(item, { path: target.file })).sort(compareByPosition);
  if (!result)
    return locateDiagnostics(evaluateRules([createRuleContext(source)], /* @__PURE__ */ new Map()).filter(({ rule }) => isFileRule(rule)));
  const ruleContext = createRuleContext(result);
  const blockingViolations = findBlockingDiagnostics(ruleContext, runConfig);
  const refusedPointers = new Set(
    [...findUnfilledPlaceholders(result.json?.value), ...blockingViolations.map(({ diagnostic }) => diagnostic)].map(
      ({ pointer }) => pointer
    )
  );
  const isApplicable = ({ rule, diagnostic }) => {
    if (rule === unreachableUrl) return !refusedPointers.has(diagnostic.pointer);
    return isFileRule(rule) && rule !== secret && rule !== duplicateKey;
  };
  const levels = target.options.rules;
  const lostKeys = evaluateRules([createRuleContext(source)], levels).filter(({ rule }) => rule === duplicateKey);
  const ignores = new IgnoreFilter(runConfig);
  const ruleViolations = [...lostKeys, ...evaluateRules([ruleContext], levels).filter(isApplicable)];
  return locateDiagnostics([
    ...blockingViolations,
    ...ignores.filterViolations(ruleViolations.filter((item) => item.severity !== "notice"))
  ]);
}
var asErrors, DESTINATIONS;
var init_validate2 = __esm({
  "src/commands/render/validate.ts"() {
    "use strict";
    init_evaluate();
    init_ignore();
    init_locate();
    init_rule_context();
    init_pointer();
    init_variables();
    init_duplicate_key();
    init_secret();
    init_rule();
    init_unreachable_url();
    init_source();
    init_secrets();
    init_values();
    init_unfilled_placeholder();
    asErrors = (rule, diagnostics, ruleContext) => diagnostics.map((result) => ({
      rule,
      diagnostic: createDiagnostic(rule, result, ruleContext),
      ruleContext,
      severity: "error",
      status: "new"
    }));
    DESTINATIONS = ["agent-registry", "gemini-enterprise"];
  }
});

// src/commands/render/document.ts
function renderTools(json) {
  const wrapToolSpec = (value) => parseToolSpec(value).value;
  return {
    text: rewriteJson(json, wrapToolSpec(json.value), wrapToolSpec).text,
    notes: isPartialToolList(json) ? [PAGINATED_RESPONSE_MESSAGE] : []
  };
}
function renderDocument(spec, deployment, destination) {
  const { json, card, toolSpec } = spec;
  if (!json || !(card ?? toolSpec)) return void 0;
  const template = spec.template ?? { json, deployment };
  if (destination === "agent-registry") return card ? renderCard(template, renderForAgentRegistry) : renderTools(json);
  if (!card) throw new CheckError(`Gemini Enterprise takes an agent card, and ${quoteText(json.file)} is a tool spec.`);
  const { text: text2, notes } = renderCard(template, renderForGeminiEnterprise);
  return {
    text: text2,
    notes: [...convertToGeminiCard(applyDeployment(asObject(template.json.value), template.deployment)).notes, ...notes]
  };
}
function fitSizeLimit(text2, maxBytes) {
  if (Buffer.byteLength(text2) <= maxBytes) return text2;
  const compact = compactJson(text2);
  return Buffer.byteLength(compact) <= maxBytes ? compact : text2;
}
function renderSpec(source, target, runConfig, destination) {
  const rendering = renderDocument(source, target.options, destination);
  if (!rendering) return { findings: validateRendered(source, void 0, target, runConfig, destination), notes: [] };
  const readable = rendering.text.endsWith("\n") ? rendering.text : `${rendering.text}
`;
  const text2 = destination === "agent-registry" ? fitSizeLimit(readable, runConfig.settings["max-bytes"]) : readable;
  const countLines = (of = "") => of.trimEnd().split("\n").length;
  const name = source.document === source.json && countLines(readable) === countLines(source.json?.text) ? target.file : `${target.file} (rendered)`;
  const parsed = parseSpec(name, readable, {});
  const result = {
    ...parsed.byteLength === void 0 ? parsed : { ...parsed, byteLength: Buffer.byteLength(text2) },
    hasNoFile: source.hasNoFile
  };
  const findings = validateRendered(source, result, target, runConfig, destination);
  return { text: findings.some(({ severity }) => severity === "error") ? void 0 : text2, findings, notes: rendering.notes };
}
var PAGINATED_RESPONSE_MESSAGE, isPartialToolList;
var init_document3 = __esm({
  "src/commands/render/document.ts"() {
    "use strict";
    init_deployment();
    init_dual_card();
    init_gemini_enterprise();
    init_render_card();
    init_layout();
    init_pointer();
    init_rewrite();
    init_tool_spec();
    init_spec();
    init_sources();
    init_errors();
    init_format();
    init_values();
    init_validate2();
    PAGINATED_RESPONSE_MESSAGE = 'The response has "nextCursor", so it is only one page of tools. Pass the server URL as --mcp to list all of them.';
    isPartialToolList = (json) => ["/nextCursor", "/result/nextCursor"].some((pointer) => isNonBlank(getPointerValue(json.value, pointer)));
  }
});

// src/commands/sync/plan.ts
function getEntryKey({ lookup, match, settings }) {
  const scope = lookup?.registry.scope;
  if (!scope) return void 0;
  if (match) return `${scope.provider.id} ${getEntryLabel(match.actual)}`;
  return lookup.outcome === "absent" && settings.entry !== void 0 ? `${scope.provider.id} ${scope.name} ${scope.locations} ${settings.entry}` : void 0;
}
function listStrings(document) {
  const strings = [];
  walkJson(document, (value, _pointer, key) => strings.push(key, ...isString(value) ? [value] : []));
  return strings;
}
function getRedactionRefusal({ file, match }) {
  const redactedSecrets = listStrings(match && getStoredDocument(match.actual)).flatMap(
    (text2) => findSecrets(text2).map(({ start, end }) => redactSecrets(text2).slice(start, end))
  );
  const strings = listStrings(file.card?.value ?? file.json?.value);
  const retainedUrlKeys = new Set(file.card ? [] : match?.actual.interfaces?.map(getUrlKey));
  const isRedacted = redactedSecrets.some((secret2) => strings.some((text2) => text2.includes(secret2))) || file.expected?.interfaces?.some((item) => /\*{6}/.test(item.url) && !retainedUrlKeys.has(getUrlKey(item)));
  if (!isRedacted) return void 0;
  return {
    reason: "The document or its URL has a redacted secret, so the asterisks would be registered.",
    help: "Remove the asterisks, and revoke the secret"
  };
}
function getOverwriteRefusal({ contexts }, { match, file }) {
  if (!match) return void 0;
  const { actual, diff: diff2, registry } = match;
  if (file.toolSpec?.tools?.length === 0 && actual.tools?.length)
    return { reason: "The list has no tools, so the write would remove all registered ones.", help: "Check the list's source" };
  const hasOtherUrls = ({ match: other }) => other?.registry.provider === registry.provider && !isSameSet(other.actual.interfaces ?? [], actual.interfaces ?? [], getUrlKey);
  if (diff2.interfaces.stale.length === 0 || !contexts.some(hasOtherUrls)) return void 0;
  return {
    reason: "Its entries have different URLs in different locations, and the write would replace this one.",
    help: `Give each location its own target with "location" and "url", or set one ${formatSetting("location")}`
  };
}
function getServedRefusal({ target, contexts: [context] }) {
  if (!target.options.served) return void 0;
  if (!context?.served)
    return { reason: `The ${formatSetting("served")} document could not be read.`, help: `Check ${formatSetting("served")}` };
  if (runRule(servedDrift, context).length === 0) return void 0;
  return {
    reason: `The ${formatSetting("served")} document differs from this one.`,
    help: 'Deploy this version, then run "sync" again'
  };
}
async function getDuplicateRefusal({ contexts }, { expected, entry }, registry) {
  const otherFiles = [...contexts[0]?.sharedUrls?.values() ?? []];
  if (otherFiles.length > 0)
    return { reason: `Another target has the same URL: ${quoteList(otherFiles)}.`, help: "Give each agent its own URL" };
  const hints = { claimedNames: /* @__PURE__ */ new Set() };
  const indexes = await Promise.all([registry.listEntries(expected.kind), registry.listEntriesElsewhere(expected.kind)]);
  const [existing] = indexes.flatMap((index) => [
    ...matchEntries(index, expected, { ...hints, entry }).flat(),
    ...matchEntries(index, expected, hints).flat().filter((candidate) => isConfirmed(candidate, index, expected, hints))
  ]);
  return existing && {
    reason: `It is already registered as ${quoteText(getEntryLabel(existing))}.`,
    help: `To update that entry, set ${formatSetting("entry")} to its URN and ${formatSetting("location")} to its location`
  };
}
async function refuseSupersededWrites(items, { workspace, configFile }, findLaterChanges) {
  const listPaths = ({ context: { file }, decision }) => isRefusal(decision) ? [] : [file.hasNoFile ? void 0 : file.path, configFile?.document.file].filter(isDefined).map((path) => workspace.toRootRelative(path));
  const paths2 = [...new Set(items.flatMap(listPaths))];
  const changedPaths = new Set(paths2.length > 0 ? await findLaterChanges(paths2) : []);
  return items.map((item) => {
    const path = listPaths(item).find((candidate) => changedPaths.has(candidate));
    if (path === void 0) return item;
    const reason = `A later commit of this branch has changed ${quoteText(path)}.`;
    return { ...item, decision: { reason, help: 'Run "sync" on the latest commit' } };
  });
}
async function planWrites(runConfig, evaluation, findLaterChanges) {
  const planner = new Planner(runConfig, evaluation);
  const items = [];
  for (const targetContext of evaluation.keys()) {
    const { target, contexts, errors } = targetContext;
    for (const context of contexts) {
      const { lookup, file } = context;
      const isOutOfScope = !lookup && (errors.length > 0 || !!file.expected && target.options.scopes.length > 0);
      const isVerified = isLookupInSync(lookup) && context.match?.actual.origin === "registry";
      if (!isOutOfScope && !isVerified)
        items.push({ target, context, decision: await planner.decideWrite(targetContext, context) });
    }
  }
  return refuseSupersededWrites(items, runConfig, findLaterChanges);
}
var isLookupInSync, refuseInvalidDocument, indexPinnedEntries, Planner;
var init_plan2 = __esm({
  "src/commands/sync/plan.ts"() {
    "use strict";
    init_diff2();
    init_equality();
    init_match();
    init_names();
    init_ignore();
    init_interfaces();
    init_migrate();
    init_pointer();
    init_write();
    init_live_registry();
    init_providers();
    init_served_drift();
    init_rule();
    init_catalog2();
    init_sources();
    init_format();
    init_secrets();
    init_setting_names();
    init_values();
    init_document3();
    init_validate2();
    isLookupInSync = (lookup) => lookup?.outcome === "matched" && !lookup.actual.noSpec && !lookup.actual.hasNoCard && isInSync(lookup.diff);
    refuseInvalidDocument = (ruleIds) => ({
      reason: `The document has errors: ${quoteList([...new Set(ruleIds)])}.`,
      help: 'Fix them. "agent-registry-drift render" lists those of the rendered document'
    });
    indexPinnedEntries = ({ configFile }) => Map.groupBy(
      (configFile?.targets ?? []).flatMap(
        (item) => [item.overrides.entry, ...parseScopes(item.overrides).map(({ entry }) => entry)].filter((entry) => entry !== void 0 && !item.isDiscovery).map((entry) => ({ entry, item }))
      ),
      ({ entry }) => entry
    );
    Planner = class {
      runConfig;
      evaluation;
      contextsByEntry;
      pinnedEntries;
      getRegistrarFinders;
      constructor(runConfig, evaluation) {
        const { listRepositoryFiles, workspace } = runConfig;
        this.runConfig = runConfig;
        this.evaluation = evaluation;
        this.contextsByEntry = Map.groupBy(
          evaluation.keys().flatMap(({ contexts }) => contexts),
          getEntryKey
        );
        this.pinnedEntries = indexPinnedEntries(runConfig);
        this.getRegistrarFinders = memoizeOnce(
          () => Promise.all(Object.values(SOURCES).map((source) => source.createRegistrarFinder?.(listRepositoryFiles, workspace.root)))
        );
      }
      async decideWrite(targetContext, context) {
        const { lookup, match, settings } = context;
        const documentRefusal = this.getDocumentRefusal(targetContext, context) ?? getRedactionRefusal(context);
        if (documentRefusal) return documentRefusal;
        const registry = lookup?.registry;
        if (!lookup || !(registry instanceof LiveRegistry))
          return {
            reason: "It was not compared with a live registry.",
            help: `Set ${formatSetting("project")} or ${formatSetting("gemini-enterprise")}`
          };
        const { provider, scope } = registry;
        const candidate = {
          project: scope.project,
          locations: scope.locations,
          expected: lookup.expected,
          actual: match?.actual,
          diff: match?.diff,
          entry: settings.entry
        };
        const destination = DESTINATIONS.find((id) => id === provider.id);
        if (!destination || !provider.getWriteRefusal)
          return { reason: `"sync" cannot write to ${provider.displayName}.`, help: "Update the entry manually" };
        const refusal = this.getMatchRefusal(targetContext.target, context) ?? getOverwriteRefusal(targetContext, context) ?? await this.getOwnerRefusal(targetContext.target, context, registry) ?? provider.getWriteRefusal(candidate) ?? (match ? void 0 : await getDuplicateRefusal(targetContext, candidate, registry));
        if (refusal) return refusal;
        try {
          const { text: text2, findings, notes } = renderSpec(context.file, targetContext.target, this.runConfig, destination);
          if (text2 !== void 0) return { registry, request: { ...candidate, text: text2 }, notes };
          return refuseInvalidDocument(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
        } catch (error) {
          if (!(error instanceof AmbiguousMigrationError)) throw error;
          return { reason: `The card cannot be converted for ${provider.displayName}: ${error.message}.`, help: "Fix the card" };
        }
      }
      getDocumentRefusal(targetContext, { file }) {
        const isFileError2 = ({ rule, severity }) => isFileRule(rule) && severity === "error";
        const errors = new IgnoreFilter(this.runConfig).filterViolations(
          this.evaluation.get(targetContext)?.filter(isFileError2) ?? []
        );
        if (errors.length > 0) return refuseInvalidDocument(errors.map(({ rule }) => rule.id));
        if (!file.card && !file.toolSpec)
          return { reason: '"sync" writes only agent cards and tool specs.', help: "Register this target manually" };
        if (file.isFoundByContent)
          return {
            reason: "The file was found only by its content.",
            help: `Name it as ${formatSetting("card")}, or under "targets" in the config file`
          };
        const unreachable = file.expected?.interfaces?.find(getUrlDefect);
        if (unreachable)
          return {
            reason: `Callers cannot reach ${quoteText(unreachable.url)}.`,
            help: `Set ${formatSetting("url")} or ${formatSetting("variables")} to the deployed endpoint`
          };
        if (file.toolSpec && isPartialToolList(file.json))
          return {
            reason: 'The tool list has "nextCursor", so it is incomplete.',
            help: `Give the server as ${formatSetting("mcp")} to read every page`
          };
        return getServedRefusal(targetContext);
      }
      /** Returns the config items of other paths that name the matched entry, unless the target's own item names it too. */
      listPinningItems({ configTarget }, { match, settings }) {
        const scope = match?.registry.scope;
        if (!configTarget || !match || !scope) return [];
        const { actual } = match;
        const listItems = (...names) => names.flatMap((name) => this.pinnedEntries.get(name) ?? []).map(({ item }) => item);
        const itemsByUniqueName = listItems(getEntryLabel(actual), actual.resourceName);
        const itemsByShortName = listItems(getServiceId(actual), actual.name);
        if (configTarget.isDiscovery) return [...itemsByUniqueName, ...itemsByShortName];
        const { acceptsEntrySetting } = scope.provider;
        if ((acceptsEntrySetting ? settings.entry : scope.entry) !== void 0) return [];
        const isInScope4 = ({ overrides: { project = scope.project, location } }) => acceptsEntrySetting && mayBeSameProject(project, scope.project) && (location?.includes(getScope(actual).location ?? "") ?? true);
        return [...itemsByUniqueName, ...itemsByShortName.filter(isInScope4)].filter(
          ({ pathOrUrl }) => pathOrUrl !== configTarget.pathOrUrl
        );
      }
      getMatchRefusal(target, context) {
        const outcome = context.lookup?.outcome;
        if (outcome === "ambiguous" || outcome === "unidentified")
          return { reason: "The match is ambiguous.", help: "Name the entry in the settings" };
        const key = getEntryKey(context);
        const otherContexts = key === void 0 ? [] : (this.contextsByEntry.get(key) ?? []).filter((other) => other !== context);
        const otherPaths = /* @__PURE__ */ new Set([
          ...otherContexts.map(({ file }) => file.path),
          ...this.listPinningItems(target, context).map(({ pathOrUrl }) => pathOrUrl)
        ]);
        if (otherPaths.size > 0) {
          return {
            reason: `Another target has the same entry: ${quoteList([...otherPaths])}.`,
            help: "Select one target for each entry"
          };
        }
        if (outcome === "absent" && !this.runConfig.settings.create)
          return {
            reason: `No entry matches, and ${formatSetting("create")} is not set.`,
            help: `Set ${formatSetting("create")}, ${formatSetting("entry")} and one ${formatSetting("location")}`
          };
        return void 0;
      }
      /** A write would be reverted by the tool that owns the entry. */
      async getOwnerRefusal(target, { match, settings }, { provider }) {
        if (!provider.acceptsEntrySetting) return void 0;
        const serviceId = match ? getServiceId(match.actual) : settings.entry;
        const registrar = settings.registerWith ?? (await this.getRegistrarFinders()).map((find) => find?.(target.file, serviceId)).find(isDefined);
        if (registrar === void 0) return void 0;
        return { reason: "Another tool owns the entry.", help: `Register it with that tool: ${registrar.replace(/\.$/, "")}` };
      }
    };
  }
});

// src/commands/sync/outcome.ts
function createRowFinder({ evaluation }) {
  const rows = [...evaluation.keys()].flatMap(({ target, contexts }) => contexts.map((context) => ({ target, context }))).map((row, index) => ({ ...row, index }));
  const rowsByTarget = Map.groupBy(rows, ({ target }) => target);
  const getLabel = ({ match }) => match && getEntryLabel(match.actual);
  return ({ target, context }) => {
    const candidates = rowsByTarget.get(target)?.filter((row) => getContextProvider(row.context) === getContextProvider(context));
    return candidates?.find((row) => getLabel(row.context) === getLabel(context)) ?? candidates?.find((row) => !context.match || !row.context.match);
  };
}
function formatDocument(document) {
  const redactAndSort = (_key, value) => {
    if (isString(value)) return redactSecrets(value);
    if (!isObject(value)) return value;
    const members = Object.entries(value).sort(([a], [b]) => compareCodeUnits(a, b));
    return Object.fromEntries(members.map(([key, member]) => [redactSecrets(key), member]));
  };
  return document === void 0 ? "" : `${JSON.stringify(document, redactAndSort, 2)}
`;
}
function formatWriteDiff({ item: { decision }, prepared }) {
  if (isRefusal(decision) || !prepared?.writeEntry) return void 0;
  const { previous, urlChange } = prepared;
  const formatSide = (document, urls2 = []) => urls2.map((url) => `url: ${quoteText(url, 1e3)}
`).join("") + formatDocument(document);
  const oldText = formatSide(previous, urlChange?.previous);
  const newText = formatSide(JSON.parse(decision.request.text), urlChange?.next);
  const patch = (0, import_diff19.structuredPatch)("", "", oldText, newText, "", "", { context: 2, maxEditLength: MAX_CHANGED_LINES2 });
  return patch?.hunks.map(({ lines }) => lines.join("\n")).join("\n@@\n") ?? `Over ${MAX_CHANGED_LINES2} lines change.`;
}
function findFieldPointer(document, field = "") {
  const writtenKeys = field.match(/\w+/g) ?? [];
  const camelCaseKeys = writtenKeys.map((key) => key.replace(/_([a-z])/g, (_match, letter) => letter.toUpperCase()));
  for (let length = writtenKeys.length; length > 0; length--) {
    const pointers2 = [writtenKeys, camelCaseKeys].map((keys) => `/${keys.slice(0, length).join("/")}`);
    const pointer = pointers2.find((candidate) => getPointerValue(document, candidate) !== void 0);
    if (pointer) return pointer;
  }
  const pointers = [];
  walkJson(document, (_value, pointer, key) => {
    if (key === field) pointers.push(pointer);
  });
  return pointers.length === 1 ? pointers[0] : void 0;
}
function getTaskResult(task, row, { settings }) {
  const { item, refusal, state, error } = task;
  const details = { file: item.target.file, cause: error };
  if (refusal) return { status: "refused", problem: refusal };
  if (task.isUnfinished) {
    const cause = error?.message ?? `The operation did not finish within ${formatSetting("wait")} (${settings.wait} s).`;
    return { status: "failed", error: new CheckError(`${cause} ${task.describeUnfinishedWrite()}`, details) };
  }
  if (error) return { status: "failed", error: new CheckError(error.message, details) };
  if (!state) return { status: "planned" };
  if (state.rejection) {
    const { message, field } = state.rejection;
    const reason2 = `${getContextProvider(item.context).displayName} rejected the write: ${quoteText(message, 1e3)}.`;
    const pointer = findFieldPointer(item.context.file.json?.value, field);
    return { status: "failed", problem: { reason: reason2, help: 'Fix the cause, then run "sync" again', pointer } };
  }
  if (isLookupInSync(row?.context.lookup)) return { status: "applied" };
  const reason = `The write succeeded, but the entry did not read back without drift within ${formatSetting("wait")} (${settings.wait} s).`;
  return { status: "failed", problem: { reason, help: `Increase ${formatSetting("wait")}, or run "check" later` } };
}
function addOperations(outcome, tasks, runConfig) {
  const findRow = createRowFinder(outcome);
  const locator = new Locator();
  const operations = [];
  const findings = [];
  const errors = [];
  for (const task of tasks) {
    const { item, prepared } = task;
    const { target, context } = item;
    const row = findRow(item);
    const { status, problem, error } = getTaskResult(task, row, runConfig);
    const resource = prepared?.resource ?? (context.match && getEntryLabel(context.match.actual));
    const reason = problem?.reason ?? error?.message;
    operations.push({
      target: row?.index ?? null,
      file: redactSecrets(target.file),
      action: prepared?.writeEntry ? context.match ? "update" : "create" : "skip",
      resource: resource === void 0 ? null : redactSecrets(resource),
      status,
      reason: reason && redactSecrets(reason),
      previous: redactJsonValue(prepared?.previous),
      diff: formatWriteDiff(task)
    });
    if (error) errors.push(error);
    if (!problem) continue;
    const { project, locations: locations2 } = target.options;
    const origin2 = {
      index: row?.index,
      path: runConfig.workspace.toRootRelative(target.file),
      project,
      location: locations2.join()
    };
    const pointer = problem.pointer ?? getTargetPointer(context);
    const failedWrite = { ...problem, pointer, resource, isRefused: status === "refused" };
    for (const diagnostic of runRule(notSynced, { ...context, failedWrite })) {
      const violation = { rule: notSynced, diagnostic, ruleContext: context, severity: "error", status: "new" };
      findings.push({ ...locator.createFinding(violation, origin2), isFailing: true });
    }
  }
  const renderNotes = tasks.flatMap(
    ({ item: { decision, target }, prepared }) => isRefusal(decision) || !prepared?.writeEntry ? [] : decision.notes.map((note) => `${quoteText(target.file)}: ${note}`)
  );
  return {
    ...outcome,
    operations,
    findings: [...outcome.findings, ...findings],
    errors: [...outcome.errors, ...errors],
    notes: [...outcome.notes, ...renderNotes],
    hasFailed: outcome.hasFailed || findings.length > 0
  };
}
var import_diff19, MAX_CHANGED_LINES2;
var init_outcome = __esm({
  "src/commands/sync/outcome.ts"() {
    "use strict";
    import_diff19 = require("./vendor/diff.js");
    init_names();
    init_locate();
    init_pointer();
    init_write();
    init_not_synced();
    init_context2();
    init_format2();
    init_rule();
    init_errors();
    init_format();
    init_secrets();
    init_setting_names();
    init_values();
    init_output();
    init_plan2();
    MAX_CHANGED_LINES2 = 2e3;
  }
});

// src/commands/sync/sync.ts
var sync_exports = {};
__export(sync_exports, {
  runSync: () => runSync
});
function assertCanSync({ settings, targets }, { event }) {
  if (/^(pull_request|merge_group)/.test(event.name) && !settings["dry-run"])
    throw new CheckError(
      `"sync" never writes on the event ${quoteText(event.name)}. Run it after merging, or set ${formatSetting("dry-run")}.`
    );
  if (settings.offline) throw new CheckError(`"sync" needs the live registry. Unset ${formatSetting("offline")}.`);
  if (targets.some((target) => getSource(target).declaresServices))
    throw new CheckError('"sync" does not take a Terraform plan or state. Apply the plan instead.');
  if (targets.length > 0 && targets.every(({ options }) => options.scopes.length === 0))
    throw new CheckError(
      `"sync" needs ${formatSetting("project")} or ${formatSetting("gemini-enterprise")}, and never writes from a snapshot's match.`
    );
}
function getReadBackReason(outcome, tasks) {
  const findRow = createRowFinder(outcome);
  const staleTasks = tasks.filter(({ isAccepted, item }) => {
    const { lookup, searches = [] } = findRow(item)?.context ?? {};
    return isAccepted && !(isLookupInSync(lookup) && searches.every(({ found }) => found));
  });
  return staleTasks.length > 0 ? `${formatCount(staleTasks.length, "entry", "entries")} not yet updated` : void 0;
}
async function runSync(selection, options) {
  const { overrides, logProgress, loadChangeSet } = options;
  const runConfig = omitImplicitTerraformTargets(selection, overrides);
  const { runtime, settings } = runConfig;
  assertCanSync(runConfig, options);
  const isDryRun = settings["dry-run"];
  const passConfig = { ...runConfig, settings: { ...settings, wait: 0 } };
  const runPass2 = createPassRunner(passConfig, { ...options, loadChangeSet: void 0 });
  let outcome = await runPass2();
  const tasks = (await planWrites(runConfig, outcome.evaluation, options.findLaterChanges)).map((item) => new WriteTask(item));
  const removeSignalHandlers = reportTasksOnSignal(tasks, runtime);
  try {
    await Promise.all(tasks.map((task) => task.startWrite(isDryRun, runtime)));
    const polling = { runtime, deadline: runtime.clock.now() + settings.wait * 1e3, logProgress };
    const listRunningTasks = () => tasks.filter((task) => task.needsPolling);
    const pollOperations = async () => {
      await Promise.all(listRunningTasks().map((task) => task.pollOperation()));
      return listRunningTasks().length;
    };
    await pollUntilFinal(
      pollOperations,
      (count) => count > 0 ? `${formatCount(count, "operation")} running` : void 0,
      polling
    );
    if (tasks.some((task) => task.isAccepted))
      outcome = await pollUntilFinal(runPass2, (result2) => getReadBackReason(result2, tasks), polling);
    else if (isDryRun && loadChangeSet) outcome = await createPassRunner(passConfig, options)();
  } catch (error) {
    outcome = { ...outcome, errors: [...outcome.errors, toCheckError(error)] };
  } finally {
    removeSignalHandlers();
  }
  const result = addOperations(outcome, tasks, runConfig);
  for (const error of result.errors) runtime.logDebug?.(formatErrorStack(error));
  return buildReport(result);
}
var init_sync = __esm({
  "src/commands/sync/sync.ts"() {
    "use strict";
    init_run_config();
    init_check();
    init_poll();
    init_build_report();
    init_sources();
    init_errors();
    init_format();
    init_setting_names();
    init_execute();
    init_outcome();
    init_plan2();
  }
});

// src/action/later-changes.ts
var later_changes_exports = {};
__export(later_changes_exports, {
  createLaterChangeFinder: () => createLaterChangeFinder
});
async function listLaterChanges(run, branch, eventCommit, paths2) {
  const client = await run.getClient();
  const checkoutCommit = resolveCommit(run.workspace.root, "HEAD") ?? eventCommit;
  const { files = [], merge_base_commit: mergeBase } = await client.compareCommits(checkoutCommit, branch).catch((error) => getErrorStatus(error) === 404 ? client.compareCommits(eventCommit, branch) : Promise.reject(error));
  if (files.length < MAX_COMPARED_FILES2) {
    const changedPaths = new Set(files.flatMap((file) => [file.filename, file.previous_filename]));
    return paths2.filter((path) => changedPaths.has(path));
  }
  const [oldFiles, newFiles] = await Promise.all([client.readFiles(paths2, mergeBase.sha), client.readFiles(paths2, branch)]);
  return paths2.filter((path) => oldFiles.get(path)?.toString() !== newFiles.get(path)?.toString());
}
var MAX_COMPARED_FILES2, createLaterChangeFinder;
var init_later_changes = __esm({
  "src/action/later-changes.ts"() {
    "use strict";
    init_git2();
    init_errors();
    init_format();
    MAX_COMPARED_FILES2 = 300;
    createLaterChangeFinder = (run) => async (paths2) => {
      const { GITHUB_REF = "", GITHUB_SHA } = run.runtime.env;
      const branch = /^refs\/heads\/(.+)/.exec(GITHUB_REF)?.[1];
      if (!branch || !GITHUB_SHA) return [];
      return listLaterChanges(run, branch, GITHUB_SHA, paths2).catch((error) => {
        const message = `Nothing was written, because later commits of ${quoteText(branch)} could not be read, which needs "contents: read".`;
        throw new CheckError(`${message} ${toCheckError(error).message}`, { cause: error });
      });
    };
  }
});

// src/engine/catalog/list-catalog.ts
function isInScope3(entry, scope) {
  const { provider, locations: locations2 } = scope;
  if (getEntryProvider(entry) !== provider) return false;
  const { project = scope.project, location } = getScope(entry);
  const isInLocation = location === void 0 || locations2.length === 0 || locations2.includes(location);
  return provider.isInScope?.(scope, entry) ?? (isInLocation && mayBeSameProject(project, scope.project));
}
async function readCatalogFiles(files, { workspace }) {
  const store = await new SnapshotStore(createDiskReader(workspace), false).loadFiles([files]);
  const missingFile = files.find((file) => !store.hasFile(file));
  if (missingFile !== void 0)
    throw new CheckError('The file does not exist. "agent-registry-drift catalog --output" writes one.', { file: missingFile });
  const snapshots = store.openRegistry(files, { snapshots: files, locations: [] })?.snapshots ?? [];
  const partialSnapshot = snapshots.find(({ isIncomplete }) => isIncomplete);
  if (partialSnapshot)
    throw new CheckError('The file has a "nextPageToken", so it is one page of a listing. Save all pages.', {
      file: partialSnapshot.file
    });
  return snapshots.flatMap(({ storedEntries }) => storedEntries.map(({ entry }) => entry));
}
async function readSnapshotCatalog(files, scopes, runConfig) {
  const coversEntry = (entry) => scopes.length === 0 || scopes.some((scope) => isInScope3(entry, scope));
  const entries = dedupeByKey((await readCatalogFiles(files, runConfig)).filter(coversEntry), getEntryKey2);
  const groups = Map.groupBy(
    sortEntries(entries),
    (entry) => `${entry.providerId} ${getScope(entry).project} ${getScope(entry).location}`
  );
  const listings = [...groups.values()].map((group) => ({
    provider: getEntryProvider(group[0]),
    files,
    entries: group,
    bindings: []
  }));
  return { source: quoteList(files, 3), listings, errors: [], coversEntry };
}
async function listLocation(registry) {
  const { provider, scope } = registry;
  const [entries, bindings] = await Promise.all([registry.listAllEntries(), registry.listBindings()]);
  const providerEntries = entries.map((entry) => ({ ...entry, providerId: provider.id }));
  return { provider, scope, entries: sortEntries(providerEntries), bindings };
}
async function listCatalog(runConfig, usesSnapshot, trackProgress) {
  const { settings, runtime } = runConfig;
  const scopes = parseScopes(settings);
  if (settings.snapshot && (usesSnapshot || settings.offline || scopes.length === 0))
    return readSnapshotCatalog(settings.snapshot, scopes, runConfig);
  if (settings.offline)
    throw new CheckError(`With ${formatSetting("offline")} there is no registry to list. Set ${formatSetting("snapshot")}.`);
  if (scopes.length === 0)
    throw new CheckError(
      `There is no registry to list. Set ${formatSetting("project")}, ${formatSetting("gemini-enterprise")} or ${formatSetting("snapshot")}.`
    );
  const registries = await new RegistryClientFactory(getClientOptions(runConfig), runtime).openRegistries(scopes);
  const locationRegistries = (await Promise.all(scopes.map((scope) => splitByLocation(scope, registries)))).flat();
  const results2 = await trackProgress(
    "Listing locations",
    locationRegistries.map((registry) => listLocation(registry).catch(toRegistryError))
  );
  return {
    source: formatList(scopes, (scope) => scope.provider.describeScope(scope)),
    listings: results2.filter((result) => !(result instanceof CheckError)),
    errors: results2.filter((result) => result instanceof CheckError),
    coversEntry: (entry) => scopes.some((scope) => isInScope3(entry, scope))
  };
}
async function splitByLocation(scope, registries) {
  const locations2 = await registries.getRegistry(scope)?.listLocations() ?? [];
  return locations2.flatMap((location) => registries.getRegistry({ ...scope, locations: [location] }) ?? []);
}
var sortEntries, getEntryKey2;
var init_list_catalog = __esm({
  "src/engine/catalog/list-catalog.ts"() {
    "use strict";
    init_names();
    init_run_config();
    init_providers();
    init_registry_set();
    init_store();
    init_errors();
    init_format();
    init_setting_names();
    init_values();
    sortEntries = (entries) => entries.toSorted(
      (a, b) => compareCodeUnits(a.name ?? "", b.name ?? "") || compareCodeUnits(getEntryLabel(a), getEntryLabel(b))
    );
    getEntryKey2 = (entry) => `${entry.kind} ${getEntryLabel(entry)}`;
  }
});

// src/compare/diff/entry-change.ts
function listExclusiveUrls(entry, other) {
  const otherKeys = new Set(getAllInterfaces(other).map(getUrlKey));
  return dedupeByKey(getAllInterfaces(entry), getUrlKey).flatMap((item) => otherKeys.has(getUrlKey(item)) ? [] : item.url);
}
function diffEntryVersions(current, previous) {
  const { otherVersion, skills, interfaces, tools, metadata } = diffEntries(current, previous);
  const scalars = Object.entries(SCALAR_GETTERS).map(([part, getValue]) => ({ pointer: `/${part}`, part, expected: getValue(current), actual: getValue(previous) })).filter(({ expected, actual }) => expected !== actual);
  const version = { pointer: "/A2A version", part: "A2A version", expected: current.cardVersion, actual: otherVersion };
  const retaggedSkills = [
    ...skills.missingTags.filter(({ isKeyword: isKeyword2 }) => isKeyword2).map(({ skill, tag }) => ({ skill, expected: tag, actual: void 0 })),
    ...skills.movedTags.map(({ skill, tag }) => ({ skill, expected: void 0, actual: tag }))
  ];
  return [
    ...scalars,
    ...otherVersion === void 0 ? [] : [version],
    ...createListDifferences("URL", listExclusiveUrls(current, previous), listExclusiveUrls(previous, current), true),
    ...interfaces.stale.filter(({ cause }) => cause === "binding").map(({ actual, replacement }) => ({
      pointer: "/binding",
      part: "binding",
      expected: replacement?.binding,
      actual: actual.binding
    })),
    ...createListDifferences(
      "skills",
      skills.missing.map(({ id }) => id),
      skills.stale.map(({ id }) => id)
    ),
    ...createListDifferences("tags", skills.missingKeywords, skills.staleKeywords),
    ...retaggedSkills.map(({ skill, ...values }) => ({ ...values, pointer: `/skills/${skill.id}/tags`, part: "tags" })),
    ...createListDifferences(
      "tools",
      tools.missing.map(({ name }) => name),
      tools.stale.map(({ name }) => name)
    ),
    ...tools.changed.flatMap(
      ({ tool, differences }) => differences.map((difference) => ({
        ...difference,
        pointer: `/tools/${tool.name}${difference.pointer}`,
        part: "tools",
        isSensitive: TOOL_CONTRACT_POINTER.test(difference.pointer)
      }))
    ),
    ...metadata.filter(({ pointer }) => !scalars.some((scalar) => scalar.pointer === pointer)).map((difference) => {
      const isSensitive = SECURITY_POINTER.test(difference.pointer);
      return { ...difference, isSensitive, part: isSensitive ? "security" : difference.pointer.split("/")[1] ?? "" };
    })
  ];
}
var SECURITY_POINTER, TOOL_CONTRACT_POINTER, createListDifferences, SCALAR_GETTERS;
var init_entry_change = __esm({
  "src/compare/diff/entry-change.ts"() {
    "use strict";
    init_values();
    init_entry();
    init_equality();
    init_diff2();
    SECURITY_POINTER = /\/security(Schemes|Requirements)?(\/|$)/;
    TOOL_CONTRACT_POINTER = /^\/(description|inputSchema|outputSchema)(\/|$)/;
    createListDifferences = (part, added, removed, isSensitive = false) => [
      ...removed.map((actual) => ({ pointer: `/${part}`, part, expected: void 0, actual, isSensitive })),
      ...added.map((expected) => ({ pointer: `/${part}`, part, expected, actual: void 0, isSensitive }))
    ];
    SCALAR_GETTERS = {
      name: ({ name }) => name && normalizeText(name),
      type: ({ noSpec: noSpec2 }) => noSpec2 ? "NO_SPEC" : void 0,
      state: ({ state, inactive }) => state ?? inactive?.state
    };
  }
});

// src/engine/catalog/entry-contexts.ts
function findDuplicateAgents(entries) {
  const agents = entries.filter(({ kind, name }) => kind === "agent" && name);
  const getNameKey = ({ name = "", urn = "" }) => `${urn.slice(0, urn.lastIndexOf("/") + 1)} ${normalizeText(name)}`;
  return new Map([...Map.groupBy(agents, getNameKey).values()].map(([first, ...others]) => [first, others]));
}
function createEntryContexts(listing, rules, getInputs) {
  const { provider, scope } = listing;
  const entries = listing.entries.filter(({ isGoogleOwned }) => !isGoogleOwned);
  const { project, location } = entries[0] ? getScope(entries[0]) : {};
  const options = {
    scopes: scope ? [scope] : [],
    project: scope?.project ?? project,
    locations: scope?.locations ?? (location === void 0 ? [] : [location]),
    variables: /* @__PURE__ */ new Map(),
    searches: [],
    rules
  };
  const registry = createCatalogRegistry(listing);
  const targets = entries.map((entry) => ({
    entry,
    loaded: loadCatalogTarget(entry, options),
    lookups: [],
    failedScopes: [],
    errors: []
  }));
  const sharedUrls = findSharedUrls(targets, () => false);
  const duplicates = findDuplicateAgents(entries);
  const indistinctGroups = selectReportedGroups(provider.hasSearchIndex ? findIndistinctGroups(entries) : [], () => true);
  return targets.map((target) => {
    const { entry, loaded } = target;
    const inputs2 = getInputs(entry);
    const uncomparedParts = inputs2.served?.registeredDiff?.uncomparedParts ?? [{ code: "served" }];
    const match = {
      outcome: "matched",
      registry,
      expected: loaded.expected ?? entry,
      actual: entry,
      diff: { ...EMPTY_DIFF, uncomparedParts },
      sameNameEntries: duplicates.get(entry) ?? []
    };
    const context = {
      file: createFileContext(loaded, Number.POSITIVE_INFINITY),
      settings: {},
      lookup: match,
      match,
      sharedUrls: sharedUrls.get(target),
      indistinctGroup: indistinctGroups.get(entry),
      ...inputs2
    };
    return { target: loaded.target, contexts: [context], errors: [] };
  });
}
var EMPTY_DIFF, createCatalogRegistry;
var init_entry_contexts = __esm({
  "src/engine/catalog/entry-contexts.ts"() {
    "use strict";
    init_diff2();
    init_entry();
    init_equality();
    init_indistinct_tags2();
    init_names();
    init_catalog2();
    init_shared_urls();
    init_rule_context();
    EMPTY_DIFF = diffEntries(createEmptyEntry("agent"), createEmptyEntry("agent"));
    createCatalogRegistry = ({ provider, scope, files }) => ({
      provider,
      scope,
      files,
      describeSource: () => provider.displayName,
      explainAbsence: () => void 0,
      createRemediation: ({ expected, actual }) => ({
        help: `Ask its owner to register its ${expected.kind === "agent" ? "card" : "tool spec"}${actual?.noSpec ? "" : " again"}`
      })
    });
  }
});

// src/engine/catalog/probe-entry.ts
var probe_entry_exports = {};
__export(probe_entry_exports, {
  findConnectionFailure: () => findConnectionFailure,
  probeEntry: () => probeEntry,
  selectProbeUrl: () => selectProbeUrl
});
function selectProbeUrl(entry, hostGlobs2) {
  if (entry.noSpec || entry.kind !== "agent" && entry.kind !== "mcp-server") return void 0;
  return entry.interfaces?.find(({ url, binding = "JSONRPC" }) => {
    const hostname = URL.parse(url)?.hostname;
    return hostname && isOverHttp(binding) && hostGlobs2.some((glob) => import_node_path15.posix.matchesGlob(hostname, glob));
  })?.url;
}
function isAbsentResponse(error, kind, url) {
  const absentStatuses = kind === "agent" ? [200, 404, 405, 410] : /\/sse\/?$/.test(url) ? [] : [404, 410];
  return absentStatuses.includes(getErrorStatus(error) ?? 0);
}
function describeProbeError(error) {
  const status = getErrorStatus(error) ?? 0;
  if (status === 401 || status === 403) return `It answered HTTP ${status}, and a probe sends no credentials.`;
  return status >= 300 && status < 400 ? `It answered HTTP ${status}, and a probe follows no redirect.` : getErrorMessage(error);
}
async function fetchSpec(url, { kind, card = { version: "0.3", value: {} } }, runtime) {
  if (kind !== "agent") return (await Promise.resolve().then(() => (init_mcp(), mcp_exports))).readServedTools({ url }, runtime, PROBE_RETRY_POLICY);
  const { origin: origin2, pathname } = new URL(url);
  return readServedCard({ url }, card, runtime, PROBE_RETRY_POLICY).catch((error) => {
    if (pathname === "/" || !isAbsentResponse(error, kind, url)) throw error;
    return readServedCard({ url: origin2 }, card, runtime, PROBE_RETRY_POLICY);
  });
}
function compareServedSpec(spec, from, entry, provider) {
  const served = createServedEntry(spec);
  if (!served) return { probeFailure: { url: from, reason: "Its response is neither a card nor a list of tools." } };
  const hasEntryName = getEntryNames(entry).some((name) => normalizeText(name) === normalizeText(served.name ?? ""));
  if (served.kind === "agent" && !hasEntryName && !sharesUrl(entry, served))
    return { probeFailure: { url: from, reason: `The host serves the card of another agent, ${quoteText(served.name ?? "")}.` } };
  const diff2 = provider.diffEntries?.(spec, served, entry) ?? diffEntries(served, entry);
  const staleInterfaces = diff2.interfaces.stale.filter(({ cause }) => cause !== "unusable" && cause !== "assigned");
  return {
    served: { entry: served, from, registeredDiff: { ...diff2, interfaces: { ...diff2.interfaces, stale: staleInterfaces } } }
  };
}
async function probeEntry(url, entry, provider, runtime) {
  const from = redactUrl(url);
  const urlError = validateRemoteUrl(url, false);
  if (urlError) return { probeFailure: { url: from, reason: `It was not requested: the URL ${urlError}.` } };
  try {
    return compareServedSpec(await fetchSpec(url, entry, runtime), from, entry, provider);
  } catch (error) {
    const cause = isAbsentResponse(error, entry.kind, url) ? "absent" : findConnectionFailure(error);
    return cause ? { deadEndpoint: { url, cause } } : { probeFailure: { url: from, reason: describeProbeError(error) } };
  }
}
var import_node_path15, PROBE_RETRY_POLICY, CAUSES_BY_ERROR_CODE, findConnectionFailure;
var init_probe_entry = __esm({
  "src/engine/catalog/probe-entry.ts"() {
    "use strict";
    import_node_path15 = require("node:path");
    init_diff2();
    init_entry();
    init_equality();
    init_match();
    init_interfaces();
    init_a2a();
    init_server();
    init_errors();
    init_format();
    init_hosts();
    init_http();
    init_servers();
    PROBE_RETRY_POLICY = { ...DEFAULT_RETRY_POLICY, maxAttempts: 2, timeoutMs: 1e4, maxDelayMs: 2e3, listenTimeoutMs: 0 };
    CAUSES_BY_ERROR_CODE = /* @__PURE__ */ new Map([
      ["ENOTFOUND", "unresolved"],
      ["ECONNREFUSED", "refused"]
    ]);
    findConnectionFailure = (error) => error instanceof Error ? CAUSES_BY_ERROR_CODE.get(error.code) ?? findConnectionFailure(error.cause) : void 0;
  }
});

// src/engine/catalog/run-catalog.ts
function getCatalogLevels({ configFile }) {
  const levels = new Map(configFile?.rules);
  for (const { id, catalogLevel } of RULES)
    if (catalogLevel && (catalogLevel === "off" || !levels.has(id))) levels.set(id, catalogLevel);
  return levels;
}
async function probeEntries(entries, { settings, runtime }, trackProgress) {
  const hostGlobs2 = settings["probe-hosts"];
  if (!hostGlobs2 || settings.offline) return /* @__PURE__ */ new Map();
  const [{ probeEntry: probeEntry2, selectProbeUrl: selectProbeUrl2 }, { default: PQueue4 }] = await Promise.all([
    Promise.resolve().then(() => (init_probe_entry(), probe_entry_exports)),
    Promise.resolve().then(() => __toESM(require("./vendor/p-queue.js"), 1))
  ]);
  const queue = new PQueue4({ concurrency: MAX_CONCURRENT_PROBES });
  const probes = entries.flatMap((entry) => {
    const url = selectProbeUrl2(entry, hostGlobs2);
    return url === void 0 ? [] : queue.add(async () => [entry, await probeEntry2(url, entry, getEntryProvider(entry), runtime)]);
  });
  return new Map(await trackProgress("Probing entries", probes));
}
function findCatalogChange(entry, previous) {
  if (!previous) return { type: "added", entry, differences: [] };
  const differences = diffEntryVersions(entry, previous);
  return differences.length > 0 ? { type: "changed", entry, differences } : void 0;
}
function createRemovalContexts(entry, rules) {
  const listing = { provider: getEntryProvider(entry), entries: [entry], bindings: [] };
  const levels = new Map(rules);
  for (const { id, input } of RULES) if (input !== "catalogChange") levels.set(id, "off");
  return createEntryContexts(listing, levels, () => ({ catalogChange: { type: "removed", entry, differences: [] } }));
}
function summarizeCatalog({ source, listings }) {
  const entries = listings.flatMap((listing) => listing.entries);
  const namesByUrn = new Map(entries.map(({ urn, name }) => [urn, name]));
  const describeEnd = (urn = "") => ({
    urn: toDisplayText(urn),
    name: toDisplayText(namesByUrn.get(urn) || `${urn.slice(urn.lastIndexOf(":") + 1)} (not listed)`)
  });
  return {
    source,
    googleOwnedCount: new Set(entries.filter(({ isGoogleOwned }) => isGoogleOwned).map(getEntryLabel)).size,
    bindings: listings.flatMap(({ bindings }) => bindings).map(({ name, source: source2, target }) => ({
      id: toDisplayText(parseResourceName(name)?.id ?? name),
      source: describeEnd(source2),
      target: describeEnd(target)
    }))
  };
}
async function evaluateCatalog(runConfig, catalog, previousEntries, trackProgress) {
  const { listings } = catalog;
  const entries = listUserEntries(catalog);
  const probes = await probeEntries(entries, runConfig, trackProgress);
  const { deadline } = runConfig.runtime;
  const errors = deadline?.aborted ? [...catalog.errors, toCheckError(deadline.reason)] : catalog.errors;
  const brokenBindings = findBrokenBindings(
    listings.flatMap(
      ({ scope, ...listing }) => scope && listing.provider.hasSearchIndex ? { ...listing, project: scope.project, location: scope.locations.join() } : []
    )
  );
  const previousByKey = previousEntries && new Map(previousEntries.map((entry) => [getEntryKey2(entry), entry]));
  const getInputs = (entry) => ({
    ...probes.get(entry),
    brokenBindings: brokenBindings.get(getEntryLabel(entry)) ?? [],
    catalogChange: previousByKey && findCatalogChange(entry, previousByKey.get(getEntryKey2(entry)))
  });
  const currentKeys = new Set(entries.map(getEntryKey2));
  const isRemoved = (entry) => catalog.errors.length === 0 && !entry.isGoogleOwned && !currentKeys.has(getEntryKey2(entry)) && catalog.coversEntry(entry);
  const levels = getCatalogLevels(runConfig);
  const targets = [
    ...listings.flatMap((listing) => createEntryContexts(listing, levels, getInputs)),
    ...[...previousByKey?.values() ?? []].filter(isRemoved).flatMap((entry) => createRemovalContexts(entry, levels))
  ];
  const outcome = collectFindings(runConfig, evaluateTargets(targets), { hasErrors: errors.length > 0 });
  const notes = [...outcome.notes];
  if (catalog.errors.length > 0 && previousEntries) notes.push("A listing failed, so removed entries are not reported.");
  if (runConfig.settings["probe-hosts"])
    notes.push(`${formatSetting("probe-hosts")} selected ${probes.size} of ${formatCount(entries.length, "entry", "entries")}.`);
  else if (entries.length > 0)
    notes.push(`No entry was compared with its running server. To do that, set ${formatSetting("probe-hosts")}.`);
  return { ...buildReport({ ...outcome, notes, errors }), catalog: summarizeCatalog(catalog) };
}
var MAX_CONCURRENT_PROBES, listUserEntries;
var init_run_catalog = __esm({
  "src/engine/catalog/run-catalog.ts"() {
    "use strict";
    init_entry_change();
    init_names();
    init_providers();
    init_rules();
    init_errors();
    init_format();
    init_setting_names();
    init_evaluate();
    init_audit();
    init_build_report();
    init_collect_findings();
    init_describe_target();
    init_entry_contexts();
    init_list_catalog();
    MAX_CONCURRENT_PROBES = 16;
    listUserEntries = ({ listings }) => listings.flatMap(({ entries }) => entries.filter(({ isGoogleOwned }) => !isGoogleOwned));
  }
});

// src/commands/check.ts
async function printReport(unsavedReport, overrides, workspace, runtime) {
  const report = await saveReport(unsavedReport, overrides, workspace);
  runtime.stderr.write(renderErrors(report.errors));
  const getOwners = overrides.format === "markdown" ? await loadOwnerLookup(workspace) : void 0;
  const options = { workspace, useColor: shouldUseColor(runtime), getOwners };
  runtime.stdout.write(REPORTERS[overrides.format ?? "text"](report, options));
  return EXIT_STATUS[report.result];
}
var init_check2 = __esm({
  "src/commands/check.ts"() {
    "use strict";
    init_code_owners();
    init_run_config();
    init_workflow_event();
    init_check();
    init_report();
    init_reporters();
    init_text();
    init_workspace();
    init_output();
    init_save_report();
  }
});

// src/commands/progress.ts
var CLEAR_LINE, createProgressTracker;
var init_progress = __esm({
  "src/commands/progress.ts"() {
    "use strict";
    CLEAR_LINE = "\r\x1B[K";
    createProgressTracker = ({ stderr, env }) => async (label, tasks) => {
      if (!("isTTY" in stderr && stderr.isTTY) || env.TERM === "dumb") return Promise.all(tasks);
      let finishedCount = 0;
      const writeProgress = () => stderr.write(`${CLEAR_LINE}${label}: ${finishedCount++} of ${tasks.length}`);
      writeProgress();
      await Promise.allSettled(tasks.map((task) => task.finally(writeProgress)));
      stderr.write(CLEAR_LINE);
      return Promise.all(tasks);
    };
  }
});

// src/commands/catalog.ts
var catalog_exports = {};
__export(catalog_exports, {
  createCatalogConfig: () => createCatalogConfig,
  runCatalog: () => runCatalog,
  runCatalogCommand: () => runCatalogCommand
});
function createCatalogConfig(inputs2, workspace, runtime) {
  const name = LOCAL_TARGET_SETTINGS.find((setting) => inputs2[setting] !== void 0);
  if (name)
    throw new CheckError(
      `"catalog" lists every entry, so it takes no ${name === "card" ? "path or " : ""}${formatSetting(name)}.`
    );
  return createRunConfig({ ...inputs2, command: "catalog" }, workspace, runtime);
}
async function writeCatalog(catalog, file, { workspace, settings }) {
  if (catalog.errors.length > 0) throw new CheckError("The file was not written, because a listing failed.", { file });
  const kind = getProtectedKind(file, { workspace, config: settings.config, targetFiles: [] });
  if (kind !== void 0 && kind !== "snapshot")
    throw new CheckError(`The catalog cannot be written: the file is ${PROTECTED_KINDS[kind]}.`, { file });
  const previousEntries = kind === "snapshot" ? await readCatalogFiles([file], { workspace }) : [];
  const foreignEntry = previousEntries.find((entry) => !entry.isGoogleOwned && !catalog.coversEntry(entry));
  if (foreignEntry) {
    const message = `The file was not written, because it has ${quoteText(getEntryLabel(foreignEntry))}, whose registry or location was not listed.`;
    throw new CheckError(`${message} Name another file, or delete this one.`, { file });
  }
  const entries = listUserEntries(catalog).sort((a, b) => compareCodeUnits(getEntryKey2(a), getEntryKey2(b)));
  await replaceFile(file, formatRedactedJson(entries.map(toSnapshotItem)));
}
async function runCatalog(runConfig, inputs2) {
  const { since, output, snapshot } = inputs2;
  const trackProgress = createProgressTracker(runConfig.runtime);
  const previousEntries = since === void 0 ? void 0 : await readCatalogFiles([since], runConfig);
  const catalog = await listCatalog(runConfig, snapshot !== void 0, trackProgress);
  const report = await evaluateCatalog(runConfig, catalog, previousEntries, trackProgress);
  if (output === void 0) return report;
  return writeCatalog(catalog, output, runConfig).then(
    () => report,
    (error) => addReportError(report, toCheckError(error, output))
  );
}
async function runCatalogCommand({ overrides, flags }, runtime) {
  const workspace = new Workspace();
  let report;
  try {
    if (flags.output === "-") throw new CheckError('"catalog" prints its report to standard output, so --output must be a file.');
    report = await runCatalog(await createCatalogConfig(overrides, workspace, runtime), { ...overrides, output: flags.output });
  } catch (error) {
    report = reportStartupError(error, runtime);
  }
  return printReport(report, overrides, workspace, runtime);
}
var LOCAL_TARGET_SETTINGS;
var init_catalog3 = __esm({
  "src/commands/catalog.ts"() {
    "use strict";
    init_names();
    init_run_config();
    init_list_catalog();
    init_run_catalog();
    init_build_report();
    init_serialize();
    init_errors();
    init_format();
    init_setting_names();
    init_values();
    init_workspace();
    init_write_files();
    init_check2();
    init_output();
    init_progress();
    init_protected_files();
    LOCAL_TARGET_SETTINGS = ["card", "mcp", "mcp-command", "terraform", "entry", "url", "served"];
  }
});

// src/action/run-action.ts
init_output();
init_save_report();
init_run_config();
init_workflow_event();
init_check();
init_report();
init_text();
init_errors();

// src/action/inputs.ts
var import_node_fs15 = require("node:fs");
var import_node_path13 = require("node:path");
init_core();
init_settings();
init_errors();
init_files();
init_workspace();
init_workflow_run();
function readInputs() {
  const overrides = {};
  const errors = [];
  for (const [name, { only }] of SETTING_DEFINITIONS) {
    try {
      if (only !== "cli") setSetting(overrides, name, [getInput(name)]);
    } catch (error) {
      errors.push(toCheckError(error));
    }
  }
  for (const token2 of [overrides["access-token"], overrides["bearer-token"]]) if (token2) maskInLog(token2);
  const directory = process.env.RUNNER_TEMP || process.getBuiltinModule("node:os").tmpdir();
  overrides["report-file"] ??= (0, import_node_path13.join)(directory, `agent-registry-drift-${process.pid}-${Date.now()}.json`);
  return { overrides, errors };
}
var listSubdirectories = (parent) => (0, import_node_fs15.readdirSync)(parent, { withFileTypes: true }).flatMap(
  (item) => item.isDirectory() && item.name !== "node_modules" ? `${parent}${import_node_path13.sep}${item.name}` : []
);
var isRepository = (directory) => (0, import_node_fs15.existsSync)(`${directory}${import_node_path13.sep}.git`);
function findCheckout(workspace) {
  const repositories = listSubdirectories(workspace).flatMap(
    (directory) => isRepository(directory) ? directory : listSubdirectories(directory).filter(isRepository)
  );
  const isOwn = (directory) => {
    const config = (0, import_node_path13.join)(directory, ".git", "config");
    const remotes = (0, import_node_fs15.existsSync)(config) ? (0, import_node_fs15.readFileSync)(config, "utf8").split("\n") : [];
    return remotes.some(
      (line) => line.trim().replace(/\.git$/, "").endsWith(`/${process.env.GITHUB_REPOSITORY}`)
    );
  };
  return repositories.length === 1 ? repositories[0] : repositories.find(isOwn);
}
function enterCheckout(overrides) {
  process.chdir(process.env.GITHUB_WORKSPACE || ".");
  const workspace = process.cwd();
  const firstPath = overrides.config ?? overrides.card?.[0] ?? ".";
  const root = isRepository(workspace) ? workspace : findCheckout(workspace) ?? findRepository((0, import_node_path13.resolve)(isInside(workspace, firstPath) ? firstPath : "."), workspace) ?? workspace;
  for (const name of ["report-file", "sarif-file", "html-file", "since", "output"])
    if (overrides[name]) overrides[name] = (0, import_node_path13.resolve)(overrides[name]);
  if (root !== workspace) {
    const resolveInputPath = (path) => {
      if (!isPath(path)) return path;
      if (isInside((0, import_node_path13.resolve)(path), root)) return root;
      return isInside(root, (0, import_node_path13.resolve)(path)) || (0, import_node_fs15.existsSync)(path) ? (0, import_node_path13.resolve)(path) : (0, import_node_path13.resolve)(root, path);
    };
    for (const name of PATH_LISTS) if (overrides[name]) overrides[name] = overrides[name].map(resolveInputPath);
    for (const name of ["config", "served"]) if (overrides[name]) overrides[name] = resolveInputPath(overrides[name]);
    process.chdir(root);
  }
  return new Workspace(process.cwd());
}

// src/action/publish.ts
var import_node_fs18 = require("node:fs");
init_core();
init_code_owners();
init_annotations();
init_escape();
init_page2();
init_report2();
init_text();
async function readHeadLines(report, run) {
  if (!run.event.pullRequest) return /* @__PURE__ */ new Map();
  const relocatableFindings = [...selectAnnotatedFindings(report), ...report.findings].filter(
    ({ line, inRepository }) => line > 1 && inRepository
  );
  if (relocatableFindings.length === 0) return /* @__PURE__ */ new Map();
  const mapLines2 = async () => (await Promise.resolve().then(() => (init_head_lines(), head_lines_exports))).mapHeadLines(run, relocatableFindings);
  return await run.tryOperation("read the head commit, so lines are those of the checkout", "contents: read", mapLines2) ?? /* @__PURE__ */ new Map();
}
function createLocator(maps) {
  return (finding) => {
    const start = maps.get(finding.file)?.[finding.line - 1];
    if (!start) return finding;
    const end = maps.get(finding.file)?.[finding.endLine - 1] ?? start;
    return { ...start.isExact ? finding : {}, file: finding.file, line: start.line, endLine: Math.max(start.line, end.line) };
  };
}
function createLinkBuilder(report, run, maps) {
  const locate = createLocator(maps);
  const { repositoryUrl, event } = run;
  const checkedOut = process.env.GITHUB_SHA;
  return (finding) => {
    const { line } = locate(finding);
    const isAtHead = maps.has(finding.file) || finding.line === 1 && event.pullRequest;
    const commit = report.targets[finding.target ?? -1]?.deleted ? event.baseSha : isAtHead ? event.headSha : checkedOut;
    return {
      line,
      url: repositoryUrl && commit && finding.inRepository ? `${repositoryUrl}/blob/${commit}/${encodeUrlPath(finding.file)}#L${line}` : void 0
    };
  };
}
var shouldComment = ({ event, inputs: inputs2 }) => !!event.pullRequest && inputs2.comment && inputs2.command !== "catalog";
function prefetchPublishingInputs(run) {
  const prefetch = (read) => void run.getClient().then(read).catch(() => {
  });
  if (shouldComment(run)) prefetch((api) => api.listOwnComments(run.getMarker("comment")));
  if (run.inputs.issue && !run.event.isUnmerged) prefetch((api) => api.getLogin());
}
async function publishReport(report, run, runConfig) {
  const { inputs: inputs2, event } = run;
  const maps = await readHeadLines(report, run);
  const link = createLinkBuilder(report, run, maps);
  run.runtime.stdout.write(
    renderAnnotations(report, (file) => file, createLocator(maps)) + renderErrors(report.errors) + renderText(report)
  );
  const { result, drift, counts } = report;
  const outputs = { result, drift, errors: counts.error, warnings: counts.warning, "report-file": inputs2["report-file"] };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  run.getOwners = await loadOwnerLookup(run.workspace);
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (summaryFile) {
    await run.tryOperation(
      "write the summary",
      "",
      async () => (0, import_node_fs18.appendFileSync)(summaryFile, renderMarkdown(report, { limit: SUMMARY_LIMIT, link, getOwners: run.getOwners }))
    );
  }
  if (shouldComment(run)) {
    await run.tryOperation(
      "comment",
      "pull-requests: write",
      async () => (await Promise.resolve().then(() => (init_comment2(), comment_exports))).upsertComment(report, run, link)
    );
  }
  if (event.pullRequest && inputs2.suggest && runConfig) {
    await run.tryOperation(
      "suggest fixes",
      "pull-requests: write",
      async () => (await Promise.resolve().then(() => (init_suggest(), suggest_exports))).suggestFixes(report, run, runConfig)
    );
  }
  if (!inputs2.issue) return;
  if (event.isUnmerged) run.logNote('"issue" is skipped, because this run is not on the default branch.');
  else
    await run.tryOperation(
      "update the drift issue",
      "issues: write",
      async () => (await Promise.resolve().then(() => (init_upsert(), upsert_exports))).upsertIssue(report, run, runConfig, link)
    );
}

// src/action/run-action.ts
init_workflow_run();
async function createChangeSetLoader(run) {
  const { event, inputs: inputs2 } = run;
  if (event.baseSha !== void 0 && inputs2.base !== void 0)
    run.logNote('"base" is ignored, because the event specifies the base commit.');
  const base = event.baseSha ?? inputs2.base;
  return base === void 0 ? void 0 : (await Promise.resolve().then(() => (init_change_set(), change_set_exports))).createBaseLoader(run, base);
}
async function syncEntries(run, runConfig, options) {
  const [{ runSync: runSync2 }, { createLaterChangeFinder: createLaterChangeFinder2 }] = await Promise.all([
    Promise.resolve().then(() => (init_sync(), sync_exports)),
    Promise.resolve().then(() => (init_later_changes(), later_changes_exports))
  ]);
  return runSync2(runConfig, { ...options, findLaterChanges: createLaterChangeFinder2(run) });
}
async function checkAndPublish(runtime) {
  const { overrides, errors } = readInputs();
  const workspace = enterCheckout(overrides);
  const run = new WorkflowRun(overrides, readWorkflowEvent(runtime.env), workspace, runtime);
  prefetchPublishingInputs(run);
  let runConfig;
  let report;
  try {
    if (errors[0]) throw errors[0];
    const commandRuntime = { ...runtime, onToken: maskInLog };
    if (run.inputs.command === "catalog") {
      const { createCatalogConfig: createCatalogConfig2, runCatalog: runCatalog2 } = await Promise.resolve().then(() => (init_catalog3(), catalog_exports));
      runConfig = await createCatalogConfig2(overrides, workspace, commandRuntime);
      report = await runCatalog2(runConfig, overrides);
    } else {
      const loadChangeSet = await createChangeSetLoader(run);
      runConfig = await createRunConfig(overrides, workspace, commandRuntime);
      const options = {
        event: run.event,
        loadChangeSet,
        logProgress: (line) => runtime.stderr.write(formatLogLine("waiting", line))
      };
      report = await (overrides.command === "sync" ? syncEntries(run, runConfig, { ...options, overrides }) : runCheck(runConfig, options));
    }
  } catch (error) {
    report = reportStartupError(error, runtime, errors);
  }
  report = await saveReport(report, overrides, workspace);
  await publishReport(report, run, runConfig);
  return EXIT_STATUS[report.result];
}
async function runAction(baseRuntime) {
  const runtime = enableDebugLog(baseRuntime);
  try {
    return await checkAndPublish(runtime);
  } catch (error) {
    printErrors([toCheckError(error)], runtime);
    return EXIT_STATUS.error;
  }
}

// src/util/runtime.ts
var systemClock = {
  now: Date.now,
  createTimeoutSignal: (durationMs) => AbortSignal.timeout(durationMs),
  sleep: (durationMs) => new Promise((resolve7) => setTimeout(resolve7, durationMs))
};
async function runProcess(main) {
  const { env, stdout, stderr } = process;
  stdout.on("error", (error) => {
    if (error.code === "EPIPE") return;
    stderr.write(`error: Cannot write to standard output: ${error.message}
`);
    process.exit(2);
  });
  const status = await main({ env, stdout, stderr, clock: systemClock, getStdin: () => process.stdin });
  process.exitCode = status;
  stdout.write("", () => stderr.write("", () => setImmediate(process.exit)));
}

// src/action.ts
void runProcess(runAction);
