<!-- Presents one of the class's mistakes beside the right step. No student's name is passed in. -->
<script lang="ts">
  import { pageCover } from '../../../ui/presence';
  import { onMount, untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { Presenter } from '../../present/presenter.svelte';
  import PresentMode from '../../present/PresentMode.svelte';
  import { handlePageKey } from '../../../stage/player/keys';
  import { answerInWords } from '../../../quiz/question';
  import { Session } from '../../../stage/session/session.svelte';
  import Stage from '../../../stage/Stage.svelte';
  import { grouped } from '../../../base/numbers';
  import type { ClassMistake } from './results';

  const {
    mistake,
    studentCount,
    onclose,
  }: { mistake: ClassMistake; studentCount: number; onclose(): void } = $props();

  /** An answer with more characters than this is shown in smaller type. */
  const LONG_ANSWER = 40;
  const course = getCourse();
  const presenter = new Presenter();
  const { title, count, example } = untrack(() => mistake);
  const { question, given } = example.question;
  const worked = example.question.onWall?.(example.step) ?? example.question.worked;
  const answer = answerInWords(question, example.answer);
  let session = $state.raw<Session>();

  presenter.start();
  presenter.follow(() => session && { session, fragment: () => '' });
  onMount(() => {
    course.loadParts(worked.scene).then(({ scene }) => {
      session = scene && new Session(scene, course);
      const step = example.step ?? worked.keys.step ?? 'end';
      session?.open(new URLSearchParams({ ...worked.keys, step }));
    });
    return () => {
      session?.close();
      presenter.stop();
    };
  });
  const close = () => onclose();
  /** There is no other page to turn to, so a click past either end of the stage does nothing. */
  function onadvance(direction: 1 | -1): boolean {
    presenter.click(direction);
    return true;
  }
  function onkeydown(event: KeyboardEvent) {
    if (session) handlePageKey(session.player, event);
  }
</script>

<svelte:window {onkeydown} />

<div class="over" {@attach pageCover.mark}>
  <PresentMode {presenter} {title} {onadvance} deck={{ keys: { escape: close, f: close }, close }}>
    <div class="both">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <section aria-label="The mistake" tabindex="0">
        <p class="count">{grouped(count)} of {grouped(studentCount)} students</p>
        {#if given}<p class="prompt" data-given>{given}</p>{/if}
        <p class="prompt">{question.prompt}</p>
        <p class={['wrong', { long: answer.length > LONG_ANSWER }]}>
          <code translate="no">✕ {answer}</code>
        </p>
        <p>{example.message ?? ''}</p>
        {#if !presenter.isAsking}<p class="right"><strong>✓</strong> {question.worked}</p>{/if}
        {#if worked.note}<p class="note">{worked.note}</p>{/if}
      </section>
      {#if session}<Stage {session} label="The right step" wall={presenter.panels} />{/if}
    </div>
  </PresentMode>
</div>

<style>
  .over {
    position: fixed;
    inset: 0;
    z-index: 40;
  }
  .both {
    display: grid;
    grid-template-columns: minmax(0, 27fr) minmax(0, 73fr);
    height: var(--slide-height);
    --stage-height: var(--slide-height);
  }
  section {
    display: grid;
    gap: 7px;
    align-content: start;
    padding: 8px 10px;
    overflow: auto;
    background: var(--paper);
    font-size: 13px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .count,
  .note {
    color: var(--muted);
  }
  .prompt {
    font: 600 14px/1.25 var(--serif);
  }
  .wrong {
    padding: 4px 8px;
    border-radius: 6px;
    background: var(--bad-wash);
    color: var(--bad);
    font-size: 15px;
  }
  .long {
    font-size: 11px;
  }
  .right {
    padding-left: 8px;
    border-left: 3px solid var(--good);
  }
  @media (width < 620px) {
    .both {
      grid-template: 30% 70% / minmax(0, 1fr);
      --stage-height: calc(0.7 * var(--slide-height));
    }
  }
</style>
