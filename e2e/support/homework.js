import { button } from './stage.js';

export const keysFor = (kinds, own = 0) =>
  `v=1&title=Week+3&kinds=${kinds}&hints=1&own=${own}&id=aaaaaaabbbbbbb`;

export const handInOf = (assignment, name, answers) => ({
  format: 'chalktrace-hand-in',
  version: 1,
  assignment,
  name,
  work: name,
  answers,
});

export const asFile = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

export async function begin(within, name) {
  await within.getByLabel('Your name').fill(name);
  await button(within, 'Start').click();
}
