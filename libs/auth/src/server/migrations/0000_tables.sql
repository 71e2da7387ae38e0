CREATE SCHEMA "auth";
--> statement-breakpoint
CREATE TABLE "auth"."answer_locks" (
	"member_id" text PRIMARY KEY NOT NULL,
	"locked_until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "auth"."pin_resets" (
	"owner" text PRIMARY KEY NOT NULL,
	"member_id" text NOT NULL,
	"passed" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "auth"."terms_acceptances" (
	"member_id" text PRIMARY KEY NOT NULL,
	"accepted_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "auth"."answer_locks" ADD CONSTRAINT "answer_locks_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "auth"."pin_resets" ADD CONSTRAINT "pin_resets_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "auth"."terms_acceptances" ADD CONSTRAINT "terms_acceptances_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "pin_resets_member_id_index" ON "auth"."pin_resets" USING btree ("member_id");