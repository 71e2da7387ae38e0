// @vitest-environment jsdom
import { render, screen } from '@testing-library/react';
import { lazy, Suspense } from 'react';
import { expect, test } from 'vitest';
import { Loaded } from './loaded';

test('content that arrives and then waits does not hide the rest of the screen', () => {
  const StillLoading = lazy(() => new Promise(() => undefined));
  const form = (data) => (
    <Suspense>
      <input aria-label="Amount" />
      <Loaded query={{ data }} skeleton="Wait">
        {() => <StillLoading />}
      </Loaded>
    </Suspense>
  );
  const { rerender } = render(form(undefined));
  rerender(form([]));
  expect(screen.getByLabelText('Amount')).toBeVisible();
  expect(screen.getByText('Wait')).toBeVisible();
});
