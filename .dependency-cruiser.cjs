// In each list, a folder imports only itself and those before it. No cycle between folders can then form.
const LAYERS = ["rules", "content", "platform", "features"];
const GROUPS = ["core", "radiation", "sites", "explosives", "industry", "gear", "ui", "devtools"];
// prettier-ignore
const TOOLS = [
  "shared", "engine", "build", "balance", "check", "structures",
  "art", "bench", "deploy", "generate", "logs", "playtest", "port",
  "server", "serve", "verify", "cli",
];

/** The engine's host runs in Node. The rest of the engine runs inside the VM. */
const IN_VM = { path: "^tools/engine/", pathNot: "^tools/engine/host/" };
const MINECRAFT = "(^|/)@minecraft/";
const NODE = { dependencyTypes: ["core"] };

const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

const inOrder = (name, comment, root, order) =>
  order.map((folder, index) =>
    forbid(
      name,
      comment,
      { path: `^${root}/${folder}/` },
      { path: `^${root}/`, pathNot: `^${root}/(${order.slice(0, index + 1).join("|")})/` },
    ),
  );

module.exports = {
  forbidden: [
    forbid(
      "file-cycle",
      "Only type imports may form a cycle.",
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    ),
    ...inOrder("tools-order", "Move what both folders need to tools/shared.", "tools", TOOLS),
    forbid("engine-imports-node", "The VM has nothing of Node in it.", IN_VM, NODE),
    forbid("engine-imports-outside", "The engine knows neither the add-on nor its own host.", IN_VM, {
      path: "^(scripts|tools/engine/host)/",
    }),
    forbid("script-imports-node", "The game has nothing of Node in it.", { path: "^scripts/" }, NODE),
    forbid("script-imports-tools", "The tools do not ship in the pack.", { path: "^scripts/" }, { path: "^tools/" }),
    forbid(
      "pure-imports-minecraft",
      "Rules and content also run in the tools.",
      { path: "^scripts/(rules|content)/" },
      { path: MINECRAFT },
    ),
    ...inOrder("layer-order", "A layer imports only those below it.", "scripts", LAYERS),
    ...inOrder(
      "group-order",
      "A group imports only earlier groups. Send an event to reach a later one.",
      "scripts/features",
      GROUPS,
    ),
    forbid(
      "group-entry",
      "Import another group through its index.ts.",
      { path: "^scripts/features/([^/]+)/" },
      { path: "^scripts/features/", pathNot: "^scripts/features/($1/|[^/]+/index\\.ts$)" },
    ),
    forbid(
      "main-entry",
      "main.ts imports a group through its index.ts.",
      { path: "^scripts/main\\.ts$" },
      { path: "^scripts/features/", pathNot: "^scripts/features/[^/]+/index\\.ts$" },
    ),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
