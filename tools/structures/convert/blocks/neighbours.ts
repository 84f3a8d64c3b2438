/** States that some formats leave to be worked out from the blocks around. */
import { cellAt, isInside, positionOf } from "../../../shared/structures/cells.ts";
import { VOID, type Triple } from "../../../shared/structures/mcstructure.ts";
import { formOf, OPPOSITE, SIDES, STEP, type Form, type Side } from "../../../shared/structures/vanilla-forms.ts";
import type { Build } from "../build.ts";
import { VANILLA, withProperties, type Block, type Properties } from "./block.ts";

const LEFT = { north: "west", west: "south", south: "east", east: "north" } as const;
const RIGHT = { north: "east", east: "south", south: "west", west: "north" } as const;

const TALL_PLANT = /^minecraft:(sunflower|lilac|tall_grass|large_fern|rose_bush|peony)$/;

export const stepTo = (side: Side): Triple => [STEP[side][0], 0, STEP[side][1]];
const facingOf = ({ properties }: Block): Side => SIDES.find((side) => side === properties.facing) ?? "north";

/** Where a double chest's other half stands. */
export function partnerSide(chest: Block, type = chest.properties.type): Side {
  return (type === "left" ? RIGHT : LEFT)[facingOf(chest)];
}

/** In Bedrock and 1.12.2 a door's hinge is in its upper half, and all else of a door or a tall plant in the lower. */
export function joinHalves(build: Build): void {
  build.visit(
    ({ properties }) => properties.half === "lower",
    (cell, lower) => {
      const above = build.beside(cell, [0, 1, 0]);
      const upper = build.get(above);
      if (above === undefined || upper?.properties.half !== "upper") return;
      if (upper.name !== lower.name && !(TALL_PLANT.test(upper.name) && TALL_PLANT.test(lower.name))) return;
      const { hinge, powered } = upper.properties;
      const whole = hinge && powered ? withProperties(lower, { hinge, powered }) : lower;
      build.set(cell, whole);
      build.set(above, withProperties(whole, { half: "upper", waterlogged: upper.properties.waterlogged ?? "false" }));
    },
  );
}

/** Bedrock's piston has no state for being extended: its head stands in front of it. */
export function extendPistons(build: Build): void {
  build.visit(
    ({ name }) => /^minecraft:(sticky_)?piston$/.test(name),
    (cell, piston) => {
      const { facing } = piston.properties;
      const step: Triple = facing === "up" ? [0, 1, 0] : facing === "down" ? [0, -1, 0] : stepTo(facingOf(piston));
      const head = build.get(build.beside(cell, step));
      if (head?.name === "minecraft:piston_head" && head.properties.facing === facing)
        build.set(cell, withProperties(piston, { extended: "true" }));
    },
  );
}

function stairShape(stairs: Block, beside: (side: Side) => Block | undefined): string {
  const facing = facingOf(stairs);
  const facingAt = (side: Side): Side | undefined => {
    const other = beside(side);
    return other?.name.endsWith("_stairs") && other.properties.half === stairs.properties.half
      ? facingOf(other)
      : undefined;
  };
  const corner = (kind: string, turn: Side | undefined, flank: (turn: Side) => Side): string | undefined =>
    turn && (turn === LEFT[facing] || turn === RIGHT[facing]) && facingAt(flank(turn)) !== facing
      ? `${kind}_${turn === LEFT[facing] ? "left" : "right"}`
      : undefined;
  return (
    corner("outer", facingAt(facing), (turn) => OPPOSITE[turn]) ??
    corner("inner", facingAt(OPPOSITE[facing]), (turn) => turn) ??
    "straight"
  );
}

const JOINS: Partial<Record<Form, readonly Form[]>> = {
  fence: ["cube", "fence", "fenceGate"],
  pane: ["cube", "pane", "wall"],
  wall: ["cube", "wall", "pane", "fenceGate"],
};

const forms = new Map<string, Form>();

function formOfBlock({ name }: Block): Form {
  const form = forms.get(name) ?? formOf({ name, states: {}, version: 0 });
  forms.set(name, form);
  return form;
}

function connections(block: Block, beside: (side: Side) => Block | undefined): Properties {
  const form = formOfBlock(block);
  if (form === "stairs") return { shape: stairShape(block, beside) };
  if (form === "chest") {
    const type = ["left", "right"].find((half) => {
      const other = beside(partnerSide(block, half));
      return other?.name === block.name && facingOf(other) === facingOf(block);
    });
    return { type: type ?? "single" };
  }
  const joined = SIDES.filter((side) => {
    const other = beside(side);
    return other !== undefined && JOINS[form]?.includes(formOfBlock(other));
  });
  const arms = joined.map((side) => [side, form === "wall" ? "low" : "true"] as const);
  const isStraight = joined.length === 2 && joined.every((side) => joined.includes(OPPOSITE[side]));
  return { ...Object.fromEntries(arms), up: String(!isStraight) };
}

/** 1.12.2 also saves no stair's corner, no fence's, pane's or wall's arms, and no chest's pairing. */
export function completeClassic(build: Build): void {
  joinHalves(build);
  connect(build, ["stairs", "chest", "fence", "pane", "wall"]);
}

/** Gives the blocks of these forms the corners, arms and pairs that their neighbours call for. */
export function connect(build: Build, connecting: readonly Form[]): void {
  const { size, palette } = build;
  const before = build.cells.slice();
  // A large build repeats the same few neighbourhoods.
  const known = new Map<string, number>();
  build.visit(
    (block) => block.name.startsWith(VANILLA) && connecting.includes(formOfBlock(block)),
    (cell, block) => {
      const [x, y, z] = positionOf(size, cell);
      const around = SIDES.map((side) => {
        const [nextX, nextZ] = [x + STEP[side][0], z + STEP[side][1]];
        return isInside(size, nextX, y, nextZ) ? before[cellAt(size, nextX, y, nextZ)] : VOID;
      });
      const beside = (side: Side): Block | undefined => palette[around[SIDES.indexOf(side)] ?? VOID];
      const key = [before[cell], ...around].join();
      const index = known.get(key) ?? build.indexOf(withProperties(block, connections(block, beside)));
      known.set(key, (build.cells[cell] = index));
    },
  );
}
