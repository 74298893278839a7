/**
 * The entry of `chalktrace.js`: a worker, the single file if it is inlined with `data-course`, or
 * the element. The order of the imports matters, since a worker runs only the first two.
 */
import '../lessons/worker';
import './end-of-worker';
import '$lib/style';
import '$lib/style/lecture-fonts';
import { openSingleFile } from './single-file';
import { defineElement } from './element.svelte';

const script = document.currentScript;
const scriptAddress = script instanceof HTMLScriptElement && script.src ? script.src : undefined;
if (script?.hasAttribute('data-course')) openSingleFile();
else defineElement(scriptAddress);
