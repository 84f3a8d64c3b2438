import type {
  Block,
  BlockCustomComponent,
  BlockEvent,
  Entity,
  ItemCustomComponent,
  StartupEvent,
} from "@minecraft/server";
import { isSpectator } from "./game-modes.ts";
import { report } from "./guard.ts";
import { isSimulated } from "./simulated-players.ts";
import type { Throttle } from "./throttle.ts";

type EventOf<Component, Hook extends keyof Component> =
  NonNullable<Component[Hook]> extends (event: infer Event, ...rest: never[]) => void ? Event : never;

/** A custom block component. The game subscribes only to the hooks that it names. */
export type BlockHooks<Context> = {
  readonly name: string;
  /** Asked before each event is read. An event that it refuses costs no engine call. */
  readonly admits?: (context: Context, event: BlockEvent, hookName: keyof BlockCustomComponent) => boolean;
  /**
   * The queue in which this hook's events wait, at no cost, while too many come. A restart or an unloaded chunk loses
   * them, so it is only for work that a later tick of the block, or the sweep for orphans, does again.
   */
  readonly queue?: (context: Context, hook: keyof BlockCustomComponent) => Throttle | undefined;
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
function bind<Context>(
  { name, admits, queue, ...hooks }: Pick<BlockHooks<Context>, "name" | "admits" | "queue">,
  currentContext: () => Context | undefined,
  call: (hook: AnyHook, context: Context, event: object) => void,
): Record<string, (event: object) => void> {
  const bound = Object.entries<AnyHook>(hooks).map(([hookName, hook]) => {
    const [sourceField, blockHook] = [CLICK_SOURCE_FIELDS[hookName], hookName as keyof BlockCustomComponent];
    const run = (context: Context, event: object): void => {
      try {
        if (sourceField === undefined || !isIgnoredClick(event, sourceField)) call(hook, context, event);
      } catch (error) {
        report(`${name} ${hookName}`, error);
      }
    };
    const receive = (event: object): void => {
      const context = currentContext();
      if (context === undefined || admits?.(context, event as BlockEvent, blockHook) === false) return;
      const throttle = queue?.(context, blockHook);
      if (throttle) throttle.run(() => run(context, event));
      else run(context, event);
    };
    return [hookName, receive] as const;
  });
  return Object.fromEntries(bound);
}

/** The chunk may have unloaded since the hook was raised. Checking first would cost a call every time. */
export function runOnBlock(block: Block, task: (block: Block) => void): void {
  try {
    task(block);
  } catch (error) {
    if (block.isValid) throw error;
  }
}

export function registerComponents<Context>(
  { blockComponentRegistry, itemComponentRegistry }: StartupEvent,
  definitions: { readonly blocks: readonly BlockHooks<Context>[]; readonly items: readonly ItemHooks<Context>[] },
  currentContext: () => Context | undefined,
): void {
  for (const definition of definitions.blocks) {
    const component = bind(definition, currentContext, (hook, context, event) => {
      runOnBlock((event as BlockEvent).block, (block) => hook(context, block, event));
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
