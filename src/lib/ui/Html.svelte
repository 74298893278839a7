<!-- Markup that the build or KaTeX wrote. Never a reader's text. -->
<script lang="ts">
  const { html }: { html: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
{@html html}
