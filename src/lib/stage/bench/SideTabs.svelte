<!-- Chooses the side that a narrow workbench shows. -->
<script lang="ts">
  import type { Side } from '../scene';

  const { side, onside }: { side: Side; onside(side: Side): void } = $props();
</script>

<div class="bench-tabs">
  <button aria-pressed={side === 'figure'} onclick={() => onside('figure')}>Figure</button>
  <button aria-pressed={side === 'program'} onclick={() => onside('program')}>Program</button>
</div>

<style>
  button {
    height: 36px;
    padding: 3px 7px 0;
    border: 0;
    border-bottom: 3px solid transparent;
    background: none;
    color: var(--muted);
    font-weight: 600;
    cursor: pointer;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }
  @media (forced-colors: active) {
    [aria-pressed='false'] {
      border-color: ButtonFace;
    }
  }
</style>
