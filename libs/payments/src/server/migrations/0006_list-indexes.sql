CREATE INDEX "bank_card_money_free_at_index" ON "payments"."bank_card_money" USING btree ("free_at");--> statement-breakpoint
CREATE INDEX "payments_status_opened_at_id_index" ON "payments"."payments" USING btree ("status","opened_at","id") WHERE status <> 'completed';--> statement-breakpoint
CREATE INDEX "payments_source_opened_at_id_index" ON "payments"."payments" USING btree ("source","opened_at","id");--> statement-breakpoint
CREATE INDEX "payments_transaction_id_index" ON "payments"."payments" USING btree ("transaction_id");--> statement-breakpoint
CREATE INDEX "returns_open" ON "payments"."returns" USING btree ("id") WHERE status <> 'done';--> statement-breakpoint
CREATE INDEX "slips_status_index" ON "payments"."slips" USING btree ("status");