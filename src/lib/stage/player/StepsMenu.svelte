<!-- The player's menu: the larger steps, the two ends, and the speed. -->
<script lang="ts">
  import { grouped } from '../../base/numbers';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { SPEEDS, type Player } from './player.svelte';

  const { player }: { player: Player } = $props();

  const { first, last, timeline } = $derived(player.track);
  const { grain } = $derived(player);
  /**
   * The markup loops over names, because an `each` block keeps its first items in memory, and a
   * grain would keep its whole trace there.
   */
  const grainNames = $derived(timeline.grains.map(({ name }) => name));
</script>

<div class="steps-menu">
  <Menu label="Larger steps and speed" isForm>
    {#snippet face()}
      {#if player.speed === 1}<Icon name="more" />{:else}{grouped(player.speed)}×{/if}
    {/snippet}
    <div class="groups">
      <fieldset>
        <legend>Larger steps</legend>
        <IconButton
          icon="start"
          label="Start"
          idle={player.isAtFirst}
          onclick={() => player.seek(first)}
        />
        {#if grain}
          <IconButton
            data-repeats
            icon="rewind"
            label="Back one {grain.name}"
            idle={player.isAtFirst}
            onclick={() => player.jump(-1)}
          />
          {#if grainNames.length > 1}
            <select
              aria-label="Jump by"
              bind:value={() => grain.name, (name) => player.setGrain(name)}
            >
              {#each grainNames as name (name)}<option value={name}>{name}</option>{/each}
            </select>
          {:else}
            {grain.name}
          {/if}
          <IconButton
            data-repeats
            icon="skip"
            label="Forward one {grain.name}"
            idle={player.isAtLast}
            onclick={() => player.jump(1)}
          />
        {/if}
        <IconButton
          icon="end"
          label="End"
          idle={player.isAtLast}
          onclick={() => player.seek(last)}
        />
      </fieldset>
      <label>
        <span>Speed</span>
        <select bind:value={() => player.speed, (speed) => player.setSpeed(speed)}>
          {#each SPEEDS as speed (speed)}<option value={speed}>{grouped(speed)}×</option>{/each}
        </select>
      </label>
    </div>
  </Menu>
</div>

<style>
  .steps-menu {
    flex: none;
    font-size: 14px;
  }
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
  }
  fieldset {
    display: flex;
    align-items: center;
    margin: 0;
    padding: 0;
    border: 0;
  }
  label {
    display: grid;
    gap: 4px;
    align-content: start;
  }
  legend,
  span {
    padding: 0 6px;
    color: var(--muted);
    font-size: 13px;
  }
</style>
