import type { Attachment } from 'svelte/attachments';
import type { Player } from '../player/player.svelte';

/** Pauses while the stage is out of sight, and carries on when it comes back untouched. */
export const pauseWhenUnseen =
  (player: Player): Attachment =>
  (stage) => {
    let isInView = true;
    let pausedAt: number | undefined;

    function update() {
      if (isInView && !document.hidden) {
        if (pausedAt === player.step) player.play();
        pausedAt = undefined;
      } else if (player.isPlaying) {
        pausedAt = player.step;
        player.pause();
      }
    }
    const observer = new IntersectionObserver((entries) => {
      isInView = entries[entries.length - 1].isIntersecting;
      update();
    });
    observer.observe(stage);
    document.addEventListener('visibilitychange', update);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', update);
    };
  };
