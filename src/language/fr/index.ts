import { en } from '../en/index.ts';
import { exercises } from './exercises.ts';
import { ownSheets } from './own-sheets.ts';
import { programs } from './programs.ts';
import { refusals } from './refusals.ts';
import { screen } from './screen.ts';
import { sharing } from './sharing.ts';
import { teaching } from './teaching.ts';
import { worksheet } from './worksheet.ts';

export const fr: typeof en = {
  ...screen,
  ...teaching,
  ...sharing,
  ...ownSheets,
  refusals,
  exercises,
  programs,
  worksheet,
};
