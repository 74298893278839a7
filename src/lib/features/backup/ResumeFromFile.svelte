<!-- Resumes an assignment that was begun in another browser, from its hand-in or an export. -->
<script lang="ts">
  import { readImportFile } from './import';
  import { quote, InputError } from '../../base/input-error';
  import { identityOf, readAssignment, type Assignment } from '../homework/assignment/assignment';
  import type { QuestionBank } from '../homework/assignment/question-bank';
  import { prepareAttemptImport } from '../homework/student/stored-attempts';

  interface Props {
    assignment: Assignment;
    bank: QuestionBank;
    /** Called if the file held the work of just one student. */
    onresume(name: string): void;
  }
  const { assignment, bank, onresume }: Props = $props();

  let picker: HTMLInputElement;
  let refusal = $state<string>();

  async function open(file: File) {
    const { work } = await readImportFile(file);
    const attempts = work.homework.filter(
      (attempt) => identityOf(readAssignment(attempt.assignment)) === identityOf(assignment),
    );
    if (attempts.length === 0) throw new InputError('It holds no work on this assignment.');
    const imports = attempts.map((attempt) => prepareAttemptImport(attempt, bank));
    for (const runImport of imports) runImport();
    if (attempts.length === 1) onresume(attempts[0].name);
  }
  async function onchange() {
    const file = picker.files?.[0];
    if (!file) return;
    refusal = undefined;
    try {
      await open(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = `${quote(file.name)} was not opened. ${error.message}`;
      picker.value = '';
    }
  }
</script>

<p>
  Did you begin on another device?
  <button class="button small" onclick={() => picker.click()}>Go on from your file…</button>
  <input type="file" hidden bind:this={picker} {onchange} />
</p>
{#if refusal}<p class="bad" role="alert">{refusal}</p>{/if}

<style>
  p {
    color: var(--muted);
    font-size: 15px;
  }
  button {
    color: var(--ink);
  }
  .bad {
    color: var(--bad);
  }
</style>
