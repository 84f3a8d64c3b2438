import js from "@eslint/js";
import minecraft from "eslint-plugin-minecraft-linting";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Lowest first. A feature may import only those before it. */
const FEATURES = [
  "time",
  "subjects",
  "news",
  "damage",
  "ricenite",
  "carried",
  "fallout",
  "layers",
  "zones",
  "devices",
  "sites",
  "documents",
  "dose",
  "blast",
  "bomb",
  "power",
  "machines",
  "workshop",
  "reactor",
  "equipment",
  "gear",
  "weapons",
  "clicks",
  "heat",
  "patrol",
  "ambience",
  "hud",
  "achievements",
  "tuning",
  "cleanup",
  "guide",
  "kits",
  "range",
  "evidence",
  "selftest",
];

function forbid(files, regex, message) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] } };
}

const outside = "^node:|/tools/|/main";

export default defineConfig(
  { ignores: ["dist", "build", ".regolith", "reports", "tests/fixtures"] },
  js.configs.recommended,
  {
    files: ["scripts/**/*.ts", "tools/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      "max-lines": ["error", 300],
      eqeqeq: "error",
    },
  },
  {
    // A partial double is typed by merging each class with its real declaration.
    files: ["tools/engine/api/**"],
    rules: {
      "@typescript-eslint/no-unsafe-declaration-merging": "off",
      "@typescript-eslint/no-empty-object-type": "off",
    },
  },
  { files: ["tests/**/*.ts"], extends: [typescript.configs.recommended] },
  {
    files: ["scripts/**/*.ts"],
    plugins: { minecraft },
    rules: { "minecraft/avoid-unnecessary-command": "error" },
  },
  forbid(["scripts/rules/**"], `${outside}|^@minecraft|/(content|platform|features)/`, "Rules are pure functions."),
  forbid(["scripts/content/**"], `${outside}|^@minecraft|/(platform|features)/`, "Content is plain tables."),
  forbid(["scripts/platform/**"], `${outside}|/features/`, "The platform knows no feature."),
  FEATURES.map((name, index) =>
    forbid(
      [`scripts/features/${name}/**`],
      `${outside}|^\\.\\./(?!(\\.\\.${FEATURES.slice(0, index)
        .map((lower) => `|${lower}`)
        .join("")})/)`,
      "Features call only downward; news travels upward as an event.",
    ),
  ),
);
