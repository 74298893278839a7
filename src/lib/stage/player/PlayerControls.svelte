<script lang="ts">
  import IconButton from '../../ui/IconButton.svelte';
  import type { Player } from './player.svelte';
  import Scrubber from './Scrubber.svelte';
  import StepsMenu from './StepsMenu.svelte';

  /** While the step is hidden, the scrubber must not give away its name. */
  const { player, isStepHidden }: { player: Player; isStepHidden: boolean } = $props();

  const { first, last } = $derived(player.track);
</script>

<div class="transport" role="group" aria-label="Player">
  <IconButton
    data-repeats
    icon="back"
    label="Previous step"
    idle={player.isAtFirst}
    onclick={() => player.previous()}
  />
  <IconButton
    primary
    icon={player.isPlaying ? 'pause' : 'play'}
    label={player.isPlaying ? 'Pause' : 'Play'}
    idle={first === last}
    onclick={() => player.toggle()}
  />
  <IconButton
    data-repeats
    icon="forward"
    label="Next step"
    idle={player.isAtLast}
    onclick={() => player.next()}
  />
  <Scrubber {player} {isStepHidden} />
  <StepsMenu {player} />
</div>

<style>
  .transport {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    padding: 2px 6px;
  }
  @container stage (width < 620px) {
    .transport {
      padding: 1px 2px;
    }
  }
</style>
