CREATE TABLE "media"."upload_parts" (
	"id" text PRIMARY KEY NOT NULL,
	"upload_id" text NOT NULL,
	"start" integer
);
--> statement-breakpoint
CREATE TABLE "media"."uploads" (
	"id" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"uploader" text NOT NULL,
	"member_id" text,
	"bytes" integer NOT NULL,
	"received" integer DEFAULT 0 NOT NULL,
	"wrapped_key" text,
	"touched_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "media"."upload_parts" ADD CONSTRAINT "upload_parts_upload_id_uploads_id_fk" FOREIGN KEY ("upload_id") REFERENCES "media"."uploads"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "media"."uploads" ADD CONSTRAINT "uploads_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "upload_parts_upload_id_index" ON "media"."upload_parts" USING btree ("upload_id");--> statement-breakpoint
CREATE INDEX "uploads_uploader_index" ON "media"."uploads" USING btree ("uploader");--> statement-breakpoint
CREATE INDEX "uploads_member_id_index" ON "media"."uploads" USING btree ("member_id");