<script lang="ts">
  import { onMount } from 'svelte';
  import { smallStorage } from '../../base/storage';
  import IconButton from '../../ui/IconButton.svelte';

  const THEME_KEY = 'chalktrace:theme';

  // The site has done this before its first paint. The single file has not.
  onMount(() => {
    document.documentElement.dataset.theme = smallStorage.read(THEME_KEY) ?? 'auto';
  });

  function toggle() {
    const { dataset } = document.documentElement;
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const shown = dataset.theme === 'dark' || dataset.theme === 'light' ? dataset.theme : system;
    const other = shown === 'dark' ? 'light' : 'dark';
    dataset.theme = other === system ? 'auto' : other;
    // Without storage the choice lasts until the page is left.
    smallStorage.write(THEME_KEY, dataset.theme);
  }
</script>

<IconButton icon="theme" label="Switch between light and dark" onclick={toggle} />
