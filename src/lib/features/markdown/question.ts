/** An `[!ask]` with a list of choices, each written as `[x] The choice. — Why it is right.` */
import { escape } from 'html-escaper';
import type { StateCore, Token } from 'markdown-it';
import { nameOfMaths } from './page-formula.ts';
import { htmlToken, inlineToken, type ParseEnv } from './tokens.ts';

interface Choice {
  text: string;
  why: string;
  isRight: boolean;
  line: number;
}

interface Question {
  title: string;
  line: number;
  /** The blocks before and after the list. */
  before: Token[];
  after: Token[];
  choices: Choice[];
}

const CHECKBOX = /^\[([ xX]?)\]\s+/;
/** Maths and code are matched too, so that a dash inside them is passed over. */
const REASON_START = /\$[^$]*\$|`[^`]*`|(\s(?:–|---?)\s|—)/g;

function choiceOf(paragraphs: Token[]): Choice {
  const whole = paragraphs.map(({ content }) => content).join(' — ');
  const [checkbox = '', mark = ''] = whole.match(CHECKBOX) ?? [];
  const words = whole.slice(checkbox.length);
  const dash = [...words.matchAll(REASON_START)].find(([, found]) => found);
  return {
    text: words.slice(0, dash?.index).trim(),
    why: dash ? words.slice(dash.index + dash[0].length).trim() : '',
    isRight: mark.toLowerCase() === 'x',
    line: paragraphs[0]?.map?.[0] ?? 0,
  };
}

/** Finds the list of choices among a callout's blocks, if it has one. */
export function choicesIn(body: Token[]): Omit<Question, 'title' | 'line'> | undefined {
  const start = body.findIndex(
    ({ type }, at) => type.endsWith('_list_open') && CHECKBOX.test(body[at + 3]?.content ?? ''),
  );
  if (start < 0) return undefined;
  const { level } = body[start];
  const end = body.findIndex((token, at) => at > start && token.level === level);
  const items: Token[][] = [];
  for (const token of body.slice(start + 1, end)) {
    if (token.type === 'list_item_open' && token.level === level + 1) items.push([]);
    if (token.type === 'inline') items.at(-1)?.push(token);
  }
  return { before: body.slice(0, start), choices: items.map(choiceOf), after: body.slice(end + 1) };
}

/** On a page each choice is a button, which `Prose` answers. On a slide the answer is folded. */
export function questionTokens(state: StateCore, question: Question): Token[] {
  const { title, line, before, after, choices } = question;
  const { isPage, problems } = state.env as ParseEnv;
  const html = (markup: string) => htmlToken(state, markup);
  const inline = (markdown: string, at: number) => inlineToken(state, markdown, at);
  if (!choices.some(({ isRight }) => isRight))
    problems.push({ line, message: 'This question has no right choice. Mark one with [x].' });

  function buttonOf({ text, why, isRight, line }: Choice): Token[] {
    const spoken = nameOfMaths(text);
    const name = spoken ? ` aria-label="${escape(spoken)}"` : '';
    return [
      html(`<div class="${isRight ? 'choice right' : 'choice'}">`),
      html(`<button type="button" aria-pressed="false"${name}>`),
      inline(text, line),
      html(`</button><div role="status"><p hidden><strong>`),
      html(`${isRight ? 'Right.' : 'Not quite.'}</strong> `),
      inline(why, line),
      html('</p></div></div>'),
    ];
  }
  if (isPage)
    return [
      html('<div class="ask" role="group" aria-label="Check yourself">'),
      html('<p class="label">Check yourself</p>'),
      ...(title ? [html('<p>'), inline(title, line), html('</p>')] : []),
      ...before,
      ...choices.flatMap(buttonOf),
      ...after,
      html('</div>\n'),
    ];
  return [
    html('<div class="callout"><strong>'),
    inline(title, line),
    html('</strong>'),
    ...before,
    html('<ol type="A">'),
    ...choices.flatMap(({ text, line }) => [html('<li>'), inline(text, line), html('</li>')]),
    html('</ol><details><summary>The answer</summary>'),
    ...choices.flatMap(({ text, why, isRight, line }) =>
      isRight
        ? [
            html('<p><strong>'),
            inline(text, line),
            html('</strong> '),
            inline(why, line),
            html('</p>'),
          ]
        : [],
    ),
    ...after,
    html('</details></div>\n'),
  ];
}
