import { navigation as navigationEn } from './en/navigation.ts';
import { navigation as navigationFr } from './fr/navigation.ts';
import { exploreControls as controlsEn } from './en/controls.ts';
import { explanation as explanationEn } from './en/explanation.ts';
import { quantities as quantitiesEn } from './en/quantities.ts';
import { statements as statementsEn } from './en/statements.ts';
import { exploreControls as controlsFr } from './fr/controls.ts';
import { explanation as explanationFr } from './fr/explanation.ts';
import { quantities as quantitiesFr } from './fr/quantities.ts';
import { statements as statementsFr } from './fr/statements.ts';

export const EXPLORE_MESSAGES = {
  en: {
    ...controlsEn,
    ...explanationEn,
    quantities: quantitiesEn,
    statements: statementsEn,
    navigation: navigationEn,
  },
  fr: {
    ...controlsFr,
    ...explanationFr,
    quantities: quantitiesFr,
    statements: statementsFr,
    navigation: navigationFr,
  },
};
type ExploreMessages = typeof EXPLORE_MESSAGES.en;

declare module '../../language/locale.ts' {
  interface Messages extends ExploreMessages {}
}
