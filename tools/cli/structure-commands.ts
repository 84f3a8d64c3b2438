import { Option, type Command } from "commander";
import type { ConvertOptions } from "../structures/convert/command.ts";
import type { InfoOptions } from "../structures/info-command.ts";
import { VIEWS } from "../structures/render/camera.ts";
import type { RenderOptions } from "../structures/render/command.ts";
import type { RouteOptions } from "../structures/route/command.ts";
import { repeatable } from "./repeatable.ts";

const STRUCTURE_FILE = "a .mcstructure, .schem, .litematic, .schematic or .nbt file";

export function addStructureCommands(structure: Command): void {
  structure
    .command("info")
    .description("print a structure's size and count its blocks")
    .argument("<file>", STRUCTURE_FILE)
    .option("--json", "print the result as JSON")
    .action(async (file: string, options: InfoOptions) => {
      (await import("../structures/info-command.ts")).runInfo(file, options);
    });

  structure
    .command("render")
    .description("draw a textured picture of a structure")
    .argument("<file>", STRUCTURE_FILE)
    .requiredOption("--out <png>", "where to write the picture")
    .addOption(new Option("--side <side>", "where to look from").choices(Object.keys(VIEWS)).default("se"))
    .option("--cut <cut>", "remove the near half or quarter, or the layers above a number; repeatable", repeatable)
    .option("--crop <x,y,z,x,y,z>", "draw only the box between two corners")
    .option("--scale <pixels>", "pixels along a block's edge (default: a picture of up to 1600)")
    .option("--rocket [file]", "stand a rocket in the Mine, uncut (default: n1_rocket.mcstructure beside it)")
    .option("--route", "draw the way from the entrance to the devices")
    .option("--dark", "leave out the sun, so that only the structure's own lamps light it")
    .option("--samples <dir>", "a full copy of Mojang's bedrock-samples, for vanilla textures")
    .action(async (file: string, options: RenderOptions) => {
      (await import("../structures/render/command.ts")).runRender(file, options);
    });

  structure
    .command("convert")
    .description("convert a structure for Bedrock or Java, and list what that changed")
    .argument("<in>", STRUCTURE_FILE)
    .argument("<out>", "a .mcstructure for Bedrock, a .schem for modern Java, or a .schematic or an .nbt for 1.12.2")
    .option("--substitutions <file>", "a JSON table of blocks to replace, which comes before data/substitutions.json")
    .option("--world <dir>", "a Forge 1.12.2 world, or its level.dat, for the ids of mods' blocks")
    .option(
      "--stand-ins <file>",
      "in a .schem, use vanilla blocks for the add-on's, and save the table that brings them back",
    )
    .option("--json", "print the report as JSON")
    .action(async (input: string, output: string, options: ConvertOptions) => {
      (await import("../structures/convert/command.ts")).runConvert(input, output, options);
    });

  structure
    .command("route")
    .description("search a site for a way to its devices and back, using the shaft, head and rocket beside the file")
    .argument("<file>", "the bunker's or the Mine's .mcstructure file")
    .option("--no-jumps", "allow no jumps across gaps")
    .option("--steps", "list every move")
    .option("--json", "print the route as JSON")
    .action(async (file: string, options: RouteOptions) => {
      process.exitCode = (await import("../structures/route/command.ts")).runRoute(file, options);
    });
}
