ALTER TABLE "member"."members" ADD COLUMN "secured_at" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "members_identity_hash_index" ON "member"."members" USING btree ("identity_hash");--> statement-breakpoint
CREATE INDEX "members_mobile_hash_index" ON "member"."members" USING btree ("mobile_hash");