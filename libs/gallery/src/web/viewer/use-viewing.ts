import { useNavigate } from '@krapao/ui';
import { useLocation } from 'react-router-dom';

interface Viewing {
  /** The item that the viewer was opened on. */
  id?: string;
  open(id: string): void;
  close(): void;
}

/** The viewer is an entry in the history, so that the phone's back button closes it. */
export function useViewing(): Viewing {
  const { search, state } = useLocation();
  const navigate = useNavigate();
  return {
    id: (state as { viewing?: string } | null)?.viewing,
    open: (viewing) => void navigate(`?${search.slice(1)}`, { state: { viewing } }),
    close: () => void navigate(-1),
  };
}
