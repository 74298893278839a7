import { DEFAULT_LANGUAGE } from '$lib/languages';
import { programGameTracer } from '$lib/program';
import examples from '../model/games';

export default programGameTracer(DEFAULT_LANGUAGE, examples);
