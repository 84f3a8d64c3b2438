import { gameError } from "../runtime/errors.ts";
import type { EntityState } from "../world/entities.ts";

/** The script's reference to an entity. It becomes invalid when the entity is removed, unloaded or logged out. */
export class EntityRef<Linked extends EntityState = EntityState> {
  readonly #presence: number | undefined;

  constructor(readonly unchecked: Linked) {
    this.#presence = unchecked.presence?.serial;
  }

  get isValid(): boolean {
    return this.#presence !== undefined && this.#presence === this.unchecked.presence?.serial;
  }

  /** For the members where the game throws a plain error. */
  get entityOrPlainError(): Linked {
    if (this.isValid) return this.unchecked;
    throw gameError("Error", `The ${this.unchecked.typeId} is no longer valid.`);
  }

  get entity(): Linked {
    if (this.isValid) return this.unchecked;
    throw gameError("InvalidEntityError", `The ${this.unchecked.typeId} is no longer valid.`);
  }
}
