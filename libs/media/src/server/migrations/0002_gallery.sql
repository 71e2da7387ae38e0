ALTER TABLE "media"."files" ADD COLUMN "in_gallery" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "media"."files" ADD COLUMN "exif" jsonb;--> statement-breakpoint
CREATE INDEX "files_in_gallery" ON "media"."files" USING btree ("member_id","uploaded_at","id") WHERE in_gallery;