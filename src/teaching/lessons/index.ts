import { memoiseLast } from '../../math/memoise.ts';
import { isWorkingPage, lessonPlaceOf, type LessonPlace, type Route, type WorkingPage } from '../../route.ts';
import type { Lesson, LessonStep } from '../lesson.ts';
import { games } from './games.ts';
import { glancing } from './glancing.ts';
import { next } from './next.ts';
import { queue } from './queue.ts';
import { restitution } from './restitution.ts';
import { second } from './second.ts';
import { ships } from './ships.ts';
import { when } from './when.ts';

/** Links name a step by its place, so new lessons and steps go at the end. */
const LESSONS = [when, next, games, ships, restitution, queue, second, glancing];

export const LESSON_COUNT = LESSONS.length;

/** Made on first use, since their scenes would slow the first screen. */
export const allLessons = memoiseLast((): readonly Lesson[] => LESSONS.map((make) => make()));

export const stepAt = (place: LessonPlace | undefined): LessonStep | undefined =>
  place && allLessons()[place.lesson - 1]?.steps[place.step - 1];

/** Whose stage a route shows. Behind a page that has none, Explore's waits. */
export const stageOf = (route: Route): WorkingPage =>
  isWorkingPage(route) ? route.page : (stepAt(lessonPlaceOf(route))?.stage?.page ?? 'explore');
