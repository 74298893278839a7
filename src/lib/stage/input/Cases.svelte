<!-- The cases of a judge file with their answers, to pick one from. -->
<script lang="ts">
  import { grouped } from '../../base/numbers';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { Session } from '../session/session.svelte';

  const { session }: { session: Session } = $props();

  const { cases, caseIndex, caseCount } = $derived(session.source.recording);
  const { answers, job } = $derived(session.source);
  const { isPredicting } = $derived(session.questions);
  const title = $derived(`Case ${grouped(caseIndex + 1)} of ${grouped(caseCount)}`);

  function onopen() {
    if (!isPredicting) answers.askFor(job);
  }
  function pick(index: number) {
    if (Number.isInteger(index) && index >= 0) session.change({ caseIndex: index });
  }
</script>

<div class="cases">
  <Menu label="{title}: list the answers" {onopen}>
    {#snippet face()}<strong>{title}</strong><Icon name="down" />{/snippet}
    {#if caseCount > cases.length}
      <label>
        Go to case
        <input
          type="number"
          min="1"
          max={caseCount}
          value={caseIndex + 1}
          onchange={(event) => pick(event.currentTarget.valueAsNumber - 1)}
        />
      </label>
    {/if}
    {#each cases as { index, reading }, row (index)}
      <button aria-current={index === caseIndex} onclick={() => pick(index)}>
        <span><small>{grouped(index + 1)}.</small> {reading}</span>
        {#if !isPredicting && session.scene.tracer.reader.answers}
          <strong>{answers.list[row] ?? '…'}</strong>{/if}
      </button>
    {/each}
  </Menu>
</div>

<style>
  .cases {
    margin: -3px -4px -3px -8px;
    --menu-left: 8px;
    --menu-right: auto;
    --menu-height: 300px;
  }
  label {
    display: block;
    padding: 4px 10px;
  }
</style>
