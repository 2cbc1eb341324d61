import type { Ink } from '../figure/palette.ts';

/** What a step or a symbol can light up on the stage and the graph, with the colour it has everywhere. */
export const TOPIC_INKS = {
  d: 'd',
  w: 'w',
  R: 'R',
  projection: 'projection',
  root1: 'impact',
  root2: 'exit',
  closest: 'text',
  impact: 'impact',
  normal: 'normal',
  split: 'R',
  impulse: 'w',
  after: 'text',
  final: 'end',
} as const satisfies Record<string, Ink>;

export type Topic = keyof typeof TOPIC_INKS;
