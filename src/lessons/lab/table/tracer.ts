import { LANGUAGES } from '$lib/languages';
import { programTableTracer } from '$lib/program';
import examples from '../model/tables';

export default programTableTracer(LANGUAGES, examples);
