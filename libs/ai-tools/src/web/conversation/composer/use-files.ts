import { useKept } from '@krapao/api-client';
import { CHAT_INPUTS, chatTool, isConversation, type ShownFile } from '../../../contract';
import { usePickedFiles } from '../../job/use-picked-files';
import type { Talk } from '../use-conversation';

export type Mode = 'ask' | 'search' | 'draw';

/** What the member has changed since the turn `after`. */
interface Choice {
  after: string | undefined;
  mode: Mode;
  reread: ShownFile[];
}

/** All of the next question but its text. It outlasts a reload. */
export interface FilesDraft {
  mode: Mode;
  setMode(mode: Mode): void;
  /** What the question will read. */
  files: ShownFile[];
  /** Those that were uploaded for it. The others are the thread's. */
  picked: ShownFile[];
  setPicked(files: ShownFile[]): void;
  reread(file: ShownFile): void;
  remove(file: ShownFile): void;
}

/** The newest of each kind, as far as one question can read. */
function withinLimits(files: ShownFile[]): ShownFile[] {
  const fitting = CHAT_INPUTS.flatMap(({ purpose, max }) =>
    files.filter((file) => file.purpose === purpose.name).slice(-max),
  );
  return files.filter((file) => fitting.includes(file));
}

/** A question in a chat reads what the last one read, until the member takes a file away. */
export function useFiles({ tool, threadId, thread }: Talk): FilesDraft {
  const [picked, setPicked] = usePickedFiles(tool.id);
  const [kept, keepChoice] = useKept<Choice>(`ai-tools.choice.${tool.id}`);
  const turns = thread.data?.jobs ?? [];
  const after = turns.at(-1)?.id;
  const last = turns.findLast((job) => isConversation(job.tool));
  const choice: Choice =
    kept && kept.after === after
      ? kept
      : { after, mode: last?.options.webSearch ? 'search' : 'ask', reread: last?.files ?? [] };

  function chatFiles(): ShownFile[] {
    // The thread's own have fresher links.
    const reread = choice.reread.map(
      (file) => thread.data?.files.find(({ id }) => id === file.id) ?? file,
    );
    return withinLimits([...reread, ...picked]);
  }
  const ownFiles = threadId ? (thread.data?.files ?? []) : picked;

  return {
    mode: choice.mode,
    setMode: (mode) => keepChoice({ ...choice, mode }),
    files: tool === chatTool ? chatFiles() : ownFiles,
    picked,
    setPicked: (files) => setPicked(tool === chatTool ? withinLimits(files) : files),
    reread: (file) => keepChoice({ ...choice, reread: withinLimits([...choice.reread, file]) }),
    remove({ id }) {
      setPicked(picked.filter((file) => file.id !== id));
      keepChoice({ ...choice, reread: choice.reread.filter((file) => file.id !== id) });
    },
  };
}
