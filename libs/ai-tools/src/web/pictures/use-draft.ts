import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { initialOptions, type PictureTool, type ToolOptions } from '../../contract';
import { usePrompt } from '../job/use-prompt';
import { useAiStore, type Photos } from '../store';
import type { Photo } from './canvas/photo';

export interface PictureDraft extends Omit<Photos, 'tool'> {
  prompt: string;
  options: ToolOptions;
  setPrompt(prompt: string): void;
}

export function changeOptions({ id }: PictureTool, changed: ToolOptions): void {
  useAiStore.setState(({ options }) => ({
    options: { ...options, [id]: { ...options[id], ...changed } },
  }));
}

export function changePhotos({ id: tool }: PictureTool, changed: Omit<Photos, 'tool'>): void {
  useAiStore.setState(({ photos }) => ({
    photos: { ...(photos?.tool === tool && photos), sentAs: undefined, ...changed, tool },
  }));
}

/** Gives the tool a new picture to work on. */
export function beginWith(tool: PictureTool, source: Photo): void {
  changePhotos(tool, { source });
  changeOptions(tool, { ...tool.source?.suggests?.(source.pixels) } as ToolOptions);
}

function parseOptions(tool: PictureTool, json: string): ToolOptions {
  try {
    return tool.options?.parse(JSON.parse(json)) ?? {};
  } catch {
    return {};
  }
}

/** A link fills it in with `?prompt=`, and with `?options=` as JSON. */
export function useDraft(tool: PictureTool): PictureDraft {
  const [params, setParams] = useSearchParams();
  const [typed, setPrompt] = usePrompt(tool.id);
  const chosen = useAiStore(({ options }) => options[tool.id]);
  const photos = useAiStore((state) => (state.photos?.tool === tool.id ? state.photos : undefined));
  useEffect(() => {
    const linked = params.get('options');
    if (linked === null) return;
    changeOptions(tool, parseOptions(tool, linked));
    setParams(
      [...params].filter(([name]) => name !== 'options'),
      { replace: true },
    );
  }, [params, setParams, tool]);
  const options = { ...initialOptions(tool), ...chosen };
  return { ...photos, prompt: tool.prompt ? typed : '', options, setPrompt };
}
