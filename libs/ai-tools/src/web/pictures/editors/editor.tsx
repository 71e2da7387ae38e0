import { useNavigate } from '@krapao/ui';
import type { ComponentType, ReactNode } from 'react';
import type { Framing, PictureEditor, PictureTool, SizeRule } from '../../../contract';
import { framingOf, type Photo } from '../canvas/photo';
import { changePhotos, useDraft } from '../use-draft';

export interface EditorProps {
  photo: Photo;
  rule: SizeRule;
  framing: Framing;
  editor: PictureEditor | undefined;
  onChange(photo: Photo): void;
  onDone(): void;
}

/** Puts an editor to work on a tool's draft. Each change applies at once, so going back loses nothing. */
export const onDraft = (Editor: ComponentType<EditorProps>): ComponentType<{ tool: PictureTool }> =>
  function DraftEditor({ tool }): ReactNode {
    const navigate = useNavigate();
    const { source: photo, options } = useDraft(tool);
    const rule = tool.source?.sizes(options);
    if (!photo || !rule) return null;
    return (
      <Editor
        photo={photo}
        rule={rule}
        framing={framingOf(photo, rule)}
        editor={tool.source?.editor}
        onChange={(source) => changePhotos(tool, { source })}
        onDone={() => void navigate(-1)}
      />
    );
  };
