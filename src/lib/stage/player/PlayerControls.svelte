<script lang="ts">
  import { grouped } from '../../base/numbers';
  import IconButton from '../../ui/IconButton.svelte';
  import { SPEEDS, type Player } from './player.svelte';
  import Scrubber from './Scrubber.svelte';

  /** While the step is hidden, the scrubber must not give away its name. */
  const { player, isStepHidden }: { player: Player; isStepHidden: boolean } = $props();

  const { first, last, timeline } = $derived(player.track);
  const { grain } = $derived(player);
  /**
   * The markup loops over names, because an `each` block keeps its first items in memory, and a
   * grain would keep its whole trace there.
   */
  const grainNames = $derived(timeline.grains.map(({ name }) => name));
  const atStart = $derived(player.step === first);
  const atEnd = $derived(player.step === last);
</script>

<div class="transport" role="group" aria-label="Player">
  <div class="buttons">
    <IconButton
      data-minor
      icon="start"
      label="Start"
      idle={atStart}
      onclick={() => player.seek(first)}
    />
    {#if grain}
      <IconButton
        data-repeats
        data-minor
        icon="rewind"
        label="Back one {grain.name}"
        idle={atStart}
        onclick={() => player.jump(-1)}
      />
    {/if}
    <IconButton
      data-repeats
      icon="back"
      label="Previous step"
      idle={atStart}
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
      idle={atEnd}
      onclick={() => player.next()}
    />
    {#if grain}
      <IconButton
        data-repeats
        data-minor
        icon="skip"
        label="Forward one {grain.name}"
        idle={atEnd}
        onclick={() => player.jump(1)}
      />
    {/if}
    <IconButton data-minor icon="end" label="End" idle={atEnd} onclick={() => player.seek(last)} />
  </div>
  <div class="rest">
    <Scrubber {player} {isStepHidden} />
    {#if grainNames.length > 1}
      <select
        aria-label="Jump by"
        bind:value={() => grain?.name ?? '', (name) => player.setGrain(name)}
      >
        {#each grainNames as name (name)}<option value={name}>» {name}</option>{/each}
      </select>
    {/if}
    <select aria-label="Speed" bind:value={() => player.speed, (speed) => player.setSpeed(speed)}>
      {#each SPEEDS as speed (speed)}<option value={speed}>{grouped(speed)}×</option>{/each}
    </select>
  </div>
</div>

<style>
  .transport,
  .buttons,
  .rest {
    display: flex;
    align-items: center;
  }
  .transport {
    flex: 1;
    gap: 0 8px;
    min-width: 0;
    padding: 4px 10px;
  }
  .rest {
    flex: 1;
    gap: 4px;
    min-width: 0;
  }
  @container stage (width < 620px) {
    .transport {
      flex-direction: column-reverse;
      align-items: stretch;
      padding: 0 6px 2px;
    }
    .buttons {
      justify-content: space-around;
    }
  }
</style>
