/** What the scenes of a reader's program share. */
import type { Example } from '../../program';
import type { InputField } from '../../stage/scene';

export interface EditorWords {
  /** What the editor expects of a program. */
  advice: string;
  /** Without it, the program is given no input of the reader's. */
  inputLabel?: string;
  takesCall?: boolean;
  /** What the button says, if not "Run". */
  action?: string;
}

/** Its examples differ in their programs, which the bar offers, so the field has none of its own. */
export function fieldFor(label: string, examples: Record<string, Example>): InputField {
  const [{ input }] = Object.values(examples);
  return {
    label,
    initial: input,
    placeholder: '',
    presets: [{ label, text: input }],
    random: () => input,
  };
}
