<!-- A lecture on the wall. reveal.js turns the slides, and gives the overview and the speaker's window. -->
<script lang="ts">
  import type { RevealApi } from 'reveal.js';
  import revealStyles from 'reveal.js/reveal.css?inline';
  import { onMount, untrack } from 'svelte';
  import { getCourse } from '../course/course.svelte';
  import { ON_THE_WALL, Presenter } from '../course/presenter.svelte';
  import Presenting from '../course/Presenting.svelte';
  import { writeLink } from '../stage/link';
  import Html from '../ui/Html.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Cast } from './cast.svelte';
  import type { Slide } from './format';
  import { stagePlugin } from './plugin';
  import { render } from './render';
  import SlideView from './SlideView.svelte';
  import { serveMirrors, type Shown } from './speaker';

  interface Props {
    slides: Slide[];
    /** The slide that is showing, from 0. */
    index: number;
    onclose(): void;
  }
  let { slides: given, index = $bindable(), onclose }: Props = $props();

  const [course, slides] = [getCourse(), untrack(() => given)];
  const presenter = new Presenter();
  const cast = new Cast(course, async (id) => (await course.loadParts(id)).scene);
  const stageAt = (at: number) => slides[at] && cast.stageOf(slides[at], slides);
  const stage = $derived(stageAt(index));
  const plugin = stagePlugin(({ dataset }) =>
    [stageAt(Number(dataset.slide))].filter((one) => !!one),
  );
  let deck = $state.raw<RevealApi>();
  let isOverview = $state(false);
  let [width, height] = $state([0, 0]);
  let presenting: Presenting;
  let root: HTMLElement;

  presenter.start();
  presenter.follow(() => stage && { session: stage.session, fragment: () => '' });

  async function open() {
    // They need a window as soon as they are imported.
    const [{ default: Reveal }, { default: Notes }] = await Promise.all([
      import('reveal.js'),
      import('reveal.js/plugin/notes'),
      cast.assign(slides),
    ]);
    const made = new Reveal(root, {
      ...{ embedded: true, width, height, margin: 0, minScale: 1, maxScale: 1, center: false },
      // Keys, touches and the address are the wall's.
      ...{
        keyboard: false,
        touch: false,
        hash: false,
        respondToHashChanges: false,
        postMessage: false,
      },
      ...{
        controls: false,
        progress: false,
        transition: 'none',
        scrollActivationWidth: 0,
        hideInactiveCursor: false,
      },
      plugins: [plugin, Notes],
    });
    const first = index;
    await made.initialize();
    made.on('slidechanged', () => (index = made.getIndices().h));
    made.on('overviewshown', () => (isOverview = true));
    made.on('overviewhidden', () => (isOverview = false));
    made.slide(first);
    return (deck = made);
  }
  onMount(() => {
    const sheet = new CSSStyleSheet({ media: 'screen' });
    sheet.replaceSync(revealStyles);
    document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
    const opening = open();
    return () => {
      opening.then((made) => made.destroy());
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((one) => one !== sheet);
      cast.close();
      presenter.stop();
    };
  });
  $effect(() => void (width && deck?.configure({ width, height })));
  $effect(() => void (deck && deck.getIndices().h !== index && untrack(() => deck?.slide(index))));
  /** A slide that names its panels has them. The others keep what the teacher chose. */
  $effect(() => {
    if (!stage?.panels) return;
    const before = untrack(() => presenter.panels);
    presenter.panels = [...new Set([...stage.panels, ...ON_THE_WALL])];
    return () => (presenter.panels = before);
  });

  function shownAt(at: number, step?: number): Shown {
    const { session } = stageAt(at) ?? {};
    const state = session && { ...session.state, ...(step !== undefined && { step: `${step}` }) };
    const keys = session && state && String(writeLink(session.scene, state, Infinity));
    return { source: slides[at]?.source ?? '# The end', keys, panels: [...ON_THE_WALL] };
  }
  onMount(() => {
    const { tell, stop } = serveMirrors(
      () => ({
        now: shownAt(index),
        next:
          stage?.nextStep === undefined
            ? shownAt(index + 1, stageAt(index + 1)?.range[0])
            : shownAt(index, stage.nextStep),
      }),
      (key) => presenting.press(key),
    );
    $effect(() => {
      void [index, stage?.session.state, stage?.prompt];
      stage?.notePlace();
      if (deck) untrack(() => (plugin.brief(), tell()));
    });
    return stop;
  });

  const click = (direction: 1 | -1) => (deck && plugin.click(direction), true);
  const forward = () => presenting.press('pagedown');
  const back = () => presenting.press('pageup');
  const overview = () => deck?.toggleOverview();
  const speak = () => void (deck?.getPlugin('notes') as { open?(): void } | undefined)?.open?.();
  const keys = {
    ...{ arrowright: forward, arrowdown: forward, ' ': forward, arrowleft: back, arrowup: back },
    ...{ o: overview, escape: overview, s: speak },
    enter: () => isOverview && overview(),
    home: () => deck?.slide(0),
    end: () => deck?.slide(slides.length - 1),
    r: () => void stage?.return(),
    f: () => (document.fullscreenElement ? void document.exitFullscreen() : presenter.fillScreen()),
  };
</script>

{#snippet tools()}
  {#if stage?.isAway}<button class="button primary" onclick={() => stage.return()}>
      Return
    </button>{/if}
  <button class="button quiet wide" onclick={overview}>Slides</button>
  <button class="button quiet wide" onclick={speak}>Notes</button>
  <IconButton data-repeats icon="back" label="Back (PageUp)" onclick={back} />
  <IconButton data-repeats icon="forward" label="Forward (PageDown)" onclick={forward} />
{/snippet}

<div class="deck" data-deck={deck ? 'ready' : 'busy'}>
  <Presenting
    {presenter}
    title={slides[index].stage ? slides[index].title.replace(/[$*`\\]/g, '') : ''}
    place="{index + 1}/{slides.length}"
    onpast={click}
    deck={{ keys, tools, close: onclose }}
    bind:this={presenting}
  >
    <div class="room" bind:offsetWidth={width} bind:offsetHeight={height}>
      <div class="reveal" bind:this={root}>
        <div class="slides">
          {#each slides as slide, at (at)}
            <section data-slide={at}>
              {#if at === index || isOverview}
                <SlideView
                  {slide}
                  session={stageAt(at)?.session}
                  panels={presenter.panels}
                  problems={cast.problemsOf(slide, slides)}
                  isTitled={isOverview}
                />
              {/if}
              <aside class="notes">
                <Html html={render(slide.notes, slide.notesLine, 'mathml').html} />
              </aside>
            </section>
          {/each}
        </div>
      </div>
    </div>
  </Presenting>
</div>

<style>
  .deck {
    position: fixed;
    inset: 0;
    z-index: 40;
  }
  .room {
    height: var(--slide-height);
  }
  .room .reveal {
    background: var(--wash);
    color: inherit;
    line-height: 1.4;
  }
  .room .reveal .slides > section {
    height: 100%;
    padding: 0;
    text-align: left;
  }
  aside {
    display: none;
  }
  .room :global(.overview .slide-view) {
    pointer-events: none;
  }
  @media (width < 560px) {
    .wide {
      display: none;
    }
  }
  @media print {
    .deck {
      display: none;
    }
  }
</style>
