import { defineErrors } from '@krapao/protocol';

export const corporateErrors = defineErrors('corporate', {
  invitation_not_found: [404, 'No such invitation'],
  licence_expired: [409, 'The licence has expired'],
  licence_suspended: [409, 'The licence is suspended'],
  licence_full: [409, 'Every seat of the licence is taken'],
  already_joined: [409, 'The member already belongs to a corporate'],
  already_colleague: [409, 'That person has joined already'],
  removed: [403, 'An admin removed this member, who now needs a personal invitation'],
  not_joined: [403, 'The member belongs to no corporate'],
  not_admin: [403, 'Only an admin of the corporate may do this'],
  person_not_found: [404, 'That person is not in this corporate'],
  own_supervisor: [409, 'Nobody can supervise themselves'],
  last_admin: [409, 'The last admin must hand over first'],
  price_changed: [409, 'The price has changed'],
  already_in: [409, 'Already checked in'],
  not_in: [409, 'Not checked in'],
});

export const licenceErrors = defineErrors('corporate-console', {
  no_admin: [409, 'The corporate has no admin to receive the tax invoice'],
  seats_in_use: [409, 'More seats than that are in use'],
  no_free_seat: [409, 'Every seat of the licence is taken'],
  no_such_member: [404, 'No active member has that mobile number'],
  joined_elsewhere: [409, 'That member belongs to another corporate'],
});

export const LAPSED_ERRORS = ['licence_expired', 'licence_suspended'] as const;
