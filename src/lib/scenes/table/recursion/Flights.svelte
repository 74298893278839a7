<!-- The calls of the view that was just left, each on its way to its place in the new one. -->
<script lang="ts">
  import { atPoint, type Box } from '../../../figures/geometry';
  import Pane from '../../../figures/Pane.svelte';
  import CallCard from './CallCard.svelte';
  import type { Flight } from './flights';
  import type { CallPicture } from './picture';

  interface Props {
    box: Box;
    picture: CallPicture;
    flights: Flight[];
    onlanded(): void;
  }
  const { box, picture, flights, onlanded }: Props = $props();
</script>

<Pane {box} label="" aria-hidden="true" pointer-events="none" overflow="visible" data-flights>
  {#each flights as { item, from, to }, index (item.key)}
    <g
      style:--from={atPoint(from)}
      style:--to={atPoint(to)}
      style:animation-delay="{(300 * index) / flights.length}ms"
      onanimationend={index === flights.length - 1 ? onlanded : undefined}
    >
      <CallCard
        item={{ ...item, hidden: undefined }}
        fontSize={picture.fontSize}
        height={picture.cardHeight}
      />
    </g>
  {/each}
</Pane>

<style>
  g {
    animation: fly 900ms var(--ease) both;
  }
  @keyframes fly {
    0% {
      transform: var(--from);
    }
    75% {
      opacity: 1;
      transform: var(--to);
    }
    100% {
      opacity: 0;
      transform: var(--to);
    }
  }
</style>
