/**
 * Run-length encoding of a set of integers from 0 up. The lengths alternate: a gap, a run of members, a gap, and so on.
 */

export function toRuns(members: readonly number[]): number[] {
  const runs: number[] = [];
  let end = 0;
  for (const member of members.toSorted((a, b) => a - b)) {
    if (runs.length > 0 && member === end) runs.push((runs.pop() ?? 0) + 1);
    else runs.push(member - end, 1);
    end = member + 1;
  }
  return runs;
}

export function isInRuns(runs: readonly number[], number: number): boolean {
  let end = 0;
  const index = runs.findIndex((length) => number < (end += length));
  return index % 2 === 1;
}
