CREATE TABLE "ai_tools"."origins" (
	"source_id" text PRIMARY KEY NOT NULL,
	"picture_id" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ai_tools"."examples" ADD COLUMN "before_file_id" text;--> statement-breakpoint
ALTER TABLE "ai_tools"."examples" ADD COLUMN "featured" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "ai_tools"."origins" ADD CONSTRAINT "origins_source_id_files_id_fk" FOREIGN KEY ("source_id") REFERENCES "media"."files"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "jobs_results" ON "ai_tools"."jobs" USING gin ("result_ids");