import type { Example } from '$lib/program';
import grundy from '../listings/grundy.py?recorded=game';
import kayles from '../listings/kayles.py?recorded=game';
import wythoff from '../listings/wythoff.py?recorded=game';

/** By their names in links. The first is the one on stage. */
export default {
  kayles: { title: 'Kayles', ...kayles },
  wythoff: { title: 'Wythoff’s game', ...wythoff },
  grundy: { title: 'Grundy’s game', ...grundy },
} satisfies Record<string, Example>;
