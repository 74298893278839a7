<script lang="ts">
  import { onMount } from 'svelte';
  import { smallStorage } from '../../base/storage';
  import IconButton from '../../ui/IconButton.svelte';

  const THEME_KEY = 'chalktrace:theme';

  // The site applies the stored theme before its first paint, but the single file does not.
  onMount(() => {
    document.documentElement.dataset.theme = smallStorage.read(THEME_KEY) ?? 'auto';
  });

  function toggle() {
    const { dataset } = document.documentElement;
    const systemTheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const currentTheme =
      dataset.theme === 'dark' || dataset.theme === 'light' ? dataset.theme : systemTheme;
    const nextTheme = currentTheme === 'dark' ? 'light' : 'dark';
    dataset.theme = nextTheme === systemTheme ? 'auto' : nextTheme;
    // Without storage the choice lasts until the page is left.
    smallStorage.write(THEME_KEY, dataset.theme);
  }
</script>

<IconButton icon="theme" label="Switch between light and dark" onclick={toggle} />
