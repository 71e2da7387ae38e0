import type { OutsideService } from '@krapao/http';
import { lineMessagingService } from './line/line-api';
import { mailService } from './mail/mail-sender';
import { smsService } from './sms/sms-sender';

export const messagingServices: OutsideService[] = [lineMessagingService, smsService, mailService];
