import { convertPathToPattern } from "tinyglobby";
import { configDefaults, defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Vitest starts the biggest files first, and the scenarios' file is the smallest and the slowest. */
class ScenariosFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (moduleId.endsWith("scenarios.test.ts") ? 0 : 1);
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}

/** The tests of each `--mode`. Without one, all of them run. */
const SELECTIONS = {
  quick: [
    "tests/scripts/{rules,platform}/**/*.test.ts",
    "tests/engine/{blocks,commands,damage,entities,items,saving}.test.ts",
    "tests/build/content.test.ts",
    "tests/scripts/features/**/{commands,hud,machine-clicks}.test.ts",
    "tests/saves/fixture.test.ts",
  ],
  game: ["tests/scripts/**/*.test.ts"],
};

/** The game's tests do not import these. They build packs from them, so Vitest cannot see the dependency. */
const PACK_SOURCES = ["scripts", "data", "structures", "behavior_pack", "resource_pack", "tools/engine"].map(
  (folder) => `${convertPathToPattern(import.meta.dirname)}/${folder}/**`,
);

export default defineConfig(({ mode }) => ({
  test: {
    include: SELECTIONS[mode] ?? ["tests/**/*.test.ts"],
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, ...PACK_SOURCES],
    // Files share a worker's modules, so that the packs are built once for each worker and not once for each file.
    isolate: false,
    maxWorkers: "100%",
    sequence: { sequencer: ScenariosFirst },
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
}));
