const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** As `api-sandbox.partners.scb`, `api-uat.partners.scb`, `sandbox-pgw.2c2p.com` and `demo2.2c2p.com`. */
const TEST_HOST = /sandbox|^demo\d*\.|(^|[.-])(uat|staging)[.-]/;

export const isLoopback = (hostname: string): boolean => LOOPBACK.test(hostname);

/** Loopback, or a bare name such as a compose file gives its services. */
export const isNearby = (hostname: string): boolean =>
  isLoopback(hostname) || !/[.:]/.test(hostname);

/** A provider's own test service, where nobody pays real money. SCB's also shows in its path. */
export function isTestAddress({ hostname, pathname }: URL): boolean {
  return TEST_HOST.test(hostname) || pathname.includes('/partners/sandbox');
}

/** Neither a test service nor something of the operator's own, such as a stand-in. */
export const isLiveAddress = (url: URL): boolean => !isTestAddress(url) && !isNearby(url.hostname);
