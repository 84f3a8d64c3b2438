import { CORE } from "./features/core/index.ts";
import { DEVTOOLS } from "./features/devtools/index.ts";
import { EXPLOSIVES } from "./features/explosives/index.ts";
import { GEAR } from "./features/gear/index.ts";
import { INDUSTRY } from "./features/industry/index.ts";
import { RADIATION } from "./features/radiation/index.ts";
import { SITES } from "./features/sites/index.ts";
import { UI } from "./features/ui/index.ts";
import { GroupStack } from "./platform/groups.ts";
import { createPlatform } from "./platform/platform.ts";

new GroupStack(createPlatform)
  .add(CORE)
  .add(RADIATION)
  .add(SITES)
  .add(EXPLOSIVES)
  .add(INDUSTRY)
  .add(GEAR)
  .add(UI)
  .add(DEVTOOLS)
  .start();
