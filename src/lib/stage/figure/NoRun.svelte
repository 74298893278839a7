<!-- In the figure's place, while the program that was asked for has no run to show. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import type { Session } from '../session/session.svelte';

  const { session }: { session: Session } = $props();

  const { source, notices } = $derived(session);
  /** A program that is at fault itself would only fail again. */
  const mayRun = $derived(!source.isRecording && !notices.refusal?.line);
</script>

<div class="unrun">
  {#if mayRun}
    <button class="button" onclick={() => session.retry()}><Icon name="play" />Try again</button>
  {/if}
</div>

<style>
  .unrun {
    display: grid;
    place-content: center;
    height: 100%;
  }
</style>
