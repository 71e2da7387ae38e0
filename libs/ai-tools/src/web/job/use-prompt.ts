import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useAiStore } from '../store';

function keep(toolId: string, prompt: string): void {
  useAiStore.setState(({ prompts }) => ({ prompts: { ...prompts, [toolId]: prompt } }));
}

/** A tool's draft. A link fills it in with `?prompt=`. */
export function usePrompt(toolId: string): [string, (prompt: string) => void] {
  const [params, setParams] = useSearchParams();
  const draft = useAiStore(({ prompts }) => prompts[toolId] ?? '');
  useEffect(() => {
    const linked = params.get('prompt');
    if (linked === null) return;
    keep(toolId, linked);
    setParams(
      [...params].filter(([name]) => name !== 'prompt'),
      { replace: true },
    );
  }, [params, setParams, toolId]);
  return [draft, (prompt) => keep(toolId, prompt)];
}
