<!--
  Shows markup as it is, and cleans nothing. The markup must come from the build, from KaTeX, or from
  the lecture renderer. A stranger's words do reach the last two, which escape them: KaTeX trusts only
  `\htmlClass`, and markdown-it runs with HTML off. Never pass text that has not been through either.
-->
<script lang="ts">
  const { html }: { html: string } = $props();
</script>

<!-- svelte-ignore hydration_html_changed (prerendered links are relative, and mean the same) -->
<!-- eslint-disable-next-line svelte/no-at-html-tags -->
{@html html}
