import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { html, Markup, type Content } from "./html.ts";

interface Page {
  readonly title: string;
  readonly body: Content;
  readonly footer: Content;
  /** CSS of our own making, after the shared sheets. */
  readonly styles?: readonly string[];
  /** A TypeScript entry point, which is bundled into the page. */
  readonly script?: URL;
}

const SHARED_SHEETS = ["page.css", "charts.css", "game-text.css"];
/** The page is self-contained, so all network access is blocked. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

function bundle(entry: URL): Markup {
  const { outputFiles } = buildSync({ entryPoints: [fileURLToPath(entry)], bundle: true, minify: true, write: false });
  return new Markup(`<script>${outputFiles.map((file) => file.text).join("")}</script>`);
}

export function renderPage({ title, body, footer, styles = [], script }: Page): string {
  const shared = SHARED_SHEETS.map((name) => readFileSync(new URL(name, import.meta.url), "utf8"));
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <title>${title}</title>
        ${new Markup(`<style>${[...shared, ...styles].join("\n")}</style>`)}
      </head>
      <body>
        <main>${body}</main>
        <footer>${footer}</footer>
        ${script && bundle(script)}
      </body>
    </html>`.source;
}
