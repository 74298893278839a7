/** What the scenes of a reader's program share. */
import type { Example } from '../../program';
import type { InputField } from '../../stage/scene';

/** The field for a program's input. The bar offers the examples, so its one preset is the first input. */
export function programInputField(label: string, examples: Record<string, Example>): InputField {
  const [{ input }] = Object.values(examples);
  return {
    label,
    initial: input,
    placeholder: '',
    presets: [{ label, text: input }],
    random: () => input,
  };
}
