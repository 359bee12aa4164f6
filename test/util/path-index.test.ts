import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createGlobPredicate } from "../../src/config/find-files.ts";
import { compileGlob } from "../../src/config/globs.ts";
import { createPathIndex, groupByAncestor } from "../../src/util/path-index.ts";
import { assertProperty } from "../helpers/arbitraries.mjs";

it("finds the items whose base path is the path or an ancestor, in their original order", () => {
  const findItems = createPathIndex(["a/b/c", "a/bc", "", "a/b", ".", "a/b/c/d", "/a", "a/"], (basePath) => basePath);
  expect(findItems("a/b/c")).toEqual(["a/b/c", "", "a/b", ".", "a/"]);
  expect(findItems("/a/b")).toEqual(["", ".", "/a"]);
});

it("lists the items at or below a base path", () => {
  const listItems = groupByAncestor(["a/b/c", "a/bc", "a/b", "d"], (path) => path);
  expect(["a/b", ".", "e"].map(listItems)).toEqual([["a/b/c", "a/b"], ["a/b/c", "a/bc", "a/b", "d"], []]);
});

it("does not change which paths a glob matches", async () => {
  const createPaths = (...segments: string[]) =>
    fc.array(fc.constantFrom(...segments), { minLength: 1, maxLength: 3 }).map((parts) => parts.join("/"));
  const paths = createPaths("a", "b", "ab", "a*", "..", "[ab]");
  const globs = createPaths("a", "b", "..", "*", "**", "a?", "{a,b/a}", "[ab]", "!a", "a|b", "@(a|b)", "a\\*", '"a"', "a+");
  const property = fc.asyncProperty(globs, fc.array(paths, { minLength: 30, maxLength: 30 }), async (glob, files) => {
    const predicates = await Promise.all([glob, `${glob}/**`].map(compileGlob));
    expect(files.filter(await createGlobPredicate([glob]))).toEqual(
      files.filter((file) => predicates.some((isMatch) => isMatch(file))),
    );
  });
  await assertProperty(property);
});
