/**
 * Wraps each API class: every declared member is counted and checked for privilege and arity,
 * and one that the engine lacks throws. A class is prepared when it is first needed.
 */
import type * as server from "@minecraft/server";
import type * as ui from "@minecraft/server-ui";
import { API, type ClassSpec, type MemberSpec } from "../api-table.ts";
import { errorClass } from "../runtime/errors.ts";
import { execution } from "../runtime/execution.ts";
import { countCall, counterFor } from "../runtime/meter.ts";
import { fault, unimplemented } from "../runtime/problems.ts";
import { asEngine } from "../runtime/script-time.ts";

/** The key under which an API object keeps its engine state, hidden from the script. */
export const INNER = Symbol("inner");
const FIELDS = Symbol("fields");

type Declared = typeof server & typeof ui;
export type ClassName = {
  [Name in keyof Declared]: Declared[Name] extends { prototype: object } ? Name : never;
}[keyof Declared];
export type Instance<Name extends ClassName> = Declared[Name]["prototype"];
/** The members of a class, as a plain object. */
export type Fields<Class> = { [Key in keyof Class]: Class[Key] };

interface ApiClass {
  prototype: object;
}

interface Holder {
  [FIELDS]?: Record<PropertyKey, unknown>;
}

type Method = (this: Holder, ...values: unknown[]) => unknown;

const SPECS = new Map(Object.values(API).flatMap((module) => Object.entries(module.classes)));
const written = new Map<string, ApiClass>();
const prepared = new Map<string, ApiClass>();

function gate(member: string, spec: MemberSpec, writes: boolean): (given?: number) => void {
  const counter = counterFor(member);
  const [least = 0, most = 0] = spec.arity ?? [];
  return (given = 0) => {
    countCall(counter);
    const { privilege } = execution;
    if (privilege === "early" ? !spec.early : privilege === "restricted" && writes) {
      fault(`${member} is not allowed in ${privilege} execution.`, "ReferenceError");
    }
    if (given < least || given > most)
      fault(`${member} takes ${least} to ${most} arguments, not ${given}.`, "TypeError");
  };
}

function guardMember(owner: object, className: string, name: string, spec: MemberSpec): void {
  const member = `${className}.${name}`;
  const key = name === "[Symbol.iterator]" ? Symbol.iterator : name;
  const own: { value?: Method; get?: Method; set?: Method } = Object.getOwnPropertyDescriptor(owner, key) ?? {};
  const fieldsOf = ({ [FIELDS]: fields }: Holder): Record<PropertyKey, unknown> =>
    fields && key in fields ? fields : unimplemented(member);
  const enter = gate(member, spec, spec.writes === true);
  const enterRead = gate(member, spec, false);

  function call(this: Holder, ...values: unknown[]): unknown {
    enter(values.length);
    try {
      return (own.value ?? (fieldsOf(this)[key] as Method)).apply(this, values);
    } catch (error) {
      // An argument of the wrong shape made the engine throw. A `catch` in the script must not hide that.
      if (error instanceof TypeError) fault(`${member} cannot use its arguments: ${error.message}`, "TypeError");
      throw error;
    }
  }
  function get(this: Holder): unknown {
    enterRead();
    return own.get ? own.get.call(this) : fieldsOf(this)[key];
  }
  function set(this: Holder, value: unknown): void {
    enter();
    if (own.set) own.set.call(this, value);
    else if (!Reflect.set(fieldsOf(this), key, value)) unimplemented(`writing ${member}`);
  }

  if (spec.value !== undefined) Object.defineProperty(owner, key, { value: spec.value });
  else if (spec.arity) Object.defineProperty(owner, key, { value: asEngine(call) });
  else Object.defineProperty(owner, key, { get: asEngine(get), set: spec.settable ? asEngine(set) : undefined });
}

function blankClass(base: string | undefined): ApiClass {
  const blank = function (): void {};
  Object.setPrototypeOf(blank.prototype, base ? apiClass(base).prototype : Object.prototype);
  return blank;
}

function prepare(name: string, spec: ClassSpec): ApiClass {
  if (spec.base === "Error") return errorClass(name);
  const target = written.get(name) ?? blankClass(spec.base);
  const misspelt = Object.getOwnPropertyNames(target.prototype).find((key) => !(key in spec.members));
  if (misspelt) throw new Error(`${name}.${misspelt} is not in the game's declarations.`);
  for (const [key, member] of Object.entries(spec.members)) guardMember(target.prototype, name, key, member);
  for (const [key, member] of Object.entries(spec.statics ?? {})) guardMember(target, name, key, member);
  const enter = gate(`new ${name}`, spec.create ?? {}, spec.create?.writes === true);
  return new Proxy(target, {
    construct: asEngine((original: ApiClass, values: unknown[]): object => {
      if (!spec.create) fault(`${name} has no public constructor.`);
      enter(values.length);
      if (!written.has(name)) unimplemented(`new ${name}`);
      return Reflect.construct(original as new () => object, values) as object;
    }),
  });
}

/** The class as the script sees it. */
export function apiClass(name: string): ApiClass {
  let known = prepared.get(name);
  if (!known) prepared.set(name, (known = asEngine(prepare)(name, SPECS.get(name) ?? unimplemented(name))));
  return known;
}

export function adoptClasses(classes: Partial<Record<ClassName, ApiClass>>): void {
  for (const [name, implementation] of Object.entries(classes)) written.set(name, implementation);
  for (const name of written.keys()) apiClass(name);
}

/** An instance of a class too small to write out, such as an event. Members that `fields` lacks are unimplemented. */
export function record<Name extends ClassName>(name: Name, fields: Partial<Fields<Instance<Name>>>): Instance<Name> {
  const instance = Object.create(apiClass(name).prototype) as Instance<Name>;
  (instance as Holder)[FIELDS] = fields;
  return instance;
}
