<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const GROUPS = {
    'On the stage': [
      ['← →', 'One step back or forward'],
      ['Shift ← →', 'A bigger step, such as a whole cell'],
      ['Home End', 'The first or the last step'],
      ['Space', 'Play or pause'],
    ],
    Presenting: [
      ['F', 'Fill the screen with the stage, or leave'],
      ['PageDown', 'Forward, and on to the next chapter or slide'],
      ['PageUp', 'Back'],
      ['H', 'Hide the next value, to ask the room'],
      ['B', 'Blank the screen'],
      ['I M C', 'Show or hide the input, the maths, the code'],
      ['P L', 'The pen, or the pointer'],
      ['Z X', 'Undo or clear this step’s ink'],
      ['?', 'This list'],
    ],
    'In a lecture': [
      ['S', 'The speaker’s window'],
      ['O', 'All the slides'],
      ['R', 'Return from the room’s input to the slide’s'],
    ],
  };
</script>

<Dialog title="Keys" width={520} {onclose}>
  {#each Object.entries(GROUPS) as [group, keys] (group)}
    <h3>{group}</h3>
    <dl>
      {#each keys as [names, meaning] (names)}
        <dt>
          {#each names.split(' ') as name (name)}<kbd>{name}</kbd>{/each}
        </dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  {/each}
</Dialog>

<style>
  h3 {
    margin-top: 8px;
    color: var(--muted);
    font-size: 15px;
  }
  dl {
    display: grid;
    grid-template-columns: 130px 1fr;
    gap: 4px 10px;
    margin: 6px 0;
    font-size: 16px;
  }
  dd {
    margin: 0;
  }
  kbd {
    margin-right: 4px;
    padding: 1px 7px;
    border: 1px solid var(--edge);
    border-radius: 5px;
    background: var(--surface);
    font-size: 14px;
  }
</style>
