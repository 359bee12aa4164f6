#!/usr/bin/env node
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

// src/support/failure.ts
function asFailure(error, file) {
  if (error instanceof Failure) return error;
  const cause = error instanceof Error && "syscall" in error ? "The system refused" : "Unexpected error";
  return new Failure(`${cause}: ${messageOf(error)}`, { file });
}
function asOutage(error, file) {
  const { message, details } = asFailure(error, file);
  return new Failure(message, { ...details, isOutage: details.transient && !details.isAbsence });
}
var Failure, messageOf, statusOf;
var init_failure = __esm({
  "src/support/failure.ts"() {
    "use strict";
    Failure = class extends Error {
      details;
      constructor(message, details = {}) {
        super(message);
        this.details = details;
      }
    };
    messageOf = (error) => error instanceof Error ? error.message : String(error);
    statusOf = (error) => error instanceof Failure ? error.details.status : void 0;
  }
});

// src/support/limits.ts
function countKeys(value, file, depth = 1) {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_DEPTH) throw tooDeep(file);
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
var MIB, MAX_SPEC_BYTES, MAX_CATALOG_BYTES, MAX_DEPTH, tooBig, tooDeep;
var init_limits = __esm({
  "src/support/limits.ts"() {
    "use strict";
    init_failure();
    MIB = 1024 * 1024;
    MAX_SPEC_BYTES = 5 * MIB;
    MAX_CATALOG_BYTES = 64 * MIB;
    MAX_DEPTH = 200;
    tooBig = (what, limit, file) => new Failure(`${what} is over the limit of ${limit / MIB} MiB, so it was not read.`, { file });
    tooDeep = (file) => new Failure(`The nesting is over the limit of ${MAX_DEPTH} levels, so it was not read.`, { file });
  }
});

// src/support/disk/files.ts
function isInside(folder, path) {
  const way = (0, import_node_path.relative)(folder, path);
  return way !== ".." && !way.startsWith(`..${import_node_path.sep}`) && !(0, import_node_path.isAbsolute)(way);
}
function refuseEscape(file, root) {
  if (isInside(root, file) && !isInside((0, import_node_fs.realpathSync)(root), (0, import_node_fs.realpathSync)(file))) {
    throw new Failure("The path leads out of the repository through a symbolic link, so it was not read.", { file });
  }
}
function isPresent(file, root) {
  let stats = (0, import_node_fs.lstatSync)(file, IF_PRESENT);
  if (!stats) return false;
  if (stats.isSymbolicLink()) {
    refuseEscape(file, root);
    stats = (0, import_node_fs.statSync)(file);
  }
  if (!stats.isFile()) throw new Failure("This is not a regular file.", { file });
  return true;
}
function readOpened(descriptor, buffer, limit, file) {
  const length = (0, import_node_fs.readSync)(descriptor, buffer, 0, buffer.length, 0);
  if (length === buffer.length) {
    const size = Math.max(length, (0, import_node_fs.fstatSync)(descriptor).size);
    if (size > limit) throw tooBig("The file", limit, file);
    return readOpened(descriptor, Buffer.allocUnsafe(size + room.length), limit, file);
  }
  const text2 = buffer.toString("utf8", 0, length);
  return text2.includes("\uFFFD") ? Buffer.copyBytesFrom(buffer, 0, length) : text2;
}
function readIfPresent(file, limit, { root, regularFiles }) {
  let descriptor;
  try {
    if (!regularFiles?.delete(file) && !isPresent(file, root)) return void 0;
    descriptor = (0, import_node_fs.openSync)(file, "r");
    return readOpened(descriptor, room, limit, file);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`The file cannot be read: ${messageOf(error)}`, { file });
  } finally {
    if (descriptor !== void 0) (0, import_node_fs.closeSync)(descriptor);
  }
}
function readContents(file, limit, checkout) {
  const contents = readIfPresent(file, limit, checkout);
  if (contents === void 0) throw new Failure("The file does not exist.", { file });
  return contents;
}
var import_node_fs, import_node_path, IF_PRESENT, room;
var init_files = __esm({
  "src/support/disk/files.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    import_node_path = require("node:path");
    init_failure();
    init_limits();
    IF_PRESENT = { throwIfNoEntry: false };
    room = Buffer.allocUnsafe(64 * 1024);
  }
});

// src/support/secrets.ts
function isNoExample(value) {
  if (PLACEHOLDER.test(value) || /^[A-Z]+(_[A-Z]+)+$/.test(value)) return false;
  return !EXAMPLE_WORD.test(value) || !!value.match(/[a-z\d]{12,}/gi)?.some(isRandomRun);
}
function addCredential(value) {
  if (value.length >= 6 && !credentials.includes(value)) credentials.push(value);
}
function matchFormats(text2) {
  const found = [];
  for (const { name, pattern, isReal } of FORMATS) {
    pattern.lastIndex = 0;
    for (let match2 = pattern.exec(text2); match2; match2 = pattern.exec(text2)) {
      const [start, end] = match2.indices?.[1] ?? [0, 0];
      const value = text2.slice(start, end);
      if (!/x{12}/i.test(value) && (isReal?.(value) ?? true)) found.push({ name, start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
function starOut(text2, secrets) {
  let masked = "";
  for (const { start, end } of secrets) {
    masked += text2.slice(masked.length, start);
    masked += text2.slice(masked.length, end).replace(/[^\r\n]/g, "*");
  }
  return masked + text2.slice(masked.length);
}
function mask(text2) {
  let masked = HINT.test(text2) ? starOut(text2, matchFormats(text2)) : text2;
  for (let index = 0; index < credentials.length; index++) {
    const credential = credentials[index];
    if (masked.includes(credential)) masked = masked.replaceAll(credential, "*".repeat(credential.length));
  }
  return masked;
}
var PLACEHOLDER, EXAMPLE_WORD, isRandomRun, looksRandom, FORMATS, HINT, credentials, findSecrets;
var init_secrets = __esm({
  "src/support/secrets.ts"() {
    "use strict";
    PLACEHOLDER = /^(?:\$?[{<[(]|\$[a-z_]+$|\*+$|%[a-z_]+%$|(?:pass(?:word|wd)?|pwd|secret|token)$)/i;
    EXAMPLE_WORD = /\.\.\.|your|example|placeholder|redacted/i;
    isRandomRun = (run3) => /\d/.test(run3) && !EXAMPLE_WORD.test(run3);
    looksRandom = (value) => isNoExample(value) && !/^0x[\da-f]{40}$/i.test(value) && (/\d/.test(value) || value.length >= 16);
    FORMATS = [
      { name: "a private key", pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:[\w+/=\s:,]|\\[nr/]|-(?!-)){16,})/dg },
      { name: "a Google API key", pattern: /\b(AIza[\w-]{35,})/dg },
      { name: "a Google access token", pattern: /\b(ya29\.[\w.-]{20,})/dg },
      { name: "a Google OAuth client secret", pattern: /\b(GOCSPX-[\w-]{20,})/dg },
      { name: "a GitHub token", pattern: /\b(gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{40,})/dg },
      { name: "an AWS access key", pattern: /\b(A[KS]IA[A-Z\d]{16})\b/dg },
      { name: "a Slack token", pattern: /\b(xox[abprs]-\d[\w-]{15,})/dg },
      { name: "a Slack webhook", pattern: /hooks\.slack\.com\/services\/(T\w{6,20}\/B\w{6,20}\/\w{20,})/dg },
      { name: "a Stripe key", pattern: /\b([sr]k_live_[A-Za-z\d]{20,})/dg },
      { name: "an API key", pattern: /(?<![\w-])(sk-[\w-]{32,})/dg, isReal: (value) => /[A-Za-z\d]{20}/.test(value) },
      { name: "a signed token (JWT)", pattern: /(?<![\w-])(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,})/dg },
      // With an unescaped slash the URL is invalid, but the password no less real. A number after the colon is a port.
      { name: "a password in a URL", pattern: /:\/\/[^\s/?#:"\\@[]{1,256}:(?!\d+[/?#])([^\s"\\@]{1,512})@/dg, isReal: isNoExample },
      { name: "a password in a URL", pattern: /:\/\/[^\s/?#:"\\]{0,256}:([^\s/?#"\\]{1,512})@/dg, isReal: isNoExample },
      { name: "a token in a URL", pattern: /:\/\/([\w-]{20,512})@/dg, isReal: (value) => isNoExample(value) && /\d/.test(value) },
      {
        name: "a token in a URL",
        pattern: /[?&](?:(?:access|auth|api|id|refresh)[_-]?token|(?:x-)?api[_-]?key|(?:client[_-]?)?secret|password)=([^\s&#"'\\]{6,})/dgi,
        isReal: isNoExample
      },
      { name: "a token in a URL", pattern: /[?&]token=([^\s&#"'\\]{8,})/dgi, isReal: looksRandom },
      {
        name: "a token in a URL",
        pattern: /[?&](?:key|auth|code|sig|(?:x-amz-|x-goog-)?signature)=([^\s&#"'\\]{16,})/dgi,
        isReal: (value) => looksRandom(value) && /\d/.test(value)
      }
    ];
    HINT = /[-@=_9AGJPTx](?:(?<=\bsk-|@|[?&][\w-]{3,20}=|gh[pousr]_|github_|k_live_|ya29|eyJ|services\/T|xox)|Iza|[KS]IA|RIVATE K|OCSPX)/;
    credentials = [];
    findSecrets = (text2) => HINT.test(text2) ? matchFormats(text2) : [];
  }
});

// src/support/phrases.ts
function shorten(text2, limit) {
  if (text2.length <= limit) return text2;
  const masked = mask(text2.slice(0, limit + 4096));
  return `${masked.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function quote(text2, limit = 200) {
  const shown2 = mask(shorten(text2, limit));
  return /^[\w ./:-]*$/.test(shown2) ? `"${shown2}"` : JSON.stringify(shown2).replace(INVISIBLE, asEscape);
}
function showValue(value, limit = 80) {
  if (value === void 0) return "absent";
  if (typeof value === "string") return quote(value, limit);
  return shorten(
    JSON.stringify(value, (_key, member) => typeof member === "string" ? mask(member) : member),
    limit
  );
}
function listOf(items, show, limit = 8) {
  if (items.length === 1) return show(items[0]);
  const shown2 = items.slice(0, limit).map((item) => show(item));
  if (items.length > limit) shown2.push(`${items.length - limit} more`);
  return shown2.length > 1 ? `${shown2.slice(0, -1).join(", ")} and ${shown2.at(-1)}` : shown2.join("");
}
var asEscape, INVISIBLE, quoteAll, count, capitalise;
var init_phrases = __esm({
  "src/support/phrases.ts"() {
    "use strict";
    init_secrets();
    asEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    INVISIBLE = /[\u00a0\u00ad\u200b\u2060\ufeff]/g;
    quoteAll = (items, limit) => listOf(items, quote, limit);
    count = (amount, noun, plural = `${noun}s`) => `${amount} ${amount === 1 ? noun : plural}`;
    capitalise = (text2) => text2.charAt(0).toUpperCase() + text2.slice(1);
  }
});

// src/support/values.ts
function setOwn(object, key, value) {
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
function replaceKey(object, old, key, value = object[old]) {
  for (const [name, member] of Object.entries(object)) {
    delete object[name];
    if (name === old) setOwn(object, key, value);
    else setOwn(object, name, member);
  }
}
function uniqueBy(items, keyOf2) {
  if (items.length < 2) return items;
  const seen = /* @__PURE__ */ new Set();
  return items.filter((item) => seen.size < seen.add(keyOf2(item)).size);
}
function remember(cache, key, make) {
  let value = cache.get(key);
  if (value === void 0) {
    value = make(key);
    cache.set(key, value);
  }
  return value;
}
function memoised(make) {
  const results2 = /* @__PURE__ */ new Map();
  const add = (text2) => {
    const result = make(text2);
    if (results2.size < MOST_MEMOISED) results2.set(text2, result);
    return result;
  };
  return (text2) => results2.get(text2) ?? add(text2);
}
function onlyOnce(make) {
  let made;
  return () => {
    made ??= [make()];
    return made[0];
  };
}
var isObject, isText, isFilled, isDefined, asText, asList, asObject, typeOf, own, SHORT_LIST, MOST_MEMOISED, byCodeUnit;
var init_values = __esm({
  "src/support/values.ts"() {
    "use strict";
    isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    isText = (value) => typeof value === "string";
    isFilled = (value) => typeof value === "string" && value.trim() !== "";
    isDefined = (value) => value !== void 0;
    asText = (value) => typeof value === "string" ? value : void 0;
    asList = (value) => Array.isArray(value) ? value : [];
    asObject = (value) => isObject(value) ? value : {};
    typeOf = (value) => value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
    own = (object, key) => Object.hasOwn(object, key) ? object[key] : void 0;
    SHORT_LIST = 32;
    MOST_MEMOISED = 5e4;
    byCodeUnit = (a, b) => a < b ? -1 : a > b ? 1 : 0;
  }
});

// src/support/hosts.ts
var LOOPBACK, METADATA, isLoopback, isMetadataAddress, isUrl;
var init_hosts = __esm({
  "src/support/hosts.ts"() {
    "use strict";
    LOOPBACK = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|\[::1\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/i;
    METADATA = /^(?:169\.254(?:\.\d+){2}|metadata(?:\.google\.internal|\.goog)?\.?|100\.100\.100\.200|\[(?:fe80:|fd00:ec2:|fd20:ce:|::ffff:a9fe:).*)$/i;
    isLoopback = (url) => LOOPBACK.test(url.hostname);
    isMetadataAddress = (url) => METADATA.test(url.hostname);
    isUrl = (named) => /^https?:\/\//i.test(named);
  }
});

// src/spec/urls.ts
function inspect(text2) {
  if (text2.search(PLACEHOLDER2) >= 0) return { key: text2, flaw: "placeholder" };
  const schemeless = HOST_AND_PORT.test(text2);
  const url = URL.parse(schemeless ? `https://${text2}` : text2);
  if (!url || url.host === "" && /^\d/.test(url.pathname)) return { key: text2, flaw: "invalid" };
  const { hostname } = url;
  const isWildcard = hostname === "0.0.0.0" || hostname === "[::]";
  return {
    key: mask(url.href),
    url,
    schemeless,
    flaw: isWildcard ? "wildcard" : isLoopback(url) ? "loopback" : void 0
  };
}
function isRuntimeUrl(text2) {
  const { url } = addressOf(text2);
  return !!url && /(^|-)aiplatform\.(mtls\.)?googleapis\.com$/.test(url.hostname) && url.pathname.includes("/reasoningEngines/");
}
var PLACEHOLDER2, HOST_AND_PORT, placeholdersInUrl, addressOf, isSameUrl, withoutTrailingSlash;
var init_urls = __esm({
  "src/spec/urls.ts"() {
    "use strict";
    init_hosts();
    init_secrets();
    init_values();
    PLACEHOLDER2 = /\$?\{\{?[^{}]*\}\}?|<[^<>]+>|\$[A-Z][A-Z\d_]+|__[A-Z][A-Z\d_]{0,60}__|\bYOUR[_-][A-Z][A-Z\d_-]*/g;
    HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:.]+\]):\d+$/i;
    placeholdersInUrl = (text2) => text2.match(PLACEHOLDER2) ?? [];
    addressOf = memoised(inspect);
    isSameUrl = (a, b) => isText(a) && isText(b) && addressOf(a).key === addressOf(b).key;
    withoutTrailingSlash = (key) => key.replace(/\/(?=$|[?#])/, "");
  }
});

// src/document/pointer.ts
function keysOf(pointer) {
  const keys = pointer === "" ? [] : pointer.slice(1).split("/");
  return pointer.includes("~") ? keys.map(unescapeKey) : keys;
}
function isUnder(pointer, roots) {
  for (let at = pointer; at !== ""; at = parentOf(at)) if (roots.has(at)) return true;
  return false;
}
function fieldName(root, pointer) {
  let name = "";
  let value = root;
  for (const key of keysOf(pointer)) {
    const inList = Array.isArray(value);
    value = step(value, key);
    if (!inList) name += name ? `.${key}` : key;
    else name += `[${isObject(value) && [value.id, value.name, value.url, value.uri].find(isFilled) || ""}]`;
  }
  return name;
}
function walk(value, visit4, pointer = "") {
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    const at = child(pointer, key);
    visit4(member, at, key);
    walk(member, visit4, at);
  }
}
var escapeKey, child, unescapeKey, parentOf, lastKey, shapeOf, step, valueAt;
var init_pointer = __esm({
  "src/document/pointer.ts"() {
    "use strict";
    init_values();
    escapeKey = (key) => /[~/]/.test(key) ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key;
    child = (pointer, key) => `${pointer}/${escapeKey(String(key))}`;
    unescapeKey = (key) => key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key;
    parentOf = (pointer) => pointer.slice(0, Math.max(0, pointer.lastIndexOf("/")));
    lastKey = (pointer) => unescapeKey(pointer.slice(pointer.lastIndexOf("/") + 1));
    shapeOf = (pointer) => pointer.replace(/\/\d+(?=\/|$)/g, "/*");
    step = (value, key) => Array.isArray(value) ? value[Number(key)] : own(asObject(value), key);
    valueAt = (root, pointer) => keysOf(pointer).reduce(step, root);
  }
});

// src/spec/versions.ts
function a2aVersion(text2) {
  if (text2 === "1.0" || text2 === "0.3") return text2;
  if (text2 === "0.3.0") return "0.3";
  const [, major, minor = "0"] = /^v?(\d+)(?:\.(\d+))?(?:[.-][\w.-]*)?$/i.exec(text2.trim()) ?? [];
  return major === void 0 ? void 0 : major === "1" ? "1.0" : `${major}.${minor}`;
}
function foreignSchemes(card, version) {
  return Object.entries(asObject(card.securitySchemes)).filter(([, scheme]) => isObject(scheme) && (version === "1.0" ? "type" in scheme : modernSchemeKey(scheme))).map(([name]) => name);
}
var isA2aVersion, LEGACY_INTERFACE_KEYS, FOREIGN_KEYS, foreignKeys, SCHEME_KEYS, modernSchemeKey;
var init_versions = __esm({
  "src/spec/versions.ts"() {
    "use strict";
    init_pointer();
    init_values();
    isA2aVersion = (text2) => /^[01]\./.test(a2aVersion(text2) ?? "");
    LEGACY_INTERFACE_KEYS = ["url", "preferredTransport", "protocolVersion", "additionalInterfaces"];
    FOREIGN_KEYS = {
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
    foreignKeys = (version, parent) => FOREIGN_KEYS[version][shapeOf(parent)] ?? [];
    SCHEME_KEYS = {
      apiKey: "apiKeySecurityScheme",
      http: "httpAuthSecurityScheme",
      oauth2: "oauth2SecurityScheme",
      openIdConnect: "openIdConnectSecurityScheme",
      mutualTLS: "mtlsSecurityScheme"
    };
    modernSchemeKey = (scheme) => Object.values(SCHEME_KEYS).find((key) => key in scheme);
  }
});

// src/spec/interfaces.ts
function coreBinding(binding) {
  if (binding === "JSONRPC") return binding;
  const name = binding?.toUpperCase().replace("_", "+");
  return name !== void 0 && CORE_BINDINGS.includes(name) ? name : void 0;
}
function flawOf({ url, binding }) {
  const { flaw, schemeless } = addressOf(url);
  return schemeless && isOverHttp(binding) ? "invalid" : flaw;
}
function listed(list, pointer, bindingKeys, protocolVersion) {
  return asList(list).map((value, index) => {
    const item = asObject(value);
    const bindingKey = bindingKeys.find((key) => key in item) ?? bindingKeys[0];
    return {
      url: asText(item.url) ?? "",
      binding: asText(item[bindingKey]),
      protocolVersion: asText(item.protocolVersion) ?? protocolVersion,
      pointer: `${pointer}/${index}/url`,
      bindingPointer: `${pointer}/${index}/${bindingKey}`
    };
  });
}
function legacyInterfaces(card) {
  const protocolVersion = asText(card.protocolVersion);
  const binding = asText(card.preferredTransport ?? "JSONRPC");
  const first = { url: asText(card.url) ?? "", binding, protocolVersion, pointer: "/url", bindingPointer: "/preferredTransport" };
  return [
    first,
    ...listed(card.additionalInterfaces, "/additionalInterfaces", ["transport", "protocolBinding"], protocolVersion)
  ];
}
function withoutLegacyRepeats(interfaces, isModernCard) {
  const mayGo = (item) => (!isModernCard || speaksLegacy(item)) && flawOf(item) !== "invalid";
  const taken = new Set(interfaces.filter((item) => !mayGo(item)).map(({ url }) => addressOf(url).key));
  return interfaces.filter((item) => !mayGo(item) || taken.size < taken.add(addressOf(item.url).key).size);
}
var CORE_BINDINGS, isOverHttp, modernInterfaces, speaksLegacy;
var init_interfaces = __esm({
  "src/spec/interfaces.ts"() {
    "use strict";
    init_values();
    init_urls();
    init_versions();
    CORE_BINDINGS = ["JSONRPC", "GRPC", "HTTP+JSON"];
    isOverHttp = (binding) => (coreBinding(binding) ?? "GRPC") !== "GRPC";
    modernInterfaces = (card) => listed(card.supportedInterfaces, "/supportedInterfaces", ["protocolBinding", "transport"]);
    speaksLegacy = ({ protocolVersion = "" }) => a2aVersion(protocolVersion) === "0.3";
  }
});

// src/support/shell.ts
var shellWord, shellPath;
var init_shell = __esm({
  "src/support/shell.ts"() {
    "use strict";
    shellWord = (text2) => /^[\w@%+=:,./-]+$/.test(text2) ? text2 : `'${text2.replaceAll("'", "'\\''")}'`;
    shellPath = (file) => shellWord(file.startsWith("-") ? `./${file}` : file);
  }
});

// src/registry/render-command.ts
function commandToRender({ file, content: { card, json }, settings }, ...flags) {
  const { url, variables: variables2 = [] } = settings.deployment ?? {};
  const text2 = JSON.stringify(card?.value ?? json?.value ?? "");
  const used = [...variables2].filter(
    ([, value]) => text2.includes(JSON.stringify(value).slice(1, -1)) || json?.text.includes(value)
  );
  const [first] = card?.interfaces ?? [];
  const deployed = first && flawOf(first) ? "URL" : url === void 0 ? void 0 : first?.url;
  const words2 = [
    ...flags,
    ...settings.runFlags ?? [],
    ...deployed === void 0 ? [] : [`--url=${deployed}`],
    ...used.map(([name, value]) => `--variables=${name}=${value}`),
    `--output=${RENDERED_FILE}`
  ];
  return `agent-registry-drift render ${settings.source ?? shellPath(file)} ${words2.map(shellWord).join(" ")}`;
}
var RENDERED_FILE;
var init_render_command = __esm({
  "src/registry/render-command.ts"() {
    "use strict";
    init_interfaces();
    init_shell();
    RENDERED_FILE = "rendered.json";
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

// src/support/spelling.ts
function respelling(word2, known) {
  const simplified = simplify(word2);
  return known.find((candidate) => simplify(candidate) === simplified);
}
function isSlip(typed, meant2) {
  if (Math.abs(typed.length - meant2.length) > 2 || meant2.length < 3) return false;
  const edits = (0, import_fastest_levenshtein.distance)(typed, meant2);
  const swapped = edits === 2 && [...typed].sort().join("") === [...meant2].sort().join("");
  return swapped || edits <= (meant2.length >= 10 ? 2 : 1);
}
function correction(word2, known) {
  const simplified = simplify(word2);
  return known.find((candidate) => isSlip(simplified, simplify(candidate)));
}
function didYouMean(word2, known) {
  return `Did you mean ${quote(respelling(word2, known) ?? correction(word2, known) ?? (0, import_fastest_levenshtein.closest)(word2.slice(0, 100), known))}?`;
}
var import_fastest_levenshtein, simplify;
var init_spelling = __esm({
  "src/support/spelling.ts"() {
    "use strict";
    import_fastest_levenshtein = __toESM(require_mod(), 1);
    init_phrases();
    simplify = (word2) => word2.normalize("NFKC").toLowerCase().replace(/[_\-\s]/g, "");
  }
});

// src/spec/kind.ts
function isPluginManifest(value) {
  if ("supportedInterfaces" in value || "protocolVersion" in value) return false;
  const skillsArePaths = [value.skills].flat().some((skill) => isText(skill) && /^\.\/|\/$/.test(skill));
  return skillsArePaths || "name_for_model" in value || "name_for_human" in value || /plugin/i.test(asText(value.$schema) ?? "");
}
function kindOf(value) {
  if (Array.isArray(value)) {
    if (value.some(isSnapshot)) return { other: "a registry snapshot" };
    const isTool = (item) => isObject(item) && ("inputSchema" in item || "input_schema" in item);
    return value.some(isTool) ? "tool-spec" : { other: "a list" };
  }
  if (!isObject(value)) return { other: "a single value" };
  if ("supportedInterfaces" in value) return "card";
  if (isSnapshot(value) || Array.isArray(value.agents) && !("skills" in value))
    return "protocolVersion" in value ? "card" : { other: "a registry snapshot" };
  if ("format_version" in value && "terraform_version" in value)
    return { other: 'a Terraform plan or state, which belongs in "terraform"' };
  if (isPluginManifest(value)) return { other: "a plugin manifest" };
  if ("skills" in value || /^[01]\./.test(asText(value.protocolVersion) ?? "")) return "card";
  if ("tools" in value || "tools" in asObject(value.result)) return "tool-spec";
  if (Object.keys(value).some((key) => respelling(key, CARD_KEYS))) return "card";
  if (isObject(value.agentCard)) return { other: 'an envelope with a card inside, under "agentCard"' };
  return { other: 'an object with none of "skills", "supportedInterfaces", "protocolVersion" and "tools"' };
}
function isPlainlySpec(value) {
  if (!isObject(value)) return false;
  const { name, skills: skills2, tools, url, capabilities, protocolVersion, supportedInterfaces } = value;
  const kind = kindOf(value);
  if (kind === "tool-spec") {
    const isTool = (tool) => isObject(tool) && isText(tool.name) && isObject(tool.inputSchema);
    return asList(tools).some(isTool) && Object.keys(value).every((key) => TOOL_SPEC_KEYS.includes(key));
  }
  if (kind !== "card" || !isText(name) || !Array.isArray(skills2) || !skills2.every(isObject)) return false;
  const signs = [
    isText(url),
    isObject(capabilities),
    Array.isArray(value.defaultInputModes ?? value.default_input_modes),
    isText(protocolVersion) && isA2aVersion(protocolVersion)
  ];
  return Array.isArray(supportedInterfaces) || signs.filter(Boolean).length >= 2;
}
var CARD_KEYS, isSnapshotItem, isApiResource, isSnapshot, TOOL_SPEC_KEYS;
var init_kind = __esm({
  "src/spec/kind.ts"() {
    "use strict";
    init_spelling();
    init_values();
    init_versions();
    CARD_KEYS = ["skills", "supportedInterfaces", "protocolVersion"];
    isSnapshotItem = (value) => "specType" in value || "skillsIndexed" in value || "searchKeywords" in value || value.registry === "google-cloud-agent-registry";
    isApiResource = (value) => /^projects\/[^/]+\/locations\/[^/]+\/(agents|mcpServers)\/[^/]+$/.test(asText(value.name) ?? "") || /^urn:(agent|mcp):/.test(asText(value.agentId ?? value.mcpServerId) ?? "") && !("capabilities" in value);
    isSnapshot = (value) => isObject(value) && (isSnapshotItem(value) || isApiResource(value));
    TOOL_SPEC_KEYS = ["tools", "server", "$schema", "_meta", "nextCursor", "resultType", "ttlMs", "cacheScope"];
  }
});

// src/support/disk/walk.ts
function walkFolder(prefix, visitor) {
  let entries = [];
  try {
    entries = (0, import_node_fs2.readdirSync)(prefix || ".", WITH_TYPES);
  } catch (error) {
    if (!visitor.isLenient) throw error;
  }
  entries.forEach((entry) => {
    const path = prefix + entry.name;
    if (!entry.isDirectory()) visitor.visit(entry, path);
    else if (!visitor.skipsFolder(entry.name, path)) walkFolder(`${path}/`, visitor);
  });
}
var import_node_fs2, WITH_TYPES;
var init_walk = __esm({
  "src/support/disk/walk.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    WITH_TYPES = { withFileTypes: true };
  }
});

// src/registry/gemini/names.ts
function parseGeminiName(name) {
  const [, app, project, location, assistant = "default_assistant", agent] = NAME.exec(name) ?? [];
  if (!project || !location) return void 0;
  return { project, location, assistant: `${app}/assistants/${assistant}`, agent: agent && name };
}
var NAME, geminiOrigin, namesOneAgent;
var init_names = __esm({
  "src/registry/gemini/names.ts"() {
    "use strict";
    NAME = /^(projects\/([a-z\d][a-z\d.:-]*)\/locations\/(global|us|eu)\/collections\/[\w-]+\/engines\/[\w-]+)(?:\/assistants\/([\w-]+)(\/agents\/[\w-]+)?)?$/;
    geminiOrigin = (location) => `https://${location === "global" ? "" : `${location}-`}discoveryengine.googleapis.com`;
    namesOneAgent = (name) => name !== void 0 && parseGeminiName(name)?.agent !== void 0;
  }
});

// src/registry/names.ts
function parseResourceName(name = "") {
  const [, project, location, collection, id] = RESOURCE_NAME.exec(name) ?? [];
  return project && location && collection && id ? { project, location, collection, id } : void 0;
}
function scopeOfUrn(urn = "") {
  const [, publisher, project, location] = URN_SCOPE.exec(urn) ?? [];
  return { project: project ?? publisher, location };
}
function platformOf(entry) {
  const { urn } = entry;
  if (urn === void 0 || entry.kind === "skill" || serviceIdOf(entry) !== void 0) return void 0;
  return PLATFORMS.find(([pattern]) => pattern.test(urn))?.[1] ?? "its platform";
}
function localName(name) {
  const parsed = parseResourceName(name);
  return parsed && `${parsed.location}/${parsed.collection}/${parsed.id}`;
}
var RESOURCE_NAME, URN_SCOPE, scopeOf, mayBeOneProject, isGoogleUrn, serviceIdOf, PLATFORMS, labelOf, SERVICE_ID, LOCATION;
var init_names2 = __esm({
  "src/registry/names.ts"() {
    "use strict";
    RESOURCE_NAME = /(?:^|\/)projects\/([^/]+)\/locations\/([^/]+)\/([A-Za-z]+)\/([^/]+)$/;
    URN_SCOPE = /^urn:\w+:(?:projects-(\d+)|[^:]+):(?:projects:([^:]+):)?(?:.*?:)??locations:([^:]+)/;
    scopeOf = ({ resourceName, urn }) => resourceName && parseResourceName(resourceName) || (urn ? scopeOfUrn(urn) : {});
    mayBeOneProject = (a, b) => a === b || /^\d+$/.test(a) !== /^\d+$/.test(b);
    isGoogleUrn = (urn = "") => /^urn:\w+:(?:[\w.-]*googleapis\.com|google(?:-[\w-]+)?):/.test(urn);
    serviceIdOf = ({ urn = "" }) => /:agentregistry:services:([^:]+)$/.exec(urn)?.[1];
    PLATFORMS = [
      [/:aiplatform:reasoningEngines:/, "Agent Runtime"],
      [/:run:\w+:/, "Cloud Run"],
      [/:container:clusters:/, "GKE"]
    ];
    labelOf = (entry) => entry.urn ?? entry.resourceName ?? entry.name ?? "";
    SERVICE_ID = /^[a-z][a-z\d-]{2,61}[a-z\d]$/;
    LOCATION = /^[a-z\d-]+$/;
  }
});

// src/settings/types.ts
function identifier(value, pattern, example) {
  if (!pattern.test(value)) throw new Error(`is ${quote(value)}, but must look like ${example}.`);
  return value;
}
var last, text, labels, paths, urls, boolean, wholeNumber, choice, projectId, geminiName, locations, variables, origin, token;
var init_types = __esm({
  "src/settings/types.ts"() {
    "use strict";
    init_names();
    init_names2();
    init_hosts();
    init_phrases();
    init_spelling();
    last = (items) => items.at(-1) ?? "";
    text = { shape: "text", parse: last };
    labels = {
      shape: "list",
      parse: (items) => items.flatMap((item) => item.split(/\s*,\s*/)).filter(Boolean)
    };
    paths = {
      shape: "list",
      parse(items) {
        const negated = items.find((item) => item.startsWith("!"));
        if (negated !== void 0)
          throw new Error(`has ${quote(negated)}. To leave files out, name them in "exclude", without the "!".`);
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
        if (!/^(true|false)$/i.test(last(items))) throw new Error(`must be true or false, and not ${quote(last(items))}.`);
        return last(items).toLowerCase() === "true";
      }
    };
    wholeNumber = (least) => ({
      shape: "number",
      parse(items) {
        if (/^\d{1,9}$/.test(last(items)) && Number(last(items)) >= least) return Number(last(items));
        throw new Error(`must be a whole number, ${least} or more, and not ${quote(last(items))}.`);
      }
    });
    choice = (...choices) => ({
      shape: "text",
      choices,
      parse(items) {
        const chosen = choices.find((candidate) => candidate === last(items).toLowerCase());
        if (chosen === void 0)
          throw new Error(`is ${quote(last(items))}, but takes only ${quoteAll(choices)}. ${didYouMean(last(items), choices)}`);
        return chosen;
      }
    });
    projectId = {
      shape: "text",
      parse: (items) => identifier(last(items), /^[a-z\d][a-z\d.:-]*$/, "my-project, or be a project number")
    };
    geminiName = {
      shape: "text",
      parse(items) {
        const name = last(items).replace(/\/$/, "");
        if (parseGeminiName(name)) return name;
        throw new Error(
          `is ${quote(name)}, but must look like projects/PROJECT/locations/LOCATION/collections/default_collection/engines/APP, with global, us or eu as the location. For one agent, add /assistants/default_assistant/agents/ID.`
        );
      }
    };
    locations = {
      shape: "list",
      parse(items) {
        const names = items.flatMap((item) => item.split(/[,\s]+/)).filter(Boolean);
        return [...new Set(names.map((name) => identifier(name, LOCATION, "global or us-central1")))];
      }
    };
    variables = {
      shape: "list",
      parse(items) {
        const pairs = items.map((item) => {
          const [, name, value = ""] = /^([\w.-]+)\s*=\s*(.*)$/s.exec(item) ?? [];
          if (name === void 0) throw new Error(`takes NAME=value, and not ${quote(item)}.`);
          return [name, value];
        });
        return new Map(pairs.filter(([, value]) => value !== ""));
      }
    };
    origin = {
      shape: "text",
      parse(items) {
        const url = URL.parse(last(items));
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
        if (!/^[!-~]+$/.test(last(items))) throw new Error("has spaces or other characters that no token has. Give only the token.");
        return last(items);
      }
    };
  }
});

// src/settings/table.ts
function setSetting(layer, name, written, where) {
  const { type } = SETTINGS[name];
  const items = written.flatMap((item) => type.shape === "list" ? item.split(/[\r\n]/) : item).map((item) => item.trim()).filter(Boolean);
  if (items.length === 0) return;
  try {
    Object.assign(layer, { [name]: type.parse(items) });
  } catch (error) {
    throw new Failure(`The setting "${name}" ${messageOf(error)}`, where?.());
  }
}
function withDefaults(...layers) {
  return Object.assign(Object.fromEntries(DEFINITIONS.map(([name, definition]) => [name, definition.default])), ...layers);
}
var DEFAULT_CONFIG, STANDARD_INPUT, DEFAULT_SNAPSHOT, SETTINGS, DEFINITIONS, PATH_LISTS, isPath;
var init_table = __esm({
  "src/settings/table.ts"() {
    "use strict";
    init_failure();
    init_hosts();
    init_types();
    DEFAULT_CONFIG = ".github/agent-registry-drift.yml";
    STANDARD_INPUT = "-";
    DEFAULT_SNAPSHOT = "registry-snapshot.json";
    SETTINGS = {
      card: {
        type: paths,
        scope: "config",
        only: "action",
        meaning: "Agent cards and tool specs: files, folders, globs, a running agent's URL, or `-` for standard input (CLI: `PATH`)",
        otherwise: "every card and tool spec that is found by its name or its content"
      },
      mcp: { type: urls, scope: "config", meaning: "URLs of MCP servers, whose tools are checked" },
      terraform: { type: paths, scope: "config", meaning: "Plans or states, as `terraform show -json` wrote them" },
      exclude: {
        type: paths,
        scope: "config",
        meaning: "Globs that no command looks in",
        otherwise: "only `node_modules`, `.git` and `.venv`"
      },
      snapshot: {
        type: paths,
        scope: "target",
        meaning: "Snapshot files or globs",
        otherwise: `\`${DEFAULT_SNAPSHOT}\` beside the card, if there is one`
      },
      project: { type: projectId, scope: "target", meaning: "The Google Cloud project whose live registry is read" },
      location: {
        type: locations,
        scope: "target",
        meaning: "The locations to read, required with `project`. Many agents are listed in their region only"
      },
      "gemini-enterprise": {
        type: geminiName,
        scope: "target",
        meaning: "The resource name of the agent in a Gemini Enterprise app, or of the app, whose copy of the card is compared"
      },
      entry: {
        type: text,
        scope: "target",
        meaning: "The entry's URN, resource name, service id or display name",
        otherwise: "matched by name, URL and skills"
      },
      url: { type: text, scope: "target", meaning: "The endpoint after deployment, standing in for the card's first URL" },
      variables: {
        type: variables,
        scope: "target",
        meaning: "`NAME=value` items that fill placeholders such as `${NAME}` in a card or a tool spec"
      },
      search: { type: boolean, scope: "config", default: false, meaning: "Ask the live search whether each tag finds the agent" },
      served: {
        type: text,
        scope: "target",
        meaning: "The deployed card or MCP server, to compare as well: its URL, or a file that an earlier step fetched"
      },
      "register-with": {
        type: text,
        scope: "target",
        meaning: "Text shown in place of the gcloud command, where Terraform or a pipeline registers"
      },
      wait: {
        type: wholeNumber(0),
        scope: "config",
        default: 0,
        meaning: "Seconds to keep reading again while there is drift, after a deploy"
      },
      audit: { type: boolean, scope: "config", default: false, meaning: "Also report orphaned entries and broken bindings" },
      "fail-on": {
        type: choice("error", "warning", "notice", "never"),
        scope: "config",
        default: "error",
        meaning: "The least severity that fails the run"
      },
      base: {
        type: text,
        scope: "config",
        meaning: "The git revision that the change is measured from",
        otherwise: "none. In the action a pull request's or merge group's own base wins, and the config file's is not read"
      },
      pending: {
        type: choice("auto", "allow", "fail"),
        scope: "config",
        default: "auto",
        meaning: "Whether drift may pass while a change is unmerged. `auto` allows it with a base and `project`"
      },
      "only-new": {
        type: boolean,
        scope: "config",
        default: false,
        meaning: "Findings that the base already had do not fail the run"
      },
      "max-bytes": {
        type: wholeNumber(1),
        scope: "config",
        default: 10240,
        meaning: "The registry's size limit for a card or tool spec"
      },
      offline: {
        type: boolean,
        scope: "run",
        default: false,
        meaning: "Use no network, whatever else is set: snapshots stand in for the live registry, as in a pre-commit hook"
      },
      config: { type: text, scope: "run", meaning: "The config file", otherwise: `\`${DEFAULT_CONFIG}\`, if there is one` },
      "access-token": {
        type: token,
        scope: "run",
        only: "action",
        meaning: "A Google access token (CLI: only `GOOGLE_OAUTH_ACCESS_TOKEN`)",
        otherwise: "that variable, else the credentials file"
      },
      "bearer-token": {
        type: token,
        scope: "run",
        only: "action",
        meaning: "For a private agent or MCP server, and sent only to a URL that an input or a flag gives (CLI: only `AGENT_BEARER_TOKEN`)",
        otherwise: "that variable"
      },
      "api-endpoint": {
        type: origin,
        scope: "run",
        meaning: "The origin of Google's APIs: https, or http on loopback",
        otherwise: "`https://agentregistry.googleapis.com`"
      },
      "quota-project": {
        type: projectId,
        scope: "run",
        meaning: "Sent as `x-goog-user-project`, which a user's own credentials may need"
      },
      format: {
        type: choice("text", "json", "markdown", "sarif", "github"),
        scope: "run",
        only: "cli",
        default: "text",
        meaning: "What is printed"
      },
      "report-file": {
        type: text,
        scope: "run",
        meaning: "Also write the JSON report there",
        otherwise: "a temporary file (CLI: none)"
      },
      "sarif-file": { type: text, scope: "run", meaning: "Also write SARIF 2.1.0 there" },
      "github-token": {
        type: token,
        scope: "run",
        only: "action",
        meaning: "Reads the base, and writes the comment, the suggestions and the issue",
        otherwise: "`github.token`"
      },
      comment: {
        type: boolean,
        scope: "run",
        only: "action",
        default: true,
        meaning: "Keep one comment on the pull request up to date"
      },
      suggest: {
        type: boolean,
        scope: "run",
        only: "action",
        default: false,
        meaning: "Post the automatic fixes as review suggestions"
      },
      issue: {
        type: boolean,
        scope: "run",
        only: "action",
        default: false,
        meaning: "Keep one issue open while there is drift or the check fails, outside pull requests"
      },
      "issue-labels": { type: labels, scope: "run", only: "action", meaning: "Labels for the issue" },
      key: { type: text, scope: "run", only: "action", meaning: "Tells apart the comments and issues of matrix jobs" }
    };
    DEFINITIONS = Object.entries(SETTINGS);
    PATH_LISTS = DEFINITIONS.filter(([, { type }]) => type === paths).map(([name]) => name);
    isPath = (named) => named !== STANDARD_INPUT && !isUrl(named);
  }
});

// src/settings/find-files.ts
async function globTest(globs) {
  if (globs.length === 0) return NO_PATH;
  const { default: picomatch } = await Promise.resolve().then(() => __toESM(require("./vendor/picomatch-posix.js"), 1));
  return picomatch(
    globs.flatMap((glob) => glob === "." ? "**" : [glob, `${glob}/**`]),
    { dot: true }
  );
}
function coverFolder(folder, isWanted) {
  const prefix = prefixOf(folder);
  return (file) => {
    const parts = file.slice(prefix.length).split("/");
    return file.startsWith(prefix) && !parts.some((part) => SKIPPED_FOLDERS.has(part) || part === "..") && isWanted(file);
  };
}
function listFiles(folder, isExcluded, workspace) {
  if (!(0, import_node_fs3.statSync)(folder || ".", { throwIfNoEntry: false })?.isDirectory()) return [];
  refuseEscape(folder || ".", workspace.root);
  const files = [];
  walkFolder(prefixOf(folder), {
    skipsFolder: (name, path) => SKIPPED_FOLDERS.has(name) || isExcluded(path),
    visit(entry, path) {
      const isRegular = entry.isFile();
      if (isRegular || entry.isSymbolicLink()) files.push(path);
      if (isRegular && entry.name.endsWith(".json")) workspace.regularFiles.add(path);
    }
  });
  return files;
}
function crawl(folder, isWanted, isExcluded, workspace) {
  const listings = remember(workspace.listings, isExcluded, () => /* @__PURE__ */ new Map());
  return remember(listings, folder, () => listFiles(folder, isExcluded, workspace)).filter(isWanted).sort();
}
async function select(pattern, isUsual, isExcluded, workspace) {
  const stats = (0, import_node_fs3.statSync)(pattern, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) {
    refuseEscape(pattern, workspace.root);
    return { files: [pattern], covers: (file) => file === pattern };
  }
  if (stats || !isGlob(pattern)) {
    const inFolder = coverFolder(pattern, isUsual);
    const files = crawl(pattern, isUsual, isExcluded, workspace);
    return { files, covers: (file) => file === pattern || inFolder(file), folder: pattern };
  }
  const { default: picomatch } = await Promise.resolve().then(() => __toESM(require("./vendor/picomatch-posix.js"), 1));
  const isNamed = picomatch(pattern, { dot: true });
  const isBelow = picomatch(`${pattern}/**`, { dot: true });
  const isPlausible = (file) => !isSnapshotFile(file) && (!pattern.endsWith("*") || file.endsWith(".json"));
  const isWanted = (file) => isUsual(file) && isBelow(file) || isNamed(file) && (isUsual(file) || isPlausible(file));
  const { base } = picomatch.scan(pattern);
  return { files: crawl(base, isWanted, isExcluded, workspace), covers: coverFolder(base, isWanted) };
}
var import_node_fs3, NO_PATH, CARD_NAMES, SKIPPED_FOLDERS, SPEC_NAMES, folderOf, SPEC_FILE, hasSpecName, isSpecFile, SNAPSHOT_ENDING, isSnapshotFile, isGlob, prefixOf;
var init_find_files = __esm({
  "src/settings/find-files.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    init_files();
    init_walk();
    init_values();
    init_table();
    NO_PATH = () => false;
    CARD_NAMES = ["agent-card.json", "agent_card.json"];
    SKIPPED_FOLDERS = /* @__PURE__ */ new Set(["node_modules", ".git", ".venv"]);
    SPEC_NAMES = [...CARD_NAMES, "toolspec.json", ".well-known/agent.json"];
    folderOf = (file) => file.slice(0, file.lastIndexOf("/") + 1);
    SPEC_FILE = /(?:^|\/)(?:agent[-_]card|toolspec|\.well-known\/agent)\.json$/;
    hasSpecName = (file) => SPEC_FILE.test(file);
    isSpecFile = (file) => hasSpecName(file) && !(file.endsWith("/agent.json") && CARD_NAMES.some((name) => (0, import_node_fs3.existsSync)(folderOf(file) + name)));
    SNAPSHOT_ENDING = `/${DEFAULT_SNAPSHOT}`;
    isSnapshotFile = (file) => file === DEFAULT_SNAPSHOT || file.endsWith(SNAPSHOT_ENDING);
    isGlob = (pattern) => /[*?[{(]/.test(pattern);
    prefixOf = (folder) => folder === "." || folder === "" ? "" : `${folder}/`;
  }
});

// src/support/git.ts
var git_exports = {};
__export(git_exports, {
  fieldsOf: () => fieldsOf,
  git: () => git
});
function git(root, args, input2) {
  const { status, stdout } = (0, import_node_child_process.spawnSync)("git", args, { cwd: root, input: input2, maxBuffer: MAX_OUTPUT_BYTES });
  return status === 0 ? stdout : void 0;
}
var import_node_child_process, MAX_OUTPUT_BYTES, fieldsOf;
var init_git = __esm({
  "src/support/git.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    MAX_OUTPUT_BYTES = 1024 ** 3;
    fieldsOf = (output) => output?.toString().split("\0").slice(0, -1);
  }
});

// src/settings/discovery.ts
function judgeFile(file, workspace) {
  let text2;
  try {
    text2 = readContents(file, MAX_SPEC_BYTES, workspace).toString();
  } catch {
    return "other";
  }
  if (!TELLING_KEY.test(text2)) return text2.trim() === "" ? "doubtful" : "other";
  try {
    return isPlainlySpec(JSON.parse(text2.replace(/^\ufeff/, ""))) ? "spec" : "doubtful";
  } catch {
    return "doubtful";
  }
}
async function withoutIgnored(files) {
  if (files.length === 0) return files;
  const { fieldsOf: fieldsOf2, git: git2 } = await Promise.resolve().then(() => (init_git(), git_exports));
  const ignored = new Set(
    fieldsOf2(
      git2(".", [
        "--literal-pathspecs",
        "ls-files",
        "-zoi",
        "--exclude-standard",
        "--",
        ...new Set(files.map((file) => folderOf(file) || file))
      ])
    )
  );
  return files.filter((file) => !ignored.has(file));
}
async function discover(folder, isExcluded, isOther, workspace) {
  const { length } = prefixOf(folder);
  const isHinted = HINT2.test(workspace.toRoot(folder));
  const isCandidate = (file) => {
    if (!file.endsWith(".json") || isSnapshotFile(file) || hasSpecName(file) || `/${file}`.endsWith(`/${RENDERED_FILE}`))
      return false;
    const below = file.slice(length);
    return (isHinted || HINT2.test(below)) && !NOT_THE_TEAMS.test(below) && !isExcluded(file) && !isOther(file);
  };
  const judged = Map.groupBy(crawl(folder, isCandidate, isExcluded, workspace), (file) => judgeFile(file, workspace));
  return {
    files: await withoutIgnored(judged.get("spec") ?? []),
    doubtful: judged.get("doubtful") ?? [],
    covers: coverFolder(folder, isCandidate)
  };
}
var HINT2, NOT_THE_TEAMS, TELLING_KEY;
var init_discovery = __esm({
  "src/settings/discovery.ts"() {
    "use strict";
    init_render_command();
    init_kind();
    init_files();
    init_limits();
    init_find_files();
    HINT2 = /agent|card|a2a|tool|mcp|spec/i;
    NOT_THE_TEAMS = /(?:^|\/)(?:_*(?:tests?|fixtures?|mocks?|snapshots)_*|test[-_]?(?:data|fixtures)|testing|e2e|spec\/support|vendor|third[-_]party|site-packages|\.terraform)\/|\.test\.json$/i;
    TELLING_KEY = /"(?:skills|supportedInterfaces|defaultInputModes|inputSchema)"/;
  }
});

// src/document/text.ts
function wideEncoding(contents) {
  if (contents[0] === 255 && contents[1] === 254) return "utf-16le";
  return contents[0] === 254 && contents[1] === 255 ? "utf-16be" : void 0;
}
function decodeUtf8(contents) {
  const cure2 = "Save the file as UTF-8";
  const decoded = contents.toString();
  const text2 = decoded[0] === "\uFEFF" ? decoded.slice(1) : decoded;
  if (wideEncoding(contents) || text2[0] === "\0" || text2[1] === "\0") {
    return { cause: "it is saved as UTF-16", cure: cure2, text: "", span: { start: 0, end: 0 } };
  }
  if (typeof contents === "string" || (0, import_node_buffer.isUtf8)(contents)) return text2;
  const start = text2.indexOf("\uFFFD");
  return { cause: "it has bytes that are not UTF-8", cure: cure2, text: text2, span: { start, end: start + 1 } };
}
function faultAsFailure({ cause, cure: cure2, text: text2, span }, what, file) {
  return new Failure(`${what} cannot be read: ${cause}. ${cure2}.`, { file, line: lineAt(text2, span.start) });
}
function decodeText(contents, what, file) {
  const encoding = wideEncoding(contents);
  const text2 = encoding ? new TextDecoder(encoding).decode(contents) : decodeUtf8(contents);
  if (typeof text2 !== "string") throw faultAsFailure(text2, what, file);
  return text2;
}
var import_node_buffer, isFault, lineAt, placeIn;
var init_text = __esm({
  "src/document/text.ts"() {
    "use strict";
    import_node_buffer = require("node:buffer");
    init_failure();
    isFault = (result) => "cause" in result;
    lineAt = (text2, offset) => text2.slice(0, offset).split(/\r\n?|\n/).length;
    placeIn = (document, pointer, onKey) => ({
      file: document.file,
      line: lineAt(document.text, document.locate(pointer, onKey).start)
    });
  }
});

// src/spec/deployment/variables.ts
function fill(text2, variables2, isUrl2, write2 = (value) => value) {
  return text2.replace(REFERENCE, (written, double, single, angled, dollar, underscored, bare, offset) => {
    if (bare && !isUrl2 && !ENDS_INSIDE_URL.test(text2.slice(Math.max(0, offset - LONGEST_URL), offset))) return written;
    const name = double ?? single ?? angled ?? dollar ?? underscored ?? bare;
    const value = variables2.get(name) ?? (bare && variables2.get(name.slice("YOUR_".length)));
    return value === void 0 ? written : write2(value);
  });
}
function fillJson(value, variables2, key = "") {
  if (isText(value)) return fill(value, variables2, isUrlKey(key));
  if (Array.isArray(value)) return value.map((item) => fillJson(item, variables2));
  if (!isObject(value)) return value;
  const members = Object.entries(value).map(([name, member]) => [
    isKeyword(name) ? name : fill(name, variables2, false),
    fillJson(member, variables2, name)
  ]);
  return Object.fromEntries(members);
}
function fillTemplate(text2, variables2) {
  let key = "";
  return text2.replace(TEMPLATE_PART, (part, content2, end) => {
    if (content2 === void 0) return fill(part, variables2, false, onOneLine);
    const isKey = end.endsWith(":");
    const isUrl2 = !isKey && isUrlKey(key);
    key = isKey ? content2 : "";
    return isKey && isKeyword(content2) ? part : `"${fill(content2, variables2, isUrl2, escaped)}${end}`;
  });
}
var REFERENCE, ENDS_INSIDE_URL, LONGEST_URL, isUrlKey, fillUrl, isKeyword, TEMPLATE_PART, escaped, onOneLine;
var init_variables = __esm({
  "src/spec/deployment/variables.ts"() {
    "use strict";
    init_values();
    REFERENCE = /\$?\{\{ *([\w.-]+) *\}\}|\$?\{([\w.-]+)\}|<([\w.-]+)>|\$(\w+)|__([A-Za-z\d]+(?:_[A-Za-z\d]+)*)__|\b(YOUR_\w+)/g;
    ENDS_INSIDE_URL = /:\/\/\S*$/;
    LONGEST_URL = 500;
    isUrlKey = (key) => /ur[li]$/i.test(key);
    fillUrl = (url, variables2) => fill(url, variables2, true);
    isKeyword = (key) => /^\$[a-z]\w*$/.test(key);
    TEMPLATE_PART = /"([^"\\\r\n]*(?:\\.[^"\\\r\n]*)*)("\s*:|"?)|[^"]+/g;
    escaped = (value) => JSON.stringify(value).slice(1, -1);
    onOneLine = (value) => value.replace(/[\r\n]+/g, " ");
  }
});

// src/sources/remote/peer.ts
var peer_exports = {};
__export(peer_exports, {
  objectionTo: () => objectionTo,
  peerAt: () => peerAt,
  refusal: () => refusal,
  shownUrl: () => shownUrl
});
function objectionTo(address, allowsPlainHttp) {
  const unfilled = placeholdersInUrl(shownUrl(address));
  if (unfilled.length > 0) return `has ${quoteAll(unfilled)}, which "variables" does not fill`;
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return "is no http or https URL";
  if (url.username || url.password) return 'has credentials in it. Give a token as "bearer-token"';
  if (isMetadataAddress(url)) return "is a metadata address";
  if (!allowsPlainHttp && !isConfidential(url)) return "must be https, or http on loopback (localhost, 127.0.0.1 or [::1])";
  return void 0;
}
function peerAt({ url: address, token: token2 }, role, allowsPlainHttp = false) {
  const name = `The ${role} ${quote(shownUrl(address))}`;
  const objection = objectionTo(address, allowsPlainHttp);
  if (objection) throw new Failure(`${name} was not asked: its URL ${objection}.`);
  const url = new URL(address);
  if (!token2 || !isConfidential(url)) return { url, name, headers: {} };
  if (/[^!-~]/.test(token2))
    throw new Failure(
      `${name} was not asked: "bearer-token" has a space or a character that no token has. Give the token alone.`
    );
  return { url, name, headers: { authorization: `Bearer ${token2}` } };
}
function refusal({ name, url, headers }, status, location, otherwise) {
  const answered = `${name} answered HTTP ${status}.`;
  if (location !== void 0 && status >= 300 && status < 400) {
    const moved = quote(shownUrl(URL.parse(location, url.href)?.href ?? location));
    return new Failure(`${answered} It redirects to ${moved}, which is not followed. If that is the server, give that URL.`, {
      status
    });
  }
  const access = headers.authorization ? 'It refuses "bearer-token": check the audience and the permissions of the token.' : 'If it is private, set "bearer-token" (CLI: AGENT_BEARER_TOKEN), which goes only to an https or loopback URL from an input or a flag.';
  const cure2 = status === 401 || status === 403 ? access : status >= 500 ? "Look at its logs, or try again later." : otherwise;
  return new Failure(`${answered} ${cure2}`, { status, transient: true });
}
var shownUrl, isConfidential;
var init_peer = __esm({
  "src/sources/remote/peer.ts"() {
    "use strict";
    init_urls();
    init_failure();
    init_hosts();
    init_phrases();
    shownUrl = (address) => address.replace(/\/\/[^/?#]*@/, "//\u2026@").replace(/\?.*/s, "?\u2026");
    isConfidential = (url) => url.protocol === "https:" || isLoopback(url);
  }
});

// src/settings/target-options.ts
function refuseSharedSettings(targets, inputs) {
  for (const name of ONE_TARGET_SETTINGS) {
    const given = inputs[name];
    const overruled = given && targets.find(({ declared }) => (declared?.layer[name] ?? given) !== given);
    if (overruled) throw refusalAt(overruled.declared, overruling(`"${name}"`));
    const [plan] = targets.every(({ kind }) => kind === "terraform") ? targets : [];
    if (plan && (given ?? plan.declared?.layer[name]) !== void 0)
      throw refusalAt(plan.declared, `"${name}" describes one card, and a plan has its own for each service. Remove it.`);
    const using = targets.filter(({ options }) => options[name] !== void 0);
    const giver = ({ declared }) => declared?.layer[name] === void 0 ? void 0 : declared;
    const firsts = new Set(uniqueBy(using, (target) => giver(target)?.pointer ?? ""));
    const second = using.find((target) => !firsts.has(target));
    if (!second) continue;
    const files = using.filter((target) => giver(target) === giver(second)).map(({ file }) => file);
    const message = `"${name}" describes one target, but there are ${files.length}: ${quoteAll(files, 3)}.`;
    throw refusalAt(giver(second), `${message} Name one with "card", or give each its own under "targets" in the config file.`);
  }
}
function overruledVariable(targets, given) {
  for (const [name, value] of given ?? []) {
    const overruled = targets.find(({ declared }) => (declared?.layer.variables?.get(name) ?? value) !== value);
    if (overruled) return refusalAt(overruled.declared, overruling(`The variable ${quote(name)}`));
  }
  return void 0;
}
var OptionReader, refusalAt, overruling, ONE_TARGET_SETTINGS, withoutOwnSettings;
var init_target_options = __esm({
  "src/settings/target-options.ts"() {
    "use strict";
    init_text();
    init_names();
    init_variables();
    init_failure();
    init_hosts();
    init_phrases();
    init_secrets();
    init_values();
    OptionReader = class {
      settings;
      inputs;
      config;
      expand;
      constructor(settings, inputs, config, expand) {
        this.settings = settings;
        this.inputs = inputs;
        this.config = config;
        this.expand = expand;
      }
      /** A plan says itself where each of its services goes, and what it is called. */
      async options(declared, isPlan2 = declared?.kind === "terraform") {
        const { settings, config } = this;
        const own2 = declared?.layer ?? {};
        const merged2 = { ...settings, ...own2 };
        const { project, location = [], snapshot } = merged2;
        const { entry, url, served } = isPlan2 ? {} : merged2;
        if (project !== void 0 && location.length === 0 && !isPlan2) {
          throw refusalAt(
            declared,
            '"project" needs "location", such as global or us-central1: many agents are listed in their region only.'
          );
        }
        const variables2 = new Map(
          [config?.layer.variables, settings.variables, own2.variables].flatMap((layer) => [...layer ?? []])
        );
        const isSkipped = served === void 0 || settings.offline && isUrl(served);
        return {
          snapshots: snapshot && [...new Set((await Promise.all(snapshot.map(this.expand))).flat())],
          project,
          locations: location,
          gemini: merged2["gemini-enterprise"],
          entry,
          url,
          served: isSkipped ? void 0 : await this.locate(served, variables2, [this.inputs.served]),
          registerWith: merged2["register-with"],
          variables: variables2,
          rules: new Map([...config?.rules ?? [], ...declared?.rules ?? []]),
          searches: declared?.searches ?? []
        };
      }
      /** The token goes only where the inputs alone say: a variable in the config file must not steer it either. */
      async locate(named, variables2, given) {
        if (!isUrl(named)) return { file: named };
        const { shownUrl: shownUrl2 } = await Promise.resolve().then(() => (init_peer(), peer_exports));
        const url = fillUrl(named, variables2);
        const isGiven = given.includes(named) && url === fillUrl(named, this.inputs.variables ?? /* @__PURE__ */ new Map());
        return { file: mask(shownUrl2(url)), remote: { url, token: isGiven ? this.settings["bearer-token"] : void 0 } };
      }
    };
    refusalAt = (declared, message) => new Failure(message, declared && placeIn(declared.document, declared.pointer));
    overruling = (what) => `${what} is given as an input or a flag, and this target has another of its own. Remove one of the two, or select another target with "card" or "project".`;
    ONE_TARGET_SETTINGS = ["entry", "url", "served"];
    withoutOwnSettings = (options) => ({
      ...options,
      entry: void 0,
      url: void 0,
      served: void 0,
      gemini: namesOneAgent(options.gemini) ? void 0 : options.gemini
    });
  }
});

// src/settings/find-targets.ts
function noFileMatched(pattern, kind) {
  const sought = (0, import_node_fs4.statSync)(pattern, { throwIfNoEntry: false })?.isDirectory() && USUAL[kind]?.sought;
  const where = pattern === "." ? "the working folder" : quote(pattern);
  const cure2 = kind === "terraform" ? 'Write it first, with "terraform show -json tfplan".' : `To check another path or a running agent, name it in the "card" input, or as the CLI's PATH.`;
  return `No file matched: looked for ${sought ? `${sought} in ${where} and below` : where}. ${cure2}`;
}
async function addFromConfig(finder, declared, inputs, own2) {
  const isPartial = selectsTargets(inputs);
  const isAtPath = await globTest(inputs.card?.filter(isPath) ?? []);
  for (const item of declared.filter((each) => isInProject(each, inputs))) {
    const given = item.kind === "endpoint" ? void 0 : inputs[item.kind === "skill" ? "card" : item.kind];
    const isFile = (item.kind === "card" || item.kind === "skill") && isPath(item.named);
    await finder.addDeclared(item, !isPartial ? () => true : isFile ? isAtPath : () => !!given?.includes(item.named));
  }
  for (const kind of SELECTING) {
    const isExtra = (named) => !(kind === "card" && isPath(named)) && !declared.some((item) => item.named === named);
    await finder.addNamed(kind, (isPartial ? inputs : own2)[kind]?.filter(isExtra) ?? []);
  }
}
async function findTargets(settings, inputs, config, workspace) {
  const isExcluded = await globTest(settings.exclude ?? []);
  const finder = new TargetFinder(settings, inputs, config, workspace, isExcluded);
  const isPartial = selectsTargets(inputs);
  if (config?.targets) await addFromConfig(finder, config.targets, inputs, config.layer);
  else {
    const named = [inputs, config?.layer].find(selectsTargets) ?? { card: ["."] };
    for (const kind of SELECTING) await finder.addNamed(kind, named[kind] ?? []);
  }
  const { targets, misses, covered, doubtful, skippedOffline, isThinned } = finder;
  refuseSharedSettings(targets, inputs);
  if (targets.length + misses.length + skippedOffline.length === 0) {
    const cause = config?.targets ? 'no target of the config file is left by "card", "project" and "exclude"' : '"exclude" leaves out every file';
    misses.push({ kind: "card", failure: new Failure(`No file matched: ${cause}.`), covers: () => true });
  }
  const inOtherProjects = config?.targets?.filter((declared) => !isInProject(declared, inputs)).length ?? 0;
  return {
    targets,
    misses,
    doubtful,
    isPartial,
    isThinned,
    overruled: overruledVariable(targets, inputs.variables),
    inOtherProjects,
    notes: [
      ...inOtherProjects > 0 ? [`"project" left out ${count(inOtherProjects, "target")} of the config file.`] : [],
      ...skippedOffline.length > 0 ? [`"offline" left out ${quoteAll(skippedOffline, 3)}.`] : []
    ],
    optionsFor: (file) => covered.filter(({ covers }) => covers(file)).map(({ options }) => options),
    needsPlainContent: (file) => covered.some(({ covers, isByContent }) => isByContent && covers(file)),
    terraformFiles: () => crawl(workspace.fromRoot("."), (file) => file.endsWith(".tf") && !/(^|\/)\.terraform\//.test(file), isExcluded, workspace)
  };
}
var import_node_fs4, isSkillFile, USUAL, TargetFinder, SELECTING, selectsTargets, isInProject;
var init_find_targets = __esm({
  "src/settings/find-targets.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    init_failure();
    init_phrases();
    init_discovery();
    init_find_files();
    init_table();
    init_target_options();
    isSkillFile = (file) => `/${file}`.endsWith("/SKILL.md");
    USUAL = {
      card: { isUsual: isSpecFile, sought: `${quoteAll(SPEC_NAMES)}, and for other JSON files that are plainly cards,` },
      skill: { isUsual: isSkillFile, sought: '"SKILL.md"' }
    };
    TargetFinder = class {
      targets = [];
      misses = [];
      covered = [];
      doubtful = [];
      skippedOffline = [];
      isThinned = false;
      settings;
      inputs;
      workspace;
      isExcluded;
      reader;
      constructor(settings, inputs, config, workspace, isExcluded) {
        this.settings = settings;
        this.inputs = inputs;
        this.workspace = workspace;
        this.isExcluded = isExcluded;
        this.reader = new OptionReader(settings, inputs, config, async (pattern) => {
          const { files } = await select(pattern, isSnapshotFile, isExcluded, workspace);
          return files.length > 0 ? files : [pattern];
        });
      }
      /** The items of `card`, `mcp` or `terraform`. */
      async addNamed(kind, items) {
        if (items.length === 0) return;
        const options = await this.reader.options(void 0, kind === "terraform");
        const isOther = (file) => file === options.served?.file || !!options.snapshots?.includes(file);
        const selections = [];
        const discoveries = [];
        for (const item of new Set(items)) {
          if (kind !== "terraform" && !isPath(item)) await this.addRemote(kind, item, options);
          else
            selections.push(
              await this.select(kind, item, void 0, async (folder) => {
                const found = await discover(folder, this.isExcluded, isOther, this.workspace);
                discoveries.push(found);
                return found.files.length > 0;
              })
            );
        }
        const named = new Set(selections.flatMap(({ files: files2 }) => files2));
        const files = [...named, ...new Set(discoveries.flatMap((found) => found.files).filter((file) => !named.has(file)))];
        const specs = files.filter((file) => !isSnapshotFile(file) && !options.snapshots?.includes(file));
        const hasNamed = this.targets.length > 0 || specs.some((file) => named.has(file));
        const others = hasNamed ? withoutOwnSettings(options) : options;
        (specs.length > 0 ? specs : files).forEach((file) => {
          const isFoundByContent = !named.has(file);
          this.targets.push({ kind, file, options: isFoundByContent ? others : options, isFoundByContent });
        });
        if (kind !== "card") return;
        const isNamed = (file) => selections.some(({ covers }) => covers(file));
        const byContent = (file) => !isNamed(file) && discoveries.some(({ covers }) => covers(file));
        this.covered.push({ covers: isNamed, options }, { covers: byContent, options: others, isByContent: true });
        this.doubtful.push(...new Set(discoveries.flatMap(({ doubtful }) => doubtful).filter(byContent)));
      }
      /** One item of the config file's `targets`. `isChosen` is what the inputs select of it. */
      async addDeclared(declared, isChosen) {
        const { kind, named } = declared;
        const options = await this.reader.options(declared);
        if (kind === "endpoint" || !isPath(named)) {
          if (!isChosen(named)) return;
          if (kind === "endpoint") this.targets.push({ kind, file: declared.document.file, options, declared });
          else await this.addRemote(kind, named, options, declared);
          return;
        }
        const missed = this.misses.length;
        const { files, covers } = await this.select(kind, named, declared);
        if (!isChosen(named)) this.misses.length = missed;
        if (kind === "card") this.covered.push({ covers: (file) => isChosen(file) && covers(file), options });
        for (const file of files.filter((path) => isChosen(path))) this.targets.push({ kind, file, options, declared });
      }
      async addRemote(kind, named, options, declared) {
        if (kind !== "card" && kind !== "mcp") throw refusalAt(declared, `"${kind}" takes a file, and no URL.`);
        const { file, remote } = await this.reader.locate(named, options.variables, this.inputs[kind] ?? []);
        if (remote && this.settings.offline) this.skippedOffline.push(file);
        else this.targets.push({ kind: kind === "mcp" ? kind : remote ? "agent" : "stdin", file, remote, options, declared });
      }
      /** Records a pattern that matches nothing. `findMore` looks through a folder, and says whether it found something. */
      async select(kind, pattern, declared, findMore) {
        try {
          const { files, covers, folder } = await select(
            pattern,
            USUAL[kind]?.isUsual ?? NO_PATH,
            declared ? NO_PATH : this.isExcluded,
            this.workspace
          );
          const hasMore = kind === "card" && folder !== void 0 && await findMore?.(folder);
          if (declared && files.some((file) => this.isExcluded(file))) this.isThinned = true;
          if (files.length === 0 && !hasMore) {
            const failure = refusalAt(declared, noFileMatched(pattern, kind));
            this.misses.push({
              kind,
              failure,
              covers: (file) => covers(file) || folder !== void 0 && file.startsWith(prefixOf(folder))
            });
          }
          return { files: files.filter((file) => !this.isExcluded(file)), covers: (file) => covers(file) && !this.isExcluded(file) };
        } catch (error) {
          this.misses.push({ kind, failure: asFailure(error, pattern), covers: NO_PATH });
          return { files: [], covers: NO_PATH };
        }
      }
    };
    SELECTING = ["card", "mcp", "terraform"];
    selectsTargets = (layer) => SELECTING.some((kind) => layer?.[kind]);
    isInProject = ({ layer }, { project }) => !project || (layer.project ?? project) === project;
  }
});

// src/document/yaml.ts
var yaml_exports = {};
__export(yaml_exports, {
  parseYaml: () => parseYaml
});
function locateIn(root, pointer, onKey) {
  let node = root;
  let keyNode;
  for (const key of keysOf(pointer)) {
    const pair2 = (0, import_yaml.isMap)(node) ? node.items.find((item) => (0, import_yaml.isScalar)(item.key) && String(item.key.value) === key) : void 0;
    const next = (0, import_yaml.isSeq)(node) ? node.items[Number(key)] : pair2?.value;
    if (!pair2 && !next) break;
    [node, keyNode] = [next, pair2?.key];
  }
  const marked = keyNode && (onKey || !(0, import_yaml.isScalar)(node) || node.source === "") ? keyNode : node;
  const [start, end] = (0, import_yaml.isNode)(marked) && marked.range || [0, 0];
  return { start, end: (0, import_yaml.isScalar)(marked) ? end : start + 1 };
}
function causeOf({ message, pos: [start] }, text2) {
  if (text2.trimStart().startsWith("```")) return "it is wrapped in a Markdown code fence";
  return /^.*\u00a0/.test(text2.slice(start, start + 200)) ? "this line has a no-break space, where YAML needs a plain one" : message;
}
function repeatedKey(parsed) {
  let repeated;
  (0, import_yaml.visit)(parsed, {
    Map(_key, { items }) {
      const seen = /* @__PURE__ */ new Set();
      repeated ??= items.map(({ key }) => key).filter(import_yaml.isScalar).find(({ value }) => seen.size === seen.add(value).size);
    }
  });
  return repeated;
}
function parseYaml(file, text2, what, { allText, end } = {}) {
  const refuse2 = (cause, line2) => new Failure(`${what} is not valid YAML: ${cause}.`, { file, line: line2 });
  const stream2 = (0, import_yaml.parseAllDocuments)(text2.slice(0, end).replace(/\r(?!\n)/g, "\n"), {
    prettyErrors: false,
    logLevel: "error",
    schema: allText ? "failsafe" : "core",
    merge: true,
    // Its own check takes quadratic time.
    uniqueKeys: false
  });
  return stream2.flatMap((parsed) => {
    const [error] = parsed.errors;
    if (error?.code === "RESOURCE_EXHAUSTION") throw tooDeep(file);
    if (error) throw refuse2(causeOf(error, text2), lineAt(text2, error.pos[0]));
    const repeated = repeatedKey(parsed);
    if (repeated) throw refuse2(`it has the key ${showValue(repeated.value)} twice`, lineAt(text2, repeated.range?.[0] ?? 0));
    let value;
    try {
      value = parsed.toJS();
    } catch (thrown) {
      throw refuse2(messageOf(thrown));
    }
    countKeys(value, file);
    if (value === null || value === "") return [];
    return [{ file, text: text2, value, locate: (pointer, onKey = false) => locateIn(parsed.contents, pointer, onKey) }];
  });
}
var import_yaml;
var init_yaml = __esm({
  "src/document/yaml.ts"() {
    "use strict";
    import_yaml = require("./vendor/yaml.js");
    init_failure();
    init_limits();
    init_phrases();
    init_pointer();
    init_text();
  }
});

// src/rules/shared/wording.ts
function showEntry(entry) {
  const label = labelOf(entry);
  const url = entry.interfaces?.[0]?.url;
  const detail = label === entry.name ? url : label;
  if (!entry.name) return label || url ? quote(label || (url ?? "")) : "an entry with no name";
  return quote(entry.name) + (detail ? ` (${quote(detail)})` : "");
}
function showFields(root, pointers) {
  const groups = [...Map.groupBy(pointers, shapeOf)];
  return listOf(
    groups,
    ([shape, group]) => quote(group.length > 1 ? keysOf(shape).join(".").replaceAll(".*", "[]") : fieldName(root, group[0])),
    12
  );
}
function inWrittenOrder(items, root) {
  const orders = /* @__PURE__ */ new Map();
  const rank = (pointer) => {
    let value = root;
    return keysOf(pointer).map((key) => {
      const members = Array.isArray(value) ? value : asObject(value);
      const order = remember(orders, value, () => new Map(Object.keys(members).map((name, index) => [name, index])));
      value = members[key];
      return order.get(key) ?? order.size;
    });
  };
  const compare2 = (a, b) => a.map((index, depth) => index - (b[depth] ?? -1)).find(Boolean) ?? -1;
  return items.map((item) => ({ item, rank: rank(item.pointer) })).sort((a, b) => compare2(a.rank, b.rank)).map(({ item }) => item);
}
var NOUNS, nounOf, PLURALS, pluralOf, showInterface, headPointer;
var init_wording = __esm({
  "src/rules/shared/wording.ts"() {
    "use strict";
    init_pointer();
    init_names2();
    init_phrases();
    init_values();
    NOUNS = { agent: "card", "mcp-server": "tool spec", skill: "skill", endpoint: "endpoint" };
    nounOf = ({ kind }) => NOUNS[kind];
    PLURALS = {
      agent: "agents",
      "mcp-server": "MCP servers",
      skill: "skills",
      endpoint: "endpoints"
    };
    pluralOf = ({ kind }) => PLURALS[kind];
    showInterface = ({ url, binding }) => quote(url) + (binding ? ` over ${quote(binding)}` : "");
    headPointer = ({ file: { root, toolSpec } }) => root ?? toolSpec?.pointer ?? "/name";
  }
});

// src/rules/ambiguous-entry.ts
function doubtAbout({ candidates: [entry], owner, wanted }) {
  const shown2 = showEntry(entry);
  if (owner !== void 0) return `This file differs from ${shown2}, which is the entry of ${quote(owner)}. It was not compared.`;
  const tie = wanted.kind === "agent" ? "its name or its URL ties" : "the names of its tools tie";
  const fault = entry?.cardFault === void 0 ? "differs from it" : `holds a card that ${entry.cardFault},`;
  return `Only ${tie} this ${nounOf(wanted)} to ${shown2}, which ${fault} and may be another's. It was not compared.`;
}
var ambiguousEntry;
var init_ambiguous_entry = __esm({
  "src/rules/ambiguous-entry.ts"() {
    "use strict";
    init_phrases();
    init_wording();
    ambiguousEntry = {
      id: "ambiguous-entry",
      group: "set-up",
      reads: "lookup",
      severity: "error",
      summary: "It is not certain which entry is this one's",
      explanation: "Several entries in one location fit equally well, or one that differs has only the name or only the URL of the card, or only the names of the tools. It is a warning for a file that was found only by its content, such as a variant of the card that lies beside it. A wrong guess would print a command that overwrites somebody else's entry, so none is compared until `entry` names one.",
      check(lookup, evidence) {
        if (lookup.outcome !== "ambiguous") return;
        const { candidates, owner, registry } = lookup;
        const isOne = candidates.length === 1;
        return [
          {
            pointer: headPointer(evidence),
            subject: "entry",
            severity: evidence.file.isFoundByContent && isOne ? "warning" : void 0,
            message: isOne ? doubtAbout(lookup) : `${candidates.length} entries match equally, so none was compared: ${listOf(candidates, showEntry)}.`,
            help: owner === void 0 ? registry.disambiguation(isOne) : 'If it is not meant to be registered, name it in "exclude"'
          }
        ];
      }
    };
  }
});

// src/registry/equality.ts
function lackTest(items, keyOf2) {
  const written = items.length > SHORT_LIST ? new Set(items) : void 0;
  let keys;
  return (item) => {
    if (written ? written.has(item) : items.includes(item)) return false;
    keys ??= new Set(items.map(keyOf2)).add("");
    return !keys.has(keyOf2(item));
  };
}
function byTextKey(items, keyOf2) {
  const keyed = /* @__PURE__ */ new Map();
  items.forEach((item) => {
    const key = textKey(keyOf2(item));
    if (key !== "" && !keyed.has(key)) keyed.set(key, item);
  });
  return keyed;
}
var NOT_ASCII, textKey, tagKey, urlKey, indexedBindingKey, writtenBindingKey, isSameSet;
var init_equality = __esm({
  "src/registry/equality.ts"() {
    "use strict";
    init_interfaces();
    init_urls();
    init_secrets();
    init_values();
    NOT_ASCII = /[\u0080-\uffff]/;
    textKey = memoised((text2) => mask(NOT_ASCII.test(text2) ? text2.normalize("NFC") : text2));
    tagKey = memoised((tag) => {
      const masked = mask(tag);
      if (!NOT_ASCII.test(masked)) return masked.trim().toLowerCase();
      return masked.normalize("NFKC").trim().toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
    });
    urlKey = ({ url }) => addressOf(url).key;
    indexedBindingKey = ({ binding }) => coreBinding(binding);
    writtenBindingKey = ({ binding }) => coreBinding(binding) ?? (binding ? textKey(binding) : void 0);
    isSameSet = (a, b, keyOf2) => !a.some(lackTest(b, keyOf2)) && !b.some(lackTest(a, keyOf2));
  }
});

// src/registry/diff/interfaces.ts
function pair(held, wanted) {
  const pairs = /* @__PURE__ */ new Map();
  const free = new Set(wanted);
  for (const keyOf2 of PAIRING_KEYS) {
    const candidates = Map.groupBy([...free].reverse(), keyOf2);
    for (const item of held) {
      const twin = pairs.has(item) ? void 0 : candidates.get(keyOf2(item))?.pop();
      if (!twin) continue;
      pairs.set(item, twin);
      free.delete(twin);
    }
  }
  return pairs;
}
function causeOf2(held, replacement, bindingKey) {
  if (flawOf(held)) return "unusable";
  if (!replacement) return "url";
  if (urlKey(held) === urlKey(replacement)) return "binding";
  const isMatched = matcher([{ ...held, url: slashless(held) }], bindingKey);
  return isMatched({ ...replacement, url: slashless(replacement) }) ? "slash" : "url";
}
function matcher(items, bindingKey) {
  const bindingsByUrl = /* @__PURE__ */ new Map();
  for (const item of items) remember(bindingsByUrl, urlKey(item), () => /* @__PURE__ */ new Set()).add(bindingKey(item));
  return (item) => {
    const bindings = bindingsByUrl.get(urlKey(item));
    const binding = bindingKey(item);
    return !!bindings && (binding === void 0 || bindings.has(binding) || bindings.has(void 0));
  };
}
function unmatched(items, others, bindingKey) {
  const doubtful = items.filter((item, index) => flawOf(item) || !isWrittenAs(item, others[index]));
  if (doubtful.length === 0) return doubtful;
  const isMatched = matcher(others, bindingKey);
  const left = doubtful.filter((item) => flawOf(item) || !isMatched(item));
  return uniqueBy(left, (item) => `${bindingKey(item)} ${urlKey(item)}`);
}
function diffList(wanted, held, bindingKey, isFromFile = false) {
  const heldLeft = unmatched(held, wanted, bindingKey);
  const wantedLeft = unmatched(wanted, held, bindingKey);
  if (heldLeft.length + wantedLeft.length === 0) return NO_DIFFERENCE;
  const pairs = pair(heldLeft, wantedLeft);
  const replacements = new Set(pairs.values());
  const stale = heldLeft.map(
    (item) => ({ held: item, replacement: pairs.get(item), cause: causeOf2(item, pairs.get(item), bindingKey) })
  ).filter(({ cause, replacement }) => cause === "unusable" ? !isFromFile : !replacement || !flawOf(replacement));
  const filledIn = new Set([...pairs].filter(([item]) => isFromFile && flawOf(item)).map(([, replacement]) => replacement));
  const firsts = new Set(uniqueBy(wanted, urlKey));
  const missing = wantedLeft.filter(
    (item) => !flawOf(item) && firsts.has(item) && (!replacements.has(item) || filledIn.has(item))
  );
  return { stale, missing };
}
function diffAgent(wanted, indexed, card, held) {
  const inIndex = diffList(wanted, indexed, indexedBindingKey, held.isFromFile);
  const stored2 = held.card?.interfaces.filter(({ url }) => url !== "") ?? [];
  const inCard = stored2.length > 0 ? diffList(card?.interfaces ?? wanted, stored2, writtenBindingKey, held.isFromFile) : inIndex;
  if (inIndex === NO_DIFFERENCE && inCard === NO_DIFFERENCE) return NO_DIFFERENCE;
  const missingInCard = new Set(inCard.missing.map(urlKey));
  const isCustom = matcher(held.customInterfaces ?? [], indexedBindingKey);
  const isMissing = (item) => missingInCard.has(urlKey(item)) || indexed.length === 0 && indexedBindingKey(item) !== void 0;
  const mayBeAssigned = serviceIdOf(held) === void 0 && !wanted.some(({ url }) => isRuntimeUrl(url));
  return {
    stale: uniqueBy([...inIndex.stale, ...inCard.stale], (item) => urlKey(item.held)).map(
      (item) => mayBeAssigned && isRuntimeUrl(item.held.url) ? { ...item, cause: "assigned" } : item
    ),
    missing: inIndex.missing.filter((item) => isMissing(item) && !isCustom(item))
  };
}
function diffInterfaces({ kind, interfaces, card }, held) {
  if (!held.interfaces) return NO_DIFFERENCE;
  if (kind === "agent") return interfaces ? diffAgent(interfaces, held.interfaces, card, held) : NO_DIFFERENCE;
  const hasNoUrl = !interfaces && held.interfaces.length === 0 && held.urn !== void 0 && !held.noSpec;
  const { stale, missing } = diffList(
    interfaces ?? [],
    hasNoUrl ? [{ url: "" }] : held.interfaces,
    indexedBindingKey,
    held.isFromFile
  );
  return {
    stale: stale.filter(({ replacement, cause }) => replacement || cause === "unusable"),
    missing: held.isFromFile ? [] : missing
  };
}
var NO_DIFFERENCE, slashless, PAIRING_KEYS, isWrittenAs;
var init_interfaces2 = __esm({
  "src/registry/diff/interfaces.ts"() {
    "use strict";
    init_interfaces();
    init_urls();
    init_values();
    init_equality();
    init_names2();
    NO_DIFFERENCE = { stale: [], missing: [] };
    slashless = (item) => withoutTrailingSlash(urlKey(item));
    PAIRING_KEYS = [urlKey, slashless, (item) => coreBinding(item.binding) ?? "", () => ""];
    isWrittenAs = (item, other) => item.url === other?.url && item.binding === other.binding;
  }
});

// src/spec/validators.ts
var getValidator;
var init_validators = __esm({
  "src/spec/validators.ts"() {
    "use strict";
    getValidator = (name) => module.require(`./validators/${name}.js`);
  }
});

// src/spec/schema-faults.ts
function wordType(expected, data) {
  const wanted = TYPE_NAMES[expected] ?? expected;
  if (data === null) return ["null", "is null", "Give it a value or, if it is optional, leave it out"];
  if (expected === "boolean" && typeof data === "string" && /^(true|false)$/i.test(data)) {
    return [
      "quoted-boolean",
      `is the string ${quote(data)}, but must be ${wanted}`,
      `Write ${data.toLowerCase()}, without quotes`
    ];
  }
  const actual = typeof data === "object" ? TYPE_NAMES[typeOf(data)] : `the ${typeof data} ${showValue(data)}`;
  return ["type", `is ${actual}, but must be ${wanted}`, `Make it ${wanted}`];
}
function word({ keyword, params, data, parentSchema }) {
  switch (keyword) {
    case "required":
      return ["missing", "is missing", `Add ${quote(params.missingProperty)}`, params.missingProperty];
    case "additionalProperties":
      return ["unknown", "is not a known field", "Remove it", params.additionalProperty];
    case "type":
      return wordType([params.type].flat()[0], data);
    case "pattern":
      return ["empty", "is blank", "Fill it in"];
    case "minItems":
      return ["empty", "is empty", "List at least one"];
    case "enum":
    case "const": {
      const allowed = either(params.allowedValues ?? [params.allowedValue]);
      return ["value", `is ${showValue(data)}, but must be ${allowed}`, `Write ${allowed}`];
    }
    case "minProperties":
    case "maxProperties":
      return ["choice", `must hold exactly one of ${either(Object.keys(parentSchema?.properties))}`, "Give each its own scheme"];
    case "discriminator": {
      const allowed = either(parentSchema?.oneOf.map((option) => propertiesOf(option)[params.tag]?.const));
      const actual = params.tagValue === void 0 ? "missing" : showValue(params.tagValue);
      return ["value", `is ${actual}, but must be ${allowed}`, `Write ${allowed}`, params.tag];
    }
    default:
      return void 0;
  }
}
function schemaFaults(schemaName, value, prefix = "") {
  const validate = getValidator(schemaName);
  if (validate(value)) return [];
  return (validate.errors ?? []).flatMap((error) => {
    if (error.keyword === "if") return [];
    const [kind, problem, cure2, key] = word(error) ?? ["value", error.message ?? "is not valid", "Correct it"];
    const at = prefix + error.instancePath;
    return {
      kind,
      problem,
      cure: cure2,
      pointer: key === void 0 ? at : child(at, key),
      data: error.data,
      schema: error.parentSchema ?? {}
    };
  });
}
var TYPE_NAMES, either, propertiesOf;
var init_schema_faults = __esm({
  "src/spec/schema-faults.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_values();
    init_validators();
    TYPE_NAMES = {
      string: "a string",
      boolean: "true or false",
      number: "a number",
      array: "a list",
      object: "an object"
    };
    either = (values2) => listOf(values2, showValue).replace(/ and (?=\S+$)/, " or ");
    propertiesOf = (schema) => asObject(schema.properties);
  }
});

// src/spec/card-form.ts
function hasMisspeltInterfaces(card) {
  return Object.keys(card).some((key) => key.length > 16 && Array.isArray(card[key]) && !!correction(key, MODERN_KEY));
}
function fits(value, schema) {
  if (schema.type !== void 0 && schema.type !== typeOf(value)) return false;
  const [keys, known] = [Object.keys(asObject(value)), Object.keys(propertiesOf(schema))];
  return keys.length === 0 || known.length === 0 || keys.some((key) => respelling(key, known));
}
function meantKey({ pointer, data, schema }) {
  const written = lastKey(pointer);
  const object = asObject(data);
  const properties = propertiesOf(schema);
  const absent = Object.keys(properties).filter((key) => !(key in object));
  const fitting = absent.filter((key) => fits(object[written], properties[key] ?? {}));
  return respelling(written, absent) ?? correction(written, fitting);
}
function respell(form, faults) {
  const schemes = new Set(foreignSchemes(form.value, form.version).map((name) => child("/securitySchemes", name)));
  const before = form.misspelt.length;
  for (const fault of faults) {
    if (fault.kind !== "unknown" || isUnder(fault.pointer, schemes) || isForeign(fault.pointer, form.version)) continue;
    const key = meantKey(fault);
    if (key === void 0) continue;
    if (form.misspelt.length === 0) form.value = structuredClone(form.value);
    const parent = parentOf(fault.pointer);
    const object = asObject(valueAt(form.value, parent));
    if (key in object) continue;
    const written = lastKey(fault.pointer);
    replaceKey(object, written, key);
    form.misspelt.push({ pointer: child(parent, key), written, required: asList(fault.schema.required).includes(key) });
  }
  if (form.misspelt.length > before) return respell(form, schemaFaults(`card-${form.version}`, form.value));
  form.foreign = [...schemes];
  return faults.filter((fault) => !isUnder(fault.pointer, schemes));
}
function isEcho({ kind, pointer, data, schema }) {
  const object = asObject(data);
  if (kind === "choice")
    return Object.keys(object).length > 0 && Object.keys(propertiesOf(schema)).filter((key) => key in object).length < 2;
  return kind === "missing" && /\/(protocolBinding|transport)$/.test(pointer) && ("transport" in object || "protocolBinding" in object);
}
function readForm(card, version = detectVersion(card)) {
  const form = { version, value: card, misspelt: [], foreign: [], contracts: [], unknown: [], faults: [] };
  const found = schemaFaults(`card-${version}`, card);
  if (found.length === 0) return form;
  if (version === "0.3" && hasMisspeltInterfaces(card)) return readForm(card, "1.0");
  const faults = respell(form, found);
  const unseen = new Set(form.misspelt.filter((key) => !key.required).map((key) => key.pointer));
  for (const fault of faults) {
    const { pointer } = fault;
    if (fault.kind !== "unknown") {
      if (!isEcho(fault) && !isUnder(pointer, unseen)) form.faults.push(fault);
    } else if (isForeign(pointer, version)) form.foreign.push(pointer);
    else if (shapeOf(parentOf(pointer)) === "/skills/*" && respelling(lastKey(pointer), CONTRACT_KEYS))
      form.contracts.push(pointer);
    else form.unknown.push(pointer);
  }
  return form;
}
function writtenPointers({ misspelt }) {
  const written = new Map(misspelt.map((key) => [key.pointer, key.written]));
  const translate = (pointer) => pointer === "" ? "" : child(translate(parentOf(pointer)), written.get(pointer) ?? lastKey(pointer));
  return translate;
}
var CONTRACT_KEYS, MODERN_KEY, isForeign, detectVersion;
var init_card_form = __esm({
  "src/spec/card-form.ts"() {
    "use strict";
    init_pointer();
    init_spelling();
    init_values();
    init_schema_faults();
    init_versions();
    CONTRACT_KEYS = ["inputSchema", "outputSchema"];
    MODERN_KEY = ["supportedInterfaces"];
    isForeign = (pointer, version) => !!respelling(lastKey(pointer), foreignKeys(version, parentOf(pointer)));
    detectVersion = (card) => "supportedInterfaces" in card ? "1.0" : "0.3";
  }
});

// src/spec/deployment/deploy.ts
function follow(url, from, to) {
  const { flaw } = addressOf(from);
  if (flaw !== "invalid" && isSameUrl(url, from)) return to;
  const isLocal = flaw === "loopback" || flaw === "wildcard";
  const origin2 = originOf(to);
  const movesToo = isLocal && afterOrigin(from) === afterOrigin(to) && isSameUrl(originOf(url), originOf(from));
  return movesToo && origin2 ? url.replace(ORIGIN, () => origin2) : url;
}
function moveTo(card, to) {
  const first = "supportedInterfaces" in card ? asList(card.supportedInterfaces)[0] : card;
  if (!isObject(first)) return;
  const from = asText(first.url) ?? "";
  for (const { url, pointer = "" } of [...modernInterfaces(card), ...legacyInterfaces(card)]) {
    if (url !== "") asObject(valueAt(card, parentOf(pointer))).url = follow(url, from, to);
  }
  first.url = to;
}
function deploy(card, { url, variables: variables2 = /* @__PURE__ */ new Map() }) {
  const deployed = fillJson(card, variables2);
  if (url !== void 0) moveTo(deployed, fillUrl(url, variables2));
  return deployed;
}
var ORIGIN, originOf, afterOrigin;
var init_deploy = __esm({
  "src/spec/deployment/deploy.ts"() {
    "use strict";
    init_pointer();
    init_values();
    init_interfaces();
    init_urls();
    init_variables();
    ORIGIN = /^[a-z][a-z\d+.-]*:\/\/[^/?#]*/i;
    originOf = (url) => ORIGIN.exec(url)?.[0];
    afterOrigin = (url) => url.replace(ORIGIN, "").replace(/\/(?=$|\?)/, "");
  }
});

// src/spec/card.ts
function readSkill(value, index) {
  const skill = asObject(value);
  const tags = asList(skill.tags).filter(isFilled);
  return {
    id: isFilled(skill.id) ? skill.id : "",
    name: asText(skill.name),
    description: asText(skill.description),
    tags: tags.length > 0 ? tags : void 0,
    examples: asList(skill.examples).filter(isText),
    index
  };
}
function readCard(written, deployment = {}) {
  let form = readForm(written);
  let filled = false;
  if (deployment.url !== void 0 || deployment.variables?.size) {
    const deployed = deploy(form.value, deployment);
    filled = !isSameJson(deployed, form.value);
    if (filled) form = { ...readForm(deployed), misspelt: form.misspelt };
  }
  const { version, value, misspelt, foreign, contracts, unknown, faults } = form;
  return {
    version,
    value,
    misspelt,
    foreign,
    contracts,
    unknown,
    faults,
    declaredVersion: version === "0.3" ? a2aVersion(asText(value.protocolVersion) ?? "") : void 0,
    skills: asList(value.skills).map(readSkill),
    interfaces: version === "1.0" ? modernInterfaces(value) : legacyInterfaces(value),
    filled
  };
}
function tagPointer(card, skill, tag) {
  const tags = asList(asObject(asList(card.value.skills)[skill.index ?? 0]).tags);
  const index = tags.length > SHORT_LIST ? remember(tagIndexes, tags, firstUses).get(tag) : tags.indexOf(tag);
  return `/skills/${skill.index}/tags/${index}`;
}
var isMixed, interfacesPointer, tagIndexes, firstUses;
var init_card = __esm({
  "src/spec/card.ts"() {
    "use strict";
    init_values();
    init_card_form();
    init_deploy();
    init_interfaces();
    init_versions();
    isMixed = (card) => card.foreign.length > 0 || card.declaredVersion === "1.0";
    interfacesPointer = ({ version, value }) => version === "1.0" ? "/supportedInterfaces" : "additionalInterfaces" in value ? "/additionalInterfaces" : "/url";
    tagIndexes = /* @__PURE__ */ new WeakMap();
    firstUses = (tags) => new Map(tags.map((tag, index) => [tag, index]).reverse());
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
      push(child2, name) {
        child2.parent = this;
        if (typeof name !== "undefined") {
          child2.childName = name;
        }
        child2.root = this.root || this;
        child2.options = child2.options || this.options;
        if (!this.children) {
          this.children = [child2];
          this.nextAfterChildren = this.next || null;
          this.next = child2;
        } else {
          assertNonEmptyArray(this.children);
          lastNonEmpty(this.children).next = child2;
          this.children.push(child2);
        }
        child2.next = this;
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
      process(input2) {
        if (!this.processor) {
          throw new Error("add this pipe to a processor before using it");
        }
        const debug = this.debug;
        const length = this.filters.length;
        const context = input2;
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
      process(input2, pipe) {
        let context = input2;
        context.options = this.options();
        let nextPipe = pipe || input2.pipe || "default";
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
    lengthMatrix = (array1, array2, match2, context) => {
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
      matrix.match = match2;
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
          if (match2(array1, array2, x - 1, y - 1, context)) {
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
    get = (array1, array2, match2, context) => {
      const innerContext = context || {};
      const matrix = lengthMatrix(array1, array2, match2 || defaultMatch, innerContext);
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
      let child2;
      if (len1 > 0 && len2 > 0 && !matchContext.objectHash && typeof matchContext.matchByPosition !== "boolean") {
        matchContext.matchByPosition = !arraysHaveMatchByRef(array1, array2, len1, len2);
      }
      while (commonHead < len1 && commonHead < len2 && matchItems(array1, array2, commonHead, commonHead, matchContext)) {
        index = commonHead;
        child2 = new diff_default(array1[index], array2[index]);
        context.push(child2, index);
        commonHead++;
      }
      while (commonTail + commonHead < len1 && commonTail + commonHead < len2 && matchItems(array1, array2, len1 - 1 - commonTail, len2 - 1 - commonTail, matchContext)) {
        index1 = len1 - 1 - commonTail;
        index2 = len2 - 1 - commonTail;
        child2 = new diff_default(array1[index1], array2[index2]);
        context.push(child2, index2);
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
                child2 = new diff_default(array1[index1], array2[index2]);
                context.push(child2, index2);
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
          child2 = new diff_default(array1[index1], array2[index2]);
          context.push(child2, index2);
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
          const child2 = new patch_default(array[modification.index], modification.delta);
          context.push(child2, modification.index);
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
        const child2 = context.children[index];
        if (child2 === void 0)
          continue;
        const arrayIndex = child2.childName;
        array[arrayIndex] = child2.result;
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
        const child2 = new reverse_default(arrayDelta[name]);
        context.push(child2, name);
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
        const child2 = context.children[index];
        if (child2 === void 0)
          continue;
        let name = child2.newName;
        if (typeof name === "undefined") {
          if (child2.childName === void 0) {
            throw new Error("child.childName is undefined");
          }
          name = reverseArrayDeltaIndex(arrayDelta, child2.childName, child2.result);
        }
        if (delta[name] !== child2.result) {
          delta[name] = child2.result;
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
        const child2 = context.children[index];
        if (child2 === void 0)
          continue;
        if (typeof child2.result === "undefined") {
          continue;
        }
        result = result || {};
        if (child2.childName === void 0) {
          throw new Error("diff child.childName is undefined");
        }
        result[child2.childName] = child2.result;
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
        const child2 = new diff_default(left[name], right[name]);
        context.push(child2, name);
      }
      for (const name in right) {
        if (!Object.prototype.hasOwnProperty.call(right, name)) {
          continue;
        }
        if (propertyFilter && !propertyFilter(name, context)) {
          continue;
        }
        if (typeof left[name] === "undefined") {
          const child2 = new diff_default(void 0, right[name]);
          context.push(child2, name);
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
        const child2 = new patch_default(leftValue, objectDelta[name]);
        context.push(child2, name);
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
        const child2 = context.children[index];
        if (child2 === void 0)
          continue;
        const property = child2.childName;
        if (UNSAFE_KEYS.has(property))
          continue;
        if (Object.prototype.hasOwnProperty.call(context.left, property) && child2.result === void 0) {
          delete object[property];
        } else if (object[property] !== child2.result) {
          object[property] = child2.result;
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
        const child2 = new reverse_default(objectDelta[name]);
        context.push(child2, name);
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
        const child2 = context.children[index];
        if (child2 === void 0)
          continue;
        const property = child2.childName;
        if (UNSAFE_KEYS.has(property))
          continue;
        if (delta[property] !== child2.result) {
          delta[property] = child2.result;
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
      const diff3 = diffMatchPatch.diff;
      context.setResult([diff3(left, right), 0, TEXT_DIFF]).exit();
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
        const line2 = lines[i];
        if (line2 === void 0)
          continue;
        const lineStart = line2.slice(0, 1);
        if (lineStart === "@") {
          const header = headerRegex.exec(line2);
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

// src/registry/diff/difference.ts
function canonical(value, isDroppable3, key = "", parentKey = "", isInList = false) {
  if (isText(value)) return textKey(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => canonical(item, isDroppable3, key, "", true));
    if ((UNORDERED.has(key) || parentKey === "security") && items.every(isText)) items.sort(byCodeUnit);
    return isInList || items.length === 0 ? items : `\0${JSON.stringify(items)}`;
  }
  if (!isObject(value)) return value;
  const result = /* @__PURE__ */ Object.create(null);
  for (const name of Object.keys(value).sort()) {
    const member = canonical(value[name], isDroppable3, name, key, isInList);
    if (member === void 0 || isEmpty(member) && isDroppable3(name, key)) continue;
    result[name === "__proto__" ? PROTO_STAND_IN : mask(name)] = member;
  }
  return result;
}
function changedPointers(delta, pointer) {
  if (!isObject(delta)) return delta ? [pointer] : [];
  return Object.entries(delta).flatMap(
    ([key, inner]) => changedPointers(inner, child(pointer, key === PROTO_STAND_IN ? "__proto__" : key))
  );
}
function differences(wanted, held, root, isDroppable3) {
  if (isSameJson(wanted, held)) return [];
  return changedPointers(diff(canonical(held, isDroppable3), canonical(wanted, isDroppable3)), "").map((pointer) => ({
    pointer: root + pointer,
    wanted: valueAt(wanted, pointer),
    held: valueAt(held, pointer)
  }));
}
function without(value, keys) {
  const object = asObject(value);
  const rest = /* @__PURE__ */ Object.create(null);
  for (const key of Object.keys(object)) if (!keys.includes(key)) rest[key] = object[key];
  return rest;
}
var UNORDERED, isEmpty, PROTO_STAND_IN;
var init_difference = __esm({
  "src/registry/diff/difference.ts"() {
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
    PROTO_STAND_IN = "\0__proto__";
  }
});

// src/registry/diff/skills.ts
function skillsOnlyIn(side, other) {
  let isLacking;
  const lacked = side.filter(({ id }, index) => {
    if (id === other[index]?.id) return false;
    isLacking ??= lackTest(other.map(idOf), textKey);
    return isLacking(id);
  });
  return uniqueBy(lacked, idKey);
}
function trulyStale(keywords, { card, skills: skills2 = [] }, held) {
  if (card && (card.faults.some(({ pointer }) => /\/tags\/\d+$/.test(pointer)) || !skills2.every(hasTags))) return [];
  if (held.some(hasTags)) return keywords;
  return keywords.filter(
    lackTest(
      skills2.flatMap(({ id, name = "" }) => [id, name]),
      tagKey
    )
  );
}
function twins(wanted = [], held = []) {
  const heldSkills = byTextKey(held, idOf);
  const pairs = [];
  byTextKey(wanted, idOf).forEach((skill, id) => {
    const twin = heldSkills.get(id);
    if (twin) pairs.push({ skill, twin });
  });
  return pairs;
}
function addTagsBySkill(result, wanted, held, isUnindexed, isUnwanted) {
  const reported = /* @__PURE__ */ new Set();
  twins(wanted, held).forEach(({ skill, twin }) => {
    if (!skill.tags || twin.tags && isSameJson(skill.tags, twin.tags)) return;
    skill.tags.filter(twin.tags ? lackTest(twin.tags, tagKey) : isUnindexed).forEach((tag) => {
      if (reported.size < reported.add(tagKey(tag)).size) result.missingTags.push({ skill, tag, isKeyword: !isUnindexed(tag) });
    });
    if (!twin.tags) return;
    for (const tag of tagsOnlyIn(twin.tags, lackTest(skill.tags, tagKey)))
      if (!isUnwanted(tag)) result.movedTags.push({ skill, tag });
  });
}
function diffSkills(wanted, held) {
  const { skills: skills2, keywords = [] } = wanted;
  const { skills: heldSkills, keywords: heldKeywords = [] } = held;
  if (!skills2 || !heldSkills) return NO_DIFFERENCE2;
  const isUnindexed = lackTest(heldKeywords, tagKey);
  const isUnwanted = lackTest(keywords, tagKey);
  const stale = skillsOnlyIn(heldSkills, skills2);
  const staleKeywords = tagsOnlyIn(heldKeywords, isUnwanted);
  const result = {
    missing: skillsOnlyIn(skills2, heldSkills),
    // A skill whose id cannot be read may be just what looks stale.
    stale: stale.length === 0 || byTextKey(skills2, idOf).size === skills2.length ? stale : [],
    missingTags: [],
    movedTags: [],
    missingKeywords: tagsOnlyIn(keywords, isUnindexed),
    staleKeywords: staleKeywords.length === 0 ? staleKeywords : trulyStale(staleKeywords, wanted, heldSkills)
  };
  if (result.missingKeywords.length > 0 || heldSkills.some(hasTags))
    addTagsBySkill(result, skills2, heldSkills, isUnindexed, isUnwanted);
  return areSkillsInStep(result) ? NO_DIFFERENCE2 : result;
}
var NO_DIFFERENCE2, idOf, idKey, hasTags, tagsOnlyIn, areSkillsInStep;
var init_skills = __esm({
  "src/registry/diff/skills.ts"() {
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
    idOf = (skill) => skill.id;
    idKey = (skill) => textKey(skill.id);
    hasTags = (skill) => skill.tags !== void 0;
    tagsOnlyIn = (side, isLacking) => uniqueBy(side.filter(isLacking), tagKey);
    areSkillsInStep = ({ missing, stale, missingTags, movedTags, missingKeywords, staleKeywords }) => missing.length + stale.length + missingTags.length + movedTags.length + missingKeywords.length + staleKeywords.length === 0;
  }
});

// src/registry/diff/metadata.ts
function indexedDifferences(wanted, held) {
  const found = [];
  const compare2 = (pointer, a, b) => {
    if (a !== void 0 && b !== void 0 && a !== b && textKey(a) !== textKey(b)) found.push({ pointer, wanted: a, held: b });
  };
  compare2("/name", wanted.name, held.name);
  compare2("/description", wanted.description, held.description);
  compare2("/version", wanted.agentVersion, held.agentVersion);
  if (!held.skills?.some((skill) => skill.name !== void 0)) return found;
  for (const { skill, twin } of twins(wanted.skills, held.skills)) {
    const at = `/skills/${skill.index ?? skill.id}`;
    compare2(`${at}/name`, skill.name, twin.name);
    compare2(`${at}/description`, skill.description, twin.description);
    if (skill.examples && twin.examples)
      found.push(...differences({ examples: skill.examples }, { examples: twin.examples }, at, isDroppable));
  }
  return found;
}
function interfaceDifferences(wanted, held) {
  const details = (card, pointer = "") => {
    const item = without(valueAt(card.value, parentOf(pointer)), ["url", "protocolBinding", "transport"]);
    return isText(item.protocolVersion) ? { ...item, protocolVersion: a2aVersion(item.protocolVersion) ?? item.protocolVersion } : item;
  };
  const heldInterfaces = byTextKey(held.interfaces, urlKey);
  return [...byTextKey(wanted.interfaces, urlKey)].flatMap(([key, { pointer = "" }]) => {
    const twin = heldInterfaces.get(key);
    if (!twin?.pointer || pointer === "/url" || twin.pointer === "/url") return [];
    return differences(details(wanted, pointer), details(held, twin.pointer), parentOf(pointer), isDroppable);
  });
}
function preferenceDifferences({ interfaces: wanted }, { interfaces: held }) {
  const [mine, theirs] = [wanted[0], held[0]];
  if (wanted.length < 2 || !mine?.pointer || !theirs?.pointer || flawOf(mine) || matcher([mine], writtenBindingKey)(theirs))
    return [];
  if (!matcher(held, writtenBindingKey)(mine) || !matcher(wanted, writtenBindingKey)(theirs)) return [];
  return urlKey(mine) === urlKey(theirs) ? [{ pointer: mine.bindingPointer ?? "", wanted: mine.binding, held: theirs.binding }] : [{ pointer: mine.pointer, wanted: mine.url, held: theirs.url }];
}
function unindexedDifferences(wanted, held, pairs) {
  const [mine, theirs] = [wanted.skills.map(({ id }) => id), held.skills.map(({ id }) => id)];
  const found = [];
  if (mine.length > 0 && !mine.includes("") && !isSameSet(mine, theirs, textKey))
    found.push({ pointer: "/skills", wanted: mine, held: theirs });
  for (const { skill, twin } of pairs) {
    const { tags, index } = skill;
    if (tags && !isSameSet(tags, twin.tags ?? [], tagKey))
      found.push({ pointer: `/skills/${index}/tags`, wanted: tags, held: twin.tags });
  }
  return found;
}
function fieldDifferences(wanted, held, pairs) {
  const skillOf = (card, skill) => without(asList(card.value.skills)[skill.index ?? 0], ["id", "tags"]);
  return [
    ...differences(without(wanted.value, COMPARED_ELSEWHERE), without(held.value, COMPARED_ELSEWHERE), "", isDroppable),
    ...pairs.flatMap(
      ({ skill, twin }) => differences(skillOf(wanted, skill), skillOf(held, twin), `/skills/${skill.index}`, isDroppable)
    )
  ];
}
function storedDifferences(wanted, held, comparesSkills) {
  const pairs = twins(wanted.skills, held.skills).filter(({ twin }) => twin.index !== void 0);
  const isCopy = isSameJson(wanted.value, held.value);
  const found = [
    ...isCopy ? [] : fieldDifferences(wanted, held, pairs),
    ...comparesSkills ? unindexedDifferences(wanted, held, pairs) : [],
    ...preferenceDifferences(wanted, held)
  ];
  if (wanted.version !== held.version || isMixed(wanted)) return found.filter(({ pointer }) => !VERSION_BOUND.test(pointer));
  if (wanted.declaredVersion === "0.3" && (held.declaredVersion ?? "0.3") !== "0.3") {
    found.push({ pointer: "/protocolVersion", wanted: wanted.value.protocolVersion, held: held.value.protocolVersion });
  }
  return isCopy ? found : [...found, ...interfaceDifferences(wanted, held)];
}
function isUnfilledLink(found, { interfaces = [] }) {
  if (!isLink(found)) return false;
  const { flaw, url } = addressOf(found.wanted);
  if (flaw === "placeholder") return true;
  return !!flaw && !!url && interfaces.some((item) => addressOf(item.url).url?.host === url.host);
}
function withoutBrokenFields(found, card) {
  const refused = card.version === "1.0" ? [...card.unknown, ...card.contracts] : [];
  const broken = /* @__PURE__ */ new Set([...card.faults.map((fault) => fault.pointer), ...card.foreign, ...refused]);
  const around = /* @__PURE__ */ new Set();
  for (const pointer of broken) for (let at = pointer; at !== ""; at = parentOf(at)) around.add(at);
  return found.filter(({ pointer }) => !around.has(pointer) && !isUnder(pointer, broken));
}
function frontMatterDifferences(wanted, held) {
  const kept = (side) => Object.fromEntries(FRONT_MATTER_FIELDS.map((key) => [key, asText(side[key])?.trim() ?? side[key]]));
  return differences(kept(wanted), kept(held), "", () => true);
}
function diffMetadata(wanted, held, isIndexInStep) {
  if (wanted.frontMatter && held.frontMatter) return frontMatterDifferences(wanted.frontMatter, held.frontMatter);
  const found = indexedDifferences(wanted, held);
  const all = wanted.card && held.card ? storedDifferences(wanted.card, held.card, isIndexInStep && held.card.skills !== held.skills).concat(found) : found;
  if (all.length === 0 || !wanted.card) return all;
  const distinct2 = uniqueBy(all, ({ pointer }) => pointer).filter((difference) => !isSameLink(difference));
  return withoutBrokenFields(distinct2, wanted.card);
}
var NAMED_MEMBERS, isDroppable, COMPARED_ELSEWHERE, VERSION_BOUND, isLink, isSameLink, FRONT_MATTER_FIELDS;
var init_metadata = __esm({
  "src/registry/diff/metadata.ts"() {
    "use strict";
    init_pointer();
    init_card();
    init_interfaces();
    init_urls();
    init_versions();
    init_values();
    init_equality();
    init_difference();
    init_interfaces2();
    init_skills();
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
    isLink = (found) => /url$/i.test(lastKey(found.pointer)) && isText(found.wanted) && isText(found.held);
    isSameLink = (found) => isLink(found) && isSameUrl(found.wanted, found.held);
    FRONT_MATTER_FIELDS = ["name", "description", "license", "compatibility", "metadata"];
  }
});

// src/registry/diff/tools.ts
function hintDifferences(wanted, held, heldIsExact) {
  return Object.entries(HINT_DEFAULTS).flatMap(([hint, byDefault]) => {
    const [mine, theirs] = [wanted[hint], held[hint]];
    if (mine !== void 0 && typeof mine !== "boolean") return [];
    const differs = theirs === void 0 && !heldIsExact ? mine === true : (mine ?? byDefault) !== (theirs ?? byDefault);
    return differs ? [{ pointer: `/annotations/${hint}`, wanted: mine, held: theirs }] : [];
  });
}
function indexedDifferences2(tool, held) {
  const compared = (side) => ({
    description: tool.description !== void 0 && held.description !== void 0 ? side.description : void 0,
    annotations: { title: held.annotations && tool.annotations?.title ? side.annotations?.title : void 0 },
    _meta: tool._meta && held._meta && side._meta
  });
  const hints = tool.annotations && held.annotations ? hintDifferences(tool.annotations, held.annotations, !!held.definition) : [];
  return [...differences(compared(tool), compared(held), "", isDroppable2), ...hints];
}
function storedDifferences2({ definition, description }, held) {
  if (!definition?.inputSchema || description === void 0 || !held.definition) return [];
  const compared = (side) => ({
    ...without(side, ["name"]),
    annotations: without(side.annotations, Object.keys(HINT_DEFAULTS))
  });
  const hints = hintDifferences(asObject(definition.annotations), asObject(held.definition.annotations), true);
  return [...differences(compared(definition), compared(held.definition), "", isDroppable2), ...hints];
}
function diffTools(wanted, held) {
  if (!wanted.tools || !held.tools) return NO_DIFFERENCE3;
  const result = { missing: [], stale: [], changed: [] };
  const wantedTools = byTextKey(wanted.tools, (tool) => tool.name);
  const heldTools = byTextKey(held.tools, (tool) => tool.name);
  for (const [name, tool] of wantedTools) {
    const twin = heldTools.get(name);
    const found = twin ? toolDifferences(tool, twin) : [];
    if (!twin) result.missing.push(tool);
    else if (found.length > 0) result.changed.push({ tool, held: twin, differences: found });
  }
  if (wantedTools.size === wanted.tools.length)
    result.stale = [...heldTools].filter(([name]) => !wantedTools.has(name)).map(([, tool]) => tool);
  return result;
}
var HINT_DEFAULTS, EMPTY_IN_SCHEMAS, isDroppable2, toolDifferences, NO_DIFFERENCE3;
var init_tools = __esm({
  "src/registry/diff/tools.ts"() {
    "use strict";
    init_values();
    init_equality();
    init_difference();
    HINT_DEFAULTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };
    EMPTY_IN_SCHEMAS = ["required", "properties", "description", "title"];
    isDroppable2 = (key, parentKey) => parentKey === "" || parentKey === "annotations" || parentKey !== "properties" && EMPTY_IN_SCHEMAS.includes(key);
    toolDifferences = (tool, held) => uniqueBy([...storedDifferences2(tool, held), ...indexedDifferences2(tool, held)], ({ pointer }) => pointer);
    NO_DIFFERENCE3 = { missing: [], stale: [], changed: [] };
  }
});

// src/registry/diff/diff.ts
function otherVersion(wanted, held) {
  if (wanted.cardVersion === void 0) return void 0;
  if (held.cardVersion !== void 0) return held.cardVersion === wanted.cardVersion ? void 0 : held.cardVersion;
  const spoken = wanted.protocolVersions ?? [];
  const listed2 = held.protocolVersions ?? [];
  if (spoken.length === 0 || listed2.length === 0 || listed2.some((version) => spoken.includes(version))) return void 0;
  return listed2.join(", ");
}
function unusableUrls({ interfaces = [] }) {
  return interfaces.filter(flawOf).map(({ url }) => url.trim() ? `the URL ${quote(url)}` : "an empty URL");
}
function diff2(wanted, held) {
  const skills2 = diffSkills(wanted, held);
  const metadata = [];
  const notCompared2 = [];
  for (const found of held.noSpec || wanted.noSpec ? [] : diffMetadata(wanted, held, areSkillsInStep(skills2))) {
    if (isUnfilledLink(found, wanted)) notCompared2.push(`the link ${quote(String(found.wanted))}`);
    else metadata.push(found);
  }
  if (wanted.noSpec && !held.noSpec && wanted.kind !== "endpoint")
    metadata.push({ pointer: "/type", wanted: "NO_SPEC", held: "a spec" });
  if (held.noService && wanted.tools?.length) notCompared2.push("the tools' schemas");
  if (wanted.card && !held.card && held.protocolVersions && !held.isFromFile)
    notCompared2.push("capabilities, security and modes, of which the entry stores nothing");
  const interfaces = diffInterfaces(wanted, held);
  const urls2 = unusableUrls(wanted);
  if (interfaces.stale.some(({ cause }) => cause === "assigned")) urls2.push("the URL that Agent Runtime assigned");
  return {
    otherVersion: otherVersion(wanted, held),
    skills: skills2,
    interfaces,
    tools: diffTools(wanted, held),
    metadata,
    notCompared: uniqueBy(notCompared2, String),
    urlsNotCompared: uniqueBy(urls2, String)
  };
}
function isInStep({ otherVersion: otherVersion2, skills: skills2, interfaces, tools, metadata }) {
  return otherVersion2 === void 0 && areSkillsInStep(skills2) && interfaces.stale.every(({ cause }) => cause === "assigned") && interfaces.missing.length + tools.missing.length + tools.stale.length + tools.changed.length + metadata.length === 0;
}
var init_diff2 = __esm({
  "src/registry/diff/diff.ts"() {
    "use strict";
    init_interfaces();
    init_phrases();
    init_values();
    init_interfaces2();
    init_metadata();
    init_skills();
    init_tools();
  }
});

// src/spec/tool-spec.ts
function readTool(value, pointer) {
  const tool = asObject(value);
  return {
    name: isFilled(tool.name) ? tool.name : "",
    description: asText(tool.description ?? ""),
    annotations: asObject(tool.annotations),
    _meta: isObject(tool._meta) ? tool._meta : void 0,
    definition: tool,
    pointer
  };
}
function unwrap(value) {
  if (!isObject(value)) return ["array", "", value];
  return "tools" in value ? ["tools", "/tools", value.tools] : ["json-rpc", "/result/tools", asObject(value.result).tools];
}
function readToolSpec(value) {
  const [wrapper, pointer, list] = unwrap(value);
  const tools = Array.isArray(list) ? list.map((tool, index) => readTool(tool, `${pointer}/${index}`)) : void 0;
  const faults = schemaFaults("tools", list, pointer);
  return { wrapper, pointer, tools, faults, value: wrapper === "tools" ? asObject(value) : { tools: list } };
}
var requiredParameters;
var init_tool_spec = __esm({
  "src/spec/tool-spec.ts"() {
    "use strict";
    init_values();
    init_schema_faults();
    requiredParameters = (tool) => asList(asObject(tool.definition?.inputSchema).required).filter(isFilled);
  }
});

// src/rules/shared/lost-access.ts
function keptSkills(card, former) {
  const written = ({ value }, index = 0) => asObject(asList(value.skills)[index]);
  const formerSkills = byTextKey(former.skills, ({ id }) => id);
  return card.skills.flatMap(({ id, index }) => {
    const twin = formerSkills.get(textKey(id));
    return twin ? { pointer: `/skills/${index}`, now: written(card, index), before: written(former, twin.index), skillId: id } : [];
  });
}
function signInKey(part) {
  const namesScheme = (item) => {
    const requirement = asObject(item);
    return Object.keys(isObject(requirement.schemes) ? requirement.schemes : requirement).length > 0;
  };
  return ["securityRequirements", "security"].find((key) => asList(part[key]).length > 0 && asList(part[key]).every(namesScheme));
}
function newSignIn(whole, skills2) {
  if (signInKey(whole.before)) return [];
  const open2 = skills2.filter(({ before }) => !signInKey(before));
  if (skills2.length > 0 && open2.length === 0) return [];
  return (signInKey(whole.now) ? [whole] : open2.filter(({ now }) => signInKey(now))).map((part) => ({
    pointer: `${part.pointer}/${signInKey(part.now)}`,
    subject: subjectOf("sign-in", part),
    message: `This change requires sign-in${scopeOf2(part)}. Callers that send no credentials will be refused.`
  }));
}
function lostCapabilities({ now, before }) {
  const isLost = (key) => asObject(before.capabilities)[key] === true && isObject(now.capabilities) && (now.capabilities[key] ?? false) === false;
  return Object.entries(CAPABILITIES).filter(([key]) => isLost(key)).map(([key, words2]) => ({
    pointer: `/capabilities/${key}`,
    subject: key,
    message: `This change turns ${words2} off. Callers that use ${key === "streaming" ? "it" : "them"} will fail.`
  }));
}
function modeKey(mode) {
  const type = mode.replace(/;.*/s, "").trim().toLowerCase();
  return type === "text" ? "text/plain" : type;
}
function missingModes(before, now) {
  if (asList(now).length === 0 || !asList(now).every(isText)) return [];
  const kept = new Set(asList(now).filter(isText).map(modeKey));
  const isKept = (key) => kept.has(key) || kept.has(key.replace(/\/.*/s, "/*")) || kept.has("*/*");
  return [...new Set(asList(before).filter(isText))].filter((mode) => !isKept(modeKey(mode)));
}
function lostModes(whole, skills2) {
  return MODES.flatMap(({ noun, ofCard, ofSkill, harm }) => {
    const loss = (part, key, values2) => {
      if (values2.length === 0) return [];
      const message = `This change removes the ${noun} ${values2.length > 1 ? "modes" : "mode"} ${quoteAll(values2)}${scopeOf2(part)}. ${harm}.`;
      return [{ pointer: `${part.pointer}/${key}`, subject: subjectOf(key, part), values: values2, message }];
    };
    const lost = missingModes(whole.before[ofCard], whole.now[ofCard]);
    const reported = new Set(lost.map(modeKey));
    const modesOf = (skill, card) => asList(skill[ofSkill]).length > 0 ? skill[ofSkill] : card[ofCard];
    return loss(whole, ofCard, lost).concat(
      skills2.flatMap((skill) => {
        const own2 = missingModes(modesOf(skill.before, whole.before), modesOf(skill.now, whole.now));
        return loss(
          skill,
          ofSkill,
          own2.filter((mode) => !reported.has(modeKey(mode)))
        );
      })
    );
  });
}
function lostAccess(card, former) {
  const whole = { pointer: "", now: card.value, before: former.value };
  const skills2 = keptSkills(card, former);
  return [...newSignIn(whole, skills2), ...lostCapabilities(whole), ...lostModes(whole, skills2)];
}
var subjectOf, scopeOf2, CAPABILITIES, MODES;
var init_lost_access = __esm({
  "src/rules/shared/lost-access.ts"() {
    "use strict";
    init_equality();
    init_phrases();
    init_values();
    subjectOf = (what, { skillId }) => skillId === void 0 ? what : `${skillId} ${what}`;
    scopeOf2 = ({ skillId }) => skillId === void 0 ? "" : ` for the skill ${quote(skillId)}`;
    CAPABILITIES = { streaming: "streaming", pushNotifications: "push notifications" };
    MODES = [
      { noun: "input", ofCard: "defaultInputModes", ofSkill: "inputModes", harm: "Callers that send that will be refused" },
      { noun: "output", ofCard: "defaultOutputModes", ofSkill: "outputModes", harm: "Callers that ask for that will not get it" }
    ];
  }
});

// src/spec/deployment/placeholders.ts
function placeholdersIn(text2, pointer, key) {
  if (!isUrlKey(key)) return text2.match(UNMISTAKABLE) ?? [];
  const found = placeholdersInUrl(text2);
  return DEFINED_URL.test(pointer) ? found : found.filter((item) => !TEMPLATE_PARAMETER.test(item));
}
function unfilledPlaceholders(root) {
  const found = [];
  walk(root, (value, pointer, key) => {
    const texts = [...key.match(UNMISTAKABLE) ?? [], ...isText(value) ? placeholdersIn(value, pointer, key) : []];
    for (const text2 of new Set(texts)) found.push({ pointer, text: text2 });
  });
  return found;
}
var UNMISTAKABLE, DEFINED_URL, TEMPLATE_PARAMETER;
var init_placeholders = __esm({
  "src/spec/deployment/placeholders.ts"() {
    "use strict";
    init_pointer();
    init_values();
    init_urls();
    init_variables();
    UNMISTAKABLE = /\$\{\{? *[A-Za-z_][^{}]{0,100}\}\}?/g;
    DEFINED_URL = /^\/(\w+|provider\/url|\w+Interfaces\/\d+\/url|securitySchemes\/.*|capabilities\/extensions\/\d+\/uri)$/;
    TEMPLATE_PARAMETER = /^\{[^A-Z{][^{}]*\}$/;
  }
});

// src/registry/agent-registry/commands.ts
function service(verb, id, entry, read) {
  const own2 = entry ? scopeOf(entry) : {};
  const project = shellWord(own2.project ?? read.project ?? "PROJECT");
  const location = shellWord(own2.location ?? read.location ?? "LOCATION");
  const name = id === void 0 || id.startsWith("-") ? "SERVICE_ID" : shellWord(id);
  return `gcloud agent-registry services ${verb} ${name} --project=${project} --location=${location}`;
}
function interfacesFlags({ wanted, held, diff: diff3 }) {
  const replacements = new Map(diff3?.interfaces.stale.map((stale) => [stale.held, stale.replacement?.url]));
  const kept = held?.interfaces?.map((item) => ({ ...item, url: replacements.get(item) ?? item.url })) ?? [];
  const flag = (item) => {
    const url = flawOf(item) || item.url.includes(",") ? "URL" : item.url;
    const binding = (coreBinding(item.binding) ?? "JSONRPC").toLowerCase().replace("+", "-");
    return shellWord(`--interfaces=url=${url},protocolBinding=${binding}`);
  };
  return (kept.length > 0 ? kept : wanted.interfaces ?? [{ url: "" }]).map(flag).join(" ");
}
function suggestedId({ wanted, file, content: content2, settings: { entry = "" } }) {
  if (SERVICE_ID.test(entry)) return entry;
  const name = wanted.name ?? (content2.hasNoFile ? "" : (0, import_node_path2.basename)((0, import_node_path2.dirname)((0, import_node_path2.resolve)(file))));
  const words2 = mask(name).toLowerCase().replace(/^[^a-z]+/, "").slice(0, 63).match(/[a-z\d]+/g);
  const id = words2?.join("-");
  return id === void 0 || SERVICE_ID.test(id) ? id : `${id}-${wanted.kind}`;
}
function createCommand(task, scope) {
  const { held, wanted, nearest = [] } = task;
  const id = held ? serviceIdOf(held) : suggestedId(task);
  const start = service("create", nearest.some((other) => serviceIdOf(other) === id) ? void 0 : id, held, scope);
  if (wanted.kind === "mcp-server") return `${start} --mcp-server-spec-type=tool-spec ${content(task)} ${interfacesFlags(task)}`;
  return `${start} --agent-spec-type=a2a-agent-card ${content(task)}`;
}
function commandFor(task, scope) {
  const { action, held, wanted } = task;
  const update = (flags) => `${service("update", held && serviceIdOf(held), held, scope)} ${flags}`;
  if (action === "update-url" && wanted.kind !== "agent") return { command: update(interfacesFlags(task)) };
  if (held && action === "recreate" && MULTI_REGIONS.includes(scopeOf(held).location ?? "")) return {};
  const steps = [
    needsRendering(task) && commandToRender(task),
    held && action === "recreate" && deleteCommand(held, scope),
    held && action !== "recreate" ? update(content(task)) : createCommand(task, scope)
  ];
  return { command: steps.filter(Boolean).join(" && "), isUpload: true };
}
var import_node_path2, MULTI_REGIONS, specFlag, needsRendering, content, deleteCommand;
var init_commands = __esm({
  "src/registry/agent-registry/commands.ts"() {
    "use strict";
    import_node_path2 = require("node:path");
    init_placeholders();
    init_interfaces();
    init_secrets();
    init_shell();
    init_names2();
    init_render_command();
    MULTI_REGIONS = ["us", "eu"];
    specFlag = (kind) => kind === "mcp-server" ? "--mcp-server-spec" : "--agent-spec";
    needsRendering = ({ file, content: { card, json, isRendered, hasNoFile } }) => !file.endsWith(".json") || !!isRendered || !!hasNoFile || !!card?.interfaces.some(flawOf) || !!json?.text.includes("${") && unfilledPlaceholders(json.value).length > 0;
    content = (task) => `${specFlag(task.wanted.kind)}-content=${needsRendering(task) ? RENDERED_FILE : shellPath(task.file)}`;
    deleteCommand = (entry, scope) => service("delete", serviceIdOf(entry), entry, scope);
  }
});

// src/registry/agent-registry/remedy.ts
function registration(task, scope, then = "") {
  const { step: step2, held, wanted, settings } = task;
  const platform = held && platformOf(held);
  if (platform && task.action === "recreate") {
    const what = wanted.kind === "agent" ? "as an A2A agent that serves this card" : "as an MCP server whose tools it can list";
    return {
      help: `Deploy the workload on ${platform} ${what}${then}. If it cannot be, register it by hand and name that in "entry"`
    };
  }
  if (settings.registerWith !== void 0) return { help: `${step2}${then}: ${withoutFullStop(settings.registerWith)}` };
  if (platform) return { help: `Since ${platform} registered this entry automatically, redeploy the workload${then}` };
  const hasCommand = wanted.kind === "agent" || wanted.kind === "mcp-server" || wanted.kind === "endpoint" && held;
  const { command: command2, isUpload } = hasCommand ? commandFor(task, scope) : {};
  return { help: `${step2}${then}`, command: command2, isUpload };
}
function unregistration(entries, when, { registerWith }, scope = {}) {
  const platform = entries.map(platformOf).find(Boolean);
  if (registerWith !== void 0) return { help: `${when}, unregister it: ${withoutFullStop(registerWith)}` };
  if (platform) return { help: `${when}, delete its workload on ${platform}, which registered it` };
  return { help: `${when}, unregister it`, command: entries.map((entry) => deleteCommand(entry, scope)).join(" && ") };
}
var withoutFullStop, disambiguation;
var init_remedy = __esm({
  "src/registry/agent-registry/remedy.ts"() {
    "use strict";
    init_names2();
    init_commands();
    withoutFullStop = (text2) => text2.replace(/\.$/, "");
    disambiguation = (mayBeNone) => mayBeNone ? `If it is this one's, set "entry" to its URN or service id. If not, register this one under an id of its own, and set "entry" to that` : 'Set "entry" to the URN, resource name or service id of the right one';
  }
});

// src/rules/shared/remedy.ts
function register(lookup, evidence, action, step2) {
  const { registry, wanted } = lookup;
  const { file, settings, match: match2, owner } = evidence;
  if (owner !== void 0) {
    return {
      help: `${owner === file.path ? "Another target of this file" : quote(owner)} matches this entry too, and fits it. If this is something else, give it a name or an "entry" of its own`
    };
  }
  const remedy = registry.remedy({
    action,
    step: step2,
    file: file.path,
    content: file,
    wanted,
    held: match2?.held,
    diff: match2?.diff,
    nearest: lookup.outcome === "absent" ? lookup.nearest : void 0,
    settings
  });
  return settings.source === "-" && remedy.command ? { ...remedy, help: `${remedy.help}, with the card piped in again` } : remedy;
}
function registerAgain(match2, evidence, action = "update") {
  const step2 = match2.wanted.kind === "skill" ? "Publish it as the skill's default revision" : `Register the ${nounOf(match2.wanted)} again`;
  return remember(remedies[action], evidence, () => register(match2, evidence, action, step2));
}
function unregister(registered2, { settings }, when) {
  if (!registered2) return unregistration([{ kind: "agent" }], when, settings);
  const helps = registered2.filter(({ entries }) => entries.length > 0).map(({ registry, entries }) => registry.removal(entries, when, settings));
  helps.sort((a, b) => Number(!!a.command) - Number(!!b.command));
  return { help: helps.map(({ help: help2 }) => help2).join(". "), command: helps.at(-1)?.command };
}
var registerFirst, remedies, recreate;
var init_remedy2 = __esm({
  "src/rules/shared/remedy.ts"() {
    "use strict";
    init_remedy();
    init_phrases();
    init_values();
    init_wording();
    registerFirst = (lookup, evidence) => register(lookup, evidence, "create", `Register the ${nounOf(lookup.wanted)}`);
    remedies = { update: /* @__PURE__ */ new WeakMap(), "update-url": /* @__PURE__ */ new WeakMap() };
    recreate = (match2, evidence) => register(match2, evidence, "recreate", `Delete the entry and create it again from the ${nounOf(match2.wanted)}`);
  }
});

// src/rules/breaking-change.ts
function cardLosses(wanted, before) {
  const { card } = wanted;
  if (wanted.kind !== "agent") return [];
  const { skills: skills2, interfaces } = diff2(wanted, before);
  const withSkills = new Set(skills2.stale.flatMap(({ tags = [] }) => tags.map(tagKey)));
  const lost = new Set(skills2.staleKeywords.map(tagKey));
  const keywords = skills2.staleKeywords.filter((keyword) => !withSkills.has(tagKey(keyword)));
  const problems = skills2.stale.map(({ id, tags = [] }) => {
    const gone = tags.filter((tag) => lost.has(tagKey(tag)));
    const searches = gone.length > 0 ? `, and a search for ${quoteAll(gone)} no longer finds this agent` : "";
    return {
      pointer: "/skills",
      subject: id,
      message: `This change removes the skill ${quote(id)}. Orchestrators that rely on it lose it${searches}.`,
      help
    };
  });
  const [subject] = keywords;
  if (subject !== void 0) {
    const message = `This change removes ${keywords.length > 1 ? "the keywords" : "the keyword"} ${quoteAll(keywords)}. Whoever searches by that stops finding this agent.`;
    problems.push({ pointer: "/skills", subject, values: keywords, message, help });
  }
  for (const { held, replacement, cause } of interfaces.stale) {
    if (cause === "binding" && !coreBinding(held.binding) && !URL.canParse(held.binding ?? "")) continue;
    const message = `This change removes the interface ${showInterface(held)}. Callers that still use it will fail.`;
    problems.push({ pointer: replacement?.pointer ?? (card ? interfacesPointer(card) : ""), subject: held.url, message, help });
  }
  return card && before.card ? problems.concat(lostAccess(card, before.card).map((loss) => ({ ...loss, help }))) : problems;
}
function toolLosses(wanted, before, listPointer) {
  if (!wanted.tools) return [];
  const { stale, changed } = diff2(wanted, before).tools;
  const removed = stale.map(({ name }) => ({
    pointer: listPointer,
    subject: name,
    message: `This change removes the tool ${quote(name)}. Agents that call it will fail.`,
    help
  }));
  const stricter = changed.flatMap(({ tool, held }) => {
    const known = new Set(requiredParameters(held));
    const required = requiredParameters(tool);
    const added = required.filter((name) => !known.has(name));
    if (added.length === 0) return [];
    const message = `This change makes ${quoteAll(added)} required for the tool ${quote(tool.name)}. Agents that call it without will fail.`;
    return {
      pointer: `${tool.pointer}/inputSchema/required/${required.findIndex((name) => !known.has(name))}`,
      subject: tool.name,
      message,
      help
    };
  });
  return [...removed, ...stricter];
}
var help, breakingChange;
var init_breaking_change = __esm({
  "src/rules/breaking-change.ts"() {
    "use strict";
    init_diff2();
    init_equality();
    init_card();
    init_interfaces();
    init_tool_spec();
    init_phrases();
    init_lost_access();
    init_remedy2();
    init_wording();
    help = "If that is meant, tell its callers before it is registered";
    breakingChange = {
      id: "breaking-change",
      group: "change",
      reads: "change",
      severity: "warning",
      summary: "The change takes something away from callers",
      explanation: "Against the base, the change removes a whole card, a skill, a keyword, an interface, an input or output mode or a tool, turns streaming or push notifications off, or makes sign-in or a tool parameter required.",
      check({ before, deletion }, evidence) {
        const { wanted, path, service: service2 } = evidence.file;
        if (service2 && deletion) {
          const message = `This change destroys the service${before?.name ? ` of ${quote(before.name)}` : ""}, so callers no longer find it.`;
          const elsewhere = deletion.leftBehind?.filter(
            ({ registry, entries }) => registry.copy !== "agent-registry" && entries.length > 0
          );
          const then = elsewhere?.length ? `. ${unregister(elsewhere, evidence, "After merging").help}` : "";
          return [
            {
              pointer: "",
              subject: before?.name ?? path,
              message,
              help: `If that is meant, tell its callers before it is applied${then}`
            }
          ];
        }
        if (!before) return;
        if (deletion) {
          const { movedTo, leftBehind } = deletion;
          const name = before.name ?? path;
          if (movedTo !== void 0) {
            const message2 = `This change moves the ${nounOf(before)} of ${quote(name)} to ${quote(movedTo)}, where nothing checks it.`;
            return [{ pointer: "", subject: name, message: message2, help: 'Name its new path in "card" or, if it is retired, unregister it' }];
          }
          const deletes = { pointer: "", subject: name, message: `This change deletes the ${nounOf(before)} of ${quote(name)}.` };
          if (leftBehind?.every(({ entries }) => entries.length === 0))
            return [{ ...deletes, help: "No entry was found that is its alone, so there is nothing to unregister" }];
          const message = `${deletes.message} While its entry stays, callers are still sent to it.`;
          return [{ ...deletes, message, ...unregister(leftBehind, evidence, "After merging") }];
        }
        return wanted && [...cardLosses(wanted, before), ...toolLosses(wanted, before, headPointer(evidence))];
      }
    };
  }
});

// src/rules/broken-binding.ts
var brokenBinding;
var init_broken_binding = __esm({
  "src/rules/broken-binding.ts"() {
    "use strict";
    init_names2();
    init_phrases();
    init_wording();
    brokenBinding = {
      id: "broken-binding",
      group: "set-up",
      reads: "brokenBindings",
      severity: "warning",
      summary: "A binding's other end is gone",
      explanation: "With `audit`: a binding from or to a target names a URN that is no longer registered. A binding into a project or location that was not read is not judged.",
      check: (broken, evidence) => broken.map(({ binding, gone }) => {
        const id = parseResourceName(binding.name)?.id ?? binding.name;
        return {
          pointer: headPointer(evidence),
          subject: id,
          message: `The binding ${quote(id)} connects this entry with ${quote(gone)}, which is not registered, so calls through it fail.`,
          help: "Register the other end again, or delete the binding"
        };
      })
    };
  }
});

// src/spec/modes.ts
function modeLists(card) {
  const lists = (owner, at, keys) => keys.filter((key) => Array.isArray(owner[key])).map((key) => ({ owner, key, pointer: `${at}/${key}` }));
  return [
    ...lists(card, "", ["defaultInputModes", "defaultOutputModes"]),
    ...asList(card.skills).flatMap((skill, index) => lists(asObject(skill), `/skills/${index}`, ["inputModes", "outputModes"]))
  ];
}
var isMediaType;
var init_modes = __esm({
  "src/spec/modes.ts"() {
    "use strict";
    init_values();
    isMediaType = (mode) => /^[\w*.+-]+\/[\w*.+-]+\s*(;|$)/.test(mode);
  }
});

// src/rules/shared/edits.ts
var setAt, removeKeyAt;
var init_edits = __esm({
  "src/rules/shared/edits.ts"() {
    "use strict";
    init_pointer();
    init_values();
    setAt = (draft, pointer, value) => setOwn(valueAt(draft, parentOf(pointer)), lastKey(pointer), value);
    removeKeyAt = (draft, pointer) => delete asObject(valueAt(draft, parentOf(pointer)))[lastKey(pointer)];
  }
});

// src/rules/shared/repeats.ts
function groupRepeats(items, faultOf, nameOf3, word2) {
  return [...Map.groupBy(items, faultOf).values()].map((group) => {
    const problem = word2(group[0], group);
    if (group.length === 1) return problem;
    const values2 = group.map(nameOf3);
    const rest = [...new Set(values2)].slice(1);
    const also = rest.length > 0 ? `The same holds for ${quoteAll(rest)}.` : `This happens ${group.length} times.`;
    return { ...problem, values: values2, message: `${problem.message} ${also}` };
  });
}
var init_repeats = __esm({
  "src/rules/shared/repeats.ts"() {
    "use strict";
    init_phrases();
  }
});

// src/rules/shared/schema-problems.ts
function schemaProblems(faults, root, cost) {
  const nameOf3 = (fault) => fieldName(root, fault.pointer);
  const groupedBy = (faultOf) => groupRepeats(faults, faultOf, nameOf3, (fault) => ({
    pointer: fault.pointer,
    subject: nameOf3(fault),
    message: `${quote(nameOf3(fault))} ${fault.problem}, ${cost}.`,
    help: fault.cure
  }));
  const byField = groupedBy((fault) => `${fault.kind} ${shapeOf(fault.pointer)}`);
  if (byField.length <= MOST_FINDINGS) return byField;
  const byKind = groupedBy((fault) => fault.kind);
  const [last2, ...rest] = byKind.splice(MOST_FINDINGS - 1);
  if (!last2 || rest.length === 0) return last2 ? [...byKind, last2] : byKind;
  const values2 = [last2, ...rest].flatMap((problem) => problem.values ?? [problem.subject]);
  return [
    ...byKind,
    { ...last2, values: values2, message: `${last2.message} There are other faults in ${listOf(rest, ({ subject }) => quote(subject))}.` }
  ];
}
var MOST_FINDINGS;
var init_schema_problems = __esm({
  "src/rules/shared/schema-problems.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_repeats();
    MOST_FINDINGS = 5;
  }
});

// src/rules/card-schema.ts
function ownFaults(card) {
  return card.faults.filter(({ kind, pointer }) => {
    const isAbsent = kind === "missing" || kind === "null" || kind === "empty";
    return !isAbsent || !(REPORTED_WHEN_ABSENT.test(pointer) || pointer === "/url" && card.declaredVersion === "1.0");
  });
}
function modeProblems({ value }) {
  const others = modeLists(value).flatMap(
    ({ owner, key, pointer }) => asList(owner[key]).flatMap(
      (mode, index) => isText(mode) && !isMediaType(mode) ? { mode, pointer: `${pointer}/${index}` } : []
    )
  );
  return groupRepeats(
    others,
    () => "",
    ({ mode }) => mode,
    ({ mode, pointer }) => ({
      pointer,
      subject: mode,
      severity: "warning",
      message: `The mode ${quote(mode)} is no media type, so Gemini Enterprise is reported to refuse the card.`,
      help: 'Write a media type, such as "text/plain" or "application/json"'
    })
  );
}
function optionalNulls({ faults, value }) {
  const isField = (pointer) => !Array.isArray(valueAt(value, parentOf(pointer))) && !/\/(scopes|security\/\d+|schemes)$/.test(parentOf(pointer));
  const nulls = new Set(faults.filter(({ kind, pointer }) => kind === "null" && isField(pointer)).map(({ pointer }) => pointer));
  if (nulls.size === 0) return nulls;
  const trial = structuredClone(value);
  for (const pointer of nulls) removeKeyAt(trial, pointer);
  for (const { pointer } of readForm(trial).faults) nulls.delete(pointer);
  nulls.delete("/supportedInterfaces");
  return nulls;
}
var REPORTED_WHEN_ABSENT, cardSchema;
var init_card_schema = __esm({
  "src/rules/card-schema.ts"() {
    "use strict";
    init_pointer();
    init_card_form();
    init_modes();
    init_phrases();
    init_values();
    init_edits();
    init_repeats();
    init_schema_problems();
    REPORTED_WHEN_ABSENT = /^\/(skills|skills\/\d+\/tags|protocolVersion)$/;
    cardSchema = {
      id: "card-schema",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "The card breaks the schema of its A2A version",
      explanation: "A card with `supportedInterfaces` is checked as 1.0, and any other as 0.3. A skill's id, name and description must not be blank. With `gemini-enterprise`, a mode that is no media type, such as `text`, is a warning. `fix` takes the quotes off booleans and removes optional fields that are null.",
      check({ card, needsMediaTypes }) {
        if (!card || card.faults.length === 0 && !needsMediaTypes) return;
        const problems = schemaProblems(ownFaults(card), card.value, `so this is no valid A2A ${card.version} card`);
        return needsMediaTypes ? [...problems, ...modeProblems(card)] : problems;
      },
      fix(draft, card) {
        const removable = optionalNulls(card);
        return ownFaults(card).flatMap(({ kind, pointer, data }) => {
          const name = quote(fieldName(card.value, pointer));
          if (kind === "quoted-boolean") {
            setAt(draft, pointer, String(data).toLowerCase() === "true");
            return `Took the quotes off ${name}.`;
          }
          if (!removable.has(pointer)) return [];
          removeKeyAt(draft, pointer);
          return `Removed ${name}, which was null.`;
        });
      }
    };
  }
});

// src/rules/default-port.ts
var WITH_DEFAULT_PORT, hasDefaultPort, defaultPort;
var init_default_port = __esm({
  "src/rules/default-port.ts"() {
    "use strict";
    init_interfaces();
    init_phrases();
    init_repeats();
    WITH_DEFAULT_PORT = /^(?:https:\/\/[^/?#]*:443|http:\/\/[^/?#]*:80)(?=[/?#]|$)/i;
    hasDefaultPort = (item) => WITH_DEFAULT_PORT.test(item.url) && coreBinding(item.binding) !== "GRPC" && !flawOf(item);
    defaultPort = {
      id: "default-port",
      group: "card",
      reads: "file",
      severity: "notice",
      summary: "A URL spells out its default port",
      explanation: "The registry stores a URL as it is given, and Agent Gateway is reported to match hosts as text: it denied calls to a host that was registered with `:443`. A gRPC address may have its port.",
      check({ card }) {
        if (!card?.interfaces.some(hasDefaultPort)) return;
        return groupRepeats(
          card.interfaces.filter(hasDefaultPort),
          () => "",
          ({ url }) => url,
          ({ url, pointer = "" }) => ({
            pointer,
            subject: url,
            message: `${quote(url)} spells out its default port. Agent Gateway is reported to deny calls to a host that is registered so.`,
            help: "Leave the port out"
          })
        );
      }
    };
  }
});

// src/registry/entry.ts
function entryOfCard(card) {
  const { value, skills: skills2, interfaces } = card;
  const hasVersion = !isMixed(card) && (card.version === "1.0" || card.declaredVersion === "0.3");
  return {
    kind: "agent",
    isFromFile: true,
    name: asText(value.name),
    description: asText(value.description),
    agentVersion: asText(value.version),
    cardVersion: hasVersion ? card.version : void 0,
    protocolVersions: interfaces.map(versionOf).filter(isDefined),
    skills: skills2.length > 0 ? skills2 : void 0,
    keywords: skills2.length > 0 ? keywordsOf(skills2) : void 0,
    interfaces: interfaces.length > 0 ? interfaces : void 0,
    card
  };
}
function entryOfCopy(card) {
  const entry = entryOfCard(card);
  const { skills: skills2 = [], keywords = [], interfaces = [] } = entry;
  return { ...entry, skills: skills2, keywords, interfaces };
}
function entryOfDocument({ card, toolSpec, frontMatter, url, root }) {
  if (card) return entryOfCard(card);
  const interfaces = url === void 0 ? void 0 : [{ url, pointer: toolSpec?.pointer ?? root }];
  if (toolSpec) return { kind: "mcp-server", isFromFile: true, tools: toolSpec.tools, toolSpec: toolSpec.value, interfaces };
  if (isObject(frontMatter)) return { kind: "skill", isFromFile: true, name: asText(frontMatter.name), frontMatter };
  return interfaces && { kind: "endpoint", isFromFile: true, interfaces };
}
function entryOf(content2) {
  const { service: service2, toolSpec } = content2;
  const entry = entryOfDocument(content2);
  if (!service2 || entry?.kind === "agent") return entry;
  const known = service2.interfaces?.filter(({ url }) => url !== "").map((item) => ({ ...item, pointer: toolSpec?.pointer ?? "" }));
  const interfaces = known?.length ? known : void 0;
  if (service2.noSpec)
    return {
      kind: service2.kind,
      isFromFile: true,
      noSpec: true,
      name: service2.displayName,
      interfaces,
      skills: [],
      keywords: [],
      tools: []
    };
  return entry && { ...entry, interfaces };
}
function allInterfaces({ interfaces = [], card }) {
  if (!card || card.interfaces === interfaces) return interfaces;
  return [...interfaces, ...card.interfaces.filter(({ url }) => url !== "")];
}
var keywordsOf, versionOf, toolsByName, namesOf, publicInterfaces;
var init_entry = __esm({
  "src/registry/entry.ts"() {
    "use strict";
    init_card();
    init_interfaces();
    init_tool_spec();
    init_versions();
    init_values();
    init_equality();
    keywordsOf = (skills2) => skills2.flatMap(({ tags = [] }) => tags);
    versionOf = ({ protocolVersion = "" }) => a2aVersion(protocolVersion);
    toolsByName = (toolSpec) => byTextKey(
      asList(toolSpec?.tools).map((tool) => readTool(tool)),
      (tool) => tool.name
    );
    namesOf = ({ name, card }) => [name, asText(card?.value.name)].filter(isDefined);
    publicInterfaces = (entry) => allInterfaces(entry).filter((item) => !flawOf(item));
  }
});

// src/rules/duplicate-entry.ts
var duplicateEntry;
var init_duplicate_entry = __esm({
  "src/rules/duplicate-entry.ts"() {
    "use strict";
    init_entry();
    init_names2();
    init_phrases();
    init_wording();
    duplicateEntry = {
      id: "duplicate-entry",
      group: "set-up",
      reads: "match",
      severity: "warning",
      summary: "Another entry has the same name",
      explanation: "Another entry in the same location has this name and another URL. It is often a leftover of an earlier deployment, and callers who look the agent up by name may get either.",
      check({ namesakes: namesakes2 }, evidence) {
        const first = namesakes2[0];
        if (!first) return;
        const show = (entry) => `${quote(labelOf(entry))} at ${quote(entry.interfaces?.[0]?.url ?? "")}`;
        return [
          {
            pointer: headPointer(evidence),
            subject: labelOf(first),
            values: namesakes2.map(labelOf),
            message: `The name ${quote(namesOf(first).at(-1) ?? "")} is also registered as ${listOf(namesakes2, show)}, so callers may pick the wrong entry.`,
            help: "If that is a leftover, unregister it. If it is another agent, rename one of the two"
          }
        ];
      }
    };
  }
});

// src/rules/duplicate-key.ts
var MOST_FINDINGS2, duplicateKey;
var init_duplicate_key = __esm({
  "src/rules/duplicate-key.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_repeats();
    MOST_FINDINGS2 = 3;
    duplicateKey = {
      id: "duplicate-key",
      group: "file",
      reads: "file",
      severity: "error",
      summary: "One key twice in an object",
      explanation: "JSON readers disagree on which of two equal keys counts, and some refuse the file. The other rules read the last one.",
      check({ json, wrongKind: wrongKind2 }) {
        const repeated = json && !wrongKind2 ? json.duplicateKeys() : [];
        if (!json || repeated.length === 0) return;
        const nameOf3 = (pointer) => fieldName(json.value, pointer);
        return groupRepeats(repeated, repeated.length > MOST_FINDINGS2 ? () => "" : shapeOf, nameOf3, (pointer) => ({
          pointer,
          onKey: true,
          subject: nameOf3(pointer),
          message: `The key ${quote(nameOf3(pointer))} is written twice, so one of its values is lost.`,
          help: "Keep one of them"
        }));
      }
    };
  }
});

// src/rules/duplicate-skill.ts
var duplicateSkill;
var init_duplicate_skill = __esm({
  "src/rules/duplicate-skill.ts"() {
    "use strict";
    init_equality();
    init_phrases();
    init_repeats();
    duplicateSkill = {
      id: "duplicate-skill",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "Two skills share an id",
      explanation: "Callers and the registry tell skills apart by id, so one of the two cannot be addressed.",
      check({ card }) {
        if (!card || card.skills.length < 2) return;
        const firsts = byTextKey(card.skills, (skill) => skill.id);
        if (firsts.size === card.skills.length) return;
        const repeats2 = card.skills.filter((skill) => skill.id !== "" && firsts.get(textKey(skill.id)) !== skill);
        return groupRepeats(
          repeats2,
          () => "",
          ({ id }) => id,
          ({ id, index }) => ({
            pointer: `/skills/${index}/id`,
            subject: id,
            message: `An earlier skill already has the id ${quote(id)}, so callers cannot tell the two apart.`,
            help: "Give each skill its own id"
          })
        );
      }
    };
  }
});

// src/rules/duplicate-url.ts
function repeats({ interfaces }) {
  const groups = Map.groupBy(
    interfaces.filter((item) => flawOf(item) !== "invalid"),
    urlKey
  );
  return [...groups.values()].flatMap(([first, ...rest]) => rest.map((item) => [item, first]));
}
var duplicateUrl;
var init_duplicate_url = __esm({
  "src/rules/duplicate-url.ts"() {
    "use strict";
    init_pointer();
    init_equality();
    init_interfaces();
    init_phrases();
    init_values();
    init_repeats();
    duplicateUrl = {
      id: "duplicate-url",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "Two interfaces share a URL",
      explanation: "A2A allows one URL for several bindings, but the registry is reported to refuse it, even as 0.3's `url` again in `additionalInterfaces`. `fix` removes a 0.3 interface that only repeats an earlier one.",
      check({ card }) {
        if (!card || card.interfaces.length < 2) return;
        return groupRepeats(
          repeats(card),
          () => "",
          ([{ url }]) => url,
          ([{ url, pointer = "" }]) => ({
            pointer,
            subject: url,
            message: `An earlier interface already has the URL ${quote(url)}. A2A allows that, but the registry is reported to refuse the card.`,
            help: "List each URL once. Another binding or protocol version needs a path of its own"
          })
        );
      },
      fix(draft, card) {
        const list = asList(draft.additionalInterfaces);
        const itemOf = ({ pointer = "" }) => valueAt(draft, parentOf(pointer));
        const saysNoMore = ([item, first]) => item.binding === first.binding && Object.keys(asObject(itemOf(item))).length === 2;
        const spare = card.version === "0.3" ? repeats(card).filter(saysNoMore).map(([item]) => item) : [];
        if (spare.length === 0) return [];
        const removed = new Set(spare.map(itemOf));
        draft.additionalInterfaces = list.filter((item) => !removed.has(item));
        if (removed.size === list.length) delete draft.additionalInterfaces;
        return spare.map(({ url }) => `Removed the repeat of ${quote(url)} from "additionalInterfaces".`);
      }
    };
  }
});

// src/rules/empty-index.ts
var emptyIndex;
var init_empty_index = __esm({
  "src/rules/empty-index.ts"() {
    "use strict";
    init_phrases();
    init_remedy2();
    emptyIndex = {
      id: "empty-index",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "The registry indexed no skills",
      explanation: "The card has skills and the entry lists none. The usual cause is a card that was read as the other A2A version. This replaces the skill and tag findings.",
      replaces: ["missing-skill", "stale-skill", "missing-tag", "stale-tag", "not-searchable"],
      check(match2, evidence) {
        const { wanted, held, diff: found } = match2;
        if (!wanted.skills?.length || held.skills?.length !== 0) return;
        const cause = found.otherVersion ? `The likely cause is a version mismatch: it holds this A2A ${wanted.cardVersion} card as ${found.otherVersion}` : "The likely cause is a version mismatch: a card that was read as the other A2A version";
        return [
          {
            pointer: "/skills",
            subject: "skills",
            message: `The card has ${count(wanted.skills.length, "skill")} and ${match2.registry.noun} indexed none, so no search finds this agent. ${cause}.`,
            ...registerAgain(match2, evidence)
          }
        ];
      }
    };
  }
});

// src/rules/generated-skill.ts
var isGenerated, generatedSkill;
var init_generated_skill = __esm({
  "src/rules/generated-skill.ts"() {
    "use strict";
    init_phrases();
    init_repeats();
    isGenerated = ({ name = "", tags }) => (name === "model" || name.endsWith(": model")) && !!tags?.every((tag) => tag === "llm" || tag.startsWith("sub_agent:"));
    generatedSkill = {
      id: "generated-skill",
      group: "card",
      reads: "file",
      severity: "notice",
      summary: "A skill that a framework made up",
      explanation: "Where it is given no card, ADK makes a skill named `model` and tagged only `llm`. Nobody searches for that, and its description is often the agent's system prompt, which every caller can then read.",
      check({ card }) {
        if (!card?.skills.some(isGenerated)) return;
        return groupRepeats(
          card.skills.filter(isGenerated),
          () => "",
          ({ id }) => id,
          ({ id, index }) => ({
            pointer: `/skills/${index}/name`,
            subject: id,
            message: `Skill ${quote(id)} looks made up by ADK: nobody searches for the tag "llm", and its description may be the system prompt.`,
            help: "Give the agent a card of your own, with skills and tags that say what it does"
          })
        );
      }
    };
  }
});

// src/document/hidden-characters.ts
function findHidden(text2) {
  if (!mayHideText(text2)) return void 0;
  const rest = text2.replace(REGIONAL_FLAG, " ");
  const patterns = [
    ["tag character", TAG],
    ["direction override", RIGHT_TO_LEFT.test(rest) ? OVERRIDE : OVERRIDE_OR_REVERSAL],
    ["zero-width character", ZERO_WIDTH_RUN]
  ];
  return patterns.map(([kind, pattern]) => ({ kind, characters: rest.match(pattern)?.join("") ?? "" })).find(({ characters }) => characters !== "");
}
var REGIONAL_FLAG, TAG, OVERRIDE, OVERRIDE_OR_REVERSAL, RIGHT_TO_LEFT, ZERO_WIDTH_RUN, SUSPECT, mayHideText, withoutInvisible;
var init_hidden_characters = __esm({
  "src/document/hidden-characters.ts"() {
    "use strict";
    REGIONAL_FLAG = /\u{1f3f4}[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}/gu;
    TAG = /[\u{e0000}-\u{e007f}]/gu;
    OVERRIDE = /[\u202d\u202e]/g;
    OVERRIDE_OR_REVERSAL = /[\u202b\u202d\u202e\u2067]/g;
    RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
    ZERO_WIDTH_RUN = /(?:[\u180e\u200b-\u200f\u2060-\u2064\u3164\ufeff]|[\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}]){3,}/gu;
    SUSPECT = /[\u180e\u200b-\u200f\u202b-\u202e\u2060-\u2067\u3164\udb40\ufeff]|[\ufe00-\ufe0f]|\\u(?:180|20[026]|316|db4|fe)/i;
    mayHideText = (source) => (source.includes("\\u") || Buffer.byteLength(source) > source.length) && SUSPECT.test(source);
    withoutInvisible = (text2) => text2.replace(new RegExp("\\p{Default_Ignorable_Code_Point}", "gu"), "");
  }
});

// src/rules/hidden-text.ts
function findAll(root) {
  const found = [];
  walk(root, (value, pointer, key) => {
    const hidden = findHidden(key) ?? (isText(value) ? findHidden(value) : void 0);
    if (hidden) found.push({ ...hidden, pointer });
  });
  return found;
}
function describe({ kind, characters }) {
  const first = characters.codePointAt(0)?.toString(16).toUpperCase();
  return `${count([...characters].length, kind)}, such as U+${first}`;
}
var hiddenText;
var init_hidden_text = __esm({
  "src/rules/hidden-text.ts"() {
    "use strict";
    init_hidden_characters();
    init_pointer();
    init_phrases();
    init_values();
    init_repeats();
    hiddenText = {
      id: "hidden-text",
      group: "card",
      reads: "file",
      severity: "warning",
      summary: "Text that a model reads and a reviewer cannot see",
      explanation: "Orchestrators give cards and tools to a model, so invisible text in one can instruct it and pass review. This finds Unicode tag characters, direction overrides, and three or more zero-width characters in a row, but not what emoji or a script needs.",
      check({ json, card, toolSpec }) {
        if (!json || !(card ?? toolSpec) || !(card?.filled || mayHideText(json.text))) return;
        const root = card?.value ?? json.value;
        const nameOf3 = ({ pointer }) => withoutInvisible(fieldName(root, pointer));
        return groupRepeats(
          findAll(root),
          ({ kind }) => kind,
          nameOf3,
          (first, group) => ({
            pointer: first.pointer,
            onKey: true,
            subject: nameOf3(first),
            details: group.map(({ characters }) => characters),
            message: `${quote(nameOf3(first))} has ${describe(first)}, so a model reads other text than a reviewer sees.`,
            help: "Type the text anew, and find out where it came from"
          })
        );
      }
    };
  }
});

// src/rules/inactive-agent.ts
var inactiveAgent;
var init_inactive_agent = __esm({
  "src/rules/inactive-agent.ts"() {
    "use strict";
    init_phrases();
    init_wording();
    inactiveAgent = {
      id: "inactive-agent",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "The agent is switched off in Gemini Enterprise",
      explanation: "The app has the agent, but it is disabled or suspended, or failed to deploy. The finding gives the app's reason. It is never pending.",
      isNeverPending: true,
      check({ held }) {
        if (!held.inactive) return;
        const { state, reason } = held.inactive;
        return [
          {
            pointer: "/name",
            subject: state,
            message: `The agent ${showEntry(held)} is ${quote(state)}, so nobody can use it.${reason ? ` The app says ${quote(reason, 500)}.` : ""}`,
            help: `${state.endsWith("FAILED") ? "Mend the cause and deploy it again" : "Enable it in the app"}, or take "gemini-enterprise" off this target`
          }
        ];
      }
    };
  }
});

// src/rules/inactive-skill.ts
var inactiveSkill;
var init_inactive_skill = __esm({
  "src/rules/inactive-skill.ts"() {
    "use strict";
    init_phrases();
    init_wording();
    inactiveSkill = {
      id: "inactive-skill",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "A standalone skill is not active",
      explanation: "The skill is registered, but as a draft, or disabled or deprecated.",
      check({ held }) {
        if (held.state === void 0 || held.state === "ACTIVE") return;
        return [
          {
            pointer: "/name",
            subject: held.state,
            message: `The skill ${showEntry(held)} is ${quote(held.state)} and not active, so agents do not get it.`,
            help: "Set its target state to active in the registry, or remove this target"
          }
        ];
      }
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
      reads: "file",
      severity: "error",
      summary: "The file is not valid JSON",
      explanation: "The registry takes strict JSON in UTF-8. The finding names the cause, such as a comment, a trailing comma, a code fence, an empty file or UTF-16. A byte order mark is read past.",
      check({ syntaxFault }) {
        if (!syntaxFault) return;
        const { cause, cure: cure2 } = syntaxFault;
        return [
          {
            pointer: "",
            subject: "syntax",
            message: `The file is not valid JSON: ${cause}. Nothing else in it was checked.`,
            help: cure2
          }
        ];
      }
    };
  }
});

// src/rules/invalid-service.ts
function faultsOf({ card, toolSpec }, service2) {
  const { id, kind, noSpec: noSpec2, interfaces = [] } = service2;
  const faults = [];
  const refuse2 = (subject, fault, help2) => void faults.push({ subject, message: `${fault}, so the apply will fail.`, help: help2 });
  if (id !== void 0 && !SERVICE_ID.test(id)) {
    const help2 = "Use 4 to 63 lower-case letters, digits and hyphens, starting with a letter and not ending in a hyphen";
    refuse2("service_id", `${quote(id)} is no valid service id`, help2);
  }
  for (const [attribute, field, most] of MAX_LENGTHS) {
    const { length } = [...service2[field] ?? ""];
    if (length > most) refuse2(attribute, `"${attribute}" has ${length} characters, and may have ${most}`, "Shorten it");
  }
  if (kind === "agent" && !noSpec2 && interfaces.length > 0)
    refuse2("interfaces", 'The service has "interfaces" beside a card', "Remove them: the card has the URLs");
  if (card && kind !== "agent" || toolSpec && kind !== "mcp-server") {
    const [what, block] = card ? ["an agent card", "agent_spec"] : ["a tool spec", "mcp_server_spec"];
    refuse2("content", `The content is ${what}, in the block of another kind`, `Put it in "${block}"`);
  }
  const other = kind === "mcp-server" && interfaces.find(({ binding }) => (coreBinding(binding) ?? "JSONRPC") !== "JSONRPC");
  if (other) {
    const message = `The interface ${showInterface(other)} is not JSON-RPC, which is all that MCP clients speak.`;
    faults.push({ subject: "protocol_binding", severity: "warning", message, help: 'Write "JSONRPC"' });
  }
  return faults;
}
var MAX_LENGTHS, invalidService;
var init_invalid_service = __esm({
  "src/rules/invalid-service.ts"() {
    "use strict";
    init_names2();
    init_interfaces();
    init_phrases();
    init_wording();
    MAX_LENGTHS = [
      ["display_name", "displayName", 63],
      ["description", "description", 2048]
    ];
    invalidService = {
      id: "invalid-service",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "A Terraform service breaks the registry's limits",
      explanation: "A `google_agent_registry_service` has `interfaces` beside a card, content of the other kind, a service id that is not 4 to 63 lower-case letters, digits and hyphens, a display name over 63 characters or a description over 2,048. It is a warning for an MCP interface that is not JSON-RPC.",
      check: (file) => file.service && faultsOf(file, file.service).map((fault) => ({ pointer: "", ...fault }))
    };
  }
});

// src/rules/invalid-url.ts
var invalidUrl;
var init_invalid_url = __esm({
  "src/rules/invalid-url.ts"() {
    "use strict";
    init_pointer();
    init_interfaces();
    init_phrases();
    init_values();
    init_repeats();
    invalidUrl = {
      id: "invalid-url",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "An interface URL is no URL",
      explanation: "The URL is empty, relative or cannot be parsed, and holds no placeholder. Only gRPC may be written as `host:port`. Such a URL is not compared with the registry.",
      check({ card, wanted }) {
        if (!wanted?.interfaces?.some(flawOf)) return;
        const invalid = wanted.interfaces.filter(
          (item) => flawOf(item) === "invalid" && (!card || isText(valueAt(card.value, item.pointer ?? "")))
        );
        return groupRepeats(
          invalid,
          () => "",
          ({ url }) => url,
          ({ url, pointer = "" }) => ({
            pointer,
            subject: url,
            message: `${url.trim() ? `${quote(url)} is not an absolute URL` : "The URL is empty"}, so nobody can call it. It was not compared with the registry.`,
            help: 'Write the whole URL, from https://. If the deployment fills it in, give the real one in the "url" setting'
          })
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
    legacyVersion = {
      id: "legacy-version",
      group: "card",
      reads: "file",
      severity: "notice",
      summary: "An A2A 0.3 card",
      explanation: "Agent Registry takes 0.3 and 1.0 cards, and Gemini Enterprise speaks 0.3. A card in the 1.0 shape does not upgrade its server, and clients that know only 0.3 cannot read it.",
      check({ card }) {
        if (card?.declaredVersion !== "0.3") return;
        return [
          {
            pointer: "/protocolVersion",
            subject: "protocolVersion",
            message: "This is an A2A 0.3 card. The current version is 1.0, and Agent Registry takes both.",
            help: "Nothing needs to change while its server speaks 0.3"
          }
        ];
      }
    };
  }
});

// src/rules/shared/describe-diff.ts
function showDiff(found, nameOf3) {
  const lines = found.slice(0, MOST_DIFF_FIELDS).flatMap((difference) => [
    ...difference.held === void 0 ? [] : [`- ${nameOf3(difference)}: ${showValue(difference.held, 300)}`],
    ...difference.wanted === void 0 ? [] : [`+ ${nameOf3(difference)}: ${showValue(difference.wanted, 300)}`]
  ]);
  if (found.length > MOST_DIFF_FIELDS) lines.push(`  and ${found.length - MOST_DIFF_FIELDS} more`);
  return lines.map((line2) => line2.replace(/[\r\n]/g, " ")).join("\n");
}
function describeDiff({ otherVersion: otherVersion2, skills: skills2, interfaces, tools, metadata }, wanted) {
  const named = (words2, names) => names.length > 0 ? [`${words2} ${quoteAll(names)}`] : [];
  const field = ({ pointer }) => wanted.card ? fieldName(wanted.card.value, pointer) : keysOf(pointer).join(".");
  const tagsMoved = [...skills2.missingTags.filter(({ isKeyword: isKeyword2 }) => isKeyword2), ...skills2.movedTags].map(({ tag }) => tag);
  return [
    ...otherVersion2 ? [`is A2A ${otherVersion2}`] : [],
    ...named(
      "lacks the skill",
      skills2.missing.map(({ id }) => id)
    ),
    ...named(
      "still has the skill",
      skills2.stale.map(({ id }) => id)
    ),
    ...named("lacks the tag", skills2.missingKeywords),
    ...named("still has the tag", skills2.staleKeywords),
    ...named("has other skills under the tag", tagsMoved),
    ...interfaces.stale.length > 0 ? [`sends callers to ${listOf(interfaces.stale, ({ held }) => showInterface(held))}`] : [],
    ...named(
      "lacks the interface",
      interfaces.missing.map(({ url }) => url)
    ),
    ...named(
      "lacks the tool",
      tools.missing.map(({ name }) => name)
    ),
    ...named(
      "still has the tool",
      tools.stale.map(({ name }) => name)
    ),
    ...named(
      "has another version of the tool",
      tools.changed.map(({ tool }) => tool.name)
    ),
    ...named("differs in", metadata.map(field))
  ];
}
var MOST_DIFF_FIELDS;
var init_describe_diff = __esm({
  "src/rules/shared/describe-diff.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_wording();
    MOST_DIFF_FIELDS = 20;
  }
});

// src/rules/metadata-drift.ts
var metadataDrift;
var init_metadata_drift = __esm({
  "src/rules/metadata-drift.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_describe_diff();
    init_remedy2();
    init_wording();
    metadataDrift = {
      id: "metadata-drift",
      group: "drift",
      reads: "match",
      severity: "warning",
      summary: "The registry's copy differs",
      explanation: "The name, the description, the agent's version, a skill's text, a standalone skill's front matter, which interface is first, or anything else in the stored card differs, such as a skill or tag that is right only in the index. Key order, empty and default values, and `signatures` do not count. It is one finding, on the first difference, with a diff.",
      check(match2, evidence) {
        if (!match2.diff.metadata.length) return;
        const root = evidence.file.card?.value ?? evidence.file.document?.value;
        const found = inWrittenOrder(match2.diff.metadata, root);
        const nameOf3 = ({ pointer }) => fieldName(root, pointer);
        const [first, ...rest] = found;
        const also = rest.length > 0 ? ` It also differs in ${quoteAll(rest.map(nameOf3))}.` : "";
        return [
          {
            pointer: first.pointer,
            subject: nameOf3(first),
            values: found.map(nameOf3),
            details: found.map((difference) => `${nameOf3(difference)} ${JSON.stringify(difference.wanted)}`),
            message: `${quote(nameOf3(first))} is ${showValue(first.wanted)} here, but ${showValue(first.held)} in ${match2.registry.noun}, which is what orchestrators read.${also}`,
            diff: showDiff(found, nameOf3),
            ...registerAgain(match2, evidence)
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
    init_phrases();
    init_remedy2();
    init_wording();
    missingEndpoint = {
      id: "missing-endpoint",
      group: "drift",
      reads: "match",
      severity: "warning",
      summary: "An interface is not in the registry",
      explanation: "The card lists an interface that the registry lacks, and nothing stale stands in its place. One that only the stored card has counts as registered, unless the entry lists no interface at all. It is an error for the first interface, which is the preferred one.",
      canBeWorse: true,
      check: (match2, evidence) => match2.diff.interfaces.missing.map((item) => {
        const isPreferred = item === match2.wanted.interfaces?.[0];
        return {
          pointer: item.pointer ?? "",
          subject: item.url,
          severity: isPreferred ? "error" : "warning",
          message: `${capitalise(match2.registry.noun)} lacks the ${isPreferred ? "preferred " : ""}interface ${showInterface(item)}, so callers that discover this entry cannot use it.`,
          ...registerAgain(match2, evidence, "update-url")
        };
      })
    };
  }
});

// src/rules/missing-skill.ts
var missingSkill;
var init_missing_skill = __esm({
  "src/rules/missing-skill.ts"() {
    "use strict";
    init_phrases();
    init_remedy2();
    missingSkill = {
      id: "missing-skill",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "A skill is not indexed",
      explanation: "The card has a skill, matched by id, that the registry does not. Its tags are not reported as well.",
      check: (match2, evidence) => match2.diff.skills.missing.map(({ id, index }) => ({
        pointer: `/skills/${index}/id`,
        subject: id,
        message: `Skill ${quote(id)} ${match2.registry.copy === "agent-registry" ? "is not indexed" : `is not in the card that ${match2.registry.noun} holds`}, so orchestrators do not know that this agent has it.`,
        ...registerAgain(match2, evidence)
      }))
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
    init_phrases();
    init_remedy2();
    missingTag = {
      id: "missing-tag",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "A tag is not indexed",
      explanation: "A tag of an indexed skill is no search keyword or, where the entry has tags per skill, not that skill's. Case, surrounding spaces and Unicode form do not count. There is one finding for each distinct tag, on its first use.",
      subjectKey: tagKey,
      check(match2, evidence) {
        const { diff: found, held, registry } = match2;
        const isIndex = registry.copy === "agent-registry";
        const { card } = evidence.file;
        if (!card) return;
        return found.skills.missingTags.map(({ skill, tag, isKeyword: isKeyword2 }) => {
          const fault = isKeyword2 ? "is indexed only for another skill, so a search for it offers the wrong one" : isIndex ? "is not indexed, so a search for it will not find this agent" : `is not in the card that ${registry.noun} holds`;
          return {
            pointer: tagPointer(card, skill, tag),
            subject: tag,
            message: `Tag ${quote(tag)} of skill ${quote(skill.id)} ${fault}.`,
            caveat: held.isFromFile || !isIndex ? void 0 : "The index can lag a registration that was just made.",
            ...registerAgain(match2, evidence)
          };
        });
      }
    };
  }
});

// src/rules/missing-tool.ts
var missingTool;
var init_missing_tool = __esm({
  "src/rules/missing-tool.ts"() {
    "use strict";
    init_phrases();
    init_remedy2();
    missingTool = {
      id: "missing-tool",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "A tool is not indexed",
      explanation: "The tool spec has a tool, matched by name, that the registry does not.",
      check: (match2, evidence) => match2.diff.tools.missing.map(({ name, pointer }) => ({
        pointer: `${pointer}/name`,
        subject: name,
        message: `Tool ${quote(name)} is not indexed, so agents do not know that this server has it.`,
        ...registerAgain(match2, evidence)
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
      reads: "file",
      severity: "error",
      summary: "The card has no skills",
      explanation: "Skills and their tags are what the registry indexes, and it is reported to refuse a card without any. This replaces every skill and tag finding.",
      check({ card }) {
        if (!card || card.skills.length > 0 || !Array.isArray(card.value.skills ?? [])) return;
        return [
          {
            pointer: "/skills",
            subject: "skills",
            message: "The card has no skills, so nothing can be indexed and the registry is reported to refuse it.",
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
    init_names2();
    init_phrases();
    init_remedy2();
    init_wording();
    noSpec = {
      id: "no-spec",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "Registered without a spec",
      explanation: "An entry of type `NO_SPEC` has a URL, but no skills, tags or tools to search. The type cannot be updated, so a manual entry must be deleted and created again, and the workload of an automatic one deployed so that it serves them. This replaces every skill, tag and tool finding, and is never pending. It is also raised where the text that a Gemini Enterprise app holds is no card.",
      replaces: [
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
      check(match2, evidence) {
        const { held, wanted } = match2;
        if (!held.noSpec || wanted.noSpec) return;
        if (held.cardFault !== void 0) {
          const message = `The card that ${match2.registry.noun} holds for ${showEntry(held)} ${held.cardFault}, so it cannot call the agent.`;
          return [{ pointer: "/name", subject: "card", message, ...registerAgain(match2, evidence) }];
        }
        const platform = platformOf(held);
        const name = quote(held.name || labelOf(held));
        const fault = platform ? `${platform} registered ${name} without ${wanted.kind === "agent" ? "a card" : "any tools"}` : `${name} is registered as NO_SPEC, without its ${nounOf(wanted)}`;
        return [
          {
            pointer: evidence.file.toolSpec?.pointer ?? "/skills",
            subject: "NO_SPEC",
            message: `${fault}, so no ${evidence.file.toolSpec ? "tool" : "skill or tag"} of it can be found.`,
            ...recreate(match2, evidence)
          }
        ];
      }
    };
  }
});

// src/sources/source.ts
var describeUnknown;
var init_source = __esm({
  "src/sources/source.ts"() {
    "use strict";
    describeUnknown = ({ what, why }) => `The ${what} is ${why}`;
  }
});

// src/rules/not-compared.ts
function waysToCompare({ card, toolSpec, isInRepository, service: service2 }) {
  if (service2 && service2.id === void 0)
    return "Its service id is sensitive or not known yet, and only that says which entry is its own";
  if (service2) return `Set "project" to ${service2.project ? quote(service2.project) : "its project"} to read the live registry`;
  if (!card && !toolSpec) return READ_LIVE;
  return `${READ_LIVE}, or ${isInRepository ? "commit a registry-snapshot.json beside it" : 'name a "snapshot"'}`;
}
var READ_LIVE, SAVE_SERVICES, WITHOUT_NETWORK, notCompared;
var init_not_compared = __esm({
  "src/rules/not-compared.ts"() {
    "use strict";
    init_source();
    init_phrases();
    init_wording();
    READ_LIVE = 'Set "project" and "location" to read the live registry';
    SAVE_SERVICES = 'Only the Service of a manual entry has them. For a dump, add what "gcloud agent-registry services list" prints';
    WITHOUT_NETWORK = 'Where the live registry is not read, only a snapshot can stand in: write one with "agent-registry-drift snapshot"';
    notCompared = {
      id: "not-compared",
      group: "set-up",
      reads: "file",
      severity: "notice",
      summary: "Not compared with the registry",
      explanation: "There is no `project` and no snapshot, or only one made with `--from-card`, so only the file itself was checked. Or a part could not be compared, such as tool schemas where there is no Service, or what a plan knows only after apply. `drift` is then `unknown`. It is an error where the base had a snapshot that is now gone. On a schedule, or with `issue`, `wait`, `search` or `audit`, a run that compared nothing is status 2.",
      canBeWorse: true,
      check(file, { match: match2, noLookup, change }) {
        const { wanted, root = "", unknown } = file;
        const position = { pointer: root, subject: "registry" };
        if (unknown !== void 0) {
          const message2 = `${describeUnknown(unknown)}, so it was not checked, and drift would go unseen.`;
          const help2 = unknown.why === "marked sensitive" ? "What is registered is shown to every caller, so wrap the value in nonsensitive()" : "Check the state after the apply";
          return [{ ...position, subject: "content", message: message2, help: help2 }];
        }
        if (match2?.held.hasNoCard) {
          const message2 = `${showEntry(match2.held)} is defined without an A2A card, as an ADK agent is, so there is no copy to compare.`;
          return [{ ...position, subject: "definition", message: message2, help: 'Name an A2A agent in "gemini-enterprise", or unset that' }];
        }
        if (match2?.held.isFromFile) {
          const cause = change?.wasCompared ? "This change replaces the registry's snapshot with one" : "The snapshot was";
          const message2 = `${cause} made from the card, so it says what the registry should hold and not what it does.`;
          const help2 = `${READ_LIVE}, or refresh the snapshot with "agent-registry-drift snapshot --project"`;
          return [{ ...position, message: message2, help: help2, isNews: change?.wasCompared }];
        }
        const parts = match2?.diff.notCompared ?? [];
        if (parts.length > 0) {
          const message2 = `All was compared but ${listOf(parts, String)}, so drift there would go unseen.`;
          const help2 = wanted?.tools ? SAVE_SERVICES : match2?.held.card ? 'Give what the deployment fills in as "variables"' : 'To compare these with the running agent, set "served"';
          return [{ ...position, subject: "part", message: message2, help: help2 }];
        }
        if (!wanted || !noLookup) return;
        const { lostSnapshot, otherSnapshot } = noLookup;
        if (lostSnapshot !== void 0) {
          const message2 = `This change removes ${quote(lostSnapshot)}, so the ${nounOf(wanted)} is no longer compared with anything.`;
          return [{ ...position, subject: "snapshot", severity: "error", message: message2, help: `${READ_LIVE}, or bring the snapshot back` }];
        }
        const why = otherSnapshot === void 0 ? "" : `: ${quote(otherSnapshot)} has no ${pluralOf(wanted)}`;
        const message = `The ${nounOf(wanted)} was not compared with the registry${why}, so drift would go unseen.`;
        return [{ ...position, message, help: noLookup.isOffline ? WITHOUT_NETWORK : waysToCompare(file) }];
      }
    };
  }
});

// src/rules/not-registered.ts
var notRegistered;
var init_not_registered = __esm({
  "src/rules/not-registered.ts"() {
    "use strict";
    init_phrases();
    init_remedy2();
    init_wording();
    notRegistered = {
      id: "not-registered",
      group: "drift",
      reads: "lookup",
      severity: "error",
      summary: "No registry entry matches",
      explanation: "No entry has the card's name or one of its public URLs. The finding names the nearest entries and what was read. Many agents are listed in their own region only, so check `location`; to name the entry yourself, set `entry`. It is a warning for a file that was found only by its content.",
      check(lookup, evidence) {
        if (lookup.outcome !== "absent") return;
        const { nearest, registry, wanted, caveat } = lookup;
        const name = (registry.entry ? void 0 : evidence.settings.entry) ?? (wanted.name || void 0) ?? wanted.interfaces?.[0]?.url;
        const what = name === void 0 ? `this ${nounOf(wanted)}` : quote(name);
        const none = registry.entry?.() ? "" : ` It lists no ${pluralOf(wanted)}.`;
        const near = nearest.length > 0 ? ` Nearest: ${listOf(nearest, showEntry)}.` : none;
        return [
          {
            pointer: headPointer(evidence),
            subject: name ?? "tools",
            message: `No entry matches ${what} in ${registry.describe()}, so nobody can discover it.${near}`,
            severity: evidence.file.isFoundByContent ? "warning" : void 0,
            caveat,
            ...registerFirst(lookup, evidence)
          }
        ];
      }
    };
  }
});

// src/rules/not-searchable.ts
var notSearchable;
var init_not_searchable = __esm({
  "src/rules/not-searchable.ts"() {
    "use strict";
    init_card();
    init_phrases();
    notSearchable = {
      id: "not-searchable",
      group: "drift",
      reads: "searches",
      severity: "warning",
      summary: "Registered, but a search does not find the agent",
      explanation: "With `search`, the live search is asked for each indexed tag. A query in a target's `searches` is always asked, and is an error. How the search splits hyphens and non-Latin text, and how far it lags, is not documented.",
      canBeWorse: true,
      check: (searches, { file: { card } }) => searches.filter(({ found }) => !found).map(({ query, probe }) => ({
        pointer: probe && card ? tagPointer(card, probe.skill, probe.tag) : "/skills",
        subject: probe?.tag ?? query,
        severity: probe ? "warning" : "error",
        message: `The agent is registered, but the search ${quote(query)} does not return it.`,
        help: `The search can lag a registration: after a deploy, set "wait". If this lasts, ${probe ? "try a plainer word as the tag" : "add the query's words to a skill's tags or description"}`
      }))
    };
  }
});

// src/rules/orphan-entry.ts
var orphanEntry;
var init_orphan_entry = __esm({
  "src/rules/orphan-entry.ts"() {
    "use strict";
    init_names2();
    init_wording();
    orphanEntry = {
      id: "orphan-entry",
      group: "set-up",
      reads: "orphans",
      severity: "warning",
      summary: "A registry entry that no target claims",
      explanation: "With `audit`: a manual entry that nothing in this repository matches, of a kind that the repository has a target of. It may be another team's, so there is no command to delete it. Automatic entries and Google's own are never orphans. It is skipped where a target is unreadable, or where only some of the targets were selected.",
      check: (orphans, evidence) => orphans.map((entry) => ({
        pointer: evidence.file.root ?? "",
        subject: labelOf(entry),
        message: `${showEntry(entry)} is registered, but no target in this repository claims it, so nothing keeps it up to date.`,
        help: 'Add a target for it. If another repository keeps it, add an "ignore" item, and if it is retired, have its owner unregister it'
      }))
    };
  }
});

// src/document/masked-source.ts
function holdsSecret(source) {
  const plain2 = source.includes("\\") ? source.replace(JSON_ESCAPE, unescapeOne) : source;
  return findSecrets(plain2).length > 0;
}
function maskSource(source) {
  if (!source.includes("\\")) return mask(source);
  const blanked = source.replace(/\\./g, "\\\\");
  return mask(
    blanked.replace(/[^"\r\n]+/g, (run3, offset) => {
      const written = source.slice(offset, offset + run3.length);
      return run3.includes("\\") && holdsSecret(written) ? "*".repeat(run3.length) : written;
    })
  );
}
var JSON_ESCAPE, unescapeOne;
var init_masked_source = __esm({
  "src/document/masked-source.ts"() {
    "use strict";
    init_secrets();
    JSON_ESCAPE = /\\(?:u([\da-f]{4})|(.))/gi;
    unescapeOne = (_escape, code2, letter) => code2 ? String.fromCharCode(Number.parseInt(code2, 16)) : "bfnrt".includes(letter) ? "\n" : letter;
  }
});

// src/rules/secret.ts
function findAll2(root) {
  const found = [];
  walk(root, (value, pointer, key) => {
    for (const text2 of isText(value) ? [key, value] : [key]) {
      const secrets = findSecrets(text2);
      const values2 = secrets.map(({ start, end }) => text2.slice(start, end));
      if (secrets[0]) found.push({ pointer, onKey: text2 === key, name: secrets[0].name, values: values2 });
    }
  });
  return found;
}
var secret;
var init_secret = __esm({
  "src/rules/secret.ts"() {
    "use strict";
    init_masked_source();
    init_pointer();
    init_phrases();
    init_secrets();
    init_values();
    init_repeats();
    secret = {
      id: "secret",
      group: "file",
      reads: "file",
      severity: "error",
      summary: "A credential in a public document",
      explanation: "Cards and tool specs are shown to every caller. This finds known key formats, private keys, and passwords or tokens in a URL, but not examples such as `YOUR_API_KEY`. The value is never shown in any output, even with this rule off.",
      check({ json, card, toolSpec, isInRepository }) {
        if (!json || !(card ?? toolSpec) || !(card?.filled || holdsSecret(json.text))) return;
        const root = card?.value ?? json.value;
        const found = findAll2(root);
        const kindOf3 = ({ pointer, name }) => `${name} ${shapeOf(pointer)}`;
        const nameOf3 = ({ pointer }) => fieldName(root, pointer);
        return groupRepeats(found, kindOf3, nameOf3, (first, group) => ({
          pointer: first.pointer,
          onKey: first.onKey,
          subject: nameOf3(first),
          details: group.flatMap(({ values: values2 }) => values2),
          message: `${quote(nameOf3(first))} holds ${first.name}, which anyone who can read this document can use.`,
          help: isInRepository ? "Revoke it, since it stays in the git history, and remove it from the file" : "Revoke it, and remove it where the document is made"
        }));
      }
    };
  }
});

// src/spec/security.ts
function modernScheme(scheme) {
  if (modernSchemeKey(scheme))
    return Object.fromEntries(Object.entries(scheme).filter(([key2]) => !LEGACY_SCHEME_FIELDS.includes(key2)));
  const { type, ...fields } = scheme;
  const key = own(SCHEME_KEYS, asText(type) ?? "");
  if (key === void 0) return void 0;
  if (type === "apiKey") replaceKey(fields, "in", "location");
  return { [key]: fields };
}
function modernRequirements(security) {
  const isRequirement = (item) => isObject(item) && Object.values(item).every(Array.isArray);
  if (!Array.isArray(security) || !security.every(isRequirement)) return void 0;
  return security.map((item) => ({ schemes: Object.fromEntries(Object.entries(item).map(([name, list]) => [name, { list }])) }));
}
function requiredSchemes(card) {
  if (!hasRequirements(card) && !asList(card.skills).some(hasRequirements)) return [];
  return securedParts(card).flatMap((part, index) => {
    const isModern = "securityRequirements" in part;
    const requirements = isModern ? asList(part.securityRequirements) : modernRequirements(part.security) ?? [];
    return requirements.flatMap((requirement, position) => {
      const at = isModern ? `securityRequirements/${position}/schemes` : `security/${position}`;
      const names = Object.keys(asObject(asObject(requirement).schemes));
      return names.map((name) => ({ name, pointer: child(`${securedPointer(index)}/${at}`, name) }));
    });
  });
}
var LEGACY_SCHEME_FIELDS, securedParts, securedPointer, hasRequirements;
var init_security = __esm({
  "src/spec/security.ts"() {
    "use strict";
    init_pointer();
    init_values();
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
    securedParts = (card) => [card, ...asList(card.skills).map(asObject)];
    securedPointer = (index) => index === 0 ? "" : `/skills/${index - 1}`;
    hasRequirements = (part) => isObject(part) && ("securityRequirements" in part || "security" in part);
  }
});

// src/spec/render/dual-card.ts
function unwrapOneOfs(value) {
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(
      ([key, member]) => isObject(member) && isText(member.$case) ? [member.$case, unwrapOneOfs(member.value)] : [key, unwrapOneOfs(member)]
    )
  );
}
function unwrapSchemes(card) {
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) setOwn(schemes, name, unwrapOneOfs(scheme));
}
function modernise(part) {
  const requirements = modernRequirements(part.security ?? []);
  if (!requirements) return;
  if (requirements.length > 0 && asList(part.securityRequirements).length === 0) {
    delete part.securityRequirements;
    replaceKey(part, "security", "securityRequirements", requirements);
  }
  delete part.security;
}
function withoutLegacyFields(dual) {
  const card = structuredClone(dual);
  unwrapSchemes(card);
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) setOwn(schemes, name, modernScheme(asObject(scheme)) ?? scheme);
  securedParts(card).forEach(modernise);
  const capabilities = asObject(card.capabilities);
  if (card.supportsAuthenticatedExtendedCard) capabilities.extendedAgentCard ??= card.supportsAuthenticatedExtendedCard;
  delete card.supportsAuthenticatedExtendedCard;
  delete capabilities.stateTransitionHistory;
  for (const key of LEGACY_INTERFACE_KEYS) delete card[key];
  return card;
}
var init_dual_card = __esm({
  "src/spec/render/dual-card.ts"() {
    "use strict";
    init_values();
    init_security();
    init_versions();
  }
});

// src/spec/render/agent-registry.ts
function dropRepeats(card) {
  const isModern = "supportedInterfaces" in card;
  const interfaces = isModern ? modernInterfaces(card) : legacyInterfaces(card);
  const kept = new Set(withoutLegacyRepeats(interfaces, isModern));
  if (kept.size === interfaces.length) return card;
  const [key, listed2] = isModern ? ["supportedInterfaces", interfaces] : ["additionalInterfaces", interfaces.slice(1)];
  const items = listed2.flatMap((item, index) => kept.has(item) ? [asList(card[key])[index]] : []);
  const reduced = { ...card, [key]: items };
  if (items.length === 0) delete reduced[key];
  return reduced;
}
function forAgentRegistry(card) {
  const rendered = dropRepeats("supportedInterfaces" in card ? withoutLegacyFields(card) : card);
  return isSameJson(rendered, card) ? card : rendered;
}
var init_agent_registry = __esm({
  "src/spec/render/agent-registry.ts"() {
    "use strict";
    init_values();
    init_interfaces();
    init_dual_card();
  }
});

// src/rules/served-drift.ts
function firstPointer({ skills: skills2, interfaces, metadata, otherVersion: otherVersion2 }, card) {
  const pointers = [
    ...skills2.missing.map(({ index }) => `/skills/${index}/id`),
    ...skills2.missingTags.map(({ skill, tag }) => tagPointer(card, skill, tag)),
    ...interfaces.stale.map(({ replacement }) => replacement?.pointer ?? interfacesPointer(card)),
    ...interfaces.missing.map(({ pointer = "" }) => pointer),
    ...metadata.map(({ pointer }) => pointer)
  ].map((pointer) => ({ pointer }));
  return inWrittenOrder(pointers, card.value)[0]?.pointer ?? (otherVersion2 ? interfacesPointer(card) : "/skills");
}
function cardDrift(card, served, from) {
  const wanted = entryOfCard(readCard(forAgentRegistry(card.value)));
  const found = diff2(wanted, served);
  const values2 = describeDiff(found, wanted);
  if (values2.length === 0) return;
  return [
    {
      pointer: firstPointer(found, card),
      subject: "served",
      values: values2,
      message: `The card served at ${quote(from)} is not this one: it ${values2.join("; it ")}.`,
      diff: showDiff(found.metadata, ({ pointer }) => fieldName(card.value, pointer)) || void 0,
      help: "Deploy this card or, if the server is right, commit its change"
    }
  ];
}
function toolDrift({ tools, value, pointer: list }, served, from) {
  const wanted = { kind: "mcp-server", isFromFile: true, tools, toolSpec: value };
  const found = diff2(wanted, served);
  const values2 = describeDiff(found, wanted);
  if (values2.length === 0) return;
  const { missing, changed } = found.tools;
  const fields = changed.flatMap(
    ({ tool, differences: differences3 }) => differences3.map((item) => ({ ...item, pointer: tool.pointer + item.pointer }))
  );
  return [
    {
      pointer: missing[0] ? `${missing[0].pointer}/name` : fields[0]?.pointer ?? list,
      subject: "served",
      values: values2,
      message: `The list of tools served at ${quote(from)} is not this one: it ${values2.join("; it ")}.`,
      diff: showDiff(fields, ({ pointer }) => fieldName(value, `/tools${pointer.slice(list.length)}`)) || void 0,
      help: "Deploy these tools or, if the server is right, commit its change"
    }
  ];
}
var servedDrift;
var init_served_drift = __esm({
  "src/rules/served-drift.ts"() {
    "use strict";
    init_pointer();
    init_diff2();
    init_entry();
    init_card();
    init_agent_registry();
    init_phrases();
    init_describe_diff();
    init_wording();
    servedDrift = {
      id: "served-drift",
      group: "drift",
      reads: "served",
      severity: "error",
      summary: "What is deployed differs from what is committed",
      explanation: "With `served`, the card that the agent hands out, or the tools that the MCP server lists, are compared too. The 0.3 fields that SDKs add when serving a card, and signatures, are no drift.",
      check({ entry, from }, { file: { card, toolSpec } }) {
        return card ? cardDrift(card, entry, from) : toolSpec && toolDrift(toolSpec, entry, from);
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
    init_phrases();
    init_repeats();
    sharedUrl = {
      id: "shared-url",
      group: "set-up",
      reads: "sharedUrls",
      severity: "warning",
      summary: "Two agents have one URL",
      explanation: "Two cards with different names, for one project and location, list the same public URL. The registry is reported to refuse a Service whose URL another one has. In a Terraform plan it is an error, for any two services.",
      canBeWorse: true,
      check(holders, { file: { wanted, service: service2 } }) {
        const shared = wanted?.interfaces?.filter((item) => holders.has(urlKey(item))) ?? [];
        return groupRepeats(
          shared,
          (item) => holders.get(urlKey(item)) ?? "",
          ({ url }) => url,
          (item) => ({
            pointer: item.pointer ?? "",
            subject: item.url,
            severity: service2 ? "error" : "warning",
            message: `${quote(holders.get(urlKey(item)) ?? "")} has the URL ${quote(item.url)} too, and the registry is reported to refuse the second of the two.`,
            help: "Give each a URL of its own"
          })
        );
      }
    };
  }
});

// src/rules/stale-endpoint.ts
function describe2({ held, replacement, cause }, noun, holder) {
  if (held.url === "") return `${holder} has no URL to send callers to, so none of them can reach it.`;
  const sends = `${holder} sends callers to ${quote(held.url)}`;
  if (cause === "unusable") return `${sends}, which none of them can reach.`;
  if (!replacement) return `${sends}, which the ${noun} does not list.`;
  const says = noun === "card" ? "the card says" : "it should be";
  if (cause === "binding")
    return `${sends} over ${quote(held.binding ?? "")}, but ${says} ${quote(replacement.binding ?? "")}, so their calls fail.`;
  if (cause === "slash")
    return `${sends}, but ${says} ${quote(replacement.url)}. Some servers redirect or refuse a call over a trailing slash.`;
  return `${sends}, but ${says} ${quote(replacement.url)}, so they call the wrong address.`;
}
var staleEndpoint;
var init_stale_endpoint = __esm({
  "src/rules/stale-endpoint.ts"() {
    "use strict";
    init_equality();
    init_card();
    init_interfaces();
    init_phrases();
    init_remedy2();
    init_wording();
    staleEndpoint = {
      id: "stale-endpoint",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "The registry sends callers to an old endpoint",
      explanation: "The entry, or the card stored in it, has a URL or binding that the card does not list. An empty, loopback, wildcard, invalid or placeholder URL in the registry is always an error, an MCP server's too. It is a warning where only a trailing slash differs, and a notice for a URL that Agent Runtime assigned while the card lists none of Runtime's.",
      check(match2, evidence) {
        if (!match2.diff.interfaces.stale.length) return;
        const { card } = evidence.file;
        const holder = capitalise(match2.registry.noun);
        return match2.diff.interfaces.stale.map((stale) => {
          const { held, replacement } = stale;
          const position = {
            pointer: replacement?.pointer ?? (card ? interfacesPointer(card) : headPointer(evidence)),
            onKey: !replacement,
            subject: held.url,
            details: replacement && [`${urlKey(held)} ${urlKey(replacement)} ${coreBinding(replacement.binding)}`]
          };
          if (stale.cause === "assigned") {
            const message = `${holder} sends callers to ${quote(held.url)}, which Agent Runtime assigned and the card does not list.`;
            return { ...position, severity: "notice", message, help: 'To compare it too, give it in the "url" setting' };
          }
          const severity = stale.cause === "slash" ? "warning" : "error";
          return {
            ...position,
            severity,
            message: describe2(stale, nounOf(match2.wanted), holder),
            ...registerAgain(match2, evidence, "update-url")
          };
        });
      }
    };
  }
});

// src/rules/stale-skill.ts
var staleSkill;
var init_stale_skill = __esm({
  "src/rules/stale-skill.ts"() {
    "use strict";
    init_phrases();
    init_remedy2();
    staleSkill = {
      id: "stale-skill",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "An indexed skill is no longer in the card",
      explanation: "The registry still offers a skill that the card has dropped or renamed.",
      replaces: ["stale-tag"],
      check: (match2, evidence) => match2.diff.skills.stale.map(({ id }) => ({
        pointer: "/skills",
        subject: id,
        message: `${capitalise(match2.registry.noun)} still lists the skill ${quote(id)}, which the card does not have, so orchestrators send work that this agent no longer does.`,
        ...registerAgain(match2, evidence)
      }))
    };
  }
});

// src/registry/snapshot/command.ts
function refreshCommand(file, { snapshot, entry, source }, sourceFlags) {
  const settings = Object.entries({ snapshot, entry }).filter(([, value]) => value !== void 0);
  const flags = [...sourceFlags, ...settings.map(([name, value]) => `--${name}=${value}`)];
  return `agent-registry-drift snapshot ${flags.map(shellWord).join(" ")} ${source ?? shellPath(file)}`;
}
var init_command = __esm({
  "src/registry/snapshot/command.ts"() {
    "use strict";
    init_shell();
  }
});

// src/rules/stale-snapshot.ts
function differences2(live, saved) {
  if (!live) return saved ? ["has an entry that is not registered"] : [];
  if (!saved) return ["lacks the entry"];
  if (!live.noSpec !== !saved.noSpec) return [saved.noSpec ? "says NO_SPEC" : "has a spec, where the entry is NO_SPEC"];
  const interfaces = saved.card ? live.interfaces : live.interfaces && allInterfaces(live);
  const found = diff2({ ...live, interfaces }, { ...saved, isFromFile: true });
  return describeDiff(found, live);
}
var staleSnapshot;
var init_stale_snapshot = __esm({
  "src/rules/stale-snapshot.ts"() {
    "use strict";
    init_diff2();
    init_entry();
    init_command();
    init_phrases();
    init_describe_diff();
    staleSnapshot = {
      id: "stale-snapshot",
      group: "set-up",
      reads: "snapshot",
      severity: "warning",
      summary: "The snapshot differs from the live registry",
      explanation: "With both `project` and a snapshot, the live registry is the truth. The snapshot still matters, since runs without credentials use it. It is a notice where the registry agrees with the card, as just after a deploy.",
      check(saved, { lookup, match: match2, file, settings }) {
        if (lookup?.outcome !== "matched" && lookup?.outcome !== "absent") return;
        const { wanted, registry } = lookup;
        const held = match2?.held;
        if (saved.entry?.isFromFile && differences2(wanted, saved.entry).length === 0) return;
        const values2 = differences2(held, saved.entry);
        if (values2.length === 0) return;
        const flags = [`--project=${registry.project}`, ...(registry.locations ?? []).map((location) => `--location=${location}`)];
        const refresh = saved.isDump ? { help: "Save it again" } : { help: "Refresh it", command: refreshCommand(file.path, settings, flags) };
        return [
          {
            document: saved.document,
            pointer: saved.document ? saved.pointer : "",
            subject: saved.file,
            values: values2,
            severity: match2 && isInStep(match2.diff) ? "notice" : "warning",
            message: `The snapshot ${quote(saved.file)} is not what the live registry holds: it ${values2.join("; it ")}.`,
            ...held ? refresh : { help: "Register the entry, or remove it from the snapshot" }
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
    init_phrases();
    init_remedy2();
    staleTag = {
      id: "stale-tag",
      group: "drift",
      reads: "match",
      severity: "warning",
      summary: "Keywords that the card no longer has",
      explanation: "The registry has keywords that are no tag of the card or, where it has tags per skill, a tag on a skill that no longer has it. Each kind is one finding. In a snapshot without tags per skill, only a keyword that is no tag, skill id or skill name of the card counts.",
      subjectKey: tagKey,
      check(match2, evidence) {
        const { staleKeywords, movedTags, missingTags } = match2.diff.skills;
        if (staleKeywords.length + movedTags.length === 0) return;
        const problems = [];
        const values2 = staleKeywords.toSorted();
        if (values2[0] !== void 0) {
          const message = `${capitalise(match2.registry.noun)} still has ${values2.length > 1 ? "the keywords" : "the keyword"} ${quoteAll(values2)}, which the card does not, so the wrong searches find this agent.`;
          problems.push({ pointer: "/skills", subject: values2[0], values: values2, message });
        }
        const moved = new Set(missingTags.map(({ tag }) => tagKey(tag)));
        const left = movedTags.filter(({ tag }) => !moved.has(tagKey(tag)));
        if (left[0]) {
          const listed2 = listOf(left, ({ skill, tag }) => `${quote(tag)} for the skill ${quote(skill.id)}`);
          problems.push({
            pointer: `/skills/${left[0].skill.index}/tags`,
            subject: left[0].tag,
            values: left.map(({ tag }) => tag),
            details: left.map(({ skill, tag }) => `${skill.id} ${tagKey(tag)}`),
            message: `${capitalise(match2.registry.noun)} still has ${left.length > 1 ? "the tags" : "the tag"} ${listed2}, which the card does not, so a search offers the wrong skill.`
          });
        }
        return problems.map((problem) => ({ ...problem, ...registerAgain(match2, evidence) }));
      }
    };
  }
});

// src/rules/stale-tool.ts
var staleTool;
var init_stale_tool = __esm({
  "src/rules/stale-tool.ts"() {
    "use strict";
    init_phrases();
    init_remedy2();
    init_wording();
    staleTool = {
      id: "stale-tool",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "An indexed tool is no longer in the tool spec",
      explanation: "The registry still offers a tool that the tool spec has dropped or renamed.",
      check: (match2, evidence) => match2.diff.tools.stale.map(({ name }) => ({
        pointer: headPointer(evidence),
        subject: name,
        message: `The registry still lists the tool ${quote(name)}, which the tool spec does not have, so calls to it fail.`,
        ...registerAgain(match2, evidence)
      }))
    };
  }
});

// src/rules/too-large.ts
function heaviestFields(root, parent) {
  return Object.entries(valueAt(root, parent)).map(([key, member]) => ({ pointer: child(parent, key), bytes: compactSize(member) })).sort((a, b) => b.bytes - a.bytes).slice(0, 3);
}
var MOST_ITEMS, compactSize, tooLarge;
var init_too_large = __esm({
  "src/rules/too-large.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    MOST_ITEMS = 100;
    compactSize = (value) => Buffer.byteLength(JSON.stringify(value));
    tooLarge = {
      id: "too-large",
      group: "file",
      reads: "file",
      severity: "error",
      summary: "Over the registry's size limit",
      explanation: "The registry refuses a spec over `max-bytes`, measured here as compact UTF-8 JSON, or with over 100 skills or tools. The refusal is reported to come, at times, after the deploy has passed. It is a warning where only whitespace puts the file over.",
      hasKindsOfFault: true,
      check({ json, card, toolSpec, byteLength = 0, maxBytes }) {
        if (!json || !(card ?? toolSpec)) return;
        const problems = [];
        const items = card?.skills ?? toolSpec?.tools ?? [];
        if (items.length > MOST_ITEMS) {
          const [noun, pointer] = card ? ["skill", "/skills"] : ["tool", toolSpec?.pointer ?? ""];
          const message = `There are ${count(items.length, noun)}, and the registry refuses more than ${MOST_ITEMS}.`;
          problems.push({ pointer, subject: `${noun}s`, message, help: `Merge some ${noun}s, or split them over several services` });
        }
        if (byteLength <= maxBytes && !card?.filled) return problems;
        const value = card?.value ?? json.value;
        const size = compactSize(value);
        if (size > maxBytes) {
          const fields = heaviestFields(value, toolSpec?.tools?.length ? toolSpec.pointer : "");
          const heaviest = listOf(fields, ({ pointer: at, bytes }) => `${quote(fieldName(value, at))} (${bytes} bytes)`);
          const message = `As compact JSON this is ${size} bytes, and the registry refuses more than ${maxBytes}. Heaviest: ${heaviest}.`;
          const help2 = 'Shorten them, or move detail to a page that you link to. If your registry takes more, set "max-bytes"';
          const [tooMany] = problems;
          return [
            {
              pointer: fields[0]?.pointer ?? "",
              onKey: true,
              subject: "size",
              message: tooMany ? `${tooMany.message} ${message}` : message,
              help: help2
            }
          ];
        }
        if (problems.length > 0 || byteLength <= maxBytes) return problems;
        return [
          {
            pointer: "",
            subject: "whitespace",
            severity: "warning",
            message: `The file is ${byteLength} bytes, over the registry's ${maxBytes}, but ${size} without whitespace. An upload of it as it is may be refused.`,
            help: "Upload it as compact JSON, or shorten it"
          }
        ];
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
    init_phrases();
    init_repeats();
    toolAsSkill = {
      id: "tool-as-skill",
      group: "card",
      reads: "file",
      severity: "warning",
      summary: "A skill carries a tool contract",
      explanation: "An A2A skill describes an ability in words, and has no `inputSchema` or `outputSchema`: those belong to an MCP tool. It is an error in a 1.0 card, which the registry is then reported to refuse.",
      canBeWorse: true,
      check({ card }) {
        if (!card || card.contracts.length === 0) return;
        const nameOf3 = (pointer) => fieldName(card.value, parentOf(pointer));
        const cost = card.version === "1.0" ? "so the registry is reported to refuse the card" : "and no A2A client reads it";
        return groupRepeats(
          card.contracts,
          () => "",
          nameOf3,
          (pointer) => ({
            pointer,
            onKey: true,
            subject: nameOf3(pointer),
            severity: card.version === "1.0" ? "error" : "warning",
            message: `${quote(nameOf3(pointer))} has ${quote(lastKey(pointer))}, which is a tool's contract and no part of a skill, ${cost}.`,
            help: 'Describe the input in "description" and "examples", or register the tools as an MCP server, from a toolspec.json'
          })
        );
      }
    };
  }
});

// src/rules/tool-drift.ts
var toolDrift2;
var init_tool_drift = __esm({
  "src/rules/tool-drift.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_describe_diff();
    init_remedy2();
    init_wording();
    toolDrift2 = {
      id: "tool-drift",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "The registry's copy of a tool differs",
      explanation: "A tool's description or hints differ or, where the Service's tool spec is known, its schemas or anything else in it. The API leaves out a hint that is false, so without the Service a hint that is false here and absent there is no drift.",
      check: (match2, evidence) => match2.diff.tools.changed.map(({ tool, differences: differences3 }) => {
        const found = inWrittenOrder(differences3, valueAt(evidence.file.json?.value, tool.pointer ?? ""));
        const nameOf3 = ({ pointer }) => keysOf(pointer).join(".");
        return {
          pointer: `${tool.pointer}${found[0]?.pointer}`,
          subject: tool.name,
          details: found.map((difference) => `${tool.name} ${difference.pointer} ${JSON.stringify(difference.wanted)}`),
          message: `The registry's copy of the tool ${quote(tool.name)} differs in ${quoteAll(found.map(nameOf3))}, so agents choose and call it by old terms.`,
          diff: showDiff(found, nameOf3),
          ...registerAgain(match2, evidence)
        };
      })
    };
  }
});

// src/rules/toolspec-schema.ts
var toolspecSchema;
var init_toolspec_schema = __esm({
  "src/rules/toolspec-schema.ts"() {
    "use strict";
    init_equality();
    init_phrases();
    init_repeats();
    init_schema_problems();
    toolspecSchema = {
      id: "toolspec-schema",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "The tool spec breaks the MCP schema",
      explanation: 'Each tool must be a valid MCP `Tool`, with a name of its own and an `inputSchema` of type `object`. The registry takes only `{"tools": [...]}`: a bare array or a saved JSON-RPC reply is still compared, but its wrapper must change.',
      check({ toolSpec, json }) {
        if (!toolSpec) return;
        const { wrapper, pointer, faults, tools = [] } = toolSpec;
        const firsts = byTextKey(tools, (tool) => tool.name);
        const repeats2 = tools.filter((tool) => tool.name !== "" && firsts.get(textKey(tool.name)) !== tool);
        const problems = [
          ...schemaProblems(faults, json?.value, "so this is no valid MCP tool spec"),
          ...groupRepeats(
            repeats2,
            () => "",
            ({ name }) => name,
            (tool) => ({
              pointer: `${tool.pointer}/name`,
              subject: tool.name,
              message: `An earlier tool already has the name ${quote(tool.name)}, so callers cannot tell the two apart.`,
              help: "Give each tool its own name"
            })
          )
        ];
        if (wrapper === "tools") return problems;
        const message = `The file is ${wrapper === "array" ? "a bare list of tools" : "a whole JSON-RPC reply"}, which is not the shape that the registry takes.`;
        return [{ pointer, subject: "wrapper", message, help: 'Make it an object with the list under "tools"' }, ...problems];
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
    init_phrases();
    init_values();
    init_repeats();
    undeclaredSecurity = {
      id: "undeclared-security",
      group: "card",
      reads: "file",
      severity: "warning",
      summary: "A security requirement names no declared scheme",
      explanation: "A requirement, of the card or of a skill, only names a scheme. How to sign in with it is in `securitySchemes`, under exactly that name.",
      check({ card }) {
        const schemes = card?.value.securitySchemes ?? {};
        if (!card || !isObject(schemes)) return;
        const undeclared = requiredSchemes(card.value).filter(({ name }) => !Object.hasOwn(schemes, name));
        if (undeclared.length === 0) return;
        const declared = Object.keys(schemes);
        return groupRepeats(
          undeclared,
          () => "",
          ({ name }) => name,
          ({ name, pointer }) => ({
            pointer,
            onKey: true,
            subject: name,
            message: `The scheme ${quote(name)} is required, but "securitySchemes" lacks it, so callers cannot tell how to sign in.`,
            help: `Declare it there${declared.length > 0 ? `, or require what is declared: ${quoteAll(declared)}` : ""}`
          })
        );
      }
    };
  }
});

// src/rules/unknown-binding.ts
var SPELLINGS, meant, isUnknown, unknownBinding;
var init_unknown_binding = __esm({
  "src/rules/unknown-binding.ts"() {
    "use strict";
    init_interfaces();
    init_phrases();
    init_edits();
    init_repeats();
    SPELLINGS = /* @__PURE__ */ new Map([
      ["JSONRPC", "JSONRPC"],
      ["JSONRPC2", "JSONRPC"],
      ["JSONRPC20", "JSONRPC"],
      ["GRPC", "GRPC"],
      ["HTTPJSON", "HTTP+JSON"],
      ["REST", "HTTP+JSON"]
    ]);
    meant = (binding = "") => SPELLINGS.get(binding.toUpperCase().replace(/[\s_+./-]/g, ""));
    isUnknown = ({ binding }) => binding !== void 0 && !CORE_BINDINGS.includes(binding) && !URL.canParse(binding);
    unknownBinding = {
      id: "unknown-binding",
      group: "card",
      reads: "file",
      severity: "warning",
      summary: "A binding that clients do not know",
      explanation: "Clients compare a binding exactly. The core ones are `JSONRPC`, `GRPC` and `HTTP+JSON`, and a custom one should be a URI. `fix` corrects other spellings of the core ones, and `REST`.",
      check({ card }) {
        if (!card?.interfaces.some(isUnknown)) return;
        return groupRepeats(
          card.interfaces.filter(isUnknown),
          ({ binding }) => meant(binding) ?? "",
          ({ binding = "" }) => binding,
          ({ binding = "", bindingPointer = "" }) => ({
            pointer: bindingPointer,
            subject: binding,
            message: `${quote(binding)} is not an A2A binding, so clients skip this interface.`,
            help: meant(binding) ? `Write "${meant(binding)}"` : 'Write "JSONRPC", "GRPC" or "HTTP+JSON", or the URI of a custom binding'
          })
        );
      },
      fix(draft, card) {
        return card.interfaces.filter(isUnknown).flatMap(({ binding = "", bindingPointer = "" }) => {
          if (!meant(binding)) return [];
          setAt(draft, bindingPointer, meant(binding));
          return `Changed the binding ${quote(binding)} to "${meant(binding)}".`;
        });
      }
    };
  }
});

// src/rules/unknown-field.ts
function misspellings({ misspelt, value, version }, canBeFixed) {
  const severityOf = ({ required }) => version === "1.0" || required ? "error" : "notice";
  const nameOf3 = ({ pointer, written }) => fieldName(value, child(parentOf(pointer), written));
  const word2 = (key) => ({
    pointer: key.pointer,
    onKey: true,
    subject: nameOf3(key),
    severity: severityOf(key),
    message: `${quote(key.written)} is a misspelling of ${quote(lastKey(key.pointer))}, so ${severityOf(key) === "error" ? "the registry is reported to refuse the card" : "readers ignore it"}.`,
    help: canBeFixed ? 'Correct the spelling, or run "agent-registry-drift fix"' : "Correct the spelling"
  });
  const byField = groupRepeats(misspelt, ({ pointer }) => shapeOf(pointer), nameOf3, word2);
  return byField.length > MOST_FINDINGS3 ? groupRepeats(misspelt, severityOf, nameOf3, word2) : byField;
}
function strangers({ unknown, value, version }) {
  const pointers = inWrittenOrder(
    unknown.map((pointer) => ({ pointer })),
    value
  ).map(({ pointer }) => pointer);
  const [first] = pointers;
  if (first === void 0) return [];
  const values2 = pointers.map((pointer) => fieldName(value, pointer));
  const cost = version === "1.0" ? "The registry is reported to refuse a 1.0 card with an unknown field" : "A 0.3 card may have more fields, but a 1.0 card may not";
  return [
    {
      pointer: first,
      onKey: true,
      subject: fieldName(value, first),
      values: values2,
      severity: version === "1.0" ? "error" : "notice",
      message: `A2A ${version} does not define ${showFields(value, pointers)}. ${cost}.`,
      help: 'Move custom data into "capabilities.extensions", or remove it'
    }
  ];
}
function besideTools(spec) {
  const values2 = Object.keys(asObject(spec)).filter((key) => key !== "tools" && key !== "server");
  const [first] = values2;
  if (first === void 0) return [];
  return [
    {
      pointer: child("", first),
      onKey: true,
      subject: first,
      values: values2,
      severity: "notice",
      message: `A tool spec does not define ${quoteAll(values2)}. What the registry does with other keys than "tools" and "server" is not known.`,
      help: `Move custom data into a tool's "_meta", or remove it`
    }
  ];
}
var MOST_FINDINGS3, unknownField;
var init_unknown_field = __esm({
  "src/rules/unknown-field.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_values();
    init_repeats();
    init_wording();
    MOST_FINDINGS3 = 4;
    unknownField = {
      id: "unknown-field",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "A field that a card or tool spec does not define",
      explanation: "The registry is reported to refuse a 1.0 card with any unknown field. In a 0.3 card it is a notice, unless it is a misspelling of a required field. A misspelt or snake_case key is one finding, other rules read it as the right key, and `fix` renames it. All other unknown keys are one finding. In a tool spec, top-level keys other than `tools` and `server` are a notice.",
      fixesKeys: true,
      check({ card, toolSpec, json, isInRepository }) {
        if (toolSpec?.wrapper === "tools") return besideTools(json?.value);
        if (!card || card.misspelt.length + card.unknown.length === 0) return;
        return [...misspellings(card, isInRepository), ...strangers(card)];
      },
      fix(draft, card) {
        return card.misspelt.map(({ pointer, written }) => {
          replaceKey(asObject(valueAt(draft, parentOf(pointer))), written, lastKey(pointer));
          return `Renamed ${quote(written)} to ${quote(lastKey(pointer))}.`;
        });
      }
    };
  }
});

// src/rules/unreachable-url.ts
function causeOf3(item) {
  const flaw = flawOf(item);
  const { url } = addressOf(item.url);
  if (flaw || !url) return flaw && BY_FLAW[flaw];
  const { hostname, pathname, protocol } = url;
  if (TUNNEL.test(hostname)) return ["is a development tunnel, which ends with its session", DEPLOYED];
  if (CARD_PATH.test(pathname))
    return ["is where a card is served, and not where the agent takes calls", "Write the URL of the A2A endpoint"];
  if (ENGINE_PATH.test(pathname) && isRuntimeUrl(item.url))
    return ["is Agent Runtime's own API, which does not speak A2A", `End the URL with the engine's id and "/a2a"`];
  if (OPERATION_PATH.test(pathname))
    return ["is one operation's path, which clients add themselves", "Write the base URL of the endpoint"];
  if (!/^(http|ws)s?:$/.test(protocol) && isOverHttp(item.binding)) {
    return ["has a scheme that its binding cannot use", "Start it with https://"];
  }
  if (protocol === "http:") return ["is plain http, so calls and their credentials travel unencrypted", "Use https"];
  return void 0;
}
var DEPLOYED, IN_PLAN, BY_FLAW, TUNNEL, CARD_PATH, ENGINE_PATH, OPERATION_PATH, unreachableUrl;
var init_unreachable_url = __esm({
  "src/rules/unreachable-url.ts"() {
    "use strict";
    init_interfaces();
    init_urls();
    init_phrases();
    init_repeats();
    DEPLOYED = 'Write the public URL or, if the deployment fills it in, give that in the "url" setting';
    IN_PLAN = "Give it the deployed URL in the Terraform";
    BY_FLAW = {
      loopback: ["is a loopback address, which no other machine can reach", DEPLOYED],
      wildcard: ["is an address to listen on, and not one to call", DEPLOYED],
      placeholder: [
        "has a placeholder that nothing filled in",
        'Give its value in the "variables" setting, or the whole URL in "url"'
      ],
      invalid: void 0
    };
    TUNNEL = /\.(ngrok(-free)?\.(app|dev|io)|trycloudflare\.com|loca\.lt|serveo\.net|localhost\.run|lhr\.life|devtunnels\.ms|pinggy\.link)$/;
    CARD_PATH = /\/((agent[-_]card|\.well-known\/agent)\.json|v1\/card\/?)$/;
    ENGINE_PATH = /\/reasoningEngines\/[^/:]+(:query|:streamQuery|\/)?$/;
    OPERATION_PATH = /\/(message[:/](send|stream)|tasks\/(send|sendSubscribe|get|cancel))\/?$/;
    unreachableUrl = {
      id: "unreachable-url",
      group: "card",
      reads: "file",
      severity: "warning",
      summary: "Callers cannot reach an interface URL",
      explanation: "The URL is loopback, a wildcard address, plain http or no web URL, a throwaway tunnel, an unfilled placeholder, the card's own address (also `/v1/card`), one operation's path, or Agent Runtime's bare engine, `:query` or `:streamQuery` URL. Reserved example domains pass. A loopback, wildcard or placeholder URL is not compared with the registry: give the deployed one with `url` or `variables`. In a Terraform plan nothing fills it in later, so there it is an error.",
      canBeWorse: true,
      check({ card, wanted, service: service2 }) {
        const suspects = card ? card.interfaces : wanted?.kind === "mcp-server" || service2 ? wanted?.interfaces?.filter(flawOf) : void 0;
        if (!suspects?.some(causeOf3)) return;
        return groupRepeats(
          suspects.filter(causeOf3),
          (item) => causeOf3(item)?.[0] ?? "",
          ({ url }) => url,
          (item) => {
            const [cause, help2] = causeOf3(item);
            const position = { pointer: item.pointer ?? "", subject: item.url };
            if (service2 && flawOf(item))
              return {
                ...position,
                severity: "error",
                message: `${quote(item.url)} ${cause}, and will be registered as it is.`,
                help: IN_PLAN
              };
            const skipped = flawOf(item) ? " It was not compared with the registry." : "";
            return { ...position, message: `${quote(item.url)} ${cause}.${skipped}`, help: help2 };
          }
        );
      }
    };
  }
});

// src/rules/unsupported-version.ts
function ofInterfaces({ interfaces }) {
  if (!interfaces.some(hasOtherVersion)) return;
  return groupRepeats(
    interfaces.filter(hasOtherVersion),
    () => "",
    ({ protocolVersion = "" }) => protocolVersion,
    ({ protocolVersion = "", pointer = "" }) => ({
      pointer: `${parentOf(pointer)}/protocolVersion`,
      subject: protocolVersion,
      severity: "warning",
      message: `${quote(protocolVersion)} is no version of A2A, so clients that choose an interface by its version skip this one.`,
      help: `Write the A2A version that the server speaks there, "1.0" or "0.3", and not MCP's or the agent's own`
    })
  );
}
var hasOtherVersion, unsupportedVersion;
var init_unsupported_version = __esm({
  "src/rules/unsupported-version.ts"() {
    "use strict";
    init_pointer();
    init_versions();
    init_phrases();
    init_values();
    init_repeats();
    hasOtherVersion = ({ protocolVersion }) => protocolVersion !== void 0 && !isA2aVersion(protocolVersion);
    unsupportedVersion = {
      id: "unsupported-version",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "The card names no A2A version that the registry takes",
      explanation: "Without `supportedInterfaces` a card is read as 0.3, and the registry is reported to refuse it unless its `protocolVersion` is 0.3.x. It is a warning where an interface of a 1.0 card has a `protocolVersion` that is no A2A version, such as MCP's date.",
      replaces: ["version-drift"],
      check({ card }, { match: match2 }) {
        if (card?.version === "1.0") return match2?.diff.otherVersion === void 0 ? ofInterfaces(card) : void 0;
        if (!card || card.declaredVersion === "0.3" || card.declaredVersion === "1.0") return;
        const declared = card.value.protocolVersion;
        if (declared != null && !isText(declared)) return;
        const fault = isText(declared) ? `"protocolVersion" is ${quote(declared)}` : 'The card has neither "supportedInterfaces" nor a "protocolVersion"';
        return [
          {
            pointer: "/protocolVersion",
            subject: "protocolVersion",
            message: `${fault}. The registry is reported to refuse a card that is neither A2A 0.3 nor 1.0.`,
            help: 'If the server speaks 0.3, write "protocolVersion": "0.3.0". If it speaks 1.0, list its URL in "supportedInterfaces"'
          }
        ];
      }
    };
  }
});

// src/rules/untagged-skill.ts
var untaggedSkill;
var init_untagged_skill = __esm({
  "src/rules/untagged-skill.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_values();
    init_repeats();
    untaggedSkill = {
      id: "untagged-skill",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "A skill has no tags",
      explanation: "Tags are the keywords that orchestrators search by. The registry is reported to refuse a card in which a skill's `tags` is missing or empty, and blank tags find nothing.",
      replaces: ["stale-tag"],
      check({ card }) {
        if (!card || card.skills.every((skill) => skill.tags)) return;
        const untagged = card.skills.filter(({ tags, index }) => {
          const skill = valueAt(card.value, `/skills/${index}`);
          return !tags && isObject(skill) && Array.isArray(skill.tags ?? []) && asList(skill.tags).every(isText);
        });
        const nameOf3 = ({ id, name = "" }) => id || name;
        return groupRepeats(
          untagged,
          () => "",
          nameOf3,
          (skill) => ({
            pointer: `/skills/${skill.index}/tags`,
            subject: nameOf3(skill),
            message: `Skill ${quote(nameOf3(skill))} has no tags, so no keyword finds it and the registry is reported to refuse the card.`,
            help: 'Give it "tags": the words that an orchestrator would search for'
          })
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
    init_phrases();
    unusedIgnore = {
      id: "unused-ignore",
      group: "set-up",
      reads: "unusedIgnores",
      severity: "notice",
      summary: "An ignore item matched nothing",
      explanation: "An item of `ignore` in the config file hid no finding, and could hide a later one unnoticed. It is judged only in a run that could have raised its rule for its files.",
      check: (unused) => unused.map(({ item, document, pointer }) => ({
        document,
        pointer,
        subject: item,
        message: `The ignore item for ${quote(item)} matched no finding, and would hide a later one unnoticed.`,
        help: "Remove it"
      }))
    };
  }
});

// src/rules/version-drift.ts
var versionDrift;
var init_version_drift = __esm({
  "src/rules/version-drift.ts"() {
    "use strict";
    init_remedy2();
    versionDrift = {
      id: "version-drift",
      group: "drift",
      reads: "match",
      severity: "error",
      summary: "Registered as another A2A version",
      explanation: "The registry holds a 0.3 card and the committed one is 1.0, or the reverse. Where it stored no card, the entry need only share a protocol version with the card's interfaces.",
      check(match2, evidence) {
        const { diff: found } = match2;
        const { card } = evidence.file;
        if (!card || found.otherVersion === void 0) return;
        return [
          {
            pointer: card.version === "1.0" ? "/supportedInterfaces" : "/protocolVersion",
            subject: found.otherVersion,
            message: `The card is A2A ${card.version}, but the registry holds it as ${found.otherVersion}, so callers may choose the wrong protocol.`,
            ...registerAgain(match2, evidence)
          }
        ];
      }
    };
  }
});

// src/rules/version-mix.ts
var ONE_VERSION, versionMix;
var init_version_mix = __esm({
  "src/rules/version-mix.ts"() {
    "use strict";
    init_pointer();
    init_card();
    init_phrases();
    init_shell();
    init_wording();
    ONE_VERSION = "Keep one version's fields, which for Gemini Enterprise are 0.3's";
    versionMix = {
      id: "version-mix",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "A2A 0.3 and 1.0 mixed in one card",
      explanation: "The registry is reported to refuse a card that has fields of both versions, or the 0.3 shape with a 1.x `protocolVersion`. SDKs serve such cards to old clients on purpose, so do not commit what the server answers. An interface that speaks 0.3 inside a 1.0 card is no mix. `fix --migrate` makes it pure 1.0, which Gemini Enterprise is reported to refuse: `render --for gemini-enterprise` prints the card for an app.",
      replaces: ["version-drift", "legacy-version"],
      isMendedByMigration: true,
      check({ card, path, isInRepository }) {
        if (!card || !isMixed(card)) return;
        const { value, version, declaredVersion } = card;
        const foreign = inWrittenOrder(
          card.foreign.map((pointer) => ({ pointer })),
          value
        ).map(({ pointer }) => pointer);
        const fields = foreign.map((pointer) => fieldName(value, pointer));
        const claimsModern = declaredVersion === "1.0";
        const claim = `"protocolVersion" claims ${showValue(value.protocolVersion)}, but the card has the 0.3 shape, with no "supportedInterfaces"`;
        const mix = `This A2A ${version} card also has ${fields.length > 1 ? "fields" : "a field"} of ${version === "1.0" ? "0.3" : "1.0"}: ${showFields(value, foreign)}`;
        return [
          {
            pointer: "url" in value ? "/url" : claimsModern ? "/protocolVersion" : foreign[0] ?? "",
            onKey: true,
            subject: "version",
            values: claimsModern ? ["protocolVersion", ...fields] : fields,
            message: `${claimsModern ? claim : mix}. The registry is reported to refuse a mixed card, and to keep the one it had.`,
            help: isInRepository ? `${ONE_VERSION}. For a pure 1.0 card` : ONE_VERSION,
            command: isInRepository ? `agent-registry-drift fix --migrate ${shellPath(path)}` : void 0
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
      reads: "weakenings",
      severity: "warning",
      summary: "The change checks less than its base did",
      explanation: "The change edits or deletes the config file so that a target, a project, a location or a probe is left out, a rule is lowered, a finding is ignored, `url` hides a card's own, or less fails the run. Only the base's config file sets this rule's level and whether that fails the run, `ignore` does not hide it, and it always brings the comment.",
      check(weakenings) {
        const message = `This change weakens the check itself: it ${weakenings.join("; it ")}.`;
        const help2 = "If that is meant, say why in the pull request. If not, put the config file back";
        return [{ pointer: "", subject: "config", values: weakenings, message, help: help2, isNews: true }];
      }
    };
  }
});

// src/rules/wrong-kind.ts
var wrongKind;
var init_wrong_kind = __esm({
  "src/rules/wrong-kind.ts"() {
    "use strict";
    wrongKind = {
      id: "wrong-kind",
      group: "file",
      reads: "file",
      severity: "error",
      summary: "Neither an agent card nor a tool spec",
      explanation: "The file is a snapshot, a plugin manifest, or has none of `skills`, `supportedInterfaces`, `protocolVersion` and `tools`. This is then its only finding.",
      check({ wrongKind: kind }) {
        if (kind === void 0) return;
        return [
          {
            pointer: "",
            subject: "kind",
            message: `This is neither an A2A agent card nor an MCP tool spec, so it cannot be registered: it is ${kind}.`,
            help: 'If it is meant as a card, give it "supportedInterfaces" and "skills". If not, name the real card with "card", or leave this file out with "exclude"'
          }
        ];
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
    init_orphan_entry();
    init_secret();
    init_served_drift();
    init_shared_url();
    init_stale_endpoint();
    init_stale_skill();
    init_stale_snapshot();
    init_stale_tag();
    init_stale_tool();
    init_too_large();
    init_tool_as_skill();
    init_tool_drift();
    init_toolspec_schema();
    init_undeclared_security();
    init_unknown_binding();
    init_unknown_field();
    init_unreachable_url();
    init_unsupported_version();
    init_untagged_skill();
    init_unused_ignore();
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
      hiddenText,
      toolspecSchema,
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
      toolDrift2,
      inactiveSkill,
      inactiveAgent,
      notSearchable,
      servedDrift,
      notCompared,
      ambiguousEntry,
      duplicateEntry,
      sharedUrl,
      staleSnapshot,
      orphanEntry,
      brokenBinding,
      unusedIgnore,
      breakingChange,
      weakenedCheck
    ];
    RULES_BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));
  }
});

// src/settings/config-shape.ts
var TARGET_KINDS, RULE_LEVEL;
var init_config_shape = __esm({
  "src/settings/config-shape.ts"() {
    "use strict";
    init_types();
    TARGET_KINDS = ["card", "skill", "endpoint", "mcp", "terraform"];
    RULE_LEVEL = choice("off", "notice", "warning", "error");
  }
});

// src/settings/config.ts
var config_exports = {};
__export(config_exports, {
  parseConfig: () => parseConfig
});
function parseConfig(file, contents, workspace) {
  const text2 = decodeText(contents, "The config file", file);
  const [document, second] = parseYaml(file, text2, "The config file", { allText: true });
  if (second) throw new Failure("The config file has several YAML documents. Merge them.", placeIn(second, ""));
  return new ConfigReader(document ?? { file, text: text2, value: {}, locate: () => ({ start: 0, end: 0 }) }, workspace).read();
}
var import_node_fs5, import_node_path3, namesOf2, ConfigReader;
var init_config = __esm({
  "src/settings/config.ts"() {
    "use strict";
    import_node_fs5 = require("node:fs");
    import_node_path3 = require("node:path");
    init_pointer();
    init_text();
    init_yaml();
    init_rules();
    init_files();
    init_failure();
    init_hosts();
    init_phrases();
    init_spelling();
    init_values();
    init_config_shape();
    init_find_files();
    init_table();
    namesOf2 = (...scopes) => DEFINITIONS.filter(([, { scope }]) => scopes.includes(scope)).map(([name]) => name);
    ConfigReader = class {
      document;
      workspace;
      constructor(document, workspace) {
        this.document = document;
        this.workspace = workspace;
      }
      async read() {
        const names = namesOf2("config", "target");
        const top = this.mapping(this.document.value, "", [...names, "rules", "ignore", "targets", "$schema"]);
        const targets = "targets" in top ? this.items(top.targets, "/targets").map((item, index) => this.target(item, `/targets/${index}`)) : void 0;
        if (targets?.length === 0)
          throw this.refuse("/targets", '"targets" is empty, so nothing would be checked. List one, or remove the key.');
        if (targets && top.card)
          throw this.refuse("/card", '"card" and "targets" both say what to check. Make the card one of the targets.');
        const ignore = await Promise.all(
          this.items(top.ignore, "/ignore").map((item, index) => this.ignoreItem(item, `/ignore/${index}`))
        );
        return {
          document: this.document,
          layer: this.layer(top, "", names),
          rules: this.rules(top.rules, "/rules"),
          ignore,
          targets
        };
      }
      where(pointer) {
        return placeIn(this.document, pointer, true);
      }
      refuse(pointer, message) {
        return new Failure(message, this.where(pointer));
      }
      mapping(value, pointer, known, noun = "a key that belongs here") {
        if (value === void 0 || value === "") return {};
        if (!isObject(value)) throw this.refuse(pointer, `Expected keys with values, such as "${known[0]}: ...".`);
        const stranger = Object.keys(value).find((key) => !known.includes(key));
        if (stranger === void 0) return value;
        const reason = namesOf2("run").some((name) => name === stranger) ? "cannot be set in the config file, which a pull request can edit. Give it as an input or a flag." : `is not ${noun}. ${didYouMean(stranger, known)}`;
        throw this.refuse(child(pointer, stranger), `${quote(stranger)} ${reason}`);
      }
      items(value, pointer) {
        if (value === void 0 || value === "") return [];
        if (!Array.isArray(value))
          throw this.refuse(pointer, `${quote(lastKey(pointer))} must be a list, with "- " before each item.`);
        return value;
      }
      texts(value, pointer, isList) {
        const items = isList && Array.isArray(value) ? value : [value];
        if (!items.every(isText))
          throw this.refuse(pointer, `${quote(lastKey(pointer))} must be ${isList ? "text or a list of texts" : "one value"}.`);
        return items;
      }
      text(object, key, pointer) {
        return this.texts(object[key] ?? "", child(pointer, key), false)[0]?.trim() || void 0;
      }
      path(path, pointer) {
        if (isUrl(path)) return path;
        if (path === STANDARD_INPUT) throw this.refuse(pointer, "Only an input or a flag can name standard input.");
        const { root } = this.workspace;
        const leaves = this.refuse.bind(
          this,
          pointer,
          `The path ${quote(path)} leaves the repository. Paths here start at its root, and stay inside it.`
        );
        if ((0, import_node_path3.isAbsolute)(path) || !isInside(root, (0, import_node_path3.resolve)(root, path)) || /[{,(|]\.\./.test(path)) throw leaves();
        const file = this.workspace.fromRoot(path);
        try {
          if ((0, import_node_fs5.existsSync)(file)) refuseEscape(file, root);
        } catch {
          throw leaves();
        }
        return file;
      }
      layer(object, pointer, names) {
        const layer = {};
        for (const name of names.filter((key) => key in object)) {
          const at = child(pointer, name);
          const value = object[name];
          const written = name === "variables" && isObject(value) ? this.texts(Object.values(value), at, true).map((item, index) => `${Object.keys(value)[index]}=${item}`) : value;
          setSetting(layer, name, this.texts(written, at, SETTINGS[name].type.shape === "list"), () => this.where(at));
        }
        for (const name of PATH_LISTS)
          if (layer[name]) layer[name] = layer[name].map((path) => this.path(path, child(pointer, name)));
        if (layer.served !== void 0) layer.served = this.path(layer.served, child(pointer, "served"));
        return layer;
      }
      rules(value, pointer) {
        const levels = /* @__PURE__ */ new Map();
        const written = this.mapping(value, pointer, [...RULES_BY_ID.keys()], "a rule");
        for (const id of Object.keys(written)) {
          const level = this.text(written, id, pointer) ?? "";
          try {
            levels.set(id, RULE_LEVEL.parse([level]));
          } catch (error) {
            throw this.refuse(child(pointer, id), `The rule ${quote(id)} ${messageOf(error)}`);
          }
        }
        return levels;
      }
      async ignoreItem(value, pointer) {
        const item = this.mapping(value, pointer, ["rule", "file", "subject", "reason"]);
        const [rule, file, subject, reason] = ["rule", "file", "subject", "reason"].map((key) => this.text(item, key, pointer));
        if (rule === void 0) throw this.refuse(pointer, 'An ignore item needs a "rule".');
        if (!RULES_BY_ID.has(rule))
          throw this.refuse(`${pointer}/rule`, `${quote(rule)} is not a rule. ${didYouMean(rule, [...RULES_BY_ID.keys()])}`);
        if (reason === void 0)
          throw this.refuse(pointer, 'An ignore item needs a "reason", for whoever wonders later whether it still holds.');
        const glob = file === void 0 ? void 0 : this.workspace.toRoot(this.path(file, `${pointer}/file`));
        const test = glob === void 0 ? void 0 : await globTest([glob]);
        return { rule, subject, pointer, coversFile: (path) => test?.(this.workspace.toRoot(path)) ?? true };
      }
      target(value, pointer) {
        const names = namesOf2("target");
        const item = this.mapping(value, pointer, [...TARGET_KINDS, ...names, "rules", "searches"]);
        const [kind, second] = TARGET_KINDS.filter((key) => this.text(item, key, pointer));
        if (!kind || second) throw this.refuse(pointer, `A target needs exactly one of ${quoteAll(TARGET_KINDS)}.`);
        const at = `${pointer}/${kind}`;
        const named = this.text(item, kind, pointer) ?? "";
        if (kind === "mcp") setSetting({}, kind, [named], () => this.where(at));
        return {
          kind,
          named: kind === "endpoint" ? named : this.path(named, at),
          document: this.document,
          pointer: at,
          layer: this.layer(item, pointer, names),
          rules: this.rules(item.rules, `${pointer}/rules`),
          searches: this.texts(item.searches ?? [], `${pointer}/searches`, true).filter(isFilled)
        };
      }
    };
  }
});

// src/settings/plan.ts
async function planFor(inputs, file, contents, workspace) {
  const configFiles = configFilesOf(inputs, workspace);
  const config = contents === void 0 ? void 0 : await (await Promise.resolve().then(() => (init_config(), config_exports))).parseConfig(file ?? configFiles[0] ?? "", contents, workspace);
  const settings = withDefaults(config?.layer ?? {}, inputs);
  const targets = await findTargets(settings, inputs, config, workspace);
  const planEverything = () => {
    const everything = { location: ["global"], offline: true };
    if (inputs.exclude) everything.exclude = inputs.exclude;
    if (!config?.targets && !config?.layer.card) everything.card = [workspace.fromRoot(".")];
    return planFor(everything, file, contents, workspace);
  };
  let unselected;
  return {
    settings,
    workspace,
    config,
    configFiles,
    runFlags: [
      ...inputs.config === void 0 ? [] : [`--config=${configFiles[0]}`],
      ...inputs["max-bytes"] === void 0 ? [] : [`--max-bytes=${inputs["max-bytes"]}`]
    ],
    ...targets,
    withConfig: (other) => planFor(inputs, file, other, workspace),
    withoutSelection() {
      unselected ??= planEverything();
      return unselected;
    }
  };
}
function makePlan(given, workspace) {
  const inputs = { ...given };
  for (const [name, variable2] of TOKEN_VARIABLES)
    if (inputs[name] === void 0) setSetting(inputs, name, [process.env[variable2] ?? ""]);
  for (const token2 of [inputs["access-token"], inputs["bearer-token"], inputs["github-token"]])
    if (token2 !== void 0) addCredential(token2);
  const normalise = (named) => isPath(named) ? workspace.normalise(named) : named;
  for (const name of PATH_LISTS) if (inputs[name]) inputs[name] = inputs[name].map(normalise);
  if (inputs.served !== void 0) inputs.served = normalise(inputs.served);
  const file = configFilesOf(inputs, workspace).find((path) => inputs.config !== void 0 || (0, import_node_fs6.existsSync)(path));
  if (file === void 0) return planFor(inputs, void 0, void 0, workspace);
  const contents = readContents(file, MAX_SPEC_BYTES, workspace);
  refuseEscape(file, workspace.root);
  return planFor(inputs, file, contents, workspace);
}
var import_node_fs6, configFilesOf, TOKEN_VARIABLES;
var init_plan = __esm({
  "src/settings/plan.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    init_files();
    init_limits();
    init_secrets();
    init_find_targets();
    init_table();
    configFilesOf = ({ config }, workspace) => config === void 0 ? [DEFAULT_CONFIG, DEFAULT_CONFIG.replace(/yml$/, "yaml")].map((path) => workspace.fromRoot(path)) : [workspace.normalise(config)];
    TOKEN_VARIABLES = [
      ["access-token", "GOOGLE_OAUTH_ACCESS_TOKEN"],
      ["bearer-token", "AGENT_BEARER_TOKEN"]
    ];
  }
});

// src/commands/arguments.ts
function unknownFlag(name) {
  const variable2 = TOKEN_VARIABLES.find(([setting]) => setting === name)?.[1];
  if (variable2) return new Failure(`A token is never a flag, since other processes can read those. Set ${variable2}.`);
  const isInput = DEFINITIONS.some(([setting]) => setting === name);
  return new Failure(
    `There is no flag ${quote(`--${name}`)}. ${isInput ? "Only the action has that setting." : didYouMean(name, Object.keys(OPTIONS))}`
  );
}
function readArguments(args) {
  const { tokens, positionals } = (0, import_node_util.parseArgs)({ args, options: OPTIONS, allowPositionals: true, strict: false, tokens: true });
  const given = /* @__PURE__ */ new Map();
  for (const token2 of tokens) {
    if (token2.kind !== "option") continue;
    if (!Object.hasOwn(OPTIONS, token2.name)) throw unknownFlag(token2.name);
    const lacksValue = token2.value === void 0 || !token2.inlineValue && token2.value.startsWith("--");
    if (OPTIONS[token2.name]?.type === "string" && lacksValue) throw new Failure(`The flag --${token2.name} needs a value.`);
    given.set(token2.name, [...given.get(token2.name) ?? [], token2.value ?? "true"]);
  }
  const named = COMMANDS.find((name) => name === positionals[0]);
  const rest = named ? positionals.slice(1) : positionals;
  const result = { command: named ?? "check", positionals: rest, layer: {}, flags: {} };
  if (given.has("help") || positionals[0] === "help") return { ...result, command: "help" };
  if (given.has("version")) return { ...result, command: "version" };
  if (result.command !== "explain") given.set("card", [...rest, ...given.get("card") ?? []]);
  for (const [name, values2] of given) {
    if (!Object.hasOwn(COMMAND_FLAGS, name)) setSetting(result.layer, name, values2);
    else {
      const flag = name;
      const { meanings, type } = COMMAND_FLAGS[flag];
      if (!(result.command in meanings)) throw misplacedFlag(name, Object.keys(meanings));
      if (type === "string" || values2.at(-1) !== "false") result.flags[flag] = values2.at(-1);
    }
  }
  return result;
}
var import_node_util, COMMANDS, COMMAND_FLAGS, SETTING_FLAGS, OPTIONS, misplacedFlag;
var init_arguments = __esm({
  "src/commands/arguments.ts"() {
    "use strict";
    import_node_util = require("node:util");
    init_plan();
    init_table();
    init_failure();
    init_phrases();
    init_spelling();
    COMMANDS = ["check", "snapshot", "fix", "render", "explain", "init"];
    COMMAND_FLAGS = {
      output: {
        type: "string",
        meanings: {
          snapshot: "Write all entries to this file, or to standard output with -",
          render: "Write the document to this file, and not to standard output"
        }
      },
      for: { type: "string", meanings: { render: "Where it will be registered: agent-registry (default) or gemini-enterprise" } },
      "from-card": { type: "boolean", meanings: { snapshot: "Write what the registry should index" } },
      "dry-run": { type: "boolean", meanings: { fix: "Print the diff, and change nothing" } },
      migrate: { type: "boolean", meanings: { fix: "Also rewrite 0.x and mixed cards as 1.0" } },
      uses: { type: "string", meanings: { init: "This action, as OWNER/REPOSITORY@REF" } }
    };
    SETTING_FLAGS = DEFINITIONS.filter(([name, { only }]) => only !== "action" || name === "card");
    OPTIONS = {
      ...Object.fromEntries(
        SETTING_FLAGS.map(([name, { type }]) => [name, { type: type.shape === "boolean" ? "boolean" : "string" }])
      ),
      ...COMMAND_FLAGS,
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" }
    };
    misplacedFlag = (name, commands) => new Failure(
      commands.length > 1 ? `Only the commands ${quoteAll(commands)} take --${name}.` : `Only the command ${quoteAll(commands)} takes --${name}.`
    );
  }
});

// src/registry/match.ts
function byResourceName(catalog, name) {
  const project = parseResourceName(name)?.project ?? "";
  return catalog.find("resource", localName(name) ?? "").filter((entry) => mayBeOneProject(scopeOf(entry).project ?? project, project));
}
function hasMostSkills(entry, { name = "", skills: skills2 = [] }) {
  const ids = new Set(skills2.map(({ id }) => textKey(id)));
  for (const own2 of [name, ...namesOf(entry), ""]) for (const ending of GENERATED_ENDINGS) ids.delete(textKey(own2 + ending));
  const held = new Set(entry.skills?.map(({ id }) => textKey(id)));
  return [...ids].filter((id) => held.has(id)).length > ids.size / 2;
}
function hasItsTools(entry, { tools = [] }) {
  const held = byTextKey(entry.tools ?? [], (tool) => tool.name);
  const twins2 = tools.map((tool) => held.get(textKey(tool.name)));
  if (tools.length >= LEAST_TELLING_NAMES && held.size === tools.length && twins2.every(isDefined)) return true;
  return twins2.some(
    (twin, index) => twin && (twin.description === void 0 || twin.description !== "" && twin.description === tools[index]?.description)
  );
}
function isConfirmed(entry, catalog, wanted, { entry: setting, before }) {
  if (setting !== void 0 || entry.isFromFile || catalog.lone.includes(entry)) return true;
  const holds2 = (sign) => sign(entry, wanted) || !!before && sign(entry, before);
  if (wanted.kind === "mcp-server") return [hasPublicUrl, hasItsTools].some(holds2);
  if (wanted.kind !== "agent") return true;
  const signs = [hasName, hasPublicUrl].filter(holds2).length;
  return signs === 2 || signs === 1 && holds2(hasMostSkills);
}
function agents(catalog, wanted, clues) {
  const { before, claimed } = clues;
  const confirmed = (entries) => entries.filter((entry) => isConfirmed(entry, catalog, wanted, clues));
  const baseName = before?.name !== void 0 && !claimed.has(textKey(before.name)) ? before.name : void 0;
  const current = catalog.find("name", wanted.name ?? "");
  const named = distinct(baseName === void 0 ? current : current.concat(catalog.find("name", baseName)));
  const certain = confirmed(named);
  if (certain.length > 0) return certain;
  const isFree = (entry) => !namesOf(entry).some((name) => claimed.has(textKey(name)));
  const atUrl = byUrl(catalog, wanted).filter(isFree);
  const likely = [confirmed(atUrl), named, atUrl].find((entries) => entries.length > 0);
  if (likely) return likely;
  const sharingSkills = new Set(catalog.lone.length > 0 ? wanted.skills?.flatMap(({ id }) => catalog.find("part", id)) : []);
  return distinct(catalog.lone).filter((entry) => isFree(entry) && sharingSkills.has(entry));
}
function servers(catalog, wanted, { path = "" }) {
  const names = [...byTextKey(wanted.tools ?? [], (tool) => tool.name).keys()];
  const shared = /* @__PURE__ */ new Map();
  for (const entry of names.flatMap((name) => catalog.find("part", name))) shared.set(entry, (shared.get(entry) ?? 0) + 1);
  return firstFound(
    () => catalog.find("name", path).filter((entry) => entry.isFromFile),
    () => byUrl(catalog, wanted),
    () => distinct([...shared].filter(([, tools]) => tools > names.length / 2).map(([entry]) => entry)),
    () => catalog.lone.length === 1 ? distinct(catalog.lone) : []
  );
}
function endpoints(catalog, wanted) {
  const keys = allInterfaces(wanted).map(urlKey);
  return firstFound(
    () => distinct(keys.flatMap((key) => catalog.find("url", key))),
    () => distinct(keys.flatMap((key) => catalog.find("slashlessUrl", withoutTrailingSlash(key))))
  );
}
function findAll3(catalog, wanted, clues) {
  if (clues.entry === void 0) return MATCHERS[wanted.kind](catalog, wanted, clues);
  const named = bySetting(catalog, clues.entry);
  const isId = /^(urn:|projects\/|[a-z\d][a-z\d-]*$)/.test(clues.entry);
  const hasNoIds = () => catalog.entries.every((entry) => entry.urn === void 0 && entry.resourceName === void 0);
  return named.length === 0 && isId && hasNoIds() ? MATCHERS[wanted.kind](catalog, wanted, clues) : named;
}
function scopeKey(entry) {
  const { project, location } = scopeOf(entry);
  return `${project}/${location}`;
}
function sharesUrl(entry, wanted) {
  const keys = new Set(allInterfaces(wanted).map(urlKey));
  return allInterfaces(entry).some((item) => keys.has(urlKey(item)));
}
function match(catalog, wanted, clues) {
  const found = findAll3(catalog, wanted, clues);
  if (found.length < 2) return found.map((entry) => [entry]);
  const isOwn = (entry) => hasName(entry, wanted) || !!clues.before && hasName(entry, clues.before);
  const names = new Set(found.map((entry) => isOwn(entry) ? void 0 : textKey(entry.name ?? "")));
  return [...Map.groupBy(found, names.size === 1 ? scopeKey : () => "").values()].map((group) => {
    const [first, ...rest] = group.filter((entry) => sharesUrl(entry, wanted));
    return isDefined(first) ? [first, ...rest] : group;
  });
}
function namesakes(catalog, entry) {
  if (catalog.entries.length < 2) return [];
  const named = namesOf(entry).flatMap((name) => catalog.find("name", name));
  if (named.every((other) => other === entry)) return [];
  const others = [...new Set(named)].filter((other) => other !== entry && !other.byGoogle);
  return others.filter((other) => scopeKey(other) === scopeKey(entry) && !sharesUrl(other, entry));
}
var isTheTeams, distinct, firstFound, bySetting, byUrl, hasName, GENERATED_ENDINGS, hasPublicUrl, LEAST_TELLING_NAMES, skills, MATCHERS;
var init_match = __esm({
  "src/registry/match.ts"() {
    "use strict";
    init_urls();
    init_values();
    init_entry();
    init_equality();
    init_names2();
    isTheTeams = (entry) => !entry.byGoogle;
    distinct = (entries) => [...new Set(entries)].filter(isTheTeams);
    firstFound = (...attempts) => attempts.reduce((found, next) => found.length > 0 ? found : next(), []);
    bySetting = (catalog, setting) => firstFound(
      () => catalog.find("urn", setting),
      () => byResourceName(catalog, setting),
      () => distinct(catalog.find("id", setting)),
      () => distinct(catalog.find("name", setting))
    );
    byUrl = (catalog, wanted) => distinct(publicInterfaces(wanted).flatMap((item) => catalog.find("url", urlKey(item))));
    hasName = (entry, { name }) => name !== void 0 && namesOf(entry).some((other) => textKey(other) === textKey(name));
    GENERATED_ENDINGS = ["", "-sub-agents", "-planner", "-code-executor"];
    hasPublicUrl = (entry, wanted) => sharesUrl(entry, { kind: "agent", interfaces: publicInterfaces(wanted) });
    LEAST_TELLING_NAMES = 3;
    skills = (catalog, { name = "" }) => firstFound(...["frontMatterName", "id", "name"].map((index) => () => distinct(catalog.find(index, name))));
    MATCHERS = {
      agent: agents,
      "mcp-server": servers,
      skill: skills,
      endpoint: endpoints
    };
  }
});

// src/check/resolve/lookup.ts
function lookUp({ content: content2, wanted, mayBeAbsent }, registry, catalog, given) {
  const clues = registry.entry ? { ...given, entry: registry.entry() } : given;
  const matches = match(catalog, wanted, clues);
  if (matches.length > 0) {
    return matches.map((candidates) => {
      const held = candidates[0];
      if (candidates.length > 1) return { outcome: "ambiguous", registry, wanted, candidates };
      const found = registry.compare?.(content2, wanted, held) ?? diff2(wanted, held);
      const isCertain = isInStep(found) && !held.noSpec || isConfirmed(held, catalog, wanted, clues);
      if (!isCertain) return { outcome: "ambiguous", registry, wanted, candidates };
      const others = held.kind === "agent" ? namesakes(catalog, held) : [];
      return { outcome: "matched", registry, wanted, held, diff: found, namesakes: others };
    });
  }
  const isNameless = wanted.kind === "agent" ? wanted.name === void 0 : wanted.kind === "mcp-server" && !wanted.tools;
  if (isNameless && clues.entry === void 0) return [{ outcome: "unidentified", registry, wanted }];
  const nearest = catalog.nearest(clues.entry ?? wanted.name ?? "");
  return [{ outcome: "absent", registry, wanted, nearest, caveat: registry.explainAbsence(wanted, nearest, mayBeAbsent) }];
}
function findSaved(lookup, snapshot, isNamed, clues) {
  const { snapshots } = snapshot;
  const held = asMatch(lookup)?.held;
  const catalog = snapshot.list(lookup.wanted.kind);
  const location = held && scopeOf(held).location;
  const isThere = (entry2) => !held || (scopeOf(entry2).location ?? location) === location;
  const entry = catalog.find("urn", held?.urn ?? "")[0] ?? match(catalog, lookup.wanted, clues).flat().find(isThere);
  const saved = entry && snapshot.saved(entry);
  const [first] = snapshots;
  const isDump = isNamed && (snapshots.length > 1 || !!first?.isRaw);
  if (saved) return { ...saved, isDump };
  if (!first || snapshots.some(({ incomplete }) => incomplete)) return void 0;
  return { file: first.file, document: first.saved[0]?.document, pointer: "", isDump };
}
var asMatch;
var init_lookup = __esm({
  "src/check/resolve/lookup.ts"() {
    "use strict";
    init_diff2();
    init_match();
    init_names2();
    asMatch = (lookup) => lookup?.outcome === "matched" ? lookup : void 0;
  }
});

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token2 = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count2, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count2 || !exact) {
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
    if (digits < count2) {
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
    let code2 = text2.charCodeAt(pos);
    if (isWhiteSpace(code2)) {
      do {
        pos++;
        value += String.fromCharCode(code2);
        code2 = text2.charCodeAt(pos);
      } while (isWhiteSpace(code2));
      return token2 = 15;
    }
    if (isLineBreak(code2)) {
      pos++;
      value += String.fromCharCode(code2);
      if (code2 === 13 && text2.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token2 = 14;
    }
    switch (code2) {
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
        value += String.fromCharCode(code2);
        pos++;
        return token2 = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code2);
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
        while (pos < len && isUnknownContentCharacter(code2)) {
          pos++;
          code2 = text2.charCodeAt(pos);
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
        value += String.fromCharCode(code2);
        pos++;
        return token2 = 16;
    }
  }
  function isUnknownContentCharacter(code2) {
    if (isWhiteSpace(code2) || isLineBreak(code2)) {
      return false;
    }
    switch (code2) {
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
var init_format = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/format.js"() {
    "use strict";
    init_scanner();
    init_string_intern();
  }
});

// node_modules/jsonc-parser/lib/esm/impl/parser.js
function visit2(text2, visitor, options = ParseOptions.DEFAULT) {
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
    init_format();
    init_parser();
  }
});

// node_modules/jsonc-parser/lib/esm/main.js
function printParseErrorCode(code2) {
  switch (code2) {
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
var ScanError, SyntaxKind, visit3, ParseErrorCode;
var init_main = __esm({
  "node_modules/jsonc-parser/lib/esm/main.js"() {
    "use strict";
    init_format();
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
    visit3 = visit2;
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

// src/document/json-fault.ts
function firstFault(file, text2) {
  let fault = { code: "", span: { start: 0, end: 1 } };
  let depth = 0;
  const stop = /* @__PURE__ */ Symbol();
  const enter = () => {
    if (++depth > MAX_DEPTH) throw tooDeep(file);
  };
  const leave = () => void depth--;
  const onError = (code2, start, length) => {
    fault = { code: printParseErrorCode(code2), span: { start, end: start + length } };
    throw stop;
  };
  try {
    visit3(
      text2,
      { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
      { disallowComments: true }
    );
  } catch (thrown) {
    if (thrown !== stop) throw thrown;
  }
  return fault;
}
function explainJsonFault(file, text2) {
  if (text2.trim() === "")
    return { cause: "the file is empty", cure: "Write its content again", text: text2, span: { start: 0, end: 0 } };
  const { code: code2, span } = firstFault(file, text2);
  const rest = text2.slice(span.start, span.start + 100);
  const before = text2.slice(0, span.start).trimEnd();
  const last2 = { start: before.length - 1, end: before.length };
  if (rest === "")
    return { cause: "it ends before every bracket is closed", cure: "Check whether it was cut off", text: text2, span: last2 };
  if (/^[\]}]/.test(rest) && before.endsWith(","))
    return { cause: "it has a trailing comma", cure: "Remove the comma", text: text2, span: last2 };
  if (code2 === "InvalidSymbol" && text2[span.start - 1] === '"' && /^\w/.test(rest)) {
    return { cause: "a quote inside a string ends it early", cure: 'Write that quote as \\"', text: text2, span: last2 };
  }
  const [cause, cure2] = BY_TEXT.find(([pattern]) => pattern.test(rest))?.slice(1) ?? BY_CODE[code2] ?? ["it has unexpected text here", "Correct the syntax"];
  return { cause: String(cause), cure: String(cure2), text: text2, span };
}
var PLACEHOLDER3, BY_TEXT, BY_CODE;
var init_json_fault = __esm({
  "src/document/json-fault.ts"() {
    "use strict";
    init_main();
    init_limits();
    PLACEHOLDER3 = /^(\$\{|\{\{|\{ *[\w.-]+ *\}|\$[A-Z]|__[A-Z]|<(?!HTML>)[A-Z_\d]+>)/;
    BY_TEXT = [
      [/^```/, "it is wrapped in a Markdown code fence", "Remove the ``` lines"],
      [/^(\/[/*]|#)/, "it has a comment", "Remove it: JSON has no comments"],
      [/^(<{7}|={7}|>{7})/, "it has a merge conflict marker", "Resolve the conflict"],
      [
        PLACEHOLDER3,
        "it has a template placeholder outside a string",
        'Give its value in the "variables" setting, or put it in quotes'
      ],
      [/^</, "it is HTML or XML", "Save the JSON itself, not a page about it"],
      [/^'/, "it has single quotes", "Use double quotes"],
      [/^[\u2018-\u201f]/, "it has curly quotes", "Use straight double quotes"],
      [/^(True|False|None|NaN|undefined)\b/, "it has a word that JSON does not know", "Write true, false or null"],
      [/^[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/, "it has an invisible character or a no-break space", "Use plain spaces"],
      [/^[\w-]+\s*:/, "it has a key without quotes", "Put the key in double quotes"]
    ];
    BY_CODE = {
      CommaExpected: ["a comma is missing before this", "Add the comma"],
      ColonExpected: ["a colon is missing after a key", "Add the colon"],
      UnexpectedEndOfString: ["a string is not closed on its line", "Close it, and write a line break as \\n"],
      InvalidCharacter: ["a string holds a raw tab or control character", "Escape it, as \\t"],
      InvalidEscapeCharacter: ["a string has a backslash that escapes nothing", "Write a backslash as \\\\"],
      InvalidUnicode: ["a \\u escape lacks its four hex digits", "Complete it, or write the backslash as \\\\"],
      EndOfFileExpected: ["more text follows the end of the JSON value", "Keep one value in the file"]
    };
  }
});

// src/document/json-level.ts
var Level;
var init_json_level = __esm({
  "src/document/json-level.ts"() {
    "use strict";
    Level = class {
      scanner;
      container;
      starts = [];
      keys = [];
      isComplete = false;
      constructor(scanner, container) {
        this.scanner = scanner;
        this.container = container;
      }
      item(index) {
        while (this.starts.length <= index) if (this.readNext() === void 0) break;
        return this.starts[index];
      }
      /** Of two equal keys the last counts, as in `JSON.parse`. */
      member(key, mayRepeat) {
        const { keys, scanner } = this;
        let found = keys.lastIndexOf(key);
        while (found < 0 || mayRepeat) {
          const start = this.readNext();
          if (start === void 0) break;
          const written = scanner.keyAt(start);
          if (written === key) found = keys.length;
          keys.push(written);
        }
        return found < 0 ? void 0 : this.starts[found];
      }
      readNext() {
        if (this.isComplete) return void 0;
        const { starts, scanner } = this;
        const start = starts.length === 0 ? scanner.first(this.container) : scanner.next(starts[starts.length - 1]);
        if (start === void 0) this.isComplete = true;
        else starts.push(start);
        return start;
      }
    };
  }
});

// src/document/json-scan.ts
function skip(pattern, text2, from) {
  pattern.lastIndex = from;
  pattern.test(text2);
  return pattern.lastIndex;
}
var QUOTE, BACKSLASH, OPEN_BRACE, CLOSE_BRACE, CURLY, WORTH_REMEMBERING, SEPARATOR, LITERAL, UP_TO_BRACKET, PAST_COMMA, JsonScanner;
var init_json_scan = __esm({
  "src/document/json-scan.ts"() {
    "use strict";
    [QUOTE, BACKSLASH, OPEN_BRACE, CLOSE_BRACE] = [34, 92, 123, 125];
    CURLY = 32;
    WORTH_REMEMBERING = 1024;
    SEPARATOR = /[ \t\r\n,:]*/y;
    LITERAL = /[\w.+-]*/y;
    UP_TO_BRACKET = /[^"[\]{}]*(?:"[^"\\]*"[^"[\]{}]*){0,1000}/y;
    PAST_COMMA = /[^"[\]{},]*(?:"[^"\\]*"[^"[\]{},]*){0,2},[ \t\r\n]*/y;
    JsonScanner = class {
      text;
      ends;
      constructor(text2) {
        this.text = text2;
      }
      get rootStart() {
        return skip(SEPARATOR, this.text, 0);
      }
      isContainer(start) {
        return (this.text.charCodeAt(start) | CURLY) === OPEN_BRACE;
      }
      /** Where the first member of the list or object that starts here starts. Any other value has none. */
      first(container) {
        if (!this.isContainer(container)) return void 0;
        const start = skip(SEPARATOR, this.text, container + 1);
        return (this.text.charCodeAt(start) | CURLY) === CLOSE_BRACE ? void 0 : start;
      }
      /** Where the next member starts, from the start or the end of one. */
      next(from) {
        const { text: text2 } = this;
        for (let at = from; ; at = this.endOfValue(at)) {
          PAST_COMMA.lastIndex = at;
          if (PAST_COMMA.test(text2)) return PAST_COMMA.lastIndex;
          at = skip(UP_TO_BRACKET, text2, at);
          if ((text2.charCodeAt(at) | CURLY) === CLOSE_BRACE) return void 0;
        }
      }
      /** The key of an object's member. */
      keyAt(start) {
        const { text: text2 } = this;
        const plain2 = text2.slice(start + 1, text2.indexOf('"', start + 1));
        return plain2.includes("\\") ? JSON.parse(text2.slice(start, this.endOfString(start))) : plain2;
      }
      valueAfter(keyEnd) {
        return skip(SEPARATOR, this.text, keyEnd);
      }
      /** All of them, in the order written. */
      members(container) {
        const members = [];
        const isList = this.text[container] === "[";
        for (let start = this.first(container); start !== void 0; ) {
          const keyEnd = isList ? void 0 : this.endOfString(start);
          const valueStart = keyEnd === void 0 ? start : this.valueAfter(keyEnd);
          const end = this.endOfValue(valueStart);
          const key = isList ? String(members.length) : this.keyAt(start);
          members.push({ key, start, keyEnd, valueStart, end, previousEnd: members.at(-1)?.end ?? start });
          start = this.next(end);
        }
        return members;
      }
      /** Every number in the text. */
      numbers() {
        const { text: text2 } = this;
        const spans = [];
        const next = /["\d-]/g;
        while (next.test(text2)) {
          const start = next.lastIndex - 1;
          next.lastIndex = this.endOfValue(start);
          if (text2.charCodeAt(start) !== QUOTE) spans.push({ start, end: next.lastIndex });
        }
        return spans;
      }
      endOfValue(start) {
        const code2 = this.text.charCodeAt(start);
        if (code2 === QUOTE) return this.endOfString(start);
        return (code2 | CURLY) === OPEN_BRACE ? this.ends?.get(start) ?? this.endOfContainer(start) : skip(LITERAL, this.text, start);
      }
      endOfString(start) {
        const { text: text2 } = this;
        for (let quote2 = text2.indexOf('"', start + 1); ; quote2 = text2.indexOf('"', quote2 + 1)) {
          let backslashes = 0;
          while (text2.charCodeAt(quote2 - backslashes - 1) === BACKSLASH) backslashes++;
          if (backslashes % 2 === 0) return quote2 + 1;
        }
      }
      endOfContainer(start) {
        const { text: text2 } = this;
        let at = skip(UP_TO_BRACKET, text2, start + 1);
        while ((text2.charCodeAt(at) | CURLY) !== CLOSE_BRACE) at = skip(UP_TO_BRACKET, text2, this.endOfValue(at));
        if (at - start > WORTH_REMEMBERING) {
          this.ends ??= /* @__PURE__ */ new Map();
          this.ends.set(start, at + 1);
        }
        return at + 1;
      }
    };
  }
});

// src/document/json.ts
function countKeyEnds(text2) {
  let count2 = 0;
  for (let colon = text2.indexOf(":"); colon >= 0; colon = text2.indexOf(":", colon + 1)) {
    let before = colon;
    let code2;
    do
      code2 = text2.charCodeAt(--before);
    while (code2 <= SPACE);
    if (code2 === QUOTE2) count2++;
  }
  return count2;
}
function parseJson(file, text2) {
  let value;
  try {
    value = JSON.parse(text2);
  } catch {
    return explainJsonFault(file, text2);
  }
  return new JsonDocument(file, text2, value);
}
var SPACE, QUOTE2, JsonDocument;
var init_json = __esm({
  "src/document/json.ts"() {
    "use strict";
    init_limits();
    init_values();
    init_json_fault();
    init_json_level();
    init_json_scan();
    init_pointer();
    SPACE = 32;
    QUOTE2 = 34;
    JsonDocument = class {
      file;
      text;
      value;
      keyCount;
      keyEnds;
      scanner;
      /** The lists and objects that pointers have led through, by where they start. */
      levels;
      constructor(file, text2, value) {
        this.file = file;
        this.text = text2;
        this.value = value;
        this.keyCount = countKeys(value, file);
      }
      locate(pointer, onKey = false) {
        this.scanner ??= new JsonScanner(this.text);
        const { scanner, text: text2 } = this;
        const { rootStart } = scanner;
        let keySpan;
        let start = rootStart;
        const keys = keysOf(pointer);
        for (let depth = 0; depth < keys.length; depth++) {
          const key = keys[depth];
          const isList = text2[start] === "[";
          const level = this.levelAt(start, scanner);
          const member = isList ? level.item(Number(key)) : level.member(key, this.mayRepeatKeys());
          if (member === void 0) break;
          keySpan = isList ? void 0 : { start: member, end: scanner.endOfValue(member) };
          start = keySpan ? scanner.valueAfter(keySpan.end) : member;
        }
        if (start === rootStart) return { start, end: start + 1 };
        return keySpan && (onKey || scanner.isContainer(start)) ? keySpan : { start, end: scanner.endOfValue(start) };
      }
      forget() {
        this.scanner = void 0;
        this.levels = void 0;
      }
      /** Pointers to the keys that an object has twice. */
      duplicateKeys() {
        if (!this.mayRepeatKeys()) return [];
        const scanner = new JsonScanner(this.text);
        const repeated = /* @__PURE__ */ new Set();
        const visit4 = (start, pointer) => {
          const seen = /* @__PURE__ */ new Set();
          for (const { key, valueStart } of scanner.members(start)) {
            if (seen.has(key)) repeated.add(child(pointer, key));
            seen.add(key);
            if (scanner.isContainer(valueStart)) visit4(valueStart, child(pointer, key));
          }
        };
        visit4(scanner.rootStart, "");
        return [...repeated];
      }
      /** Every key ends in `":`, so where the counts agree `JSON.parse` dropped none. */
      mayRepeatKeys() {
        this.keyEnds ??= countKeyEnds(this.text);
        return this.keyEnds !== this.keyCount;
      }
      levelAt(container, scanner) {
        this.levels ??= /* @__PURE__ */ new Map();
        return remember(this.levels, container, () => new Level(scanner, container));
      }
    };
  }
});

// src/registry/agent-registry/resources.ts
function identify(kind, resource, urnField) {
  const urn = asText(resource[urnField]);
  return { kind, urn, resourceName: asText(resource.name), name: asText(resource.displayName) ?? "", byGoogle: isGoogleUrn(urn) };
}
function readAgent(resource) {
  const protocols = objects(resource.protocols);
  const a2a = protocols.filter(({ type }) => type !== "CUSTOM");
  const custom = protocols.filter(({ type }) => type === "CUSTOM").flatMap(({ interfaces }) => readInterfaces(interfaces));
  const content2 = asObject(resource.card).content;
  const card = isObject(content2) && Object.keys(content2).length > 0 ? readCard(content2) : void 0;
  const text2 = (value) => asText(value) ?? (card ? void 0 : "");
  const skills2 = objects(resource.skills).map(
    (skill) => ({
      id: asText(skill.id) ?? "",
      name: text2(skill.name),
      description: text2(skill.description),
      tags: asList(skill.tags),
      examples: skill.examples || !card ? asList(skill.examples) : void 0
    })
  );
  const entry = Object.assign(identify("agent", resource, "agentId"), { skills: skills2, keywords: keywordsOf(skills2) });
  if (!card && skills2.length === 0 && !a2a.some(({ type }) => type === "A2A_AGENT")) {
    const interfaces = protocols.flatMap((protocol) => readInterfaces(protocol.interfaces)).filter((item) => !isRuntimeMethod(item));
    return Object.assign(entry, { noSpec: true, interfaces: interfaces.length > 0 ? interfaces : void 0 });
  }
  return Object.assign(entry, {
    description: text2(resource.description),
    agentVersion: text2(resource.version),
    cardVersion: card?.version,
    protocolVersions: [...new Set(a2a.map(({ protocolVersion }) => a2aVersion(asText(protocolVersion) ?? "")).filter(isDefined))],
    interfaces: a2a.flatMap(({ interfaces }) => readInterfaces(interfaces)),
    customInterfaces: custom.filter((item) => !isRuntimeMethod(item)),
    card
  });
}
function readMcpServer(resource, spec = {}) {
  const toolSpec = isObject(spec.content) ? spec.content : void 0;
  const stored2 = toolsByName(toolSpec);
  const tools = objects(resource.tools).map((value) => {
    const indexed = { ...readTool(value), definition: void 0 };
    const twin = stored2.get(textKey(indexed.name));
    if (!twin) return indexed;
    const annotations = { ...twin.annotations, ...indexed.annotations };
    return { ...twin, description: indexed.description || twin.description, annotations };
  });
  const noSpec2 = tools.length === 0 && spec.type !== "TOOL_SPEC";
  return {
    ...identify("mcp-server", resource, "mcpServerId"),
    interfaces: readInterfaces(resource.interfaces),
    tools,
    toolSpec,
    noSpec: noSpec2,
    noService: !noSpec2 && !toolSpec
  };
}
function mcpServerReader(services) {
  const byResource = Map.groupBy(services, (service2) => localName(asText(service2.registryResource)) ?? "");
  const byName = Map.groupBy(services, (service2) => localName(asText(service2.name)) ?? "");
  return (server) => {
    const entry = identify("mcp-server", server, "mcpServerId");
    const { project = "", location } = scopeOf(entry);
    const service2 = [
      ...byResource.get(localName(entry.resourceName) ?? "none") ?? [],
      ...byName.get(`${location}/services/${serviceIdOf(entry)}`) ?? []
    ].find(({ name }) => mayBeOneProject(parseResourceName(asText(name))?.project ?? project, project));
    return readMcpServer(server, asObject(service2?.mcpServerSpec));
  };
}
function readSkill2(resource) {
  const entry = identify("skill", resource, "skillId");
  return {
    ...entry,
    byGoogle: entry.byGoogle || /\/publishers\/google\b/.test(asText(resource.publisher) ?? ""),
    state: (asText(resource.state) ?? "UNSPECIFIED").replace(/^STATE_/, ""),
    frontMatter: asObject(resource.frontmatter)
  };
}
var resourceFault, objects, readInterfaces, isRuntimeMethod, isService, readEndpoint, RESOURCES;
var init_resources = __esm({
  "src/registry/agent-registry/resources.ts"() {
    "use strict";
    init_card();
    init_schema_faults();
    init_tool_spec();
    init_versions();
    init_values();
    init_entry();
    init_equality();
    init_names2();
    resourceFault = (resource) => schemaFaults("resource", resource).find((fault) => fault.kind !== "null" || /^$|\/\d+$/.test(fault.pointer));
    objects = (list) => asList(list).map(asObject);
    readInterfaces = (list) => objects(list).map((item) => ({ url: asText(item.url) ?? "", binding: asText(item.protocolBinding) }));
    isRuntimeMethod = ({ url }) => /:(query|streamQuery)\b/.test(url);
    isService = (value) => parseResourceName(asText(value.name))?.collection === "services";
    readEndpoint = (resource) => ({
      ...identify("endpoint", resource, "endpointId"),
      interfaces: readInterfaces(resource.interfaces)
    });
    RESOURCES = {
      agent: { collection: "agents", read: readAgent },
      "mcp-server": { collection: "mcpServers", read: readMcpServer },
      skill: { collection: "skills", read: readSkill2 },
      endpoint: { collection: "endpoints", read: readEndpoint }
    };
  }
});

// src/registry/snapshot/item.ts
function readSkills({ skillsIndexed = [], searchKeywords = [], skillDetails }, card) {
  if (!skillDetails && !card) return skillsIndexed.map((id) => ({ id }));
  const stored2 = byTextKey(card?.skills ?? [], (skill) => skill.id);
  const skills2 = skillsIndexed.map((id) => {
    const twin = stored2.get(textKey(id));
    return Object.assign({ id }, twin, twin && { tags: twin.tags ?? [] }, skillDetails && own(skillDetails, id));
  });
  return isSameSet(keywordsOf(skills2), searchKeywords, tagKey) ? skills2 : skills2.map((skill) => ({ ...skill, tags: void 0 }));
}
function readTools({ toolsIndexed = [], toolDetails = {}, toolSpec }) {
  const stored2 = toolsByName(toolSpec);
  return toolsIndexed.map((name) => ({ name, ...stored2.get(textKey(name)), ...own(toolDetails, name) }));
}
function followIndex(card, { name, skills: skills2 = [], interfaces = [] }) {
  if (isText(card.value.name) && card.value.name !== name) card.value = { ...card.value, name };
  card.skills = skills2;
  if (!areSameInterfaces(card.interfaces, interfaces)) card.interfaces = interfaces;
}
function fromSnapshotItem(item) {
  const { specType, urn, protocolVersions, toolsIndexed } = item;
  const noSpec2 = specType === "NO_SPEC";
  const isServer = specType === "TOOL_SPEC" || noSpec2 && (toolsIndexed !== void 0 || !!urn?.startsWith("urn:mcp:"));
  const interfaces = item.interfaces.map(readInterface);
  const card = item.card && readCard(item.card);
  const entry = {
    kind: isServer ? "mcp-server" : "agent",
    isFromFile: item.fromCard,
    urn,
    resourceName: item.resourceName,
    byGoogle: urn !== void 0 && isGoogleUrn(urn),
    name: item.displayName,
    description: item.description ?? asText(card?.value.description),
    agentVersion: item.agentVersion ?? asText(card?.value.version),
    noSpec: noSpec2,
    cardVersion: noSpec2 || protocolVersions ? void 0 : a2aVersion(String(item.cardVersion)),
    protocolVersions: protocolVersions?.map((version) => a2aVersion(version) ?? version),
    skills: isServer ? void 0 : readSkills(item, card),
    keywords: item.searchKeywords ?? [],
    interfaces: noSpec2 && interfaces.length === 0 ? void 0 : interfaces,
    customInterfaces: item.customInterfaces?.map(readInterface),
    card,
    tools: isServer ? readTools(item) : void 0,
    toolSpec: item.toolSpec,
    noService: item.noService
  };
  if (card && !item.indexDiffers) followIndex(card, entry);
  return entry;
}
var areSameInterfaces, readInterface;
var init_item = __esm({
  "src/registry/snapshot/item.ts"() {
    "use strict";
    init_card();
    init_versions();
    init_values();
    init_interfaces2();
    init_entry();
    init_equality();
    init_names2();
    areSameInterfaces = (a, b) => a.every(matcher(b, indexedBindingKey)) && b.every(matcher(a, indexedBindingKey));
    readInterface = ({ url, protocolBinding }) => ({ url, binding: protocolBinding });
  }
});

// src/registry/snapshot/file.ts
function refuse(document, pointer, cause) {
  return new Failure(`${WHAT} ${cause}`, placeIn(document, pointer, true));
}
function refuseFault(document, at, fault) {
  const pointer = at + fault.pointer;
  const cure2 = fault.kind === "unknown" ? didYouMean(lastKey(pointer), Object.keys(propertiesOf(fault.schema))) : `${fault.cure}.`;
  return refuse(document, pointer, `is not valid: ${quote(fieldName(document.value, pointer))} ${fault.problem}. ${cure2}`);
}
function validItem(document, value, pointer) {
  const faults = schemaFaults("snapshot", value);
  const fault = faults.find(({ kind }) => kind === "unknown") ?? faults[0];
  if (fault) throw refuseFault(document, pointer, fault);
  const item = value;
  if (item.specType === "A2A_AGENT_CARD" && !item.protocolVersions && !isA2aVersion(String(item.cardVersion))) {
    const cause = `has "cardVersion" ${showValue(item.cardVersion)}. Write the A2A version, "0.3" or "1.0", and not the agent's.`;
    throw refuse(document, `${pointer}/cardVersion`, cause);
  }
  return item;
}
function readResource(document, value, pointer, readServer2) {
  if (!isObject(value) || !isApiResource(value)) throw refuse(document, pointer, `lists ${describeOther(value)}.`);
  const fault = resourceFault(value);
  if (fault) throw refuseFault(document, pointer, fault);
  const isServer = "mcpServerId" in value || !!asText(value.name)?.includes("/mcpServers/");
  return isServer ? readServer2(value) : RESOURCES.agent.read(value);
}
function describeOther(value) {
  const { error, agentSpec, mcpServerSpec } = asObject(value);
  if (error !== void 0) return `a saved error, ${showValue(error, 200)}, and no entry. Save it again once the request works`;
  if (agentSpec ?? mcpServerSpec)
    return "a Service, which is what was uploaded and not what was indexed. Save the agent or MCP server, in this file";
  const kind = kindOf(value);
  const what = kind === "card" ? "an agent card" : kind === "tool-spec" ? "a tool spec" : "something";
  return `${what} that is not a snapshot entry, an Agent, an McpServer or a list of them. "agent-registry-drift snapshot" writes one`;
}
function unpage(snapshot, document, value, pointer) {
  const object = asObject(value);
  if (isSnapshotItem(object)) return [{ document, value, pointer }];
  snapshot.isRaw = true;
  const isEmpty2 = isObject(value) && pointer === "" && Object.keys(value).length === 0;
  const isPage2 = !("error" in object) && ("nextPageToken" in object || PAGE_KEYS.some((key) => key in object));
  if (!isEmpty2 && !isPage2) {
    if (!isApiResource(object) && !isService(object)) throw refuse(document, pointer, `holds ${describeOther(value)}.`);
    return [{ document, value, pointer }];
  }
  snapshot.isLone = false;
  if (object.nextPageToken) snapshot.incomplete = true;
  return PAGE_KEYS.flatMap((key) => {
    const list = object[key] ?? [];
    if (!Array.isArray(list)) throw refuse(document, `${pointer}/${key}`, `is not valid: ${quote(key)} must be a list.`);
    return list.map((item, index) => ({ document, value: item, pointer: `${pointer}/${key}/${index}` }));
  });
}
function readDocuments(file, documents) {
  if (documents.length === 0) throw new Failure(`${WHAT} is empty. An empty catalog is written as [].`, { file, line: 1 });
  const snapshot = { file, saved: [], isLone: documents.length === 1, incomplete: false, isRaw: false };
  const listedIn = (document) => {
    const { value } = document;
    if (!Array.isArray(value)) return unpage(snapshot, document, value, "");
    snapshot.isLone = false;
    return value.flatMap((item, index) => unpage(snapshot, document, item, `/${index}`));
  };
  const listed2 = documents.flatMap(listedIn);
  let readServer2;
  const entries = listed2.filter(isEntry);
  snapshot.saved = (entries.length > 0 ? entries : listed2).map(({ document, value, pointer }) => {
    if (isObject(value) && isSnapshotItem(value)) {
      const item = validItem(document, value, pointer);
      return { entry: fromSnapshotItem(item), file, document, pointer, item };
    }
    readServer2 ??= mcpServerReader(listed2.map((item) => asObject(item.value)).filter(isService));
    return { entry: readResource(document, value, pointer, readServer2), file, document, pointer };
  });
  return snapshot;
}
async function parseAsYaml(file, text2) {
  const { parseYaml: parseYaml2 } = await Promise.resolve().then(() => (init_yaml(), yaml_exports));
  return readDocuments(file, parseYaml2(file, text2, WHAT));
}
function parseSnapshot(file, contents) {
  const text2 = decodeText(contents, WHAT, file);
  if (!/^\s*(?:[{[<`]|\/[/*])/.test(text2)) return parseAsYaml(file, text2);
  const document = parseJson(file, text2);
  if (isFault(document)) throw faultAsFailure(document, WHAT, file);
  const repeated = document.duplicateKeys()[0];
  if (repeated !== void 0) throw refuse(document, repeated, `has the key ${quote(lastKey(repeated))} twice. Keep one.`);
  return readDocuments(file, [document]);
}
var WHAT, PAGE_KEYS, isEntry;
var init_file = __esm({
  "src/registry/snapshot/file.ts"() {
    "use strict";
    init_json();
    init_pointer();
    init_text();
    init_kind();
    init_schema_faults();
    init_versions();
    init_failure();
    init_phrases();
    init_spelling();
    init_values();
    init_resources();
    init_item();
    WHAT = "The snapshot";
    PAGE_KEYS = ["agents", "mcpServers", "services"];
    isEntry = ({ value }) => !isObject(value) || isSnapshotItem(value) || !isService(value);
  }
});

// src/registry/catalog.ts
function shortIds(entry) {
  const id = parseResourceName(entry.resourceName)?.id;
  return [
    entry.urn?.slice(entry.urn.lastIndexOf(":") + 1),
    id,
    entry.kind === "skill" ? id?.replace(/^private-/, "") : void 0
  ];
}
var import_fastest_levenshtein2, INDEXES, NEIGHBOURS, sortKey, Catalog;
var init_catalog = __esm({
  "src/registry/catalog.ts"() {
    "use strict";
    import_fastest_levenshtein2 = __toESM(require_mod(), 1);
    init_urls();
    init_values();
    init_entry();
    init_equality();
    init_names2();
    INDEXES = {
      urn: (entry) => [entry.urn],
      resource: (entry) => [
        localName(entry.resourceName),
        serviceIdOf(entry) && `${scopeOf(entry).location}/services/${serviceIdOf(entry)}`
      ],
      id: shortIds,
      name: namesOf,
      frontMatterName: (entry) => [asText(entry.frontMatter?.name)],
      url: (entry) => allInterfaces(entry).map(urlKey),
      slashlessUrl: (entry) => allInterfaces(entry).map((item) => withoutTrailingSlash(urlKey(item))),
      part: (entry) => entry.skills?.map((skill) => skill.id) ?? entry.tools?.map((tool) => tool.name) ?? []
    };
    NEIGHBOURS = 25;
    sortKey = (entry) => (entry.name ?? "").slice(0, 64).toLowerCase();
    Catalog = class {
      entries;
      /** Entries that are alone in their snapshot file. */
      lone;
      indexes = {};
      sorted;
      constructor(entries, lone = []) {
        this.entries = entries;
        this.lone = lone;
      }
      find(index, key) {
        if (index === "name" && this.entries.length === 1 && key !== "" && this.entries[0]?.name === key) return this.entries;
        this.indexes[index] ??= this.build(index);
        return this.indexes[index].get(textKey(key)) ?? [];
      }
      /** Up to three entries with the most similar names, from around that name's place in the alphabet. */
      nearest(name) {
        this.sorted ??= this.entries.filter((entry) => !entry.byGoogle).sort((a, b) => byCodeUnit(sortKey(a), sortKey(b)));
        const wanted = name.slice(0, 64).toLowerCase();
        let [low, high] = [0, this.sorted.length];
        while (high - low > 2 * NEIGHBOURS) {
          const middle = low + high >> 1;
          if (sortKey(this.sorted[middle]) < wanted) low = middle;
          else high = middle;
        }
        return this.sorted.slice(Math.max(0, low - NEIGHBOURS), high + NEIGHBOURS).map((entry) => ({ entry, edits: (0, import_fastest_levenshtein2.distance)(wanted, sortKey(entry)) })).sort((a, b) => a.edits - b.edits).slice(0, 3).map(({ entry }) => entry);
      }
      build(index) {
        const built = /* @__PURE__ */ new Map();
        for (const entry of this.entries) {
          for (const key of INDEXES[index](entry).filter(isDefined)) {
            const found = remember(built, textKey(key), () => []);
            if (key !== "" && found.at(-1) !== entry) found.push(entry);
          }
        }
        return built;
      }
    };
  }
});

// src/registry/snapshot/format.ts
function withSortedKeys(value) {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  const sorted = {};
  for (const key of Object.keys(value).sort()) setOwn(sorted, key, withSortedKeys(value[key]));
  return sorted;
}
function sortedDocument(value, listKey, idKey2) {
  const copy = asObject(withSortedKeys(value));
  const list = asList(copy[listKey]);
  list.sort((a, b) => byCodeUnit(asText(asObject(a)[idKey2]) ?? "", asText(asObject(b)[idKey2]) ?? ""));
  if (listKey === "skills")
    for (const skill of list) asList(asObject(skill).tags).sort((a, b) => byCodeUnit(asText(a) ?? "", asText(b) ?? ""));
  return copy;
}
function detailsOf(items) {
  const details = items.flatMap(([id, indexed, stored2]) => {
    const fields = Object.entries(indexed).filter(
      ([key, value]) => value !== void 0 && !isSameJson(value, asObject(stored2)[key])
    );
    return fields.length > 0 ? [[id, Object.fromEntries(fields)]] : [];
  });
  return details.length > 0 ? Object.fromEntries(details) : void 0;
}
function isIndexDifferent({ name, skills: skills2 = [], interfaces = [] }, card) {
  const skillKey = ({ id, tags = [] }) => id && JSON.stringify([textKey(id), sortedTags(tags).map(tagKey)]);
  return name !== card.value.name || !isSameSet(skills2, card.skills, skillKey) || !areSameInterfaces(interfaces, card.interfaces);
}
function agentFields(entry) {
  const { card, noSpec: noSpec2 } = entry;
  const skills2 = sortedBy(entry.skills ?? [], (skill) => textKey(skill.id));
  const stored2 = byTextKey(card?.skills ?? [], idOf2);
  const cardVersion = entry.cardVersion ?? card?.version;
  const protocolVersions = entry.protocolVersions?.toSorted() ?? [];
  const fieldsOf2 = ({ name, description, tags, examples }) => ({
    name,
    description,
    tags: tags && sortedTags(tags),
    examples: examples?.toSorted()
  });
  const unlessStored = (text2, key) => text2 === card?.value[key] ? void 0 : text2;
  return {
    cardVersion: noSpec2 ? void 0 : cardVersion ?? protocolVersions.at(-1) ?? "unknown",
    skillsIndexed: skills2.map(idOf2),
    searchKeywords: sortedTags(entry.keywords ?? []),
    description: unlessStored(entry.description, "description"),
    agentVersion: unlessStored(entry.agentVersion, "version"),
    protocolVersions: noSpec2 || cardVersion ? void 0 : protocolVersions,
    skillDetails: detailsOf(
      skills2.flatMap((skill) => {
        const twin = stored2.get(textKey(skill.id));
        return twin === skill ? [] : [[skill.id, fieldsOf2(skill), twin && fieldsOf2({ ...twin, tags: twin.tags ?? [] })]];
      })
    ),
    indexDiffers: card && !entry.isFromFile && isIndexDifferent(entry, card) || void 0,
    card: card && sortedDocument(card.value, "skills", "id")
  };
}
function serverFields({ tools: listed2 = [], toolSpec, noService }) {
  const tools = sortedBy(listed2, (tool) => textKey(tool.name));
  const stored2 = toolsByName(toolSpec);
  const hints = (annotations) => Object.fromEntries(
    ["title", ...Object.keys(HINT_DEFAULTS)].filter((key) => typeof annotations[key] === (key === "title" ? "string" : "boolean")).map((key) => [key, annotations[key]])
  );
  const fieldsOf2 = ({ description, annotations, _meta }) => ({
    description,
    annotations: annotations && hints(annotations),
    _meta: _meta && asObject(withSortedKeys(_meta))
  });
  return {
    toolsIndexed: tools.map((tool) => tool.name),
    toolDetails: detailsOf(
      tools.map((tool) => {
        const twin = stored2.get(textKey(tool.name));
        return [tool.name, fieldsOf2(tool), twin && fieldsOf2(twin)];
      })
    ),
    noService: noService || void 0,
    toolSpec: toolSpec && sortedDocument(toolSpec, "tools", "name")
  };
}
function toSnapshotItem(entry) {
  const isServer = entry.kind === "mcp-server";
  const { cardVersion, skillsIndexed, searchKeywords, toolsIndexed, ...optional } = isServer ? serverFields(entry) : agentFields(entry);
  return {
    registry: "google-cloud-agent-registry",
    displayName: entry.name ?? "",
    specType: entry.noSpec ? "NO_SPEC" : isServer ? "TOOL_SPEC" : "A2A_AGENT_CARD",
    cardVersion,
    skillsIndexed,
    searchKeywords,
    toolsIndexed,
    interfaces: writeInterfaces(entry.interfaces ?? []),
    customInterfaces: entry.customInterfaces?.length ? writeInterfaces(entry.customInterfaces) : void 0,
    fromCard: entry.isFromFile || void 0,
    urn: entry.urn,
    resourceName: entry.resourceName,
    ...optional
  };
}
var idOf2, sortedBy, sortedTags, writeInterfaces;
var init_format2 = __esm({
  "src/registry/snapshot/format.ts"() {
    "use strict";
    init_interfaces();
    init_values();
    init_tools();
    init_entry();
    init_equality();
    init_item();
    idOf2 = (skill) => skill.id;
    sortedBy = (items, keyOf2) => uniqueBy(items, keyOf2).sort((a, b) => byCodeUnit(keyOf2(a), keyOf2(b)));
    sortedTags = (tags) => sortedBy(tags.filter(isFilled).sort(), tagKey);
    writeInterfaces = (interfaces) => sortedBy(interfaces, (item) => `${urlKey(item)} ${coreBinding(item.binding)}`).map(({ url, binding }) => ({
      url,
      protocolBinding: coreBinding(binding) ?? binding
    }));
  }
});

// src/registry/snapshot/registry.ts
function isInScope(entry, { project, locations: locations2 }) {
  if (project === void 0) return true;
  const scope = scopeOf(entry);
  return mayBeOneProject(scope.project ?? project, project) && (scope.location === void 0 || locations2.includes(scope.location));
}
function withoutCopies(entries) {
  if (entries.length < 2) return entries;
  const uses = /* @__PURE__ */ new Map();
  for (const { urn, name } of entries) uses.set(urn ?? name, (uses.get(urn ?? name) ?? 0) + 1);
  return uniqueBy(
    entries,
    (entry) => uses.get(entry.urn ?? entry.name) === 1 ? String(entry.urn ?? entry.name) : JSON.stringify(toSnapshotItem(entry))
  );
}
var SnapshotRegistry;
var init_registry = __esm({
  "src/registry/snapshot/registry.ts"() {
    "use strict";
    init_failure();
    init_phrases();
    init_values();
    init_remedy();
    init_catalog();
    init_names2();
    init_command();
    init_format2();
    SnapshotRegistry = class {
      type = "snapshot";
      copy = "agent-registry";
      noun = "the registry";
      disambiguation = disambiguation;
      files;
      snapshots;
      settings;
      catalogs = {};
      savedEntries;
      constructor(files, snapshots, settings) {
        this.files = files;
        this.snapshots = snapshots;
        this.settings = settings;
      }
      describe() {
        return quoteAll(this.files);
      }
      list(kind) {
        this.catalogs[kind] ??= this.catalogOf(kind);
        return this.catalogs[kind];
      }
      /** Where in the files an entry is. */
      saved(entry) {
        this.savedEntries ??= new Map(this.snapshots.flatMap(({ saved }) => saved.map((item) => [item.entry, item])));
        return this.savedEntries.get(entry);
      }
      explainAbsence(wanted, nearest) {
        const page = this.snapshots.find((snapshot) => snapshot.incomplete);
        if (!page) return nearest.length > 0 ? 'If it is one of these, set "entry".' : void 0;
        const message = `The snapshot is one page of a longer list (it has a "nextPageToken"), and ${quote(wanted.name ?? "the entry")} is not on it.`;
        throw new Failure(`${message} Save the whole list, as gcloud does.`, { file: page.file });
      }
      remedy(task) {
        const fromCard = () => refreshCommand(task.file, task.settings, ["--from-card"]);
        if (task.held?.isFromFile) return { help: "Write the snapshot again", command: fromCard() };
        if (!task.settings.hasBase) return registration(task, {}, ", then refresh the snapshot");
        const remedy = registration(task, {});
        return { ...remedy, help: `Update the snapshot in this change, with ${quote(fromCard(), 1e3)}. ${remedy.help}` };
      }
      removal(entries, when, settings) {
        return unregistration(entries, when, settings);
      }
      catalogOf(kind) {
        const { snapshots, settings } = this;
        const entriesIn = ({ saved, isLone }) => saved.map(({ entry }) => entry).filter(
          // NO_SPEC, written by hand, does not say what kind of thing has no spec.
          (entry) => (entry.kind === kind || isLone && !!entry.noSpec && entry.urn === void 0) && isInScope(entry, settings)
        );
        const lists = snapshots.map(entriesIn);
        return new Catalog(withoutCopies(lists.flat()), lists.filter((_list, index) => snapshots[index]?.isLone).flat());
      }
    };
  }
});

// src/registry/snapshot/store.ts
var readFromDisk, SnapshotStore;
var init_store = __esm({
  "src/registry/snapshot/store.ts"() {
    "use strict";
    init_files();
    init_failure();
    init_limits();
    init_values();
    init_file();
    init_registry();
    readFromDisk = (checkout) => (file) => readIfPresent(file, MAX_CATALOG_BYTES, checkout);
    SnapshotStore = class {
      read;
      keepsText;
      parsed = /* @__PURE__ */ new Map();
      opened = /* @__PURE__ */ new Map();
      /** The text is most of a snapshot's memory, and is needed only to point into it or to write it again. */
      constructor(read, keepsText = true) {
        this.read = read;
        this.keepsText = keepsText;
      }
      /** Takes a list of files for each target. Targets with the same settings have the very same list. */
      async load(lists) {
        for (const files of new Set(lists)) {
          for (const file of files) {
            if (this.parsed.has(file)) continue;
            try {
              const contents = this.read(file);
              const parsing = contents === void 0 ? void 0 : parseSnapshot(file, contents);
              const snapshot = parsing instanceof Promise ? await parsing : parsing;
              if (snapshot && !this.keepsText)
                snapshot.saved = snapshot.saved.map(({ entry, pointer }) => ({ entry, file, pointer }));
              this.parsed.set(file, snapshot);
            } catch (error) {
              this.parsed.set(file, asFailure(error, file));
            }
          }
        }
        return this;
      }
      has(file) {
        return this.parsed.get(file) !== void 0;
      }
      isRaw(file) {
        const snapshot = this.parsed.get(file);
        return !(snapshot instanceof Failure) && !!snapshot?.isRaw;
      }
      /** Nothing where there is no snapshot, and none was named. Throws where one cannot be read. */
      open(files, settings) {
        if (!files.some((file) => settings.snapshots || this.has(file))) return void 0;
        const snapshotIn = (file) => {
          const snapshot = this.parsed.get(file) ?? new Failure('No snapshot file matched. Correct "snapshot", or unset it.', { file });
          if (snapshot instanceof Failure) throw snapshot;
          return snapshot;
        };
        const open2 = () => new SnapshotRegistry(files, files.map(snapshotIn), settings);
        return settings.snapshots ? remember(this.opened, files, open2) : open2();
      }
    };
  }
});

// src/settings/targets.ts
var snapshotBeside, snapshotFilesOf;
var init_targets = __esm({
  "src/settings/targets.ts"() {
    "use strict";
    init_values();
    init_find_files();
    init_table();
    snapshotBeside = memoised((file) => folderOf(file) + DEFAULT_SNAPSHOT);
    snapshotFilesOf = ({ kind, file, options }) => kind === "skill" || kind === "endpoint" ? [] : options.snapshots ?? (kind === "card" ? [snapshotBeside(file)] : []);
  }
});

// src/support/network/retry.ts
function retry(attempt, askedWait, { attempts, timeoutMs, firstDelayMs, longestDelayMs }) {
  return (0, import_p_retry.default)((number) => attempt(AbortSignal.timeout(timeoutMs), number), {
    retries: attempts - 1,
    minTimeout: firstDelayMs / 2,
    randomize: true,
    shouldRetry({ error, attemptNumber }) {
      const wait = askedWait(error, attemptNumber);
      return wait !== void 0 && wait <= longestDelayMs && (0, import_promises.setTimeout)(Math.max(0, wait), true);
    }
  });
}
var import_promises, import_p_retry, isRetryable;
var init_retry = __esm({
  "src/support/network/retry.ts"() {
    "use strict";
    import_promises = require("node:timers/promises");
    import_p_retry = __toESM(require("./vendor/p-retry.js"), 1);
    isRetryable = (status) => status === 429 || status >= 500;
  }
});

// src/support/network/proxy.ts
function isExempt({ hostname, port, protocol }) {
  const hosts = [hostname, `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`];
  const names = variable("no_proxy")?.toLowerCase().match(/[^,\s]+/g) ?? [];
  return names.some((name) => name === "*" || hosts.some((host) => `.${host}`.endsWith(name.replace(/^\*?\.?/, "."))));
}
async function proxyAgent(url, signal) {
  const address = url.protocol === "https:" && variable("https_proxy") || variable("http_proxy");
  if (!address || isExempt(url)) return void 0;
  const proxy = URL.parse(address.includes("://") ? address : `http://${address}`);
  if (!proxy || !/^https?:$/.test(proxy.protocol)) throw new Failure("HTTPS_PROXY or HTTP_PROXY is not an http or https URL.");
  const { HttpsProxyAgent } = await Promise.resolve().then(() => __toESM(require("./vendor/https-proxy-agent.js"), 1));
  return new HttpsProxyAgent(proxy, { signal });
}
var variable;
var init_proxy = __esm({
  "src/support/network/proxy.ts"() {
    "use strict";
    init_failure();
    variable = (name) => (process.env[name] || process.env[name.toUpperCase()])?.trim();
  }
});

// src/support/network/transport.ts
async function open(url, { method, headers, body, signal, isDirect }) {
  const { request } = url.protocol === "https:" ? await Promise.resolve().then(() => __toESM(require("node:https"), 1)) : await Promise.resolve().then(() => __toESM(require("node:http"), 1));
  const agent = isDirect ? void 0 : await proxyAgent(url, signal);
  const response = await new Promise((resolve8, reject) => {
    request(url, { method, headers: { ...DEFAULT_HEADERS, ...headers }, agent, signal }, resolve8).on("proxyConnect", ({ statusCode }) => statusCode === 200 || reject(new Error(`the proxy answered HTTP ${statusCode}`))).on("error", reject).on("close", () => reject(new Error("the connection closed with no answer"))).end(body);
  });
  const isCompressed = /gzip|deflate/i.test(response.headers["content-encoding"] ?? "");
  return {
    status: response.statusCode ?? 0,
    headers: new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
    // An error in the pipeline reaches whoever reads its end.
    body: isCompressed ? (0, import_node_stream.pipeline)(response, (0, import_node_zlib.createUnzip)(), () => {
    }) : response
  };
}
var import_node_stream, import_node_zlib, DEFAULT_HEADERS;
var init_transport = __esm({
  "src/support/network/transport.ts"() {
    "use strict";
    import_node_stream = require("node:stream");
    import_node_zlib = require("node:zlib");
    init_proxy();
    DEFAULT_HEADERS = { accept: "application/json", "accept-encoding": "gzip", "user-agent": "agent-registry-drift (gzip)" };
  }
});

// src/support/http.ts
async function sendOnce({ url, peer, headers, body, maxBytes, isDirect }, signal) {
  const response = await open(url, { method: body === void 0 ? "GET" : "POST", headers, body, signal, isDirect });
  const chunks = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > maxBytes) throw tooBig(`${peer} sent a response that`, maxBytes);
    chunks.push(chunk);
  }
  signal.throwIfAborted();
  return { status: response.status, headers: response.headers, bytes: Buffer.concat(chunks) };
}
function retryAfterMs({ headers }) {
  const value = headers.get("retry-after") ?? "";
  return (/^\d+$/.test(value) ? Number(value) * 1e3 : Date.parse(value) - Date.now()) || 0;
}
async function send(request, patience = PATIENCE) {
  let timeouts = 0;
  const attempt = async (signal, number) => {
    const reply = await sendOnce(request, signal).catch((error) => {
      if (error instanceof Failure) throw error;
      if (signal.aborted) timeouts++;
      const cause = signal.aborted ? `timed out after ${patience.timeoutMs / 1e3} s` : messageOf(error) || "no connection";
      const message = `${request.peer} could not be reached at ${request.url.origin} in ${count(number, "attempt")}: ${cause}.`;
      throw new Failure(`${message} Check the network and the proxy variables.`, { transient: true });
    });
    if (isRetryable(reply.status)) throw new Unavailable(reply);
    return reply;
  };
  const askedWait = (error) => {
    if (error instanceof Unavailable) return retryAfterMs(error.reply);
    return error instanceof Failure && error.details.transient && timeouts < MOST_TIMEOUTS ? 0 : void 0;
  };
  return retry(attempt, askedWait, patience).catch(
    (error) => error instanceof Unavailable ? error.reply : Promise.reject(error)
  );
}
var PATIENCE, MOST_TIMEOUTS, Unavailable;
var init_http = __esm({
  "src/support/http.ts"() {
    "use strict";
    init_failure();
    init_limits();
    init_retry();
    init_transport();
    init_phrases();
    PATIENCE = { attempts: 5, timeoutMs: 2e4, firstDelayMs: 250, longestDelayMs: 6e4 };
    MOST_TIMEOUTS = 2;
    Unavailable = class extends Error {
      reply;
      constructor(reply) {
        super(`HTTP ${reply.status}`);
        this.reply = reply;
      }
    };
  }
});

// src/registry/google/api.ts
var couldNot;
var init_api = __esm({
  "src/registry/google/api.ts"() {
    "use strict";
    couldNot = ({ action, project, location }) => `Could not ${action} in ${project}/${location}`;
  }
});

// src/registry/google/quota.ts
var import_p_queue, REQUESTS_AT_ONCE, quotaQueue;
var init_quota = __esm({
  "src/registry/google/quota.ts"() {
    "use strict";
    import_p_queue = __toESM(require("./vendor/p-queue.js"), 1);
    REQUESTS_AT_ONCE = 8;
    quotaQueue = (perMinute) => new import_p_queue.default({ concurrency: REQUESTS_AT_ONCE, intervalCap: perMinute, interval: 6e4, strict: true });
  }
});

// src/registry/google/refusal.ts
function cure(api, call, status, { reason, metadata }) {
  const { project, location, ifInvalid } = call;
  if (status === 400 && ifInvalid) return ifInvalid;
  if (status === 404 && call.ifAbsent) return call.ifAbsent;
  if (status === 401) return "The access token is expired or not valid. Sign in again just before this step.";
  if (reason === "SERVICE_DISABLED") {
    return `The API is not enabled. Run: gcloud services enable ${api.service} --project=${project} (with a user's own credentials, also set "quota-project").`;
  }
  if (reason === "USER_PROJECT_DENIED") {
    return `The caller may not use the quota project, which is "quota-project", else GOOGLE_CLOUD_QUOTA_PROJECT, else the credentials file's. Correct it, or unset it.`;
  }
  if (reason === "ACCESS_TOKEN_SCOPE_INSUFFICIENT") return "The access token needs the cloud-platform scope.";
  if (status === 429 || reason === "RATE_LIMIT_EXCEEDED")
    return "The request quota is used up. Run again in a minute, or raise the quota.";
  if (status === 404 || status === 400 || reason === "CONSUMER_INVALID") {
    return `Check that the project ${quote(project)} exists, and that ${quote(location)} is a location of ${api.name}.`;
  }
  if (status === 403) {
    const permission = asText(asObject(metadata).permission) ?? call.permission;
    const lack = permission ? `The caller lacks the permission ${quote(permission)}. ` : "";
    return `${lack}Grant ${api.role} on the project ${quote(project)} to the caller, and check the project's id.`;
  }
  if (status >= 500) return `${api.name} is unavailable. Run again later.`;
  return status >= 300 && status < 400 ? 'A redirect is not followed. Check "api-endpoint".' : CHECK_THE_WAY;
}
function refusal2(api, call, status, body) {
  const error = asObject(body?.error);
  const detail = asObject(asList(error.details).find((item) => asText(asObject(item).reason)));
  const said = [asText(error.status), asText(error.message)].filter(Boolean).join(": ");
  const message = `${couldNot(call)}: HTTP ${status}${said ? ` ${quote(said, 300)}` : ""}. ${cure(api, call, status, detail)}`;
  return new Failure(message, { status, transient: isRetryable(status) || detail.reason === "RATE_LIMIT_EXCEEDED" });
}
var CHECK_THE_WAY;
var init_refusal = __esm({
  "src/registry/google/refusal.ts"() {
    "use strict";
    init_failure();
    init_retry();
    init_phrases();
    init_values();
    init_api();
    CHECK_THE_WAY = 'Check "api-endpoint" and any proxy.';
  }
});

// src/registry/google/client.ts
function parseObject(bytes) {
  try {
    const value = JSON.parse(bytes.toString());
    return isObject(value) ? value : void 0;
  } catch {
    return void 0;
  }
}
var PAGE_SIZE, MAX_PAGES, isPage, GoogleClient;
var init_client = __esm({
  "src/registry/google/client.ts"() {
    "use strict";
    init_failure();
    init_http();
    init_limits();
    init_phrases();
    init_values();
    init_api();
    init_quota();
    init_refusal();
    PAGE_SIZE = 100;
    MAX_PAGES = 1e3;
    isPage = (body, field) => Object.keys(body).length === 0 || [field, "nextPageToken", "unreachable"].some((key) => key in body);
    GoogleClient = class {
      api;
      connection;
      queues = /* @__PURE__ */ new Map();
      constructor(api, connection) {
        this.api = api;
        this.connection = connection;
      }
      /** The answer, which is at least a JSON object. */
      request(call, query = {}) {
        const queue = remember(this.queues, `${call.project}/${call.location}`, () => quotaQueue(this.api.requestsPerMinute));
        return queue.add(() => this.requestNow(call, query), { signal: call.signal });
      }
      /** The items in `field` of every page, or a failure: part of a list would make what is registered look missing. */
      async list(call, field) {
        const unfinished = (cause) => new Failure(`${couldNot(call)} to the end: ${cause}. Run again later.`, { transient: true });
        const pages = [];
        const tokens = /* @__PURE__ */ new Set();
        for (let pageToken; ; ) {
          const body = await (call.payload ? this.request({ ...call, payload: { ...call.payload, pageSize: PAGE_SIZE, pageToken } }) : this.request(call, { pageSize: String(PAGE_SIZE), ...pageToken && { pageToken } }));
          const items = body[field] ?? [];
          const next = body.nextPageToken ?? "";
          if (!isPage(body, field) || !Array.isArray(items) || typeof next !== "string") {
            const fields = quoteAll(Object.keys(body));
            throw new Failure(`${couldNot(call)}: the answer, with ${fields}, is not a page of results. ${CHECK_THE_WAY}`);
          }
          const unreachable = asList(body.unreachable).map((name) => asText(name) ?? "");
          if (unreachable.length > 0) throw unfinished(`${quoteAll(unreachable)} was unreachable`);
          pages.push(items);
          if (next === "") return pages.flat();
          if (tokens.has(next)) throw unfinished(`${this.api.name} repeated a page token`);
          if (tokens.add(next).size === MAX_PAGES) throw unfinished(`there are over ${MAX_PAGES} pages`);
          pageToken = next;
        }
      }
      async requestNow(call, query) {
        const { path, payload } = call;
        const access = await this.connection.token();
        const quotaProject = this.connection.quotaProject ?? access.quotaProject;
        const { status, bytes } = await send({
          url: Object.assign(new URL(this.connection.origin + path), { search: String(new URLSearchParams(query)) }),
          peer: this.api.name,
          headers: {
            authorization: `Bearer ${access.token}`,
            ...quotaProject && { "x-goog-user-project": quotaProject },
            ...payload && { "content-type": "application/json" }
          },
          body: payload && JSON.stringify(payload),
          maxBytes: MAX_CATALOG_BYTES
        });
        const body = parseObject(bytes);
        countKeys(body, `${this.api.name}'s answer`);
        if (status !== 200 || body?.error) throw refusal2(this.api, call, status, body);
        if (!body) throw new Failure(`${couldNot(call)}: the answer is not a JSON object. ${CHECK_THE_WAY}`);
        return body;
      }
    };
  }
});

// src/registry/agent-registry/client.ts
var import_node_events, AGENT_REGISTRY, callTo, RegistryClient;
var init_client2 = __esm({
  "src/registry/agent-registry/client.ts"() {
    "use strict";
    import_node_events = require("node:events");
    init_failure();
    init_phrases();
    init_values();
    init_client();
    AGENT_REGISTRY = {
      name: "Agent Registry",
      service: "agentregistry.googleapis.com",
      role: "roles/agentregistry.viewer",
      // Google allows 1,200. The rest is left for retries and other callers.
      requestsPerMinute: 1e3
    };
    callTo = (project, location, path, action) => ({
      project,
      location,
      path: `/v1/projects/${project}/locations/${location}/${path}`,
      action
    });
    RegistryClient = class {
      google;
      /** After one search in a location has failed for good, the queued ones would only repeat that, slowly. */
      searches = /* @__PURE__ */ new Map();
      constructor(connection) {
        this.google = new GoogleClient(AGENT_REGISTRY, connection);
      }
      list(project, location, collection) {
        return this.google.list(callTo(project, location, collection, `list the ${collection}`), collection);
      }
      searchAgents(project, location, searchString) {
        const searches = remember(this.searches, `${project}/${location}`, () => new AbortController());
        (0, import_node_events.setMaxListeners)(0, searches.signal);
        const call = {
          ...callTo(project, location, "agents:search", `search for ${quote(searchString)}`),
          payload: { searchString },
          // The listing that comes before any search has shown the project and the location to be right.
          ifInvalid: "Check the query's syntax.",
          signal: searches.signal
        };
        return this.google.list(call, "agents").catch((error) => {
          if (statusOf(error) !== 400) searches.abort(error);
          throw error;
        });
      }
      /** Before reading again, later. */
      forgetFailures() {
        this.searches.clear();
      }
    };
  }
});

// src/registry/agent-registry/listings.ts
var SKILL_LOCATIONS, Listings;
var init_listings = __esm({
  "src/registry/agent-registry/listings.ts"() {
    "use strict";
    init_failure();
    init_phrases();
    init_values();
    init_catalog();
    init_resources();
    SKILL_LOCATIONS = ["global", "us", "eu"];
    Listings = class {
      client;
      listings = /* @__PURE__ */ new Map();
      catalogs = /* @__PURE__ */ new Map();
      searches = /* @__PURE__ */ new Map();
      constructor(client) {
        this.client = client;
        client.forgetFailures();
      }
      catalog(project, locations2, kind) {
        return remember(this.catalogs, `${project} ${locations2} ${kind}`, async () => {
          const canDoWithout = (location) => kind === "skill" && !SKILL_LOCATIONS.includes(location) && locations2.some((other) => SKILL_LOCATIONS.includes(other));
          const listed2 = await Promise.allSettled(locations2.map((location) => this.entries(project, location, kind)));
          const entries = listed2.flatMap((result, index) => {
            if (result.status === "fulfilled") return result.value;
            const status = statusOf(result.reason);
            if ((status === 400 || status === 404) && canDoWithout(locations2[index] ?? "")) return [];
            throw result.reason;
          });
          return new Catalog(uniqueBy(entries, (entry) => entry.urn ?? entry.resourceName ?? ""));
        });
      }
      /** The URNs and resource names of the agents that a query finds. */
      search(project, location, query) {
        return remember(this.searches, `${project} ${location} ${query}`, async () => {
          const agents2 = (await this.client.searchAgents(project, location, query)).map(asObject);
          return new Set(agents2.flatMap((agent) => [asText(agent.agentId) ?? "", asText(agent.name) ?? ""]).filter(Boolean));
        });
      }
      async bindings(project, location) {
        return (await this.client.list(project, location, "bindings")).map(asObject).map((binding) => ({
          name: asText(binding.name) ?? "",
          source: asText(asObject(binding.source).identifier),
          target: asText(asObject(binding.target).identifier)
        }));
      }
      entries(project, location, kind) {
        return remember(this.listings, `${project} ${location} ${kind}`, async () => {
          const { collection, read } = RESOURCES[kind];
          const [resources, services] = await Promise.all([
            this.client.list(project, location, collection),
            kind === "mcp-server" ? this.client.list(project, location, "services") : []
          ]);
          const checked = resources.map((resource) => {
            const fault = resourceFault(resource);
            if (!fault) return resource;
            throw new Failure(
              `Could not read the ${collection} in ${project}/${location}: in one of them ${quote(fault.pointer)} ${fault.problem}.`
            );
          });
          return kind === "mcp-server" ? checked.map(mcpServerReader(services.map(asObject))) : checked.map((resource) => read(resource));
        });
      }
    };
  }
});

// src/registry/agent-registry/registry.ts
var registry_exports = {};
__export(registry_exports, {
  connect: () => connect
});
function agentRegistry(listings, project, locations2) {
  const scope = { project, location: locations2.find((name) => !MULTI_REGIONS.includes(name)) };
  return {
    type: "registry",
    copy: "agent-registry",
    noun: "the registry",
    project,
    locations: locations2,
    describe: () => `project ${quote(project)}, location ${quoteAll(locations2)}`,
    list: (kind) => listings.catalog(project, locations2, kind),
    explainAbsence: ({ tools, interfaces }) => `If it is registered, set ${tools && !interfaces ? '"url" or ' : ""}"entry", or add its region to "location".`,
    disambiguation,
    remedy: (task) => registration(task, scope),
    removal: (entries, when, settings) => unregistration(entries, when, settings, scope),
    bindings: async () => (await Promise.all(locations2.map((location) => listings.bindings(project, location)))).flat(),
    async search(query, held) {
      const location = locations2.find((name) => name === scopeOf(held).location) ?? locations2[0] ?? "";
      return (await listings.search(project, location, query)).has(held.urn ?? held.resourceName ?? "");
    }
  };
}
var connect;
var init_registry2 = __esm({
  "src/registry/agent-registry/registry.ts"() {
    "use strict";
    init_phrases();
    init_names2();
    init_client2();
    init_commands();
    init_listings();
    init_remedy();
    connect = ({ endpoint: endpoint2 = "https://agentregistry.googleapis.com", ...credentials2 }) => {
      const client = new RegistryClient({ origin: endpoint2, ...credentials2 });
      return () => {
        const listings = new Listings(client);
        return ({ project = "", locations: locations2 }) => agentRegistry(listings, project, locations2);
      };
    };
  }
});

// src/sources/spec.ts
function contentOf(json, file, byteLength, deployment) {
  if (isFault(json)) return { syntaxFault: json, document: { file, text: json.text, value: void 0, locate: () => json.span } };
  const kind = kindOf(json.value);
  if (kind === "card") {
    const card = readCard(asObject(json.value), deployment);
    return { document: json, json, byteLength, card, isRendered: card.filled };
  }
  if (kind !== "tool-spec") return { document: json, json, wrongKind: kind.other };
  const url = deployment.url && filledUrl(deployment.url, deployment);
  const toolSpec = readToolSpec(json.value);
  return { document: json, json, byteLength, toolSpec, url, isRendered: toolSpec.wrapper !== "tools" };
}
function readFilled(file, text2, deployment) {
  const rest = { url: deployment.url && filledUrl(deployment.url, deployment) };
  const content2 = contentOf(parseJson(file, text2), file, Buffer.byteLength(text2), rest);
  const { card, json } = content2;
  if (!card || !json) return { ...content2, isRendered: true };
  return { ...content2, card: { ...card, filled: true }, isRendered: true, origin: { json, deployment: rest } };
}
function readSpec(file, contents, deployment) {
  const text2 = decodeUtf8(contents);
  const json = typeof text2 === "string" ? parseJson(file, text2) : text2;
  const content2 = contentOf(json, file, Buffer.byteLength(contents), deployment);
  if (content2.card || typeof text2 !== "string" || !deployment.variables?.size) return content2;
  const filled = fillTemplate(text2, deployment.variables);
  return filled === text2 ? content2 : readFilled(file, filled, deployment);
}
function whyNot({ syntaxFault, wrongKind: wrongKind2, card }, wanted) {
  if (syntaxFault) return `is not valid JSON: ${syntaxFault.cause}`;
  return `is ${wrongKind2 ?? (card ? "an agent card" : "a tool spec")}, and no ${wanted}`;
}
var filledUrl;
var init_spec = __esm({
  "src/sources/spec.ts"() {
    "use strict";
    init_json();
    init_text();
    init_card();
    init_variables();
    init_kind();
    init_tool_spec();
    init_values();
    filledUrl = (url, { variables: variables2 }) => variables2 ? fillUrl(url, variables2) : url;
  }
});

// src/spec/migrate.ts
function topLevelInterfaces(card) {
  if (card.additionalInterfaces != null && !Array.isArray(card.additionalInterfaces))
    throw new NeedsGuess('"additionalInterfaces" is no list');
  const converted = legacyInterfaces(card).map(({ url, binding, protocolVersion }, index) => {
    const { transport: _, ...rest } = asObject(asList(card.additionalInterfaces)[index - 1]);
    return { url, protocolBinding: binding, protocolVersion, ...rest };
  });
  return card.url == null && "supportedInterfaces" in card ? converted.slice(1) : converted;
}
function withoutServedRepeats(listed2, notes) {
  const views = modernInterfaces({ supportedInterfaces: listed2 });
  const kept = new Set(withoutLegacyRepeats(views, true));
  const isKept = views.map((view) => kept.has(view));
  for (const item of listed2.filter((_item, index) => !isKept[index])) notes.push(droppedRepeat(item));
  return listed2.filter((_item, index) => isKept[index]);
}
function migrateInterfaces(card, notes) {
  if (!Array.isArray(card.supportedInterfaces ?? [])) throw new NeedsGuess('"supportedInterfaces" is no list');
  const listed2 = asList(card.supportedInterfaces).map(asObject);
  const topLevel = topLevelInterfaces(card);
  for (const item of listed2) {
    if ("transport" in item && !("protocolBinding" in item)) replaceKey(item, "transport", "protocolBinding");
    item.protocolBinding ??= topLevel.find((old) => isSameUrl(old.url, item.url))?.protocolBinding;
    item.protocolVersion ??= card.protocolVersion;
  }
  const interfaces = withoutServedRepeats(listed2, notes);
  for (const old of topLevel) {
    const twin = interfaces.find((item) => isSameUrl(item.url, old.url) && (listed2.includes(item) || isSameJson(item, old)));
    if (!twin) interfaces.push(old);
    else if (![twin, ...listed2].some((item) => isSameJson({ tenant: "", ...item }, { tenant: "", ...old })))
      notes.push(droppedRepeat(old));
  }
  if (interfaces.length === 0 || !interfaces.every((item) => isFilled(item.url))) throw new NeedsGuess("an interface has no URL");
  if (!interfaces.every((item) => isFilled(item.protocolVersion) && isA2aVersion(item.protocolVersion))) {
    throw new NeedsGuess("it does not say which protocol version its server speaks");
  }
  if (!interfaces.every((item) => isFilled(item.protocolBinding))) throw new NeedsGuess("an interface has no binding");
  if ("supportedInterfaces" in card) card.supportedInterfaces = interfaces;
  else replaceKey(card, "url", "supportedInterfaces", interfaces);
  for (const key of LEGACY_INTERFACE_KEYS) {
    const isKept = key === "additionalInterfaces" || interfaces.some((item) => Object.values(item).includes(card[key]));
    if (key in card && !isKept) notes.push(`Dropped ${quote(key)}: ${showValue(card[key])}, which the interfaces replace.`);
    delete card[key];
  }
}
function capabilitiesOf(card) {
  card.capabilities ??= {};
  if (!isObject(card.capabilities)) throw new NeedsGuess('"capabilities" is no object');
  return card.capabilities;
}
function carryOver(target, key, value, oldKey) {
  if (target[key] != null && !isSameJson(target[key], value)) throw new NeedsGuess(`${quote(oldKey)} and ${quote(key)} disagree`);
  target[key] = value;
}
function migrateCapabilities(card, notes) {
  const extended = card.supportsAuthenticatedExtendedCard;
  if (extended != null) carryOver(capabilitiesOf(card), "extendedAgentCard", extended, "supportsAuthenticatedExtendedCard");
  delete card.supportsAuthenticatedExtendedCard;
  const capabilities = asObject(card.capabilities);
  if (!("stateTransitionHistory" in capabilities)) return;
  notes.push(
    `Dropped "capabilities.stateTransitionHistory": ${showValue(capabilities.stateTransitionHistory)}, which 1.0 does not have.`
  );
  delete capabilities.stateTransitionHistory;
}
function splitFlows(card, schemes, name, notes) {
  const oauth = asObject(asObject(schemes[name]).oauth2SecurityScheme);
  const flows = asObject(oauth.flows);
  for (const [flow, value] of Object.entries(flows).slice(1)) {
    const added = `${name}_${flow}`;
    if (Object.hasOwn(schemes, added)) throw new NeedsGuess(`the scheme name ${quote(added)} is taken`);
    schemes[added] = { oauth2SecurityScheme: { ...oauth, flows: { [flow]: value } } };
    delete flows[flow];
    for (const part of securedParts(card)) {
      const requirements = asList(part.securityRequirements);
      for (const requirement of requirements.filter((item) => own(asObject(asObject(item).schemes), name))) {
        const alternative = asObject(structuredClone(requirement));
        replaceKey(asObject(alternative.schemes), name, added);
        requirements.push(alternative);
      }
    }
    notes.push(`The flow ${quote(flow)} of ${quote(name)} is now the scheme ${quote(added)}.`);
  }
}
function migrateSecurity(card, notes) {
  for (const part of securedParts(card).filter((item) => "security" in item)) {
    if (part.security === null && delete part.security) continue;
    const requirements = modernRequirements(part.security);
    if (!requirements) throw new NeedsGuess('"security" is not a list of schemes with their scopes');
    if ("securityRequirements" in part) carryOver(part, "securityRequirements", requirements, "security");
    else replaceKey(part, "security", "securityRequirements", requirements);
    delete part.security;
  }
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) {
    const modern = modernScheme(asObject(scheme));
    if (!modern) throw new NeedsGuess(`the security scheme ${quote(name)} has no known type`);
    const dropped = modernSchemeKey(asObject(scheme)) ? Object.keys(asObject(scheme)).filter((key) => !Object.hasOwn(modern, key)) : [];
    if (dropped.length > 0) notes.push(`Dropped the 0.3 copy of the scheme ${quote(name)}: ${quoteAll(dropped)}.`);
    setOwn(schemes, name, modern);
    splitFlows(card, schemes, name, notes);
  }
}
function moveCustomFields(card, notes) {
  const { value, unknown, contracts, foreign } = readForm(card);
  const params = {};
  for (const pointer of [...unknown, ...contracts, ...foreign]) {
    const name = fieldName(value, pointer);
    setOwn(params, Object.hasOwn(params, name) ? pointer : name, valueAt(value, pointer));
    delete asObject(valueAt(value, parentOf(pointer)))[lastKey(pointer)];
  }
  if (Object.keys(params).length === 0) return value;
  const capabilities = capabilitiesOf(value);
  if (!Array.isArray(capabilities.extensions ?? [])) throw new NeedsGuess('"capabilities.extensions" is no list');
  capabilities.extensions = [...asList(capabilities.extensions), { uri: CUSTOM_FIELDS_URI, params }];
  notes.push(`Moved ${quoteAll(Object.keys(params), 50)} into "capabilities.extensions".`);
  return value;
}
function respellForeignKeys(card) {
  const { foreign, version } = readForm(card);
  for (const pointer of foreign) {
    const parent = asObject(valueAt(card, parentOf(pointer)));
    const key = respelling(lastKey(pointer), foreignKeys(version, parentOf(pointer)));
    if (key !== void 0 && !(key in parent)) replaceKey(parent, lastKey(pointer), key);
  }
}
function migrate(original) {
  const card = structuredClone(original);
  const notes = [];
  unwrapSchemes(card);
  respellForeignKeys(card);
  migrateInterfaces(card, notes);
  migrateCapabilities(card, notes);
  migrateSecurity(card, notes);
  return { value: moveCustomFields(card, notes), notes };
}
var NeedsGuess, CUSTOM_FIELDS_URI, droppedRepeat;
var init_migrate = __esm({
  "src/spec/migrate.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_spelling();
    init_values();
    init_card_form();
    init_interfaces();
    init_dual_card();
    init_security();
    init_urls();
    init_versions();
    NeedsGuess = class extends Error {
    };
    CUSTOM_FIELDS_URI = "urn:agent-card:custom-fields";
    droppedRepeat = (item) => `Dropped the 0.3 interface ${showValue(item, 300)}: its URL is already listed.`;
  }
});

// src/spec/render/legacy-security.ts
function reshapeFlows(flows, name, { guesses, notes }) {
  if ("deviceCode" in flows) guesses.push(`the security scheme ${quote(name)} has the device code flow, which 0.3 does not have`);
  const flow = asObject(flows.authorizationCode);
  if (flow.pkceRequired) notes.push(`Dropped "pkceRequired" from the security scheme ${quote(name)}: 0.3 does not have it.`);
  delete flow.pkceRequired;
}
function reshapeScheme(schemes, name, reshaping) {
  const scheme = asObject(schemes[name]);
  const [kind, ...others] = Object.entries(SCHEME_KEYS).filter(([, key2]) => key2 in scheme);
  if (!kind || others.length > 0) {
    reshaping.guesses.push(`the security scheme ${quote(name)} is not of one known type`);
    return;
  }
  const [type, key] = kind;
  const fields = asObject(scheme[key]);
  const pointer = child("/securitySchemes", name);
  replaceKey(fields, "location", "in");
  reshapeFlows(asObject(fields.flows), name, reshaping);
  setOwn(schemes, name, { type, ...fields });
  reshaping.origins.set(pointer, `${pointer}/${key}`).set(`${pointer}/type`, `${pointer}/${key}`).set(`${pointer}/in`, `${pointer}/${key}/location`);
}
function reshapeRequirements(part, at, { origins, guesses }) {
  origins.set(`${at}/security`, `${at}/securityRequirements`);
  const requirements = part.securityRequirements ?? [];
  const isRequirement = (item) => isObject(item) && Object.entries(item).every(([key, schemes]) => key === "schemes" && isObject(schemes));
  if (!Array.isArray(requirements) || !requirements.every(isRequirement)) {
    guesses.push('"securityRequirements" is not a list of schemes with their scopes');
    return;
  }
  const security = asList(requirements).map((item, index) => {
    const [pointer, origin2] = [`${at}/security/${index}`, `${at}/securityRequirements/${index}/schemes`];
    origins.set(pointer, origin2);
    const scopes = Object.entries(asObject(asObject(item).schemes)).map(([name, value]) => {
      origins.set(child(pointer, name), `${child(origin2, name)}/list`);
      return [name, isObject(value) ? value.list ?? [] : value];
    });
    return Object.fromEntries(scopes);
  });
  replaceKey(part, "securityRequirements", "security", security);
}
function reshapeSecurity(card, reshaping) {
  const schemes = asObject(card.securitySchemes);
  for (const name of Object.keys(schemes)) reshapeScheme(schemes, name, reshaping);
  for (const [index, part] of securedParts(card).entries()) {
    reshapeRequirements(part, securedPointer(index), reshaping);
  }
}
var init_legacy_security = __esm({
  "src/spec/render/legacy-security.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_values();
    init_security();
    init_versions();
  }
});

// src/spec/render/reshaping.ts
function originOf2(pointer, { origins }, card) {
  let moved = pointer;
  while (moved !== "" && !origins.has(moved)) moved = parentOf(moved);
  const origin2 = (origins.get(moved) ?? "") + pointer.slice(moved.length);
  return valueAt(card, origin2) === void 0 && valueAt(card, pointer) !== void 0 ? pointer : origin2;
}
var init_reshaping = __esm({
  "src/spec/render/reshaping.ts"() {
    "use strict";
    init_pointer();
  }
});

// src/spec/render/gemini-enterprise.ts
function recordOrigins([first, ...rest], { origins }) {
  origins.set("/url", first?.pointer ?? "/supportedInterfaces");
  origins.set("/preferredTransport", first?.bindingPointer ?? "/supportedInterfaces");
  rest.forEach(({ pointer = "", bindingPointer = "" }, index) => {
    origins.set(`/additionalInterfaces/${index}`, parentOf(pointer));
    origins.set(`/additionalInterfaces/${index}/transport`, bindingPointer);
  });
}
function interfaceFields(card, reshaping) {
  const { origins, guesses, notes } = reshaping;
  const all = modernInterfaces(card);
  const legacy = all.filter(speaksLegacy);
  const chosen = withoutLegacyRepeats(legacy.length > 0 ? legacy : all, false);
  const [first, ...rest] = chosen;
  if (!first) guesses.push("it has no interface");
  else if (legacy.length === 0) notes.push(NO_LEGACY_INTERFACE);
  for (const { url, binding, pointer = "" } of chosen) {
    const { tenant } = asObject(valueAt(card, parentOf(pointer)));
    if (!isFilled(url) || !isFilled(binding)) guesses.push("an interface has no URL or no binding");
    if (isFilled(tenant)) guesses.push(`the interface ${quote(url)} needs a tenant, which 0.3 does not have`);
  }
  recordOrigins(chosen, reshaping);
  origins.set("/protocolVersion", first ? `${parentOf(first.pointer ?? "")}/protocolVersion` : "/supportedInterfaces");
  origins.set("/additionalInterfaces", "/supportedInterfaces");
  const fields = {
    protocolVersion: legacy[0]?.protocolVersion ?? "0.3.0",
    url: first?.url ?? "",
    preferredTransport: first?.binding,
    additionalInterfaces: rest.length > 0 ? rest.map(({ url, binding = "" }) => ({ url, transport: binding })) : void 0
  };
  return Object.entries(fields).filter(([, value]) => value !== void 0);
}
function fromModern(original, reshaping) {
  const card = withoutLegacyFields(original);
  reshapeSecurity(card, reshaping);
  const capabilities = asObject(card.capabilities);
  if ("extendedAgentCard" in capabilities) card.supportsAuthenticatedExtendedCard = capabilities.extendedAgentCard;
  delete capabilities.extendedAgentCard;
  reshaping.origins.set("/supportsAuthenticatedExtendedCard", "/capabilities/extendedAgentCard");
  const fields = interfaceFields(card, reshaping);
  return Object.fromEntries(Object.entries(card).flatMap((entry) => entry[0] === "supportedInterfaces" ? fields : [entry]));
}
function fromLegacy(original, reshaping) {
  if (!isFilled(original.protocolVersion)) reshaping.guesses.push("it does not say which protocol version its server speaks");
  recordOrigins(withoutLegacyRepeats(legacyInterfaces(original), false), reshaping);
  return structuredClone(forAgentRegistry(original));
}
function reshapeModes(card, { origins, guesses }) {
  for (const { owner, key, pointer } of modeLists(card)) {
    const written = asList(owner[key]);
    const hasPlainText = written.includes("text/plain");
    const kept = [...written.entries()].filter(([, mode]) => mode !== "text" || !hasPlainText);
    owner[key] = kept.map(([from, mode], index) => {
      if (from !== index) origins.set(`${pointer}/${index}`, `${pointer}/${from}`);
      if (mode === "text") return "text/plain";
      if (isText(mode) && !isMediaType(mode)) guesses.push(`the mode ${quote(mode)} is no media type`);
      return mode;
    });
  }
}
function geminiShape(card) {
  const reshaping = { origins: /* @__PURE__ */ new Map(), guesses: [], notes: [] };
  const value = "supportedInterfaces" in card ? fromModern(card, reshaping) : fromLegacy(card, reshaping);
  reshapeModes(value, reshaping);
  const { guesses, notes } = reshaping;
  return { value, guesses, notes, originalPointer: (pointer) => originOf2(pointer, reshaping, card) };
}
function forGeminiEnterprise(card) {
  const { value, guesses } = geminiShape(card);
  if (guesses.length > 0) throw new NeedsGuess(guesses[0]);
  return value;
}
var NO_LEGACY_INTERFACE;
var init_gemini_enterprise = __esm({
  "src/spec/render/gemini-enterprise.ts"() {
    "use strict";
    init_pointer();
    init_phrases();
    init_values();
    init_interfaces();
    init_migrate();
    init_modes();
    init_agent_registry();
    init_dual_card();
    init_legacy_security();
    init_reshaping();
    NO_LEGACY_INTERFACE = "No interface says that it speaks A2A 0.3, as Gemini Enterprise does. Turn on the 0.3 compatibility layer of the server's SDK.";
  }
});

// src/registry/gemini/agents.ts
function readStoredCard(text2) {
  const { card, ...content2 } = readSpec("the app's copy", text2, {});
  if (!card) return { noSpec: true, cardFault: whyNot(content2, "agent card") };
  return entryOfCopy(readCard(geminiShape(card.value).value));
}
function entryOfAppAgent(agent) {
  const stored2 = asText(asObject(agent.a2aAgentDefinition).jsonAgentCard);
  const state = asText(agent.state) ?? "";
  const reason = asText(agent[own(INACTIVE_STATES, state) ?? ""]);
  return {
    kind: "agent",
    ...stored2 === void 0 ? { hasNoCard: true } : readStoredCard(stored2),
    isFromFile: false,
    urn: asText(agent.name),
    name: asText(agent.displayName) ?? "",
    inactive: Object.hasOwn(INACTIVE_STATES, state) ? { state, reason } : void 0
  };
}
function withoutRetiredTwins(entries) {
  const best2 = /* @__PURE__ */ new Map();
  for (const entry of entries) for (const name of namesOf(entry)) best2.set(name, Math.max(best2.get(name) ?? 0, rankOf(entry)));
  return entries.filter((entry) => namesOf(entry).every((name) => best2.get(name) === rankOf(entry)));
}
var INACTIVE_STATES, rankOf;
var init_agents = __esm({
  "src/registry/gemini/agents.ts"() {
    "use strict";
    init_spec();
    init_card();
    init_gemini_enterprise();
    init_values();
    init_entry();
    INACTIVE_STATES = {
      DISABLED: void 0,
      SUSPENDED: "suspensionReason",
      DEPLOYMENT_FAILED: "deploymentFailureReason",
      CREATION_FAILED: "creationFailureReason"
    };
    rankOf = ({ hasNoCard, inactive }) => hasNoCard ? 0 : inactive ? 1 : 2;
  }
});

// src/registry/gemini/compare.ts
function compareWithApp({ origin: origin2 }, wanted, held) {
  const { card, interfaces = [] } = wanted;
  if (!card || !held.card) return diff2(wanted, { kind: "agent" });
  const { value, originalPointer } = geminiShape(origin2 ? deploy(asObject(origin2.json.value), origin2.deployment) : card.value);
  const found = diff2(entryOfCard(readCard(value)), { ...held, name: asText(held.card.value.name) });
  const asWritten = (item) => interfaces.find((other) => urlKey(other) === urlKey(item)) ?? { ...item, pointer: originalPointer(item.pointer ?? "") };
  const isListed = matcher(interfaces, writtenBindingKey);
  const isSpoken = !!wanted.protocolVersions?.includes(held.card.declaredVersion ?? "");
  return {
    ...found,
    otherVersion: void 0,
    interfaces: {
      stale: found.interfaces.stale.filter((item) => item.replacement || item.cause === "unusable" || !isListed(item.held)).map((item) => ({ ...item, replacement: item.replacement && asWritten(item.replacement) })),
      missing: found.interfaces.missing.map(asWritten)
    },
    metadata: found.metadata.filter(({ pointer }) => pointer !== "/protocolVersion" || !isSpoken).map((item) => ({ ...item, pointer: originalPointer(item.pointer) }))
  };
}
var init_compare = __esm({
  "src/registry/gemini/compare.ts"() {
    "use strict";
    init_card();
    init_deploy();
    init_gemini_enterprise();
    init_values();
    init_diff2();
    init_interfaces2();
    init_entry();
    init_equality();
  }
});

// src/registry/gemini/remedy.ts
function patchCommand(agent, { project, location }) {
  const body = `jq -Rs '{a2aAgentDefinition: {jsonAgentCard: .}}' ${RENDERED_FILE}`;
  const headers = `-H "Authorization: Bearer $(gcloud auth print-access-token)" -H 'Content-Type: application/json' -H 'X-Goog-User-Project: ${project}'`;
  const url = `${geminiOrigin(location)}/v1alpha/${agent}?updateMask=a2aAgentDefinition.jsonAgentCard`;
  return `${body} | curl --fail-with-body -X PATCH ${headers} --data-binary @- ${shellWord(url)}`;
}
function appRemedy(task) {
  if (task.content.service) {
    const step2 = task.held ? "Update the app's agent in place" : "Add it to the app as an A2A agent";
    return {
      help: `${step2}, with what "agent-registry-drift render --for=gemini-enterprise" makes of this card. Terraform does not manage it`
    };
  }
  const render4 = commandToRender(task, "--for=gemini-enterprise");
  if (!task.held) {
    const help3 = `Add it to the app as an A2A agent, with the card that this writes to ${RENDERED_FILE}`;
    return { help: help3, command: render4, isUpload: true };
  }
  const help2 = "Update the app's agent in place, since adding it again makes a twin";
  const name = parseGeminiName(task.held.urn ?? "");
  return { help: help2, command: name?.agent ? `${render4} && ${patchCommand(name.agent, name)}` : render4, isUpload: true };
}
var appRemoval;
var init_remedy3 = __esm({
  "src/registry/gemini/remedy.ts"() {
    "use strict";
    init_phrases();
    init_shell();
    init_names2();
    init_render_command();
    init_names();
    appRemoval = (entries, when) => ({
      help: `${when}, delete ${quoteAll(entries.map(labelOf))} in the Gemini Enterprise app`
    });
  }
});

// src/registry/gemini/registry.ts
var registry_exports2 = {};
__export(registry_exports2, {
  connect: () => connect2
});
async function readAgents(client, { project, location, assistant, agent }) {
  const callTo2 = (path, action, verb) => ({
    project,
    location,
    path: `/v1alpha/${path}`,
    action,
    permission: `discoveryengine.agents.${verb}`,
    ifAbsent: `Check the name in "gemini-enterprise".`
  });
  if (agent === void 0) {
    const agents2 = await client.list(callTo2(`${assistant}/agents`, "list the app's agents", "list"), "agents");
    return new Catalog(withoutRetiredTwins(agents2.map(asObject).map(entryOfAppAgent)));
  }
  const call = callTo2(agent, "read the app's agent", "get");
  const found = await client.request(call).catch((error) => statusOf(error) === 404 ? void 0 : Promise.reject(error));
  if (found && !isText(found.name)) throw new Failure(`${couldNot(call)}: the answer is no agent. ${CHECK_THE_WAY}`);
  return new Catalog(found ? [entryOfAppAgent({ ...found, name: agent })] : []);
}
function explainAbsence(name, wanted, nearest, mayBeAbsent) {
  if (name.agent !== void 0) return 'If it was added again, it has a new id: put that in "gemini-enterprise".';
  if (mayBeAbsent) return void 0;
  const near = nearest.length > 0 ? ` Nearest: ${quoteAll(nearest.map((entry) => entry.name ?? ""))}.` : "";
  throw new Failure(
    `Gemini Enterprise lists no agent that matches ${quote(wanted.name ?? "")}, but may hide those that others added, so it is not known whether it is there.${near} Give the agent's own resource name as "gemini-enterprise".`,
    { transient: true, isAbsence: true }
  );
}
function geminiRegistry(setting, name, list) {
  return {
    type: "gemini-enterprise",
    copy: "gemini-enterprise",
    noun: "the app",
    project: name.project,
    locations: [name.location],
    describe: () => quote(setting, 400),
    list,
    // `entry` is a name in Agent Registry.
    entry: () => name.agent,
    compare: compareWithApp,
    explainAbsence: (wanted, nearest, mayBeAbsent) => explainAbsence(name, wanted, nearest, mayBeAbsent),
    disambiguation: () => 'Give the resource name of the right agent as "gemini-enterprise", and delete any twin',
    remedy: appRemedy,
    removal: appRemoval
  };
}
var DISCOVERY_ENGINE, connect2;
var init_registry3 = __esm({
  "src/registry/gemini/registry.ts"() {
    "use strict";
    init_failure();
    init_phrases();
    init_values();
    init_catalog();
    init_api();
    init_client();
    init_refusal();
    init_agents();
    init_compare();
    init_names();
    init_remedy3();
    DISCOVERY_ENGINE = {
      name: "Gemini Enterprise",
      service: "discoveryengine.googleapis.com",
      role: "a role with discoveryengine.agents.list and discoveryengine.agents.get",
      // Its quota is not known, and a run asks once for each app or agent.
      requestsPerMinute: 240
    };
    connect2 = ({ endpoint: endpoint2, ...credentials2 }) => {
      const clients = /* @__PURE__ */ new Map();
      const clientFor = (location) => remember(
        clients,
        location,
        () => new GoogleClient(DISCOVERY_ENGINE, { origin: endpoint2 ?? geminiOrigin(location), ...credentials2 })
      );
      return () => {
        const catalogs = /* @__PURE__ */ new Map();
        return ({ gemini = "" }) => {
          const name = parseGeminiName(gemini);
          return geminiRegistry(
            gemini,
            name,
            () => remember(catalogs, name.agent ?? name.assistant, () => readAgents(clientFor(name.location), name))
          );
        };
      };
    };
  }
});

// src/registry/google/token-exchange.ts
var import_google_auth_library, GOOGLE_TOKEN_URL, TokenExchange;
var init_token_exchange = __esm({
  "src/registry/google/token-exchange.ts"() {
    "use strict";
    import_google_auth_library = require("./vendor/google-auth-library.js");
    init_failure();
    init_http();
    init_limits();
    init_retry();
    init_values();
    GOOGLE_TOKEN_URL = "https://oauth2.googleapis.com/token";
    TokenExchange = class extends import_google_auth_library.GoogleAuth {
      /** How the last request ended, if that may pass. The library words errors anew, and loses their kind. */
      outage;
      constructor() {
        super({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
      }
      /** Unlike `getClient`, this asks no metadata server. The library calls it again for the credentials that impersonate. */
      fromJSON(credentials2) {
        const client = super.fromJSON(credentials2);
        Object.assign(asObject(asObject(client).stsCredential), { transporter: client.transporter });
        client.transporter.defaults.noProxy = [/./];
        client.transporter.interceptors.request.add({
          resolved: async (request) => ({
            ...request,
            // Google's other clients send a key or a refresh token to the file's own `token_uri`. This one ignores it.
            url: request.url.href === GOOGLE_TOKEN_URL ? new URL(asText(credentials2.token_uri) ?? GOOGLE_TOKEN_URL) : request.url,
            retry: false,
            retryConfig: void 0,
            fetchImplementation: (url, init) => this.fetchPatiently(new URL(String(url)), init)
          })
        });
        return client;
      }
      async fetchPatiently(url, init = {}) {
        this.outage = void 0;
        const { status, headers, bytes } = await send({
          url,
          peer: "The token service",
          headers: Object.fromEntries(new Headers(init.headers)),
          body: init.method === "POST" ? String(init.body ?? "") : void 0,
          maxBytes: MAX_SPEC_BYTES
        }).catch((error) => {
          if (error instanceof Failure && error.details.transient) this.outage = error;
          throw error;
        });
        if (isRetryable(status)) {
          this.outage = new Failure(`The token service at ${url.origin} answered HTTP ${status}. Run again later.`, { status });
        }
        return new Response(bytes, { status, headers: [...headers] });
      }
    };
  }
});

// src/registry/google/credentials-file.ts
var credentials_file_exports = {};
__export(credentials_file_exports, {
  tokensFromFile: () => tokensFromFile
});
function readCredentials(file) {
  try {
    return asObject(JSON.parse((0, import_node_fs7.readFileSync)(file, "utf8")));
  } catch (error) {
    const cause = error instanceof SyntaxError ? "it is not JSON" : messageOf(error);
    throw new Failure(`The Google credentials file ${quote(file)} cannot be read: ${cause}. ${SIGN_IN}`);
  }
}
function tokensFromFile(file) {
  const credentials2 = readCredentials(file);
  walk(credentials2, (value, _pointer, key) => {
    if (!isText(value)) return;
    if (/secret|refresh_token|private_key|authorization/i.test(key)) addCredential(value.replace(/^Bearer /i, ""));
    const url = /ur[li]$/.test(key) && URL.parse(value);
    if (url && isMetadataAddress(url)) {
      throw new Failure(
        `The Google credentials file ${quote(file)} asks a metadata server, which is never done here. Set "access-token".`
      );
    }
  });
  const exchange = new TokenExchange();
  let client;
  const ask2 = async () => {
    try {
      client ??= exchange.fromJSON(credentials2);
      const { token: token2 } = await client.getAccessToken();
      if (!token2) throw new Error("the answer had no token");
      return { token: token2, quotaProject: asText(credentials2.quota_project_id) };
    } catch (error) {
      const { outage } = exchange;
      const cause = outage ? `. ${outage.message}` : `: ${quote(messageOf(error), 300)}. ${SIGN_IN}`;
      throw new Failure(`The Google credentials file ${quote(file)} gave no access token${cause}`, { transient: !!outage });
    }
  };
  let underWay;
  return () => {
    underWay ??= ask2().finally(() => {
      underWay = void 0;
    });
    return underWay;
  };
}
var import_node_fs7, SIGN_IN;
var init_credentials_file = __esm({
  "src/registry/google/credentials-file.ts"() {
    "use strict";
    import_node_fs7 = require("node:fs");
    init_pointer();
    init_failure();
    init_hosts();
    init_phrases();
    init_secrets();
    init_values();
    init_token_exchange();
    SIGN_IN = "Sign in again, with google-github-actions/auth or gcloud auth application-default login.";
  }
});

// src/registry/google/credentials.ts
var credentials_exports = {};
__export(credentials_exports, {
  findCredentials: () => findCredentials
});
function credentialsFile(env) {
  if (env.GOOGLE_APPLICATION_CREDENTIALS) return env.GOOGLE_APPLICATION_CREDENTIALS;
  const folder = env.CLOUDSDK_CONFIG || (0, import_node_path4.join)(env.APPDATA || (0, import_node_path4.join)((0, import_node_os.homedir)(), ".config"), "gcloud");
  const file = (0, import_node_path4.join)(folder, "application_default_credentials.json");
  return (0, import_node_fs8.existsSync)(file) ? file : void 0;
}
function findCredentials(accessToken, onToken) {
  const file = credentialsFile(process.env);
  if (accessToken === void 0 && file === void 0) return void 0;
  const quotaProject = process.env.GOOGLE_CLOUD_QUOTA_PROJECT?.trim() || void 0;
  let fromFile;
  let known = accessToken;
  return async () => {
    if (accessToken !== void 0) return { token: accessToken, quotaProject };
    fromFile ??= Promise.resolve().then(() => (init_credentials_file(), credentials_file_exports)).then(({ tokensFromFile: tokensFromFile2 }) => tokensFromFile2(file ?? ""));
    const access = await (await fromFile)();
    const { token: token2 } = access;
    if (token2 !== known) {
      known = token2;
      addCredential(token2);
      onToken?.(token2);
    }
    return { token: token2, quotaProject: quotaProject ?? access.quotaProject };
  };
}
var import_node_fs8, import_node_os, import_node_path4;
var init_credentials = __esm({
  "src/registry/google/credentials.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    import_node_os = require("node:os");
    import_node_path4 = require("node:path");
    init_secrets();
  }
});

// src/check/resolve/registries.ts
function withoutCredentials() {
  throw new Failure(
    'No Google credentials were found, so the registry cannot be read. In a workflow, run google-github-actions/auth first, or set "access-token". Elsewhere, run gcloud auth application-default login, or set GOOGLE_OAUTH_ACCESS_TOKEN.'
  );
}
var LIVE_REGISTRIES, COPIES, liveCopiesOf, scopeIn, titleOf, needsCredentials, standIn, Access;
var init_registries = __esm({
  "src/check/resolve/registries.ts"() {
    "use strict";
    init_names();
    init_store();
    init_targets();
    init_failure();
    init_values();
    LIVE_REGISTRIES = {
      "agent-registry": {
        title: "Agent Registry",
        isSet: ({ project }) => project !== void 0,
        scope: (options) => options,
        load: () => Promise.resolve().then(() => (init_registry2(), registry_exports))
      },
      "gemini-enterprise": {
        title: "Gemini Enterprise",
        isSet: ({ gemini }, kind) => gemini !== void 0 && kind === "agent",
        scope({ gemini = "" }) {
          const name = parseGeminiName(gemini);
          return { project: name?.project, locations: name ? [name.location] : [] };
        },
        load: () => Promise.resolve().then(() => (init_registry3(), registry_exports2))
      }
    };
    COPIES = Object.keys(LIVE_REGISTRIES);
    liveCopiesOf = (options, kind = "agent") => COPIES.filter((copy) => LIVE_REGISTRIES[copy].isSet(options, kind));
    scopeIn = (copy, options) => LIVE_REGISTRIES[copy].scope(options);
    titleOf = (copy) => LIVE_REGISTRIES[copy].title;
    needsCredentials = ({ options }) => liveCopiesOf(options).length > 0;
    standIn = (cause) => `${cause} the live registry was not read. Snapshots stood in where there are any.`;
    Access = class {
      plan;
      untrustedOrigin;
      findToken;
      connections = /* @__PURE__ */ new Map();
      /** `untrustedOrigin` is set for a pull request that cannot have credentials. */
      constructor(plan, untrustedOrigin, onToken) {
        this.plan = plan;
        this.untrustedOrigin = untrustedOrigin;
        this.findToken = onlyOnce(
          async () => (await Promise.resolve().then(() => (init_credentials(), credentials_exports))).findCredentials(plan.settings["access-token"], onToken)
        );
      }
      /** Within one reading each listing is asked for once, however many targets need it. */
      async startReading(loaded) {
        const { settings, workspace } = this.plan;
        const copies = new Set([...new Set(loaded.map(({ target }) => target.options))].flatMap((options) => liveCopiesOf(options)));
        const snapshots = await new SnapshotStore(readFromDisk(workspace), copies.size > 0).load(
          loaded.map(({ target }) => snapshotFilesOf(target))
        );
        if (copies.size === 0) return { snapshots };
        if (settings.offline) return { snapshots, excuse: standIn('With "offline"') };
        const token2 = await this.findToken();
        if (!token2 && this.untrustedOrigin === void 0) return { snapshots, live: withoutCredentials };
        if (!token2)
          return { snapshots, excuse: standIn(`This pull request from ${this.untrustedOrigin} has no Google credentials, so`) };
        const readings = /* @__PURE__ */ new Map();
        for (const copy of copies) {
          const connect4 = async () => (await LIVE_REGISTRIES[copy].load()).connect({
            endpoint: settings["api-endpoint"],
            quotaProject: settings["quota-project"],
            token: token2
          });
          readings.set(copy, (await remember(this.connections, copy, connect4))());
        }
        return { snapshots, live: (copy, options) => readings.get(copy)(options) };
      }
    };
  }
});

// src/check/gather/evidence.ts
function fileEvidence({ target, content: content2, wanted }, maxBytes) {
  const isInRepository = !content2.hasNoFile && (!content2.service || !!content2.json && content2.document === content2.json);
  return Object.assign(
    {
      path: target.file,
      wanted,
      maxBytes,
      isInRepository,
      needsMediaTypes: target.options.gemini !== void 0,
      isFoundByContent: target.isFoundByContent
    },
    content2
  );
}
function sourceWord({ kind, file, remote }) {
  if (kind === "stdin") return file;
  return remote && (kind === "mcp" ? "--mcp=" : "") + (remote.url === file ? shellWord(file) : "URL");
}
function evidenceOf(resolved, plan, circumstances) {
  const { loaded, lookups, unread, saved, otherSnapshot, failures } = resolved;
  const { change, lostSnapshot, owners, probesOf } = circumstances;
  const file = fileEvidence(loaded, plan.settings["max-bytes"]);
  const settings = remedySettings(loaded.target, change !== void 0, circumstances.registerWith, plan.runFlags);
  const rows = lookups.map((lookup, index) => ({
    file,
    settings,
    change,
    lookup,
    match: asMatch(lookup),
    owner: owners?.get(lookup),
    snapshot: saved?.[index]
  }));
  for (const copy of unread) rows.push({ file, settings, change, unread: copy });
  if (rows.length === 0) {
    const noLookup = failures.length === 0 ? { isOffline: needsCredentials(loaded.target), otherSnapshot, lostSnapshot: otherSnapshot ? void 0 : lostSnapshot } : void 0;
    rows.push({ file, settings, change, noLookup });
  }
  return probesOf ? rows.map((row2, index) => ({ ...row2, ...probesOf(row2.lookup, index) })) : rows;
}
var remedySettings;
var init_evidence = __esm({
  "src/check/gather/evidence.ts"() {
    "use strict";
    init_shell();
    init_lookup();
    init_registries();
    remedySettings = (target, hasBase, registerWith, runFlags) => ({
      registerWith: target.options.registerWith ?? registerWith,
      entry: target.options.entry,
      snapshot: target.options.snapshots?.length === 1 ? target.options.snapshots[0] : void 0,
      deployment: target.options,
      source: sourceWord(target),
      hasBase,
      runFlags
    });
  }
});

// src/sources/terraform/repository.ts
function listFiles2(root, wanted) {
  const files = [];
  walkFolder(`${root}/`, {
    isLenient: true,
    skipsFolder: (name) => SKIPPED_FOLDER.test(name),
    visit: (entry, path) => void (entry.isFile() && wanted.test(path) && files.push(spell(path)))
  });
  return files.sort();
}
function textIfReadable(file, limit, root) {
  try {
    return decodeText(readContents(file, limit, { root }), "The file", file);
  } catch (error) {
    if (error instanceof Failure) return void 0;
    throw error;
  }
}
var import_node_path5, SKIPPED_FOLDER, spell;
var init_repository = __esm({
  "src/sources/terraform/repository.ts"() {
    "use strict";
    import_node_path5 = require("node:path");
    init_text();
    init_files();
    init_walk();
    init_failure();
    SKIPPED_FOLDER = /^(?:node_modules|\.git|\.venv|\.terraform|\.terragrunt-cache)$/;
    spell = (path) => (0, import_node_path5.relative)(".", path).replaceAll(import_node_path5.sep, "/");
  }
});

// src/sources/terraform/modules.ts
function addFile(module2, file, text2) {
  const code2 = withoutComments(text2);
  module2.code += `${code2}
`;
  for (const header of code2.matchAll(BLOCK_HEADER)) {
    const [, , type, name = ""] = header;
    const [start, end] = header.indices?.[1] ?? [0, 0];
    module2.declared.add(`${type ?? "module"}.${name}`);
    if (type === SERVICE_TYPE && !/(?:^|[/_])override\.\w+$/.test(file)) {
      module2.services.set(name, { file, text: text2, value: void 0, locate: () => ({ start, end }) });
    }
    const source = type ? void 0 : SOURCE.exec(code2.slice(end))?.[1];
    if (source && /^\.\.?(?:\/|$)/.test(source)) module2.calls.set(name, (0, import_node_path6.resolve)(module2.folder, source));
  }
}
function readModules(tfFiles, root) {
  const modules = /* @__PURE__ */ new Map();
  const empty = (folder) => ({ folder, code: "", declared: /* @__PURE__ */ new Set(), services: /* @__PURE__ */ new Map(), calls: /* @__PURE__ */ new Map() });
  for (const file of tfFiles) {
    const text2 = textIfReadable(file, MAX_SPEC_BYTES, root);
    if (text2 !== void 0) addFile(remember(modules, (0, import_node_path6.dirname)((0, import_node_path6.resolve)(file)), empty), file, text2);
  }
  return modules;
}
function withCallers(module2, modules) {
  const found = /* @__PURE__ */ new Set([module2]);
  for (const { folder } of found) {
    for (const caller of modules.values()) if ([...caller.calls.values()].includes(folder)) found.add(caller);
  }
  return [...found];
}
function rootModulesWithService(modules) {
  const called = new Set([...modules.values()].flatMap(({ calls }) => [...calls.values()]));
  const leading = [...modules.values()].flatMap((module2) => module2.services.size > 0 ? withCallers(module2, modules) : []);
  return [...new Set(leading.map(({ folder }) => folder))].filter((folder) => !called.has(folder)).sort();
}
var import_node_path6, SERVICE_TYPE, STRING_OR_COMMENT, BLOCK_HEADER, SOURCE, withoutComments;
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
    withoutComments = (text2) => text2.replace(STRING_OR_COMMENT, (found) => found.startsWith('"') ? found : found.replace(/[^\r\n]/g, " "));
  }
});

// src/sources/terraform/registered.ts
var registered_exports = {};
__export(registered_exports, {
  findRegistrar: () => findRegistrar
});
function fits2(pattern, path) {
  const [first = "", ...rest] = pattern.split("*");
  const last2 = rest.pop();
  if (last2 === void 0) return path === first;
  let at = path.startsWith(first) ? first.length : -1;
  for (const piece of rest) {
    const found = at < 0 ? -1 : path.indexOf(piece, at);
    at = found < 0 ? -1 : found + piece.length;
  }
  return at >= 0 && path.slice(at).endsWith(last2);
}
function patternOf(word2, folder) {
  const path = word2.replace(OWN_FOLDER, "./").replace(INTERPOLATION, "*");
  if (!/\w/.test(path) || !/\/|\.json/.test(path)) return void 0;
  const isAnchored = path.includes("*") ? path.startsWith(".") : (0, import_node_fs9.existsSync)((0, import_node_path7.resolve)(folder, path));
  if (isAnchored) return absolute(folder, path);
  const tail = path.replace(/^(?:[.*]*\/)+|\/$/g, "").replace(TEMPLATE_SUFFIX, "");
  return tail.endsWith("*") ? void 0 : `*/${tail}`;
}
function registrarsIn(modules) {
  return [...modules.values()].flatMap((module2) => {
    const [resource] = module2.services.values();
    if (!resource) return [];
    const involved = withCallers(module2, modules);
    const patterns = involved.flatMap(
      ({ code: code2, folder }) => (code2.match(QUOTED_WORD) ?? []).flatMap((word2) => patternOf(word2, folder) ?? [])
    );
    const words2 = involved.flatMap(({ code: code2 }) => [...code2.match(QUOTED_WORD) ?? [], ...code2.match(MAP_KEY) ?? []]);
    return [{ file: resource.file, patterns: [...new Set(patterns)], words: new Set(words2) }];
  });
}
function findRegistrar(tfFiles, root) {
  let registrars;
  return (cardFile, serviceId) => {
    registrars ??= registrarsIn(readModules(tfFiles, root));
    const path = absolute(cardFile);
    const folder = import_node_path7.posix.dirname(path).replace(/\/\.well-known$/, "");
    const registrar = registrars.find(({ patterns }) => patterns.some((pattern) => fits2(pattern, path))) ?? registrars.find(({ words: words2 }) => serviceId !== void 0 && words2.has(serviceId)) ?? registrars.find(({ patterns }) => patterns.some((pattern) => fits2(pattern, folder)));
    return registrar?.file;
  };
}
var import_node_fs9, import_node_path7, OWN_FOLDER, INTERPOLATION, TEMPLATE_SUFFIX, QUOTED_WORD, MAP_KEY, absolute;
var init_registered = __esm({
  "src/sources/terraform/registered.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    import_node_path7 = require("node:path");
    init_modules();
    OWN_FOLDER = /^\$\{path\.(?:module|root|cwd)\}\//;
    INTERPOLATION = /\$\{[^{}]*\}/g;
    TEMPLATE_SUFFIX = /\.(?:tftpl|tpl|tmpl)$/;
    QUOTED_WORD = /(?<=")[^"\s]+(?=")/g;
    MAP_KEY = /(?<![\w-])[\w-]+(?=[ \t]*=[ \t]*\{)/g;
    absolute = (...steps) => (0, import_node_path7.resolve)(...steps).replaceAll(import_node_path7.sep, "/").replace(TEMPLATE_SUFFIX, "");
  }
});

// src/registry/agent-registry/search-query.ts
function tagQuery(tag) {
  const word2 = /^[ -~]*$/.test(tag) ? tagKey(tag) : tag.trim();
  const isPlain = /^[a-z\d]+$/.test(word2) && !["and", "or", "not"].includes(word2);
  return `skills.tags:${isPlain ? word2 : `"${word2.replace(/["\\]/g, "\\$&").replace(new RegExp("\\p{Cc}", "gu"), " ")}"`}`;
}
var init_search_query = __esm({
  "src/registry/agent-registry/search-query.ts"() {
    "use strict";
    init_equality();
  }
});

// src/check/gather/searches.ts
function tagProbes(card, held) {
  const indexed = new Set(held.keywords?.map(tagKey));
  const uses = card.skills.flatMap((skill) => (skill.tags ?? []).map((tag) => ({ skill, tag })));
  return uniqueBy(uses, ({ tag }) => tagKey(tag)).filter(({ tag }) => indexed.has(tagKey(tag))).map((probe) => ({ query: tagQuery(probe.tag), probe }));
}
async function runSearches(card, match2, options, probeTags) {
  const search = match2?.registry.search;
  if (!search) return void 0;
  const asked = [
    ...probeTags ? tagProbes(card, match2.held) : [],
    ...[...new Set(options.searches)].map((query) => ({ query }))
  ];
  return Promise.all(asked.map((item) => search(item.query, match2.held).then((found) => ({ ...item, found }), asOutage)));
}
var init_searches = __esm({
  "src/check/gather/searches.ts"() {
    "use strict";
    init_search_query();
    init_equality();
    init_failure();
    init_values();
  }
});

// src/document/typed-numbers.ts
function typedNumbers(text2) {
  const numbers = /* @__PURE__ */ new Map();
  for (const { start, end } of new JsonScanner(text2).numbers()) {
    const typed = text2.slice(start, end);
    numbers.set(Number(typed), (numbers.get(Number(typed)) ?? /* @__PURE__ */ new Set()).add(typed));
  }
  return numbers;
}
function replaceNumbers(text2, replacements) {
  let [result, copied] = ["", 0];
  for (const { start, end } of new JsonScanner(text2).numbers()) {
    const typed = text2.slice(start, end);
    result += text2.slice(copied, start) + (replacements.get(typed) ?? typed);
    copied = end;
  }
  return result + text2.slice(copied);
}
function withDistinctNumbers(text2, change) {
  const numbers = typedNumbers(text2);
  const standIns = /* @__PURE__ */ new Map();
  let unused = 0;
  for (const spellings of numbers.values()) {
    for (const typed of spellings.size > 1 ? spellings : []) {
      do
        unused++;
      while (numbers.has(unused));
      standIns.set(typed, String(unused));
    }
  }
  const originals = new Map([...standIns].map(([typed, standIn2]) => [standIn2, typed]));
  return replaceNumbers(change(replaceNumbers(text2, standIns)), originals);
}
var init_typed_numbers = __esm({
  "src/document/typed-numbers.ts"() {
    "use strict";
    init_json_scan();
  }
});

// src/document/rewrite.ts
function objectSlots(members, before, after) {
  const keyed = /* @__PURE__ */ new Map();
  members.forEach((member) => void keyed.set(member.key, member));
  const oldKeys = Object.keys(before);
  let offset = 0;
  let isInOrder = true;
  const slots = Object.keys(after).map((key, index) => {
    const dropped = oldKeys[index];
    const source = keyed.has(key) || dropped === void 0 || Object.hasOwn(after, dropped) ? key : dropped;
    const old = keyed.get(source);
    if (old && old.start < offset) isInOrder = false;
    offset = old?.start ?? offset;
    return { key, value: after[key], old, oldValue: before[source], offset };
  });
  return isInOrder ? slots : slots.sort((a, b) => a.offset - b.offset);
}
function listSlots(members, before, after) {
  let skipped = 0;
  return after.map((value, index) => {
    while (skipped < before.length - after.length && !isSameJson(before[index + skipped], value)) skipped++;
    return { value, old: members[index + skipped], oldValue: before[index + skipped] };
  });
}
function print(value, margin, style) {
  if (typeof value === "number") return style.typed(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inline = margin === void 0 || isList && value.every((item) => typeof item !== "object");
  const inner = inline ? void 0 : margin + style.indent;
  const members = Object.entries(value).map(
    ([key, item]) => (isList ? "" : `${JSON.stringify(key)}: `) + print(item, inner, style)
  );
  const body = inline || members.length === 0 ? members.join(", ") : inner + members.join(`,${inner}`) + margin;
  return isList ? `[${body}]` : `{${body}}`;
}
function headOf(key, old, text2) {
  if (key === void 0) return "";
  if (old?.key === key) return text2.slice(old.start, old.valueStart);
  return JSON.stringify(key) + (old ? text2.slice(old.keyEnd, old.valueStart) : ": ");
}
function render(start, end, before, after, margin, style) {
  const { text: text2 } = style;
  const members = style.scanner.members(start);
  const sameType = isObject(before) ? isObject(after) : Array.isArray(before) && Array.isArray(after);
  const slots = !sameType ? [] : isObject(after) ? objectSlots(members, asObject(before), after) : listSlots(members, asList(before), asList(after));
  const last2 = members.at(-1);
  if (!last2 || slots.length === 0) return print(after, margin, style);
  const gapBefore = (member) => member ? text2.slice(member.previousEnd, member.start) : "";
  const opening = text2.slice(start + 1, members[0]?.start);
  const body = slots.map(({ key, value, old, oldValue }, index) => {
    const gap = index === 0 ? opening : gapBefore(old) || gapBefore(members[1]) || `,${opening || " "}`;
    const head = headOf(key, old, text2);
    if (old && isSameJson(oldValue, value)) return gap + head + text2.slice(old.valueStart, old.end);
    const indentation = /[\r\n]([ \t]*)$/.exec(gap)?.[1];
    const inner = indentation === void 0 ? void 0 : style.lineBreak + indentation;
    return gap + head + (old ? render(old.valueStart, old.end, oldValue, value, inner, style) : print(value, inner, style));
  });
  return text2.charAt(start) + body.join("") + text2.slice(last2.end, end);
}
function renderText(text2, before, after, typed) {
  if (isSameJson(before, after)) return text2;
  const scanner = new JsonScanner(text2);
  const lineBreak = /\r\n?|\n/.exec(text2)?.[0] ?? "\n";
  const indent = /[\r\n]([ \t]+)"/.exec(text2)?.[1] ?? "  ";
  const [start, end] = [scanner.rootStart, text2.trimEnd().length];
  const style = { text: text2, scanner, lineBreak, indent, typed };
  return text2.slice(0, start) + render(start, end, before, after, lineBreak, style) + text2.slice(end);
}
function rewrite({ file, text: text2, value }, wanted, edit) {
  const read = (written) => new JsonDocument(file, written, JSON.parse(written));
  const spellings = onlyOnce(() => typedNumbers(text2));
  const typed = (number) => {
    const [spelling = String(number), other] = spellings().get(number) ?? [];
    if (other !== void 0) throw new Error("a number that moved is typed in two ways");
    return spelling;
  };
  const result = read(
    edit && [...spellings().values()].some(({ size }) => size > 1) ? withDistinctNumbers(text2, (copy) => rewrite(read(copy), edit(JSON.parse(copy))).text) : renderText(text2, value, wanted, typed)
  );
  if (!isSameJson(result.value, wanted)) throw new Error("the edited text does not hold the wanted value");
  return result;
}
var init_rewrite = __esm({
  "src/document/rewrite.ts"() {
    "use strict";
    init_values();
    init_json();
    init_json_scan();
    init_typed_numbers();
  }
});

// src/spec/render/signatures.ts
function withoutBrokenSignatures(written, rendered) {
  if (asList(rendered.signatures).length === 0 || isSameJson(written, rendered)) return { value: rendered, notes: [] };
  const { signatures: _, ...value } = rendered;
  return { value, notes: [DROPPED] };
}
var DROPPED;
var init_signatures = __esm({
  "src/spec/render/signatures.ts"() {
    "use strict";
    init_values();
    DROPPED = 'Dropped "signatures": they were made for another card than this one. Sign the result if callers verify it.';
  }
});

// src/sources/render-card.ts
function renderCard({ json, deployment }, shape) {
  const render4 = (card) => withoutBrokenSignatures(asObject(card), shape(deploy(asObject(card), deployment)));
  const { value, notes } = render4(json.value);
  return { text: rewrite(json, value, (card) => render4(card).value).text, notes };
}
var init_render_card = __esm({
  "src/sources/render-card.ts"() {
    "use strict";
    init_rewrite();
    init_deploy();
    init_signatures();
    init_values();
  }
});

// src/document/layout.ts
function indentedJson(text2) {
  let depth = 0;
  const newLine = () => `
${"  ".repeat(Math.min(depth, DEEPEST_INDENT))}`;
  const indented2 = compactJson(text2).replace(STRING_OR_PUNCTUATION, (token2) => {
    if (token2 === "{" || token2 === "[") depth++;
    else if (token2 === "}" || token2 === "]") {
      depth--;
      return newLine() + token2;
    } else if (token2 !== ",") return token2 === ":" ? ": " : token2;
    return token2 + newLine();
  });
  return `${indented2}
`;
}
var STRING_OR_SPACE, STRING_OR_PUNCTUATION, DEEPEST_INDENT, compactJson;
var init_layout = __esm({
  "src/document/layout.ts"() {
    "use strict";
    STRING_OR_SPACE = /("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g;
    STRING_OR_PUNCTUATION = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\}|\[\]|[{}[\],:]/g;
    DEEPEST_INDENT = 16;
    compactJson = (text2) => text2.replace(STRING_OR_SPACE, "$1");
  }
});

// src/sources/remote/printed.ts
function readPrinted(name, text2, deployment) {
  const content2 = readSpec(name, indentedJson(text2), deployment);
  return { ...content2, byteLength: Buffer.byteLength(compactJson(text2)), hasNoFile: true, isRendered: true };
}
var init_printed = __esm({
  "src/sources/remote/printed.ts"() {
    "use strict";
    init_layout();
    init_spec();
  }
});

// src/sources/remote/start-up.ts
function refusesConnections({ hostname, port, protocol }, timeout) {
  const host = hostname.replace(/^\[|\]$/g, "");
  const socket = (0, import_node_net.connect)({ host, port: Number(port || (protocol === "https:" ? 443 : 80)), timeout });
  return new Promise((resolve8) => {
    socket.on("connect", () => resolve8(false)).on("timeout", () => resolve8(false));
    socket.on("error", ({ code: code2 }) => resolve8(code2 === "ECONNREFUSED"));
  }).finally(() => socket.destroy());
}
async function waitForStartUp(url, longestMs) {
  if (!isLoopback(url)) return;
  const deadline = Date.now() + longestMs;
  while (await refusesConnections(url, longestMs) && Date.now() < deadline) await (0, import_promises2.setTimeout)(PAUSE_MS);
}
var import_node_net, import_promises2, PAUSE_MS;
var init_start_up = __esm({
  "src/sources/remote/start-up.ts"() {
    "use strict";
    import_node_net = require("node:net");
    import_promises2 = require("node:timers/promises");
    init_hosts();
    PAUSE_MS = 100;
  }
});

// src/sources/remote/agent.ts
var agent_exports = {};
__export(agent_exports, {
  cardUrl: () => cardUrl,
  readAgent: () => readAgent2,
  readServedCard: () => readServedCard
});
function cardUrl(agent) {
  const url = new URL(agent);
  if (!/(\.json|\/card)$/.test(url.pathname)) url.pathname = url.pathname.replace(/\/?$/, WELL_KNOWN);
  return url;
}
async function download(peer, version, patience) {
  const { url, name } = peer;
  const headers = { ...peer.headers, "a2a-version": version };
  const reply = await send({ url, peer: name, headers, maxBytes: MAX_SPEC_BYTES, isDirect: isLoopback(url) }, patience);
  if (reply.status !== 200) throw refusal(peer, reply.status, reply.headers.get("location"), CURE);
  const content2 = readSpec(shownUrl(url.href), reply.bytes, {});
  if (content2.card) return content2;
  throw new Failure(`${name} sent a reply that ${whyNot(content2, "agent card")}. ${CURE}`, { transient: true });
}
async function readServedCard(remote, version, patience = PATIENCE) {
  const peer = peerAt(remote, "agent", true);
  await waitForStartUp(peer.url, patience.timeoutMs);
  return download(peer, version, patience).catch((error) => {
    const isAbsent = statusOf(error) === 404 || statusOf(error) === 405;
    if (!isAbsent || peer.url.pathname !== "/") throw error;
    return download(peerAt(atCardUrl(remote, peer), "agent", true), version, patience);
  });
}
async function readAgent2({ file, options, remote = { url: file } }, patience = PATIENCE) {
  const peer = peerAt(atCardUrl(remote, peerAt(remote, "agent")), "agent");
  await waitForStartUp(peer.url, patience.timeoutMs);
  const served = await download(peer, "1.0", patience).catch(
    (error) => (
      // A2A has a server refuse a version that it does not speak.
      statusOf(error) === 400 ? download(peer, "0.3", patience) : Promise.reject(error)
    )
  );
  const origin2 = { json: served.json, deployment: options };
  const content2 = { ...readPrinted(file, renderCard(origin2, forAgentRegistry).text, {}), origin: origin2 };
  return [{ content: content2 }];
}
var WELL_KNOWN, CURE, atCardUrl;
var init_agent = __esm({
  "src/sources/remote/agent.ts"() {
    "use strict";
    init_agent_registry();
    init_failure();
    init_hosts();
    init_http();
    init_limits();
    init_render_card();
    init_spec();
    init_peer();
    init_printed();
    init_start_up();
    WELL_KNOWN = "/.well-known/agent-card.json";
    CURE = `Check the URL. One that ends in ".json" or "/card" is the card's own.`;
    atCardUrl = (remote, { url }) => ({ ...remote, url: cardUrl(url).href });
  }
});

// src/support/network/fetch.ts
async function streamingFetch(input2, init = {}, isDirect = false) {
  const request = new Request(input2, init);
  const { status, headers, body } = await open(new URL(request.url), {
    method: request.method,
    headers: Object.fromEntries(request.headers),
    body: request.body ? Buffer.from(await request.arrayBuffer()) : void 0,
    signal: init.signal ?? void 0,
    isDirect
  });
  const stream2 = WITHOUT_BODY.includes(status) ? void body.resume() : ReadableStream.from(body);
  return new Response(stream2, { status, headers: [...headers] });
}
var WITHOUT_BODY;
var init_fetch = __esm({
  "src/support/network/fetch.ts"() {
    "use strict";
    init_transport();
    WITHOUT_BODY = [204, 205, 304];
  }
});

// src/sources/remote/mcp-connection.ts
var import_promises3, CURE2, ANSWER_OR_EVENT_ID, Connection;
var init_mcp_connection = __esm({
  "src/sources/remote/mcp-connection.ts"() {
    "use strict";
    import_promises3 = require("node:timers/promises");
    init_failure();
    init_hosts();
    init_limits();
    init_fetch();
    init_peer();
    CURE2 = 'Give the URL of its Streamable HTTP endpoint, which often ends in "/mcp". The older SSE transport is not read.';
    ANSWER_OR_EVENT_ID = /"(result|error)"\s*:|^id:/m;
    Connection = class {
      peer;
      fail;
      closing = new AbortController();
      size = 0;
      replies = [];
      /** `fail` hears of a fault inside an event stream, which the client only logs. */
      constructor(peer, fail) {
        this.peer = peer;
        this.fail = fail;
      }
      fetch = async (_url, init = {}) => {
        const { url, name } = this.peer;
        if (init.method === "GET" && !new Headers(init.headers).has("last-event-id")) return new Response(null, { status: 405 });
        const { status, headers, body } = await streamingFetch(
          url,
          { ...init, signal: this.closing.signal },
          isLoopback(new URL(url))
        ).catch((error) => {
          if (error instanceof Failure) throw error;
          const cause = messageOf(error) || "no connection";
          throw new Failure(`${name} could not be reached: ${cause}. Check the network and the proxy variables.`, {
            transient: true
          });
        });
        const type = headers.get("content-type") ?? "";
        const stream2 = body && this.record(body, init.method === "POST" && status === 200 && type.includes("event-stream"));
        if (status >= 300 && status !== 400) throw refusal(this.peer, status, headers.get("location") ?? void 0, CURE2);
        if (status === 200 && type.includes("html"))
          throw new Failure(`${name} sent HTML, and no MCP reply. ${CURE2}`, { status, transient: true });
        return new Response(stream2, { status, headers });
      };
      /**
       * Drops what is still open. Aborting a reply that has arrived but is unread raises an error in Node that nobody can catch,
       * so every body is read as it comes, and gets a turn of the event loop to end.
       */
      async close() {
        await (0, import_promises3.setImmediate)();
        this.closing.abort();
      }
      /** The bodies that came since the last call. */
      takeReplies() {
        return this.replies.splice(0).map((chunks) => Buffer.concat(chunks).toString());
      }
      record(body, mustAnswer) {
        const { name } = this.peer;
        const chunks = [];
        this.replies.push(chunks);
        const copy = async (stream2) => {
          for await (const chunk of body) {
            this.size += chunk.length;
            if (this.size > MAX_SPEC_BYTES) throw tooBig(`${name} sent a list of tools that`, MAX_SPEC_BYTES);
            chunks.push(chunk);
            stream2.enqueue(chunk);
          }
          if (mustAnswer && !ANSWER_OR_EVENT_ID.test(Buffer.concat(chunks).toString())) throw new Error("it had no answer");
          stream2.close();
        };
        const brokenOff = (error) => error instanceof Failure ? error : new Failure(`${name} broke off its reply: ${messageOf(error)}.`, { transient: true });
        return new ReadableStream({
          start: (stream2) => void copy(stream2).catch((error) => {
            this.fail(brokenOff(error));
            stream2.error(brokenOff(error));
          })
        });
      }
    };
  }
});

// src/sources/remote/mcp-tools.ts
function messagesIn(reply) {
  if (/^\s*[{[]/.test(reply)) return [reply];
  const events = reply.replace(/\r\n?/g, "\n").split("\n\n");
  return events.map((event) => (event.match(/(?<=^|\n)data:[^\n]*/g) ?? []).map((line2) => line2.slice("data:".length)).join("\n"));
}
function holds(message, tools) {
  try {
    return isSameJson(asObject(JSON.parse(message).result).tools, tools);
  } catch {
    return false;
  }
}
function toolsAsSent(tools, replies) {
  const message = replies.flatMap(messagesIn).find((text2) => holds(text2, tools));
  if (message === void 0) return tools.map((tool) => JSON.stringify(tool));
  const scanner = new JsonScanner(message);
  const valueOfKey = (start, name) => scanner.members(start).findLast(({ key }) => key === name)?.valueStart ?? start;
  const list = valueOfKey(valueOfKey(scanner.rootStart, "result"), "tools");
  return scanner.members(list).map(({ start, end }) => message.slice(start, end));
}
var init_mcp_tools = __esm({
  "src/sources/remote/mcp-tools.ts"() {
    "use strict";
    init_json_scan();
    init_values();
  }
});

// src/sources/remote/mcp-session.ts
async function allPages(client, connection, { name }) {
  const pages = [];
  const cursors = /* @__PURE__ */ new Set();
  for (let params = {}; ; ) {
    const { tools, nextCursor } = await client.request({ method: "tools/list", params }, ANY_RESULT);
    if (!Array.isArray(tools)) throw new Failure(`${name} answered "tools/list" with no list of tools.`);
    pages.push(toolsAsSent(tools, connection.takeReplies()));
    if (!isFilled(nextCursor)) return pages.flat();
    if (cursors.has(nextCursor) || pages.length === MOST_PAGES) {
      const cause = cursors.has(nextCursor) ? "repeats a cursor" : `has over ${MOST_PAGES} pages`;
      throw new Failure(`${name} never ends its list of tools: it ${cause}. Check its "nextCursor".`);
    }
    cursors.add(nextCursor);
    params = { cursor: nextCursor };
  }
}
async function inSession(peer, mode, deadline) {
  let fail = () => {
  };
  const failed = new Promise((_resolve, reject) => {
    fail = reject;
  });
  deadline.throwIfAborted();
  deadline.addEventListener("abort", () => fail(deadline.reason));
  const connection = new Connection(peer, fail);
  const transport = new import_client4.StreamableHTTPClientTransport(peer.url, {
    fetch: connection.fetch,
    requestInit: { headers: peer.headers }
  });
  const client = new import_client4.Client(CLIENT, { versionNegotiation: { mode } });
  const converse = async () => {
    await client.connect(transport).catch((error) => {
      const isRefused = mode === "legacy" && (error instanceof import_client4.ProtocolError || error instanceof import_client4.SdkHttpError);
      throw isRefused ? new HandshakeRefused() : error;
    });
    return allPages(client, connection, peer);
  };
  try {
    return await Promise.race([failed, converse()]);
  } finally {
    await Promise.race([transport.terminateSession().catch(() => {
    }), (0, import_node_events2.once)(AbortSignal.timeout(LONGEST_GOODBYE_MS), "abort")]);
    await transport.close();
    await connection.close();
  }
}
async function listTools(peer, deadline) {
  try {
    return await inSession(peer, "legacy", deadline).catch(
      (error) => error instanceof HandshakeRefused ? inSession(peer, "auto", deadline) : Promise.reject(error)
    );
  } catch (error) {
    if (error instanceof Failure || deadline.aborted) throw error;
    const cause = error.name === "ZodError" ? "its reply is no JSON-RPC message" : quote(messageOf(error), 300);
    throw new Failure(`${peer.name} did not list its tools: ${cause}.`, { status: 200, transient: true });
  }
}
var import_node_events2, import_client4, CLIENT, MOST_PAGES, LONGEST_GOODBYE_MS, ANY_RESULT, HandshakeRefused;
var init_mcp_session = __esm({
  "src/sources/remote/mcp-session.ts"() {
    "use strict";
    import_node_events2 = require("node:events");
    import_client4 = require("./vendor/modelcontextprotocol-client.js");
    init_failure();
    init_phrases();
    init_values();
    init_mcp_connection();
    init_mcp_tools();
    CLIENT = { name: "agent-registry-drift", version: "1" };
    MOST_PAGES = 200;
    LONGEST_GOODBYE_MS = 2e3;
    ANY_RESULT = {
      "~standard": { version: 1, vendor: CLIENT.name, validate: (value) => ({ value: asObject(value) }) }
    };
    HandshakeRefused = class extends Error {
    };
  }
});

// src/sources/remote/mcp.ts
var mcp_exports = {};
__export(mcp_exports, {
  readServedTools: () => readServedTools,
  readServer: () => readServer
});
async function download2(peer, patience) {
  await waitForStartUp(peer.url, patience.timeoutMs);
  const timeoutMs = 2 * patience.timeoutMs;
  let isLate = false;
  const attempt = (deadline) => listTools(peer, deadline).catch((error) => {
    isLate = deadline.aborted;
    throw isLate ? new Failure(`${peer.name} did not list its tools within ${timeoutMs / 1e3} s.`, { transient: true }) : error;
  });
  const askedWait = (error) => {
    const { transient, status } = error instanceof Failure ? error.details : {};
    return transient && !isLate && (status === void 0 || isRetryable(status)) ? 0 : void 0;
  };
  const tools = await retry(attempt, askedWait, { ...patience, timeoutMs });
  return `{"tools":[${tools.join(",")}]}`;
}
async function readServer({ file, options, remote = { url: file } }, patience = PATIENCE) {
  const peer = peerAt(remote, "MCP server");
  const isPublic = !addressOf(remote.url).flaw && peer.url.search === "";
  const url = options.url ?? (isPublic ? remote.url : void 0);
  return [{ content: readPrinted(file, await download2(peer, patience), { ...options, url }) }];
}
var readServedTools;
var init_mcp = __esm({
  "src/sources/remote/mcp.ts"() {
    "use strict";
    init_urls();
    init_failure();
    init_http();
    init_retry();
    init_spec();
    init_mcp_session();
    init_peer();
    init_printed();
    init_start_up();
    readServedTools = async (remote) => readSpec(shownUrl(remote.url), await download2(peerAt(remote, "MCP server", true), PATIENCE), {});
  }
});

// src/check/gather/served.ts
async function ask(remote, card) {
  if (card) return (await Promise.resolve().then(() => (init_agent(), agent_exports))).readServedCard(remote, card.version);
  return (await Promise.resolve().then(() => (init_mcp(), mcp_exports))).readServedTools(remote);
}
async function readServed({ file, remote }, { card }, root) {
  const found = remote ? await ask(remote, card) : readSpec(file, readContents(file, MAX_SPEC_BYTES, { root }), {});
  if (card && found.card) return { from: file, entry: entryOfCopy(readCard(forAgentRegistry(found.card.value))) };
  const { tools, value: toolSpec } = found.toolSpec ?? {};
  if (!card && tools) return { from: file, entry: { kind: "mcp-server", isFromFile: true, tools, toolSpec } };
  const [what, kind] = card ? ["card", "agent card"] : ["tools", "list of tools"];
  throw new Failure(`The served ${what} cannot be read: ${quote(file)} ${whyNot(found, kind)}.`);
}
var init_served = __esm({
  "src/check/gather/served.ts"() {
    "use strict";
    init_entry();
    init_spec();
    init_card();
    init_agent_registry();
    init_files();
    init_failure();
    init_limits();
    init_phrases();
  }
});

// src/check/gather/probes.ts
var probes_exports = {};
__export(probes_exports, {
  askServers: () => askServers
});
async function askServers({ loaded, lookups }, plan) {
  const { options, file } = loaded.target;
  const { card, toolSpec } = loaded.content;
  const misplaced = !card && options.searches.length > 0 ? "searches" : !card && !toolSpec && options.served ? "served" : void 0;
  if (misplaced || !(card ?? toolSpec)) {
    const message = `"${misplaced}" can be checked only for an agent card${misplaced === "served" ? " or a tool spec" : ""}, and this target is none.`;
    return { searches: [], failures: misplaced && loaded.wanted ? [new Failure(message, { file })] : [] };
  }
  const [served, searches] = await Promise.all([
    options.served && readServed(options.served, loaded.content, plan.workspace.root).catch((error) => asFailure(error, file)),
    Promise.all(lookups.map((lookup) => card && runSearches(card, asMatch(lookup), options, plan.settings.search)))
  ]);
  return {
    served: served instanceof Failure ? void 0 : served,
    searches: searches.map((results2) => results2?.filter((result) => !(result instanceof Failure))),
    failures: [served, ...searches.flat()].filter((result) => result instanceof Failure)
  };
}
var init_probes = __esm({
  "src/check/gather/probes.ts"() {
    "use strict";
    init_failure();
    init_lookup();
    init_searches();
    init_served();
  }
});

// src/check/gather/audit.ts
var audit_exports = {};
__export(audit_exports, {
  audit: () => audit
});
function readEverything(targets, live) {
  const listings = /* @__PURE__ */ new Map();
  const read = async (project, location) => {
    const registry = live("agent-registry", { project, locations: [location] });
    const [lists, bindings = []] = await Promise.all([
      Promise.all(BOUND_KINDS.map((kind) => registry.list(kind))),
      registry.bindings?.()
    ]);
    return { project, location, bindings, entries: lists.flatMap((catalog) => catalog.entries) };
  };
  for (const { project, locations: locations2 } of new Set(targets.map(({ loaded }) => loaded.target.options))) {
    if (project !== void 0)
      for (const location of locations2) remember(listings, `${project} ${location}`, () => read(project, location));
  }
  return Promise.all(listings.values());
}
function goneTest(listings) {
  const urns = new Set(listings.flatMap(({ entries }) => entries.map(({ urn }) => urn)));
  const read = /* @__PURE__ */ new Set();
  for (const [, group] of Map.groupBy(listings, ({ project }) => project)) {
    const own2 = group.flatMap(({ entries }) => entries).filter((entry) => serviceIdOf(entry) !== void 0);
    const numbers = /* @__PURE__ */ new Set([group[0].project, "google", ...own2.map(({ urn }) => scopeOfUrn(urn).project)]);
    for (const { location, entries } of group) {
      for (const number of numbers) read.add(`${number} ${location}`);
      for (const { urn } of entries) read.add(`${scopeOfUrn(urn).project} ${location}`);
    }
  }
  return (urn) => {
    const { project, location } = scopeOfUrn(urn);
    const owner = isGoogleUrn(urn) ? "google" : project;
    return owner !== void 0 && /^urn:(agent|mcp|endpoint):/.test(urn) && !urns.has(urn) && read.has(`${owner} ${location}`);
  };
}
function findBrokenBindings(listings) {
  const isGone = goneTest(listings);
  const broken = listings.flatMap(({ bindings }) => bindings).flatMap((binding) => [
    { binding, end: binding.source, gone: binding.target ?? "" },
    { binding, end: binding.target, gone: binding.source ?? "" }
  ]).filter(({ gone }) => isGone(gone));
  return Map.groupBy(broken, ({ end = "" }) => end);
}
async function leavesOutTargets(plan) {
  if (!plan.isPartial) return plan.isThinned;
  const checked = new Set(plan.targets.map(({ file }) => file));
  return (await plan.withoutSelection()).targets.some(({ file }) => !checked.has(file));
}
async function whyNoOrphans(plan, targets) {
  if (await leavesOutTargets(plan)) return "only some of the repository's targets were checked";
  const isUnreadable = ({ loaded, failures }) => loaded.target.options.project !== void 0 && (failures.length > 0 || !loaded.wanted) || !!loaded.content.service && loaded.content.service.id === void 0;
  return plan.misses.length > 0 || targets.some(isUnreadable) ? "a target could not be read, and may be the one that claims an entry" : void 0;
}
function entriesNamedBy(lookup) {
  if (lookup.outcome === "matched") return [lookup.held, ...lookup.namesakes];
  return lookup.outcome === "ambiguous" ? lookup.candidates : [];
}
async function audit(plan, targets, live) {
  const listings = await readEverything(targets, live);
  const brokenBindings = findBrokenBindings(listings);
  const reason = await whyNoOrphans(plan, targets);
  if (reason !== void 0) return { brokenBindings, note: `Orphaned entries were not looked for: ${reason}.` };
  const claimed = new Set(targets.flatMap(({ lookups }) => lookups.flatMap(entriesNamedBy)).map(({ urn }) => urn));
  const kinds = new Set(targets.map(({ loaded }) => loaded.wanted?.kind));
  const isOrphan = (entry) => kinds.has(entry.kind) && serviceIdOf(entry) !== void 0 && !entry.byGoogle && !claimed.has(entry.urn);
  return { brokenBindings, orphans: listings.flatMap(({ entries }) => entries.filter(isOrphan)) };
}
var BOUND_KINDS;
var init_audit = __esm({
  "src/check/gather/audit.ts"() {
    "use strict";
    init_names2();
    init_values();
    BOUND_KINDS = ["agent", "mcp-server", "endpoint"];
  }
});

// src/rules/shared/rule.ts
var SEVERITIES, isAboutFile, isAboutEntry, fullHelp, ownSeverity;
var init_rule = __esm({
  "src/rules/shared/rule.ts"() {
    "use strict";
    SEVERITIES = ["error", "warning", "notice"];
    isAboutFile = ({ group }) => group === "file" || group === "card";
    isAboutEntry = ({ group }) => group === "drift" || group === "set-up";
    fullHelp = ({ caveat, help: help2, command: command2 }) => `${caveat ? `${caveat} ` : ""}${help2}${command2 ? `: ${command2}` : "."}`;
    ownSeverity = (rule, problem) => problem.severity ?? rule.severity;
  }
});

// src/check/judge/run-rules.ts
function withoutCommand(violation) {
  const { problem } = violation;
  const help2 = `First mend the file's own errors, or it may be refused. ${problem.help}`;
  return problem.isUpload ? { ...violation, problem: { ...problem, command: void 0, help: help2 } } : violation;
}
function addViolations(violations, evidence, rules, levels) {
  const replaced = [];
  for (const rule of rules) {
    const input2 = evidence[rule.reads];
    const level = levels.get(rule.id);
    if (input2 === void 0 || level === "off" || replaced.includes(rule.id)) continue;
    const problems = rule.check(input2, evidence) ?? [];
    if (problems.length > 0) replaced.push(...rule.replaces ?? []);
    for (const problem of problems)
      violations.push({ rule, problem, evidence, severity: level ?? ownSeverity(rule, problem), status: "new" });
  }
}
function runRules(evidences, levels) {
  const violations = [];
  evidences.forEach((evidence, index) => {
    addViolations(violations, evidence, index === 0 ? RULES : PER_ENTRY_RULES, levels);
  });
  return violations.some(isFaultOfFile) ? violations.map(withoutCommand) : violations;
}
var PER_ENTRY_RULES, isFaultOfFile;
var init_run_rules = __esm({
  "src/check/judge/run-rules.ts"() {
    "use strict";
    init_rules();
    init_rule();
    PER_ENTRY_RULES = RULES.filter(isAboutEntry);
    isFaultOfFile = ({ rule, problem }) => isAboutFile(rule) && ownSeverity(rule, problem) === "error";
  }
});

// src/check/verdict.ts
function fails({ severity, status }, settings) {
  const threshold = settings["fail-on"];
  if (threshold === "never" || settings["only-new"] && status === "existing") return false;
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}
function makeReport({ targets, findings, notes, failures, unlisted, ignored, hasFailed, lacksBase }) {
  const counts = { error: 0, warning: 0, notice: 0, ...unlisted, ignored };
  for (const { severity } of findings) counts[severity]++;
  const errors = uniqueBy(failures, ({ message, details }) => `${details.file} ${details.line} ${message}`).map(
    ({ message, details }) => ({
      file: details.file === void 0 ? null : mask(details.file),
      line: details.line ?? null,
      message: mask(message)
    })
  );
  const hasDrift = targets.some(({ drift }) => drift === "true");
  const sawAll = errors.length === 0 && targets.length > 0 && targets.every(({ drift }) => drift === "false");
  return {
    result: errors.length > 0 ? "error" : hasFailed ? "fail" : "pass",
    drift: hasDrift ? "true" : sawAll ? "false" : "unknown",
    counts,
    targets,
    findings,
    errors,
    notes: [...new Set(notes)].map(mask),
    lacksBase
  };
}
var failedReport, withFailure;
var init_verdict = __esm({
  "src/check/verdict.ts"() {
    "use strict";
    init_rule();
    init_secrets();
    init_values();
    failedReport = (...failures) => makeReport({ targets: [], findings: [], notes: [], failures, ignored: 0, hasFailed: false });
    withFailure = (report, failure) => ({
      ...report,
      result: "error",
      errors: [...report.errors, ...failedReport(failure).errors]
    });
  }
});

// src/check/judge/ignore.ts
var Ignores;
var init_ignore = __esm({
  "src/check/judge/ignore.ts"() {
    "use strict";
    init_equality();
    init_rules();
    Ignores = class {
      ignored = 0;
      plan;
      byRule;
      used = /* @__PURE__ */ new Set();
      constructor(plan) {
        this.plan = plan;
        this.byRule = Map.groupBy(plan.config?.ignore ?? [], ({ rule }) => rule);
      }
      without(violations) {
        return this.byRule.size === 0 ? violations : violations.filter((item) => !this.hides(item));
      }
      /** A finding that lists several things is hidden only when all of them are. */
      hides({ rule, problem: { subject, values: values2 = [subject], document }, evidence }) {
        const items = this.byRule.get(rule.id)?.filter((item) => item.coversFile(evidence.file.path) || document && item.coversFile(document.file));
        if (!items) return false;
        const isCovered = (thing) => {
          const matching = items.filter((item) => item.subject === void 0 || tagKey(item.subject) === tagKey(thing));
          for (const item of matching) this.used.add(item);
          return matching.length > 0;
        };
        const isHidden = values2.map(isCovered).every(Boolean) || !values2.includes(subject) && isCovered(subject);
        if (isHidden) this.ignored++;
        return isHidden;
      }
      /** The items that hid nothing, although this run could have raised what they are for. */
      unused(evidence) {
        const { config, isPartial } = this.plan;
        const wasLookedFor = ({ rule, coversFile }) => {
          const covered = evidence.filter(({ file }) => coversFile(file.path));
          if (covered.length === 0) return !isPartial;
          const input2 = RULES_BY_ID.get(rule)?.reads ?? "file";
          return (!isPartial || !coversFile("\0")) && covered.some((each) => each[input2]);
        };
        return config?.ignore.filter((item) => !this.used.has(item) && wasLookedFor(item)).map(({ rule, subject, pointer }) => ({
          item: subject ? `${rule} ${subject}` : rule,
          document: config.document,
          pointer: `${pointer}/rule`
        }));
      }
    };
  }
});

// src/document/positions.ts
function excerptOf(masked, start, end) {
  const { length } = masked;
  const from = Math.max(0, start - CONTEXT);
  const markEnd = Math.min(end, length, start + 2 * CONTEXT);
  const to = Math.min(length, markEnd + CONTEXT);
  return [
    (from > 0 ? "\u2026" : "") + masked.slice(from, start),
    masked.slice(start, markEnd).trimEnd(),
    masked.slice(markEnd, to).trimEnd() + (to < length - 2 ? "\u2026" : "")
  ];
}
var CONTEXT, BLOCK_START, LINE_BREAK, NEVER, Positions;
var init_positions = __esm({
  "src/document/positions.ts"() {
    "use strict";
    init_masked_source();
    CONTEXT = 60;
    BLOCK_START = "-----BEGIN ";
    LINE_BREAK = /\r\n?|\n/g;
    NEVER = 2 ** 30 - 1;
    Positions = class {
      text;
      lineStarts = [0];
      maskedLines = /* @__PURE__ */ new Map();
      maskedWhole;
      constructor(text2) {
        this.text = text2;
      }
      /** The excerpt is masked, and cut short where the line is long. */
      of({ start, end }) {
        const endLine = this.lineOf(end);
        const endLineStart = this.lineStarts[endLine - 1];
        const line2 = start >= endLineStart ? endLine : this.lineOf(start);
        const lineStart = this.lineStarts[line2 - 1];
        const masked = this.maskedLines.get(line2) ?? this.maskLine(lineStart, this.lineStarts[line2]);
        this.maskedLines.set(line2, masked);
        const excerpt = excerptOf(masked, start - lineStart, end - lineStart);
        return { line: line2, column: start - lineStart + 1, endLine, endColumn: end - endLineStart + 1, excerpt };
      }
      maskLine(start, end) {
        this.maskedWhole ??= this.text.includes(BLOCK_START) && maskSource(this.text);
        return this.maskedWhole ? this.maskedWhole.slice(start, end) : maskSource(this.text.slice(start, end));
      }
      lineOf(offset) {
        const { lineStarts, text: text2 } = this;
        let high = lineStarts.length;
        let start = lineStarts[high - 1];
        for (LINE_BREAK.lastIndex = start; start <= offset; lineStarts[high++] = start)
          start = LINE_BREAK.test(text2) ? LINE_BREAK.lastIndex : NEVER;
        let low = lineStarts[high - 2] <= offset ? high - 1 : 1;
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

// src/support/digest.ts
function digest(...parts) {
  crypto ??= process.getBuiltinModule("node:crypto");
  return crypto.hash("sha256", JSON.stringify(parts)).slice(0, 20);
}
var crypto;
var init_digest = __esm({
  "src/support/digest.ts"() {
    "use strict";
  }
});

// src/check/judge/locate.ts
var inFileOrder, MAX_SUBJECT_LENGTH, positionsIn, Locator, maskPointer;
var init_locate = __esm({
  "src/check/judge/locate.ts"() {
    "use strict";
    init_pointer();
    init_positions();
    init_rule();
    init_card_form();
    init_digest();
    init_phrases();
    init_secrets();
    init_values();
    inFileOrder = (a, b) => a.line - b.line || a.column - b.column;
    MAX_SUBJECT_LENGTH = 1e3;
    positionsIn = ({ text: text2 }) => new Positions(text2);
    Locator = class {
      positions = /* @__PURE__ */ new Map();
      translators = /* @__PURE__ */ new WeakMap();
      locate({ rule, problem, evidence, severity, status }, origin2) {
        const { file } = evidence;
        const { card } = file;
        const document = problem.document ?? file.document;
        const pointer = card?.misspelt.length && !problem.document ? remember(this.translators, card, writtenPointers)(problem.pointer) : problem.pointer;
        const span = document?.locate(pointer, problem.onKey) ?? { start: 0, end: 0 };
        const positions = document ? remember(this.positions, document, positionsIn) : new Positions("");
        const subject = mask(shorten(problem.subject, MAX_SUBJECT_LENGTH));
        const help2 = mask(fullHelp(problem));
        const { line: line2, column, endLine, endColumn, excerpt } = positions.of(span);
        return {
          rule: rule.id,
          severity,
          status,
          isDrift: rule.group === "drift" && ownSeverity(rule, problem) !== "notice",
          isNews: problem.isNews,
          subject,
          message: mask(origin2.label ? `In ${origin2.label}: ${problem.message}` : problem.message),
          help: help2,
          // The help ends in it, and masking keeps every length.
          command: problem.command && help2.slice(-problem.command.length),
          diff: problem.diff && mask(problem.diff),
          file: document?.file ?? file.path,
          inRepository: !file.hasNoFile || document !== file.document,
          pointer: maskPointer(pointer),
          line: line2,
          column,
          endLine,
          endColumn,
          excerpt,
          target: origin2.index,
          fingerprint: () => digest(rule.id, origin2.path, origin2.project, origin2.location, rule.subjectKey?.(subject) ?? subject)
        };
      }
      /** Lets go of a target's own file, and keeps those that targets share. */
      forget(document) {
        if (document && this.positions.delete(document)) document.forget?.();
      }
    };
    maskPointer = (pointer) => pointer.includes("~") ? keysOf(pointer).map(mask).reduce((at, key) => child(at, key), "") : mask(pointer);
  }
});

// src/sources/endpoint.ts
var endpoint;
var init_endpoint = __esm({
  "src/sources/endpoint.ts"() {
    "use strict";
    init_text();
    init_urls();
    init_failure();
    init_phrases();
    init_spec();
    endpoint = {
      read({ declared, options }) {
        const { named, document, pointer } = declared;
        const url = filledUrl(options.url ?? named, options);
        if (addressOf(url).url) return [{ content: { document, root: pointer, url } }];
        throw new Failure(
          `The endpoint ${quote(url)} is no absolute URL, or has a placeholder that "variables" does not fill.`,
          placeIn(document, pointer)
        );
      }
    };
  }
});

// src/spec/skill-file.ts
var skill_file_exports = {};
__export(skill_file_exports, {
  readFrontMatter: () => readFrontMatter
});
function readFrontMatter(file, text2) {
  const end = /^---[ \t]*[\r\n]/.test(text2) ? text2.search(/[\r\n]---[ \t]*(?:[\r\n]|$)/) : -1;
  const [document] = end < 0 ? [] : parseYaml(file, text2, "The front matter", { allText: true, end: end + 1 });
  if (!document || !isFilled(asObject(document.value).name)) {
    throw new Failure('A SKILL.md starts with YAML front matter between two --- lines, and that has a "name".', {
      file,
      line: 1
    });
  }
  return document;
}
var init_skill_file = __esm({
  "src/spec/skill-file.ts"() {
    "use strict";
    init_yaml();
    init_failure();
    init_values();
  }
});

// src/sources/file.ts
async function parseSkill({ file }, contents) {
  const { readFrontMatter: readFrontMatter2 } = await Promise.resolve().then(() => (init_skill_file(), skill_file_exports));
  const document = readFrontMatter2(file, decodeText(contents, "The skill", file));
  return { document, frontMatter: document.value };
}
var contentsOf, parseSpec, specFile, skillFile;
var init_file2 = __esm({
  "src/sources/file.ts"() {
    "use strict";
    init_text();
    init_files();
    init_limits();
    init_spec();
    contentsOf = ({ file }, checkout) => readContents(file, MAX_SPEC_BYTES, checkout);
    parseSpec = ({ file, options }, contents) => readSpec(file, contents, options);
    specFile = {
      read: (target, checkout) => [{ content: parseSpec(target, contentsOf(target, checkout)) }],
      parse: parseSpec
    };
    skillFile = {
      read: async (target, checkout) => [{ content: await parseSkill(target, contentsOf(target, checkout)) }],
      parse: parseSkill
    };
  }
});

// src/sources/stdin.ts
var stdin_exports = {};
__export(stdin_exports, {
  readStandardInput: () => readStandardInput
});
async function readToEnd() {
  if ((0, import_node_tty.isatty)(STDIN)) throw new Failure('The card is "-", but standard input is a terminal. Pipe the card in, or name its file.');
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of process.stdin) {
      size += chunk.length;
      if (size > MAX_SPEC_BYTES) throw tooBig("Standard input", MAX_SPEC_BYTES);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`Standard input cannot be read: ${messageOf(error)}`);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.toString().trim() !== "") return bytes;
  throw new Failure('The card is "-", but standard input is empty. Check that the command before the pipe prints the card.');
}
async function readStandardInput({ file, options }) {
  input ??= readToEnd();
  return [{ content: { ...readSpec(file, await input, options), hasNoFile: true } }];
}
var import_node_tty, STDIN, input;
var init_stdin = __esm({
  "src/sources/stdin.ts"() {
    "use strict";
    import_node_tty = require("node:tty");
    init_failure();
    init_limits();
    init_spec();
    STDIN = 0;
  }
});

// src/sources/terraform/changes.ts
function mayBeSame({ service: old }, { service: service2 }) {
  const fields = ["kind", "id", "project", "location"];
  return fields.every((field) => old[field] === void 0 || service2[field] === void 0 || old[field] === service2[field]);
}
function componentsOf(changes) {
  const keepsService = ({ before, after }) => !!before && !!after && mayBeSame(before, after);
  const destroyed = changes.flatMap(
    (change) => change.before && change.actions?.includes("delete") && !keepsService(change) ? [change.before] : []
  );
  const takeOver = (after) => {
    const { id } = after.service;
    const index = destroyed.findIndex((old) => id !== void 0 && old.service.id === id && mayBeSame(old, after));
    return index < 0 ? void 0 : destroyed.splice(index, 1)[0];
  };
  const living = changes.flatMap((change) => {
    const { actions, before, after: content2 } = change;
    if (!content2 || actions?.length === 1 && actions[0] === "forget") return [];
    if (!actions) return [{ content: content2 }];
    if (actions.includes("no-op")) return [{ content: content2, before: "same" }];
    return [{ content: content2, before: keepsService(change) ? before : takeOver(content2) ?? "added" }];
  });
  return [...living, ...destroyed.map((content2) => ({ content: content2, isDeleted: true }))];
}
var init_changes = __esm({
  "src/sources/terraform/changes.ts"() {
    "use strict";
  }
});

// src/sources/terraform/committed.ts
function readCandidate(file, root) {
  const text2 = textIfReadable(file, MAX_FILE_BYTES, root);
  if (text2 === void 0 || !SPEC_KEY.test(text2)) return [];
  try {
    return [{ file, text: text2, value: JSON.parse(text2) }];
  } catch {
    return [];
  }
}
function nameOf(value) {
  const { name, tools } = asObject(value);
  return asText(name ?? asObject(asList(tools)[0]).name) ?? "";
}
function committedFiles(jsonFiles, root) {
  let byName;
  return (content2) => {
    const { json } = content2;
    if (!json) return content2;
    byName ??= Map.groupBy(
      jsonFiles.flatMap((file) => readCandidate(file, root)),
      ({ value }) => nameOf(value)
    );
    const distance3 = ({ file }) => (0, import_node_path8.relative)(json.file, file).split(/[\\/]/).length;
    const equal = (byName.get(nameOf(json.value)) ?? []).filter(({ value }) => isSameJson(json.value, value));
    const [nearest] = equal.sort((a, b) => distance3(a) - distance3(b));
    if (!nearest) return content2;
    const document = new JsonDocument(nearest.file, nearest.text, json.value);
    return { ...content2, document, json: document };
  };
}
var import_node_path8, MAX_FILE_BYTES, SPEC_KEY;
var init_committed = __esm({
  "src/sources/terraform/committed.ts"() {
    "use strict";
    import_node_path8 = require("node:path");
    init_json();
    init_values();
    init_repository();
    MAX_FILE_BYTES = 256 * 1024;
    SPEC_KEY = /"(?:skills|supportedInterfaces|protocolVersion|tools|inputSchema)"/;
  }
});

// src/sources/terraform/resource-lines.ts
function lineUnder(rootModule, { calls, name }, modules) {
  let module2 = rootModule;
  for (const call of calls) module2 = modules.get(module2?.calls.get(call) ?? "");
  return module2?.services.get(name);
}
function configuredIn(output) {
  const { resources, module_calls: calls } = asObject(asObject(output.configuration).root_module);
  const managed = asList(resources).filter((item) => asObject(item).mode === "managed");
  return [
    ...managed.map((item) => asText(asObject(item).address) ?? ""),
    ...Object.keys(asObject(calls)).map((name) => `module.${name}`)
  ];
}
function best(items, score) {
  if (items.length < 2) return items;
  const scores = items.map(score);
  const top = Math.max(...scores);
  return items.filter((_item, index) => scores[index] === top);
}
function rootModulesOf(planFile, output, resources, modules) {
  const configured = new Set(configuredIn(output));
  const names = resources.flatMap(({ after }) => [after?.at("project").text, after?.at("service_id").text]).filter(isDefined);
  const sharedBlocks = ({ declared }) => [...declared].filter((address) => configured.has(address)).length;
  const clues = [
    sharedBlocks,
    (module2) => configured.size > 0 ? -module2.declared.size : 0,
    ({ folder }) => Number(folder === (0, import_node_path9.dirname)((0, import_node_path9.resolve)(planFile))),
    ({ code: code2 }) => names.filter((name) => code2.includes(`"${name}"`)).length
  ];
  const candidates = [...modules.values()].filter((module2) => resources.some((resource) => lineUnder(module2, resource, modules)));
  const plausible = candidates.filter((module2) => sharedBlocks(module2) * 2 >= configured.size);
  return clues.reduce((left, clue) => best(left, clue), plausible);
}
function resourceLines(planFile, output, resources, modules) {
  const rootModules = rootModulesOf(planFile, output, resources, modules);
  return (resource) => {
    const [line2, ...others] = new Set(rootModules.map((module2) => lineUnder(module2, resource, modules)));
    return others.length === 0 ? line2 : void 0;
  };
}
var import_node_path9;
var init_resource_lines = __esm({
  "src/sources/terraform/resource-lines.ts"() {
    "use strict";
    import_node_path9 = require("node:path");
    init_values();
  }
});

// src/sources/terraform/attributes.ts
var memberOf, markOf, Attributes;
var init_attributes = __esm({
  "src/sources/terraform/attributes.ts"() {
    "use strict";
    init_values();
    memberOf = (value, key) => typeof value === "object" && value !== null ? value[key] : void 0;
    markOf = (marks, key) => marks === true || memberOf(marks, key);
    Attributes = class _Attributes {
      value;
      unknown;
      sensitive;
      constructor(value, unknown, sensitive) {
        this.value = value;
        this.unknown = unknown;
        this.sensitive = sensitive;
      }
      at(key) {
        const sensitive = this.sensitive.map((marks) => markOf(marks, key));
        return new _Attributes(memberOf(this.value, key), markOf(this.unknown, key), sensitive);
      }
      /** Why the value cannot be had, to complete "It is ...". */
      get whyHidden() {
        if (this.sensitive.includes(true)) return "marked sensitive";
        return this.unknown === true ? "known only after apply" : void 0;
      }
      /** Terraform writes an unset string as null or as "". */
      get text() {
        return this.whyHidden ? void 0 : asText(this.value) || void 0;
      }
      get blocks() {
        return asList(this.value).map((_block, index) => this.at(index));
      }
    };
  }
});

// src/sources/terraform/show-output.ts
function whyNotJson(text2) {
  const start = text2.slice(0, SAMPLE_LENGTH).trimStart();
  if (start === "") return `The file is empty, as when the command that writes it has failed. ${WRITE_IT}`;
  if (/^\{"@level"/m.test(start)) return IS_LOG;
  if (WRAPPER_LINE.test(start) || text2.includes("\n::debug::")) {
    return 'The wrapper of setup-terraform has added its own lines to the plan. Give that step "terraform_wrapper: false", or setup-opentofu "tofu_wrapper: false".';
  }
  const cause = start.startsWith("{") ? "it is cut off, or has other output mixed in" : 'it is not what "show -json" prints';
  return `The plan is not JSON: ${cause}. ${WRITE_IT}`;
}
function whyUnusable(output) {
  if ("@level" in output) return IS_LOG;
  if ("lineage" in output) {
    return 'This is a state as Terraform stores it. Run "terraform show -json > state.json", and name state.json.';
  }
  const major = Number.parseInt(asText(output.format_version) ?? "", 10);
  if (major > FORMAT_MAJOR) {
    return `The plan has format_version ${major}, and this release reads up to ${FORMAT_MAJOR}. Update agent-registry-drift.`;
  }
  if (output.errored === true)
    return 'The plan errored, so it is incomplete. Mend what "terraform plan" reported, and plan again.';
  if (major >= 0 && (isPlan(output) || isState(output))) return void 0;
  return `This is JSON, but neither a plan nor a state. ${WRITE_IT}`;
}
function readShowOutput(file, root) {
  const contents = readContents(file, MAX_CATALOG_BYTES, { root });
  if (contents.slice(0, 4).toString() === "PK") {
    throw new Failure('This is a binary plan. Run "terraform show -json tfplan > plan.json" on it, and name plan.json.', {
      file
    });
  }
  const text2 = decodeText(contents, "The plan", file);
  let output;
  try {
    output = asObject(JSON.parse(text2));
  } catch {
    throw new Failure(whyNotJson(text2), { file });
  }
  const refusal3 = whyUnusable(output);
  if (refusal3) throw new Failure(refusal3, { file });
  return output;
}
var FORMAT_MAJOR, WRITE_IT, IS_LOG, SAMPLE_LENGTH, WRAPPER_LINE, isPlan, isState;
var init_show_output = __esm({
  "src/sources/terraform/show-output.ts"() {
    "use strict";
    init_text();
    init_files();
    init_failure();
    init_limits();
    init_values();
    FORMAT_MAJOR = 1;
    WRITE_IT = 'Run "terraform plan -out=tfplan", then "terraform show -json tfplan > plan.json", and name plan.json.';
    IS_LOG = `This is the log of "terraform plan -json", which has no values. ${WRITE_IT}`;
    SAMPLE_LENGTH = 4096;
    WRAPPER_LINE = /^(?:\[command\]|::(?:debug|set-output)\b)/m;
    isPlan = (output) => "planned_values" in output || "resource_changes" in output;
    isState = (output) => "values" in output || Object.keys(output).every((key) => key.endsWith("_version"));
  }
});

// src/sources/terraform/resources.ts
function identify2(item) {
  const address = asText(item.address) ?? SERVICE_TYPE;
  const steps = address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, "").split(".");
  return {
    address: item.deposed ? `${address} (deposed)` : address,
    calls: steps.slice(0, -2).filter((_step, index) => index % 2 === 1),
    name: asText(item.name) ?? "",
    isOpenTofu: /opentofu/.test(asText(item.provider_name) ?? "")
  };
}
function planned(item) {
  const change = asObject(item.change);
  const sensitive = [change.before_sensitive, change.after_sensitive];
  return {
    ...identify2(item),
    actions: asList(change.actions),
    before: isObject(change.before) ? new Attributes(change.before, false, sensitive) : void 0,
    after: isObject(change.after) ? new Attributes(change.after, change.after_unknown, sensitive) : void 0
  };
}
function stored(rootModule) {
  const modules = [asObject(rootModule)];
  for (const module2 of modules) for (const child2 of asList(module2.child_modules)) modules.push(asObject(child2));
  return modules.flatMap(({ resources }) => asList(resources).filter(isService2)).filter((item) => !item.deposed_key).map((item) => ({ ...identify2(item), after: new Attributes(item.values, false, [item.sensitive_values]) }));
}
function resourcesIn(output) {
  if (!isPlan(output)) return stored(asObject(output.values).root_module);
  const deferred = asList(output.deferred_changes).map((item) => asObject(item).resource_change);
  return [...asList(output.resource_changes), ...deferred].filter(isService2).map(planned);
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
function kindOf2(values2) {
  const blocksOf = (kind) => values2.at(SPEC_BLOCKS[kind]);
  return KINDS.find((kind) => blocksOf(kind).blocks.length > 0) ?? KINDS.find((kind) => blocksOf(kind).whyHidden) ?? "endpoint";
}
function readInterface2(block) {
  const binding = block.at("protocol_binding").text;
  return {
    url: block.at("url").text ?? "",
    binding: binding === "PROTOCOL_BINDING_UNSPECIFIED" ? void 0 : coreBinding(binding) ?? binding
  };
}
function readService({ address, isOpenTofu }, values2) {
  const kind = kindOf2(values2);
  const interfaces = values2.at("interfaces");
  return {
    address,
    kind,
    noSpec: kind === "endpoint" || values2.at(SPEC_BLOCKS[kind]).at(0).at("type").text === "NO_SPEC",
    id: values2.at("service_id").text,
    project: values2.at("project").text,
    location: values2.at("location").text,
    displayName: values2.at("display_name").text,
    description: values2.at("description").text,
    interfaces: interfaces.whyHidden ? void 0 : interfaces.blocks.map(readInterface2),
    registerWith: isOpenTofu ? "tofu apply" : "terraform apply"
  };
}
function unknownUrl(values2) {
  const interfaces = values2.at("interfaces");
  const why = interfaces.whyHidden ?? interfaces.blocks.map((block) => block.at("url").whyHidden).find(Boolean);
  return why && { what: "URL", why };
}
function readPlannedSpec(text2, document) {
  const spec = readSpec(document.file, text2, {});
  const { syntaxFault } = spec;
  return syntaxFault ? { syntaxFault: { ...syntaxFault, text: document.text, span: document.locate("") } } : spec;
}
function readContent(resource, values2, document) {
  const service2 = readService(resource, values2);
  const { kind, noSpec: noSpec2, interfaces } = service2;
  const hasOwnUrl = noSpec2 || kind === "mcp-server";
  const around = hasOwnUrl ? { service: service2, document, url: interfaces?.[0]?.url || void 0, unknown: unknownUrl(values2) } : { service: service2, document };
  if (noSpec2) return around;
  const content2 = values2.at(SPEC_BLOCKS[kind]).at(0).at("content");
  if (content2.whyHidden) return { ...around, unknown: { what: "content", why: content2.whyHidden } };
  return { ...readPlannedSpec(content2.text ?? "", document), ...around };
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
var plan_exports = {};
__export(plan_exports, {
  readPlan: () => readPlan
});
function readPlan({ file }, root) {
  const output = readShowOutput(file, root);
  const resources = resourcesIn(output);
  if (resources.length === 0) return [];
  const files = listFiles2(root, /\.(?:tf|tofu|json)$/);
  const modules = readModules(
    files.filter((path) => !isJson(path)),
    root
  );
  const lineOf = resourceLines(file, output, resources, modules);
  const inCommittedFile = committedFiles(files.filter(isJson), root);
  const onPlan = { file, text: "", value: void 0, locate: () => ({ start: 0, end: 0 }) };
  const changes = resources.map((resource) => {
    const { actions, before, after } = resource;
    const document = lineOf(resource) ?? onPlan;
    return {
      actions,
      before: actions?.includes("no-op") ? void 0 : before && readContent(resource, before, document),
      after: after && readContent(resource, after, document)
    };
  });
  return componentsOf(changes).map(
    (component) => component.isDeleted ? component : { ...component, content: inCommittedFile(component.content) }
  );
}
var isJson;
var init_plan2 = __esm({
  "src/sources/terraform/plan.ts"() {
    "use strict";
    init_changes();
    init_committed();
    init_modules();
    init_repository();
    init_resource_lines();
    init_resources2();
    init_service();
    init_show_output();
    isJson = (file) => file.endsWith(".json");
  }
});

// src/sources/index.ts
var SOURCES;
var init_sources = __esm({
  "src/sources/index.ts"() {
    "use strict";
    init_endpoint();
    init_file2();
    SOURCES = {
      card: specFile,
      skill: skillFile,
      endpoint,
      stdin: { read: async (target) => (await Promise.resolve().then(() => (init_stdin(), stdin_exports))).readStandardInput(target) },
      agent: { read: async (target) => (await Promise.resolve().then(() => (init_agent(), agent_exports))).readAgent(target) },
      mcp: { read: async (target) => (await Promise.resolve().then(() => (init_mcp(), mcp_exports))).readServer(target) },
      terraform: { read: async (target, { root }) => (await Promise.resolve().then(() => (init_plan2(), plan_exports))).readPlan(target, root) }
    };
  }
});

// src/check/read.ts
function targetOfService(target, file, { id, project, location, registerWith }) {
  const { options } = target;
  const locations2 = location === void 0 ? options.locations : [location].filter((name) => LOCATION.test(name));
  const home = project ?? options.project;
  const isLive = options.project !== void 0 && mayBeOneProject(home ?? "", options.project) && locations2.length > 0;
  const nowhere = id === void 0 && { project: void 0, snapshots: [], gemini: void 0 };
  const entry = id && home && location ? `projects/${home}/locations/${location}/services/${id}` : id;
  return {
    ...target,
    file,
    options: {
      ...options,
      project: isLive ? options.project : void 0,
      locations: locations2,
      gemini: options.project === void 0 || mayBeOneProject(home ?? "", options.project) ? options.gemini : void 0,
      entry,
      registerWith: options.registerWith ?? registerWith,
      ...nowhere
    }
  };
}
function loadedFrom(target, content2) {
  const { service: service2, document } = content2;
  return {
    target: service2 ? targetOfService(target, document?.file ?? target.file, service2) : target,
    content: content2,
    wanted: entryOf(content2)
  };
}
function loadComponent(target, { content: content2, before, isDeleted }) {
  const loaded = loadedFrom(target, content2);
  if (before === void 0 && !isDeleted) return loaded;
  return { ...loaded, isDeleted, before: typeof before === "object" ? loadedFrom(target, before) : before };
}
async function readSources({ targets, workspace }, notes = []) {
  const load = (target, components) => {
    if (components.length === 0)
      notes.push(`${quote(target.file)} has nothing for Agent Registry, so nothing of it was checked.`);
    return components.map((component) => loadComponent(target, component));
  };
  const read = (target) => {
    try {
      const reading = sourceOf(target).read(target, workspace);
      if (!(reading instanceof Promise)) return load(target, reading);
      return reading.then((components) => load(target, components)).catch((error) => [unreadable(target, error)]);
    } catch (error) {
      return [unreadable(target, error)];
    }
  };
  const all = [];
  for (const reading of targets.map(read))
    for (const item of reading instanceof Promise ? await reading : reading) all.push(item);
  return all;
}
var sourceOf, unreadable;
var init_read = __esm({
  "src/check/read.ts"() {
    "use strict";
    init_entry();
    init_names2();
    init_table();
    init_sources();
    init_failure();
    init_phrases();
    sourceOf = ({ kind }) => SOURCES[kind];
    unreadable = (target, error) => ({
      target,
      content: { hasNoFile: !isPath(target.file) },
      failure: asFailure(error, isPath(target.file) ? target.file : void 0)
    });
  }
});

// src/check/resolve/claims.ts
function claimedNames(loaded) {
  const names = onlyOnce(
    () => new Set(loaded.flatMap(({ wanted }) => wanted?.card && wanted.name !== void 0 ? textKey(wanted.name) : []))
  );
  return { has: (name) => names().has(name) };
}
function isMatchedWithoutName({ target: { options } }, lookup) {
  if (lookup?.outcome !== "matched") return false;
  const { registry, wanted, held } = lookup;
  const isList = ({ snapshots }) => snapshots.length > 1 || !snapshots[0]?.isLone;
  const isShared = !(registry instanceof SnapshotRegistry) || options.snapshots !== void 0 && isList(registry);
  return isShared && options.entry === void 0 && !!wanted.card && held.name !== wanted.name;
}
function ownerAmong(claims, { loaded, match: match2 }) {
  if (isInStep(match2.diff)) return void 0;
  const isSurer = (other) => !other.loaded.target.isFoundByContent || isInStep(other.match.diff);
  const surer = loaded.target.isFoundByContent ? claims.find(isSurer) : void 0;
  if (surer || fitsExactly(match2)) return surer;
  return claims.find(
    (other) => fitsExactly(other.match) && (!other.loaded.target.isFoundByContent || loaded.target.isFoundByContent)
  );
}
function findOwners(targets) {
  const claims = targets.flatMap(
    ({ loaded, lookups }) => lookups.flatMap((match2) => match2.outcome === "matched" ? [{ loaded, match: match2 }] : [])
  );
  const owners = /* @__PURE__ */ new Map();
  for (const contested of Map.groupBy(claims, ({ match: match2 }) => match2.held).values()) {
    if (contested.length === 1) continue;
    for (const claim of contested) {
      const owner = ownerAmong(contested, claim);
      if (owner) owners.set(claim.match, owner.loaded.target.file);
    }
  }
  return owners;
}
function refuseSharedAgents(loaded) {
  const cards = loaded.filter(({ target, wanted }) => namesOneAgent(target.options.gemini) && wanted?.card);
  for (const group of Map.groupBy(cards, ({ target }) => target.options.gemini ?? "").values()) {
    if (group.every(({ wanted }) => isSameJson(wanted?.card?.value, group[0].wanted?.card?.value))) continue;
    const names = group.map(({ target, content: content2 }) => content2.service?.address ?? target.file);
    const message = `"gemini-enterprise" names one agent, but there are ${group.length} cards for it: ${quoteAll(names, 3)}.`;
    throw refusalAt(
      group[0].target.declared,
      `${message} Name the app, or give each card its agent under "targets" in the config file.`
    );
  }
}
var fitsExactly;
var init_claims = __esm({
  "src/check/resolve/claims.ts"() {
    "use strict";
    init_diff2();
    init_equality();
    init_names();
    init_match();
    init_registry();
    init_target_options();
    init_phrases();
    init_values();
    fitsExactly = ({ wanted, held, diff: diff3 }) => wanted.kind === "mcp-server" ? diff3.tools.missing.length + diff3.tools.stale.length === 0 : sharesUrl(held, wanted);
  }
});

// src/check/resolve/resolve.ts
function listLive({ target: { options }, wanted }, live) {
  const list = async (copy, kind) => {
    try {
      const registry = live(copy, options);
      return { copy, registry, catalog: await registry.list(kind) };
    } catch (error) {
      return { copy, error };
    }
  };
  return Promise.all(wanted ? liveCopiesOf(options, wanted.kind).map((copy) => list(copy, wanted.kind)) : []);
}
function withoutClaimedNamesakes(targets) {
  if (!targets.some(({ lookups }) => lookups.some((lookup) => asMatch(lookup)?.namesakes.length))) return targets;
  const matched = new Set(targets.flatMap(({ lookups }) => lookups.map((lookup) => asMatch(lookup)?.held)));
  const cleared = (lookup) => lookup.outcome === "matched" ? { ...lookup, namesakes: lookup.namesakes.filter((entry) => !matched.has(entry)) } : lookup;
  return targets.map((resolved) => ({ ...resolved, lookups: resolved.lookups.map(cleared) }));
}
function withoutOthersEntries(resolved, owners) {
  if (!resolved.loaded.target.isFoundByContent) return resolved;
  const lookups = resolved.lookups.map((lookup) => {
    const owner = owners.get(lookup);
    if (owner === void 0 || lookup.outcome !== "matched") return lookup;
    return { outcome: "ambiguous", registry: lookup.registry, wanted: lookup.wanted, candidates: [lookup.held], owner };
  });
  return { ...resolved, lookups };
}
async function resolveEntries(plan, loaded, registries, base) {
  refuseSharedAgents(loaded);
  const resolver = new Resolver(plan, loaded);
  const { live } = registries;
  const listings = live && await Promise.all(loaded.map((item) => listLive(item, live)));
  const resolveAll = () => loaded.map((item, index) => resolver.resolve(item, registries.snapshots, listings?.[index], base?.beforeOf(item)));
  let targets = resolveAll();
  if (plan.isPartial && targets.some(({ loaded: item, lookups }) => isMatchedWithoutName(item, lookups[0]))) {
    resolver.claimed = claimedNames([...loaded, ...await readSources(await plan.withoutSelection())]);
    targets = resolveAll();
  }
  targets = withoutClaimedNamesakes(targets);
  const owners = findOwners(targets);
  return {
    targets: owners.size > 0 ? targets.map((resolved) => withoutOthersEntries(resolved, owners)) : targets,
    owners,
    resolveVersion: async (version, snapshots) => resolver.resolve(version, snapshots, live && await listLive(version, live))
  };
}
var Resolver;
var init_resolve = __esm({
  "src/check/resolve/resolve.ts"() {
    "use strict";
    init_targets();
    init_failure();
    init_read();
    init_claims();
    init_lookup();
    init_registries();
    Resolver = class {
      claimed;
      plan;
      loaded;
      snapshotUses;
      constructor(plan, loaded) {
        this.plan = plan;
        this.loaded = loaded;
        this.claimed = claimedNames(loaded);
      }
      resolve(loaded, snapshots, live = [], before) {
        const { target, content: content2, wanted, failure } = loaded;
        const { options } = target;
        const failures = failure ? [failure] : [];
        let snapshot;
        try {
          snapshot = snapshots.open(snapshotFilesOf(target), options);
        } catch (error) {
          failures.push(asFailure(error, target.file));
        }
        if (!wanted) return { loaded, lookups: [], unread: [], failures };
        const otherSnapshot = snapshot && this.isForOthers(snapshot, target, wanted) ? snapshot.files[0] : void 0;
        const own2 = otherSnapshot === void 0 && wanted.kind !== "endpoint" ? snapshot : void 0;
        const path = wanted.kind === "mcp-server" ? this.plan.workspace.toRoot(target.file) : void 0;
        const clues = { entry: options.entry, before: before === "added" ? void 0 : before, path, claimed: this.claimed };
        const isLive = !!own2 && live.some(({ copy }) => copy === own2.copy);
        const sought = { content: content2, wanted, mayBeAbsent: before === "added" || !!target.isFoundByContent };
        let lookups = [];
        const unread = [];
        const listings = own2 && !isLive ? [{ copy: own2.copy, registry: own2, catalog: own2.list(wanted.kind) }, ...live] : live;
        for (const listing of listings) {
          try {
            if ("error" in listing) throw listing.error;
            lookups = lookups.concat(lookUp(sought, listing.registry, listing.catalog, clues));
          } catch (error) {
            unread.push(listing.copy);
            failures.push(asOutage(error, target.file));
          }
        }
        const savedOf = (lookup) => own2?.copy === lookup.registry.copy ? findSaved(lookup, own2, !!options.snapshots, clues) : void 0;
        return { loaded, lookups, unread, saved: isLive ? lookups.map(savedOf) : void 0, otherSnapshot, failures };
      }
      /** A list of agents, saved for the card beside it, says nothing about a tool spec in the same folder. */
      isForOthers({ snapshots }, target, { kind }) {
        if (snapshots.some(({ saved }) => saved.some(({ entry }) => entry.kind === kind))) return false;
        const use = (user, userKind) => `${userKind} ${snapshotFilesOf(user)[0]}`;
        this.snapshotUses ??= new Set(this.loaded.map((item) => use(item.target, item.wanted?.kind)));
        return snapshots.some(({ saved }) => saved[0] && this.snapshotUses?.has(use(target, saved[0].entry.kind)));
      }
    };
  }
});

// src/check/base/deleted.ts
function followMoves(missing, versions) {
  const moved = /* @__PURE__ */ new Map();
  if (missing.length === 0) return { deleted: [], moved };
  const all = [...versions.keys()];
  const added = Map.groupBy(
    all.filter((item) => versions.get(item) === "added"),
    ({ wanted }) => wanted?.kind ?? ""
  );
  const owners = new Map(all.map((item) => [item.wanted, item]));
  const catalogs = new Map([...added].map(([kind, items]) => [kind, new Catalog(items.flatMap(({ wanted }) => wanted ?? []))]));
  const names = claimedNames(all);
  const deleted = missing.filter((item) => {
    const { wanted, target } = item;
    const catalog = catalogs.get(wanted?.kind ?? "");
    const heirs = wanted && catalog ? match(catalog, wanted, { claimed: /* @__PURE__ */ new Set() }).flat() : [];
    for (const heir of heirs.flatMap((entry) => owners.get(entry) ?? []))
      moved.set(heir, { ...item, target: { ...heir.target, file: target.file } });
    return heirs.length === 0 && !(wanted?.name !== void 0 && names.has(textKey(wanted.name)));
  });
  return { deleted, moved };
}
function deletionOf({ loaded, lookups, unread, failures }, stillHeld, movedTo, registerWith) {
  const { target, wanted } = loaded;
  const { service: service2, document } = loaded.content;
  const { entry } = target.options;
  const isItsOwn = (held) => !stillHeld.has(labelOf(held)) && (entry !== void 0 || held.kind !== "agent" || namesOf(held).includes(wanted?.name ?? ""));
  const leftBehind = [...Map.groupBy(lookups, ({ registry }) => registry.copy).values()].filter(([{ outcome }]) => outcome !== "ambiguous").map((group) => ({
    registry: group[0].registry,
    entries: group.flatMap((lookup) => asMatch(lookup)?.held ?? []).filter(isItsOwn)
  }));
  const evidence = {
    file: fileEvidence({ target, content: service2 ? { service: service2, document } : {} }, 0),
    settings: remedySettings(target, true, registerWith),
    change: { before: wanted, deletion: { movedTo, leftBehind: leftBehind.length > 0 ? leftBehind : void 0 } }
  };
  return {
    target,
    before: "added",
    evidence: [evidence],
    failures: failures.filter(({ details }) => unread.length > 0 && details.file === void 0 && !details.isAbsence)
  };
}
var init_deleted = __esm({
  "src/check/base/deleted.ts"() {
    "use strict";
    init_catalog();
    init_entry();
    init_equality();
    init_match();
    init_names2();
    init_evidence();
    init_claims();
    init_lookup();
  }
});

// src/check/base/reader.ts
async function readVersion(target, contents) {
  try {
    const content2 = Buffer.byteLength(contents) > MAX_SPEC_BYTES ? {} : await sourceOf(target).parse?.(target, contents);
    return loadedFrom(target, content2 ?? {});
  } catch {
    return { target, content: {} };
  }
}
function sameEnvironment(candidates, options) {
  const likeness = (other) => ["locations", "entry", "snapshots", "url", "gemini"].filter((key) => String(other[key]) === String(options[key])).length + Number(String([...other.variables]) === String([...options.variables])) + (other.project === options.project ? 10 : 0);
  const [nearest] = candidates.toSorted((a, b) => likeness(b) - likeness(a));
  if (!nearest) return void 0;
  const locations2 = nearest.locations.filter((name) => options.locations.includes(name));
  const project = nearest.project === options.project && locations2.length > 0 ? options.project : void 0;
  return { ...nearest, project, locations: locations2, gemini: nearest.gemini === options.gemini ? options.gemini : void 0 };
}
var import_node_fs10, import_node_util2, isSameEnvironment, BaseReader;
var init_reader = __esm({
  "src/check/base/reader.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    import_node_util2 = require("node:util");
    init_store();
    init_targets();
    init_kind();
    init_files();
    init_limits();
    init_values();
    init_read();
    isSameEnvironment = (a, b) => (0, import_node_util2.isDeepStrictEqual)({ ...a, rules: void 0 }, { ...b, rules: void 0 });
    BaseReader = class {
      plan;
      history;
      contents = /* @__PURE__ */ new Map();
      changedLists = /* @__PURE__ */ new Map();
      constructor(plan, history) {
        this.plan = plan;
        this.history = history;
      }
      /** For a link, git has only where it points. */
      pathOf(file) {
        const { workspace } = this.plan;
        const isLink2 = (0, import_node_fs10.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink();
        return workspace.toRoot(isLink2 ? workspace.normalise((0, import_node_fs10.realpathSync)(file)) : file);
      }
      stateOf(file) {
        return this.history.stateOf(this.pathOf(file));
      }
      nameAtBase(file) {
        const from = this.history.renames.get(this.plan.workspace.toRoot(file));
        return from === void 0 ? file : this.plan.workspace.fromRoot(from);
      }
      changedSnapshots(target) {
        return remember(
          this.changedLists,
          snapshotFilesOf(target),
          (files) => files.filter((file) => this.stateOf(file) === "changed")
        );
      }
      async fetch(files) {
        const paths2 = new Map(files.filter((file) => !this.contents.has(file)).map((file) => [file, this.pathOf(file)]));
        const found = await this.history.read([...new Set(paths2.values())]);
        for (const [file, path] of paths2) this.contents.set(file, found.get(path));
      }
      /** Only for a file that was fetched. */
      contentsOf(file) {
        return this.contents.get(file);
      }
      async snapshotsOf(targets) {
        const changed = [...new Set(targets.flatMap((target) => this.changedSnapshots(target)))];
        await this.fetch(changed.map((file) => this.nameAtBase(file)));
        const fromDisk = readFromDisk(this.plan.workspace);
        return new SnapshotStore(
          (file) => this.stateOf(file) === "changed" ? this.contentsOf(this.nameAtBase(file)) : fromDisk(file)
        ).load(targets.map(snapshotFilesOf));
      }
      /** The plan of the base's config file, where the change edits, adds or deletes that. */
      async planAtBase() {
        const { configFiles, config, workspace } = this.plan;
        const changed = configFiles.filter((file) => this.stateOf(file) === "changed");
        if (changed.length === 0) return void 0;
        await this.fetch(changed.map((file) => this.nameAtBase(file)));
        const read = (file) => changed.includes(file) ? this.contentsOf(this.nameAtBase(file)) : readIfPresent(file, MAX_SPEC_BYTES, workspace);
        const contents = configFiles.map(read).find(isDefined);
        return config || contents !== void 0 ? this.plan.withConfig(contents).catch(() => void 0) : void 0;
      }
      async versionOf(loaded, basePlan) {
        const { target } = loaded;
        if (loaded.failure) return "same";
        const { declared, kind } = target;
        const isFile = !!sourceOf(target).parse;
        const state = isFile ? this.stateOf(target.file) : "same";
        if (state === "generated" || loaded.content.hasNoFile || loaded.content.service) return "generated";
        const file = this.nameAtBase(target.file);
        const isItself = (other) => other.kind === kind && (isFile ? other.file === file : other.declared?.named === declared?.named);
        const known = kind === "card" ? basePlan?.optionsFor(file) : basePlan?.targets.filter(isItself).map(({ options: options2 }) => options2);
        const options = known ? sameEnvironment(known, target.options) : target.options;
        if (!options) return "added";
        if (state === "same") {
          if (!basePlan || isSameEnvironment(options, target.options))
            return this.changedSnapshots(target).length > 0 ? loaded : state;
          if (!isFile) return { ...loaded, target: { ...target, options } };
        }
        const contents = state === "same" ? readIfPresent(file, MAX_SPEC_BYTES, this.plan.workspace) : this.contentsOf(file);
        return contents === void 0 ? "added" : readVersion({ ...target, file, options }, contents);
      }
      /** Those of the files that were cards or tool specs at the base, as they were. */
      async targetsAtBase(files, basePlan) {
        const targets = files.flatMap(
          (file) => basePlan.optionsFor(file).map((options) => ({ kind: "card", file, options, isFoundByContent: basePlan.needsPlainContent(file) }))
        );
        await this.fetch(targets.map(({ file }) => file));
        const read = await Promise.all(targets.map((target) => readVersion(target, this.contentsOf(target.file) ?? "")));
        return read.filter(
          ({ target, content: content2, wanted }) => wanted && (!target.isFoundByContent || isPlainlySpec(content2.json?.value))
        );
      }
    };
  }
});

// src/check/base/file-changes.ts
async function readFileChanges(plan, loaded, history) {
  const { workspace } = plan;
  const reader = new BaseReader(plan, history);
  const basePlan = await reader.planAtBase();
  const isChanged = (file) => reader.stateOf(file) === "changed";
  const changed = loaded.filter(({ target, failure }) => !failure && sourceOf(target).parse && isChanged(target.file));
  await reader.fetch(changed.map(({ target }) => reader.nameAtBase(target.file)));
  const present = new Set(loaded.flatMap(({ target }) => [target.file, reader.nameAtBase(target.file)]));
  const movedTo = new Map([...history.renames].map(([to, from]) => [workspace.fromRoot(from), workspace.fromRoot(to)]));
  const gone = [...history.deleted.map((path) => workspace.fromRoot(path)), ...movedTo.keys()].filter(
    (file) => !present.has(file)
  );
  const doubtful = new Set(plan.doubtful.filter(isChanged));
  const { needsPlainContent } = basePlan ?? plan;
  const unnamed = [...doubtful, ...gone.filter(needsPlainContent)];
  const candidates = [...gone.filter((file) => !needsPlainContent(file)), ...unnamed.slice(0, MOST_UNNAMED_FILES)];
  const lapsed = await reader.targetsAtBase(candidates, basePlan ?? plan);
  const isBroken = ({ target }) => doubtful.has(target.file);
  const targets = lapsed.filter(isBroken).map(({ target }) => ({ ...target, options: plan.optionsFor(target.file)[0] ?? target.options }));
  const broken = await readSources({ targets, workspace });
  const versions = /* @__PURE__ */ new Map();
  for (const item of loaded.concat(broken)) versions.set(item, await reader.versionOf(item, basePlan));
  const { deleted, moved } = followMoves(
    lapsed.filter((item) => !isBroken(item)),
    versions
  );
  for (const [item, version] of moved) versions.set(item, version);
  const note = unnamed.length > MOST_UNNAMED_FILES ? `The change deletes over ${MOST_UNNAMED_FILES} JSON files, so a deleted card with no usual name may have been missed.` : void 0;
  return { basePlan, versions, broken, deleted, movedTo, note, snapshotsOf: (all) => reader.snapshotsOf(all) };
}
var MOST_UNNAMED_FILES;
var init_file_changes = __esm({
  "src/check/base/file-changes.ts"() {
    "use strict";
    init_read();
    init_deleted();
    init_reader();
    MOST_UNNAMED_FILES = 100;
  }
});

// src/check/base/weakenings.ts
function weakerSettings(before, now) {
  const names = Object.entries(STRICTNESS).filter(([name, order]) => order.indexOf(now[name]) < order.indexOf(before[name])).map(([name]) => name);
  if (now["max-bytes"] > before["max-bytes"]) names.push("max-bytes");
  return names.map((name) => `sets "${name}" to ${now[name]}`);
}
function loweredRules(before, now) {
  return [.../* @__PURE__ */ new Set([...before.keys(), ...now.keys()])].flatMap((id) => {
    const rule = RULES_BY_ID.get(id);
    const level = now.get(id) ?? rule?.severity ?? "error";
    const ceiling = LEVELS.indexOf(before.get(id) ?? rule?.severity ?? "error") + Number(!before.has(id) && !!rule?.canBeWorse);
    return LEVELS.indexOf(level) < ceiling ? `lowers ${quote(id)} to ${level}` : [];
  });
}
function lostComparisons(former, heir) {
  const [before, now] = [former.options, heir.options];
  const kept = snapshotFilesOf(heir);
  const snapshots = now.project ? [] : snapshotFilesOf(former).filter((file) => !kept.includes(file) && (before.snapshots || (0, import_node_fs11.existsSync)(file)));
  if (before.project !== void 0 && before.project !== now.project)
    return [`stops reading the project ${quote(before.project)}`];
  const locations2 = before.project === void 0 ? [] : before.locations.filter((name) => !now.locations.includes(name));
  return [
    ...locations2.map((name) => `stops reading the location ${quote(name)}`),
    ...before.gemini !== void 0 && before.gemini !== now.gemini ? [`stops reading ${quote(before.gemini)}`] : [],
    ...snapshots.length > 0 ? [`stops reading ${quoteAll(snapshots, 3)}`] : [],
    ...before.served && before.served.file !== now.served?.file ? [`stops reading ${quote(before.served.file)}`] : [],
    ...before.searches.filter((query) => !now.searches.includes(query)).map((query) => `drops the search ${quote(query)}`)
  ];
}
function hiddenUrl(before, now) {
  const [was, is] = [before.target.options, now.target.options];
  if (was.url === is.url && isSameJson([...was.variables], [...is.variables])) return void 0;
  if (urlsOf(before.wanted) !== "" && urlsOf(now.wanted) === "") return "stops comparing the URL of";
  const hasMoved = writtenUrlsOf(now) !== "" && writtenUrlsOf(now) !== writtenUrlsOf(before);
  return hasMoved && urlsOf(before.wanted) === urlsOf(now.wanted) ? 'keeps the old URL, through "url", for' : void 0;
}
function weakerTargets(before, now, versions) {
  const current = Map.groupBy(now.targets, nameOf2);
  const formers = Map.groupBy(before.targets, nameOf2);
  const hidden = [];
  for (const [item, version] of versions) {
    if (typeof version === "string") continue;
    const { file } = item.target;
    const loss = hiddenUrl(version, item);
    if (loss) hidden.push({ name: file, loss });
    const [first, ...rest] = formers.has(file) ? [] : before.optionsFor(version.target.file).map((options) => ({ ...item.target, options }));
    if (first) formers.set(file, [first, ...rest]);
  }
  const losses = [...formers].flatMap(([name, environments]) => {
    const heirs = current.get(name);
    if (!heirs) return { name, loss: "stops checking" };
    const lost = environments.flatMap((former) => {
      const each = heirs.map((heir) => [
        ...lostComparisons(former, heir),
        ...loweredRules(former.options.rules, heir.options.rules)
      ]);
      return each.sort((a, b) => a.length - b.length)[0] ?? [];
    });
    if (lost.length === 0 && heirs.length < environments.length) lost.push("drops an environment");
    return [...new Set(lost)].map((loss) => ({ name, loss: `${loss} for` }));
  });
  return [...Map.groupBy([...losses, ...hidden], ({ loss }) => loss)].map(([loss, group]) => {
    const names = group.map(({ name }) => name);
    return `${loss} ${quoteAll(names, 5)}`;
  });
}
function newIgnores(before, now) {
  const isCoveredBy = (item, old) => old.rule === item.rule && (old.subject ?? item.subject) === item.subject && now.targets.every(({ file }) => old.coversFile(file) || !item.coversFile(file));
  return (now.config?.ignore ?? []).filter((item) => !before.config?.ignore.some((old) => isCoveredBy(item, old))).map(({ rule, subject }) => `ignores ${quote(subject ? `${rule} ${subject}` : rule)}`);
}
var import_node_fs11, LEVELS, STRICTNESS, nameOf2, urlsOf, writtenUrlsOf, findWeakenings;
var init_weakenings = __esm({
  "src/check/base/weakenings.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    init_entry();
    init_equality();
    init_rules();
    init_targets();
    init_card();
    init_phrases();
    init_values();
    LEVELS = ["off", "notice", "warning", "error"];
    STRICTNESS = {
      "fail-on": ["never", "error", "warning", "notice"],
      pending: ["allow", "auto", "fail"],
      "only-new": [true, false],
      search: [false, true],
      audit: [false, true]
    };
    nameOf2 = ({ kind, file, declared }) => kind === "endpoint" ? declared?.named ?? file : file;
    urlsOf = (entry) => String(entry && publicInterfaces(entry).map(urlKey));
    writtenUrlsOf = ({ content: { json, card } }) => urlsOf(json && card && entryOfCard(readCard(asObject(json.value))));
    findWeakenings = (before, now, versions) => [
      .../* @__PURE__ */ new Set([
        ...weakerTargets(before, now, versions),
        ...newIgnores(before, now),
        ...weakerSettings(before.settings, now.settings)
      ])
    ];
  }
});

// src/check/base/base.ts
var base_exports = {};
__export(base_exports, {
  loadBase: () => loadBase
});
async function loadBase(plan, all, history) {
  const files = history && await readFileChanges(
    plan,
    all.filter(({ before, isDeleted }) => !before && !isDeleted),
    history
  );
  const loaded = all.filter(({ isDeleted }) => !isDeleted).concat(files?.broken ?? []);
  const versions = new Map(files?.versions);
  for (const item of loaded) if (item.before) versions.set(item, item.before);
  const deleted = all.filter(({ isDeleted }) => isDeleted).concat(files?.deleted ?? []);
  const movedTo = files?.movedTo ?? /* @__PURE__ */ new Map();
  const read = [...versions.values()].filter((version) => typeof version === "object");
  const targets = [...read, ...deleted].map(({ target }) => target);
  const snapshots = await (files?.snapshotsOf(targets) ?? new SnapshotStore(readFromDisk(plan.workspace)).load(targets.map(snapshotFilesOf)));
  const beforeOf = (item) => {
    const version = versions.get(item);
    return typeof version === "object" ? version.wanted : version === "added" ? version : void 0;
  };
  async function resolve8({ targets: present, resolveVersion }) {
    const lookUpAll = (items) => Promise.all(items.map((item) => resolveVersion(item, snapshots)));
    const [earlier, leaving] = await Promise.all([lookUpAll(read), lookUpAll(deleted)]);
    const resolvedOf = new Map(earlier.map((resolved) => [resolved.loaded, resolved]));
    const matched = leaving.length > 0 ? present.flatMap(({ lookups }) => lookups.flatMap((item) => asMatch(item)?.held ?? [])) : [];
    const stillHeld = new Set(matched.map(labelOf));
    return {
      deleted: leaving,
      deletions: (registerWith) => leaving.map((item) => deletionOf(item, stillHeld, movedTo.get(item.loaded.target.file), registerWith?.(item))),
      historyOf(item) {
        const version = versions.get(item);
        if (version === void 0) return void 0;
        if (typeof version === "string") return { change: {}, version };
        const lostSnapshot = snapshotFilesOf(version.target).find((file) => snapshots.has(file));
        const resolved = resolvedOf.get(version);
        const wasCompared = resolved.lookups.some((lookup) => lookup.outcome === "matched" && !lookup.held.isFromFile);
        return { change: { before: version.wanted, wasCompared }, lostSnapshot, version: resolved };
      }
    };
  }
  const lapsed = files ? [...files.deleted, ...files.broken] : [];
  const explained = lapsed.map(({ target }) => target.file).filter((file) => !movedTo.has(file));
  const config = files?.basePlan && { plan: files.basePlan, weakenings: findWeakenings(files.basePlan, plan, files.versions) };
  const notes = [history?.note, files?.note].filter(isDefined);
  return { loaded, deleted, explained, config, notes, beforeOf, resolve: resolve8 };
}
var init_base = __esm({
  "src/check/base/base.ts"() {
    "use strict";
    init_names2();
    init_store();
    init_targets();
    init_values();
    init_lookup();
    init_deleted();
    init_file_changes();
    init_weakenings();
  }
});

// src/check/report.ts
var EXIT_STATUS, sawRegistry;
var init_report = __esm({
  "src/check/report.ts"() {
    "use strict";
    EXIT_STATUS = { pass: 0, fail: 1, error: 2 };
    sawRegistry = (target) => target.comparedWith !== null && !target.fromCard;
  }
});

// src/report/escape.ts
function fenceFor(text2, least) {
  const longest = (text2.match(/`+/g) ?? []).reduce((most, run3) => Math.max(most, run3.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}
function code(text2) {
  if (HARMLESS.test(text2)) return `\`${text2}\``;
  const content2 = plain(text2).replace(/(?<![\w/])@(?=\w)/g, `@${ZERO_WIDTH_SPACE}`) || " ";
  const fence = fenceFor(content2, 1);
  const padding = /^[` ]|[` ]$/.test(content2) && content2.trim() ? " " : "";
  return fence + padding + content2 + padding + fence;
}
function unquote(quoted) {
  if (!quoted.includes("\\") && quoted.indexOf('"', 1) === quoted.length - 1) return quoted.slice(1, -1);
  try {
    return quoted.includes("\\u") ? quoted : JSON.parse(quoted);
  } catch {
    return quoted;
  }
}
function fenced(content2, language) {
  const fence = fenceFor(content2, 3);
  return `${fence}${language}
${content2}
${fence}`;
}
var UNPRINTABLE, defuse, plain, toJson, commandData, commandProperty, ZERO_WIDTH_SPACE, HARMLESS, ENTITIES, words, prose, cell, urlPath;
var init_escape = __esm({
  "src/report/escape.ts"() {
    "use strict";
    init_phrases();
    init_values();
    UNPRINTABLE = /[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]|##\[/g;
    defuse = (found) => found === "##[" ? `##${asEscape("[")}` : asEscape(found);
    plain = (text2) => text2.replace(UNPRINTABLE, (found) => found === "	" ? "  " : defuse(found));
    toJson = (value) => `${JSON.stringify(value, null, 2)}
`.replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|##\[/g, defuse);
    commandData = (text2) => text2.split("\n").map(plain).join("\n").replaceAll("%", "%25").replaceAll("\n", "%0A");
    commandProperty = (text2) => commandData(text2).replaceAll(":", "%3A").replaceAll(",", "%2C");
    ZERO_WIDTH_SPACE = "\u200B";
    HARMLESS = /^\w[\w ./:-]*\w$/;
    ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
    words = memoised(
      (text2) => plain(text2).replace(/[@#]|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`).replace(/[\\`*_[\]~$]/g, "\\$&").replace(/[&<>]/g, (character) => ENTITIES[character] ?? "")
    );
    prose = (message) => message.split(/((?:"(?:[^"\\]|\\.){0,2000}")+)/).map((part, index) => index % 2 === 0 ? words(part) : code(unquote(part))).join("");
    cell = (markdown) => markdown.replaceAll("\\|", `\\${ZERO_WIDTH_SPACE}|`).replaceAll("|", "\\|");
    urlPath = (path) => path.split("/").map((part) => encodeURIComponent(part).replace(/[()'!*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)).join("/");
  }
});

// src/report/wording.ts
function tally({ counts, errors }) {
  const parts = SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) => count(counts[severity], severity));
  if (errors.length > 0) parts.unshift(`${count(errors.length, "problem")} with the check itself`);
  return (parts.join(", ") || "no findings") + (counts.ignored > 0 ? `, ${counts.ignored} ignored` : "");
}
function comparedWith({
  comparedWith: source,
  snapshots = [],
  fromCard,
  project,
  location,
  deleted,
  copy
}) {
  if (deleted) return "deleted by this change";
  if (source === "registry") return `compared with the live registry, ${quote(`${project}/${location}`)}`;
  if (source === "gemini-enterprise") return `compared with Gemini Enterprise, ${quote(`${project}/${location}`)}`;
  if (source === null && copy === "gemini-enterprise") return "not compared with Gemini Enterprise";
  if (source === null) return "compared with nothing";
  return `compared with ${quoteAll(snapshots, 3)}${fromCard ? ", which was made from the card" : ""}`;
}
var RULE_RANKS, byImportance, VERDICTS, placeOfError, adviceOf, needsAttention;
var init_wording2 = __esm({
  "src/report/wording.ts"() {
    "use strict";
    init_rules();
    init_rule();
    init_phrases();
    RULE_RANKS = new Map(RULES.map(({ id }, index) => [id, index]));
    byImportance = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || Number(a.status === "existing") - Number(b.status === "existing") || Number(b.status === "pending") - Number(a.status === "pending") || (RULE_RANKS.get(a.rule) ?? 0) - (RULE_RANKS.get(b.rule) ?? 0);
    VERDICTS = { pass: "Passed", fail: "Failed", error: "Could not check" };
    placeOfError = ({ file, line: line2 }) => file === null ? void 0 : line2 ? `${file}:${line2}` : file;
    adviceOf = ({ help: help2, command: command2 }) => command2 ? help2.slice(0, -command2.length - 1) : help2;
    needsAttention = ({ severity, status, isNews }) => severity !== "notice" || status === "pending" || !!isNews;
  }
});

// src/report/repeats.ts
function merged(findings) {
  const notices = findings.filter((finding) => !needsAttention(finding));
  const replacements = /* @__PURE__ */ new Map();
  for (const [first, ...rest] of Map.groupBy(notices, ({ rule, message }) => rule + message).values()) {
    const files = [...new Set(rest.map(({ file }) => file))].filter((file) => file !== first.file);
    if (files.length < MOST_FILES) continue;
    const message = `${first.message} The same holds for ${count(files.length, "more file")}: ${quoteAll(files, 5)}.`;
    replacements.set(first, { ...first, message });
    for (const finding of rest) replacements.set(finding, void 0);
  }
  return findings.map((finding) => replacements.has(finding) ? replacements.get(finding) : finding).filter(isDefined);
}
var MOST_FILES, results, withoutRepeats;
var init_repeats2 = __esm({
  "src/report/repeats.ts"() {
    "use strict";
    init_phrases();
    init_values();
    init_wording2();
    MOST_FILES = 3;
    results = /* @__PURE__ */ new WeakMap();
    withoutRepeats = (findings) => remember(results, findings, merged);
  }
});

// src/report/text.ts
function renderFinding({ severity, status, rule, message, file, line: line2, column, excerpt, diff: diff3, help: help2 }, paint) {
  const margin = " ".repeat(String(line2).length);
  const bar = paint("frame", `${margin} |`);
  const source = plain(excerpt.join(""));
  const underline = " ".repeat(widthOf(plain(excerpt[0]))) + paint(severity, "^".repeat(Math.max(1, widthOf(plain(excerpt[1])))));
  let text2 = `${paint(severity, `${severity}[${rule}]`)}${status === "new" ? "" : ` (${status})`}: ${paint("bold", plain(message))}
`;
  text2 += `${paint("frame", `${margin}-->`)} ${plain(file)}:${line2}:${column}
`;
  if (source !== "") text2 += `${paint("frame", `${line2} |`)} ${source}
${bar} ${underline}
`;
  for (const row2 of diff3?.split("\n") ?? []) text2 += `${bar} ${plain(row2)}
`;
  return `${text2}${paint("frame", `${margin} =`)} help: ${plain(help2)}

`;
}
function renderText2(report, colour = false) {
  const paint = painter(colour);
  const isLetThrough = report.result === "pass" && report.counts.error > 0;
  return [
    ...withoutRepeats(report.findings).map((finding) => renderFinding(finding, paint)),
    ...report.targets.map(renderTarget),
    ...report.notes.map((note) => `note: ${plain(note)}
`),
    `${paint(report.result, VERDICTS[report.result])}${isLetThrough ? ", since the settings let these through" : ""}: ${tally(report)}.
`
  ].join("");
}
function renderErrors(errors) {
  return errors.map((error) => `error: ${plain([placeOfError(error), error.message].filter(Boolean).join(": "))}
`).join("");
}
var STYLES, painter, WIDE, widthOf, renderTarget, logLine;
var init_text2 = __esm({
  "src/report/text.ts"() {
    "use strict";
    init_phrases();
    init_escape();
    init_repeats2();
    init_wording2();
    STYLES = { error: "1;31", warning: "1;33", notice: "1;36", pass: "1;32", fail: "1;31", frame: "34", bold: "1" };
    painter = (colour) => colour ? (style, text2) => `\x1B[${STYLES[style]}m${text2}\x1B[0m` : (_style, text2) => text2;
    WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;
    widthOf = (text2) => text2.length + (text2.match(WIDE)?.length ?? 0) - (text2.match(/[\u0300-\u036f]/g)?.length ?? 0);
    renderTarget = (target) => `- ${plain(`${target.file === "-" ? "standard input" : target.file}${target.address ? `, ${target.address}` : ""}${target.name === null ? "" : ` (${quote(target.name)})`}: ${comparedWith(target)}`)}
`;
    logLine = (label, text2) => `${label}: ${plain(text2)}
`;
  }
});

// src/settings/workspace.ts
function findRepository(start, ceiling) {
  for (let folder = start; ; folder = (0, import_node_path10.dirname)(folder)) {
    if ((0, import_node_fs13.existsSync)((0, import_node_path10.join)(folder, ".git"))) return folder;
    if (folder === ceiling || folder === (0, import_node_path10.dirname)(folder)) return void 0;
  }
}
var import_node_fs13, import_node_path10, withSlashes, Workspace;
var init_workspace = __esm({
  "src/settings/workspace.ts"() {
    "use strict";
    import_node_fs13 = require("node:fs");
    import_node_path10 = require("node:path");
    init_files();
    withSlashes = (path) => import_node_path10.sep === "/" ? path : path.replaceAll(import_node_path10.sep, "/");
    Workspace = class {
      root;
      regularFiles = /* @__PURE__ */ new Set();
      /** The files below each folder that has been walked, by what was left out. */
      listings = /* @__PURE__ */ new Map();
      cwd = process.cwd();
      constructor(root) {
        this.root = root ?? findRepository(this.cwd) ?? this.cwd;
      }
      /** The one spelling of a path that reports use. */
      normalise(path) {
        const absolute2 = (0, import_node_path10.resolve)(path);
        return withSlashes(isInside(this.root, absolute2) ? (0, import_node_path10.relative)(this.cwd, absolute2) || "." : absolute2);
      }
      fromRoot(path) {
        return this.normalise((0, import_node_path10.resolve)(this.root, path));
      }
      toRoot(file) {
        return this.root === this.cwd || !isInside(this.root, file) ? file : withSlashes((0, import_node_path10.relative)(this.root, file));
      }
    };
  }
});

// src/commands/output.ts
function print2(text2) {
  let written = 0;
  try {
    if (!stream && !isTerminal()) written = (0, import_node_fs14.writeSync)(STDOUT, text2);
  } catch {
  }
  if (written === Buffer.byteLength(text2)) return;
  stream ??= process.stdout.on("error", (error) => {
    if (error.code === "EPIPE") return;
    printError(`error: The output cannot be written: ${error.message}
`);
    process.exit(2);
  });
  stream.write(Buffer.from(text2).subarray(written));
}
function printError(text2) {
  if (text2 !== "") process.stderr.write(text2);
}
function exitWith(status) {
  process.exitCode = status;
  if (!stream && process.getActiveResourcesInfo().length === 0) process.exit();
}
function wantsColour() {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : TERM !== "dumb" && isTerminal();
}
var import_node_fs14, STDOUT, isTerminal, stream, printFailures;
var init_output = __esm({
  "src/commands/output.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    init_verdict();
    init_text2();
    init_values();
    STDOUT = 1;
    isTerminal = onlyOnce(() => (0, import_node_fs14.fstatSync)(STDOUT).isCharacterDevice() && process.stdout.isTTY);
    printFailures = (failures) => printError(renderErrors(failedReport(...failures).errors));
  }
});

// src/edit/protected-files.ts
function statOf(path) {
  try {
    return (0, import_node_fs15.statSync)(path);
  } catch {
    return void 0;
  }
}
function describeText(text2, path) {
  if (/\.md$/i.test(path) && text2.startsWith("---")) return "a skill";
  try {
    const value = JSON.parse(text2);
    const kind = kindOf(value);
    if (kind === "card" || kind === "tool-spec") return SPEC;
    const isListing = [value].flat().some((item) => Array.isArray(asObject(item).agents ?? asObject(item).mcpServers));
    return isListing || kind.other === "a registry snapshot" ? SNAPSHOT : void 0;
  } catch {
    return SNAPSHOT_KEYS.test(text2) ? SNAPSHOT : SPEC_KEYS.test(text2) ? SPEC : void 0;
  }
}
function readText(path, { size }) {
  try {
    return size > MAX_CATALOG_BYTES ? "" : decodeText((0, import_node_fs15.readFileSync)(path), "The file", path);
  } catch {
    return "";
  }
}
function protectedAs(file, { workspace, config, checked }) {
  const stats = statOf(file);
  if (!stats?.isFile()) return void 0;
  const path = withSlashes(import_node_fs15.realpathSync.native(file));
  const isThisFile = (other) => isSameFile(stats, statOf(other));
  if (configFilesOf({}, workspace).concat(config ?? []).some(isThisFile))
    return "the config file";
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (checked.some((other) => other.endsWith(name) && isThisFile(other))) return "being checked";
  if (path.endsWith("/SKILL.md")) return "a skill";
  if (isSpecFile(path)) return SPEC;
  return describeText(readText(path, stats), path) ?? (isSnapshotFile(path) ? SNAPSHOT : void 0);
}
var import_node_fs15, SNAPSHOT, SPEC, SPEC_KEYS, SNAPSHOT_KEYS, isSameFile;
var init_protected_files = __esm({
  "src/edit/protected-files.ts"() {
    "use strict";
    import_node_fs15 = require("node:fs");
    init_text();
    init_find_files();
    init_plan();
    init_workspace();
    init_kind();
    init_limits();
    init_values();
    SNAPSHOT = "a snapshot";
    SPEC = "a card or a tool spec";
    SPEC_KEYS = /"(supportedInterfaces|defaultInputModes|protocolVersion|inputSchema)"\s*:/;
    SNAPSHOT_KEYS = /(^|[\s"])(specType|agentId|mcpServerId)"?\s*:/;
    isSameFile = (stats, other) => other?.ino === stats.ino && other.dev === stats.dev;
  }
});

// package.json
var package_default;
var init_package = __esm({
  "package.json"() {
    package_default = {
      name: "agent-registry-drift",
      version: "0.2.1",
      description: "Finds where an A2A agent card and its copies in Google Cloud have parted, and marks the line.",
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
        test: "vitest run",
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
        "google-auth-library": "11.4.1",
        "https-proxy-agent": "7.0.7",
        "jsonc-parser": "3.3.1",
        jsondiffpatch: "0.7.7",
        knip: "6.63.0",
        "markdown-it": "15.3.0",
        "p-queue": "10.0.0",
        "p-retry": "9.0.0",
        picomatch: "4.0.7",
        "playwright-core": "1.66.1",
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

// src/settings/version.ts
var VERSION;
var init_version = __esm({
  "src/settings/version.ts"() {
    "use strict";
    init_package();
    VERSION = package_default.version;
  }
});

// src/report/sarif.ts
var sarif_exports = {};
__export(sarif_exports, {
  renderSarif: () => renderSarif
});
function placeOf(finding, pathOf) {
  const { file, line: line2, inRepository } = finding;
  if (inRepository) return { path: pathOf(file), range: finding, prefix: "" };
  const url = URL.parse(file);
  const name = file === STANDARD_INPUT ? "standard input" : file;
  const path = url ? url.hostname + url.pathname.replace(/\/$/, "") : name.replaceAll(" ", "-");
  return { path, range: FIRST_LINE, prefix: `In ${name}, line ${line2}: ` };
}
function describeFinding(finding, pathOf) {
  const { path, range, prefix } = placeOf(finding, pathOf);
  const region = { startLine: range.line, startColumn: range.column, endLine: range.endLine, endColumn: range.endColumn };
  return {
    ruleId: finding.rule,
    level: LEVELS2[finding.severity],
    message: { text: literal(`${prefix}${finding.message} ${finding.help}`) },
    locations: [{ physicalLocation: { artifactLocation: { uri: urlPath(path) }, region } }],
    // `primaryLocationLineHash` is for upload-sarif to fill in, which warns of any value but its own.
    partialFingerprints: { "agentRegistryDrift/v1": finding.fingerprint() }
  };
}
function renderSarif(report, pathOf) {
  const { findings, errors } = report;
  const kept = findings.length > MOST_RESULTS ? findings.toSorted(byImportance).slice(0, MOST_RESULTS) : findings;
  const notifications = [
    ...errors.map((error) => ({ level: "error", text: [placeOfError(error), error.message].filter(Boolean).join(": ") })),
    ...kept === findings ? [] : [{ level: "warning", text: `${findings.length - kept.length} findings are left out.` }]
  ].map(({ level, text: text2 }) => ({ level, message: { text: literal(text2) } }));
  return toJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "agent-registry-drift", version: VERSION, rules: RULES.map(describeRule) } },
        invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications: notifications }],
        columnKind: "utf16CodeUnits",
        results: kept.map((finding) => describeFinding(finding, pathOf))
      }
    ]
  });
}
var LEVELS2, MOST_RESULTS, literal, describeRule, FIRST_LINE;
var init_sarif = __esm({
  "src/report/sarif.ts"() {
    "use strict";
    init_rules();
    init_table();
    init_version();
    init_escape();
    init_wording2();
    LEVELS2 = { error: "error", warning: "warning", notice: "note" };
    MOST_RESULTS = 25e3;
    literal = (text2) => text2.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
    describeRule = ({ id, summary, explanation, severity }) => ({
      id,
      shortDescription: { text: summary },
      fullDescription: { text: explanation },
      help: { text: explanation, markdown: explanation },
      defaultConfiguration: { level: LEVELS2[severity] }
    });
    FIRST_LINE = { line: 1, column: 1, endLine: 1, endColumn: 1 };
  }
});

// src/check/base/git.ts
var git_exports2 = {};
__export(git_exports2, {
  gitHistory: () => gitHistory,
  readAtCommit: () => readAtCommit,
  resolveCommit: () => resolveCommit
});
function readAtCommit(root, commit, paths2) {
  const files = /* @__PURE__ */ new Map();
  const asked = paths2.filter((path) => !/[\r\n]|^\.\.\//.test(path));
  if (asked.length === 0) return files;
  const output = git(root, ["cat-file", "--batch"], asked.map((path) => `${commit}:${path}
`).join(""));
  if (!output) throw new Failure(`git could not read the files of ${commit}.`);
  let offset = 0;
  for (const path of asked) {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? [];
    offset = size === void 0 ? start : start + Number(size) + 1;
    if (type === "blob") files.set(path, output.subarray(start, offset - 1));
  }
  return files;
}
function gitHistory(root, revision) {
  const named = resolveCommit(root, revision);
  if (!named) throw new Failure(`git does not have the revision ${quote(revision)} here. Check its name, and fetch it first.`);
  const commit = git(root, ["merge-base", named, "HEAD"])?.toString().trim() ?? named;
  const fields = fieldsOf(git(root, ["diff", "--name-status", "-z", "--find-renames", "--no-ext-diff", commit, "--"]));
  const listed2 = fieldsOf(git(root, ["ls-files", "-z"]));
  if (!fields || !listed2) throw new Failure(`git could not compare the working tree with ${quote(revision)}.`);
  const tracked = new Set(listed2);
  const changed = /* @__PURE__ */ new Set();
  const renames = /* @__PURE__ */ new Map();
  const deleted = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [status = "", path = "", renamed = ""] = fields.slice(index, index + 3);
    changed.add(path);
    if (status === "D") deleted.push(path);
    if (!status.startsWith("R")) continue;
    changed.add(renamed);
    renames.set(renamed, path);
    index++;
  }
  return {
    renames,
    deleted,
    stateOf: (path) => changed.has(path) ? "changed" : tracked.has(path) ? "same" : "generated",
    read: async (paths2) => readAtCommit(root, commit, paths2)
  };
}
var resolveCommit;
var init_git2 = __esm({
  "src/check/base/git.ts"() {
    "use strict";
    init_failure();
    init_git();
    init_phrases();
    resolveCommit = (root, revision) => git(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`])?.toString().trim();
  }
});

// src/report/markdown-parts.ts
function values(all, differing = /* @__PURE__ */ new Set()) {
  const ordered = all.length > MOST_VALUES ? all.toSorted((a, b) => Number(differing.has(b)) - Number(differing.has(a))) : all;
  const shown2 = ordered.slice(0, MOST_VALUES).map((value) => differing.has(value) ? `**\u2260** ${code(value)}` : code(value));
  return [...shown2, ...all.length > MOST_VALUES ? [`${all.length - MOST_VALUES} more`] : []].join(", ");
}
function comparisonTable(rows, { copy }) {
  const body = rows.map(({ label, here, registry, differing }) => {
    const marked = new Set(differing);
    return row(label, values(here, marked) || "none", values(registry, marked) || "none");
  });
  return `${row("", "Committed", copy === "agent-registry" ? "Registry" : "App")}|---|---|---|
${body.join("")}`;
}
function changeTable({ gained, lost }) {
  if (!gained || !lost) return "";
  const body = DISCOVERY_LABELS.filter(([key]) => gained[key].length + lost[key].length > 0).map(
    ([key, label]) => row(label, values(gained[key]), values(lost[key]))
  );
  return `${row("Discovery", "Gained", "Lost")}|---|---|---|
${body.join("")}`;
}
function findingItem(finding, target, link, withHelp) {
  const { rule, severity, status, message, file, diff: diff3, command: command2 } = finding;
  const { line: line2, url } = link(finding);
  const where = file === target?.file ? `line ${line2}` : code(`${file}:${line2}`);
  const mark = status === "pending" && severity === "notice" ? "\u23F3" : MARKS[severity];
  const head = `- ${mark} **${rule}**${status === "new" ? "" : ` (${status})`}, ${url ? `[${where}](${url})` : where}: ${prose(message)}`;
  const help2 = withHelp ? [prose(adviceOf(finding)), ...command2 ? [codeBlock(command2, "sh")] : []] : [];
  return [head, ...[...diff3 ? [codeBlock(diff3, "diff")] : [], ...help2].map(indented)].join("\n\n");
}
var MARKS, MOST_VALUES, indented, codeBlock, targetName, targetHeading, targetLine, row, DISCOVERY_LABELS;
var init_markdown_parts = __esm({
  "src/report/markdown-parts.ts"() {
    "use strict";
    init_phrases();
    init_escape();
    init_wording2();
    MARKS = { error: "\u274C", warning: "\u26A0\uFE0F", notice: "\u2139\uFE0F" };
    MOST_VALUES = 12;
    indented = (block) => block.replace(/^/gm, "  ");
    codeBlock = (content2, language) => fenced(content2.split("\n").map(plain).join("\n"), language);
    targetName = ({ name, file, address }) => [name, address, file].flatMap((part) => part == null ? [] : code(part)).join(" in ");
    targetHeading = (target) => `### ${targetName(target)}

${prose(capitalise(comparedWith(target)))}.
`;
    targetLine = (target) => `- ${targetName(target)}: ${prose(comparedWith(target))}`;
    row = (...cells) => `| ${cells.map(cell).join(" | ")} |
`;
    DISCOVERY_LABELS = [
      ["keywords", "Keywords"],
      ["skills", "Skills"],
      ["tools", "Tools"],
      ["endpoints", "Endpoints"]
    ];
  }
});

// src/report/markdown.ts
var markdown_exports = {};
__export(markdown_exports, {
  BODY_LIMIT: () => BODY_LIMIT,
  SUMMARY_LIMIT: () => SUMMARY_LIMIT,
  renderMarkdown: () => renderMarkdown
});
function sectionsOf({ targets, findings }) {
  const byTarget = Map.groupBy(findings.toSorted(byImportance), ({ target }) => String(target));
  const withFindings = [...byTarget.values()].map(
    (group) => ({ target: targets[group[0].target ?? -1], findings: group })
  );
  const others = targets.filter((_target, index) => !byTarget.has(String(index))).map((target) => ({ target, findings: [] }));
  const all = [...withFindings, ...others];
  const isOpen = (section) => targets.length === 1 || !!section.target?.gained || section.findings.some(needsAttention);
  return { open: all.filter(isOpen), quiet: all.filter((section) => !isOpen(section)) };
}
function headline(report) {
  const { result, targets, findings } = report;
  const compared = targets.filter(sawRegistry).length;
  const pending = findings.filter(({ status, severity }) => status === "pending" && severity === "notice").length;
  return [
    `## ${ICONS[result]} Agent Registry drift: ${VERDICTS[result].toLowerCase()}

`,
    `${tally(report).replace(/^no/, "No")}${result === "pass" && report.counts.error > 0 ? ", which the settings let through" : ""}. ${compared} of ${count(targets.length, "target")} compared.`,
    pending > 0 ? ` **After merging, register this change**: ${pending === 1 ? "the finding marked \u23F3 is" : "the findings marked \u23F3 are"} waiting for that.` : ""
  ].join("");
}
function renderMarkdown(report, options = {}) {
  const { limit = Number.POSITIVE_INFINITY, link = ({ line: line2 }) => ({ line: line2 }), brief, footer = "" } = options;
  const page = new Page(limit - ROOM_FOR_ENDING - Buffer.byteLength(footer));
  const left = { findings: report.findings.length + report.errors.length, targets: report.targets.length };
  let tables = brief ? 0 : MOST_TABLES;
  const addSection = ({ target, findings }) => {
    if (page.isFull) return;
    const rows = target?.comparison && tables-- > 0 ? target.comparison() : [];
    const parts = target ? [targetHeading(target), changeTable(target), rows.length > 0 ? comparisonTable(rows, target) : ""] : ["### The set-up\n"];
    if (page.add(parts.filter(Boolean).join("\n"), "\n") && target) left.targets--;
    for (const group of Map.groupBy(findings, ({ command: command2, help: help2 }) => command2 ?? help2).values()) {
      const helper = group[Math.min(group.length, MOST_BEFORE_HELP) - 1];
      for (const finding of group)
        if (!page.isFull && page.add(findingItem(finding, target, link, finding === helper))) left.findings--;
    }
  };
  page.add(headline(report));
  for (const error of report.errors) {
    const where = placeOfError(error);
    if (page.add(`- \u{1F6AB} ${where ? `${code(where)}: ` : ""}${prose(error.message)}`)) left.findings--;
  }
  for (const note of report.notes) page.add(`> Note: ${prose(note)}`);
  const { open: open2, quiet } = sectionsOf(report);
  open2.forEach(addSection);
  const isFolded = quiet.length > 0 && page.add(
    `<details><summary>${count(quiet.length, open2.length > 0 ? "other target" : "target")} with no errors or warnings</summary>`
  );
  for (const section of quiet) {
    if (!section.target || section.findings.length > 0 || quiet.length <= tables) addSection(section);
    else if (!page.isFull && page.add(targetLine(section.target), "\n")) left.targets--;
  }
  const cut = `_Left out for length: ${count(left.findings, "more finding")} and ${count(left.targets, "target")}. The log and the JSON report have them all._

`;
  return `${page.text}${isFolded ? "\n</details>\n\n" : ""}${page.isFull ? cut : ""}${footer}`.trimEnd().concat("\n");
}
var SUMMARY_LIMIT, BODY_LIMIT, ICONS, MOST_TABLES, MOST_BEFORE_HELP, ROOM_FOR_ENDING, Page;
var init_markdown = __esm({
  "src/report/markdown.ts"() {
    "use strict";
    init_report();
    init_phrases();
    init_escape();
    init_markdown_parts();
    init_wording2();
    SUMMARY_LIMIT = 1e6;
    BODY_LIMIT = 65e3;
    ICONS = { pass: "\u2705", fail: "\u274C", error: "\u{1F6AB}" };
    MOST_TABLES = 20;
    MOST_BEFORE_HELP = 10;
    ROOM_FOR_ENDING = 300;
    Page = class {
      text = "";
      isFull = false;
      room;
      constructor(limit) {
        this.room = limit;
      }
      add(block, gap = "\n\n") {
        const size = Buffer.byteLength(block) + gap.length;
        this.isFull ||= size > this.room;
        if (this.isFull) return false;
        this.room -= size;
        this.text += block + gap;
        return true;
      }
    };
  }
});

// src/report/annotations.ts
var annotations_exports = {};
__export(annotations_exports, {
  annotatedFindings: () => annotatedFindings,
  renderAnnotations: () => renderAnnotations
});
function command(level, properties, message) {
  const set = Object.entries(properties).filter(([, value]) => value !== void 0 && value !== null);
  const list = set.map(([name, value]) => `${name}=${commandProperty(String(value))}`).join(",");
  return `::${level} ${list}::${commandData(shorten(message, MAX_MESSAGE_LENGTH))}
`;
}
function annotate(finding, locate) {
  const { file, line: line2, endLine, column, endColumn } = locate(finding);
  const title = `${finding.rule}: ${RULES_BY_ID.get(finding.rule)?.summary}${finding.status === "new" ? "" : ` (${finding.status})`}`;
  const columns = line2 === endLine ? { col: column, endColumn } : {};
  const source = finding.inRepository ? [] : [`${file}: ${finding.excerpt.join("").trim()}`];
  const message = [finding.message, ...source, finding.help, finding.diff].filter(Boolean).join("\n");
  return command(finding.severity, finding.inRepository ? { title, file, line: line2, endLine, ...columns } : { title }, message);
}
function annotatedFindings({ findings, errors }) {
  const room2 = { error: MOST_PER_LEVEL - errors.length, warning: MOST_PER_LEVEL, notice: MOST_PER_LEVEL };
  return withoutRepeats(findings).toSorted(byImportance).filter(({ severity }) => room2[severity]-- > 0);
}
function renderAnnotations(report, pathOf, locate) {
  const failure = ({ file, line: line2, message }) => command("error", { title: "Could not check", file: file && pathOf(file), line: line2 }, message);
  const shown2 = annotatedFindings(report);
  const errors = report.errors.slice(0, MOST_PER_LEVEL);
  const left = withoutRepeats(report.findings).length + report.errors.length - shown2.length - errors.length;
  return [
    ...errors.map(failure),
    ...shown2.map((finding) => annotate(finding, locate ?? (() => ({ ...finding, file: pathOf(finding.file) })))),
    left > 0 ? `${count(left, "more finding")} did not fit into GitHub's annotations.
` : ""
  ].join("");
}
var MOST_PER_LEVEL, MAX_MESSAGE_LENGTH;
var init_annotations = __esm({
  "src/report/annotations.ts"() {
    "use strict";
    init_rules();
    init_phrases();
    init_escape();
    init_repeats2();
    init_wording2();
    MOST_PER_LEVEL = 10;
    MAX_MESSAGE_LENGTH = 4e3;
  }
});

// src/edit/snapshot-sharers.ts
function realPath(file) {
  const path = (0, import_node_path12.resolve)(file);
  if ((0, import_node_fs17.existsSync)(path)) return import_node_fs17.realpathSync.native(path);
  return path === (0, import_node_path12.dirname)(path) ? path : (0, import_node_path12.join)(realPath((0, import_node_path12.dirname)(path)), (0, import_node_path12.basename)(path));
}
function fits3({ wanted, target }, entry, { workspace }) {
  if (wanted?.kind === "agent") return hasSameName(wanted, entry) && sharesUrl(entry, wanted);
  if (entry.isFromFile) return entry.name === workspace.toRoot(target.file);
  return isSameSet(wanted?.tools ?? [], entry.tools ?? [], ({ name }) => textKey(name));
}
function neighboursOf(targets, known) {
  const files = new Set(known.map(({ file }) => file));
  const byFolder = new Map(targets.map((target) => [folderOf(target.file), target.options]));
  return [...byFolder].flatMap(
    ([folder, { variables: variables2, rules }]) => (0, import_node_fs17.readdirSync)(folder || ".").map((name) => folder + name).filter((file) => file.endsWith(".json") && !files.has(file) && !isSnapshotFile(file)).map((file) => ({ kind: "card", file, options: { locations: [], searches: [], variables: variables2, rules } }))
  );
}
var import_node_fs17, import_node_path12, hasSameName, keyOf, Sharers;
var init_snapshot_sharers = __esm({
  "src/edit/snapshot-sharers.ts"() {
    "use strict";
    import_node_fs17 = require("node:fs");
    import_node_path12 = require("node:path");
    init_read();
    init_catalog();
    init_entry();
    init_equality();
    init_match();
    init_find_files();
    init_targets();
    init_values();
    hasSameName = (a, b) => textKey(a.name ?? "") === textKey(b.name ?? "");
    keyOf = ({ file, declared }) => `${file}\0${declared?.pointer}`;
    Sharers = class _Sharers {
      plan;
      byEntry = /* @__PURE__ */ new Map();
      catalog;
      /** By real path, the targets whose settings or folder give them that snapshot. */
      users = /* @__PURE__ */ new Map();
      /** Targets with no snapshot of their own, for which a workflow may name any. */
      unsaved = /* @__PURE__ */ new Set();
      constructor(plan, specs) {
        this.plan = plan;
        const realPaths = /* @__PURE__ */ new Map();
        for (const spec of specs) {
          const files = snapshotFilesOf(spec.target);
          for (const file of files) remember(this.users, remember(realPaths, file, realPath), () => /* @__PURE__ */ new Set()).add(spec);
          if (!files.some(import_node_fs17.existsSync)) this.unsaved.add(spec);
          if (spec.wanted) this.byEntry.set(spec.wanted, spec);
        }
        this.catalog = new Catalog([...this.byEntry.keys()]);
      }
      static async find(plan, loaded) {
        const selected = loaded.map(({ target }) => target);
        const keys = new Set(selected.map(keyOf));
        const others = (await plan.withoutSelection()).targets.filter((target) => target.kind === "card" && !keys.has(keyOf(target)));
        const read = await readSources({ ...plan, targets: [...others, ...neighboursOf(selected, [...selected, ...others])] });
        return new _Sharers(plan, [...loaded, ...read.filter(({ wanted, content: content2 }) => wanted ?? content2.syntaxFault)]);
      }
      /** The targets that use the snapshot at this real path, other than `subjects`. */
      usersOf(path, subjects) {
        const own2 = new Set(subjects.map(({ target }) => target));
        return [...this.users.get(path) ?? []].filter(({ target }) => !own2.has(target));
      }
      /** Whether another target that may use the snapshot at `path` has a better claim to its entry than `subject`. */
      isAnothers(entry, path, subject) {
        const isNamed = subject.target.options.snapshots?.some((file) => realPath(file) === path);
        const mayUse = (other) => other.target !== subject.target && (isNamed || this.unsaved.has(other) || !!this.users.get(path)?.has(other));
        const specsOf = (entries) => entries.flatMap((found) => this.byEntry.get(found) ?? []).filter(mayUse);
        if (entry.kind === "mcp-server")
          return specsOf(this.catalog.entries).some((other) => other.wanted?.tools && fits3(other, entry, this.plan));
        const byName = subject.wanted && hasSameName(subject.wanted, entry) ? [] : this.catalog.find("name", entry.name ?? "");
        return specsOf([...byName, ...allInterfaces(entry).flatMap((item) => this.catalog.find("url", urlKey(item)))]).length > 0;
      }
    };
  }
});

// src/edit/snapshot-destinations.ts
var isBeside, Destinations;
var init_snapshot_destinations = __esm({
  "src/edit/snapshot-destinations.ts"() {
    "use strict";
    init_claims();
    init_catalog();
    init_match();
    init_registry();
    init_store();
    init_targets();
    init_files();
    init_failure();
    init_values();
    init_protected_files();
    init_snapshot_sharers();
    isBeside = ({ file, options }, snapshot) => snapshot === snapshotBeside(file) && !options.snapshots?.includes(snapshot);
    Destinations = class {
      plan;
      loaded;
      store;
      claimed;
      realRoot;
      catalogs = /* @__PURE__ */ new Map();
      sharers;
      constructor(plan, loaded) {
        this.plan = plan;
        this.loaded = loaded;
        this.store = new SnapshotStore(readFromDisk(plan.workspace));
        this.claimed = claimedNames(loaded);
        this.realRoot = realPath(plan.workspace.root);
      }
      async group(subjects, fromCard, output) {
        if (output === void 0) await this.store.load(subjects.map(({ target }) => target.options.snapshots ?? []));
        const realPaths = /* @__PURE__ */ new Map();
        const destinations = /* @__PURE__ */ new Map();
        for (const subject of subjects) {
          const file = output ?? this.fileFor(subject.target, fromCard);
          const path = remember(realPaths, file, realPath);
          remember(destinations, path, () => ({ file, realPath: path, subjects: [] })).subjects.push(subject);
        }
        await this.store.load([[...destinations.values()].map(({ file }) => file)]);
        return [...destinations.values()];
      }
      /** What the file holds now. Throws where it must not be replaced. */
      async open(destination, isOutput) {
        const { file, subjects } = destination;
        const { workspace, settings, targets } = this.plan;
        if (isInside(workspace.root, file) && !isInside(this.realRoot, destination.realPath))
          throw new Failure("The path leads out of the repository through a symbolic link, so it was not written.", { file });
        try {
          return this.store.open([file], { locations: [] });
        } catch (unreadable2) {
          const what = protectedAs(file, { workspace, config: settings.config, checked: targets.map((target) => target.file) });
          if (what !== void 0 && what !== SNAPSHOT) throw new Failure(`The snapshot cannot be written: it is ${what}.`, { file });
          if (isOutput) return void 0;
          const isTheirs = subjects.some(({ target }) => isBeside(target, file));
          if (isTheirs && (await this.findSharers()).usersOf(destination.realPath, subjects).length === 0) return void 0;
          throw unreadable2;
        }
      }
      /** The entries of the file that are the subject's. */
      async entriesOf(subject, { file, realPath: path }, stored2) {
        const { target, wanted, entries } = subject;
        if (!wanted) return [];
        const { project, locations: locations2, entry } = target.options;
        const catalog = remember(
          this.catalogs,
          `${path} ${wanted.kind} ${project} ${locations2}`,
          () => new Catalog(new SnapshotRegistry(stored2.files, stored2.snapshots, target.options).list(wanted.kind).entries)
        );
        const own2 = entries.flatMap(({ urn }) => urn === void 0 ? [] : catalog.find("urn", urn));
        const clues = { entry, path: this.plan.workspace.toRoot(target.file), claimed: this.claimed };
        for (const found of match(catalog, wanted, clues).flat()) {
          if (own2.includes(found)) continue;
          const isOtherSpec = found.isFromFile && found.kind === "mcp-server";
          if (fits3(subject, found, this.plan)) own2.push(found);
          else if (!isOtherSpec && !(await this.findSharers()).isAnothers(found, path, subject)) own2.push(found);
        }
        if (own2.length > 0 || !isBeside(target, file)) return own2;
        const [only, second] = stored2.list(wanted.kind).entries;
        if (!only || second) return [];
        if (entry !== void 0 && [only, ...entries].every(({ urn }) => urn !== void 0)) return [];
        const sharers = await this.findSharers();
        const isShared = sharers.usersOf(path, [subject]).some((other) => (other.wanted?.kind ?? wanted.kind) === wanted.kind);
        return isShared || sharers.isAnothers(only, path, subject) ? [] : [only];
      }
      /** A named snapshot is the one to refresh, unless it is the source or a raw dump, which a rewrite would strip. */
      fileFor({ file, options }, fromCard) {
        const [named, second] = options.snapshots ?? [];
        const isSource = !fromCard && options.project === void 0;
        const isOurs = named !== void 0 && second === void 0 && !/[*?{]/.test(named) && !this.store.isRaw(named);
        return isOurs && !isSource ? named : snapshotBeside(file);
      }
      findSharers() {
        this.sharers ??= Sharers.find(this.plan, this.loaded);
        return this.sharers;
      }
    };
  }
});

// src/edit/take-snapshots.ts
function ownEntry({ target: { file }, content: { syntaxFault, wrongKind: wrongKind2 }, wanted, failure }) {
  if (failure) throw failure;
  if (wanted) return wanted;
  throw new Failure(`No snapshot was written: the file is ${wrongKind2 ?? `not valid JSON: ${syntaxFault?.cause}`}.`, { file });
}
async function registered(plan, loaded) {
  const looked = loaded.map((item) => {
    const { target } = item;
    const snapshots = target.options.project === void 0 ? target.options.snapshots : [];
    return { ...item, target: { ...target, options: { ...target.options, snapshots, gemini: void 0 } } };
  });
  const unsourced = looked.find(({ target: { options } }) => options.project === void 0 && options.snapshots === void 0);
  if (unsourced) {
    throw new Failure(
      `Say where the entry of ${quote(unsourced.target.file)} comes from: --project with --location, --snapshot with a saved listing, or --from-card.`
    );
  }
  return (await resolveEntries(plan, looked, await new Access(plan).startReading(looked))).targets;
}
function entriesOf(resolved, plan, taken) {
  const { file } = resolved.loaded.target;
  const failures = [...resolved.failures];
  const evidence = evidenceOf(resolved, plan, {});
  for (const each of evidence) {
    const [problem] = RULES.flatMap((rule) => rule.reads === "lookup" && each.lookup && rule.check(each.lookup, each) || []);
    if (problem) taken.unmatched.push(new Failure(`${problem.message} ${fullHelp(problem)}`, { file }));
    else if (!each.match && failures.length === 0)
      failures.push(new Failure("No snapshot was written: nothing says which entry is this file's.", { file }));
  }
  taken.failures.push(...failures);
  const entries = evidence.map(({ match: match2 }) => match2?.held);
  return failures.length === 0 && entries.every(isDefined) ? entries : [];
}
function toSnapshot(items) {
  if (items.length === 1 && items[0]) return items[0];
  const keyed = items.map((item) => ({ item, key: `${item.displayName}\0${JSON.stringify(item)}` }));
  const sorted = uniqueBy(keyed, ({ key }) => key).sort((a, b) => byCodeUnit(a.key, b.key)).map(({ item }) => item);
  return sorted.length === 1 && sorted[0] ? sorted[0] : sorted;
}
async function merge(destination, destinations, isOutput) {
  const stored2 = await destinations.open(destination, isOutput);
  const added = [];
  const replaced = /* @__PURE__ */ new Set();
  for (const subject of destination.subjects) {
    const old = stored2 ? await destinations.entriesOf(subject, destination, stored2) : [];
    if (subject.entries.every((entry) => isConfirmed2(entry, old))) continue;
    added.push(...subject.entries);
    for (const entry of old) replaced.add(entry.urn ?? entry);
  }
  if (added.length === 0) return void 0;
  const others = stored2?.snapshots[0]?.saved.filter(({ entry }) => !replaced.has(entry.urn ?? entry)) ?? [];
  return [...added.map(toSnapshotItem), ...others.map(({ item, entry }) => item ?? toSnapshotItem(entry))];
}
async function takeSnapshots(plan, fromCard, output) {
  const taken = { snapshots: /* @__PURE__ */ new Map(), kept: [], failures: plan.misses.map(({ failure }) => failure), unmatched: [] };
  const loaded = (await readSources(plan)).filter(
    ({ target, wanted, isDeleted }) => !isDeleted && target.kind !== "skill" && target.kind !== "endpoint" && wanted?.kind !== "endpoint"
  );
  const resolved = fromCard ? void 0 : await registered(plan, loaded);
  const subjects = loaded.map((item, index) => {
    try {
      const own2 = ownEntry(item);
      const { kind, file, options, isFoundByContent } = item.target;
      if (kind !== "card" && output === void 0 && !(options.snapshots?.length === 1 && (fromCard || options.project)))
        throw new Failure(`${quote(file)} is no file for a snapshot to stand beside. Name one with --output.`);
      const found = resolved?.[index];
      if (isFoundByContent && isUnclaimed(found?.lookups[0])) return { ...item, entries: [] };
      const name = item.content.toolSpec ? plan.workspace.toRoot(item.target.file) : own2.name;
      return { ...item, entries: found ? entriesOf(found, plan, taken) : [{ ...own2, name }] };
    } catch (error) {
      taken.failures.push(asFailure(error, item.target.file));
      return { ...item, entries: [] };
    }
  });
  if (subjects.length > 0 && taken.failures.length + taken.unmatched.length === 0 && subjects.every(({ entries }) => entries.length === 0))
    taken.unmatched.push(new Failure("No snapshot was written: no entry matches any of the files."));
  if (output !== void 0 && taken.failures.length + taken.unmatched.length > 0) return taken;
  if (output === "-") {
    taken.snapshots.set(output, toSnapshot(subjects.flatMap(({ entries }) => entries.map(toSnapshotItem))));
    return taken;
  }
  const destinations = new Destinations(plan, loaded);
  const ready = subjects.filter(({ entries }) => entries.length > 0);
  for (const destination of await destinations.group(ready, fromCard, output)) {
    try {
      const items = await merge(destination, destinations, output !== void 0);
      if (items) taken.snapshots.set(destination.file, toSnapshot(items));
      else taken.kept.push(destination.file);
    } catch (error) {
      taken.failures.push(asFailure(error, destination.file));
    }
  }
  return taken;
}
var isUnclaimed, isConfirmed2;
var init_take_snapshots = __esm({
  "src/edit/take-snapshots.ts"() {
    "use strict";
    init_evidence();
    init_read();
    init_registries();
    init_resolve();
    init_diff2();
    init_format2();
    init_rules();
    init_rule();
    init_failure();
    init_phrases();
    init_values();
    init_snapshot_destinations();
    isUnclaimed = (lookup) => lookup?.outcome === "absent" || lookup?.outcome === "ambiguous" && lookup.candidates.length === 1;
    isConfirmed2 = (made, old) => !!made.isFromFile && old.length > 0 && old.every((held) => !held.isFromFile && isInStep(diff2(made, { ...held, isFromFile: true })));
  }
});

// src/edit/without-plans.ts
function withoutUnnamedPlans(plan, given, isUsable = () => false) {
  const targets = plan.targets.filter((target) => target.kind !== "terraform" || isUsable(target));
  if (given.terraform || targets.length === 0) return plan;
  return { ...plan, targets, misses: plan.misses.filter(({ kind }) => kind !== "terraform") };
}
var init_without_plans = __esm({
  "src/edit/without-plans.ts"() {
    "use strict";
  }
});

// src/support/disk/write.ts
function ifAllowed(change) {
  try {
    change();
  } catch (error) {
    if (!/^(EPERM|EINVAL|ENOSYS|ENOTSUP)$/.test(error.code ?? "")) throw error;
  }
}
function create(file, text2, like) {
  const descriptor = (0, import_node_fs18.openSync)(file, "wx", like?.mode);
  try {
    (0, import_node_fs18.writeFileSync)(descriptor, text2);
    if (!like) return;
    const { uid, gid, mode } = (0, import_node_fs18.fstatSync)(descriptor);
    const isOwned = uid === like.uid && gid === like.gid;
    if (!isOwned) ifAllowed(() => (0, import_node_fs18.fchownSync)(descriptor, like.uid, like.gid));
    if (!isOwned || mode !== like.mode) ifAllowed(() => (0, import_node_fs18.fchmodSync)(descriptor, like.mode));
  } finally {
    (0, import_node_fs18.closeSync)(descriptor);
  }
}
async function write(file, text2) {
  const named = (0, import_node_fs18.lstatSync)(file, IF_PRESENT2);
  const old = named?.isSymbolicLink() ? (0, import_node_fs18.statSync)(file, IF_PRESENT2) : named;
  if (old?.size === Buffer.byteLength(text2) && (0, import_node_fs18.readFileSync)(file, "utf8") === text2) return;
  if (!old) (0, import_node_fs18.mkdirSync)((0, import_node_path13.dirname)(file), { recursive: true });
  const target = old && old !== named ? import_node_fs18.realpathSync.native(file) : file;
  const copy = `${target}.${Math.random().toString(36).slice(2)}`;
  try {
    create(copy, text2, old);
    await renameLater(copy, target);
  } catch (error) {
    (0, import_node_fs18.rmSync)(copy, { force: true });
    throw error;
  }
}
async function writeAtomically(texts) {
  const failures = /* @__PURE__ */ new Map();
  await Promise.all([...texts].map(([file, text2]) => replaceFile(file, text2).catch((failure) => failures.set(file, failure))));
  return failures;
}
var import_node_fs18, import_node_path13, import_node_util3, renameLater, IF_PRESENT2, replaceFile;
var init_write = __esm({
  "src/support/disk/write.ts"() {
    "use strict";
    import_node_fs18 = require("node:fs");
    import_node_path13 = require("node:path");
    import_node_util3 = require("node:util");
    init_failure();
    renameLater = (0, import_node_util3.promisify)(import_node_fs18.rename);
    IF_PRESENT2 = { throwIfNoEntry: false };
    replaceFile = (file, text2) => write(file, text2).catch((error) => {
      throw new Failure(`The file cannot be written: ${messageOf(error)}`, { file });
    });
  }
});

// src/commands/snapshot.ts
var snapshot_exports = {};
__export(snapshot_exports, {
  snapshotCommand: () => snapshotCommand
});
function withoutSecrets(value) {
  if (Array.isArray(value)) return value.map(withoutSecrets);
  if (!isObject(value)) return isText(value) ? mask(value) : value;
  const masked = {};
  for (const key in value) setOwn(masked, mask(key), withoutSecrets(value[key]));
  return masked;
}
async function snapshotCommand({ layer, flags }) {
  const workspace = new Workspace();
  const hasDestination = ({ options }) => flags.output !== void 0 || options.snapshots !== void 0;
  const plan = withoutUnnamedPlans(await makePlan(layer, workspace), layer, hasDestination);
  const fromCard = flags["from-card"] !== void 0;
  if (fromCard && layer.project !== void 0)
    throw new Failure("--from-card and --project are two sources for one snapshot. Choose one.");
  const output = flags.output === void 0 || flags.output === "-" ? flags.output : workspace.normalise(flags.output);
  const { snapshots, kept, failures, unmatched: unmatched2 } = await takeSnapshots(plan, fromCard, output);
  const texts = /* @__PURE__ */ new Map();
  for (const [file, content2] of snapshots) {
    const text2 = toJson(withoutSecrets(content2));
    if (file === "-") print2(text2);
    else texts.set(file, text2);
  }
  print2(kept.map((file) => logLine("kept", `${file}, which is from the registry and agrees`)).join(""));
  const unwritten = await writeAtomically(texts);
  print2([...texts.keys()].map((file) => unwritten.has(file) ? "" : logLine("wrote", file)).join(""));
  printFailures([...failures, ...unwritten.values(), ...unmatched2]);
  return failures.length + unwritten.size > 0 ? 2 : unmatched2.length > 0 ? 1 : 0;
}
var init_snapshot = __esm({
  "src/commands/snapshot.ts"() {
    "use strict";
    init_take_snapshots();
    init_without_plans();
    init_escape();
    init_text2();
    init_plan();
    init_workspace();
    init_write();
    init_failure();
    init_secrets();
    init_values();
    init_output();
  }
});

// src/edit/fix-card.ts
function migrated(draft, isWanted, maxBytes) {
  const { card } = draft.content;
  if (!card || card.version === "1.0" && !isMixed(card) && card.unknown.length + card.contracts.length === 0) return draft;
  const { value, notes } = migrate(card.value);
  const edit = (written) => migrate(readForm(asObject(written)).value).value;
  const next = draft.with(value, ["Rewrote it as a pure A2A 1.0 card.", ...notes], edit).fixed(isWanted);
  const before = draft.faults(maxBytes);
  const worse = [...next.faults(maxBytes)].filter(
    ([rule, amount]) => RULES_BY_ID.get(rule)?.isMendedByMigration || amount > (before.get(rule) ?? 0)
  );
  if (worse.length > 0) throw new NeedsGuess(`as a 1.0 card it would newly break ${quoteAll(worse.map(([rule]) => rule))}`);
  return next;
}
function whyUntouchable({ card, json, syntaxFault }) {
  if (syntaxFault) return `it is not valid JSON: ${syntaxFault.cause}`;
  if (json?.duplicateKeys().length) return "it has a key twice, and an edit would lose one of the values";
  return asList(card?.value.signatures).length > 0 ? "it is signed, and any edit would break its signatures" : void 0;
}
function fixCard({ file, options }, contents, plan, withMigration) {
  const isIgnored = (rule) => !!plan.config?.ignore.some((item) => item.rule === rule.id && item.coversFile(file));
  const isWanted = (rule) => options.rules.get(rule.id) !== "off" && !isIgnored(rule);
  const original = new Draft(file, contents.toString(), readSpec(file, contents, {}), []);
  const untouchable = whyUntouchable(original.content);
  if (untouchable) return { text: original.text, changes: [], refusal: `Left alone: ${untouchable}.` };
  const draft = original.fixed(isWanted);
  if (draft !== original && draft.countErrors() > 0 && original.countErrors() === 0) {
    return {
      text: original.text,
      changes: [],
      refusal: "Left alone: a misspelt key has a value that would be an error under the right one."
    };
  }
  try {
    const { text: text2, changes } = withMigration ? migrated(draft, isWanted, plan.settings["max-bytes"]) : draft;
    return { text: text2, changes };
  } catch (error) {
    if (!(error instanceof NeedsGuess)) throw error;
    return { text: original.text, changes: [], refusal: `Left alone, since migrating it would take a guess: ${error.message}.` };
  }
}
var FIXING_RULES, Draft;
var init_fix_card = __esm({
  "src/edit/fix-card.ts"() {
    "use strict";
    init_run_rules();
    init_rewrite();
    init_entry();
    init_rules();
    init_spec();
    init_card();
    init_card_form();
    init_migrate();
    init_phrases();
    init_values();
    FIXING_RULES = RULES.filter((rule) => rule.fix).sort((a, b) => Number(!!b.fixesKeys) - Number(!!a.fixesKeys));
    Draft = class _Draft {
      text;
      content;
      changes;
      file;
      constructor(file, text2, content2, changes) {
        this.file = file;
        this.text = text2;
        this.content = content2;
        this.changes = changes;
      }
      /** The draft that holds `value`, with this one's layout. `edit` is how that was made, where values moved. */
      with(value, changes, edit) {
        const { file, content: content2 } = this;
        if (!content2.json) return this;
        const json = rewrite(content2.json, value, edit);
        const text2 = (this.text.startsWith("\uFEFF") ? "\uFEFF" : "") + json.text;
        return new _Draft(file, text2, contentOf(json, file, Buffer.byteLength(text2), {}), this.changes.concat(changes));
      }
      /** A fix can uncover another, so they run until none has anything to do. */
      fixed(isWanted) {
        const { card, json } = this.content;
        if (!card || !json) return this;
        const evidence = this.evidence(0);
        for (const rule of FIXING_RULES.filter(isWanted)) {
          if (!rule.fixesKeys && card.misspelt.length > 0) return this;
          if (!rule.check(evidence.file, evidence)?.length) continue;
          const value = structuredClone(asObject(json.value));
          const changes = rule.fix?.(value, card) ?? [];
          if (changes.length > 0) return this.with(value, changes).fixed(isWanted);
        }
        return this;
      }
      evidence(maxBytes) {
        const { file: path, content: content2 } = this;
        return { file: Object.assign({ path, maxBytes, isInRepository: true, wanted: entryOf(content2) }, content2), settings: {} };
      }
      countErrors() {
        return runRules([this.evidence(Number.POSITIVE_INFINITY)], /* @__PURE__ */ new Map()).filter(({ severity }) => severity === "error").length;
      }
      /** How many things each rule finds fault with, notices aside. */
      faults(maxBytes) {
        const faults = /* @__PURE__ */ new Map();
        for (const { rule, problem, severity } of runRules([this.evidence(maxBytes)], /* @__PURE__ */ new Map())) {
          if (severity === "notice") continue;
          const key = rule.hasKindsOfFault ? `${rule.id} (${problem.subject})` : rule.id;
          faults.set(key, (faults.get(key) ?? 0) + (problem.values?.length ?? 1));
        }
        return faults;
      }
    };
  }
});

// src/commands/fix.ts
var fix_exports = {};
__export(fix_exports, {
  fixCommand: () => fixCommand
});
function showPatch(file, before, after) {
  const options = { context: 2, maxEditLength: MOST_CHANGED_LINES, headerOptions: import_diff13.FILE_HEADERS_ONLY };
  const patch = (0, import_diff13.createTwoFilesPatch)(
    `a/${file}`,
    `b/${file}`,
    maskSource(before),
    maskSource(after),
    void 0,
    void 0,
    options
  );
  if (patch === void 0) return logLine("note", `Over ${MOST_CHANGED_LINES} lines would change, so no diff is shown.`);
  return patch.split(/\r?\n/).map((line2) => line2.split("	").map(plain).join("	")).join("\n");
}
async function fixCommand({ layer, flags }) {
  const plan = withoutUnnamedPlans(await makePlan(layer, new Workspace()), layer);
  const failures = plan.misses.map(({ failure }) => failure);
  const isDry = flags["dry-run"] !== void 0;
  const texts = /* @__PURE__ */ new Map();
  const accounts = /* @__PURE__ */ new Map();
  const cards = plan.targets.filter(({ kind }) => kind === "card");
  const others = plan.isPartial || cards.length === 0 ? plan.targets.filter(({ kind }) => kind !== "card") : [];
  for (const { file } of others) {
    if (cards.length === 0) failures.push(new Failure(ONLY_FILES, { file }));
    else accounts.set(file, logLine("skipped", mask(`${file}: ${ONLY_FILES}`)));
  }
  for (const target of uniqueBy(cards, ({ file }) => file)) {
    const { file } = target;
    try {
      const contents = readContents(file, MAX_SPEC_BYTES, plan.workspace);
      const { text: text2, changes, refusal: refusal3 } = fixCard(target, contents, plan, flags.migrate !== void 0);
      if (refusal3) accounts.set(file, logLine("skipped", mask(`${file}: ${refusal3}`)));
      if (changes.length === 0) continue;
      texts.set(file, text2);
      const lines = changes.map((change) => logLine(isDry ? "would fix" : "fixed", mask(`${file}: ${change}`)));
      accounts.set(file, lines.join("") + (isDry ? showPatch(file, contents.toString(), text2) : ""));
    } catch (error) {
      failures.push(asFailure(error, file));
    }
  }
  const unwritten = await writeAtomically(isDry ? /* @__PURE__ */ new Map() : texts);
  for (const file of unwritten.keys()) accounts.delete(file);
  print2(
    `${[...accounts.values()].join("")}${count(texts.size - unwritten.size, "file")} ${isDry ? "would change" : "changed"}.
`
  );
  printFailures([...failures, ...unwritten.values()]);
  return failures.length + unwritten.size > 0 ? 2 : 0;
}
var import_diff13, MOST_CHANGED_LINES, ONLY_FILES;
var init_fix = __esm({
  "src/commands/fix.ts"() {
    "use strict";
    import_diff13 = require("./vendor/diff.js");
    init_masked_source();
    init_fix_card();
    init_without_plans();
    init_escape();
    init_text2();
    init_plan();
    init_workspace();
    init_files();
    init_write();
    init_failure();
    init_limits();
    init_phrases();
    init_secrets();
    init_values();
    init_output();
    MOST_CHANGED_LINES = 4e3;
    ONLY_FILES = "Only a card or a tool spec in a file can be fixed.";
  }
});

// src/edit/render/document.ts
function renderTools(json) {
  const inWrapper = (value) => readToolSpec(value).value;
  const isOnePage = ["/nextCursor", "/result/nextCursor"].some((pointer) => isFilled(valueAt(json.value, pointer)));
  return { text: rewrite(json, inWrapper(json.value), inWrapper).text, notes: isOnePage ? [ONE_PAGE] : [] };
}
function renderDocument(content2, deployment, destination) {
  const { json, card, toolSpec } = content2;
  if (!json || !(card ?? toolSpec)) return void 0;
  const origin2 = content2.origin ?? { json, deployment };
  if (destination === "agent-registry") return card ? renderCard(origin2, forAgentRegistry) : renderTools(json);
  if (!card) throw new Failure(`Gemini Enterprise takes an agent card, and ${quote(json.file)} is a tool spec.`);
  const { text: text2, notes } = renderCard(origin2, forGeminiEnterprise);
  return { text: text2, notes: [...geminiShape(deploy(asObject(origin2.json.value), origin2.deployment)).notes, ...notes] };
}
var DESTINATIONS, ONE_PAGE;
var init_document = __esm({
  "src/edit/render/document.ts"() {
    "use strict";
    init_pointer();
    init_rewrite();
    init_render_card();
    init_deploy();
    init_agent_registry();
    init_gemini_enterprise();
    init_tool_spec();
    init_failure();
    init_phrases();
    init_values();
    DESTINATIONS = ["agent-registry", "gemini-enterprise"];
    ONE_PAGE = 'The reply has "nextCursor", so it is one page of the tools. Give the server as --mcp to get them all.';
  }
});

// src/edit/render/output-file.ts
function isEarlierResult(old, result) {
  const [before, now] = [partsOf(old), new Set(partsOf(result))];
  const isSame = !old.card === !result.card && old.card?.value.name === result.card?.value.name;
  return isSame && before.filter((part) => now.has(part)).length >= before.length / 2;
}
async function whatIsAt(file, text2, target, plan) {
  const { workspace, settings } = plan;
  if (isInside(workspace.root, file) && !isInside(realPath(workspace.root), realPath(file)))
    return "outside the repository, through a symbolic link";
  const stats = statOf2(file);
  if (!stats) return void 0;
  if (!stats.isFile()) return "no regular file";
  if (isSameFile(stats, target.kind === "card" ? statOf2(target.file) : (0, import_node_fs19.fstatSync)(STDIN2))) return "the source";
  const old = stats.size > MAX_SPEC_BYTES ? {} : readSpec(file, readContents(file, MAX_SPEC_BYTES, workspace), {});
  const isSpec = !!(old.card ?? old.toolSpec);
  const name = (0, import_node_path14.basename)(realPath(file));
  if (isSpec && name === RENDERED_FILE) return void 0;
  const targets = [target, ...(await plan.withoutSelection()).targets].filter(({ kind }) => kind === "card");
  if (targets.some((other) => isSameFile(stats, statOf2(other.file)))) return "a file that a check finds";
  if (targets.flatMap(snapshotFilesOf).some((snapshot) => isSameFile(stats, statOf2(snapshot)))) return SNAPSHOT;
  if (isSpec && !isSpecFile(name) && isEarlierResult(old, readSpec(file, text2, {}))) return void 0;
  return protectedAs(file, { workspace, config: settings.config, checked: [] }) ?? (isSpec ? SPEC : void 0);
}
async function refuseProtected(file, text2, target, plan) {
  const what = await whatIsAt(file, text2, target, plan);
  if (what !== void 0) throw new Failure(`The result cannot be written: it is ${what}. Give --output another path.`, { file });
}
var import_node_fs19, import_node_path14, STDIN2, statOf2, partsOf;
var init_output_file = __esm({
  "src/edit/render/output-file.ts"() {
    "use strict";
    import_node_fs19 = require("node:fs");
    import_node_path14 = require("node:path");
    init_render_command();
    init_find_files();
    init_targets();
    init_spec();
    init_files();
    init_failure();
    init_limits();
    init_protected_files();
    init_snapshot_sharers();
    STDIN2 = 0;
    statOf2 = (file) => (0, import_node_fs19.statSync)(file, { throwIfNoEntry: false });
    partsOf = ({ card, toolSpec }) => card?.skills.map(({ id }) => id) ?? toolSpec?.tools?.map(({ name }) => name) ?? [];
  }
});

// src/edit/render/unfilled-placeholder.ts
function isInUrl({ pointer, text: text2 }, root) {
  const key = keysOf(pointer).at(-1) ?? "";
  const words2 = `${key} ${asText(valueAt(root, pointer)) ?? ""}`.split(/\s/);
  return isUrlKey(key) || words2.some((word2) => word2.includes("://") && word2.includes(text2));
}
function looksLikeVariable({ text: text2 }, known) {
  const name = /\w[\w.-]*/.exec(text2)?.[0] ?? "";
  return known.has(name) || /(^|\.)[A-Z_][A-Z\d_]*$/.test(name);
}
function problemsIn(root, known) {
  const found = unfilledPlaceholders(root).filter((item) => isInUrl(item, root) || looksLikeVariable(item, known));
  return uniqueBy(found, ({ text: text2 }) => text2).map(({ pointer, text: text2 }) => ({
    pointer,
    subject: text2,
    message: `Nothing fills in ${quote(text2)}, so it would be registered as it stands.`,
    help: "Give its value with --variables=NAME=VALUE"
  }));
}
var unfilledPlaceholder, variableNamesOf;
var init_unfilled_placeholder = __esm({
  "src/edit/render/unfilled-placeholder.ts"() {
    "use strict";
    init_pointer();
    init_placeholders();
    init_variables();
    init_phrases();
    init_values();
    unfilledPlaceholder = {
      id: "unfilled-placeholder",
      group: "card",
      reads: "file",
      severity: "error",
      summary: "A placeholder that nothing filled in",
      explanation: "Only `render` raises this, and no level or `ignore` lifts it, since the placeholder would be registered as it stands. Give its value with `--variables`. Outside a URL, `${name}` counts only where the name is in upper case, or is among any `variables` of the config file.",
      check: ({ json }) => problemsIn(json?.value, /* @__PURE__ */ new Set())
    };
    variableNamesOf = ({ config }) => new Set([config, ...config?.targets ?? []].flatMap((item) => [...item?.layer.variables?.keys() ?? []]));
  }
});

// src/edit/render/faults.ts
function ownTokens(root) {
  const problems = [];
  walk(root, (value, pointer, key) => {
    if (mask(key) === key && (!isText(value) || mask(value) === value)) return;
    const subject = fieldName(root, pointer);
    const message = `${quote(subject)} holds a token of this run, which anyone who can read this document can use.`;
    problems.push({ pointer, subject, message, help: "Remove it where the document is made" });
  });
  return problems;
}
function refusals(evidence, plan) {
  const { file } = evidence;
  if (!file.card && !file.toolSpec) return [];
  const secrets = secret.check(file, evidence);
  return [
    ...asErrors(secret, secrets?.length ? secrets : ownTokens(file.json?.value), evidence),
    ...asErrors(unfilledPlaceholder, problemsIn(file.json?.value, variableNamesOf(plan)), evidence)
  ];
}
function faultsOf2(source, result, target, plan, destination) {
  const evidenceOf2 = (content2) => ({
    file: fileEvidence(loadedFrom(target, content2), plan.settings["max-bytes"]),
    settings: {}
  });
  const locator = new Locator();
  const located = (violations) => violations.map((item) => locator.locate(item, { path: target.file })).sort(inFileOrder);
  if (!result) return located(runRules([evidenceOf2(source)], /* @__PURE__ */ new Map()).filter(({ rule }) => isAboutFile(rule)));
  const evidence = evidenceOf2(result);
  const refused = refusals(evidence, plan);
  const unfilled = new Set(unfilledPlaceholders(result.json?.value).map(({ pointer }) => pointer));
  const applies = ({ rule, problem }) => {
    if (rule === unreachableUrl) return !unfilled.has(problem.pointer);
    if (rule === tooLarge) return destination === "agent-registry";
    return isAboutFile(rule) && rule !== secret && rule !== duplicateKey;
  };
  const levels = target.options.rules;
  const lostKeys = runRules([evidenceOf2(source)], levels).filter(({ rule }) => rule === duplicateKey);
  const ignores = new Ignores(plan);
  const broken = [...lostKeys, ...runRules([evidence], levels).filter(applies)];
  return located([...refused, ...ignores.without(broken.filter((item) => item.severity !== "notice"))]);
}
var asErrors;
var init_faults = __esm({
  "src/edit/render/faults.ts"() {
    "use strict";
    init_evidence();
    init_ignore();
    init_locate();
    init_run_rules();
    init_read();
    init_pointer();
    init_duplicate_key();
    init_secret();
    init_rule();
    init_too_large();
    init_unreachable_url();
    init_placeholders();
    init_phrases();
    init_secrets();
    init_values();
    init_unfilled_placeholder();
    asErrors = (rule, problems, evidence) => (problems ?? []).map((problem) => ({ rule, problem, evidence, severity: "error", status: "new" }));
  }
});

// src/edit/render/render.ts
function withinLimit(text2, maxBytes) {
  if (Buffer.byteLength(text2) <= maxBytes) return text2;
  const compact = compactJson(text2);
  return Buffer.byteLength(compact) <= maxBytes ? compact : text2;
}
async function render3(target, plan, destination) {
  const [component, another] = await sourceOf(target).read(target, plan.workspace);
  if (!component || another) throw new Failure(`"render" writes one card or tool spec, and ${quote(target.file)} is not one.`);
  const source = component.content;
  const rendering = renderDocument(source, target.options, destination);
  if (!rendering) return { findings: faultsOf2(source, void 0, target, plan, destination), notes: [] };
  const readable = rendering.text.endsWith("\n") ? rendering.text : `${rendering.text}
`;
  const text2 = destination === "agent-registry" ? withinLimit(readable, plan.settings["max-bytes"]) : readable;
  const lineCount = (of = "") => of.trimEnd().split("\n").length;
  const name = lineCount(readable) === lineCount(source.json?.text) ? target.file : `${target.file} (rendered)`;
  const result = { ...readSpec(name, readable, {}), byteLength: Buffer.byteLength(text2), hasNoFile: source.hasNoFile };
  const findings = faultsOf2(source, result, target, plan, destination);
  return { text: findings.some(({ severity }) => severity === "error") ? void 0 : text2, findings, notes: rendering.notes };
}
var init_render = __esm({
  "src/edit/render/render.ts"() {
    "use strict";
    init_read();
    init_layout();
    init_spec();
    init_failure();
    init_phrases();
    init_document();
    init_faults();
  }
});

// src/edit/render/target.ts
function firstOfOneSource(plan) {
  const miss = plan.misses.find(({ kind }) => kind === "card");
  if (miss) throw miss.failure;
  const sources = uniqueBy(documentsOf(plan), ({ file }) => file);
  if (sources[0] && sources.length === 1) return sources[0];
  const found = sources.length === 0 ? "is none" : `are ${sources.length}: ${quoteAll(
    sources.map(({ file }) => file),
    3
  )}`;
  throw new Failure(
    [`"render" writes one card or tool spec, but there ${found}. Name the one to render.`, ...plan.notes].join(" ")
  );
}
function levelsOf(file, plan) {
  const [first, ...others] = documentsOf(plan).flatMap((target) => target.file === file ? target.options.rules : []);
  const agreed = [...first ?? []].filter(([id, level]) => others.every((levels) => levels.get(id) === level));
  return new Map([...plan.config?.rules ?? [], ...agreed]);
}
function withFlags(target, plan, url) {
  const { config, settings } = plan;
  const variables2 = new Map([...config?.layer.variables ?? [], ...settings.variables ?? []]);
  return { ...target, options: { ...target.options, url: url ?? settings.url, variables: variables2, rules: levelsOf(target.file, plan) } };
}
async function chooseTarget({ url, ...layer }, workspace) {
  const plan = await makePlan({ location: ["global"], ...layer }, workspace);
  const hasFlags = url !== void 0 || layer.variables !== void 0;
  const isUndeclared = documentsOf(plan).length === 0 && plan.inOtherProjects === 0;
  if ((layer.card || layer.mcp) && (hasFlags || isUndeclared))
    return { plan, target: withFlags(firstOfOneSource(await plan.withConfig(void 0)), plan, url) };
  const target = firstOfOneSource(plan);
  if (hasFlags) return { plan, target: withFlags(target, plan, url) };
  if (documentsOf(plan).every((other) => isSameJson(deploymentOf(other), deploymentOf(target)))) return { plan, target };
  throw new Failure(
    `The config file has several targets for ${quote(target.file)}, which differ in "url" or "variables". Choose one with --project, or give --url and --variables.`
  );
}
var RENDERED_KINDS, documentsOf, deploymentOf;
var init_target = __esm({
  "src/edit/render/target.ts"() {
    "use strict";
    init_plan();
    init_failure();
    init_phrases();
    init_values();
    RENDERED_KINDS = ["card", "stdin", "agent", "mcp"];
    documentsOf = ({ targets }) => targets.filter(({ kind }) => RENDERED_KINDS.includes(kind));
    deploymentOf = ({ options, remote }) => [
      options.url,
      [...options.variables ?? []].sort(),
      remote?.url
    ];
  }
});

// src/commands/render.ts
var render_exports = {};
__export(render_exports, {
  renderCommand: () => renderCommand
});
function destinationOf(given = DESTINATIONS[0]) {
  const destination = DESTINATIONS.find((name) => name === given);
  if (destination) return destination;
  throw new Failure(`The flag --for is ${quote(given)}, but must be ${DESTINATIONS.join(" or ")}.`);
}
async function renderTo({ layer, flags }) {
  const destination = destinationOf(flags.for);
  if (flags.output === "") throw new Failure("The flag --output needs a value.");
  const output = flags.output === "-" ? void 0 : flags.output;
  const { plan, target } = await chooseTarget(layer, new Workspace());
  const { text: text2, findings, notes } = await render3(target, plan, destination);
  const outcome = { findings, hasFailed: text2 === void 0, targets: [], notes: [], failures: [], ignored: 0 };
  if (findings.length > 0) printError(renderText2(makeReport(outcome)));
  if (text2 === void 0) return 1;
  if (output !== void 0) await refuseProtected(output, text2, target, plan);
  printError(notes.map((note) => logLine("note", mask(note))).join(""));
  if (output === void 0) print2(text2);
  else await replaceFile(output, text2);
  return 0;
}
function renderCommand(args) {
  return renderTo(args).catch((error) => {
    if (!(error instanceof NeedsGuess)) throw error;
    printError(
      logLine("error", mask(`The card was not rendered for Gemini Enterprise, since it would take a guess: ${error.message}.`))
    );
    return 1;
  });
}
var init_render2 = __esm({
  "src/commands/render.ts"() {
    "use strict";
    init_verdict();
    init_document();
    init_output_file();
    init_render();
    init_target();
    init_text2();
    init_workspace();
    init_migrate();
    init_write();
    init_failure();
    init_phrases();
    init_secrets();
    init_output();
  }
});

// src/commands/explain.ts
var explain_exports = {};
__export(explain_exports, {
  explainCommand: () => explainCommand
});
function explainCommand({ positionals }) {
  if (positionals.length === 0)
    print2(RULES.map(({ id, severity, summary }) => `${id.padEnd(20)} ${severity.padEnd(8)} ${summary}
`).join(""));
  for (const id of positionals) {
    const rule = id === unfilledPlaceholder.id ? unfilledPlaceholder : RULES_BY_ID.get(id);
    if (!rule) throw new Failure(`${quote(id)} is not a rule. ${didYouMean(id, [...RULES_BY_ID.keys()])}`);
    print2(`${id} (${rule.severity} by default): ${rule.summary}

${rule.explanation}
`);
  }
  return 0;
}
var init_explain = __esm({
  "src/commands/explain.ts"() {
    "use strict";
    init_unfilled_placeholder();
    init_rules();
    init_failure();
    init_phrases();
    init_spelling();
    init_output();
  }
});

// src/commands/workflows.ts
function refuseExpressions(items) {
  if (items.some((item) => item.includes("${{")))
    throw new Failure(`A workflow would run the "\${{" in ${quoteAll(items)} as an expression.`);
}
function listInput(name, items) {
  refuseExpressions(items);
  return [`${name}: |`, ...items.map((item) => `  ${item}`)];
}
function singleInput(name, value) {
  refuseExpressions([String(value)]);
  return [`${name}: ${JSON.stringify(value)}`];
}
function checkStep({ uses, inputs }, ...more) {
  const lines = [...inputs, ...more].map((line2) => `          ${line2}
`);
  return `      - uses: ${uses}
${lines.length > 0 ? "        with:\n" : ""}${lines.join("")}`;
}
function terraformWorkflow(rootModules, options = { ...DEFAULTS, inputs: [] }) {
  const plans = rootModules.map((folder) => import_node_path15.posix.join(folder, "plan.json"));
  return `name: Agent Registry (Terraform)

${ON_PULL_REQUEST}

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${signIn("", "GCP_PLAN_SERVICE_ACCOUNT")}      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
${rootModules.map(planStep).join("")}${checkStep(options, ...listInput("terraform", plans))}`;
}
var import_node_path15, PLACEHOLDER_ACTION, PROJECT_INPUT, LOCATION_INPUT, DEFAULTS, signIn, SIGN_IN_IF_TRUSTED, ON_PULL_REQUEST, pullRequestWorkflow, scheduledWorkflow, planStep;
var init_workflows = __esm({
  "src/commands/workflows.ts"() {
    "use strict";
    import_node_path15 = require("node:path");
    init_failure();
    init_phrases();
    PLACEHOLDER_ACTION = "ACTION_OWNER/agent-registry-drift@main";
    PROJECT_INPUT = "project: ${{ vars.GCP_PROJECT }}";
    LOCATION_INPUT = "location: ${{ vars.GCP_LOCATION }}";
    DEFAULTS = { uses: PLACEHOLDER_ACTION, inputs: [PROJECT_INPUT, LOCATION_INPUT] };
    signIn = (condition, account = "GCP_SERVICE_ACCOUNT") => `      - uses: google-github-actions/auth@v3
${condition}        with:
          workload_identity_provider: \${{ vars.GCP_WORKLOAD_IDENTITY_PROVIDER }}
          service_account: \${{ vars.${account} }}
`;
    SIGN_IN_IF_TRUSTED = `        # A fork's or Dependabot's pull request gets no Google credentials, and is checked against the snapshot.
        if: >-
          vars.GCP_WORKLOAD_IDENTITY_PROVIDER != '' && github.actor != 'dependabot[bot]' &&
          (github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository)
`;
    ON_PULL_REQUEST = `on:
  pull_request:
  merge_group:

permissions:
  contents: read
  id-token: write
  pull-requests: write`;
    pullRequestWorkflow = (options = DEFAULTS) => `name: Agent Registry

${ON_PULL_REQUEST}

jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${signIn(SIGN_IN_IF_TRUSTED)}${checkStep(options)}`;
    scheduledWorkflow = (options = DEFAULTS) => `name: Agent Registry (scheduled)

on:
  schedule:
    - cron: "23 5 * * *"
  workflow_dispatch:

permissions:
  contents: read
  id-token: write
  issues: write

jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${signIn("        # If signing in fails, the check still runs and opens its issue.\n        continue-on-error: true\n")}${checkStep(options, "issue: true")}`;
    planStep = (folder) => `      - working-directory: ${JSON.stringify(folder)}
        run: |
          terraform init -input=false
          terraform plan -input=false -lock=false -out=tfplan
          terraform show -json tfplan > plan.json
`;
  }
});

// src/commands/workflow-inputs.ts
function linesOf(layer, names, workspace) {
  return names.flatMap((name) => {
    const value = layer[name] ?? "";
    const written = (item) => PATHS.includes(name) && isPath(item) ? workspace.toRoot(workspace.normalise(item)) || "." : item;
    if (value instanceof Map)
      return listInput(
        name,
        [...value].map((pair2) => pair2.join("="))
      );
    if (Array.isArray(value)) return listInput(name, value.map(written));
    return singleInput(name, typeof value === "string" ? written(value) : value);
  });
}
function refuseUnusable(layer, hasCards) {
  if (layer.terraform) throw new Failure('"init" takes no --terraform: it finds the root modules, and its workflow plans them.');
  for (const name of givenIn(layer)) {
    const definition = SETTINGS[name];
    if (definition.only === "cli") throw new Failure(`The action has no input for --${name}, so "init" cannot pass it on.`);
    if (!hasCards && OF_CARDS.includes(name)) throw new Failure(`--${name} describes a card, and there is none.`);
  }
}
function allButPlans({ config, workspace }) {
  const { targets, layer = {} } = config ?? {};
  const urlsOf2 = (kind) => [...layer[kind] ?? [], ...(targets ?? []).flatMap((target) => target.kind === kind ? target.named : [])].filter(
    (named) => !isPath(named)
  );
  const mcp = [...new Set(urlsOf2("mcp"))];
  return {
    card: targets ? [workspace.fromRoot("."), ...new Set(urlsOf2("card"))] : layer.card,
    mcp: mcp.length > 0 ? mcp : void 0
  };
}
function cardInputs(given, plan) {
  const layer = configNamesPlan(plan) && !plan.isPartial ? { ...given, ...allButPlans(plan) } : given;
  return linesOf(layer, givenIn(layer), plan.workspace);
}
function terraformInputs(layer, hasCards, workspace) {
  const names = givenIn(layer).filter((name) => !OF_CARDS.includes(name) && !(hasCards && CARDS_FIRST.includes(name)));
  return linesOf(layer, names, workspace);
}
var PATHS, OF_CARDS, CARDS_FIRST, givenIn, configNamesPlan;
var init_workflow_inputs = __esm({
  "src/commands/workflow-inputs.ts"() {
    "use strict";
    init_table();
    init_failure();
    init_workflows();
    PATHS = [...PATH_LISTS, "config", "served", "report-file", "sarif-file"];
    OF_CARDS = ["card", "mcp", "entry", "url", "variables", "served"];
    CARDS_FIRST = ["snapshot", "gemini-enterprise", "register-with"];
    givenIn = (layer) => DEFINITIONS.flatMap(([name]) => layer[name] === void 0 ? [] : name);
    configNamesPlan = ({ config }) => !!config?.layer.terraform || !!config?.targets?.some(({ kind }) => kind === "terraform");
  }
});

// src/commands/init.ts
var init_exports = {};
__export(init_exports, {
  initCommand: () => initCommand
});
function unsaid({ settings, config }) {
  const hasProject = !!settings.project || !!config?.targets?.some(({ layer }) => layer.project);
  return { project: !hasProject, location: !hasProject && !settings.location };
}
function offerForCards(layer, plan, uses) {
  const targets = cardsOf(plan);
  if (targets.length === 0) return void 0;
  const { project, location } = unsaid(plan);
  const inputs = [...cardInputs(layer, plan), ...project ? [PROJECT_INPUT] : [], ...location ? [LOCATION_INPUT] : []];
  const options = { uses, inputs };
  return {
    found: `${count(targets.length, "target")}: ${quoteAll([...new Set(targets.map(({ file }) => file))])}`,
    workflows: { "agent-registry.yml": pullRequestWorkflow(options), "agent-registry-scheduled.yml": scheduledWorkflow(options) },
    access: "Give a service account roles/agentregistry.viewer, and let this repository use it (see docs/live-registry.md in the action's repository).",
    variables: [...project ? ["GCP_PROJECT"] : [], ...location ? ["GCP_LOCATION"] : [], "GCP_SERVICE_ACCOUNT"],
    job: "drift"
  };
}
function offerForTerraform(layer, plan, uses) {
  const { workspace } = plan;
  const modules = readModules(plan.terraformFiles(), workspace.root);
  const folders = rootModulesWithService(modules).map((folder) => workspace.toRoot(workspace.normalise(folder)) || ".");
  if (folders.length === 0) return void 0;
  const inputs = terraformInputs(layer, cardsOf(plan).length > 0, workspace);
  return {
    found: `Terraform that registers services, in ${quoteAll(folders)}`,
    workflows: { "agent-registry-terraform.yml": terraformWorkflow(folders, { uses, inputs }) },
    access: `Let this repository use a service account that can run "terraform plan", and give that command your backend and variables (see docs/terraform.md in the action's repository).`,
    variables: ["GCP_PLAN_SERVICE_ACCOUNT"],
    job: "plan"
  };
}
function nextSteps(offers, uses) {
  const variables2 = ["GCP_WORKLOAD_IDENTITY_PROVIDER", ...offers.flatMap((offer) => offer.variables)];
  const jobs = quoteAll(offers.map(({ job }) => job));
  return [
    ...uses === PLACEHOLDER_ACTION ? ["In each workflow, replace ACTION_OWNER with the account that hosts this action."] : [],
    .../^\.\/|@[\da-f]{40}$/.test(uses) ? [] : [PIN_ADVICE],
    ...offers.map(({ access }) => access),
    `Set the repository variables ${variables2.join(", ")}.`,
    `Commit what was written, and make ${offers.length > 1 ? `the jobs ${jobs} required checks` : `the job ${jobs} a required check`}.`
  ];
}
async function writeIfAbsent(file, text2) {
  const exists = (0, import_node_fs20.lstatSync)(file, { throwIfNoEntry: false });
  if (!exists) await replaceFile(file, text2);
  print2(exists ? logLine("kept", `${file}, which already exists`) : logLine("wrote", file));
}
async function initCommand({ layer, flags }) {
  const uses = flags.uses ?? PLACEHOLDER_ACTION;
  if (!/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) throw new Failure("--uses must look like OWNER/REPOSITORY@REF.");
  const workspace = new Workspace();
  const plan = await makePlan(layer, workspace);
  const forTerraform = offerForTerraform(layer, plan, uses);
  const namesCards = !!(plan.settings.card ?? plan.config?.targets);
  const misses = plan.misses.filter(({ kind }) => kind !== "terraform" && (!forTerraform || namesCards));
  if (misses.length > 0) {
    printFailures(misses.map(({ failure }) => failure));
    return 2;
  }
  refuseUnusable(layer, cardsOf(plan).length > 0);
  const offers = [offerForCards(layer, plan, uses), forTerraform].filter(isDefined);
  if (offers.length === 0)
    throw new Failure(`There is no card, and no .tf file has a ${SERVICE_TYPE}, so no workflow was written.`);
  if (configNamesPlan(plan) && plan.targets.some(({ kind }) => kind === "endpoint")) print2(logLine("note", NO_ENDPOINTS));
  for (const { found, workflows } of offers) {
    print2(logLine("found", found));
    for (const [name, text2] of Object.entries(workflows))
      await writeIfAbsent(workspace.fromRoot(`.github/workflows/${name}`), text2);
  }
  const steps = nextSteps(offers, uses).map((step2, index) => `  ${index + 1}. ${step2}
`);
  print2(`
Next steps:
${steps.join("")}`);
  return 0;
}
var import_node_fs20, PIN_ADVICE, NO_ENDPOINTS, cardsOf;
var init_init = __esm({
  "src/commands/init.ts"() {
    "use strict";
    import_node_fs20 = require("node:fs");
    init_text2();
    init_plan();
    init_workspace();
    init_modules();
    init_write();
    init_failure();
    init_phrases();
    init_values();
    init_output();
    init_workflow_inputs();
    init_workflows();
    PIN_ADVICE = 'Pin this action: put a full commit SHA after its "@", since a branch or a tag can be moved.';
    NO_ENDPOINTS = 'The workflows select their targets, to keep the plan apart, and no input selects an endpoint. Give the endpoints a "config" of their own.';
    cardsOf = ({ targets }) => targets.filter(({ kind }) => kind !== "terraform");
  }
});

// src/commands/help.ts
var help_exports = {};
__export(help_exports, {
  helpText: () => helpText
});
function helpText() {
  const settings = SETTING_FLAGS.filter(([name]) => name !== "card").map(([name, { type, meaning, default: value }]) => {
    const argument = { boolean: "", number: " N", list: " ITEM...", text: " VALUE" }[type.shape];
    return line(
      `--${name}${argument}`,
      `${meaning}${type.choices ? `: ${type.choices.join(", ")}` : ""}${value ? ` (default: ${value})` : ""}`
    );
  });
  const flags = Object.entries(COMMAND_FLAGS).flatMap(
    ([name, { type, meanings }]) => Object.entries(meanings).map(
      ([command2, meaning]) => line(`--${name}${type === "string" ? " VALUE" : ""}`, `${command2}: ${meaning}`)
    )
  );
  return `${USAGE}
Settings (repeat a flag for a list):
${settings.join("")}
Other flags:
${flags.join("")}${line("--help, --version", "Print this text, or the version")}`;
}
var USAGE, line;
var init_help = __esm({
  "src/commands/help.ts"() {
    "use strict";
    init_arguments();
    USAGE = `Compares A2A agent cards and MCP tool specs with their copies in Google Cloud Agent Registry and Gemini Enterprise.

Usage:
  agent-registry-drift check [SOURCE...]    Check cards against their snapshots or the live copies (the default)
  agent-registry-drift snapshot [PATH...]   Write each card's registry-snapshot.json: --project, --snapshot or --from-card
  agent-registry-drift fix [PATH...]        Correct what needs no guess
  agent-registry-drift render [SOURCE]      Print the document to register, with --url and --variables filled in
  agent-registry-drift explain [RULE]       Describe a rule, or list them all
  agent-registry-drift init [PATH...]       Write workflows for this repository's cards and Terraform

A PATH is a file, a folder or a glob. With none, the cards in the working folder and below are found.
A SOURCE is a PATH, - for standard input, an agent's URL, or --mcp=URL. To check a plan, give --terraform=FILE.
Exit status: 0 passed, 1 findings, 2 could not check.
`;
    line = (flag, meaning) => `  ${flag.padEnd(24)} ${meaning.replaceAll("`", "")}
`;
  }
});

// src/cli.ts
init_arguments();

// src/check/check.ts
init_failure();
init_values();

// src/check/gather/gather.ts
init_failure();

// src/check/base/outage.ts
function canDoWithoutAnswer({ before, isUntouched }, settings) {
  if (before === void 0) return false;
  if (settings["fail-on"] === "never" || before === "same" && settings["only-new"]) return true;
  return (isUntouched || before === "generated") && settings["fail-on"] === "error" && settings.pending !== "fail";
}

// src/check/gather/gather.ts
init_lookup();
init_evidence();

// src/check/gather/shared-urls.ts
init_equality();
init_names2();
init_interfaces();
init_values();
init_lookup();
function scopesOf({ loaded: { target, content: content2 }, lookups }) {
  const { project, locations: locations2 } = target.options;
  const held = asMatch(lookups[0])?.held;
  const own2 = content2.service ?? (project === void 0 && held ? scopeOf(held) : {});
  const places = own2.location === void 0 ? locations2 : [own2.location];
  return (places.length > 0 ? places : [""]).map((location) => `${own2.project ?? project} ${location}`);
}
var identityOf = ({ loaded: { content: content2, wanted } }) => content2.service ? `${content2.service.address} ${content2.service.id}` : wanted?.card && wanted.name;
function findSharedUrls(targets, isUnchanged) {
  const uses = targets.filter((item) => identityOf(item) !== void 0).flatMap(
    (item) => (item.loaded.wanted?.interfaces ?? []).filter((each) => !flawOf(each)).map((each) => ({ url: urlKey(each), item }))
  );
  const shared = /* @__PURE__ */ new Map();
  for (const [url, group] of Map.groupBy(uses, (use) => use.url)) {
    if (group.length === 1) continue;
    const holders = /* @__PURE__ */ new Map();
    for (const item of group.map((use) => use.item).sort((a, b) => Number(isUnchanged(b.loaded)) - Number(isUnchanged(a.loaded)))) {
      for (const scope of scopesOf(item)) {
        const holder = remember(holders, scope, () => item);
        const { target, content: content2 } = holder.loaded;
        const isOther = !content2.service === !item.loaded.content.service && identityOf(holder) !== identityOf(item);
        if (isOther) remember(shared, item, () => /* @__PURE__ */ new Map()).set(url, content2.service?.address ?? target.file);
      }
    }
  }
  return shared;
}

// src/check/gather/terraform.ts
init_diff2();
init_names2();
init_phrases();
init_lookup();
var needsRemedy = ({ lookups }) => lookups.some(
  (lookup) => lookup.outcome === "absent" || lookup.outcome === "matched" && (lookup.held.noSpec || !isInStep(lookup.diff))
);
var isUnsaid = ({ loaded: { target } }) => target.kind === "card" && target.options.registerWith === void 0;
async function findTerraform(plan, targets, deleted) {
  const needing = new Set(targets.filter(needsRemedy).concat(deleted).filter(isUnsaid));
  const files = needing.size > 0 ? plan.terraformFiles() : [];
  if (files.length === 0) return void 0;
  const registrarOf = (await Promise.resolve().then(() => (init_registered(), registered_exports))).findRegistrar(files, plan.workspace.root);
  return (item) => {
    const held = asMatch(item.lookups[0])?.held;
    const file = needing.has(item) ? registrarOf(item.loaded.target.file, held && serviceIdOf(held)) : void 0;
    return file && `apply the Terraform in ${quote(file)}`;
  };
}

// src/check/gather/gather.ts
async function askAll(targets, plan) {
  const asking = targets.filter(({ loaded }) => {
    const { served, searches } = loaded.target.options;
    return served !== void 0 || searches.length > 0 || plan.settings.search;
  });
  if (asking.length === 0) return /* @__PURE__ */ new Map();
  const { askServers: askServers2 } = await Promise.resolve().then(() => (init_probes(), probes_exports));
  return new Map(await Promise.all(asking.map(async (item) => [item, await askServers2(item, plan)])));
}
function probesFrom(answers, audit2, sharedUrls) {
  if (!answers && !audit2 && !sharedUrls) return void 0;
  return (lookup, index) => ({
    served: index === 0 ? answers?.served : void 0,
    sharedUrls: index === 0 ? sharedUrls : void 0,
    searches: answers?.searches[index],
    brokenBindings: audit2 && (audit2.brokenBindings.get(asMatch(lookup)?.held.urn ?? "\0") ?? [])
  });
}
function sortFailures(plan, targets, ofAudit) {
  const sorted = { failures: [], outages: [] };
  const add = (failure, affected) => {
    const isExcused = failure.details.isOutage && affected.every((item) => canDoWithoutAnswer(item, plan.settings));
    sorted[isExcused ? "outages" : "failures"].push(failure);
  };
  for (const item of targets) for (const failure of item.failures) add(failure, [item]);
  if (ofAudit) add(asOutage(ofAudit), targets);
  return sorted;
}
async function gather(plan, resolution, { live }, base) {
  const { owners } = resolution;
  const [answers, atBase] = await Promise.all([askAll(resolution.targets, plan), base?.resolve(resolution)]);
  const everyTarget = resolution.targets.concat(atBase?.deleted ?? []);
  const audited = plan.settings.audit && live ? await (await Promise.resolve().then(() => (init_audit(), audit_exports))).audit(plan, everyTarget, live).catch(asFailure) : void 0;
  const audit2 = audited instanceof Failure ? void 0 : audited;
  const sharedUrls = findSharedUrls(resolution.targets, (item) => atBase?.historyOf(item)?.version === "same");
  const registrarOf = await findTerraform(plan, resolution.targets, atBase?.deleted ?? []);
  const present = resolution.targets.map((resolved) => {
    const answered = answers.get(resolved);
    const probesOf = probesFrom(answered, audit2, sharedUrls.get(resolved));
    const { change, lostSnapshot, version } = atBase?.historyOf(resolved.loaded) ?? {};
    return {
      target: resolved.loaded.target,
      evidence: evidenceOf(resolved, plan, { change, lostSnapshot, owners, probesOf, registerWith: registrarOf?.(resolved) }),
      before: typeof version === "object" ? evidenceOf(version, plan, { change: {}, probesOf }) : version,
      isUntouched: version === "same" || typeof version === "object" && version.loaded === resolved.loaded,
      failures: answered ? resolved.failures.concat(answered.failures) : resolved.failures
    };
  });
  const targets = present.concat(atBase?.deletions(registrarOf) ?? []);
  const misses = plan.misses.filter(({ covers }) => !base?.explained.some((file) => covers(file))).map(({ failure }) => failure);
  const { failures, outages } = sortFailures(plan, targets, audited instanceof Failure ? audited : void 0);
  const notes = outages.map(({ message }) => `Drift is unknown, but no answer could have failed this change. ${message}`);
  if (audit2?.note) notes.push(audit2.note);
  if (targets.some(({ target, evidence }) => target.options.searches.length > 0 && !evidence[0]?.lookup?.registry.search)) {
    notes.push('The queries in "searches" were not asked for targets that were not read live.');
  }
  return { targets, orphans: audit2?.orphans, failures: misses.concat(failures), notes };
}

// src/check/gather/nothing-compared.ts
init_failure();
init_registries();
function nothingCompared({ settings, targets }, { targets: gathered, failures }, event) {
  const asked = ["search", "audit", "issue", "wait"].find((name) => settings[name] && !settings.offline);
  if (failures.length > 0 || event.name !== "schedule" && (asked === void 0 || gathered.length === 0)) return void 0;
  const cure2 = 'Set "project" and "location", and check that any variable they come from is set.';
  const sawEntries = ({ lookup, match: match2, change }) => lookup ? !match2?.held.isFromFile && !match2?.held.hasNoCard : !!change?.deletion?.leftBehind;
  if (!gathered.some(({ evidence, failures: excused }) => excused.length > 0 || evidence.some(sawEntries))) {
    return new Failure(
      `Nothing was compared with the registry, so this ${asked ? `run with "${asked}"` : "scheduled run"} cannot tell whether there is drift. ${targets.some(needsCredentials) ? "The findings say why." : cure2}`
    );
  }
  if (targets.some(({ options }) => options.project !== void 0)) return void 0;
  if (asked === "search" || asked === "audit")
    return new Failure(`"${asked}" needs the live registry, and a snapshot cannot stand in. ${cure2}`);
  const isHalfSet = event.name === "schedule" && targets.some(({ options }) => options.locations.length > 0);
  return isHalfSet ? new Failure(`"location" is set and "project" is not, so this scheduled run did not read the live registry. ${cure2}`) : void 0;
}

// src/check/judge/judge.ts
init_rule();

// src/check/base/status.ts
init_names2();

// src/rules/shared/evidence.ts
var copyIn = ({ lookup, unread }) => lookup?.registry.copy ?? unread ?? "agent-registry";

// src/check/base/status.ts
init_rule();
init_run_rules();
init_registries();
function keysOf2({ rule, severity, problem, evidence: { lookup, match: match2 } }) {
  const { subject, values: values2, details = [], isNews } = problem;
  const registry = rule.group === "drift" ? lookup?.registry : void 0;
  const location = registry?.project !== void 0 && match2 ? scopeOf(match2.held).location : "";
  const listed2 = (values2 ?? [subject]).map((value) => rule.subjectKey?.(value) ?? value);
  return [...listed2, ...details].map((value) => `${rule.id} ${severity} ${isNews} ${registry?.type} ${location} ${value}`);
}
var afterMerging = (problem) => ({
  ...problem,
  caveat: void 0,
  help: `After merging, ${problem.help.replace(/^./, (first) => first.toLowerCase())}`
});
var allowsPending = ({ pending }, options, copy) => pending === "allow" || pending === "auto" && liveCopiesOf(options).includes(copy);
function againstBase(violations, { before, target }, settings) {
  if (before === void 0) return violations;
  const atBase = new Set(Array.isArray(before) ? runRules(before, target.options.rules).flatMap(keysOf2) : []);
  return violations.map((item) => {
    const { rule, problem, evidence } = item;
    const isDrift = rule.group === "drift";
    const allowPending = allowsPending(settings, target.options, copyIn(evidence));
    const isOfRegistry = isDrift || isAboutEntry(rule) && !!evidence.lookup;
    const softened = isOfRegistry && allowPending && item.severity === "error" ? "warning" : item.severity;
    if (before === "same" || keysOf2(item).every((key) => atBase.has(key)))
      return { ...item, status: "existing", severity: softened };
    if (before === "generated") return { ...item, severity: softened };
    if (!isDrift || rule.isNeverPending) return item;
    if (!allowPending) return { ...item, status: "pending" };
    const isLive = evidence.lookup?.registry.type !== "snapshot";
    return { ...item, status: "pending", severity: "notice", problem: isLive ? afterMerging(problem) : problem };
  });
}

// src/check/judge/judge.ts
init_verdict();

// src/check/judge/describe-target.ts
init_entry();
init_equality();
init_names2();
init_source();
init_card();
init_values();

// src/check/base/gains.ts
init_diff2();

// src/check/judge/shown.ts
init_phrases();
init_secrets();
init_values();
var shown = (text2) => mask(shorten(text2, 200));
var allShown = (texts = []) => [
  ...new Set(texts.filter(isDefined).filter(Boolean).map(shown))
];

// src/check/base/gains.ts
var onlyHeld = ({ skills: skills2, tools, interfaces }) => ({
  keywords: allShown(skills2.staleKeywords),
  skills: allShown(skills2.stale.map(({ id }) => id)),
  tools: allShown(tools.stale.map(({ name }) => name)),
  endpoints: allShown(interfaces.stale.map(({ held }) => held.url))
});
var NOTHING = { kind: "agent", isFromFile: true, skills: [], keywords: [], tools: [], interfaces: [] };
function gainsAndLosses({ file, change }, isAdded) {
  const now = change?.deletion ? NOTHING : file.wanted;
  const then = change?.before ?? (isAdded ? NOTHING : void 0);
  if (!now || !then || now === then) return {};
  const [gained, lost] = [onlyHeld(diff2(then, now)), onlyHeld(diff2(now, then))];
  return [gained, lost].some((side) => Object.values(side).some((list) => list.length > 0)) ? { gained, lost } : {};
}

// src/check/judge/describe-target.ts
init_registries();
function versionsOf({ cardVersion, card, protocolVersions }) {
  if (cardVersion !== void 0) return [cardVersion];
  return card ? [isMixed(card) ? "mixed" : card.declaredVersion ?? ""] : protocolVersions;
}
function comparison({ wanted, held, diff: found }) {
  const { skills: skills2, tools, interfaces, metadata, otherVersion: otherVersion2 } = found;
  const row2 = (label, valuesOf, differing) => ({
    label,
    here: allShown(valuesOf(wanted)).sort(),
    registry: allShown(valuesOf(held)).sort(),
    differing: allShown(differing)
  });
  const changed = (pointer) => metadata.filter((item) => item.pointer === pointer).flatMap((item) => [String(item.wanted), String(item.held)]);
  const staleUrls = interfaces.stale.flatMap((item) => [item.held.url, item.replacement?.url]);
  return [
    row2("Name", ({ name }) => wanted.name === void 0 ? [] : [name], changed("/name")),
    row2("A2A version", versionsOf, otherVersion2 ? [otherVersion2, wanted.cardVersion] : []),
    row2(
      "Skills",
      (entry) => entry.skills?.map(({ id }) => id),
      [...skills2.missing, ...skills2.stale].map(({ id }) => id)
    ),
    row2("Keywords", ({ keywords = [] }) => uniqueBy(keywords, tagKey), [...skills2.missingKeywords, ...skills2.staleKeywords]),
    row2(
      "Tools",
      (entry) => entry.tools?.map(({ name }) => name),
      [...tools.missing, ...tools.stale].map(({ name }) => name)
    ),
    row2("Endpoints", (entry) => allInterfaces(entry).map(({ url }) => url), [
      ...staleUrls,
      ...interfaces.missing.map(({ url }) => url)
    ]),
    row2("State", ({ state }) => [state], held.state === "ACTIVE" ? [] : [held.state])
  ].filter(({ here, registry }) => here.length + registry.length > 0);
}
function guessKind({ kind, file }) {
  if (kind === "skill" || kind === "endpoint") return kind;
  return kind === "mcp" || file.endsWith("toolspec.json") ? "mcp-server" : "agent";
}
function leftOutOf({ file, match: match2 }, failures) {
  if (!match2 || match2.held.isFromFile || match2.held.hasNoCard) return void 0;
  const parts = match2.diff.urlsNotCompared.concat(match2.diff.notCompared);
  if (file.unknown) parts.push(describeUnknown(file.unknown));
  if (failures.length > 0) parts.push("an answer");
  return parts;
}
function extrasOf({ options }, { served, searches, brokenBindings }) {
  const extras = [];
  if (options.url !== void 0) extras.push("url");
  if (served) extras.push("served");
  if (searches?.some(({ probe }) => probe)) extras.push("search");
  if (searches?.some(({ probe }) => !probe)) extras.push("searches");
  if (brokenBindings) extras.push("audit");
  return extras;
}
function describeTarget({ target, before, failures }, evidence, hasDrift) {
  const { file, lookup, match: match2, change } = evidence;
  const held = match2?.held;
  const own2 = file.wanted ?? change?.before;
  const heldName = file.service ? void 0 : held?.name;
  const name = own2?.name ?? (own2?.kind === "endpoint" ? own2.interfaces?.[0]?.url : heldName);
  const scope = held && scopeOf(held);
  const copy = copyIn(evidence);
  const { project, locations: locations2 } = scopeIn(copy, target.options);
  const sought = copy === "gemini-enterprise" ? target.options.gemini : target.options.entry;
  const leftOut = leftOutOf(evidence, failures);
  const isWhole = match2 ? leftOut?.length === 0 : !!change?.deletion && failures.length === 0;
  const report = {
    file: target.file,
    kind: own2?.kind ?? file.service?.kind ?? guessKind(target),
    name: name ? shown(name) : null,
    comparedWith: (match2 ? !held?.hasNoCard : lookup?.outcome === "absent") ? lookup?.registry.type ?? null : null,
    copy,
    address: file.service && shown(file.service.address),
    drift: hasDrift ? "true" : isWhole ? "false" : "unknown",
    sought: sought && shown(sought),
    readWith: extrasOf(target, evidence),
    leftOut: leftOut?.map(shown),
    snapshots: (lookup ?? change?.deletion?.leftBehind?.[0])?.registry.files?.slice(0, 10),
    fromCard: held?.isFromFile,
    project: project ?? (scope?.project && shown(scope.project)),
    location: (scope?.location && shown(scope.location)) ?? (project && locations2.join(", ")),
    entry: held?.urn && shown(held.urn),
    deleted: change?.deletion && true,
    // The registry's copy would show what a plan marks sensitive.
    comparison: match2 && file.unknown === void 0 ? () => comparison(match2) : void 0
  };
  return before ? Object.assign(report, gainsAndLosses(evidence, before === "added")) : report;
}

// src/check/judge/judge.ts
init_ignore();
init_locate();

// src/check/judge/origin.ts
init_names2();
init_rule();
init_phrases();
init_values();
init_registries();
function environmentOf({ registry }, held) {
  const { project, locations: locations2, files } = registry;
  const own2 = held ? scopeOf(held) : {};
  const location = own2.location ?? locations2?.join(", ");
  return location ? quote(`${project ?? own2.project}/${location}`) : files && quoteAll(files, 3);
}
var Origins = class {
  workspace;
  rows = /* @__PURE__ */ new Map();
  constructor(workspace, targets) {
    this.workspace = workspace;
    for (const { target, evidence } of targets) remember(this.rows, target.file, () => []).push(...evidence.map(copyIn));
  }
  isRepeated({ file }) {
    return (this.rows.get(file)?.length ?? 0) > 1;
  }
  /** `first` is the index of the target's first row in the report. */
  of({ rule, evidence: about }, { target, evidence }, first) {
    const { file, lookup, match: match2 } = about;
    const { options } = target;
    const copy = isAboutEntry(rule) ? lookup?.registry.copy : void 0;
    const hasSeveralLocations = options.locations.length > 1 || evidence.length > 1 && evidence.filter((row2) => copyIn(row2) === copy).length > 1;
    const scope = hasSeveralLocations && match2 && !isAboutFile(rule) ? scopeOf(match2.held) : {};
    const needsLabel = file.service || copy === "gemini-enterprise" || this.isRepeated(target);
    return {
      index: first + evidence.indexOf(about),
      path: file.service?.address ?? this.workspace.toRoot(target.file),
      project: copy === "gemini-enterprise" ? options.gemini : options.project ?? scope.project,
      location: scope.location ?? options.locations.join(),
      label: needsLabel ? this.labelOf(about, target, copy) : void 0
    };
  }
  labelOf(about, target, copy) {
    const { file, lookup, match: match2 } = about;
    const { entry } = target.options;
    const copies = this.rows.get(target.file) ?? [copyIn(about)];
    const isOneOfSeveral = !file.service && copies.filter((other) => other === copy).length > 1;
    const parts = [
      copy && copies.some((other) => other !== "agent-registry") && titleOf(copy),
      file.service && quote(file.service.address),
      isOneOfSeveral && lookup && environmentOf(lookup, match2?.held),
      isOneOfSeveral && copy === "agent-registry" && entry !== void 0 && `entry ${quote(entry)}`
    ];
    return parts.filter(Boolean).join(", ");
  }
};

// src/check/judge/overflow.ts
init_phrases();
var MOST_LISTED = 1e3;
var Overflow = class {
  counts = { error: 0, warning: 0, notice: 0 };
  notes = [];
  listed(violations) {
    if (violations.length <= MOST_LISTED) return violations;
    const rows = [...new Set(violations.map(({ evidence }) => evidence))];
    const groups = Map.groupBy(
      violations,
      ({ rule, severity, status, evidence }) => `${rule.id} ${severity} ${status} ${rows.indexOf(evidence)}`
    );
    return [...groups.values()].flatMap((group) => {
      const { rule, severity, evidence } = group[0];
      const rest = group.length - MOST_LISTED;
      if (rest <= 0) return group;
      this.counts[severity] += rest;
      this.notes.push(`${quote(evidence.file.path)} has ${count(rest, "more finding")} of ${rule.id}, counted and not listed.`);
      return group.slice(0, MOST_LISTED);
    });
  }
};

// src/check/judge/judge.ts
init_run_rules();
var Collector = class {
  targets = [];
  findings = [];
  ignores;
  overflow = new Overflow();
  hasFailed = false;
  plan;
  origins;
  locator = new Locator();
  saidOfFiles = /* @__PURE__ */ new Set();
  constructor(plan, targets) {
    this.origins = new Origins(plan.workspace, targets);
    this.plan = plan;
    this.ignores = new Ignores(plan);
  }
  addTarget(item) {
    const { targets } = this;
    const findings = this.judgeTarget(item, targets.length);
    const isDriftOfRow = ({ isDrift, target }) => isDrift && target === targets.length;
    item.evidence.forEach((row2) => void targets.push(describeTarget(item, row2, findings.some(isDriftOfRow))));
  }
  judgeTarget(item, first) {
    const { target, evidence } = item;
    const { options } = target;
    const raw = runRules(evidence, options.rules);
    if (raw.length === 0) return [];
    const violations = againstBase(raw, item, this.plan.settings);
    const unsaid2 = this.origins.isRepeated(target) ? violations.filter((each) => this.isFirstSaid(each)) : violations;
    const findings = this.add(unsaid2, (violation) => this.origins.of(violation, item, first));
    if (target.kind !== "endpoint") this.locator.forget(evidence[0]?.file.document);
    return findings;
  }
  addSetUp(evidence, status) {
    const { config, workspace } = this.plan;
    const violations = runRules([evidence], config?.rules ?? /* @__PURE__ */ new Map()).map((item) => ({ ...item, status }));
    this.add(violations, () => ({ path: config ? workspace.toRoot(evidence.file.path) : "" }));
  }
  /** What a change does to the config file is judged by the base's, and no `ignore` hides it. */
  addWeakenings(evidence, { config, settings, workspace }) {
    for (const violation of runRules([evidence], config?.rules ?? /* @__PURE__ */ new Map())) {
      const finding = this.locator.locate(violation, { path: workspace.toRoot(evidence.file.path) });
      this.findings.push(finding);
      this.hasFailed ||= fails(finding, settings) || fails(finding, this.plan.settings);
    }
  }
  /** One card that is checked against several environments has its own faults only once. */
  isFirstSaid({ rule, problem, evidence, severity }) {
    if (isAboutEntry(rule) && !evidence.noLookup) return true;
    const { isInRepository, service: service2 } = evidence.file;
    const address = isInRepository && problem.pointer !== "" ? void 0 : service2?.address;
    const { size } = this.saidOfFiles;
    return size < this.saidOfFiles.add(`${evidence.file.path} ${address} ${severity} ${problem.pointer} ${problem.message}`).size;
  }
  add(violations, originOf3) {
    const located = this.overflow.listed(this.ignores.without(violations)).map((item) => this.locator.locate(item, originOf3(item)));
    if (located.some((finding, index) => index > 0 && inFileOrder(located[index - 1], finding) > 0))
      located.sort(inFileOrder);
    located.forEach((finding) => {
      this.findings.push(finding);
      this.hasFailed ||= fails(finding, this.plan.settings);
    });
    return located;
  }
};
function setUpEvidence({ config, settings }, first) {
  const { document = first?.evidence[0]?.file.document } = config ?? {};
  const hasNoFile = !config && first?.evidence[0]?.file.hasNoFile;
  const path = document?.file ?? first?.target.file ?? "";
  return {
    file: {
      path,
      document,
      root: config?.targets ? "/targets" : "",
      maxBytes: settings["max-bytes"],
      isInRepository: true,
      hasNoFile
    },
    settings: {}
  };
}
function judge(plan, { targets, orphans, failures, notes }, base) {
  const collector = new Collector(plan, targets);
  targets.forEach((item) => void collector.addTarget(item));
  if (orphans) for (const { readWith } of collector.targets) readWith.push("orphans");
  const bare = setUpEvidence(plan, targets[0]);
  const audited = { ...bare, orphans };
  const status = base && !base.config ? "existing" : "new";
  collector.addSetUp(audited, status);
  if (plan.config && failures.length === 0) {
    const unusedIgnores = collector.ignores.unused([audited, ...targets.flatMap(({ evidence }) => evidence)]);
    collector.addSetUp({ ...bare, unusedIgnores }, status);
  }
  if (base?.config?.weakenings.length) {
    const { plan: basePlan, weakenings } = base.config;
    const path = (plan.config ?? basePlan.config)?.document.file ?? "";
    collector.addWeakenings({ ...bare, file: { ...bare.file, path, document: plan.config?.document }, weakenings }, basePlan);
  }
  const { findings, ignores, overflow, hasFailed } = collector;
  return {
    targets: collector.targets,
    findings,
    unlisted: overflow.counts,
    ignored: ignores.ignored,
    hasFailed,
    failures,
    notes: notes.concat(overflow.notes)
  };
}

// src/check/check.ts
init_read();
init_registries();
init_resolve();
init_verdict();

// src/check/wait.ts
init_phrases();
var FIRST_PAUSE_MS = 1e3;
var LONGEST_PAUSE_MS = 15e3;
function reasonToWait({ findings, failures }) {
  if (failures.length > 0) return failures.every(({ details }) => details.transient) ? "A request failed" : void 0;
  const drift = findings.filter(({ isDrift }) => isDrift);
  return drift.length > 0 ? `${count(drift.length, "drift finding")} left` : void 0;
}
async function readUntilSettled(read, settings, progress) {
  const deadline = Date.now() + settings.wait * 1e3;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const outcome = await read();
    const reason = reasonToWait(outcome);
    const left = deadline - Date.now();
    if (reason === void 0) return outcome;
    if (left <= 0) return { ...outcome, notes: [`Waited ${settings.wait} s, and this was the last reading.`, ...outcome.notes] };
    progress(
      `${reason}. Reading again in ${Math.ceil(Math.min(pause, left) / 1e3)} s, and waiting ${Math.ceil(left / 1e3)} s more at most.`
    );
    await new Promise((resume) => setTimeout(resume, Math.min(pause, left)));
  }
}

// src/check/check.ts
async function readBase(plan, all, { readHistory, event }) {
  const hasOwnBase = all.some(({ before, isDeleted }) => before || isDeleted);
  if (!(readHistory || hasOwnBase) || event.name === "schedule") return {};
  const { loadBase: loadBase2 } = await Promise.resolve().then(() => (init_base(), base_exports));
  try {
    return { base: await loadBase2(plan, all, await readHistory?.()) };
  } catch (error) {
    return { base: hasOwnBase ? await loadBase2(plan, all, void 0) : void 0, failure: asFailure(error) };
  }
}
async function checkOnce(plan, context, access) {
  const notes = [...plan.notes];
  const read = await readSources(plan, notes);
  const all = plan.settings.wait > 0 ? read.flatMap((item) => item.isDeleted ? [] : { ...item, before: void 0 }) : read;
  const { base, failure: unreadBase } = await readBase(plan, all, context);
  if (unreadBase) notes.push(`The base could not be read, so every finding counts as new. ${unreadBase.message}`);
  const loaded = base?.loaded ?? all.filter(({ isDeleted }) => !isDeleted);
  const registries = await access.startReading(loaded.concat(base?.deleted ?? []));
  const resolution = await resolveEntries(plan, loaded, registries, base);
  const gathered = await gather(plan, resolution, registries, base);
  const isExcused = registries.excuse !== void 0 && !plan.settings.offline;
  const failures = [...gathered.failures, isExcused ? void 0 : nothingCompared(plan, gathered, context.event)].filter(
    isDefined
  );
  const allNotes = [...notes, ...base?.notes ?? [], registries.excuse, ...gathered.notes].filter(isDefined);
  return { ...judge(plan, { ...gathered, failures, notes: allNotes }, base), lacksBase: !!unreadBase };
}
async function check(plan, context) {
  const { settings, targets, overruled } = plan;
  if (overruled) throw overruled;
  const access = new Access(plan, context.event.untrustedOrigin, context.onToken);
  const once2 = { ...context, readHistory: context.readHistory && onlyOnce(context.readHistory) };
  const read = () => checkOnce(plan, once2, access);
  const waits = settings.wait > 0 && !settings.offline && targets.some((target) => target.remote || target.options.served || needsCredentials(target));
  return makeReport(await (waits ? readUntilSettled(read, settings, context.progress) : read()));
}

// src/check/json-report.ts
var jsonTarget = (target) => ({
  file: target.file,
  kind: target.kind,
  name: target.name,
  comparedWith: target.comparedWith,
  snapshots: target.snapshots,
  fromCard: target.fromCard,
  project: target.project,
  location: target.location,
  entry: target.entry,
  deleted: target.deleted,
  gained: target.gained,
  lost: target.lost,
  address: target.address,
  drift: target.drift
});
var jsonFinding = (finding) => ({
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
  fingerprint: finding.fingerprint()
});
var jsonReport = ({ result, drift, counts, targets, findings, errors, notes }) => ({
  version: 1,
  result,
  drift,
  counts,
  targets: targets.map(jsonTarget),
  findings: findings.map(jsonFinding),
  errors,
  notes
});

// src/commands/check.ts
init_report();
init_verdict();
init_escape();
init_text2();
init_plan();

// src/settings/workflow.ts
var import_node_fs12 = require("node:fs");
init_pointer();
init_failure();
init_values();
function readPayload(file) {
  try {
    return file ? JSON.parse((0, import_node_fs12.readFileSync)(file, "utf8")) : {};
  } catch (error) {
    throw new Failure(`The workflow's event cannot be read: ${messageOf(error)}`, { file });
  }
}
function isOffDefaultBranch(name, { GITHUB_REF: ref = "", GITHUB_EVENT_PATH }) {
  if (ref.startsWith("refs/tags/")) return name !== "push";
  if (!ref.startsWith("refs/heads/")) return name.startsWith("deployment");
  const main2 = asText(valueAt(readPayload(GITHUB_EVENT_PATH), "/repository/default_branch"));
  return main2 !== void 0 && ref !== `refs/heads/${main2}`;
}
function readWorkflowEvent(env) {
  const name = env.GITHUB_EVENT_NAME ?? "";
  if (name === "" || name === "schedule") return { name };
  if (!/^(pull_request|merge_group)/.test(name)) return { name, isUnmerged: isOffDefaultBranch(name, env) };
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const text2 = (pointer) => asText(valueAt(payload, pointer));
  if (name === "merge_group")
    return { name, isUnmerged: true, baseSha: text2("/merge_group/base_sha"), headSha: text2("/merge_group/head_sha") };
  const number = valueAt(payload, "/pull_request/number") ?? valueAt(payload, "/number");
  const headSha = text2("/pull_request/head/sha");
  const source = text2("/pull_request/head/repo/full_name");
  const home = text2("/pull_request/base/repo/full_name") ?? env.GITHUB_REPOSITORY;
  const isFork = source === void 0 ? valueAt(payload, "/pull_request/head/repo") === null : source !== home;
  const isDependabot = [env.GITHUB_ACTOR, text2("/pull_request/user/login")].includes("dependabot[bot]");
  return {
    name,
    isUnmerged: true,
    pullRequest: typeof number === "number" && headSha ? { number, headSha, isMerged: valueAt(payload, "/pull_request/merged") === true } : void 0,
    baseSha: text2("/pull_request/base/sha"),
    headSha,
    untrustedOrigin: isFork ? "a fork" : isDependabot ? "Dependabot" : void 0
  };
}

// src/commands/check.ts
init_workspace();
init_failure();
init_output();

// src/commands/save-report.ts
var import_node_fs16 = require("node:fs");
var import_node_path11 = require("node:path");
init_verdict();
init_protected_files();
init_escape();
init_failure();
function save(report, file, text2, config, workspace) {
  const checked = report.targets.flatMap((target) => [target.file, ...target.snapshots ?? []]);
  try {
    const what = protectedAs(file, { workspace, config, checked });
    if (what !== void 0) throw new Error(`it is ${what}.`);
    (0, import_node_fs16.mkdirSync)((0, import_node_path11.dirname)(file), { recursive: true });
    (0, import_node_fs16.writeFileSync)(file, text2);
    return report;
  } catch (error) {
    return withFailure(report, new Failure(`The report cannot be written: ${messageOf(error)}`, { file }));
  }
}
async function saveReport(report, { "report-file": jsonFile, "sarif-file": sarifFile, config }, workspace) {
  let saved = report;
  if (sarifFile !== void 0) {
    const { renderSarif: renderSarif2 } = await Promise.resolve().then(() => (init_sarif(), sarif_exports));
    saved = save(
      saved,
      sarifFile,
      renderSarif2(saved, (file) => workspace.toRoot(file)),
      config,
      workspace
    );
  }
  return jsonFile === void 0 ? saved : save(saved, jsonFile, toJson(jsonReport(saved)), config, workspace);
}

// src/commands/check.ts
async function run(layer, workspace) {
  const plan = await makePlan(layer, workspace);
  const { base } = plan.settings;
  return check(plan, {
    event: readWorkflowEvent(process.env),
    readHistory: base === void 0 ? void 0 : async () => (await Promise.resolve().then(() => (init_git2(), git_exports2))).gitHistory(workspace.root, base),
    progress: (line2) => printError(logLine("waiting", line2))
  });
}
async function render2(report, format2, workspace) {
  const pathOf = (file) => workspace.toRoot(file);
  switch (format2) {
    case "json":
      return toJson(jsonReport(report));
    case "markdown":
      return (await Promise.resolve().then(() => (init_markdown(), markdown_exports))).renderMarkdown(report);
    case "sarif":
      return (await Promise.resolve().then(() => (init_sarif(), sarif_exports))).renderSarif(report, pathOf);
    case "github":
      return (await Promise.resolve().then(() => (init_annotations(), annotations_exports))).renderAnnotations(report, pathOf) + renderText2(report);
    default:
      return renderText2(report, wantsColour());
  }
}
async function checkCommand({ layer }) {
  const workspace = new Workspace();
  const checked = await run(layer, workspace).catch((error) => failedReport(asFailure(error)));
  const report = await saveReport(checked, layer, workspace);
  printError(renderErrors(report.errors));
  print2(await render2(report, layer.format, workspace));
  return EXIT_STATUS[report.result];
}

// src/cli.ts
init_output();
init_version();
init_failure();
async function run2(args) {
  switch (args.command) {
    case "check":
      return checkCommand(args);
    case "snapshot":
      return (await Promise.resolve().then(() => (init_snapshot(), snapshot_exports))).snapshotCommand(args);
    case "fix":
      return (await Promise.resolve().then(() => (init_fix(), fix_exports))).fixCommand(args);
    case "render":
      return (await Promise.resolve().then(() => (init_render2(), render_exports))).renderCommand(args);
    case "explain":
      return (await Promise.resolve().then(() => (init_explain(), explain_exports))).explainCommand(args);
    case "init":
      return (await Promise.resolve().then(() => (init_init(), init_exports))).initCommand(args);
    default:
      print2(args.command === "version" ? `${VERSION}
` : (await Promise.resolve().then(() => (init_help(), help_exports))).helpText());
      return 0;
  }
}
async function main() {
  try {
    exitWith(await run2(readArguments(process.argv.slice(2))));
  } catch (error) {
    printFailures([asFailure(error)]);
    process.exitCode = 2;
  }
}
void main();
