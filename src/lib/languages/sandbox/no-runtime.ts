import { LANGUAGE_NAMES, type LanguageId } from '../../trace/program-run';

/** The message for a copy of the course that has no folder for a language. */
export const noRuntimeMessage = (id: LanguageId) =>
  `This copy of Chalktrace carries no ${LANGUAGE_NAMES[id]}, so it plays only what was recorded. Editing works in the lab of the whole site, and in any published copy that has the site’s “${id}” folder beside it.`;
