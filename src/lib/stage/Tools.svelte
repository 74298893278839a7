<!-- What can be taken from a stage: its link. -->
<script lang="ts">
  import { grouped } from '../trace/numbers';
  import CopyNotice from '../ui/CopyNotice.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { LONGEST_LINK_INPUT } from './link';
  import type { Session } from './session.svelte';

  const { session }: { session: Session } = $props();

  let notice: CopyNotice;

  function copyLink() {
    const { link, host, scene } = session;
    if (link) return notice.copy(host.address(scene.id, link), 'Link');
    session.problems = [
      `This input is too long for a link, which holds up to ${grouped(LONGEST_LINK_INPUT)} characters. Share it as a file.`,
    ];
  }
</script>

<IconButton icon="link" label="Copy link" onclick={copyLink} />
<CopyNotice bind:this={notice} />
