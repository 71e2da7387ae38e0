import { Button, EmptyState } from '@krapao/ui';
import { Component, type ReactNode } from 'react';
import { FullPage } from '../full-page';
import { useT } from '../texts';

const RELOADED_AT = 'frame.reloadedAt';
const LOOP_WINDOW_MS = 300_000;

const isLostChunk = (error: Error): boolean => error.name === 'ChunkLoadError';

/** A deploy removes the old chunks, and a reload fetches the new ones. Once: it may not be that. */
function reloadOnce(): void {
  const sinceLast = Math.abs(Date.now() - Number(sessionStorage.getItem(RELOADED_AT)));
  if (!navigator.onLine || sinceLast < LOOP_WINDOW_MS) return;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  location.reload();
}

function Failure({ error, inline }: { error: Error; inline?: boolean }): ReactNode {
  const t = useT();
  const message = (
    <EmptyState
      drawing="trouble"
      title={t('failure.title')}
      text={t(isLostChunk(error) ? 'failure.chunk' : 'failure.other')}
    >
      <Button onClick={() => location.reload()}>{t('failure.reload')}</Button>
    </EmptyState>
  );
  return inline ? message : <FullPage title={t('failure.title')}>{message}</FullPage>;
}

/** Keeps a screen that failed to load or render, or with `inline` a part of one, from blanking the app. */
export class FailureBoundary extends Component<{ inline?: boolean; children: ReactNode }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override componentDidCatch(error: Error): void {
    if (isLostChunk(error)) reloadOnce();
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Failure error={error} inline={this.props.inline} /> : this.props.children;
  }
}
