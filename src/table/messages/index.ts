import { table as en } from './en.ts';
import { table as fr } from './fr.ts';

export const TABLE_MESSAGES = { en: { table: en }, fr: { table: fr } };

declare module '../../language/locale.ts' {
  interface Messages {
    readonly table: typeof en;
  }
}
