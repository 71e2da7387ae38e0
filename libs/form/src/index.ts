export type { CallForm, FieldProps, FieldRules } from './call-form';
export { Form, FormFailure, useSurroundingForm } from './form';
export { useCallForm } from './use-call-form';
