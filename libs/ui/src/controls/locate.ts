interface Fix {
  latitude: number;
  longitude: number;
  accuracyMetres: number;
}

const TIMEOUT_MS = 15_000;

/** Null when GPS is off, refused or too slow. */
export function locate(): Promise<Fix | null> {
  return new Promise((resolve) => {
    if (!('geolocation' in navigator)) return resolve(null);
    // The browser's own timeout does not run while its permission prompt goes unanswered.
    const timer = setTimeout(() => resolve(null), 2 * TIMEOUT_MS);
    function finish(found: Fix | null): void {
      clearTimeout(timer);
      resolve(found);
    }
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude, accuracy } }) =>
        finish({ latitude, longitude, accuracyMetres: accuracy }),
      () => finish(null),
      { enableHighAccuracy: true, timeout: TIMEOUT_MS, maximumAge: 10_000 },
    );
  });
}
