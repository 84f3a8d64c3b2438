/** Joins the groups of features into one add-on, and registers what they declare before the world loads. */
import { system, world } from "@minecraft/server";
import { registerCommands, type Command } from "./commands.ts";
import { registerComponents, type BlockHooks, type ItemHooks } from "./components.ts";
import type { Platform } from "./platform.ts";

/** `install` runs once the world has loaded. It gets the services of the groups below, and adds its own. */
export interface Group<Below, Services extends Below> {
  readonly install: (below: Below) => Services;
  readonly commands?: readonly Command<Services>[];
  readonly blockHooks?: readonly BlockHooks<Services>[];
  readonly itemHooks?: readonly ItemHooks<Services>[];
}

export class GroupStack<Services extends Platform> {
  constructor(
    private readonly install: () => Services,
    private readonly groups: readonly Omit<Group<Platform, Services>, "install">[] = [],
  ) {}

  add<Next extends Services>(group: Group<Services, Next>): GroupStack<Next> {
    return new GroupStack<Next>(() => group.install(this.install()), [...this.groups, group]);
  }

  start(): void {
    let services: Services | undefined;
    const blocks = this.groups.flatMap(({ blockHooks = [] }) => blockHooks);
    const items = this.groups.flatMap(({ itemHooks = [] }) => itemHooks);
    const commands = this.groups.flatMap((group) => group.commands ?? []);
    system.beforeEvents.startup.subscribe((startup) => {
      // Components come first: a block whose component is missing vanishes from the world.
      registerComponents(startup, { blocks, items }, () => services);
      registerCommands(startup.customCommandRegistry, commands, () => services);
    });
    world.afterEvents.worldLoad.subscribe(() => (services = this.install()));
  }
}
