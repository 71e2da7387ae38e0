import { lazyScreen } from '@krapao/frame';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { CheckScreen } from './check-screen';

const UploadScreen = lazyScreen(() => import('./upload-screen'), 'UploadScreen');

/** `?id=` sends a bank's slip for a payment. `?ref=`, from the QR on one of ours, checks that. */
export function SlipScreen(): ReactNode {
  return useSearchParams()[0].has('id') ? <UploadScreen /> : <CheckScreen />;
}
