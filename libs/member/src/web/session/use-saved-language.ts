import { request } from '@krapao/api-client';
import { changeLanguage, chosenLanguage, useLanguage } from '@krapao/i18n';
import type { Language } from '@krapao/protocol';
import { useEffect, useRef } from 'react';
import { setLanguage } from '../../contract';

/** A language chosen on this device is saved for the member's messages. A new device takes the saved one. */
export function useSavedLanguage(saved: Language | undefined): void {
  const language = useLanguage();
  const lastSent = useRef<Language>(undefined);

  useEffect(() => {
    if (!saved || language === (lastSent.current ?? saved)) return;
    // Where the texts do not load, the screen stays as it is.
    if (!chosenLanguage()) return void changeLanguage(saved).catch(() => undefined);
    lastSent.current = language;
    request(setLanguage, { language }, { background: true }).catch(
      () => (lastSent.current = undefined),
    );
  }, [saved, language]);
}
