/** Works out the arithmetic that a text prints, as a reader with a calculator would. */

const plainOf = (text) =>
  text
    .replace(/\\d?frac\{([^{}]+)\}\{([^{}]+)\}/g, '($1/$2)')
    .replace(/\\tone\d|\\big[lr]|\{,\}|[{}]/g, '')
    .replace(/\\cdot\b|×/g, '*')
    .replace(/\\div/g, '/')
    .replace(/\\oplus|\bxor\b/g, '^')
    .replace(/\\approx|≈/g, '=')
    .replace(/(?<=\d),(?=\d{3})/g, '');

const WORKING =
  /(?<![\w\]),.^/*+-] ?)([\d(][\d.()*/+^ -]*[\d)]) *= *\(?(\d+(?:\.\d+)?(?:\/\d+)?)\)?(?![\d/]|\.\d| ?[*+^(-])/g;

/** Each `working = result` in a text, with whether the working gives the result to its last digit. */
export function sumsIn(text) {
  return [...plainOf(text).matchAll(WORKING)].flatMap(([sum, working, result]) => {
    if (working.split('(').length !== working.split(')').length || !/\d\D*[*/+^(-]/.test(working))
      return [];
    const [got, stated] = [working, result].map((part) =>
      eval(part.replace(/([\d)]) ?\(/g, '$1*(')),
    );
    const slack = result.includes('.') ? 0.5 * 10 ** -result.split('.')[1].length : 0;
    return { sum, addsUp: Math.abs(got - stated) <= slack + 1e-9 };
  });
}
