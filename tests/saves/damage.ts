/** Every way to spoil one stored value. */
import { isPacked, isPage, pack, unpack, versionOf } from "./records.ts";

/** An unknown name is not damage, so only these fields can hold damaged text. */
const CHECKED_TEXT = /\.(dimension|stages)$/;
/** Any number is valid in these fields. */
const FREE_NUMBER = /(^|\.)(seed|fadesAt|health)$|(gauges|hot|lives)\./;
/** These are checked when they are used: an unknown setting or award is kept, and ignored. */
const UNCHECKED = /\.values\.|^energative_achievements/;

export const WHOLE_DAMAGE = {
  garbage: () => "\u0001§?{",
  "cut short": (stored) => (typeof stored === "string" ? stored.slice(0, -2) : "[1,"),
  "of another type": () => ({ x: 1, y: 2, z: 3 }),
  "of another shape": () => pack([[{ what: null }]]),
};

function badLeaves(value, path) {
  if (/\.[xz]$/.test(path)) return [1e300];
  if (typeof value === "number") return FREE_NUMBER.test(path) ? ["1"] : [1e300, -1e300];
  if (typeof value === "string") return CHECKED_TEXT.test(path) ? ["other:unknown"] : [7];
  return ["yes"];
}

function spoilt(value, path) {
  if (UNCHECKED.test(path)) return [];
  if (typeof value !== "object") return badLeaves(value, path).map((bad) => [`${path}=${bad}`, bad]);
  // A page keeps only the damaged record.
  if (isPage(path) && !path.includes("."))
    return value.flatMap((record) => spoilt(record, `${path}.0`).map(([how, bad]) => [how, [bad]]));
  if (Array.isArray(value))
    return value.flatMap((member, index) =>
      spoilt(member, `${path}.${index}`).map(([how, bad]) => [how, value.with(index, bad)]),
    );
  return Object.entries(value).flatMap(([name, field]) =>
    spoilt(field, `${path}.${name}`).map(([how, bad]) => [how, { ...value, [name]: bad }]),
  );
}

/** The value with one field at a time out of range or of the wrong type, each after a name for that damage. */
export function withOneBadField(key, stored) {
  return spoilt(unpack(stored), key).map(([how, bad]) => [how, isPacked(stored) ? pack(bad, versionOf(stored)) : bad]);
}
