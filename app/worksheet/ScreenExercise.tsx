import { Eye } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { DEFAULT_VIEW } from '../../src/scene/view.ts';
import type { Exercise } from '../../src/teaching/generator.ts';
import { markAnswer, partsOfAnswer } from '../../src/teaching/marking.ts';
import { questionsOf, type Question, type Slip } from '../../src/teaching/questions.ts';
import { shortAnswersOf } from '../../src/teaching/exercise-text.ts';
import { AnswerForm } from '../parts/AnswerForm.tsx';
import { openSetup } from '../store/navigation.ts';
import { useLocale, useText } from '../store/selectors.ts';
import { getState } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { Statement } from './Statement.tsx';

const UNITS = ['kg·m/s', 'm/s', 'N·s', 's', 'm', 'J'];

/** How many questions of each problem are done. It outlives the page, so "Show me" loses nothing. */
const useProgress = create<Record<string, number>>(() => ({}));

function showScene({ topic, scene, substeps }: Exercise): void {
  const { sheet, title, variant } = getState().view;
  openSetup({
    scene,
    view: {
      ...DEFAULT_VIEW,
      sheet,
      title,
      variant,
      onScreen: true,
      substeps,
      tab: topic === 'momentum' ? 'bounce' : topic,
    },
  });
}

function OpenQuestion({ question, onRight }: { readonly question: Question; readonly onRight: () => void }) {
  const { exercises } = useText();
  const parts = 'answer' in question ? partsOfAnswer(question.answer) : [];
  const [texts, setTexts] = useState(parts.map(() => ''));
  const [feedback, setFeedback] = useState('');
  const { prompt } = exercises.questions[question.id];
  const judge = (mark: 'right' | Slip) => (mark === 'right' ? onRight() : setFeedback(exercises.slips[mark]));
  return (
    <div className="open-question">
      {'answer' in question ? (
        <AnswerForm
          label={prompt}
          texts={texts}
          onType={setTexts}
          units={UNITS}
          onUnreadable={setFeedback}
          onAnswer={(typed) => judge(markAnswer(typed, question.answer, question.slips))}
        />
      ) : (
        <div className="answers" role="group" aria-label={prompt}>
          <p>{prompt}</p>
          {question.options.map((option) => (
            <Button
              key={option}
              look="outlined"
              onClick={() =>
                judge(option === question.right ? 'right' : (question.slips[option] ?? 'wrongOutcome'))
              }
            >
              {exercises.options[option]}
            </Button>
          ))}
        </div>
      )}
      {parts.some((part) => !part.toDecimal()) && <p className="note">{exercises.roundingNote}</p>}
      <div aria-live="polite">{feedback && <p className="callout problem">{feedback}</p>}</div>
    </div>
  );
}

export function ScreenExercise({
  exercise,
  number,
  id,
}: {
  readonly exercise: Exercise;
  readonly number: number;
  readonly id: string;
}) {
  const locale = useLocale();
  const done = useProgress((progress) => progress[id] ?? 0);
  const question = questionsOf(exercise)[done];
  const work = useRef<HTMLDivElement>(null);
  const doneAtFirst = useRef(done);
  useEffect(() => {
    if (done !== doneAtFirst.current) work.current?.querySelector<HTMLElement>('input, button')?.focus();
  }, [done]);

  return (
    <div className="exercise">
      <Statement exercise={exercise} number={number} />
      <div className="work" ref={work}>
        <p className="short-answers" aria-live="polite">
          {shortAnswersOf(exercise, locale)
            .slice(0, done)
            .map((answer) => (
              <span key={answer}>✓ {answer}</span>
            ))}
          {!question && <strong>{locale.text.worksheet.done}</strong>}
        </p>
        {question && (
          <OpenQuestion
            key={done}
            question={question}
            onRight={() => useProgress.setState({ [id]: done + 1 })}
          />
        )}
        <Button icon={Eye} onClick={() => showScene(exercise)}>
          {locale.text.worksheet.showMe}
        </Button>
      </div>
    </div>
  );
}
