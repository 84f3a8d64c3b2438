export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatNumber(value: number): string {
  return String(Number(value.toFixed(1)));
}

/** `m:ss` or `h:mm:ss`, with `decimals` places of a second. */
export function formatClock(seconds: number, decimals = 0): string {
  const [whole = "", fraction] = seconds.toFixed(decimals).split(".");
  const total = Number(whole);
  const pad = (part: number): string => String(part).padStart(2, "0");
  const minutes = Math.floor(total / 60);
  const head = minutes < 60 ? `${minutes}` : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${head}:${pad(total % 60)}${fraction === undefined ? "" : `.${fraction}`}`;
}
