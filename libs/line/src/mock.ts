import { LiffMockPlugin, type ExtendedInit, type LiffMockApi } from '@line/liff-mock';
import { liff } from './sdk';

interface SandboxAccount {
  userId: string;
  idToken: string;
}

/** The sandbox plays the phone's GPS for a while after a tap on one of its store links. */
function playPosition(): void {
  const [, latitude, longitude] =
    /\bsandbox_position=([\d.-]+)_([\d.-]+)/.exec(document.cookie) ?? [];
  if (!latitude) return;
  const coords = { latitude: Number(latitude), longitude: Number(longitude), accuracy: 10 };
  navigator.geolocation.getCurrentPosition = (found) => found({ coords } as GeolocationPosition);
}

/** Starts LIFF as the LINE account that was picked in the sandbox. Only the demo loads this. */
export async function initMock(liffId: string, mockUrl: string): Promise<void> {
  playPosition();
  const response = await fetch(`${mockUrl}/account`);
  const { account } = (await response.json()) as { account: SandboxAccount | null };

  // Its types expect the full SDK, of which it needs only `isInClient`.
  liff.use(new LiffMockPlugin() as never);
  const mocked = liff as unknown as { init: ExtendedInit; $mock: LiffMockApi };
  await mocked.init({ liffId, mock: true });
  mocked.$mock.set((data) => ({
    ...data,
    isLoggedIn: account !== null,
    isApiAvailable: false,
    getOS: 'web',
    getAccessToken: account && `sandbox-access.${account.userId}`,
    getIDToken: account?.idToken ?? null,
    getProfile: { userId: account?.userId ?? '', displayName: account?.userId ?? '' },
  }));
  // The mock gives no profile until its own login has been called.
  liff.login();

  liff.login = ({ redirectUri = location.href } = {}) => {
    const next = redirectUri.slice(location.origin.length);
    location.assign(account ? next : `${mockUrl}/login?next=${encodeURIComponent(next)}`);
  };
  liff.permanentLink.createUrlBy = (url) => Promise.resolve(url);
}
