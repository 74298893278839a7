<!-- The end of an assignment: all that the hand-in holds, and the ways to hand it in. -->
<script lang="ts">
  import { counted, plural } from '../trace/numbers';
  import CopyNotice from '../ui/CopyNotice.svelte';
  import { saveFile, slugOf } from '../ui/save-file';
  import { titleOf } from './assignment';
  import { codeOf, fileOf } from './hand-in';
  import type { Work } from './work.svelte';

  const { work, isOnPlatform }: { work: Work; isOnPlatform: boolean } = $props();

  const { handIn, marks, questions, assignment } = $derived(work);
  const open = $derived(marks.filter(({ isClosed }) => !isClosed).length);
  let notice: CopyNotice;

  const save = () =>
    saveFile(
      `${slugOf(`${handIn.name} ${titleOf(assignment)}`)}.json`,
      new Blob([fileOf(handIn)], { type: 'application/json' }),
    );
</script>

<div class="ending" data-takes-focus>
  <h2>{isOnPlatform ? 'Your course has your answers' : 'Hand it in'}</h2>
  {#if open > 0}
    <p data-unfinished>
      <strong>{counted(open, 'question')} {plural(open, 'is', 'are')} still open.</strong> You can
      come back to {plural(open, 'it', 'them')}.
    </p>
  {/if}
  <p>
    {isOnPlatform
      ? 'Each is saved as you give it. You can also keep a copy.'
      : 'Nothing has been sent anywhere. Give your teacher the file, or paste the code where they ask for it.'}
  </p>
  <div class="actions">
    <button class={['button', { primary: !isOnPlatform }]} onclick={save}>Save the file</button>
    <button class="button" onclick={() => notice.copy(codeOf(handIn), 'Code')}>
      Copy the hand-in code
    </button>
    <CopyNotice bind:this={notice} />
  </div>
  <h3>What it holds</h3>
  <p>
    The name <strong translate="no">{handIn.name}</strong>, the assignment’s link, a random id for
    this attempt, and these answers:
  </p>
  <ol>
    {#each questions as { title }, at (at)}
      <li>
        {title}:
        <code translate="no">
          {handIn.answers[at].map((answer) => answer ?? '(hint)').join(', then ') || '(none)'}
        </code>
      </li>
    {/each}
  </ol>
</div>

<style>
  .ending {
    display: grid;
    gap: 8px;
    padding: 8px 14px 16px;
    overflow-wrap: anywhere;
  }
  h2 {
    font: 600 22px var(--serif);
  }
  h3 {
    margin-top: 8px;
    font-size: 16px;
  }
  .actions {
    position: relative;
    display: flex;
    gap: 8px;
  }
  code {
    font-size: 13px;
  }
</style>
