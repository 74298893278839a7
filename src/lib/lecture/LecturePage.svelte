<!-- `lecture/`. Its keys: `plan` names a lesson's own lecture, and `present` the slide that is on the wall. -->
<script lang="ts">
  import { flushSync, onMount, untrack } from 'svelte';
  import { fragmentParams } from '../course/address-bar.svelte';
  import { getCourse } from '../course/course.svelte';
  import { clamp } from '../trace/numbers';
  import { atRest, Cast } from './cast.svelte';
  import Deck from './Deck.svelte';
  import Editor from './Editor.svelte';
  import { refusalOf, slidesOf } from './format';
  import Mirror from './Mirror.svelte';
  import { Notebook } from './notebook.svelte';
  import Sheets from './Sheets.svelte';
  import { isMirror } from './speaker';

  interface Props {
    plans: Map<string, () => Promise<string>>;
    /** The lecture that this file was saved with. */
    carried?: string;
  }
  const { plans, carried }: Props = $props();

  const BLANK = `# My lecture\n\nA line of text, and some maths: $e^{i\\pi} = -1$.\n\n---\n\n# Four branches\n![](<memory/table#input=8&from=open-6-1&to=cell-6-1>)\nNote: Which branch costs two moves?\n`;
  const course = getCourse();
  const notebook = new Notebook();
  const cast = new Cast(course, async (id) => (await course.loadParts(id)).scene, atRest);
  const slides = $derived(refusalOf(notebook.markdown) ? [] : slidesOf(notebook.markdown));
  let mode = $state<'mirror' | 'open'>();
  /** The slide on the wall, from 0. */
  let shown = $state<number>();
  /** The lesson whose lecture is open, until that is changed. */
  let plan = $state<{ id: string; markdown: string }>();
  let isPrinting = $state(false);

  /** The fragment that the page stands for. Any other is still to be read, and is left alone. */
  let heard = '';

  async function read() {
    const [asked, keys] = [location.hash, fragmentParams()];
    const id = keys.get('plan') ?? '';
    const markdown = await plans.get(id)?.();
    if (location.hash !== asked) return;
    heard = asked;
    notebook.refresh();
    const draft =
      notebook.all.find((one) => one.id === keys.get('draft')) ??
      (carried ? undefined : notebook.all[0]);
    plan = markdown === undefined ? undefined : { id, markdown };
    if (markdown === undefined && draft) notebook.resume(draft);
    else notebook.show(markdown ?? (carried || BLANK));
    const isPresenting =
      (keys.has('present') || (!!carried && !keys.has('page'))) && slides.length > 0;
    shown = isPresenting
      ? clamp(Math.floor(Number(keys.get('present'))) || 1, 1, slides.length) - 1
      : undefined;
    mode = 'open';
  }
  onMount(() => {
    if (isMirror()) mode = 'mirror';
    else read();
    return () => cast.close();
  });
  $effect(() => {
    const all = slides;
    untrack(() => cast.assign(all));
  });
  const fragment = $derived.by(() => {
    const keys = new URLSearchParams();
    if (notebook.draft) keys.set('draft', notebook.draft.id);
    else if (plan?.markdown === notebook.markdown) keys.set('plan', plan.id);
    if (shown !== undefined) keys.set('present', `${shown + 1}`);
    return String(keys);
  });
  $effect(() => {
    const href = course.router.href('lecture', fragment);
    function rewrite() {
      if (location.hash !== heard) return;
      course.router.replace(href);
      heard = location.hash;
    }
    // The site's router is not ready in the page's first turn.
    const timer = mode === 'open' ? setTimeout(rewrite) : undefined;
    return () => clearTimeout(timer);
  });
  function present(from: number) {
    course.router.remember();
    shown = from;
  }
</script>

<svelte:head><title>{slides[0]?.title || 'Your lecture'} · Chalktrace</title></svelte:head>
<svelte:window
  onhashchange={() => mode !== 'mirror' && read()}
  onstorage={() => mode === 'open' && shown === undefined && notebook.refresh()}
  onbeforeprint={() => flushSync(() => (isPrinting = true))}
  onafterprint={() => (isPrinting = false)}
/>

{#if mode === 'mirror'}
  <Mirror />
{:else if shown !== undefined}
  {#key slides}<Deck
      {slides}
      bind:index={() => shown ?? 0, (index) => (shown = index)}
      onclose={() => (shown = undefined)}
    />{/key}
{:else}
  <Editor {notebook} {slides} {cast} onpresent={present} onnew={() => notebook.show(BLANK)} />
{/if}
{#if isPrinting}<div class="handout"><Sheets {slides} {cast} isForPaper /></div>{/if}

<style>
  @media screen {
    .handout {
      position: fixed;
      visibility: hidden;
    }
  }
</style>
