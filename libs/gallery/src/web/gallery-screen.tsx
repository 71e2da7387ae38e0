import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { GROUPINGS } from '../contract';
import { GroupScreen } from './groups/group-screen';
import { Overview } from './overview';
import { Tasks } from './tasks/tasks';

export function GalleryScreen(): ReactNode {
  const [params] = useSearchParams();
  const by = GROUPINGS.find((name) => params.has(name));
  const key = (by && params.get(by)) ?? '';
  return (
    <>
      {by ? <GroupScreen key={key} scope={{ by, key }} /> : <Overview />}
      <Tasks />
    </>
  );
}
