/** Reads what a teacher chooses or drops: a text, its pictures and programs, or all of them. */
import { textOf } from '../../stage/input/open-file';
import { sum } from '../../base/numbers';
import { quote, InputError } from '../../base/input-error';
import { EDITORIAL_LIMITS, FILE_TOO_LARGE } from '../editorial/text/editorial';
import { isEditorial } from '../editorial/text/is-editorial';
import { readLecture } from '../lecture/format';
import {
  fileNameOf,
  MOST_PICTURE_BYTES,
  pictureTypeOf,
  TOO_MANY_PICTURES,
  type Pictures,
} from '../markdown/pictures';

/** The files that a fence may name. */
const FOR_A_FENCE = /\.(py|cpp|cc|cxx|c|in|out|ans)$/i;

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
  if (isMarkdown && isEditorial(markdown)) return markdown;
  const refusal = isMarkdown ? readLecture(markdown).refusal : 'This is not Markdown.';
  if (refusal) throw new InputError(`${quote(file.name)}: ${refusal}`);
  return markdown;
}

/** Rejects with an `InputError`. */
export async function readFiles(files: File[]) {
  const pictureFiles = files.filter(({ name }) => pictureTypeOf(name));
  const otherFiles = files.filter(({ name }) => !pictureTypeOf(name));
  const markdownFiles = otherFiles.filter(({ name }) => /\.(md|markdown|qmd|rmd)$/i.test(name));
  const texts =
    markdownFiles.length > 0
      ? markdownFiles
      : otherFiles.filter(({ name }) => !FOR_A_FENCE.test(name));
  if (texts.length > 1)
    throw new InputError('Choose one text at a time, with its pictures and programs.');
  const fenceFiles = otherFiles.filter(
    (file) => (!texts.includes(file) && /\.txt$/i.test(file.name)) || FOR_A_FENCE.test(file.name),
  );
  const tooLarge = fenceFiles.find(({ size }) => size > EDITORIAL_LIMITS.fileBytes);
  if (tooLarge) throw new InputError(`${quote(tooLarge.name)}: ${FILE_TOO_LARGE}`);
  const fenceTexts = fenceFiles.map(
    async (file) => [fileNameOf(file.name), await textOf(file)] as const,
  );
  if (sum(pictureFiles.map(({ size }) => size)) > MOST_PICTURE_BYTES)
    throw new InputError(TOO_MANY_PICTURES);
  const entries = pictureFiles.map(async (file) => [
    fileNameOf(file.name),
    await dataAddressOf(file),
  ]);
  const pictures: Pictures = Object.fromEntries(await Promise.all(entries));
  return {
    markdown: texts.length > 0 ? await markdownOf(texts[0]) : undefined,
    pictures,
    files: Object.fromEntries(await Promise.all(fenceTexts)),
  };
}
