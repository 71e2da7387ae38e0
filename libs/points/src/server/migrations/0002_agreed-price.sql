ALTER TABLE "points"."bots" ADD COLUMN "agreed_hundredths" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "points"."bots" ADD COLUMN "agreed_days" bigint DEFAULT 0 NOT NULL;