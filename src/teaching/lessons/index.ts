import type { LessonPlace } from '../../scene/route.ts';
import type { Lesson, LessonStep } from '../lesson.ts';
import { games } from './games.ts';
import { next } from './next.ts';
import { when } from './when.ts';

/** Links name a step by its place, so new lessons and steps go at the end. */
export const LESSONS: readonly Lesson[] = [when, next, games];

export const stepAt = (place: LessonPlace | undefined): LessonStep | undefined =>
  place && LESSONS[place.lesson - 1]?.steps[place.step - 1];
