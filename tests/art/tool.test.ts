import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { ASSETS } from "../../tools/art/catalog.ts";
import { Canvas } from "../../tools/art/toolkit/canvas.ts";
import { ink, Sprite } from "../../tools/art/toolkit/sprite.ts";
import { filesToWrite } from "../../tools/art/write.ts";
import { PROJECT_ROOT, projectPath } from "../../tools/shared/io/project.ts";

const DOSIMETER = "resource_pack/textures/items/energatives/dosimeter.png";
const HUM = "resource_pack/sounds/energatives/dosimeter_hum.ogg";
const FILES = ASSETS.flatMap((asset) => asset.files);

function copyOfPack() {
  const root = mkdtempSync(path.join(tmpdir(), "art-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(projectPath("resource_pack"), path.join(root, "resource_pack"), { recursive: true });
  return root;
}

function art(root: string, ...names: string[]) {
  const command = ["--import", "tsx", "tools/art/main.ts", "--root", root, ...names];
  return spawnSync(process.execPath, command, { cwd: PROJECT_ROOT, encoding: "utf8" });
}

describe("the art tool", () => {
  it("keeps an artist's file, restores a missing one and refreshes the previews", () => {
    const root = copyOfPack();
    const artists = Canvas.from(32, 32, () => [255, 0, 255, 255]).toPng();
    writeFileSync(path.join(root, DOSIMETER), artists);
    rmSync(path.join(root, HUM));

    expect(art(root).status).toBe(0);

    expect(readFileSync(path.join(root, DOSIMETER))).toEqual(artists);
    expect(existsSync(path.join(root, HUM))).toBe(true);
    let magenta = 0;
    Canvas.fromPng(readFileSync(path.join(root, "docs/images/contact-sheet.png"))).forEach(([red, green, blue]) => {
      if (red === 255 && green === 0 && blue === 255) magenta++;
    });
    expect(magenta).toBeGreaterThan(32 * 32);
  });

  it("overwrites only what is named, or everything when forced", () => {
    const paths = (names: string[], force = false) => filesToWrite(PROJECT_ROOT, names, force).map((file) => file.path);
    expect(paths([])).toEqual([]);
    expect(paths(["sounds/dosimeter_hum"])).toEqual([HUM]);
    expect(paths(["items"])).toContain(DOSIMETER);
    expect(paths(["items"])).not.toContain(HUM);
    expect(new Set(paths([], true)).size).toBe(FILES.length);
  });

  it("names a mistyped asset and writes nothing", () => {
    const root = copyOfPack();
    const { status, stderr } = art(root, "pack_icon", "items/dosimetre");
    expect(status).toBe(2);
    expect(stderr).toContain('Did you mean "items/dosimeter"?');
    expect(existsSync(path.join(root, "behavior_pack"))).toBe(false);
  });

  it("gives the same bytes each time", async () => {
    // Encoding is slow, and every sound goes through the same encoder.
    const files = FILES.filter((file) => !file.path.endsWith(".ogg") || file.path === HUM);
    for (const file of files) expect((await file.render()).equals(await file.render()), file.path).toBe(true);
  });

  it("refuses a ragged pixel map and a key without an ink", () => {
    expect(() => Sprite.of({ a: ink(0) }, "aa a")).toThrow('The row "a"');
    expect(() => Sprite.of({ a: ink(0) }, "ab")).toThrow('uses "b"');
  });
});
