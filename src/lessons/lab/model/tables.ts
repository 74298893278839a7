import { tables } from 'catalogue:examples';

/** The classics' solutions, by their names in links. The first is the one on stage. */
export default { knapsack: tables.knapsack, ...tables } as typeof tables;
