CREATE TABLE "ai_tools"."spending" (
	"day" text PRIMARY KEY NOT NULL,
	"satang" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ai_tools"."gemini_files" DROP CONSTRAINT "gemini_files_file_id_files_id_fk";
--> statement-breakpoint
ALTER TABLE "ai_tools"."gemini_files" ADD COLUMN "ready" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ADD COLUMN "least_price" integer;--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ADD COLUMN "cost_satang" integer DEFAULT 0 NOT NULL;