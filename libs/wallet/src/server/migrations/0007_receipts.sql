ALTER TABLE "wallet"."requests" ADD COLUMN "receipt" jsonb;--> statement-breakpoint
ALTER TABLE "wallet"."requests" ADD COLUMN "own_ticks" integer[];--> statement-breakpoint
ALTER TABLE "wallet"."shares" ADD COLUMN "ticks" integer[];