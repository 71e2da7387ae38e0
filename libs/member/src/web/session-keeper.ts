import { request } from '@krapao/api-client';
import { chosenLanguage, useLanguage } from '@krapao/i18n';
import { useEffect, useRef } from 'react';
import { setLanguage } from '../contract';
import { setMemberId, setProfile } from './store';
import { useProfile } from './use-member';

/** Fills the session state, and tells the server which language to write its messages in. */
export function SessionKeeper(): null {
  const { data: profile } = useProfile();
  const language = useLanguage();
  const lastSent = useRef<string>(undefined);

  useEffect(() => {
    if (!profile) return;
    setMemberId(profile.memberId);
    setProfile({ name: profile.name.th, nameEN: profile.name.en });
  }, [profile]);

  useEffect(() => {
    if (!profile || !chosenLanguage() || language === (lastSent.current ?? profile.language))
      return;
    lastSent.current = language;
    request(setLanguage, { language }, { background: true }).catch(
      () => (lastSent.current = undefined),
    );
  }, [profile, language]);

  return null;
}
