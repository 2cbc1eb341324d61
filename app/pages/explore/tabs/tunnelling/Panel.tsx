import { samplingVerdict, tunnellingSteps } from '../../../../../src/explore/steps/tunnelling.ts';
import { selectIsInLesson } from '../../../../store/base-selectors.ts';
import { useLocale, useRevealed, useStore } from '../../../../store/hooks.ts';
import { Callout } from '../../../../ui/Callout.tsx';
import common from '../../../../ui/text.module.css';
import { StepList } from '../../../common/StepList.tsx';
import { SubstepsControl } from '../../controls/SubstepsControl.tsx';
import { Switches } from '../../controls/Switches.tsx';
import { GraphView } from '../GraphView.tsx';
import { NoImpact } from '../NoImpact.tsx';
import { catchesOf, Strip } from './Strip.tsx';
import { tab } from './tab.ts';
import styles from './Tunnelling.module.css';

const useSubsteps = () => useStore((state) => state.explore.display.substeps);

function Finding() {
  const [{ where }, substeps, locale] = [useRevealed(), useSubsteps(), useLocale()];
  if (!where) return <Callout>{locale.text.when.allHidden}</Callout>;
  if (!where.impact) return <NoImpact />;
  const [lead, rest] = samplingVerdict(where, substeps, locale);
  return (
    <p className={styles.finding}>
      <strong>{lead}</strong>
      <span>{rest}</span>
    </p>
  );
}

function Working({ isLocked }: { readonly isLocked: boolean }) {
  const [revealed, substeps, locale] = [useRevealed(), useSubsteps(), useLocale()];
  if (!revealed.sampling?.impact) return null;
  return (
    <>
      <Strip catches={catchesOf(revealed.sampling)} isLocked={isLocked} />
      <StepList steps={tunnellingSteps(revealed, substeps, locale)} />
    </>
  );
}

export function Panel() {
  const { text, language } = useLocale();
  const isLocked = useStore(selectIsInLesson);
  return (
    <section aria-label={tab.title[language]}>
      <Finding />
      {!isLocked && <SubstepsControl />}
      {!isLocked && <Switches tab="tunnelling" />}
      <GraphView />
      <Working isLocked={isLocked} />
      <p className={common.note}>{text.tunnelling.intro}</p>
    </section>
  );
}
