CREATE TABLE "member"."consents" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "member"."consents_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"purpose" text NOT NULL,
	"version" integer NOT NULL,
	"given" boolean NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
DROP VIEW "member"."members_view";--> statement-breakpoint
ALTER TABLE "member"."consents" ADD CONSTRAINT "consents_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "consents_member_id_id_index" ON "member"."consents" USING btree ("member_id","id");--> statement-breakpoint
CREATE VIEW "member"."members_view" AS (select "member"."members"."id", "member"."members"."status", "member"."members"."tier", "member"."members"."mobile", "member"."members"."nationality", "member"."members"."first_name_th", "member"."members"."last_name_th", "member"."members"."first_name_en", "member"."members"."last_name_en", "member"."members"."identity_proved_at", "member"."members"."recommender_id", "member"."members"."registered_at", "member"."members"."deleted_at", "member"."members"."outflow_blocks", "member"."members"."line_user_id", "member"."members"."language", "member"."members"."birth_date" from "member"."members" cross join (select) as read_only);--> statement-breakpoint
CREATE FUNCTION member.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'Consents are append-only.';
END $$;--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON member.consents
  FOR EACH STATEMENT EXECUTE FUNCTION member.refuse_change();
