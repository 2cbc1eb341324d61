// Revealing answers, and what a clicker's two keys do.
import { REVEAL } from '../../src/scene/view.ts';
import { isStepDone } from '../../src/teaching/lesson.ts';
import { LESSONS, stepOf } from '../../src/teaching/lessons.ts';
import { change, fit, keepInView } from './editing.ts';
import { neighbouringScene, openSavedScene } from './library.ts';
import { openLessonStep, setView } from './navigation.ts';
import { isInLesson } from './selectors.ts';
import { getState, setState } from './store.ts';

export function setReveal(reveal: number | null): void {
  setState({ playing: false, highlight: null });
  setView({ reveal, time: 0 });
  // Even the framing could give the answer away.
  if (reveal === REVEAL.nothing) fit();
  else keepInView();
}

export function togglePrediction(): void {
  setState({ guess: {} });
  setReveal(getState().view.reveal === null ? REVEAL.nothing : null);
}

export function showLessonAnswer(): void {
  const step = stepOf(getState().view);
  if (step?.task.kind === 'goal') {
    change(step.task.solution.edit ?? {});
    setView(step.task.solution.view ?? {});
  } else setReveal(step?.reveals ?? null);
  fit();
  setState({ spotlight: step?.spotlight ?? null });
}

/** Each step is two moves, its question and its answer, and going back retraces them. */
function lessonMove(lesson: number, place: number, isDone: boolean, direction: 1 | -1): (() => void) | null {
  if (direction === 1 && !isDone) return showLessonAnswer;
  if (direction === -1 && isDone) return () => openLessonStep(lesson, place);
  if (!LESSONS[lesson - 1]?.steps[place - 1 + direction]) return null;
  return () => {
    openLessonStep(lesson, place + direction);
    if (direction === -1) showLessonAnswer();
  };
}

/** What going forward (1) or back (−1) would do now; null when there is nowhere to go. */
export function moveFor(direction: 1 | -1): (() => void) | null {
  const { view, scene, presenting } = getState();
  const step = stepOf(view);
  if (step && view.lesson !== null)
    return lessonMove(view.lesson, view.step, isStepDone(step, scene, view), direction);
  const level = view.reveal === null ? -1 : view.reveal + direction;
  if (view.reveal !== null && level >= REVEAL.nothing && level <= REVEAL.where) return () => setReveal(level);
  const saved = presenting ? neighbouringScene(direction) : undefined;
  return saved ? () => openSavedScene(saved) : null;
}

export function setPresenting(presenting: boolean): void {
  // Lessons talk about the graph and the working, so those stay.
  setState({
    presenting,
    showsControls: !presenting,
    showsMathematics: !presenting || isInLesson(getState()),
  });
  // Where full screen is missing or refused, presenting simply fills the window.
  if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}
