import type { Example } from '$lib/program';
import coins from '../listings/coins.py?recorded=table';
import edit from '../listings/edit.py?recorded=table';
import fib from '../listings/fib.py?recorded=table';
import interval from '../listings/interval.py?recorded=table';
import knapsack from '../listings/knapsack.py?recorded=table';
import lcs from '../listings/lcs.py?recorded=table';
import memory from '../listings/memory.py?recorded=table';
import party from '../listings/party.py?recorded=table';
import route from '../listings/route.py?recorded=table';
import sushi from '../listings/sushi.py?recorded=table';

/** By their names in links. The first is the one on stage. */
export default {
  knapsack: { title: 'Knapsack', ...knapsack },
  lcs: { title: 'Longest common subsequence', ...lcs },
  edit: { title: 'Edit distance', ...edit },
  coins: { title: 'Coin change, in place', ...coins },
  interval: { title: 'Joining piles', ...interval },
  fib: { title: 'Fibonacci, by recursion', ...fib },
  party: { title: 'A party, on a tree', ...party },
  route: { title: 'Longest path in a DAG', ...route },
  sushi: { title: 'Sushi', ...sushi },
  memory: { title: 'Memory', ...memory },
} satisfies Record<string, Example>;
