/**
 * The keys that are no part of the balance, each with the reason. Every other key must move a figure of some study, and
 * `tests/balance/keys.test.ts` holds that. A name that ends in a dot stands for all the keys under it.
 */
const UNSTUDIED_KEYS: Readonly<Record<string, string>> = {
  "work.": "It limits the load on the server.",
  console_language: "It is a setting of the server.",
  give_guide: "It is a setting of the server.",
  ef_radiation_whitelist: "It names mobs, and the studies follow a player.",
  "sites.mine.build_if_unknown":
    "It decides where the bunker's papers lead. The studies take a Mine as known or searched for.",
  "layers.settle_time": "It decides how thrown dust lands, and not what a layer does.",
  "layers.spill_radius": "It decides how thrown dust lands, and not what a layer does.",
  "bes.cluster_range":
    "It decides which devices of a build count as one cluster. The studies take the cluster as given.",
};

export function whyUnstudied(key: string): string | undefined {
  return Object.entries(UNSTUDIED_KEYS).find(([name]) =>
    name.endsWith(".") ? key.startsWith(name) : key === name,
  )?.[1];
}
