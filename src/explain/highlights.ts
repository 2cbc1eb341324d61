/** What a step or a symbol can light up on the stage and the graph. */
export type Highlight =
  | 'd'
  | 'w'
  | 'R'
  | 'projection'
  | 'root1'
  | 'root2'
  | 'closest'
  | 'within'
  | 'impact'
  | 'normal'
  | 'split'
  | 'impulse'
  | 'after'
  | 'final';
