import { GLYPHS } from "../../../scripts/content/glyphs.ts";
import { finding, mention, type Findings, type Mention } from "../finding.ts";
import type { Image } from "../index/images.ts";
import { RP, type PackIndex } from "../index/pack-index.ts";
import { keyOf, placeIn } from "../index/script.ts";

/** Pages E0 and E1 are vanilla's. */
const CUSTOM_GLYPH = /[\uE200-\uF8FF]/g;
const GRID = 16;

/**
 * The script computes its glyphs, so no literal shows them. If the bundle declares their table, all of them count as
 * used.
 */
function computedGlyphs({ scripts }: PackIndex): Mention[] {
  return scripts.flatMap((script) =>
    script.nodes
      .filter((node) => node.type === "VariableDeclarator" && keyOf(node.id, false) === "GLYPHS")
      .map((node) => mention(placeIn(script, node), Object.values(GLYPHS).flat().join(""))),
  );
}

function isBlank({ width, data }: Image, cell: number): boolean {
  const side = width / GRID;
  const [left, top] = [(cell % GRID) * side, Math.floor(cell / GRID) * side];
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) if (data[(y * width + x) * 4 + 3] !== 0) return false;
  }
  return true;
}

export function* checkGlyphs(index: PackIndex): Findings {
  const lines = index.langFiles.flatMap((lang) => [...lang.lines.values()]).map((line) => mention(line, line.text));
  for (const use of [...index.literals, ...computedGlyphs(index), ...lines]) {
    for (const [glyph] of use.name.matchAll(CUSTOM_GLYPH)) {
      const code = glyph.charCodeAt(0).toString(16).toUpperCase();
      const file = `${RP}font/glyph_${code.slice(0, 2)}.png`;
      const sheet = index.images.get(file);
      if (!index.files.has(file)) {
        yield finding("glyph", use, `It uses glyphs of ${file}, which is missing.`);
      } else if (sheet && (sheet.width !== sheet.height || sheet.width % GRID !== 0)) {
        yield finding(
          "glyph",
          { file },
          `The sheet is ${sheet.width}×${sheet.height}, not ${GRID}×${GRID} square cells.`,
        );
      } else if (sheet && isBlank(sheet, glyph.charCodeAt(0) % (GRID * GRID))) {
        yield finding("glyph", use, `U+${code} is blank in ${file}.`);
      }
    }
  }
}
