<!-- The buttons that bring back what a small screen has folded away. -->
<script lang="ts" module>
  export type Fold = 'controls' | 'panels';
</script>

<script lang="ts">
  import IconButton from '../../ui/IconButton.svelte';

  interface Props {
    hasPanels: boolean;
    hasCode: boolean;
    unfolded?: Fold;
  }
  let { hasPanels, hasCode, unfolded = $bindable() }: Props = $props();

  const toggle = (fold: Fold) => (unfolded = unfolded === fold ? undefined : fold);
</script>

<div class="stage-folds">
  {#if hasPanels}
    <IconButton
      icon="formula"
      label={hasCode ? 'Formula and code' : 'Formula'}
      aria-pressed={unfolded === 'panels'}
      onclick={() => toggle('panels')}
    />
  {/if}
  <IconButton
    icon="sliders"
    label="Input and all controls"
    aria-pressed={unfolded === 'controls'}
    onclick={() => toggle('controls')}
  />
</div>
