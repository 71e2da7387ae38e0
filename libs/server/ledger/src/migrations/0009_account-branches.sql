ALTER TABLE "ledger"."accounts" DROP CONSTRAINT "accounts_identity";--> statement-breakpoint
ALTER TABLE "ledger"."accounts" ADD COLUMN "branch" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "ledger"."accounts" ADD CONSTRAINT "accounts_identity" UNIQUE NULLS NOT DISTINCT("owner_id","asset","name","branch");