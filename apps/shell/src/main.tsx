import { AppProviders } from '@krapao/frame';
import '@krapao/ui/fonts.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { startUp } from './start-up/start-up';

// Outside React, which would run it twice in development. LIFF must start once.
void startUp();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <AppProviders>
      <App />
    </AppProviders>
  </StrictMode>,
);
