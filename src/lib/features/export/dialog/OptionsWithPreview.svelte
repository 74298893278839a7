<!-- A dialog's choices, beside a picture of what they give. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, picture }: { children: Snippet; picture: Snippet } = $props();
</script>

<div class="beside">
  <div class="choices">{@render children()}</div>
  <div class="picture">{@render picture()}</div>
</div>

<style>
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
    text-align: left;
  }
  .choices {
    display: grid;
    flex: 1 1 290px;
    gap: 10px;
    align-content: start;
    min-width: 0;
  }
  .choices :global {
    fieldset {
      display: flex;
      flex-wrap: wrap;
      gap: 2px 12px;
      min-width: 0;
      margin: 0;
      padding: 0;
      border: 0;
    }
    legend {
      padding: 0;
      font-weight: 650;
    }
    fieldset label {
      display: flex;
      gap: 4px;
      align-items: center;
    }
    [role='alert'] {
      color: var(--bad);
    }
  }
  .picture {
    flex: 100 1 500px;
    min-width: 0;
    --stage-height: 580px;
  }
</style>
