import js from "@eslint/js";
import minecraft from "eslint-plugin-minecraft-linting";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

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
);
