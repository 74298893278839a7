<!-- Takes the figure's place while the requested program has no run to show. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import type { Session } from '../session/session.svelte';

  const { session }: { session: Session } = $props();

  const { source, notices } = $derived(session);
  /** A refusal that names a line is the program's own fault, so another try would fail too. */
  const mayRun = $derived(!source.isRecording && !notices.refusal?.line);
</script>

<div class="unrun">
  {#if session.invitation}
    <p>{session.invitation}</p>
  {:else if mayRun}
    <button class="button" onclick={() => session.retry()}><Icon name="play" />Try again</button>
  {/if}
</div>

<style>
  .unrun {
    display: grid;
    place-content: center;
    height: 100%;
  }
  p {
    max-width: 26em;
    padding: 0 16px;
    font: 18px / 1.4 var(--serif);
    text-align: center;
    text-wrap: balance;
  }
</style>
