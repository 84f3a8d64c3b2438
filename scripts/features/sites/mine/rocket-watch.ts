/** Emits an event when a player sees the Н-1. It can be built of any blocks, so its structure file identifies it. */
import { world, type Structure } from "@minecraft/server";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { cellOf, centerOf, offset, type Point } from "../../../rules/geometry.ts";
import { encloses, QUARTER_TURNS, rotateBox } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Events, Subject, Subjects } from "../../core/index.ts";
import { rocketOn } from "../building/layouts.ts";
import { firstObstacle } from "./sight.ts";
import type { Silos } from "./silos.ts";

const ROCKET_FILE = "energatives:n1_rocket";
const EYE_HEIGHT = 1.62;
/** Heights on the rocket's axis to look at, from the eyes, since a scaffold or a gap between stages can spoil any one. */
const SIGHT_OFFSETS = [0, 6, -6, 16, -16, 40];

/** The game does not report how it rotated the Mine, so every rotation is tried. */
function isInFile(file: Structure, dimension: CachedDimension, anchor: Point, cell: Point): boolean {
  const rocket = rocketOn(anchor);
  const typeId = dimension.blockAt(cell)?.typeId;
  return QUARTER_TURNS.map((quarters) => rotateBox({ from: cell, to: cell }, anchor, quarters).from)
    .filter((unturned) => encloses(rocket, unturned))
    .map((unturned) => offset(unturned, -rocket.from.x, -rocket.from.y, -rocket.from.z))
    .some((inFile) => typeId !== undefined && file.getBlockPermutation(inFile)?.type.id === typeId);
}

/** The floor underfoot, then the axis, and through it to the far side for someone who is within the hull. */
function targetsFrom(eyes: Point, anchor: Point): Point[] {
  const { from, to } = rocketOn(anchor);
  const onAxis = (y: number): Point => centerOf({ ...anchor, y: Math.min(Math.max(y, from.y), to.y) });
  const farSide = { ...eyes, x: eyes.x < anchor.x + 0.5 ? to.x + 0.5 : from.x + 0.5, z: anchor.z + 0.5 };
  return [offset(eyes, 0, -2 * EYE_HEIGHT, 0), ...SIGHT_OFFSETS.map((rise) => onAxis(cellOf(eyes).y + rise)), farSide];
}

function seesRocket({ dimension, position }: Subject, anchor: Point): boolean {
  const file = world.structureManager.get(ROCKET_FILE);
  if (!file) return false;
  const eyes = offset(position, 0, EYE_HEIGHT, 0);
  return targetsFrom(eyes, anchor).some((target) => {
    const cell = dimension.isLoaded(target) ? firstObstacle(dimension, eyes, target) : undefined;
    return cell !== undefined && isInFile(file, dimension, anchor, cell);
  });
}

export function watchForRocket(subjects: Subjects, events: Events, silos: Silos): void {
  subjects.everyPlayer(TICKS_PER_SECOND, "sense", "looking at the rocket", (subject) => {
    const anchor = silos.around(subject.place);
    if (anchor && subject.isAlive() && seesRocket(subject, anchor)) events.emit({ kind: "saw_rocket", subject });
  });
}
