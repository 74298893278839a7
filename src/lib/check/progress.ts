import type { RunMonitor, RunProgram, RunRequest } from '../trace/program-run';

/** Between the runs of a search, the bar says how far that has got, and not that one more has begun. */
export function withProgress(runProgram: RunProgram, monitor: RunMonitor, label: string) {
  const onactivity: RunMonitor['onactivity'] = (activity) =>
    monitor.onactivity(activity.isStartUp ? activity : { label });
  return {
    run: (request: RunRequest) => runProgram(request, { ...monitor, onactivity }),
    onprogress(doing: string): void {
      label = doing;
    },
  };
}
