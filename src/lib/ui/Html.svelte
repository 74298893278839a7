<!-- Markup that the build or KaTeX wrote. Never a reader's text. -->
<script lang="ts">
  const { html }: { html: string } = $props();
</script>

<!-- svelte-ignore hydration_html_changed (prerendered links are relative, and mean the same) -->
<!-- eslint-disable-next-line svelte/no-at-html-tags -->
{@html html}
