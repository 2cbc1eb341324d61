import type { ComponentProps, Ref } from 'react';
import { useText } from '../../store/hooks.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

type Props<Name extends string> = Omit<ComponentProps<typeof Tabs<Name>>, 'label'> & {
  readonly className?: string;
  readonly ref?: Ref<HTMLElement>;
};

/** The right-hand panel of a working page. Its children are the open tab's contents. */
export function MathematicsTabs<Name extends string>({ className, ref, children, ...tabs }: Props<Name>) {
  const { mathematics } = useText().shell;
  return (
    <aside ref={ref} id="mathematics" className={className} aria-label={mathematics}>
      <Tabs label={mathematics} {...tabs}>
        <ErrorBoundary>{children}</ErrorBoundary>
      </Tabs>
    </aside>
  );
}
