<!-- `write/` and `lecture/`: the editor, or with the key `speaker` the window that follows the wall. -->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import { fragmentParams } from '../course/address-bar.svelte';
  import Documents from './Documents.svelte';
  import SpeakerWindow from '../lecture/speaker/SpeakerWindow.svelte';

  const props: ComponentProps<typeof Documents> = $props();

  let isSpeaker = $state(false);
  onMount(() => {
    isSpeaker = fragmentParams().has('speaker');
  });
</script>

{#if isSpeaker}<SpeakerWindow />{:else}<Documents {...props} />{/if}
