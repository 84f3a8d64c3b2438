/** The end of docs/engine.md: which of the API members that the script uses have a probe with a recorded answer. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { projectPath } from "../shared/io/project.ts";

const PAGE = "docs/engine.md";
const MARK = "<!-- npm run generate writes everything below this line. -->";
const PROBES = "scripts/features/devtools/selftest/probes";
const SOURCE = /^(JSP|LK|Cob) /;

interface ProbeEntry {
  readonly source: string;
  readonly members: readonly string[];
}

function* nodesOf(node: ts.Node): Generator<ts.Node> {
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  yield node;
  for (const child of children) yield* nodesOf(child);
}

/** The table imports the game's modules, so it is read as text. */
export function readProbes(): ProbeEntry[] {
  return readdirSync(projectPath(PROBES)).flatMap((name) => {
    const file = ts.createSourceFile(
      name,
      readFileSync(projectPath(PROBES, name), "utf8"),
      ts.ScriptTarget.Latest,
      true,
    );
    return [...nodesOf(file)].filter(ts.isStringLiteral).flatMap(({ text, parent }) => {
      const group = SOURCE.test(text) ? ts.findAncestor(parent, ts.isPropertyAssignment) : undefined;
      return group && ts.isStringLiteral(group.name) ? [{ source: text, members: group.name.text.split(" ") }] : [];
    });
  });
}

function declarationUsedBy(node: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  if (ts.isPropertyAccessExpression(node)) return checker.getSymbolAtLocation(node.name)?.declarations?.[0];
  if (ts.isNewExpression(node)) return checker.getResolvedSignature(node)?.declaration;
  if (!ts.isBindingElement(node) || !ts.isObjectBindingPattern(node.parent)) return undefined;
  return checker.getTypeAtLocation(node.parent).getProperty((node.propertyName ?? node.name).getText())
    ?.declarations?.[0];
}

function apiMemberName(declaration: ts.Declaration | undefined): string[] {
  if (!declaration?.getSourceFile().fileName.includes("/@minecraft/server")) return [];
  const owner = declaration.parent;
  if (!ts.isClassDeclaration(owner) || !owner.name) return [];
  return [`${owner.name.text}.${ts.getNameOfDeclaration(declaration)?.getText().replaceAll("'", "") ?? "constructor"}`];
}

/** The modules of the bundle are those that its entry imports. A member that only a probe calls does not count. */
function usedMembers(): string[] {
  const config: unknown = ts.readConfigFile(projectPath("tsconfig.base.json"), (file) => ts.sys.readFile(file)).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, projectPath());
  const program = ts.createProgram([projectPath("scripts/main.ts")], options);
  const checker = program.getTypeChecker();
  const members = program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && !path.posix.dirname(file.fileName).endsWith(PROBES))
    .flatMap((file) => [...nodesOf(file)].flatMap((node) => apiMemberName(declarationUsedBy(node, checker))));
  return [...new Set(members)].sort();
}

export function evidenceDoc(): Map<string, string> {
  const [probes, used] = [readProbes(), usedMembers()];
  const covered = new Set(probes.flatMap(({ members }) => members));
  const byClass = new Map<string, string[]>();
  for (const [owner = "", name] of used.filter((member) => !covered.has(member)).map((member) => member.split(".")))
    byClass.set(owner, [...(byClass.get(owner) ?? []), `\`${String(name)}\``]);

  const count = used.filter((member) => covered.has(member)).length;
  const [handWritten] = readFileSync(projectPath(PAGE), "utf8").split(MARK);
  const lines = [
    `${handWritten ?? ""}${MARK}`,
    "",
    `The table has ${probes.length} probes. The add-on uses ${used.length} members of the API, and ${count} of them have recorded evidence.`,
    `These ${used.length - count} members have none in the table:`,
    "",
    ...[...byClass].map(([owner, names]) => `- \`${owner}\`: ${names.join(", ")}`),
  ];
  return new Map([[PAGE, `${lines.join("\n")}\n`]]);
}
