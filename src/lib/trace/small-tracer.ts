import { spacedLandmarks } from './timeline';
import type { NoOptions, Options, ReportProgress, Settings, TraceEvent, Tracer } from './tracer';

export interface SmallTrace<Input, Event> {
  input: Input;
  /** One event a step; the first sets the scene. */
  events: Event[];
}

interface SmallTracerParts<Input, Event, Frame, SceneOptions extends Options> extends Pick<
  Tracer<Input, unknown, unknown, SceneOptions>,
  'reader' | 'options' | 'isHeavy'
> {
  solve(input: Input, settings: Settings<SceneOptions>, report: ReportProgress): Iterable<Event>;
  /** The frame after `past`, which is never empty and ends with this step's event. */
  fold(past: Event[], input: Input): Frame;
  /** A name for links. If several events give the same name, the first has it. */
  moment?(event: Event): string | undefined;
  landmark?(event: Event): string | undefined;
  /** The coarser ways to step, by name. Each says whether it stops at an event. */
  grains?: Record<string, (event: Event) => boolean>;
}

/** A tracer for input that is small by nature: an array of events, and a fold. */
export function smallTracer<
  Input,
  Event extends TraceEvent,
  Frame,
  SceneOptions extends Options = NoOptions,
>({
  solve,
  fold,
  moment,
  landmark,
  grains = {},
  ...shared
}: SmallTracerParts<Input, Event, Frame, SceneOptions>): Tracer<
  Input,
  SmallTrace<Input, Event>,
  Frame,
  SceneOptions
> {
  return {
    ...shared,
    record: (input, settings, report) => ({ input, events: [...solve(input, settings, report)] }),
    frameAt: ({ input, events }, step) => fold(events.slice(0, step + 1), input),
    events: ({ events }) => events,
    timeline({ events }) {
      const names = events.map((event) => moment?.(event));
      const marks = events.flatMap((event, step) => {
        const label = landmark?.(event);
        return label ? [{ step, label }] : [];
      });
      const stepOf = (name: string) => (names.includes(name) ? names.indexOf(name) : undefined);
      return {
        last: events.length - 1,
        grains: Object.entries(grains).map(([name, stops]) => ({
          name,
          stopsAt: (step) => stops(events[step]),
        })),
        ...spacedLandmarks(marks.length, (index) => marks[index]),
        nameOf: (step) => (names.indexOf(names[step]) === step ? names[step] : undefined),
        stepOf,
      };
    },
  };
}
