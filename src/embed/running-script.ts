/** The build wraps the script in one named function, and calls it with the course's styles. */
import page from './single-file.html?raw';

declare const CHALKTRACE: () => void;
declare const CHALKTRACE_STYLES: string;

/** Every style of the course, fonts included. */
export const styles = CHALKTRACE_STYLES;

/**
 * The text of `chalktrace.html`. It is written from the running script, as a local file or another
 * origin cannot be fetched.
 */
export const singleFile = async () =>
  page.replace('</script>', (end) => `(${CHALKTRACE})(${JSON.stringify(styles)});${end}`);

/** The script for a worker, which has no use for styles. */
export const scriptWithoutStyles = () => `(${CHALKTRACE})('');`;

/** The address of the single file that is running. */
export const thisFileAddress = () => location.href.split('#')[0];
