/** What the scenes of a reader's program share. */
import type { Example } from '../../program';
import type { InputField } from '../../stage/scene';

export interface EditorWords {
  /** What the editor expects of a program. */
  advice: string;
  /** The label of the field for the program's input. With no label, there is no such field. */
  inputLabel?: string;
  /** The reader may give a call, for a program that only defines a function. */
  takesCall?: boolean;
  /** What the button says, if not "Run". */
  action?: string;
}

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
