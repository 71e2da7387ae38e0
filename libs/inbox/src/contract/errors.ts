import { defineErrors } from '@krapao/protocol';

export const inboxConsoleErrors = defineErrors('inbox-console', {
  message_not_found: [404, 'Message not found'],
  message_changed: [409, 'The message has changed, or has moved on'],
  audience_not_found: [404, 'Audience not found'],
  page_unknown: [400, 'The button does not lead to a page of the app'],
  quiet_hours: [400, 'That time is in the quiet hours'],
  time_out_of_range: [400, 'That time has passed, or is too far ahead'],
  quota_short: [409, 'The month’s quota does not cover this'],
  tester_not_found: [404, 'No member with that mobile takes marketing in LINE'],
  line_unavailable: [503, 'LINE is not connected'],
});
