CREATE SCHEMA "ai_tools";
--> statement-breakpoint
CREATE TABLE "ai_tools"."examples" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ai_tools"."examples_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"tool" text NOT NULL,
	"topic" text NOT NULL,
	"title" jsonb NOT NULL,
	"prompt" jsonb NOT NULL,
	"options" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"file_id" text
);
--> statement-breakpoint
CREATE TABLE "ai_tools"."gemini_files" (
	"file_id" text PRIMARY KEY NOT NULL,
	"uri" text NOT NULL,
	"usable_until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ai_tools"."jobs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"seq" bigint GENERATED ALWAYS AS IDENTITY (sequence name "ai_tools"."jobs_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text,
	"thread_id" uuid,
	"tool" text NOT NULL,
	"engine" text NOT NULL,
	"status" text NOT NULL,
	"prompt" text NOT NULL,
	"options" jsonb NOT NULL,
	"text" text DEFAULT '' NOT NULL,
	"model" text,
	"grounding" jsonb,
	"result_ids" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"failure" jsonb,
	"price" integer NOT NULL,
	"charged" integer DEFAULT 0 NOT NULL,
	"holds" jsonb NOT NULL,
	"alive_until" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "jobs_seq_unique" UNIQUE("seq")
);
--> statement-breakpoint
CREATE TABLE "ai_tools"."preferences" (
	"member_id" text PRIMARY KEY NOT NULL,
	"answer_language" text,
	"to_line" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ai_tools"."threads" (
	"id" uuid PRIMARY KEY NOT NULL,
	"member_id" text NOT NULL,
	"tool" text NOT NULL,
	"preset" text,
	"title" text NOT NULL,
	"files" jsonb NOT NULL,
	"last_seq" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ai_tools"."gemini_files" ADD CONSTRAINT "gemini_files_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "media"."files"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ADD CONSTRAINT "jobs_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ADD CONSTRAINT "jobs_thread_id_threads_id_fk" FOREIGN KEY ("thread_id") REFERENCES "ai_tools"."threads"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ai_tools"."preferences" ADD CONSTRAINT "preferences_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ai_tools"."threads" ADD CONSTRAINT "threads_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "jobs_thread_id_seq_index" ON "ai_tools"."jobs" USING btree ("thread_id","seq");--> statement-breakpoint
CREATE INDEX "jobs_member_id_index" ON "ai_tools"."jobs" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "jobs_created_at_index" ON "ai_tools"."jobs" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "jobs_active" ON "ai_tools"."jobs" USING btree ("engine","seq") WHERE status in ('waiting', 'running');--> statement-breakpoint
CREATE INDEX "threads_member_id_last_seq_index" ON "ai_tools"."threads" USING btree ("member_id","last_seq");