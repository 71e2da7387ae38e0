import type {} from '@testing-library/jest-dom/vitest';
import { screen } from '@testing-library/react';
import { expect } from 'vitest';

export function button(name: string | RegExp): Promise<HTMLElement> {
  return screen.findByRole('button', { name });
}

export async function sees(text: string | RegExp): Promise<void> {
  expect(await screen.findByText(text)).toBeVisible();
}
