import { wordVerdict } from '../../../src/explore/verdict.ts';
import { selectRevealed } from '../../store/explore/selectors.ts';
import { useStore } from '../../store/hooks.ts';
import { selectLocale } from '../../store/selectors.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { PrintedPage } from '../common/PrintedPage.tsx';
import { graphFigure, stageFigure, working } from './exports.ts';
import { selectTriangle } from './figure-inputs.ts';
import { GivensStrip } from './GivensStrip.tsx';

export function PrintedScene() {
  const state = useStore((whole) => whole);
  const locale = selectLocale(state);
  const graph = graphFigure(state, { width: 300, height: 330, textSize: 12 });
  return (
    <PrintedPage
      givens={<GivensStrip />}
      verdict={wordVerdict(selectRevealed(state), locale).join('')}
      steps={working(state)}
    >
      <SvgFigure
        figure={stageFigure(state, { width: 420, height: 330, textSize: 13 })}
        label={locale.text.stage.title}
      />
      {graph && (
        <SvgFigure
          figure={graph}
          label={selectTriangle(state) ? locale.text.navigation.triangle : locale.text.graph.title}
        />
      )}
    </PrintedPage>
  );
}
