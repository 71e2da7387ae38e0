-- Earlier sales belong to returns that are already filed, and a tax invoice may not be back-dated.
INSERT INTO "finance"."marks" ("reader", "through_entry_id")
SELECT 'tax', coalesce(max("id"), 0) FROM "ledger"."entries_view"
ON CONFLICT ("reader") DO NOTHING;
