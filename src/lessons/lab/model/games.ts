/** The classics' games, by their names in links. The first is the one on stage. */
export { games as default } from 'catalogue:examples';
