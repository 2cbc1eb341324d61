import { explanation } from '../../explore/messages/fr/explanation.ts';
import { impact } from '../../impact/messages/fr/index.ts';
import { table } from '../../table/messages/fr.ts';
import type { Messages } from '../en/index.ts';
import { exercises } from './exercises.ts';
import { ownSheets } from './own-sheets.ts';
import { programs } from './programs.ts';
import { refusals } from './refusals.ts';
import { screen } from './screen.ts';
import { sharing } from './sharing.ts';
import { teaching } from './teaching.ts';
import { worksheet } from './worksheet.ts';

export const fr: Messages = {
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
