/** Caches the results for the last few sources, because a test run builds or opens the same thing hundreds of times. */
export function lruCache<Value>(capacity = 8): (source: string, create: () => Value) => Value {
  const recent = new Map<string, Value>();
  return (source, create) => {
    const value = recent.get(source) ?? create();
    recent.delete(source);
    recent.set(source, value);
    for (const stale of [...recent.keys()].slice(0, -capacity)) recent.delete(stale);
    return value;
  };
}
