/** The tables that `npm run generate` derives from Mojang's declarations. */
import api from "./generated/api.json";
import vanillaStates from "./generated/vanilla-states.json";

export interface MemberSpec {
  /** The minimum and maximum number of arguments; absent for a property. */
  arity?: number[];
  /** Allowed in early execution. */
  early?: boolean;
  /** Calling it, or assigning to it, is barred in restricted execution. */
  writes?: boolean;
  settable?: boolean;
  value?: string | number;
}

export interface ClassSpec {
  base?: string;
  /** Absent when the constructor is private. */
  create?: MemberSpec;
  members: Record<string, MemberSpec>;
  statics?: Record<string, MemberSpec>;
}

export interface ApiModule {
  classes: Record<string, ClassSpec>;
  enums: Record<string, Record<string, string | number>>;
  /** Null stands for an object, such as `world`. */
  constants: Record<string, string | number | null>;
}

export interface VanillaStates {
  stateTypes: Record<string, string>;
  /** Ids without their namespace, under the names of their states joined by spaces. */
  blocksByStates: Record<string, string[]>;
}

export const API: Record<string, ApiModule> = api;
export const VANILLA_STATES: VanillaStates = vanillaStates;

export function enumValues(name: string): string[] {
  return Object.values(API["@minecraft/server"]?.enums[name] ?? {}).map(String);
}
