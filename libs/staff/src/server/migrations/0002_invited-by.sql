ALTER TABLE "staff"."accounts" ADD COLUMN "invited_by" uuid;--> statement-breakpoint
ALTER TABLE "staff"."accounts" ADD COLUMN "invited_at" timestamp with time zone;