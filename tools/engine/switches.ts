/** Facts about the game that nobody has verified. The add-on must work with each of them either way. */
export interface Switches {
  /** A displaced or ignored weaker effect resumes when the stronger one ends. */
  weakerEffectResumes: boolean;
  /** `Effect.duration` counts down. The typings call it the whole duration, and add-ons use it as the time left. */
  effectDurationIsTimeLeft: boolean;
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
  /** Health that a script writes is rounded up to a whole number. */
  healthRoundsUp: boolean;
  /** `getAttachedBlocksLocations` gives where the pushed blocks end up, not where they were. */
  pistonReportsDestination: boolean;
  /** Blocks that `structureManager.place` sets get their `onPlace`. */
  structureRaisesOnPlace: boolean;
  /** `structureManager.get` finds the structures of a pack, not only those saved to the world or to memory. */
  getFindsPackStructures: boolean;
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
  /** `getTopmostBlock` looks through liquids and blocks without collision. */
  topmostSkipsNonSolid: boolean;
  /** The `minHeight` of `getTopmostBlock` is where the downward search ends, not where it begins. */
  topmostMinHeightIsFloor: boolean;
  /** The `damage` of the before-hurt event is the amount before armour. */
  hurtDamageIsBeforeArmour: boolean;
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
  effectDurationIsTimeLeft: true,
  deathDropsRaiseDropEvent: true,
  totemStopsKill: false,
  deathMessageRuleReadLate: false,
  currentTickSurvivesRestart: true,
  stateChangeRaisesOnPlace: true,
  listVolumeSearchesBoundingBox: false,
  formBusyAfterCommand: false,
  healthRoundsUp: false,
  pistonReportsDestination: false,
  structureRaisesOnPlace: true,
  getFindsPackStructures: true,
  rotationTurnsTraitStates: true,
  redstoneUpdateOnLoad: false,
  useOnAlsoRaisesUse: false,
  emptyHandNeedsInteractHook: true,
  sneakingSkipsInteractHook: true,
  topmostSkipsNonSolid: true,
  topmostMinHeightIsFloor: false,
  hurtDamageIsBeforeArmour: false,
  cancelledHitStartsGrace: false,
  tickingAreasRefused: false,
  unlistedBlocksHaveTypes: true,
};
