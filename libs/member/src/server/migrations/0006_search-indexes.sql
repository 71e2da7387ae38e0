CREATE INDEX "members_registered_at_id_index" ON "member"."members" USING btree ("registered_at","id");--> statement-breakpoint
CREATE INDEX "members_status_registered_at_id_index" ON "member"."members" USING btree ("status","registered_at","id") WHERE status <> 'active';--> statement-breakpoint
CREATE INDEX "members_email_index" ON "member"."members" USING btree ("email");--> statement-breakpoint
CREATE INDEX "members_deleted_at_index" ON "member"."members" USING btree ("deleted_at") WHERE deleted_at is not null;--> statement-breakpoint
CREATE INDEX "members_barred" ON "member"."members" USING btree ("id") WHERE status = 'terminated' or outflow_blocks ? 'identity';--> statement-breakpoint
CREATE INDEX "members_names" ON "member"."members" USING gin (http.search_terms(first_name_th || ' ' || last_name_th || ' ' || first_name_en || ' ' || last_name_en)) WITH (gin_pending_list_limit=256);