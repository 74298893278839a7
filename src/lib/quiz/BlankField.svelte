<!-- One blank of a fill question. It fills its parent, and shows the solution once that is known. -->
<script lang="ts">
  import { fieldsOf, withField } from './fill-question';
  import type { FigureAnswer } from './question';

  const { answer, index, label }: { answer: FigureAnswer; index: number; label: string } = $props();

  const { draft, isSettled } = $derived(answer);
</script>

<input
  aria-label={label}
  autocomplete="off"
  data-blank={index}
  readonly={isSettled}
  bind:value={
    () => fieldsOf(draft)[index] ?? '', (text) => answer.write(withField(draft, index, text))
  }
  onkeydown={({ key }) => {
    if (key === 'Enter') answer.submit();
  }}
/>

<style>
  input {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 1.5px solid var(--accent);
    border-radius: var(--blank-radius, 6px);
    font-size: max(16px, 1em);
    text-align: center;
  }
  [readonly] {
    border-color: var(--good);
    color: var(--good);
    font-weight: 650;
  }
</style>
