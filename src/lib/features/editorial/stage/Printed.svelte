<!-- The picture of a program that fills no table, as a greedy one may not: what it is given and prints. -->
<script lang="ts">
  import { shortened } from '../../../base/text';

  /** `expected` is the right answer, where this is a mistake that fails. */
  const { input, output, expected }: { input: string; output: string; expected?: string } =
    $props();

  const LONGEST = 200;
  const parts = $derived([
    ...(input ? [{ label: 'Input', text: input, style: '' }] : []),
    { label: 'It prints', text: output, style: expected === undefined ? '' : 'wrong' },
    ...(expected === undefined
      ? []
      : [{ label: 'The right answer', text: expected, style: 'right' }]),
  ]);
</script>

<dl>
  {#each parts as { label, text, style } (label)}
    <div class={style}>
      <dt>{label}</dt>
      <dd translate="no">{shortened(text.trim(), LONGEST)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
    place-content: safe center;
    height: 100%;
    margin: 0;
    overflow: auto;
  }
  div {
    max-width: 100%;
    padding: 10px 16px;
    border: 2px solid var(--line);
    border-radius: 12px;
  }
  .wrong {
    border-color: var(--bad);
  }
  .right {
    border-color: var(--good);
  }
  dt {
    color: var(--muted);
  }
  dd {
    margin: 0;
    font: 20px/1.3 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
