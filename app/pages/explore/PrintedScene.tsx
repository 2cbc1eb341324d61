import { verdictOf } from '../../../src/explain/verdict.ts';
import { PALETTES } from '../../../src/figure/palette.ts';
import { useStore } from '../../store/hooks.ts';
import { selectDisplay, selectLocale, selectRevealed, selectSceneName } from '../../store/selectors.ts';
import { inksOf } from '../../ui/inks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { PrintedSteps } from '../common/PrintedSteps.tsx';
import { graphFigure, stageFigure } from './exports.ts';
import { Givens } from './Givens.tsx';
import styles from './PrintedScene.module.css';
import { wholeWorking } from './tabs/index.ts';

/** One of the two columns, in digits. */
const ROOM = 40;

/** The givens, the figure and the whole working, dark on white in either theme. */
export function PrintedScene() {
  const state = useStore((whole) => whole);
  const [revealed, locale] = [selectRevealed(state), selectLocale(state)];
  const graph = graphFigure(state, { width: 300, height: 330, textSize: 12 });
  return (
    <div className={styles.page} style={inksOf({ ...PALETTES.light, paper: '#fff', text: '#000' })}>
      <h2>{selectSceneName(state) || 'Sphere Collision'}</h2>
      <Givens />
      <div className={styles.figures}>
        <SvgFigure
          figure={stageFigure(state, { width: 420, height: 330, textSize: 13 })}
          label={locale.text.stage.title}
        />
        {graph && <SvgFigure figure={graph} label={locale.text.graph.title} />}
      </div>
      <p className={styles.verdict}>{verdictOf(revealed, locale).join('')}</p>
      <div className={styles.working}>
        <PrintedSteps steps={wholeWorking(revealed, selectDisplay(state), locale)} room={ROOM} />
      </div>
    </div>
  );
}
