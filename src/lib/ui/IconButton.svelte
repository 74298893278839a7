<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon, { type IconName } from './Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    primary?: boolean;
    /** The button has nothing to do. Unlike a `disabled` one, it keeps the focus. */
    idle?: boolean;
  }
  const { icon, label, primary = false, idle = false, ...rest }: Props = $props();
</script>

<button
  class={['button', 'icon', primary ? 'primary' : 'quiet']}
  aria-label={label}
  aria-disabled={idle}
  title={label}
  {...rest}
>
  <Icon name={icon} />
</button>
