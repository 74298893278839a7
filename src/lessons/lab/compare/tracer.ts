import { compareTracer } from '$lib/compare/tracer';
import examples from './examples';

export default compareTracer(examples);
