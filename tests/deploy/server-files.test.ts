import { readdirSync, readFileSync, rmSync } from "node:fs";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { describeSummary } from "../../tools/deploy/summary.ts";
import { BP, BP_MANIFEST, expectDeployed, FOREIGN, makeServer, smallPacks } from "./server.ts";

const LIST = "worlds/W/world_behavior_packs.json";
const OURS = `{ "pack_id": "${BP.uuid}", "version": [${BP.version.join(", ")}] }`;
const THEIRS = `{"pack_id":"${FOREIGN}","version":"1.2.3","subpack":"low"}`;

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
/** Stands for «Мир» and «Лес» in Windows-1251, which decode alike. */
const ansi = (text) => Buffer.from(text.replaceAll("Мир", "\xCC\xE8\xF0").replaceAll("Лес", "\xCB\xE5\xF1"), "latin1");

const withProperties = (text) => makeServer({ "server.properties": text });

describe("the world", () => {
  test.each([
    ["\uFEFFlevel-name=Мой мир\r\nlevel-seed=\r\n", "Мой мир"],
    ["#level-name=Old\n  level-name = Test #2 = final \t\n", "Test #2 = final"],
    ["level-name=First\nlevel-name=Second", "Second"],
    ["gamemode=survival\rlevel-name=..v2\r", "..v2"],
    ["gamemode=survival\nstray words\n", "Bedrock level"],
  ])("of %j is %s, made if need be", (text, name) => {
    const server = withProperties(text);
    rmSync(server.path("worlds"), { recursive: true });
    expect(server.deploy().notes).toContainEqual(expect.stringContaining(`"${name}" is a new world`));
    expect(readdirSync(server.path("worlds"))).toEqual([name]);
    expectDeployed(server.path(`worlds/${name}`), smallPacks());
  });

  test("is named with its line when level-name is given twice", () => {
    expect(withProperties("level-name=A\n\nlevel-name=W\n").deploy().notes[0]).toContain("on line 3");
  });

  test.each(["..", "../out", "..\\out", "/out", ".", ". .", ""])("may not be %j", (name) => {
    expect(withProperties(`# a\nlevel-name=${name}\n`).refusal()).toMatch(/server.properties:2: level-name .* worlds/);
    expect(makeServer().refusal({ world: name })).toMatch(/^--world .* inside worlds/);
  });

  test("can be another one that exists, or the active one that does not", () => {
    const server = withProperties("level-name=New\n");
    expect(server.refusal({ world: "WW" })).toContain('worlds are: "W"');
    expect(server.deploy({ world: "W" }).notes[0]).toContain('The server plays "New"');
    expect(readdirSync(server.path("worlds"))).toEqual(["W"]);
    expect(server.deploy({ world: "New" }).world).toBe("New");
  });
});

describe("server.properties", () => {
  test.each([
    [Buffer.from("level-name=\xCC\xE8\xF0", "latin1"), "server.properties:1: not UTF-8"],
    [Buffer.concat([Buffer.from("a=b\r\n"), Buffer.from("level-name=W", "utf16le")]), "properties:2: not UTF-8"],
    ['level-name="W"', 'server.properties:1: level-name "W" must be written without quotes'],
    ["# nothing\n", "server.properties: it holds no key=value line"],
    ["gamemode=survival\nlevel-name: W\n", "server.properties:2: write this line as level-name=NAME"],
  ])("is refused when it cannot be read (%#)", (content, message) => {
    expect(withProperties(content).refusal()).toContain(message);
  });

  test.each([
    ["Windows-1251", ansi],
    ["Windows-1251 after a BOM", (text) => Buffer.concat([Buffer.from("\uFEFF"), ansi(text)])],
    ["UTF-16", utf16],
    ["big-endian UTF-16", (text) => utf16(text).swap16()],
  ])("in %s is read, and keeps its other bytes", (_, encode) => {
    const text = (level) => `# Мир\r\nserver-name=Лес\r\ncontent-log-level=${level}\r\nlevel-name=W\r\n# Мир`;
    const server = withProperties(encode(text("error")));
    expect(server.deploy({ enableLogs: true }).world).toBe("W");
    const added = "\r\ncontent-log-console-output-enabled=true\r\ncontent-log-file-enabled=true\r\n";
    expect(readFileSync(server.path("server.properties"))).toEqual(encode(text("info") + added));
  });

  test("must be there", () => {
    const server = makeServer();
    expect(server.refusal({ server: server.path("worlds") })).toContain("/worlds/server.properties: no such file");
  });

  test("is left alone unless asked, and its settings are named", () => {
    const server = withProperties("level-name=W\ncontent-log-level=verbose\ncontent-log-file-enabled=false\n");
    const before = server.text("server.properties");
    const report = describeSummary(server.deploy()).join("\n");
    expect(server.text("server.properties")).toBe(before);
    for (const words of [
      "--enable-logs",
      "content-log-console-output-enabled=true (currently not set)",
      "content-log-file-enabled=true (currently false)",
      "content-log-level=verbose (already set)",
      "texturepack-required=true",
      "disable-client-vibrant-visuals=false",
    ]) {
      expect(report).toContain(words);
    }
  });

  test("changes by the log settings alone with --enable-logs", () => {
    const lines = (file, level) => [
      `\uFEFFcontent-log-file-enabled =\u00A0${file} `,
      "# Журнал: content-log-level=error",
      `content-log-level=${level}`,
      "texturepack-required=false",
      "content-log-level=info",
      "level-name=W",
    ];
    const server = withProperties(lines("false", "").join("\r\n"));
    const { logSettings } = server.deploy({ enableLogs: true });
    const expected = [...lines("true", "info"), "content-log-console-output-enabled=true", ""];
    expect(server.text("server.properties")).toBe(expected.join("\r\n"));
    expect(logSettings).toMatchObject(Array(3).fill({ ok: true, changed: true }));
  });
});

describe("a pack list", () => {
  test.each([
    ["", `[\n  ${OURS}\n]\n`],
    ["\uFEFF\r\n", `\r\n[\r\n  ${OURS}\r\n]\r\n`],
    ["null\n", `[\n  ${OURS}\n]\n`],
    ["// none yet", `// none yet\n[\n  ${OURS}\n]\n`],
    ["[]", `[\n  ${OURS}\n]`],
    [`[${THEIRS}]`, `[${THEIRS},\n  ${OURS}\n]`],
    [`[\r\n\t${THEIRS} // theirs\r\n]\r\n`, `[\r\n\t${THEIRS}, // theirs\r\n\t${OURS}\r\n]\r\n`],
    [`[\n ${THEIRS},\n // ${OURS}\n]`, `[\n ${THEIRS},\n // ${OURS}\n ${OURS}\n]`],
    [`[${OURS.replace(/\[.*\]/, "[9,9,9]")} /* first */, ${THEIRS}]`, `[${OURS} /* first */, ${THEIRS}]`],
    [`[${OURS},${THEIRS} /* a, b */,${OURS},${OURS}]`, `[${OURS},${THEIRS} /* a, b */]`],
  ])("%j gets our entry once and keeps the rest", (before, after) => {
    const server = makeServer({ [LIST]: before });
    server.deploy();
    expect(server.text(LIST)).toBe(after);
    expect(server.deploy().changed).toBe(false);
  });

  test.each([
    ["UTF-16", utf16, Buffer.from],
    ["Windows-1251", ansi, ansi],
  ])("in %s keeps its comments", (_, before, after) => {
    const server = makeServer({ [LIST]: before(`[ // Лес\n ${THEIRS} // Мир\n]`) });
    server.deploy();
    expect(readFileSync(server.path(LIST))).toEqual(after(`[ // Лес\n ${THEIRS}, // Мир\n ${OURS}\n]`));
  });

  test("keeps our entry's own fields, and knows its id in capitals", () => {
    const entry = { pack_id: BP.uuid.toUpperCase(), subpack: "x" };
    const server = makeServer({ [LIST]: JSON.stringify([entry]) });
    server.deploy();
    expect(parse(server.text(LIST))).toEqual([{ ...entry, version: BP.version }]);
  });

  test.each([
    [`[\n${THEIRS}\n${THEIRS}\n]`, ":3: not valid JSON: comma expected"],
    [`[\r\n${THEIRS}`, ":2: not valid JSON: close bracket expected"],
    [`/* open\n[${THEIRS}]`, ":1: not valid JSON"],
    [`[\n\u00A0${THEIRS}]`, ":2: not valid JSON: invalid symbol at <no-break space>"],
    ["\u00A0", ":1: not valid JSON"],
    [THEIRS, ":1: expected a list"],
    [`[\n"${FOREIGN}"]`, ":2: this entry is not an object"],
  ])("%j stops the deployment", (text, message) => {
    const list = "worlds/W/world_resource_packs.json";
    expect(makeServer({ [list]: text }).refusal()).toContain(list + message);
  });
});

describe("permissions.json", () => {
  const DEFAULT = "config/default/permissions.json";
  const OWN = `config/${JSON.parse(BP_MANIFEST).modules.find(({ type }) => type === "script").uuid}/permissions.json`;
  const allowing = (...names) => JSON.stringify({ allowed_modules: names.map((name) => `@minecraft/${name}`) });

  test.each([
    [{ [DEFAULT]: allowing("server", "server-ui", "server-admin") }, []],
    [{ [DEFAULT]: utf16(allowing("server")) }, ['add "@minecraft/server-ui" to allowed_modules']],
    [
      { [DEFAULT]: allowing("server", "server-ui"), [OWN]: "{}" },
      ['add "@minecraft/server" and "@minecraft/server-ui"'],
    ],
    [{ [DEFAULT]: allowing(), [OWN]: allowing("server", "server-ui") }, []],
    [{ [DEFAULT]: "{" }, ["could not be checked"]],
  ])("is compared with the modules that we need (%#)", (files, notes) => {
    expect(makeServer(files).deploy().notes.slice(0, -1)).toEqual(notes.map((note) => expect.stringContaining(note)));
  });
});
