CREATE TABLE "http"."kept_replies" (
	"id" text PRIMARY KEY NOT NULL,
	"reply" text,
	"expires_at" timestamp with time zone NOT NULL
);
