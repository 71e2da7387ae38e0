DROP INDEX "staff"."audit_log_action_index";--> statement-breakpoint
CREATE INDEX "approvals_status_id_index" ON "staff"."approvals" USING btree ("status","id");--> statement-breakpoint
CREATE INDEX "audit_log_action_id_index" ON "staff"."audit_log" USING btree ("action","id");--> statement-breakpoint
CREATE INDEX "audit_log_staff_id_index" ON "staff"."audit_log" USING btree ("staff_id");--> statement-breakpoint
CREATE INDEX "audit_log_at_index" ON "staff"."audit_log" USING btree ("at");--> statement-breakpoint
CREATE INDEX "audit_log_member" ON "staff"."audit_log" USING btree ((details ->> 'memberId'));--> statement-breakpoint
CREATE INDEX "audit_log_words" ON "staff"."audit_log" USING gin (http.search_terms(subject || ' ' || regexp_replace(details::text, '"[A-Za-z]+": ', '', 'g'))) WITH (gin_pending_list_limit=256);