/** What people call the column of mobile numbers. */
export const MOBILE_HEADERS = [
  'mobile',
  'phone',
  'mobile number',
  'mobile no',
  'phone number',
  'tel',
  'เบอร์มือถือ',
  'เบอร์โทร',
  'เบอร์โทรศัพท์',
  'เบอร์โทรศัพท์มือถือ',
  'โทรศัพท์',
  'มือถือ',
] as const;
