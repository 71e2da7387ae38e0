ALTER TABLE "payments"."returns" ADD COLUMN "sent_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "payments"."returns" ADD COLUMN "accepted_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "payments"."returns" ADD COLUMN "refusals" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- A refund that 2C2P called pending, or that timed out, was recorded as refused. It may be paid.
UPDATE payments.returns
   SET sent_at = changed_at, status = CASE status WHEN 'refused' THEN 'unknown' ELSE status END
 WHERE status IN ('sending', 'refused', 'unknown');
