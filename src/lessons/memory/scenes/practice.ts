import { practiceScene } from '$lib/stage/practice-scene';
import tracer from '../model/tracers/practice';
import { exerciseOf } from '../text/practice';
import View from '../view/Practice.svelte';

export default practiceScene(tracer, View, exerciseOf);
