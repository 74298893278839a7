/** The program in a Jupyter notebook. */
import * as v from 'valibot';
import { quote, InputError } from '../../../base/input-error';
import { tidyProgram } from './pasted-program';
import { wrapInPrint } from './prompts';

const NotebookCellSchema = v.object({
  cell_type: v.string(),
  source: v.union([v.string(), v.array(v.string())]),
  outputs: v.optional(v.array(v.object({ output_type: v.string() })), []),
});
const NotebookSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    cells: v.array(NotebookCellSchema),
    metadata: v.optional(
      v.object({ kernelspec: v.optional(v.object({ language: v.optional(v.string()) })) }),
    ),
  }),
);

/** A cell that begins with one of these magics is in another language. */
const OTHER_LANGUAGE_CELL = /^\s*%%(bash|sh|script|html|javascript|js|latex|markdown|sql|svg)\b/i;

function programOfCell({ source, outputs }: v.InferOutput<typeof NotebookCellSchema>): string {
  const text = [source].flat().join('');
  if (OTHER_LANGUAGE_CELL.test(text)) return '';
  const program = tidyProgram(text).replace(/^\n+/, '');
  // A notebook shows the value of a cell's last line, which a program has to print.
  const showsValue = outputs.some(({ output_type }) => output_type === 'execute_result');
  return showsValue ? program.replace(/.*$/, wrapInPrint) : program;
}

/** A file's program: a notebook's code cells, or else its whole text. Throws an `InputError`. */
export function programInFile(name: string, text: string): string {
  if (!/\.ipynb$/i.test(name)) return text;
  const file = quote(name.replace(/.*[/\\]/, ''));
  const { success, output } = v.safeParse(NotebookSchema, text);
  if (!success)
    throw new InputError(
      `${file} is damaged, or is not a Jupyter notebook. Save it again from Jupyter.`,
    );
  const language = output.metadata?.kernelspec?.language ?? 'python';
  if (!/python/i.test(language))
    throw new InputError(
      `${file} is a notebook in ${quote(language)}, and only those in Python run here.`,
    );
  const cells = output.cells.filter(({ cell_type }) => cell_type === 'code').map(programOfCell);
  if (!cells.some(Boolean)) throw new InputError(`${file} has no cell with Python code.`);
  return cells.filter(Boolean).join('\n\n');
}
