/** Facts about the game that nobody has verified. The add-on must work with each of them either way. */
export interface Switches {
  /** A displaced or ignored weaker effect resumes when the stronger one ends. */
  weakerEffectResumes: boolean;
  /** What a player drops on death raises `entityItemDrop`. */
  deathDropsRaiseDropEvent: boolean;
  /** `kill()` consumes a held totem instead of killing. */
  totemStopsKill: boolean;
  /** `showDeathMessages` is read one tick after the death. */
  deathMessageRuleReadLate: boolean;
  /** `system.currentTick` carries on after a restart instead of starting from 0. */
  currentTickSurvivesRestart: boolean;
  /** Changing only the states of a block raises its `onPlace`. */
  stateChangeRaisesOnPlace: boolean;
  /** `getBlocks` and `containsBlock` treat a `ListBlockVolume` as its bounding box. */
  listVolumeSearchesBoundingBox: boolean;
  /** A form shown within 5 ticks of that player's chat command comes back `UserBusy`. */
  formBusyAfterCommand: boolean;
  /** `getAttachedBlocksLocations` gives where the pushed blocks end up, not where they were. */
  pistonReportsDestination: boolean;
  /** Rotating a structure turns the direction traits of custom blocks, as it does the states of vanilla ones. */
  rotationTurnsTraitStates: boolean;
  /** `onRedstoneUpdate` also fires, with the current level as both values, when a block is placed or its chunk loads. */
  redstoneUpdateOnLoad: boolean;
  /** A click on a block that a hook or an event has dealt with raises the held item's `onUse` as well. */
  useOnAlsoRaisesUse: boolean;
  /** A click with an empty hand on a custom block is reported only if that block has `onPlayerInteract`. */
  emptyHandNeedsInteractHook: boolean;
  /** A sneaking player's click with an item skips a block's `onPlayerInteract`, just as it does not open a chest. */
  sneakingSkipsInteractHook: boolean;
  /** A hit that a script cancels still starts the 10 ticks in which no weaker one lands. */
  cancelledHitStartsGrace: boolean;
  /** The server gives the script no ticking area, as when its owner has set the limit to 0. */
  tickingAreasRefused: boolean;
  /** `BlockTypes` and block filters know the blocks that Mojang's lists lack, such as the End gateway. */
  unlistedBlocksHaveTypes: boolean;
}

/** The likelier behaviour of each. */
export const DEFAULT_SWITCHES: Readonly<Switches> = {
  weakerEffectResumes: false,
  deathDropsRaiseDropEvent: true,
  totemStopsKill: false,
  deathMessageRuleReadLate: false,
  currentTickSurvivesRestart: true,
  stateChangeRaisesOnPlace: true,
  listVolumeSearchesBoundingBox: false,
  formBusyAfterCommand: false,
  pistonReportsDestination: false,
  rotationTurnsTraitStates: true,
  redstoneUpdateOnLoad: false,
  useOnAlsoRaisesUse: false,
  emptyHandNeedsInteractHook: true,
  sneakingSkipsInteractHook: true,
  cancelledHitStartsGrace: false,
  tickingAreasRefused: false,
  unlistedBlocksHaveTypes: true,
};

/** Switches of release 0.1.0 that recordings of real servers have settled. Stored files may still name them. */
export const SETTLED_SWITCHES: Readonly<Record<string, boolean>> = {
  effectDurationIsTimeLeft: true,
  getFindsPackStructures: true,
  healthRoundsUp: false,
  hurtDamageIsBeforeArmour: false,
  structureRaisesOnPlace: true,
  topmostMinHeightIsFloor: false,
  topmostSkipsNonSolid: true,
};

/** A sentence for each settled switch among those given. The engine ignores their values. */
export function settledSwitchNotes(given: object): string[] {
  return Object.entries(SETTLED_SWITCHES)
    .filter(([name]) => name in given)
    .map(([name, isOn]) => `The switch ${name} is settled: it is always ${isOn ? "on" : "off"}, as on a real server.`);
}
