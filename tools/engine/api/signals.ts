/** The script's subscriptions, by the name of the signal's class. */
import { callScript, type Privilege } from "../runtime/execution.ts";
import { callable } from "./arguments.ts";
import { record, type ClassName, type Instance } from "./guard.ts";

type SignalName = Extract<ClassName, `${string}Signal`>;
export type Accepts<Subject> = (subject: Subject) => boolean;

type Listener = (event: unknown) => void;

const subscriptions = new Map<SignalName, Map<Listener, Accepts<never> | undefined>>();

/** `filterFor` turns the options of `subscribe` into a test of each event's subject. */
export function signal<Name extends SignalName>(
  name: Name,
  filterFor?: (options: never) => Accepts<never>,
): Instance<Name> {
  const listeners = new Map<Listener, Accepts<never> | undefined>();
  subscriptions.set(name, listeners);
  const fields = {
    subscribe(listener: Listener, options?: object): Listener {
      listeners.set(callable(listener, "A subscriber"), options && filterFor?.(options as never));
      return listener;
    },
    unsubscribe(listener: Listener): void {
      listeners.delete(listener);
    },
  };
  return record(name, fields as Partial<Instance<Name>>);
}

export function emit(name: SignalName, privilege: Privilege, subject: unknown, makeEvent: () => object): void {
  let event: object | undefined;
  for (const [listener, accepts] of [...(subscriptions.get(name) ?? [])]) {
    if (accepts && !accepts(subject as never)) continue;
    event ??= makeEvent();
    callScript(name.replace(/Signal$/, ""), privilege, () => listener(event));
  }
}

export function subscribedEvents(): string[] {
  return [...subscriptions].flatMap(([name, listeners]) => (listeners.size > 0 ? name.replace(/Signal$/, "") : []));
}

export function forgetSubscriptions(): void {
  subscriptions.clear();
}
