CREATE INDEX "stores_verification_serial_index" ON "pos"."stores" USING btree ("verification","serial");--> statement-breakpoint
CREATE INDEX "stores_suspended" ON "pos"."stores" USING btree ("serial") WHERE suspension is not null;--> statement-breakpoint
CREATE INDEX "stores_name" ON "pos"."stores" USING gin (http.search_terms(name)) WITH (gin_pending_list_limit=256);