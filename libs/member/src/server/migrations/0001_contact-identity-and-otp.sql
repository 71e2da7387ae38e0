CREATE TABLE "member"."otp_sends" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "member"."otp_sends_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"destination" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "member"."otps" (
	"purpose" text NOT NULL,
	"destination" text NOT NULL,
	"asked_by" text NOT NULL,
	"code_hash" text,
	"expires_at" timestamp with time zone NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"failures_clear_at" timestamp with time zone,
	CONSTRAINT "otps_purpose_destination_pk" PRIMARY KEY("purpose","destination")
);
--> statement-breakpoint
ALTER TABLE "member"."members" DROP CONSTRAINT "members_mobile";--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "status_reason" text;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "email" text;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "email_verified_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "identity_kind" text;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "identity_hash" text;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "identity_encrypted" text;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "deleted_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "mobile_hash" text;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "retained_record" text;--> statement-breakpoint
CREATE INDEX "otp_sends_destination_at_index" ON "member"."otp_sends" USING btree ("destination","at");--> statement-breakpoint
CREATE UNIQUE INDEX "members_mobile" ON "member"."members" USING btree ("mobile") WHERE status <> 'deleted';--> statement-breakpoint
CREATE UNIQUE INDEX "members_identity" ON "member"."members" USING btree ("identity_hash") WHERE status <> 'deleted';--> statement-breakpoint
CREATE UNIQUE INDEX "members_email" ON "member"."members" USING btree ("email") WHERE email_verified_at is not null;