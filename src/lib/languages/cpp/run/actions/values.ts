/** The probes that log a value, or a choice between several. */
import { Kind } from '../../../../program';
import type { Probe } from '../../instrument/probes';
import type { Cell } from '../heap/containers';
import type { Logged } from '../log/columns';
import type { Recorder } from '../log/recorder';
import { isSame, ZERO } from '../log/values';
import { logValue, type Actions, type Waiting } from './action';

export function valueActions(recorder: Recorder, { targets }: Waiting) {
  const { values, containers } = recorder;
  /** The options of the choices that are being worked out. */
  const options: { site: number; logged: Logged }[] = [];

  /** In `max<long long>(a, b)` a truth value may become a number, and an integer a float. */
  const isEqual = (one: Logged, other: Logged) =>
    isSame(one, other) ||
    (one.value === other.value && Math.max(one.kind, other.kind) < Kind.object);

  function choice({ site, count }: Probe, place: Cell): void {
    const offered = options.splice(-count);
    if (recorder.isCut) return;
    // They may have been worked out from right to left.
    offered.sort((one, other) => one.site - other.site);
    const best = values.ofCopy(place);
    const winner = offered.findIndex(({ logged }) => isEqual(logged, best));
    for (let position = 0; position < count; position += 1)
      if (position !== winner) recorder.add(offered[position].site, offered[position].logged);
    recorder.add(site, best, winner);
  }

  return {
    mark: ({ site }) => recorder.add(site),
    value({ site, cellSite, bindsCell }, place) {
      if (bindsCell) containers.bind(place);
      logValue(recorder, site, cellSite, place);
    },
    result({ site }, place) {
      if (recorder.wants(site)) recorder.add(site, values.ofResult(place));
    },
    counter({ site }, place) {
      const isSingle = place.type.isScalar || place.type.kind === 'text';
      if (recorder.wants(site)) recorder.add(site, isSingle ? values.of(place) : values.nothing);
    },
    option({ site }, place) {
      options.push({ site, logged: recorder.isCut ? ZERO : values.ofCopy(place) });
    },
    choice,
    'choose-target': (probe) => choice(probe, targets[targets.length - 1].place),
    /** `otherSites` are those of the options. The last that was worked out gave the result. */
    'first-true'({ site, otherSites }, place) {
      const winner = otherSites.indexOf(options[options.length - 1].site);
      for (const option of options.splice(-1 - winner)) recorder.add(option.site, option.logged);
      const result = values.of(place);
      recorder.add(site, result, result.value ? winner : -1);
    },
  } satisfies Partial<Actions>;
}
