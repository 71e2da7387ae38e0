import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { type CallInput, LANGUAGES, type Localized } from '@krapao/protocol';
import { Dialog } from '@krapao/staff/console';
import { Checkbox, SelectField, TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import {
  type Example,
  fieldsInUse,
  findPictureTool,
  initialOptions,
  MAX_PROMPT_CHARACTERS,
  saveExample,
  TOPICS,
} from '../contract';
import { OptionField } from '../web/fields/option-field';
import { PictureField } from './picture-field';
import { useT } from './texts';
import { toolName } from './tool-name';

interface ExampleDialogProps {
  tools: { id: string; name: Localized }[];
  example: Example | undefined;
  onClose(): void;
}

const FIELDS = [
  { name: 'title', label: 'examples.name', maxLength: 100, Field: TextField },
  {
    name: 'prompt',
    label: 'examples.prompt',
    maxLength: MAX_PROMPT_CHARACTERS,
    Field: TextAreaField,
  },
] as const;

export function ExampleDialog({ tools, example, onClose }: ExampleDialogProps): ReactNode {
  const t = useT();
  const language = useLanguage();

  const blank = { th: '', en: '' };
  const defaultValues: CallInput<typeof saveExample> = example ?? {
    tool: tools[0]?.id ?? '',
    topic: TOPICS[0],
    title: blank,
    prompt: blank,
    options: {},
    fileId: null,
    beforeFileId: null,
    featured: true,
  };
  const form = useCallForm(saveExample, {
    edits: example,
    defaultValues,
    toInput: (values) => values,
    onSuccess: onClose,
  });
  const { control, setValue } = form;
  const [fileId, beforeFileId, featured, toolId, options] = useWatch({
    control,
    name: ['fileId', 'beforeFileId', 'featured', 'tool', 'options'],
  });
  function forgetToolsOwn(): void {
    setValue('options', {});
    setValue('beforeFileId', null);
  }
  const tool = findPictureTool(toolId);
  const optionFields = tool
    ? fieldsInUse(tool, {
        options: { ...initialOptions(tool), ...options },
        hasPicture: Boolean(tool.source && !tool.source.optional),
      })
    : [];

  return (
    <Dialog
      title={t(example ? 'edit' : 'examples.add')}
      submitLabel={t('examples.save')}
      form={form}
      onClose={onClose}
    >
      <SelectField label={t('tool')} {...form.field('tool', { onChange: forgetToolsOwn })}>
        {tools.map((listed) => (
          <option key={listed.id} value={listed.id}>
            {toolName(listed, language)}
          </option>
        ))}
      </SelectField>
      <SelectField label={t('examples.topic')} {...form.field('topic')}>
        {TOPICS.map((topic) => (
          <option key={topic} value={topic}>
            {t(`topics.${topic}`)}
          </option>
        ))}
      </SelectField>
      {FIELDS.flatMap(({ name, label, maxLength, Field }) =>
        LANGUAGES.map((code) => (
          <Field
            key={name + code}
            label={`${t(label)} (${t(`languages.${code}`)})`}
            maxLength={maxLength}
            {...form.field(`${name}.${code}`, { required: true })}
          />
        )),
      )}
      {optionFields.map(([name, field]) => (
        <OptionField
          key={name}
          field={field}
          value={options[name]}
          onChange={(value) => setValue('options', { ...options, [name]: value })}
        />
      ))}
      {tool?.source && (
        <PictureField
          label={t('examples.before')}
          fileId={beforeFileId}
          onChange={(id) => setValue('beforeFileId', id)}
        />
      )}
      <PictureField
        label={t(tool ? 'examples.after' : 'examples.picture')}
        fileId={fileId}
        onChange={(id) => setValue('fileId', id)}
      />
      {tool && (
        <Checkbox
          label={t('examples.featured')}
          checked={featured}
          onChange={({ target }) => setValue('featured', target.checked)}
        />
      )}
    </Dialog>
  );
}
