ALTER TABLE "shop"."returns" ADD COLUMN "worth_satang" bigint;--> statement-breakpoint
ALTER TABLE "shop"."returns" ADD COLUMN "short_satang" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "shop"."returns" ADD COLUMN "correctable_until" timestamp with time zone;