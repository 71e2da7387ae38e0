import { AppProviders } from '@krapao/frame';
import '@krapao/ui/fonts.css';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { startUp } from './start-up/start-up';

// While LINE starts, or they would be asked for only once the first screen has been drawn.
for (const weight of [400, 600]) document.fonts.load(`${weight} 1em Sarabun`, 'กa').catch(() => []);

const root = createRoot(document.getElementById('root') as HTMLElement);
const app = (
  <StrictMode>
    <AppProviders>
      <App />
    </AppProviders>
  </StrictMode>
);
// Outside React, which would run it twice in development. LIFF must start once. As a transition,
// the app renders in slices while the page's own logo still shows.
void startUp(() => startTransition(() => root.render(app)));
