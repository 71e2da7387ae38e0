CREATE SCHEMA "kyc";
--> statement-breakpoint
CREATE TABLE "kyc"."cases" (
	"member_id" text PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"draft" text,
	"draft_saved_at" timestamp with time zone,
	"frames" jsonb,
	"due_on" text,
	"risk" text,
	"claimed_by" uuid,
	"claimed_until" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "kyc"."decisions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "kyc"."decisions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"version" integer NOT NULL,
	"status" text NOT NULL,
	"staff_id" uuid,
	"grounds" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "kyc"."holidays" (
	"day" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "kyc"."liveness_links" (
	"secret_hash" text PRIMARY KEY NOT NULL,
	"member_id" text NOT NULL,
	"turns" jsonb,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "kyc"."submissions" (
	"member_id" text NOT NULL,
	"version" integer NOT NULL,
	"form" text NOT NULL,
	"frames" jsonb NOT NULL,
	"identity_hash" text NOT NULL,
	"expires_on" text,
	"face_score" real,
	"submitted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "submissions_member_id_version_pk" PRIMARY KEY("member_id","version")
);
--> statement-breakpoint
ALTER TABLE "kyc"."cases" ADD CONSTRAINT "cases_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kyc"."cases" ADD CONSTRAINT "cases_claimed_by_accounts_id_fk" FOREIGN KEY ("claimed_by") REFERENCES "staff"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kyc"."decisions" ADD CONSTRAINT "decisions_member_id_cases_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "kyc"."cases"("member_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kyc"."decisions" ADD CONSTRAINT "decisions_staff_id_accounts_id_fk" FOREIGN KEY ("staff_id") REFERENCES "staff"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kyc"."liveness_links" ADD CONSTRAINT "liveness_links_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kyc"."submissions" ADD CONSTRAINT "submissions_member_id_cases_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "kyc"."cases"("member_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "cases_status_due_on_index" ON "kyc"."cases" USING btree ("status","due_on");--> statement-breakpoint
CREATE INDEX "decisions_member_id_index" ON "kyc"."decisions" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "submissions_identity_hash_index" ON "kyc"."submissions" USING btree ("identity_hash");