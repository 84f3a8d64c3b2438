import { Command } from "commander";
import { expandPaths } from "../shared/io/expand-paths.ts";
import { InputError } from "../shared/io/input-error.ts";
import { PROJECT_ROOT } from "../shared/io/project.ts";
import { pngFile } from "./asset.ts";
import { ASSETS } from "./catalog.ts";
import { drawBesViews } from "./previews/bes.ts";
import { drawContactSheet } from "./previews/contact-sheet.ts";
import { drawFactory } from "./previews/factory.ts";
import { drawHudMockUp } from "./previews/hud.ts";
import { drawMachineSheet } from "./previews/machines.ts";
import { drawSuitSheet } from "./previews/suits.ts";
import { filesToWrite, writeAssetFile } from "./write.ts";

const BAD_INPUT = 2;

interface ArtOptions {
  readonly force?: boolean;
  readonly list?: boolean;
  readonly root?: string;
}

async function runArt(
  names: string[],
  { force = false, list = false, root = PROJECT_ROOT }: ArtOptions,
): Promise<void> {
  if (list) {
    console.log(ASSETS.map((asset) => asset.name).join("\n"));
    return;
  }
  const previews = [
    pngFile("docs/images/contact-sheet.png", () => drawContactSheet(root)),
    pngFile("docs/images/hud.png", () => drawHudMockUp(root)),
    pngFile("docs/images/machines.png", () => drawMachineSheet(root)),
    { path: "docs/images/factory.png", render: drawFactory },
    pngFile("docs/images/suits.png", () => drawSuitSheet(root)),
    pngFile("docs/images/bes.png", () => drawBesViews(root)),
  ];
  for (const file of [...filesToWrite(root, names, force), ...previews]) {
    await writeAssetFile(root, file);
    console.log(`wrote ${file.path}`);
  }
}

const program = new Command('npm run art "--"')
  .description("Makes the textures and sounds that are missing, then redraws the previews from the files on disk.")
  .argument("[asset...]", "overwrite just these: an asset such as items/dosimeter, or a group such as sounds")
  .option("--force", "overwrite every asset, an artist's replacements too")
  .option("--list", "print the names of the assets and write nothing")
  .option("--root <dir>", "work in this folder, not in the project")
  .hook("preAction", expandPaths)
  .action(runArt);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${error.message}`, { exitCode: BAD_INPUT });
}
