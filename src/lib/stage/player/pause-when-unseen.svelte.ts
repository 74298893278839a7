import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import type { Player } from './player.svelte';

/**
 * Pauses while the stage is out of sight, and plays on when it is back, if its step has not
 * changed.
 */
export const pauseWhenUnseen =
  (player: Player, isVisible: () => boolean): Attachment =>
  (stage) => {
    let isInView = $state(true);
    let isTabShown = $state(!document.hidden);
    let pausedAt: number | undefined;

    $effect(() => {
      if (isInView && isTabShown && isVisible()) {
        untrack(() => {
          if (pausedAt === player.step) player.play();
        });
        pausedAt = undefined;
      } else if (player.isPlaying) {
        pausedAt = untrack(() => player.step);
        player.pause();
      }
    });
    const observer = new IntersectionObserver((entries) => {
      isInView = entries[entries.length - 1].isIntersecting;
    });
    const onvisibilitychange = () => (isTabShown = !document.hidden);
    observer.observe(stage);
    document.addEventListener('visibilitychange', onvisibilitychange);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', onvisibilitychange);
    };
  };
