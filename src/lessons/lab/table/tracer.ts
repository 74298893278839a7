import { programTableTracer } from '$lib/engines/python/tracer';
import examples from '../model/tables';

export default programTableTracer(examples);
