<!-- The menu beside a stage's input. An embed has it only if its author asks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { Session } from '../session/session.svelte';

  const { session, children }: { session: Session; children: Snippet } = $props();
</script>

{#if session.offersEditing}
  <div class="examples">
    <Menu label="Examples">
      {#snippet face()}<span class="word">Examples</span><Icon name="down" />{/snippet}
      {@render children()}
    </Menu>
  </div>
{/if}

<style>
  .examples {
    flex: none;
  }
  @container stage (width < 340px) {
    .word {
      display: none;
    }
  }
</style>
