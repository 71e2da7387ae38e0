ALTER TABLE "wallet"."cards" ADD COLUMN "closed_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "wallet"."payout_accounts" ADD COLUMN "basis" text;--> statement-breakpoint
ALTER TABLE "wallet"."payout_accounts" ADD COLUMN "usable_from" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "wallet"."payout_accounts" ADD COLUMN "picture_id" text;--> statement-breakpoint
-- The others that are approved were so by their typed name. The server sorts those when it starts.
UPDATE wallet.payout_accounts a SET basis = 'finance'
FROM staff.audit_log log
WHERE a.status = 'approve' AND log.action = 'wallet.approve-account'
	AND log.details ->> 'accountId' = a.id::text AND log.details ->> 'revision' = a.revision::text;
