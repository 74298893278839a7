/**
 * A generator pauses and goes on, so its calls need not nest. Where they do, each counts as one call,
 * from when it first runs until it ends.
 */
import type { Log } from '../log/contract';
import type { Site } from '../log/site';

/** Whether an `enter` site stands for a generator. */
export const isGenerator = (sites: Site[], enter: number) =>
  sites.some(({ role, source }) => role === 'resume' && source === enter);

/**
 * The log with only the generators' calls in it, as `enter` and `leave` records at the same positions.
 * There is none if a generator begins while another is paused, or ends before one that it began.
 */
export function withGeneratorsAsCalls(log: Log): Log | undefined {
  const { head, keys } = log;
  if (!head.sites.some(({ role, source }) => role === 'resume' && source !== 0)) return undefined;
  const sites = new Int32Array(log.sites.length);
  const siteAt = (record: number) => head.sites[Math.abs(log.sites[record])];
  /** Both have the serial numbers of generators. */
  const open = new Set<number>();
  const nesting: number[] = [];
  const paused = new Set<number>();

  for (let record = 0; record < sites.length; record += 1) {
    const { role, source } = siteAt(record);
    const serial = keys[record];
    if (role === 'call' || role === 'start') sites[record] = log.sites[record];
    else if (role === 'suspend' && source === 0 && open.has(serial)) paused.add(serial);
    else if (role === 'resume' && open.has(serial)) paused.delete(serial);
    else if (role === 'resume' && source !== 0) {
      if (nesting.length > 0 && paused.has(nesting[nesting.length - 1])) return undefined;
      open.add(serial);
      nesting.push(serial);
      sites[record] = source;
      for (let at = record - 1; at >= 0 && siteAt(at).role.endsWith('parameter'); at -= 1)
        sites[at] = log.sites[at];
    } else if (role === 'finish' && open.delete(serial)) {
      if (nesting.pop() !== serial) return undefined;
      paused.delete(serial);
      sites[record] = source;
    }
  }
  return { ...log, sites };
}
