import type { InputField } from '../stage/scene';
import type { Reader } from '../trace/tracer';

/** An input field's label, and its examples by name. The first example is the one on stage. */
export interface FieldWords {
  label: string;
  examples: Record<string, string>;
}

export function fieldOf(
  { label, examples }: FieldWords,
  { random }: Pick<Reader<unknown>, 'random'>,
): InputField {
  const presets = Object.entries(examples).map(([label, text]) => ({ label, text }));
  const { text: initial } = presets[0];
  return {
    label,
    initial,
    placeholder: initial,
    presets,
    random: random ?? ((generator) => generator.pick(presets).text),
  };
}
