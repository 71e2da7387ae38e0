export const TIMEOUT_MS = 20_000;

/** ky's time-out ends with the headers, and a body can stall after them. */
export function readJson<Body>(response: Response): Promise<Body> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The reply stalled.')), TIMEOUT_MS);
    response
      .json()
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}
