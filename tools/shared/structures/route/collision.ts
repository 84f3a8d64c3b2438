/** How a block collides with a player who stays in the middle of its cell. */
import { SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import type { PaletteEntry } from "../mcstructure.ts";
import { componentsOf } from "../our-blocks.ts";
import { facingOf, formOf, isUpper, shortName, type Side } from "../vanilla-forms.ts";

export interface Collision {
  /** The heights between which it blocks movement, measured from its cell's floor. */
  readonly span?: readonly [low: number, high: number];
  /** The height at which it can be stood on. */
  readonly top?: number;
  /** Too narrow for a run-up or a safe landing. */
  readonly isNarrow?: boolean;
  /** In the way only until it is opened by hand. */
  readonly opens?: boolean;
  readonly holds?: "climb" | "swim";
  /** The high side of stairs. */
  readonly risesTo?: Side;
}

export const FREE: Collision = {};
/** Harmful blocks, and void: it may be rock or a cave, so a route can rely on neither. */
export const FORBIDDEN: Collision = { span: [0, 1] };

const solid = (low: number, high: number): Collision => ({ span: [low, high], top: high });
const narrow = (low: number, high: number): Collision => ({ ...solid(low, high), isNarrow: true });

function vanillaCollision(block: PaletteEntry): Collision {
  const { states } = block;
  const name = shortName(block);
  const isIron = name.startsWith("iron_");
  if (/^(magma|cactus|powder_snow|.*campfire)$/.test(name)) return FORBIDDEN;
  if (name === "scaffolding") return { top: 1, holds: "climb" };
  switch (formOf(block)) {
    case "cube":
      return solid(0, 1);
    case "lava":
    case "snare":
      return FORBIDDEN;
    case "water":
      return { holds: "swim" };
    case "ladder":
    case "vine":
      return { holds: "climb" };
    case "slab":
      return isUpper(block) ? solid(0.5, 1) : solid(0, 0.5);
    case "stairs":
      return { ...solid(0, 1), risesTo: isUpper(block) ? undefined : facingOf(block) };
    case "door":
      return isIron ? (states.open_bit ? FREE : FORBIDDEN) : { opens: true };
    case "fenceGate":
      return { opens: true };
    case "trapdoor": {
      const shut = isUpper(block) ? solid(13 / 16, 1) : solid(0, 3 / 16);
      return isIron ? (states.open_bit ? FREE : shut) : { top: shut.top, opens: true };
    }
    case "fence":
    case "wall":
      return narrow(0, 1.5);
    case "pane":
      return narrow(0, 1);
    case "rod":
      return (states.pillar_axis ?? "y") === "y" && Number(states.facing_direction ?? 0) < 2
        ? narrow(0, 1)
        : narrow(0.4, 0.6);
    case "lantern":
      return narrow(0, 9 / 16);
    case "chest":
      return solid(0, 14 / 16);
    case "low":
      return solid(0, 9 / 16);
    case "carpet":
      return solid(0, 1 / 16);
    case "snow":
      return states.height ? solid(0, Number(states.height) / 8) : FREE;
    default:
      return FREE;
  }
}

export function collisionOf(block: PaletteEntry): Collision {
  if (block.name === SITE_BLOCKS.gate) return { opens: true };
  const components = componentsOf(block);
  if (!components) return vanillaCollision(block);
  const box = components["minecraft:collision_box"] as boolean | { origin: number[]; size: number[] } | undefined;
  if (typeof box !== "object") return box === false ? FREE : solid(0, 1);
  const [low = 0, height = 16] = [box.origin[1], box.size[1]];
  return solid(low / 16, (low + height) / 16);
}
