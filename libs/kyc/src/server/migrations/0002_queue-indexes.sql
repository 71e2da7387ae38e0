ALTER TABLE "kyc"."cases" ADD COLUMN "submitted_ms" bigint;--> statement-breakpoint
ALTER TABLE "kyc"."cases" ADD COLUMN "document_expires_on" text;--> statement-breakpoint
CREATE INDEX "cases_in_turn" ON "kyc"."cases" USING btree (((
  coalesce(replace(due_on, '-', '') || lpad(submitted_ms::text, 14, '0'),
           '99999999' || (99999999999999 - submitted_ms)::text)
  || cases.member_id) collate "C"));--> statement-breakpoint
CREATE INDEX "cases_of_status_in_turn" ON "kyc"."cases" USING btree ("status",((
  coalesce(replace(due_on, '-', '') || lpad(submitted_ms::text, 14, '0'),
           '99999999' || (99999999999999 - submitted_ms)::text)
  || cases.member_id) collate "C"));--> statement-breakpoint
CREATE INDEX "cases_document_expires_on_index" ON "kyc"."cases" USING btree ("document_expires_on") WHERE status = 'success';--> statement-breakpoint
CREATE INDEX "cases_draft_saved_at_index" ON "kyc"."cases" USING btree ("draft_saved_at") WHERE draft_saved_at is not null;--> statement-breakpoint
UPDATE kyc.cases c
SET submitted_ms = extract(epoch FROM s.submitted_at) * 1000, document_expires_on = s.expires_on
FROM kyc.submissions s WHERE (s.member_id, s.version) = (c.member_id, c.version);
--> statement-breakpoint
-- A trigger, so that it also holds for a replica of the earlier version while an upgrade rolls out.
CREATE FUNCTION kyc.copy_to_case() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	UPDATE kyc.cases
	SET submitted_ms = extract(epoch FROM NEW.submitted_at) * 1000, document_expires_on = NEW.expires_on
	WHERE (member_id, version) = (NEW.member_id, NEW.version);
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER copy_to_case AFTER INSERT OR UPDATE OF submitted_at, expires_on ON kyc.submissions
FOR EACH ROW EXECUTE FUNCTION kyc.copy_to_case();
