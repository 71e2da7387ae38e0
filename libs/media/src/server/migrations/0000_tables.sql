CREATE SCHEMA "media";
--> statement-breakpoint
CREATE TABLE "media"."files" (
	"id" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"member_id" text,
	"upload_key" text NOT NULL,
	"is_public" boolean NOT NULL,
	"outlasts_account" boolean NOT NULL,
	"wrapped_key" text,
	"format" text NOT NULL,
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"bytes" integer NOT NULL,
	"attached" boolean DEFAULT false NOT NULL,
	"uploaded_at" timestamp with time zone NOT NULL,
	CONSTRAINT "files_uploadKey_unique" UNIQUE("upload_key")
);
--> statement-breakpoint
ALTER TABLE "media"."files" ADD CONSTRAINT "files_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "files_member_id_purpose_index" ON "media"."files" USING btree ("member_id","purpose");--> statement-breakpoint
CREATE INDEX "files_unattached" ON "media"."files" USING btree ("uploaded_at") WHERE not attached;