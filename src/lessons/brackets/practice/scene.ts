import { practiceScene } from '$lib/stage/practice-scene';
import Figure from './Figure.svelte';
import drawTasks from './tasks';
import { exerciseOf, FOR_HOMEWORK } from './words';

export default practiceScene({ drawTasks, exerciseOf, Figure, homework: FOR_HOMEWORK });
