import type { Block, BlockCustomComponent, Entity, ItemCustomComponent, StartupEvent } from "@minecraft/server";
import { isSpectator } from "./game-modes.ts";
import { report } from "./guard.ts";
import { isSimulated } from "./simulated-players.ts";

type EventOf<Component, Hook extends keyof Component> =
  NonNullable<Component[Hook]> extends (event: infer Event, ...rest: never[]) => void ? Event : never;

/** A custom block component. The game subscribes only to the hooks that it names. */
export type BlockHooks<Context> = {
  readonly name: string;
  /** Asked before each event is read. An event that it refuses costs no engine call. */
  readonly admits?: (context: Context) => boolean;
} & {
  readonly [Hook in keyof BlockCustomComponent]?: (
    context: Context,
    block: Block,
    event: EventOf<BlockCustomComponent, Hook>,
  ) => void;
};

export type ItemHooks<Context> = { readonly name: string } & {
  readonly [Hook in keyof ItemCustomComponent]?: (context: Context, event: EventOf<ItemCustomComponent, Hook>) => void;
};

type AnyHook = (...values: unknown[]) => void;

/** The hooks that a click raises, each with the field of its event that says who clicked. */
const CLICK_SOURCE_FIELDS: Readonly<Record<string, string>> = {
  onUse: "source",
  onUseOn: "source",
  onHitEntity: "attackingEntity",
  onPlayerInteract: "player",
};

function isIgnoredClick(event: object, field: string): boolean {
  const source = (event as Record<string, Entity | undefined>)[field];
  return isSimulated(source) || isSpectator(source);
}

/** Hooks that fire before the world has loaded are ignored. Each block reconciles its record on a later tick. */
function bind(
  { name, ...hooks }: { readonly name: string },
  currentContext: () => unknown,
  call: (hook: AnyHook, context: unknown, event: object) => void,
): Record<string, (event: object) => void> {
  const bound = Object.entries<AnyHook>(hooks).map(([hookName, hook]) => {
    const sourceField = CLICK_SOURCE_FIELDS[hookName];
    const run = (event: object): void => {
      const context = currentContext();
      if (context === undefined) return;
      try {
        if (sourceField === undefined || !isIgnoredClick(event, sourceField)) call(hook, context, event);
      } catch (error) {
        report(`${name} ${hookName}`, error);
      }
    };
    return [hookName, run] as const;
  });
  return Object.fromEntries(bound);
}

export function registerComponents<Context>(
  { blockComponentRegistry, itemComponentRegistry }: StartupEvent,
  definitions: { readonly blocks: readonly BlockHooks<Context>[]; readonly items: readonly ItemHooks<Context>[] },
  currentContext: () => Context | undefined,
): void {
  for (const { admits, ...definition } of definitions.blocks) {
    const component = bind(definition, currentContext, (hook, context, event) => {
      if (admits?.(context as Context) === false) return;
      const block = (event as { block: Block }).block;
      try {
        hook(context, block, event);
      } catch (error) {
        // The chunk may have unloaded since the hook was raised. Checking first would cost a call every time.
        if (block.isValid) throw error;
      }
    });
    blockComponentRegistry.registerCustomComponent(definition.name, component);
  }
  for (const definition of definitions.items) {
    itemComponentRegistry.registerCustomComponent(
      definition.name,
      bind(definition, currentContext, (hook, context, event) => hook(context, event)),
    );
  }
}
