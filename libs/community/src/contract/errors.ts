import { defineErrors } from '@krapao/protocol';

export const communityErrors = defineErrors('community', {
  promotion_code_not_found: [404, 'Promotion code not found'],
  recommender_limit_reached: [409, 'The recommender has reached the limit of friends'],
  already_in_community: [409, 'Already in a community'],
  own_community: [409, 'This code is yours, or belongs to someone you brought in'],
  phone_invalid: [400, 'The mobile number is invalid'],
  citizen_id_invalid: [400, 'The citizen id is invalid'],
  passport_invalid: [400, 'The passport number is invalid'],
  phone_not_found: [404, 'Phone number not found'],
  citizen_id_not_found: [404, 'Citizen id not found'],
  passport_not_found: [404, 'Passport not found'],
  not_in_community: [403, 'This user is not in your community'],
  already_verified: [409, 'This friend is verified already'],
  already_reminded: [429, 'This friend has been reminded today'],
});
