<!-- A scene's editor beside the rest of its stage, or on a narrow stage as two tabs. -->
<script lang="ts">
  import { tick, untrack, type Component, type Snippet } from 'svelte';
  import type { EditorProps, Side } from '../scene';
  import type { Session } from '../session/session.svelte';
  import './bench.css';
  import Divider from './Divider.svelte';

  interface Props {
    session: Session;
    Editor: Component<EditorProps>;
    /** False while the stage is read-only. It then shows as any other stage does. */
    isOn: boolean;
    side: Side;
    editorTools: Snippet;
    children: Snippet;
  }
  let { session, Editor, isOn, side = $bindable(), editorTools, children }: Props = $props();

  let bench: HTMLElement;
  /** An editor is only hidden for a presentation, so that it keeps its text and its undo. */
  let hasBeenOn = $state(untrack(() => isOn));
  $effect(() => {
    if (isOn) hasBeenOn = true;
  });
  /** A link that leaves out the code keeps it behind its tab at any width. */
  const isSplit = $derived(session.setup.panels.includes('code'));

  /** The focus must not be lost with the side that is hidden. */
  async function onside(chosen: Side) {
    const focused = bench.querySelector(':focus');
    side = chosen;
    await tick();
    if (focused?.checkVisibility({ visibilityProperty: true }) !== false) return;
    bench.parentElement?.focus({ preventScroll: true });
  }
</script>

<div class={isOn ? ['bench', `shows-${side}`, { split: isSplit }] : 'bench-off'} bind:this={bench}>
  {#if hasBeenOn}
    <Editor {session} {side} {onside} tools={editorTools} />
    <Divider isGuest={session.host.isGuest} />
  {/if}
  <div class="bench-figure">{@render children()}</div>
</div>
