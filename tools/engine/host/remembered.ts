/** Remembers what was made from the last few sources: a test run opens the same bundle hundreds of times. */
export function remembered<Made>(kept = 8): (source: string, make: () => Made) => Made {
  const recent = new Map<string, Made>();
  return (source, make) => {
    const made = recent.get(source) ?? make();
    recent.delete(source);
    recent.set(source, made);
    for (const stale of [...recent.keys()].slice(0, -kept)) recent.delete(stale);
    return made;
  };
}
