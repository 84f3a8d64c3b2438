import { projectPath } from "../../tools/shared/io/project.ts";
import { readStructureFile } from "../../tools/shared/structures/read-file.ts";

export const shippedFile = (name) => projectPath(`structures/energatives/${name}.mcstructure`);
export const shipped = (name) => readStructureFile(shippedFile(name)).structure;
