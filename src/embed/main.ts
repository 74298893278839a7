/** The entry of `chalktrace.js`. Inlined with `data-course`, the same script is the single file. */
import '$lib/style';
import { defineElement } from './element.svelte';
import { openSingleFile } from './single-file';

const script = document.currentScript;
if (script?.hasAttribute('data-course')) {
  openSingleFile();
} else {
  defineElement((script instanceof HTMLScriptElement && script.src) || undefined);
}
