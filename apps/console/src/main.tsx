import { AppProviders } from '@krapao/frame';
import '@krapao/ui/fonts.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <AppProviders wide>
      <App />
    </AppProviders>
  </StrictMode>,
);
