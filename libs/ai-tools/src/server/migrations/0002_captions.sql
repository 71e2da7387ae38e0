ALTER TABLE "ai_tools"."jobs" ADD COLUMN "captions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ADD COLUMN "missing" integer DEFAULT 0 NOT NULL;