CREATE SCHEMA "settings";
--> statement-breakpoint
CREATE TABLE "settings"."changes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "settings"."changes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"key" text NOT NULL,
	"content" jsonb NOT NULL,
	"effective_from" timestamp with time zone NOT NULL,
	"changed_by" text NOT NULL,
	"changed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "changes_key_effective_from_index" ON "settings"."changes" USING btree ("key","effective_from");