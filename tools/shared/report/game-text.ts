/** A stretch of game text in one style, or one glyph. The classes are those of `game-text.css` and `glyph-styles.ts`. */
interface Run {
  readonly text: string;
  readonly className: string;
}

const FORMAT_CODE = /§.?/gs;
/** A format code or a character of the private use area, where packs put their glyphs. */
const SPECIAL = /(§.?|[\uE000-\uF8FF])/s;
const GLYPH = /^[\uE000-\uF8FF]$/;
/** In Bedrock `m` and `n` are colours too, and a colour does not end bold or italic. */
const COLOUR_CODE = /^[0-9a-jmnp-qs-v]$/;

export function plainText(text: string): string {
  return text.replace(FORMAT_CODE, "");
}

export function glyphClass(codePoint: number): string {
  return `u${codePoint.toString(16)}`;
}

export function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  let style: { colour?: string; bold?: string; italic?: string } = {};
  for (const part of text.split(SPECIAL)) {
    if (GLYPH.test(part)) {
      runs.push({ text: "", className: `glyph ${glyphClass(part.charCodeAt(0))}` });
    } else if (part.startsWith("§")) {
      const code = part.slice(1);
      if (COLOUR_CODE.test(code)) style.colour = `c${code}`;
      else if (code === "l") style.bold = "bold";
      else if (code === "o") style.italic = "italic";
      else if (code === "r") style = {};
    } else if (part !== "") {
      runs.push({ text: part, className: Object.values(style).join(" ") });
    }
  }
  return runs;
}
