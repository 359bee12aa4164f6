// The Chromium on PATH, for the tests of one file.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll } from "vitest";

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

/** Does nothing unless SCREENSHOT_DIRECTORY is set. */
export async function saveScreenshot(page, name, options = {}) {
  const directory = process.env.SCREENSHOT_DIRECTORY;
  if (directory) await page.screenshot({ path: join(directory, `${name}.png`), ...options });
}
