import { useEffect, useMemo, useRef } from 'react';
import { groupOf, type Group } from '../../../../src/impact/scene.ts';
import { freeable, type WaitingEntry } from '../../../../src/impact/surplus.ts';
import { groupName } from '../../../../src/impact/verdict.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { dropWaiting, makeRoom } from '../../../store/impact/edits.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import common from '../../../ui/text.module.css';
import { useImpact } from '../use-impact.ts';

function Question({ entry }: { readonly entry: WaitingEntry }) {
  const [impact, locale] = [useImpact(), useLocale()];
  const words = locale.text.impact.givens;
  const scene = useStore((state) => state.impact.committed);
  const groups = useMemo(() => freeable(scene, entry), [scene, entry]);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.scrollIntoView({ block: 'nearest' });
  }, [entry]);

  /** The buttons are about to go, so the keyboard returns to the box that was typed in. */
  const answer = (action: () => void) => () => {
    const box = ref.current?.parentElement?.querySelector<HTMLElement>('[data-kind=waiting] > input');
    if (ref.current?.querySelector(':focus-visible')) box?.focus();
    action();
  };
  return (
    <Callout ref={ref} tone="problem" role="group" aria-label={words.surplus}>
      <p role="alert">{words.surplus}</p>
      <div className={common.row}>
        {groups.map((group) => (
          <Button key={group} look="outlined" onClick={answer(() => makeRoom(group))}>
            {words.free(groupName(impact, group, locale))}
          </Button>
        ))}
        <Button onClick={answer(() => makeRoom(null))}>{words.keepAll}</Button>
        <Button onClick={answer(dropWaiting)}>{words.cancel}</Button>
      </div>
    </Callout>
  );
}

/** Asks which given to free, when the value that is waiting belongs to one of these groups. */
export function Surplus({ groups }: { readonly groups: readonly Group[] }) {
  const entry = useStore((state) => state.impact.waiting[0]);
  return entry && groups.includes(groupOf(entry.key)) ? <Question entry={entry} /> : null;
}
