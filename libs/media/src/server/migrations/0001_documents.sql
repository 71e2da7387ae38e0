CREATE TABLE "media"."allowances" (
	"member_id" text PRIMARY KEY NOT NULL,
	"mb" integer NOT NULL,
	"until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "media"."files" ADD COLUMN "pages" integer;--> statement-breakpoint
ALTER TABLE "media"."files" ADD COLUMN "milliseconds" integer;--> statement-breakpoint
ALTER TABLE "media"."allowances" ADD CONSTRAINT "allowances_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;