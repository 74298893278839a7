/** The entry of `chalktrace.js`. Inlined with `data-course`, the same script is the single file. */
import { singleFileAt } from '$lib/stage/host';
import '$lib/style';
import { defineElement } from './element.svelte';
import { openSingleFile } from './single-file';

const script = document.currentScript;
if (script?.hasAttribute('data-course')) {
  openSingleFile();
} else {
  const source = script instanceof HTMLScriptElement && script.src;
  defineElement(singleFileAt(() => new URL('chalktrace.html', source || document.baseURI).href));
}
