import { explanation } from '../../explore/messages/en/explanation.ts';
import { impact } from '../../impact/messages/en/index.ts';
import { table } from '../../table/messages/en.ts';
import { exercises } from './exercises.ts';
import { ownSheets } from './own-sheets.ts';
import { programs } from './programs.ts';
import { refusals } from './refusals.ts';
import { screen } from './screen.ts';
import { sharing } from './sharing.ts';
import { teaching } from './teaching.ts';
import { worksheet } from './worksheet.ts';

export const en = {
  ...screen,
  ...explanation,
  ...teaching,
  ...sharing,
  ...ownSheets,
  refusals,
  exercises,
  impact,
  programs,
  table,
  worksheet,
};

/** Every language has exactly these messages. */
export type Messages = typeof en;
