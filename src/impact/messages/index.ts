import { impact as en } from './en/index.ts';
import { impact as fr } from './fr/index.ts';

export const IMPACT_MESSAGES = { en: { impact: en }, fr: { impact: fr } };

declare module '../../language/locale.ts' {
  interface Messages {
    readonly impact: typeof en;
  }
}
