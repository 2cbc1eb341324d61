/** What a step or a symbol can light up on the stage and the graph. */
type SweepHighlight =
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

/** The same on the Impact page's diagram. 1 and 2 are places in the impact, whatever a chain numbers its spheres. */
export type ImpactHighlight = `${'u' | 'v' | 'm'}${1 | 2}` | 'v3' | 'm3' | 'e' | 'I' | 'line';

export type Highlight = SweepHighlight | ImpactHighlight;
