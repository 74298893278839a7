<!-- A game's less used actions, and then its moves, for those who do not play on the picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';

  interface Props {
    moves: string[];
    labelOf(move: string): string;
    /** The labels are a program’s own text, which a browser must not translate. */
    isCode?: boolean;
    onplay(move: string): void;
    /** Told the move under the pointer or the focus, or `''` when there is none. */
    onpreview?(move: string): void;
    /** The actions, as buttons. */
    children: Snippet;
  }
  const { moves, labelOf, isCode = false, onplay, onpreview, children }: Props = $props();

  const LABEL = 'Moves and undo';
</script>

<div class="move-menu" data-control>
  <Menu label={LABEL}>
    {#snippet face()}{LABEL}<Icon name="down" />{/snippet}
    {@render children()}
    {#if moves.length > 0}
      <div class="moves" role="group" aria-label="Moves" translate={isCode ? 'no' : undefined}>
        {#each moves as move (move)}
          <button
            onpointerenter={() => onpreview?.(move)}
            onpointerleave={() => onpreview?.('')}
            onfocus={() => onpreview?.(move)}
            onblur={() => onpreview?.('')}
            onclick={() => onplay(move)}
          >
            {labelOf(move)}
          </button>
        {/each}
      </div>
    {/if}
  </Menu>
</div>

<style>
  .move-menu {
    --menu-height: 200px;
    --menu-right: max(8px, 50% - 190px);
  }
  .move-menu :global([aria-disabled='true']) {
    opacity: 0.5;
  }
  .moves {
    margin-top: 4px;
    padding-top: 4px;
    border-top: 1px solid var(--line);
  }
</style>
