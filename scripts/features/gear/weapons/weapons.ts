import { Player } from "@minecraft/server";
import { BLADE_COMPONENT, RAY_GUN_COMPONENT } from "../../../content/weapons.ts";
import type { ItemHooks } from "../../../platform/components.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Subjects } from "../../core/index.ts";
import type { IndustryServices } from "../../industry/index.ts";
import type { ForceFields } from "../suits/force-fields.ts";
import type { Suits } from "../suits/suits.ts";
import { Blade } from "./blade.ts";
import { DroppedBlades } from "./dropped-blades.ts";
import { emitterBehaviour } from "./emitter.ts";
import { RayGun } from "./ray-gun.ts";
import { Targets } from "./targets.ts";

type Dependencies = IndustryServices & { readonly suits: Suits; readonly fields: ForceFields };

export interface Weapons {
  readonly rayGun: RayGun;
  readonly blade: Blade;
}

export const WEAPON_HOOKS: readonly ItemHooks<{ readonly weapons: Weapons; readonly subjects: Subjects }>[] = [
  {
    name: RAY_GUN_COMPONENT,
    onUse({ weapons, subjects }, { source }) {
      if (source.isValid) weapons.rayGun.click(subjects.ofPlayer(source));
    },
    onUseOn({ weapons, subjects }, { source, block }) {
      if (source instanceof Player && source.isValid) weapons.rayGun.click(subjects.ofPlayer(source), block);
    },
  },
  {
    name: BLADE_COMPONENT,
    onHitEntity: ({ weapons }, { hitEntity, hadEffect }) => weapons.blade.cut(hitEntity, hadEffect),
  },
];

export function createWeapons(platform: Platform, below: Dependencies): Weapons {
  const { subjects, dose, machines, suits, fields, damage } = below;
  const targets = new Targets(platform.settings, subjects);
  machines.define("emitter", emitterBehaviour(platform, targets, below));
  new DroppedBlades(platform);
  return {
    rayGun: new RayGun(platform, targets, dose, machines.grid),
    blade: new Blade(platform, targets, suits, fields, damage),
  };
}
