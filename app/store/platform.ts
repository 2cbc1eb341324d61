// A sheet opened from its SCORM package. The platform names the pupil, keeps her work and takes her mark. Work that it
// has not taken waits in this browser, under her id alone.
import { ANSWERS, deskOf, NO_ANSWERS, type Answers } from '../../src/formats/answers.ts';
import { LONGEST_PUPIL_NAME } from '../../src/formats/hand-in.ts';
import { fingerprint } from '../../src/formats/packed.ts';
import { readSuspendData, writeSuspendData } from '../../src/formats/suspend-data.ts';
import type { Sheet } from '../../src/route.ts';
import { carriedOver, scoreProgress, withBoxesChecked, type Desk } from '../../src/teaching/assignment.ts';
import { selectLanguage } from './base-selectors.ts';
import { selectKept } from './kept-selectors.ts';
import { keep } from './kept.ts';
import { enter } from './navigation.ts';
import { startSession, type Session } from './scorm.ts';
import { assignmentIn } from './sheet-selectors.ts';
import type { Platform } from './state.ts';
import { getState, update } from './store.ts';

/** Some platforms stop the page at every save, so typing is saved only when it pauses. */
const PAUSE_MS = 1000;

let connected: { session: Session; desk: Desk; waitingId: string; leastScore: number } | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;

function change(changed: Partial<Platform>): void {
  const { platform } = getState().sheets;
  if (platform) update('sheets', { platform: { ...platform, ...changed } });
}

function send(isLeaving = false): void {
  clearTimeout(pause);
  pause = undefined;
  const { platform } = getState().sheets;
  if (!connected || !platform || platform.trouble === 'review') return;
  const [{ session, desk, waitingId, leastScore }, { problems }] = [connected, platform.answers];
  const { right, outOf } = scoreProgress(desk, problems);
  const score = Math.max(leastScore, outOf && Math.round((10_000 * right) / outOf) / 100);
  const isComplete = platform.isComplete || (outOf > 0 && right === outOf);
  const work = writeSuspendData(desk, problems);
  const hasBegun = Object.keys(problems).length > 0;
  const isTaken = session.save({
    'cmi.core.lesson_status': isComplete ? 'completed' : 'incomplete',
    // Merely opening the sheet puts no 0 in the gradebook.
    ...(hasBegun && work && { 'cmi.suspend_data': work.data }),
    ...((hasBegun || isComplete) &&
      outOf > 0 && {
        'cmi.core.score.min': '0',
        'cmi.core.score.max': '100',
        'cmi.core.score.raw': String(score),
      }),
  });
  const trouble = !isTaken || !work ? 'refused' : work.isWhole ? undefined : 'tooLong';
  // A browser may drop a request that a closing page makes.
  if (!trouble && !isLeaving) keep(ANSWERS, waitingId, () => undefined);
  change({
    isComplete,
    trouble: trouble ?? (!hasBegun && platform.trouble === 'damaged' ? 'damaged' : undefined),
  });
}

export const isOnPlatform = ({ assignment, variant }: Desk): boolean =>
  connected?.desk.assignment.id === assignment.id && connected.desk.variant === variant;

const attemptsOf = ({ problems }: Answers) =>
  JSON.stringify(Object.values(problems).flatMap(({ attempts }) => attempts ?? []));

export function changePlatformAnswers(edit: (answers: Answers) => Partial<Answers>): Answers {
  const { answers: before = NO_ANSWERS } = getState().sheets.platform ?? {};
  const answers = { ...before, ...edit(before), changedAt: Date.now() };
  change({ answers });
  if (connected && getState().sheets.platform?.trouble !== 'review')
    keep(ANSWERS, connected.waitingId, () => answers);
  clearTimeout(pause);
  pause = setTimeout(send, attemptsOf(answers) === attemptsOf(before) ? PAUSE_MS : 0);
  return answers;
}

export function handInToPlatform(desk: Desk): void {
  changePlatformAnswers(({ problems }) => ({
    problems: withBoxesChecked(desk, problems, selectLanguage(getState())),
  }));
  change({ isComplete: true });
  send();
}

/** SCORM has it as "Last, First". */
const spokenName = (name: string) =>
  name
    .replace(/^([^,]*),(.*)$/s, '$2 $1')
    .replace(/\s+/g, ' ')
    .trim();

function connect(session: Session, desk: Desk): void {
  const [id, name] = [session.get('cmi.core.student_id'), spokenName(session.get('cmi.core.student_name'))];
  const pupil = `p${fingerprint(id || name)}`;
  const waitingId = `platform.${deskOf(desk.assignment.id, desk.variant)}:${pupil}`;
  const kept = readSuspendData(desk, session.get('cmi.suspend_data'));
  const stored: Answers = { problems: typeof kept === 'string' ? {} : kept };
  const { problems } = ANSWERS.join?.(selectKept(getState(), ANSWERS, waitingId) ?? stored, stored) ?? stored;
  // Work that was lost must not take its mark with it.
  const leastScore =
    kept === 'otherSheet' ? 0 : Math.min(100, Number(session.get('cmi.core.score.raw')) || 0);
  const isReview = ['review', 'browse'].includes(session.get('cmi.core.lesson_mode'));
  connected = { session, desk, waitingId, leastScore };
  update('sheets', {
    platform: {
      answers: {
        problems: carriedOver(desk.assignment, desk.variant, problems),
        pupil,
        name: (name || id || '?').slice(0, LONGEST_PUPIL_NAME),
      },
      isComplete:
        kept !== 'otherSheet' &&
        ['completed', 'passed', 'failed'].includes(session.get('cmi.core.lesson_status')),
      trouble: isReview ? 'review' : kept === 'damaged' ? 'damaged' : undefined,
    },
  });
  send();

  document.addEventListener('visibilitychange', () => pause !== undefined && send(true));
  addEventListener('online', () => send());
  addEventListener('pagehide', () => {
    send(true);
    session.finish();
  });
  // The session has ended, and only a new load starts another.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

/** Opens the sheet that the page was packaged with. Returns whether it has one. */
export function openPackagedSheet(): boolean {
  const { sheet: packaged } = document.documentElement.dataset;
  if (!packaged) return false;
  const sheet = JSON.parse(packaged) as Sheet;
  enter({ page: 'worksheet', sheet }, null);
  const [assignment, session] = [assignmentIn(sheet).value, startSession()];
  if (assignment && session) connect(session, { assignment, variant: sheet.variant });
  else update('sheets', { lacksPlatform: true });
  return true;
}
