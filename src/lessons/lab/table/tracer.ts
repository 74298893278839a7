import { DEFAULT_LANGUAGE } from '$lib/languages';
import { programTableTracer } from '$lib/program';
import examples from '../model/tables';

export default programTableTracer(DEFAULT_LANGUAGE, examples);
