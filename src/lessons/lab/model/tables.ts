import { withUnixLineEnds } from '$lib/base/text';
import type { Example, RecordedProgram } from '$lib/program';
import coinsCpp from '../listings/coins.cpp?raw';
import coins from '../listings/coins.py?recorded=table';
import editCpp from '../listings/edit.cpp?raw';
import edit from '../listings/edit.py?recorded=table';
import fibCpp from '../listings/fib.cpp?raw';
import fib from '../listings/fib.py?recorded=table';
import intervalCpp from '../listings/interval.cpp?raw';
import interval from '../listings/interval.py?recorded=table';
import knapsackCpp from '../listings/knapsack.cpp?raw';
import knapsack from '../listings/knapsack.py?recorded=table';
import lcsCpp from '../listings/lcs.cpp?raw';
import lcs from '../listings/lcs.py?recorded=table';
import memoryCpp from '../listings/memory.cpp?raw';
import memory from '../listings/memory.py?recorded=table';
import partyCpp from '../listings/party.cpp?raw';
import party from '../listings/party.py?recorded=table';
import routeCpp from '../listings/route.cpp?raw';
import route from '../listings/route.py?recorded=table';
import sushiCpp from '../listings/sushi.cpp?raw';
import sushi from '../listings/sushi.py?recorded=table';

const exampleOf = (title: string, python: RecordedProgram, cpp: string): Example => ({
  title,
  ...python,
  translations: { cpp: withUnixLineEnds(cpp).trimEnd() },
});

/** By their names in links. The first is the one on stage. */
export default {
  knapsack: exampleOf('Knapsack', knapsack, knapsackCpp),
  lcs: exampleOf('Longest common subsequence', lcs, lcsCpp),
  edit: exampleOf('Edit distance', edit, editCpp),
  coins: exampleOf('Coin change, in place', coins, coinsCpp),
  interval: exampleOf('Joining piles', interval, intervalCpp),
  fib: exampleOf('Fibonacci, by recursion', fib, fibCpp),
  party: exampleOf('A party, on a tree', party, partyCpp),
  route: exampleOf('Longest path in a DAG', route, routeCpp),
  sushi: exampleOf('Sushi', sushi, sushiCpp),
  memory: exampleOf('Memory', memory, memoryCpp),
};
