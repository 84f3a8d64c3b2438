import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The browser that `CHROMIUM` names, or else one on `PATH`. */
export const BROWSER =
  process.env.CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name))).find(
    (file) => existsSync(file),
  );

export const NO_BROWSER = "there is no Chromium on PATH; set CHROMIUM to the path of Chromium, Chrome or Edge";

/** Playwright gives it a new, empty profile. The flags keep it off the network. */
export function launchBrowser() {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath: BROWSER, headless: true, args });
}
