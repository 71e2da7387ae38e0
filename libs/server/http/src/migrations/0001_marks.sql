CREATE TABLE "http"."marks" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
