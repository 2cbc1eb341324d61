import type { Ref } from 'react';
import { sceneProgram } from '../../../../../src/explore/code/scene-program.ts';
import type { SceneSolution } from '../../../../../src/explore/solution.ts';
import { chooseCodeLanguage } from '../../../../store/explore/display.ts';
import { useStore, useText } from '../../../../store/hooks.ts';
import { copyText } from '../../../../store/layout.ts';
import { Program } from '../../../common/Program.tsx';

export function SceneProgram({ solution, ref }: { solution: SceneSolution; ref: Ref<HTMLElement> }) {
  const { programs } = useText();
  const language = useStore((state) => state.explore.display.codeLanguage);
  return (
    <Program
      ref={ref}
      source={sceneProgram(solution, language, programs)}
      language={language}
      words={programs}
      onChoose={chooseCodeLanguage}
      onCopy={copyText}
    />
  );
}
