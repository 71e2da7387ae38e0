import { chakra, Flex } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { filePath } from '@krapao/media/contract';
import { PicturePicker, useFileUrl } from '@krapao/media/web';
import { LANGUAGES, type CallInput, type Localized } from '@krapao/protocol';
import { Dialog, SmallButton } from '@krapao/staff/console';
import { SelectField, Skeleton, TextAreaField, TextField } from '@krapao/ui';
import { Suspense, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import {
  EXAMPLE_PICTURE,
  fieldsInUse,
  findPictureTool,
  initialOptions,
  MAX_PROMPT_CHARACTERS,
  saveExample,
  TOPICS,
  type Example,
} from '../contract';
import { OptionField } from '../web/fields/option-field';
import { useT } from './texts';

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
  const fileUrl = useFileUrl();
  const blank = { th: '', en: '' };
  const defaultValues: CallInput<typeof saveExample> = example ?? {
    tool: tools[0]?.id ?? '',
    topic: TOPICS[0],
    title: blank,
    prompt: blank,
    options: {},
    fileId: null,
  };
  const form = useCallForm(saveExample, {
    edits: example,
    defaultValues,
    toInput: (values) => values,
    onSuccess: onClose,
  });
  const { control, setValue } = form;
  const [fileId, toolId, options] = useWatch({ control, name: ['fileId', 'tool', 'options'] });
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
      <SelectField
        label={t('tool')}
        {...form.field('tool', { onChange: () => setValue('options', {}) })}
      >
        {tools.map(({ id, name }) => (
          <option key={id} value={id}>
            {name[language]}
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
      {fileId ? (
        <Flex align="center" gap={3}>
          <chakra.img
            src={fileUrl(filePath(fileId, 'thumbnail'))}
            alt=""
            boxSize={24}
            objectFit="cover"
            rounded="control"
          />
          <SmallButton onClick={() => setValue('fileId', null)}>
            {t('examples.removePicture')}
          </SmallButton>
        </Flex>
      ) : (
        <Suspense fallback={<Skeleton h={12} />}>
          <PicturePicker
            purpose={EXAMPLE_PICTURE}
            onUploaded={({ id }) => setValue('fileId', id)}
          />
        </Suspense>
      )}
    </Dialog>
  );
}
