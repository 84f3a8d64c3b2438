import path from "node:path";
import { kindOf } from "../shared/io/find-file.ts";
import { InputError } from "../shared/io/input-error.ts";

const [WINDOWS, LINUX] = ["bedrock_server.exe", "bedrock_server"];

export const EXECUTABLE = process.platform === "win32" ? WINDOWS : LINUX;
export const PROPERTIES = "server.properties";

export function assertServerFolder(folder: string): void {
  const has = (name: string): boolean => kindOf(path.join(folder, name)) === "file";
  if (folder.trim() === "") throw new InputError("--server needs the name of a folder.");
  const missing = [EXECUTABLE, PROPERTIES].filter((name) => kindOf(folder) !== "folder" || !has(name));
  if (missing.length === 0) return;
  const isForeign = kindOf(folder) === "folder" && missing.includes(EXECUTABLE) && [WINDOWS, LINUX].some(has);
  const advice = isForeign
    ? "This server is for another operating system."
    : "--server is the folder into which Bedrock Dedicated Server was unzipped.";
  throw new InputError(`${folder} holds no ${missing.join(" and no ")}. ${advice}`);
}
