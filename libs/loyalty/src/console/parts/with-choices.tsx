import { useCall } from '@krapao/api-client';
import { Loaded } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type Choices, getChoices } from '../../contract/audiences';

/** A form's lists must be there before it is, or a chosen value would have no option. */
export function WithChoices({ children }: { children(choices: Choices): ReactNode }): ReactNode {
  return <Loaded query={useCall(getChoices, {})}>{children}</Loaded>;
}
