import { practiceScene } from '$lib/stage/practice-scene';
import tracer from './tracer';
import { exerciseOf } from './words';
import View from './View.svelte';

export default practiceScene(tracer, View, exerciseOf);
