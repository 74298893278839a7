/** Reads what a teacher chooses or drops: a lecture, its pictures, or both. */
import { textOf } from '../../../stage/input/open-file';
import { sum } from '../../../base/numbers';
import { quote, InputError } from '../../../base/input-error';
import { readLecture } from '../format';
import {
  fileNameOf,
  MOST_PICTURE_BYTES,
  pictureTypeOf,
  TOO_MANY_PICTURES,
  type Pictures,
} from '../markdown/pictures';

const dataAddressOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () =>
      reject(new InputError(`${quote(file.name)}: It could not be read. Choose it again.`));
    reader.readAsDataURL(new Blob([file], { type: pictureTypeOf(file.name) }));
  });

async function markdownOf(file: File): Promise<string> {
  const markdown = await textOf(file);
  const isMarkdown = !markdown.includes('\0') && !/^\s*<!doctype html/i.test(markdown);
  const refusal = isMarkdown ? readLecture(markdown).refusal : 'This is not Markdown.';
  if (refusal) throw new InputError(`${quote(file.name)}: ${refusal}`);
  return markdown;
}

/** Rejects with an `InputError`. */
export async function readFiles(files: File[]): Promise<{ markdown?: string; pictures: Pictures }> {
  const pictureFiles = files.filter(({ name }) => pictureTypeOf(name));
  const otherFiles = files.filter(({ name }) => !pictureTypeOf(name));
  const markdownFiles = otherFiles.filter(({ name }) => /\.(md|markdown|qmd|rmd)$/i.test(name));
  const lectures = markdownFiles.length > 0 ? markdownFiles : otherFiles;
  if (lectures.length > 1) throw new InputError('Choose one lecture at a time, with its pictures.');
  if (sum(pictureFiles.map(({ size }) => size)) > MOST_PICTURE_BYTES)
    throw new InputError(TOO_MANY_PICTURES);
  const entries = pictureFiles.map(async (file) => [
    fileNameOf(file.name),
    await dataAddressOf(file),
  ]);
  const pictures: Pictures = Object.fromEntries(await Promise.all(entries));
  return { markdown: lectures[0] && (await markdownOf(lectures[0])), pictures };
}
