CREATE SCHEMA "subwindow";
--> statement-breakpoint
CREATE TABLE "subwindow"."exchanges" (
	"msit" text PRIMARY KEY NOT NULL,
	"mst" text NOT NULL,
	"challenge" text NOT NULL,
	"app_data" text,
	"status" text,
	"result" text,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "exchanges_mst_unique" UNIQUE("mst")
);
