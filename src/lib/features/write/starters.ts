/** The texts that the editor starts on. */
import type { DocumentSource } from '../markdown/source';
import editorial from './first-editorial.md?raw';

export const NEW_LECTURE: DocumentSource = {
  markdown: `# My lecture\n\nA line of text, and some maths: $e^{i\\pi} = -1$.\n\n---\n\n# Four branches\n![](<memory/table#input=8&from=open-6-1&to=cell-6-1>)\nNote: Which branch costs two moves?\n`,
  pictures: {},
};

export const NEW_EDITORIAL: DocumentSource = { markdown: editorial, pictures: {} };
