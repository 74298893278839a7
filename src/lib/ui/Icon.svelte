<script lang="ts" module>
  const PATHS = {
    start: 'M6 6v12M17 6l-6 6 6 6',
    rewind: 'M11 6l-6 6 6 6M18 6l-6 6 6 6',
    back: 'M15 5l-7 7 7 7',
    play: 'M8.5 6v12l10-6z',
    pause: 'M8 6h2v12H8zM14 6h2v12h-2z',
    forward: 'M9 5l7 7-7 7',
    skip: 'M13 6l6 6-6 6M6 6l6 6-6 6',
    end: 'M18 6v12M7 6l6 6-6 6',
    embed: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
    share: 'M12 15V4M8 8l4-4 4 4M5 13v6h14v-6',
    present: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
    more: 'M5 11.5a.5.5 0 100 1 .5.5 0 000-1M12 11.5a.5.5 0 100 1 .5.5 0 000-1M19 11.5a.5.5 0 100 1 .5.5 0 000-1',
    lines: 'M5 7h14M5 12h14M5 17h8',
    sliders:
      'M4 8h8M16 8h4M4 16h4M12 16h8M14 6a2 2 0 100 4 2 2 0 000-4M10 14a2 2 0 100 4 2 2 0 000-4',
    formula: 'M12 5c-3-1-4 0-4.5 3L6 16c-.5 3-1.5 3.5-3 3M5 10h6M14 12l6 7M20 12l-6 7',
    down: 'M7 10l5 5 5-5',
    close: 'M6 6l12 12M18 6L6 18',
    plus: 'M12 6v12M6 12h12',
    minus: 'M6 12h12',
    pencil: 'M5 19l1-4L16 5l3 3L9 18zM14 7l3 3',
    pointer: 'M12 9a3 3 0 100 6 3 3 0 000-6M12 3v2.5M12 18.5V21M3 12h2.5M18.5 12H21',
    undo: 'M9 6L4 11l5 5M4 11h11a4.5 4.5 0 010 9h-3',
    trash: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
    up: 'M7 14l5-5 5 5',
    search: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20',
    check: 'M5 13l4.5 4.5L19 7',
    theme: 'M12 4a8 8 0 100 16 8 8 0 000-16zM12 4v16M12 9l4-3.5M12 14l7-6M12 19l7.5-6.5',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" class={{ solid: name === 'play' || name === 'pause' }}>
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .solid {
    fill: currentColor;
  }
</style>
