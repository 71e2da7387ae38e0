DROP INDEX "pos"."stores_words";--> statement-breakpoint
ALTER TABLE "pos"."stores" ADD COLUMN "words" text GENERATED ALWAYS AS (lower(name || ' ' || (address->>'subdistrict') || ' ' || (address->>'district') || ' ' || (address->>'province'))) STORED;--> statement-breakpoint
CREATE INDEX "stores_search" ON "pos"."stores" USING gin (http.search_terms(words)) WITH (gin_pending_list_limit=256);