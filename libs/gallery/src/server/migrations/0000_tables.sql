CREATE SCHEMA "gallery";
--> statement-breakpoint
CREATE TABLE "gallery"."album_items" (
	"album_id" text NOT NULL,
	"item_id" text NOT NULL,
	CONSTRAINT "album_items_album_id_item_id_pk" PRIMARY KEY("album_id","item_id")
);
--> statement-breakpoint
CREATE TABLE "gallery"."albums" (
	"id" text PRIMARY KEY NOT NULL,
	"member_id" text NOT NULL,
	"name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "gallery"."improvements" (
	"member_id" text PRIMARY KEY NOT NULL,
	"total" integer NOT NULL,
	"done" integer NOT NULL,
	"changed" integer NOT NULL,
	"after_id" text,
	"advanced_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "gallery"."items" (
	"id" text PRIMARY KEY NOT NULL,
	"member_id" text NOT NULL,
	"fingerprint" text,
	"file_name" text,
	"modified_at" timestamp with time zone,
	"taken_at" timestamp with time zone NOT NULL,
	"place" jsonb,
	"device" text,
	CONSTRAINT "items_fingerprint" UNIQUE("member_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "gallery"."syncs" (
	"member_id" text PRIMARY KEY NOT NULL,
	"total" integer NOT NULL,
	"pending" text[] NOT NULL,
	"album_id" text
);
--> statement-breakpoint
ALTER TABLE "gallery"."album_items" ADD CONSTRAINT "album_items_album_id_albums_id_fk" FOREIGN KEY ("album_id") REFERENCES "gallery"."albums"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery"."album_items" ADD CONSTRAINT "album_items_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "gallery"."items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery"."albums" ADD CONSTRAINT "albums_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery"."improvements" ADD CONSTRAINT "improvements_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery"."items" ADD CONSTRAINT "items_id_files_id_fk" FOREIGN KEY ("id") REFERENCES "media"."files"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery"."items" ADD CONSTRAINT "items_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery"."syncs" ADD CONSTRAINT "syncs_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery"."syncs" ADD CONSTRAINT "syncs_album_id_albums_id_fk" FOREIGN KEY ("album_id") REFERENCES "gallery"."albums"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "album_items_item_id_index" ON "gallery"."album_items" USING btree ("item_id");--> statement-breakpoint
CREATE UNIQUE INDEX "albums_name" ON "gallery"."albums" USING btree ("member_id",lower(name));--> statement-breakpoint
CREATE INDEX "items_timeline" ON "gallery"."items" USING btree ("member_id","taken_at","id");