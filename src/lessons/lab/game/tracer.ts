import { programGameTracer } from '$lib/engines/python/game-tracer';
import examples from '../model/games';

export default programGameTracer(examples);
