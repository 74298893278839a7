/**
 * The entry of `chalktrace.js`: the element, the single file if it is inlined with `data-course`,
 * or a worker. Each is imported only when wanted, since a worker cannot run what needs a window.
 */
import '$lib/style';
import '$lib/style/lecture-fonts';

if (typeof document === 'undefined') {
  import('../lessons/worker');
} else if (document.currentScript?.hasAttribute('data-course')) {
  import('./single-file').then(({ openSingleFile }) => openSingleFile());
} else {
  const script = document.currentScript;
  const scriptAddress = script instanceof HTMLScriptElement && script.src ? script.src : undefined;
  import('./element.svelte').then(({ defineElement }) => defineElement(scriptAddress));
}
