/** `@minecraft/server` and `@minecraft/server-ui` as the script imports them. */
import { API, type ApiModule } from "../api-table.ts";
import { unimplemented } from "../runtime/problems.ts";
import { closeForm } from "../world/forms.ts";
import { ActionFormData } from "./action-form.ts";
import { instance } from "./arguments.ts";
import { BlockPermutation } from "./block-permutation.ts";
import { Block } from "./block.ts";
import { classes } from "./classes.ts";
import { Container } from "./container.ts";
import { CustomForm } from "./custom-form.ts";
import { Dimension } from "./dimension.ts";
import { EnchantmentType } from "./enchantment-type.ts";
import { BlockTypes, DimensionTypes, EntityTypes, ItemTypes } from "./type-lists.ts";
import { Entity } from "./entity.ts";
import { adoptClasses, apiClass, INNER, record } from "./guard.ts";
import { ItemStack } from "./item-stack.ts";
import { LocationWaypoint } from "./locator-bar.ts";
import { ModalFormData } from "./modal-form.ts";
import { MolangVariableMap } from "./molang-variables.ts";
import { ObservableBoolean, ObservableNumber, ObservableString, ObservableUIRawMessage } from "./observables.ts";
import { Player } from "./player.ts";
import { System } from "./system.ts";
import { BlockVolume, BlockVolumeBase, ListBlockVolume } from "./volumes.ts";
import { World } from "./world.ts";

Object.assign(classes, { Container, Dimension, Entity, Player } satisfies typeof classes);

adoptClasses({
  ActionFormData,
  Block,
  BlockPermutation,
  BlockTypes,
  BlockVolume,
  BlockVolumeBase,
  Container,
  CustomForm,
  Dimension,
  EnchantmentType,
  Entity,
  DimensionTypes,
  EntityTypes,
  ItemTypes,
  ItemStack,
  ListBlockVolume,
  LocationWaypoint,
  ModalFormData,
  MolangVariableMap,
  ObservableBoolean,
  ObservableNumber,
  ObservableString,
  ObservableUIRawMessage,
  Player,
  System,
  World,
});

function closeAllForms(player: unknown): void {
  closeForm(instance(player, Player, "a Player")[INNER].entity, "UserClosed");
}

function exportsOf({ classes: specs, enums, constants }: ApiModule, objects: Record<string, object>): object {
  // Without a prototype, which makes adding hundreds of keys several times quicker.
  const exported = Object.assign(Object.create(null), enums) as Record<string, unknown>;
  for (const [name, value] of Object.entries(constants)) exported[name] = value ?? objects[name];
  for (const name of Object.keys(specs)) {
    Object.defineProperty(exported, name, { enumerable: true, get: () => apiClass(name) });
  }
  return exported;
}

/** A `require` with a new `world` and `system`, for one run of the script. */
export function freshModules(): (name: string) => object {
  const objects = { world: new World(), system: new System(), uiManager: record("UIManager", { closeAllForms }) };
  const modules = new Map(Object.entries(API).map(([name, module]) => [name, exportsOf(module, objects)]));
  return (name) => modules.get(name) ?? unimplemented(`the module ${name}`);
}
