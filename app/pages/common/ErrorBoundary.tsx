import { Component, type ReactNode } from 'react';
import { selectEdited } from '../../store/base-selectors.ts';
import { subscribe, useText } from '../../store/hooks.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';

function Failure({ onRetry }: { readonly onRetry: () => void }) {
  const { shell } = useText();
  return (
    <Callout tone="problem" role="alert" data-failed>
      <p>{shell.panelFailed}</p>
      <Button look="outlined" onClick={onRetry}>
        {shell.retry}
      </Button>
    </Callout>
  );
}

/** Keeps one part's exception from taking the page down. The part is tried again when the scene changes. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };
  private stopWatching?: () => void;
  private readonly retry = () => this.setState({ hasFailed: false });

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override componentDidMount() {
    this.stopWatching = subscribe((state, before) => {
      const hasChanged = selectEdited(state).committed !== selectEdited(before).committed;
      if (this.state.hasFailed && hasChanged) this.retry();
    });
  }

  override componentWillUnmount() {
    this.stopWatching?.();
  }

  override render() {
    return this.state.hasFailed ? <Failure onRetry={this.retry} /> : this.props.children;
  }
}
