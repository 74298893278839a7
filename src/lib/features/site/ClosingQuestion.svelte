<!-- A chapter's closing question. Every choice explains itself. -->
<script lang="ts">
  import Html from '../../ui/Html.svelte';
  import type { ClosingQuestionContent } from '../course/page';

  const { check }: { check: ClosingQuestionContent } = $props();

  let pickedIndex = $state<number>();
</script>

<section class="check" aria-label="Check yourself">
  <p class="label">Check yourself</p>
  <p><Html html={check.ask} /></p>
  {#each check.choices as { text, name, why, right }, index (index)}
    <button
      class={{ right }}
      aria-label={name}
      aria-pressed={pickedIndex === index}
      onclick={() => (pickedIndex = index)}
    >
      <Html html={text} />
    </button>
    <div role="status" class={{ right }}>
      {#if pickedIndex === index}
        <p><strong>{right ? 'Right.' : 'Not quite.'}</strong> <Html html={why} /></p>
      {/if}
    </div>
  {/each}
</section>

<style>
  .check {
    margin-top: 1.4em;
    padding: 0.8em 0.9em;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
  }
  .check .label {
    margin-bottom: 0.2em;
    color: var(--accent);
    font: 650 0.9em var(--sans);
  }
  button,
  div {
    --verdict: var(--bad);
  }
  .right {
    --verdict: var(--good);
  }
  button {
    width: 100%;
    min-height: 42px;
    margin-top: 6px;
    padding: 6px 12px;
    border: 1px solid var(--edge);
    border-radius: 8px;
    background: none;
    line-height: 1.35;
    text-align: left;
    cursor: pointer;
  }
  button:hover {
    background: var(--wash);
  }
  [aria-pressed='true'] {
    border-color: var(--verdict);
    box-shadow: inset 0 0 0 1px var(--verdict);
  }
  .check div p {
    margin: 6px 4px 10px;
    font-size: 0.94em;
  }
  strong {
    color: var(--verdict);
  }
</style>
