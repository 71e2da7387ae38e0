import { readOf, useStayLoggedIn, type QuickRead } from '@krapao/api-client';
import { useEffect } from 'react';
import { getProfile } from '../../contract';
import { setMemberId, setProfile } from '../store';
import { useProfile } from '../use-member';
import { useLoginAfterLapse } from './use-login-after-lapse';
import { useSavedLanguage } from './use-saved-language';

/** Fills the session state, and looks after the session for as long as it lasts. */
export function SessionKeeper(): null {
  const { data: profile } = useProfile();
  useSavedLanguage(profile?.language);
  useStayLoggedIn(getProfile);
  useLoginAfterLapse(profile !== undefined);

  useEffect(() => {
    if (!profile) return;
    setMemberId(profile.memberId);
    setProfile({ name: profile.name.th, nameEN: profile.name.en });
  }, [profile]);

  return null;
}

SessionKeeper.reads = (): QuickRead[] => [readOf(getProfile, {})];
