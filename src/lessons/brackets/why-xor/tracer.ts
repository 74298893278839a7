import { smallTracer } from '$lib/trace/small-tracer';
import { textOf, type Brackets } from '../model/read-strings';
import {
  proofFrame,
  proofMoment,
  proveInFull,
  shortStringReader,
  type ProofEvent,
  type ProofFrame,
} from '../model/xor-proof';

const LANDMARKS: Partial<Record<ProofEvent['type'], string>> = {
  'games-found': 'the two games',
  'claim-made': 'the claim',
  'xor-missed': 'the same value',
  'value-raised': 'a larger value',
  'claim-proved': 'the result',
};

export default smallTracer<Brackets, ProofEvent, ProofFrame>({
  reader: shortStringReader,
  solve: (input) => proveInFull(textOf(input)),
  fold: proofFrame,
  moment: proofMoment,
  landmark: (event) =>
    event.type === 'target-picked' && event.target === 0
      ? 'every smaller value'
      : LANDMARKS[event.type],
  grains: { target: ({ type }) => type === 'target-reached' },
});
