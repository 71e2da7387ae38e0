CREATE INDEX "orders_tracking" ON "shop"."orders" USING btree (regexp_replace(upper(tracking->>'number'), '[^[:alnum:]]', '', 'g'));--> statement-breakpoint
CREATE INDEX "orders_phone" ON "shop"."orders" USING btree ((ship_to->>'phone'));--> statement-breakpoint
CREATE INDEX "orders_recipient" ON "shop"."orders" USING gin (http.search_terms((ship_to->>'name'))) WITH (gin_pending_list_limit=256);