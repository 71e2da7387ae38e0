CREATE TABLE "member"."recoveries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"member_id" text NOT NULL,
	"kind" text NOT NULL,
	"status" text NOT NULL,
	"new_mobile" text,
	"old_mobile_hash" text,
	"staff_ids" jsonb NOT NULL,
	"decided_by" text,
	"asked_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "member"."security_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "member"."security_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"kind" text NOT NULL,
	"outcome" text NOT NULL,
	"line_user_id" text,
	"address" text,
	"user_agent" text,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "member"."sms_days" (
	"day" text PRIMARY KEY NOT NULL,
	"sent" integer NOT NULL
);
--> statement-breakpoint
DROP INDEX "member"."members_mobile";--> statement-breakpoint
DROP INDEX "member"."members_identity";--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "identity_proved_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "cooling_off_needs" text;--> statement-breakpoint
ALTER TABLE "member"."members" ADD COLUMN "outflow_blocks" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "member"."otp_sends" ADD COLUMN "named_by" text;--> statement-breakpoint
ALTER TABLE "member"."recoveries" ADD CONSTRAINT "recoveries_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member"."security_events" ADD CONSTRAINT "security_events_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "recoveries_member_id_index" ON "member"."recoveries" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "recoveries_old_mobile_hash_index" ON "member"."recoveries" USING btree ("old_mobile_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "recoveries_open" ON "member"."recoveries" USING btree ("member_id","kind") WHERE status in ('waiting', 'objected');--> statement-breakpoint
CREATE INDEX "security_events_member_id_id_index" ON "member"."security_events" USING btree ("member_id","id");--> statement-breakpoint
CREATE INDEX "otp_sends_named_by_at_index" ON "member"."otp_sends" USING btree ("named_by","at");--> statement-breakpoint
CREATE UNIQUE INDEX "members_mobile" ON "member"."members" USING btree ("mobile") WHERE status <> 'deleted' and mobile <> '';--> statement-breakpoint
CREATE UNIQUE INDEX "members_identity" ON "member"."members" USING btree ("identity_hash") WHERE status <> 'deleted' and identity_proved_at is not null;--> statement-breakpoint
UPDATE member.members SET identity_proved_at = now() WHERE tier = 'verified';--> statement-breakpoint
-- A cooling-off that is under way now waits for proof too.
UPDATE member.members m
   SET cooling_off_needs = CASE WHEN EXISTS (SELECT FROM member.secrets WHERE member_id = m.id AND kind = 'password')
                                THEN 'password' ELSE 'review' END
 WHERE cooling_off_until > now();--> statement-breakpoint
CREATE FUNCTION member.guard_security_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_OP = 'DELETE' THEN
		-- The member was deleted, and the legal period has ended.
		PERFORM FROM member.members WHERE id = OLD.member_id AND status = 'deleted' AND retained_record IS NULL;
		IF FOUND THEN RETURN OLD; END IF;
	END IF;
	RAISE EXCEPTION 'The security trail is append-only.';
END $$;--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON member.security_events
	FOR EACH ROW EXECUTE FUNCTION member.guard_security_events();--> statement-breakpoint
CREATE TRIGGER never_emptied BEFORE TRUNCATE ON member.security_events
	FOR EACH STATEMENT EXECUTE FUNCTION member.guard_security_events();
