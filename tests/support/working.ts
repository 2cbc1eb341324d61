// All that the app writes about a scene.
import { localeFor } from '../../src/explore/messages/locale.ts';
import { exploreResults } from '../../src/explore/results.ts';
import { bounceSteps, conservationSteps } from '../../src/explore/steps/bounce.ts';
import { givenResults } from '../../src/explore/steps/givens.ts';
import { samplingVerdict, tunnellingSteps } from '../../src/explore/steps/tunnelling.ts';
import { whenSteps } from '../../src/explore/steps/when.ts';
import * as verdict from '../../src/explore/verdict.ts';
import { LOCALES } from '../../src/locales.ts';
import { textOfRow } from '../../src/working/plain-text.ts';
import { plain } from './text.ts';

export function stepsOf(revealed, language = 'en', substeps = 3, method = 'square') {
  const { scene } = revealed;
  const locale = localeFor(LOCALES[language], scene);
  return [
    ...whenSteps(revealed, locale, method),
    ...bounceSteps(revealed, locale),
    ...(scene.hasPoints ? [] : conservationSteps(revealed, locale)),
    ...tunnellingSteps(revealed, substeps, locale),
  ];
}

export const resultsOf = (revealed, language = 'en') =>
  ['when', 'further', 'bounce'].flatMap((list) =>
    exploreResults(list, revealed, localeFor(LOCALES[language], revealed.scene)),
  );

export function sentencesOf(revealed, language = 'en') {
  const { scene, when, sampling } = revealed;
  const locale = localeFor(LOCALES[language], scene);
  return [
    verdict.wordVerdict(revealed, locale).join(''),
    verdict.distanceReadout(revealed, when?.contact ? 'impact' : 0, false, locale),
    verdict.describeEnds(revealed, locale),
    ...verdict.describeSpheres(scene, locale),
    ...(when ? [verdict.describeGraph(when, locale)] : []),
    ...(sampling?.impact ? [samplingVerdict(sampling, 3, locale).join('')] : []),
  ].map(plain);
}

export function textsAbout(revealed, language = 'en') {
  const text = ({ row, label = '', unit = '' }) => `${label} ${textOfRow(row, language)} ${unit}`;
  return [
    ...sentencesOf(revealed, language),
    ...stepsOf(revealed, language).flatMap(({ title, reason, lines }) => [
      title,
      reason,
      ...lines().map(text),
    ]),
    ...resultsOf(revealed, language).map(text),
    ...givenResults(revealed, true, localeFor(LOCALES[language], revealed.scene)).flat().map(text),
  ].map((line) => plain(line).trim());
}
