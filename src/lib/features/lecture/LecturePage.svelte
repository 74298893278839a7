<!-- `lecture/`: the teacher's lectures, or with the key `speaker` the window that follows the wall. -->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import { fragmentParams } from '../course/address-bar.svelte';
  import Lectures from './Lectures.svelte';
  import SpeakerWindow from './speaker/SpeakerWindow.svelte';

  const props: ComponentProps<typeof Lectures> = $props();

  let isSpeaker = $state(false);
  onMount(() => {
    isSpeaker = fragmentParams().has('speaker');
  });
</script>

{#if isSpeaker}<SpeakerWindow />{:else}<Lectures {...props} />{/if}
