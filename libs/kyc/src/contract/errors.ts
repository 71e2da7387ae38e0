import { defineErrors } from '@krapao/protocol';

export const kycErrors = defineErrors('kyc', {
  not_open: [409, 'The application cannot be changed in its present status'],
  consent_required: [400, 'Consent to the use of face data is needed first'],
  field_invalid: [400, 'A field of the application is missing or invalid'],
  laser_code_invalid: [400, 'Back number invalid'],
  document_expired: [400, 'The document has expired'],
  citizen_id_taken: [409, 'Citizen id already used by another member'],
  passport_taken: [409, 'Passport already used by another member'],
  face_unusable: [422, 'Face comparison failed: take off any hat or glasses'],
  liveness_required: [400, 'The head turns have not been recorded'],
  liveness_link_dead: [410, 'The link has been used or has expired'],
  correction_unchanged: [400, 'The correction changes nothing'],
});
