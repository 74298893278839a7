import { languageWithId } from '$lib/languages';
import { programGameTracer } from '$lib/program';
import examples from '../model/games';

export default programGameTracer(languageWithId('python'), examples);
