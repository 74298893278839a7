import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** By convention, a process that a signal ends exits with this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;

const exitFor = (signal: NodeJS.Signals) =>
  process.exit(SIGNAL_EXIT_BASE + constants.signals[signal]);

/** From now on, Ctrl-C and its like let the code that is running finish, and then exit in the usual way. */
export function exitCleanlyOnSignals(): void {
  for (const signal of SIGNALS)
    if (!process.listeners(signal).includes(exitFor)) process.on(signal, exitFor);
}
