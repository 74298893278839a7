import edit from './examples/edit/inputs.txt?compared';
import knapsack from './examples/knapsack/inputs.txt?compared';
import robber from './examples/robber/inputs.txt?compared';

/** By their names in links. The first is the one on stage. */
export default {
  knapsack: { title: 'Knapsack: a loop runs the wrong way', ...knapsack },
  edit: { title: 'Edit distance: a wrong base case', ...edit },
  robber: { title: 'No two neighbours, against a brute force', ...robber },
};
