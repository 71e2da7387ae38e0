CREATE SCHEMA "brand";
--> statement-breakpoint
CREATE TABLE "brand"."brands" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "brand"."brands_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"since" timestamp with time zone NOT NULL,
	"name" jsonb NOT NULL,
	"card" jsonb NOT NULL,
	"points" jsonb NOT NULL,
	"primary" text NOT NULL,
	"secondary" text NOT NULL,
	"logo_id" text
);
--> statement-breakpoint
CREATE TABLE "brand"."logos" (
	"id" text PRIMARY KEY NOT NULL,
	"png_base64" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "brand"."brands" ADD CONSTRAINT "brands_logo_id_logos_id_fk" FOREIGN KEY ("logo_id") REFERENCES "brand"."logos"("id") ON DELETE no action ON UPDATE no action;