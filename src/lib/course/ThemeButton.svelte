<script lang="ts">
  import { onMount } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';

  // The site has done this before its first paint. The single file has not.
  onMount(() => {
    try {
      document.documentElement.dataset.theme = localStorage.getItem('chalktrace:theme') ?? 'auto';
    } catch {
      // Blocked storage leaves the theme as it is.
    }
  });

  function toggle() {
    const { dataset } = document.documentElement;
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const shown = dataset.theme === 'dark' || dataset.theme === 'light' ? dataset.theme : system;
    const other = shown === 'dark' ? 'light' : 'dark';
    dataset.theme = other === system ? 'auto' : other;
    try {
      localStorage.setItem('chalktrace:theme', dataset.theme);
    } catch {
      // Without storage the choice lasts until the page is left.
    }
  }
</script>

<IconButton icon="theme" label="Switch between light and dark" onclick={toggle} />
