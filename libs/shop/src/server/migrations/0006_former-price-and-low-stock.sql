ALTER TABLE "shop"."variants" ADD COLUMN "former_satang" bigint;--> statement-breakpoint
ALTER TABLE "shop"."variants" ADD COLUMN "low_stock" integer;--> statement-breakpoint
CREATE INDEX "variants_low" ON "shop"."variants" USING btree ("product_id") WHERE listed and stock <= low_stock;