<!-- Stands in for the table of a program that has none, and says what counts as one. -->
<script lang="ts">
  import type { Box } from '../../../figures/geometry';
  import HtmlPane from '../../../figures/HtmlPane.svelte';

  const { box }: { box: Box } = $props();
</script>

<HtmlPane {box}>
  <p>
    <strong>No table to show</strong>
    A table is a list, a dict or a cached function whose values are worked out from its own, as in
    <code>dp[i] = dp[i-1] + dp[i-2]</code>
  </p>
</HtmlPane>

<style>
  p {
    display: grid;
    gap: 6px;
    max-width: 380px;
    padding: 14px 18px;
    border: 1.5px dashed var(--edge);
    border-radius: 12px;
    color: var(--muted);
    text-align: center;
  }
  strong {
    color: var(--ink);
    font: 600 19px var(--serif);
  }
</style>
