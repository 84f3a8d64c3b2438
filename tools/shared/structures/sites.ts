/** Anchors, and the rocket's place in the silo. */
import { ANCHOR_ROLES, SILO, SITE_BLOCKS, SITE_STATES, type AnchorRole } from "../../../scripts/content/sites.ts";
import { AIR, findBlocks, plus } from "./cells.ts";
import { paste } from "./edit.ts";
import type { Structure, Triple } from "./mcstructure.ts";

export function anchorsIn(structure: Structure, role: AnchorRole): Triple[] {
  return findBlocks(
    structure,
    ({ name, states }) => name === SITE_BLOCKS.anchor && (states[SITE_STATES.role] ?? ANCHOR_ROLES[0]) === role,
  );
}

/** The corner of a piece whose footprint is centred on a cell. */
export function centredOn(cell: Triple, { size }: Structure): Triple {
  return plus(cell, [Math.floor(size[0] / 2), 0, Math.floor(size[2] / 2)], -1);
}

/** Whether a cell of the rocket's own file lies inside the silo's wall. */
export function fitsSilo({ size }: Structure, x: number, y: number, z: number): boolean {
  const fromAxis = Math.hypot(x - Math.floor(size[0] / 2), z - Math.floor(size[2] / 2));
  return y < SILO.height && fromAxis <= SILO.radius + 0.5;
}

/** The rocket's air is left out too: an export's margins would erase the scaffolds. */
export function withRocket(mine: Structure, rocket: Structure, anchor: Triple): Structure {
  const corner = centredOn(plus(anchor, [0, 1, 0]), rocket);
  return paste(mine, rocket, corner, ({ name }, x, y, z) => name !== AIR && fitsSilo(rocket, x, y, z));
}
