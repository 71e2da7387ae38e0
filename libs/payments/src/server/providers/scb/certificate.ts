import { createPrivateKey, X509Certificate } from 'node:crypto';
import { ConfigError, type Env } from '@krapao/http';
import { readPem } from '../read-pem';
import type { ClientCertificate } from '../transport';

export interface ScbCertificate extends ClientCertificate {
  expiresAt: Date;
}

/** SCB's production asks for the certificate that it issued at onboarding. Its sandbox does not. */
export function readScbCertificate(env: Env): ScbCertificate | undefined {
  if (!env.SCB_CLIENT_CERT && !env.SCB_CLIENT_KEY) return undefined;
  // The text is what gets sent, since it may hold a chain.
  const { cert, leaf } = readPem(env, 'SCB_CLIENT_CERT', 'a certificate', (pem) => ({
    cert: pem,
    leaf: new X509Certificate(pem),
  }));
  const key = readPem(env, 'SCB_CLIENT_KEY', 'a private key', createPrivateKey);
  if (!leaf.checkPrivateKey(key))
    throw new ConfigError(['SCB_CLIENT_KEY is not the key of SCB_CLIENT_CERT']);
  return {
    cert,
    key: String(key.export({ type: 'pkcs8', format: 'pem' })),
    expiresAt: new Date(leaf.validTo),
  };
}
