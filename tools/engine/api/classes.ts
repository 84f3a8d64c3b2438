import type { Container } from "./container.ts";
import type { Dimension } from "./dimension.ts";
import type { Entity } from "./entity.ts";
import type { Player } from "./player.ts";

/** These classes return each other's instances. `modules.ts` fills this in, so that their files form no import cycle. */
export const classes = {} as {
  readonly Container: typeof Container;
  readonly Dimension: typeof Dimension;
  readonly Entity: typeof Entity;
  readonly Player: typeof Player;
};
