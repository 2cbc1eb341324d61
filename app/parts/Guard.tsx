import { Component, type ReactNode } from 'react';
import { useText } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';

function Failure({ onRetry }: { readonly onRetry: () => void }) {
  const { shell } = useText();
  return (
    <div className="callout problem" role="alert">
      <p>{shell.panelFailed}</p>
      <Button look="outlined" onClick={onRetry}>
        {shell.retry}
      </Button>
    </div>
  );
}

/** Keeps one part's exception from taking the page down. The part is tried again when the scene changes. */
export class Guard extends Component<{ readonly children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };
  private stopWatching?: () => void;
  private readonly retry = () => this.setState({ hasFailed: false });

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override componentDidMount() {
    this.stopWatching = useStore.subscribe((state, before) => {
      if (this.state.hasFailed && state.settled !== before.settled) this.retry();
    });
  }

  override componentWillUnmount() {
    this.stopWatching?.();
  }

  override render() {
    return this.state.hasFailed ? <Failure onRetry={this.retry} /> : this.props.children;
  }
}
